"""Finding candidates' names in free text: to know who is meant, and to keep them from a model."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from rapidfuzz import fuzz, process
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.assistant.results import ref
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.names import name_words
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.queries import NAMED
from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.matching.weights import zipf

_TOKEN = re.compile(
    r"(?P<email>(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)"
    r"|(?:#|\b(?i:candidate|applicant|application) #?)(?P<id>\d{1,9})\b"
    r"|[^\W\d_]+(?:['’](?![sd]\b|ll\b)[^\W\d_]+)?"
)
_PHONE = re.compile(r"(?<![\w.,-])(?!\d{4}-\d\d-)\+?\d(?:[ ().-]{0,2}\d){8,13}|\b\d{3}-\d{4}\b")
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]+")
PLACEHOLDER = re.compile(r"\[(?:a name|a number|perhaps )|█")
_ON_ANY_FILE = "cv resume curriculum vitae application applicant candidate scan draft".split()
EVERYDAY = 4.9  # On the Zipf scale: "will" and "mark" are above it, "grace" is not.


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    ids: list[int]  # The applications that it may mean. None, if the actor may not know.
    exact: bool = True

    @property
    def masked(self) -> str:
        if self.exact and len(self.ids) == 1:
            return ref(self.ids[0])
        return f"[perhaps {' or '.join(map(ref, self.ids[:5]))}]" if self.ids else "[a name]"


class Names:
    def __init__(self, db: Session, actor: Actor, job_id: int | None) -> None:
        """Of someone's applications, that to this job is the one meant."""
        blind = Job.blind & Application.stage.not_in(NAMED)
        query = (
            select(
                Application.id,
                Application.job_id,
                blind,
                Candidate.name,
                Candidate.email,
                Attachment.file_name,
            )
            .join(Application.job)
            .join(Application.candidate)
            .join(Application.cv)
            .where(Application.merged_into_id.is_(None))
        )
        self._by_word = defaultdict[str, set[int]](set)
        self._known, self._here = set[int](), set[int]()
        for id, job, is_blind, name, email, file in db.connection().execute(query):
            called = name_words(name) if name else _in_file_name(file)
            for word in [*called, (email or "").casefold()]:
                if len(word) > 1:
                    self._by_word[word].add(id)
            if not is_blind and actor.may("see", job, id):
                self._known.add(id)
                if job == job_id:
                    self._here.add(id)

    def mask(self, text: str) -> str:
        if not text.isascii():  # Chinese and Japanese put no space around a name.
            for word in filter(_UNSPACED.fullmatch, self._by_word):
                text = text.replace(word, "[a name]")
        return _PHONE.sub("[a number]", self.replace(text, lambda mention: mention.masked))

    def replace(self, text: str, by: Callable[[Mention], str], *, unknown_too: bool = True) -> str:
        """An answer must not treat a name that the actor may not know unlike any other word."""
        parts, done = [], 0
        for mention in (one for one in self._mentions(text) if one.ids or unknown_too):
            parts += [text[done : mention.start], by(mention)]
            done = mention.end
        return "".join([*parts, text[done:]])

    def _mentions(self, text: str) -> Iterator[Mention]:
        tokens, at = list(_TOKEN.finditer(text)), 0
        while at < len(tokens):
            first = last = tokens[at]
            ids, exact = self._owners(first[0])
            at += 1
            if first["id"]:
                yield Mention(*first.span(), [int(first["id"])])
                continue
            while ids and at < len(tokens) and text[last.end() : tokens[at].start()] in (" ", "-"):
                more, also_exact = self._owners(tokens[at][0])
                if not ids & more:
                    break
                ids, exact, last, at = ids & more, exact and also_exact, tokens[at], at + 1
            if first["email"] or (ids and (last is not first or _is_name(first, text))):
                known = ids & self._known
                yield Mention(first.start(), last.end(), sorted(known & self._here or known), exact)

    def _owners(self, token: str) -> tuple[set[int], bool]:
        """And whether it is spelt exactly so."""
        word = token.casefold() if "@" in token else "".join(name_words(token))
        if word in self._by_word or len(word) < 4 or zipf(word) or _is_skill(token) or "@" in word:
            return self._by_word.get(word, set()), True
        near = process.extractOne(word, self._by_word.keys(), scorer=fuzz.ratio, score_cutoff=80)
        return (self._by_word[near[0]] if near else set()), False


def _in_file_name(file: str) -> list[str]:
    """Until a CV is read, its file's name is all that anyone can call it by."""
    words = name_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", PurePath(file).stem))
    return [word for word in words if word not in _ON_ANY_FILE and zipf(word) < 4.5]


def _is_name(token: re.Match[str], text: str) -> bool:
    """Alone, "Ruby" is more likely the language, and "will" the verb."""
    opens = not re.search(r"[\w,]\s*$", text[max(0, token.start() - 5) : token.start()])
    everyday = zipf(token[0]) >= EVERYDAY and (opens or token[0].islower())
    return not (everyday or _is_skill(token[0]))


def _is_skill(word: str) -> bool:
    return any(map(load_vocabulary().get, (word, word.title(), word.lower())))
