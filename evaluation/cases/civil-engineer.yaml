# US consulting firm: overview, duties, then "Required" and "Desired" lists, with an agency notice.
posting: |
  Civil Engineer (Land Development)
  Marrow Creek Engineering - Boise, Idaho

  Overview
  We are a 70-person, employee-owned firm that has shaped the Treasure Valley since 1992. You will work on subdivisions, schools and commercial sites.

  Key Responsibilities
  o Prepare and seal construction documents
  o Attend pre-application meetings and the occasional evening hearing
  o Answer contractor RFIs

  Required
  o Bachelor's degree in Civil Engineering
  o Active Professional Engineer (PE) license in any U.S. state
  o 5+ years of civil design experience
  o Proficiency with AutoCAD Civil 3D
  o Experience in stormwater design and site grading
  o Experience obtaining permits from local and state agencies

  Desired
  o Hydraulic modeling in HEC-RAS
  o Experience preparing cost estimates
  o Familiarity with GIS

  Why Marrow Creek?
  Half-day Fridays, paid professional dues and an annual rafting trip. Salary $95,000-$120,000 DOE.

  We do not accept unsolicited resumes from staffing agencies.
must: [Bachelor's degree, Professional Engineer, 5+ years, Civil 3D, stormwater design, site grading, permits]
nice: [HEC-RAS, cost estimates, GIS]
boilerplate: [employee-owned firm, evening hearing, Half-day Fridays, annual rafting trip, unsolicited resumes]
cvs:
  land-development:
    name: Annika Torvaldsen-Cruz
    degree: bachelor
    jobs:
      - [Project Engineer, Sagebrush Civil, 2021-04, present]
      - [Staff Engineer, Owyhee Design Group, 2017-06, 2021-03]
    met:
      degree: [Bachelor's degree]
      years: [5+ years]
      exact: [Professional Engineer, Civil 3D, stormwater design, site grading, permits, HEC-RAS, cost estimates]
      implied: [GIS]
    text: |
      Annika Torvaldsen-Cruz, PE
      Meridian, ID | annika.tc@example.com | 208-555-0147

      LICENSURE
      Professional Engineer, Idaho, 2021 (active)

      EXPERIENCE
      Project Engineer, Sagebrush Civil, April 2021 – Present
      • Engineer of record for 16 subdivisions and retail sites
      • Site grading, utility and stormwater design in AutoCAD Civil 3D
      • Secured permits from cities, the highway district and Idaho DEQ
      Staff Engineer, Owyhee Design Group, June 2017 – March 2021
      • Designed local streets; modeled floodplains in HEC-RAS and mapped them in ArcGIS Pro
      • Prepared cost estimates at each submittal

      EDUCATION
      B.S. Civil Engineering, Sawtooth State University, 2017
  trade-words:
    name: Barnaby Echeverri
    degree: master
    jobs:
      - [Senior Site Engineer, Cascade Rim Consultants, 2015, present]
    met:
      degree: [Bachelor's degree]
      years: [5+ years]
      alias: [Professional Engineer, Civil 3D]
      paraphrase: [stormwater design, site grading, permits, cost estimates]
      implied: [GIS]
    text: |
      BARNABY ECHEVERRI, P.E.
      barnaby.e@example.com
      Registered in Oregon and Washington, both current
      MSCE 2015, BSCE 2013, Deschutes Institute of Technology

      Cascade Rim Consultants, Senior Site Engineer, 2015-present

      Representative projects
      Juniper Flats, 210 lots. Sized detention ponds, bioswales and storm sewers for the 100-year event. Set pad elevations and finished contours to balance 180,000 CY of cut and fill.
      Tumalo Middle School. Carried the plans through county and state review to land use and construction approvals. Prepared quantity takeoffs and the engineer's opinion of probable cost.

      Software
      C3D, HydroCAD, QGIS, Bluebeam
  engineer-in-training:
    name: Priyamvada Holloway
    degree: bachelor
    jobs:
      - [Civil Designer, Basalt Engineering, 2023-07, present]
    met:
      degree: [Bachelor's degree]
      exact: [Civil 3D, stormwater design, site grading, GIS]
      paraphrase: [permits]
    unmet:
      years: [5+ years]
      aspiration: [Professional Engineer]
    text: |
      Priyamvada Holloway, EIT
      priya.holloway@example.com
      Nampa, Idaho

      Education
      Bachelor of Science in Civil Engineering, Palouse University, May 2023
      Passed the FE exam in 2023. Plan to take the PE exam in fall 2027.

      Experience
      Basalt Engineering
      Civil Designer | Jul 2023 - Present
      - Site grading and stormwater design for apartments and drive-throughs
      - Produce plan sets in Civil 3D under a licensed Professional Engineer
      - Prepare city and state permit applications and resolve comments through to issuance
      - Make GIS exhibits for due diligence reports
  lapsed-water:
    name: Cornelius Abara-Voss
    degree: bachelor
    jobs:
      - [Owner, Abara-Voss Orchards, 2022-01, present]
      - [Water Resources Engineer, Truckee Basin Associates, 2010-08, 2021-12]
    met:
      degree: [Bachelor's degree]
      years: [5+ years]
      exact: [HEC-RAS, permits, cost estimates]
      paraphrase: [stormwater design]
    unmet:
      expired: [Professional Engineer]
      lookalike: [Civil 3D]
    text: |
      Cornelius Abara-Voss
      Emmett, ID
      c.abaravoss@example.com

      WORK HISTORY
      1/2022 to present
      Owner, Abara-Voss Orchards
      Run the family's 40-acre cherry orchard.

      8/2010 to 12/2021
      Water Resources Engineer, Truckee Basin Associates
      Designed culverts, storm drains and retention basins for Nevada counties. Built 1D and 2D HEC-RAS models. Obtained county and state permits. Prepared cost estimates and bid documents. Drafted in MicroStation with some 3D rendering in SketchUp.

      EDUCATION AND REGISTRATION
      BS, Civil Engineering, Washoe University, 2010
      Professional Engineer, Nevada (issued 2014, expired December 2023)
  cad-designer:
    name: Delphine Rasmussen-Ito
    degree: associate
    jobs:
      - [Senior Civil Designer, Lucky Peak Land Consultants, 2016-03, present]
      - [CAD Drafter, Gem Basin Surveying, 2012-06, 2016-02]
    met:
      years: [5+ years]
      exact: [Civil 3D, site grading]
    unmet:
      degree: [Bachelor's degree]
      others: [Professional Engineer, stormwater design, permits]
    text: |
      DELPHINE RASMUSSEN-ITO
      delphine.ri@example.com • 208-555-0182

      QUALIFICATIONS
      Autodesk Certified Professional, Civil 3D
      Ten years of site grading, road profiles and lot layout

      EMPLOYMENT
      Lucky Peak Land Consultants (Mar 2016 - Present)
      Senior Civil Designer
      Design streets and lots for subdivisions, for review and stamping by a Professional Engineer. Our engineers do the stormwater design and obtain the permits. Maintain the company CAD standards.

      Gem Basin Surveying (Jun 2012 - Feb 2016)
      CAD Drafter
      Drew plats and ALTA surveys.

      EDUCATION
      A.A.S. Drafting Technology, Snake Plain College, 2012
  mechanical:
    name: Leopold Nwachukwu-Gray
    degree: bachelor
    jobs:
      - [Mechanical Engineer, Thermaline MEP, 2018-06, present]
    met:
      alias: [Professional Engineer]
      exact: [cost estimates]
    unmet:
      years: [5+ years]
      degree: [Bachelor's degree]
      lookalike: [Civil 3D]
      others: [site grading]
    skip: [permits]
    text: |
      Leopold Nwachukwu-Gray
      Boise, ID / leopold.ng@example.com

      Summary: Licensed PE (Idaho, mechanical, current through 2028) with eight years in building systems.

      Experience:
      Mechanical Engineer, Thermaline MEP, June 2018 - present
      - Design HVAC and plumbing for clinics and schools
      - 3D coordination in Revit; details in AutoCAD
      - Pass utility entry points to the civil consultant responsible for site grading
      - Issue drawing sets for building permits
      - Prepare mechanical cost estimates

      Education:
      B.S. Mechanical Engineering, Sawtooth State University, 2018
