"""What the migrations build tables from. Released ones depend on it, so only add to it."""

from typing import Any

import sqlalchemy as sa
from alembic import op

DEFERRED: dict[str, Any] = {"deferrable": True, "initially": "DEFERRED"}


def column(name: str, type: Any, *, null: bool = False) -> sa.Column[Any]:
    return sa.Column(name, type, nullable=null)


def reference(name: str, table: str, *, null: bool = False, late: bool = False) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{table}.id", use_alter=late, **DEFERRED)
    return sa.Column(name, sa.Integer, key, nullable=null, index=True)


def table(name: str, *parts: Any) -> None:
    id = sa.Column("id", sa.Integer, primary_key=True)
    op.create_table(name, id, *parts, sqlite_autoincrement=True)
