"""G3 for years of experience, which must follow from the dates of the jobs that they are about."""

from datetime import date

from shortlist.seeker.facts import Job
from shortlist.seeker.guards import headings
from shortlist.seeker.guards.lexicon import LIGHT
from shortlist.seeker.guards.quantities import Quantity
from shortlist.seeker.guards.support import borne_out, is_name, strong_group
from shortlist.seeker.guards.tokens import keys, tokens
from shortlist.seeker.guards.violations import Fault
from shortlist.seeker.markdown import job_name
from shortlist.text import vectors

RELATED = 0.3  # A job's closeness to the claim, as a share of the closest job's.
_ROUNDING = {"about": 0.75, "most": 1.0, "over": 0.0, "": 0.1}  # In years.


def years_faults(text: str, number: Quantity, jobs: list[Job], as_of: date) -> list[Fault]:
    about = headings.jobs_named(text, jobs) or _jobs_about(text, number, jobs)
    months = len({month for job in about for month in _months(job, as_of)})
    if number.value <= months / 12 + _ROUNDING[number.qualifier]:
        return []
    given = f"{months // 12} full year{'s' * (months // 12 != 1)}"
    return [Fault("G3", f"The dates of the jobs give {given} of this, not “{number.text}”.")]


def _jobs_about(text: str, number: Quantity, jobs: list[Job]) -> list[Job]:
    said = tokens(text)
    places = [
        at
        for at, token in enumerate(said)
        if not token.is_filler and token.key not in LIGHT and not number.first <= at < number.stop
    ]
    item = said[number.stop - 1].item
    after = [at for at in places if at >= number.stop and said[at].item == item]
    is_career = number.first > 0 and said[number.first - 1].plain == "with"
    topic = after or [at for at in places if at < number.first and not is_career]
    if not topic or not jobs:
        return jobs
    texts = [". ".join([job_name(job), *(fact.text for fact in job.facts)]) for job in jobs]
    shown = [borne_out(text, one) for one in texts]
    if exact := {at for at in after if is_name(text, at) or strong_group(said[at])}:
        return [job for job, own in zip(jobs, shown, strict=True) if exact & own]
    claim, *meanings = vectors.static([" ".join(said[at].text for at in topic), *texts])
    near = [float(claim @ meaning) for meaning in meanings]
    related = [
        job
        for job, own, closeness in zip(jobs, shown, near, strict=True)
        if own & set(places) or closeness >= RELATED * max(near)
    ]
    trades = {key for job in related for key in keys(job.title or "")}
    return [job for job in jobs if job in related or keys(job.title or "") & trades]


def _months(job: Job, as_of: date) -> range:
    """A year without its month counts from or to its middle."""

    def month(stamp: str) -> int:
        return int(stamp[:4]) * 12 + int(stamp[5:7] or 6)

    now = as_of.year * 12 + as_of.month
    if not job.start or not job.end or not job.start[:4].isdigit():
        return range(0)
    return range(month(job.start), min(now, now if job.end == "present" else month(job.end)) + 1)
