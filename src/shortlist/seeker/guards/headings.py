"""Job headings and their dates, which may be shortened but not changed."""

from shortlist.profiles.dates import Dates, find_dates
from shortlist.seeker.facts import Job
from shortlist.seeker.guards import aliases
from shortlist.seeker.guards.sources import Verdict, dates_of, heading_of
from shortlist.seeker.guards.tokens import Token, keys, tokens
from shortlist.seeker.guards.violations import Fault, quoted

_LESSER_RANKS = keys(
    """junior assistant associate deputy vice acting interim trainee intern apprentice student
    volunteer aide helper sous substitute commis"""
)
_AROUND_DATES = keys("since until present current now date ongoing")
_SECTIONS = {
    "skills": keys("skills competencies tools technologies languages expertise strengths"),
    "education": keys("education qualifications certifications licences training credentials"),
    "other": keys(
        """summary profile objective experience employment history projects awards interests
        publications volunteering achievements highlights references contact"""
    ),
}
_SECTION_WORDS = keys(
    "professional work career key core technical relevant selected additional other personal"
).union(*_SECTIONS.values())


def section_kind(text: str) -> str | None:
    """What the usual title of a section announces."""
    said = keys(text)
    if not said or not said <= _SECTION_WORDS:
        return None
    return next((kind for kind, names in _SECTIONS.items() if said & names), "other")


def _compare(text: str, name: str) -> tuple[list[Token], list[Token]]:
    """The words that only the text has, and those that only the name has."""
    ours, theirs = tokens(text), tokens(name)
    paired = list(aliases.pairs(text, name, aliases.vocabulary()))
    known = keys(name) | {ours[at].key for here, _ in paired for at in here}
    used = keys(text) | {theirs[at].key for _, there in paired for at in there}
    return (
        [token for token in ours if not token.is_filler and token.key not in known],
        [token for token in theirs if not token.is_filler and token.key not in used],
    )


def jobs_named(text: str, jobs: list[Job]) -> list[Job]:
    """Those whose employer the text names most fully, if only by its first word or initials."""
    capitals = " ".join(t.text for t in tokens(text) if not t.text.islower())
    shares = []
    for job in jobs:
        name = [token for token in tokens(job.employer or "") if not token.is_filler]
        whole = job.employer and job.employer in text
        missing = [] if whole else _compare(capitals, job.employer or "")[1]
        shares.append(1 - len(missing) / len(name) if name and name[0] not in missing else 0)
    return [job for job, share in zip(jobs, shares, strict=True) if 0 < share == max(shares)]


def without_dates(text: str) -> str:
    for found in reversed(find_dates(text)):
        text = f"{text[: found.start]} {text[found.end :]}"
    return " ".join(token.text for token in tokens(text) if token.key not in _AROUND_DATES)


def check_heading(text: str, jobs: list[Job]) -> Verdict:
    """A title, an employer, dates or a place. Its sources are the jobs that fit equally well."""
    judged = [(_faults(text, job), job) for job in jobs]
    distances = [
        (len(faults), len(_compare(without_dates(text), heading_of(job).text)[0]))
        for faults, job in judged
    ]
    best = [one for one, far in zip(judged, distances, strict=True) if far == min(distances)]
    return Verdict([heading_of(job) for _, job in best], best[0][0])


def _faults(text: str, job: Job) -> list[Fault]:
    faults, names = [], without_dates(text)
    if added := _compare(names, heading_of(job).text)[0]:
        words = quoted([token.text for token in added])
        faults.append(Fault("G1", f"This job's title, employer and place do not say {words}."))
    dropped = _compare(names, job.title or "")[1]
    gives_title = len({token.key for token in dropped}) < len(keys(job.title or ""))
    if gives_title and (ranks := [token.text for token in dropped if token.key in _LESSER_RANKS]):
        faults.append(Fault("G1", f"The title leaves out {quoted(ranks)}."))
    for found in find_dates(text):
        if not _dates_fit(found, text, job):
            written = quoted([text[found.start : found.end]])
            faults.append(
                Fault("G1", f"The facts give {dates_of(job) or 'no dates'}, not {written}.")
            )
    return faults


def _dates_fit(found: Dates, text: str, job: Job) -> bool:
    def fits(stamp: str | None, true: str | None) -> bool:
        return bool(stamp and true and true.startswith(stamp))

    if found.is_range:
        return fits(found.first, job.start) and fits(found.last, job.end)
    if keys(text) & keys("since present current now ongoing"):
        return fits(found.first, job.start) and job.end == "present"
    return fits(found.first, job.start) or fits(found.first, job.end)
