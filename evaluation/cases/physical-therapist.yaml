# Model-labelled, blind to the engine. US hospital careers site: capitals, labelled lines, legal text.
posting: |
  Physical Therapist - Outpatient Rehab
  Juniper Mesa Health | Fort Collins, CO | Req #48213 | Full time, days

  POSITION SUMMARY
  Evaluates and treats adolescents and adults at our Harmony Road clinic, with 45-minute visits and no double booking.

  ESSENTIAL FUNCTIONS
  1. Establishes and updates plans of care.
  2. Attends the weekly case conference.
  3. Reports faulty equipment to the clinic manager.
  4. Performs other duties as assigned.

  MINIMUM QUALIFICATIONS
  Education: Master's or doctoral degree in physical therapy from an accredited program.
  Licensure/Certification: Active Colorado physical therapist license. Current BLS.
  Experience: Two (2) years as a physical therapist.
  Knowledge and skills: Proficiency in manual therapy and post-surgical rehabilitation. Able to document in an electronic medical record.

  PREFERRED QUALIFICATIONS
  Dry needling. Experience with vestibular rehabilitation. Conversational Spanish.

  TOTAL REWARDS
  $88,000 - $112,000. Sign-on bonus of $7,500, student loan assistance and a 403(b) match.

  Juniper Mesa Health is a tobacco-free campus and an equal opportunity employer. Applicants are considered without regard to disability or protected veteran status.
