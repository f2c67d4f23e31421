"""G3: each number of a claim stands in the fact that the claim rests on, and means the same."""

from collections.abc import Iterator

from shortlist.seeker.guards.quantities import SIGNS, Quantity, periods, quantities
from shortlist.seeker.guards.tokens import tokens
from shortlist.seeker.guards.violations import Fault

# An exact number may become "about", and "over" may be dropped: neither claims more.
_HARMLESS = {("", "about"), ("over", ""), ("over", "about")}


def number_faults(text: str, numbers: list[Quantity], fact: str) -> Iterator[Fault]:
    known = quantities(fact)
    for number in numbers:
        same = [other for other in known if other.value == number.value]
        changes = [_change(number, text, other, fact) for other in same]
        if not all(changes) or _follows(number, known):
            continue
        message = changes[0] if changes else f"The facts do not give “{number.text}” for this."
        yield Fault("G3", message)


def period_faults(text: str, fact: str) -> Iterator[Fault]:
    said, true = tokens(text), set(periods(fact).values())
    named = true or {token.plain.removesuffix("s") for token in tokens(fact)}
    for at, period in periods(text).items():
        if period not in named and (true or quantities(text)):
            yield Fault("G3", f"The fact does not say “{said[at].text}” of how often this was.")


def _change(number: Quantity, text: str, true: Quantity, fact: str) -> str:
    """How a number of the same value has changed its meaning, or ""."""
    if number.unit != true.unit:
        return f"The fact says “{true.text}”, not “{number.text}”: the unit has changed."
    qualifiers = (true.qualifier, number.qualifier)
    if true.qualifier != number.qualifier and qualifiers not in _HARMLESS:
        return f"The fact says “{_in_full(true, fact)}”, not “{_in_full(number, text)}”."
    roles = {number.role, true.role}
    if roles == {"from", "to"} or (number.unit in SIGNS and len(roles - {""}) == 2):
        return f"The fact says “{true.role} {true.text}”, not “{number.role} {number.text}”."
    ours, theirs = _counted(number, text), _counted(true, fact)
    others = {k for q in quantities(fact) if q is not true for k in _counted(q, fact)[:1]}
    if ours and theirs and ours[0] in others and not set(ours) & set(theirs):
        return f"In the fact, “{true.text}” counts something else."
    return ""


def _in_full(number: Quantity, text: str) -> str:
    said = tokens(text)
    return text[said[number.first].start : said[number.stop - 1].end]


def _counted(number: Quantity, text: str) -> list[str]:
    """The words straight after a bare number."""
    said, found = tokens(text), []
    for token in () if number.unit or number.role == "from" else said[number.stop :][:3]:
        if token.is_filler or token.item != said[number.stop - 1].item:
            break
        found.append(token.key)
    return found


def _follows(number: Quantity, known: tuple[Quantity, ...]) -> bool:
    """Whether "hundreds", "six-figure" or "doubled" is true of the fact's numbers."""
    amounts = [other for other in known if other.unit != "%"]
    if number.unit == "vague":
        return any(2 <= other.value / number.value < 100 for other in amounts)
    if number.unit == "figure":
        return any(o.unit in SIGNS and len(f"{o.value:.0f}") == number.value for o in amounts)
    ends = {other.role: other.value for other in known}
    if number.unit != "factor" and not (number.unit == "%" and number.text == "half"):
        return False
    factor = number.value if number.unit == "factor" else 0.5
    if ends.get("from") and "to" in ends:
        ratio = ends["to"] / ends["from"]
        return ratio >= factor if factor > 1 else ratio <= factor
    return any(o.unit == "%" and o.role != "to" and o.value == abs(factor - 1) * 100 for o in known)
