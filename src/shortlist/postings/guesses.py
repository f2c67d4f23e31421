"""Judges the lists whose heading does not say what they hold."""

from shortlist.postings.boilerplate import is_boilerplate
from shortlist.postings.eligibility import find_eligibility
from shortlist.postings.headings import Kind
from shortlist.postings.patterns import phrases
from shortlist.postings.sections import ASKING, Section
from shortlist.postings.traits import is_soft_trait
from shortlist.postings.wording import (
    OPENS_QUALIFICATION,
    VERB,
    is_statement,
    mentions_qualification,
    opens_like_duty,
)

# What the applicant has or is already, as against what they will do or get.
_OF_THE_APPLICANT = phrases(r"""
    ^you(?:'ve|'re| (?:\w+ly |already )?(?:have|are|know|can|hold|speak|understand|bring|possess))\
        (?! responsible)
    ^you (?:care|love|enjoy|like|thrive)
""")
_PROMISES = phrases("gain|learn|get|receive|offer|provide|benefits|perks|in it for you|in return")
_FIRM = phrases(r"essential|minimum|basic|mandatory|require\w+|must|need")
_FURTHER = phrases("further|additional|secondary|supplementary")
_TO_COME = phrases(f"^you(?:'ll| will)(?! (?:also )?(?:need|have|bring|hold))|^you {VERB}")
_GIVEN = phrases("^you(?:'ll| will)? (?:get|receive|have (?:access|the (?:chance|freedom)))")


def settle_unknown(sections: list[Section], *, english: bool) -> list[str]:
    """Gives a kind to each list under an unfamiliar heading, and returns warnings of guesses."""
    warnings, undecided = [], []
    asked = _has(sections, "must")
    for section in filter(_belies_its_heading, sections):
        if asked or _PROMISES.search(section.heading):
            warnings.append(_left_out(section))
        else:
            section.kind = "unknown"
    after_musts = False
    subheadings = False  # The heading that is known had no items of its own, only these.
    for above, section in zip([Section("", "unknown"), *sections], sections, strict=False):
        items = _items(section)
        after_musts = after_musts or (above.kind == "must" and len(_items(above)) > 1)
        bare = above.kind != "unknown" and not above.rows
        subheadings = section.kind == "unknown" and (subheadings or bare)
        if above.kind == section.kind == "must" and items and _is_runner_up(section, above):
            warnings += _take(section, "nice")
        if section.kind != "unknown" or not items:
            continue
        kind = _judge(items)
        follows = above.kind if section.heading else "unknown"
        if kind == "conditions" and not (follows in ASKING and subheadings):
            section.kind = kind
        elif follows in ASKING and subheadings and kind != "other":
            section.kind = follows
        elif (kind == "must" and (follows in ASKING or (after_musts and section.heading))) or (
            kind == "unknown" and english and follows == "must"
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
            warnings += _take(undecided.pop(0), "duties")
        warnings += _take(undecided.pop(0), "must")
    if not _has(sections, "must"):
        for section in sections:
            if section.kind == "nice" and section.heading.lower().startswith("desired"):
                warnings += _take(section, "must")
    return warnings + [_left_out(section) for section in undecided]


def _is_runner_up(section: Section, above: Section) -> bool:
    """True for "Further criteria" after "Essential criteria"."""
    firm = _FIRM.search(above.heading) and not _FIRM.search(section.heading)
    return bool(above.rows and firm and _FURTHER.match(section.heading))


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
        "other": sum(map(_tells, items)),
        "must": sum(map(_asks, items)),
        "duties": sum(opens_like_duty(item) or bool(_TO_COME.match(item)) for item in items),
    }
    kind = max(votes, key=lambda kind: votes[kind])
    return kind if votes[kind] * 3 >= len(items) else "unknown"


def _tells(item: str) -> bool:
    return is_boilerplate(item) or is_statement(item) or bool(_GIVEN.match(item))


def _asks(item: str) -> bool:
    personal = _OF_THE_APPLICANT.match(item) and not _tells(item)
    return bool(personal) or mentions_qualification(item) or is_soft_trait(item)


def _belies_its_heading(section: Section) -> bool:
    """True for qualifications under a heading of duties or benefits, such as "Our ask"."""
    items = [item[:200] for item in _items(section)] if section.kind in ("duties", "other") else []
    plain = sum(bool(OPENS_QUALIFICATION.match(item)) and not _tells(item) for item in items)
    return len(items) > 1 and plain * 2 >= len(items)


def _left_out(section: Section) -> str:
    return f"The list {_place(section)} was not taken for requirements. If it holds some, add them."


def _take(section: Section, kind: Kind) -> list[str]:
    section.kind = kind
    what = {"must": "must-haves", "nice": "nice-to-haves"}.get(kind, kind)
    return [f"The list {_place(section)} was taken for {what}. Check that this is right."]


def _place(section: Section) -> str:
    if section.heading:
        return f'under "{section.heading}"'
    first = next(row.text for row in section.rows if row.marker)
    return f'that starts "{first[:60]}"'
