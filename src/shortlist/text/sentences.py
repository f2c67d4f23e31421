"""Text as sentences. A line break ends one, so join wrapped lines first."""

import re
from collections.abc import Iterator

from shortlist.text.verbs import VERBS, is_past_verb
from shortlist.text.words import unaccented, words_of

_STOP = re.compile(r"""(?<![.!?])(?P<mark>[.!?]++)["”’'»)\]]*+|[。！？]++[」』”）]*+|\n""")
_NEXT = re.compile(r"""\s*+["“„‘«(¿¡]?(?P<start>.{0,20})""")
_LAST_WORD = re.compile(r"[\w.'’/&+#-]*$")
_DOTTED = re.compile(r"(?:[a-z]{1,4}\.-?)+(?!(?:js|net|com|org|io|ai|uk)$)[a-z]{1,4}")
_SPACED = re.compile(r"\b[a-z]\. [A-Za-z]\.$")  # "z. B."
_LONGEST_WORD = 20

# Abbreviations, by how often a sentence ends in one.
_NEVER_LAST = frozenset(
    "approx bzw cf dr e.g eg ej esp excl ggf i.e ie incl inkl mr mrs mx viz vs z.b".split()
)
_SELDOM_LAST = frozenset(
    """acad admin adv apt assoc asst ave blvd bsc ca capt cert col cum dept dipl dir ed elec eng
    engr est ex exec exp ext fr ft gen gov govt grad hon hons ing inst intl lic lt ma max md mgmt
    mgr min miss mme mohd ms msc mt no nr ph phd prof rd ref reg rep rev sc sci m/s sgt snr spec sr
    sra st ste str tech tel univ vol yrs""".split()
)
_OFTEN_LAST = frozenset("bros co corp etc inc jr llc ltd plc pty pvt".split())
# A month, by its first letters, in the languages whose dates are read.
_MONTH = re.compile(
    r"jan[uv]?|ene|gen|ian|sty|fe[bv]r?|lut|mar[sz]?|mrt|mrz|a[bpv]r|kwi|ma[gijy]|jui?[nl]l?|giu"
    r"|iu[nl]|cze|lug|lip|aug|ago|aout|sie|sept?|set|wrz|o[ckt]t|nov|d[ei]c|dez|gru"
    r"|(?:janu|febru)ary?|march|april|ju[nl][ei]|july|august|(?:septem|o[ck]to|novem|de[cz]em)ber"
)
# With a capital, these open a sentence far more often than they go on with a name.
_OPENERS = frozenset(
    "I My We He She They You Your The This It Our In As At If Must Please Experience".split()
)


def sentences(text: str, *, casual: bool = False) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text, casual=casual)]


def sentence_spans(text: str, *, casual: bool = False) -> Iterator[tuple[int, int]]:
    """Each with its closing marks, and without the space around it.

    In `casual` text, such as a chat message, a sentence need not start with a capital.
    """
    start = 0
    for stop in _STOP.finditer(text):
        if not stop["mark"] or _ends_sentence(text, start, stop, casual):
            yield from _trimmed(text, start, stop.end())
            start = stop.end()
    yield from _trimmed(text, start, len(text))


def part_spans(
    text: str, breaks: re.Pattern[str], *, casual: bool = False
) -> Iterator[tuple[int, int]]:
    """The sentences, cut again at each of the `breaks`, which are left out."""
    for start, end in sentence_spans(text, casual=casual):
        for found in breaks.finditer(text, start, end):
            yield from _trimmed(text, start, found.start())
            start = found.end()
        yield from _trimmed(text, start, end)


def _trimmed(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    piece = text[start:end]
    if piece.strip():
        yield end - len(piece.lstrip()), start + len(piece.rstrip())


def _ends_sentence(text: str, start: int, stop: re.Match[str], casual: bool) -> bool:
    is_dot = stop["mark"].endswith(".")
    if casual and not is_dot:
        return True
    if not text[stop.end() : stop.end() + 1].isspace():
        return False  # "3.5", "Node.js"
    following = _NEXT.match(text, stop.end())
    after = following["start"] if following else ""
    if not casual and (not after[:1].isalnum() or after[0].islower()):
        return after.startswith(".NET")
    next_word = (*words_of(after), "")[0]
    if next_word in _OFTEN_LAST and after[0].isupper():
        return False  # "Larch Pty. Ltd.", "Yahoo! Inc."
    if stop["mark"] != ".":
        return True
    earliest = max(start, stop.start() - _LONGEST_WORD)
    if _SPACED.search(text, earliest, stop.end()):
        return False
    last = _LAST_WORD.search(text, earliest, stop.start())
    assert last  # It can be empty.
    if last[0].isdecimal() and len(last[0]) <= 2:
        lead = text[earliest : last.start()].strip()
        numbers_an_item = not lead or lead.endswith((":", ";"))
        is_a_date = after[:1].isdecimal() or _MONTH.fullmatch(next_word)
        return (casual and not lead.endswith(":")) or not (numbers_an_item or is_a_date)
    return not _goes_on(last[0], after, next_word, casual)


def _goes_on(word: str, after: str, next_word: str, casual: bool) -> bool:
    """Whether the dot after `word` only marks it as shortened."""
    short = unaccented(word)
    if short in _NEVER_LAST or word == "Ms":
        return True
    has_number = any(map(str.isdecimal, after.partition(" ")[0]))
    if _MONTH.fullmatch(short) and short not in _SELDOM_LAST:
        return has_number or after.startswith(("'", "’", "of "))
    opens = next_word.title() in _OPENERS and after.startswith(next_word.title())
    if short in _SELDOM_LAST:
        # Many are words too: "a job in tech", and the answer "No".
        is_word = word.islower() or (casual and short == "no")
        return has_number or not (is_word or opens)
    if (len(word) == 1 and word.isalpha()) or short in _OFTEN_LAST or _DOTTED.fullmatch(short):
        if next_word == "in":
            return not after[3:4].isdecimal()  # "B.S. In Physics" goes on; "In 2019" starts anew.
        opens = opens or (casual and next_word in ("i", "we"))
        is_deed = after[:1].isupper() and (next_word in VERBS or is_past_verb(next_word))
        return not (opens or is_deed)
    return False
