"""Negation in English: which words negate, which only seem to, and what they reach."""

import re

_VERBS = "have|has|had|do|does|did|is|are|was|were|would|could|should|need|must"
_IRREGULAR = {"ca": "can", "wo": "will", "ai": "am", "sha": "shall"}
_NOT = rf"(?:(?:can)?not|(?:{_VERBS}|{'|'.join(_IRREGULAR)})n['’]?t)"
_CONTRACTION = re.compile(rf"(?i)\b(?!not)(?={_NOT}\b)(\w+)(?:not|n['’]?t)\b")
_NEGATING = re.compile(
    rf"(?i)\b(?:{_NOT}|no|never|neither|nor|none|nothing|zero|without|lacks?|lacking|unable"
    r"|yet to)\b"
)
_FALSE = re.compile(
    rf"""\b(?:
      {_NOT}\ (?:only|just|a\ problem|an\ issue)
    | no\ (?:problems?|issues?|worries|doubt|stranger|trouble)
    | not?\ (?:less|fewer)\ than
    | (?:{_NOT}|never|yet\ to)\ (?:once\ |ever\ )?
        (?:miss\w*|fail\w*|los[te]|lapsed|expired?|(?:been\ )?late|stopped)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_SCOPE_END = re.compile(r"(?i)[,;]| but | (?:and|so|because|when) (?:i|we)\b")
_SCOPE_WORDS, _SCOPE_CHARACTERS = 7, 300
_JUST_BEFORE = re.compile(
    r"(?i)\b(?:no(?! sql)|(?<!can )not|never|without|neither|nor|rather than|instead of|other than"
    r"|except|excluding) "
    r"(?:(?:yet|an?|any|the|in|on|with|for|current|currently|valid|active|formal|direct|prior"
    r"|previous|hands-on|production|professional|commercial|practical|real) ){0,3}"
    r"(?:(?:[\w+#-]+ ){1,2}n?or |[\w+#-]+, ){0,3}$"
)


def spelt_out(text: str) -> str:
    """With "do not" for "don't", "don’t" and "dont", so that a pattern need only know "not"."""

    def in_full(found: re.Match[str]) -> str:
        verb = _IRREGULAR.get(found[1].lower(), found[1])
        return f"{found[1][0]}{verb[1:]} not"

    return _CONTRACTION.sub(in_full, text)


def without_false_negations(text: str) -> str:
    """With spaces in place of "not only", "no fewer than", "never missed" and the like."""
    return _FALSE.sub(lambda found: " " * len(found[0]), text)


def plain_negations(text: str) -> str:
    """Spelt out, and without false negations: each "not" that is left denies something."""
    return without_false_negations(spelt_out(text))


def negating_words(text: str) -> list[str]:
    """False ones too, for a caller that must miss none."""
    return [found[0] for found in _NEGATING.finditer(text)]


def negations(text: str) -> list[tuple[int, int]]:
    """Where each word that denies something stands."""
    return [found.span() for found in _NEGATING.finditer(without_false_negations(text))]


def has_negation(text: str) -> bool:
    return bool(negations(text))


def scope(text: str, start: int) -> str:
    """The words that a negation ending at `start` reaches: a few, and within its clause."""
    clause = _SCOPE_END.split(text[start : start + _SCOPE_CHARACTERS], maxsplit=1)[0]
    return " ".join(clause.split()[:_SCOPE_WORDS])


def denies_next(before: str) -> bool:
    """Whether the thing named right after these words is ruled out: "with no Java or "."""
    return bool(_JUST_BEFORE.search(spelt_out(before[-80:])))
