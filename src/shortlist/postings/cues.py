"""Finds what a sentence asks for, and the words that say how much it matters."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from shortlist.postings import languages
from shortlist.postings.patterns import any_apostrophe, blank_brackets, either, fold
from shortlist.postings.wording import GERUND, HAS_YEARS, OPENS_QUALIFICATION, PREPOSITION

# "wanted" is said of the applicant ("you have") and leaves the weight to the heading.
Cue = Literal["must", "nice", "wanted", "waived", "none"]


@dataclass(frozen=True)
class Ask:
    text: str  # Without the cue's words.
    cue: Cue


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(any_apostrophe(source), re.IGNORECASE)


_ADVERBS = r"(?:(?:also|both|all|very|much|most|always|not only|\w+ly) ){0,2}"
_IS = rf"(?:(?:is|are|would be|will be|'d be|would|will) )?{_ADVERBS}(?:(?:considered|seen as|be) )?"
_NEEDED = either("required|essential|necessary|mandatory|needed|compulsory|a must|a requirement")
_NOT_NEEDED = rf"(?:(?:it |this )?(?:is |are )?not|(?:it )?isn't|aren't) (?:\w+ly )?{_NEEDED}"
_NICE = either(r"""
    (?:an? )?(?:(?:big|huge|real|strong|definite|distinct|major|great|added|nice|significant) )?(?:plus(?:es)?|advantage)
    an? (?:\w+ )?(?:bonus|asset|benefit)|preferred|preferable|desirable|desired|advantageous|optional
    (?:a )?(?:nice|good|great)[- ]to[- ]haves?|beneficial|helpful|useful|welcomed?|valued|valuable
    appreciated|(?<=be )(?:great|ideal|nice|good|handy)|(?<=is )(?:ideal|nice|great)|helps?(?=$|,| but)
    (?:looked on|viewed|regarded) favou?rably|(?<=highly )regarded|(?:set you apart|help you stand out)
""")  # noqa: E501
_MUST = either("""
    required|essential|mandatory|(?:an? (?:absolute )?)?must(?:[- ]have)?|necessary|needed|compulsory
    an? (?:requirement|prerequisite)|non-negotiable|(?<=is |re )(?:expected|vital|crucial|critical|key)
""")  # noqa: E501
_AFTERTHOUGHT = (
    rf"(?: too| as well)?(?:,? \(?(?:but|though|although|however,?|and)? ?{_NOT_NEEDED}\)?)?"
    r"(?: (?:for|in) (?:this|the|all) [\w ]{3,25}| here| as (?:full )?training .*| to apply)?"
)
_DEADLINE = r"(?P<keep> (?:within|by|before|prior to|upon|at (?:the )?time|at hire|on hire) .*)?"


def _suffix(words: str) -> re.Pattern[str]:
    return _pattern(
        rf"(?:[ ,:–—-]+| ?\(){_IS}{words}{_AFTERTHOUGHT}{_DEADLINE}\)?$"
    )


_SUFFIXES: list[tuple[Cue, re.Pattern[str]]] = [
    ("nice", _suffix(_NICE)),
    ("nice", _suffix(rf"(?:not|isn't) (?:\w+ly )?(?:essential|mandatory|a must|a deal-?breaker)")),
    ("waived", _suffix(_NOT_NEEDED)),
    ("must", _suffix(_MUST)),
    ("nice", re.compile(r" [(\[]D[)\]]$|,? (?:ideally|if possible)$")),
    ("must", re.compile(r" [(\[]E[)\]]$")),
]
_PERSON = either(r"""
    you|they|s?he|(?:the |our |an? |all )?(?:ideal |successful |right |qualified |suitable )?(?:candidates?|applicants?|person|post ?holder|incumbent|hire)
""")  # noqa: E501
_HAVE = either("""
    have(?: got)?|has|holds?|possess(?:es)?|brings?|demonstrates?|show|comes? with|offer
    be(?! (?:responsible|part of|joining|expected|asked|given|paid|provided|the|our|[a-z]+ing (?!to)))