must: [Master's or doctoral degree, Colorado physical therapist license, BLS, Two (2) years, manual therapy, post-surgical rehabilitation, electronic medical record]
nice: [Dry needling, vestibular rehabilitation, Spanish]
boilerplate: [no double booking, weekly case conference, other duties as assigned, student loan assistance, tobacco-free campus, protected veteran status]
cvs:
  clear-match:
    name: Linnea Vasquez-Thorne
    degree: doctorate
    jobs:
      - [Physical Therapist, Poudre Bend Orthopedics, 2021-08, present]
      - [Staff Physical Therapist, Two Buttes Hospital, 2019-07, 2021-07]
    met:
      degree: [Master's or doctoral degree]
      years: [Two (2) years]
      exact: [Colorado physical therapist license, BLS, manual therapy, post-surgical rehabilitation, electronic medical record, Dry needling, vestibular rehabilitation, Spanish]
    text: |
      Linnea Vasquez-Thorne, PT, DPT
      Loveland, CO | (970) 555-0142 | linnea.vt@example.com

      LICENSURE
      Colorado Physical Therapist License, active through 10/2028
      BLS, expires 03/2028

      EDUCATION
      Doctor of Physical Therapy, Front Range Health University, 2019
      B.S. Exercise Science, Arikaree College, 2016

      CLINICAL EXPERIENCE
      Physical Therapist, Poudre Bend Orthopedics, August 2021 – Present
      • Treat 11 patients a day using manual therapy, exercise and dry needling
      • Lead post-surgical rehabilitation for three shoulder surgeons
      Staff Physical Therapist, Two Buttes Hospital, July 2019 – July 2021
      • Provided vestibular rehabilitation in English and Spanish
      • Documented all visits in the electronic medical record
  own-words:
    name: Emeka Lindqvist
    degree: master
    jobs:
      - [Senior PT, Switchback Sports Medicine, "2014", present]
      - [Staff PT, Yampa Crossing Clinic, "2008", "2014"]
    met:
      degree: [Master's or doctoral degree]
      years: [Two (2) years]
      alias: [Colorado physical therapist license, BLS]
      paraphrase: [manual therapy, post-surgical rehabilitation, vestibular rehabilitation, Dry needling]
      implied: [electronic medical record]
      exact: [Spanish]
    text: |
      Emeka Lindqvist, MPT
      emeka.l@example.com

      About my practice
      I get skiers, ranchers and grandparents moving again. About a fifth of my visits are conducted in Spanish.

      Switchback Sports Medicine, Greeley
      Senior PT, 2014 to present
      Most of my caseload is people recovering from ACL reconstructions, cuff repairs and knee replacements, from the first week to discharge. I rely on joint mobilization, spinal manipulation and soft tissue work, and release trigger points with filiform needles. Same-day charting in Epic.

      Yampa Crossing Clinic, Craig
      Staff PT, 2008 to 2014
      Started the dizziness clinic, treating BPPV with the Epley maneuver and teaching gaze stabilization.

      Credentials
      Licensed PT, State of Colorado, in good standing
      Basic Life Support for healthcare providers, renewed June 2026
      Master of Physical Therapy, Sangre Valley University, 2008
  new-graduate:
    name: Priyamvada Holloway
    degree: doctorate
    jobs:
      - [Physical Therapist, Cottonwood Motion, 2026-02, present]
      - [Front Desk Coordinator, Summit Loop Fitness, 2019-06, 2022-07]
    met:
      degree: [Master's or doctoral degree]
      exact: [Colorado physical therapist license, BLS, manual therapy]
      alias: [post-surgical rehabilitation, electronic medical record]
    unmet:
      years: [Two (2) years]
      aspiration: [Dry needling]
      others: [vestibular rehabilitation, Spanish]
    text: |
      PRIYAMVADA HOLLOWAY
      303-555-0187 • priya.holloway@example.com

      GOAL
      A clinic with strong mentorship, where I hope to train in dry needling.

      EDUCATION
      DPT, Front Range Health University, December 2025
      BA Biology, Arikaree College, May 2019

      WORK
      Cottonwood Motion — Physical Therapist — 2/2026-present
      - Post-op rehab for hips and knees, including manual therapy
      - Complete EMR notes within 24 hours
      - Refer dizzy patients to a colleague for vestibular rehabilitation
      - Book a Spanish interpreter for patients who need one
      Summit Loop Fitness — Front Desk Coordinator — 6/2019-7/2022
      - Memberships and class bookings

      LICENSES
      Physical therapist license, Colorado (active); BLS (current)
  returning:
    name: Thaddeus Marchetti-Oduya
    degree: doctorate
    jobs:
      - [Sales Representative, Kestrel Bracing, 2021-04, present]
      - [Physical Therapist, Garden Gate Rehab, 2012-09, 2021-03]
    met:
      degree: [Master's or doctoral degree]
      years: [Two (2) years]
      exact: [manual therapy, post-surgical rehabilitation, vestibular rehabilitation]
      implied: [electronic medical record]
    unmet:
      expired: [Colorado physical therapist license, BLS]
      negated: [Dry needling]
    text: |
      Thaddeus Marchetti-Oduya
      Pueblo, Colorado
      thad.mo@example.com

      Professional Background

      Sales Representative
      Kestrel Bracing | Apr 2021 - Present
      Sell knee braces to clinics in three states.

      Physical Therapist
      Garden Gate Rehab | Sep 2012 - Mar 2021
      Post-surgical rehabilitation, manual therapy and vestibular rehabilitation, charted in WebPT. Not trained in dry needling.

      Credentials
      Credential                             Issued    Status
      Colorado physical therapist license    2012      Expired 10/2022
      BLS                                    2019      Expired 05/2021

      Schooling
      Doctor of Physical Therapy, Sangre Valley University, 2012
  assistant:
    name: Odalys Brightwater
    degree: associate
    jobs:
      - [Physical Therapist Assistant, Horsetooth Joint Center, 2018-06, present]
    met:
      exact: [BLS, Spanish]
      alias: [electronic medical record]
    unmet:
      degree: [Master's or doctoral degree]
      lookalike: [Colorado physical therapist license, Two (2) years]
      others: [Dry needling]
    skip: [post-surgical rehabilitation]
    text: |
      Odalys Brightwater, PTA
      odalys.b@example.com | 970.555.0119 | Windsor, CO

      Certifications: Colorado Physical Therapist Assistant certification (active), BLS (exp. 01/2028)
      Languages: English, Spanish (native)

      Experience
      Physical Therapist Assistant, Horsetooth Joint Center (June 2018 – current)
      > Take joint replacement patients through exercises set by a licensed physical therapist
      > Prepare the room when the therapist performs dry needling
      > Record each visit in the EHR

      Education
      Associate of Applied Science, Pawnee Community College, 2018
      Applying to Doctor of Physical Therapy programs for fall 2028
  occupational-therapist:
    name: Caspian Whitlock-Amadi
    degree: bachelor
    jobs:
      - [Occupational Therapist, Prairie Lark School District, 2009-08, present]
      - [Occupational Therapist, Little Pines Children's Center, 2003-01, 2009-07]
    met:
      exact: [BLS]
      alias: [electronic medical record]
    unmet:
      degree: [Master's or doctoral degree]
      lookalike: [Colorado physical therapist license, Two (2) years, manual therapy]
    text: |
      CASPIAN WHITLOCK-AMADI, OTR/L
      caspian.wa@example.com

      Employment
      Aug 2009 – Present: Occupational Therapist, Prairie Lark School District
      Handwriting, self-care and classroom adaptations for 45 students. Share a room with the district's physical therapist. Wrote the staff manual on therapy referrals.
      Jan 2003 – Jul 2009: Occupational Therapist, Little Pines Children's Center
      Feeding therapy and manual wheelchair fittings, recorded in electronic health records.

      Education and Licenses
      Bachelor of Science in Occupational Therapy, Arikaree College, 2002
      Colorado occupational therapist license, active
      BLS, valid to February 2028
