"""Requests about mail. Each pattern must match the whole text, so that no "not" can be missed."""

import re
from collections.abc import Set

from shortlist.assistant.plans import Step
from shortlist.assistant.results import ref
from shortlist.assistant.rules.groups import APPLICANTS
from shortlist.assistant.rules.orders import TAIL, UNSURE, read_order
from shortlist.assistant.rules.sentences import PEOPLE, Sentence, people_in, plain
from shortlist.errors import UserError

_MAIL = r"(?:e-?mail|mail|message|note|notice|letter|update)s?"
_PAUSED = r"(?:on hold|paused|on pause|delayed)"
_THEM = "(?:them(?: all| both)?|him|her)"
_NOTIFY = (
    rf"(?:just )?(?:(?:notify|inform|e-?mail|mail|message|tell|write to|update) {_THEM}"
    rf"|let {_THEM} know|(?:send|drop) {_THEM} (?:an?|the) (?:quick |short )?"
    rf"(?:holding |on[ -]hold )?(?:{_MAIL}|line))"
    rf"(?: (?:that )?(?:they|s?he|it|we|hiring|the (?:job|role)) (?:are|is) {_PAUSED}"
    r"| (?:about|of) (?:it|this|the (?:delay|hold|pause))| by e?-?mail)?"
)
_SCREEN = r"(?:process|screen|score|review|assess)(?:ing)?"
_NOT_SCREENED = (
    rf"(?:do not|no need to|skip|stop|hold off(?: on)?|pause|instead of|rather than) {_SCREEN}"
)
_TOLD = rf"(?:instead (?:, )?)?{_NOTIFY}(?: instead)?"
# "Do not screen them and notify them" may forbid both, so "and" needs an "instead" or a "just".
_UNSCREENED = [
    rf"(?:let us )?{_NOT_SCREENED} (?P<who>[^,]+?) (?:,|(?:, )?and(?=.* (?:instead|just))) {_TOLD}",
    rf"(?:hold off(?: on)?|pause) {_SCREEN} (?P<who>[^,]+?) and {_TOLD}",
    r"(?:notify|inform|e-?mail|mail|let) (?P<who>[^,]+?)(?: know)? (?:, )?"
    rf"(?:instead of|rather than) {_SCREEN} {_THEM}",
]
_HELD = rf"(?P<order>[^,]+?) (?:,|(?:, )?and) {_TOLD}"
_FOR_NOW = re.compile(r" (?:(?:just )?yet|for now|for the (?:moment|time being))\b")

_SEND = r"(?:send|e-?mail|mail|forward|share|pass|give)(?: over| on| along)?"
_MANAGER = r"(?:the |our |my )?(?:hiring[ -]managers?|hm|manager)"
_BEST = (
    r"(?:(?:an?|the) (?:summary|list|overview) of )?(?:the |our |my )?(?:current )?"
    r"(?:(?:top|best|strongest) (\d{1,4})|(\d{1,4}) (?:best|strongest|top|highest[ -]\w+)"
    rf"|short-?list(?:ed)?(?: summary)?)(?: {APPLICANTS})?"
)
_SUMMARY = [
    rf"{_SEND} {_BEST}(?: over| on| along| across)? (?:to|with) {_MANAGER}(?: by e?-?mail)?",
    rf"{_SEND} {_MANAGER} {_BEST}",
]
_KINDS = {"acknowledgment": "acknowledgement", "holding": "on_hold", "on hold": "on_hold"}
_DRAFT = (
    r"(?:draft|prepare|write) (?:an? |the )?(acknowledge?ment|outreach|on hold|holding|rejection"
    rf"|offer)(?: {_MAIL})? (?:to|for) ({PEOPLE})"
)
_BORDERLINE = (
    rf"(?:all )?(?:the |our )?(?:(?:borderline|marginal|unclear|uncertain|maybe)(?: {APPLICANTS})?"
    rf"|maybes|borderlines|({PEOPLE}))"
)
_QUESTIONS = r"(?:the |some |their |our )?(?:screening |follow-up )?questions"
_ASK = [
    rf"(?:ask|question) {_BORDERLINE}(?: {_QUESTIONS}| about (?:the|their) (?:gaps|missing \S+))?",
    rf"{_SEND} {_QUESTIONS} to {_BORDERLINE}",
    rf"{_SEND} {_BORDERLINE} {_QUESTIONS}",
]
_INVITE = (
    r"(?:schedule|book|arrange|set up) (?:an? |the )?(?:next )?interviews? (?:with|for) "
    rf"(?:({PEOPLE})|(?:the )?top (\d{{1,3}})(?: {APPLICANTS})?)"
)
_SOURCE = (
    rf"(?:source(?: some| more| new)* {APPLICANTS}|(?:run|start)(?: the)? sourcing(?: agent)?"
    rf"|(?:find|look for|search for)(?: me| us)? "
    rf"(?:(?:some |new |more )*prospects|more {APPLICANTS}))"
    r"(?: for (?:this|the) (?:job|role))?"
)
_LOOK = r"(?:what|which|show|list|check|open|read|any\w*|how many|is there|are there|do we have)\b"
_BOXES = {
    "outbox": r"\boutbox\b|\b(?:(?:e-?)?mails?|drafts?)\b.* (?:approv\w+|to (?:go|be sent|send))",
    "interviews": r"\binterviews\b.*\b(?:booked|scheduled|coming)|(?:list|show).* interviews$",
    "prospects": r"\bprospects\b",
    "report": r"\b(?:hiring report|bottlenecks?|(?:time to|cost per) hire)\b",
    "inbox": r"\binbox\b|^any (?:new |unread )?(?:replies|(?:e-?)?mails?)$",
}


