"""The proposed duplicates that wait for a person."""

from pydantic import BaseModel
from sqlalchemy import Select, func, select, union
from sqlalchemy.orm import Session, aliased

from shortlist.hiring.candidates.tables import Match
from shortlist.hiring.paging import Paging
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import rows
from shortlist.hiring.pipeline.tables import Application

GROUNDS = {
    "file": "The same file",
    "email": "The same email",
    "namesakes": "The same name and email, but no career in common: they may share an agency",
    "phone": "The same phone, and names {:.0f}% alike",
    "employers": "Names and employers {:.0f}% alike",
    "text": "Text {:.0f}% alike",
}


class Proposal(BaseModel):
    applications: list[Row]  # Two.
    grounds: str
    likeness: float | None

    @property
    def why(self) -> str:
        return GROUNDS[self.grounds].format(self.likeness)


class Proposals(BaseModel):
    proposals: list[Proposal]


def _open() -> Select[Match]:
    """A merge of the same two people, by any of their applications, answers a proposal."""
    one, other = aliased(Application), aliased(Application)
    return (
        select(Match)
        .join(one, one.id == Match.application_id)
        .join(other, other.id == Match.other_id)
        .where(Match.status == "proposed", one.candidate_id != other.candidate_id)
    )


# The applications at either end of one.
PROPOSED = union(
    *(_open().with_only_columns(end) for end in (Match.application_id, Match.other_id))
)


def count_proposals(db: Session, application_id: int | None = None) -> int:
    query = _open().with_only_columns(func.count(Match.id))
    if application_id:
        query = query.where(
            (Match.application_id == application_id) | (Match.other_id == application_id)
        )
    return db.execute(query).scalar_one()


def proposals(db: Session, paging: Paging | None = None) -> Proposals:
    query = _open().order_by(Match.id)
    matches = db.scalars(paging.cut(query) if paging else query).all()
    ends = [(match.other_id, match.application_id) for match in matches]
    shown = Application.id.in_([id for pair in ends for id in pair] if paging else PROPOSED)
    found = {row.id: row for row in rows(db, shown)}
    return Proposals(
        proposals=[
            Proposal(
                applications=_alike([found[id] for id in pair]),
                grounds=match.grounds,
                likeness=match.likeness,
            )
            for match, pair in zip(matches, ends, strict=True)
        ]
    )


def _alike(pair: list[Row]) -> list[Row]:
    """If one is blind then both are, or the other would name it."""
    return [row.masked() for row in pair] if any(row.blind for row in pair) else pair
