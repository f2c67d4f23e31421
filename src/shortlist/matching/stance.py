"""What a sentence says about the thing that it mentions. Only some mentions are evidence."""

import re
from enum import Enum

REACH = 200  # Characters on either side that can bear on a mention.


class Stance(Enum):
    CLAIMED = "claimed"
    SLIGHT = "slight"  # "basic Spanish"
    LAPSED = "lapsed"
    DENIED = "denied"
    HOPED = "hoped"
    OTHERS = "others"  # Someone else has it.


def _pattern(source: str) -> re.Pattern[str]:
    """Lets a pattern run over several lines while its spaces stay spaces."""
    return re.compile(re.sub(r"\n\s*", "", source))


_PEOPLE = r"""(?:teams?|departments?|dept|groups?|staff|colleagues?|co-?workers?|people|crews?
    |engineers?|developers?|devs|programmers?|architects?|analysts?|scientists?|designers?
    |specialists?|experts?|consultants?|contractors?|subcontractors?|technicians?|professionals?
    |administrators?|admins?|managers?|supervisors?|directors?|leaders?|executives?|officers?
    |nurses?|doctors?|physicians?|therapists?|teachers?|accountants?|auditors?|controllers?
    |electricians?|plumbers?|welders?|mechanics?|drivers?|operators?|chefs?|lawyers?|attorneys?
    |marketers?|reps?|representatives?|candidates?|applicants?|talent|hires|holders?|users?
    |firms?|agency|agencies|vendors?|suppliers?|providers?|partners?|specialist firm)"""
_RELATIVE = r"(?:wife|husband|spouse|partner|mother|father|brother|sister|son|daughter|friend)"

_CLAUSE_START = _pattern(r"""[;.] |\b(?:but|however|although|though|whereas|instead(?! of))\b
    |\b(?:and|so) (?:i |now |then |later |have since )|, (?:i|so|only|just) """)
_CLAUSE_END = _pattern(r"[;.] |\b(?:but|however|although|whereas)\b|\band (?:i|now) ")
# After these, the sentence speaks of the writer's own work again.
_OWN_AGAIN = _pattern(r"""\b(?:using|utili[sz]ing|leveraging|myself|personally)\b
    |\b(?:my|own) (?!next|first|future|career|knowledge of)|\byears? (?:of|in|as)\b
    |(?:,|\band|\bwhile|\bby) (?:(?!learning|gaining|becoming|getting|earning|growing)\w{3,}ing
    |\w{3,}ed|built|wrote|ran|led|kept|made|took|set|hold|use|write|run|build) """)

_DENIED_BEFORE = _pattern(r"""\b(?:no|zero|without(?: any)?|lack(?:s|ing)?(?: of)?|little to no)
    (?: [\w-]+){0,2} (?:experience|exposure|knowledge|background|training|familiarity|need|use)\b
    |\b(?:have|has|had|do|does|did|am|i'm|i've|was|were)(?: still)?(?: not| never|n't) (?!only|just)
    |\b(?:never|not(?: yet)?|yet to|no longer)(?: \w+ly| been| had to)? (?:used?|work(?:ed)?|held
    |hold|done|had|have|touch(?:ed)?|taught|written|driven|run|led|managed?|supervised?|operated?
    |taken|tried|learn(?:ed|t)?|certified|licen[cs]ed|qualified|trained|familiar|experienced
    |proficient|fluent|involved|responsible|speak|know|sat|passed|obtained|sold|built)\b
    |\bnever \w+ed\b|\b(?:cannot|can't|unable to|unfamiliar with|inexperienced|new to)\b
    |\b(?:none|nothing) (?:in|with|of)\b""")
_DENIED_JUST_BEFORE = _pattern(r"""\b(?:no|not|non|never|without|neither|nor|rather than|instead of
    |other than|except|excluding)[ -](?:(?:yet|an?|any|the|in|on|with|for|current|currently|valid
    |active|formal|direct|prior|previous) ){0,3}(?:[\w+#-]+(?:,| or| nor) ){0,3}$""")
_DENIED_AFTER = _pattern(r"""^(?: [\w-]+){0,2}? ?(?:[:(–—-] ?(?:none|no|n/a|never)\b(?![ -]\w)
    |[:(,–—-] ?(?:no (?:\w+ )?experience|never used|not (?:yet )?(?:held|used|certified|taken))
    |,? (?:which|that|something|a tool) i(?:'ve| have| had| do| did)?(?: not| never|n't)
    |,? (?:but|though|although) (?:i )?(?:have |had |did |do )?(?:not|never|haven't|didn't|don't)
     (?:yet |\w+ly )?(?:\w+ ){1,3}?(?:it|them|one|myself)\b
    | (?:is|are|was|would be) (?:still |all |entirely )?(?:new to me|not (?:part|something|one|my))
    )""")

