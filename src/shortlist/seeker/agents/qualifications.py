"""A degree or a licence as a sentence, where the fact leaves no doubt that it is held."""

import re
from datetime import date

from shortlist.text.negation import negating_words
from shortlist.text.sentences import sentences

_DEGREE = (
    r"(?:Bachelor|Master|Doctor|Associate)(?:['’]?s)? (?:of|in|degree)\b"
    r"|(?:[BM]\.?(?:A|S|Sc|Eng|Ed|SN|BA)|Ph\.?D)\.? (?:in )?[A-Za-z]"
)
_PAPER = re.compile(rf"{_DEGREE}|[^,:]*\b(?i:licen[cs]es?|certifications?|diploma)(?:,|$)")
_AFTER_SCHOOL = re.compile(
    rf"([^,]*\b(?:University|College|Institute)\b[^,]*), ((?:{_DEGREE})[^,]*)"
)
_IN_DOUBT = re.compile(
    r"(?i)\b(?:expect|anticipat|expir|laps|inactive|suspend|revok|pending|progress|pursu|stud[yie]"
    r"|candidate|toward|ongoing|present|current|course|credits|incomplete|unfinished|withdr|left"
    r"|eligib|appl|prepar|until|former)|[(:;]"
)
_VOWEL_SOUND = re.compile(r"[AEIO]|[FHLMNRSX][A-Z.]|Und")


def held(fact: str, as_of: date) -> str | None:
    text = fact.rstrip(".")
    is_ahead = any(int(year) >= as_of.year for year in re.findall(r"\b20\d\d\b", text))
    if is_ahead or len(sentences(text)) > 1 or negating_words(text) or _IN_DOUBT.search(text):
        return None
    if found := _AFTER_SCHOOL.fullmatch(text):
        text = f"{found[2]} from {found[1]}"
    elif not _PAPER.match(text):
        return None
    is_plural = re.match(r"[^,]*(?i:licen[cs]es|certifications)\b", text)
    article = "" if is_plural else "an " if _VOWEL_SOUND.match(text) else "a "
    return f"I hold {article}{text}."
