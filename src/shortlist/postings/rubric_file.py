"""The rubric as a YAML file that a recruiter edits. Later releases must open every format."""

import difflib
import math
import re
import sys
from collections.abc import Iterable
from typing import TypeVar, get_args

import yaml

from shortlist.errors import UserError
from shortlist.postings.accepted import LONGEST_ACCEPTED, MOST_ACCEPTED, distinct_wordings
from shortlist.postings.kinds import dimension_of, is_assumed
from shortlist.postings.model import (
    LONGEST_TEXT,
    MAX_REQUIREMENTS,
    ONLY_ASSUMED,
    TOO_MANY,
    Dimension,
    EligibilityItem,
    EligibilityKind,
    Requirement,
    Rubric,
    Weights,
    has_only_assumed_musts,
    highest_number,
)
from shortlist.postings.yaml_syntax import QUOTE_IT, Problem, compose

FORMAT = 2
FORMATS = (1, 2)  # The second only adds keys.
_MOST_PROBLEMS = 30
_HEADER = "# Shortlist rubric. Edit it, then use it in place of the posting."
_COMMENTS = {
    "title": "Past roles are compared with the title and the duties.",
    "requirements": """Reword, add or remove requirements. A new one needs only its text:
  - text: Two years of payroll experience
must: true for a must-have, false for a nice-to-have.
dimension: skills, experience, education or ways_of_working.
assumed: true for what a CV seldom says. It earns no points, and silence on it does not count.
doubtful: true where the reading of the posting was unsure. Check it, and delete the line.
source: the posting's own words.
accepted: a list of other wordings that meet it, such as [Xero, QuickBooks].
Put text in "double quotes" if it holds a colon or a #.""",
    "weights": "Each dimension's share of the score. Only the proportions matter.",
    "duties": "The work itself. Duties are not requirements.",
    "eligibility": """Conditions of the job. They are listed, and never scored.
The application form asks about one only if you give it a "question:".""",
    "warnings": "Shown with every result. Delete each one when you have dealt with it.",
    "language": "The posting's language. With any but English (en), verdicts are unsure.",
    "posting": "The advert, kept to show beside the rubric and to recognise a copy of it in a CV.",
}
_ANSWERS = {"true": True, "yes": True, "false": False, "no": False}
_Choice = TypeVar("_Choice", bound=str)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.Node:
        # Only double quotes keep a final line break, or one of the rarer kinds, as it is.
        quoted = re.search("[\x85\u2028\u2029]|\n$", text)
        style = '"' if quoted else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump_rubric(rubric: Rubric) -> str:
    values = rubric.model_dump(exclude_computed_fields=True, exclude_none=True)
    for written in values["requirements"]:
        if not (written["assumed"] or is_assumed(written["text"], rubric.language)):
            del written["assumed"]
        for key in ("doubtful", "source", "accepted"):
            if not written[key]:
                del written[key]
    values["weights"] = {k: int(v) if v == int(v) else v for k, v in values["weights"].items()}
    blocks = [f"{_HEADER}\nformat: {FORMAT}\n"]
    for key, comment in _COMMENTS.items():
        if values.get(key) not in (None, []) and (key, values[key]) != ("posting", ""):
            body = yaml.dump(
                {key: values[key]},
                Dumper=_Dumper,
                allow_unicode=True,
                sort_keys=False,
                width=sys.maxsize,
            )
            blocks.append(re.sub("(?m)^", "# ", comment) + "\n" + body)
    return "\n".join(blocks)


def parse_rubric(text: str) -> Rubric:
    """The reverse of `dump_rubric`. Raises a UserError that lists every problem in the file."""
    root, problems = compose(text)
    reader = _Reader(problems)
    rubric = reader.rubric(root) if root else None
    if rubric and not problems:
        return rubric
    lines = [f"  Line {line}: {what}" for line, what in sorted(set(problems))]
    if len(lines) > _MOST_PROBLEMS:
        lines[_MOST_PROBLEMS:] = [f"  And {len(lines) - _MOST_PROBLEMS} more."]
    raise UserError("\n".join(["The rubric file can't be used until this is mended:", *lines]))


