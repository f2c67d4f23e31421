# Model-labelled, blind to the engine. US corporate careers page: requisition fields, long bullets and legal text.
posting: |
  Network Engineer II
  Job ID: R-20931 | Category: Information Technology | Omaha, NE (Hybrid)

  Platte Meridian Cooperative stores and ships grain for 11,000 member farms. Our network links two data centers with 140 elevators and offices.

  Key Responsibilities
  • Bring newly acquired sites online ahead of harvest
  • Present planned work at the weekly change board
  • Mentor service desk staff

  Basic Qualifications
  • Four (4) or more years of network engineering experience
  • Active CCNP certification
  • Hands-on experience configuring BGP and OSPF in a production environment
  • Experience administering next-generation firewalls (Palo Alto or Fortinet)
  • Demonstrated ability to build and troubleshoot site-to-site VPNs
  • Proficiency in packet analysis

  Preferred Qualifications
  • Network automation with Ansible
  • Prior involvement in an SD-WAN rollout
  • Exposure to AWS networking

  Total Rewards
  The pay range for this position is $98,000 to $121,000. Employees receive tuition reimbursement and an annual patronage bonus.

  All qualified applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or protected veteran status. We do not accept unsolicited agency resumes.
must: [Four (4) or more years, CCNP, BGP, OSPF, Palo Alto or Fortinet, site-to-site VPNs, packet analysis]
nice: [Ansible, SD-WAN, AWS]
boilerplate: [member farms, weekly change board, tuition reimbursement, patronage bonus, protected veteran status, unsolicited agency resumes]
cvs:
  clear-match:
    name: Anouk Ravenscraft
    degree: bachelor
    jobs:
      - [Senior Network Engineer, Loess Hills Bank, 2022-03, present]
      - [Network Engineer, Papio Health Partners, 2018-06, 2022-02]
    met:
      years: [Four (4) or more years]
      exact: [CCNP, BGP, OSPF, site-to-site VPNs, packet analysis, Ansible, SD-WAN, AWS]
      alternative: [Palo Alto or Fortinet]
    text: |
      # Anouk Ravenscraft
      Omaha, NE · anouk.r@example.com · 402-555-0152

      ## Experience
      **Senior Network Engineer**, Loess Hills Bank (Mar 2022 – Present)
      - Run dual-carrier BGP at the edge and OSPF in the core
      - Moved 62 branches from MPLS to SD-WAN with no daytime outage
      - Connected the data center to AWS through Transit Gateway
      - Push switch configuration with Ansible

      **Network Engineer**, Papio Health Partners (Jun 2018 – Feb 2022)
      - Administered six Palo Alto firewalls and built site-to-site VPNs to 30 clinics
      - Traced slow imaging transfers to an MTU fault through packet analysis

      ## Certifications
      CCNP Enterprise (valid through July 2028)

      ## Education
      B.S. Information Technology, Elkhorn State University, 2018
  own-words:
    name: Tevita Lindqvist
    degree: associate
    jobs:
      - [Infrastructure Engineer (Networks), Sandhill Fiber, 2020-01, present]
      - [NOC Technician, Niobrara Telephone, 2017-05, 2019-12]
    met:
      years: [Four (4) or more years]
      alias: [CCNP, BGP, SD-WAN, AWS]
      exact: [OSPF]
      implied: [Palo Alto or Fortinet]
      paraphrase: [site-to-site VPNs, packet analysis]
    text: |
      Tevita Lindqvist
      tevita@example.com

      Cisco Certified Network Professional, recertified February 2026

      SANDHILL FIBER                                        1/2020 - present
      Infrastructure Engineer (Networks)
      Design and operate the backbone of a regional ISP. I own our eBGP peering with three upstreams and the multi-area OSPF underneath it. I write policy for forty FortiGate appliances and stand up the IPsec tunnels that join customers' branches to their head offices. When an application misbehaves I take a capture with tcpdump and read through it in Wireshark. Last year I rolled out our software-defined WAN product and built its VPCs and Direct Connect links in Amazon Web Services.

      NIOBRARA TELEPHONE                                    5/2017 - 12/2019
      NOC Technician
      Watched alarms overnight and dispatched field crews.

      Associate of Applied Science, Computer Networking, Loup River Community College, 2017
  near-miss:
    name: Mirabel Oyelaran
    degree: bachelor
    jobs:
      - [Network Engineer, Salt Creek Public Schools, 2020-08, present]
    met:
      years: [Four (4) or more years]
      exact: [OSPF, site-to-site VPNs, packet analysis, Ansible]
      alternative: [Palo Alto or Fortinet]
    unmet:
      aspiration: [CCNP]
      others: [BGP]
    text: |
      MIRABEL OYELARAN
      Lincoln, Nebraska
      mirabel.o@example.com | (531) 555-0109

      TECHNICAL SKILLS
      Routing/Switching:  OSPF, VLANs, spanning tree, 802.1X
      Security:           Fortinet firewalls, site-to-site VPNs
      Tools:              Ansible, SolarWinds, packet analysis

      PROFESSIONAL EXPERIENCE
      Salt Creek Public Schools
      Network Engineer, August 2020 to Present
      o Keep 24 schools and 1,100 access points online
      o Replaced static routes with OSPF across the district fiber ring
      o Raise tickets with the state carrier, whose engineers manage BGP for us

      CERTIFICATIONS
      CCNA, 2025
      CCNP (studying; exam planned for spring 2027)

      EDUCATION
      Bachelor of Science, Computer Science, Antelope Valley Wesleyan, 2020
  traps:
    name: Lachlan Dziedzic
    degree: null
    jobs:
      - [Junior Network Engineer, Blackbird Casinos, 2025-04, present]
      - [Sales Associate, Redwood Camera, 2017-02, 2025-03]
    met:
      exact: [OSPF, packet analysis]
    unmet:
      years: [Four (4) or more years]
      expired: [CCNP]
      negated: [BGP, SD-WAN]
      lookalike: [Palo Alto or Fortinet]
      others: [site-to-site VPNs]
      aspiration: [Ansible, AWS]
    text: |
      Lachlan Dziedzic
      lachlan.dz@example.com
      650-555-0187

      Summary
      Career changer with nine years of solving customers' problems. Next on my learning list: Ansible and AWS.

      Experience
      Junior Network Engineer @ Blackbird Casinos, Council Bluffs, IA
      Apr 2025 - Present
      * Configure access switches and OSPF on the gaming floor
      * Use packet analysis to chase dropped slot machine sessions
      * Escalate tunnel faults to the security team, which builds and maintains the site-to-site VPNs
      * No exposure to BGP or SD-WAN to date

      Sales Associate @ Redwood Camera, Palo Alto, CA
      Feb 2017 - Mar 2025
      * Sold lenses and printed passport photos

      Certifications
      CCNP Enterprise, earned by self-study in 2021, expired 2024

      Education
      Two semesters toward a B.S. at Skyline Ridge University (withdrew)
  sysadmin:
    name: Perpetua Halvorsen
    degree: master
    jobs:
      - [Linux Systems Administrator, Goldenrod Mutual, "2019", present]
      - [Help Desk Analyst, Dundee Print Works, "2016", "2019"]
    met:
      exact: [Ansible]
    unmet:
      years: [Four (4) or more years]
      others: [BGP, OSPF, Palo Alto or Fortinet]
      lookalike: [site-to-site VPNs]
    skip: [AWS]
    text: |
      Perpetua Halvorsen, RHCE
      p.halvorsen@example.com

      Work history

      2019-present   Linux Systems Administrator
                     Goldenrod Mutual
                     Patch and harden 400 servers with Ansible. Manage EC2 instances
                     and S3 backups in AWS. Test applications after the network
                     engineers make BGP or OSPF changes, and send them requests
                     for Palo Alto firewall rules.

      2016-2019      Help Desk Analyst
                     Dundee Print Works
                     Reset passwords, imaged laptops and showed remote staff how
                     to sign in to the VPN client.

      Education

      2022           M.S. Management Information Systems, Elkhorn State University
      2016           B.A. History, Elkhorn State University
