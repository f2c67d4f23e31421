"""Says when a parse may mislead, so that a person checks the file."""

import re

from shortlist.profiles.blocks import Block
from shortlist.profiles.model import JobEntry, ParsedCV

_LETTER = re.compile(r"(?im)^(?:dear \w|to whom it may concern)")
_INVOICE = re.compile(
    r"(?i)\b(?:invoice (?:no|number|date|#)|amount due|bill to|subtotal|total due)"
)
_ADVERT = re.compile(
    r"(?i)\b(?:we are (?:looking for|hiring|seeking)|you will|how to apply|we offer)"
)


def find_doubts(blocks: list[Block], parsed: ParsedCV) -> list[str]:
    jobs = parsed.jobs
    if not any(job.dates_span for job in jobs) and (kind := _other_document(blocks, parsed)):
        return [f"This reads like {kind}, not a CV. Check that it is the right file."]
    doubts = []
    unread = [
        block
        for block in blocks
        if any(dates.is_range for dates in block.dates)
        and not block.head_end
        and not block.bullet
        and block.opens
        and (block.section in ("experience", "header", "summary") or block.guessed)
        and block.section not in ("education", "volunteering")
    ]
    if not jobs:
        if unread or any(b.section == "experience" and not b.is_heading for b in blocks):
            doubts.append("No job could be read, though the CV seems to list work. Check the file.")
        return doubts
    if undated := sum(not (job.start and job.end) for job in jobs):
        doubts.append(
            f"The dates of {undated} of {len(jobs)} jobs are missing or could not be read, so "
            "years of experience may be too low."
        )
    if untitled := sum(not job.title for job in jobs):
        doubts.append(f"The title of {untitled} of {len(jobs)} jobs could not be read. Check them.")
    one_month = [len(job.start or "") > 4 and job.start == job.end for job in jobs]
    if sum(one_month) > max(1, len(jobs) / 2):
        doubts.append("Most jobs have only one date, so years of experience may be too low.")
    elif one_month[0]:
        doubts.append("The first job has only one date. If it goes on, its years are not counted.")
    if any(job.start and job.end and job.end < job.start[: len(job.end)] for job in jobs):
        doubts.append("A job ends before it starts, so its years are not counted. Check its dates.")
    if any(_is_lost_job(block, jobs) for block in blocks):
        doubts.append("Some dates in the work history belong to no job that was read. Check them.")
    return doubts


def _is_lost_job(block: Block, jobs: list[JobEntry]) -> bool:
    """Dates in the work history that are neither a job's own nor a part of its duties."""
    if block.section != "experience" or not block.dates:
        return False
    ranges = [dates for dates in block.dates if dates.is_range]
    if not block.bullet and any(d.first and not _worked_in(d.first[:4], jobs) for d in ranges):
        return True
    if block.head_end:
        return False
    if block.job is None and ranges:
        return True
    heading_like = block.opens and not block.bullet and not block.text.endswith(".")
    return heading_like and len(block.words) < 14 and bool(ranges or "\t" in block.text)


def _worked_in(year: str, jobs: list[JobEntry]) -> bool:
    periods = (period for job in jobs for period in [(job.start, job.end), *job.other_periods])
    return any(first and last and first[:4] <= year <= max(first, last) for first, last in periods)


def _other_document(blocks: list[Block], parsed: ParsedCV) -> str | None:
    if _LETTER.search(parsed.masked):
        return "a cover letter"
    if len(_INVOICE.findall(parsed.masked)) > 1:
        return "an invoice"
    if len(_ADVERT.findall(parsed.masked)) > 1:
        return "a job posting"
    found = parsed.jobs or parsed.education or parsed.skills or parsed.licences
    return None if found or any(block.is_heading for block in blocks) else "some other document"
