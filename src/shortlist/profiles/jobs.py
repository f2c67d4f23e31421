"""Finds the jobs, and marks the blocks that head and describe each."""

import re
from itertools import groupby

from shortlist.profiles.blocks import Block
from shortlist.profiles.dates import Dates
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.entry_lines import LABELLED, Part
from shortlist.profiles.job_headings import Heading, Run, find_headings
from shortlist.profiles.model import JobEntry, Section, Span
from shortlist.profiles.prose_jobs import read_prose_job
from shortlist.profiles.roles import (
    LIKELY,
    STRONG,
    is_own_account,
    is_school,
    is_subject,
    title_score,
)
from shortlist.profiles.words import LEGAL_FORMS, RANKS, word_set
from shortlist.text.words import words_of

_UNPAID = re.compile(r"(?i)\bvolunt(?:eer|ary)\b(?! (?:coordinator|manager|services|program))")
_BREAK = re.compile(
    r"(?i)\b(?:career (?:break|gap)|(?:maternity|paternity|parental|family|medical) leave(?! cover)"
    r"|sabbatical|gap year|unemployed|stay[ -]at[ -]home|full[ -]time (?:parent|mother|father)"
    r"|homemaker|elternzeit)\b"
)
_STUDYING = re.compile(r"(?i)(?:full[ -]time |college |university )?student")
_BARE_RANKS = RANKS | word_set("director manager vp svp evp avp president")
_NOT_A_JOB = re.compile(r"(?i)certif|licen[cs]e|\bcourse\b|\baward|\bstudent\b|\bmember\b")
_SEARCHED = ("header", "summary", "objective", "skills", "languages", "interests", "references")


def find_jobs(blocks: list[Block]) -> list[JobEntry]:
    has_section = any(block.section == "experience" for block in blocks)
    jobs: list[JobEntry] = []
    previous = None
    for (section, guessed, is_heading), group in groupby(
        blocks, lambda block: (block.section, block.guessed, block.is_heading)
    ):
        run = Run(list(group))
        if is_heading:
            continue
        # "Key projects", with bullets straight below it, may be a part of the job above.
        interrupts = section == "projects" and previous == "experience" and run.blocks[0].bullet
        previous = section
        if section == "experience":
            _add_jobs(run, find_headings(run), jobs, section)
        elif (_may_hold_jobs(section, guessed, has_section) or interrupts) and any(
            dates.is_range for block in run.blocks for dates in block.dates
        ):
            headings = find_headings(run)
            sure = [n for n, heading in enumerate(headings) if _is_surely_job(heading, section)]
            if section in ("education", "licences"):
                headings = [headings[n] for n in sure]
            else:
                # In a language or trade whose titles no list knows, the pattern itself tells.
                full = [h for h in headings if h.title and h.employer and run.is_body(h.last + 1)]
                found = sure or (len(full) > 1 and not has_section)
                named = [h for h in headings if h.dates and (h.title or h.employer)]
                headings = named if found else []
            _add_jobs(run, headings, jobs, section)
    return jobs


def _may_hold_jobs(section: Section, guessed: bool, has_section: bool) -> bool:
    if section in ("education", "licences"):
        return not has_section
    return guessed or section in _SEARCHED


def _is_surely_job(heading: Heading, section: Section) -> bool:
    title, employer = heading.title, heading.employer
    if not (title and employer and heading.dates and heading.dates.is_range):
        return False
    if section == "education" and (is_school(employer.text) or title.title < STRONG):
        return False
    text = " ".join(line.block.text[: line.end] for line in heading.lines)
    if _NOT_A_JOB.search(text) or (section == "education" and find_degrees(text)):
        return False
    return title.title >= LIKELY or employer.employer > STRONG


