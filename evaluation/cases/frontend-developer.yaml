# A chatty start-up post in Markdown, with emoji and headings that are sentences.
posting: |
  # Frontend Developer 🎟️ Stubwell (remote, Americas)

  Stubwell runs the box office for 900 independent theatres. We raised our Series A last spring and our servers run on Elixir, which you will never have to touch.

  ## A normal Tuesday
  You rebuild the seat picker, review a pull request or two, and listen in while a box office manager tells us what we got wrong.

  ## You might be our person if...
  - You've spent 4+ years building web front ends for a living
  - You're at home in React and TypeScript
  - You know your way around CSS
  - You've shipped interfaces that meet accessibility standards
  - You write automated tests with Jest or Vitest

  ## It'd be lovely (but no dealbreaker) if...
  - You've used GraphQL
  - You've maintained a design system

  ## The good stuff ✨
  - $128k to $152k and stock options
  - A $1,500 home office budget
  - Two free tickets to any show, every month

  ## What happens next
  A short call, then a paid take-home exercise. Don't tick every box? Apply anyway.
must: [4+ years, React, TypeScript, CSS, accessibility, Jest or Vitest]
nice: [GraphQL, design system]
boilerplate: [900 independent theatres, Elixir, home office budget, Two free tickets, paid take-home exercise]
cvs:
  clear-match:
    name: Ilse Okonkwo-Marsh
    degree: bachelor
    jobs:
      - [Senior Frontend Developer, Pantrywise, 2022-03, present]
      - [Frontend Developer, Tandem Rail Tickets, 2019-07, 2022-02]
    met:
      years: [4+ years]
      exact: [React, TypeScript, CSS, accessibility, GraphQL, design system]
      alternative: [Jest or Vitest]
    text: |
      Ilse Okonkwo-Marsh
      Portland, OR · ilse@example.com · 503-555-0141

      EXPERIENCE
      Senior Frontend Developer — Pantrywise
      Mar 2022 – Present
      • Rebuilt the grocery checkout in React and TypeScript, lifting completed orders by 7%
      • Maintain the design system that five product teams build on
      • Led the accessibility audit and fixed all 140 findings before launch
      • Moved 2,000 unit tests to Vitest and halved the time they take

      Frontend Developer — Tandem Rail Tickets
      Jul 2019 – Feb 2022
      • Wrote the responsive CSS for timetable and fare pages
      • Replaced eleven separate requests with one GraphQL query
      • Mentored two apprentices through their first year

      EDUCATION
      B.S. Computer Science, Willamette Bluff University, 2019
  other-words:
    name: Teodor Anand
    degree: null
    jobs:
      - [UI Engineer, Foxglove Travel, 2021, present]
      - [Web Developer, Studio Halibut, 2017, 2021]
    met:
      years: [4+ years]
      implied: [React, CSS]
      alias: [TypeScript]
      paraphrase: [accessibility, design system]
    skip: [GraphQL]  # Apollo Client nearly always means it.
    text: |
      teodor anand
      teodor@example.com

      // hello
      Self-taught, fond of small bundles and of pages that work on a cheap phone.

      // work
      2021 → now
      UI Engineer @ Foxglove Travel
      Build the booking site in Next.js with hooks and server components, all of it in strict TS. Data arrives through Apollo Client. Brought every page up to WCAG 2.2 AA, checking with screen readers and the keyboard alone. I own the shared component library, its tokens and its Storybook.

      2017 → 2021
      Web Developer @ Studio Halibut
      Turned designers' mock-ups into browser pages for forty museums and restaurants, styled in Sass with flexbox and grid.

      // elsewhere
      I repair film cameras and write about it.
  overlapping-jobs:
    name: Marisol Quackenbush
    degree: bachelor
    jobs:
      - [Front-End Developer, Kiln Learning, 2024-02, present]
      - [Freelance Front-End Developer, Quackenbush Web, 2024-06, 2026-08]
      - [Museum Educator, Desert Sky Museum, 2018-09, 2023-08]
    met:
      alias: [React]
      exact: [TypeScript, CSS, accessibility]
      alternative: [Jest or Vitest]
    unmet:
      years: [4+ years]  # 34 months: the freelancing lies inside the other.
      aspiration: [GraphQL]
    text: |
      MARISOL QUACKENBUSH
      Tucson, Arizona | (520) 555-0163 | marisol.q@example.com

      TECHNICAL SKILLS
      Languages: TypeScript, JavaScript, HTML, CSS
      Tools: ReactJS, Jest, Vite, Git
      Next on my list to learn: GraphQL

      WORK HISTORY
      Front-End Developer | Kiln Learning | 02/2024 - Present
      - Build quiz and lesson screens in ReactJS for 60,000 pupils
      - Fix accessibility defects so that lessons pass school district reviews
      - Cover each new component with Jest tests

      Freelance Front-End Developer | Quackenbush Web | 06/2024 - 08/2026
      - Made evening and weekend sites for six local shops

      Museum Educator | Desert Sky Museum | 09/2018 - 08/2023
      - Led school tours and wrote activity sheets

      EDUCATION
      BA Art History, Rincon College, 2018
      Saguaro Code Bootcamp, certificate, 2023
  other-framework:
    name: Hyun-woo Brannigan
    degree: master
    jobs:
      - [Lead Front End Engineer, Northlight Insurance, 2020-09, present]
      - [Front End Engineer, Mapleworks Media, 2016-01, 2020-08]
    met:
      years: [4+ years]
      exact: [TypeScript, GraphQL]
      alias: [CSS, accessibility]
      alternative: [Jest or Vitest]
    unmet:
      negated: [React]
    text: |
      Hyun-woo Brannigan
      Toronto, Ontario
      hw.brannigan@example.com
      +1 416 555 0119

      Summary
      A decade of browser work, all of it in Angular and Vue. I haven't worked with React, though I pick up frameworks quickly.

      Employment
      Northlight Insurance, Toronto
      Lead Front End Engineer, September 2020 to present
      Lead four engineers on the claims portal, written in Angular and TypeScript. Set our a11y rules and brought the portal into line with provincial law. Introduced Jest and keep coverage above 85 percent.

      Mapleworks Media, Ottawa
      Front End Engineer, January 2016 to August 2020
      Built news pages in Vue against a GraphQL API. Wrote the CSS3 animations for three election night specials.

      Education
      M.Sc. Human-Computer Interaction, Rideau Falls University, 2015
  recruiter:
    name: Priscilla Vandeleur
    degree: bachelor
    jobs:
      - [Technical Recruiter, Brightpath Talent, 2020-04, present]
      - [Admissions Adviser, Lone Pine College, 2017-08, 2020-03]
    unmet:
      others: [4+ years, React, TypeScript]
    text: |
      Priscilla Vandeleur
      Austin, TX
      priscilla.v@example.com

      About
      Six years in the frontend world and a network to show for it. I answer every candidate, including the ones we turn down.

      Experience
      Technical Recruiter
      Brightpath Talent · Full-time
      Apr 2020 - Present
      Source and screen React and TypeScript developers for venture-backed clients. Placed 34 people last year, among them a whole team of six for a bank. Organize a monthly meetup where engineers give talks on their careers. Negotiate offers and start dates.

      Admissions Adviser
      Lone Pine College · Full-time
      Aug 2017 - Mar 2020
      Guided transfer students through applications and financial aid forms.

      Education
      Lone Pine College
      Bachelor of Arts, Sociology, 2017
  designer:
    name: Dashiell Obuya
    degree: associate
    jobs:
      - [Graphic Designer, Copperleaf Cosmetics, 2021-06, present]
      - [Prepress Operator, Inkwell Press, 2018-01, 2021-05]
    met:
      exact: [CSS]
    unmet:
      aspiration: [React, TypeScript]
    text: |
      Dashiell Obuya  /  dashiell@example.com  /  612.555.0188

      GOAL
      To move from print and marketing design into a first developer job. I plan to take a React course in the new year, and hope to tackle TypeScript after that.

      WHERE I'VE WORKED
      Jun '21 – now     Graphic Designer, Copperleaf Cosmetics
                        Design packaging, shop posters and social media artwork.
                        Hand-code the monthly newsletter in HTML and CSS.
                        Direct two product photo shoots a season.

      Jan '18 – May '21 Prepress Operator, Inkwell Press
                        Checked customers' files, imposed pages and made plates.

      STUDY
      Bachelor of Fine Arts, Nokomis University: 70 credits, left before finishing
      Associate of Applied Science, Graphic Arts, Hiawatha Technical College, 2017
  lookalike:
    name: Gwendolyn Pickering
    degree: bachelor
    jobs:
      - [Front End Supervisor, Harvest Basket Markets, 2019-10, present]
      - [Clerk, County Child Support Services, 2016-06, 2019-09]
    unmet:
      lookalike: [4+ years, React, CSS]
    text: |
      Gwendolyn Pickering
      417 Larch Street, Boise, ID 83702
      208-555-0172, gwen.p@example.com

      Profile:
      Seven years running the front end of a busy supermarket. I react calmly when the lines are long and the card readers are down.

      Jobs:
      Front End Supervisor, Harvest Basket Markets (10/2019 - current)
      Schedule 28 cashiers and baggers, approve refunds and count the safe. Introduced a set of colored flags for calling a manager to a lane.

      Clerk, County Child Support Services (6/2016 - 9/2019)
      Opened mail and scanned case files at the CSS office on Main Street. Answered the public telephone line and booked appointments for caseworkers.

      Schooling:
      Bachelor of Science in Recreation, Payette State College, 2016
