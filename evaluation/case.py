"""A case: one posting, its CVs, and what a careful recruiter would say of each."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple, Self

import yaml
from pydantic import BaseModel, ConfigDict, model_validator

CASES = Path(__file__).parent / "cases"

Degree = Literal["associate", "bachelor", "master", "doctorate"]
Evidence = Literal["exact", "alias", "implied", "paraphrase", "alternative", "years", "degree"]
Trap = Literal["negated", "aspiration", "others", "lookalike", "expired", "years", "degree"]


class Job(NamedTuple):
    title: str
    employer: str
    start: str  # YYYY or YYYY-MM, as precise as the CV.
    end: str  # The same, or "present".


class LabelledCV(BaseModel):
    # YAML reads a bare year as a number.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    text: str
    name: str
    degree: Degree | None  # The highest that is completed.
    jobs: list[Job]
    met: dict[Evidence, list[str]] = {}
    unmet: dict[Trap, list[str]] = {}  # A key that is listed nowhere is simply absent.
    skip: list[str] = []  # Keys that careful recruiters would dispute.

    def meets(self, key: str) -> bool:
        return any(key in keys for keys in self.met.values())

    def kind(self, key: str) -> str:
        labels = [*self.met.items(), *self.unmet.items()]
        return next((kind for kind, keys in labels if key in keys), "absent")


class Case(BaseModel):
    """A key is a short phrase of the posting that names one requirement."""

    model_config = ConfigDict(extra="forbid")

    posting: str
    must: list[str]
    nice: list[str]
    boilerplate: list[str]  # Phrases of the posting that no requirement may hold.
    cvs: dict[str, LabelledCV]

    @property
    def keys(self) -> list[str]:
        return self.must + self.nice

    @model_validator(mode="after")
    def labels_fit_the_texts(self) -> Self:
        faults = [
            f"{phrase!r} is not in the posting"
            for phrase in self.keys + self.boilerplate
            if not holds(self.posting, phrase)
        ]
        for stem, cv in self.cvs.items():
            groups = [*cv.met.values(), *cv.unmet.values(), cv.skip]
            labelled = [key for keys in groups for key in keys]
            faults += [f"{stem}: {key!r} is no key" for key in labelled if key not in self.keys]
            faults += [
                f"{stem}: {key!r} is repeated" for key in self.keys if labelled.count(key) > 1
            ]
            facts = [cv.name, *(fact for job in cv.jobs for fact in (job.title, job.employer))]
            faults += [f"{stem}: {f!r} is not in the CV" for f in facts if not holds(cv.text, f)]
        if faults:
            raise ValueError("; ".join(faults))
        return self


def one_line(text: str) -> str:
    return " ".join(text.split())


def holds(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole words, in any letter case."""
    return bool(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", one_line(text), re.IGNORECASE))


def case_files(paths: Iterable[Path]) -> list[Path]:
    """The files meant by folders, files and the bare names of bundled cases."""
    files: list[Path] = []
    for path in paths:
        if path.is_dir():
            files += sorted(path.glob("*.yaml"))
        else:
            files.append(path if path.exists() else CASES / f"{path.stem}.yaml")
    return files


def load(file: Path) -> Case:
    return Case.model_validate(yaml.safe_load(file.read_text("utf-8")))
