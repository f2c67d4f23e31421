# Model-labelled, blind to the engine. US regional insurer: a hiring manager's letter, prose only.
posting: |
  Field Property Claims Adjuster (Waco, Texas)

  Brazos Hearth Mutual has been owned by its policyholders since 1928. I manage our Central Texas unit, and I need one more adjuster before hail season. You would work from home, drive out to three or four losses a day and be the face of the company on somebody's worst week.

  Here is what I can't do without. You must hold an active Texas adjuster license and have at least three years of experience adjusting property claims. You need to write your own estimates in Xactimate and be experienced in roof inspections. I also expect a track record of making coverage determinations and negotiating settlements. A bachelor's degree is required, in any subject.

  An AIC or CPCU designation would make you stand out. Experience with subrogation is helpful but not required, and it's a plus if you have used Guidewire.

  The job pays $72,000 to $86,000 and comes with a company truck, a fuel card and a pension that we still fund. Send your resume to Loretta in our home office. I read every one myself.
must: [Texas adjuster license, three years, Xactimate, roof inspections, coverage determinations, negotiating settlements, bachelor's degree]
nice: [AIC or CPCU, subrogation, Guidewire]
boilerplate: [since 1928, before hail season, company truck, fuel card, Send your resume, read every one myself]
cvs:
  clear-match:
    name: Rosalind Etcheverry
    degree: bachelor
    jobs:
      - [Senior Property Claims Adjuster, Bluebonnet Casualty, 2022-01, present]
      - [Property Claims Adjuster, Caprock Farm Insurance, 2018-07, 2021-12]
    met:
      years: [three years]
      degree: [bachelor's degree]
      exact: [Texas adjuster license, Xactimate, roof inspections, coverage determinations, negotiating settlements, subrogation, Guidewire]
      alternative: [AIC or CPCU]
    text: |
      ROSALIND ETCHEVERRY, AIC
      Temple, TX 76502 | 254-555-0163 | r.etcheverry@example.com

      CORE COMPETENCIES
      Coverage determinations • Negotiating settlements • Xactimate • Guidewire ClaimCenter

      EXPERIENCE
      Bluebonnet Casualty | Senior Property Claims Adjuster | 01/2022 – Present
      • Close 55 homeowner claims a month, with authority to $100,000
      • Perform roof inspections on steep and two-story homes
      • Identified and documented subrogation cases that recovered $640,000

      Caprock Farm Insurance | Property Claims Adjuster | 07/2018 – 12/2021
      • Scoped wind, fire and water losses and wrote the estimates in Xactimate

      EDUCATION AND LICENSES
      Bachelor of Business Administration, Llano Estacado University, 2018
      Texas adjuster license (all lines), active through May 2028
      Associate in Claims (AIC), 2021
  own-words:
    name: Booker Tanigawa
    degree: bachelor
    jobs:
      - [Catastrophe Claims Representative, Gulfline Adjusting, "2019", present]
      - [Framing Carpenter, Navasota Homes, "2015", "2019"]
    met:
      years: [three years]
      degree: [bachelor's degree]
      exact: [Xactimate]
      alias: [Texas adjuster license, AIC or CPCU]
      paraphrase: [roof inspections, coverage determinations, negotiating settlements, subrogation]
    text: |
      Booker Tanigawa
      booker.t@example.com
      Licensed All-Lines Adjuster, TX (current), with reciprocal licenses in LA and OK

      Catastrophe Claims Representative
      Gulfline Adjusting, 2019 - present
      I have handled some 2,600 residential losses after hurricanes, hail and freezes. I climb the house, chalk test squares and check shingles, flashing and decking for storm damage. Then I read the policy, decide what is and is not covered and write the letter that explains why. I price repairs in Xactimate and bargain with contractors and public adjusters until we agree on a final payout. Where a faulty product or installer caused the loss, I pursue the responsible party to recover what the carrier paid.

      Framing Carpenter
      Navasota Homes, 2015 - 2019

      School
      B.S., Construction Science, Post Oak State, 2015
      Chartered Property Casualty Underwriter, conferred 2025
  near-miss:
    name: Imogen Villaseñor
    degree: associate
    jobs:
      - [Inside Property Adjuster, Pecan Street Insurance, 2021-06, present]
      - [Customer Service Representative, Bosque Electric, 2018-03, 2021-05]
    met:
      years: [three years]
      exact: [Texas adjuster license, Xactimate, coverage determinations, Guidewire]
      alias: [negotiating settlements]
    unmet:
      degree: [bachelor's degree]
      others: [roof inspections]
    text: |
      Imogen Villaseñor
      Round Rock, Texas
      imogen.v@example.com

      Work Experience

      Inside Property Adjuster
      Pecan Street Insurance - Austin, TX
      June 2021 to Present
      Adjust water, theft and wind claims by phone and video. Make coverage determinations, estimate interiors in Xactimate and negotiate settlements with policyholders. Roof inspections are performed by an outside ladder vendor. Keep file notes and reserves in Guidewire.

      Customer Service Representative
      Bosque Electric - Clifton, TX
      March 2018 to May 2021
      Set up payment plans and took outage calls.

      Education
      Associate of Arts, San Gabriel College, 2018
      Bachelor's degree in Business, Hill Country Online University, in progress (expected May 2028)

      Certifications and Licenses
      Texas Adjuster License
      May 2021 to Present
  traps:
    name: Wendell Przybylski
    degree: bachelor
    jobs:
      - [Assistant Store Manager, Longhorn Feed and Tack, 2022-06, present]
      - [Property Claims Adjuster Trainee, Trinity Forks Insurance, 2021-02, 2022-04]
    met:
      degree: [bachelor's degree]
      exact: [roof inspections]
    unmet:
      expired: [Texas adjuster license]
      years: [three years]
      negated: [Xactimate, subrogation]
      others: [coverage determinations]
      lookalike: [negotiating settlements]
      aspiration: [AIC or CPCU]
    text: |
      Wendell Przybylski  -  wendell.p@example.com  -  817.555.0134

      GOAL
      Get back into claims and start working toward the CPCU.

      HISTORY
      Jun '22 - Present: Assistant Store Manager, Longhorn Feed and Tack
        Schedule eleven employees and negotiate hay prices with growers.
        Balance the daily card settlements.

      Feb '21 - Apr '22: Property Claims Adjuster Trainee, Trinity Forks Insurance
        Completed about 200 roof inspections.
        My supervisor made all coverage determinations from my photos.
        Wrote estimates in Symbility rather than Xactimate.
        Was not involved in subrogation.

      EDUCATION
      BA in Communication, Cross Timbers University, 2020

      LICENSES
      Texas adjuster license (issued 2021, not renewed in 2023)
      Texas driver's license (current)
  roofing-estimator:
    name: Calliope Nakashima-Boyd
    degree: null
    jobs:
      - [Estimator, Ironbark Roofing and Restoration, 2019-04, present]
      - [Roofer, Hewitt Shingle Company, 2015-06, 2019-03]
    met:
      exact: [Xactimate, roof inspections]
    unmet:
      years: [three years]
      aspiration: [Texas adjuster license]
      others: [coverage determinations]
    skip: [negotiating settlements]
    text: |
      CALLIOPE NAKASHIMA-BOYD
      callie.nb@example.com | (254) 555-0120

      Eleven years on Central Texas roofs. I plan to sit for the Texas adjuster license in February.

      Estimator, Ironbark Roofing and Restoration, April 2019 – present
      – Carry out 15 roof inspections a week by ladder and drone
      – Write repair scopes and supplements in Xactimate
      – Meet insurance adjusters on site and argue for missed line items
      – Order materials once the carrier has made its coverage determinations

      Roofer, Hewitt Shingle Company, June 2015 – March 2019
      – Tore off and installed composition and standing seam metal

      Training
      HAAG Certified Inspector, 2021
      FAA Part 107 remote pilot
      Diploma, Lorena Prairie High School, 2015
