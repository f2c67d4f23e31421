"""Builds regular expressions from word lists that stay readable."""

import re

# Put before "or", it passes over the operating room: "experience in the OR".
NOT_THE_ROOM = r"(?!(?:(?<=\bthe )|(?<=\b(?:an|in|of|or) )|(?<=\band ))(?-i:OR)\b)"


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
