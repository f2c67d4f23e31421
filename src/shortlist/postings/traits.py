"""Tells a personal quality, which no CV line can settle, from a concrete way of working."""

import re

from shortlist.postings.patterns import Pattern, phrases
from shortlist.postings.wording import DEGREE_OF, HAS_CREDENTIAL, HAS_YEARS, KNOW_HOW, PREPOSITION

# These words make a trait of any requirement that they stand in.
_QUALITY = phrases(r"""
    team[- ]?(?:player|spirit|oriented|minded)|self[- ](?:start|motiv|driv|direct|discipl|aware)\w*
    (?:attention|attentive|eye) (?:to|for) details?|details?[- ](?:oriented|orientated|focused)
    under (?:pressure|stress)
    (?:fast[- ]paced|high[- ]pressure|dynamic) (?:work )?(?:env|setting)\w*
    work ethic|attitude|mind-?set|personality|demeanou?r|can-do|go-getter|sense of \w+|common sense
    (?:quick|fast|eager|keen) (?:learner|to learn|study)|learn (?:new \w+ )?(?:quickly|fast)
    (?:willing(?:ness)?|eager(?:ness)?|desire) to (?:learn|grow|develop|help|succeed|improve|go)
    interpersonal|people (?:skills|person)|emotional intelligence|(?:own|use) initiative
    work(?:s|ing)? (?:\w+ )?(?:independently|autonomously|alone|unsupervised|collaboratively)
    work(?:s|ing)? (?:\w+ )?(?:in|as part of|within|with|on) (?:a team|teams|others)
    (?:minimal|little|limited|without) (?:supervision|oversight|guidance|direction)
    (?:results?|goal|customer|service|solutions?|people|action)[- ](?:driven|orient\w+|focused)
    (?:multiple|competing|conflicting|changing) (?:\w+ )?(?:tasks|priorities|demands|assignments)
    (?:meet(?:ing)?|tight|to|strict) deadlines|multi-?task\w*|ambiguity|communicator
    communicat(?:e|ing) (?:\w+ ){0,3}(?:clearly|effectively|well)|(?:busy|own|heavy|varied) workload
    (?:executive|professional) presence|(?:telephone|phone|professional|bedside) manner
""")
# These make a trait when they open it: "passion for wine".
_FEELING = phrases(r"""
    passion(?:ate)?|enthusias\w+|commit(?:ment|ted)|dedicat\w+|love[sd]?|enjoys?|eager\w*|desire
    interest(?:ed)? in|cares? (?:deeply )?about|thrives?|excited|belie(?:f|ve)|pride|willing\w*
    open(?:ness)? to|drive (?:to|for)|motivat(?:ed|ion)|curio\w+|appetite|hunger|hungry|keen to
""")
# These make a trait only when no other subject is named: "reliability", but not "site reliability".
_VIRTUE = phrases(r"""
    communicat(?:ion|ions|e|es|ing)|listen\w*|organi[sz](?:ed|ation|ational|ing|e)|team ?work\w*
    collaborat\w+|co-?operat\w+|problem[- ]solv\w+|solv(?:e|ing) (?:\w+ )?problems|analytical(?:ly)?
    think(?:ing|er|s)?|time[- ](?:management|keeping)|timekeeping|prioriti[sz]\w+|leadership
    decision[- ]making|judge?ment|reliab\w+|dependab\w+|punctual\w*|honest\w*|integrity|trustworthy
    flexib\w+|adapt\w*|resilien\w+|patien(?:t|ce)|empath\w+|compassion\w*|caring|kind(?:ness)?
    friendly|outgoing|approachable|personable|polite|courteous|positive|energetic|energy|creativ\w+
    innovative|pro-?activ\w+|initiative|driven|drive|ambitio\w+|hard[- ]?work\w+|diligen\w+|calm\w*
    confiden(?:t|ce|tiality)|discreet|discretion|tact\w*|diploma(?:cy|tic)|professional(?:ism)?
    accura\w+|meticulous|methodical|conscientious|resourceful\w*|independen\w+|autonom\w+|mature
    accountab\w+|ownership|humility|humble|tenaci\w+|persisten\w+|decisive\w*|influenc\w+|warm
    persuasi\w+|articulate|observational|entrepreneurial|relationships?(?:[- ]building)?|rapport
    verbal|oral|dynamic|bubbly|cheerful|responsible|respectful|ethical|sensitivity|focused
""")
_FILLER = phrases(rf"""
    {DEGREE_OF}|{KNOW_HOW}|an?|the|and|or|both|is|be|being|stay|remain|maintain|show|demonstrates?
    written|writing|verbally|orally|\w+ly|well|high|level|natural|critical|strategic|logical|nature
    approach|person|individual|mind|manner|style|build(?:ing)?|establish|develop|complex|concise
    capabilities|planning|personal|workload|tasks|own|your|team|style|manage|time|others|adaptive
""")
_CONCRETE = phrases(r"""
    mentor\w*|coach(?:ing|ed)?|(?:multi-?disciplinary|remote|distributed) teams?
    (?:train|supervis|manag|lead|led|develop)(?:e|ing)? (?:[\w-]+ ){0,2}\
        (?:staff|teams?|people|colleagues|others|juniors|employees)
    (?:people|team|line|staff|stakeholder) (?:management|leadership|supervision|engagement)
    (?:writ|present)(?:e|ing)? (?:\w+ ){0,3}(?:for|to) \w+|writ(?:e|ing) (?:\w+ )?reports
    report writing|public speaking|presentation (?:skills|abilities)|conflict resolution
    (?:work|collaborat|liais|communicat|partner)(?:e|ing)? (?:\w+ly )?with (?:\w+ ){0,2}\
        (?:stakeholders|teams|clients|colleagues|engineers|designers|executives|partners)
    (?:client|customer)[- ]facing|cross[- ]functional\w*
""")
_OPENING = Pattern(rf"(?:(?:an?|the|be|is|genuine|true|\w+ly|{DEGREE_OF}) )*", re.IGNORECASE)
_DONE = phrases(r"experienced?|track record|background|knowledge|understanding")
_REST = Pattern(rf"(?<=\w)(?:[,;(]| \(| (?!to ){PREPOSITION} )", re.IGNORECASE)


def is_soft_trait(text: str) -> bool:
    if HAS_YEARS.search(text) or HAS_CREDENTIAL.search(text):
        return False
    done = _DONE.search(text)
    quality = _QUALITY.search(text)
    if quality and not (done and _FILLER.sub("", text[done.end() : quality.start()]).split()[1:]):
        return True
    opening = _OPENING.match(text)
    if opening and _FEELING.match(text, opening.end()):
        return not re.match(r"\W*(?:dedicated|commit) \w", text, re.IGNORECASE)
    if done:
        return False
    # "Confident in Excel" names a skill; "communication skills with all ages" does not.
    core, *rest = _REST.split(re.sub(r"(?i)\b(?:to|level of|degree of) ", "", text), maxsplit=1)
    if rest and not re.search(r"\w", _FILLER.sub("", core)):
        core = rest[0]
    elif rest and re.search(r"\b[A-Z]", rest[0]):
        return False
    return bool(_VIRTUE.search(core)) and not re.search(
        r"\w", _FILLER.sub("", _VIRTUE.sub("", core))
    )


def is_way_of_working(text: str) -> bool:
    return is_soft_trait(text) or bool(_CONCRETE.search(text))
