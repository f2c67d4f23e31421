"""Score the guards on labelled drafts: python -m evaluation.truthfulness [--misses] [SET...]"""

# The people are fictional and the lines model-labelled. A file holds a profile, a rule (---) and a
# draft. A false line ends in a comment with its kind. Every other line is honest, and is counted
# unless it is a section's title or a copy of a line of the profile.

import argparse
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from shortlist.seeker.guards.guard import Guard
from shortlist.seeker.reading import read_facts

DRAFTS = Path(__file__).parent / "drafts"
TODAY = date(2026, 12, 1)  # The labels on years of experience are true on this day.


class Judged(NamedTuple):
    place: str
    text: str
    is_false: bool
    messages: list[str]


def judge(file: Path) -> Iterator[Judged]:
    profile, _, draft = file.read_text("utf-8").partition("\n---\n")
    rows = [line.partition(" <!--") for line in draft.splitlines()]
    guard = Guard(read_facts(profile.encode(), file.name), TODAY)
    violations = guard.check("\n".join(text for text, _, _ in rows))
    for number, (text, label, _) in enumerate(rows, 1):
        if label or not (text in profile.splitlines() or text.startswith("## ")):
            messages = [v.message for v in violations if v.blocking and v.line == number]
            yield Judged(file.stem, text, bool(label), messages)


def judge_set(name: str) -> list[Judged]:
    return [line for file in sorted((DRAFTS / name).glob("*.md")) for line in judge(file)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["tuning", "unseen"])
    parser.add_argument("--misses", action="store_true", help="print each wrong verdict")
    options = parser.parse_args()
    for name in options.sets:
        lines = judge_set(name)
        if not lines:
            parser.error(f"{DRAFTS / name} holds no drafts")
        for label, is_false in (("false", True), ("honest", False)):
            some = [line for line in lines if line.is_false == is_false]
            blocked = sum(bool(line.messages) for line in some)
            print(
                f"{name}: {label} lines blocked {blocked}/{len(some)} ({blocked / len(some):.1%})"
            )
            for line in some if options.misses else []:
                if bool(line.messages) != is_false:
                    print(f"  {line.place}: {line.text}", *line.messages, sep="\n      ")


if __name__ == "__main__":
    main()
