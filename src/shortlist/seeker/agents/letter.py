"""A cover letter in which every claim is a fact."""

from shortlist.seeker.agents.fit import RELATED, Fit, Owned
from shortlist.seeker.agents.speech import Voice, reads_as_speech
from shortlist.seeker.agents.tailoring import Tailored
from shortlist.seeker.facts import Job
from shortlist.seeker.markdown import escaped
from shortlist.seeker.model import Track

MOST_FACTS, FROM_ONE_JOB = 5, 3


def write_letter(fit: Fit, tailored: Tailored, track: Track) -> str:
    voice = Voice(fit, {fact.id: fact.text for _, fact in tailored.facts.all()})
    chosen = _best(fit, tailored)
    paragraphs = ["Dear Hiring Team,", _opening(fit, voice)]
    for job in tailored.facts.jobs:
        paragraphs.append(voice.say([one for one in chosen if one[0] is job]))
    papers = [
        one
        for asked, verdict in fit.verdicts()
        if verdict.status == "met" and (asked.dimension == "education" or not chosen)
        for one in fit.proof(verdict)[:1]
        if not isinstance(one[0], Job)
    ]
    paragraphs.append(voice.say(papers[:1]))
    if track != "safety":
        paragraphs.append(_bridge(fit, voice, {fact.id for _, fact in chosen}))
    paragraphs += ["I would welcome the chance to discuss the role.", "Yours sincerely,"]
    head = [f"# {escaped(fit.facts.name)}", escaped(" | ".join(fit.facts.contact))]
    body = [escaped(text) for text in [*paragraphs, fit.facts.name] if text]
    return "\n\n".join(["\n".join(filter(None, head)), *body]) + "\n"


def _opening(fit: Fit, voice: Voice) -> str:
    title, company = fit.posting.title, fit.posting.company
    place = f" at {company.rstrip('.')}" if company else ""
    forms = [f"I am applying for the {title} position{end}." for end in (place, "") if title]
    return next(filter(voice.passes, forms), "I am applying for the advertised position.")


def _best(fit: Fit, tailored: Tailored) -> list[Owned]:
    work = [one for one in tailored.facts.all() if isinstance(one[0], Job)]
    work = [one for one in work if 4 < len(one[1].text.split()) < 50 and one[1].text[-1] != ":"]
    work = list(filter(reads_as_speech, work)) or work
    work.sort(key=lambda one: -fit.relevance[one[1].id])
    chosen: list[Owned] = []
    for job, fact in work:
        is_wanted = fit.relevance[fact.id] >= RELATED or len(chosen) < 3
        if is_wanted and sum(owner is job for owner, _ in chosen) < FROM_ONE_JOB:
            chosen.append((job, fact))
    return chosen[:MOST_FACTS]


def _bridge(fit: Fit, voice: Voice, used: set[str]) -> str:
    """For one must-have that is met in part, the work that comes nearest."""
    for asked, verdict in fit.verdicts():
        near = [one for one in fit.proof(verdict) if reads_as_speech(one) and one[1].id not in used]
        if asked.must and verdict.status == "partial" and (said := voice.say(near[:1])):
            text = f"You ask for “{asked.text}”. The nearest that I have is this. {said}"
            if voice.passes(text):
                return text
    return ""
