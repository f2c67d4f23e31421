from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.stages import STAGES
from shortlist.hiring.reports import effort, flow
from shortlist.hiring.reports.cohort import Cohort
from shortlist.hiring.reports.model import Report, Scope


def report(db: Session, scope: Scope, *, to: Actor) -> Report:
    cohort = Cohort(db, scope, to=to)
    days = [f"{word} {day}" for word, day in (("from", scope.first), ("to", scope.last)) if day]
    found = Report(
        title=cohort.jobs[scope.job]
        if scope.job
        else "All jobs"
        if cohort.is_whole
        else "Your jobs",
        period=f"Applications {' '.join(days)}" if days else "All applications",
        funnel={stage: len(cohort.reached(stage)) for stage in STAGES},
        bottlenecks=flow.bottlenecks(cohort),
    )
    if len(cohort.ids):
        meetings = effort.meetings(cohort)
        found.tables = [flow.funnel(cohort), effort.hires(cohort, meetings)]
        found.tables += [flow.yield_by_source(cohort), effort.agents(cohort, meetings)]
        found.trend, found.load = flow.trend(cohort), effort.load(cohort, meetings)
    return found
