"""Corrections as they are kept. A job is known by what was read, since its number can change."""

from pydantic import BaseModel

from shortlist.matching.corrections import (
    Answer,
    Corrections,
    DegreeCorrection,
    JobCorrection,
    ModelVerdict,
    VerdictCorrection,
)
from shortlist.profiles.profile import Job


class JobFix(BaseModel):
    was: Job | None  # None if the job was missed.
    now: Job | None  # None if it is no job.

    def place(self, jobs: list[Job]) -> int | None:
        """A newer CV or engine may read it a little differently, or not at all."""
        if (was := self.was) is None:
            return None
        if was in jobs:
            return jobs.index(was)
        starts = {was.start, self.now and self.now.start}
        near = [
            number
            for number, job in enumerate(jobs)
            if job.start in starts
            and {job.title, job.employer} & {was.title, was.employer} - {None}
        ]
        return near[0] if len(near) == 1 else None

    def applied_to(self, job: Job) -> Job | None:
        """Only what the reviewer changed, since a newer CV may have news in the rest."""
        if self.now is None or self.was is None:
            return self.now
        return job.model_copy(update=dict(set(self.now) - set(self.was)))


class Fixes(BaseModel):
    verdicts: list[VerdictCorrection] = []
    jobs: list[JobFix] = []
    degree: DegreeCorrection | None = None
    answers: list[Answer] = []
    model_verdicts: list[ModelVerdict] = []

    def for_jobs(self, jobs: list[Job]) -> Corrections:
        placed = []
        for fix in self.jobs:
            number = fix.place(jobs)
            if number is not None or fix.was is None:
                job = fix.now if number is None else fix.applied_to(jobs[number])
                placed.append(JobCorrection(job=number, removed=job is None, **dict(job or {})))
        return Corrections(**dict(self) | {"jobs": placed})
