# Capital headings, with no bullets.
posting: |
  COMMERCIAL ELECTRICIAN
  Brightwater Voss Electric, Colorado Springs

  OUR SHOP
  Two brothers started Brightwater Voss with one van in 1987. Today our 60 field staff wire schools, clinics and office buildings along the Front Range, and our backlog runs eighteen months out.

  THE WORK
  Rough in and trim out power and lighting on new builds and tenant finishes
  Set panels, transformers and disconnects
  Walk the job with the inspector and close out punch lists
  Turn in daily time and material sheets

  WHAT IT TAKES
  Active journeyman electrician license
  4+ years of commercial electrical experience
  Skilled at conduit bending
  Able to read blueprints
  Working knowledge of the National Electrical Code

  EXTRA CREDIT, NOT REQUIRED
  Fire alarm installation
  Troubleshooting of PLCs or VFDs
  Current CPR certification

  WHAT YOU GET
  $36 to $44 an hour, paid weekly
  Company-supplied power tools
  Family health premiums covered in full
  Paid shutdown between Christmas and New Year

  Brightwater Voss hires without regard to age, ancestry, creed or marital status. Drop your resume at the front counter or send it to jobs@example.com.
must: [journeyman electrician license, 4+ years, conduit bending, blueprints, National Electrical Code]
nice: [Fire alarm, PLCs or VFDs, CPR]
boilerplate: [one van in 1987, daily time and material sheets, Company-supplied power tools, Family health premiums, marital status]
cvs:
  clear-match:
    name: Dashiell Orrantia
    degree: null
    jobs:
      - [Journeyman Electrician, Cinder Peak Electric, 2020-04, present]
      - [Apprentice Electrician, Tarn & Holloway Contractors, 2016-02, 2020-03]
    met:
      exact: [journeyman electrician license, conduit bending, blueprints, National Electrical Code, Fire alarm, CPR]
      years: [4+ years]
      alternative: [PLCs or VFDs]
    text: |
      Dashiell Orrantia
      Fountain, CO 80817 · (719) 555-0141 · d.orrantia@example.com

      EXPERIENCE
      Journeyman Electrician | Cinder Peak Electric | Apr 2020 – Present
      • Commercial electrical work on medical offices, grocery stores and two middle schools
      • Lay out each floor from blueprints and do the conduit bending for all exposed runs
      • Install addressable fire alarm systems, from pulling cable to the final test
      • Troubleshoot VFDs on rooftop air handlers
      • Check my crew's work against the National Electrical Code before inspection

      Apprentice Electrician | Tarn & Holloway Contractors | Feb 2016 – Mar 2020
      • Pulled feeders and hung fixtures in commercial office towers

      LICENSES
      Colorado journeyman electrician license, expires 09/30/2029
      CPR certification, expires 05/2028

      EDUCATION
      Four-year apprenticeship certificate, Rampart Trades Institute, 2020
  other-words:
    name: Xiomara Tvedt
    degree: associate
    jobs:
      - [Inside Wireman, Ptarmigan Power & Light, 2018, present]
      - [Helper, Gault Wiring, 2014, 2018]
    met:
      alias: [journeyman electrician license, National Electrical Code, PLCs or VFDs]
      years: [4+ years]
      paraphrase: [conduit bending, blueprints]
      implied: [Fire alarm]
    text: |
      XIOMARA TVEDT
      xiomara.tvedt@example.com
      719.555.0108

      In short
      Tidy, quick and used to being left alone with a floor and a deadline.

      Where I have worked
      Inside Wireman, Ptarmigan Power & Light (2018-present)
      I wire hotels, office blocks and shopping centers from the slab up. I make my own offsets, saddles and concentric 90s in EMT and rigid up to four inch. I work from the engineer's drawings and one-line diagrams, and size feeders and boxes per the NEC. Last year I mounted and wired the smoke detectors, pull stations, horn strobes and Notifier panel for a 200-room hotel. I also find and fix faults on variable frequency drives.

      Helper, Gault Wiring (2014-2018)
      Dug trenches, sorted material and pulled wire.

      Papers
      Licensed Journeyman Wireman, State of Colorado, good through 2029

      School
      A.A.S. in Electrical Technology, Huerfano Valley College, 2016
  overlapping-jobs:
    name: Kip Adeyemi-Rourke
    degree: null
    jobs:
      - [Commercial Electrician, Northgate Circuit Co., 2024-06, present]
      - [Weekend Commercial Electrician, Bluestem Facility Services, 2024-09, 2026-08]
      - [Line Cook, The Copper Skillet, 2017-01, 2024-05]
    met:
      exact: [conduit bending, blueprints, National Electrical Code, CPR]
    unmet:
      years: [4+ years]  # 30 months: the weekend job lies inside the other.
      aspiration: [journeyman electrician license, PLCs or VFDs]
    text: |
      Kip Adeyemi-Rourke
      kip.ar@example.com | 719-555-0163 | Pueblo, Colorado

      Objective
      To keep building my hours so that I can test for my journeyman electrician license in 2028. Eager to get trained on PLCs.

      Work History
      6/2024 - current
      Northgate Circuit Co.
      Commercial Electrician
      - Conduit bending and wire pulling on retail build-outs, under a foreman
      - Read blueprints to place boxes and home runs
      - Apply National Electrical Code rules for box fill and grounding

      9/2024 - 8/2026
      Bluestem Facility Services
      Weekend Commercial Electrician
      - Swapped ballasts and receptacles in occupied offices

      1/2017 - 5/2024
      The Copper Skillet
      Line Cook
      - Ran the grill on 300-cover nights

      Training
      CPR and first aid, certified March 2026
      High school diploma, 2016
  lapsed-licence:
    name: Warrick Szabo
    degree: null
    jobs:
      - [Owner, Szabo Fly Shop, 2022-03, present]
      - [Electrical Foreman, Greyrock Commercial Electric, 2009-08, 2022-01]
    met:
      exact: [conduit bending, blueprints, National Electrical Code]
      years: [4+ years]
      alternative: [PLCs or VFDs]
    unmet:
      expired: [journeyman electrician license, CPR]
      negated: [Fire alarm]
    text: |
      Resume of Warrick Szabo
      Canon City, Colorado
      Phone: 719-555-0177
      Email: wszabo@example.com

      BACKGROUND
      Selling my tackle business this winter and ready to put the tool belt back on.

      EMPLOYMENT RECORD
      Szabo Fly Shop — Owner — March 2022 to present
      Order stock, guide river trips and keep the books.

      Greyrock Commercial Electric — Electrical Foreman — August 2009 to January 2022
      Worked with the tools while leading six electricians on banks, gyms and car dealerships. Taught conduit bending to every apprentice we took on. Marked up blueprints for as-builts and settled National Electrical Code questions with inspectors. Diagnosed PLC faults at two car washes. We always subbed out fire alarm, so I have not installed it.

      CARDS HELD
      Journeyman electrician license, Colorado, 2009 - 2023 (let it run out)
      CPR, valid until June 2021
  trades-recruiter:
    name: Parvati Delacourt
    degree: bachelor
    jobs:
      - [Skilled Trades Recruiter, Anvil Row Staffing, 2019-09, present]
      - [Front Desk Agent, Hotel Manitou Arms, 2017-06, 2019-08]
    met:
      exact: [CPR]
    unmet:
      others: [journeyman electrician license, 4+ years, conduit bending, Fire alarm, PLCs or VFDs]
    text: |
      Parvati Delacourt
      Skilled Trades Recruiter
      parvati.d@example.com  /  (303) 555-0152

      Professional Experience

      Anvil Row Staffing, Denver, CO
      Skilled Trades Recruiter, Sept. 2019 – Present
      * Place about 120 commercial electricians a year with contractors in three states
      * Verify that each candidate holds a journeyman electrician license
      * Book applicants in for a conduit bending test, graded by the client's foreman
      * Built a pool of fire alarm installers and PLC technicians for shutdown work

      Hotel Manitou Arms, Manitou Springs, CO
      Front Desk Agent, June 2017 – Aug. 2019
      * Checked in guests and balanced the cash drawer

      Education
      BA, Sociology, Larkspur State University, 2017

      Certifications
      CPR certified, current through April 2028
  house-wirer:
    name: Torin Hasegawa-Pell
    degree: null
    jobs:
      - [Residential Electrician, Hearthside Home Wiring, 2019-05, present]
      - [Installer, Watchful Owl Security, 2016-10, 2019-04]
    met:
      exact: [journeyman electrician license, blueprints]
      alias: [National Electrical Code]
    unmet:
      years: [4+ years]  # All of it residential.
      negated: [conduit bending]
      lookalike: [Fire alarm]
    text: |
      TORIN HASEGAWA-PELL
      Monument CO   torin.hp@example.com   719 555 0119

      SUMMARY:
      House wirer who wants to move to bigger buildings. Everything I have done is Romex, so conduit bending is something I haven't had to do yet.

      EXPERIENCE:
      2019/05 - now     Residential Electrician, Hearthside Home Wiring
      Wire single-family houses from the builder's blueprints. Upgrade services to 200 amps and add car chargers. Keep every job to the 2023 NEC, with no failed inspection in two years.

      2016/10 - 2019/04     Installer, Watchful Owl Security
      Fitted burglar alarm keypads and video doorbells in private homes.

      LICENSE:
      Journeyman electrician license, Colorado, issued 2023, renewed October 2026

      EDUCATION:
      Coursework toward an associate degree, Palmer Divide College, 2015-2016 (left after two terms)
  unrelated:
    name: Ottoline Fairweather
    degree: master
    jobs:
      - [Communications Officer, Thornbury Mutual PLC, 2021-01, present]
      - [Events Assistant, Pikes Arts Council, 2018-07, 2020-12]
    unmet:
      lookalike: [conduit bending, blueprints, PLCs or VFDs, National Electrical Code]
    text: |
      Ottoline Fairweather
      ottoline@example.com | +1 720 555 0190

      Profile
      Writer and organizer who likes turning a muddle into a plan that people can follow.

      Career
      Communications Officer at Thornbury Mutual PLC, January 2021 - present
      Act as the conduit between the London board and 400 staff in Denver. Wrote the blueprint for our rebrand and edited the national code of conduct. Produce a weekly newsletter with a 70% open rate.

      Events Assistant at Pikes Arts Council, July 2018 - December 2020
      Booked venues and volunteers for a summer commercial film festival.

      Education
      M.A. in Journalism, Tenmile University, 2018
      B.A. in English, Tenmile University, 2016

      Interests
      Electric guitar, trail running, sourdough
