"""Facts about English words that matching relies on."""

FILLERS = frozenset(
    """a an the of and or in on at to for from by with within without into onto as is are was were
    be been being am it its this that these those i me my we our us you your he she they him her
    them his hers their theirs who whom whose which have has had having do does did will would
    shall should can could may might must not no so than then such via per also both either any
    all each every some other others etc up out about across through during if when while where
    but there here very""".split()
)

# Forms that the stemmer wrongly parts (welder, welding) or wrongly joins (accountant, account).
# The first word of a line is the key of the rest, and so must be the stem if it joins one.
_FAMILIES = """
accountant accountant accounting accountancy
accountable accountable accountability
administ administer administered administering administration administrator administrative admin
advis advise advised advising adviser advisor advisory advice
advertis advertise advertised advertising advertisement advertiser
analyz analysis analyses analyst analytic analytics analytical
animal animal
audit auditor
authorization authorization authorize authorized
bake baker
build built builder
buy bought buyer
certif certify certified certifying certificate certificated certification cert
clean cleaner
closely closely
combine_ combines
commissioning commissioning commissioned
containerization containerization containerized
controller controller
correspondence correspondence
counsel counselor counsellor
custom_ customs
customer customer
deliv delivery deliveries
deposition deposition
derivative derivative
designation designation
design designer
diagnos diagnose diagnosed diagnosing diagnosis diagnoses diagnostic
draw drew drawn
drive drove driven driver
edit editor
engineer engineer engineering engineered
escalator escalator
excellent excellent excellence
exhibition exhibition exhibits
experiment experiment experimental experimentation
expertise expertise
farm farmer
finance finance financial
flooring flooring
grow grew grown grower
hold held holder
hospitality hospitality
immunization immunization
influencer influencer
inspect inspector
instruct instructor
intern intern internship
internal internal internally
international international internationally
journalism journalism journalist
keep kept keeper
laborer laborer
lead led leader leadership
licens licence licenced licensure
localization localization
machining machining machinist machined
maintain maintenance
make made
manuals manuals
marketing marketing marketer
mathemat math maths
mechanic mechanic
mentor mentorship
observability observability
organic organic
oversee oversaw overseen oversight
paint painter
physics physics physicist
plan planner
plumb plumber
production production
productivity productivity productive
program programme
programming programming programmer
prospecting prospecting prospected prospects
prospective prospective
receivable receivable
reconcil reconciliation
relation relation relationship
reliability reliability
reservation reservation
resolv resolution
run ran
scienc scientist scientific
securities securities
sell sold sale seller
speak spoke spoken speaker
strategi strategic strategist
subcontract subcontractor
supervis supervise supervised supervising supervisor supervisory supervision
take took taken
sustainability sustainability sustainable
teach taught teacher
test tester
therapi therapist
train trainer
troubleshoot troubleshot troubleshooter
typing typing typist
virtualization virtualization virtualized
wedding wedding
weld welder
win won
write wrote written writer
"""
FAMILIES = {
    form: line.split()[0] for line in _FAMILIES.strip().splitlines() for form in line.split()[1:]
}

# Names of tools, languages and credentials that are everyday words too. Very common words need
# not be listed: their frequency gives them away.
EVERYDAY_NAMES = frozenset(
    """access acrobat angular ant apex asana avid beam blackboard blender bootstrap bullhorn
    canvas cat chef concur confluence cucumber cypress dart dash dynamics eclipse electron elixir
    ember epic excel express flask flutter gatsby gong greenhouse guru harvest helm hive
    illustrator indeed intercom inventor jest lean lever lightning looker loom mocha monday
    mosaic nest notion opera outlook outreach packer pals pig playwright polish postman premiere
    presto prism publisher puppet rails ramp react realm relay rhino ruby rust sage salt sap
    scratch sentry shell shiny sketch slack spark sprout square stripe swift toast torch unity
    unreal vault wave workday zoom""".split()
)

# They frame what a requirement asks for, and are no part of it.
FRAMING_WORDS = """
    responsibility experience experienced expertise expert knowledge knowledgeable know skill
    ability able capable capability strong solid proven excellent good great hands working
    professional proficiency proficient familiar familiarity understanding understand background
    demonstrated demonstrable competent competence comfortable comfort confident current valid
    minimum least prior previous recent relevant related similar equivalent comparable use fluency
    fluent practical extensive significant substantial exposure thorough advanced intermediate level
    environment setting role position field industry sector one more well highly effective
    exceptional outstanding superior successful possess required preferred desirable essential like
    eg ie progressive verifiable grasp unrestricted unencumbered standing spent broad wide variety
    various multiple several expect before inside depth adept mastery need much better already
    genuine serious plenty lots ideally spoken paid way around living above practised yourself
    involvement
""".split()

# These frame it only at its start: "a history of", but "art history".
OPENING_WORDS = """
    history record track sound command modern major active total real deep daily basic complete hold
    speak grip eye flair knack feel
""".split()

# They say little by themselves: "cloud platforms", "handling complaints", "Microsoft Excel".
GENERIC_WORDS = """
    tool software platform system suite application package technique method methodology principle
    practice procedure process concept program product solution service technology standard
    requirement function activity task duty area company organization business language microsoft ms
    apache adobe autodesk atlassian performing handling providing preparing conducting running doing
    creating making carrying delivering dealing undertaking instruction complex large small accurate
    detailed busy routine general common regular weekly monthly clear efficient appropriate key core
    full new
""".split()
