# Model-labelled, blind to the engine. UK council: numbered person specification with (E) and (D) marks.
posting: |
  Wexcombe Borough Council
  Social Worker, Family Support and Protection
  Grade 9, £39,800 to £44,100, 37 hours a week

  About the service
  Our teams are small and our managers carry no cases of their own. We were rated Good at our last inspection.

  Purpose of the post
  To hold a caseload of about sixteen children, visit them at home and at school, and take a turn on the duty rota.

  Person specification (E = essential, D = desirable)

  Qualifications
  1. Degree in social work (E)
  2. Current registration with Social Work England (E)
  3. Practice Educator award (D)

  Experience and knowledge
  4. At least two years of post-qualifying experience in children's social work (E)
  5. Experience of undertaking child protection enquiries (E)
  6. Experience of writing court reports (E)
  7. Sound knowledge of the Children Act 1989 (E)
  8. Use of Signs of Safety (D)
  9. Familiarity with Liquidlogic or Mosaic (D)

  Other
  10. Full driving licence (E)

  We offer a £3,000 retention payment and membership of the Local Government Pension Scheme. We are a Disability Confident employer. The closing date is 4 January 2027.
must: [Degree in social work, Social Work England, two years, child protection, court reports, Children Act 1989, driving licence]
nice: [Practice Educator, Signs of Safety, Liquidlogic or Mosaic]
boilerplate: [rated Good, duty rota, retention payment, Local Government Pension Scheme, Disability Confident, closing date]
cvs:
  clear-match:
    name: Oluwaseun Tregarthen
    degree: bachelor
    jobs:
      - [Senior Social Worker, Harnbury City Council, 2022-05, present]
      - [Children's Social Worker, Mellshire County Council, 2018-09, 2022-04]
    met:
      degree: [Degree in social work]
      years: [two years]
      exact: [Social Work England, child protection, court reports, Children Act 1989, driving licence, Practice Educator, Signs of Safety]
      alternative: [Liquidlogic or Mosaic]
    text: |
      Oluwaseun Tregarthen
      seun.tregarthen@example.com | 07700 900127

      PROFESSIONAL STATUS
      Registered with Social Work England, renewed November 2026
      Enhanced DBS on the update service. Full driving licence.

      PRACTICE HISTORY
      Senior Social Worker (Children and Families)
      Harnbury City Council, May 2022 – present
      - Lead child protection enquiries jointly with the police
      - Write court reports and give evidence in care proceedings
      - Facilitate family network meetings using Signs of Safety

      Children's Social Worker
      Mellshire County Council, September 2018 – April 2022
      - Assessed need under section 17 of the Children Act 1989
      - Kept case records up to date on Liquidlogic

      EDUCATION
      Practice Educator award, stages 1 and 2, 2024
      BA (Hons) Social Work, 2:1, University of Mellshire, 2018
  own-words:
    name: Rhiannon Castellanos
    degree: master
    jobs:
      - [Social Worker, Ottermouth Children's Trust, 2021-10, present]
      - [Youth Worker, Quayside Project, 2016-07, 2019-08]
    met:
      degree: [Degree in social work]
      years: [two years]
      alias: [Social Work England, Children Act 1989, Signs of Safety]
      paraphrase: [child protection, court reports, driving licence]
      alternative: [Liquidlogic or Mosaic]
    text: |
      Rhiannon Castellanos
      r.castellanos@example.com

      I am an SWE-registered practitioner who is happiest on a kitchen floor with a box of felt tips. I hold a clean UK licence and drive my own car to visits.

      Ottermouth Children's Trust, Social Worker, since October 2021
      In the assessment team I carry out section 47 investigations where a child may be at risk of significant harm, and present my findings at conference. I have prepared fourteen evidence statements and section 7 welfare analyses for the family judge. I apply the 1989 Children Act daily. Danger statements and safety goals follow the SofS model, and I record in Mosaic.

      Quayside Project, Youth Worker, July 2016 to August 2019
      Ran evening drop-ins and a summer residential.

      Study
      MA Social Work, Ottermouth University, 2019-2021
      BSc Psychology, Ottermouth University, 2013-2016
  near-miss:
    name: Fergus Anantharaman
    degree: bachelor
    jobs:
      - [Social Worker, London Borough of Elmstead, 2023-09, present]
    met:
      degree: [Degree in social work]
      years: [two years]
      exact: [Social Work England, child protection, Children Act 1989, Signs of Safety]
      alternative: [Liquidlogic or Mosaic]
    unmet:
      negated: [court reports]
      lookalike: [driving licence]
    text: |
      CV: Fergus Anantharaman
      fergus.a@example.com

      Education
      2020–2023  BSc (Hons) Social Work, Thamesmead Metropolitan University

      Registration
      Social Work England (current)

      Employment
      Sept 2023–present  Social Worker, London Borough of Elmstead
      Children's referral and assessment team; passed my ASYE in 2024.
      * Complete child protection enquiries and assessments under the Children Act 1989
      * Map worries and strengths with parents through Signs of Safety
      * Team champion for Liquidlogic
      * Cases transfer before proceedings begin, so I have yet to write court reports

      Additional information
      Provisional driving licence. I get to visits by bicycle.
  traps:
    name: Philippa Mbeki-Lowe
    degree: bachelor
    jobs:
      - [Workshop Coordinator, Kiln Lane Arts, 2021-01, present]
      - [Newly Qualified Social Worker, Stourwick Council, 2019-09, 2020-08]
    met:
      degree: [Degree in social work]
      exact: [Children Act 1989, driving licence]
    unmet:
      expired: [Social Work England]
      years: [two years]
      negated: [child protection]
      others: [court reports, Practice Educator]
      aspiration: [Signs of Safety]
      lookalike: [Liquidlogic or Mosaic]
    text: |
      PHILIPPA MBEKI-LOWE
      07700 900583
      pip.ml@example.com

      About
      Looking to return to the profession. My Social Work England registration ended in November 2021 and I will need to apply for restoration. I hope to train in Signs of Safety once in post.

      Work
      Workshop Coordinator – Kiln Lane Arts (Jan 2021 – present)
      Book tutors, manage the rooms and teach a weekly mosaic class for retired people.

      Newly Qualified Social Worker – Stourwick Council (Sep 2019 – Aug 2020)
      Held twelve child in need cases under the Children Act 1989. I did not undertake child protection enquiries. Court reports were written by my senior colleague.

      Education
      BA Social Work, Stourwick University, 2019
      Final placement described as "thoughtful and reliable" by my Practice Educator.

      Full driving licence
  family-support:
    name: Desmond Achterberg
    degree: bachelor
    jobs:
      - [Family Support Worker, Brambling Family Hub, 2019-04, present]
      - [Teaching Assistant, Cobden Road Primary School, 2015-09, 2019-03]
    met:
      exact: [driving licence, Signs of Safety, Children Act 1989]
      alternative: [Liquidlogic or Mosaic]
    unmet:
      degree: [Degree in social work]
      years: [two years]
      aspiration: [Social Work England]
      others: [child protection, court reports]
    text: |
      Desmond Achterberg  /  Wexcombe  /  des.achterberg@example.com

      KEY STRENGTHS
      Parenting programmes; Signs of Safety; Liquidlogic early help module; good working knowledge of the Children Act 1989; full driving licence

      CAREER
      04/2019 - present
      Family Support Worker
      Brambling Family Hub
      Help parents with routines, debt and school attendance. Refer serious worries to the social workers, who carry out child protection enquiries and write the court reports.

      09/2015 - 03/2019
      Teaching Assistant
      Cobden Road Primary School
      One-to-one support in Year 4.

      EDUCATION
      BA English Literature, Harnbury University, 2015

      AMBITION
      To win a place on a social work degree apprenticeship and eventually register with Social Work England.
