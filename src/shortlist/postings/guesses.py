"""Judges the lists whose heading does not say what they hold."""

from shortlist.postings.boilerplate import is_boilerplate
from shortlist.postings.eligibility import find_eligibility
from shortlist.postings.headings import Kind
from shortlist.postings.sections import ASKING, Section
from shortlist.postings.traits import is_soft_trait
from shortlist.postings.wording import is_statement, mentions_qualification, opens_like_duty


def settle_unknown(sections: list[Section], *, english: bool) -> list[str]:
    """Gives a kind to each list under an unfamiliar heading, and returns warnings of guesses."""
    warnings, undecided = [], []
    asked = _has(sections, "must")
    subheadings = False  # The heading that is known had no items of its own, only these.
    for above, section in zip([Section("", "unknown"), *sections], sections, strict=False):
        items = _items(section)
        subheadings = section.kind == "unknown" and (subheadings or not above.rows)
        if section.kind != "unknown" or not items:
            continue
        kind = _judge(items)
        follows = above.kind if section.heading else "unknown"
        if kind == "conditions" and not (follows in ASKING and subheadings):
            section.kind = kind
        elif follows in ASKING and subheadings and kind != "other":
            section.kind = follows
        elif follows in ASKING and (
            kind == "must" or (kind == "unknown" and english and follows == "must")
        ):
            # A second list usually holds the wishes, and a wrong wish does the least harm.
            warnings += _take(section, "nice")
        elif kind == "must":
            warnings += _take(section, "must")
        elif kind == "unknown" and not (follows == "duties" and asked):
            undecided.append(section)
        else:
            section.kind = "duties" if kind == "unknown" else kind
    if undecided and not _has(sections, "must"):
        # Adverts describe the work first, and then the person.
        if len(undecided) > 1 and not _has(sections, "duties"):
            undecided.pop(0).kind = "duties"
        warnings += _take(undecided.pop(0), "must")
    if not _has(sections, "must"):
        for section in sections:
            if section.kind == "nice" and section.heading.lower().startswith("desired"):
                warnings += _take(section, "must")
    return warnings + [
        f"The list {_place(section)} was not taken for requirements. If it holds some, add them."
        for section in undecided
    ]


def _has(sections: list[Section], kind: Kind) -> bool:
    return any(section.kind == kind and section.rows for section in sections)


def _items(section: Section) -> list[str]:
    marked = [row.text for row in section.rows if row.marker]
    if marked or not section.heading or len(section.rows) < 2:
        return marked
    plain = [row.text for row in section.rows]
    return plain if all(len(text.split()) < 20 for text in plain) else []


def _judge(items: list[str]) -> Kind:
    items = [item[:200] for item in items]
    rest = [item for item in items if not find_eligibility(item)]
    if len(rest) * 2 <= len(items) and not any(map(mentions_qualification, rest)):
        return "other" if any(map(is_boilerplate, items)) else "conditions"
    votes: dict[Kind, int] = {
        "other": sum(is_boilerplate(item) or is_statement(item) for item in items),
        "must": sum(mentions_qualification(item) or is_soft_trait(item) for item in items),
        "duties": sum(map(opens_like_duty, items)),
    }
    kind = max(votes, key=lambda kind: votes[kind])
    return kind if votes[kind] * 3 >= len(items) else "unknown"


def _take(section: Section, kind: Kind) -> list[str]:
    section.kind = kind
    what = "must-haves" if kind == "must" else "nice-to-haves"
    return [f"The list {_place(section)} was taken for {what}. Check that this is right."]


def _place(section: Section) -> str:
    if section.heading:
        return f'under "{section.heading}"'
    first = next(row.text for row in section.rows if row.marker)
    return f'that starts "{first[:60]}"'
