"""Repairs the characters that formats, fonts and careless conversions leave in text."""

import re
import unicodedata

_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆ"
_FOLDED = {ord(ligature): unicodedata.normalize("NFKC", ligature) for ligature in _LIGATURES}
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\ufffc\ufffe\uffff\ud800-\udfff\U000e0000-\U000e01ef]"
)
_GAP = re.compile(r"\s{2,}|[^\S \t]")
_ICONS = "\ue000-\uf8ff\U000f0000-\U0010ffff"
_ICON = re.compile(f"[{_ICONS}]")
# The bullets of Symbol and Wingdings, which Word's lists use, and of OpenSymbol.
_SYMBOL_BULLET = re.compile(
    "^\\s*[\uf0b7\uf0a7\uf0a8\uf0d8\uf0fc\uf076\uf06e\uf06c\uf071\uf09f\uf02d]"
)
_LOOSE_ACCENT = re.compile("([´¨ˆ˜ˇ˚¸])([A-Za-zı])")
_ACCENTS = dict(zip("´¨ˆ˜ˇ˚¸", "\u0301\u0308\u0302\u0303\u030c\u030a\u0327", strict=True))
_LETTER_SPACED = re.compile(r"\s*(?:[^\W\d_] {1,3}(?:[&/.-] {1,3})?){4,}[^\W\d_]:?\s*")

# UTF-8 that was read as Windows-1252, which has no character for five of the bytes.
_BYTE_OF = {bytes([b]).decode("cp1252", "ignore") or chr(b): b for b in range(0x80, 0x100)}
_TRAIL = "[" + "".join(c for c, b in _BYTE_OF.items() if b < 0xC0) + "]"
_MOJIBAKE = re.compile(f"[ÂÃÅ]{_TRAIL}|[âï]{_TRAIL}{{2}}|ðŸ{_TRAIL}{{2}}")
# The same where the last byte was lost, as one that has no glyph or shows as a space is.
_REMNANTS = {"ï¼": "-", "â€": '"', "â—": "•", "ï‚": "•", "Â": " "}
_REMNANT = re.compile(r"ï¼|â€|â—|ï‚|Â(?![A-ZÀÁÃ-Þ]{2}|ge|me|ng)(?<![A-Z]Â(?=[A-Z]))")


def tidy(text: str) -> str:
    """The same words, without ligatures, invisible characters and runs of white space."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    text = _UNSEEN.sub("", text).translate(_FOLDED)
    # Between numbers or spaces, a soft hyphen is the dash of a date range.
    text = re.sub(r"(?<=[\d ])\xad(?=[\w ])", "-", text).replace("\xad", "")
    text = _GAP.sub(lambda gap: "\t" if "\t" in gap[0] else " ", text)
    return unicodedata.normalize("NFC", text).strip()


def repair(text: str) -> str:
    """Tidies, and also mends what a reader would see as garbage or as a picture."""
    # PDFium writes these for a hyphen at the end of a line.
    text = text.replace("\x02", "-").replace("\ufffe", "-")
    if not text.isascii():
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = _REMNANT.sub(lambda m: _REMNANTS[m[0]], _MOJIBAKE.sub(_decode, text))
        text = _ICON.sub(" ", _SYMBOL_BULLET.sub("• ", text)).replace("－", "-")
        text = _LOOSE_ACCENT.sub(_put_accent_on, text)
    return tidy(close_up(text))


def close_up(text: str) -> str:
    """ "W O R K  H I S T O R Y" becomes "WORK HISTORY"."""
    if len(text) > 200 or not _LETTER_SPACED.fullmatch(text):
        return text
    words = [word.replace(" ", "") for word in re.split(" {2,}", text.strip())]
    return re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", " ".join(words))


def _decode(match: re.Match[str]) -> str:
    try:
        return bytes(_BYTE_OF[character] for character in match[0]).decode()
    except UnicodeDecodeError:
        return match[0]


def _put_accent_on(match: re.Match[str]) -> str:
    """Old TeX fonts draw an accent and then its letter. An acute may also be an apostrophe."""
    accent, letter = match.groups()
    if accent == "´" and letter not in "aeiıouAEIOU":
        return match[0]
    return letter.replace("ı", "i") + _ACCENTS[accent]
