"""The words before or after a requirement that say how much it matters."""

import re
from typing import Literal

from shortlist.postings.patterns import Pattern, either

# "wanted" is said of the applicant ("you have") and leaves the weight to the heading.
Cue = Literal["must", "nice", "wanted", "waived", "none"]

ADVERBS = r"(?:(?:also|both|all|very|much|most|always|not only|\w+ly) ){0,2}"
_IS = (
    r"(?:(?<=, )(?:that|it|this)(?:['’]s|['’]d)? )?(?:(?:is|are|would be|will be|would|will) )?"
    rf"{ADVERBS}(?:(?:considered|seen as|be|have|be at) )?"
)
_NOT = either(r"""
    (?:it |this |that )?(?:is |are )?(?:not|by no means)|(?:it |that )?isn't|aren't
    (?:it|that)'s not|(?:neither|none)(?: of \w+)? (?:is|are)
""")
_VITAL = either("essential|mandatory|compulsory|a must|a deal[- ]?breaker|a prerequisite")
NOT_NEEDED = rf"{_NOT} (?:\w+ly )?(?:{_VITAL}|required|necessary|needed|a requirement|expected)"
NICE = either(r"""
    (?:an? )?(?:(?:big|huge|real|strong|definite|distinct|major|great|added|nice|significant) )?\
        (?:plus(?:es)?|advantage)
    an? (?:\w+ )?(?:bonus|asset|benefit)|preferred|preferable|desirable|desired|advantageous
    (?:a )?(?:nice|good|great)[- ]to[- ]haves?|beneficial|helpful|useful|welcomed?|valued|valuable
    (?<=be )(?:great|ideal|nice|good|handy|awesome|amazing|fantastic|lovely|brilliant|excellent)
    (?<=[i']s )(?:ideal|nice|great)|helps(?=$|,| but)|(?<=ld )help|appreciated|optional|of benefit
    (?:looked (?:up)?on|viewed|regarded) favou?rably|(?<=highly )regarded|sets? you apart
    (?:help|make)s? you stand out|(?:given|receive) (?:preference|priority)
    (?:won't|wouldn't|doesn't|never) hurts?
    (?:even|so much the|all the) better|gives? you an edge|counts? in your favou?r
    earns? (?:you )?(?:bonus|extra) points
""")
MUST = either("""
    required|essential|mandatory|(?:an? (?:absolute )?)?must(?:[- ]have)?|necessary|needed
    compulsory|an? (?:requirement|prerequisite)|non-negotiable
    (?<=is |re )(?:expected|vital|crucial|critical|key)
""")
_AFTERTHOUGHT = (
    rf"(?: too| as well| either|,? (?:rather than|not) an? [\w -]{{4,15}})?"
    rf"(?:,? \(?(?:but|though|although|however,?|and)? ?{NOT_NEEDED}\)?)?"
    r"(?: (?:for|in|of) (?:this|the|all) [\w ]{3,25}| here| as (?:full )?training .*| to apply)?"
    r"(?P<deadline> (?:within|by|before|prior to|upon|at (?:the )?time|at hire|on hire) .*)?"
)


def _suffix(words: str) -> Pattern:
    return Pattern(rf"(?:[ ,:–—-]{{1,3}}| ?\(){_IS}{words}{_AFTERTHOUGHT}\)?$", re.IGNORECASE)


SUFFIXES: list[tuple[Cue, Pattern]] = [
    ("nice", _suffix(NICE)),
    ("nice", _suffix(rf"(?:(?:but|though) {NOT_NEEDED}|{_NOT} (?:\w+ly )?{_VITAL})")),
    ("waived", _suffix(NOT_NEEDED)),
    ("must", _suffix(MUST)),
    ("nice", Pattern(r" [(\[]D[)\]]$|,? \(?(?:ideally|if possible)\)?$")),
    ("must", Pattern(r" [(\[]E[)\]]$")),
    ("must", Pattern(r" (?:must|needs to|has to) be (?:second nature|strong|solid|excellent)$")),
]

