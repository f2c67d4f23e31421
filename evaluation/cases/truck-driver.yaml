# Prose only.
posting: |
  Regional Truck Driver

  Halfmoon Creek Carriers has hauled milk and juice out of Twin Falls for three generations. Our tractors average under two years old, and our dispatchers know every driver by name.

  You'll pick up at dairies and bottling plants, deliver to grocery distribution centers in five states, and be home every weekend.

  We need someone with a valid Class A CDL and a tanker endorsement who has been driving tractor-trailers for 2 years or more. You must hold a current DOT medical card. Applicants should also be experienced with electronic logging devices. Ideally you have hauled refrigerated freight before. A hazmat endorsement isn't required, though it would help, and we'd be glad to see mountain or winter driving in your background.

  Pay is 68 cents a mile, with detention pay after the first hour and a quarterly safety bonus. We have a rider and pet policy, too. Call Dolores in the yard office on 208-555-0100 to get started.
must: [Class A CDL, tanker endorsement, 2 years, DOT medical card, electronic logging devices]
nice: [refrigerated freight, hazmat endorsement, mountain or winter driving]
boilerplate: [three generations, dispatchers know every driver, detention pay, rider and pet policy, Call Dolores]
cvs:
  clear-match:
    name: Augustin Redcloud
    degree: null
    jobs:
      - [Tractor-Trailer Driver, Snake Plain Dairy Transport, 2019-06, present]
      - [Farm Hand, Bellwether Acres, 2015-03, 2019-04]
    met:
      exact: [Class A CDL, tanker endorsement, DOT medical card, electronic logging devices, refrigerated freight, hazmat endorsement]
      years: [2 years]
      alternative: [mountain or winter driving]
    text: |
      Augustin Redcloud
      Jerome, Idaho
      208-555-0146
      a.redcloud@example.com

      LICENSES
      Class A CDL, Idaho, expires 08/2030
      Tanker endorsement and hazmat endorsement, both current
      DOT medical card, expires 04/2028

      DRIVING EXPERIENCE
      Tractor-Trailer Driver
      Snake Plain Dairy Transport, Jerome, ID
      06/2019 - Present
      - 720,000 miles without a preventable accident
      - Haul raw milk in summer and refrigerated freight the rest of the year
      - Keep hours of service on electronic logging devices, with no violations
      - Winter driving across Idaho, Montana and Wyoming

      OTHER WORK
      Farm Hand
      Bellwether Acres, Warrick, ID
      03/2015 - 04/2019
      - Moved irrigation pipe and fed calves

      EDUCATION
      Driving certificate, Magic Basin Truck School, 2019
  other-words:
    name: Lurleen Baptiste
    degree: associate
    jobs:
      - [OTR Driver, Longshadow Lines, 2017, present]
      - [Cashier, Gas-N-Go Travel Plaza, 2013, 2017]
    met:
      alias: [Class A CDL, tanker endorsement, electronic logging devices, refrigerated freight]
      years: [2 years]
      paraphrase: [DOT medical card, mountain or winter driving]
    text: |
      Lurleen Baptiste
      lurleen.b@example.com, cell 775 555 0172

      about me
      Nine years in the seat and ready to see my own porch more often. I show up early and keep a clean truck.

      what i've done
      OTR Driver, Longshadow Lines, 2017 till now
      Run an 18-wheeler solo through the lower 48. Mostly pull a 53-foot reefer loaded with produce and ice cream. Logs are on a Samsara ELD. I cross Donner and Snoqualmie passes in snow and ice every year and hang my own chains.

      Cashier, Gas-N-Go Travel Plaza, 2013 till 2017
      Worked the fuel desk on nights.

      what i carry
      CDL-A with N (tank vehicle) endorsement, good to 2029
      Medical examiner's certificate from my DOT physical, good to March 2028

      school
      Associate of General Studies, Ruby Valley College, 2013
  new-driver:
    name: Eusebio Kalnins
    degree: null
    jobs:
      - [Tractor-Trailer Driver, Sagehen Freight, 2025-10, present]
      - [Relief Tractor-Trailer Driver, Minidoka Beet Growers, 2026-02, 2026-11]
      - [Roofer, Topline Exteriors, 2018-04, 2025-07]
    met:
      exact: [Class A CDL, DOT medical card, electronic logging devices]
      alternative: [mountain or winter driving]
    unmet:
      years: [2 years]  # 14 months: the relief work lies inside the other.
      aspiration: [tanker endorsement]
      negated: [refrigerated freight]
    text: |
      EUSEBIO KALNINS
      Burley, ID | (208) 555-0118 | eusebio.k@example.com

      Summary
      Hard worker with eight years of steady employment. Studying for my tanker endorsement, with the test booked for January.

      Employment
      Sagehen Freight / Tractor-Trailer Driver / Oct. 2025 to Present
      Dry van only, no refrigerated freight. Daily mountain driving between Boise and Salt Lake City. Record duty status on electronic logging devices.

      Minidoka Beet Growers / Relief Tractor-Trailer Driver / Feb. 2026 to Nov. 2026
      Covered short Saturday runs to the sugar factory.

      Topline Exteriors / Roofer / Apr. 2018 to Jul. 2025
      Tore off and laid shingles on houses.

      Credentials
      Class A CDL, issued September 2025
      DOT medical card, good until August 2027
  lapsed-cards:
    name: Merle J. Tanaka Jr.
    degree: null
    jobs:
      - [Parts Counter Clerk, Gooding Farm Supply, 2024-02, present]
      - [Semi Truck Driver, Basalt Fuel Haulers, 2011-05, 2023-12]
    met:
      exact: [Class A CDL, tanker endorsement, electronic logging devices]
      years: [2 years]
    unmet:
      expired: [DOT medical card, hazmat endorsement]
    text: |
      Merle J. Tanaka Jr.
      Route 2, Gooding, Idaho
      merle.tanaka@example.com

      Work Record

      February 2024 - Present
      Parts Counter Clerk
      Gooding Farm Supply
      Look up and order parts for balers and pivots. Took this job to stay near home while we built our house.

      May 2011 - December 2023
      Semi Truck Driver
      Basalt Fuel Haulers
      Delivered diesel and gasoline to stations by tractor-trailer. Loaded at the rack and gauged tanks before each drop. Used electronic logging devices from 2017 on. Earned a million-mile safe driver ring.

      Licenses and Cards
      Class A CDL with tanker endorsement, valid to 07/2028
      Hazmat endorsement, no longer current
      DOT medical card, exp. 10/2026
  dispatcher:
    name: Zenobia Whitlock
    degree: bachelor
    jobs:
      - [Dispatcher, Craters Express, 2020-01, present]
      - [Customer Service Agent, Perrine Cable, 2017-07, 2019-12]
    unmet:
      others: [Class A CDL, 2 years, DOT medical card]
    skip: [electronic logging devices]  # She reads the logs, from the office.
    text: |
      Zenobia Whitlock
      zenobia.w@example.com
      208.555.0193

      Professional Summary
      Unflappable on the phone and good with a map. Curious about life on the other side of the radio.

      Professional Experience
      Craters Express (Twin Falls, ID)
      Dispatcher, 2020-01 – present
      • Assign loads to 35 tractor-trailer drivers, all Class A CDL holders
      • Remind drivers when their DOT medical card is due for renewal
      • Watch the feed from the fleet's electronic logging devices to see who has hours left
      • Rebook delivery appointments after breakdowns

      Perrine Cable (Twin Falls, ID)
      Customer Service Agent, 2017-07 – 2019-12
      • Took seventy billing calls a day

      Education
      B.B.A., Management, Sawtooth State University, 2017
  bus-driver:
    name: Ingrid Maalouf
    degree: null
    jobs:
      - [School Bus Driver, Camas Prairie School District, 2018-08, present]
      - [Lift Attendant, Soldier Ridge Ski Area, 2015-11, 2018-03]
    met:
      exact: [DOT medical card]
      alternative: [mountain or winter driving]
    unmet:
      lookalike: [Class A CDL]
      years: [2 years]  # A bus is no tractor-trailer.
      negated: [electronic logging devices]
    text: |
      Ingrid Maalouf  -  Fairfield, Idaho  -  ingrid.m@example.com  -  208-555-0155

      QUALIFICATIONS
      * Class B CDL with passenger and school bus endorsements
      * DOT medical card valid through June 2027
      * Spotless motor vehicle record

      EXPERIENCE
      School Bus Driver, Camas Prairie School District (8/18 - present)
      * Carry 54 children over a ninety-mile rural route twice a day
      * Five months of winter driving each year on unplowed gravel
      * Inspect brakes, lights and tires before every run
      * Paper trip sheets only; have not worked with electronic logging devices

      Lift Attendant, Soldier Ridge Ski Area (11/15 - 3/18)
      * Loaded chairs and shoveled ramps

      EDUCATION
      Camas Prairie High School, class of 2015
  unrelated:
    name: Percival Ndiaye
    degree: bachelor
    jobs:
      - [Software Developer, Tinwhistle Devices, 2021-06, present]
      - [IT Support Technician, Boise Bench Library, 2018-09, 2021-05]
    unmet:
      lookalike: [2 years, electronic logging devices]
    text: |
      Percival Ndiaye
      percival@example.com | example.com/pndiaye | 986-555-0131

      Profile
      Programmer who enjoys small computers and would like to spend less of the week at a desk.

      Experience
      Software Developer — Tinwhistle Devices
      Jun 2021 – Present
      Write printer drivers in C for label makers. Added error logging to our electronic scales and cut support tickets by a fifth. Review code for two junior colleagues and maintain the build server.

      IT Support Technician — Boise Bench Library
      Sep 2018 – May 2021
      Repaired public computers and taught a weekly class for seniors.

      Education
      BS, Computer Science, Owyhee University, 2018

      Interests
      Mountain biking, board games
