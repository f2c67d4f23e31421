"""What every table has in common."""

import re
from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, DateTime, Dialect, ForeignKey, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedColumn, mapped_column


class SafeText(TypeDecorator[str]):
    """PostgreSQL refuses NUL, and both databases refuse the stand-ins for undecodable bytes."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and re.sub("[\0\ud800-\udfff]", "\ufffd", value)


class Moment(TypeDecorator[datetime]):
    """Stored in UTC with no zone, which both databases keep alike."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        str: SafeText,
        datetime: Moment,
        dict[str, Any]: JSON,
        list[str]: JSON,
    }
    # Events name rows by id, so SQLite must not give a deleted row's id to another.
    __table_args__: Any = {"sqlite_autoincrement": True}  # noqa: RUF012

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


def reference(table: str, *, circular: bool = False) -> MappedColumn[Any]:
    """A foreign key that is checked at commit, so that a backup can be loaded in any order."""
    key = ForeignKey(f"{table}.id", deferrable=True, initially="DEFERRED", use_alter=circular)
    return mapped_column(key, index=True)
