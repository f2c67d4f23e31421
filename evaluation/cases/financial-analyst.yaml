# US corporate applicant system: requisition header, formal sections, minimum and preferred qualifications.
posting: |
  Financial Analyst II
  Job ID: R-20418 | Corporate Finance | Charlotte, NC | Hybrid

  Position Summary
  Halvorsen Packaging operates 14 plants across North America. Reporting to the Director of Finance, the Financial Analyst II supports the Rigid Containers division.

  Essential Functions
  • Prepares the monthly operating review package
  • Maintains the cost center hierarchy
  • Performs other duties as assigned

  Minimum Qualifications
  • Bachelor's degree in Finance, Accounting or Economics
  • Three (3) or more years of experience in FP&A or corporate finance
  • Advanced Excel skills, including pivot tables and lookups
  • Demonstrated experience with financial modeling and variance analysis
  • Experience with forecasting
  • Working knowledge of an ERP system such as SAP or Oracle

  Preferred Qualifications
  • Active CPA or CMA
  • Proficiency in Power BI
  • Experience presenting to senior leadership

  Total Rewards
  The base range is $82,000 to $98,000. We offer tuition reimbursement and an employee stock purchase plan.

  Halvorsen participates in E-Verify. All qualified applicants will receive consideration without regard to protected veteran status.
