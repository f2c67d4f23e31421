# Model-labelled, blind to the engine. US agency ad: one list, with preferences marked inside the lines.
posting: |
  Payroll Specialist (direct hire) - Columbus, OH

  Our client, a family-owned bakery supplier with 1,100 employees, is adding to its finance team following an acquisition.

  Why you'll want this one:
  * $62-70K plus profit sharing
  * Work from home Mondays and Fridays
  * Tuition reimbursement

  On your desk:
  * Chase missing timecards every other Monday
  * Answer the shared payroll inbox
  * Pull samples for the outside auditors

  What it takes:
  * 3+ years processing payroll
  * Associate degree or higher
  * Hands-on with multi-state payroll and wage garnishments
  * Has prepared quarterly payroll tax filings
  * ADP Workforce Now or UKG
  * Advanced Excel
  * Active CPP designation preferred, not required
  * Exposure to union payroll is a plus
  * General ledger reconciliation would also be helpful

  Tallis Search Group never charges candidates a fee. By applying you agree to receive text messages from our recruiters.
must: [3+ years, Associate degree, multi-state payroll, wage garnishments, payroll tax filings, ADP Workforce Now or UKG, Excel]
nice: [CPP, union payroll, General ledger reconciliation]
boilerplate: ["1,100 employees", profit sharing, Tuition reimbursement, missing timecards, outside auditors, text messages]
cvs:
  clear-match:
    name: Delphine Okafor-Reyes
    degree: associate
    jobs:
      - [Payroll Specialist, Scioto Freight Lines, 2020-05, present]
      - [Payroll Clerk, Olentangy Senior Living, 2017-02, 2020-04]
    met:
      years: [3+ years]
      degree: [Associate degree]
      alternative: [ADP Workforce Now or UKG]
      exact: [multi-state payroll, wage garnishments, payroll tax filings, Excel, CPP, union payroll, General ledger reconciliation]
    text: |
      Delphine Okafor-Reyes, CPP
      Westerville, OH | 614-555-0164 | delphine.or@example.com

      PROFESSIONAL EXPERIENCE
      Scioto Freight Lines                               May 2020 – Present
      Payroll Specialist
      • Process multi-state payroll for 900 in ADP Workforce Now, including union payroll for drivers
      • Prepare quarterly payroll tax filings and the monthly general ledger reconciliation

      Olentangy Senior Living                            Feb 2017 – Apr 2020
      Payroll Clerk
      • Ran biweekly payroll and set up wage garnishments
      • Built audit reports in advanced Excel (pivot tables, lookups)

      EDUCATION & CERTIFICATION
      Associate degree in Accounting, Darby Creek Community College, 2016
      Certified Payroll Professional (CPP), active through 2029
  own-words:
    name: Ignatius Bellweather
    degree: bachelor
    jobs:
      - [Pay and Benefits Administrator, Maumee Glassworks, "2018", present]
    met:
      years: [3+ years]
      degree: [Associate degree]
      alias: [ADP Workforce Now or UKG, CPP]
      implied: [Excel]
      paraphrase: [multi-state payroll, wage garnishments, payroll tax filings, union payroll, General ledger reconciliation]
    text: |
      Ignatius Bellweather
      Toledo, Ohio - iggy.b@example.com

      What I do
      Pay and Benefits Administrator at Maumee Glassworks, 2018 to present

      I get 640 people in Ohio, Michigan, Indiana and Kentucky paid correctly every Friday, using UltiPro. That includes applying the rates and dues in two collective bargaining agreements, and withholding for child support orders, IRS levies and creditor judgments. Every quarter I complete and submit Form 941 and the state unemployment returns. At month end I tie the pay register out to the GL and clear any differences, with workbooks I built on XLOOKUP, PivotTables and VBA macros.

      Where I learned it
      B.B.A., Black Swamp University, 2017
      Certified Payroll Professional, recertified 2025
  too-new:
    name: Marguerite Tuiasosopo
    degree: null
    jobs:
      - [Payroll Assistant, Buckeye Lake Dental Group, 2025-07, present]
      - [Teller, Ironworkers Credit Union, 2019-01, 2025-06]
    met:
      alternative: [ADP Workforce Now or UKG]
      exact: [wage garnishments, Excel]
    unmet:
      years: [3+ years]
      degree: [Associate degree]
      negated: [multi-state payroll]
      others: [payroll tax filings]
      aspiration: [CPP]
      lookalike: [union payroll]
    text: |
      MARGUERITE TUIASOSOPO
      (740) 555-0125
      marguerite.t@example.com

      OBJECTIVE
      Finance professional with seven years of experience, aiming to earn the CPP.

      EXPERIENCE
      Payroll Assistant
      Buckeye Lake Dental Group, 07/2025 - Present
      - Key hours and wage garnishments into ADP Workforce Now
      - Ohio staff only, so no multi-state payroll
      - Our outside CPA prepares the quarterly payroll tax filings

      Teller
      Ironworkers Credit Union, 01/2019 - 06/2025
      - Took deposits and balanced a cash drawer

      SKILLS
      Excel (advanced), Outlook, 10-key

      EDUCATION
      Associate degree in Business, Licking Valley College, in progress, expected May 2028
  other-system:
    name: Cornelius Adeyemi-Frost
    degree: bachelor
    jobs:
      - [Senior Payroll Analyst, Hocking Outfitters, 2016-03, present]
      - [Payroll Coordinator, Zane Trace Hotels, 2011-08, 2016-02]
    met:
      years: [3+ years]
      degree: [Associate degree]
      alias: [multi-state payroll, wage garnishments, General ledger reconciliation]
      exact: [payroll tax filings, Excel]
    unmet:
      negated: [ADP Workforce Now or UKG]
      expired: [CPP]
    text: |
      Cornelius Adeyemi-Frost / c.frost@example.com / Lancaster, OH

      Systems
      Paylocity, Paycom, Excel (Power Query, macros). I have not used ADP or UKG, but pick up software quickly.

      History
      Mar 2016 - present | Senior Payroll Analyst | Hocking Outfitters
      Multistate payroll for 52 stores. Own all quarterly payroll tax filings. Reconcile wage and tax accounts to the general ledger.

      Aug 2011 - Feb 2016 | Payroll Coordinator | Zane Trace Hotels
      Processed weekly checks, tip credits and garnishment orders.

      Credentials
      BS Accounting, Muskingum Ridge University, 2011
      CPP, 2015-2020 (not renewed)
  accounts-payable:
    name: Yevgenia Culpepper
    degree: associate
    jobs:
      - [Accounts Payable Specialist, Franklinton Paper, 2018-11, present]
      - [Line Cook, The Copper Heron, 2014-06, 2018-10]
    met:
      degree: [Associate degree]
      exact: [Excel, General ledger reconciliation]
    unmet:
      others: [3+ years, wage garnishments, ADP Workforce Now or UKG]
      lookalike: [multi-state payroll, payroll tax filings]
    text: |
      Yevgenia Culpepper
      yevgenia.c@example.com
      Grove City, Ohio

      Work Experience

      Accounts Payable Specialist, Franklinton Paper
      November 2018 to Present
      Match and pay 1,500 vendor invoices a month in NetSuite. Prepare multi-state sales tax filings. Complete the general ledger reconciliation for payables in Excel, using pivot tables and INDEX/MATCH. Sort incoming mail and forward wage garnishments to the payroll team, who process them in UKG.

      Line Cook, The Copper Heron
      June 2014 to October 2018
      Worked the grill while attending night school.

      Education

      A.A.S. Accounting, Darby Creek Community College, 2018
