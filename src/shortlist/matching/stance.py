"""What a sentence says about the thing that it mentions. Only some mentions are evidence."""

import re
from enum import Enum

from shortlist.matching import actors, cues
from shortlist.text.negation import (
    denies_next,
    negating_words,
    spelt_out,
    without_false_negations,
)

REACH = 200  # Characters on either side that can bear on a mention.


class Stance(Enum):
    CLAIMED = "claimed"
    SLIGHT = "slight"  # "basic Spanish"
    DOUBTFUL = "doubtful"  # Perhaps another sense of the word.
    OTHER_SENSE = "other sense"  # "Spanish tapas"
    LAPSED = "lapsed"
    DENIED = "denied"
    HOPED = "hoped"
    OTHERS = "others"  # Someone else has it.


class Context:
    """The words around a mention, within its clause, in lower case."""

    def __init__(self, text: str, start: int, end: int) -> None:
        earlier = _tidy(text[max(0, start - REACH) : start])
        self.before = cues.CLAUSE_START.split(earlier)[-1].lstrip()
        self.span = start, end
        self.mention = _tidy(text[start:end])
        self.rest = _tidy(text[end : end + REACH])  # Past the end of the clause too.
        self.after = cues.CLAUSE_END.split(self.rest)[0]
        self.clause = self.before + self.mention + self.after

    def governed_by(self, cue: re.Pattern[str]) -> bool:
        """Whether a cue stands before the mention, and still applies when it is reached."""
        return _governs(cue, self.before)

    @property
    def is_denied(self) -> bool:
        return (
            _governs(cues.DENIED_BEFORE, without_false_negations(self.before))
            or denies_next(self.before)
            or bool(cues.DENIED_AFTER.match(self.rest))
        )

    @property
    def is_used(self) -> bool:
        """Whether it is named as a tool in hand: "in Excel", "using Python"."""
        return bool(cues.USED_BEFORE.search(self.before[-60:]))

    @property
    def has_lapsed(self) -> bool:
        if lapse := cues.LAPSED_AFTER.match(self.rest):
            return not cues.RENEWED.search(self.rest, lapse.end())
        return bool(cues.LAPSED_BEFORE.search(self.before[-40:]))


class Listener:
    """Hears mentions on behalf of one requirement.

    "Recruited nurses" is no evidence of nursing, but it is evidence for a job in recruiting.
    """

    def __init__(self, requirement: str, title: str) -> None:
        both = f"{requirement} {title}".lower()
        self._recruits = bool(cues.RECRUITING_JOB.search(both) or cues.PEOPLE_JOB.search(both))
        self._sells = bool(cues.SELLING_JOB.search(both))
        self._buys = bool(cues.BUYING.search(both))
        self._about_people = bool(cues.WITH_PEOPLE.search(requirement.lower()))
        self._asks_little = bool(cues.ASKS_LITTLE.search(requirement.lower()))

    def stance(self, said: Context, *, is_heading: bool) -> Stance:
        if said.before.endswith(("non-", "non ")):  # "Non-union payroll" says nothing of the other.
            return Stance.OTHER_SENSE
        if said.is_denied:
            return Stance.DENIED
        if said.governed_by(cues.HOPED_BEFORE) or cues.HOPED_AFTER.match(said.after):
            return Stance.HOPED
        if not is_heading and self._is_others(said):
            return Stance.OTHERS
        if cues.SLIGHT_BEFORE.search(said.before[-90:]) or cues.SLIGHT_AFTER.match(said.after):
            return Stance.CLAIMED if self._asks_little else Stance.SLIGHT
        return Stance.CLAIMED

    def deals_in(self, said: Context, job_title: str) -> bool:
        """Whether a recruiter or seller names it as what their candidates or customers do."""
        title = job_title.lower()
        if not self._recruits and cues.RECRUITING_JOB.search(title):
            return bool(cues.ABOUT_CANDIDATES.search(said.clause))
        if not self._sells and cues.SELLING_JOB.search(title):
            return bool(cues.ABOUT_DEALS.search(said.clause))
        return False

    def _is_others(self, said: Context) -> bool:
        before, after = said.before, said.after
        if recruiting := cues.RECRUITS.search(said.clause):
            if self._recruits:
                return False
            if recruiting.end() <= len(before):
                return not cues.OWN_AGAIN.search(before, recruiting.end())
        if after.startswith(" by ") and cues.DONE_TO_ME.search(said.mention):
            return True
        if after.startswith(" from ") and cues.GIVEN_TO_ME.search(said.clause):
            return True
        if cues.THEIRS_AFTER.match(after) or cues.THEIRS_JUST_BEFORE.search(before[-60:]):
            return True
        if not self._sells and said.governed_by(cues.SELLS):
            return True
        if not (self._sells or self._buys) and cues.BOUGHT_AFTER.match(after):
            return True
        if cues.OTHER_SUBJECT.match(said.clause) and not cues.ME.search(said.clause):
            return True
        if self._about_people:
            return False
        if actors.acts_at(said.clause, len(before), len(before) + len(said.mention)):
            return True
        if said.governed_by(cues.THEIRS_BEFORE):
            return True
        if (passing := cues.PASSES_ON.search(said.clause)) and passing.end() < len(before):
            return not cues.OWN_AGAIN.search(before, passing.end())
        if not (cues.PEOPLE_AFTER.match(after) or cues.IS_PEOPLE.search(said.mention)):
            return False
        near = before[-80:]
        return bool(cues.BESIDE.search(near) and not cues.ONE_OF_THEM.search(near))


def is_disclaimer(text: str) -> bool:
    """Whether a sentence tells of something that the writer has not done."""
    text = _tidy(text)
    if not may_disclaim(text):
        return False
    denial = cues.DENIED_BEFORE.search(without_false_negations(text))
    return bool(denial or cues.HOPED_BEFORE.search(text))


def may_disclaim(lower: str) -> bool:
    """A quick test, which most sentences fail."""
    return bool(negating_words(lower) or cues.MAY_HOPE.search(lower))


def _governs(cue: re.Pattern[str], before: str) -> bool:
    ends = (found.end() for found in cue.finditer(before))
    return any(not cues.OWN_AGAIN.search(before, end + 1) for end in ends)


def _tidy(text: str) -> str:
    return spelt_out(re.sub(r"\s+", " ", text.lower().replace("’", "'")))
