# One mixed list, in which only the wording marks a nice-to-have.
posting: |
  Mechanical Design Engineer II - Aldergrove Instruments - Rochester, NY (on site)

  Aldergrove builds benchtop centrifuges for hospital laboratories. We hold 31 patents and do our own assembly downstairs from the engineering office.

  Responsibilities:
  - Take enclosures and rotor assemblies from sketch to production
  - Present at monthly design reviews
  - Write engineering change orders

  Skills & experience:
  - BS in Mechanical Engineering
  - 4-7 years of mechanical design experience
  - Proficiency in SolidWorks or Creo
  - Experience designing injection molded parts is a plus
  - Solid command of GD&T
  - Hands-on finite element analysis; MATLAB would be a bonus
  - Sheet metal design experience is essential
  - Professional Engineer license preferred but not required

  Why Aldergrove:
  - 9/80 schedule with alternate Fridays off
  - After-hours use of the machine shop
  - Relocation assistance

  We do not accept unsolicited resumes from agencies.
must: [BS in Mechanical Engineering, 4-7 years, SolidWorks or Creo, GD&T, finite element analysis, Sheet metal]
nice: [injection molded, MATLAB, Professional Engineer]
boilerplate: [31 patents, monthly design reviews, alternate Fridays off, Relocation assistance, unsolicited resumes]
cvs:
  clear-match:
    name: Sunniva Raghunathan
    degree: bachelor
    jobs:
      - [Mechanical Design Engineer, Corvid Medical, 2022-08, present]
      - [Associate Design Engineer, Genesee Pump Works, 2020-06, 2022-07]
    met:
      exact: [BS in Mechanical Engineering, GD&T, finite element analysis, Sheet metal, injection molded, MATLAB, Professional Engineer]
      years: [4-7 years]
      alternative: [SolidWorks or Creo]
    text: |
      Sunniva Raghunathan
      585-555-0123 | sunniva.r@example.com | Brighton, NY

      EDUCATION
      BS in Mechanical Engineering, Irondequoit Institute of Technology, May 2020

      ENGINEERING EXPERIENCE
      Corvid Medical | Mechanical Design Engineer | Aug 2022 - Present
      - Design sheet metal chassis and injection molded covers for infusion pumps in SolidWorks
      - Release drawings with full GD&T and tolerance stacks
      - Predict drop test failures with finite element analysis

      Genesee Pump Works | Associate Design Engineer | Jun 2020 - Jul 2022
      - Did the mechanical design of impellers, shafts and seal housings
      - Processed vibration data in MATLAB

      LICENSE
      Professional Engineer, New York, registered through March 2028
  other-words:
    name: Matthias Okpara
    degree: master
    jobs:
      - [Product Development Engineer, Hummock Appliances, 2021-02, present]
      - [Graduate Research Assistant, Finger Lakes Polytechnic, 2019-01, 2020-12]
    met:
      alias: [BS in Mechanical Engineering, SolidWorks or Creo, GD&T]
      years: [4-7 years]
      implied: [finite element analysis]
      paraphrase: [Sheet metal, injection molded]
    text: |
      MATTHIAS OKPARA
      m.okpara@example.com

      What I bring
      Parts that assemble the first time and cost less than the last version.

      Industry
      Product Development Engineer, Hummock Appliances, 02.2021 - today
      I design the hinges, drives and housings of countertop ovens, modeling them in PTC Pro/ENGINEER and its successor. My brackets and panels are laser cut from 18-gauge steel and folded on a press brake, and I set the bend reliefs and flat patterns. For the ABS knobs and bezels I choose draft, ribs and gate positions with the moldmaker. Drawings carry geometric dimensioning and tolerancing. I mesh and solve stress and modal models in Abaqus.

      Academia
      Graduate Research Assistant, Finger Lakes Polytechnic, 01.2019 - 12.2020
      Measured heat loss through oven glass.

      Degrees
      MSME, Finger Lakes Polytechnic, 2020
      BSME, Finger Lakes Polytechnic, 2018
  too-junior:
    name: Wren Castellanos
    degree: bachelor
    jobs:
      - [Mechanical Design Engineer, Lanternfish Robotics, 2024-07, present]
      - [Contract Mechanical Designer, Spoke & Sprig Cycles, 2024-10, 2026-09]
    met:
      degree: [BS in Mechanical Engineering]
      alternative: [SolidWorks or Creo]
      exact: [GD&T, Sheet metal, MATLAB]
      alias: [finite element analysis]
    unmet:
      years: [4-7 years]  # 29 months: the contract lies inside the other.
      aspiration: [Professional Engineer]
    text: |
      Wren Castellanos
      wren.c@example.com · 716-555-0164 · Buffalo

      Skills
      CAD: SolidWorks, Onshape
      Analysis: FEA, MATLAB
      Drafting: GD&T, bills of materials

      Experience
      Mechanical Design Engineer                          July 2024 – Present
      Lanternfish Robotics, Buffalo, NY
      • Design sheet metal frames for a pipe inspection crawler
      • Took 18% off the arm's weight using FEA
      • Apply GD&T to machined gearbox drawings

      Contract Mechanical Designer                        October 2024 – September 2026
      Spoke & Sprig Cycles, remote
      • Modeled cargo racks in SolidWorks on weekends

      Education
      Niagara Frontier University
      Bachelor of Science, Mechanical Engineering, 2024

      Certifications
      Engineer in Training, 2024; on track to become a Professional Engineer in 2029
  drafter-turned-designer:
    name: Gideon Pruszynski
    degree: associate
    jobs:
      - [Senior Mechanical Designer, Towpath Enclosures, 2019, present]
      - [Press Operator, Lockport Stamping, 2012, 2019]
    met:
      years: [4-7 years]
      alternative: [SolidWorks or Creo]
      exact: [GD&T, Sheet metal]
    unmet:
      degree: [BS in Mechanical Engineering]
      others: [finite element analysis]
      negated: [injection molded]
    text: |
      Gideon Pruszynski
      Spencerport, New York
      Tel. 585-555-0191
      gideon.p@example.com

      SUMMARY OF EXPERIENCE
      Came up from the shop floor and design things that the shop likes to make. All metal so far, with no injection molded work.

      EMPLOYMENT
      2019-Present   Towpath Enclosures, Senior Mechanical Designer
                     Design sheet metal cabinets and kiosks in Creo. Check the
                     department's drawings for correct GD&T. Send my models to
                     the stress group, who perform the finite element analysis.

      2012-2019      Lockport Stamping, Press Operator
                     Set dies and inspected first articles.

      EDUCATION
      A.A.S., Drafting Technology, Erie Canal Community College, 2018
      BS in Mechanical Engineering, Irondequoit Institute of Technology, evening classes since 2023, about half done
  civil-engineer:
    name: Farida Holmqvist
    degree: master
    jobs:
      - [Bridge Engineer, Keuka Structures, 2016-09, present]
    met:
      exact: [finite element analysis, MATLAB]
    unmet:
      degree: [BS in Mechanical Engineering]
      years: [4-7 years]  # Civil, not mechanical.
      expired: [Professional Engineer]
      lookalike: [Sheet metal]
    text: |
      Farida Holmqvist
      Syracuse, NY 13210
      farida.h@example.com

      Professional Background
      Keuka Structures
      Bridge Engineer (September 2016 - Present)
      Rate and repair concrete highway bridges for three counties. Run finite element analysis of decks and piers, and script the load combinations in MATLAB. Specify sheet piling and metal guardrail at the abutments. Draw plans in MicroStation and inspect the work on site each summer.

      Academic Record
      M.S. Civil Engineering, Onondaga University, 2016
      B.S. Civil Engineering, Onondaga University, 2014

      Registration
      Professional Engineer, Pennsylvania (inactive since September 2025; my present office does not need it)

      Memberships
      Judge at a yearly model bridge contest for middle schools
  engineering-recruiter:
    name: Lachlan Mistry
    degree: bachelor
    jobs:
      - [Technical Recruiter, Gearhouse Search, 2020-03, present]
      - [Rental Agent, Flower City Car Hire, 2017-07, 2020-02]
    unmet:
      others: [4-7 years, SolidWorks or Creo, GD&T]
      degree: [BS in Mechanical Engineering]
    text: |
      LACHLAN MISTRY
      lachlan.mistry@example.com | 315-555-0145

      ** Highlights **
      Filled 140 engineering vacancies in six years, with nine in ten hires still in post after a year.

      ** Experience **
      Technical Recruiter, Gearhouse Search; Mar 2020 - present
      + Find mechanical design engineers for optics and medical device makers
      + Screen applicants for SolidWorks, Creo and GD&T knowledge using questions that clients supply
      + Negotiate offers and start dates

      Rental Agent, Flower City Car Hire; Jul 2017 - Feb 2020
      + Ran the airport counter and sold upgrades

      ** Education **
      BS in Sport Management, Oswego Shore College, 2017

      ** Community **
      Coach of an under-twelve lacrosse side
  unrelated:
    name: Odalys Brightman
    degree: bachelor
    jobs:
      - [Graphic Designer, Solid Works of Art Gallery, 2021-04, present]
      - [Print Assistant, Inkwell Copy Shop, 2018-06, 2021-03]
    unmet:
      lookalike: [SolidWorks or Creo, 4-7 years]
      degree: [BS in Mechanical Engineering]
    text: |
      Odalys Brightman
      Designer and illustrator
      odalys@example.com
      example.com/odalys

      Hello
      I make posters, catalogs and signs that people stop to read. I am quick, take criticism well and never miss a print date.

      Work
      Graphic Designer / Solid Works of Art Gallery / April 2021 – now
      Design the catalog and wall text for eight exhibitions a year. Prepare mechanicals for the printer and check proofs on press. Redrew the gallery's logo.

      Print Assistant / Inkwell Copy Shop / June 2018 – March 2021
      Trimmed, folded and bound customer orders.

      Tools
      Illustrator, InDesign, Photoshop, Procreate

      Education
      BFA in Illustration, Highland Park School of Art, 2018
