from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field

from shortlist.hiring.checking import Line

Kind = Literal["guide", "policy", "answer", "posting"]
KINDS: dict[Kind, str] = {
    "guide": "Interview guide",
    "policy": "Policy",
    "answer": "Approved answer",
    "posting": "Posting",
}


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Kind
    title: Line = Field(description="For an approved answer, the question.")
    html: str
    job: int | None = Field(default=None, ge=1, lt=2**31, description="None for every job.")
    version: int | None = Field(default=None, description="Refuses the edit if there is a newer.")


class VersionView(BaseModel):
    version: int
    title: str
    author: str
    saved_at: datetime


class Listed(VersionView):
    id: int
    kind: Kind
    job: int | None
    retired: bool


class ArticleView(Listed):
    html: str
    versions: list[VersionView]  # Newest first.


class Citation(BaseModel):
    article: int
    version: int
    passage: int
    kind: Kind
    title: str
    heading: str
    text: str

    @computed_field  # type: ignore[prop-decorator]
    @property
    def url(self) -> str:
        return f"/knowledge/{self.article}?version={self.version}#p{self.passage}"
