"""Reads the built-in vocabulary and the user's additions."""

import hashlib
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from charset_normalizer import from_bytes

from shortlist.errors import UserError
from shortlist.settings import Settings
from shortlist.text.verbs import VERBS
from shortlist.text.words import first_key

FIELDS = ("also", "implies", "shown by", "not")
TRANSFERABLE = ("general.txt", "office.txt")


@dataclass(eq=False)
class Entry:
    names: list[str]  # Its name, then its synonyms.
    transferable: bool = False  # Any kind of job can show it.
    lookalikes: list[str] = field(default_factory=list)
    shown_by: list["Entry"] = field(default_factory=list)
    implies: list["Entry"] = field(default_factory=list)

    def proofs(self) -> list["Entry"]:
        """Itself, and every entry that implies it, directly or not."""
        found = {self: None}
        waiting = [self]
        while waiting:
            fresh = [entry for entry in waiting.pop().shown_by if entry not in found]
            found |= dict.fromkeys(fresh)
            waiting += fresh
        return list(found)


class Vocabulary:
    def __init__(self, sources: dict[str, str]) -> None:
        """Takes each file's text by the name that an error should give."""
        self.version = hashlib.sha256("\n".join(sources.values()).encode()).hexdigest()[:8]
        self._by_term: dict[str, Entry] = {}
        self._by_first_key: dict[str, list[tuple[str, Entry]]] = {}
        parsed = {file: _parse(file, text) for file, text in sources.items()}
        # Names first, so that a synonym never captures the name of another entry.
        for file, lines in parsed.items():
            for name, _ in lines:
                self._entry(name).transferable |= file in TRANSFERABLE
        lines = [line for some in parsed.values() for line in some]
        for name, fields in lines:
            entry = self._entry(name)
            entry.lookalikes += fields.get("not", [])
            for synonym in fields.get("also", []):
                entry.names.append(synonym)
                self._by_term.setdefault(_spelling(synonym), entry)
                self._index(synonym, entry)
        for name, fields in lines:
            entry = self._entry(name)
            for term in fields.get("implies", []):
                _link(entry, self._entry(term))
            for term in fields.get("shown by", []):
                _link(self._entry(term, asked_for=_may_be_asked(term, entry)), entry)

    def starting_with(self, word_key: str) -> list[tuple[str, Entry]]:
        """The terms that a requirement may use, each with its entry."""
        return self._by_first_key.get(word_key, [])

    def entries(self) -> list[Entry]:
        return list(dict.fromkeys(self._by_term.values()))

    def get(self, term: str) -> Entry | None:
        return self._by_term.get(_spelling(term))

    def _entry(self, term: str, *, asked_for: bool = True) -> Entry:
        spelling = _spelling(term)
        if spelling not in self._by_term:
            self._by_term[spelling] = Entry([term])
            if asked_for:
                self._index(term, self._by_term[spelling])
        return self._by_term[spelling]

    def _index(self, term: str, entry: Entry) -> None:
        self._by_first_key.setdefault(first_key(term), []).append((term, entry))


def _spelling(term: str) -> str:
    """Case tells one-word terms apart (Chef, chef), but not longer ones."""
    return term.casefold() if " " in term else term


def _may_be_asked(proof: str, proven: Entry) -> bool:
    """A product, or a rewording that shares a word with what it proves: "exceed quota"."""
    return not proof[0].islower() or is_rewording(proof, proven)


def is_rewording(proof: str, proven: Entry) -> bool:
    """To "run payroll" only rewords payroll processing, but "union payroll" is one kind of it."""
    first, *rest = proof.split()
    is_verb = not VERBS.isdisjoint((first, first.removesuffix("d"), first.removesuffix("ed")))
    return is_verb and bool(rest) and rest[-1] in " ".join(proven.names).split()


def _link(proof: Entry, proven: Entry) -> None:
    proof.implies.append(proven)
    proven.shown_by.append(proof)


def _parse(file: str, text: str) -> list[tuple[str, dict[str, list[str]]]]:
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        name, *parts = (part.strip() for part in line.split("|"))
        fields: dict[str, list[str]] = {}
        for part in filter(None, parts):
            label, _, terms = part.partition(":")
            listed = filter(None, map(str.strip, terms.replace(";", ",").split(",")))
            fields.setdefault(label.strip().lower(), []).extend(listed)
        if not name or not fields or not fields.keys() <= set(FIELDS):
            raise UserError(
                f"{file}, line {number}: write a name and then fields, as in "
                f'"PostgreSQL | also: Postgres | implies: SQL". The fields are {", ".join(FIELDS)}.'
            )
        lines.append((name, fields))
    return lines


def load_vocabulary() -> Vocabulary:
    """The built-in files, extended by vocabulary.txt in SHORTLIST_HOME."""
    own = Settings().home / "vocabulary.txt"
    try:
        return _load(str(own), own.read_bytes()) if own.is_file() else _load("", b"")
    except OSError as error:
        raise UserError(f"{own} cannot be read: {error.strerror}.") from error


@lru_cache(maxsize=1)
def _load(own_name: str, own: bytes) -> Vocabulary:
    files = sorted(Path(__file__).parent.glob("*.txt"))
    decoded = from_bytes(own).best()
    if decoded is None:
        raise UserError(f"{own_name} is not a text file. Save it as plain text.")
    return Vocabulary({f.name: f.read_text("utf-8") for f in files} | {own_name: str(decoded)})
