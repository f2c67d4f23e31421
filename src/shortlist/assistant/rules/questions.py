"""Requests that only read. A wrong reading costs little, so a few words are enough."""

import re
from collections.abc import Sequence

from shortlist.assistant.plans import Step
from shortlist.assistant.results import ref
from shortlist.assistant.rules.groups import APPLICANTS, find_groups
from shortlist.assistant.rules.likeness import nearest_kind
from shortlist.assistant.rules.sentences import people_in, plain
from shortlist.assistant.tools.requirement_names import known_name
from shortlist.errors import UserError

BEYOND = re.compile(
    r"\b(?:draft|write|rewrite|reword|compose|translate|e-?mail|schedule|book|tips|advice"
    r"|suggest how"
    r"|whip up|come up with|offer letter|brainstorm|polish|proofread|predict|negotiat\w+"
    r"|going rate|market rate|how (?:do|can|should) (?:i|we)"
    r" (?:\w+ )?(?:improve|handle|deal|attract|reduce|convince|persuade|make))\b"
)
_QUESTIONS = re.compile(
    r"\b(?:questions?|qs|probe|ask(?:ing)?|prep|prepare|quiz|grill|dig into|explore|cover"
    r"|talking points|interview (?:guide|kit|plan))\b"
)
_WHY = re.compile(
    r"\b(?:why|how come|reason\w*|explain|justif\w+|what (?:puts|put|makes|made|gives|gave"
    r"|is holding|keeps)"
    r"|ahead|above|below|behind|under|over|higher|lower|outrank\w*|outscor\w+|beat\w*|edge|lose"
    r"|lost|trail\w*)\b"
)
_COMPARES = re.compile(r"\b(?:compar\w+|vs?|versus|side by side|difference|head to head)\b")
_POLICY = re.compile(
    r"\b(?:polic(?:y|ies)|rules?|guidelines?|handbook|knowledge base|our (?:line|stance|position)"
    r"|allowed|procedure)\b"
)
_COUNTS = re.compile(
    rf"\b(?:how many|number of|count|total|tally)\b.*\b(?:{APPLICANTS}|pass\w*|screen\w*|applied"
    rf"|new"
    r"|hold|stage|pipeline|waiting|interview$|through|rejected|so far)|\bstatus\b|\w count\b"
)
_STATUS = re.compile(
    r"\b(?:updates?|summary|overview|pipeline|progress|situation|recap|snapshot|rundown|numbers|stats"
    r"|figures|counts?|tally|breakdown|queue|funnel|news|report|state|sitrep|headcount|dashboard"
    r"|how many"
    r"|up to speed|catch me up|fill me in|brief me|what did i miss|going on|happen(?:ing|ed)"
    r"|the latest"
    r"|where (?:are|do|have|did|is|we|things)|how (?:is|are) .*(?:going|looking|doing|coming"
    r"|shaping)|stand)\b"
)
_BEST = re.compile(
    r"\b(?:top|best|strongest|highest|most high|only (?:call|interview|pick|see|meet)|lead(?:s"
    r"|ing|ers?)?(?! (?:a|an|teams?)\b)|rank(?:s|ed|ings?)?|leaderboard"
    r"|league table|front-? ?runners?|most (?:suitable|promising|qualified)|stand-? ?outs?"
    r"|stands? out"
    r"|short-?list|finest|number (?:one|1)|favou?rites?|first (?:\d+|places?)|in front|by score"
    r"|winning|cream)\b"
)
# No search can say who lacks something, and no list goes by stage.
_CANNOT = re.compile(
    r"\b(?:not (?:know|have|use|speak|mention)\w* (?!it)|without|lacks?|lacking|no experience)"
    r"|^who.* (?:at|in) (?:the )?(?:interview|offer)|^who.* (?:rejected|hired|withdr\w+)"
)
_NAMES_A_SKILL = re.compile(r"\b(?:knows?|experience|background|worked|used|studied|certif\w+)\b")
_YEARS = re.compile(
    r"(?:least |over |more than |minimum )?\b([1-5]?\d)\+? (?:more )?(?:years?|yrs)\b"
)
_SOMEONE = rf"who|whose|which of|(?:any|some|every)(?:one|body)|any of|devs|engineers|{APPLICANTS}"
_FINDS = re.compile(
    rf"\b(?:find|search|look(?:ing)? (?:for|up)|dig (?:out|up)|filter)\b|\b(?:{_SOMEONE})\b.*"
    r"\b(?:knows?|knowledge|background|experienced?|worked|works|used|uses|done|familiar"
    r"|skill\w*|speaks?"
    r"|mention\w*|expertise|certif\w+|studied|built|led|managed|with|has|have|having|holds|from|can|in)\b"
    rf"|^(?:any|show|list|do we have|got any)\b.* (?:{_SOMEONE}|experts?|developers?"
    rf"|specialists?)\b"
)
_NO_SUBJECT = frozenset(
    """a an the any anyone anybody someone somebody who whom which that what is are was
    were has have having had do does did we i you me us our my there them they their of
    in on at for from with to by among amongst find search look looking up dig out pull
    filter show list give get got need want am after see tell can could would know knows
    knowledge background experience experienced worked work works used uses use using
    done familiar skilled skill skills mention mentions mentioned mentioning expertise
    exposure before ever previously previous prior some good strong solid real hands-on
    all only just cv it pool here this lot like please stint bit time spent comes come
    whose ones or and already applied about through database hand let if across keyword
    holds comfortable devs everybody everyone asked""".split()
)


