# UK start-up, all prose: a note from the hiring manager with the requirements inside paragraphs.
posting: |
  Senior Product Designer at Tallybird (London, two days a week in the office)

  Tallybird takes the dread out of tax for 90,000 sole traders. We raised our Series B in the spring and are growing the design team from three to five.

  You'll join the Invoicing squad, sit in on Thursday crit and help shape next year's roadmap.

  We're looking for someone with at least five years of experience designing digital products. You must be fluent in Figma and comfortable with prototyping. You'll have run your own user research, and you have built or maintained a design system. We also need a solid understanding of accessibility, because our customers depend on it.

  Experience in fintech would be a bonus, as would having designed native mobile apps. It's nice, but not essential, if you have experience mentoring other designers. We don't mind whether you went to university.

  We pay £78,000 to £90,000 with share options, and offer private medical cover and a sabbatical after four years. The process is an intro call, a case study chat and lunch with the team. No agencies, please.
must: [five years, Figma, prototyping, user research, design system, accessibility]
nice: [fintech, native mobile apps, mentoring]
boilerplate: ["90,000 sole traders", Series B, Thursday crit, went to university, private medical cover, No agencies]
cvs:
  fintech-senior:
    name: Saoirse Mbeki-Lowe
    degree: bachelor
    jobs:
      - [Senior Product Designer, Pocketful, 2022-06, present]
      - [Product Designer, Railhop, 2018-09, 2022-05]
    met:
      years: [five years]
      exact: [Figma, prototyping, user research, design system, accessibility, fintech, mentoring]
      paraphrase: [native mobile apps]
    text: |
      Saoirse Mbeki-Lowe
      Product designer, London
      saoirse@example.com · example.com/saoirse

      Experience

      Pocketful
      Senior Product Designer
      Jun 2022 — Present
      Lead designer for savings at a consumer fintech. Redesigned onboarding in our iOS and Android apps, raising completion by 19%. Maintain the design system in Figma. Mentoring two junior designers.

      Railhop
      Product Designer
      Sep 2018 — May 2022
      Planned and ran user research with commuters. Led the accessibility overhaul of checkout.

      Skills
      Interaction design, prototyping, workshop facilitation

      Education
      BA Graphic Communication, Thamesmead School of Art, 2018
  own-words:
    name: Teodor Halloumis
    degree: master
    jobs:
      - [Lead UX Designer, Kestrel Bank, 2021, present]
      - [Interaction Designer, Civic Works Digital, 2016, 2021]
    met:
      years: [five years]
      exact: [Figma]
      paraphrase: [prototyping, user research, design system, fintech, mentoring]
      implied: [accessibility]
    text: |
      TEODOR HALLOUMIS
      teodor.h@example.com

      2021–now / Lead UX Designer / Kestrel Bank
      Design browser-based payments and lending tools at a digital challenger bank.
      Created the shared component library, tokens and usage guidelines that nine teams build from, in Figma and Storybook.
      Coach three early-career designers each week; two have been promoted.

      2016–2021 / Interaction Designer / Civic Works Digital
      Interviewed over 100 residents and moderated usability sessions for council web services.
      Made clickable mock-ups in Axure to try ideas before build.
      Brought six services up to WCAG 2.1 AA, checking each with screen readers.

      MSc Human-Computer Interaction, University of Wealdham, 2016
  career-changer:
    name: Juniper Castellanos-Wye
    degree: bachelor
    jobs:
      - [Product Designer, Plotmate, 2024-04, present]
      - [Account Manager, Foghorn PR, 2018-10, 2023-11]
    met:
      exact: [Figma, user research]
      alias: [prototyping, native mobile apps]
    unmet:
      years: [five years]
      aspiration: [fintech, design system]
      others: [mentoring]
    text: |
      Juniper Castellanos-Wye
      juniper.cw@example.com | Brighton

      Hello!
      I moved from PR into design and haven't looked back. Next I'd love to work in fintech and get the chance to build a design system.

      Work
      Product Designer, Plotmate (April 2024 - present)
      → Design a native iOS gardening app with 60k users
      → Run fortnightly user research calls
      → Wireframes and high-fidelity prototypes in Figma
      → Receive monthly mentoring from our design adviser

      Account Manager, Foghorn PR (October 2018 - November 2023)
      → Press campaigns for food brands

      Learning
      UX bootcamp, Makeshift Academy, 2024
      BA English, University of Ouse Valley, 2018
  ui-specialist:
    name: Osric Lindiwe-Barr
    degree: null
    jobs:
      - [Senior UI Designer, Matchday Media, 2020-01, present]
      - [Digital Designer, Studio Pelican, 2015-03, 2019-12]
    met:
      years: [five years]
      exact: [Figma, design system, native mobile apps]
      implied: [prototyping]
    unmet:
      others: [user research, accessibility]
    text: |
      OSRIC LINDIWE-BARR
      osric.lb@example.com

      TOOLS
      Figma / ProtoPie / Principle / After Effects

      EXPERIENCE
      Senior UI Designer                         Jan 2020 – Present
      Matchday Media
      - Visual and motion design for native mobile apps with 2m football fans
      - Own the design system across three brands
      - Build tappable ProtoPie demos of each new feature
      - User research is carried out by the insight team, and accessibility is handled by an outside agency

      Digital Designer                           Mar 2015 – Dec 2019
      Studio Pelican
      - Designed online shops and web apps for fashion clients

      EDUCATION
      Self-taught. A levels in Art and Media, 2014
  enterprise-sketch:
    name: Maelis Thorogood
    degree: bachelor
    jobs:
      - [UX Designer, Wardlight Health Systems, 2017-11, present]
    met:
      years: [five years]
      exact: [prototyping, accessibility]
      alias: [user research, mentoring]
    unmet:
      negated: [Figma, native mobile apps]
    text: |
      Maelis Thorogood
      Reading, Berkshire
      maelis.t@example.com

      Profile
      Nine years designing desktop software for hospitals. Our security rules keep us on Sketch and Axure, so I haven't used Figma, and I have not worked on native mobile apps.

      Employment
      UX Designer, Wardlight Health Systems, November 2017 to present
      1. Plan and conduct UX research on wards, including shadowing night shifts.
      2. Rapid prototyping of prescribing workflows.
      3. Carry out accessibility audits before every release.
      4. Mentored four graduate designers.

      Education
      BSc (Hons) Psychology, 2:1, Kennet University, 2017
  industrial-designer:
    name: Evander Szabo-Quill
    degree: bachelor
    jobs:
      - [Product Designer, Brindle Housewares, 2019-02, present]
      - [Junior Designer, Lumen & Oak, 2016-09, 2019-01]
    unmet:
      lookalike: [five years, design system]
      aspiration: [Figma]
    skip: [prototyping, user research]
    text: |
      Evander Szabo-Quill
      evander.sq@example.com | 07700 900561

      Designer of kettles, lamps and other physical goods, curious about screens. Figma is next on my list to learn.

      Product Designer | Brindle Housewares | Feb 2019 - Present
      • Took 14 kitchen products from sketch to injection moulding
      • SolidWorks, KeyShot, foam and 3D-printed prototyping
      • Watched home cooks try early samples
      • Led the design of a modular storage system sold in 200 shops

      Junior Designer | Lumen & Oak | Sep 2016 - Jan 2019
      • Technical drawings for lighting

      BSc Industrial Design, Charnwood University, 2016
