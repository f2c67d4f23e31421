"""Which job a mail names. In doubt it names none, and a person chooses."""

import re
from collections.abc import Sequence

from shortlist.hiring.candidates.names import words
from shortlist.hiring.jobs.tables import Job
from shortlist.text.negation import spelt_out

_NUMBER = re.compile(r"(?i)\b(?:job|vacancy)(?: id| no\.?| number| ref)?[ :#.]{0,3}(\d+)\b(?!-)")
_BREAK = re.compile(r"[,;:.!?()\[\]|\"“”–—]|\s[-/]|[-/]\s")
_DOUBT = re.compile(
    r"\b(?:senior|sr|junior|jr|lead|principal|chief|head|assistant|deputy|trainee|associate"
    r"|intern|not|or|instead)\b"
)
_ASKS = re.compile(
    r"(?is)(\bnot |\bno longer )?\b(?:apply|applying|application|interest|interested"
    r"|considered|cv|r[eé]sum[eé])\s+(?:for|in|to|as)\s+(.{1,150}?)(?=[,.!?;](?:\s|$)|\n\n|$)"
)
_POST = "role|position|post|job|vacancy|opening"
# Beside any other word, the title may be a part of a longer one.
_BEFORE = f"/|for|of|as|the|an?|your|and|application|applying|cv|resume|advertised|{_POST}"
_AFTER = f"/|at|in|with|from|and|that|which|as|advertised|application|cv|resume|ref|{_POST}"
_LEAD_IN = rf"(?:(?:the|an?|your|advertised|open|of|as|{_POST}) )*"


def job_named(jobs: Sequence[Job], to: str, subject: str, text: str) -> Job | None:
    """By an address such as jobs+7@, the subject, or the words that apply. They must agree."""
    asked = _ASKS.findall(spelt_out(text[:5000]))
    sources = [[job for job in jobs if f"+{job.id}@" in to], _named_in(jobs, subject)]
    sources += [_named_in(jobs, what, at_start=True) for denied, what in asked if not denied]
    if not (named := [set(source) for source in sources if source]):
        return None
    agreed = set.intersection(*named)
    if any(denied and agreed & set(_named_in(jobs, what)) for denied, what in asked):
        return None
    # A job that has been posted again has the title of the closed one.
    titles = {job.title.casefold() for job in agreed if job.state == "open"}
    found = [job for job in agreed if job.state == "open" or job.title.casefold() not in titles]
    return found[0] if len(found) == 1 else None


def _named_in(jobs: Sequence[Job], text: str, *, at_start: bool = False) -> list[Job]:
    said, titled = f"/ {' / '.join(map(_spelt, _BREAK.split(text)))} /", list[Job]()
    said, titles = " ".join(said.split()), {job.id: _spelt(job.title) for job in jobs}
    # The longest first, so that "Buyer, Leeds" does not name "Buyer" too.
    for title in sorted(filter(None, set(titles.values())), key=len, reverse=True):
        pattern = rf"(?<!\S)({_BEFORE}) {' (?:/ )?'.join(title.split())}(?= (?:{_AFTER})(?!\S))"
        said, found = re.subn(pattern, r"\1 *", said)
        titled += [job for job in jobs if found and titles[job.id] == title]
    if _DOUBT.search(said) or (at_start and not re.match(rf"/ {_LEAD_IN}(?:/ )?\*", said)):
        titled = []
    numbers = set(_NUMBER.findall(text))
    numbered = [job for job in jobs if str(job.id) in numbers]
    return [job for job in titled if job in numbered] or titled + numbered


def _spelt(text: str) -> str:
    text = text.replace("++", "plusplus").replace("&", " and ")
    return " ".join(words(re.sub(r"(?<=[A-Za-z])#", "sharp", text)))
