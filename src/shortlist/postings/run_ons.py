"""Puts back the line breaks that a job board's export lost: "toolsStrong Excel skills"."""

import re

_BULLET = re.compile(
    r"(?<=\S) ?(?=[•·●▪➢] )"
    r"|(?<=[a-z.:)])(?=[-*] [A-Z0-9])"
    r"|(?<=[a-z][.:])(?=o [A-Z]|-[A-Z][a-z]|\d{1,2}\. ?[A-Z])"
)
_SPACED_BULLET = re.compile(r" (?=[-*] [A-Z0-9])")
_AFTER_A_STOP = re.compile(
    r"(?<=[\w)]{2}[.!?:)])(?<![A-Z]\.)(?<!Ph\.)(?<!\d[.:])(?!Net\b|NET|J[Ss]\b)"
    r"(?=[A-Z](?:[a-z]|[A-Z]{2}| [a-z])|(?<=[a-z]{2}[.:)])\d)"
    r"|(?<=[A-Z]{2}\.)(?!Net\b|Js\b)(?=[A-Z][a-z]{2})"
)
_WORD = re.compile(r"[^\W_]{4,60}\+?")
_JOINT = re.compile(
    r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z0-9]{2})(?=[A-Z][a-z]{2})|(?<=[a-z]{4})(?=\d+\+?$)"
)
_SURE_JOINT = re.compile(r"\b[a-z]{4,30}[.:]?[A-Z][a-z]{2}|[a-z]{6}(?:The|This|We|You|Our) ")
_ENDS_A_NAME = re.compile(r"[,.;/)]| (?:or|and|is)\b|$")


def has_lost_breaks(text: str) -> bool:
    return bool(_SURE_JOINT.search(text))


def split_run_on(line: str, advert: str, *, lost_breaks: bool) -> list[str]:
    """Words are only parted in an advert that has `lost_breaks`, since "PowerPoint" is one."""
    line = _BULLET.sub("\n", line)
    if len(_SPACED_BULLET.findall(line)) >= (2 if re.search(r": [-*] ", line) else 4):
        line = _SPACED_BULLET.sub("\n", line)
    if lost_breaks:
        line = _AFTER_A_STOP.sub("\n", line)
        line = _WORD.sub(lambda word: _parted(word, advert), line)
    return line.split("\n")


def _parted(found: re.Match[str], advert: str) -> str:
    word = found[0]
    joints = [joint.start() for joint in _JOINT.finditer(word)]
    if not joints or _is_known(word):
        return word
    after = found.string[found.end() : found.end() + 8]
    for joint in joints:
        left, right = word[:joint], word[joint:]
        if right[0].isdigit():
            parts = left.islower() or bool(re.match(r"-\d| (?:year|week|day)", after))
            parts = parts or right.endswith("+")
        elif left.islower():
            parts = _is_known(left)
        else:
            is_name = _ENDS_A_NAME.match(after) or advert.count(word) > 2
            parts = _is_known(left) and _is_known(right) and not is_name
        if parts:
            return f"{left}\n{right}"
    return word


def _is_known(word: str) -> bool:
    from wordfreq import zipf_frequency  # Slow to load.

    return word.isalpha() and zipf_frequency(word, "en") > 1
