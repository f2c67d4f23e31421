# Model-labelled, blind to the engine. US practice, pasted from a job board with its buttons and screening fields.
posting: |
  Registered Dental Hygienist
  Alder Creek Family Dentistry
  4.6 out of 5 stars
  Beaverton, OR 97005
  $54 - $62 an hour - Full-time
  Apply now
  Save this job

  Full job description
  We are a two-doctor office that has looked after the same families for three generations. Our longtime hygienist is retiring and leaves a full book. You will see eight patients a day, with a whole hour for each.

  Qualifications:
  Active Oregon dental hygiene license
  Current CPR certification
  At least 2 years of clinical experience as a hygienist
  Skilled in scaling and root planing
  Comfortable administering local anesthesia and taking digital radiographs
  Working knowledge of Dentrix or Eaglesoft
  Spanish is a plus

  Preferred:
  Experience with a diode laser
  Has placed sealants

  Benefits:
  401(k) matching
  Uniform allowance
  Free cleanings for your household

  Schedule:
  Monday to Thursday, no weekends

  Work Location: In person
  Report job
must: [dental hygiene license, CPR, 2 years, scaling and root planing, local anesthesia, digital radiographs, Dentrix or Eaglesoft]
nice: [Spanish, diode laser, sealants]
boilerplate: [Save this job, three generations, Uniform allowance, Free cleanings, no weekends, Report job]
cvs:
  clear-match:
    name: Marisol Thistlewood
    degree: bachelor
    jobs:
      - [Registered Dental Hygienist, Fanno Bend Dental, 2021-04, present]
      - [Dental Hygienist, Little Otter Pediatric Dentistry, 2018-08, 2021-03]
    met:
      years: [2 years]
      exact: [dental hygiene license, CPR, scaling and root planing, local anesthesia, digital radiographs, Spanish, diode laser, sealants]
      alternative: [Dentrix or Eaglesoft]
    text: |
      Marisol Thistlewood, RDH, BSDH
      Tigard, OR | 503-555-0141 | m.thistlewood@example.com

      LICENSURE
      Oregon dental hygiene license, active through 09/2027
      CPR for healthcare providers, expires 03/2028

      CLINICAL EXPERIENCE
      Registered Dental Hygienist
      Fanno Bend Dental, Tigard, OR | April 2021 - Present
      • Complete scaling and root planing, with diode laser therapy where indicated
      • Give local anesthesia for my own patients and for the doctor's
      • Chart and write treatment notes in Dentrix

      Dental Hygienist
      Little Otter Pediatric Dentistry, Salem, OR | August 2018 - March 2021
      • Placed sealants and fluoride varnish
      • Took digital radiographs of children as young as four

      EDUCATION
      Bachelor of Science in Dental Hygiene, Cascade Rim University, 2018

      LANGUAGES
      English, Spanish (fluent)
  own-words:
    name: Thuy Vandersloot
    degree: associate
    jobs:
      - [RDH, Rock Creek Periodontics, "2019", present]
    met:
      years: [2 years]
      alias: [dental hygiene license, scaling and root planing, digital radiographs]
      implied: [CPR]
      paraphrase: [local anesthesia, sealants]
      alternative: [Dentrix or Eaglesoft]
    text: |
      Thuy Vandersloot
      thuy.v@example.com
      (971) 555-0118

      Gentle with nervous patients and rarely behind schedule.

      Where I work
      RDH at Rock Creek Periodontics, 2019 to present
      Most of my day is quadrant SRP and three-month perio maintenance. I numb my own patients with lidocaine or articaine, both infiltrations and mandibular blocks. I take digital x-rays (bitewings and full mouth series) and record probing depths in Eaglesoft.

      Giving back
      Each spring I join a school van, where I etch and seal the grooves of second graders' new molars with resin.

      Credentials
      Licensed as a dental hygienist by the Oregon Board of Dentistry, in good standing
      American Heart Association BLS Provider, good until August 2027
      A.A.S., Dental Hygiene, Tualatin Plains Community College, 2019
  near-miss:
    name: Prescott Adeyinka
    degree: associate
    jobs:
      - [Dental Hygienist, Three Capes Dental, 2022-09, present]
    met:
      years: [2 years]
      exact: [dental hygiene license, CPR, scaling and root planing, digital radiographs, sealants]
    unmet:
      lookalike: [local anesthesia, Dentrix or Eaglesoft]
    text: |
      PRESCOTT ADEYINKA
      Tillamook, Oregon · prescott.a@example.com

      Education
      Associate of Science, Dental Hygiene
      Nehalem Community College, June 2022

      Experience
      09/2022 – Current    Three Capes Dental
                           Dental Hygienist
      Adult and child prophylaxis, oral cancer screening and sealants.
      Scaling and root planing with ultrasonic and hand instruments.
      Digital radiographs and intraoral photos.
      Speak at local schools during Children's Dental Health Month.

      Software
      Open Dental, Dexis, Google Workspace

      Licenses
      Dental hygiene license, State of Oregon (current)
      CPR/AED (renewed May 2026)
  traps:
    name: Gwendolyn Okpara-Finch
    degree: associate
    jobs:
      - [Leasing Agent, Quarry Park Apartments, 2022-10, present]
      - [Dental Hygienist, Spanish Hollow Dental, 2021-08, 2022-07]
    met:
      exact: [scaling and root planing, digital radiographs]
      alternative: [Dentrix or Eaglesoft]
    unmet:
      years: [2 years]
      expired: [dental hygiene license, CPR]
      others: [local anesthesia]
      negated: [sealants]
      aspiration: [diode laser]
      lookalike: [Spanish]
    text: |
      Gwendolyn Okpara-Finch
      gwen.of@example.com / 541-555-0173

      OBJECTIVE
      To come back to patient care after four years away, and in time to get trained on the diode laser.

      WORK
      Leasing Agent, Quarry Park Apartments (Oct 2022 - present)
      - Show units and process applications for a 180-home community

      Dental Hygienist, Spanish Hollow Dental (Aug 2021 - Jul 2022)
      - Did scaling and root planing after the dentist had given local anesthesia
      - Took digital radiographs and kept notes in Dentrix
      - Seniors-only practice, so I have not placed sealants

      CREDENTIALS
      Oregon dental hygiene license: lapsed September 2023, reinstatement paperwork started
      CPR card: June 2021 - June 2023

      SCHOOL
      Associate of Applied Science in Dental Hygiene, High Desert College, 2021
  dental-assistant:
    name: Ezequiel Brambleton
    degree: null
    jobs:
      - [Lead Dental Assistant, Orenco Smiles, 2020-02, present]
      - [Sterilization Technician, Gales Oral Surgery, 2018-06, 2020-01]
    met:
      exact: [CPR, digital radiographs, Spanish, sealants]
      alternative: [Dentrix or Eaglesoft]
    unmet:
      years: [2 years]
      aspiration: [dental hygiene license]
      others: [scaling and root planing, local anesthesia, diode laser]
    text: |
      Ezequiel Brambleton, EFDA
      Hillsboro OR   zeke.b@example.com   503.555.0196

      Skills
      Four-handed dentistry | Digital radiographs | Sealants | Eaglesoft | Bilingual English/Spanish

      Employment
      Orenco Smiles — Lead Dental Assistant — Feb 2020 to now
      Take impressions and make temporary crowns. Set up trays for the hygienists who perform scaling and root planing. Reassure patients while Dr. Quill administers local anesthesia or uses the diode laser.

      Gales Oral Surgery — Sterilization Technician — Jun 2018 to Jan 2020
      Ran the autoclaves and logged weekly spore tests.

      Certificates
      Oregon radiologic proficiency, 2020
      CPR, valid to January 2028
      Dental assisting certificate, Dairy Creek Career School, 2018

      Plans
      Taking anatomy at night with the goal of earning a dental hygiene license by 2030.
