# A British person specification: a table with an Essential or Desirable column.
posting: |
  Wexmoor Borough Council
  Job title: IT Support Technician
  Grade: Scale 5, £29,400 to £32,100
  Reports to: Service Desk Manager

  Job purpose
  The council serves 140,000 residents from the Civic Centre and nine libraries. The postholder will answer calls, set up equipment for new starters and keep the asset register up to date.

  Person specification

  | Criterion | Essential / Desirable |
  | --- | --- |
  | At least two years in a technical support role | Essential |
  | Managing user accounts in Active Directory | Essential |
  | Supporting Microsoft 365 | Essential |
  | Diagnosing and repairing computer hardware | Essential |
  | Use of a ticketing system | Essential |
  | Current CompTIA A+ certificate | Essential |
  | Scripting in PowerShell | Desirable |
  | Device management with Intune or Jamf | Desirable |

  What we offer
  Local Government Pension Scheme, 27 days' annual leave and a cycle to work scheme.

  We are a Disability Confident employer. Closing date: 18 December 2026.
must: [two years, Active Directory, Microsoft 365, computer hardware, ticketing system, CompTIA A+]
nice: [PowerShell, Intune or Jamf]
boilerplate: [nine libraries, Local Government Pension Scheme, cycle to work, Disability Confident, Closing date]
cvs:
  clear-match:
    name: Farhan Whitlocke
    degree: null
    jobs:
      - [IT Support Technician, Ashcombe Housing Trust, 2022-09, present]
      - [IT Apprentice, Denholm Academy, 2020-09, 2022-08]
    met:
      years: [two years]
      exact: [Active Directory, Microsoft 365, computer hardware, ticketing system, CompTIA A+, PowerShell]
      alternative: [Intune or Jamf]
    text: |
      CURRICULUM VITAE

      Farhan Whitlocke
      Leicester | 0116 555 0134 | farhan.w@example.com

      Employment history
      Sept 2022 – present: IT Support Technician, Ashcombe Housing Trust
      * Support 450 staff on Windows 11 and Microsoft 365
      * Create and close accounts in Active Directory, using PowerShell scripts that I wrote
      * Enrol laptops and phones in Intune
      * Close about 90 calls a week in the ticketing system

      Sept 2020 – Aug 2022: IT Apprentice, Denholm Academy
      * Diagnosed and repaired computer hardware in thirty classrooms
      * Set up projectors and the exam hall

      Qualifications
      CompTIA A+, renewed March 2025, valid to March 2028
      Eight GCSEs including English and Maths

      References on request
  other-words:
    name: Oluwaseun Pryce-Hale
    degree: bachelor
    jobs:
      - [Deskside Analyst, Carrow & Finch, 2021, present]
      - [Helpdesk Operator, Midland Coachways, 2019, 2021]
    met:
      years: [two years]
      alias: [Active Directory, Microsoft 365, CompTIA A+]
      paraphrase: [computer hardware]
      implied: [ticketing system]
    text: |
      Oluwaseun Pryce-Hale
      seun@example.com

      Personal statement
      The person who turns up at your desk, fixes the thing and explains it without making you feel daft.

      Career
      Carrow & Finch (2021 to date)
      Deskside Analyst
      Look after 300 architects and surveyors. Unlock AD accounts, set group memberships and apply Group Policy. Sort out O365 mailboxes, licences and Teams problems. Trace faults in laptops and swap failed screens, drives, memory and motherboards.

      Midland Coachways (2019 to 2021)
      Helpdesk Operator
      First line for six depots. Logged, prioritised and resolved incidents in ServiceNow.

      Learning
      A+ certified (CompTIA), in date until June 2027
      BSc (Hons) Computing, 2:1, University of Soar Valley, 2019
  lapsed:
    name: Moira Szczepanski
    degree: null
    jobs:
      - [Senior Desktop Engineer, Thornby Building Society, 2015-04, present]
      - [Workshop Technician, Byte Menders, 2011-02, 2015-03]
    met:
      years: [two years]
      exact: [Active Directory, computer hardware]
      alias: [Microsoft 365]
      implied: [ticketing system]
      alternative: [Intune or Jamf]
    unmet:
      expired: [CompTIA A+]
      negated: [PowerShell]
    text: |
      MOIRA SZCZEPANSKI
      12 Tanner's Row, Derby
      Email: moira.s@example.com    Tel: 01332 555 0150

      WORK EXPERIENCE

      Senior Desktop Engineer                      04/2015 – Present
      Thornby Building Society
      Second line support for head office and 22 branches. Administer Active Directory users and groups. Moved 600 staff to Office 365 and support them on it. Manage the marketing team's Macs through Jamf Pro. Work my queue in Freshservice. No PowerShell scripting so far, as that is reserved for the server team.

      Workshop Technician                          02/2011 – 03/2015
      Byte Menders
      Repaired computer hardware for walk-in customers and quoted for upgrades.

      CERTIFICATES
      CompTIA A+ (gained 2014, ran out in 2020)
      First Aid at Work, 2025

      EDUCATION
      BTEC National Diploma in IT, Derwent College, 2010
  too-junior:
    name: Callum Adeyemi-Frost
    degree: null
    jobs:
      - [Service Desk Analyst, Greyfriars Hospice, 2025-09, present]
      - [IT Support Volunteer, Belgrave Community Hub, 2025-11, 2026-10]
      - [Barista, Daily Grind Coffee, 2021-07, 2025-08]
    met:
      exact: [Active Directory, ticketing system]
      alias: [Microsoft 365]
    unmet:
      years: [two years]  # 15 months: the volunteering lies inside the other.
      aspiration: [CompTIA A+, PowerShell]
      others: [computer hardware]
    text: |
      Callum Adeyemi-Frost
      callum.af@example.com • 0115 555 0107 • Nottingham

      ABOUT ME
      Patient on the phone and quick to learn. Working towards CompTIA A+, and keen to get started with PowerShell.

      EXPERIENCE
      Service Desk Analyst at Greyfriars Hospice, Sep 2025 - now
      Reset passwords and create users in Active Directory. Help staff with M365 every day. Record each call in the ticketing system. An outside supplier repairs all our computer hardware.

      IT Support Volunteer at Belgrave Community Hub, Nov 2025 - Oct 2026
      Helped pensioners with email on Saturday mornings.

      Barista at Daily Grind Coffee, Jul 2021 - Aug 2025
      Opened the shop and trained new starters.

      EDUCATION
      BSc Computer Networks, part time, Trentside University, due to finish 2029
  sells-licences:
    name: Verity Langstaff
    degree: bachelor
    jobs:
      - [Account Manager, Cloudharbour Resellers, 2021-01, present]
      - [Telesales Executive, Papyrus Office Supplies, 2018-07, 2020-12]
    unmet:
      others: [two years, Microsoft 365, CompTIA A+]
    text: |
      Verity Langstaff
      verity.l@example.com
      0121 555 0192

      Profile
      Target-driven and well known to IT managers across the Midlands public sector. Finished above quota in five years out of six.

      Career history
      Account Manager, Cloudharbour Resellers, January 2021 – Present
      – Sell Microsoft 365 and antivirus licences to councils and schools, worth £1.4m a year
      – Prepare price quotes for three-year technical support contracts
      – Book our CompTIA A+ certified engineers on to customers' office moves

      Telesales Executive, Papyrus Office Supplies, July 2018 – December 2020
      – Made eighty calls a day about paper and toner

      Education
      BA (Hons) Business and Marketing, Edgbrook University, 2018
  repair-bench:
    name: Ignatius Mbeki-Rowe
    degree: master
    jobs:
      - [Technical Support Engineer, Fixpoint Computers, 2020-03, present]
      - [Laboratory Demonstrator, Charnwood University, 2018-10, 2019-12]
    met:
      years: [two years]
      paraphrase: [computer hardware]
      exact: [ticketing system, CompTIA A+, PowerShell]
    unmet:
      negated: [Active Directory, Microsoft 365]
    text: |
      Name: Ignatius Mbeki-Rowe
      Email: ignatius@example.com
      Telephone: 01509 555 0126

      EDUCATION AND TRAINING
      2018  MEng Electronic Engineering, Charnwood University
      2024  CompTIA A+ (expires November 2027)

      EMPLOYMENT
      Mar. 2020 - date
      Fixpoint Computers
      Technical Support Engineer
      Find and mend faults in home users' desktops and laptops, down to resoldering power sockets. Track every job from booking to collection in our ticketing system. Wrote PowerShell scripts that wipe and test refurbished machines.

      Oct. 2018 - Dec. 2019
      Charnwood University
      Laboratory Demonstrator
      Showed first-year students how to use oscilloscopes.

      ADDITIONAL INFORMATION
      My customers are all households, so I have never administered Active Directory or supported Microsoft 365.
  lookalike:
    name: Bronwen Tuckett
    degree: null
    jobs:
      - [Support Worker, Larkfield Care, 2020-05, present]
      - [Shop Assistant, Tuckett's Hardware, 2014-08, 2020-04]
    unmet:
      lookalike: [two years, Active Directory, computer hardware]
    text: |
      Bronwen Tuckett
      Melton Mowbray, bronwen.t@example.com, 01664 555 0181

      Reliable, cheerful and quick to see what people need. Looking for regular hours after years on a rota that runs 365 days a year.

      WORK
      Support Worker - Larkfield Care - May 2020 to present
      Help four adults with learning disabilities to cook, shop and budget. Keep an active directory of local clubs and outings for residents' families. Our house got full marks in the company's last kitchen check.

      Shop Assistant - Tuckett's Hardware - August 2014 to April 2020
      Cut keys, mixed paint and advised on door hardware and garden tools.

      QUALIFICATIONS
      Level 2 Diploma in Care, 2021
      Full driving licence
