"""Fictional two-page CVs. Each is different, and depends only on its number."""

from pathlib import Path
from random import Random
from typing import Any

import yaml

from bench.pdf import BODY, to_pdf

PHRASES = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
NAME, HEADING, ENTRY = 20, 13, 11  # Font sizes.


def write_cvs(folder: Path, numbers: range) -> Path:
    folder.mkdir()
    for number in numbers:
        (folder / f"cv-{number:05}.pdf").write_bytes(to_pdf(paragraphs(number)))
    return folder


def paragraphs(number: int) -> list[tuple[int, str]]:
    random = Random(number)
    trade = random.choice(PHRASES["trades"])
    skills = random.sample(trade["skills"], 8)
    name = f"{random.choice(PHRASES['given'])} {place(random)}"
    email = f"{name.lower().replace(' ', '.')}{number}@example.com"
    cv = [
        (NAME, name),
        (BODY, random.choice(trade["titles"])),
        (BODY, f"{email} | (202) 555-01{number % 100:02}"),
        (HEADING, "Summary"),
        (BODY, " ".join(sentence(random, trade, skills) for _ in range(3))),
        (HEADING, "Experience"),
    ]
    year, end = 2025, "Present"
    for _ in range(5):
        year -= random.randint(1, 4)
        start = f"{random.choice(MONTHS)} {year}"
        title = f"{random.choice(PHRASES['grades'])} {random.choice(trade['titles'])}".strip()
        employer = f"{place(random)} {random.choice(trade['employers'])}"
        cv += [(ENTRY, title), (BODY, f"{employer} | {start} – {end}")]
        cv += [(BODY, f"• {sentence(random, trade, skills)}") for _ in range(random.randint(5, 7))]
        end = start
    return [
        *cv,
        (HEADING, "Education"),
        (BODY, f"{trade['degree']}, {place(random)} University, {year}"),
        (HEADING, "Certifications"),
        *((BODY, f"• {licence}") for licence in random.sample(trade["licences"], 2)),
        (HEADING, "Skills"),
        (BODY, ", ".join(skills)),
    ]


def place(random: Random) -> str:
    return f"{random.choice(PHRASES['family'])}{random.choice(PHRASES['endings'])}"


def sentence(random: Random, trade: dict[str, Any], skills: list[str]) -> str:
    result = random.choice(PHRASES["results"]).format(random.randint(3, 60))
    return (
        f"{random.choice(PHRASES['verbs'])} {random.choice(trade['work'])} at {place(random)} "
        f"using {random.choice(skills)}, {result}."
    )
