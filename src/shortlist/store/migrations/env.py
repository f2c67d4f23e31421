"""Alembic runs this, inside the transaction that `schema.upgrade` was given."""

from alembic import context

from shortlist.store.schema import VERSION_TABLE
from shortlist.store.tables import Base

context.configure(
    connection=context.config.attributes["connection"],
    version_table=VERSION_TABLE,
    transactional_ddl=True,
    target_metadata=Base.metadata,  # For its way of naming constraints.
)
context.run_migrations()
