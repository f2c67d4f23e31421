"""Score Shortlist on labelled cases: python -m evaluation.score [--misses] [FOLDER_OR_CASE...]"""

# The cases are fictional and model-labelled: a language model wrote the postings, the CVs and the
# labels, without sight of the rules that they test. No recruiter has checked them.

import argparse
import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import shortlist
from evaluation.case import CASES, Case, Job, case_files, holds, load, one_line
from shortlist.postings.model import Requirement
from shortlist.screening.model import Parsing, Screening

TODAY = date(2026, 12, 1)  # The labels on years and expiry are true on this day.
DEGREES = {"associate", "bachelor", "master", "doctorate"}


class Figure(NamedTuple):
    part: int
    total: int

    @property
    def share(self) -> float:
        return self.part / self.total if self.total else 0.0


FIGURES = (
    "names",
    "degrees",
    "job F1",
    "requirements found",
    "requirements rightly classed",
    "boilerplate taken",
    "met precision",
    "met recall",
    "quotes not word for word",
    "better CV scores higher",
)


@dataclass
class Results:
    figures: dict[str, Figure] = field(default_factory=lambda: dict.fromkeys(FIGURES, Figure(0, 0)))
    misses: list[str] = field(default_factory=list)
    wrong_by_kind: Counter[str] = field(default_factory=Counter)

    def add(self, figure: str, part: int, total: int = 1) -> None:
        before = self.figures[figure]
        self.figures[figure] = Figure(before.part + part, before.total + total)


def evaluate(paths: Iterable[Path] = (CASES,)) -> Results:
    """The figures and misses over every case in these folders and files."""
    results = Results()
    for file in case_files(paths):
        case = load(file)
        parsing, screening = run(case)
        for check in (check_requirements, check_verdicts, check_quotes, check_order):
            results.misses += [f"{file.stem}: {miss}" for miss in check(case, screening, results)]
        results.misses += [
            f"{file.stem}: {miss}" for miss in check_profiles(case, parsing, results)
        ]
    return results


def run(case: Case) -> tuple[Parsing, Screening]:
    with TemporaryDirectory() as folder:
        posting, cvs = Path(folder, "posting.md"), Path(folder, "cvs")
        posting.write_text(case.posting, "utf-8")
        cvs.mkdir()
        for stem, cv in case.cvs.items():
            (cvs / f"{stem}.txt").write_text(cv.text, "utf-8")
        # A home of its own keeps the user's cache and vocabulary out of the figures.
        with patch.dict(os.environ, SHORTLIST_HOME=str(Path(folder, "home"))):
            return shortlist.parse(cvs, as_of=TODAY), shortlist.screen(posting, cvs, as_of=TODAY)


def requirement_for(phrase: str, screening: Screening) -> Requirement | None:
    """Of several requirements that hold the phrase, the shortest is the one about it."""
    holding = [each for each in screening.requirements if holds(each.text, phrase)]
    return min(holding, key=lambda each: len(each.text), default=None)


def check_profiles(case: Case, parsing: Parsing, results: Results) -> Iterable[str]:
    """A job is right when its title, employer, start and end all are, letter case aside."""
    profiles = {Path(profile.file).stem: profile for profile in parsing.profiles}
    for stem, cv in case.cvs.items():
        profile = profiles.get(stem)
        name = profile.name if profile else None
        # The labels do not tell school and trade certificates from no degree.
        degree = profile.highest_degree if profile and profile.highest_degree in DEGREES else None
        for figure, read, true in (("names", name, cv.name), ("degrees", degree, cv.degree)):
            right = profile is not None and folded(read) == folded(true)
            results.add(figure, right)
            if not right:
                yield f"{stem}: {figure}: read {read!r}, should be {true!r}"

        true_jobs = Counter(Job(*map(folded, job)) for job in cv.jobs)
        read_jobs = Counter(
            Job(*map(folded, (job.title, job.employer, job.start, job.end)))
            for job in (profile.jobs if profile else [])
        )
        shared = (true_jobs & read_jobs).total()
        results.add("job F1", 2 * shared, true_jobs.total() + read_jobs.total())
        yield from (f"{stem}: job not read: {' | '.join(job)}" for job in true_jobs - read_jobs)
        yield from (f"{stem}: job misread:  {' | '.join(job)}" for job in read_jobs - true_jobs)


