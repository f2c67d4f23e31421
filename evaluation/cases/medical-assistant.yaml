# US clinic: warm introduction, one qualifications list mixing required and preferred, schedule and benefits.
posting: |
  Medical Assistant - Family Practice
  Saguaro Bend Family Medicine, Mesa, AZ

  Our five providers have cared for East Valley families for over twenty years, and we are adding a Medical Assistant to the back office.

  Responsibilities:
  - Room patients and keep the provider on schedule
  - Clean and restock exam rooms
  - Return portal messages by end of day

  Qualifications:
  - Current medical assistant certification (CMA, RMA or CCMA) required
  - Current BLS certification required
  - Minimum 2 years of experience as a medical assistant
  - Competent in phlebotomy, injections and taking vital signs
  - Experience charting in an electronic health record
  - Able to perform EKGs
  - Bilingual in Spanish preferred
  - Pediatric experience is a plus
  - Experience with prior authorizations preferred

  Schedule: Monday to Friday, 8 to 5. No weekends!
  Pay: $20-$25 per hour
  Benefits: paid time off, scrub allowance, employee assistance program
must: [medical assistant certification, BLS, 2 years, phlebotomy, injections, vital signs, electronic health record, EKGs]
nice: [Spanish, Pediatric, prior authorizations]
boilerplate: [five providers, restock exam rooms, No weekends, scrub allowance, employee assistance program]
cvs:
  certified:
    name: Xiomara Pellegrine
    degree: associate
    jobs:
      - [Certified Medical Assistant, Red Butte Primary Care, 2022-09, present]
      - [Medical Assistant, Little Cactus Pediatrics, 2020-07, 2022-08]
    met:
      alias: [medical assistant certification]
      years: [2 years]
      exact: [BLS, phlebotomy, injections, vital signs, EKGs, Spanish, Pediatric, prior authorizations]
      implied: [electronic health record]
    text: |
      Xiomara Pellegrine, CMA (AAMA)
      Mesa, AZ • 480-555-0119 • xiomara.p@example.com

      CERTIFICATIONS
      CMA (AAMA), valid through 08/2030
      BLS, American Heart Association, exp. 03/2028

      EXPERIENCE
      Certified Medical Assistant, Red Butte Primary Care, 09/2022 - Present
      • Take vital signs and histories for 25 patients a day and chart in Epic
      • Perform phlebotomy, EKGs and injections
      • Submit prior authorizations for imaging
      Medical Assistant, Little Cactus Pediatrics, 07/2020 - 08/2022
      • Pediatric well visits, hearing and vision screens

      EDUCATION
      A.A.S. Medical Assisting, Superstition College, 2020

      Fluent in English and Spanish
  everyday-words:
    name: Dashiell Yazzie-Moore
    degree: null
    jobs:
      - [Back Office MA, Ocotillo Community Clinic, 2021-03, present]
    met:
      alias: [medical assistant certification, BLS, EKGs]
      years: [2 years]
      paraphrase: [phlebotomy, injections, vital signs, Pediatric, prior authorizations]
      implied: [electronic health record]
    text: |
      Dashiell Yazzie-Moore
      dashiell.ym@example.com
      602-555-0143

      Back Office MA
      Ocotillo Community Clinic, March 2021 to now
      I check blood pressure, pulse, temp and O2 and enter everything in eClinicalWorks. I do most of our blood draws, give flu, B12 and Depo shots, and run 12-lead ECGs. Three days a week I work the children's side, newborns through teens. I also get approval from insurance plans before MRIs and specialty meds.

      Training
      Medical assisting diploma, Papago Career Institute, 2021
      Registered Medical Assistant (AMT), current
      Basic Life Support, renewed June 2026
  new-graduate:
    name: Tamsin Orozco-Finch
    degree: null
    jobs:
      - [Medical Assistant, QuickMend Urgent Care, 2026-03, present]
      - [Barista, Dust Devil Coffee, 2022-08, 2026-02]
    met:
      alias: [medical assistant certification, vital signs, electronic health record, phlebotomy]
      exact: [BLS, injections, EKGs, Spanish]
    unmet:
      years: [2 years]
      aspiration: [Pediatric]
    text: |
      TAMSIN OROZCO-FINCH
      Tempe AZ | tamsin.of@example.com

      OBJECTIVE
      Caring CCMA who hopes to gain pediatric experience in a family practice.

      SKILLS
      Vitals    Venipuncture    IM injections
      EKGs      EMR charting    Native Spanish speaker

      WORK
      QuickMend Urgent Care
      Medical Assistant
      Mar 2026 - Present
      Room adult patients, run rapid strep and flu tests, draw labs

      Dust Devil Coffee
      Barista
      Aug 2022 - Feb 2026

      EDUCATION
      Medical Assistant certificate program, Papago Career Institute, Feb 2026
      CCMA (NHA) and BLS, both valid to February 2028
  returning:
    name: Lorelei Brankovich
    degree: associate
    jobs:
      - [Medical Assistant, Verde Internal Medicine, 2014-05, 2022-06]
    met:
      years: [2 years]
      exact: [phlebotomy, injections, vital signs, EKGs]
      alias: [electronic health record, prior authorizations]
    unmet:
      expired: [medical assistant certification, BLS]
    text: |
      Lorelei Brankovich
      Gilbert, Arizona
      lorelei.b@example.com

      Experienced medical assistant returning to work after four years caring for a parent.

      Experience
      May 2014 – June 2022
      Medical Assistant, Verde Internal Medicine
      Supported two internists in a senior-focused practice. Vital signs, phlebotomy, injections and EKGs. Handled refills and prior auths. Helped move the office from paper charts to the NextGen EHR and charted in it daily.

      Education
      Associate of Applied Science, Medical Assisting, Superstition College, 2014

      Certifications
      Certified Medical Assistant (AAMA), 2014 – 2024, expired
      BLS, last valid April 2023
  dermatology:
    name: Anselm Kiplagat
    degree: bachelor
    jobs:
      - [Medical Assistant, Sunshade Dermatology, 2023-06, present]
    met:
      years: [2 years]
      exact: [BLS, injections, vital signs, prior authorizations]
      alias: [electronic health record]
    unmet:
      negated: [medical assistant certification, EKGs]
      others: [phlebotomy]
    skip: [Spanish]
    text: |
      Anselm Kiplagat
      anselm.k@example.com | (480) 555-0191

      EDUCATION
      B.S. Biology, Salt River University, 2023

      CLINICAL EXPERIENCE
      Sunshade Dermatology — Medical Assistant (June 2023 – present)
      - Record vital signs and scribe visits in the ModMed EMR
      - Give lidocaine and biologic injections; assist with biopsies
      - Complete about 15 prior authorizations a week
      - Send patients to the lab next door, whose staff do all phlebotomy

      OTHER
      BLS (expires September 2027)
      Trained on the job; not certified as a medical assistant and have not performed EKGs
      Some conversational Spanish
  nursing-assistant:
    name: Perpetua Delacroix-Han
    degree: null
    jobs:
      - [Certified Nursing Assistant, Mesquite Grove Care Center, 2021-01, present]
      - [Caregiver, Kindred Hearth Home Care, 2018-04, 2020-12]
    met:
      exact: [BLS, vital signs, Spanish]
      implied: [electronic health record]
    unmet:
      lookalike: [medical assistant certification]
      years: [2 years]
      others: [injections]
    text: |
      PERPETUA DELACROIX-HAN
      perpetua.dh@example.com
      Apache Junction, AZ

      Certified Nursing Assistant - Mesquite Grove Care Center
      01/2021 - present
      * Bathe, dress and transfer 10 residents per shift
      * Take vital signs and chart in PointClickCare
      * Comfort residents while the nurse gives injections

      Caregiver - Kindred Hearth Home Care
      04/2018 - 12/2020
      * Meals, errands and companionship for seniors

      Arizona CNA, active
      BLS good through 10/2027
      Languages: English, Spanish (fluent)
      GED, 2017
