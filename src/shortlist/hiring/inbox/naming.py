"""Which job a mail names. In doubt it names none, and a person chooses."""

import re
from collections.abc import Sequence

from shortlist.hiring.candidates.names import words
from shortlist.hiring.jobs.tables import Job

_NUMBER = re.compile(
    r"(?i)\b(?:job|ref|reference|vacancy)(?: id| no\.?| number)?[ :#.-]{0,3}(\d+)\b"
)
_RANKS = "senior sr junior jr lead principal chief head assistant deputy trainee associate".split()
_ASKS = r"\b(?:apply|applying|application|interested|considered|advert\w*|vacancy|opening)\b"


def job_named(jobs: Sequence[Job], to: str, subject: str, text: str) -> Job | None:
    """By an address such as jobs+7@, by the subject, or by the sentence that applies for it."""
    applying = [part for part in re.split(r"[.!?](?:\s|$)", text[:5000]) if _applies(part)]
    for named in (
        [job for job in jobs if f"+{job.id}@" in to],
        _named_in(jobs, subject),
        _named_in(jobs, " ; ".join(applying)),
    ):
        # A job that has been posted again has the title of the closed one.
        titles = {job.title.casefold() for job in named if job.state == "open"}
        named = [job for job in named if job.state == "open" or job.title.casefold() not in titles]
        if named:
            return named[0] if len(named) == 1 else None
    return None


def _applies(sentence: str) -> bool:
    return bool(re.search(_ASKS, sentence, re.IGNORECASE))


def _named_in(jobs: Sequence[Job], text: str) -> list[Job]:
    said, titled = f" {' '.join(words(_spelt(text)))} ", list[Job]()
    titles = {job.id: " ".join(words(_spelt(job.title))) for job in jobs}
    # The longest first, so that "Senior Buyer" does not name "Buyer" too.
    for title in sorted(filter(None, set(titles.values())), key=len, reverse=True):
        ranks = "".join(f"(?<! {rank})" for rank in _RANKS)
        said, found = re.subn(rf"{ranks} {re.escape(title)}(?= )", " |", said)
        titled += [job for job in jobs if found and titles[job.id] == title]
    numbers = set(_NUMBER.findall(text))
    numbered = [job for job in jobs if str(job.id) in numbers]
    return [job for job in titled if job in numbered] or titled + numbered


def _spelt(text: str) -> str:
    return re.sub(r"(?<=[A-Za-z])#", "sharp", text.replace("++", "plusplus").replace("&", " and "))
