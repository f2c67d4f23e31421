"""A cover letter in which every claim is a fact."""

import re
from datetime import date

from shortlist.profiles.words import TITLES
from shortlist.seeker.agents.fit import RELATED, Fit, Owned
from shortlist.seeker.agents.qualifications import held
from shortlist.seeker.agents.speech import Voice, reads_as_speech
from shortlist.seeker.agents.tailoring import Tailored
from shortlist.seeker.facts import Job, Section
from shortlist.seeker.markdown import escaped, month
from shortlist.text.words import simple_words

MOST_FACTS, FROM_ONE_JOB, MOST_JOBS = 5, 3, 3


def write_letter(fit: Fit, tailored: Tailored, dated: date) -> str:
    voice = Voice(fit, {fact.id: fact.text for _, fact in tailored.facts.all()})
    chosen = _best(fit, tailored)
    day = f"{dated.day} {month(f'{dated:%Y-%m}')}"
    paragraphs = [day, "Dear Hiring Team,", _opening(fit, voice)]
    for job in tailored.facts.jobs:
        paragraphs.append(voice.say([one for one in chosen if one[0] is job]))
    if not chosen:
        paragraphs.append(voice.say(_instead_of_work(fit, tailored)))
    paragraphs.append(_qualification(fit, voice))
    paragraphs += ["I would welcome the chance to discuss the role.", "Yours sincerely,"]
    head = [f"# {escaped(fit.facts.name)}", escaped(" | ".join(fit.facts.contact))]
    body = [escaped(text) for text in [*paragraphs, fit.facts.name] if text]
    return "\n\n".join(["\n".join(filter(None, head)), *body]) + "\n"


def _opening(fit: Fit, voice: Voice) -> str:
    title, company = _calm(fit.posting.title or "", fit.rubric.posting), fit.posting.company
    place = f" at {company.rstrip('.')}" if company else ""
    names = [title] * bool(title) + ["advertised"]
    forms = [
        f"I am applying for the {name} position{end}." for name in names for end in (place, "")
    ]
    return next(filter(voice.passes, forms), forms[-1])


def _calm(title: str, posting: str) -> str:
    """A heading in capitals, as a sentence has it. Short words may be acronyms, such as ICU."""
    plain = {word.lower() for word in simple_words(posting) if not word.isupper()}

    def cased(found: re.Match[str]) -> str:
        word = found[0]
        if word in ("OF", "AND", "FOR", "THE", "IN"):
            return word.lower()
        is_acronym = len(word) < 5 and word.lower() not in plain | TITLES
        return word if is_acronym or len(word) < 3 else word.capitalize()

    return re.sub(r"[^\W\d]+", cased, title) if title.isupper() else title


def _qualification(fit: Fit, voice: Voice) -> str:
    """One that the posting asks for."""
    said = (
        held(fact.text, fit.as_of)
        for _, verdict in fit.verdicts()
        if verdict.status == "met"
        for owner, fact in fit.proof(verdict)
        if isinstance(owner, Section) and owner.kind in ("education", "credentials")
    )
    return next((text for text in said if text and voice.passes(text)), "")


def _instead_of_work(fit: Fit, tailored: Tailored) -> list[Owned]:
    """For someone with no job to tell of."""
    told: list[Owned] = [
        (owner, fact)
        for owner, fact in tailored.facts.all()
        if isinstance(owner, Section) and owner.kind in ("summary", "projects")
    ]
    return sorted(told, key=lambda one: -fit.relevance[one[1].id])[:FROM_ONE_JOB]


def _best(fit: Fit, tailored: Tailored) -> list[Owned]:
    work = [one for one in tailored.facts.all() if isinstance(one[0], Job)]
    work = [one for one in work if 4 < len(one[1].text.split()) < 50 and one[1].text[-1] != ":"]
    work = list(filter(reads_as_speech, work)) or work
    work.sort(key=lambda one: -fit.relevance[one[1].id])
    chosen: list[Owned] = []
    for job, fact in work:
        is_wanted = fit.relevance[fact.id] >= RELATED or len(chosen) < 3
        has_room = len({id(job), *(id(owner) for owner, _ in chosen)}) <= MOST_JOBS
        if is_wanted and has_room and sum(owner is job for owner, _ in chosen) < FROM_ONE_JOB:
            chosen.append((job, fact))
    return chosen[:MOST_FACTS]