def _add_jobs(run: Run, headings: list[Heading], jobs: list[JobEntry], section: Section) -> None:
    starts = {heading.first: n for n, heading in enumerate(headings)}
    head_ends = {line.block: line.end for heading in headings for line in heading.lines}
    head_ends |= {
        run.blocks[h.anchor]: len(run.blocks[h.anchor].text) for h in headings if _apart(h)
    }
    current: int | None = None
    kind = section
    banner: Heading | None = None
    headed = False
    for index, block in enumerate(run.blocks):
        if index in starts:
            heading = headings[starts[index]]
            following = headings[starts[index] + 1 : starts[index] + 2]
            _hide_places(heading)
            if following and _is_banner(heading, following[0]):
                banner, current, kind = heading, len(jobs), "experience"
            else:
                if banner and _works_under(heading, banner):
                    heading.employer = banner.employer
                    if not heading.dates and banner.last + 4 > heading.first:
                        heading.anchor, heading.dates = banner.anchor, banner.dates
                else:
                    banner = heading if _employer_stands_above(heading) else None
                kind = _kind(heading)
                current = _enter(_job(heading, run), jobs) if kind == "experience" else None
                headed = True
        # Under a job's heading, a bullet is a duty even where it names a role and dates.
        elif (
            block not in head_ends
            and not (block.bullet and headed)
            and (job := read_prose_job(block))
        ):
            current, kind = _enter(job, jobs), "experience"
            head_ends[block] = len(block.text)
        elif section != "experience" and _leaves_job(run, index) and block not in head_ends:
            current, kind = None, section
        elif current is not None and current < len(jobs) and block not in head_ends:
            _fill_in(run, index, jobs[current])
        block.section, block.job = kind, current
        if current is not None and block in head_ends:
            block.head_end = head_ends[block]
    for block in run.blocks:
        if block.job is not None and block.job >= len(jobs):
            block.job, block.head_end = None, 0


def _enter(job: JobEntry, jobs: list[JobEntry]) -> int:
    """The job's index. One that is listed twice, in brief and in full, is one job."""
    key = (job.title, job.employer, job.start, job.end)
    for index, other in enumerate(jobs if job.title and job.start else ()):
        if key == (other.title, other.employer, other.start, other.end):
            return index
    jobs.append(job)
    return len(jobs) - 1


def _apart(heading: Heading) -> bool:
    return not heading.first <= heading.anchor <= heading.last


def _leaves_job(run: Run, index: int) -> bool:
    """With no heading to end it, a job ends at a short line that is set apart."""
    block = run.blocks[index]
    return block.opens and block.line.spaced and not run.is_body(index)


def _kind(heading: Heading) -> Section:
    if heading.title and _UNPAID.search(heading.title.text):
        return "volunteering"
    asides = [part.text for part in heading.parts if len(words_of(part.text)) == 1]
    if any(map(_UNPAID.fullmatch, asides)):
        return "volunteering"
    if heading.title and _STUDYING.fullmatch(heading.title.text):
        return "other"
    titled = heading.title and heading.title.title >= STRONG
    if not titled and any(_BREAK.search(part.text) for part in heading.parts):
        for line in heading.lines:
            line.block.hide(0, line.end)  # The reason for a break tells of family or health.
        return "other"
    return "experience"


def _is_banner(heading: Heading, following: Heading) -> bool:
    """An employer with dates of its own, over the roles held there."""
    if not heading.employer or not following.title or following.title.title < LIKELY:
        return False
    if heading.title and heading.title.title >= LIKELY:
        return False
    outer, inner = heading.dates, following.dates
    if outer and inner and outer.first and inner.first:
        inside = (
            outer.first[:4] <= inner.first[:4] and (inner.last or "")[:4] <= (outer.last or "")[:4]
        )
    else:
        inside = following.first == heading.last + 1
    return inside and _works_under(following, heading)


def _employer_stands_above(heading: Heading) -> bool:
    title, employer = heading.title, heading.employer
    return bool(title and employer and employer.block.start < title.block.start)


def _works_under(heading: Heading, banner: Heading) -> bool:
    """Whether a role names no employer of its own, at most a team: "Engineer, Payments"."""
    title, employer = heading.title, heading.employer
    if employer and is_own_account(employer.text):
        return False
    if not employer or employer.town or employer.employer < 0.5:
        return True
    if not title or employer.position < title.position:
        return False
    if employer.block is not title.block and employer.block.dates:
        return False
    teams = banner.title and sum(part.block is banner.title.block for part in banner.parts) > 1
    return employer.employer <= (STRONG if teams and employer.block is title.block else 1)


