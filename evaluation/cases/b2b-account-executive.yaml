# Pasted from a job board: page furniture, labelled lines, and requirements before duties.
posting: |
  Account Executive, Mid-Market
  Ledgerwing · Austin, TX (Hybrid)
  Posted 3 days ago · Over 100 applicants
  Save   Share   Easy Apply

  About the job
  Ledgerwing makes spend management software, and 2,300 finance teams rely on it.

  Must-haves
  Experience: minimum 3 yrs in B2B sales
  Results: a record of exceeding quota
  Pipeline: comfortable with cold calling
  Deals: skilled in contract negotiation
  Tools: daily use of a CRM (e.g. Salesforce, HubSpot)

  Nice-to-haves
  Background: you have sold SaaS
  Method: trained in MEDDIC or Challenger
  Languages: business-level French, for our Quebec accounts

  Day to day
  You will work a patch of 250 named accounts, give product demos and send your manager a forecast each Friday.

  Comp
  $85K base, $170K OTE, uncapped commission. Top performers join our annual trip to Lisbon.

  Seniority level: Mid-Senior level
  Employment type: Full-time
  Report this job
must: [3 yrs, exceeding quota, cold calling, contract negotiation, CRM]
nice: [SaaS, MEDDIC or Challenger, French]
boilerplate: [Over 100 applicants, "2,300 finance teams", forecast each Friday, uncapped commission, Mid-Senior level]
cvs:
  clear-match:
    name: Beaumont Tillinghast
    degree: bachelor
    jobs:
      - [Account Executive, Clearpath Payroll, 2022-02, present]
      - [Sales Development Representative, Clearpath Payroll, 2020-07, 2022-01]
    met:
      years: [3 yrs]
      exact: [exceeding quota, cold calling, contract negotiation, CRM, SaaS, French]
      alternative: [MEDDIC or Challenger]
    text: |
      Beaumont Tillinghast
      Austin, TX | 512-555-0133 | beau.tillinghast@example.com

      EXPERIENCE
      Clearpath Payroll, Austin, TX
      Account Executive, Feb 2022 – Present
      • B2B sales of a SaaS payroll product to firms of 100 to 1,000 staff
      • Exceeding quota four years running, most recently at 128%
      • Lead contract negotiation with finance chiefs and their lawyers
      • Qualify every deal with MEDDIC and log it daily in Salesforce CRM
      Sales Development Representative, Jul 2020 – Jan 2022
      • Booked 22 meetings a month with business owners through cold calling

      EDUCATION
      BBA, Marketing, Pedernales University, 2020

      TRAINING
      MEDDIC certification course, 2023

      LANGUAGES
      English (native), French (fluent)
  other-words:
    name: Anaïs Oyelowo-Stein
    degree: master
    jobs:
      - [Client Director, Nimbus Fleet, 2019, present]
      - [Business Development Manager, Carton Frères, 2016, 2019]
    met:
      years: [3 yrs]
      paraphrase: [exceeding quota, cold calling, contract negotiation]
      implied: [CRM]
      alias: [SaaS]
      exact: [French]
    text: |
      Anaïs Oyelowo-Stein
      anais.os@example.com
      +1 737 555 0109

      In a line
      I open doors at companies that have never heard of us, and leave with a signature.

      Wins
      Client Director, Nimbus Fleet, 2019–present
      Sell software-as-a-service for vehicle tracking to hauliers and utilities. Finished at 115% to 140% of my annual target in each of the last five years. Hammer out pricing, liability caps and renewal terms with procurement departments on multi-year agreements. Every call and deal goes into Pipedrive the same day.

      Business Development Manager, Carton Frères, 2016–2019
      Sold packaging to food manufacturers around Lyon, working entirely in French. Phoned fifty prospects a day with no introduction.

      Studied
      Master in Management, Rhône Valley Business School, 2016
  from-retail:
    name: Jericho Palakiko
    degree: associate
    jobs:
      - [B2B Sales Representative, Deskmate Cloud, 2025-06, present]
      - [Retail Sales Consultant, Dreamwell Mattress, 2018-03, 2025-05]
    met:
      exact: [exceeding quota, cold calling, SaaS]
      implied: [CRM]
    unmet:
      years: [3 yrs]  # 18 months: the rest was selling to shoppers.
      others: [contract negotiation]
      aspiration: [French]
    text: |
      JERICHO PALAKIKO
      Round Rock, Texas
      (512) 555-0178
      jericho.p@example.com

      SUMMARY
      Eight years in sales and still hungry. Would enjoy taking up French one day.

      WORK EXPERIENCE
      B2B Sales Representative
      Deskmate Cloud
      06/2025 - Present
      - Sell a SaaS booking tool to dental and law offices
      - Two hours of cold calling each morning, tracked in Salesforce
      - Exceeding quota in every quarter so far
      - Hand deals to my director, who does all contract negotiation

      Retail Sales Consultant
      Dreamwell Mattress
      03/2018 - 05/2025
      - Helped walk-in shoppers choose beds for their homes

      EDUCATION
      Associate of Science, Brushy Creek Community College, 2018
  inbound-only:
    name: Constance Iwu
    degree: null
    jobs:
      - [Key Account Manager, Lone Pecan Industrial Supply, 2017-11, present]
      - [Receptionist, Barton Title Company, 2015-01, 2017-10]
    met:
      years: [3 yrs]
      exact: [contract negotiation, CRM]
      alternative: [MEDDIC or Challenger]
    unmet:
      negated: [cold calling]
      lookalike: [exceeding quota, French]
    text: |
      Constance Iwu
      constance.iwu@example.com ~ 210-555-0151 ~ San Antonio

      Who I Am
      A farmer more than a hunter. My accounts have always come by referral, and I have never done any cold calling.

      Where I've Been
      Nov 2017 to date: Key Account Manager, Lone Pecan Industrial Supply
      B2B sales of fasteners and abrasives to thirty factories, among them a maker of French doors. Handle contract negotiation at each yearly renewal. Reached 88% of quota in 2024 and 93% in 2025. Keep notes and quotes in our CRM every day.

      Jan 2015 to Oct 2017: Receptionist, Barton Title Company
      Greeted clients and scheduled closings.

      Courses
      Challenger sales training, completed 2023
      Three semesters toward a BBA at Salado University, 2013-2014
  sales-operations:
    name: Lysander Koh
    degree: bachelor
    jobs:
      - [Commissions Analyst, Bramble Security, 2021-03, present]
      - [Bookkeeper, Zilker Landscapes, 2018-09, 2021-02]
    met:
      exact: [CRM, French]
    unmet:
      others: [3 yrs, exceeding quota, cold calling, SaaS]
    text: |
      Lysander Koh
      lysander.koh@example.com
      512.555.0160

      Employment History

      1. Commissions Analyst, Bramble Security (March 2021 – present)
         Calculate monthly pay for the sixty account executives in the B2B sales
         division of a SaaS company. Work out the accelerators owed to reps for
         exceeding quota. Publish a leaderboard of the team's cold calling. Work
         in the CRM every day, correcting deal records and building reports.

      2. Bookkeeper, Zilker Landscapes (September 2018 – February 2021)
         Sent invoices, paid suppliers and reconciled the bank every month.

      Education

      B.S. in Finance, San Gabriel University, 2018

      Languages

      French, full professional proficiency
      Mandarin, conversational

      References

      Marguerite Dunne, Controller, m.dunne@example.com
  equipment-seller:
    name: Rosamund Etxeberria
    degree: bachelor
    jobs:
      - [Territory Manager, Brazos Kitchen Equipment, 2024-09, present]
      - [Corporate Sales Executive, Hill Country Linen, 2022-06, 2024-08]
      - [Tennis Coach, Westlake Racquet Club, 2019-05, 2022-05]
    met:
      years: [3 yrs]  # 27 and 27 months.
      alias: [exceeding quota, cold calling, contract negotiation, CRM]
    unmet:
      aspiration: [SaaS]
      lookalike: [MEDDIC or Challenger]
    text: |
      ROSAMUND ETXEBERRIA
      Waco, TX | rosamund.e@example.com | 254-555-0126

      OBJECTIVE
      To break into SaaS after four years of selling things that come on pallets.

      SALES EXPERIENCE
      Territory Manager, Brazos Kitchen Equipment, Sep '24 – Present
      • Sell ovens and dishwashers business-to-business, to hotels and restaurant groups
      • Beat quota by 19% in 2025 and 24% so far in 2026
      • Negotiate contracts worth up to $600,000

      Corporate Sales Executive, Hill Country Linen, Jun '22 – Aug '24
      • Won 70 hotel and hospital accounts, mostly from cold calls
      • Updated the customer relationship management system daily

      EARLIER
      Tennis Coach, Westlake Racquet Club, May '19 – May '22
      • Coached juniors and umpired at a Challenger tournament

      EDUCATION
      B.A. Kinesiology, Bosque College, 2019
  unrelated:
    name: Ambrose Zaragoza
    degree: doctorate
    jobs:
      - [Fisheries Scientist, Gulf Estuary Institute, 2018-01, present]
      - [Field Technician, Aransas Marsh Trust, 2011-06, 2012-08]
    unmet:
      lookalike: [exceeding quota, SaaS]
    text: |
      Ambrose Zaragoza
      Corpus Christi, Texas
      a.zaragoza@example.com

      Research Interests
      Population models for coastal fish, and explaining them to the people whose living depends on the answer.

      Positions
      Fisheries Scientist, Gulf Estuary Institute, January 2018 - present
      Estimate red snapper stocks each season and warn the state when the fleet's catch is exceeding quota. Analyze trawl surveys in SAS. Write the executive summary of our annual report and speak at harbor meetings.

      Field Technician, Aransas Marsh Trust, June 2011 - August 2012
      Tagged fish, and maintained the boats and nets.

      Education
      Doctor of Philosophy, Marine Biology, Laguna Madre University, 2017
      Bachelor of Science, Biology, Laguna Madre University, 2011
