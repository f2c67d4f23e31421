# US tech careers page: friendly headings, sentence-length bullets, pay range and an equal opportunity footer.
posting: |
  Machine Learning Engineer, Search & Discovery
  Pantrywise | Chicago, IL or Remote (US)

  Pantrywise helps four million households plan meals and order groceries. Our Discovery team of nine decides what they see first.

  What you'll do
  - Own ranking models from first notebook to launch
  - Partner with product managers on the quarterly roadmap
  - Take part in a light on-call rotation

  What we're looking for
  - 4+ years of industry experience in machine learning
  - Bachelor's degree in Computer Science, Statistics or a related field
  - Strong Python and SQL skills
  - Hands-on experience with PyTorch or TensorFlow
  - A track record of deploying models to production
  - Experience with at least one major cloud platform (AWS, GCP, Azure)

  Bonus points
  - You've worked on recommender systems
  - Familiarity with Kubernetes
  - Experience designing and analyzing A/B tests

  Perks
  - $165,000-$205,000 plus equity
  - 401(k) with 4% match and 16 weeks of parental leave
  - $2,000 annual learning budget

  Pantrywise is an equal opportunity employer. If you don't tick every box, we'd still love to hear from you.
must: [4+ years, Bachelor's degree, Python, SQL, PyTorch or TensorFlow, deploying models to production, cloud platform]
nice: [recommender systems, Kubernetes, A/B tests]
boilerplate: [four million households, quarterly roadmap, parental leave, annual learning budget, equal opportunity employer]
cvs:
  senior-ranking:
    name: Indira Quellhorst
    degree: master
    jobs:
      - [Senior Machine Learning Engineer, Threadloom, 2023-03, present]
      - [Machine Learning Engineer, Farecrest Travel, 2019-07, 2023-02]
    met:
      years: [4+ years]
      degree: [Bachelor's degree]
      exact: [Python, SQL, recommender systems, Kubernetes, A/B tests]
      alternative: [PyTorch or TensorFlow, cloud platform]
      alias: [deploying models to production]
    text: |
      Indira Quellhorst
      Chicago, IL | indira.q@example.com | 312-555-0141

      EXPERIENCE
      Senior Machine Learning Engineer | Threadloom | Mar 2023 - Present
      • Built two-tower recommender systems in PyTorch, lifting add-to-cart by 7%
      • Deployed 11 models to production on Kubernetes, p99 latency under 60 ms
      • Designed and analyzed 30+ A/B tests
      Machine Learning Engineer | Farecrest Travel | Jul 2019 - Feb 2023
      • Trained fare prediction models on AWS
      • Wrote feature pipelines in Python and SQL

      EDUCATION
      M.S. Computer Science, Lakemont University, 2019
      B.S. Mathematics, Lakemont University, 2017

      SKILLS
      Python, SQL, PyTorch, Spark, Docker, Kubernetes, Airflow
  tools-speak:
    name: Tobiah Nakagawara
    degree: bachelor
    jobs:
      - [ML Engineer II, Reelharbor, 2022-08, present]
      - [Data Scientist, Copperline Credit, 2020-06, 2022-07]
    met:
      years: [4+ years]
      degree: [Bachelor's degree]
      implied: [Python, SQL, cloud platform, Kubernetes]
      alternative: [PyTorch or TensorFlow]
      paraphrase: [deploying models to production, recommender systems, A/B tests]
    text: |
      TOBIAH NAKAGAWARA
      tobiah@example.com · Denver

      Reelharbor — ML Engineer II
      08/2022 – now
      I own the "Because you watched" row: collaborative filtering for candidates, then a TensorFlow ranker. Shipped it as a FastAPI service on GKE, where it handles 3k requests a second. Retraining runs nightly in Vertex AI. For each release I set up a randomized online experiment against the current model, size it and write the readout.

      Copperline Credit — Data Scientist
      06/2020 – 07/2022
      Trained fraud classifiers with scikit-learn and pandas. Wrote the Postgres queries and dbt models behind 200 features.

      BS Statistics, Front Range Polytechnic, 2020
  recent-graduate:
    name: Marisela Dunwoody
    degree: master
    jobs:
      - [Machine Learning Engineer, Orchardeye, 2025-02, present]
      - [Machine Learning Intern, Orchardeye, 2024-06, 2024-08]
    met:
      degree: [Bachelor's degree]
      exact: [Python, SQL]
      alternative: [PyTorch or TensorFlow, cloud platform]
      paraphrase: [deploying models to production]
    unmet:
      years: [4+ years]
      aspiration: [recommender systems, Kubernetes]
    text: |
      Marisela Dunwoody
      m.dunwoody@example.com | (414) 555-0172

      Objective
      Computer vision engineer hoping to move into recommender systems. Planning to learn Kubernetes in 2027.

      Education
      Master of Science in Data Science, Menomonee University, Dec 2024
      Bachelor of Science in Computer Science, Menomonee University, May 2023

      Experience
      Machine Learning Engineer, Orchardeye (Feb 2025 - present)
      - Train fruit defect detectors in PyTorch on Azure
      - Rolled out three models to live packing lines and monitor them for drift
      Machine Learning Intern, Orchardeye (Jun 2024 - Aug 2024)
      - Cleaned a 400k image dataset using Python and SQL
  research-scientist:
    name: Casimir Adeyemi-Roth
    degree: doctorate
    jobs:
      - [Research Scientist, Helixforge Therapeutics, 2021-09, present]
    met:
      years: [4+ years]
      degree: [Bachelor's degree]
      exact: [Python]
      alternative: [PyTorch or TensorFlow]
    unmet:
      others: [deploying models to production, Kubernetes]
    text: |
      Curriculum Vitae
      Casimir Adeyemi-Roth, Ph.D.
      Cambridge, MA
      car@example.com

      Appointments
      September 2021 – present   Research Scientist, Helixforge Therapeutics
          Develop machine learning methods (graph neural networks) for binding affinity.
          Train on our in-house Slurm cluster. Hand prototypes to the platform team,
          who deploy the models to production on Kubernetes.

      Education
      2021   Ph.D., Computer Science, Quabbin Institute of Technology
      2016   B.Sc., Physics, Quabbin Institute of Technology

      Computing
      Python, JAX, PyTorch, C++, LaTeX

      Selected publication
      Adeyemi-Roth C. et al. (2024). Equivariant networks for protein point cloud data.
  self-taught:
    name: Wren Balasubra
    degree: associate
    jobs:
      - [MLOps / ML Engineer, Parcelnest, 2021-01, present]
      - [Web Developer, Tinderbox Studio, 2017-05, 2020-12]
    met:
      years: [4+ years]
      exact: [Python]
      implied: [SQL]
      alternative: [PyTorch or TensorFlow, cloud platform]
      alias: [Kubernetes, A/B tests]
      paraphrase: [deploying models to production]
    unmet:
      degree: [Bachelor's degree]
    text: |
      # Wren Balasubra
      wren.b@example.com / Portland, OR

      ## Stack
      Python, TensorFlow, XGBoost, MySQL, k8s, Terraform, Amazon Web Services

      ## Work
      **MLOps / ML Engineer**, Parcelnest, Jan 2021 to present
      * Built and productionized the delivery ETA model (9M predictions/day)
      * Moved model serving to k8s, saving $14k a month
      * Designed split tests for each model version and analyzed the results

      **Web Developer**, Tinderbox Studio, May 2017 to Dec 2020
      * PHP and MySQL sites for local businesses

      ## School
      A.A.S. Web Development, Tualatin Community College, 2017
  bi-analyst:
    name: Philippa Strandqvist
    degree: bachelor
    jobs:
      - [Senior BI Analyst, Marlowe Home Goods, 2022-04, present]
      - [Reporting Analyst, Prairie Mutual, 2019-08, 2022-03]
    met:
      degree: [Bachelor's degree]
      exact: [SQL, Python, A/B tests]
    unmet:
      others: [recommender systems]
      aspiration: [4+ years]
    text: |
      PHILIPPA STRANDQVIST
      Evanston, IL • philippa.s@example.com

      SUMMARY
      Analyst with 7 years of experience, looking for a first role in machine learning.

      PROFESSIONAL EXPERIENCE
      Marlowe Home Goods
      Senior BI Analyst                                   April 2022 – Present
      • Maintain 40 Tableau dashboards on advanced SQL
      • Design and analyze A/B tests of checkout pages in Python
      • Report revenue from the recommender systems built by our data science team

      Prairie Mutual
      Reporting Analyst                                   August 2019 – March 2022
      • Automated monthly production reports for 300 agents

      EDUCATION
      B.S. Statistics, Kishwaukee State University, 2019
