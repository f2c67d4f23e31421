# Markdown headings and bullets, with bold text.
posting: |
  # Data Analyst, Subscriptions

  **Pantry Parade** delivers meal kits to 210,000 households. We closed our Series C in the spring and are adding a fourth seat to the insights group.

  ## What you'll do

  - Own the weekly retention report
  - Answer questions from the pricing and menu teams
  - Spot broken tracking before it reaches the board deck

  ## What we're looking for

  - **3+ years** of experience in data analysis
  - Strong **SQL** and **Python** skills
  - Experience building dashboards in Tableau or Power BI
  - Bachelor's degree in statistics, economics, mathematics or a related field

  ## Bonus points

  - You have designed and analyzed A/B tests
  - Familiarity with Snowflake
  - Working knowledge of R

  ## Perks

  - A free recipe box every week
  - $1,500 annual learning budget
  - Sixteen weeks of parental leave

  _Need an adjustment to our interview process? Tell your recruiter and we will arrange it._
must: [3+ years, SQL, Python, Tableau or Power BI, Bachelor's degree]
nice: [A/B tests, Snowflake, R]
boilerplate: [Series C, weekly retention report, free recipe box, annual learning budget, adjustment to our interview process]
cvs:
  clear-match:
    name: Yevgenia Abara
    degree: bachelor
    jobs:
      - [Senior Data Analyst, Loomlight Streaming, 2023-02, present]
      - [Data Analyst, Quillon Insurance, 2020-07, 2023-01]
    met:
      exact: [SQL, Python, A/B tests, Snowflake, R]
      years: [3+ years]
      alternative: [Tableau or Power BI]
      degree: [Bachelor's degree]
    text: |
      Yevgenia Abara
      Chicago, IL | yevgenia.abara@example.com | 312-555-0104 | example.com/yabara

      Experience
      ----------
      Senior Data Analyst
      Loomlight Streaming                                   Feb 2023 - Present
        - Write SQL against Snowflake to explain churn among two million members
        - Designed and analyzed 30 A/B tests of the sign-up flow
        - Built the Tableau dashboards that the executive team opens each Monday

      Data Analyst
      Quillon Insurance                                     Jul 2020 - Jan 2023
        - Automated claims reporting in Python, saving two days a month
        - Fitted renewal models in R for the actuarial group

      Education
      ---------
      Bachelor of Science in Statistics, Wabash Point University, 2020

      Outside work
      ------------
      Treasurer of a community garden with ninety plots
  other-words:
    name: Joaquín Þórsson
    degree: master
    jobs:
      - [Insights Specialist, Marmot Mobile, 2021-09, present]
      - [Teaching Assistant, Calloway Institute, 2019-09, 2021-05]
    met:
      implied: [SQL, Python, R]
      years: [3+ years]
      alias: [Tableau or Power BI]
      degree: [Bachelor's degree]
      paraphrase: [A/B tests]
    text: |
      Joaquín Þórsson
      joaquin.t@example.com
      (773) 555-0166

      ABOUT
      I find out why a number moved, and say so in one page.

      ROLES
      Sep 2021 → today: Insights Specialist, Marmot Mobile
      Analyze usage and billing records for a prepaid phone carrier. I write the PostgreSQL queries myself, window functions and all, then clean and model the results with pandas and scikit-learn. My PowerBI reports serve 200 store managers. I plan randomized split experiments on the top-up page, choose the sample sizes and report whether the variant beat the control.

      Sep 2019 → May 2021: Teaching Assistant, Calloway Institute
      Graded problem sets, and wrote lab exercises with ggplot2, dplyr and Shiny.

      STUDIES
      MSc Applied Economics, Calloway Institute, 2021
  overlapping-jobs:
    name: Hollis Mwangi
    degree: bachelor
    jobs:
      - [Data Analyst, Fennel Health, 2025-03, present]
      - [Freelance Data Analyst, Brindle Studio, 2025-05, 2026-10]
      - [Barista, Third Rail Coffee, 2020-08, 2025-02]
    met:
      exact: [SQL, Python]
      alternative: [Tableau or Power BI]
      degree: [Bachelor's degree]
    unmet:
      years: [3+ years]  # 21 months: the freelance work lies inside the other.
      aspiration: [Snowflake]
      negated: [A/B tests]
    text: |
      HOLLIS MWANGI
      hollis.mwangi@example.com • 414-555-0135 • Milwaukee

      EDUCATION
      B.A., Mathematics — Kinnickinnic College, December 2024

      RELEVANT EXPERIENCE
      Fennel Health, Data Analyst, 03/2025–present
      • Pull appointment data with SQL and forecast no-shows in Python
      • Maintain nine Power BI dashboards for clinic managers

      Brindle Studio, Freelance Data Analyst, 05/2025–10/2026
      • Summarized online shop sales for the owner on evenings and weekends

      OTHER EXPERIENCE
      Third Rail Coffee, Barista, 08/2020–02/2025
      • Opened the shop five mornings a week while studying

      NEXT STEPS
      Snowflake is at the top of my list to pick up next year. Neither employer had the traffic for experiments, so I have never run A/B tests.
  unfinished-degree:
    name: Cordelia St. Amand
    degree: associate
    jobs:
      - [Reporting Analyst, Tamarack Freight Exchange, 2019, present]
      - [Billing Clerk, Oxbow Dental Group, 2016, 2019]
    met:
      exact: [SQL, Snowflake]
      years: [3+ years]
      alternative: [Tableau or Power BI]
    unmet:
      degree: [Bachelor's degree]
      negated: [Python]
      lookalike: [R]
    text: |
      Cordelia St. Amand
      Email: cordelia.sa@example.com
      Cell: 608-555-0127

      Summary of Qualifications
      Self-taught analyst who knows the business as well as the tables. I do not code in Python; everything I ship is queries and dashboards.

      Technical Skills
      SQL, Snowflake, Tableau, Excel, Jira

      Employment History
      Reporting Analyst - Tamarack Freight Exchange - 2019 to Present
      Perform data analysis on lane prices and carrier reliability using SQL. Publish Tableau dashboards for sales and the R&D group. Found a duplicate invoicing error worth $310,000.

      Billing Clerk - Oxbow Dental Group - 2016 to 2019
      Posted payments and chased A/R balances.

      Education
      Bachelor's degree in Economics, Mendota University: 84 of 120 credits earned, not completed
      Associate of Arts, Yahara Community College, 2016
  works-beside:
    name: Anselm Dubrovka
    degree: master
    jobs:
      - [Office Manager, Signalhouse Analytics, 2022-04, present]
      - [Campus Recruiter, Verity Talent, 2018-06, 2022-03]
    unmet:
      others: [3+ years, SQL, Python, Tableau or Power BI, Snowflake]
      degree: [Bachelor's degree]  # Music is no related field.
    text: |
      Anselm Dubrovka  |  Evanston, Illinois  |  anselm.d@example.com  |  847.555.0182

      PROFESSIONAL PROFILE
      The person who keeps a busy consultancy fed, equipped and paid on time.

      CAREER HISTORY
      April 2022 – Present
      Office Manager, Signalhouse Analytics
      Support a team of 25 data analysts who build Tableau dashboards for retail clients. Process the invoices for our Snowflake subscription. Arrange travel, leases and the summer retreat.

      June 2018 – March 2022
      Campus Recruiter, Verity Talent
      Sourced graduates with SQL and Python skills for banks and insurers. Ran forty career fairs and scheduled final interviews.

      ACADEMIC BACKGROUND
      Master of Music, Cello Performance, Lakeview Conservatory, 2018
      Bachelor of Music, Lakeview Conservatory, 2016
  researcher:
    name: Ifeoma Montclair
    degree: doctorate
    jobs:
      - [Research Data Analyst, Prairie Health Observatory, 2021-10, present]
      - [Graduate Researcher, Sangamon University, 2016-08, 2021-08]
    met:
      exact: [Python, R]
      alias: [SQL]
      years: [3+ years]
      degree: [Bachelor's degree]
    unmet:
      aspiration: [Tableau or Power BI]
    text: |
      CURRICULUM VITAE

      Dr. Ifeoma Montclair
      Urbana, Illinois
      i.montclair@example.com

      Degrees
      2021   Ph.D. in Biostatistics, Sangamon University
      2016   B.S. in Mathematics, Sangamon University

      Appointments
      10/2021 - present   Research Data Analyst, Prairie Health Observatory
      Link hospital and census records for observational studies of asthma. Extract cohorts in T-SQL, fit survival models in R and maintain a Python package for geocoding.

      08/2016 - 08/2021   Graduate Researcher, Sangamon University
      Developed methods for missing survey responses and published four papers.

      Development goals
      My charts have always been static figures for journals, and I am keen to get to grips with Tableau in an industry post.

      Service
      Referee for two public health journals
  unrelated:
    name: Barnaby R. Olufsen
    degree: null
    jobs:
      - [Reptile Keeper, Fox River Wildlife Park, 2020-05, present]
      - [Data Entry Clerk, Snowflake Laundry, 2017-11, 2020-04]
    unmet:
      lookalike: [3+ years, Python, Snowflake, Tableau or Power BI, R]
    text: |
      Barnaby R. Olufsen
      barnaby.o@example.com
      630-555-0149

      Jobs
      Reptile Keeper, Fox River Wildlife Park (May '20 - present)
      Feed and clean up after 60 animals, including a sixteen-foot Burmese python. Give two talks a day to school parties and power wash the outdoor pens. Order frozen feed and bedding each week.

      Data Entry Clerk, Snowflake Laundry (Nov '17 - Apr '20)
      Typed customer tickets into the till system and answered the phone.

      Schooling
      Batavia Ridge High School, graduated 2017

      Hobbies
      Amateur theater, where I staged the closing tableau of our winter pageant. I also restore old bicycles and give them to neighbors.