must: [Bachelor's degree, Three (3) or more years, Excel, financial modeling, variance analysis, forecasting, ERP system]
nice: [CPA or CMA, Power BI, presenting to senior leadership]
boilerplate: [14 plants, cost center hierarchy, other duties as assigned, tuition reimbursement, E-Verify]
cvs:
  fpa-analyst:
    name: Odalys Fenwright
    degree: bachelor
    jobs:
      - [Senior FP&A Analyst, Catawba Beverage Co., 2024-01, present]
      - [Financial Analyst, Norwood Textiles, 2021-06, 2023-12]
    met:
      degree: [Bachelor's degree]
      years: [Three (3) or more years]
      exact: [Excel, financial modeling, variance analysis, forecasting, Power BI]
      alternative: [ERP system, CPA or CMA]
      paraphrase: [presenting to senior leadership]
    text: |
      Odalys Fenwright, CMA
      Charlotte, NC | odalys.f@example.com | 704-555-0138

      PROFESSIONAL EXPERIENCE
      Catawba Beverage Co.                                    Charlotte, NC
      Senior FP&A Analyst                                     Jan 2024 – Present
      • Lead budgeting and forecasting for a $240M business unit
      • Present monthly results to the CFO and division president
      • Replaced 12 manual reports with Power BI dashboards
      Norwood Textiles                                        Gastonia, NC
      Financial Analyst                                       Jun 2021 – Dec 2023
      • Performed variance analysis on plant spending using SAP data
      • Financial modeling for $18M of capital projects

      EDUCATION & SKILLS
      B.S. Finance, Uwharrie University, 2021
      Certified Management Accountant, 2024 (active)
      Advanced Excel (pivot tables, XLOOKUP, Power Query)
  own-words:
    name: Hamish Adebayo-Lund
    degree: master
    jobs:
      - [Finance Business Partner, Tessellate Logistics, 2022, present]
      - [Commercial Finance Analyst, Brightkiln Ceramics, 2019, 2022]
    met:
      degree: [Bachelor's degree]
      years: [Three (3) or more years]
      implied: [Excel, ERP system]
      paraphrase: [financial modeling, variance analysis, forecasting, presenting to senior leadership]
      alias: [Power BI]
    text: |
      Hamish Adebayo-Lund
      hamish.al@example.com

      Career
      2022 - present: Finance Business Partner, Tessellate Logistics
      Own the annual plan and the rolling 18-month revenue and cost outlook for six depots. Each month I explain why actuals differ from budget, split by price, volume and mix, and walk the executive committee through it. Built the three-statement and DCF models for two acquisitions.

      2019 - 2022: Commercial Finance Analyst, Brightkiln Ceramics
      Pulled ledgers from NetSuite into margin workbooks driven by PivotTables, INDEX/MATCH and VBA macros. Published sales reports in PowerBI.

      Education
      MSc Finance, University of Strathmere, 2019
      BA Economics, University of Strathmere, 2018
  junior:
    name: Linnea Vasquez-Oduya
    degree: bachelor
    jobs:
      - [Financial Analyst, Pinehaven Health, 2025-06, present]
      - [Bank Teller, Yadkin Savings, 2022-05, 2025-05]
    met:
      degree: [Bachelor's degree]
      exact: [Excel, variance analysis, forecasting]
      alternative: [ERP system]
      alias: [financial modeling]
    unmet:
      years: [Three (3) or more years]
      aspiration: [CPA or CMA]
      others: [presenting to senior leadership]
    text: |
      LINNEA VASQUEZ-ODUYA
      linnea.vo@example.com • Concord, NC

      EDUCATION
      Bachelor of Business Administration, Finance — Rocky River University, May 2025. GPA 3.7

      EXPERIENCE
      Financial Analyst, Pinehaven Health, June 2025 – Present
      ▪ Monthly variance analysis and forecasting for 22 clinics
      ▪ Built financial models for two new clinic openings
      ▪ Pull the figures that my director presents to senior leadership

      Bank Teller, Yadkin Savings, May 2022 – May 2025
      ▪ Processed deposits and balanced a cash drawer

      ADDITIONAL
      Excel (pivot tables, VLOOKUP, macros), Oracle Financials, Tableau
      Intend to sit for the CMA in 2027
  no-bachelor:
    name: Rutherford Ngata
    degree: associate
    jobs:
      - [Budget Analyst, Ironleaf Furniture, 2019-03, present]
      - [Accounts Payable Clerk, Ironleaf Furniture, 2014-10, 2019-02]
    met:
      years: [Three (3) or more years]
      exact: [Excel, forecasting, ERP system]
      paraphrase: [variance analysis]
    unmet:
      degree: [Bachelor's degree]
      negated: [Power BI]
    text: |
      Rutherford Ngata
      Hickory, NC
      r.ngata@example.com

      Summary
      Twelve years with one manufacturer, seven of them in corporate FP&A. Expert in Excel. I have not used Power BI, as we report in Cognos.

      Employment
      Ironleaf Furniture
        Budget Analyst, 03/2019 - present
        - Coordinate the annual budget and quarterly forecasting
        - Investigate budget-to-actual differences and write the commentary
        - Super user for the Epicor ERP
        Accounts Payable Clerk, 10/2014 - 02/2019
        - Matched and paid 900 invoices a month

      Education
      Associate in Applied Science, Accounting, Foothill Valley Community College, 2014
      B.S. Accounting, Uwharrie University Online, in progress, expected May 2028
  former-auditor:
    name: Beatrix Solomonides
    degree: master
    jobs:
      - [Corporate Finance Analyst, Meridew Energy, 2021-10, present]
      - [Audit Associate, Crane & Whitlock LLP, 2018-09, 2021-09]
    met:
      degree: [Bachelor's degree]
      years: [Three (3) or more years]
      exact: [Excel]
      alias: [financial modeling, forecasting]
      alternative: [ERP system]
      paraphrase: [presenting to senior leadership]
    unmet:
      expired: [CPA or CMA]
    text: |
      Beatrix Solomonides | b.solomonides@example.com | 980-555-0155

      Experience

      Corporate Finance Analyst
      Meridew Energy
      Oct 2021 - Present (5 years 3 months)
      Build project finance models in Excel for solar farms, with debt sizing macros. Prepare the 13-week cash forecast from SAP S/4HANA. Brief the Treasurer and the board's finance committee each quarter.

      Audit Associate
      Crane & Whitlock LLP
      Sep 2018 - Sep 2021 (3 years 1 month)
      Tested revenue and inventory controls for private clients.

      Education
      Master of Accountancy, Deep River University, 2018
      BS Accounting, Deep River University, 2017

      Licenses
      CPA, North Carolina, 2019 - 2023 (lapsed)
  loan-officer:
    name: Gideon Thistlewood
    degree: bachelor
    jobs:
      - [Mortgage Loan Officer, Queensgate Home Lending, 2020-02, present]
      - [Personal Banker, Yadkin Savings, 2017-07, 2020-01]
    met:
      degree: [Bachelor's degree]
    unmet:
      years: [Three (3) or more years]
      others: [CPA or CMA]
      lookalike: [Excel]
    text: |
      GIDEON THISTLEWOOD
      Matthews, NC - gideon.t@example.com

      ABOUT ME
      Nine years in financial services. I excel at earning trust and explaining numbers to first-time buyers.

      EXPERIENCE
      Mortgage Loan Officer / Queensgate Home Lending / Feb 2020 - Present
      Originate $22M a year in home loans using Encompass
      Review pay stubs, tax returns and credit reports
      Obtain income letters from each self-employed borrower's CPA

      Personal Banker / Yadkin Savings / Jul 2017 - Jan 2020
      Opened accounts and sold credit cards

      EDUCATION
      B.A. Economics, Rocky River University, 2017
