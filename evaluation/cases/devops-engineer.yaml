# Model-labelled, blind to the engine. UK scale-up: chatty headings, and a stack that is not a requirement.
posting: |
  DevOps Engineer
  Tidewell Energy | Bristol, two days a week in the office | £68,000 to £80,000

  Hello!
  We help 400,000 households run their heat pumps when power is cheapest. Our product teams write Kotlin and React, and the platform squad of five keeps them shipping.

  Your first six months
  - Move the last of our billing services out of the Swindon data centre
  - Halve the time from merge to release
  - Take over the monthly cloud cost review

  You'll fit right in if
  - You've spent at least 4 years in a DevOps, SRE or platform engineering role
  - You have run Kubernetes in production
  - You know your way around AWS and Terraform
  - You've built CI/CD pipelines, whichever tool you used
  - You can automate things in Python or Go
  - You have been part of an on-call rota before

  Cherries on top
  - Prometheus
  - A current Certified Kubernetes Administrator (CKA) certificate
  - You've spent time mentoring other engineers

  The good stuff
  28 days' holiday, a £1,500 learning budget, private medical cover and a cycle to work scheme.

  How we hire
  A short call, then a pairing exercise with two of the squad. No agencies, please.
must: [4 years, Kubernetes, AWS, Terraform, CI/CD, Python or Go, on-call]
nice: [Prometheus, CKA, mentoring]
boilerplate: ["400,000 households", Kotlin, Swindon data centre, learning budget, pairing exercise, No agencies]
cvs:
  clear-match:
    name: Torquil Abernethy-Rao
    degree: bachelor
    jobs:
      - [Senior DevOps Engineer, Puffin Tickets, 2022-04, present]
      - [DevOps Engineer, Harbourside Mutual, 2018-09, 2022-03]
    met:
      years: [4 years]
      exact: [Kubernetes, AWS, Terraform, CI/CD, on-call, Prometheus, CKA, mentoring]
      alternative: [Python or Go]
    text: |
      Torquil Abernethy-Rao
      Bristol | 07700 900214 | torquil@example.com

      EXPERIENCE
      Senior DevOps Engineer | Puffin Tickets | Apr 2022 – Present
      • Run six production Kubernetes clusters on AWS, all defined in Terraform
      • Replaced a paid monitoring product with Prometheus, saving £90k a year
      • On-call one week in five; mentoring two graduate engineers

      DevOps Engineer | Harbourside Mutual | Sep 2018 – Mar 2022
      • Built CI/CD pipelines for 40 services
      • Wrote Python tooling for key rotation and backups

      CERTIFICATIONS
      Certified Kubernetes Administrator (CKA), valid to May 2028

      EDUCATION
      BSc (Hons) Computer Science, University of Avonmouth, 2018
  own-words:
    name: Wiktoria Okonkwo-Vale
    degree: master
    jobs:
      - [Site Reliability Engineer, Larkspur Streaming, "2021", present]
      - [Platform Engineer, Oddment Market, "2018", "2021"]
    met:
      years: [4 years]
      alias: [Kubernetes, AWS, Python or Go]
      exact: [Terraform]
      paraphrase: [CI/CD, on-call, mentoring]
      implied: [Prometheus]
    text: |
      # Wiktoria Okonkwo-Vale
      wik.ov@example.com · Cardiff

      ## Work
      **Larkspur Streaming** — Site Reliability Engineer (2021–now)
      I look after the k8s clusters that serve two million viewers. I carry the pager every fourth week and write our PromQL alerts and Alertmanager routes. Wrote an autoscaler in Golang. Three juniors have had weekly coaching from me, and two have since been promoted.

      **Oddment Market** — Platform Engineer (2018–2021)
      Moved the shop to Amazon Web Services and wrote the terraform modules for it. Set things up so that every merge was built, tested and released automatically, with nobody pressing a button.

      ## Study
      MEng Electronic Engineering, Taff Vale University, 2018
  career-changer:
    name: Idris Pemberton-Sato
    degree: null
    jobs:
      - [Junior DevOps Engineer, Quillfeather Software, 2025-03, present]
      - [Branch Manager, Mendip Cycles, 2016-06, 2024-10]
    met:
      exact: [AWS, Terraform, CI/CD]
      alternative: [Python or Go]
    unmet:
      years: [4 years]
      aspiration: [Kubernetes, CKA]
      negated: [on-call]
    text: |
      IDRIS PEMBERTON-SATO
      Bath
      idris.ps@example.com

      Personal statement
      Ten years of working life, the latest part of it in tech. Keen to get my hands on Kubernetes in my next role, and I plan to sit the CKA next year. I haven't been on-call yet but would be happy to start.

      Employment
      03/2025 - present
      Junior DevOps Engineer
      Quillfeather Software
      - Build and maintain CI/CD pipelines in GitLab
      - Provision AWS databases and queues with Terraform
      - Python scripts to shut down idle test environments

      06/2016 - 10/2024
      Branch Manager
      Mendip Cycles
      - Responsible for stock, takings and the workshop diary

      Education
      Cloud bootcamp (14 weeks), Severn Code School, 2025
      Three A levels, Lansdown Sixth Form, 2016
  azure-shop:
    name: Marisol Thistlewood
    degree: bachelor
    jobs:
      - [Lead DevOps Engineer, Corvid Insurance, 2021-01, present]
      - [DevOps Engineer, Brunel Ledger Ltd, 2017-05, 2020-12]
    met:
      years: [4 years]
      exact: [Kubernetes, on-call]
      alias: [CI/CD, mentoring]
    unmet:
      negated: [AWS, Terraform]
      lookalike: [Python or Go]
      expired: [CKA]
    text: |
      Marisol Thistlewood — Curriculum Vitae
      m.thistlewood@example.com / 07700 900871

      Summary
      Microsoft specialist and the go-to person for any difficult go-live. No AWS or Terraform experience, as both employers standardised on Azure and Bicep.

      Skills
      Cloud        Azure, Entra ID
      Containers   Kubernetes (AKS), Helm
      Scripting    PowerShell, Bash

      Career
      Jan 2021 to date       Corvid Insurance, Lead DevOps Engineer
                             Own the production Kubernetes estate. Share the on-call rota.
                             Mentored four engineers through their first year.
      May 2017 to Dec 2020   Brunel Ledger Ltd, DevOps Engineer
                             Designed continuous integration and delivery pipelines.

      Qualifications
      CKA, passed 2020, lapsed 2023
      BSc Mathematics, Wessex Downs University, 2016
  delivery-manager:
    name: Barnaby Quiroga
    degree: bachelor
    jobs:
      - [Agile Delivery Manager, Halyard Bank, 2020-02, present]
      - [Technical Recruiter, Finch & Marrow, 2016-08, 2020-01]
    unmet:
      others: [4 years, Kubernetes, AWS, Terraform, CI/CD, Python or Go, on-call]
      lookalike: [Prometheus]
    text: |
      Barnaby Quiroga
      Gloucester • barnaby.q@example.com

      CAREER HISTORY

      Halyard Bank
      Agile Delivery Manager, February 2020 – present
      Run stand-ups and planning for eight DevOps engineers, who operate Kubernetes on AWS. Tracked milestones while a supplier rewrote the Terraform code and built the CI/CD pipelines. Approve the engineers' on-call payments. Held the £2m budget for Project Prometheus, our head office relocation.

      Finch & Marrow
      Technical Recruiter, August 2016 – January 2020
      Placed Python and Go developers with start-ups across the South West.

      EDUCATION
      BA History, University of Cotswold, 2016
  backend-developer:
    name: Saoirse Nakagawa
    degree: bachelor
    jobs:
      - [Backend Developer, Plumtree Lettings, 2019-10, present]
    met:
      alternative: [Python or Go]
      implied: [AWS, CI/CD]
      alias: [on-call]
    unmet:
      others: [Kubernetes]
      years: [4 years]
    text: |
      Saoirse Nakagawa
      saoirse.n@example.com | Exeter

      Tech: Python, Django, PostgreSQL, Redis, Docker

      Experience
      Backend Developer @ Plumtree Lettings (Oct 2019 - Present)
      * Write the APIs behind tenant referencing and rent collection
      * Built a document service on Lambda, S3 and DynamoDB
      * Created our GitHub Actions workflows to test and deploy each commit
      * On call for the payments API one week a month
      * A separate platform team runs the Kubernetes clusters

      Education
      BSc Software Engineering, Dartmoor University, 2016 - 2019