_PERSON = either(r"""
    (?:the |our |an? |all )?(?:(?:ideal|successful|right|qualified|suitable|strong|best) )?\
        (?:candidates?|applicants?|person|post ?holder|incumbent|hire)
    you|they|s?he
""")
_HAVE = either(r"""
    have(?: got| spent)?|has|had|holds?|possess(?:es)?|brings?|demonstrates?|show|comes? with
    be(?! (?:responsible|part of|joining|expected|asked|given|paid|provided|required|based)\b)\
        (?! (?:invited|offered|enrolled|supported|contacted|notified|entitled|rewarded|assigned)\b)\
        (?! (?:issued|subject|hired|employed|placed|reimbursed|interviewed|considered|told)\b)\
        (?! trained (?:on our|by|up)\b)\
        (?! (?:the|our|(?!willing)[a-z]+ing)\b)
""")
_THEN_HAVE = rf"(?: (?:also |already )?(?:to )?{_HAVE}(?= )| to(?= ))?"
_SOMEONE = either(r"someone|somebody|people|candidates|applicants|those|an? [\w ,/-]{3,60}?")
_WHO = either("with|holding|who (?:has|have|is|are|holds?|brings?)|who(?= can | knows)")
_YOU_HAVE = rf"you(?:'ve(?: got| spent)?|'re| are| had)?{_THEN_HAVE}"
# Words that may stand before a prefix: "To be considered, you must have".
OPENING = Pattern(
    either(rf"""
        (?:and|but|also|however|additionally|in addition|finally|above all|crucially),?[ ]
        (?:(?:most )?importantly|please note(?: that)?|at a minimum),?[ ]
        (?:(?:in order )?to (?:be|succeed|qualify|apply|do|thrive)|for this|in this|as an?|as the)\
            \b[^,]{{0,60}}?,? (?=(?:{_PERSON}|we)\b)
    """)
    + "*",
    re.IGNORECASE,
)
_PREFIXES: dict[Cue, str] = {
    "waived": """
        you (?:do not|don't|won't|will not) (?:need|have to)|(?:there is |there's )?no need
        we (?:do not|don't) (?:require|need|ask|expect|care)
    """,
    "nice": rf"""
        (?:bonus(?: points)?|(?:extra|brownie) (?:credit|points)|even better|it (?:would \
            |will )?(?:also )?helps?\
            |(?:it (?:would be|is|will be)|it'd be|it's|would be) {ADVERBS}{NICE})\
            (?: if {_YOU_HAVE}| for(?= )| to(?= )|:| [-–]){_THEN_HAVE}
        (?:ideally|preferably|optionally),?\
            (?: {_PERSON}(?:'ll|'d|'ve|'re| will| would| should| are)?)?{_THEN_HAVE}(?: with)?
        {_PERSON}(?:'ll|'d| will| would| should)? (?:ideally|preferably|(?:may|might) also|(?:may\
            |might)(?= have| bring))\
            {_THEN_HAVE}
        (?:(?:strong )?preference (?:(?:will be|is|may be) given to|for)\
            |we(?:'d| would)? (?:prefer|(?:especially|particularly|also) (?:value|welcome|like))\
            (?! applications)\
            |we(?:'d| would) (?:also )?love(?! to hear from you| you to))\
            (?: to (?:see|hear from))?(?: {_SOMEONE} {_WHO}| (?:it )?if {_YOU_HAVE})?
        (?:preferred|desirable)(?= (?:degree|experience|knowledge))|nice to have
        (?:preferred|desirable|desired|bonus|optional|pluses)(?=:)
    """,
    "must": rf"""
        (?:{_PERSON}(?:'ll| will| do)? (?:also |\w+ly )?\
            (?:must|shall|needs?|requires?|(?:are|is) required|(?:have|has)(?= to )\
            |(?:can't|cannot) \w+ [\w ]{{0,20}}without)\
            |must|needs? to|(?:it is|it's) {ADVERBS}{MUST} (?:that {_PERSON}|to))\
            {_THEN_HAVE}
        (?:required|essential)(?=:)
        (?:we|(?-i:I)) (?:also |do )?(?:require|ask for|insist on)\
            (?: {_SOMEONE} {_WHO}| (?:that )?{_PERSON}{_THEN_HAVE})?
    """,
    "wanted": rf"""
        (?:.{{0,60}}? )?(?:looking for|seeking|seeks|hiring|recruiting|needs?|wants?\
            |requires?|suits?\
            |after|searching for|hire|find|like|hear from)\
            [ ]{_SOMEONE}(?: to join [\w ]{{3,40}}?)?,? {_WHO}
        (?:.{{0,60}}? )?(?:fit|match|for you|hear from you|thrive|do well)(?: here)? if {_YOU_HAVE}
        (?:(?:this|the) (?:role|position|job|post) )?(?:also )?(?:requires|calls for|demands)
        (?:we|(?-i:I))(?:'re| are|'m| am|'d| would|'ll| will)? (?:also )?\
            (?:need|expect|want|look(?:ing)? for|ask that)\
            (?! someone| people| the| our| to)(?: {_PERSON}{_THEN_HAVE})?
        {_PERSON}(?:'ll|'d| will| would| should|(?: are| is) expected to)? \
            (?:also |already )?{_HAVE}
        {_PERSON} (?:are|is)(?! responsible)|you(?:'re|'ve(?: got| spent)?)
        {_PERSON}(?: should| will|'ll)?(?: also)?(?= (?:know|speak|understand) )
        {_PERSON}(?= (?:can|know|speak|understand|care|love|enjoy|communicate|thrive|think)s? )
        should {_HAVE}|are you
        (?:do|if) {_YOU_HAVE}(?! interested| would| want| think)|(?:someone|somebody) {_WHO}
    """,
}
PREFIXES = [(cue, Pattern(f"{either(words)}:? ", re.I)) for cue, words in _PREFIXES.items()]
