"""A member's own data ZIP. It also holds private messages, so only these files are opened."""

import csv
import io
import zipfile
from pathlib import PurePosixPath

from shortlist.documents.formats import decode
from shortlist.errors import UserError
from shortlist.hiring.imports import writing
from shortlist.hiring.imports.grids import csv_rows
from shortlist.hiring.imports.model import MAX_BYTES, TOO_LARGE, Contents
from shortlist.hiring.imports.sheet import people_in
from shortlist.hiring.imports.writing import entry, joined


def export_in(archive: zipfile.ZipFile) -> Contents:
    members = {PurePosixPath(one.filename).name.lower(): one for one in archive.infolist()}

    def read(name: str) -> bytes:
        if name in members and members[name].file_size > MAX_BYTES:
            raise UserError(TOO_LARGE)
        return archive.read(members[name]) if name in members else b""

    def rows(name: str, *keys: str) -> list[list[str]]:
        table = csv.DictReader(io.StringIO(decode(read(name)).lstrip("\ufeff"), newline=""))
        return [[(row.get(key) or "").strip() for key in keys] for row in table]

    basics = rows("profile.csv", "First Name", "Last Name", "Headline", "Summary", "Geo Location")
    if not basics:
        if "connections.csv" not in members:
            raise UserError(
                "This ZIP is no LinkedIn export. For a ZIP of CVs, use Add CVs or `add`."
            )
        return people_in(csv_rows(read("connections.csv")), {})
    first, last, headline, summary, location = basics[0]
    addresses = rows("email addresses.csv", "Primary", "Email Address")
    jobs = rows(
        "positions.csv", "Title", "Company Name", "Started On", "Finished On", "Description"
    )
    courses = rows("education.csv", "Degree Name", "School Name", "Start Date", "End Date")
    held = rows("certifications.csv", "Name", "Authority", "Finished On")
    fields = {
        "name": joined(" ", first, last),
        "email": max(addresses, key=lambda row: row[0] == "Yes", default=["", ""])[1],
        "phone": next((number for [number] in rows("phonenumbers.csv", "Number") if number), ""),
        "headline": headline,
        "location": location,
        "summary": summary,
        "experience": joined("\n\n", *(entry(a, b, c, d, [text]) for a, b, c, d, text in jobs)),
        "education": joined("\n\n", *(entry(a, b, c, d) for a, b, c, d in courses)),
        "skills": joined(", ", *(name for [name] in rows("skills.csv", "Name"))),
        "languages": joined(
            "\n", *(joined(": ", *r) for r in rows("languages.csv", "Name", "Proficiency"))
        ),
        "certificates": joined(
            "\n", *(joined(", ", a, b, end and f"expires {end}") for a, b, end in held)
        ),
    }
    found = Contents("linkedin", [writing.person(1, fields)])
    if "connections.csv" in members:
        found.warnings.append("Its connections were left out. For those, import Connections.csv.")
    return found
