"""Puts back the line breaks that a job board's export lost: "toolsStrong Excel skills"."""

import re
from collections.abc import Callable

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
_ENDS_A_NAME = re.compile(r"[,.;/)]| (?:or|and|is)\b|$")
_SURE_JOINT = re.compile(r"\b[a-z]{4,30}[.:][A-Z][a-z]{2}|[a-z]{6}(?:The|This|We|You|Our) ")
# One of these may be a name, such as "querySelector".
_LIKELY_JOINT = re.compile(
    rf"\b[a-z]{{4,30}}[A-Z][a-z]{{2}}\w*+(?!{_ENDS_A_NAME.pattern})|[a-z]{{4}}\d\d?\+? years"
    r"|(?:Requirements|Qualifications|Responsibilities|Duties|Description|Benefits):?[A-Z]",
    re.MULTILINE,
)
_ADDRESS = re.compile(
    r"(?:https?://|www\.)[^\s•·●▪➢]+"
    r"|(?<![\w.+-])[\w.+-]+(?:@[\w-]+\.[\w.-]*\w|\.(?:com|org|net|gov|edu|io|co|uk)/[^\s•·●▪➢]+)"
)


def has_lost_breaks(text: str) -> bool:
    text = _ADDRESS.sub(" ", text)
    return bool(_SURE_JOINT.search(text)) or len(set(_LIKELY_JOINT.findall(text))) > 1


def split_run_on(line: str, advert: str, *, lost_breaks: bool) -> list[str]:
    """Words are only parted in an advert that has `lost_breaks`, since "PowerPoint" is one."""
    line = _outside_addresses(_BULLET, lambda _: "\n", line)
    if len(_SPACED_BULLET.findall(line)) >= (2 if re.search(r": [-*] ", line) else 4):
        line = _SPACED_BULLET.sub("\n", line)
    if lost_breaks:
        line = _outside_addresses(_AFTER_A_STOP, lambda _: "\n", line)
        line = _outside_addresses(_WORD, lambda word: _parted(word[0], _after(word), advert), line)
    return line.split("\n")


def _outside_addresses(
    pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str], line: str
) -> str:
    """As `pattern.sub`, but a URL or an email address stays as it is."""
    inside = {
        at for found in _ADDRESS.finditer(line) for at in range(found.start() + 1, found.end())
    }

    def replaced(found: re.Match[str]) -> str:
        return replacement(found) if inside.isdisjoint(found.span()) else found[0]

    return pattern.sub(replaced, line)


def _after(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + 8]


def _parted(word: str, after: str, advert: str) -> str:
    joints = [joint.start() for joint in _JOINT.finditer(word)]
    if not joints or (_is_known(word) and not (word.endswith("A") and len(word) > 4)):
        return word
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
            return f"{left}\n{_parted(right, after, advert)}"
    return word


def _is_known(word: str) -> bool:
    from wordfreq import zipf_frequency  # Slow to load.

    return word.isalpha() and zipf_frequency(word, "en") > 1
