# Model-labelled, blind to the engine. UK family firm: prose only, needs mixed with duties and pay.
posting: |
  Welder / Fabricator, Rotherham, £18.50 to £21 an hour

  Garbutt & Daughters has been making tanks, hoppers and walkways on the same site since 1974. A full order book means we have room for one more on days. You'll take jobs from the cutting list through to the paint shop, keep your bay tidy and now and then help load the wagon.

  We're after someone with at least three years as a welder behind them. You must be confident in both MIG and TIG, and be able to work from engineering drawings without someone standing over you. Half our work goes to dairies, so experience of stainless steel is essential, as is an in-date welding coding (ISO 9606 or ASME IX).

  It would be handy if you can set a press brake, and a valid forklift ticket would be a bonus. Pipe welding is useful too, though it won't rule you out if you've not done any.

  In return you get overtime at time and a half, an early finish on Fridays, free parking and your own air-fed mask. Ring Maureen in the office or drop your CV in at the trade counter.
must: [three years, MIG, TIG, engineering drawings, stainless steel, ISO 9606 or ASME IX]
nice: [press brake, forklift, Pipe welding]
boilerplate: [since 1974, keep your bay tidy, time and a half, free parking, air-fed mask, Ring Maureen]
cvs:
  clear-match:
    name: Dermot Szczepanik
    degree: null
    jobs:
      - [Welder Fabricator, Don Valley Vessels, 2019-03, present]
      - [Welder, Ickles Gates, 2015-09, 2019-02]
    met:
      years: [three years]
      exact: [MIG, TIG, engineering drawings, stainless steel, press brake, forklift, Pipe welding]
      alternative: [ISO 9606 or ASME IX]
    text: |
      DERMOT SZCZEPANIK
      Mexborough  07700 900332  dermot.s@example.com

      TICKETS
      Coded to BS EN ISO 9606-1, valid until April 2028
      Counterbalance forklift, valid until June 2028

      WORK HISTORY
      Welder Fabricator - Don Valley Vessels - March 2019 to present
      TIG on stainless steel tanks, 2mm to 8mm
      Pipe welding with back purge
      Working from engineering drawings

      Welder - Ickles Gates - September 2015 to February 2019
      MIG on gates and railings
      Setting and running the press brake

      TRAINING
      NVQ Level 3 Fabrication and Welding, Dearne College, 2015
  own-words:
    name: Luzviminda Ackroyd
    degree: null
    jobs:
      - [Coded Welder, Humber Process Modules, "2020", present]
      - [Plater Welder, Batangas Bay Shipyard, "2013", "2019"]
    met:
      years: [three years]
      alias: [MIG, TIG, ISO 9606 or ASME IX, forklift]
      paraphrase: [engineering drawings, Pipe welding, press brake]
      implied: [stainless steel]
    text: |
      Luzviminda Ackroyd
      luz.ackroyd@example.com

      Since 2020 I have been a Coded Welder at Humber Process Modules. I do GTAW root and cap on 304L and 316L spools, two to twelve inch bore, in the 6G position. I build from the blueprints and isometrics on my own, and my X-ray repair rate is under 1%.

      From 2013 to 2019 I was a Plater Welder at Batangas Bay Shipyard, using GMAW on deck sections. I also changed the tooling and programmed the bends on a 200 tonne CNC folding machine.

      My welder qualification to ASME Section IX is current, and so is my counterbalance FLT licence.
  newly-trained:
    name: Kofi Hepplewhite
    degree: null
    jobs:
      - [Welder, Parkgate Trailers, 2025-08, present]
      - [Labourer, Swinton Groundworks, 2018-04, 2025-07]
    met:
      exact: [MIG, engineering drawings, forklift]
    unmet:
      years: [three years]
      aspiration: [TIG, ISO 9606 or ASME IX]
      negated: [stainless steel]
      lookalike: [Pipe welding, press brake]
    text: |
      Kofi Hepplewhite
      kofi.h@example.com
      07700 900458

      About me
      Hard worker, 8 years on the tools. Want to learn TIG and hoping to find a firm that will put me through ISO 9606.

      Jobs
      Parkgate Trailers, Welder, Aug 25 - now
      * MIG welding chassis from engineering drawings
      * All mild steel, not worked on stainless steel so far
      * Fit brake cables and press in wheel bearings

      Swinton Groundworks, Labourer, Apr 18 - Jul 25
      * Digging out, concreting and laying clay drainage pipe

      Other
      Forklift ticket, in date until 2029
      Full driving licence
  lapsed-codings:
    name: Aurelio Stainforth
    degree: null
    jobs:
      - [Delivery Driver, Wentworth Parcels, 2022-01, present]
      - [Welder, Tinsley Catering Equipment, 2008-05, 2021-11]
    met:
      years: [three years]
      exact: [MIG, TIG]
      alias: [stainless steel, engineering drawings]
    unmet:
      expired: [ISO 9606 or ASME IX, forklift]
      others: [press brake]
      negated: [Pipe welding]
    text: |
      Curriculum Vitae
      Name: Aurelio Stainforth
      Email: a.stainforth@example.com

      Employer: Wentworth Parcels
      Position: Delivery Driver
      Dates: 01/2022 - present
      Duties: 120 drops a day around Barnsley.

      Employer: Tinsley Catering Equipment
      Position: Welder
      Dates: 05/2008 - 11/2021
      Duties: MIG/TIG on stainless sinks and counters, reading technical drawings. Panels came to me ready folded by the press brake operator. Sheet and box section only, never any pipe welding.

      Certificates
      ISO 9606-1 coding (ran out 2022, would need a retest)
      Forklift (2015, no longer valid)
  machinist:
    name: Henrietta Obuya
    degree: null
    jobs:
      - [CNC Setter Operator, Templeborough Precision, 2017-10, present]
    met:
      exact: [engineering drawings, press brake, forklift]
    unmet:
      others: [three years, MIG, TIG]
      lookalike: [ISO 9606 or ASME IX]
    skip: [stainless steel]
    text: |
      Henrietta Obuya | Sheffield | h.obuya@example.com

      KEY SKILLS
      Laser cutting • Press brake setting • Engineering drawings • First-off inspection

      EMPLOYMENT
      Oct 2017 – Present    CNC Setter Operator
                            Templeborough Precision
      Set and run the press brake and fibre laser on aluminium and stainless steel.
      Cut and fold kits of parts for our six MIG and TIG welders.
      Keep batch records for the ISO 9001 audit.

      QUALIFICATIONS
      BTEC Level 3 Engineering, Dearne College, 2017
      Forklift certificate, refreshed March 2026
