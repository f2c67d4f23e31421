"""Finds what a sentence asks for, and how much each part of it matters."""

import re
from dataclasses import dataclass, replace

from shortlist.postings import languages
from shortlist.postings.cue_words import (
    ADVERBS,
    MUST,
    NICE,
    NOT_NEEDED,
    OPENING,
    PREFIXES,
    SUFFIXES,
    Cue,
)
from shortlist.postings.patterns import Pattern, blank_brackets, either, fold, regex
from shortlist.postings.wording import GERUND, HAS_YEARS, OPENS_QUALIFICATION, PREPOSITION


@dataclass(frozen=True)
class Ask:
    text: str  # Without the cue's words.
    cue: Cue


def _pattern(options: str) -> Pattern:
    return Pattern(either(options), re.IGNORECASE)


_NO = _pattern(r"""
    no (?!less|fewer|more).*\b(?:required|needed|necessary)\b|no (?:\w+ )?(?:experience|degree)\b
""")
_INVITATION = _pattern(
    r"(?:,| [-–—]|,? then) (?:then )?(?:we|please|apply|get in touch|call|send|this|contact)\b.*"
)
_LIKEWISE = _pattern(r"(?:and )?(?:so|as) (?:is|are|would(?: be)?|will|does)\s")
_BREAK = _pattern(rf"""
    (?:,| [-–—])? (?:but|although|though|however,?|while|whereas)\s(?!{NOT_NEEDED}|not |\w+ing )
    ; (?!or\b)|,? (?=(?:and so|as) (?:is|are|would) )| [-–—] (?=(?:we|you|full|no)\b)
    ,? and (?=(?:you|must|ideally|preferably|should)\b)|, (?=(?:no|must) )
""")
_COMMA = _pattern(r",? and |, (?:with )?|[ ][-–—]\s")
_CONTRAST = _pattern(r"(?:but|though|although|however|not)\b")
_MID_SENTENCE = _pattern(
    rf"\s(?:is|are|would be|will be) {ADVERBS}(?:({NICE})|{MUST})\b|\s(would)\s"
)
_IDEALLY = _pattern(r"(?:,| [-–—])? (?:and )?(?:ideally|preferably|with (?:a )?preference for),?\s")
_LABEL = Pattern(r"[\w &/-]{3,30}: ")
_BRACKET = Pattern(r" ?\(([^()]{4,})\)")
_FILLER = _pattern(rf"""
    (?:(?:and|also|plus|ideally),? )*(?:(?:candidates|applicants|those) (?:with|who have) \
        |(?:have|has|hold|possess(?:es|ion of)?|be|demonstrates?|evidence of) (?!{GERUND}))?
""")


def has_cue(text: str) -> bool:
    return any(ask.cue != "none" for ask in read_asks(text))


def read_asks(sentence: str, previous: Cue = "none") -> list[Ask]:
    """`previous` is the cue of the sentence before, which "So is Spanish" repeats."""
    asks: list[Ask] = []
    opening = _prefix(sentence)
    for clause in _clauses(sentence.rstrip(" .!?;,")):
        if likewise := _LIKEWISE.match(clause):
            ask = Ask(clause[likewise.end() :], asks[-1].cue if asks else previous)
        else:
            ask = _read(clause)
        # "You need A; B; and C" says its cue once.
        if ask.cue == "none" and opening and opening[0] != "waived":
            ask = replace(ask, cue=opening[0])
        asks += _with_preferences(ask)
    return [ask for ask in asks if re.search(r"\w", ask.text)]


def _clauses(sentence: str) -> list[str]:
    if concession := re.match(r"(?i)(?:while|whilst|although|though) ([^,]+), (.+)", sentence):
        first, second = concession.groups()
        sentence = second if regex(NOT_NEEDED, re.I).fullmatch(first) else f"{first}; {second}"
    clauses = []
    for piece in _cut(sentence, [gap.span() for gap in _BREAK.finditer(blank_brackets(sentence))]):
        # "A is required and B preferred": a cue in mid-sentence closes a clause.
        gaps: list[tuple[int, int]] = []
        for gap in _COMMA.finditer(blank_brackets(piece)):
            left, right = piece[gaps[-1][1] if gaps else 0 : gap.start()], piece[gap.end() :]
            if not _CONTRAST.match(right) and (_suffix(left) or _is_aside(left, gap[0], right)):
                gaps.append(gap.span())
        clauses += _cut(piece, gaps)
    return clauses


def _is_aside(left: str, gap: str, right: str) -> bool:
    """True for the comma in "Bachelor's degree, Master's preferred"."""
    if gap.strip() == "and" or "," in right or not (suffix := _suffix(right)):
        return False
    wish = right[: suffix[1].start()]
    if suffix[0] == "must" or re.fullmatch(r"is|are|it is|which is|an?|if", wish):
        return False
    ends_list = gap in (", ", ", and ") and re.search(r"\b(?:and|or)\b", gap + wish)
    return not ends_list and ("," not in left or _prefix(left) is not None)


