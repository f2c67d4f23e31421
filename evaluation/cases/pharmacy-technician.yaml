# Text pasted from a job board, with the site's buttons and fields left in.
posting: |
  Pharmacy Technician II - Inpatient
  Bluestem Valley Health
  3.9 out of 5 stars
  Wichita, KS 67214
  Apply now   Save job

  Job details
  Pay: $22.50 - $27.00 per hour
  Job type: Full-time

  Full job description
  Our central pharmacy dispenses 4,000 doses a day. In this job you will fill carts, deliver to the floors and answer the pharmacy phone.

  License/Certification:
  Certified Pharmacy Technician (Required)
  Kansas Board of Pharmacy registration (Required)

  Experience:
  Pharmacy technician: 2 years (Required)
  Sterile compounding (Required)
  Inventory management (Required)
  Pyxis or Omnicell (Required)
  Insurance claims (Preferred)

  Education:
  Associate degree (Preferred)

  Benefits:
  401(k) matching
  Dental insurance
  Employee assistance program

  Work Location: In person
  Posted 6 days ago
  Report job
must: [Certified Pharmacy Technician, Kansas Board of Pharmacy, 2 years, Sterile compounding, Inventory management, Pyxis or Omnicell]
nice: [Insurance claims, Associate degree]
boilerplate: [out of 5 stars, doses a day, Dental insurance, Employee assistance program, Posted 6 days ago]
cvs:
  clear-match:
    name: Leilani Dombrowski
    degree: associate
    jobs:
      - [Inpatient Pharmacy Technician, Chisholm Medical Center, 2022-06, present]
      - [Pharmacy Technician, Sunflower Drug, 2020-01, 2022-05]
    met:
      exact: [Certified Pharmacy Technician, Kansas Board of Pharmacy, Sterile compounding, Inventory management, Insurance claims]
      years: [2 years]
      alternative: [Pyxis or Omnicell]
      degree: [Associate degree]
    text: |
      Leilani Dombrowski
      Derby, KS 67037
      leilani.d@example.com | 316-555-0124

      Certifications and Licenses
      Certified Pharmacy Technician, expires 05/31/2028
      Kansas Board of Pharmacy registration, active to 10/31/2027

      Work Experience
      Inpatient Pharmacy Technician
      Chisholm Medical Center - Wichita, KS
      June 2022 to Present
      • Perform sterile compounding for adult and newborn units
      • Refill 26 Pyxis stations and resolve count discrepancies
      • Took over inventory management and cut outdated stock by a third

      Pharmacy Technician
      Sunflower Drug - Derby, KS
      January 2020 to May 2022
      • Filled 300 prescriptions a shift and processed insurance claims

      Education
      Associate of Applied Science in Pharmacy Technology
      Walnut River College, 2019
  other-words:
    name: Thaddeus Nguyen-Roth
    degree: bachelor
    jobs:
      - [IV Room Tech, Flint Hills Children's Hospital, 2021, present]
      - [Rx Tech, Corner Apothecary, 2018, 2021]
    met:
      alias: [Certified Pharmacy Technician, Kansas Board of Pharmacy]
      years: [2 years]
      paraphrase: [Sterile compounding, Inventory management, Insurance claims]
      degree: [Associate degree]
    skip: [Pyxis or Omnicell]  # Such cabinets, but of no named make.
    text: |
      Thaddeus Nguyen-Roth, CPhT
      thad.nr@example.com

      Steady hands, and a habit of checking the label three times.

      BACKGROUND
      2021 – present • IV Room Tech • Flint Hills Children's Hospital
      Prepare IV admixtures, TPN and syringes by aseptic technique in a laminar flow hood under USP <797>. Place the daily wholesaler order, set par levels, run cycle counts and pull expiring drugs. Load the automated dispensing cabinets on each ward.

      2018 – 2021 • Rx Tech • Corner Apothecary
      Counted and labeled prescriptions. Billed third-party payers and cleared their rejections and prior authorizations.

      PAPERS
      PTCB certification, current through August 2027
      Registered technician, KS State Pharmacy Board, current
      B.S. Biology, Konza University, 2018
  lapsed:
    name: Roberta Eaglefeather
    degree: null
    jobs:
      - [Family Caregiver, Self-employed, 2023-04, present]
      - [Lead Pharmacy Technician, Arkansas River Hospital, 2011-08, 2023-03]
    met:
      years: [2 years]
      exact: [Sterile compounding, Inventory management]
      alternative: [Pyxis or Omnicell]
    unmet:
      expired: [Certified Pharmacy Technician, Kansas Board of Pharmacy]
    text: |
      ROBERTA EAGLEFEATHER
      Hutchinson, Kansas
      (620) 555-0166
      roberta.e@example.com

      SUMMARY
      Returning to hospital work after some years spent looking after my father. Known for accuracy and for training new hires patiently.

      EXPERIENCE
      Family Caregiver, Self-employed, 4/2023 - present
      Arrange appointments, meals and transport.

      Lead Pharmacy Technician, Arkansas River Hospital, 8/2011 - 3/2023
      Did sterile compounding on the day shift, including chemotherapy. Oversaw inventory management for a $3 million formulary. Set up and stocked Omnicell cabinets when the new wing opened.

      CREDENTIALS
      Certified Pharmacy Technician - exp. 09/2024
      Kansas Board of Pharmacy registration - inactive since 2023

      EDUCATION
      Salt City High School, graduated 2009
  too-junior:
    name: Idris Vanterpool
    degree: null
    jobs:
      - [Pharmacy Technician, Maize Community Hospital, 2025-10, present]
      - [PRN Pharmacy Technician, Goddard Surgical Center, 2025-12, present]
      - [Cashier, Prairie Foods, 2021-05, 2025-09]
    met:
      exact: [Kansas Board of Pharmacy, Sterile compounding]
      alternative: [Pyxis or Omnicell]
    unmet:
      years: [2 years]  # 14 months: the two jobs run side by side.
      aspiration: [Certified Pharmacy Technician]
      degree: [Associate degree]
    text: |
      Idris Vanterpool
      316.555.0151 * idris.v@example.com

      Licensing
      Registered with the Kansas Board of Pharmacy since October 2025 (active)
      Studying for the Certified Pharmacy Technician exam, booked for March 2027

      Employment
      Maize Community Hospital -- Pharmacy Technician -- Oct 2025 - Present
      Signed off on sterile compounding in my fourth month and now cover the clean room on weekends. Load Pyxis machines and run urgent doses upstairs.

      Goddard Surgical Center -- PRN Pharmacy Technician -- Dec 2025 - Present
      Assemble anesthesia trays two days a month.

      Prairie Foods -- Cashier -- May 2021 - Sep 2025
      Ran a register and the lottery counter.

      Education
      Associate of Science, Cowskin Creek College, expected December 2027
  retail:
    name: Consuelo Fairweather
    degree: associate
    jobs:
      - [Senior Pharmacy Technician, ValuCare Pharmacy, 2019-09, present]
      - [Photo Lab Clerk, ValuCare Stores, 2017-03, 2019-08]
    met:
      alias: [Certified Pharmacy Technician]
      years: [2 years]
      paraphrase: [Inventory management]
      exact: [Insurance claims]
      degree: [Associate degree]
    unmet:
      lookalike: [Kansas Board of Pharmacy, Sterile compounding]
      negated: [Pyxis or Omnicell]
    text: |
      Consuelo Fairweather
      Kansas City, Missouri | consuelo.f@example.com | 816-555-0133

      QUALIFICATIONS
      - CPhT, renewed Feb 2026
      - Missouri Board of Pharmacy registration, current
      - A.A., Blue River Valley College, 2017

      HISTORY
      Senior Pharmacy Technician
      ValuCare Pharmacy, Sept. 2019 - Present
      - Enter and fill prescriptions at a 24-hour drive-through store
      - Submit insurance claims and phone plans about denials
      - Order drugs, count the shelves and send back recalls and overstock
      - Do non-sterile compounding of creams and mouthwashes
      - Retail only, without any exposure to Pyxis or Omnicell

      Photo Lab Clerk
      ValuCare Stores, Mar. 2017 - Aug. 2019
      - Printed photos and took passport pictures
  staffing:
    name: Barnaby Oduya
    degree: bachelor
    jobs:
      - [Allied Health Recruiter, Heartland Medical Staffing, 2021-04, present]
      - [Claims Processor, Plainsman Health Plan, 2018-06, 2021-03]
    met:
      exact: [Insurance claims]
      degree: [Associate degree]
    unmet:
      others: [Certified Pharmacy Technician, Kansas Board of Pharmacy, 2 years, Sterile compounding]
    text: |
      BARNABY ODUYA
      barnaby.o@example.com
      913 555 0171

      Professional Profile
      Five years of keeping hospital pharmacies fully staffed. Good with paperwork, and better on the telephone.

      Professional Experience
      Allied Health Recruiter (04/2021 – Present)
      Heartland Medical Staffing, Overland Park
      Fill about ninety Certified Pharmacy Technician vacancies a year. Verify each applicant's Kansas Board of Pharmacy registration. Screen candidates for sterile compounding experience and night availability before sending them to clients.

      Claims Processor (06/2018 – 03/2021)
      Plainsman Health Plan, Topeka
      Reviewed and paid 120 prescription insurance claims a day and wrote to members about denials.

      Education
      Bachelor of Science in Health Administration, Kaw Valley University, 2018
  lookalike:
    name: Signe Macalister
    degree: null
    jobs:
      - [Compounding Operator, Airfoil Plastics, 2020-07, present]
      - [Farm Technician, Macalister Seed, 2016-04, 2020-06]
    unmet:
      lookalike: [Sterile compounding, Certified Pharmacy Technician, Associate degree]
    skip: [Inventory management]  # Of resin, not of drugs.
    text: |
      Signe Macalister
      Newton, Kansas
      signe.m@example.com

      Hard worker, used to weighing things exactly and to twelve-hour shifts. Would like a cleaner and quieter place to work.

      Work history
      Compounding Operator at Airfoil Plastics from July 2020 until now. I blend resin, pigment and additives to a batch sheet and run the extruder. I also do the inventory management for forty raw materials. Named Associate of the Year in 2024.

      Farm Technician at Macalister Seed from April 2016 until June 2020. I planted test plots of sterile hybrid sorghum and kept the sprayers running.

      Training
      Certified Forklift Technician, 2025
      GED, Kansas Board of Regents, 2016
