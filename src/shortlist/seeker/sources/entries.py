"""Makes one readable line of an entry that was spread over several."""

import re
from collections.abc import Iterable

from shortlist.profiles.roles import is_prose

OPEN_END = re.compile(r"(?:[,&]|\b(?:and|or|of|the|a|an|to|in|for|with|at|by|on|from))$")


def joined(parts: Iterable[str]) -> str:
    """Names and dates are set apart by commas, and sentences by full stops."""
    text = ""
    for part in filter(None, (" ".join(part.split()).strip(" ,|") for part in parts)):
        if not text or text.endswith((".", "!", "?", ":", ";", "。")):
            text = f"{text} {part}".lstrip()
        else:
            sentence = part.endswith(".") and is_prose(part)
            text += f". {part}" if sentence or ": " in part else f", {part}"
    return text
