"""Reads a cue by its place in the sentence, where its exact words are not a known formula.

A sentence either names a thing and then says how much it matters ("Welsh would strengthen your
case"), or says that first ("We would be glad to see Welsh"). One telling word in that part is
enough.
"""

import re

from shortlist.postings.cue_words import NOT_NEEDED, Cue
from shortlist.postings.headings import heading_kind, is_stock_heading
from shortlist.postings.patterns import Pattern, blank_brackets, phrases
from shortlist.postings.wording import OPENS_QUALIFICATION

_WISH = phrases(r"""
    prefer\w*|desir\w+|advantage\w*|plus|bonus|asset|help(?:s|ful)?(?! (?:us|our|the|to|you \w+ ))
    useful|welcomed?|nice|extra|ideal|great|handy|benefi(?:t|cial)|valu(?:e|ed|able)|favou?r\w*
    strengthens?|edge|stand out|apart|appreciated?|optional|love|lovely|glad|pleased|delighted
    of (?:\w+ )?interest|(?:more|added|greater) weight|consideration|priority|ahead|better|boosts?
    recommended|well regarded|highly regarded|good to
    (?:particularly|especially) (?:interested|keen)|(?:would|d) (?:also )?like|go(?:es)? a long way
    thrilled|(?:top|front) of the (?:pile|list|queue)
""")
_DEMAND = phrases(r"""
    require[sd]?|requirement|essential|mandatory|must|necess(?:ary|ity)|need(?:ed|s)?|compulsory
    prerequisites?|non-negotiable|expect(?:ed|s)?|insist|vital|crucial|critical|important|key
    imperative|indispensable|condition of|minimum|ask for|not optional
""")
_NOT = phrases(r"not(?! only| optional)|no|never|\w+n't")
_NOT_NEEDED = phrases(rf"{NOT_NEEDED}|(?:do not|don't) (?:insist on|require)")
_PREDICATE = Pattern(
    r",? (?:is|are|would|will|could|helps|counts|goes|gives|puts|sets|makes|earns|comes)(?= |$)"
    r"(?: (?!(?:if|when|where|because|for|that|who|and|as (?:needed|required))\b)[^ ,]+){0,7}"
)
_NO_SUBJECT = phrases("that|which|where|when|who|what|you|we|(?-i:I|[Ii]t)|there|they")
_THOSE_WHO = Pattern(r"(?i)^(?:anyone|someone|candidates|applicants|those|people) who (?:are )?")
# The applicant may go by any name: "the registrar", "the person we hire".
_HOLDER = Pattern(
    r"(?i)(?:the|our|your) (?:[\w-]+ ){1,4}?(must|should|will|needs? to|will need to) (?:also )?"
    r"(?:have|hold|possess|bring|demonstrate|be) "
)
_SPEAKER = Pattern(
    r"(?i:we|preference|priority|extra|special|additional|added|greater)\b|I\b|[Ii]t\b"
)
_OFFER = phrases(
    "our|applications|offer|provide|give you|pay|cover|fund|support|train|teach|have|has|are an?"
)
_THING = Pattern(
    r"(?i) (?:(?:if|that) (?:you|they|candidates|applicants)(?:['’]ve|['’]re)?|you to|to see"
    r"|to(?= (?:have|hold|be) )"
    r"|(?:someone|anyone|people|candidates|applicants|those|a candidate) (?:with|who)"
    r"|(?<=given )(?:to|for)(?! (?:someone|anyone|people|(?:a )?candidates?|applicants|those) )"
    r"|(?:on|to have|in|for),?(?= an? )) |,? "
)
_NAMES_A_LIST = Pattern(
    r"(?i)((?:(?:the|other|our|key|minimum|basic|required|essential|preferred|desir\w+|useful) )*"
    r"(?:requirements?|qualifications?|skills|experience|criteria|(?:must|nice.to).haves|pluses))"
    r"(?: for (?:this|the) \w+)? (?:includes?|is|are):? (.+)"
)
_WEIGHT_FIRST = phrases(r"not|listed|below|as follows|subject|in|set|required|essential|preferred")
_ANNOUNCES = phrases(r"^(?:the following|these|we|you|your|it|what|not|here|things|also|other)")


def read_frame(clause: str) -> tuple[Cue, str] | None:
    """The cue, and the words that it is said of."""
    if is_spoken(clause):
        return _cue_first(clause)
    if holder := _HOLDER.match(clause):
        rest = clause[holder.end() :]
        if holder[1] != "will" or OPENS_QUALIFICATION.match(rest):
            return "must" if holder[1] == "must" else "wanted", rest
    clause = _THOSE_WHO.sub("", clause)
    predicate = _PREDICATE.search(blank_brackets(clause))
    if not predicate or _NO_SUBJECT.search(subject := clause[: predicate.start()]):
        return None
    cue = _weight(predicate[0])
    if not cue and predicate[0].startswith(" would") and OPENS_QUALIFICATION.match(subject):
        cue = "nice"
    return (cue, subject) if cue else None


def read_label(sentence: str) -> tuple[Cue, str] | None:
    """Reads "The following are preferred: A and B" and "Essential skills include A and B"."""
    if (named := _NAMES_A_LIST.match(sentence)) and not _WEIGHT_FIRST.match(named[2]):
        kind = heading_kind(named[1])
        if kind in ("must", "nice"):
            return kind, named[2]
    label, colon, rest = sentence.partition(": ")
    if not colon or len(label) > 90 or not (_ANNOUNCES.match(label) or is_stock_heading(label)):
        return None
    kind = heading_kind(label)
    if kind == "nice":
        return "nice", rest
    return ("must" if _weight(label) == "must" else "wanted", rest) if kind == "must" else None


def is_spoken(clause: str) -> bool:
    """True if the clause opens with the employer's voice, and not with the thing asked for."""
    return bool(_SPEAKER.match(clause))


def has_weight_word(text: str) -> bool:
    return _weight(text) in ("must", "nice")


def _cue_first(clause: str) -> tuple[Cue, str] | None:
    for gap in _THING.finditer(clause[: clause.rfind(" ", 0, 120) + 1]):
        frame = clause[: gap.start()]
        if _OFFER.search(frame):
            break
        begins = gap[0].strip(", ") or OPENS_QUALIFICATION.match(clause, gap.end())
        if begins and (cue := _weight(frame)):
            return cue, clause[gap.end() :]
    return None


def _weight(words: str) -> Cue | None:
    rest = _NOT_NEEDED.sub("", words)
    wish, demand = _WISH.search(rest), _DEMAND.search(rest)
    first = min(filter(None, (wish, demand)), key=re.Match.start, default=None)
    if not first:
        return "waived" if rest != words else None
    if _NOT.search(rest[: first.start()]):
        return "waived"
    return "nice" if first is wish else "must"
