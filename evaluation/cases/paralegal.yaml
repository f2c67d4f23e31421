# A formal notice from a law firm: run-in labels and lettered lists inside paragraphs.
posting: |
  HARGROVE, PELL & OSEI LLP
  NOTICE OF VACANCY: LITIGATION PARALEGAL (CHICAGO)

  THE FIRM. Founded in 1961, the Firm has forty-two attorneys and represents manufacturers and insurers throughout the Midwest.

  THE POSITION. The Paralegal will maintain case files, calendar deadlines, arrange court reporters and record time daily.

  REQUIREMENTS. Candidates shall possess: (a) a bachelor's degree; (b) not fewer than three years of experience as a paralegal; (c) experience drafting pleadings; (d) proficiency in legal research using Westlaw or Lexis; (e) experience with e-filing in state or federal court; and (f) experience in trial preparation.

  PREFERENCES. Familiarity with Relativity is preferred. A current Notary Public commission is desirable, though not required.

  COMPENSATION. $74,000 to $92,000 per annum, together with a discretionary year-end bonus and a pre-tax transit benefit.

  GENERAL. Nothing in this notice constitutes a contract of employment. The Firm does not accept unsolicited submissions from search firms.
must: [bachelor's degree, three years, drafting pleadings, Westlaw or Lexis, e-filing, trial preparation]
nice: [Relativity, Notary Public]
boilerplate: [forty-two attorneys, year-end bonus, transit benefit, contract of employment, unsolicited submissions]
cvs:
  clear-match:
    name: Cordelia Mwangi-Stroud
    degree: bachelor
    jobs:
      - [Litigation Paralegal, Ashby Crane LLP, 2021-02, present]
      - [Paralegal, Lakeview Legal Aid, 2018-09, 2021-01]
    met:
      degree: [bachelor's degree]
      years: [three years]
      exact: [drafting pleadings, e-filing, trial preparation, Relativity, Notary Public]
      alternative: [Westlaw or Lexis]
    text: |
      CORDELIA MWANGI-STROUD
      Oak Park, Illinois 60302 • (708) 555-0116 • cordelia.ms@example.com

      LEGAL EXPERIENCE

      ASHBY CRANE LLP, Chicago, Illinois
      Litigation Paralegal, February 2021 – Present
      Responsible for drafting pleadings and discovery responses in sixty product liability matters. Led trial preparation for four jury trials. Run searches and productions in Relativity. Check citations and research case law on Westlaw.

      LAKEVIEW LEGAL AID, Chicago, Illinois
      Paralegal, September 2018 – January 2021
      Interviewed tenants facing eviction and handled all e-filing in the Circuit Court of Cook County.

      EDUCATION
      Prairie Gate University, Bachelor of Arts in Political Science, cum laude, May 2018

      COMMISSIONS
      Notary Public, State of Illinois, commission expires April 2029
  other-words:
    name: Tobias Nakagawa
    degree: master
    jobs:
      - [Senior Legal Assistant, Dunmore Trial Group, 2020, present]
      - [Litigation Legal Assistant, Farrow & Keane, 2016, 2020]
    met:
      degree: [bachelor's degree]
      years: [three years]
      paraphrase: [drafting pleadings, trial preparation]
      alias: [Westlaw or Lexis]
      implied: [e-filing]
    text: |
      Tobias Nakagawa
      tobias.n@example.com / 414-555-0153

      In brief
      Ten years of substantive, billable casework for courtroom lawyers who like things done early.

      Practice history
      2020-present | Dunmore Trial Group | Senior Legal Assistant
      Write first versions of complaints, answers and counterclaims for attorney signature. Submit them to the district court through CM/ECF. In the weeks before a jury is seated I build the exhibit lists, witness binders and deposition designations, then sit at counsel table.

      2016-2020 | Farrow & Keane | Litigation Legal Assistant
      Found and Shepardized authorities in LexisNexis. Summarized medical records and depositions.

      Degrees
      Master of Legal Studies, Menomonee University, 2016
      A.B., History, Kettle Moraine College, 2013
  no-degree:
    name: Lucinda Baptiste-Orr
    degree: associate
    jobs:
      - [Senior Paralegal, Wojcik Injury Law, 2013-06, present]
      - [Receptionist, Calumet Title Company, 2010-01, 2013-05]
    met:
      years: [three years]
      exact: [drafting pleadings, e-filing, trial preparation]
      alternative: [Westlaw or Lexis]
    unmet:
      degree: [bachelor's degree]
      expired: [Notary Public]
      negated: [Relativity]
    text: |
      Lucinda Baptiste-Orr
      Hammond, IN
      219-555-0184
      lucinda.bo@example.com

      EXPERIENCE:
      06/2013 to present - Senior Paralegal - Wojcik Injury Law
      > Trusted with drafting pleadings and motions for three attorneys
      > Handle e-filing in Indiana and Illinois courts
      > In charge of trial preparation, with nineteen verdicts so far
      > Research verdicts and case law on Lexis
      > Review documents in Everlaw (never used Relativity)

      01/2010 to 05/2013 - Receptionist - Calumet Title Company
      > Greeted buyers and scheduled closings

      EDUCATION:
      Coursework toward a Bachelor of Science in Criminal Justice, Dunes University, 84 of 120 credits
      Associate of Science, Paralegal Studies, Wolf Lake College, 2013

      OTHER:
      Former Notary Public (commission ended 2021)
  too-junior:
    name: Emrys Castellanos
    degree: bachelor
    jobs:
      - [Paralegal, Birch & Tolan, 2025-02, present]
      - [Volunteer Paralegal, Pilsen Tenant Clinic, 2025-04, 2026-10]
      - [Library Assistant, Evanston Ridge Library, 2019-08, 2025-01]
    met:
      degree: [bachelor's degree]
      exact: [drafting pleadings, Notary Public]
      alias: [e-filing]
      alternative: [Westlaw or Lexis]
    unmet:
      years: [three years]  # 22 months: the clinic lies inside the other.
      aspiration: [trial preparation]
    text: |
      Emrys Castellanos
      emrys.c@example.com | 773.555.0139

      Education
      B.A. English, North Branch College, 2019
      Paralegal certificate, North Branch College, Dec. 2024

      Experience
      Paralegal, Birch & Tolan                     Feb. 2025–present
      Spend most days drafting pleadings in contract disputes and researching on Westlaw Edge. Manage electronic filing with the state courts. All our cases have settled, and I am eager for a first chance at trial preparation.

      Volunteer Paralegal, Pilsen Tenant Clinic    Apr. 2025–Oct. 2026
      Took intake notes on Thursday evenings.

      Library Assistant, Evanston Ridge Library    Aug. 2019–Jan. 2025
      Staffed the front desk and ran the large print collection.

      Also
      Illinois Notary Public through 2029
      Amateur cellist in a neighborhood string quartet
  legal-staffing:
    name: Sabine Oyelowo
    degree: bachelor
    jobs:
      - [Legal Staffing Consultant, Gavel Search Partners, 2020-01, present]
      - [Subscription Sales Representative, Docket Data, 2016-08, 2019-12]
    met:
      degree: [bachelor's degree]
    unmet:
      others: [three years, drafting pleadings, Relativity]
    text: |
      Sabine Oyelowo
      Chicago | sabine.o@example.com | 312-555-0161

      PROFESSIONAL SUMMARY
      A decade serving the city's law firms. Persuasive, discreet and quick to return a call.

      CAREER
      Legal Staffing Consultant
      Gavel Search Partners | Jan 2020 - Present
      - Place litigation paralegals who are skilled in drafting pleadings, about fifty a year
      - Supply teams of Relativity reviewers at two days' notice
      - Ask candidates about their salary expectations and check their references

      Subscription Sales Representative
      Docket Data | Aug 2016 - Dec 2019
      - Sold magazine subscriptions to small firms by telephone
      - Won the president's club trip twice

      EDUCATION
      Bachelor of Business Administration, Fox River University, 2016
  real-estate:
    name: Augustin Pellegrino
    degree: bachelor
    jobs:
      - [Real Estate Paralegal, Stanhope Law Offices, 2019-05, present]
      - [Mortgage Processor, Illini Home Loans, 2016-02, 2019-04]
    met:
      degree: [bachelor's degree]
      years: [three years]
      exact: [Notary Public]
      alternative: [Westlaw or Lexis]
    unmet:
      others: [drafting pleadings, e-filing]
      negated: [trial preparation]
    text: |
      AUGUSTIN PELLEGRINO
      Notary Public (Illinois, current)
      Naperville, IL — augustin.p@example.com — 630 555 0104

      Work History

      May 2019 – Current
      Real Estate Paralegal
      Stanhope Law Offices
      Take about 200 commercial and home sales a year from contract to closing. Prepare deeds, review title commitments and clear liens. Research zoning and easement decisions on Westlaw. When a deal goes sour, colleagues in the litigation group do the pleadings and e-filing. My work involves no trial preparation.

      February 2016 – April 2019
      Mortgage Processor
      Illini Home Loans
      Collected borrowers' pay stubs and ordered appraisals.

      Education
      BS, Urban Planning, DuPage Valley University, 2015
  lookalike:
    name: Ingeborg Tamura
    degree: doctorate
    jobs:
      - [Clinical Trial Coordinator, Westlake Imaging Center, 2022-03, present]
      - [Physics Instructor, Sauk Trail College, 2016-08, 2022-01]
    met:
      degree: [bachelor's degree]
    unmet:
      lookalike: [trial preparation, Relativity]
    text: |
      Ingeborg Tamura, Ph.D.
      i.tamura@example.com
      +1 847 555 0195

      Appointments
      2022/03 – present   Clinical Trial Coordinator, Westlake Imaging Center
      Handle clinical trial preparation for new scanner studies, from ordering phantoms to booking volunteers. Keep the signed consent forms in good order for the ethics board and report enrollment to sponsors each month.

      2016/08 – 2022/01   Physics Instructor, Sauk Trail College
      Taught mechanics, the laws of thermodynamics and special relativity to second-year students. Ran the rooftop telescope on public evenings.

      Education
      Ph.D., Physics, Illinois Prairie Institute, 2016
      B.Sc., Physics, Illinois Prairie Institute, 2010

      Interests
      Choral singing, long-distance cycling and translating my grandmother's letters.