class _Reader:
    """Reads nodes, not loaded values, to know their lines and to keep "No" or "3.10" as text."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.warnings: list[str] = []

    def rubric(self, root: yaml.Node) -> Rubric:
        found = self.mapping(root, ["format", *_COMMENTS])
        self.check_format(root, found.get("format"))
        language = self.optional_text(found.get("language")) or "en"
        requirements = self.requirements(self.items(found.get("requirements")), language)
        if not requirements and not self.problems:
            self.report(root, 'there are no requirements. Add one under "requirements:".')
        written = [self.text(node) for node in self.items(found.get("warnings"))]
        return Rubric(
            title=self.optional_text(found.get("title")),
            requirements=requirements,
            weights=self.weights(found.get("weights")),
            duties=[self.text(node) for node in self.items(found.get("duties"))],
            eligibility=[self.eligibility(node) for node in self.items(found.get("eligibility"))],
            warnings=[*written, *(one for one in self.warnings if one not in written)],
            language=language,
            posting=self.optional_text(found.get("posting"), math.inf) or "",
        )

    def check_format(self, root: yaml.Node, node: yaml.Node | None) -> None:
        if node is None:
            self.report(root, f'"format: {FORMAT}" is missing. Add it as the first line.')
        elif (number := self.number(node)) > FORMAT:
            raise UserError(
                f"The rubric file has format {number:g}, and this release of Shortlist reads "
                f"up to format {FORMAT}. Upgrade Shortlist, or make it again from the posting."
            )
        elif number not in FORMATS:
            self.report(node, f"the format must be {' or '.join(map(str, FORMATS))}.")

    def requirements(self, nodes: list[yaml.Node], language: str) -> list[Requirement]:
        if len(nodes) > MAX_REQUIREMENTS:
            raise UserError(TOO_MANY)
        entries = [self.entry(node, list(Requirement.model_fields)) for node in nodes]
        ids = [self.optional_text(entry.get("id")) for entry in entries]
        taken: set[str] = set()
        for entry, given in zip(entries, ids, strict=True):
            if given in taken:
                self.report(entry["id"], f'the id "{given}" is used twice. Delete or change one.')
            elif given:
                taken.add(given)
        last = highest_number(taken)
        requirements = []
        for entry, given in zip(entries, ids, strict=True):
            last += not given
            text = self.text(entry["text"]) if "text" in entry else ""
            dimension = self.choice(entry.get("dimension"), get_args(Dimension))
            requirements.append(
                Requirement(
                    id=given or f"r{last}",
                    text=text,
                    must=self.answer(entry.get("must"), default=True),
                    dimension=dimension or dimension_of(text),
                    assumed=self.answer(entry.get("assumed"), default=is_assumed(text, language)),
                    source=self.optional_text(entry.get("source"), math.inf) or "",
                    doubtful=self.answer(entry.get("doubtful"), default=False),
                    accepted=self.accepted(entry.get("accepted")),
                )
            )
        # Where the file itself has the marks, its own warnings say what is left to check.
        pairs = zip(requirements, entries, strict=True)
        is_judged = any(one.must and "assumed" not in entry for one, entry in pairs)
        if is_judged and has_only_assumed_musts(requirements):
            self.warnings.append(ONLY_ASSUMED)
        return requirements

    def accepted(self, node: yaml.Node | None) -> list[str]:
        wordings = distinct_wordings(self.text(one, LONGEST_ACCEPTED) for one in self.items(node))
        if node and len(wordings) > MOST_ACCEPTED:
            self.report(node, f"more than {MOST_ACCEPTED} wordings are accepted. Remove some.")
        return wordings

    def eligibility(self, node: yaml.Node) -> EligibilityItem:
        entry = self.entry(node, ["kind", "text", "question"])
        return EligibilityItem(
            kind=self.choice(entry.get("kind"), get_args(EligibilityKind)) or "other",
            text=self.text(entry["text"]) if "text" in entry else "",
            question=self.optional_text(entry.get("question"), 2 * LONGEST_TEXT),
        )

    def weights(self, node: yaml.Node | None) -> Weights:
        if node is None or _is_empty(node):
            return Weights()
        given = self.mapping(node, get_args(Dimension))
        weights = Weights(**{key: self.number(value) for key, value in given.items()})
        if not any(weights.model_dump().values()):
            self.report(node, "all weights are zero. Make at least one greater than zero.")
        return weights

    def entry(self, node: yaml.Node, keys: list[str]) -> dict[str, yaml.Node]:
        """A list item: bare text, or keys of which one is "text"."""
        if not isinstance(node, yaml.MappingNode):
            return {"text": node}
        before = len(self.problems)
        entry = self.mapping(node, keys)
        if "text" not in entry and len(self.problems) == before:
            self.report(node, 'this item has no "text:". Add it, or delete the whole item.')
        return entry

    def mapping(self, node: yaml.Node, keys: Iterable[str]) -> dict[str, yaml.Node]:
        known = ", ".join(keys)
        if not isinstance(node, yaml.MappingNode):
            self.report(node, f'expected lines of the form "key: value". The keys are {known}.')
            return {}
        found: dict[str, yaml.Node] = {}
        for key_node, value in node.value:
            written = self.text(key_node)
            key = _plain(written)
            if key in found:
                self.report(key_node, f'"{key}" appears twice. Delete one, or start a new item.')
            elif key in keys:
                found[key] = value
            elif close := difflib.get_close_matches(key, keys, n=1):
                self.report(key_node, f'"{written}" is not a key here. Did you mean "{close[0]}"?')
            else:
                self.report(
                    key_node, f'"{written}" is not one of {known}. If it is text, {QUOTE_IT}'
                )
        return found

    def items(self, node: yaml.Node | None) -> list[yaml.Node]:
        if isinstance(node, yaml.SequenceNode):
            return list(node.value)
        if node and not _is_empty(node):
            self.report(node, 'expected a list. Start each item on its own line with "- ".')
        return []

    def text(self, node: yaml.Node, longest: float = LONGEST_TEXT) -> str:
        if not isinstance(node, yaml.ScalarNode):
            self.report(node, f"expected text. If it holds a colon or brackets, {QUOTE_IT}")
            return ""
        if len(node.value) > longest:
            self.report(node, f"the text is longer than {longest:,} characters. Shorten it.")
            return ""
        if not node.value.strip():
            self.report(node, "the value is missing. Fill it in, or delete the line.")
        return str(node.value)

    def optional_text(self, node: yaml.Node | None, longest: float = LONGEST_TEXT) -> str | None:
        return None if node is None or _is_empty(node) else self.text(node, longest)

    def choice(self, node: yaml.Node | None, choices: Iterable[_Choice]) -> _Choice | None:
        written = self.text(node) if node else ""
        chosen = next((choice for choice in choices if choice == _plain(written)), None)
        if node and written and not chosen:
            self.report(node, f'"{written}" must be one of {", ".join(choices)}.')
        return chosen

    def answer(self, node: yaml.Node | None, *, default: bool) -> bool:
        chosen = self.choice(node, _ANSWERS)
        return _ANSWERS[chosen] if chosen else default

    def number(self, node: yaml.Node) -> float:
        written = self.text(node)
        try:
            number = float(written.removesuffix("%"))
        except ValueError:
            number = math.nan
        if 0 <= number < math.inf:
            return number
        if written:
            self.report(node, f'"{written}" must be a number from 0 up, such as 40 or 12.5.')
        return 1

    def report(self, node: yaml.Node, what: str) -> None:
        self.problems.append((node.start_mark.line + 1, what))


def _is_empty(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


def _plain(word: str) -> str:
    return re.sub(r"[ -]", "_", word.strip().lower())
