# Model-labelled, blind to the engine. US university HR form: labelled fields, requirements run together in paragraphs.
posting: |
  Posting Details

  Working Title: Laboratory Technician II
  Department: Plant Pathology and Molecular Biology, Kettle Moraine University
  FLSA Status: Non-exempt
  Hiring Range: $22.50 - $26.00 hourly

  Position Summary: The Amundsen-Oke group studies how fungal toxins in feed grain damage animal cells. The technician will support four graduate students, order supplies and present at the Friday group meeting.

  Minimum Qualifications: Bachelor's degree in biology, biochemistry or a related science. Two years of employment as a technician in a laboratory. Hands-on experience with PCR, DNA extraction and gel electrophoresis. Must be proficient in mammalian cell culture and able to prepare buffers without supervision.

  Desired Qualifications: Experience with flow cytometry. Prior use of a LIMS. Current IATA shipping certification.

  Special Instructions to Applicants: Attach a cover letter and the names of three references. Review of applications begins January 11, 2027. Continuation of this position is contingent on grant funding.

  Kettle Moraine University is a tobacco-free campus. Our annual security report is available on request.
must: [Bachelor's degree, Two years, PCR, DNA extraction, gel electrophoresis, cell culture, prepare buffers]
nice: [flow cytometry, LIMS, IATA]
boilerplate: [Non-exempt, Friday group meeting, three references, contingent on grant funding, tobacco-free campus, annual security report]
cvs:
  clear-match:
    name: Zephyrine Malhotra
    degree: bachelor
    jobs:
      - [Laboratory Technician, Horicon Cancer Institute, 2023-07, present]
      - [Lab Technician I, Badger Seed Genetics, 2021-06, 2023-06]
    met:
      degree: [Bachelor's degree]
      years: [Two years]
      exact: [PCR, DNA extraction, gel electrophoresis, cell culture, prepare buffers, flow cytometry, LIMS, IATA]
    text: |
      Zephyrine Malhotra
      Madison, WI | z.malhotra@example.com | 608-555-0171

      EDUCATION
      B.S. in Biochemistry, Fox Lake University, May 2021

      LABORATORY EXPERIENCE
      Laboratory Technician                              July 2023 – Present
      Horicon Cancer Institute
      • Responsible for mammalian cell culture of nine tumor lines
      • Stain and acquire eight-color flow cytometry panels
      • Prepare buffers and media for a group of twelve

      Lab Technician I                                   June 2021 – June 2023
      Badger Seed Genetics
      • Performed DNA extraction, PCR and gel electrophoresis on 800 leaf samples a week
      • Logged samples and results in the LIMS

      TRAINING
      IATA Category B shipping certification, valid through March 2028
      Biosafety Level 2
  own-words:
    name: Oisín Marangwe
    degree: master
    jobs:
      - [Research Technician, Driftless Veterinary Institute, 2022-09, present]
    met:
      degree: [Bachelor's degree]
      years: [Two years]
      alias: [PCR, DNA extraction, flow cytometry, LIMS]
      paraphrase: [gel electrophoresis, cell culture, prepare buffers]
    text: |
      Oisín Marangwe
      oisin.m@example.com

      Bench work
      Research Technician, Driftless Veterinary Institute (Sept. 2022 to present)

      I thaw, passage and freeze down HEK293 and Vero lines, with no mycoplasma in four years. For our herd surveillance study I isolate genomic DNA from blood with spin columns, amplify targets by polymerase chain reaction and run the products out on agarose to check band sizes. I make up the lab's PBS, TAE and Tris stocks from powder and adjust the pH. Twice a month I phenotype lymphocytes by FACS. Every tube is tracked in our laboratory information management system.

      Degrees
      MS, Microbiology, Baraboo State University, 2022
      BS, Animal Science, Baraboo State University, 2020

      Poster
      Marangwe O, Teague L. Bovine leukemia virus in small dairies. Upper Midwest Animal Health Meeting, 2025.
  near-miss:
    name: Hyacinth Rasmussen-Dao
    degree: bachelor
    jobs:
      - [Molecular Laboratory Technician, Clearwater Fisheries Lab, 2023-02, present]
    met:
      degree: [Bachelor's degree]
      years: [Two years]
      exact: [PCR, DNA extraction, gel electrophoresis, LIMS]
      alias: [prepare buffers]
    unmet:
      lookalike: [cell culture, flow cytometry]
    text: |
      HYACINTH RASMUSSEN-DAO
      hyacinth.rd@example.com
      (920) 555-0148

      TECHNIQUES
      DNA extraction            PCR and qPCR
      Gel electrophoresis       Buffer preparation
      Bacterial culture         LabWare LIMS

      POSITIONS
      Feb 2023 - present
      Clearwater Fisheries Lab, Green Bay
      Molecular Laboratory Technician
      Screen lake water for invasive carp DNA. Streak and identify bacteria from hatchery tanks. Calibrate pipettes and stream flow meters. Wrote the lab's guide to a strong safety culture.

      EDUCATION
      Bachelor of Science, Biology, Door Peninsula College, December 2022
  traps:
    name: Thaddeus Quiñones
    degree: associate
    jobs:
      - [Laboratory Technician, Waubesa Diagnostics, 2026-01, present]
      - [Shipping Clerk, Capitol Medical Couriers, 2020-05, 2025-12]
    met:
      exact: [DNA extraction, prepare buffers, LIMS]
    unmet:
      degree: [Bachelor's degree]
      years: [Two years]
      others: [PCR]
      negated: [gel electrophoresis]
      aspiration: [cell culture, flow cytometry]
      expired: [IATA]
    text: |
      Thaddeus Quiñones
      thad.q@example.com | Monona, WI

      Objective
      Seeking a research lab where I can learn cell culture and flow cytometry.

      Employment
      Waubesa Diagnostics, Laboratory Technician, 1/2026-present
      - Accession swabs in the LIMS and prepare buffers
      - Do the DNA extraction, then hand plates to the technologists who run PCR
      - Gel electrophoresis is not something I have done

      Capitol Medical Couriers, Shipping Clerk, 5/2020-12/2025
      - Packed coolers and booked flights for specimens

      Education
      Coursework toward a Bachelor's degree in Biology, Fox Lake University, 2019-2020 (left before finishing)
      Associate of Science, Rock River Technical College, 2019

      Certificates
      IATA infectious substances shipping, exp. 04/2024
  pharmacy-technician:
    name: Marguerite Sundaresan
    degree: bachelor
    jobs:
      - [Pharmacy Technician, St. Odile Hospital, 2021-03, present]
      - [Cashier, Corner Mortar Drugstore, 2018-08, 2021-02]
    met:
      degree: [Bachelor's degree]
    unmet:
      years: [Two years]
      others: [PCR]
      lookalike: [flow cytometry, DNA extraction]
    skip: [prepare buffers]
    text: |
      Marguerite Sundaresan, CPhT
      Waukesha, Wisconsin — m.sundaresan@example.com — 262-555-0193

      Summary
      Precise hospital technician with a science degree and five years of sterile technique.

      Professional Background
      Pharmacy Technician — St. Odile Hospital — March 2021 to Present
      Compound IV solutions and buffered lidocaine in a laminar flow hood. Restock dispensing cabinets on six floors. Handle data extraction from Epic for the monthly waste report. Release antivirals once the hospital laboratory has reported its PCR results.

      Cashier — Corner Mortar Drugstore — August 2018 to February 2021
      Rang up sales and rotated dated stock.

      Education
      B.S. Biology — Pewaukee College — 2020