""")  # noqa: E501
_THEN_HAVE = rf"(?: (?:also |already )?(?:to )?{_HAVE}(?= )| to(?= ))?"
_SOMEONE = r"(?:someone|somebody|people|candidates|applicants|those|anyone|an? [\w ,/'’-]{3,60}?)"
_WHO = r"(?:with|who (?:has|have|is|are|holds?|brings?)|who(?= can | knows))"
_OPENING = _pattern(
    r"(?:(?:and|but|also|however|additionally|in addition|finally|above all|crucially|importantly"
    r"|please note(?: that)?|most importantly),? "
    r"|(?:(?:in order )?to (?:be|succeed|qualify|apply|do|thrive)|for this|in this|as an?|as the)"
    rf" ?[^,]{{0,60}}?,? (?={_PERSON}\b|we\b))*"
)
_PREFIX_SOURCES: list[tuple[Cue, str]] = [
    ("waived", r"(?:you (?:do not|don't|won't|will not) (?:need|have to)|we (?:do not|don't) (?:require|need|ask|expect|care)|(?:there is |there's )?no need)"),
    ("nice", rf"(?:bonus(?: points)?|extra (?:credit|points)|even better|(?:it (?:would be|is|will be)|it'd be|it's|would be) {_ADVERBS}(?:{_NICE})|it (?:would |will )?helps?)(?: if {_PERSON}(?:'ve|'re| are| had)?| for(?= )| to(?= )|:| [-–]){_THEN_HAVE}"),
    ("nice", rf"(?:ideally|preferably),?(?: {_PERSON}(?:'ll|'d|'ve|'re| will| would| should| are)?)?{_THEN_HAVE}(?: with)?"),
    ("nice", rf"{_PERSON}(?:'ll|'d| will| would| should)? (?:ideally|preferably|(?:may|might) also){_THEN_HAVE}"),
    ("nice", rf"(?:(?:strong )?preference (?:(?:will be|is|may be) given to|for)|we(?:'d| would)? (?:prefer|(?:especially|particularly|also) (?:value|welcome|like))|we(?:'d| would) love)(?: {_SOMEONE} {_WHO}| (?:it )?if you{_THEN_HAVE})?"),
    ("nice", r"(?:nice[- ]to[- ]haves?|preferred qualifications|desirable skills)(?: includes?| are)?"),
    ("must", rf"(?:{_PERSON}(?:'ll| will| do)? (?:also |\w+ly )?(?:must|needs?|requires?|(?:are|is|be) required)|must|needs? to|(?:it is|it's) (?:essential|vital|required) (?:that you|to)){_THEN_HAVE}"),
    ("must", r"(?:(?:this|the) (?:role|position|job|post) )?(?:also )?(?:requires|calls for|demands)|(?:minimum )?(?:requirements|qualifications) (?:include|are)"),
    ("must", rf"we (?:also |do )?(?:require|ask for|insist on)(?: {_SOMEONE} {_WHO}| (?:that )?{_PERSON}{_THEN_HAVE})?"),
    ("wanted", rf"(?:[\w ,&'’-]{{0,60}}?(?:looking for|seeking|seeks|hiring|recruiting|needs?|wants?|requires?|after|suits?)) {_SOMEONE},? {_WHO}"),
    ("wanted", rf"we (?:also )?(?:need|expect|want|look for|are looking for)(?! an? | someone| people| the| our| to)(?: {_PERSON}{_THEN_HAVE})?"),
    ("wanted", rf"{_PERSON}(?:'ll|'d| will| would| should|(?: are| is) expected to)? (?:also |already )?{_HAVE}|{_PERSON} (?:are|is)(?! responsible)|you(?:'re|'ve(?: got)?)|{_PERSON}(?= can | know | speak | understand )"),
    ("wanted", rf"(?:should|do you|if you) {_HAVE}|are you|if you(?: are|'re|'ve(?: got)?)|(?:someone|somebody) {_WHO}"),
]  # fmt: skip
_PREFIXES = [
    (cue, _pattern(rf"(?:{source}):? ")) for cue, source in _PREFIX_SOURCES
]
_NO = _pattern(rf"no (?!less|fewer|more).*\b{_NEEDED}\b|no (?:\w+ )?(?:experience|degree)\b")
_INVITATION = _pattern(
    r"(?:,| [-–—]|,? then) (?:then )?(?:we|please|apply|get in touch|call|send|this|contact)\b.*"
)
_LIKEWISE = _pattern(r"(?:and )?(?:so|as) (?:is|are|would(?: be)?|will|does) ")
_BREAK = _pattern(
    r"; (?!or\b)|(?:,| [-–—])? (?:but|although|though|however,?|while|whereas) "
    r"(?!(?:it |this )?(?:is |are )?(?:not|isn)|\w+ing )"
    r"|,? (?=(?:and so|as) (?:is|are|would) )|,? and (?=(?:you|must|ideally|preferably|should)\b)"
    r"| [-–—] (?=(?:we|you|full|no)\b)"
)
_COMMA = _pattern(r",? and |, (?:with )?| [-–—] ")
_IDEALLY = _pattern(r"(?:,| [-–—])? (?:and )?(?:ideally|preferably|with (?:a )?preference for),? ")
_BRACKET = re.compile(r" ?\(([^()]{4,})\)")
_BARE_HAVE = _pattern(rf"(?:have|has|hold|possess(?:es|ion of)?|be|demonstrates?|evidence of) (?!{GERUND})")


def has_cue(text: str) -> bool:
    return any(ask.cue != "none" for ask in read_asks(text))


def read_asks(sentence: str, previous: Cue = "none") -> list[Ask]:
    """`previous` is the cue of the sentence before, which "So is Spanish" repeats."""
    asks: list[Ask] = []
    for clause in _clauses(sentence.rstrip(" .!?;,")):
        if likewise := _LIKEWISE.match(clause):
            ask = Ask(clause[likewise.end() :], asks[-1].cue if asks else previous)
        else:
            ask = _read(clause)
        # "You need A; B; and C" says its cue once.
        if ask.cue == "none" and asks and asks[-1].cue == asks[0].cue and _prefix(sentence):
            ask = replace(ask, cue=asks[0].cue if asks[0].cue != "waived" else "none")
        asks += _with_preferences(ask)
    return [ask for ask in asks if re.search(r"\w", ask.text)]


def _clauses(sentence: str) -> list[str]:
    if concession := re.match(r"(?i)(?:while|whilst|although|though) ([^,]+), (.+)", sentence):
        first, second = concession.groups()
        if re.fullmatch(_NOT_NEEDED, first, re.IGNORECASE):
            return [second]
        sentence = f"{first}; {second}"
    clauses = []
    for piece in _cut(sentence, [gap.span() for gap in _BREAK.finditer(blank_brackets(sentence))]):
        # "A is required and B preferred": a cue in mid-sentence closes a clause.
        gaps: list[tuple[int, int]] = []
        for gap in _COMMA.finditer(blank_brackets(piece)):
            left, right = piece[gaps[-1][1] if gaps else 0 : gap.start()], piece[gap.end() :]
            closed = _suffix_of(left[-90:]) and not re.match(r"(?i)but|though|although|not|how", right)
            if closed or _is_afterthought(left, gap[0], right):
                gaps.append(gap.span())
        clauses += _cut(piece, gaps)
    return clauses


def _is_afterthought(left: str, gap: str, right: str) -> bool:
    """True for the comma in "Bachelor's degree, Master's preferred"."""
    if gap.strip() == "and" or not (suffix := _suffix_of(right)) or suffix[0] == "must":
        return False
    wish = right[: suffix[1].start()]
    if re.fullmatch(r"but|though|although|however|and|is|it is|it's|while", wish):
        return False
    if _prefix(left):
        return gap != ", " or not re.search(r",| and | or ", wish)
    return "," not in left + wish and (gap != ", " or not re.search(r"\b(?:and|or)\b", wish))


def _cut(text: str, gaps: list[tuple[int, int]]) -> list[str]:
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(text)]
    return [text[start:end].strip(" ,") for start, end in zip(starts, ends, strict=True)]


def _suffix_of(text: str) -> tuple[Cue, re.Match[str]] | None:
    for cue, pattern in _SUFFIXES:
        found = pattern.search(text, max(0, len(text) - 120))
        # In "Degree (Master's preferred)" the cue is about the brackets only.
        if found and (not text.endswith(")") or re.search(r"[(\[]", found[0])):
            dangling = re.search(r"(?i)\b(?:as|if|when|where|and|or)$", text[: found.start()])
            return None if dangling else (cue, found)
    return None


def _prefix(text: str) -> tuple[Cue, int] | None:
    opening = _OPENING.match(text)
    for cue, pattern in _PREFIXES:
        if found := pattern.match(text, opening.end() if opening else 0):
            return cue, found.end()
    return None


def _read(clause: str) -> Ask:
    if _NO.match(clause):
        return Ask(clause, "waived")
    cue: Cue = "none"
    if prefix := _prefix(clause):
        cue, clause = prefix[0], _INVITATION.sub("", clause[prefix[1] :])
    if suffix := _suffix_of(clause):
        found = suffix[1]
        cue, clause = suffix[0], clause[: found.start()] + (found.groupdict().get("keep") or "")
    if cue == "none":
        folded = fold(clause)
        if languages.NICE_CUE.search(folded):
            cue = "nice"
        elif languages.MUST_CUE.search(folded):
            cue = "must"
        elif inner := re.search(rf"(?i) (?:is|are|would be|will be) {_ADVERBS}(?:({_NICE})|{_MUST})\b", clause):
            # The cue stands in mid-sentence: "Spanish is a plus when visiting our plants".
            if not re.search(r"(?i)\b(?:that|which|where|when|who|what)\b", clause[: inner.start()]):
                cue, clause = "nice" if inner[1] else "must", clause[: inner.start()]
    clause = re.sub(r"(?i)^(?:(?:and|also|plus|ideally),? )+", "", clause)
    bare = _BARE_HAVE.match(clause)
    return Ask(clause[bare.end() :] if bare else clause, cue)


def _with_preferences(ask: Ask) -> list[Ask]:
    """Parts "a degree, ideally in law" into what is needed and what is only wished for."""
    text, wishes = ask.text, []
    for bracket in _BRACKET.finditer(ask.text):
        inner = _read(bracket[1])
        if inner.cue in ("nice", "waived"):
            text = text.replace(bracket[0], "")
            wishes += [inner.text] * (inner.cue == "nice")
    if ideally := _IDEALLY.search(blank_brackets(text)):
        text, wish = text[: ideally.start()], text[ideally.end() :]
        # In "X, ideally in retail, and Y", the wish ends at the second comma.
        wish, *rest = re.split(r", (?=and |plus |with |along with |as well as )", wish, maxsplit=1)
        wishes.append(wish)
        extra = [replace(ask, text=re.sub(r"^(?:along with|as well as|\w+) ", "", r)) for r in rest]
    else:
        extra = []
    if ask.cue == "waived":
        return [ask]
    return [replace(ask, text=text), *(Ask(_standing_alone(w, text), "nice") for w in wishes), *extra]


def _standing_alone(wish: str, need: str) -> str:
    wish = re.sub(r"(?i)^(?:gained|obtained|acquired|including) ", "", wish)
    if wish.startswith("with ") and OPENS_QUALIFICATION.match(wish, 5):
        return wish[5:]
    years = HAS_YEARS.search(need)
    if years and re.fullmatch(r"[\w+]+(?: years| or more)?", wish) and HAS_YEARS.match(f"{wish} years"):
        return f"{wish.removesuffix(' years')} years{need[years.end() :]}"
    opening = re.match(rf"{PREPOSITION} ", wish)
    if not opening:
        return wish
    return f"{need.split(f' {opening[0]}')[0]} {wish}"
