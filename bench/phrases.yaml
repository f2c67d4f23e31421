# What cvs.py combines into fictional CVs.
given: [Ada, Bram, Chiara, Dev, Elif, Femi, Greta, Hiro, Imani, Jonas, Keira, Luca, Mei, Nadia, Omar]
family: [Ash, Birch, Cinder, Dew, Elder, Fern, Gorse, Hazel, Ivy, Lark, Moss, Reed, Thorn, Wren]
endings: [bourne, combe, dale, field, gate, hollow, mere, ridge, stead, wick, worth]
grades: ["", Senior, Lead, Staff, Principal, Junior]
verbs: [Led, Planned, Improved, Reviewed, Took over, Documented, Simplified, Ran, Reorganised, Audited]
results:
  - cutting delays by {}%
  - saving {} hours a month
  - with a team of {} across two sites
  - which reduced errors by {}% within a year
  - and trained {} colleagues to do the same
  - finishing {} days ahead of the agreed schedule
  - while demand grew by {}%
  - and presented the results to {} managers

trades:
  - titles: [Backend Engineer, Software Developer, Platform Engineer, Data Engineer, Web Developer]
    employers: [Software, Payments, Systems, Labs]
    degree: BSc Computer Science
    licences: [AWS Certified Developer, Certified Kubernetes Administrator, Certified ScrumMaster]
    skills: [Java, Kotlin, Python, Go, PostgreSQL, MySQL, Docker, Kubernetes, AWS, Google Cloud, Kafka,
      RabbitMQ, Redis, Terraform, REST APIs, GraphQL, React, Linux]
    work: [the billing service, a search index, the release pipeline, the order database,
      an internal reporting tool, the public API, nightly data imports, monitoring and alerts]
  - titles: [Registered Nurse, Charge Nurse, Clinic Nurse, Nurse Educator, Nursing Assistant]
    employers: [Hospital, Medical Center, Clinic, Care Home]
    degree: Bachelor of Science in Nursing
    licences: [Registered Nurse license, BLS, ACLS, PALS]
    skills: [wound care, medication administration, telemetry, Epic, Cerner, triage, IV therapy,
      patient assessment, infection control, care planning, pain management, phlebotomy]
    work: [care after surgery, discharge planning, the night handover, a falls prevention programme,
      admissions from the emergency room, teaching for patients and families, the diabetes clinic]
  - titles: [Electrician, Maintenance Electrician, Electrical Foreman, Controls Technician]
    employers: [Electric, Contractors, Manufacturing, Facilities]
    degree: Associate of Applied Science in Electrical Technology
    licences: [Journeyman Electrician license, OSHA 30, OSHA 10]
    skills: [conduit bending, blueprints, PLCs, motor controls, fire alarm systems, switchgear,
      troubleshooting, load calculations, the National Electrical Code, thermal imaging]
    work: [a warehouse lighting refit, panel upgrades, preventive maintenance, a school extension,
      standby generator tests, emergency call-outs, the wiring of a packing line]
  - titles: [Accountant, Financial Analyst, Auditor, Payroll Specialist, Controller]
    employers: [Partners, Foods, Insurance, Holdings]
    degree: BS Accounting
    licences: [Certified Public Accountant, Certified Management Accountant]
    skills: [Excel, NetSuite, SAP, QuickBooks, GAAP, IFRS, SQL, Power BI, variance analysis,
      forecasting, reconciliations, internal controls]
    work: [the month-end close, the annual budget, supplier payments, quarterly tax filings,
      the fixed asset register, cash flow reports, the external audit]
