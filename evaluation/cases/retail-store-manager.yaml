# UK high-street chain: chatty brand voice, "About you" bullets and a long list of perks.
posting: |
  Store Manager - Harrogate
  Fell & Fable | Permanent, 40 hours | £34,000 plus bonus

  We've been kitting people out for the hills since 1974, and we now have 62 shops. Fancy running one of the best?

  A day in the life
  You'll open up, lead the morning huddle and be the face of the brand in town. Once a month you'll host our community walk.

  About you
  • At least 3 years' experience in retail management
  • Experienced in recruiting and coaching a team
  • A proven record of hitting sales targets
  • Confident managing a P&L
  • A good grip on stock control
  • An eye for visual merchandising

  Even better if you have
  • A current first aid certificate
  • Experience of a new store opening
  • Handled disciplinary and grievance cases

  What's in it for you?
  • 40% staff discount
  • 30 days' holiday, plus your birthday off
  • Cycle to work scheme

  We may close this advert early if we receive a lot of applications.
must: [3 years, recruiting, coaching, sales targets, P&L, stock control, visual merchandising]
nice: [first aid, new store opening, disciplinary and grievance]
boilerplate: [62 shops, morning huddle, staff discount, Cycle to work scheme, close this advert early]
cvs:
  fashion-manager:
    name: Imogen Tarbuckle
    degree: null
    jobs:
      - [Store Manager, Larkspur Clothing, 2021-05, present]
      - [Assistant Manager, Stride Footwear, 2017-09, 2021-04]
    met:
      years: [3 years]
      exact: [recruiting, coaching, sales targets, P&L, stock control, visual merchandising, first aid, new store opening, disciplinary and grievance]
    text: |
      Imogen Tarbuckle
      Knaresborough | 07700 900214 | imogen.t@example.com

      Career History
      Store Manager, Larkspur Clothing, York
      May 2021 – Present
      • Full P&L responsibility for a £1.9m store
      • Beat sales targets in four of five years
      • Recruiting and coaching a team of 18
      • Chair disciplinary and grievance hearings for the area
      • Led the new store opening in Ripon in 2024

      Assistant Manager, Stride Footwear, Leeds
      September 2017 – April 2021
      • In charge of stock control and visual merchandising

      Qualifications
      First Aid at Work, March 2025 (valid three years)
      3 A levels, Nidd Valley Sixth Form, 2015
  own-words:
    name: Farouk Pennyfeather
    degree: bachelor
    jobs:
      - [Branch Manager, Hob & Hearth Cookshops, 2019, present]
      - [Sales Assistant, Paperwick, 2016, 2019]
    met:
      years: [3 years]
      paraphrase: [recruiting, coaching, sales targets, stock control, visual merchandising, new store opening]
      alias: [P&L]
    text: |
      FAROUK PENNYFEATHER
      farouk.p@example.com

      Hob & Hearth Cookshops, Branch Manager (2019 to date)
      I took on the Ilkley shop as an empty unit, saw it through fit-out and launched it on time. I interviewed and hired all twelve staff, and through regular one-to-ones and shop floor feedback have brought three on to run branches of their own. Takings have finished ahead of budget every year since 2021. I answer for the branch's profit and loss account. Weekly counts and tighter delivery checks cut shrinkage from 2.1% to 0.7%. I plan and dress the windows and feature tables each season.

      Paperwick, Sales Assistant (2016 to 2019)
      Tills and customer orders.

      BA (Hons) History, University of Wharfedale, 2016
  stepping-up:
    name: Bronwen Achebe-Platt
    degree: null
    jobs:
      - [Assistant Store Manager, Summit Cycles, 2025-08, present]
      - [Sales Advisor, Summit Cycles, 2021-06, 2025-07]
    met:
      exact: [coaching, sales targets, first aid]
      alias: [visual merchandising, stock control]
    unmet:
      years: [3 years]
      aspiration: [P&L]
      others: [recruiting]
    text: |
      Bronwen Achebe-Platt
      bronwen.ap@example.com
      07700 900377

      PERSONAL STATEMENT
      Keen fell runner, ready for my own store and eager to learn how to manage a P&L.

      EMPLOYMENT
      Aug 2025 - now | Assistant Store Manager | Summit Cycles
      - Coaching six advisors on the shop floor (recruiting is done by head office)
      - Responsible for inventory management and quarterly stocktakes
      - Store VM lead, setting up windows and displays
      Jun 2021 - Jul 2025 | Sales Advisor | Summit Cycles
      - Exceeded my sales targets every quarter

      EDUCATION
      BTEC Level 3 Sport, Craven Dale College, 2021
      Outdoor First Aid, valid until May 2028
  supermarket:
    name: Alasdair Wojciechak
    degree: null
    jobs:
      - [Store Manager, Pennywise Local, 2016-02, present]
      - [Night Shift Manager, Greenacre Supermarkets, 2011-10, 2016-01]
    met:
      years: [3 years]
      alias: [recruiting, coaching, disciplinary and grievance]
      exact: [P&L, stock control]
      paraphrase: [sales targets]
    unmet:
      expired: [first aid]
    skip: [visual merchandising]
    text: |
      CURRICULUM VITAE

      Name: Alasdair Wojciechak
      Email: a.wojciechak@example.com

      Employer: Pennywise Local
      Position: Store Manager
      Dates: 02/2016 - present
      Duties: Recruitment and rotas for 24 colleagues. Coach team leaders. Own the store P&L. Stock control and waste. Follow head office planograms. Conduct disciplinaries and hear grievances. Delivered 104% of sales plan in 2025.

      Employer: Greenacre Supermarkets
      Position: Night Shift Manager
      Dates: 10/2011 - 01/2016
      Duties: Ran overnight replenishment.

      Certificates: Personal Licence; Level 2 Food Safety; First Aid at Work (expired 2022)
      Education: 7 GCSEs
  area-merchandiser:
    name: Clemency Rahimzadeh
    degree: bachelor
    jobs:
      - [Regional Visual Merchandiser, Osier Home, 2020-10, present]
      - [Display Assistant, Bellingham's, 2018-08, 2020-09]
    met:
      exact: [visual merchandising]
      alias: [new store opening]
    unmet:
      others: [sales targets]
      negated: [P&L, recruiting]
      years: [3 years]
    skip: [coaching]
    text: |
      clemency rahimzadeh
      leeds / clemency.r@example.com

      profile
      Visual merchandising specialist who would like to run a shop. I have not yet had direct reports, done any recruiting or held a P&L, but I know what makes a floor sell.

      experience
      Regional Visual Merchandiser, Osier Home
      Oct 2020 – present
      Set seasonal layouts in 15 stores, for managers working to their own sales targets
      On site for five new store openings, from bare shell to launch day
      Write display guides for store teams

      Display Assistant, Bellingham's
      Aug 2018 – Sep 2020
      Windows and mannequins

      education
      BA (Hons) Textile Design, Aire College of Art, 2018
  pub-manager:
    name: Ruaridh Oyinlola
    degree: null
    jobs:
      - [General Manager, The Crooked Ewe, 2020-03, present]
      - [Bar Supervisor, The Tollhouse Hotel, 2016-06, 2020-02]
    met:
      exact: [P&L, stock control]
      paraphrase: [recruiting, sales targets]
      alias: [first aid]
    unmet:
      years: [3 years]
    skip: [coaching]
    text: |
      Ruaridh Oyinlola
      Otley, West Yorkshire - ruaridh.o@example.com

      Hospitality manager looking to move into retail.

      WORK
      General Manager at The Crooked Ewe, March 2020 - present
      * Run a 90-cover pub and restaurant, including its P&L
      * Hire and induct all front of house and kitchen staff
      * Cellar and kitchen stock control
      * Beat the brewery's revenue goal three years running
      * Won the village a regular trade in coach parties

      Bar Supervisor at The Tollhouse Hotel, June 2016 - February 2020
      * Cashing up and wedding bars

      OTHER
      Qualified first aider (renewed January 2026)
      NVQ Level 3 Hospitality
