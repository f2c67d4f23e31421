"""The ways to satisfy a requirement: "civil or military aircraft" gives two lists of terms."""

import re
from dataclasses import replace
from itertools import pairwise

from shortlist.matching.terms import CORE_WEIGHT, GENERIC_WEIGHT, Placed, Term, TermMaker

Option = list[Term]
MOST_OPTIONS = 24

_EXAMPLES = re.compile(r"\b(?:such as|e\.?g\b\.?|for example|for instance|like|i\.e\.)", re.I)
_ASIDE = re.compile(
    r"\b(?:ideally|preferably|especially|particularly|including|excluding|exclusive of"
    r"|not counting|incl\.).*",
    re.I,
)
_PURPOSE = re.compile(
    r", (?:for|to|as|so|since|which|who)\b.*|\b(?:because|so that|in order to)\b.*| [–—-] .{25,}",
    re.I,
)
# How the work is done, which a CV seldom says.
_MANNER = re.compile(
    r" (?:without|(?:with|under) (?:minimal|little|no))(?: \w+)? (?:supervision|guidance|help)\b"
    r"| unsupervised$| from (?:[a-z]+ ){1,2}through (?:to )?[a-z]+$"
    r"| from (?:start|concept|inception|brief) to [a-z]+$"
)
_LABEL = re.compile(r"^[\w &-]{3,24}: (?=\w+ \w)")  # "Results: a record of beating quota"
_BRACKETS = re.compile(r"\(([^()]*)\)?")
_VERB = re.compile(r"(?!manag|supervis|lead|teach|sell|mentor|coach|train)\w+(?:ing|ed|ken)", re.I)
_VERB_FORM = re.compile(r"(?:ing|ed|ken|ly)$|^(?:r[au]n|built|led|sold|taught|written)$", re.I)
_BEFORE_A_VERB = re.compile(r"\b(?:can|(?:able|ability|how) to) (?:\w+ and )?$", re.I)
_CHOICE = re.compile(r"\bor\b|\b(?:one|any) of\b", re.I)
_SIMILAR = re.compile(r"\bor (?:an? |any |some )?(?:similar|equivalent|comparable|another|other)\b")
_PREPOSITION = re.compile(r"\b(?:in|with|of|on|for|at|as|to|using|from|within|across)\b|:", re.I)


def find_options(text: str, maker: TermMaker, *, skip: frozenset[str]) -> list[Option]:
    """`skip` holds the keys of words that the caller deals with itself."""
    brackets = _BRACKETS.findall(text)
    main, *examples = _EXAMPLES.split(_BRACKETS.sub(" ", text))
    main = _PURPOSE.sub("", _ASIDE.sub("", main)) or main
    if _MANNER.search(main) and maker.find(plain := _MANNER.sub("", main), skip=skip):
        main = plain
    placed = maker.find(_LABEL.sub(lambda label: " " * len(label[0]), main), skip=skip)
    placed = _with_light_qualifiers(main, placed or maker.find(main, skip=skip))
    options = _choices(main, _with_narrowing(main, placed))
    # What follows a name only describes it: "Excel (pivot tables, macros)".
    named = any(one.term.proper for one in placed)
    for aside in brackets:
        abbreviation = aside.isupper() and len(aside.split()) == 1
        if abbreviation or not (named or skip):
            examples.append(aside)
    for listed in examples:
        listed = re.sub(r"\band\b|[,/]", " or ", _EXAMPLES.sub("", listed))
        for piece in _CHOICE.split(listed):
            placed += (found := maker.find(piece.strip(), skip=skip))
            options.append([one.term for one in found])
    if _SIMILAR.search(text):
        options += [[maker.rivals(p.entry)] for p in placed if p.entry and p.term.proper]
    options = [option for option in options if option][:MOST_OPTIONS]
    # "Platforms such as X" must not be met by the word "platform".
    return [o for o in options if sum(term.weight for term in o) > 0.5] or options


