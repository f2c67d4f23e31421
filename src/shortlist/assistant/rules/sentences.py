"""A message cut into sentences and clauses, without its courtesies, and each with its mood."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from shortlist.matching.weights import zipf
from shortlist.text.negation import negating_words, spelt_out
from shortlist.text.sentences import part_spans

# People stand as "@7", or "@7+9" for a list. "@0" is someone who is not known for certain.
PEOPLE = r"@\d+(?:\+\d+)*"
_NUMBERS = "zero one two three four five six seven eight nine ten".split()
_TENS = {"fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
_DIGITS = {word: number for number, word in enumerate(_NUMBERS)} | _TENS
_SPELLINGS = """status update summary overview pipeline applicants applications candidates
    screening screened screen process proceed continue advance passed compare
    comparison questions interview requirement requirements mandatory essential
    optional desirable remove weight weighting weightage education experience skills
    shortlist ranking ranked highest strongest evaluate please policy release until
    search""".split()
_COURTESY = re.compile(
    r"\b(?:please|pls|plz|kindly|(?:many )?thanks(?: a lot| you| so much| in advance)?|thank you"
    r"|thx|ta|cheers|asap|for me|for us"
    r"|(?:if|when|whenever) you (?:can|could|would|are ready|(?:get|have) an? \w+|do not mind)"
    r"|if possible"
    r"|right away|right now|straight away|real quick)\b",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"^(?:(?:hi|hiya|hello|hey|dear|yo|(?:good )?(?:morning|afternoon|evening))(?: there| team)?"
    r"|ok|okay|right|alright|so|well|also|and|then|now|oh|actually|just|fine|great|yes|first"
    r"|finally|quick one|after that|fyi|btw|change of plan)\b[ ,:!]*",
    re.IGNORECASE,
)
_POLITE = re.compile(
    r"^(?:(?:can|could|would|will) (?:you|u)(?: mind| be able to| be so kind as to)?"
    r"|(?:can|could) we|do you mind|(?:is it|would it be) possible (?:for you )?to"
    r"|it would be (?:great|good) if you could|any chance you (?:can|could))\b ?",
    re.IGNORECASE,
)
_WILLING = re.compile(
    r"^(?:(?:i|we) (?:would like|want|need|would love|wish|are ready|am ready)(?: you)? to|let us"
    r"|(?:i am |we are )?(?:happy|good|ready|ok) to|(?:it is )?time to|(?:you|we) (?:can|may"
    r"|should)"
    r"|go ahead and|feel free to|gotta|need to|to|just|also|now|quickly)\b ?",
    re.IGNORECASE,
)
_ASKING = re.compile(
    r"(?:what|who|whom|whose|which|why|how|when|where|is|are|was|were|am|does|did|has|should|shall"
    r"|would|will|can|could|may|might|any\w*|(?:do|have|had) (?:i|we|you|they|any\w*))\b",
    re.IGNORECASE,
)
_SHORT_FORMS = {
    r"\blet'?s\b": "let us",
    r"\b(whoever|who|what|how|where|that|it|there|he|she)'?s\b": r"\1 is",
    r"'ve\b": " have",
    r"'re\b": " are",
    r"'m\b": " am",
    r"'d\b": " would",
    r"'ll\b": " will",
    r"(?<=\d)'s\b": "",
    r"\bw/ ?": "with ",
    r" & ": " and ",
    r"\bthru\b": "through",
    r"\bwy\b": "why",
    r"\bon (?:hlod|hodl|hld)\b": "on hold",
    r"\b(?:do (?:nto|nt|no|noy|nit)|dnt|dnot|odnt|dotn)\b": "do not",
    r"\bmay I know\b": "tell me",
    r"\b(?:can|could) ((?:\w+ ){1,3})be (remove|drop|delete)p?e?d\b": r"can you \2 \1",
    r"\bI (?:would like|want|need) (the [\w ]+) (?:screen|assess|evaluat|process"
    r"|scor)ed\b": r"screen \1",
    r"\bdo an? (?:first|quick|initial) pass (?:on|over|of|through)\b": "screen",
    r"\b(?:crack|get|carry|press) on with (?=screening|processing|scoring)": "",
    r"\bI (?:would like|want|need) (@[\d+]+) (?:moved|put|placed) ": r"put \1 ",
    r"^(add [^,]{1,40}), (?=(?:must|nice)[ -](?:to[ -])?have\W*$)": r"\1 as ",
    r"\b(?:change|adjust|update|set) the weight\w* so(?: that)?\b": "set",
    r"\bnew comers\b": "newcomers",
    r",? (?:but|and) not (?:a |strictly )?(?:required|mandatory|essential|must(?:[ -]have)?)\b": "",
    r"\btop(?=\d)": "top ",
    r"\btoday'?s\b": "new",
    r"\b(must|nice[ -]to|good[ -]to)[ -]have": r"\1-have",
    r"\b(nice|good) to-have": r"\1-to-have",
}
_WEIGHTY = re.compile(
    r"i|we|you|s?he|they|nobody|except|only|half|some|few"
    r"|most|other"
    r"|rest|is|are|was|were|am|been|has|had|did|will|would|could|may|might|if|or|than|why|what"
    r"|when|how|stop|avoid|skip|delay|wait|hold|undo|un\w+|re-?(?:screen|score|run)\w*|\w+ed"
    r"|\w*day|tomorrow|later|last|next|ago|already|again|about|think\w*|consider\w*|remind\w*"
    r"|ask\w*|tell|told|say\w*|said|show|list|find|see|count|explain|email|mail|call|offer"
    r"|interview\w*|meeting|.*\d.*"
)
_READING = re.compile(
    r"(?i)(?:show|list|tell(?! (?:them|him|her|the|those|every\w+)\b)|find|search|compare|explain"
    r"|summari[sz]e|look|top"
    r"|status)\b(?!.* (?:and|as) )"
)
_ORDERING = re.compile(
    r"(?i)\b(?:hold|pause|park|release|screen|process|reject|advance|move|make|add|remove|drop"
    r"|set|put|change|hire|offer|note|review|retry|correct|send|do|e?mail|forward|share"
    r"|notify|inform|draft)"
)
_SEMICOLON = re.compile(";")
_BREAK = re.compile(r",| [-–—] |\b(?:so|but|then)\b(?! far)", re.IGNORECASE)


@dataclass(frozen=True)
class Clause:
    text: str
    whole: str  # With an opening such as "we can".
    asks: bool  # It is a question, and not a polite order.


@dataclass(frozen=True)
class Sentence:
    text: str
    clauses: list[Clause]

    @property
    def asks(self) -> bool:
        return any(clause.asks for clause in self.clauses)


def sentences(message: str) -> list[Sentence]:
    text = spelt_out(message.replace("’", "'"))
    for short, full in _SHORT_FORMS.items():
        text = re.sub(short, full, text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=\d)(?: ?, ?| ?,? and | ?[+/] ?)@(?=\d)", "+", text)
    parts = [text[start:end] for start, end in part_spans(text, _SEMICOLON, casual=True)]
    return [found for part in parts if (found := _sentence(part)).clauses]


def _sentence(text: str) -> Sentence:
    marked, pleads = "?" in text, bool(re.search(r"(?i)\b(?:please|pls|plz|kindly)\b", text))
    bare = _COURTESY.sub("", text.rstrip(".!? "))
    clauses, polite, asking = [], False, False
    for part in _BREAK.split(bare):
        part = _without(_OPENING, " ".join(part.split()))
        if not part:
            continue
        polite |= bool(_POLITE.match(part))
        order = _without(_WILLING, _POLITE.sub("", part))
        # What follows a question's opening is still a part of it.
        opens = _ASKING.match(order if _POLITE.match(part) else part)
        asking |= bool(opens) and (
            marked or not re.match(r"(?i)any\w+ (?:who|that|.* should)\b", part)
        )
        clauses.append((order, part, asking))
    doubts = marked and not (polite or pleads)
    whole = _without(_OPENING, " ".join(bare.split())).strip(" ,")
    return Sentence(
        whole, [Clause(text, said, asks or doubts) for text, said, asks in clauses if text]
    )


def _without(opening: re.Pattern[str], text: str) -> str:
    while (shorter := opening.sub("", text, count=1)) != text:
        text = shorter
    return text


def is_harmless(words: list[str], most: int) -> bool:
    """Whether so few words, that no rule knows, can stand in an order without changing it."""
    if negating_words(" ".join(words)):
        return False
    return len(words) <= most and all(zipf(w) > 3 and not _WEIGHTY.fullmatch(w) for w in words)


def only_asks(message: str) -> bool:
    """Whether it asks for information, and holds nothing that could be an order."""
    clauses = [clause for sentence in sentences(message) for clause in sentence.clauses]
    reads = [clause.asks or bool(_READING.match(clause.text)) for clause in clauses]
    rest = (clause.text for clause, read in zip(clauses, reads, strict=True) if not read)
    return any(reads) and not any(_ORDERING.search(text) for text in rest)


def plain(text: str) -> str:
    """In lower case, with digits for numbers, and with slips in our own words mended."""

    def mended(found: re.Match[str]) -> str:
        if (word := found[0]) in _DIGITS and word != "one":
            return str(_DIGITS[word])
        if len(word) < 5 or zipf(word) or re.match(r"un(?!til)", word):  # It is no slip of one.
            return word
        near = process.extractOne(word, _SPELLINGS, scorer=fuzz.ratio, score_cutoff=80)
        return near[0] if near else word

    return re.sub(r"[a-z]+", mended, text.lower())


def people_in(text: str) -> list[int]:
    ids = (int(id) for some in re.findall(PEOPLE, text) for id in some[1:].split("+"))
    return list(dict.fromkeys(ids))
