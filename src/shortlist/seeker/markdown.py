"""Facts as a CV in Markdown. The PDF and the DOCX are made from that."""

import re
from calendar import month_name

from shortlist.seeker.facts import Facts, Job, Section


def escaped(text: str) -> str:
    """On one line, and with a backslash only where Markdown would take something for markup."""
    markup = r"[\\`*]|~(?=~)|(?<=~)~|(?<!\w)_|_(?!\w)|<(?=[\w/!?])|&(?=#?\w+;)|\](?=[(:])"
    text = re.sub(markup, r"\\\g<0>", text)
    return re.sub(r"^(\d*)([#>+=~|-]|(?<=\d)[.)](?= ))", _literal, " ".join(text.split()))


def _literal(found: re.Match[str]) -> str:
    return found[0] if found[1] and found[2] not in ".)" else f"{found[1]}\\{found[2]}"


def month(stamp: str) -> str:
    if stamp == "present":
        return "Present"
    return f"{month_name[int(stamp[5:])]} {stamp[:4]}" if stamp[5:] else stamp


def job_name(job: Job) -> str:
    return ", ".join(filter(None, [job.title, job.employer]))


def as_markdown(facts: Facts) -> str:
    """The summary comes first, then the jobs, and then the other sections in their order."""
    lines = [f"# {escaped(facts.name)}"]
    lines += [escaped(text) for text in (facts.headline, " | ".join(facts.contact)) if text]
    for section in (one for one in facts.sections if one.kind == "summary"):
        lines += _section(section)
    lines += ["", "## Experience"] * bool(facts.jobs)
    for job in facts.jobs:
        dates = " – ".join(month(stamp) for stamp in (job.start, job.end) if stamp)
        lines += ["", f"### {escaped(job_name(job))}"]
        lines += filter(None, [escaped(" | ".join(filter(None, [dates, job.location])))])
        lines += [f"- {escaped(fact.text)}" for fact in job.facts]
    for section in (one for one in facts.sections if one.kind != "summary"):
        lines += _section(section)
    return "\n".join(lines) + "\n"


def _section(section: Section) -> list[str]:
    marker = "" if section.kind == "summary" else "- "
    lines = [marker + escaped(fact.text) for fact in section.facts]
    return ["", f"## {escaped(section.title)}", *lines] if lines else []
