"""Reads a Markdown profile by its headings: # the name, ## a section and ### a job or an entry."""

import re
from itertools import groupby

from shortlist.profiles.dates import find_dates
from shortlist.profiles.places import is_address
from shortlist.seeker.facts import Job
from shortlist.seeker.sources.details import SEPARATOR, is_contact, is_personal
from shortlist.seeker.sources.draft import PERSONAL, Draft, topic_of
from shortlist.seeker.sources.entries import OPEN_END, joined
from shortlist.seeker.sources.markup import Block, Run, plain, read_markup
from shortlist.seeker.sources.outline_headings import heading_parts, name_job, take_dates
from shortlist.text.verbs import is_past_verb
from shortlist.text.words import words_of

_LABEL = re.compile(r"[^:,.]{1,30}: ")


def read_outline(markdown: str) -> Draft | None:
    """None if it is laid out in another way, or has HTML, which may hide text."""
    blocks = read_markup(markdown)
    if any(block.has_html or block.kind == "row" for block in blocks):
        return None
    if [_is_heading(block, 1) for block in blocks] != [True] + [False] * (len(blocks) - 1):
        return None
    header, *sections = _cut(blocks, 2)
    draft = Draft(name=_text(header[0]))
    if (len(header) > 1 and not sections) or _is_no_name(draft.name):
        return None
    _read_header(draft, header[1:])
    for heading, *body in sections:
        title = _text(heading)
        topic = topic_of(title)
        loose, *entries = _cut(body, 3)
        if topic == "references":
            draft.leave_out_referees(_lines(body))
        elif topic == "personal":
            for line in _lines(body):
                _read_details(draft, line, rest=title)
        elif topic == "experience" and entries:
            for text in _sentences(loose):
                draft.add(draft.section("Background", "other"), text)
            if not all(_read_job(draft, entry) for entry in entries):
                return None
        elif topic == "experience" and not _is_plain_list(draft, body):
            return None
        else:
            texts = _sentences(loose) + [joined(_sentences(entry)) for entry in entries]
            for text in texts:
                draft.add(draft.section(title), text)
    return draft


def _is_plain_list(draft: Draft, blocks: list[Block]) -> bool:
    """False of jobs that are written as paragraphs, or as the items of a list."""
    dated = not draft.jobs and any(map(_has_period, _lines(blocks)))
    return not dated and all(block.kind == "item" for block in blocks)


def _has_period(text: str) -> bool:
    return any(dates.is_range for dates in find_dates(text))


def _may_head_a_job(block: Block) -> bool:
    """A heading, a line in bold, or a line with a period that is no sentence."""
    if block.kind != "text":
        return block.kind == "heading"
    return any(
        not plain(line).endswith(".")
        and (_has_period(plain(line)) or all(run.bold for run in line if run.text.strip()))
        for line in block.lines
    )


def _is_no_name(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:cv|curriculum|r[eé]sum[eé]|profile)\b|[|@:]| [-–—] ", text))


def _is_heading(block: Block, level: int) -> bool:
    return block.kind == "heading" and block.level == level


def _cut(blocks: list[Block], level: int) -> list[list[Block]]:
    """What comes before the first heading of that level, and then each with what it heads."""
    parts: list[list[Block]] = [[]]
    for block in blocks:
        parts += [[]] * _is_heading(block, level)
        parts[-1].append(block)
    return parts


def _words(line: list[Run]) -> str:
    """With the address of a link whose words do not show it. Struck text is taken back."""
    text = ""
    for link, runs in groupby((run for run in line if not run.struck), lambda run: run.link):
        shown = "".join(run.text for run in runs)
        address = re.sub(r"^(?:mailto|tel):", "", link or "")
        bare = re.sub(r"^https?://(?:www\.)?", "", address).rstrip("/")
        text += shown if bare in shown or link == "tel:" + address else f"{shown} ({address})"
    return plain([Run(text)])


def _lines(blocks: list[Block]) -> list[str]:
    return [_words(line) for block in blocks for line in block.lines]


def _text(block: Block) -> str:
    return " ".join(map(plain, block.lines))


def _sentences(blocks: list[Block]) -> list[str]:
    texts: list[str] = []
    for block in blocks:
        first, *rest = _lines([block])
        texts.append(first)
        for line in rest:
            if block.kind == "item" or _runs_on(texts[-1], line):
                texts[-1] += f" {line}"
            else:
                texts.append(line)
    return texts


def _runs_on(above: str, line: str) -> bool:
    if above.endswith((".", "!", "?")) or _LABEL.match(line):
        return False
    return line[:1].islower() or len(above) > 60 or bool(OPEN_END.search(above))


def _read_header(draft: Draft, blocks: list[Block]) -> None:
    for line in _lines(blocks):
        pieces = SEPARATOR.split(line)
        reaches = any(is_contact(piece) or is_personal(piece, in_details=True) for piece in pieces)
        if reaches and not line.endswith("."):
            _read_details(draft, line)
        elif draft.headline is None and (not draft.contact or not line.endswith(".")):
            draft.headline = draft.screened(line)
        elif len(line.split()) < 5 and not line.endswith("."):
            _read_details(draft, line)
        else:
            draft.add(draft.section("Summary"), line)


def _read_details(draft: Draft, line: str, rest: str = "") -> None:
    """`rest` is the section for whatever is not plainly a way to reach the seeker."""
    for piece in SEPARATOR.split(line):
        if is_personal(piece, in_details=True):
            draft.leave_out(piece, PERSONAL)
        elif rest and not is_contact(piece):
            draft.add(draft.section(rest), piece)
        else:
            draft.contact.append(draft.screened(piece))


def _read_job(draft: Draft, blocks: list[Block]) -> bool:
    """False if the heading and the lines under it are not plainly one job."""
    heading, *body = blocks
    job = draft.job()
    parts = heading_parts(take_dates(job, heading.source))
    if body and not job.start and not take_dates(Job(id=""), _text(body[0])):
        body[0].kind = "text"  # The dates, as the first bullet.
    while body and body[0].kind == "text":
        line = plain(body[0].lines[0])
        if line.endswith(".") and not find_dates(line[:12]) and not is_address(line):
            break
        tells = len(words := words_of(line)) > 3 and is_past_verb(words[0]) and not line.istitle()
        if len(line) > 140 or (tells and not find_dates(line) and not is_address(line)):
            break
        rest = take_dates(job, line)
        for piece in filter(None, SEPARATOR.split(rest)):
            if len(parts) < 2 and not is_address(piece):
                parts.append(piece)
            elif job.location or len(piece.split()) > 6:
                draft.add(job, piece)
            else:
                job.location = piece
        del body[0].lines[0]
        body = body if body[0].lines else body[1:]
    name_job(draft, job, parts)
    for text in _sentences(body):
        draft.add(job, text)
    return not any(map(_may_head_a_job, body))
