# US family contractor on a job board: shouting capitals, pay and perks first, terse bullets.
posting: |
  HVAC SERVICE TECHNICIAN - $2,500 SIGN-ON BONUS!
  Dunleavy Heating & Air - Dayton, OH
  $28 - $40 an hour - Full-time

  Family owned since 1987 and busier than ever!

  WE OFFER:
  * Take-home van and gas card
  * Health, dental and vision insurance
  * Yearly boot allowance

  THE JOB:
  * Run 4-6 calls a day across the Miami Valley
  * Keep your van clean and stocked
  * Collect payment when the job is done

  REQUIREMENTS:
  * At least 3 years of HVAC service experience
  * EPA 608 certification
  * Valid driver's license
  * Strong electrical troubleshooting skills
  * Experience repairing heat pumps and gas furnaces
  * Proficient in brazing

  PREFERRED:
  * NATE certification
  * Experience with ServiceTitan
  * Commercial refrigeration experience a plus

  Apply today or stop by the shop and ask for Denny. We are a drug-free workplace.
must: [3 years, EPA 608, driver's license, electrical troubleshooting, heat pumps, gas furnaces, brazing]
nice: [NATE, ServiceTitan, Commercial refrigeration]
boilerplate: [Family owned since 1987, Take-home van, boot allowance, Collect payment, ask for Denny]
cvs:
  lead-tech:
    name: Dalton Przybylak
    degree: associate
    jobs:
      - [Lead Service Technician, Buckhorn Comfort Systems, 2020-04, present]
      - [HVAC Technician, Stillwater Mechanical, 2016-06, 2020-03]
    met:
      years: [3 years]
      exact: [EPA 608, driver's license, electrical troubleshooting, heat pumps, gas furnaces, brazing, NATE, ServiceTitan]
    text: |
      DALTON PRZYBYLAK
      Kettering, OH  937-555-0114  dalton.p@example.com

      CERTIFICATIONS
      EPA 608 Universal
      NATE certified, expires 05/2028
      Valid Ohio driver's license, clean record

      WORK HISTORY
      Lead Service Technician - Buckhorn Comfort Systems
      April 2020 to Present
      - Diagnose and repair heat pumps, gas furnaces and central air in homes
      - Electrical troubleshooting on control boards and ECM motors
      - Write estimates and invoices in ServiceTitan
      HVAC Technician - Stillwater Mechanical
      June 2016 to March 2020
      - Service calls, compressor changeouts, brazing, leak repair

      EDUCATION
      AAS HVAC Technology, Mad River Community College, 2016
  plain-words:
    name: Efrain Tuttlebee
    degree: null
    jobs:
      - [Service Mechanic, Polar Bros Mechanical, 2018, present]
      - [Installer Helper, Xenia Sheet Metal, 2016, 2018]
    met:
      years: [3 years]
      alias: [EPA 608, driver's license, heat pumps, brazing]
      paraphrase: [electrical troubleshooting, gas furnaces, Commercial refrigeration]
    text: |
      Efrain Tuttlebee
      937 555 0187
      efrain.t@example.com

      Service Mechanic, Polar Bros Mechanical, 2018-present
      Heating and cooling calls for houses and restaurants. Fix walk in coolers, reach in freezers and ice machines. In winter mostly no heat calls on natural gas and propane forced air units, igniters, gas valves, cracked heat exchangers. Replace reversing valves and defrost boards on heatpump systems. Trace shorts and bad contactors with a meter and the wiring diagram. Braze my own line sets under nitrogen.

      Installer Helper, Xenia Sheet Metal, 2016-2018
      Hung duct.

      Have my EPA Universal card, valid Ohio DL and all my own tools.
      Greene Valley High School diploma 2016
  first-years:
    name: Kaydence Obuya
    degree: null
    jobs:
      - [HVAC Maintenance Technician, Gem Town Air, 2025-07, present]
      - [Warehouse Associate, Orbitline Distribution, 2021-06, 2025-06]
    met:
      alias: [EPA 608, ServiceTitan]
      exact: [driver's license, gas furnaces, heat pumps, brazing]
    unmet:
      years: [3 years]
      aspiration: [NATE]
    skip: [electrical troubleshooting]
    text: |
      Kaydence Obuya
      kaydence.o@example.com | Huber Heights, OH

      Education
      HVAC/R Certificate, Wright Plains Career Center, May 2025

      Experience
      HVAC Maintenance Technician
      Gem Town Air | 7/2025 - Current
      Tune-ups and repairs on gas furnaces and heat pumps. Test and swap capacitors. Brazing on coil replacements. Close out tickets in Service Titan.

      Warehouse Associate
      Orbitline Distribution | 6/2021 - 6/2025
      Picked and packed orders.

      Licenses
      EPA Section 608 Type II
      Driver's license
      Studying for the NATE exam, plan to take it in the spring
  lapsed-papers:
    name: Vernon Achterberg
    degree: null
    jobs:
      - [Counter Sales, Tri-County HVAC Supply, 2023-02, present]
      - [HVAC Service Technician, Ostrander Heating, 2009-05, 2023-01]
    met:
      years: [3 years]
      exact: [EPA 608, heat pumps, gas furnaces, brazing, electrical troubleshooting]
    unmet:
      expired: [NATE, driver's license]
    text: |
      Vernon Achterberg
      Springfield, Ohio
      vernon.a@example.com

      Ready to get back in the field after a few years behind the counter.

      EMPLOYMENT
      Feb 2023 - present    Counter Sales, Tri-County HVAC Supply
                            Look up parts and process warranty returns.
      May 2009 - Jan 2023   HVAC Service Technician, Ostrander Heating
                            Repaired gas furnaces, boilers and heat pumps.
                            Electrical troubleshooting, brazing, recovery and charging.

      CREDENTIALS
      EPA 608 Universal (2009)
      NATE Gas Heating (2018, expired 2022)
      Driver's license expired in August 2026, not yet renewed
  rack-tech:
    name: Sunniva Marchetto
    degree: associate
    jobs:
      - [HVAC/R Technician, Coldchain Services, 2019-09, present]
    met:
      years: [3 years]
      exact: [EPA 608, brazing, Commercial refrigeration]
      implied: [driver's license]
      paraphrase: [electrical troubleshooting]
    unmet:
      negated: [gas furnaces]
      lookalike: [heat pumps, ServiceTitan]
    text: |
      SUNNIVA MARCHETTO
      sunniva.m@example.com / 813-555-0166 / relocating from Tampa to Dayton

      PROFILE
      Commercial refrigeration and A/C tech. No experience with gas furnaces, but a quick study.

      SKILLS
      Brazing | Leak detection | Rack systems | ServiceChannel work orders

      EXPERIENCE
      Coldchain Services, Tampa FL
      HVAC/R Technician (Sept 2019 - Present)
      > Service racks and cooling-only rooftop units at 35 supermarkets
      > Diagnose faults in three-phase power and 24V control circuits
      > Replace condensate pumps and clean heat reclaim coils

      EDUCATION AND LICENSES
      Associate in Science, Refrigeration, Alafia Technical College, 2019
      EPA 608 Universal; Florida CDL Class B, valid to 2030
  plumber:
    name: Thaddeus Okonkwo-Bell
    degree: null
    jobs:
      - [Journeyman Plumber, Riverbend Plumbing & Air, 2020-08, present]
      - [Apprentice Plumber, Moraine Pipeworks, 2016-08, 2020-07]
    met:
      exact: [driver's license, brazing, ServiceTitan]
    unmet:
      others: [heat pumps, gas furnaces]
      lookalike: [EPA 608]
    text: |
      Thaddeus Okonkwo-Bell
      (937) 555-0129
      thad.ob@example.com

      Work Experience

      Journeyman Plumber
      Riverbend Plumbing & Air - Dayton, OH
      August 2020 to Present
      Install water heaters, clear drains and repipe houses. Soldering and brazing copper. Refer problems with gas furnaces and heat pumps to our HVAC techs. Use ServiceTitan on every call.

      Apprentice Plumber
      Moraine Pipeworks - Moraine, OH
      August 2016 to July 2020
      New construction rough-ins.

      Certifications and Licenses
      EPA Lead-Safe Renovator
      Backflow tester
      Driver's License