def folded(text: str | None) -> str:
    """Without letter case, or the full stop that may end "Co." or a sentence."""
    return one_line(text or "").casefold().rstrip(".")


def check_requirements(case: Case, screening: Screening, results: Results) -> Iterable[str]:
    for key in case.keys:
        found = requirement_for(key, screening)
        right = found is not None and found.must == (key in case.must)
        results.add("requirements found", found is not None)
        results.add("requirements rightly classed", right)
        if found is None:
            yield f"{key!r} is in no requirement"
        elif not right:
            yield f"{key!r} should be a {'nice-to' if found.must else 'must'}-have: {found.text!r}"
    for phrase in case.boilerplate:
        found = requirement_for(phrase, screening)
        results.add("boilerplate taken", found is not None)
        if found:
            yield f"boilerplate {phrase!r} became a requirement: {found.text!r}"


def check_verdicts(case: Case, screening: Screening, results: Results) -> Iterable[str]:
    verdicts = {
        (Path(candidate.file).stem, verdict.requirement): verdict
        for candidate in screening.candidates
        for verdict in candidate.verdicts
    }
    for key in case.keys:
        found = requirement_for(key, screening)
        for stem, cv in case.cvs.items():
            if key in cv.skip:
                continue
            verdict = verdicts.get((stem, found.id)) if found else None
            said, true = verdict is not None and verdict.status == "met", cv.meets(key)
            results.add("met precision", said and true, said)
            results.add("met recall", said and true, true)
            if said == true:
                continue
            label = f"{'met' if true else 'unmet'}/{cv.kind(key)}"
            results.wrong_by_kind[label] += 1
            lines = [f"{stem}: {key!r} is {label}", f"requirement: {found.text if found else None}"]
            if verdict:
                lines.append(f"{verdict.status}: {verdict.reason}")
                lines += [f"> {one_line(quote)}" for quote in verdict.quotes]
            yield "\n    ".join(lines)


def check_quotes(case: Case, screening: Screening, results: Results) -> Iterable[str]:
    """Every quote counts, whatever it supports. A `met` with none counts as one bad quote."""
    for candidate in screening.candidates:
        stem = Path(candidate.file).stem
        text = one_line(case.cvs[stem].text)
        parts = [*candidate.verdicts, candidate.relevant_roles]
        quotes = [one_line(quote) for part in parts for quote in part.quotes]
        quotes += ["" for each in candidate.verdicts if each.status == "met" and not each.quotes]
        bad = [quote for quote in quotes if not quote or quote not in text]
        results.add("quotes not word for word", len(bad), len(quotes))
        yield from (f"{stem}: quote is empty or not in the CV: {quote!r}" for quote in bad)


def check_order(case: Case, screening: Screening, results: Results) -> Iterable[str]:
    """A CV is better when it meets all of another's must-haves, and more."""
    scores = {Path(candidate.file).stem: candidate.score for candidate in screening.candidates}
    for (better, one), (worse, other) in permutations(case.cvs.items(), 2):
        musts = [key for key in case.must if key not in one.skip + other.skip]
        if set(filter(one.meets, musts)) > set(filter(other.meets, musts)):
            right = better in scores and worse in scores and scores[better] > scores[worse]
            results.add("better CV scores higher", right)
            if not right:
                yield f"{better} ({scores.get(better)}) should beat {worse} ({scores.get(worse)})"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m evaluation.score")
    parser.add_argument("paths", nargs="*", type=Path, default=[CASES], metavar="FOLDER_OR_CASE")
    parser.add_argument("--misses", action="store_true", help="print each miss with its evidence")
    arguments = parser.parse_args()
    files = case_files(arguments.paths)
    if not files or not all(file.is_file() for file in files):
        parser.error(f"give .yaml cases, folders of them, or names of cases in {CASES}")

    results = evaluate(files)
    if arguments.misses:
        print(*results.misses, "", sep="\n")
    for name, figure in results.figures.items():
        print(f"{name:<30}{figure.share:.3f}  {figure.part} of {figure.total}")
    if wrong := results.wrong_by_kind.most_common():
        print("wrong verdicts:", ", ".join(f"{kind} {count}" for kind, count in wrong))


if __name__ == "__main__":
    main()