def _cut(text: str, gaps: list[tuple[int, int]]) -> list[str]:
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(text)]
    return [text[start:end].strip(" ,") for start, end in zip(starts, ends, strict=True)]


def _suffix(text: str) -> tuple[Cue, re.Match[str]] | None:
    for cue, pattern in SUFFIXES:
        found = pattern.search(text, max(0, len(text) - 120))
        # In "Degree (Master's preferred)" the cue is about the brackets only.
        if found and (not text.endswith(")") or re.search(r"[(\[]", found[0])):
            before = text[: found.start()]
            unfinished = re.search(r"(?i)\b(?:as|if|when|where|and|or|competitive)$", before[-12:])
            return None if unfinished else (cue, found)
    return None


def _prefix(text: str) -> tuple[Cue, int] | None:
    opening = OPENING.match(text)
    for cue, pattern in PREFIXES:
        if found := pattern.match(text, opening.end() if opening else 0):
            return cue, found.end()
    return None


def _read(clause: str) -> Ask:
    if _NO.match(clause):
        return Ask(clause, "waived")
    if foreign := _in_another_language(clause):
        return foreign
    cue: Cue = "none"
    if (label := _LABEL.match(clause)) and OPENS_QUALIFICATION.match(clause, label.end()):
        # "Leadership: able to run a team" needs no label, but "Welding: 2 years" does.
        clause = clause if HAS_YEARS.search(clause) or _prefix(clause) else clause[label.end() :]
    if prefix := _prefix(clause):
        cue, clause = prefix[0], _INVITATION.sub("", clause[prefix[1] :])
    if suffix := _suffix(clause):
        cue, found = suffix
        clause = clause[: found.start()] + (found.groupdict().get("deadline") or "")
    ask = Ask(clause, cue)
    if cue == "none":
        ask = _in_mid_sentence(clause) or ask
    return replace(ask, text=_FILLER.sub("", ask.text, count=1))


def _in_mid_sentence(clause: str) -> Ask | None:
    """Reads "Spanish is a plus when visiting our plants"."""
    found = _MID_SENTENCE.search(clause)
    subject = clause[: found.start()] if found else ""
    if not found or re.search(r"(?i)\b(?:that|which|where|when|who|what|you|we)\b", subject):
        return None
    if found[2] and not OPENS_QUALIFICATION.match(subject):
        return None
    return Ask(subject, "nice" if found[1] or found[2] else "must")


def _in_another_language(clause: str) -> Ask | None:
    folded = fold(clause)
    cues: dict[Cue, Pattern] = {"nice": languages.NICE_CUE, "must": languages.MUST_CUE}
    for cue, pattern in cues.items():
        if found := pattern.search(folded):
            # Where folding changed the length, the cue's place in the text is not known.
            if len(folded) == len(clause) and found.start() == 0:
                clause = clause[found.end() :]
            elif len(folded) == len(clause) and not folded[found.end() :].strip(")"):
                verb = languages.LINKING_VERB.search(folded[: found.start()])
                clause = clause[: (verb or found).start()]
            return Ask(clause.strip(" :(,"), cue)
    return None


def _with_preferences(ask: Ask) -> list[Ask]:
    """Parts "a degree, ideally in law" into what is needed and what is only wished for."""
    if ask.cue == "waived":
        return [ask]
    text, wishes, more = ask.text, [], []
    for bracket in _BRACKET.finditer(ask.text):
        inner = _read(bracket[1])
        if inner.cue in ("nice", "waived"):
            text = text.replace(bracket[0], "")
            wishes += [inner.text] if inner.cue == "nice" else []
    if ideally := _IDEALLY.search(blank_brackets(text)):
        # In "X, ideally in retail, and Y", the wish ends at the second comma.
        wish, *more = re.split(
            r", (?:and|plus|with|along with|as well as) ", text[ideally.end() :], maxsplit=1
        )
        text = text[: ideally.start()]
        wishes.append(wish)
    return [
        replace(ask, text=text),
        *(Ask(_standing_alone(wish, text), "nice") for wish in wishes),
        *(replace(ask, text=rest) for rest in more),
    ]


def _standing_alone(wish: str, need: str) -> str:
    wish = re.sub(r"(?i)^(?:gained|obtained|acquired|including) ", "", wish)
    if wish.startswith("with ") and OPENS_QUALIFICATION.match(wish, 5):
        return wish[5:]
    number = re.sub(r"(?: or more)?(?: years)?$", "", wish)
    if (years := HAS_YEARS.search(need)) and HAS_YEARS.fullmatch(f"{number} years"):
        return f"{number} years{need[years.end() :]}"
    opening = regex(rf"{PREPOSITION} ").match(wish)
    if not opening:
        return wish
    return f"Experience {wish}" if years else f"{need.split(f' {opening[0]}')[0]} {wish}"
