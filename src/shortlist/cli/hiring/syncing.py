"""`shortlist sync`."""

from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import answer
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user

app = typer.Typer()


@app.command()
def sync(
    dry: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    compare: Annotated[bool, typer.Option("--compare", help="Compare everything too.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Sync now with each ATS that is set up in the web app."""
    from shortlist.hiring.integrations.actions import find
    from shortlist.hiring.pipeline.worker import work_until
    from shortlist.hiring.sync import actions
    from shortlist.hiring.sync.systems import SYSTEMS
    from shortlist.store.database import Database, now

    me = Actor(system_user())
    with Database.open() as database:
        with database.write() as db:
            if not (names := [name for name in SYSTEMS if find(db, name)]):
                raise UserError("No ATS is set up. Do that in Settings, under Integrations.")
            for name in names * (not dry):
                actions.start(db, name, by=me, compare=compare)
            began = now(db)
        if dry:
            steps = [step for name in names for step in actions.dry_run(database, name, by=me)]
            return answer(as_json, "\n".join(steps) or "Nothing would change.", steps=steps)

        def is_done() -> bool:
            with database.read() as db:
                rows = filter(None, (find(db, name) for name in names))
                return all(row.due_at and row.due_at > began for row in rows)

        work_until(database, is_done)
        with database.read() as db:
            errors = {name: row.error for name in names if (row := find(db, name)) and row.error}
            waiting = {link.application_id: link.cause for link in actions.halted(db, to=me)}
    lines = [f"{name.title()}: {errors.get(name, 'in step.')}" for name in names]
    lines += [f"Application {id} waits for a person. {cause}" for id, cause in waiting.items()]
    answer(as_json, "\n".join(lines), errors=errors, waiting=list(waiting))
    raise typer.Exit(int(bool(errors)))
