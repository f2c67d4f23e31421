"""A condition of the job as a question for the public form. "Yes" means that they meet it."""

import re

_LONGEST_REWRITE = 200  # Characters.
_SUBJECT = r"(?:(?:you|applicants?|candidates?|the (?:successful )?(?:applicant|candidate)) )?"
_MUST = rf"{_SUBJECT}(?:must|(?:will )?needs? to)"
_STATE = "able|willing|available|prepared|eligible|(?:legally )?authori[sz]ed"
_TO_BE = r"(?:at least|over|aged|based|located|comfortable|flexible|\d+ years)"
_THING = r"(?:an?|the|your own|own|valid|current|reliable|access to)"
# How a condition starts, and how its question does. The rest is kept word for word.
_OPENINGS = {
    rf"(?:{_MUST} be |you are |be )?(?=(?:{_STATE})(?: and (?:{_STATE}))? (?:to|for) )": "Are you ",
    rf"(?:{_MUST} be|you are) (?={_TO_BE} )": "Are you ",
    r"(?:the )?ability to ": "Are you able to ",
    r"willingness to ": "Are you willing to ",
    r"(?:willingness and ability|ability and willingness) to ": "Are you willing and able to ",
    r"availability to ": "Are you available to ",
    rf"(?:{_MUST}|you) have (?={_THING} )": "Do you have ",
    rf"(?:{_MUST}|you) (?:hold|possess) (?={_THING} )": "Do you hold ",
    r"you can ": "Can you ",
    rf"{_MUST} (?=(?:work|pass|travel|commute|lift|provide|complete|attend) )": "Can you ",
}
# A second sentence or clause would not follow the first into a question, and a "no" would leave
# it unclear what "Yes" means.
_MORE_THAN_ONE_ASK = re.compile(
    r"""[;:!?•]|\.\s|\s[-–—]\s|[a-z]{3}\.?(?-i:[A-Z])
    |\b(?:must|should|will|would|may|can|is|are|not|no|but|we|they|their|he|she|his|her
        |preferred|essential|desirable|mandatory|plus|advantage\w*)\b
    |(?<!\bas\ )(?<!\bif\ )(?<!when\ )\b(?:required|necessary)\b
    |(?:,|\band|\bor)\ (?:you|be|have|has|hold|possess|ability|willingness|availability)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_SECOND_STATE = re.compile(rf"(?:,|\band|\bor) (?:{_STATE})\b", re.IGNORECASE)


def as_question(text: str) -> str:
    """Only a plain sentence is turned round. Any other is quoted, which is always grammatical."""
    text = " ".join(text.split())
    if text.endswith("?"):
        return text
    text = text.rstrip(" .;,!")
    return _turned_round(text) or f"A condition of this job is “{text}”. Does that work for you?"


def _turned_round(text: str) -> str | None:
    if len(text) > _LONGEST_REWRITE or text.isupper() or text.istitle():
        return None
    for opening, start in _OPENINGS.items():
        if found := re.match(opening, text, re.IGNORECASE):
            rest = text[found.end() :]
            if _MORE_THAN_ONE_ASK.search(rest):
                return None
            if _SECOND_STATE.search(rest) and not start.startswith("Are you"):
                return None
            if not found.end():
                rest = rest[0].lower() + rest[1:]
            return f"{start}{rest}?"
    return None
