"""A posting from the applicant's side: its rubric, and whose it is."""

import re
from dataclasses import dataclass
from pathlib import Path

from shortlist.errors import UserError
from shortlist.llm.grounding import bare
from shortlist.postings.model import Rubric
from shortlist.profiles.words import LEGAL_FORMS, ORGANISATIONS, TITLES
from shortlist.screening.runs import read_rubric
from shortlist.seeker.workspace.folder import digest
from shortlist.text.words import words_of

_WORD = r"[^\W\da-z][\w'’&.-]*"
_NAME = rf"({_WORD}(?: (?:(?:of|and|&|de|for) )?{_WORD}){{0,5}})"
_SIGNS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^\W*(?i:company|employer|organi[sz]ation)(?: name)?\W{0,3}[:\t][\s*]*([^\n|\t]{2,80})$",
        rf"\A[^\n]{{3,80}} (?:at|@) {_NAME}$",
        rf"^\W*About {_NAME}\W*$",
        rf"(?:^|[.!] ){_NAME} is (?:hiring|seeking|looking for|recruiting|searching for)\b",
        rf"(?:^|[.!] )(?:At {_NAME}, we|Join {_NAME}[ ,.!])",
    )
]
_OPENING = re.compile(rf"{_NAME} (?:is an?|makes|builds|runs|provides|helps|operates|serves) ")
_TOWN = re.compile(rf"({_WORD}), {_NAME}")
_NOT_A_NAME = re.compile(
    r"(?i)(?:the(?! (?-i:[A-Z]\w+ [A-Z]))|this|our|your?|us|we|it|an?|experience"
    r"|(?:the )?(?:job|role|position|company|team))\b"
)


@dataclass(frozen=True)
class Posting:
    rubric: Rubric
    company: str | None
    title: str | None

    @classmethod
    def of(cls, rubric: Rubric, company: str | None = None, title: str | None = None) -> "Posting":
        company, title = (" ".join((given or "").split()) for given in (company, title))
        return cls(rubric, company or company_of(rubric), title or rubric.title)

    @classmethod
    def read(cls, file: Path, company: str | None = None, title: str | None = None) -> "Posting":
        if file.is_dir():
            raise UserError(f"{file} is a folder. Give the posting's own file.")
        return cls.of(read_rubric(file), company, title)

    @property
    def identity(self) -> str:
        """The same for one advert in any file format, and for no other advert."""
        asked = (requirement.text for requirement in self.rubric.requirements)
        return digest(bare(self.rubric.posting or " ".join(asked)))


def company_of(rubric: Rubric) -> str | None:
    """None unless the advert is plain about it, since the name goes into the letter."""
    lines = [line.strip(" #*") for line in rubric.posting.splitlines() if line.strip(" #*")]
    text, title = "\n".join(lines), bare(rubric.title or "")
    labelled, *said = (
        [name for found in sign.finditer(text) for name in found.groups() if name]
        for sign in _SIGNS
    )
    heads = [re.split(r" [|·•–—-] |, (?![A-Z][a-z]{2}\.?$)|\t", line)[0] for line in lines[:3]]
    towns = {found[1] for line in lines[:3] if (found := _TOWN.fullmatch(line))}
    openers = (found[1] for line in lines[:4] if (found := _OPENING.match(line)))
    names = [
        *labelled,
        *(head for head in heads if _is_organisation(head)),
        *(name for some in said for name in some),
        *(name for name in openers if name not in towns),
        *(head for head in heads[1:2] if _is_spoken_of(head, lines[2:])),
    ]
    fit = (name for name in names if not _NOT_A_NAME.match(name) and bare(name) not in title)
    return next(iter(labelled), None) or next((name.rstrip(" .") for name in fit), None)


def _is_spoken_of(head: str, body: list[str]) -> bool:
    """As "Birch Home Goods" is, by a paragraph that opens "Birch ships"."""
    if not (re.fullmatch(_NAME, head) and TITLES.isdisjoint(words_of(head))):
        return False
    opening = re.compile(rf"(?:{re.escape(head)}|{re.escape(head.split()[0])}) [a-z]{{3,}}s ")
    return any(map(opening.match, body))


def _is_organisation(text: str) -> bool:
    said = words_of(text)
    is_name = len(said) > 1 and re.fullmatch(_NAME, text.replace(",", "")) is not None
    return is_name and said[-1] in ORGANISATIONS | LEGAL_FORMS and TITLES.isdisjoint(said)
