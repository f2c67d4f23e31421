"""Reads a CV of any layout, by the structure that the screening parser finds in it."""

from shortlist.documents.model import Document
from shortlist.profiles.parse import parse_cv
from shortlist.seeker.sources.draft import Draft, kind_of


def read_cv(document: Document) -> Draft:
    cv = parse_cv(document)
    draft = Draft(name=cv.name or "", warnings=[*document.warnings, *cv.doubts])
    draft.contact = [item for item in (cv.email, cv.phone, cv.location, *cv.links) if item]
    for entry in cv.jobs:
        job = draft.job()
        job.title, job.employer = entry.title, entry.employer
        job.start, job.end = entry.start, entry.end
    for passage in cv.passages:
        text = document.text[slice(*passage.span)]
        if passage.job is None:
            draft.add(draft.section(passage.section.title(), kind_of(passage.section)), text)
        elif not passage.heads_job:
            draft.add(draft.jobs[passage.job], text)
    return draft
