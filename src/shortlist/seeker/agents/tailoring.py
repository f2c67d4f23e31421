"""Chooses and orders facts for a posting and a track. Every job stays, under its own heading."""

import re
from dataclasses import dataclass, field

from shortlist.llm.grounding import bare
from shortlist.seeker.advice import stretch_framing
from shortlist.seeker.agents.fit import RELATED, Fit
from shortlist.seeker.facts import Fact, Facts, Job, Section
from shortlist.seeker.guards.aliases import true_synonyms
from shortlist.seeker.markdown import as_markdown
from shortlist.seeker.model import Track

# The most facts for each of the two latest jobs, and for each older one. A safety CV makes its
# case briefly. The others need the work that only comes near.
ROOM: dict[Track, tuple[int, int]] = {"safety": (5, 3), "stretch": (6, 4), "boundary": (7, 4)}
_FOLLOWS_ON = re.compile(r"(?:This|These|That|It|They|Also|Then|Later|As a result)\b|[a-z]{2}")
_LIST = re.compile(r"([^:,()]{1,40}: )?([^:;()]+,[^:;()]+?)(\.?)")


@dataclass
class Tailored:
    facts: Facts  # Those that are chosen, in their order and wording, with their own ids.
    left_out: list[Fact] = field(default_factory=list)  # Relevant, but there was no room.
    swaps: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @property
    def markdown(self) -> str:
        return as_markdown(self.facts)


def tailor(fit: Fit, track: Track) -> Tailored:
    tailored = Tailored(fit.facts.model_copy(deep=True))
    jobs = sorted(tailored.facts.jobs, key=lambda job: job.end or job.start or "", reverse=True)
    for place, job in enumerate(jobs):
        dropped = _choose(fit, job, ROOM[track][place >= 2])
        tailored.left_out += [fact for fact in dropped if fit.relevance[fact.id] >= RELATED]
    for section in tailored.facts.sections:
        if section.kind == "summary" and track == "safety":
            section.facts = [
                fact
                for fact in section.facts
                if not stretch_framing(fact.text) or fit.relevance[fact.id] > 1
            ]
    _use_their_words(fit, tailored)
    for section in tailored.facts.sections:
        if section.kind == "skills":
            _order_skills(fit, section)
    return tailored


def _choose(fit: Fit, job: Job, room: int) -> list[Fact]:
    """Keeps the most relevant, and all that prove a requirement. Returns the others."""
    groups: list[list[Fact]] = []  # Facts that would lose their sense apart.
    for fact in job.facts:
        under_a_lead_in = groups and groups[-1][0].text.endswith(":")
        if (
            groups
            and not fact.text.endswith(":")
            and (under_a_lead_in or _FOLLOWS_ON.match(fact.text))
        ):
            groups[-1].append(fact)
        else:
            groups.append([fact])

    def merit(group: list[Fact]) -> float:
        best = max(fit.relevance[fact.id] for fact in group)
        # Among facts that say little to this posting, a result counts for most.
        return best if best >= RELATED else 0.1 * any(c.isdigit() for c in group[0].text)

    kept: list[list[Fact]] = []
    dropped: list[Fact] = []
    for group in sorted(groups, key=merit, reverse=True):
        if sum(map(len, kept)) < room or merit(group) > 1:
            kept.append(group)
        else:
            dropped += group
    # What came after a lead-in would seem to belong to it.
    kept.sort(key=lambda group: group[0].text.endswith(":"))
    job.facts = [fact for group in kept for fact in group]
    return dropped


def _use_their_words(fit: Fit, tailored: Tailored) -> None:
    for term in fit.terms:
        if f" {bare(term)} " in f" {bare(tailored.markdown)} ":
            continue
        for synonym in sorted(true_synonyms(term), key=lambda name: (-len(name), name)):
            pattern = re.compile(rf"(?i)(\ban? )?(?<![\w+#./-])({re.escape(synonym)})(?![\w+#/-])")
            for owner, fact in tailored.facts.all():
                is_paper = isinstance(owner, Section) and owner.kind in ("education", "credentials")
                if is_paper or not (found := pattern.search(fact.text)) or found[1]:
                    continue  # An article might no longer agree.
                text = fact.text[: found.start()] + _cased(term, found) + fact.text[found.end() :]
                if reword(fit, fact, text):
                    tailored.swaps.append(f"“{found[2]}” became “{term}”")


def _cased(term: str, found: re.Match[str]) -> str:
    """A requirement's first word has a capital that it need not have in a sentence."""
    if found[2].islower() and " " in term and term[1:].islower():
        return term.lower()
    return term[0].upper() + term[1:] if found.start() == 0 and term.islower() else term


def _order_skills(fit: Fit, section: Section) -> None:
    asked = [f" {bare(term)} " for term in fit.terms]
    for fact in section.facts:
        if not (found := _LIST.fullmatch(fact.text)):
            continue
        items = [item.strip() for item in found[2].split(", ")]
        if all(
            len(item.split()) <= 4 and not re.search(r"\b(?:and|or|in|with)\b", item)
            for item in items
        ):
            items.sort(key=lambda item: not any(term in f" {bare(item)} " for term in asked))
            reword(fit, fact, f"{found[1] or ''}{', '.join(items)}{found[3]}")


def reword(fit: Fit, fact: Fact, text: str) -> bool:
    """Only if the guards let it."""
    if text == fact.text or any(one.blocking for one in fit.guard.check_rewording(fact.id, text)):
        return False
    fact.text = text
    return True
