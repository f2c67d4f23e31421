"""The words that carry no meaning, and those that the stemmer gets wrong."""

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
