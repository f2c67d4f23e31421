# A British person specification: essential and desirable.
posting: |
  Teacher of Mathematics
  Hartsmere Vale Academy, Shropshire
  MPS/UPS, permanent, from Easter 2027

  Hartsmere Vale is an oversubscribed 11-18 school of 1,150 pupils, judged Good at its last inspection. The department has nine teachers and its own suite of refurbished classrooms.

  Main responsibilities
  • Plan and teach well-sequenced lessons
  • Set and mark homework in line with school policy
  • Attend parents' evenings and open days

  Person specification

  Essential
  • Qualified Teacher Status
  • An honours degree in mathematics or a closely related subject
  • At least two years' experience of teaching in a secondary school
  • Experience of teaching GCSE mathematics
  • Effective behaviour management

  Desirable
  • Experience of teaching A level mathematics
  • Confident use of GeoGebra or Desmos
  • A current first aid certificate

  In return we offer membership of the Teachers' Pension Scheme, a cycle to work scheme and a two-week October half term.

  The trust is committed to promoting the welfare of children. Applications close at noon on 15 January, and we reserve the right to interview early.
must: [Qualified Teacher Status, honours degree, two years, GCSE, behaviour management]
nice: [A level, GeoGebra or Desmos, first aid]
boilerplate: [oversubscribed 11-18 school, parents' evenings, Teachers' Pension Scheme, cycle to work scheme, right to interview early]
cvs:
  clear-match:
    name: Imogen Harbottle
    degree: bachelor
    jobs:
      - [Teacher of Mathematics, Wrekin Gate Secondary School, 2021-09, present]
      - [Teacher of Mathematics, Clee Hill High School, 2018-09, 2021-08]
    met:
      exact: [Qualified Teacher Status, GCSE, behaviour management, A level, first aid]
      degree: [honours degree]
      years: [two years]
      alternative: [GeoGebra or Desmos]
    text: |
      Imogen Harbottle
      14 Quarry Walk, Shrewsbury
      imogen.harbottle@example.com

      Teaching experience
      Teacher of Mathematics, Wrekin Gate Secondary School, September 2021 – present
      • Teach GCSE mathematics at both tiers; 81% of last year's pupils reached grade 5
      • Teach A level mathematics, pure and mechanics
      • Coach early career colleagues in behaviour management
      • Build Desmos activities for the whole department

      Teacher of Mathematics, Clee Hill High School, September 2018 – August 2021
      • Taught Years 7 to 11 and was a Year 8 form tutor

      Qualifications
      PGCE Secondary Mathematics with Qualified Teacher Status, University of Marchland, 2018
      BSc (Hons) Mathematics, 2:1, University of Marchland, 2017
      Emergency First Aid at Work certificate, valid until February 2029
  other-words:
    name: Rhodri ap Gwilym
    degree: master
    jobs:
      - [Second in Maths, Severnside Comprehensive, 2019, present]
      - [Maths Teacher, Offa Park School, 2015, 2019]
    met:
      alias: [Qualified Teacher Status, GCSE, A level]
      degree: [honours degree]
      years: [two years]
      paraphrase: [behaviour management]
    text: |
      RHODRI AP GWILYM
      rhodri.apg@example.com | Oswestry

      PERSONAL PROFILE
      I like the classes that other people dread. Clear routines and consistent sanctions keep my room calm, and I halved lesson removals for disruption in our toughest year group.

      POSTS HELD
      2019 to date    Severnside Comprehensive    Second in Maths
      Take four Key Stage 4 sets through the Edexcel higher and foundation papers each year. Teach Years 12 and 13 for their A-levels in Maths and Further Maths. Wrote the Year 9 scheme of work.

      2015 to 2019    Offa Park School    Maths Teacher
      Full timetable with pupils aged 11 to 16. Ran the chess club.

      TRAINING AND EDUCATION
      QTS awarded July 2015
      MMath, first class, Cambrian University, 2014
  newly-qualified:
    name: Saoirse Banerjee
    degree: bachelor
    jobs:
      - [Mathematics Teacher, Ironbridge Meadow Academy, 2025-09, present]
      - [Audit Associate, Pennywhistle LLP, 2020-10, 2024-07]
    met:
      exact: [Qualified Teacher Status, GCSE, behaviour management]
      degree: [honours degree]
      alternative: [GeoGebra or Desmos]
    unmet:
      years: [two years]  # 15 months, and under two years even with the placements.
      aspiration: [A level]
    text: |
      Saoirse Banerjee
      Telford | saoirse.b@example.com

      Statement
      Career changer who left accountancy for the classroom. My school has no sixth form, and I would love the chance to teach A level in my next post.

      Employment
      Ironbridge Meadow Academy (secondary)
      Mathematics Teacher
      Sept 2025 - Present
      - Teach two GCSE mathematics groups and three Key Stage 3 classes
      - Behaviour management rated a strength in every observation
      - Use GeoGebra to introduce circle theorems

      Pennywhistle LLP
      Audit Associate
      Oct 2020 - Jul 2024
      - Tested the accounts of housing associations

      Education
      PGCE and Qualified Teacher Status, with two ten-week placements, Teme University, 2025
      BSc (Hons) Mathematics and Statistics, Teme University, 2020
  unqualified-teacher:
    name: Fitzwilliam Akinola
    degree: bachelor
    jobs:
      - [Unqualified Teacher of Maths, Longmynd Secondary Academy, 2022-01, present]
      - [Lifeguard, Stretton Leisure Centre, 2019-06, 2021-12]
    met:
      exact: [GCSE, behaviour management]
      years: [two years]
    unmet:
      aspiration: [Qualified Teacher Status]
      degree: [honours degree]
      expired: [first aid]
      negated: [A level]
    text: |
      Name: Fitzwilliam Akinola
      E-mail: fitz.akinola@example.com
      Town: Church Stretton

      Work
      01/2022 – present: Unqualified Teacher of Maths at Longmynd Secondary Academy
      I plan and teach my own timetable, including foundation GCSE mathematics in Years 10 and 11. Firm, fair behaviour management is what I am known for. I have not taught A level. I am working towards Qualified Teacher Status by the assessment only route.

      06/2019 – 12/2021: Lifeguard at Stretton Leisure Centre
      Watched the pool and set up for galas.

      Study
      BA (Hons) Drama, Ludlow University, 2019
      BSc (Hons) Mathematics, Distance College of Mercia, part time, due to finish 2028

      Certificates
      First aid certificate, June 2019 to June 2022
  sells-to-schools:
    name: Henrietta Vasquez-Lowe
    degree: bachelor
    jobs:
      - [Education Consultant, Chalkline Supply Agency, 2022-02, present]
      - [Schools Sales Executive, Abacus Lane Publishing, 2018-08, 2022-01]
    met:
      exact: [first aid]
    unmet:
      others: [Qualified Teacher Status, two years, GCSE, behaviour management, A level]
      degree: [honours degree]
    text: |
      Henrietta Vasquez-Lowe
      henrietta.vl@example.com

      KEY ACHIEVEMENTS
      Top biller in the Midlands office for two years running, with 45 partner schools.

      CAREER TO DATE
      Chalkline Supply Agency | Education Consultant | Feb 2022 – date
      > Recruit mathematics teachers with Qualified Teacher Status for secondary schools
      > Take up references on each teacher's behaviour management
      > Agree day rates with head teachers and fill same-morning absences

      Abacus Lane Publishing | Schools Sales Executive | Aug 2018 – Jan 2022
      > Sold GCSE and A level mathematics textbooks to heads of department
      > Staffed the stand at regional conferences

      EDUCATION AND COURSES
      BA (Hons) History, University of Arden Forest, 2018
      First aid certificate, renewed May 2026 for three years
  primary-teacher:
    name: Conall Przybylski
    degree: bachelor
    jobs:
      - [Year 6 Class Teacher, St Milburga's Primary School, 2017-09, present]
    met:
      alias: [Qualified Teacher Status, behaviour management]
      degree: [honours degree]
      exact: [first aid]
      alternative: [GeoGebra or Desmos]
    unmet:
      years: [two years]  # None of it in a secondary school.
      lookalike: [GCSE, A level]  # Exams that he sat.
    text: |
      Conall Przybylski
      Much Wenlock, Shropshire
      c.przybylski@example.com

      Education
      2016-2017  PGCE Primary (QTS), Teme University
      2013-2016  BSc Hons Mathematics, Teme University
      2011-2013  A level Mathematics (A), Physics (B), French (B)
      2011       Ten GCSE passes, including Mathematics (A*)

      Present post
      Year 6 Class Teacher
      St Milburga's Primary School, since September 2017
      Teach every subject to thirty children aged ten and eleven, and lead numeracy across the school. Strong classroom management, with few incidents in a lively cohort. Use GeoGebra on the whiteboard for shape and angle work. Organise the annual residential trip to Snowdonia.

      Other information
      Paediatric first aid certificate, in date until November 2027
      Full driving licence
  unrelated:
    name: Philomena Adjei
    degree: null
    jobs:
      - [Kennel Manager, Corvedale Dog Rescue, 2020-03, present]
      - [Receptionist, Bridgnorth Tyre Centre, 2016-05, 2020-02]
    unmet:
      lookalike: [behaviour management, A level, first aid]
      negated: [GeoGebra or Desmos]
    text: |
      PHILOMENA ADJEI
      philomena.adjei@example.com

      About me
      Patient and practical, with a level head in a crisis. I am thinking about working in a school. I have never used Desmos, GeoGebra or any other classroom software, but I pick things up quickly.

      Experience
      Kennel Manager – Corvedale Dog Rescue – Mar 2020 to now
      Look after forty dogs and write behaviour notes on each for adopters. Handle stock management and the volunteer rota. Brought in our first Gift Aid claim, worth £9,000.

      Receptionist – Bridgnorth Tyre Centre – May 2016 to Feb 2020
      Booked fittings and took payments.

      Qualifications
      Level 3 Diploma in Animal Care, Walford Heath College, 2016