def about_people(message: str) -> Step | None:
    """A message that names people is one request, however many sentences it has."""
    text, ids = plain(message), people_in(message)
    groups = [(group, size) for group, size in find_groups(text)[0] if size and not ids]
    who = {"group": groups[0][0], "count": groups[0][1]} if groups else {"applications": ids}
    whom = f"the {groups[0][0]} {groups[0][1]}" if groups else " and ".join(map(ref, ids))
    if not (ids or groups) or (BEYOND.search(text) and "questions" not in text):
        return None
    if 0 in ids:
        raise UserError("I am not sure who that is. Give their whole name, or their id, as in #7.")
    if _QUESTIONS.search(text) and (len(ids) < 2 or "questions" in text):
        return Step(text=f"Prepare questions for {whom}", tool="interview_questions", arguments=who)
    if len(ids) == 2 and _WHY.search(text) and ("why" in text or not _COMPARES.search(text)):
        return Step(text=f"Explain the order of {whom}", tool="explain_order", arguments=who)
    if len(ids) > 1 or (groups and _COMPARES.search(text)):
        return Step(text=f"Compare {whom}", tool="compare", arguments=who)
    if ids:
        return Step(text=f"Look up {whom}", tool="candidate", arguments={"application": ids[0]})
    return None


def about_the_job(sentence: str) -> list[Step]:
    """Those that their wording alone settles."""
    text = plain(sentence)
    if BEYOND.search(text):
        return []
    if _POLICY.search(text):
        return [knowledge(sentence)]
    if _COUNTS.search(text) and not re.search(
        r"\b(?:know|with|experience|days|(?:have|has) (?!\w+ed|we|been|come|got|made|it|you|i))\b",
        text,
    ):
        return [STATUS]
    if re.search(r"(?:what are|show|list)\b.* (?:requirements|must-haves|weights|rubric)\b", text):
        return [Step(text="Read the requirements", tool="requirements")]
    if re.search(r"\b(?:what|which|show|list)\b.{0,20} (?:jobs|vacancies|roles)\b", text):
        return [Step(text="List the jobs", tool="jobs")]
    if re.search(rf"\b(?:past|previous|earlier) {APPLICANTS}$", text):
        return [Step(text="Look among past applicants", tool="past_applicants")]
    return []


def about_the_pool(sentence: str, before: str) -> list[Step]:
    text = plain(sentence)
    if BEYOND.search(text):
        return []
    groups, rest = find_groups(text)
    if _CANNOT.search(rest):
        return []
    if re.search(r"\b(?:worst|weakest|lowest)\b", rest):
        return [_listing("bottom", None)]
    subject = _subject(sentence) or _subject(before, named=True) * bool(re.search(r"\bit$", text))
    if not _NAMES_A_SKILL.search(re.sub(r"\b(?:to|me) know\b", "", text)):
        if _BEST.search(text):
            return [_best(text, groups, before)]
        if groups and groups[0][0] == "bottom":
            return [_listing("bottom", groups[0][1])]
        if groups:
            return [STATUS, _listing(groups[0][0], None)]
        if _STATUS.search(rest) or re.search(r"\b(?:on hold|applied|been screened)\b", text):
            return [STATUS]
    if subject and _FINDS.search(text) and not re.match(r"if an? |how (?!many)|does the", text):
        names_one = _NAMES_A_SKILL.search(text) or any(map(known_name, subject.split()))
        if not names_one and nearest_kind(sentence) in ("status", "top"):
            return by_likeness(sentence)
        return [_search(subject)]
    return []


def by_likeness(sentence: str) -> list[Step]:
    if _CANNOT.search(plain(sentence)):
        return []
    subject, kind = _subject(sentence), nearest_kind(sentence)
    if kind == "find" or (known_name(subject) and re.search(_SOMEONE, plain(sentence))):
        return [_search(subject)] * bool(subject)
    return {"status": [STATUS], "top": [_best(plain(sentence), [], "")]}.get(kind, [])


def _search(subject: str) -> Step:
    arguments: dict[str, object] = {"limit": 10}
    does = f"Search for “{subject}”"
    if years := _YEARS.search(plain(subject)):
        arguments["years"], subject = int(years[1]), _YEARS.sub("", plain(subject))
        does += ", counting all their years of work"
    arguments["q"] = subject.strip()[:500]
    return Step(text=does, tool="search_people", arguments=arguments)


STATUS = Step(text="Read the status", tool="status")


def knowledge(question: str) -> Step:
    arguments = {"question": question[:1000]}
    return Step(text="Search the knowledge base", tool="search_knowledge", arguments=arguments)


def _best(text: str, groups: Sequence[tuple[str, int | None]], before: str) -> Step:
    sizes = [size for _, size in groups if size] or re.findall(r"\b\d+\b", text)[-1:]
    sizes = sizes or re.findall(rf"\b(\d+) (?:{APPLICANTS}|slots)", plain(before))
    if groups and groups[0][0] == "shortlist" and not sizes:
        return _listing("shortlist", None)
    return _listing("top", int(sizes[0]) if sizes else None)


def _listing(group: str, size: int | None) -> Step:
    what = f"the {group} {size or 10}" if group in ("top", "bottom") else "them"
    arguments = {"group": group, "count": min(size or 10, 100)}
    return Step(text=f"List {what}", tool="ranked_list", arguments=arguments)


def _subject(sentence: str, *, named: bool = False) -> str:
    """What is left of it to search for. With `named`, only words with capitals."""
    words = re.findall(r"\.?\w[\w+#./-]*(?<![./-])", sentence)[named:]
    return " ".join(
        word
        for word in words
        if plain(word) not in _NO_SUBJECT or word == "IT"
        if not re.fullmatch(APPLICANTS, plain(word)) and not (named and word.islower())
    )