def _with_light_qualifiers(text: str, placed: list[Placed]) -> list[Placed]:
    """In "analysing budgets on large jobs", the opening verb and the tail matter less."""
    shares = [1.0] * len(placed)
    if len(placed) > 1 and _is_plain_verb(text, *placed):
        between = text[placed[0].end : placed[1].start]
        shares[0] = 1 if _CHOICE.search(between) or "," in between else 1 / 3
        if between == " and " and len(placed) > 2 and _is_plain_verb(text, *placed[1:]):
            shares[1] = 1 / 3
    core = [n for n, one in enumerate(placed) if one.entry and one.term.weight >= CORE_WEIGHT]
    if core and (tail := placed[core[-1] + 1 :]):
        between = text[placed[core[-1]].end : tail[0].start]
        if _PREPOSITION.search(between) and not _CHOICE.search(between):
            allowed = placed[core[-1]].term.weight / 4
            share = min(1, allowed / sum(one.term.weight for one in tail))
            shares[core[-1] + 1 :] = [1 if one.term.proper else share for one in tail]
    return [
        one if share == 1 else replace(one, term=replace(one.term, weight=one.term.weight * share))
        for one, share in zip(placed, shares, strict=True)
    ]


def _with_narrowing(text: str, placed: list[Placed]) -> list[Placed]:
    marked = list(placed)
    for n, (one, following) in enumerate(pairwise(placed)):
        is_verb = _VERB_FORM.search(one.term.text) or _BEFORE_A_VERB.search(text[: one.start])
        telling = one.term.weight > GENERIC_WEIGHT and following.term.weight > GENERIC_WEIGHT
        if text[one.end : following.start] == " " and telling and not is_verb:
            marked[n] = replace(one, term=replace(one.term, narrows=True))
    return marked


def _is_plain_verb(text: str, one: Placed, *others: Placed) -> bool:
    """A trade such as "welding" is no mere verb, but "shipped" before a known skill is."""
    word = one.term.text + "ed" * bool(_BEFORE_A_VERB.search(text[: one.start]))
    is_trade = one.entry and not one.entry.transferable
    leads_in = word.endswith("ed") and any(o.entry and o.term.weight >= 2.5 for o in others)
    return bool(_VERB.fullmatch(word)) and (leads_in or not is_trade) and not one.term.proper


def _choices(text: str, placed: list[Placed]) -> list[Option]:
    if not placed:
        return []
    is_choice = bool(_CHOICE.search(text))
    # Each side is a list of groups, and a group is one term or a run of names.
    sides: list[list[list[Placed]]] = [[[placed[0]]]]
    for previous, one in pairwise(placed):
        between = text[previous.end : one.start]
        if _CHOICE.search(between) or "/" in between or (is_choice and "," in between):
            sides.append([[one]])
        elif previous.term.proper and one.term.proper and not between.strip():
            sides[-1][-1].append(one)
        else:
            sides[-1].append([one])
    if len(sides) == 1:
        return [[one.term for one in placed]]
    # Words before the first choice and after the last belong to every choice.
    first, last = sides[0], sides[-1]
    opening = max(_prepositions(text, first), default=0)
    closing = min(_prepositions(text, last), default=len(last))
    sizes = [len(first) - opening, *map(len, sides[1:-1]), closing]
    opening, closing = len(first) - min(sizes[0], min(sizes)), min(sizes)
    if sizes[0] > closing and not first[opening - 1][0].term.text.lower().endswith("ing"):
        opening = len(first) - sizes[0]  # "commercial kitchens or bakeries"
    choices = [first[opening:], *sides[1:-1], last[:closing]]
    tail = last[closing:]
    if any(one.term.proper for group in tail for one in group) or _is_named(choices[0]):
        choices[-1], tail = last, []
    return [
        [one.term for group in first[:opening] + choice + tail for one in group]
        for choice in choices
    ]


def _prepositions(text: str, side: list[list[Placed]]) -> list[int]:
    """The places of the groups that follow a preposition."""
    gaps = (text[a[-1].end : b[0].start] for a, b in pairwise(side))
    return [place for place, gap in enumerate(gaps, 1) if _PREPOSITION.search(gap)]


def _is_named(choice: list[list[Placed]]) -> bool:
    return all(one.term.proper for group in choice for one in group)
