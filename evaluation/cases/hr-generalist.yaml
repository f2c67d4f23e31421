# Numbered sections and clauses.
posting: |
  Position Description: Human Resources Generalist
  Tri-County Water Authority, Requisition 26-114

  1. Purpose
  The Authority supplies drinking water to 380,000 residents and is governed by a seven-member elected board. The Generalist serves 420 staff at four sites.

  2. Essential Functions
  2.1 Answers staff questions on policy.
  2.2 Maintains personnel files and prepares the monthly turnover summary.
  2.3 Performs other duties as assigned.

  3. Minimum Qualifications
  3.1 Bachelor's degree in any discipline.
  3.2 Three (3) years of professional human resources experience.
  3.3 Experience conducting employee relations investigations.
  3.4 Demonstrated knowledge of FMLA and of benefits administration.
  3.5 Proficiency with an HRIS.

  4. Desired Qualifications
  4.1 SHRM-CP or PHR certification.
  4.2 Experience with collective bargaining.

  5. Compensation
  5.1 Grade 14, $66,300 to $81,900.
  5.2 Defined benefit pension and thirteen paid holidays.

  6. Notices
  6.1 The Authority participates in E-Verify. Applications become public records on receipt.
must: [Bachelor's degree, Three (3) years, employee relations investigations, FMLA, benefits administration, HRIS]
nice: [SHRM-CP or PHR, collective bargaining]
boilerplate: [seven-member elected board, other duties as assigned, Defined benefit pension, participates in E-Verify, public records]
cvs:
  clear-match:
    name: Araceli Winterbourne
    degree: bachelor
    jobs:
      - [Human Resources Generalist, City of Marlow Falls, 2021-05, present]
      - [Human Resources Assistant, Penhallow Foods, 2018-08, 2021-04]
    met:
      degree: [Bachelor's degree]
      years: [Three (3) years]
      exact: [employee relations investigations, FMLA, benefits administration, HRIS, collective bargaining]
      alternative: [SHRM-CP or PHR]
    text: |
      Araceli Winterbourne, SHRM-CP
      Akron, Ohio | 330-555-0114 | araceli.w@example.com

      PROFESSIONAL EXPERIENCE
      Human Resources Generalist, City of Marlow Falls
      May 2021 to Present
      • Conduct about twenty employee relations investigations a year and write the findings
      • Determine FMLA eligibility and track intermittent leave for 600 staff
      • Sat on the city's collective bargaining team for two contracts

      Human Resources Assistant, Penhallow Foods
      August 2018 to April 2021
      • Handled benefits administration, including changes after births and marriages
      • Entered hires and pay changes in the HRIS and audited them each quarter

      EDUCATION AND CERTIFICATION
      Bachelor's degree in Psychology, Portage Lakes University, 2018
      SHRM-CP, earned 2022, recertified through 2028
  other-words:
    name: Kwabena Lindgren
    degree: master
    jobs:
      - [People Partner, Orchard Row Hotels, 2020, present]
      - [People Operations Coordinator, Sprocket Labs, 2017, 2020]
    met:
      degree: [Bachelor's degree]
      years: [Three (3) years]
      paraphrase: [employee relations investigations, benefits administration, collective bargaining]
      alias: [FMLA, SHRM-CP or PHR]
      implied: [HRIS]
    text: |
      Kwabena Lindgren
      kwabena@example.com
      216 555 0168

      Snapshot
      The colleague whom managers call before a hard conversation.

      Journey
      2020 — now · People Partner · Orchard Row Hotels
      Look into harassment and misconduct complaints: I interview the witnesses, weigh the accounts and recommend discipline. Approve and track absences under the Family and Medical Leave Act. Negotiated the last two contracts with the housekeepers' union.

      2017 — 2020 · People Operations Coordinator · Sprocket Labs
      Ran open enrollment and managed the medical, dental and 401(k) plans for 250 staff. Kept every employee record in Workday and built its reports.

      Credentials
      Professional in Human Resources (HRCI), active
      Master of Labor Relations, Cuyahoga Heights University, 2017
  too-junior:
    name: Dorcas Acheampong
    degree: bachelor
    jobs:
      - [HR Specialist, Kestrel Plastics, 2025-01, present]
      - [HR Consultant, Little Acorns Daycare, 2025-03, 2026-09]
      - [Sales Associate, Maple & Main Furniture, 2019-06, 2024-12]
    met:
      degree: [Bachelor's degree]
      exact: [FMLA, benefits administration, HRIS]
    unmet:
      years: [Three (3) years]  # 23 months: the consulting lies inside the other.
      aspiration: [SHRM-CP or PHR]
      others: [employee relations investigations]
    text: |
      DORCAS ACHEAMPONG
      dorcas.a@example.com | (234) 555-0139

      Education:
      B.S. Human Resource Management, Tuscarawas College, Dec 2024

      Certifications:
      SHRM-CP (exam scheduled for February 2027)

      Experience:
      HR Specialist | Kestrel Plastics | Jan 2025 - Present
      - Process FMLA requests and send the required notices
      - Own benefits administration for 180 plant staff
      - Keep the HRIS accurate and train supervisors on it
      - Employee relations investigations are carried out by our outside counsel

      HR Consultant | Little Acorns Daycare | Mar 2025 - Sep 2026
      - Rewrote the staff handbook, four hours a week

      Sales Associate | Maple & Main Furniture | Jun 2019 - Dec 2024
      - Sold sofas and arranged deliveries
  no-degree:
    name: Russell Van Tassel
    degree: associate
    jobs:
      - [HR Manager, Buckthorn Castings, 2014-03, present]
      - [Payroll Clerk, Stark Valley Dairy, 2009-10, 2014-02]
    met:
      years: [Three (3) years]
      exact: [employee relations investigations, FMLA, benefits administration]
      implied: [HRIS]
    unmet:
      degree: [Bachelor's degree]
      expired: [SHRM-CP or PHR]
      negated: [collective bargaining]
    text: |
      Russell Van Tassel
      88 Foundry Lane, Canton, OH 44702
      rvantassel@example.com

      CAREER SUMMARY
      Twelve years as the whole personnel office of a family foundry. We are a non-union shop, so collective bargaining is outside my experience.

      POSITIONS HELD
      Buckthorn Castings, HR Manager, 03/2014-Present
      Lead all employee relations investigations, from attendance to theft. Administer FMLA and workers' compensation cases. Responsible for benefits administration and the yearly broker review. Moved our records from paper to BambooHR and run it day to day.

      Stark Valley Dairy, Payroll Clerk, 10/2009-02/2014
      Keyed weekly timecards for 140 people.

      EDUCATION
      Nimishillen University, Bachelor of Business Administration (anticipated May 2028)
      Stark Hills College, A.A. in Business, 2009

      CERTIFICATES
      PHR, 2016-2022, not recertified
  sells-hr-software:
    name: Giselle Nakamura-Boyd
    degree: bachelor
    jobs:
      - [Field Marketing Manager, Rosterly Software, 2021-09, present]
      - [Event Coordinator, Lakefront Expo Center, 2017-06, 2021-08]
    met:
      degree: [Bachelor's degree]
    unmet:
      others: [Three (3) years, HRIS, SHRM-CP or PHR]
    text: |
      Giselle Nakamura-Boyd
      Cleveland, OH
      giselle.nb@example.com / 440-555-0187

      About
      Organized, outgoing and happiest with a clipboard in a full ballroom. Looking for steady public service work with less travel.

      Experience
      Field Marketing Manager
      Rosterly Software · Full-time
      Sep 2021 - Present · 5 yrs 3 mos
      Book trade show booths where our sales team pitches an HRIS to human resources directors. Host breakfast seminars for SHRM-CP holders in twelve cities. Manage a $400,000 events budget.

      Event Coordinator
      Lakefront Expo Center · Full-time
      Jun 2017 - Aug 2021 · 4 yrs 3 mos
      Planned floor layouts and catering for boat and garden shows.

      Education
      Chagrin College
      Bachelor of Arts, Communication
      2013 - 2017
  talent-specialist:
    name: Omari Feldspar
    degree: doctorate
    jobs:
      - [Senior HR Analyst, Northcoast Credit Union, 2022-07, present]
      - [Lecturer, Black River University, 2018-08, 2022-05]
    met:
      degree: [Bachelor's degree]
      years: [Three (3) years]
      alias: [HRIS]
      alternative: [SHRM-CP or PHR]
    unmet:
      aspiration: [employee relations investigations]
    text: |
      Omari Feldspar, PhD
      omari.feldspar@example.com
      +1 (419) 555-0102

      Career Objective
      To broaden from analysis into casework, and to gain my first exposure to employee relations investigations.

      Work Experience
      Northcoast Credit Union                    Jul. 2022 – Present
      Senior HR Analyst
        • Design the annual engagement survey and brief each department head
        • Administer the human resources information system and its access rights
        • Price jobs against the market and recommend salary bands

      Black River University                     Aug. 2018 – May 2022
      Lecturer
        • Taught research methods to undergraduates

      Education
      PhD, Organizational Psychology, Black River University, 2018
      BA, Psychology, Firelands College, 2013

      Certification
      PHR, valid through October 2028
  unrelated:
    name: Tallulah Greaves
    degree: null
    jobs:
      - [Loss Adjuster, Ironwood Casualty, 2019-04, present]
      - [Guest Relations Host, Cedar Bluff Resort, 2015-05, 2019-03]
    unmet:
      lookalike: [employee relations investigations, benefits administration]
      degree: [Bachelor's degree]
    text: |
      TALLULAH GREAVES
      Medina, Ohio • tallulah.g@example.com • 330 555 0176

      PROFILE
      Thorough, fair and hard to fool. Used to writing reports that hold up months later.

      EMPLOYMENT
      Loss Adjuster, Ironwood Casualty, Apr 2019 – present
      Carry out investigations of house fires and burst pipes, and agree repair costs with builders. On the 24 hr call rota one week in four. Explain to homeowners the benefits of choosing an approved contractor.

      Guest Relations Host, Cedar Bluff Resort, May 2015 – Mar 2019
      Welcomed tour groups and sorted out room problems. Twice won the staff prize for guest comments.

      EDUCATION
      Attended Mohican State University, 2013 – 2015, bachelor's program in geography, no degree awarded
