"""Words joined by "and" that name one thing, and words that mean nothing alone."""

import re

from shortlist.postings.patterns import Pattern, either, phrases

_PAIRS = """
    health/safety|safety/health|health/social|health/wellbeing|health/wellness|profit/loss
    food/beverages?|food/drink|airframe/power ?plant|city/guilds|research/development
    learning/development|training/development|mergers/acquisitions|sales/marketing|oil/gas
    terms/conditions|polic(?:y|ies)/procedures?|supply/demand|import/export|shipping/receiving
    pick/pack
    picking/packing|loading/unloading|heating/ventilation|ventilation/air|heating/cooling
    plumbing/heating|labou?r/delivery|obstetrics/gyna?ecology|accident/emergency|ear, nose/throat
    moving/handling|prevention/control|compensation/benefits|diversity/inclusion|equity/inclusion
    equality/diversity|planning/analysis|monitoring/evaluation|inspection/testing|test/tag|tool/die
    testing/inspection|routing/switching|identity/access|property/casualty|life/health|trust/safety
    written/(?:verbal|oral|spoken)|(?:verbal|oral|spoken)/written|verbally/in writing|read/write
    orally/in writing|writing/verbally|reading/writing|internal/external|front/back|hair/beauty
    children/(?:young|families)|patients/families|teaching/learning|arts/crafts|parks/recreation
    strength/conditioning|search/rescue|fire/rescue|speech/language|drug/alcohol|bed/breakfast
    time/attendance|time/materials|structures/algorithms|anatomy/physiology|look/feel|hand/power
    weights/biases|track/trace|wage/hour|payable/receivable|debits/credits|travel/expenses?
    search/selection|recruitment/selection|dimensioning/tolerancing|piping/instrumentation
    instrumentation/controls?|command/control|lock ?out/tag ?out|kitchen/bath|paint/body|ups/downs
    wills/probate|trusts/estates|landlord/tenant|customs/excise|sales/use|sales/operations
    marks/spencer|ernst/young|johnson/johnson|procter/gamble|dun/bradstreet|finance/operations
    painting/decorating|pulp/paper|trust/estate|scaling/root
    care/use|analysis/design|up/running|wine/spirits?|black/white|cash/carry
"""
FIXED_PAIR = phrases(_PAIRS.replace("/", "(?:,? and | & )") + r"\w & \w|between \S+ and \S+")
# The name of a law, body or award, which may hold an "and" of its own.
_CAPITALISED = r"[A-Z][a-z]+(?:['’]s)?"
NAME = Pattern(
    rf"{_CAPITALISED}(?:, {_CAPITALISED})? (?:and|&) (?:{_CAPITALISED} |at |of ){{1,4}}"
    r"(?:Act|Regulations|Code|Council|Board|Commission|Authority|Association|Institute|Agency"
    r"|Administration|Framework|Certificate|Diploma|Award|Scheme|Program(?:me)?)\b"
    rf"|(?:Department|Institute|Office|Ministry|Bureau|Society|College|Board|Centers?) (?:of|for) "
    rf"(?:{_CAPITALISED},? ){{1,3}}(?:and|&) {_CAPITALISED}"
)
# As a list item, each of these leans on its neighbour: "process analysis and redesign".
DEPENDENT = phrases("""
    analysis|design|redesign|development|implementation|maintenance|management|repairs?|support
    administration|configuration|installation|deployment|execution|delivery|planning|control
    optimi[sz]ation|improvement|evaluation|interpretation|assessment|mitigation|resolution|review
    coordination|preparation|operations?|integration|monitoring|tuning|tracking|retention|use|care
    tools?|techniques|technologies|methods|methodologies|procedures|process(?:es)?|policies|trends
    (?:best )?practices?|principles|concepts|standards|regulations|requirements|guidelines|laws?
    systems?|software|applications|platforms|frameworks|libraries|equipment|materials|services
    products|solutions|strategies|theory|terminology|legislation|rules|codes|protocols|issues
    others?|more|beyond|etc|so on|capabilities|abilities|skills|knowledge|experience|efficiency
    quality|performance|projects|programs|teams|staff|clients|customers|stakeholders|partners
""")
# Several nouns may share one of these: "market and competitor trends".
SHARED_NOUN = phrases("""
    trends|systems|tools|software|processes|procedures|regulations|standards|principles|practices
    techniques|methods|equipment|protocols|design|legislation|law|industry|industries|sectors?
""")
# Ahead of "and", each of these borrows the noun that follows: "state and federal law".
MODIFIER = Pattern(
    either(r"""
        (?!(?:retail|legal|capital|hospital|rental|manual|journal|removal|approval\
            |disposal|music|logic|traffic|clinic|arithmetic|portal|appraisal|renewal\
            |proposal|referral|fabric|library|salary|inventory|laboratory|drive)$)[a-z-]{2,}\
            (?:al|ic|ive|ous|ary|ory|ly|ble|based|facing)
        state|county|city|civil|public|private|inbound|outbound|indoor|outdoor|interior|exterior
        light
        heavy|small|large|hot|cold|new|existing|written|spoken|print|online|offline|mobile|web|adult
        front[- ]?end|back[- ]?end|short|long|high|low|inside|outside|direct|acute|manual|legal
        senior
        emergency|junior|wired|wireless|soft|hard|paid|modern|complex|inpatient|outpatient|\S+-
    """),
    re.IGNORECASE,
)
