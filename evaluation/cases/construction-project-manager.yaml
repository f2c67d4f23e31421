# An agency advert: a block of facts, shouting labels and clipped fragments.
posting: |
  ***CONSTRUCTION PROJECT MANAGER - COMMERCIAL GC - DENVER - TO $145K***
  Ref: KS/4471 | Permanent | Start: January

  Keystone Search is hiring for an employee-owned general contractor with a $300M backlog of schools and clinics. Repeat clients, no out-of-state travel!

  DAY TO DAY >>
  Chair owner meetings. Walk the site with your superintendent. Report to the VP of Operations monthly.

  MUST HAVES >>
  + 6+ yrs managing construction projects
  + BS in Construction Management, Civil Engineering or related field
  + Scheduling in Primavera P6 or MS Project
  + Budget control on multi-million dollar jobs
  + Negotiating subcontracts
  + OSHA 30

  GETS YOU TO THE FRONT OF THE LINE (OPTIONAL) >>
  + Procore
  + Active PMP

  PACKAGE >>
  + Company truck and fuel card
  + Annual ESOP contribution
  + Relocation assistance

  Call Dana today, in strict confidence. Know someone else? We pay a $500 referral fee.
must: [6+ yrs, BS in Construction Management, Primavera P6 or MS Project, Budget control, Negotiating subcontracts, OSHA 30]
nice: [Procore, PMP]
boilerplate: [employee-owned general contractor, Company truck, ESOP contribution, Relocation assistance, referral fee]
cvs:
  clear-match:
    name: Renata Holloway-Diaz
    degree: bachelor
    jobs:
      - [Senior Project Manager, Flatiron Ridge Builders, 2021-03, present]
      - [Construction Project Manager, Tamarack Contracting, 2016-06, 2021-02]
    met:
      years: [6+ yrs]
      degree: [BS in Construction Management]
      alternative: [Primavera P6 or MS Project]
      exact: [Budget control, Negotiating subcontracts, OSHA 30, Procore, PMP]
    text: |
      Renata Holloway-Diaz, PMP
      Golden, CO | 303-555-0122 | renata.hd@example.com

      EXPERIENCE
      Flatiron Ridge Builders | Senior Project Manager | March 2021 – Present
      ▪ Manage construction of schools and medical offices worth $18M to $46M
      ▪ Hold full budget control, and returned $900,000 in savings on the last job
      ▪ Build and update the master schedule in Primavera P6

      Tamarack Contracting | Construction Project Manager | June 2016 – February 2021
      ▪ Delivered nine retail buildings, negotiating subcontracts for every trade
      ▪ Ran submittals and RFIs in Procore

      EDUCATION
      BS in Construction Management, Front Range Polytechnic, 2014

      CREDENTIALS
      PMP, active through September 2028
      OSHA 30, 2024
  other-words:
    name: Babatunde Kjellberg
    degree: master
    jobs:
      - [Project Lead, Sandstone Commercial Builders, 2018, present]
      - [Field Engineer, Platte Bridge Company, 2014, 2018]
    met:
      years: [6+ yrs]
      degree: [BS in Construction Management]
      alias: [Primavera P6 or MS Project, OSHA 30, PMP]
      paraphrase: [Budget control, Negotiating subcontracts]
    text: |
      BABATUNDE KJELLBERG
      babatunde@example.com

      Overview
      I take buildings from bare ground to the ribbon cutting, and owners ask for me again.

      Track record
      Project Lead, Sandstone Commercial Builders (since 2018)
      Answerable for hotels and laboratories of up to $60 million, from permit to handover. Forecast cost to complete each month, approve all spending and have never overrun the guaranteed maximum price. Buy out the trades, bargaining over scope, price and terms with each firm. Keep the critical path in Microsoft Project.

      Field Engineer, Platte Bridge Company (2014-2018)
      Laid out piers and checked concrete pours.

      Qualifications
      M.S. and B.S.C.E., Civil Engineering, High Plains University, 2014
      Project Management Professional, in good standing
      30-hour OSHA Construction Safety card
  no-degree:
    name: Clyde Yazzie-Monroe
    degree: null
    jobs:
      - [Project Manager, Redrock General Contractors, 2012-04, present]
      - [Carpenter Foreman, Mesa Framing, 2003-05, 2012-03]
    met:
      years: [6+ yrs]
      alternative: [Primavera P6 or MS Project]
      paraphrase: [Negotiating subcontracts]
      alias: [OSHA 30]
      exact: [Budget control, Procore]
    unmet:
      degree: [BS in Construction Management]
      expired: [PMP]
    text: |
      Clyde Yazzie-Monroe
      Pueblo, Colorado
      Cell 719-555-0168
      clyde.ym@example.com

      WORK RECORD
      4/2012 - now
      Project Manager
      Redrock General Contractors
      Run fire station and church construction jobs from $4M to $15M. Keep budget control line by line and price all changes. Negotiate and write the agreements with our subcontractors. Schedules in MS Project, daily logs and drawings in Procore.

      5/2003 - 3/2012
      Carpenter Foreman
      Mesa Framing
      Led a crew of ten on apartment buildings.

      CARDS
      OSHA-30, retaken 2025
      PMP 2015 - 2021 (let it lapse)

      SCHOOL
      Started a BS in Construction Management at Arkansas Valley College in 2001 but did not graduate
      Steel City High School, diploma, 2001
  too-junior:
    name: Saoirse Venkataraman
    degree: bachelor
    jobs:
      - [Assistant Project Manager, Larimer Structures, 2023-01, present]
      - [Volunteer Construction Manager, Homes Together, 2023-06, 2026-05]
    met:
      degree: [BS in Construction Management]
      alias: [Primavera P6 or MS Project]
      exact: [OSHA 30, Procore]
    unmet:
      years: [6+ yrs]  # 47 months: the volunteering lies inside the other.
      aspiration: [PMP]
      others: [Negotiating subcontracts, Budget control]
    text: |
      Saoirse Venkataraman
      saoirse.v@example.com · (970) 555-0147 · Fort Collins

      Education
      Bachelor of Science, Civil Engineering
      Poudre State University, December 2022

      Experience
      Assistant Project Manager, Larimer Structures
      2023-01 to present
      - Update the P6 schedule weekly on a $22M recreation center
      - Administer Procore for the job and chase open submittals
      - Take minutes at owner meetings; my senior manager is responsible for budget control and negotiating subcontracts

      Volunteer Construction Manager, Homes Together
      2023-06 to 2026-05
      - Organized Saturday crews on three small houses

      Certifications
      OSHA 30 (2023)
      PMP: application submitted, exam not yet taken

      Interests
      Trail running and restoring a 1970s camper
  sells-software:
    name: Garrison Thibodeaux
    degree: bachelor
    jobs:
      - [Regional Sales Manager, Buildstack Resellers, 2019-09, present]
      - [Rental Counter Agent, Summit Equipment, 2016-05, 2019-08]
    unmet:
      others: [6+ yrs, Primavera P6 or MS Project, Procore]
      degree: [BS in Construction Management]
    text: |
      Garrison Thibodeaux
      Denver Metropolitan Area
      garrison.t@example.com

      About
      Ten years around the construction industry. I know every general contractor between Cheyenne and Santa Fe, and most of their dogs.

      Experience
      Buildstack Resellers
      Regional Sales Manager
      September 2019 - Present (7 years 3 months)
      Sell Procore and Primavera P6 subscriptions to construction project managers at firms of every size. Opened our Utah and Wyoming territories from nothing. Beat quota six years running.

      Summit Equipment
      Rental Counter Agent
      May 2016 - August 2019 (3 years 4 months)
      Rented lifts and compactors to contractors and homeowners.

      Education
      Cherry Creek College
      Bachelor of Arts, Theatre (2012 - 2016)
  software-manager:
    name: Mei-Ling Ostrowski
    degree: master
    jobs:
      - [IT Project Manager, Alpenglow Bank, 2017-10, present]
      - [Business Analyst, Corvid Software, 2013-07, 2017-09]
    met:
      alternative: [Primavera P6 or MS Project]
      exact: [PMP]
    unmet:
      lookalike: [6+ yrs]
      degree: [BS in Construction Management]
      aspiration: [OSHA 30]
    skip: [Budget control]  # Large budgets, but not for buildings.
    text: |
      MEI-LING OSTROWSKI, MBA, PMP
      720-555-0136 | meiling.o@example.com

      SUMMARY
      Software delivery manager who would like to build something that can be seen from the street. New to construction; I will take OSHA 30 before starting.

      PROFESSIONAL HISTORY
      IT Project Manager — Alpenglow Bank — Oct 2017 to Present
      Lead mobile banking releases with teams in three time zones. Exercise budget control over a $7 million program. Plan every phase and dependency in MS Project.

      Business Analyst — Corvid Software — Jul 2013 to Sep 2017
      Wrote requirements and ran acceptance tests for payroll products.

      EDUCATION AND CREDENTIALS
      MBA, Mile High School of Business, 2017
      BS, Psychology, Boulder Creek University, 2013
      PMP, renewed 2026
  lookalike:
    name: Fabrizio Nettleton
    degree: associate
    jobs:
      - [Restaurant Host, Trattoria Primavera, 2022-02, present]
      - [Counter Clerk, Skyway Auto Rental, 2018-06, 2022-01]
    unmet:
      lookalike: [Primavera P6 or MS Project, OSHA 30]
      degree: [BS in Construction Management]
    text: |
      Fabrizio Nettleton
      fab.nettleton@example.com, 303 555 0190, Aurora CO

      Friendly and organized, with a good memory for faces. Looking for daytime work that keeps me on my feet and pays a steady wage.

      Jobs
      Restaurant Host, Trattoria Primavera, Feb 2022 - present
      Handle the scheduling of reservations at Primavera for up to 30 tables a night. Calm down guests who have waited too long. Put up the OSHA poster in the staff room each year.

      Counter Clerk, Skyway Auto Rental, Jun 2018 - Jan 2022
      Checked cars in and out, explained rental contracts and kept control of the key cabinet.

      Education
      Associate of Arts, Sand Creek Community College, 2018
