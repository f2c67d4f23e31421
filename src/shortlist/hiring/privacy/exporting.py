"""Everything about one person, as a ZIP."""

import io
import json
import re
import zipfile
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.hiring.privacy.inventory import parts_of
from shortlist.hiring.privacy.subjects import Subject
from shortlist.hiring.privacy.tables import SelfId

ABOUT = """This is all that we hold about you in Shortlist, our recruiting tool.

Your own files and recordings are in files/. Each .json file is one kind of record.
"assessments" has the scores with their quotes, "notes" and "seats" what people wrote, and
"events" what happened when. Times are in UTC.
"""
_INTERNAL = re.compile(r"sealed|digest|^(?:tag|words|layout|worker|fingerprint|key)$")


def export(db: Session, who: Subject, *, by: Actor) -> bytes:
    """Only their own copy has what they said of their sex and race."""
    if by.role != "applicant":
        by.require("administer")
    add_event(
        db,
        "exported",
        by,
        None,
        None,
        what="person",
        application=min(who.applications, default=None),
    )
    who = replace(who, attachments=[id for id in who.attachments if id not in who.misfiled])
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", ABOUT)
        for part in parts_of(who):
            if part.exported and (part.table is not SelfId or by.role == "applicant"):
                rows = db.execute(select(part.table.__table__).where(part.rows)).mappings()
                _write(archive, part.table.__tablename__, [dict(row) for row in rows])
        files = select(Attachment.id, Attachment.file_name.label("name"), File.content).join(File)
        _write(
            archive,
            "cvs",
            [
                dict(row)
                for row in db.execute(files.where(Attachment.id.in_(who.attachments))).mappings()
            ],
        )
        jobs = (
            select(Job.id, Job.title).join(Application).where(Application.id.in_(who.applications))
        )
        _write(archive, "jobs", [dict(row) for row in db.execute(jobs.distinct()).mappings()])
    return content.getvalue()


def _write(archive: zipfile.ZipFile, name: str, rows: list[dict[str, object]]) -> None:
    for row in rows:
        if isinstance(content := row.get("content"), bytes):
            own = re.split(
                r"[/\\]", str(row.get("name") or row.get("media_type")).replace("audio/", "answer.")
            )[-1]
            row["content"] = path = (
                f"files/{name}-{row['id']}-{re.sub(r'[^A-Za-z0-9._-]', '_', own)[-80:]}"
            )
            archive.writestr(path, content, zipfile.ZIP_STORED)  # Other writers are waiting.
    kept = [{key: row[key] for key in row if not _INTERNAL.search(key)} for row in rows]
    if kept:
        text = json.dumps(kept, indent=1, default=str, ensure_ascii=False)
        archive.writestr(f"{name}.json", text.encode(errors="replace"))
