"""Finds what a sentence asks for, and how much each part of it matters."""

import re
from dataclasses import dataclass, replace
from itertools import islice

from shortlist.postings import languages
from shortlist.postings.cue_words import (
    ADVERBS,
    NICE,
    NOT_NEEDED,
    OPENING,
    PREFIXES,
    SUFFIXES,
    Cue,
)
from shortlist.postings.frames import has_weight_word, is_spoken, read_frame, read_label
from shortlist.postings.patterns import Pattern, blank_brackets, either, fold, regex
from shortlist.postings.tidy import without_asides, without_lead_in
from shortlist.postings.wording import (
    HAS_YEARS,
    OPENS_QUALIFICATION,
    PREPOSITION,
    mentions_qualification,
)


@dataclass(frozen=True)
class Ask:
    text: str  # Without the cue's words.
    cue: Cue
    loose: bool = False  # The cue is no known formula, so everyday words may have set it off.


def _pattern(options: str) -> Pattern:
    return Pattern(either(options), re.IGNORECASE)


_MOST_GAPS = 40  # Each is weighed against the whole sentence, and no real one has more.
_NO = _pattern(r"""
    no (?!less|fewer|more).*\b(?:required|needed|necessary)\b|no (?:\w+ )?(?:experience|degree)\b
""")
_INVITATION = _pattern(
    r"(?:,| [-–—]|,? then) (?:then )?(?:we|please|apply|get in touch|call|send|this|contact)\b.*"
)
_LIKEWISE = _pattern(
    r"(?:and )?(?:so|as) (?:is|are|would(?: be)?|will|does)\s|(?:one|another) is\s"
)
_MORE = _pattern(
    r"(?:and(?! \w+ed$)|plus|(?:together|along) with|as well as|in addition to|followed by)\s"
)
_BREAK = _pattern(rf"""
    (?:,| [-–—])? (?:but|although|though|however,?|while|whereas)\s(?!{NOT_NEEDED}|not \
        |\w+ing (?!.*\b(?:is|are|would) ))
    ; (?!or\b)|,? (?=(?:and so|as) (?:is|are|would) )| [-–—] (?=(?:we|you|full|no)\b)
    ,? and (?=(?:you|must|ideally|preferably|should|we|(?-i:I))\b)|, (?=(?:no|must) )
""")
_COMMA = _pattern(r",? and |, (?:with )?|[ ][-–—]\s")
_CONTRAST = _pattern(r"(?:but|though|although|however|not)\b")
# "X is not required, but it would help" says no more than "X would help".
_CONCESSION = _pattern(rf"""
    ,? (?:(?:while|whilst|though|although) )?{NOT_NEEDED}[,;]? \
        (?:(?:but|though|although|however,?) )?(?:(?:it|they|this|that|one) )?\
        (?=(?:is|are|would|will|helps) |{ADVERBS}{NICE})
    ,? (?:while|whilst|though|although) (?={ADVERBS}{NICE}, {NOT_NEEDED})
    ,? (?:but|though) (?:do not|don't) (?:insist on|require),?[ ]
    ,? (?:but|though) {NOT_NEEDED},? (?=if you|to have )
""")
_REASON_FIRST = _pattern(
    r"^(?:because|since|given|due to|owing to|as (?!is|are|would|well))[^,]+, "
)
_THEREFORE = _pattern(r"""
    (?:[,;]| [-–—]| and) (?:and )?(?:so|therefore|hence|(?:which|this|that) means(?: that)?\
        |meaning(?: that)?|(?:which|that) is why|as such),? (?!is |are |would |much |that |on )
""")
_SCENE = _pattern(r"with [^,]+, (?=(?:you(?:'ll| will)?|we) (?:must|need|require)\b)")
_OF_THE_EMPLOYER = _pattern(r"\b(?:we|our|you(?:'ll| will) be \w+ing|the (?:role|job|post|work))\b")
_ONLY_WAIVES = _pattern(rf"(?:(?:but|though|although|and) )?{NOT_NEEDED}")
_STATEMENT = _pattern(r"\b(?:is|are|will|would|we|you|it|they|this)\b")
_IDEALLY = _pattern(
    r"(?:,| [-–—])? (?:and )?(?:ideally|preferably|optionally|with (?:a )?preference for),?\s"
)
_LABEL = Pattern(r"[\w &/-]{3,30}")
_BRACKET = Pattern(r" ?\(([^()]{4,})\)")
_CATEGORY = _pattern("""
    tools?|tooling|methods?|software|systems|technolog(?:y|ies)|background|platforms|equipment
""")


def has_cue(text: str) -> bool:
    return any(ask.cue != "none" for ask in read_asks(text))


