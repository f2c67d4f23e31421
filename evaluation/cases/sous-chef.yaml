# A letter from the owner: prose only, with no headings or bullets.
posting: |
  Sous Chef wanted at The Salted Quince

  We are a 64-seat dining room in a converted ferry terminal, open five nights a week. My wife and I started it in 2014 and most of our produce comes from two farms up the road. You will run the pass on my nights off, write the prep lists and check in the morning deliveries.

  You must have at least five years of cooking in professional kitchens. You need to have supervised kitchen staff, and I expect real experience of menu development and food costing. A current ServSafe Manager certificate is required. You also have to be skilled at butchery, because our lambs arrive whole.

  A culinary degree would be welcome but is not essential. If you speak Spanish, so much the better.

  The job pays $68,000 with a share of the service charge. We sit down to family meal at four every day, we pay half of your health insurance, and we close for two weeks in January. Drop by the back door any afternoon and ask for Anselm.
must: [five years, supervised kitchen staff, menu development, food costing, ServSafe Manager, butchery]
nice: [culinary degree, Spanish]
boilerplate: [converted ferry terminal, share of the service charge, family meal, health insurance, ask for Anselm]
cvs:
  clear-match:
    name: Xiomara Delacroix-Webb
    degree: associate
    jobs:
      - [Sous Chef, Heron & Thistle, 2022-04, present]
      - [Line Cook, Osteria Falco, 2017-06, 2022-03]
    met:
      years: [five years]
      exact: [supervised kitchen staff, menu development, food costing, ServSafe Manager, butchery, Spanish]
      degree: [culinary degree]
    text: |
      XIOMARA DELACROIX-WEBB
      Portland, Maine ~ 207-555-0145 ~ xiomara@example.com

      KITCHEN EXPERIENCE
      Sous Chef, Heron & Thistle
      April 2022 - Present
      - Have supervised kitchen staff of eleven through services of 180 covers
      - Share menu development with the chef, changing six dishes each season
      - Do the weekly food costing and brought it from 34% to 29%

      Line Cook, Osteria Falco
      June 2017 - March 2022
      - Worked pasta, grill and saute
      - Took over all butchery of pigs and lambs in my third year

      EDUCATION
      Associate of Occupational Studies in Culinary Arts, Casco Bay Institute, 2017

      CERTIFICATES AND LANGUAGES
      ServSafe Manager, expires 08/2029
      Fluent in Spanish and English
  other-words:
    name: Lorcan Abubakar
    degree: null
    jobs:
      - [Chef de Cuisine, Marrowbone, 2021, present]
      - [Chef de Partie, Hotel Belvoir, 2015, 2021]
    met:
      years: [five years]
      paraphrase: [supervised kitchen staff, menu development, food costing, butchery]
      alias: [ServSafe Manager]
    text: |
      Lorcan Abubakar
      lorcan.a@example.com

      Started at the pot sink at seventeen and learned everything on the job.

      Stoves I have stood at

      Marrowbone, Providence | Chef de Cuisine | 2021-present
      Lead a brigade of nine cooks and two porters: I hire them, train them and write their schedule. Create and test every new dish on a card that changes monthly. Price each recipe to the gram and keep ingredient spend under thirty percent of sales.

      Hotel Belvoir, Newport | Chef de Partie | 2015-2021
      Ran the meat section. Broke down whole hogs, lambs and sides of beef, and turned the trim into sausages and terrines.

      Paperwork
      Certified Food Protection Manager (ServSafe), good until May 2028
  lapsed:
    name: Henrietta Voskuijlen
    degree: bachelor
    jobs:
      - [Executive Sous Chef, Pinecrest Country Club, 2018-02, present]
      - [Banquet Cook, Granite Hall Catering, 2012-05, 2018-01]
    met:
      years: [five years]
      paraphrase: [supervised kitchen staff]
      exact: [menu development, food costing]
      degree: [culinary degree]
    unmet:
      expired: [ServSafe Manager]
      negated: [butchery]
    text: |
      Henrietta Voskuijlen
      9 Orchard Hill Road, Concord, NH
      (603) 555-0158
      h.voskuijlen@example.com

      Professional Background

      02/2018 – Present    Pinecrest Country Club
                           Executive Sous Chef
      Manage fourteen cooks across a grill room and a wedding pavilion. Responsible for menu development for members' dinners, and for food costing on every banquet quote. Meat comes in ready portioned, so I have no butchery experience.

      05/2012 – 01/2018    Granite Hall Catering
                           Banquet Cook
      Cooked and plated for events of up to 700 guests, often from a tent.

      Education
      B.S., Culinary Arts, Merrimack Valley University, 2012

      Certification
      ServSafe Manager: issued March 2019, valid through March 2024
      Allergen awareness course, 2025
  too-junior:
    name: Mateo Thistlewood
    degree: null
    jobs:
      - [Junior Sous Chef, Ember Yard, 2025-05, present]
      - [Line Cook, Ember Yard, 2023-08, 2025-04]
      - [Brunch Cook, The Early Gull, 2024-01, 2026-06]
    met:
      paraphrase: [supervised kitchen staff]
      exact: [ServSafe Manager, butchery, Spanish]
    unmet:
      years: [five years]  # 40 months: the brunch job lies inside the others.
      aspiration: [menu development, food costing]
      degree: [culinary degree]
    text: |
      Mateo Thistlewood | mateo.t@example.com | 978 555 0113

      OBJECTIVE
      A small restaurant whose chef will teach me menu development and food costing.

      EXPERIENCE
      Ember Yard, Salem
      Junior Sous Chef (May 2025 – Present)
      Direct five cooks on the line three nights a week. Do the morning butchery of lamb, ducks and whole fish.
      Line Cook (Aug 2023 – Apr 2025)
      Worked the wood oven and the cold station.

      The Early Gull, Beverly
      Brunch Cook (Jan 2024 – Jun 2026)
      Second job, Sundays only. Eggs for 250.

      SCHOOL
      Cape Ann Community College, associate program in Culinary Arts, 2022 – 2023, withdrew after two semesters

      OTHER
      ServSafe Manager, passed June 2025
      Languages: English, Spanish (spoken at home)
  supplier:
    name: Preston Galloway-Ito
    degree: bachelor
    jobs:
      - [Territory Sales Representative, Downeast Provisions, 2019-03, present]
      - [Leasing Agent, Harborview Apartments, 2016-07, 2019-02]
    met:
      exact: [Spanish]
    unmet:
      others: [five years, menu development, butchery]
      degree: [culinary degree]
    text: |
      Preston Galloway-Ito
      preston.gi@example.com
      207.555.0177

      Summary
      Seven years in and out of professional kitchens, always with a sample case. On first-name terms with most chefs on the coast.

      Experience
      Territory Sales Representative
      Downeast Provisions
      Mar 2019 to Present
      • Sell meat and dry goods to 85 restaurants
      • Drop off samples for chefs who are busy with menu development
      • Signed 30 accounts to weekly standing orders
      • Take orders for our butchery department and chase any late deliveries myself

      Leasing Agent
      Harborview Apartments
      Jul 2016 to Feb 2019
      • Showed units and explained leases in English and Spanish

      Education
      BA in Economics, Penobscot College, 2016
  steady-cook:
    name: Anjali Rourke
    degree: associate
    jobs:
      - [Grill Cook, Taberna Sol, 2020-10, present]
      - [Prep Cook, Bayside Diner, 2018-01, 2020-09]
    met:
      years: [five years]
      paraphrase: [butchery]
      degree: [culinary degree]
    unmet:
      others: [supervised kitchen staff, menu development]
      lookalike: [ServSafe Manager, Spanish]
    text: |
      Anjali Rourke
      Portsmouth NH
      anjali.rourke@example.com

      Fast, tidy and never late. Eight years without a missed shift, and happiest on a busy Saturday with a full board.

      Work:
      Oct '20 - present, Grill Cook, Taberna Sol
      Cook Spanish tapas, paella and chops over charcoal. Bone out and portion whole lambs and suckling pigs twice a week. Supervised by the sous chef, who handles menu development and ordering.

      Jan '18 - Sep '20, Prep Cook, Bayside Diner
      Made soups, stocks and dressings, and labeled and rotated everything in the walk-in.

      Training:
      ServSafe Food Handler card, 2025
      A.A.S. Culinary Arts, Great Bay Technical College, 2017
  lookalike:
    name: Wendell Kaczmarek
    degree: master
    jobs:
      - [Systems Administrator, Tidewater Mutual, 2018-06, present]
      - [Kitchen Designer, Cabinet Barn, 2012-03, 2018-05]
    unmet:
      lookalike: [five years, menu development]
      degree: [culinary degree]
    text: |
      WENDELL KACZMAREK
      wendell.k@example.com | 617-555-0129 | Quincy, MA

      PROFILE
      Methodical problem solver, calm during outages and good with written procedures.

      EMPLOYMENT RECORD
      Systems Administrator, Tidewater Mutual, 6/2018 - Present
      Maintain 140 Chef cookbooks and their recipes, which configure 900 Linux servers. Led development of the navigation menu on the staff intranet. Carry the pager one week in five.

      Kitchen Designer, Cabinet Barn, 3/2012 - 5/2018
      Drew home kitchens for showroom customers, recommended butcher block countertops and booked cabinet deliveries. Top seller in the region for two years running.

      EDUCATION
      M.S. Information Systems, Neponset University, 2018
      B.A. Interior Design, Blue Hills College, 2011
