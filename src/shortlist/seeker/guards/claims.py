"""One reworded claim against the facts: find what it rests on, then ask what that supports."""

import re
from dataclasses import dataclass
from datetime import date

from shortlist.seeker.facts import Job
from shortlist.seeker.guards import aliases, headings, stance
from shortlist.seeker.guards.lexicon import LISTS, is_past, may_be_verb, rewordings
from shortlist.seeker.guards.numbers import number_faults, period_faults
from shortlist.seeker.guards.quantities import Quantity, quantities
from shortlist.seeker.guards.sources import Source, Verdict, heading_of
from shortlist.seeker.guards.support import borne_out, content, is_name, unsupported
from shortlist.seeker.guards.tokens import items, keys, tokens
from shortlist.seeker.guards.violations import Fault, quoted
from shortlist.seeker.guards.years import years_faults

LONGEST_CLAIM, MOST_TRIED, MOST_POOLED, MOST_JOINS = 1000, 3, 5, 4
_JOIN = re.compile(r",? (?:and also|and|while|then) |; |, ")


def check_claim(
    text: str, sources: list[Source], *, jobs: list[Job], kind: str | None, as_of: date
) -> Verdict:
    """`jobs` are those that the claim is said of, and `kind` is the section that it stands in."""
    if len(text) > LONGEST_CLAIM:
        return Verdict([], [Fault("G1", "This sentence is too long to check. Split it up.")])
    ids = {job.id for job in jobs}
    own = [s for s in sources if s.job and s.job.id in ids] if jobs else sources
    verdict = _Judge(own, jobs, kind, as_of).claim(text)
    if verdict.faults and jobs:
        others = [s for s in sources if s.kind == "work" and s not in own]
        elsewhere = _Judge(others, [], "work", as_of).claim(text)
        if elsewhere.sources and not elsewhere.faults and (job := elsewhere.sources[0].job):
            message = f"This is a fact of another job: {heading_of(job).text}."
            return Verdict(elsewhere.sources, [Fault("G1", message)])
    return verdict


