"""Decides which lines head each job, and which of their phrases are title and employer.

Each date anchors an entry. The lines above and below it are tried as its heading, and the best
choice for the whole section wins: no line is used twice, and entries tend to share one layout.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from shortlist.profiles.blocks import Block
from shortlist.profiles.dates import Dates
from shortlist.profiles.entry_lines import EntryLine, Part, read_entry_line
from shortlist.profiles.roles import LIKELY, STRONG
from shortlist.profiles.words import LINKING

_REACH = 4  # Lines above or below the anchor.
_SAME_LAYOUT = 0.6
# An employer on the same side of its dates as the first entry's, or on the other.
_SIDES = {1: 0.5, 0: 0, -1: -1.2}


@dataclass(slots=True)
class Heading:
    first: int  # Indexes of blocks.
    anchor: int
    lines: list[EntryLine]
    dates: Dates | None
    title: Part | None = None
    employer: Part | None = None
    score: float = 0
    # Whether the title and the employer stand above (-1), on (0) or below (1) the anchor.
    layout: tuple[int | None, int | None] = (None, None)

    @property
    def last(self) -> int:
        return self.first + len(self.lines) - 1

    @property
    def parts(self) -> list[Part]:
        return [part for line in self.lines for part in line.parts]


class Run:
    """Blocks that follow each other in one section. Each is taken apart only when needed."""

    def __init__(self, blocks: list[Block]) -> None:
        self.blocks = blocks
        self._lines: dict[int, EntryLine | None] = {}

    def line(self, index: int) -> EntryLine | None:
        if index not in self._lines:
            inside = 0 <= index < len(self.blocks)
            self._lines[index] = read_entry_line(self.blocks[index]) if inside else None
        return self._lines[index]

    def is_body(self, index: int) -> bool:
        return 0 <= index < len(self.blocks) and (self.blocks[index].bullet or not self.line(index))


def find_headings(run: Run) -> list[Heading]:
    anchors = _anchors(run)
    dated = _choose(run, anchors, set())
    if anchors and not any(line.parts for index in anchors if (line := run.line(index))):
        # Dates in a column of their own can come before or after all that they belong to.
        apart = _dateless(run, set(anchors), alone=True)
        titled = sum(bool(heading.title and heading.title.title >= LIKELY) for heading in dated)
        if len(apart) == len(anchors) > titled:
            pairs = zip(apart, anchors.items(), strict=True)
            return [replace(heading, anchor=at, dates=dates) for heading, (at, dates) in pairs]
    ranges = any(dates and dates.is_range for dates in anchors.values())
    dated = [
        h for h in dated if _is_entry(h, ranges, run.is_body(h.last + 1) or h.lines[-1].runs_on)
    ]
    taken = {index for heading in dated for index in range(heading.first, heading.last + 1)}
    return sorted(dated + _dateless(run, taken, alone=not dated), key=lambda heading: heading.first)


def _anchors(run: Run) -> dict[int, Dates | None]:
    anchors: dict[int, Dates | None] = {}
    for index, block in enumerate(run.blocks):
        line = run.line(index) if block.dates else None
        if not line or not (dates := line.dates):
            continue
        named = any(max(part.title, part.employer) >= 2.5 for part in line.parts)
        # A bullet or a sentence within a description must prove that it heads a job.
        within = block.bullet or (not block.opens and run.is_body(index - 1))
        if line.parts and (within or (_ends_as_sentence(block) and not line.runs_on)):
            titled = any(part.title >= 2.5 and _is_name(part) for part in line.parts)
            firm = any(part.employer > 0.5 and _is_name(part) for part in line.parts)
            if not (dates.is_range and firm and (titled or (named and not within))):
                continue
        above = anchors.get(index - 1)
        if (
            above
            and not dates.is_range
            and (above.unfinished or not (above.is_range or line.parts))
        ):
            # A range set on two lines.
            if (above.first or "") <= (dates.last or ""):
                anchors[index - 1] = replace(
                    above, last=dates.last, is_range=True, unfinished=False
                )
            continue
        anchors[index] = dates
    return anchors


def _ends_as_sentence(block: Block) -> bool:
    return block.text.endswith(".") and block.text.rsplit(None, 1)[-1].islower()


def _is_name(part: Part) -> bool:
    tokens = part.text.split()
    return len(tokens) < 7 and sum(t.islower() and t not in LINKING for t in tokens) < 3


def _is_entry(heading: Heading, among_ranges: bool, described: bool) -> bool:
    title = heading.title.title if heading.title else -1
    employer = heading.employer.employer if heading.employer else -1
    if heading.dates and heading.dates.is_range:
        return bool(heading.title or heading.employer) or described
    # A single date is as often that of an award or a project within a job.
    if among_ranges:
        return (title >= 2.5 and employer > 0.5) or (employer > STRONG and title >= 0)
    return title >= LIKELY or (title >= 0 and employer > 0.5)


def _dateless(run: Run, taken: set[int], *, alone: bool) -> list[Heading]:
    anchors: dict[int, Dates | None] = {}
    for index, block in enumerate(run.blocks):
        if index in taken or block.bullet or not block.opens or block.text.endswith((".", ":")):
            continue
        if len(block.text) < 120 and (line := run.line(index)):
            titled = any(part.title >= 2.5 and not part.text.islower() for part in line.parts)
            if (titled and index - 1 not in anchors) or (
                titled and any(part.employer > 0.5 for part in line.parts)
            ):
                anchors[index] = None
    found = []
    for heading in _choose(run, anchors, taken):
        employer = heading.employer.employer if heading.employer else 0
        following = run.blocks[heading.last + 1 : heading.last + 2]
        if alone:
            is_job = employer > 0.5 or run.is_body(heading.last + 1)
        else:
            listed = bool(following and following[0].bullet) and employer > 0.5
            is_job = listed or (employer >= STRONG and len(heading.parts) < 4)
        if is_job and heading.title:
            found.append(heading)
    return found


def _choose(run: Run, anchors: dict[int, Dates | None], taken: set[int]) -> list[Heading]:
    barred = taken | set(anchors)
    # For each anchor and option: the best score so far, and the option before that gave it.
    steps: list[list[tuple[float, Heading, int]]] = []
    usual_side = 0
    if (top := run.line(0)) and top.dates and top.dates.start > 0 and not top.parts:
        barred |= {anchor - 1 for anchor in anchors}  # In a form, "Dates" opens each entry.
    for anchor, dates in anchors.items():
        options = list(_options(run, anchor, dates, barred))
        if not steps:
            # Nothing competes for the lines of the first entry, so it shows the layout best.
            usual_side = max(options, key=lambda option: option.score).layout[1] or 0
            steps.append([(option.score, option, 0) for option in options])
            continue
        step = []
        for option in options:
            score, back = max(
                (total + _SAME_LAYOUT * (before.layout == option.layout), n)
                if before.last < option.first
                else (-1e9, n)
                for n, (total, before, _) in enumerate(steps[-1])
            )
            side = _SIDES[usual_side * (option.layout[1] or 0)]
            step.append((score + option.score + side, option, back))
        steps.append(step)
    chosen: list[Heading] = []
    at = max(range(len(steps[-1])), key=lambda n: steps[-1][n][0]) if steps else 0
    for step in reversed(steps):
        _, heading, at = step[at]
        chosen.append(heading)
    chosen.reverse()
    # Where the words do not say which phrase is the title, the other entries do.
    votes = sum(
        1 if h.title.position < h.employer.position else -1
        for h in chosen
        if h.title and h.employer and (h.title.title >= LIKELY or h.employer.employer >= STRONG)
    )
    for heading in chosen:
        _assign(heading, 0.1 if votes == 0 else 0.7 if votes > 0 else -0.7)
    return chosen


def _side(part: Part | None, anchor: Block) -> int | None:
    if not part:
        return None
    return (part.block.start > anchor.start) - (part.block.start < anchor.start)


def _options(run: Run, anchor: int, dates: Dates | None, barred: set[int]) -> Iterator[Heading]:
    own = run.line(anchor)
    assert own
    above = _neighbours(run, own, range(anchor - 1, anchor - _REACH - 1, -1), barred)
    below = (
        [] if own.runs_on else _neighbours(run, own, range(anchor + 1, anchor + _REACH + 1), barred)
    )
    for up in range(len(above) + 1):
        for down in range(len(below) + 1):
            heading = Heading(anchor - up, anchor, [*above[:up][::-1], own, *below[:down]], dates)
            _assign(heading, 0.1)
            heading.layout = _side(heading.title, own.block), _side(heading.employer, own.block)
            chosen = {part.block for part in (heading.title, heading.employer) if part}
            for n, line in enumerate(heading.lines):
                if line is not own:
                    heading.score += _line_worth(line, line.block in chosen)
                if n and line.block.line.spaced and line.block.opens:
                    heading.score -= 0.4
            if up and up == len(above) and anchor - up - 1 not in barred:
                heading.score += 0.3  # Nothing else explains a line between a body and a date.
            yield heading


def _line_worth(line: EntryLine, used: bool) -> float:
    if used:
        return -0.2 - 0.8 * line.block.bullet + 0.3 * line.block.line.bold
    if line.places or line.dates or (not line.parts and ":" not in line.block.text):
        return 0.1 if all(part.town for part in line.parts) else -0.2
    return -0.5 if line.parts else -0.05


def _neighbours(run: Run, own: EntryLine, indexes: range, barred: set[int]) -> list[EntryLine]:
    lines: list[EntryLine] = []
    for index in indexes:
        if index in barred or not 0 <= index < len(run.blocks):
            break
        block = run.blocks[index]
        numbered = indexes.step < 0 and block.line.spaced and block.line.text[0].isdecimal()
        line = run.line(index) if numbered or not block.bullet or not lines else None
        if not line or (line.runs_on and indexes.step < 0) or (lines and lines[-1].runs_on):
            break
        # "2) Larch Foods Ltd", set apart from the list above it, opens an entry.
        opens = numbered and (line.places or any(p.employer >= STRONG for p in line.parts))
        if block.bullet and not (opens or _bullet_heads(run, line, own)):
            break
        sentence = _ends_as_sentence(block)
        if (sentence and not line.runs_on) or (
            not block.opens and indexes.step < 0 and run.is_body(index - 1)
        ):
            break
        lines.append(line)
    while indexes.step < 0 and lines and not (lines[-1].parts or lines[-1].places):
        lines.pop()  # A note such as "Tools: Excel" ends the job above.
    return lines


def _bullet_heads(run: Run, line: EntryLine, own: EntryLine) -> bool:
    """Whether a list item next to a dated line is a part of the heading, and not a duty."""
    names = bool(line.parts) and all(map(_is_name, line.parts))
    if run.blocks[0].bullet and line.block.line.text[0] == run.blocks[0].line.text[0]:
        return names and line.block.start < own.block.start
    if any(part.title >= LIKELY for part in own.parts):
        return False
    return any(part.title >= 2.5 for part in line.parts) or (
        names and len(line.parts) > 1 and not own.parts
    )


def _assign(heading: Heading, title_first: float) -> None:
    """Picks the title and the employer. An order against the sign of `title_first` costs it."""
    titles: list[tuple[float, Part | None]] = [(0, None)]
    employers: list[tuple[float, Part | None]] = [(0, None)]
    order = 0.0
    unnamed = any(part.anonymous for line in heading.lines for part in line.parts)
    for line in heading.lines:
        placed = bool(line.places)
        for part in line.parts:
            order += 0.02
            firm = part.employer >= STRONG > part.title and not unnamed
            titles.append((0.7 + part.title - order - 2 * firm, part))
            worth = part.employer + 0.3 * (part.start == 0) + 0.5 * (placed and not part.town)
            employers.append((worth - order, part))
    titles.sort(key=lambda pair: -pair[0])
    employers.sort(key=lambda pair: -pair[0])
    heading.score, heading.title, heading.employer = -1.5, None, None
    for title_worth, title in titles[:3]:
        for employer_worth, employer in employers[:3]:
            score = title_worth + employer_worth
            if title is employer:
                continue
            if title and employer:
                in_order = (title.position < employer.position) == (title_first > 0)
                score += 0 if in_order else -abs(title_first)
            if score > heading.score:
                heading.score, heading.title, heading.employer = score, title, employer
