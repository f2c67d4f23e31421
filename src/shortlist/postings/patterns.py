"""Builds regular expressions from word lists that stay readable."""

import re
import unicodedata


def either(options: str) -> str:
    """One group of alternatives, which a bar or a line break separates.

    A line that ends in a backslash goes on in the next. An apostrophe matches a curly one too.
    """
    lines = re.sub(r"\\\n *", "", options).strip().splitlines()
    joined = "|".join(line.strip() for line in lines)
    return "(?:" + re.sub("'(?!’)", "['’]", joined) + ")"


def phrases(options: str) -> re.Pattern[str]:
    """Matches any of the alternatives as whole words, in any letter case."""
    return re.compile(rf"(?<!\w){either(options)}(?!\w)", re.IGNORECASE)


def fold(text: str) -> str:
    """Lower case without accents, which is how the lists for other languages are written."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def blank_brackets(text: str) -> str:
    """Overwrites what stands in brackets, so that nothing is split there. Offsets stay."""
    return re.sub(r"\([^()]*\)", lambda found: f"({'_' * (len(found[0]) - 2)})", text)
