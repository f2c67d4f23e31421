"""Templates. They can show a field and ask `if` about one, and do nothing else."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

import jinja2
import yaml
from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.mail.model import KINDS, MISSING, Tone, Wording
from shortlist.hiring.mail.tables import Template

COMMON_FIELDS = {
    "name": "Ada Fernwick",
    "first_name": "Ada",
    "job": "Payroll Officer",
    "organisation": "Larch Foods",
    "team": "the finance team",
    "technologies": "Sage and Excel",
    "benefits": "28 days of holiday",
    "skill": "Payroll experience",
    "quote": "Ran the monthly payroll for 200 staff.",
}
_LINK = {"link": "https://hiring.example.com/m/…"}
_ROUND = {"round": "First interview", "minutes": "45"}
_BOOKED = {"time": "Tuesday 16 March 2027, 10:00 (Europe/London)", "place": "Room 2"}
# Each kind's other fields. The values are for the preview.
OWN_FIELDS: dict[str, dict[str, str]] = {
    "acknowledgement": _LINK,
    "outreach": {"source": "We have your details because you applied to us before."},
    "questions": _LINK | {"how_many": "1 question", "questions": "1. How have you used Sage?"},
    "reminder": _LINK | {"earlier_subject": "An offer for Payroll Officer"},
    "interview": _LINK | _ROUND | {"times": f"- {_BOOKED['time']}"},
    "interview_booked": _LINK | _ROUND | _BOOKED,
    "interview_reminder": _LINK | _ROUND | _BOOKED,
    "interview_cancelled": _ROUND | _BOOKED,
    "feedback": {"shown": "- Payroll experience", "not_shown": "- Sage: we found nothing on this"},
    "summary": _LINK | {"shortlist": "1. Ada Fernwick: score 84, with 3 of 3 must-haves"},
    "answer": {
        "earlier_subject": "Re: A question",
        "question": "Can I work from home?",
        "answer": "Yes, on two days a week.",
    },
}
_FRAMES = {
    "formal": "Dear {% if name %}{{ name }}{% else %}Applicant{% endif %},\n\n%s\n"
    "Yours sincerely,\n{{ organisation or 'The hiring team' }}",
    "relaxed": "Hello{% if first_name %} {{ first_name }}{% endif %},\n\n%s\n"
    "Best wishes,\n{{ organisation or 'The hiring team' }}",
}
_ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const),
    *(nodes.If, nodes.CondExpr, nodes.And, nodes.Or, nodes.Not),
)


class TemplateView(Wording):
    kind: str
    label: str
    tone: Tone
    edited: bool
    fields: list[str]


class Rendered(BaseModel):
    subject: str
    body: str


class _Empty(jinja2.Undefined):
    def __str__(self) -> str:
        name = self._undefined_name  # None for `{{ "x" if y }}`, which is empty on purpose.
        return f"{MISSING}{name.replace('_', ' ')}]" if name else ""


_SANDBOX = ImmutableSandboxedEnvironment(undefined=_Empty)


@cache
def _defaults() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = yaml.safe_load(
        files("shortlist.hiring.mail").joinpath("templates.yaml").read_bytes()
    )
    return found


def examples(kind: str) -> dict[str, str]:
    return COMMON_FIELDS | OWN_FIELDS.get(kind, {})


def template(db: Session, kind: str, tone: Tone) -> TemplateView:
    if not (default := _defaults().get(kind)):
        raise NotFoundError(f"There is no such template. Choose from {', '.join(_defaults())}.")
    own = db.scalar(select(Template).filter_by(kind=kind, tone=tone))
    return TemplateView(
        subject=own.subject if own else default["subject"],
        body=own.body if own else _FRAMES[tone].replace("%s", default[tone]),
        kind=kind,
        label=KINDS[kind],
        tone=tone,
        edited=own is not None,
        fields=list(examples(kind)),
    )


def all_templates(db: Session, *, to: Actor) -> list[TemplateView]:
    to.require("recruit")
    tones: tuple[Tone, ...] = ("formal", "relaxed")
    return [template(db, kind, tone) for kind in _defaults() for tone in tones]


def save_template(
    db: Session, kind: str, tone: Tone, wording: Wording | None, *, by: Actor
) -> None:
    """None goes back to the built-in one. Drafts that were made already stay as they are."""
    by.require("recruit")
    template(db, kind, tone)
    db.execute(delete(Template).filter_by(kind=kind, tone=tone))
    if wording:
        preview(kind, wording)
        db.add(Template(kind=kind, tone=tone, subject=wording.subject, body=wording.body))
    add_event(db, "template_saved", by, None, None, about=kind, tone=tone)


def preview(kind: str, wording: Wording) -> Rendered:
    """For a fictional person. It refuses a template that could not be saved."""
    known = examples(kind)
    if unknown := sorted(fields_of(wording) - known.keys()):
        raise UserError(f'There is no field "{unknown[0][:40]}". Choose from {", ".join(known)}.')
    if "link" in _parsed(wording.subject)[1]:
        raise UserError("A link cannot go into the subject. Move it to the text.")
    return render(wording, known)


def fields_of(wording: Wording) -> set[str]:
    return {*_parsed(wording.subject)[1], *_parsed(wording.body)[1]}


def render(wording: Wording, values: Mapping[str, str | None]) -> Rendered:
    """An empty field leaves a mark, which holds the mail."""
    given = {name: value for name, value in values.items() if value}
    subject, body = (_parsed(text)[0].render(given) for text in (wording.subject, wording.body))
    body = re.sub(r"\n{3,}", "\n\n", body).strip()
    return Rendered(subject=" ".join(subject.split()), body=body)


@lru_cache(200)
def _parsed(text: str) -> tuple[jinja2.Template, frozenset[str]]:
    try:
        tree = _SANDBOX.parse(text)
        if other := next((n for n in tree.find_all(nodes.Node) if type(n) not in _ALLOWED), None):
            raise UserError(
                f"Line {other.lineno} does more than a template may. Use only {{{{ field }}}} and "
                "{% if field %} … {% else %} … {% endif %}."
            )
        return _SANDBOX.from_string(text), frozenset(n.name for n in tree.find_all(nodes.Name))
    except jinja2.TemplateSyntaxError as error:
        raise UserError(f"Line {error.lineno} of the template is wrong: {error.message}") from error
    except ValueError as error:
        raise UserError("The template has a number that is too long. Shorten it.") from error
    except (RecursionError, SyntaxError) as error:
        raise UserError("The template is nested too deeply. Simplify it.") from error
