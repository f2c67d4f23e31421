"""Finds the job's title."""

import re

from shortlist.postings.cues import has_cue
from shortlist.postings.headings import heading_kind, is_stock_heading
from shortlist.postings.patterns import Pattern, either, phrases, regex
from shortlist.postings.rows import Row
from shortlist.postings.wording import OPENS_QUALIFICATION

_LABEL = Pattern(
    r"(?i)(?:(?:job|position|post|role) title|title|position|post|role|vacancy|(?:job"
    r"|position) description|subject"
    r"|notice of vacancy"
    r"|(?:we(?:['’]re| are)|now) hiring|wanted|puesto|poste)(?: ?(?::\s*|\t| [-–] |!+ )(.*)|$)"
)
_ROLE = phrases(r"""
    \w{2,}(?:er|or|ist|ant|ian|ive|yst|eur|man|ess)s?|nurses?|chefs?|cooks?|lead|head|clerk|agent
    architect|associate|mechanic|aide|counsel|fellow|intern|apprentice|guard|midwife|barista|rep
    secretary|paralegal|attorney|coach|pilot|nanny|trainee|professional|owner|hand
""")
_FIRM = phrases(r"ltd|limited|inc|llc|plc|gmbh|council|trust|group|university|center|department of")
_WANTED = either("wanted|needed|required|sought")
_EXTRAS = Pattern(
    rf"(?: {_WANTED}\b| (?:at|@) (?-i:[A-Z])| \| |\t| [-–—] (?=earn|(?:up )?to |[$£€]|apply)).*",
    re.I,
)
_SOUGHT = Pattern(
    r"(?i)(?:looking for|seeking|seeks|hiring|recruiting(?: for)?|needs?|requires?) an? "
    r"(?:(?:experienced|skilled|talented|motivated|dedicated|reliable|friendly|and),? )*"
    r"([\w/&' -]{3,60}?)(?= (?:to|with|who|for|in|at|on|based)\b|[.,!(]|$)"
)


def take_title(rows: list[Row]) -> tuple[str | None, list[Row]]:
    """The title, and the rows without the one that holds nothing else."""
    for index, row in enumerate(rows[:12]):
        label = _LABEL.fullmatch(row.text)
        if label and label[1] and _could_be_title(Row(label[1])):
            return _tidy(label[1]), [*rows[:index], *rows[index + 1 :]]
        below = rows[index + 1 : index + 2]
        if label and "title" in row.text.lower() and below and _could_be_title(below[0]):
            return _tidy(below[0].text), [*rows[:index], *rows[index + 2 :]]
    top = []
    for index, row in enumerate(rows[:4]):
        if _could_be_title(row):
            top.append(index)
        elif not re.fullmatch(r"(?i)job \w+|person specification|we.{1,4} hiring!?", row.text):
            break
    roles = [i for i in top if _ROLE.search(rows[i].text) and not _FIRM.search(_tidy(rows[i].text))]
    for index in roles or top:
        # The name of an employer may end like a role, but the largest type is the title.
        chosen = top[0] if rows[top[0]].bold and not _FIRM.search(rows[top[0]].text) else index
        return _tidy(rows[chosen].text), [*rows[:chosen], *rows[chosen + 1 :]]
    opening = " ".join(row.text[:500] for row in rows[:3])
    sought = _SOUGHT.search(opening) or regex(rf"([\w/&' -]{{3,60}}?) (?i:{_WANTED})\b").match(
        opening
    )
    return (sought[1] if sought and _ROLE.search(sought[1]) else None), rows


def _could_be_title(row: Row) -> bool:
    text = row.text
    if (
        row.marker not in ("", *"✦✧★☆")
        or len(text) > 120
        or text.endswith((":", "?"))
        or is_stock_heading(text)
    ):
        return False
    if re.search(r"[a-z]{4}\.(?: |$)", text) or len(_tidy(text).split()) > 12:
        return False
    label, colon, _ = text.partition(":")
    if (colon or text.lower().startswith("about ")) and heading_kind(label) != "unknown":
        return False
    asks = OPENS_QUALIFICATION.match(text) and not (text.istitle() or text.isupper())
    return not (asks or has_cue(_tidy(text)))


def _tidy(title: str) -> str:
    title = re.sub(r"^\[\w+\] ", "", _EXTRAS.sub("", title[:200]))
    return re.sub(" +", " ", title).strip(" !:,-–")
