# Hard-wrapped plain text with underlined headings, as sent to a mailing list.
posting: |
  Subject: [jobs] Executive Assistant to the President, Larkspur Foundation

  Dear colleagues, please pass this on to anyone who may be interested.

  Background
  ----------
  The Larkspur Foundation gives $40 million a year to rural libraries
  and clinics. Our President's assistant is retiring after nineteen
  years. Her successor will greet visitors, sort correspondence and
  keep the President's office running.

  The person we hope to find
  --------------------------
    o  has at least five years of experience as an assistant to
       senior executives;
    o  is expert in calendar management and in arranging
       international travel;
    o  has taken board minutes;
    o  has prepared expense reports; and
    o  is proficient in PowerPoint.

  We would also value, but do not insist on, a bachelor's degree. A
  current Certified Administrative Professional credential would be
  an asset.

  Terms
  -----
  Salary is $88,000 to $102,000. We close at noon on summer Fridays
  and match charitable gifts two to one.

  To leave this list, reply with the word UNSUBSCRIBE.
must: [five years, calendar management, international travel, board minutes, expense reports, PowerPoint]
nice: [bachelor's degree, Certified Administrative Professional]
boilerplate: [rural libraries, retiring after nineteen years, summer Fridays, match charitable gifts, UNSUBSCRIBE]
cvs:
  clear-match:
    name: Josephine Adebayo-Kerr
    degree: bachelor
    jobs:
      - [Executive Assistant to the CEO, Meridian Glassworks, 2020-08, present]
      - [Executive Assistant, Cascade Arts Council, 2016-03, 2020-07]
    met:
      years: [five years]
      exact: [calendar management, international travel, board minutes, expense reports, PowerPoint, Certified Administrative Professional]
      degree: [bachelor's degree]
    text: |
      Josephine Adebayo-Kerr
      Minneapolis, MN  |  612-555-0127  |  josephine.ak@example.com

      E X P E R I E N C E

      Executive Assistant to the CEO
      Meridian Glassworks, August 2020 – Present
      • Handle calendar management for the CEO and the chief financial officer
      • Arrange international travel to plants in Poland and Mexico
      • Record board minutes and circulate them within two days
      • Build the quarterly town hall presentation in PowerPoint

      Executive Assistant
      Cascade Arts Council, March 2016 – July 2020
      • Prepared the executive director's expense reports and donor letters

      E D U C A T I O N

      Bachelor of Arts in Music, Lake Harriet College, 2015
      Certified Administrative Professional, recertified 2025
  other-words:
    name: Anselmo Whitcombe
    degree: master
    jobs:
      - [EA to the Managing Partner, Thorne Capital, 2019, present]
      - [PA to the Chairman, Albion Shipping, 2014, 2019]
    met:
      years: [five years]
      paraphrase: [calendar management, international travel, board minutes, expense reports]
      alias: [PowerPoint, Certified Administrative Professional]
      degree: [bachelor's degree]
    text: |
      ANSELMO WHITCOMBE, CAP
      anselmo@example.com

      Gatekeeper, fixer and keeper of confidences.

      Appointments held

      2019 to date
      EA to the Managing Partner, Thorne Capital
      Run a diary of sixty meetings a week across four time zones, deciding what moves and what does not. Book flights, visas and hotels for trips to Tokyo, Zurich and São Paulo. Reconcile her receipts and card statements and submit them for reimbursement in Concur. Polish investor decks in MS PPT.

      2014 to 2019
      PA to the Chairman, Albion Shipping
      Attended every meeting of the directors and wrote the formal record of their discussions and votes.

      Studies
      CAP (IAAP), current
      MA, Modern Languages, Severn University, 2013
  lapsed:
    name: Darlene Kowalczyk-Amos
    degree: associate
    jobs:
      - [Executive Secretary, North Star Dairy Cooperative, 2009-01, present]
      - [Typist, Stearns County Recorder, 2004-06, 2008-12]
    met:
      years: [five years]
      paraphrase: [board minutes]
      exact: [calendar management, expense reports, PowerPoint]
    unmet:
      negated: [international travel]
      expired: [Certified Administrative Professional]
      degree: [bachelor's degree]
    text: |
      Darlene Kowalczyk-Amos
      731 Birch Court
      St. Cloud, Minnesota 56301
      (320) 555-0149
      darlene.ka@example.com

      EMPLOYMENT

      1/2009-Present   North Star Dairy Cooperative
                       Executive Secretary
      Assist the president and two vice presidents. Do the calendar management for all three. Take the minutes at monthly meetings of the board. Complete expense reports and make PowerPoint slides for the annual members' meeting. Trips are all by car within the state; I have not booked international travel.

      6/2004-12/2008   Stearns County Recorder
                       Typist
      Typed and indexed deeds, and helped members of the public find old records.

      EDUCATION
      A.A.S., Office Administration, Granite City College, 2004
      Certified Administrative Professional, 2012 (no longer current)
  too-junior:
    name: Kenji Abernathy
    degree: bachelor
    jobs:
      - [Executive Assistant, Loonwater Robotics, 2023-10, present]
      - [Virtual Executive Assistant, Remote Right Hand, 2024-01, 2026-07]
      - [Tour Guide, Mill City Walks, 2019-05, 2023-09]
    met:
      exact: [calendar management, international travel, expense reports]
      alias: [PowerPoint]
      degree: [bachelor's degree]
    unmet:
      years: [five years]  # 38 months: the virtual job lies inside the other.
      others: [board minutes]
      aspiration: [Certified Administrative Professional]
    text: |
      Kenji Abernathy
      kenji.a@example.com · 651 555 0112

      Experience
      Loonwater Robotics — Executive Assistant
      Oct 2023 – Present
      Own calendar management for both founders. Plan international travel to trade fairs in Germany and Korea. File expense reports and tidy up pitch decks in Power Point. Our general counsel takes the board minutes.

      Remote Right Hand — Virtual Executive Assistant
      Jan 2024 – Jul 2026
      Cleared a publisher's inbox for five hours a week.

      Mill City Walks — Tour Guide
      May 2019 – Sep 2023
      Led riverfront history walks in all weathers.

      Education
      BA, Geography, Minnehaha University, 2019

      Goals
      Become a Certified Administrative Professional by the end of 2027.
  has-an-assistant:
    name: Maximilian Ekwueme-Voss
    degree: master
    jobs:
      - [Assistant Vice President, Riverbend Trust, 2018-04, present]
      - [Sales Executive, Gopher Office Systems, 2012-09, 2018-03]
    met:
      exact: [PowerPoint]
      degree: [bachelor's degree]
    unmet:
      lookalike: [five years]
      others: [calendar management, expense reports]
    text: |
      MAXIMILIAN EKWUEME-VOSS
      Edina, MN | max.ev@example.com | 952-555-0178

      EXECUTIVE SUMMARY
      Commercial lender with fourteen years of client work, looking to move into philanthropy in any capacity.

      CAREER HIGHLIGHTS
      Assistant Vice President | Riverbend Trust | 04/2018 – present
      Manage a $120 million book of loans to grain exporters. Create my own PowerPoint presentations for the credit committee. Hired an executive assistant, who looks after calendar management and expense reports for the six lenders in our department.

      Sales Executive | Gopher Office Systems | 09/2012 – 03/2018
      Leased copiers to law firms and school districts.

      EDUCATION
      MBA, Finance, St. Anthony Falls University, 2017
      BS, Agricultural Business, Red River College, 2012
  travel-agent:
    name: Perpetua Sandoval-Rao
    degree: null
    jobs:
      - [Corporate Travel Consultant, Compass Rose Travel, 2019-02, present]
      - [Front Desk Agent, Hotel Marquette Park, 2016-06, 2019-01]
    met:
      exact: [international travel]
      paraphrase: [expense reports]
    unmet:
      others: [five years]
      aspiration: [calendar management]
      negated: [PowerPoint]
      degree: [bachelor's degree]
    text: |
      Perpetua Sandoval-Rao
      perpetua@example.com / 763.555.0103

      Why I am applying
      For seven years my clients have been executive assistants, and I want to become one. I am keen to learn calendar management. I have yet to use PowerPoint.

      Work
      Feb '19 – present | Corporate Travel Consultant | Compass Rose Travel
      Arrange international travel for thirty companies, including visas and midnight rebookings. Compile the office's monthly expense claims from receipts and send them for approval.

      Jun '16 – Jan '19 | Front Desk Agent | Hotel Marquette Park
      Checked guests in and out and ran the night audit.

      Education
      Bachelor's program in Hospitality, Elm Creek University, 2014 – 2016 (incomplete)
  lookalike:
    name: Huxley Marchetti
    degree: null
    jobs:
      - [Press Operator, Evergreen Calendar Company, 2020-11, present]
      - [Electrician's Assistant, Southern Cross Electrical, 2014-02, 2020-08]
    unmet:
      lookalike: [five years, calendar management, board minutes, PowerPoint]
    text: |
      Huxley Marchetti
      Duluth MN
      218-555-0187
      huxley.m@example.com

      ABOUT
      Practical and punctual. Moved here from Australia in 2020 and have mostly got used to the winters.

      JOB HISTORY
      Press Operator, Evergreen Calendar Company
      November 2020 - Present
      Print and bind wall calendars, and report waste figures to management. Cut the changeover on the backing board cutter from forty minutes to fifteen. Keep the ink room clean and labeled.

      Electrician's Assistant, Southern Cross Electrical
      February 2014 - August 2020
      Pulled cable and fitted every power point and light switch in executive apartments. Loaded the van and swept up afterwards.

      EDUCATION
      High school certificate, Wattle Grove Secondary College, 2013
