# Model-labelled, blind to the engine. UK hospitality board: brand voice, perks first, "you" sentences under soft headings.
posting: |
  Front Office Manager
  The Assembly Arms Hotel & Spa, Harrogate
  Full time | Permanent | £36,000 per annum plus tronc
  Posted 3 days ago

  A little about us
  Ninety-four bedrooms, two rosettes and one resident spaniel. We reopened last spring after a top-to-bottom refurbishment.

  The good stuff
  * Meals on duty
  * Half-price stays across the collection
  * Your birthday off

  Your day
  Reporting to the General Manager, you'll set the tone in the lobby and host the morning meeting.

  A little about you
  * You have 2+ years' experience managing a hotel reception team
  * You know Opera inside out
  * You're calm and practised at complaint handling
  * You have written rotas and trained new starters
  * You have run the night audit yourself

  The cherry on top
  * A personal licence
  * Conversational French or German
  * Some experience of revenue management

  Sound like you? Hit apply and we'll be in touch for a cuppa.
must: [2+ years, Opera, complaint handling, rotas, trained new starters, night audit]
nice: [personal licence, French or German, revenue management]
boilerplate: [Posted 3 days ago, resident spaniel, Meals on duty, Your birthday off, host the morning meeting, Hit apply]
cvs:
  clear-match:
    name: Leopold Adjei-Marsh
    degree: bachelor
    jobs:
      - [Front Office Manager, The Minster Gate Hotel, 2022-03, present]
      - [Night Manager, Ousebank Lodge, 2019-01, 2022-02]
    met:
      years: [2+ years]
      exact: [Opera, complaint handling, rotas, trained new starters, night audit, personal licence, revenue management]
      alternative: [French or German]
    text: |
      LEOPOLD ADJEI-MARSH
      York  ◦  07700 900746  ◦  leo.am@example.com

      EXPERIENCE

      Front Office Manager
      The Minster Gate Hotel (4 star, 120 rooms)
      Mar 2022 – Present
      ◦ Manage a reception team of fourteen and write their rotas
      ◦ Led the move to Opera Cloud and trained new starters on it
      ◦ Took over complaint handling; review score rose from 8.1 to 9.0
      ◦ Share revenue management with the GM, setting weekend rates

      Night Manager
      Ousebank Lodge
      Jan 2019 – Feb 2022
      ◦ Ran the night audit and security rounds

      EDUCATION
      BA (Hons) Hospitality Management, Wharfedale University, 2018

      ALSO
      Personal licence holder
      French (B2)
  own-words:
    name: Annelise Kuruvilla
    degree: null
    jobs:
      - [Front Desk Manager, Hotel Lindenufer, 2021-05, 2026-09]
      - [Receptionist, Gasthof Drei Reiher, 2017-08, 2021-04]
    met:
      years: [2+ years]
      exact: [Opera]
      paraphrase: [complaint handling, rotas, trained new starters, night audit]
      alias: [revenue management]
      alternative: [French or German]
    text: |
      Personal details
      Name: Annelise Kuruvilla
      E-mail: a.kuruvilla@example.com
      Address: Knaresborough (moved to the UK in October 2026)

      Professional experience
      05/2021 – 09/2026
      Front Desk Manager, Hotel Lindenufer, Cologne
      Led ten receptionists in a 150-room house using OPERA PMS. Planned the monthly shift schedule and holiday cover. Onboarded and coached every new hire through the first six weeks. Met unhappy guests in person and put things right before they left. Responsible for yield management during trade fairs.

      08/2017 – 04/2021
      Receptionist, Gasthof Drei Reiher, Bonn
      On overnight shifts I posted room charges, balanced the day's takings and rolled the system over to the next business date.

      Training
      2014 – 2017 Hotel apprenticeship, Rheinaue Vocational School

      Languages
      German: mother tongue
      English: C2
  near-miss:
    name: Saoirse Blenkinsop
    degree: null
    jobs:
      - [Reception Manager, Nidd Gorge Country House, 2023-01, present]
      - [Receptionist, The Wool Exchange Hotel, 2019-06, 2022-12]
    met:
      years: [2+ years]
      exact: [rotas, night audit, personal licence]
      alias: [complaint handling, trained new starters]
    unmet:
      negated: [Opera]
    text: |
      Saoirse Blenkinsop
      saoirse.b@example.com, 07700 900319

      Profile
      Warm, organised and used to a wedding every Saturday. Both my hotels have run Guestline, so Opera would be new to me.

      Career to date
      Reception Manager at Nidd Gorge Country House, a 48-bedroom hotel (January 2023 onwards)
      - Line manage six receptionists and two porters
      - Prepare rotas within the wage budget
      - Train all new starters
      - Handle guest complaints and reply to online reviews

      Receptionist at The Wool Exchange Hotel (June 2019 to December 2022)
      - Check-in, check-out and group billing
      - Completed the night audit twice a week

      Qualifications
      Personal Licence, granted 2023
      Level 3 Diploma in Travel and Tourism, Ripon Vale College, 2019
  traps:
    name: Montgomery Ishikawa
    degree: bachelor
    jobs:
      - [Reception Manager, The French Horn Inn, 2026-03, present]
      - [Box Office Assistant, Pennine Opera House, 2020-09, 2026-02]
    met:
      exact: [complaint handling, trained new starters]
    unmet:
      years: [2+ years]
      lookalike: [Opera, French or German]
      others: [rotas, personal licence]
      negated: [night audit]
      aspiration: [revenue management]
    text: |
      MONTGOMERY ISHIKAWA
      monty.i@example.com

      Six years of greeting the public. I would love to move into revenue management one day.

      The French Horn Inn | Reception Manager | March 2026 - present
      Look after three receptionists in a 22-room hotel, using Little Hotelier.
      First port of call for complaint handling.
      The owner, who holds the personal licence, draws up the rotas.
      Days only; I've never done a night audit.

      Pennine Opera House | Box Office Assistant | September 2020 - February 2026
      Sold tickets for opera, ballet and pantomime.
      Trained new starters on the tills and seating plan.

      Education
      BA Drama, Calder University, 2020
  restaurant-manager:
    name: Valentina Okonkwo-Birch
    degree: null
    jobs:
      - [Restaurant Manager, Brasserie Montpellier, "2020", present]
      - [Head Waiter, The Stray View Hotel, "2016", "2020"]
    met:
      exact: [complaint handling, rotas, personal licence]
      paraphrase: [trained new starters]
    unmet:
      years: [2+ years]
      others: [night audit]
      lookalike: [French or German, revenue management]
    text: |
      Valentina Okonkwo-Birch
      Harrogate | val.ob@example.com | 07700 900862

      SKILLS
      Rotas / Complaint handling / Cashing up / Allergen procedures / ResDiary

      EXPERIENCE
      2020 - now
      Restaurant Manager, Brasserie Montpellier
      Run a 90-cover French restaurant with a floor team of eighteen. Take each recruit through induction and teach them our steps of service. Grew drinks revenue by 22% with a new list of German wines.

      2016 - 2020
      Head Waiter, The Stray View Hotel
      Led dinner service and left signed room bills at reception for the night audit team.

      CERTIFICATES
      Personal licence
      WSET Level 3
      Food Safety Level 3

      LANGUAGES
      English and Italian
