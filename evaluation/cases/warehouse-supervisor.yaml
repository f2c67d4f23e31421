# Model-labelled, blind to the engine. UK agency advert: chatty headings, tick bullets and an agency footer.
posting: |
  WAREHOUSE SUPERVISOR (BACK SHIFT) - LUTTERWORTH - £34,500 + SHIFT ALLOWANCE
  Ref: KP/4471

  Kestrel People is recruiting for a homewares distributor that has just moved into a 300,000 sq ft unit. This is a permanent role from day one!

  THE JOB
  You'll run the 2pm to 10pm shift, lead the start-of-shift huddle and hand over to nights with a clear dock.

  WHAT YOU'LL NEED
  ✔ Minimum 3 years in a warehouse supervisory role
  ✔ Daily use of a warehouse management system
  ✔ A valid reach truck licence
  ✔ IOSH Managing Safely
  ✔ A solid background in stock control
  ✔ Confident with Excel
  ✔ Experience of conducting disciplinary meetings

  EVEN BETTER IF YOU HAVE
  ✔ A current first aid certificate
  ✔ Knowledge of Lean or Six Sigma
  ✔ Handled dangerous goods before

  WHAT'S IN IT FOR YOU?
  25 days' holiday plus bank holidays, a subsidised canteen and a cycle to work scheme.

  If you have not heard from us within seven days, please assume you have been unsuccessful. Kestrel People acts as an employment agency in relation to this vacancy.