@dataclass
class _Judge:
    sources: list[Source]
    jobs: list[Job]
    kind: str | None
    as_of: date

    def claim(self, text: str) -> Verdict:
        whole = self._single(text)
        if self.kind == "skills" or (self.kind in LISTS and whole.faults):
            listed = self._list(text)
            return listed if self.kind == "skills" and whole.faults else _better(whole, listed)
        return self._merged(text) or whole if whole.faults else whole

    def _list(self, text: str) -> Verdict:
        label, listed = items(text)
        if self.kind != "skills":  # The commas of a degree part its school and year, not items.
            listed = re.split("; ", text)
        verdicts = [self._item(item) for item in listed]
        known = [source.text for source in self.sources] or [""]
        if self.kind == "skills" and label and not headings.section_kind(label):
            added = unsupported(label.lower(), known, "", kind=None)
            named = {t.plain for at, t in enumerate(tokens(label)) if is_name(label, at)}
            if claims := [t.text for t in added if t.plain in named or is_past(t)]:
                verdicts.append(Verdict([], [_unsaid(claims)]))
        return _joined(verdicts)

    def _item(self, text: str) -> Verdict:
        whole = self._single(text)
        parts = _joined([self._single(part) for part in re.split(" and | & ", text)])
        return _better(whole, parts) if self.kind == "skills" else whole

    def _merged(self, text: str, joins: int = MOST_JOINS) -> Verdict | None:
        """Facts joined into one sentence, each part with its own verb."""
        for join in list(_JOIN.finditer(text))[:8] if joins else []:
            left, right = text[: join.start()], text[join.end() :]
            said = tokens(right)
            if min(len(said), len(tokens(left))) < 2 or not may_be_verb(said[0]):
                continue
            if join[0] == ", " and said[0].plain.endswith("ing"):
                continue  # It would make one fact the outcome of the other.
            if not (first := self._single(left)).faults:
                rest = self._single(right)
                found = self._merged(right, joins - 1) if rest.faults else rest
                return _joined([first, found]) if found else None
        return None

    def _single(self, text: str) -> Verdict:
        sources = self.sources
        if not self.jobs and self.kind not in LISTS:
            known = list({s.job.id: s.job for s in sources if s.job}.values())
            if named := headings.jobs_named(text, known):
                sources = [s for s in sources if s.job in named or _is_named_in(s, named)]
        scores = {source: _closeness(text, source) for source in sources}
        ranked = sorted(sources, key=lambda source: (-scores[source], source.kind != self.kind))
        if not ranked or not scores[ranked[0]]:
            return self._against(text, [])
        tried = [s for s in ranked[:MOST_TRIED] if scores[s] >= 0.8 * scores[ranked[0]]]
        verdicts = [self._against(text, self._pooled(text, s, ranked)) for s in tried]
        return next((verdict for verdict in verdicts if not verdict.faults), verdicts[0])

    def _pooled(self, text: str, nearest: Source, ranked: list[Source]) -> list[Source]:
        """A summary may draw on many facts, but a deed rests on one."""
        is_deed = nearest.kind in ("work", "projects") and is_past(tokens(text)[0])
        if self.jobs or self.kind in (*LISTS, "work") or (is_deed and self.kind != "summary"):
            return [nearest]
        chosen, left = [nearest], set(content(text)) - borne_out(text, nearest.text)
        while left and len(chosen) < MOST_POOLED:
            best = max(ranked, key=lambda source: len(left & borne_out(text, source.text)))
            if not left & borne_out(text, best.text):
                break
            chosen.append(best)
            left -= borne_out(text, best.text)
        return chosen

    def _against(self, text: str, chosen: list[Source]) -> Verdict:
        facts = [source.text for source in chosen] or [""]
        job = chosen[0].job if chosen else None
        background = heading_of(job).text if job else ""
        is_list = self.kind in LISTS
        added = unsupported(
            text, facts, background, kind=self.kind if is_list or not chosen else _prose(chosen[0])
        )
        faults: list[Fault] = []
        if not is_list and (not chosen or chosen[0].kind != "job" or is_past(tokens(text)[0])):
            is_deed = len(chosen) == 1 or is_past(tokens(text)[0]) if chosen else True
            faults += stance.ownership_faults(text, facts[0] if is_deed else " ; ".join(facts))
            faults += stance.scope_faults(text, " ; ".join(facts))
            faults += stance.outcome_faults(text, " ; ".join(facts))
            added = [token for token in added if not any(token.text in f.message for f in faults)]
        faults += [_unsaid([token.text for token in added])] if added else []
        for source in chosen:
            faults += stance.hedge_faults(text, source.text, is_list=source.kind == "skills")
        faults += period_faults(text, " ; ".join(facts))
        values = {number.value for number in quantities(facts[0])}
        for number in _numbers(text, facts[0]):
            if is_list and not number.unit and number.value in values:
                continue  # A name, in which "30-hour card" may become "30 card".
            wrong = list(number_faults(text, [number], facts[0]))
            if wrong and number.unit == "year" and self._is_tenure(text, chosen):
                known = {s.job.id: s.job for s in self.sources if s.job}
                wrong = years_faults(text, number, list(known.values()), self.as_of)
                chosen = chosen or [heading_of(job) for job in known.values()]
            faults += wrong
        return Verdict(chosen, faults)

    def _is_tenure(self, text: str, chosen: list[Source]) -> bool:
        is_deed = bool(self.jobs and chosen) and chosen[0].kind == "work"
        return not is_deed or bool(keys(text) & keys("experience spent"))


def _prose(source: Source) -> str:
    return "summary" if source.kind == "summary" else "work"


def _is_named_in(source: Source, jobs: list[Job]) -> bool:
    return any(job.employer and job.employer in source.text for job in jobs)


def _closeness(text: str, source: Source) -> float:
    """Words decide, so that a number cannot draw a claim to the fact that it was taken from."""
    said, places, known = tokens(text), content(text), keys(source.text)
    shown = borne_out(text, source.text)
    words = sum(1 if at in shown else 0.4 * bool(rewordings(said[at].key) & known) for at in places)
    values = {number.value for number in quantities(source.text)}
    numbers = sum(number.value in values for number in quantities(text))
    return words + 0.6 * numbers


def _numbers(text: str, fact: str) -> list[Quantity]:
    """Without those that are part of a name's synonym, such as the 4 of Google Analytics 4."""
    paired = aliases.pairs(text, fact, aliases.vocabulary())
    named = {at for here, _ in paired if len(here) > 1 for at in here}
    return [number for number in quantities(text) if number.stop - 1 not in named]


def _unsaid(words: list[str]) -> Fault:
    return Fault("G1", f"The facts do not say {quoted(words)} of this.")


def _better(one: Verdict, other: Verdict) -> Verdict:
    return other if one.faults and not other.faults else one


def _joined(verdicts: list[Verdict]) -> Verdict:
    faulty_first = sorted(verdicts, key=lambda verdict: not verdict.faults)
    return Verdict(
        [source for verdict in faulty_first for source in verdict.sources],
        [fault for verdict in verdicts for fault in verdict.faults],
    )
