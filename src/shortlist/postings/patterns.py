"""Builds regular expressions from word lists that stay readable."""

import re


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
