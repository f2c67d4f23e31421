"""Jinja, with everything escaped, and the few helpers that templates share."""

import hashlib
import re
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markdown_it import MarkdownIt
from markupsafe import Markup

from shortlist import wording
from shortlist.hiring import timeline
from shortlist.hiring.questions.model import RATINGS
from shortlist.hiring.scheduling.model import VOTES
from shortlist.matching.corrections import requirement_key
from shortlist.matching.scoring import dimension_points

STATIC = Path(__file__).with_name("static")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")


def render(template: str, /, **context: object) -> str:
    return _ENVIRONMENT.get_template(template).render(context)


@cache
def static(name: str) -> str:
    return f"/static/{name}?v={hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:8]}"


@cache
def icon(name: str) -> Markup:
    drawing = (STATIC / "vendor" / "lucide" / f"{name}.svg").read_text(encoding="utf-8")
    shapes = re.sub(r"(?s).*<svg.*?>|\s*\n\s*", "", drawing)
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')


def markdown(text: str | None) -> Markup:
    return Markup(_MARKDOWN.render(text or ""))


@pass_context
def when(context: Context, moment: datetime, format: str = "%d %b %Y, %H:%M") -> str:
    """In the reader's time zone, or else the server's."""
    user = context["visit"].user
    zone = ZoneInfo(user.timezone) if user and user.timezone else None
    return moment.astimezone(zone).strftime(format)


def label(code: str) -> str:
    return re.sub(r"^(Cv|Url)\b", lambda word: word[0].upper(), code.replace("_", " ").capitalize())


def _shown(value: Any) -> Any:
    """Nothing for None, and no character that could turn the text around it backwards."""
    if type(value) is str:
        return re.sub("[\0\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "\ufffd", value)
    return "" if value is None else value


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_shown,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters.update(
    markdown=markdown,
    when=when,
    label=label,
    requirement_key=requirement_key,
    count=wording.count,
    doubt=wording.doubt,
    excerpt=wording.excerpt,
    number="{:,}".format,
    seconds=wording.duration,
    dollars=wording.dollars,
    amount=lambda number: "" if number is None else repr(float(number)).removesuffix(".0"),
)
_ENVIRONMENT.globals.update(
    static=static,
    icon=icon,
    deed=timeline.deed,
    pay_range=wording.pay_range,
    dimension_points=dimension_points,
    RATINGS=RATINGS,
    VOTES=VOTES,
    UNDONE=timeline.UNDONE,
    FINDINGS=wording.FINDINGS,
    MARKS=wording.MARKS,
    SELDOM_WRITTEN=wording.SELDOM_WRITTEN,
    STATUSES=wording.STATUSES,
    DIMENSIONS=wording.DIMENSIONS,
)
