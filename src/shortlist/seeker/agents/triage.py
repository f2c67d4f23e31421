"""One label for a position, argued from hard skills, passing today, and level and pay."""

import re

from shortlist.postings.kinds import names_credential
from shortlist.postings.model import Requirement
from shortlist.postings.years import years_asked
from shortlist.profiles.periods import years_in
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.agents.pay import compare_pay
from shortlist.seeker.model import Gap, Track, Triage

SAFE, WITHIN_REACH = 0.8, 0.5  # Shares of the must-haves. A partial one counts half.
VERDICTS: dict[Track, str] = {
    "safety": "Your facts already show what this position needs.",
    "stretch": "You have much of what it needs, and would have to argue the rest.",
    "boundary": "It lies at or past the edge of what your facts show.",
}
UNTESTABLE = "There is no telling: it asks for nothing that a fact could show."
_RANKS = [
    (rank, re.compile(rf"(?i)\b(?:{words})\b"))
    for rank, words in (
        (0, r"intern|trainee|apprentice|junior|jr|graduate|entry.level|student"),
        (5, r"vice president|vp|chief \w+ officer|c[eft]o"),
        (4, r"director|head of"),
        (3, r"principal|staff (?:\w+ )?(?:engineer|scientist)|senior \w* ?manager"),
        (2, r"senior|sr|lead|leader|head|supervisor|foreman|charge|manager"),
    )
]


def triage(fit: Fit, wanted_pay: float | None = None) -> Triage:
    verdicts = [(asked, one) for asked, one in fit.verdicts() if asked.counts(one.status)]
    needed = [pair for pair in verdicts if pair[0].must] or verdicts
    met, partial, missing = (
        [asked for asked, verdict in needed if verdict.status in statuses]
        for statuses in (["met"], ["partial"], ["not_met", "not_stated"])
    )
    share = (len(met) + len(partial) / 2) / len(needed) if needed else 0
    barriers = [asked for asked in missing if asked.must and _is_barrier(asked)]
    steps, level = _level(fit)
    is_leap, pay = compare_pay(fit.rubric, wanted_pay)
    track: Track = "stretch"
    if (needed and share < WITHIN_REACH) or len(barriers) > 1 or steps > 2:
        track = "boundary"
    elif share >= SAFE and not (missing or steps > 0 or is_leap):
        track = "safety"
    skills = f"Your facts meet {len(met)} of the {len(needed)} things that it needs"
    skills += f", and {len(partial)} more in part." if partial else "."
    return Triage(
        track=track,
        verdict=VERDICTS[track] if needed else "Judge this one yourself.",
        hard_skills=skills + _listed("Met", met) + _listed("In part", partial),
        pass_today=_pass_today(barriers, missing, partial) if needed else UNTESTABLE,
        level_and_pay=f"{level} {pay}",
        gaps=[
            Gap(
                requirement=asked.text,
                must=asked.must,
                status=one.status,
                reason=_reason(one.reason),
            )
            for asked, one in verdicts
            if one.status != "met"
        ],
    )


def _is_barrier(requirement: Requirement) -> bool:
    """No preparation makes up for a licence, a degree or years."""
    is_paper = requirement.dimension == "education" or names_credential(requirement.text)
    return bool(is_paper or years_asked(requirement.text))


def _pass_today(
    barriers: list[Requirement], missing: list[Requirement], partial: list[Requirement]
) -> str:
    if barriers:
        return "Probably not." + _listed(
            "A first screen checks these, and they are not shown", barriers
        )
    if missing:
        chance = "Only if they forgive a gap." if len(missing) == 1 else "Not without preparation."
        return chance + _listed("Nothing in your facts shows", missing)
    if partial:
        return "Probably." + _listed("Expect to be pressed on", partial)
    return "Yes: a fact stands behind everything that it needs."


def _level(fit: Fit) -> tuple[int, str]:
    """How many ranks the position is above the latest job, by their titles."""
    years = years_in(fit.cv.parsed.jobs, fit.as_of)
    worked = f" Your dated jobs come to {years:.1f} years." if years else ""
    titled = [job for job in fit.facts.jobs if job.title]
    if not (titled and fit.posting.title):
        return 0, f"The levels cannot be compared, since a title is missing.{worked}"
    latest = max(titled, key=lambda job: job.end or job.start or "").title or ""
    steps = _rank(fit.posting.title) - _rank(latest)
    place = {0: "level with", 1: "a step above"}.get(steps, "well above" if steps > 0 else "below")
    return steps, f"By its title, it is {place} your job as {latest}.{worked}"


def _rank(title: str) -> int:
    return next((rank for rank, words in _RANKS if words.search(title)), 1)


def _listed(label: str, requirements: list[Requirement]) -> str:
    return f" {label}: {'; '.join(one.text for one in requirements)}." if requirements else ""


def _reason(reason: str) -> str:
    return reason.removesuffix(" Related work earns a little.")