def read_asks(sentence: str, previous: Cue = "none") -> list[Ask]:
    """`previous` is the cue of the sentence before, which "So is Spanish" repeats."""
    asks: list[Ask] = []
    sentence = without_premise(sentence)
    label = read_label(sentence)
    opening = label or _prefix(sentence)
    for clause in _clauses((label[1] if label else sentence).rstrip(" .!?;,")):
        if likewise := _LIKEWISE.match(clause):
            ask = Ask(_read(clause[likewise.end() :]).text, asks[-1].cue if asks else previous)
        elif asks and (more := _MORE.match(clause)) and _read(clause).cue == "none":
            ask = Ask(clause[more.end() :], "none" if _STATEMENT.search(clause) else asks[-1].cue)
        else:
            ask = _read(clause)
        # "You need A; B; and C" says its cue once.
        if ask.cue == "none" and opening and opening[0] != "waived":
            ask = replace(ask, cue=opening[0])
        asks += _with_preferences(ask)
    return [ask for ask in asks if re.search(r"\w", ask.text)]


def without_premise(sentence: str) -> str:
    """In "We supply dairies, so stainless steel is essential", the first half asks for nothing."""
    sentence = _REASON_FIRST.sub("", sentence)
    if (scene := _SCENE.match(sentence)) and not mentions_qualification(scene[0]):
        sentence = sentence[scene.end() :]
    joint = _THEREFORE.search(blank_brackets(sentence))
    if not joint:
        return sentence
    premise, rest = sentence[: joint.start()], sentence[joint.end() :]
    cues = {_read(clause).cue for clause in _clauses(rest.rstrip(" .!?;,"))}
    background = _OF_THE_EMPLOYER.search(premise)
    implied = background and ("wanted" in cues or has_weight_word(rest))
    if not (implied or cues & {"must", "nice"}):
        return sentence
    asks_too = _read(premise).cue != "none" or (mentions_qualification(premise) and not background)
    return f"{premise}; {rest}" if asks_too else rest


def _clauses(sentence: str) -> list[str]:
    if concession := re.match(r"(?i)(?:while|whilst|although|though) ([^,]+), (.+)", sentence):
        first, second = concession.groups()
        sentence = second if regex(NOT_NEEDED, re.I).fullmatch(first) else f"{first}; {second}"
    sentence = _CONCESSION.sub(" ", sentence)
    clauses = []
    for piece in _cut(sentence, [gap.span() for gap in _BREAK.finditer(blank_brackets(sentence))]):
        # "A is required and B preferred": a cue in mid-sentence closes a clause.
        gaps: list[tuple[int, int]] = []
        for gap in islice(_COMMA.finditer(blank_brackets(piece)), _MOST_GAPS):
            left, right = piece[gaps[-1][1] if gaps else 0 : gap.start()], piece[gap.end() :]
            if not _CONTRAST.match(right) and (_suffix(left) or _is_aside(left, gap[0], right)):
                gaps.append((gap.start(), gap.start() + 1 if "and" in gap[0] else gap.end()))
        clauses += _cut(piece, gaps)
    return clauses


def _is_aside(left: str, gap: str, right: str) -> bool:
    """True for the comma in "Bachelor's degree, Master's preferred"."""
    if gap.strip() == "and" or "," in right or not (suffix := _suffix(right)):
        return False
    wish = right[: suffix[1].start()].strip()
    if suffix[0] == "must" or re.fullmatch(
        r"|is|are|it is|which is|an?|if|that|it|this|then", wish
    ):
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
    if _NO.match(clause) or _ONLY_WAIVES.fullmatch(clause):
        return Ask(clause, "waived")
    if foreign := _in_another_language(clause):
        return foreign
    cue: Cue = "none"
    clause = _without_label(clause)
    if prefix := _prefix(clause):
        cue, clause = prefix[0], _INVITATION.sub("", clause[prefix[1] :])
    if suffix := _suffix(clause):
        cue, found = suffix
        clause = clause[: found.start()] + (found.groupdict().get("deadline") or "")
    # In "We would welcome X, though it is not required", the frame holds the last word on X.
    if (cue == "none" or (not prefix and is_spoken(clause))) and (frame := read_frame(clause)):
        return Ask(without_asides(without_lead_in(frame[1])), frame[0], loose=True)
    # Without a cue, "You will" opens a duty.
    return Ask(without_asides(clause if cue == "none" else without_lead_in(clause)), cue)


def _without_label(clause: str) -> str:
    """ "Leadership: able to run a team" needs no label, but "Welding: 2 years" does."""
    label, colon, rest = clause.partition(": ")
    if not (colon and _LABEL.fullmatch(label)):
        return clause
    stands_alone = _prefix(rest) or (OPENS_QUALIFICATION.match(rest) and not HAS_YEARS.search(rest))
    return rest if _CATEGORY.fullmatch(label) or (stands_alone and not _prefix(clause)) else clause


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
