"""Makes one readable line of an entry that was spread over several."""

from collections.abc import Iterable


def joined(parts: Iterable[str]) -> str:
    """Names and dates are set apart by commas, and sentences by full stops."""
    text = ""
    for part in filter(None, (" ".join(part.split()).strip(" ,|") for part in parts)):
        if not text or text.endswith((".", "!", "?", ":", ";", "。")):
            text = f"{text} {part}".lstrip()
        else:
            sentence = part.endswith(".") and len(part.split()) > 3
            text += f". {part}" if sentence or ": " in part else f", {part}"
    return text
