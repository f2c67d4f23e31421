"""Hides the name and pronouns where they refer to the person.

A single word of the name is judged by its neighbours alone, never by what the word is. So the
skill Ruby and the job Cook survive in a CV by Ruby Cook, just as in anyone else's.
"""

import re

from shortlist.profiles.blocks import Block
from shortlist.profiles.dates import MONTHS
from shortlist.profiles.model import Span
from shortlist.profiles.names import DOCUMENT_TITLE, HONORIFIC, Name
from shortlist.profiles.words import LINKING, word_set
from shortlist.text.verbs import VERBS, is_past_verb, is_verb
from shortlist.text.words import words_of

_PRONOUNS = word_set("he she they him her them his hers their theirs himself herself themselves")
_PRONOUN = re.compile(
    r"\(?\b(?i:(?:she|he|they) ?/ ?(?:her|him|them|they|she|he)(?: ?/ ?\w+)?)\b\)?"
    r"|\b(?:[Hh](?:e|im|is|ers?|imself|erself)|[Ss]he|[Tt]he(?:y|m|irs?|msel(?:f|ves)))"
    r"(?:['’](?:s|re|ve|d|ll))?(?![\w-])"
)
_AUXILIARIES = word_set("is was has had have will would can could does did also who now")
_PARTICIPLES = word_set("based related funded focused powered driven oriented embedded certified")
_NEXT = re.compile(r"(?P<owns>['’]s?)?,? (?:[a-z]+ly )?(?P<word>[a-z]+)\b(?: (?P<then>\w+))?")
_NOT_A_PERSON = word_set("my used")
_INTRODUCED = re.compile(
    r"(?i)\b(?:name is|I['’]m|I am|call me|known as|go by|contact|about|meet|recommend|hire) $"
)
_SPOKEN_OF = re.compile(r"\b(?:describe|know|regard|see|praise|recogni[sz]e|remember)[sd]? $")
_CLAUSE_START = re.compile(r"(?:^\W*|[,;:] |\b(?:where|when|which|that|and|but|because|\d{4}) )$")
_FURNITURE = frozenset(MONTHS) | word_set(
    """page of pagina seite von de sur curriculum vitae resume cv continued cont d last updated on
    in st nd rd th confidential"""
)
_PAGE = re.compile(
    rf"(?i)\W*(?:(?:page|p[aá]gina|seite) \d+(?: ?(?:of|/|de|von|sur) ?\d+)?|\d ?(?:/|of) ?\d|\d"
    rf"|{DOCUMENT_TITLE}|last updated\b.{{0,25}})\W*"
)


def hide_mentions(blocks: list[Block], name: Name | None) -> list[Span]:
    """Returns where the name stood. Page headers and footers are hidden too."""
    spans: list[Span] = []
    if name:
        for block, start, end in name.pieces:
            spans += _hide_name(block, start, end, name.text)
    tokens = [t.strip('.,"“”()') for t in name.text.split()] if name else []
    tokens = [token for token in tokens if token and token not in ("Jr", "Sr", "II", "III", "IV")]
    own = {word for word in words_of(" ".join(tokens)) if len(word) > 1}
    pattern = _pattern(tokens) if own else None
    for block in blocks:
        if len(block.text) < 50 and _PAGE.fullmatch(block.text):
            block.hide()
        if pattern and name and not own.isdisjoint(block.words):
            footer = _is_footer(block, own)
            for match in pattern.finditer(block.text):
                if footer or match["full"] or _is_person(block, match):
                    owns = re.match(r"['’]s\b", block.text[match.end() : match.end() + 3])
                    spans += _hide_name(block, match.start(), match.end(), match["name"])
                    if owns:
                        block.hide(match.end(), match.end() + 2)
            if footer or (block.hidden and _is_footer(block, set()) and not block.dates):
                block.hide()
        if not _PRONOUNS.isdisjoint(block.words):
            for match in _PRONOUN.finditer(block.text):
                block.hide(*match.span())
    return sorted(spans)


def _hide_name(block: Block, start: int, end: int, name: str) -> list[Span]:
    at = block.text.find(name, start, end)
    block.hide(start, end)
    return [block.span(at, at + len(name)) if at >= 0 else block.span(start, end)]


def _pattern(tokens: list[str]) -> re.Pattern[str]:
    escaped = [re.escape(token) for token in tokens]
    first, last = escaped[0], escaped[-1]
    full = "(?!)"
    if len(tokens) > 1:
        middle = "|".join([*escaped[1:-1], r"\w"])
        initial = re.escape(tokens[0][0])
        full = (
            rf"{first}\.?(?: (?:{middle})\.?){{0,5}} {last}|{last}, (?:{first}|{initial}\.)"
            rf"|{initial}\. ?(?:\w\. ?)?{last}"
        )
    # A given name or surname of several words: "Mary Ann", "van der Okoro".
    runs = [" ".join(escaped[a:b]) for a in range(len(tokens)) for b in range(len(tokens), a, -1)]
    single = "|".join(run for run in runs if len(run) > 1 and run not in LINKING) or "(?!)"
    return re.compile(
        rf"(?<![\w-])(?P<honorific>(?-i:{HONORIFIC}))?(?P<name>(?P<full>{full})|{single})(?![\w-])",
        re.I,
    )


def _is_footer(block: Block, own: set[str]) -> bool:
    rest = set(block.words) - own
    if not rest <= _FURNITURE or any(dates.is_range for dates in block.dates):
        return False
    # "Ruby" alone is a skill and "Cook, May 2019" a job, but "Cook - page 2" is a footer.
    return not own or not rest.isdisjoint(("page", "resume", "cv", "vitae"))


def _is_person(block: Block, match: re.Match[str]) -> bool:
    if match["honorific"]:
        return match["honorific"].strip() != "MS"
    if match["name"].islower():
        return False
    before = block.text[max(0, match.start() - 30) : match.start()]
    after = _NEXT.match(block.text, match.end())
    if _INTRODUCED.search(before):
        introduces = before.lower().endswith(("name is ", "am ", "m ", "call me ", "go by "))
        return introduces or not (after or before.lower().endswith("about ")) or before == "About "
    if _SPOKEN_OF.search(before) and block.text.startswith(" as a", match.end()):
        return True
    if not after:
        return False
    word = after["word"]
    if after["owns"]:
        return bool(_CLAUSE_START.search(before)) or before.endswith(("of ", "in ", "Under "))
    if not _CLAUSE_START.search(before) or after["then"] in _NOT_A_PERSON:
        return False
    if after[0][0] == ",":
        return not before.strip() and word in ("a", "an", "who")
    if word in _AUXILIARIES:
        return True
    if is_past_verb(word):
        return word not in _PARTICIPLES and not block.bullet
    if word in VERBS:
        return word in ("led", "built", "ran", "grew", "won", "spent", "began", "wrote", "taught")
    # "Grant reports for funders" is a duty; "Grant reports to the board" reads the same.
    noun = block.bullet or (after["then"] in (None, "for", "of") and word not in ("works", "cares"))
    return is_verb(word) and not noun