_HOPED_BEFORE = _pattern(r"""\b(?:hop(?:e|es|ing)|keen|eager|plan(?:s|ning)?|intend(?:s|ing)?
    |want(?:s|ing)?|wish(?:es|ing)?|aim(?:s|ing)?|aspir(?:e|es|ing)|looking|seeking|willing|ready
    |excited|happy|would (?:like|love)|i'd (?:like|love)|goal is|ambition is|due|scheduled|booked
    |about|chance|opportunity|open) to (?:\w+ly )?(?:learn|study|gain|get|become|start|begin|take
    |sit|earn|obtain|pursue|move|pick up|try|explore|train|qualify|grow into|transition|break into
    |complete|add|finish|enrol+|go|switch|acquire|retrain|test|upgrade|apply for|step)\b
    |\b(?:hop(?:e|es|ing)|would (?:like|love)|i'd (?:like|love)|intend|aspire) to\b
    |\b(?:studying|preparing|saving|training|registered|booked|eligible) (?:for|towards?|to sit)
     (?:the|an?|my)\b
    |\b(?:studying for|working (?:towards?|on (?:my|getting))|aspiring|would welcome|pursuing
    |(?<!with )interested in|curious about|looking forward to|(?:want|yet|still) to learn
    |enrolled (?:in|on|for)|signed up for|awaiting|applied for|will (?:sit|take|start|begin|learn))\b
    |^(?:seeking|looking for|in search of)\b|\b(?:seeking|looking for) (?:an?|my first)\b
    |^(?:to learn|next to learn|learning goals?|wish ?list|goals?|planned|in progress):""")
_HOPED_AFTER = _pattern(r"""^(?: [\w-]+){0,3}? ?[,:(–—-]? ?(?:is |are )?(?:in progress|pending
    |planned|expected|anticipated|underway|candidate\b|eligible|applied for|next on my
    |on my (?:\w+ )?list|(?:exam|test|course|class)s? (?:is )?(?:booked|scheduled|planned|prep)
    |(?:booked|scheduled) for|(?:which |that |something )i (?:hope|want|plan|would like) to)""")

# Most sentences have none of these words, and are spared the slow patterns.
_HINT = _pattern(r"""n't |\b(?:no|not|never|without|lack|hop|keen|eager|plan to|want|would|intend
    |aspir|seek|look|study|learn|interested|enrol)""")

_SLIGHT_BEFORE = _pattern(r"""\b(?:basic|beginner(?:-level)?|beginner's|elementary|rudimentary
    |limited|a little|a bit of|a few (?:words|phrases) (?:of|in)|some exposure to|dabbled (?:in|with)
    |(?:currently|now|am|i'm|started|still) (?:learning|studying)|teaching myself|read about
    |shadowed|observed|watched|introduct(?:ion|ory)(?: to)?|intro to|awareness of|some|conversational)
    (?: (?:knowledge|understanding|experience|exposure|familiarity|course)(?: (?:of|in|with|to))?)?
    :? $""")
_SLIGHT_AFTER = _pattern(r"""^ ?[:(–—-] ?(?:very )?(?:basics?|beginner|elementary|novice|limited
    |learning|currently learning|a[12]\b|a few|some\b|introductory|conversational)""")

_LAPSED_AFTER = _pattern(r"""^[^;]{0,60}?\b(?<!never )(?<!not )(?:expired|lapsed|revoked|suspended
    |inactive|surrendered|not renewed|no longer (?:valid|current|active|held)|ran out)\b""")
_LAPSED_BEFORE = _pattern(r"""\b(?:expired|lapsed|revoked|suspended|inactive|formerly held
    |previously held|formerly|previously)(?:[:)]| an?)? (?:[\w-]+ ){0,1}$""")
_RENEWED = _pattern(
    r"(?<!not )(?<!not yet )(?<!never )\b(?:renewed|reinstated|retaken|recertified)"
)

_BESIDE = _pattern(r"""\b(?:alongside|beside|next to|(?:work(?:ed|ing|s)?|partner(?:ed|ing|s)?
    |collaborat\w+|liais\w+|coordinat\w+|met|meet(?:ing|s)?|sat|communicat\w+|interfac\w+)
    (?: \w+ly| daily)? with|(?:support(?:ed|ing|s)?|assist(?:ed|ing|s)?|help(?:ed|ing|s)?)
    |for|to|from|by|with|of)(?: (?:the|our|an?|its|other|\d+))*(?: [\w/+#&'-]+,?){0,3}? $""")
_PEOPLE_AFTER = _pattern(rf"^(?:(?:,| and| or)? [\w/+#-]+){{0,2}}? {_PEOPLE}\b")
_IS_PEOPLE = _pattern(rf"\b{_PEOPLE}$")
_ONE_OF_THEM = _pattern(r"""\b(?:as|member of|part of|one of|head of|leader of|lead of|team of
    |manager of|joined|promoted to|moved to|transferred to|responsible for|led|lead|managed?)
    (?: [\w/+#&'-]+){0,3} $""")
_THEIRS_BEFORE = _pattern(rf"""\b(?:{_PEOPLE}|clients?|customers?|those|companies),? (?:who|whose
    |that (?:use|run|ha|hold|need|work)\w*|skilled in|experienced in|certified in|holding)\b
    |\b(?:each|every|all|that) (?:\w+ )?{_PEOPLE} (?:has|have|holds?|had|held)\b
    |\bmy {_RELATIVE}\b|\b(?:another|a separate|a different) (?:team|department|group)\b
    |\b(?:colleagues|others|my (?:manager|supervisor|boss)) (?:handled?|did|do|ran|run|use|used)\b""")
