"""Corrections as they are kept. A job is known by what was read, since its number can change."""

from pydantic import BaseModel

from shortlist.matching.corrections import (
    Corrections,
    DegreeCorrection,
    JobCorrection,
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
        near = [
            number
            for number, job in enumerate(jobs)
            if sum(value is not None and value == getattr(job, name) for name, value in was) >= 3
            or job == self.now
        ]
        return near[0] if len(near) == 1 else None


class Fixes(BaseModel):
    verdicts: list[VerdictCorrection] = []
    jobs: list[JobFix] = []
    degree: DegreeCorrection | None = None

    def for_jobs(self, jobs: list[Job]) -> Corrections:
        placed = [
            JobCorrection(job=fix.place(jobs), removed=fix.now is None, **dict(fix.now or {}))
            for fix in self.jobs
        ]
        return Corrections(verdicts=self.verdicts, jobs=placed, degree=self.degree)
