"""Which line of a CV a correction is about, and which lines of other CVs are like it.

It runs in a worker process, on masked text. What it finds is only ever offered to a person.
"""

from dataclasses import dataclass
from itertools import groupby

from shortlist.errors import UnreadableError
from shortlist.matching.weights import weight
from shortlist.postings.model import Rubric
from shortlist.screening.cache import Cache
from shortlist.screening.masked import MaskedLine, masked_cv
from shortlist.text import vectors
from shortlist.text.negation import negations, scope
from shortlist.text.words import Word, keys, words
from shortlist.workers import keep_alive

TELLING = 2  # The weight of one rare word, such as "Xero", or of a few plain ones.
MOST_WORDS = 8
FEWEST_FOR_MEANING = 3  # Fewer words may be a name, and a name has to be there.
# The least likeness. Among all the lines of a CV, some come near by chance.
LIKE_A_QUOTE, LIKE_ANY_LINE = 0.3, 0.45
MOST_LINES_READ = 3  # By MiniLM, in one CV.
LONGEST_QUOTE = 500


@dataclass(frozen=True)
class JudgedCV:
    data: bytes
    file: str
    name: str | None
    quotes: list[str]  # Those of its uncorrected verdict.


@dataclass(frozen=True)
class Example:
    requirement: str
    line: MaskedLine | None
    words: str  # What in the line the reviewer meant, if they said.
    only_quotes: bool  # Compare with what a verdict rests on, and not with the whole CV.


@dataclass(frozen=True)
class Likeness:
    value: float  # From 0 to 1.
    line: MaskedLine


def find_example(
    cv: JudgedCV, rubric: Rubric, requirement: str, *, reason: str, typed: str, lowered: bool
) -> Example:
    """The line that shares telling words with the reason, or else the one that was quoted.

    `typed` words replace the reason's. A lowered verdict is about its own quote: a weak line
    says nothing against someone whose verdict rests on a better one.
    """
    lines = _lines(cv, rubric)
    quoted = _quoted(lines, cv.quotes)
    pool = quoted if lowered else quoted + lines
    if typed:
        line = next((line for line in pool if keys(typed) <= keys(line.text)), None)
        return Example(requirement, line, typed, lowered)
    said, asked = keys(reason), keys(requirement)
    shared = [
        (sum(weight(word.text, rubric.language) for word in run if word.key not in asked), n, run)
        for n, line in enumerate(pool)
        for run in _runs(line.text, said)
    ]
    if shared and (heaviest := max(shared, key=lambda one: one[0]))[0] >= TELLING:
        line, run = pool[heaviest[1]], heaviest[2]
        return Example(requirement, line, _written(line.text, run), lowered)
    line = max(quoted, key=lambda line: len(asked & keys(line.text)), default=None)
    return Example(requirement, line, "", only_quotes=True)


def proposed_wording(example: Example) -> str:
    """The reviewer's words, or else the part of the line that is nearest to the requirement."""
    if example.words or not example.line:
        return example.words
    text = example.line.text
    if not (parts := _runs(text, keys(text))):
        return ""
    written = [_written(text, part) for part in parts]
    nearness = vectors.static(written) @ vectors.static([example.requirement])[0]
    return written[int(nearness.argmax())]


def find_similar(cvs: list[JudgedCV], rubric: Rubric, example: Example) -> list[Likeness | None]:
    """Each CV's likeliest line. None if it has none, or cannot be read just now."""
    found: list[Likeness | None] = []
    for cv in cvs:
        keep_alive()
        try:
            lines = _lines(cv, rubric)
        except UnreadableError:
            lines = []
        found.append(
            _likeliest(_quoted(lines, cv.quotes) if example.only_quotes else lines, example)
        )
    return found


def shortened(text: str, example: Example) -> str:
    """A very long line is cut down to the place that matters."""
    if len(text) <= LONGEST_QUOTE:
        return text
    wanted = keys(example.words or example.requirement)
    place = next((word.start for word in words(text) if word.key in wanted), 0)
    start = text.rfind(" ", 0, max(0, place - LONGEST_QUOTE // 2)) + 1
    return text[start : start + LONGEST_QUOTE].rsplit(" ", 1)[0]


def _likeliest(lines: list[MaskedLine], example: Example) -> Likeness | None:
    own, wanted = example.line.text if example.line else "", keys(example.words)
    subject = wanted or keys(example.requirement)
    lines = [line for line in lines if _denies(line.text, subject) == _denies(own, subject)]
    for line in lines:
        if wanted and wanted <= keys(line.text):
            return Likeness(1, line)
    if wanted and len(wanted) < FEWEST_FOR_MEANING and not example.only_quotes:
        return None
    if not wanted and _only_lists(own, subject):
        return next((Likeness(1, line) for line in lines if _only_lists(line.text, subject)), None)
    meant = own if example.only_quotes and own else example.words
    return _by_meaning(meant, lines, example)


def _by_meaning(meant: str, lines: list[MaskedLine], example: Example) -> Likeness | None:
    """Without the requirement's own words, which a strong line and a weak one both have."""
    asked = keys(example.requirement)
    meant, texts = _without(meant, asked), [_without(line.text, asked) for line in lines]
    if not (keys(meant) and texts):
        return None
    rough = vectors.static(texts) @ vectors.static([meant])[0]
    rows = [row for row in rough.argsort()[::-1][:MOST_LINES_READ] if rough[row] > 0]
    if not rows:
        return None
    meanings = vectors.minilm([meant, *(texts[row] for row in rows)])
    values = (meanings[1:] @ meanings[0] + rough[rows]) / 2
    if values.max() < (LIKE_A_QUOTE if example.only_quotes else LIKE_ANY_LINE):
        return None
    return Likeness(float(values.max()), lines[rows[values.argmax()]])


def _lines(cv: JudgedCV, rubric: Rubric) -> list[MaskedLine]:
    return masked_cv(cv.data, cv.file, rubric, Cache.at(), [cv.name or ""]).lines


def _quoted(lines: list[MaskedLine], quotes: list[str]) -> list[MaskedLine]:
    """By their text, since an older engine's offsets may be into another reading."""
    found = []
    for quote in quotes:
        whole = [line for line in lines if line.original == quote]
        found += whole or [one for one in lines if one.original in quote or quote in one.original]
    return found


def _runs(text: str, wanted: set[str]) -> list[list[Word]]:
    """The stretches of the text that have only those words, and no comma or the like."""
    stretches = groupby(words(text), key=lambda word: (word.key in wanted, word.item))
    return [list(run)[:MOST_WORDS] for (is_wanted, _), run in stretches if is_wanted]


def _written(text: str, run: list[Word]) -> str:
    return text[run[0].start : run[-1].end]


def _without(text: str, unwanted: set[str]) -> str:
    for word in reversed(words(text)):
        if word.key in unwanted:
            text = text[: word.start] + text[word.end :]
    return text


def _denies(text: str, subject: set[str]) -> bool:
    return any(subject & keys(scope(text, end)) for _, end in negations(text))


def _only_lists(text: str, subject: set[str]) -> bool:
    """Whether it names the subject as a bare item, as a list of skills does."""
    items = [{word.key for word in run} for run in _runs(text, keys(text))]
    return any(item <= subject for item in items)