_THEIRS_AFTER = _pattern(r"""^(?: [\w-]+){{0,4}}? (?:was|were|is|are) (?:\w+ )?(?:handled|done
    |managed|run|owned|performed|written|built|maintained|left|outsourced)
    (?: (?:by|to) (?!me\b|my team)|$)""")
_PASSIVE = re.compile(r"(?:mentor|train|supervis|manag|coach|audit|interview|recruit)ed$")
_RECRUITS = _pattern(rf"""\b(?:recruit(?:ed|ing|s)?|sourc(?:e|ed|ing)|plac(?:e|ed|ing)|head-?hunt\w*
    |fill(?:ed|ing)?|screen(?:ed|ing)?|hir(?:e|ed|ing)|interview(?:ed|ing)?)\b
    (?! and| or|,)(?=.{{0,60}}?\b(?:{_PEOPLE}|roles|positions|vacancies|openings)\b)""")
_SELLS = _pattern(r"""(?:^|\bi |\band )(?:sell|sells|selling|sold|pitch(?:ed)?|resold)\b
    |\b(?:wrote|write|published) (?:\w+ ){0,3}(?:about|articles on)\b""")

_ABOUT_RECRUITING = re.compile(r"recruit|talent|hiring|staffing|\bhr\b|human resources")
_ABOUT_SELLING = re.compile(r"\bs(?:ale|ell)|account (?:exec|manag)|business development|writ")
_ABOUT_PEOPLE = _pattern(r"""\b(?:work\w* (?:\w+ )?(?:with|alongside)|collaborat|liais|partner
    |support|stakeholder|cross-functional|teamwork|communicat|selling|present)""")


class Listener:
    """Hears mentions on behalf of one requirement.

    "Recruited nurses" is no evidence of nursing, but it is evidence for a job in recruiting.
    """

    def __init__(self, requirement: str, title: str) -> None:
        both = f"{requirement} {title}".lower()
        self._recruits = bool(_ABOUT_RECRUITING.search(both))
        self._sells = bool(_ABOUT_SELLING.search(both))
        self._about_people = bool(_ABOUT_PEOPLE.search(requirement.lower()))

    def stance(self, text: str, start: int, end: int, *, is_heading: bool = False) -> Stance:
        before = _CLAUSE_START.split(_tidy(text[max(0, start - REACH) : start]).lstrip())[-1]
        before, rest = before.lstrip(), _tidy(text[end : end + REACH])
        after = _CLAUSE_END.split(rest)[0]
        if _holds(_DENIED_BEFORE, before) or _DENIED_JUST_BEFORE.search(before):
            return Stance.DENIED
        if _DENIED_AFTER.match(rest):
            return Stance.DENIED
        if _holds(_HOPED_BEFORE, before) or _HOPED_AFTER.match(after):
            return Stance.HOPED
        if not is_heading and self._is_others(before, _tidy(text[start:end]), after):
            return Stance.OTHERS
        if _SLIGHT_BEFORE.search(before) or _SLIGHT_AFTER.match(after):
            return Stance.SLIGHT
        return Stance.CLAIMED

    def _is_others(self, before: str, mention: str, after: str) -> bool:
        if self._recruits and _RECRUITS.search(before + mention + after):
            return False
        if after.startswith(" by ") and _PASSIVE.search(mention):
            return True
        if _THEIRS_AFTER.match(after) or (not self._sells and _holds(_SELLS, before)):
            return True
        recruiting = _RECRUITS.search(before + mention + after)
        if recruiting and recruiting.end() <= len(before):
            return not _OWN_AGAIN.search(before, recruiting.end())
        if self._about_people:
            return False
        if _holds(_THEIRS_BEFORE, before):
            return True
        names_people = _PEOPLE_AFTER.match(after) or _IS_PEOPLE.search(mention)
        near = before[-80:]
        return bool(names_people and _BESIDE.search(near) and not _ONE_OF_THEM.search(near))


def is_disclaimer(text: str) -> bool:
    """Whether a sentence tells of something that the writer has not done."""
    text = _tidy(text)
    return bool(_HINT.search(text) and (_DENIED_BEFORE.search(text) or _HOPED_BEFORE.search(text)))


def has_lapsed(text: str, start: int, end: int) -> bool:
    """Whether the words around a credential say that it is no longer held."""
    after = _tidy(text[end : end + REACH])
    if lapse := _LAPSED_AFTER.match(after):
        return not _RENEWED.search(after, lapse.end())
    return bool(_LAPSED_BEFORE.search(_tidy(text[max(0, start - 40) : start])))


def _holds(cue: re.Pattern[str], before: str) -> bool:
    """Whether a cue stands before the mention, and still applies when it is reached."""
    found = cue.search(before)
    return bool(found and not _OWN_AGAIN.search(before, found.end() + 1))


def _tidy(text: str) -> str:
    return re.sub(r"\s+", " ", text.lower().replace("’", "'"))
