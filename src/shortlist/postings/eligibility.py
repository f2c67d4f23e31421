"""Recognises conditions of the job that are asked about, and never scored."""

from shortlist.postings import languages
from shortlist.postings.model import EligibilityItem, EligibilityKind
from shortlist.postings.patterns import Pattern, either, fold, phrases
from shortlist.postings.wording import names_know_how

_WILLING = either("""
    able|ability|willing(?:ness)?|available|availability|flexib(?:le|ility)|prepared|required|must
    open|happy|expected|need|capable|capacity
""")
_HOURS = either("""
    weekends?|nights?|evenings?|overtime|holidays|shifts?|on[- ]call|saturdays?|sundays?|rota
    overnights?|mornings|(?:flexible|unsocial|irregular|extended|long|varied) (?:hours|schedule)
""")
_MONEY = r"(?:[$£€₹]|usd ?|eur ?|gbp ?)\d[\d,.]{0,12}k?"
_KINDS: dict[EligibilityKind, str] = {
    "work_authorisation": rf"""
        (?:authori[sz]ed|authori[sz]ation|eligible|eligibility|right|entitled|permitted) to \
            (?:live and )?work
        legally (?:able|allowed) to work|(?:work|employment) (?:authori[sz]ation|permit|visa|rights)
        visa sponsor\w*|sponsor (?:\w+ )?visas?|(?:no|without|require|offer|provide) sponsorship
        citizen(?:ship)?(?! serv| scien| engag)|permanent residen\w+|green card|valid visa
        {languages.WORK_AUTHORISATION.pattern}
    """,
    "other": r"""
        (?:background|criminal(?: record| history)?|credit|reference|police|dbs|pvg) \
            (?:check|screen)\w*
        background investigation|enhanced (?:dbs|disclosure)|dbs|clean criminal|no criminal|vetting
        drug(?: and alcohol|/alcohol)?[- ](?:test|screen|free)\w*
        (?:security|secret|sc|dv) clearance
        ts/sci|fingerprint\w*|(?:pass|pre-employment) (?:an? )?(?:\w+ )?(?:physical|medical)
        vaccinat(?:ed|ions? req\w+)
        (?:1[6-9]|2[135])\+? (?:years? (?:old|of age)|(?:years )?(?:or|and) (?:older|over|above))
        (?:be|aged?:?) (?:at least |over )?(?:1[6-9]|2[135])\+?(?! ?(?:-|to|years|months))
        minimum age
        ^(?:over|at least) (?:1[6-9]|2[135])(?= for|$)
        (?:lift|carry|push|pull|move)\w* (?:[\w,/]+ ){0,6}\d+\+? ?\
            (?:lbs?|pounds|kg|kilos?|kilograms)
        (?:stand|sit|walk)\w* (?:\w+ ){0,3}(?:long|extended|prolonged|entire|\d+) ?\
            (?:periods|hours|shift)
        physical(?:ly)? (?:fit|fitness|demand\w+|stamina|able)|heavy lifting|lift heavy|on your feet
        kneel\w*|stoop\w*|crouch\w*
        bend(?:ing)?(?=(?:,| and) (?:lift|reach|twist|stand|squat|climb))|climb ladders
        work(?:ing)? (?:outdoors|outside|in all weather)
        (?:clean|good|acceptable) (?:driving|motor vehicle) (?:record|history)|no duis?|non-?smoker
        (?:your )?own (?:hand )?tools|selective service|probationary period|colou?r vision
    """,
    "start_date": r"""
        start(?:ing)? date|immediate start|start(?:s|ing)? (?:immediately|asap|as soon as)
        (?:available|able) to start|available immediately|notice period
        start(?:s|ing)? (?:on |in |by |from )?(?:\d\w* )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep\
            |oct|nov|dec)(?:[a-z]{0,6}(?:ary|ch|il|e|y|ust|ber))?
    """,
    "pay": rf"""
        (?:salary|pay|pays|wages?|rate|compensation|range|base|earn|ote)\b[^$£€₹]{{0,30}}{_MONEY}
        {_MONEY} ?(?:-|–|to) ?[$£€₹]?\d[\d,.]{{0,12}}k?(?! ?[mb]illion|m\b)
        {_MONEY} ?(?:/|per |an? )(?:hour|hr|year|annum|day|week|month)(?! for| towards?| to spend)
        {_MONEY} ?(?:ph|p/h|pa|base|ote|doe)|salary expectations?
    """,
    "location": rf"""
        {_WILLING} (?:to|for) (?:\w+ )?(?:travel|relocat|commut)\w*|\d+ ?% (?:\w+ )?travel
        travel\w* (?:\w+ ){{0,5}}(?:required|expected|needed|typically|\d+ ?%)
        relocation (?:is )?required
        (?:occasional|frequent|some|regular|requires?|involves?) (?:\w+ )?travel
        commut(?:ing|able) distance
        (?:be|is|are|role|position) (?:\w+ly )?(?:based|located) (?:in|at|near|within)
        (?:live|living|reside|residing) (?:in|within|near|locally)|within \d+ (?:miles|km|minutes)
        (?:own|reliable) (?:transport(?:ation)?|vehicle|car)|access to a (?:car|vehicle)|^based in
        days? (?:a|per) week (?:in|on|at)|(?:fully|100%) remote|remote[- ](?:first|friendly|only)
        (?:is|work|working) (?:remote(?:ly)?|hybrid|on-?site|in[- ]office|in[- ]person)(?! with)
        presence (?:\w+ ){{0,2}}(?:at|in) the (?:\S+ )?office
        (?:remote|hybrid|on-?site) (?:role|position|schedule|working)
        ^(?:remote|hybrid|on-?site)(?= ?[(,]|$)
        {languages.TRAVEL.pattern}
    """,
    "shifts": rf"""
        {_WILLING} (?:to (?:work|cover|do|take|join|participate in|be)|for|on|with|working) \
            (?:[\w,-]+ ){{0,4}}{_HOURS}
        (?:must|will|includes?|involves?) (?:work )?(?:some |occasional )?{_HOURS}
        available {_HOURS}
        {_HOURS} (?:work|working|availability|(?:\w+ ){{0,3}}(?:required|needed|expected))
        (?:flexible|open|full) availability
        (?:night|day|evening|weekend|rotating|rotational|split|early|late|\d+[- ]hour) shifts?\
            (?! diff| allow| prem)
        (?:full|part)[- ]time(?! [a-z]+s\b| experience)
        \d+(?:\.\d)? (?:hours|hrs) (?:a|per|each) week
        mon(?:day)? ?(?:to|-|–|through) ?(?:fri|sat|thu)\w*|on[- ]call (?:rota\w*|duty|schedule)
        shift pattern|shifts? (?:start|begin|run|are)s?|(?:eight|ten|twelve|\d+)[- ]hour days
    """,
}
_PATTERNS = {kind: phrases(options) for kind, options in _KINDS.items()}
_HEADINGS: dict[EligibilityKind, Pattern] = {
    "work_authorisation": phrases("authori[sz]ation|citizenship"),
    "location": phrases("locations?|travel"),
    "shifts": phrases("hours|schedule|shifts?|type"),
    "pay": phrases("salary|pay|wage|rate|compensation"),
    "start_date": phrases("start"),
}


def find_eligibility(text: str) -> EligibilityItem | None:
    if names_know_how(text):
        return None
    folded = fold(text)
    for kind, pattern in _PATTERNS.items():
        if pattern.search(folded):
            return EligibilityItem(kind=kind, text=text)
    return None


def labelled_condition(heading: str, text: str) -> EligibilityItem:
    """What stands under a heading such as "Location" is a condition, whatever its words."""
    kinds = (kind for kind, pattern in _HEADINGS.items() if pattern.search(heading))
    return EligibilityItem(kind=next(kinds, "other"), text=text.rstrip("."))
