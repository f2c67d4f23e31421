# UK recruitment agency advert: "our client", a duties list, an ideal-candidate list and a statutory footer.
posting: |
  Legal Secretary - Residential Property
  Bristol | £27,000 - £30,000 | Permanent | Ref: LS/4471

  Our client, a well-regarded Legal 500 firm with offices near Queen Square, is seeking a Legal Secretary to support two partners following a retirement.

  Duties will include:
  - Opening and closing files
  - Greeting clients and covering reception at lunchtime
  - Dealing with incoming post

  The successful candidate will have:
  - A minimum of two years' experience as a legal secretary
  - Audio typing experience
  - A typing speed of at least 60 wpm
  - Advanced Microsoft Word skills
  - Experience of using a case management system
  - Diary management experience

  Conveyancing experience would be advantageous, as would experience of client billing. A CILEX qualification is desirable but not essential.

  In return you will receive 25 days' holiday plus Christmas closure, a contributory pension and discounted legal fees.

  Ashgrove Legal Recruitment is acting as an employment agency in relation to this vacancy. If you have not heard within seven days, please assume you have been unsuccessful.
must: [two years, Audio typing, 60 wpm, Microsoft Word, case management system, Diary management]
nice: [Conveyancing, billing, CILEX]
boilerplate: [Legal 500 firm, incoming post, Christmas closure, contributory pension, employment agency]
cvs:
  property-secretary:
    name: Henrietta Okafor-Blythe
    degree: null
    jobs:
      - [Legal Secretary, Pargeter & Moss Solicitors, 2018-04, present]
      - [Office Junior, Dunstan Hale LLP, 2016-09, 2018-03]
    met:
      years: [two years]
      exact: [Audio typing, Microsoft Word, case management system, Diary management, Conveyancing, billing, CILEX]
      paraphrase: [60 wpm]
    text: |
      Henrietta Okafor-Blythe
      Bedminster, Bristol
      07700 900118 | henrietta.ob@example.com

      KEY SKILLS
      Audio typing, 78 wpm
      Advanced Microsoft Word
      Proclaim case management system

      EMPLOYMENT HISTORY
      April 2018 - Present: Legal Secretary, Pargeter & Moss Solicitors
      • Support three fee earners in residential conveyancing
      • Diary management and monthly client billing
      September 2016 - March 2018: Office Junior, Dunstan Hale LLP
      • Post, scanning and archiving

      QUALIFICATIONS
      CILEX Level 3 Diploma for Legal Secretaries, 2019
      9 GCSEs including English and Maths

      References available on request
  own-words:
    name: Morwenna Sandhu-Price
    degree: null
    jobs:
      - [Secretary to Senior Partner, Trevail Lacey Solicitors, 2012, present]
    met:
      years: [two years]
      paraphrase: [Audio typing, 60 wpm, Diary management, Conveyancing, billing]
      alias: [Microsoft Word]
      implied: [case management system]
    text: |
      Morwenna Sandhu-Price
      morwenna.sp@example.com

      Trevail Lacey Solicitors, Bath
      Secretary to Senior Partner, 2012 to date

      I transcribe the partner's dictation from BigHand at around eighty words a minute and produce long leases in MS Word using styles, automatic numbering and tracked changes. Most of our work is house sales and purchases, so I order searches, prepare TR1s and submit SDLT returns and Land Registry applications. I keep every matter up to date in LEAP, book and rearrange all his appointments, and raise invoices to clients on completion.

      Education
      RSA Stage III Word Processing, Avonside College
  junior:
    name: Kit Abernethy-Osei
    degree: bachelor
    jobs:
      - [Legal Secretary, Harbourside Family Law, 2025-11, present]
      - [Customer Assistant, Greenacre Supermarkets, 2021-09, 2025-10]
    met:
      exact: [Audio typing, Microsoft Word, case management system]
      paraphrase: [60 wpm]
      alias: [Diary management]
    unmet:
      years: [two years]
      aspiration: [Conveyancing, CILEX]
    text: |
      KIT ABERNETHY-OSEI
      kit.ao@example.com

      Profile
      Organised law graduate, keen to move into conveyancing and hoping to start CILEX next September.

      Education
      LLB (Hons) Law, 2:2, University of Severnside, 2022-2025

      Experience
      Legal Secretary | Harbourside Family Law | Nov 2025 - present
      - Audio typing of letters and statements (65 wpm)
      - Format court bundles in Microsoft Word, with styles and cross-references
      - Manage the diaries of two solicitors
      - Keep the case management system up to date

      Customer Assistant | Greenacre Supermarkets | Sep 2021 - Oct 2025
      - Checkouts, part time
  slower-typist:
    name: Dorothea Villanueva-Marsh
    degree: null
    jobs:
      - [Legal Secretary, Cotham Wills & Probate, 2020-02, present]
      - [Receptionist, Redland Dental Care, 2015-05, 2020-01]
    met:
      years: [two years]
      exact: [Microsoft Word, Diary management]
      alias: [case management system]
    unmet:
      negated: [Audio typing]
      lookalike: [60 wpm]
      others: [billing]
    text: |
      Dorothea Villanueva-Marsh
      Keynsham
      dorothea.vm@example.com

      Work Experience

      Legal Secretary
      Cotham Wills & Probate (02/2020 – current)
      Engross wills and powers of attorney from advanced Microsoft Word templates that I built. Diary management for four solicitors. Open matters on our case management software. Pass closed files to the accounts team, who do the billing.

      Receptionist
      Redland Dental Care (05/2015 – 01/2020)
      Answered about 60 calls a day.

      Skills
      Copy typing at 45 wpm. No audio typing experience, as our solicitors type their own drafts.

      Education
      NVQ Level 2 Business Administration
  document-specialist:
    name: Lucan Featherstonhaugh
    degree: bachelor
    jobs:
      - [Float Legal Secretary, Templegate LLP, 2023-01, present]
      - [Legal Secretary, Wyvern Chambers, 2019-06, 2022-12]
    met:
      years: [two years]
      alias: [Audio typing, Microsoft Word, CILEX]
      paraphrase: [60 wpm, Diary management]
      exact: [billing]
    unmet:
      negated: [Conveyancing]
    skip: [case management system]
    text: |
      Lucan Featherstonhaugh
      lucan.f@example.com / 07700 900642

      SKILLS     Digital dictation; 90wpm; Word (expert), Outlook, iManage

      CAREER
      Jan 2023 -  Present   Float Legal Secretary, Templegate LLP
                            Cover corporate, employment and litigation (not conveyancing).
                            Client billing in Elite 3E. Run partners' calendars and travel.
      Jun 2019 - Dec 2022   Legal Secretary, Wyvern Chambers
                            Typed opinions and pleadings from dictation.

      EDUCATION
      Level 2 Certificate for Legal Secretaries, Chartered Institute of Legal Executives, 2020
      BA Music, University of Severnside, 2018
  medical-secretary:
    name: Philomena Drăgulescu
    degree: null
    jobs:
      - [Medical Secretary, Frome Valley Hospital, 2017-03, present]
      - [Clerical Officer, Mendip Housing, 2013-08, 2017-02]
    met:
      exact: [Audio typing, Microsoft Word, Diary management]
      paraphrase: [60 wpm]
    unmet:
      years: [two years]
      lookalike: [CILEX]
    skip: [case management system]
    text: |
      PHILOMENA DRĂGULESCU
      philomena.d@example.com

      PERSONAL PROFILE
      Discreet and accurate secretary with nine years in the health service, seeking a first post in a law firm.

      EMPLOYMENT
      Medical Secretary, Frome Valley Hospital
      March 2017 – Present
      * Audio typing of clinic letters at 70 wpm
      * Diary management for three consultants
      * Track referrals on the patient administration system

      Clerical Officer, Mendip Housing
      August 2013 – February 2017
      * Filing and tenant letters

      TRAINING
      AMSPAR Level 3 Diploma for Medical Secretaries
      Microsoft Word Advanced, 2021
