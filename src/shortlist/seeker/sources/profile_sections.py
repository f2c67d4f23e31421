"""Reads the facts and sections of a YAML or JSON profile."""

from typing import get_args

from pydantic import ValidationError

from shortlist.errors import UserError
from shortlist.seeker.facts import Fact, Job, Kind, Section
from shortlist.seeker.sources.draft import Draft
from shortlist.seeker.sources.entries import joined
from shortlist.seeker.sources.fields import DATES, END, START, Fields, flat, label, listed, spelt
from shortlist.seeker.sources.loading import Value

DETAILS = (
    "facts bullets bulletpoints highlights achievements accomplishments responsibilities duties "
    "tasks details points summary description notes"
)
_NAMES = "name title language skill category label certificate certification award project"
_DEGREE = "studytype degree qualification"
_FIELD = "area field fieldofstudy major subject"
_BODIES = (
    "position role roles institution school university college organization organisation company "
    "employer entity issuer awarder publisher location"
)
_ITEMS = "keywords items skills tools technologies"
_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}


def add_fact(draft: Draft, owner: Job | Section, value: Value) -> None:
    fields = Fields(value if isinstance(value, dict) else {})
    if not fields.has("text id"):
        return draft.add(owner, flat(value))
    given = {key: fields.text(key) or None for key in Fact.model_fields}
    try:
        fact = Fact.model_validate(given | {"id": given["id"] or ""})
    except ValidationError as error:
        raise UserError(
            f'The fact "{given["id"] or given["text"]}" needs a "text", and its "certified" may '
            "only be a date such as 2021-03-31."
        ) from error
    # One with an id has been before the seeker's eyes, so it stays as it is.
    if text := fact.text if fact.id else draft.screened(fact.text):
        owner.facts.append(fact.model_copy(update={"text": text}))
    for key, item in fields.left.items():
        draft.leave_out(f"{key}: {flat(item)}", "that is not a known key of a fact")
    return None


def read_sections(draft: Draft, value: Value) -> None:
    """Our own list of sections, each with a kind, a title and facts."""
    for item in listed(value):
        fields = Fields(item if isinstance(item, dict) else {"facts": item})
        kind = fields.text("kind").lower()
        if kind and kind not in _KINDS:
            raise UserError(f'"{kind}" is not a kind of section. Use one of {", ".join(_KINDS)}.')
        title = fields.text("title name heading") or kind.capitalize() or "Other"
        section = draft.section(title, _KINDS.get(kind))
        for facts in fields.take_all("facts items entries bullets"):
            read_section(draft, section, facts)
        for key, rest in fields.left.items():
            draft.add(section, f"{label(key)}: {flat(rest)}")
            draft.warnings.append(f'"{key}" is not a known key. It became a fact of "{title}".')


def read_section(draft: Draft, section: Section, value: Value) -> None:
    for item in listed(value):
        fields = Fields(item if isinstance(item, dict) else {})
        if not isinstance(item, dict) or fields.has("text") or list(fields.left) == ["id"]:
            add_fact(draft, section, item)
        elif _is_entry(fields, section):
            draft.add(section, _entry(fields))
        else:
            for key, rest in fields.left.items():
                draft.add(section, flat({key: rest}))


def _is_entry(fields: Fields, section: Section) -> bool:
    """Else its keys are the seeker's own labels, as in "Tools: Excel, SQL"."""
    if section.kind == "skills":
        return fields.has("name language skill category label")
    return fields.has(f"{_NAMES} {_DEGREE} {_FIELD} {_BODIES}")


def _entry(fields: Fields) -> str:
    """A key with no place of its own is kept as a label."""
    name = fields.text(_NAMES)
    if level := fields.text("level fluency proficiency"):
        name = f"{name} ({level})"
    degree = " in ".join(filter(None, [fields.text(_DEGREE), fields.text(_FIELD)]))
    bodies = [flat(value) for value in fields.take_all(_BODIES)]
    when = (fields.text(START), fields.text(END), fields.text(f"{DATES} releasedate graduated"))
    dates = " – ".join(spelt(one) for one in when if one)
    head = joined([name, degree, *bodies, dates, fields.text("url website link")])
    details = [flat(item) for value in fields.take_all(DETAILS) for item in listed(value)]
    if head == name and not details and (items := fields.text(_ITEMS)):
        head = f"{name}: {items}"
    details += [flat({"GPA" if key == "gpa" else key: value}) for key, value in fields.left.items()]
    for detail in details:
        head += (" " if head.endswith((".", "!", "?")) else ". ") + detail
    return head