def read_hold_and_notify(said: list[Sentence], known: Set[str]) -> Step | None:
    """A whole message, because its "do not" and its "instead" belong together."""
    if any(sentence.asks for sentence in said):
        return None
    text = " , ".join(clause.text for sentence in said for clause in sentence.clauses)
    text = _FOR_NOW.sub("", plain(re.sub(r"(?<=\w)[:–—](?= )", " ,", text)))
    if TAIL.search(text):
        return None
    if found := next(filter(None, (re.fullmatch(one, text) for one in _UNSCREENED)), None):
        order = f"hold {found['who']}"
    elif found := re.fullmatch(_HELD, text):
        order = found["order"]
    else:
        return None
    step = read_order(order, "", "", known)
    if step is None or step.tool != "hold":
        return None
    does = f"{step.text}, and draft the mail that tells them"
    return Step(text=does, tool="hold_and_notify", arguments=step.arguments)


def read_mail_order(clause: str) -> Step | None:
    text = re.sub(r" (?:now|today)$", "", plain(clause)).replace("on-hold", "on hold")
    if found := next(filter(None, (re.fullmatch(one, text) for one in _SUMMARY)), None):
        size = found[1] or found[2]
        does = f"Send the {f'top {size}' if size else 'shortlist'} to the hiring manager"
        return Step(text=does, tool="send_shortlist", arguments={"count": size and int(size)})
    if found := next(filter(None, (re.fullmatch(one, text) for one in _ASK)), None):
        if 0 in (ids := people_in(found[1] or "")):
            raise UserError(UNSURE)
        does = f"Send questions to {', '.join(map(ref, ids)) or 'the borderline candidates'}"
        return Step(text=does, tool="ask_questions", arguments={"applications": ids})
    if found := re.fullmatch(_INVITE, text):
        if 0 in (ids := people_in(found[1] or "")):
            raise UserError(UNSURE)
        who = {"applications": ids} if ids else {"group": "top", "count": int(found[2])}
        does = f"Invite {', '.join(map(ref, ids)) or f'the top {found[2]}'} to book an interview"
        return Step(text=does, tool="invite_to_interview", arguments=who)
    if re.fullmatch(_SOURCE, text):
        return Step(text="Look for prospects", tool="find_prospects")
    if found := re.fullmatch(_DRAFT, text):
        if 0 in (ids := people_in(found[2])):
            raise UserError(UNSURE)
        return Step(
            text=f"Draft the {found[1]} mail for {', '.join(map(ref, ids))}",
            tool="draft_mail",
            arguments={"applications": ids, "kind": _KINDS.get(found[1], found[1])},
        )
    return None


def about_mail(sentence: str) -> list[Step]:
    text = plain(sentence)
    if not re.match(_LOOK, text) or re.search(rf"\b{APPLICANTS}\b", text):
        return []  # "Any new CVs in the inbox?" asks for the status.
    return [Step(text=f"Read the {b}", tool=b) for b in _BOXES if re.search(_BOXES[b], text)]