def _hide_places(heading: Heading) -> None:
    for line in heading.lines:
        spare = [part for part in line.parts if part not in (heading.title, heading.employer)]
        towns = [part for part in spare if part.town or _is_town_of(part, heading.employer)]
        for place in line.places + towns:
            place.block.hide(place.start, place.end)


def _is_town_of(part: Part, employer: Part | None) -> bool:
    """A town that no list knows, in "Larch Foods, Wexcombe". A department there is no town."""
    if not employer or part.block is not employer.block or part.before != ",":
        return False
    words = words_of(part.text)
    plain = part.text.istitle() and part.employer == 1 and part.title < LIKELY
    return 0 < part.start - employer.end < 4 and plain and not any(map(is_subject, words))


def _fill_in(run: Run, index: int, job: JobEntry) -> None:
    """Europass names the employer after the duties, and a firm's blurb can precede the title."""
    if job.title and job.employer_span:
        return
    block = run.blocks[index]
    line = run.line(index) if not block.bullet else None
    for part in line.parts if line else ():
        if not job.employer_span and part.employer >= LABELLED and not part.anonymous:
            job.employer, job.employer_span = _field(block, part.start, part.end)
            block.head_end = len(block.text)
        elif not job.title and part.title >= STRONG and part.start == 0 and part.text.istitle():
            job.title, job.title_span = _field(block, part.start, part.end)
            block.head_end = len(block.text)


def _job(heading: Heading, run: Run) -> JobEntry:
    job = JobEntry()
    if title := heading.title:
        job.title, job.title_span = _field(title.block, title.start, _title_end(heading, title))
    if employer := heading.employer:
        start = _employer_start(heading, employer)
        job.employer, job.employer_span = _field(employer.block, start, employer.end)
        if employer.anonymous:
            job.employer = None
    if heading.dates:
        _set_dates(job, run.blocks[heading.anchor], heading.dates)
    return job


def _set_dates(job: JobEntry, block: Block, dates: Dates) -> None:
    job.start, job.end, job.seasonal = dates.first, dates.last, dates.seasonal
    job.dates_span = block.span(dates.start, dates.end)
    end = dates.end
    for more in block.dates:
        if more.is_range and more.first and more.last and 0 < more.start - end < 6:
            job.other_periods.append((more.first, more.last))
            end = more.end


def _field(block: Block, start: int, end: int) -> tuple[str, Span]:
    text = block.text[start:end]
    last = (*words_of(text),)[-1:]
    if text.endswith(".") and text.count(".") == 1 and LEGAL_FORMS.isdisjoint(last):
        text = text[:-1]
    return " ".join(text.split()), block.span(start, start + len(text))


def _title_end(heading: Heading, title: Part) -> int:
    """Takes in the rest of "Director, Finance", "Buyer / Planner" and "Nurse (nights)"."""
    text, end = title.block.text, title.end
    employer = heading.employer
    for part in heading.parts:
        if part.block is not title.block or part.start < end:
            continue
        if part is employer or part.town or part.start - end > 3 or part.employer >= STRONG:
            break
        bare = _BARE_RANKS.issuperset(words_of(text[title.start : end]))
        second = title_score(part.text) >= 2.5 or part.before == "/"
        if part.before not in (",", "/", "-", "–") or not (bare or second):
            break
        end = part.end
    aside = re.match(r" ?\([^()]{1,50}\)", text[end : end + 54])
    if aside and "  " not in aside[0]:
        known = [d.start for d in title.block.dates]
        known += [employer.start] if employer and employer.block is title.block else []
        if not any(end <= at < end + aside.end() for at in known):
            return end + aside.end()
    return end


def _employer_start(heading: Heading, employer: Part) -> int:
    """Takes in the first partner of "Larch, Birch & Co"."""
    parts = heading.parts
    if employer in parts[1:] and employer.before == "," and " & " in employer.text:
        left = parts[parts.index(employer) - 1]
        if left is not heading.title and left.employer >= 1 and " " not in left.text:
            return left.start
    return employer.start
