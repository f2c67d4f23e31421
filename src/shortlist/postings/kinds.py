"""What kind of thing a requirement asks for."""


def is_assumed(text: str, language: str) -> bool:
    """Whether it is so seldom written in a CV that silence on it should count against nobody."""
    return False
