"""The chosen model's proposal for a job's rubric. It changes nothing."""

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.providers.asking import NO_MODEL, StoredReplies, chosen_client
from shortlist.hiring.runs.actions import traced_run
from shortlist.llm.remembering import Asker
from shortlist.screening.proposals import Proposal, propose_rubric
from shortlist.store.database import Database


class RubricProposal(Proposal):
    run: int


def propose(database: Database, job_id: int, *, by: Actor) -> RubricProposal:
    with database.read() as db:
        rubric = get_rubric(db, get_job(db, job_id, to=by))
    if not (client := chosen_client(database)):
        raise UserError(NO_MODEL)
    with traced_run(database, "rubric", job_id, by=by) as run_id:
        proposal = propose_rubric(Asker(client), rubric, StoredReplies(database))
    return RubricProposal(run=run_id, **dict(proposal))
