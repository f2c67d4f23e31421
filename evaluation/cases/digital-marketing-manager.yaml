# Chatty, with unusual headings.
posting: |
  Digital Marketing Manager at Juniper & Jove

  Hello from us
  We make refillable skincare in a converted cannery in Portland. We're a certified B Corp with 45 people and one very lazy office greyhound.

  A Tuesday in this job
  → Check yesterday's orders over coffee
  → Brief our photographer on the spring launch
  → Argue kindly with the founder about discount codes

  You'll thrive here if
  → You've spent at least five years in digital marketing
  → You've run campaigns in Google Ads
  → You know SEO inside out
  → You're at home in Google Analytics
  → You have a track record in email marketing

  Icing on the cake
  → You've used HubSpot or Marketo
  → You've managed direct reports
  → You can write HTML

  The good stuff
  → $105,000 to $120,000 plus profit sharing
  → Summer Fridays off
  → A quarterly product hamper

  Don't tick every box? Write to us anyway. We read every application ourselves.
must: [five years, Google Ads, SEO, Google Analytics, email marketing]
nice: [HubSpot or Marketo, direct reports, HTML]
boilerplate: [certified B Corp, Brief our photographer, profit sharing, quarterly product hamper, read every application]
cvs:
  clear-match:
    name: Leocadia Brandt
    degree: bachelor
    jobs:
      - [Digital Marketing Manager, Moss & Mallow Tea, 2022-01, present]
      - [Digital Marketing Specialist, Riverbend Outfitters, 2018-06, 2021-12]
    met:
      exact: [Google Ads, SEO, Google Analytics, email marketing, direct reports, HTML]
      years: [five years]
      alternative: [HubSpot or Marketo]
    text: |
      LEOCADIA BRANDT
      Digital Marketing Manager
      Portland, OR ◦ leocadia@example.com ◦ (503) 555-0111

      EXPERIENCE

      MOSS & MALLOW TEA
      Digital Marketing Manager, January 2022 – Present
      ▪ Spend $80,000 a month in Google Ads at a 4.2 return
      ▪ Lead SEO, which doubled organic orders in two years
      ▪ Manage three direct reports and an outside agency
      ▪ Report on each channel from Google Analytics

      RIVERBEND OUTFITTERS
      Digital Marketing Specialist, June 2018 – December 2021
      ▪ Ran email marketing in HubSpot for a list of 150,000 subscribers
      ▪ Hand-coded landing pages in HTML and CSS

      EDUCATION
      B.S. in Business Administration, Tualatin State University, 2018
  other-words:
    name: Nnamdi Sørlie
    degree: master
    jobs:
      - [Head of Growth, Puffin Sleep Co., 2021-03, present]
      - [Online Acquisition Lead, Cartwheel Books, 2016-09, 2021-02]
    met:
      alias: [Google Ads, SEO, Google Analytics]
      years: [five years]
      paraphrase: [email marketing, direct reports]
    text: |
      Nnamdi Sørlie, MBA
      nnamdi.sorlie@example.com / 206-555-0158

      The short version
      I get strangers to a website, and then get them to come back.

      The long version
      Head of Growth @ Puffin Sleep Co. (2021.03 – now)
      Own every online sales channel for a mattress brand. I hired and lead a team of four, and write their reviews. Rebuilt our GA4 funnels and attribution. Created the welcome, abandoned-cart and win-back flows in Klaviyo, plus a weekly newsletter, which together bring a third of revenue.

      Online Acquisition Lead @ Cartwheel Books (2016.09 – 2021.02)
      Ran AdWords search and shopping campaigns. Handled search engine optimization for 90,000 product pages.

      Learning
      MBA, Rainier School of Business, 2016
  too-junior:
    name: Mei-Lin Farquhar
    degree: bachelor
    jobs:
      - [Digital Marketing Coordinator, Sable Street Bakery, 2023-08, present]
      - [Digital Marketing Consultant, Fig Tree Yoga, 2024-01, 2026-06]
      - [Flight Attendant, Cascadia Air, 2016-04, 2023-06]
    met:
      exact: [Google Ads, SEO, Google Analytics, email marketing]
      alternative: [HubSpot or Marketo]
    unmet:
      years: [five years]  # 40 months: the consulting lies inside the other.
      negated: [direct reports]
      aspiration: [HTML]
    text: |
      Mei-Lin Farquhar
      971-555-0173
      meilin.f@example.com

      Summary
      Ten years of looking after customers, first in the air and now online. Signed up for an HTML class that starts in February.

      Experience
      Aug 2023 - Present | Digital Marketing Coordinator | Sable Street Bakery
      A department of one, without direct reports. Run Google Ads and local SEO for six shops. Send all email marketing through HubSpot.

      Jan 2024 - Jun 2026 | Digital Marketing Consultant | Fig Tree Yoga
      Side project. Set up Google Analytics and tracked class bookings.

      Apr 2016 - Jun 2023 | Flight Attendant | Cascadia Air
      Served regional routes from Seattle.

      Education
      Bachelor of Arts, Anthropology, Siuslaw College, 2015
  organic-only:
    name: Thaddeus Quaye
    degree: bachelor
    jobs:
      - [SEO Manager, Hinterland Travel, 2020, present]
      - [Digital Marketing Executive, Bramblewick Media, 2015, 2020]
    met:
      exact: [SEO, Google Analytics, HTML]
      years: [five years]
      paraphrase: [direct reports]
      alternative: [HubSpot or Marketo]
    unmet:
      others: [Google Ads]
      lookalike: [email marketing]
    text: |
      Thaddeus Quaye | Vancouver, WA | t.quaye@example.com | 360-555-0120

      CORE SKILLS
      Technical SEO; link building; Google Analytics; HTML; Screaming Frog; HubSpot CMS

      PROFESSIONAL EXPERIENCE
      SEO Manager, Hinterland Travel                       2020 – Present
      o Grew organic visits from 300,000 to 1.1 million a month
      o Line-manage two content writers and an outreach assistant
      o Sit next to the paid media team, who look after Google Ads

      Digital Marketing Executive, Bramblewick Media       2015 – 2020
      o Audited client sites and fixed their HTML templates
      o Answered client questions by phone and email for the marketing director

      EDUCATION
      M.S. Marketing, Klickitat University, withdrew 2022
      B.A. English, Klickitat University, 2015
  accounts-payable:
    name: Solveig Amankwah
    degree: associate
    jobs:
      - [Accounts Payable Lead, Megaphone Digital Marketing, 2019-02, present]
      - [Bank Teller, Willamette Thrift, 2015-07, 2019-01]
    met:
      exact: [direct reports]
    unmet:
      others: [five years, Google Ads, SEO, email marketing, HubSpot or Marketo]
    text: |
      Solveig Amankwah
      2210 Alder Court, Gresham, Oregon
      solveig.a@example.com
      (503) 555-0196

      WORK HISTORY

      Accounts Payable Lead
      Megaphone Digital Marketing
      2/2019 to present
      Check and pay 600 supplier invoices a month for a busy agency. Reconcile the card charges that our account managers run up on Google Ads. Issue payments to freelance SEO consultants and email marketing contractors. Negotiated a lower renewal price for the client team's Marketo seats. Supervise two direct reports.

      Bank Teller
      Willamette Thrift
      7/2015 to 1/2019
      Handled deposits and opened savings accounts, with a balanced drawer every night.

      EDUCATION
      Associate of Applied Science, Bookkeeping, Sandy River Community College, 2015
  paid-media:
    name: Ravindra O'Shaughnessy
    degree: null
    jobs:
      - [PPC Manager, Tinderbox Performance, 2022-05, present]
      - [Digital Marketing Associate, Gullwing Shoes, 2019-10, 2022-04]
    met:
      exact: [Google Ads, Google Analytics]
      years: [five years]  # 55 and 31 months.
      implied: [email marketing]
    unmet:
      negated: [SEO]
      aspiration: [direct reports]
    text: |
      RAVINDRA O'SHAUGHNESSY
      ravi.os@example.com - 541 555 0137 - Bend, Oregon

      Overview:
      Paid media specialist. SEO has never been part of my job, and I won't pretend otherwise. Looking for a role where I can take on my first direct reports.

      Employment:
      Tinderbox Performance - PPC Manager (May 2022 - Current)
      * Run Google Ads and Meta campaigns for eleven online shops
      * Cut the average cost per order by 22%
      * Build Google Analytics audiences for remarketing

      Gullwing Shoes - Digital Marketing Associate (October 2019 - April 2022)
      * Built, segmented and sent two Mailchimp campaigns a week
      * Scheduled social posts

      Education:
      Two years of a B.A. in Film at Deschutes College; did not graduate
  unrelated:
    name: Min-jun Seo
    degree: bachelor
    jobs:
      - [Market Stall Owner, Seo Family Orchards, 2018-05, present]
      - [Classified Ads Clerk, Hood River Courier, 2014-09, 2018-04]
    unmet:
      lookalike: [five years, Google Ads, SEO, Google Analytics, direct reports]
    text: |
      Min-jun Seo
      minjun@example.com
      541-555-0185

      Work
      Market Stall Owner, Seo Family Orchards, May 2018 – present
      Sell pears and cider at four farmers markets a week, on my own from loading to cashing up. Keep harvest records in Google Sheets and take payments on a digital card reader. Send direct deposit reports to our bookkeeper each month.

      Classified Ads Clerk, Hood River Courier, September 2014 – April 2018
      Took down notices for the printed paper at the counter, proofread them and filed the copies.

      Education
      BS Horticulture, Columbia Gorge University, 2014

      Languages
      English, Korean

      Volunteering
      Driver for a weekly meals service
