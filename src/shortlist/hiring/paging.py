"""Long lists, a part at a time."""

from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field
from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

Item = TypeVar("Item")
Query = TypeVar("Query", bound=Select[*tuple[Any, ...]])


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    total: int
    limit: int
    offset: int


class Paging(BaseModel):
    limit: int = Field(default=50, ge=1, le=1000)
    offset: int = Field(default=0, ge=0, le=10**9)

    def cut(self, query: Query) -> Query:
        return query.limit(self.limit).offset(self.offset)

    def page(self, items: list[Item], db: Session, query: Select[*tuple[Any, ...]]) -> Page[Item]:
        """`items` came from `cut(query)`."""
        total = db.execute(select(func.count()).select_from(query.order_by(None).subquery()))
        return Page(items=items, total=total.scalar_one(), limit=self.limit, offset=self.offset)

    def of(self, everything: list[Item]) -> Page[Item]:
        items = everything[self.offset : self.offset + self.limit]
        return Page(items=items, total=len(everything), limit=self.limit, offset=self.offset)