must: [3 years, warehouse management system, reach truck, IOSH, stock control, Excel, disciplinary]
nice: [first aid, Lean or Six Sigma, dangerous goods]
boilerplate: [permanent role from day one, start-of-shift huddle, subsidised canteen, cycle to work, within seven days, employment agency]
cvs:
  clear-match:
    name: Bogdan Featherstonhaugh
    degree: null
    jobs:
      - [Warehouse Supervisor, Swift Valley Distribution, 2020-06, present]
      - [Warehouse Operative, Bitteswell Paints, 2015-01, 2020-05]
    met:
      years: [3 years]
      exact: [warehouse management system, reach truck, IOSH, stock control, Excel, disciplinary, first aid, dangerous goods]
      alternative: [Lean or Six Sigma]
    text: |
      Bogdan Featherstonhaugh
      Rugby | 07700 900214 | bogdan.f@example.com

      Personal Statement
      Hands-on supervisor with a 99.7% pick accuracy record and a shift that people ask to move on to.

      Employment History
      Warehouse Supervisor, Swift Valley Distribution
      June 2020 – Present
      • Lead 28 operatives across goods in and despatch
      • Release waves and allocate work on the warehouse management system
      • Responsible for stock control and weekly KPI reporting in Excel
      • Chair return-to-work and disciplinary meetings

      Warehouse Operative, Bitteswell Paints
      January 2015 – May 2020
      • Packed and labelled dangerous goods for road and sea

      Training
      IOSH Managing Safely (2024)
      RTITB reach truck licence, valid to October 2028
      First Aid at Work, valid to February 2028
      Six Sigma Yellow Belt
  own-words:
    name: Shabnam Oldroyd
    degree: bachelor
    jobs:
      - [Shift Team Leader, Watling Fulfilment, "2021", present]
      - [Inventory Clerk, Hinckley Hosiery, "2017", "2021"]
    met:
      years: [3 years]
      alias: [warehouse management system, stock control, dangerous goods]
      exact: [reach truck, IOSH]
      implied: [Excel, Lean or Six Sigma]
      paraphrase: [disciplinary]
    text: |
      SHABNAM OLDROYD
      shabnam.oldroyd@example.com

      2021 - date: Shift Team Leader, Watling Fulfilment
      I am in charge of 35 pickers and packers in an online retailer's distribution centre. I plan the evening's work in Manhattan WMS and track rates with pivot tables and VLOOKUPs. When conduct slips I hold the formal hearing and issue the written warning myself. My 5S and kaizen projects took a fifth off walking time. I also sign off hazmat consignments of aerosols and lithium batteries.

      2017 - 2021: Inventory Clerk, Hinckley Hosiery
      Inventory control for 9,000 lines: cycle counts, adjustments and tracing losses.

      Tickets and courses
      Counterbalance and reach truck, both refreshed in April 2026
      Managing Safely (IOSH), 2023

      Education
      BA (Hons) Geography, University of Soar Vale, 2016
  near-miss:
    name: Callum Nwachukwu-Price
    degree: null
    jobs:
      - [Goods In Supervisor, Fosse Pet Supplies, 2022-02, present]
      - [FLT Driver, Cotesbach Timber, 2018-09, 2022-01]
    met:
      years: [3 years]
      exact: [reach truck, stock control, Excel]
      alias: [warehouse management system]
      paraphrase: [first aid]
    unmet:
      aspiration: [IOSH]
      others: [disciplinary]
    text: |
      Callum Nwachukwu-Price
      Tel 07700 900671
      Email callum.np@example.com

      Dates            | Company             | Role
      Feb 22 - present | Fosse Pet Supplies  | Goods In Supervisor
      Sep 18 - Jan 22  | Cotesbach Timber    | FLT Driver

      At Fosse I supervise nine people unloading containers into the warehouse. I book receipts on to the WMS, look after stock control in the bulk store and keep the delivery diary in Excel. Disciplinary meetings are dealt with by HR and the site manager.

      Certificates
      Reach truck (expires 05/2027)
      Qualified workplace first aider (expires 11/2027)

      I would welcome the chance to take IOSH Managing Safely with a new employer.

      References on request
  traps:
    name: Tamsin Wojtowicz
    degree: null
    jobs:
      - [Warehouse Supervisor, Lean Kitchen Foods, 2025-11, present]
      - [Picker Packer, Ullesthorpe Toys, 2017-03, 2025-10]
    met:
      exact: [stock control]
    unmet:
      years: [3 years]
      negated: [warehouse management system, dangerous goods]
      expired: [reach truck, first aid]
      others: [IOSH]
      aspiration: [disciplinary]
      lookalike: [Excel, Lean or Six Sigma]
    text: |
      TAMSIN WOJTOWICZ
      Leicester - tamsin.w@example.com

      PROFILE
      Nine years in warehouses and recently stepped up. I excel under pressure and am keen to learn the people side, such as appraisals and disciplinary meetings.

      EXPERIENCE
      Lean Kitchen Foods
      Warehouse Supervisor
      November 2025 to present
      > Organise five packers, reporting to an IOSH qualified site manager
      > Do all the stock control on bin cards
      > Both my employers have run on paper, so I haven't used a warehouse management system

      Ullesthorpe Toys
      Picker Packer
      March 2017 to October 2025
      > Picked shop orders and wrapped pallets
      > No dangerous goods on site

      TRAINING
      Reach truck licence - expired August 2023
      Emergency First Aid, three-year certificate, valid until May 2022
  transport-planner:
    name: Idris Pemberton-Rao
    degree: bachelor
    jobs:
      - [Transport Planner, High Cross Haulage, 2019-10, present]
      - [Traffic Clerk, Sharnford Express, 2017-08, 2019-09]
    met:
      exact: [Excel, IOSH, first aid]
    unmet:
      others: [3 years, reach truck, stock control]
      lookalike: [warehouse management system]
    skip: [dangerous goods]
    text: |
      Idris Pemberton-Rao
      idris.pr@example.com • 07700 900905 • Nuneaton

      Qualifications
      BSc Logistics, Arden Forest University, 2017
      Transport Manager CPC, 2021
      IOSH Managing Safely, 2025
      First Aid at Work, June 2025 (current)

      Career
      Transport Planner | High Cross Haulage | 10/2019 – present
      Route 44 artics a day on the transport management system. Model cost per mile in Excel. Agree loading times with the warehouse supervisors so that their reach truck drivers are not kept waiting. Match ADR drivers to dangerous goods loads.

      Traffic Clerk | Sharnford Express | 08/2017 – 09/2019
      Debriefed drivers, downloaded tachographs and passed shortage queries to the stock control department.
