"""Reads a CV of any layout, by the structure that the screening parser finds in it."""

from shortlist.documents.model import Document
from shortlist.profiles.parse import parse_in_full
from shortlist.seeker.sources.cv_header import Header
from shortlist.seeker.sources.cv_jobs import heads_another_job, read_job
from shortlist.seeker.sources.cv_sections import section_facts
from shortlist.seeker.sources.draft import Draft, kind_of, topic_of
from shortlist.seeker.sources.rows import Row, read_rows


def read_cv(document: Document) -> Draft:
    cv, blocks, contact = parse_in_full(document)
    draft = Draft(name=cv.name or "", warnings=[*document.warnings])
    # The other doubts are about a score, and the draft has its own about each job.
    draft.warnings += [doubt for doubt in cv.doubts if "years" not in doubt]
    for hidden in document.hidden:
        draft.leave_out(hidden.text[:80], f"it is hidden ({hidden.how})")
    header = Header(draft, document, cv, contact)
    jobs: list[list[Row]] = [[] for _ in cv.jobs]
    for heading, rows in _parts(read_rows(document, cv, blocks)):
        title = _title(heading.text) if heading else ""
        topic = topic_of(title) or (heading.first.section if heading else "header")
        rest = _set_jobs_aside([row for row in rows if not header.take_stray(row, topic)], jobs)
        if topic == "references":
            draft.leave_out_referees([row.text for row in rest])
        elif heading and not rows and not topic_of(title):
            draft.unplaced(heading.text)
        elif not heading or topic == "personal":
            header.read(rest, title)
        elif topic == "experience":
            _keep_beside_jobs(draft, title, rest, has_jobs=len(rest) < len(rows))
        else:
            kind = kind_of(topic_of(title))
            for text in section_facts(rest, kind):
                draft.add(draft.section(title, kind), text)
    for entry, rows in zip(cv.jobs, jobs, strict=True):
        read_job(draft, entry, rows)
    return draft


def _parts(rows: list[Row]) -> list[tuple[Row | None, list[Row]]]:
    """Each heading with what it heads. After a sidebar, the name starts a part with no heading."""
    parts: list[tuple[Row | None, list[Row]]] = [(None, [])]
    for row in rows:
        if row.is_heading:
            parts.append((row, []))
            continue
        if parts[-1][0] and row.first.section == "header" and not row.first.is_blank:
            parts.append((None, []))
        parts[-1][1].append(row)
    return parts


def _title(heading: str) -> str:
    title = heading.strip(" \t:：-=#*_~[]<>|")
    if all(len(letter) == 1 for letter in title.split()):
        title = "".join(title.split())
    if title.isupper() or title.islower():
        words = title.capitalize().split()
        return " ".join(word.upper() if word.lower() in ("it", "ai") else word for word in words)
    return title


def _set_jobs_aside(rows: list[Row], jobs: list[list[Row]]) -> list[Row]:
    """A wholly masked row, such as a town or a link, belongs with the row above it."""
    rest: list[Row] = []
    job: int | None = None
    ended = None
    for row in rows:
        seen = [one for one in row.blocks if not one.is_blank or one.section != "header"]
        job = seen[0].job if seen else job
        if job is not None and jobs[job] and heads_another_job(jobs[job][-1], row):
            ended = job
        (rest if job is None or job == ended else jobs[job]).append(row)
    return rest


def _keep_beside_jobs(draft: Draft, title: str, rows: list[Row], *, has_jobs: bool) -> None:
    if texts := section_facts(rows, "other"):
        plain = has_jobs or title.lower() == "experience"
        section = draft.section("Other experience" if plain else title, "other")
        for text in texts:
            draft.add(section, text)
        draft.warnings.append(
            f'The lines in "{section.title}" belong to no job that was read. '
            "Check them, and move any job to your jobs."
        )
