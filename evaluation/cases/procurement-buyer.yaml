# Model-labelled, blind to the engine. UK manufacturer: hard-wrapped text from a PDF, one list mixing needs and wishes.
posting: |
  HALLAM & VOSS PUMPS LTD
  Vacancy: Buyer (Direct Materials)
  Location: Telford      Salary: £38,000 - £43,000

  We build pumps for water companies in thirty countries and have been
  employee-owned since 2016. Reporting to the Head of Supply Chain, the Buyer
  will look after a £6m spend on castings, motors and seals, and attend the
  daily production meeting.

  Skills and experience
  -  A minimum of 3 years' purchasing experience.
  -  CIPS Level 4 or above is essential.
  -  Proven contract negotiation skills, together with experience of running
     tenders from specification through to award.
  -  Experience of managing supplier performance.
  -  Competent user of an ERP system such as SAP or Oracle.
  -  Advanced Excel; Power BI would be an advantage.
  -  An understanding of Incoterms is desirable.
  -  Ideally, you will be able to read engineering drawings.

  Terms
  37.5 hours a week with a lunchtime finish on Fridays. Tax-free profit share,
  life assurance at four times salary and a Christmas shutdown.

  Strictly no agencies.                                        Page 1 of 1
must: [3 years, CIPS Level 4, contract negotiation, tenders, supplier performance, SAP or Oracle, Excel]
nice: [Power BI, Incoterms, engineering drawings]
boilerplate: [thirty countries, daily production meeting, profit share, life assurance, Christmas shutdown, Strictly no agencies]
cvs:
  clear-match:
    name: Nkechi Pargeter
    degree: bachelor
    jobs:
      - [Buyer, Wrekin Hydraulics, 2021-08, present]
      - [Assistant Buyer, Coalport Fasteners, 2018-10, 2021-07]
    met:
      years: [3 years]
      exact: [CIPS Level 4, contract negotiation, tenders, supplier performance, Excel, Power BI, Incoterms, engineering drawings]
      alternative: [SAP or Oracle]
    text: |
      Nkechi Pargeter
      Shrewsbury | nkechi.pargeter@example.com | 07700 900408

      Career Summary

      Aug 2021 – present: Buyer, Wrekin Hydraulics
      • Own a £4.5m spend on machined parts, sourcing from engineering drawings
      • Ran eleven tenders and led the contract negotiation, saving £380,000
      • Manage supplier performance and report it in Power BI

      Oct 2018 – Jul 2021: Assistant Buyer, Coalport Fasteners
      • Raised and expedited purchase orders in SAP
      • Agreed Incoterms and freight for imports from Taiwan

      Qualifications
      CIPS Level 4 Diploma in Procurement and Supply, 2022
      BSc Business Management, Severn Gorge University, 2018

      IT
      SAP MM, advanced Excel, Power BI
  own-words:
    name: Radoslav Whitcombe
    degree: master
    jobs:
      - [Sourcing Specialist, Cannock Rail Systems, "2020", present]
      - [Purchasing Officer, Black Country Boilers, "2016", "2020"]
    met:
      years: [3 years]
      implied: [CIPS Level 4, SAP or Oracle, Excel, Incoterms]
      paraphrase: [contract negotiation, tenders, supplier performance]
      alias: [engineering drawings]
    text: |
      Radoslav Whitcombe MCIPS
      rad.whitcombe@example.com

      CANNOCK RAIL SYSTEMS (2020 to date)
      Sourcing Specialist
      I buy forgings and brake parts. For each package I write the RFP, invite and score competing bids and recommend the winner, then thrash out price, warranty and liability terms until we have a signed three-year agreement. Forty vendors get a quarterly scorecard from me on delivery and defects, with an improvement plan for those who slip. My cost models are workbooks built on pivot tables, XLOOKUP and VBA macros.

      BLACK COUNTRY BOILERS (2016 to 2020)
      Purchasing Officer
      Placed orders in S/4HANA and checked quotes against the technical drawings. Moved our Turkish imports from EXW to DAP terms.

      EDUCATION
      MSc Supply Chain Management, Chase University, 2016
      Full member of the Chartered Institute of Procurement & Supply since 2021
  near-miss:
    name: Eleri Bandyopadhyay
    degree: null
    jobs:
      - [Buyer, Ludlow Packaging, 2022-04, present]
      - [Stores Administrator, Teme Agricultural, 2019-02, 2022-03]
    met:
      years: [3 years]
      exact: [tenders, supplier performance, Excel, Incoterms]
      alias: [contract negotiation]
      alternative: [SAP or Oracle]
    unmet:
      aspiration: [CIPS Level 4]
    text: |
      ELERI BANDYOPADHYAY
      eleri.b@example.com
      07700 900255

      EMPLOYMENT
      Company:   Ludlow Packaging
      Job title: Buyer
      From/to:   April 2022 - present
      Purchase board, inks and pallets through Oracle. Run annual tenders and
      negotiate contracts with paper mills. Review supplier performance every
      month using my own Excel models (Power Query, macros). Advise colleagues
      on Incoterms for EU shipments.

      Company:   Teme Agricultural
      Job title: Stores Administrator
      From/to:   February 2019 - March 2022
      Booked in deliveries and counted spares.

      QUALIFICATIONS
      CIPS Level 3 Advanced Certificate, 2024
      Intending to enrol for CIPS Level 4 in 2027
      A levels in Business and Welsh, 2018
  traps:
    name: Jasper Olowokere
    degree: bachelor
    jobs:
      - [Junior Buyer, Ironbridge Catering Supplies, 2025-09, present]
      - [Sales Adviser, Oracle Opticians, 2019-07, 2025-08]
    met:
      exact: [Excel, supplier performance]
    unmet:
      years: [3 years]
      negated: [CIPS Level 4, Incoterms]
      others: [contract negotiation]
      lookalike: [tenders, SAP or Oracle]
      aspiration: [Power BI]
    text: |
      Jasper Olowokere
      Wolverhampton · jasper.o@example.com

      Who I am
      Seven years in commercial roles and hungry for more. I don't hold CIPS Level 4 and have had no dealings with Incoterms, as all our suppliers are British. Power BI is something I'd like to learn.

      What I've done
      Junior Buyer, Ironbridge Catering Supplies, Sep 2025 – now
      → Order frozen lines by email, including chips, scampi and chicken tenders
      → Track supplier performance and chase corrective actions
      → Built the price comparison file in Excel with pivot tables and macros
      → Take the minutes while my manager leads each contract negotiation

      Sales Adviser, Oracle Opticians, Jul 2019 – Aug 2025
      → Helped customers choose frames

      Where I studied
      BA Media Studies, Tettenhall University, 2019
  purchase-ledger:
    name: Winifred Szabó-Clarke
    degree: null
    jobs:
      - [Purchase Ledger Supervisor, Hadley Castings, 2020-11, present]
      - [Accounts Assistant, Newport Dairies, 2016-05, 2020-10]
    met:
      exact: [Excel, Power BI]
      alternative: [SAP or Oracle]
    unmet:
      years: [3 years]
      lookalike: [CIPS Level 4]
      others: [contract negotiation, tenders]
    text: |
      Winifred Szabó-Clarke
      win.sc@example.com | Telford | 07700 900934

      Professional qualifications
      AAT Level 4 Diploma in Professional Accounting (2021)

      Systems
      SAP, Sage 200, Excel (advanced), Power BI

      Work experience
      Purchase Ledger Supervisor - Hadley Castings
      November 2020 - Present
      Match 2,000 invoices a month to orders and delivery notes. Reconcile supplier statements and prepare the weekly payment run. Supply spend figures to the buyers, who handle tenders and contract negotiation.

      Accounts Assistant - Newport Dairies
      May 2016 - October 2020
      Bank reconciliations, petty cash and staff expenses.

      Interests
      Bell ringing and canal walks
