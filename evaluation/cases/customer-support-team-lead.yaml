# Questions and answers, with must-haves and nice-to-haves mixed in one list.
posting: |
  Customer Support Team Lead at Pawparcel: your questions, answered

  Q: Who are you?
  A: A pet food subscription that feeds 210,000 dogs and cats. We are a certified B Corp.

  Q: What would I do all day?
  A: Look after eight agents on the late shift, plan the weekly roster and tell our product people what subscribers are saying.

  Q: What do I need?
  A: Here is our list.
  1) Three or more years in customer support
  2) Experience leading a team
  3) Hands-on use of Zendesk or Freshdesk
  4) Fluent French (an advantage, not a must)
  5) A record of handling escalations
  6) Experience reporting on CSAT
  7) Ideally, some SQL
  8) Experience writing knowledge base articles

  Q: What's in it for me?
  A: CA$72,000, a wellness allowance, free food for one pet and sixteen weeks of parental leave top-up.

  Q: Can I bring my dog?
  A: Please do. The office has a fenced roof terrace.
must: [Three or more years, leading a team, Zendesk or Freshdesk, escalations, CSAT, knowledge base]
nice: [French, SQL]
boilerplate: [certified B Corp, wellness allowance, free food for one pet, parental leave, fenced roof terrace]
cvs:
  clear-match:
    name: Maëlle Okafor-Tremblay
    degree: bachelor
    jobs:
      - [Customer Support Team Lead, Snowline Outfitters, 2023-01, present]
      - [Customer Support Agent, Ridewell Bikes, 2019-06, 2022-12]
    met:
      years: [Three or more years]
      exact: [leading a team, escalations, CSAT, knowledge base, French, SQL]
      alternative: [Zendesk or Freshdesk]
    text: |
      Maëlle Okafor-Tremblay
      Montréal, QC | 514-555-0118 | maelle@example.com

      EXPERIENCE

      Customer Support Team Lead
      Snowline Outfitters, Jan 2023 – present
      • Leading a team of ten agents on chat, email and phone
      • Take all escalations about lost orders and warranty refusals
      • Report CSAT to the directors weekly, pulling the figures with SQL; it rose from 84% to 93%

      Customer Support Agent
      Ridewell Bikes, Jun 2019 – Dec 2022
      • Solved sixty Zendesk tickets a day
      • Wrote 75 knowledge base articles on repairs, billing and winter storage

      EDUCATION
      B.A. Linguistics, Mont-Royal University, 2019

      LANGUAGES
      French (fluent), English (fluent), Igbo (basic)
  other-words:
    name: Desmond Achebe-Lund
    degree: null
    jobs:
      - [Member Care Supervisor, Hearthside Meal Kits, 2021, present]
      - [Contact Centre Representative, Boreal Mobile, 2017, 2021]
    met:
      years: [Three or more years]
      paraphrase: [leading a team, escalations, knowledge base]
      alias: [CSAT]
      implied: [SQL]
    text: |
      DESMOND ACHEBE-LUND
      desmond.al@example.com
      (613) 555-0175

      What I bring
      A level voice, a long fuse and nine years of making things right for people.

      Where I have done it
      Hearthside Meal Kits / Member Care Supervisor / 2021 - today
      Twelve representatives report to me; I hold their one-to-ones and write their reviews. When a caller demands a manager, or a complaint is beyond the front line, it comes to me to settle. Present customer satisfaction scores to leadership each month, from my own PostgreSQL queries. Authored most of our help centre's how-to guides and FAQs.

      Boreal Mobile / Contact Centre Representative / 2017 - 2021
      Answered billing and coverage calls, logged in Salesforce.

      Schooling
      Ontario Secondary School Diploma, 2016
  never-led:
    name: Yasmin Featherstone
    degree: bachelor
    jobs:
      - [Senior Support Specialist, Ledgerleaf, 2022-05, present]
      - [Customer Service Agent, Aurora Air, 2019-02, 2022-04]
    met:
      years: [Three or more years]
      alternative: [Zendesk or Freshdesk]
      exact: [escalations, knowledge base, CSAT]
    unmet:
      aspiration: [leading a team, SQL]
      negated: [French]
    text: |
      Yasmin Featherstone
      Halifax, Nova Scotia
      yasmin.f@example.com

      Objective
      After seven years on the queue, I am looking for my first opportunity at leading a team. I would also like to learn SQL.

      Employment
      05/2022–present  Senior Support Specialist, Ledgerleaf
        Resolve tier two escalations for an invoicing app. Built our Freshdesk macros and routing rules. Write and update the knowledge base. Compile the monthly CSAT report from the surveys that follow each ticket.

      02/2019–04/2022  Customer Service Agent, Aurora Air
        Rebooked passengers after storms and traced missing bags.

      Education
      Bachelor of Commerce, Bedford Basin University, 2018

      Languages
      English and Arabic. I do not speak French.
  too-junior:
    name: Nikolai Beauchamp
    degree: null
    jobs:
      - [Support Shift Lead, Tunebox, 2025-03, present]
      - [Weekend Customer Support Agent, Parcelhop, 2025-05, 2026-10]
      - [Lifeguard, Gatineau Aquatic Centre, 2020-06, 2025-02]
    met:
      paraphrase: [leading a team]
      alternative: [Zendesk or Freshdesk]
      exact: [escalations, CSAT, French]
    unmet:
      years: [Three or more years]  # 21 months: the weekend job lies inside the other.
    text: |
      Nikolai Beauchamp — nikolai.b@example.com — 819 555 0142

      SKILLS
      Zendesk | Bilingual in French and English | 85 words a minute

      JOBS
      Support Shift Lead, Tunebox (Mar '25 to now)
      - Manage and coach five evening agents for a music streaming service
      - Own billing escalations through to refund
      - Send the weekly CSAT report from Zendesk Explore

      Weekend Customer Support Agent, Parcelhop (May '25 to Oct '26)
      - Answered chats about late deliveries

      Lifeguard, Gatineau Aquatic Centre (Jun '20 to Feb '25)
      - Watched the lane pool and taught children to swim

      EDUCATION
      Bachelor of Arts in Philosophy, Outaouais College, in progress (expected 2028)
  vendor:
    name: Philippa Srinivasan
    degree: master
    jobs:
      - [Account Executive, Deskbridge Partners, 2021-08, present]
      - [Market Research Analyst, Tallyho Insights, 2018-05, 2021-07]
    met:
      exact: [SQL]
    unmet:
      others: [Three or more years, Zendesk or Freshdesk, CSAT]
    text: |
      Philippa Srinivasan
      Toronto • philippa.s@example.com • 647.555.0109

      Profile
      Five years selling to customer support departments. My buyers are busy people with small budgets and long queues, and I know what keeps them awake.

      Experience
      Account Executive
      Deskbridge Partners
      August 2021 – Present
      Resell Zendesk licences to online retailers, closing $1.1 million last year. Pitch a yearly premium plan that promises to help clients lift their CSAT. Hand signed accounts to our implementation consultants.

      Market Research Analyst
      Tallyho Insights
      May 2018 – July 2021
      Queried grocery sales data in SQL and wrote category reports for snack brands.

      Education
      Master of Management, Humber Bay University, 2018
  call-centre:
    name: Joaquim Halvorsen
    degree: associate
    jobs:
      - [Call Centre Manager, Coastal Hydro, 2018-11, present]
      - [Customer Service Clerk, Island Ferries, 2012-04, 2018-10]
    met:
      years: [Three or more years]
      paraphrase: [leading a team, escalations]
    unmet:
      negated: [Zendesk or Freshdesk]
      others: [CSAT, knowledge base]
    skip: [French]  # A certificate of fluency that has run out.
    text: |
      JOAQUIM HALVORSEN
      2204 Arbutus Way, Victoria BC
      250-555-0156 / j.halvorsen@example.com

      EMPLOYMENT HISTORY

      Coastal Hydro                         Nov. 2018 - Present
      Call Centre Manager
      Head a group of 24 customer service staff who take outage and billing calls. Personally resolve escalated complaints, including those sent to the regulator. We run on an in-house mainframe, with neither Zendesk nor Freshdesk. A separate quality department reports on CSAT and writes the knowledge base.

      Island Ferries                        Apr. 2012 - Oct. 2018
      Customer Service Clerk
      Changed bookings and arranged refunds for cancelled sailings.

      EDUCATION
      Associate of Arts, Saanich College, 2011
      Government certificate in spoken French, expired 2019
  lookalike:
    name: Odalys Brightwater
    degree: null
    jobs:
      - [Escalator Mechanic, Vertex Lifts, 2019-03, present]
      - [Carpenter's Helper, Red Oak Furniture, 2015-09, 2019-02]
    unmet:
      lookalike: [escalations, French, knowledge base]
    text: |
      Odalys Brightwater
      odalys.b@example.com
      Winnipeg, MB, 204 555 0183

      SUMMARY
      Tradesperson with a broad knowledge base in motors, chains and brakes. Seeking seated office work after a knee operation.

      WORK
      March 2019 to present: Escalator Mechanic, Vertex Lifts
      Service escalators in malls and at the airport for the largest lift company in the province. Replace steps, handrails and support rollers overnight, and write up each safety test for the inspector.

      September 2015 to February 2019: Carpenter's Helper, Red Oak Furniture
      Sanded and assembled standing desks. Learned French polishing for the walnut range.

      TRAINING
      Elevating devices mechanic certificate, 2023
      Fall protection, 2025
