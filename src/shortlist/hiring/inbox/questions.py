"""What a mail asks. Words decide: by likeness, "full time" cannot be told from "part time"."""

import re

from shortlist.text.negation import spelt_out
from shortlist.text.sentences import part_spans
from shortlist.text.words import key, plain_words

_QUOTED = re.compile(
    r"(?im)^(?:>|on [^\n]{0,200}(?:\n[^\n]{0,200})?wrote:$|-+ ?original message|_{8,}|from: |-- ?$"
    r"|sent from my )"
)
_GREETING = re.compile(
    r"\A(?i:hi|hello|hey|dear|good (?:morning|afternoon|evening))"
    r"(?: (?:there|all|team|or|hiring|[A-Z][\w'’-]*\.?)){0,4} ?[,.!:\n]"
)
# A name, then lines with a capitalised title, a number or an address. Nothing in it says anything.
_CLOSE = re.compile(
    r"(?:(?i:(?:many |kind |best |warm )?(?:thanks|regards|wishes)|thank you|best|cheers"
    r"|(?:yours )?(?:sincerely|faithfully))[,.!]?)"
    r"(?:\s++(?>\S+@\S+|https?://\S+|[+(\d][\d()-]*|\||(?!I\b)[A-ZÀ-Þ][^\sA-Z?]*(?:[A-Z][a-z]+)?))"
    r"{0,12}\Z"
)
_COURTESY = re.compile(
    r"(?i)(?:(?:many )?thanks?(?: you)?(?: (?:so much|very much|in advance))?"
    r"(?: for (?:your|the) (?:quick )?(?:e?mail|message|reply|update|help|time))?"
    r"|(?:i have |i had |just )*(?:a|one) (?:quick |short |more )?question"
    r"|(?:i )?hope (?:you are|you['’]re|this (?:e?mail )?finds you) (?:doing )?well"
    r"|i look forward to hearing from you)\W*"
)
_ASKING = re.compile(
    r"(?i)\A(?:(?:could|can|would) you (?:please )?(?:tell me|let me know|explain|confirm)"
    r"|(?:may|can|could) i ask|i(?: was| am|['’]m) wondering|i(?: would|['’]d) like to know"
    r"|please (?:tell me|let me know))(?: if| whether)?\b"
)
_AFTER_COLON = re.compile(r"(?<=:) ")
_SAME = {
    r"\b(?:have|need|required) to\b": "must",
    r"\bremote(?:ly)?\b": "home",
    r"\b(?:annual leave|vacation)\b": "holiday",
    r"\bhow (?:many|much)(?: days(?: of)?)? holidays?(?: days)?": "amount holiday",
    r"\bhow much does (?:it|th\w+ \w+) pay\b|\b(?:salary|pay) (?:range|band)\b": "salary",
    r"\bsponsorship\b": "sponsor",
    r"\bsteps\b": "stages",
    r"\b(?:(?:what|when)(?: is|['’]s) the )?((?:\w+ )?)(?:closing date|deadline)\b": (
        r"\1 when close"
    ),
    r"\bhear back\b": "hear",
    r"\bwork(?:ing)? (?=(?:part|full)[ -]time)|(?<=time) work\b": " ",
    r"\b(?:this|the) (?:job|role|position|company)\b|\b(?:an option|comes? with)\b": " ",
    r"\b(?:what|able|possible|available|please|expect|get)(?:['’]s)?\b": " ",
    r"\b(?:offer|provide)(?:s|d|ed)?\b(?<!an offer)(?<!my offer)(?<!the offer)(?<!job offer)": " ",
}
# The engine takes these for fillers.
_TELLING = set(
    "not no without must should during if when where who but or than other all did he she "
    "they their his her am".split()
)
_ASKER = re.compile(r"(?i)\b(?:can|could|will|would|do|may|shall|should) (i|you)\b")


def own_words(text: str) -> str:
    """Without what it quotes. An answer below a quotation still counts."""
    if not (quoted := _QUOTED.search(text)):
        return text.strip()
    rest = text[quoted.end() :].splitlines()[1:]
    is_marked = quoted[0] == ">" or any(line.startswith(">") for line in rest[:3])
    between = [line for line in rest if is_marked and not line.startswith(">")]
    return "\n".join([text[: quoted.start()], *between]).strip()


def only_question(text: str) -> str | None:
    """None if it asks several, or says anything else that a person should read."""
    if re.search(r"(?im)^p\.? ?s\b", text) or len(text := own_words(text)) > 600:
        return None
    text = _CLOSE.sub("", _GREETING.sub("", text).strip())
    text = " ".join(text.split())
    parts = [text[start:end] for start, end in part_spans(text, _AFTER_COLON, casual=True)]
    said = [part for part in parts if not _COURTESY.fullmatch(part)]
    is_one = len(said) == 1 and (said[0].endswith("?") or _ASKING.match(said[0]))
    return said[0] if is_one else None


def gist(question: str) -> set[str]:
    text = spelt_out(_ASKING.sub("", question).lower())
    for wording, plain in _SAME.items():
        text = re.sub(wording, plain, text)
    return {word if word in _TELLING else key(word) for word in plain_words(text)} - {""}


def ask_the_same(one: str, other: str) -> bool:
    """Who is to act must agree too: "Can I call you?" has the words of "Can you call me?"."""
    found = (_ASKER.search(_ASKING.sub("", question)) for question in (one, other))
    askers = {asker[1].lower() for asker in found if asker}
    return len(askers) < 2 and gist(one) == gist(other) != set()
