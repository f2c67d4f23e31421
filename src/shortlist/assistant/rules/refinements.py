"""Orders about the rubric: a requirement's standing, its years, or a weight."""

import re
from collections.abc import Set

from shortlist.assistant.plans import Step
from shortlist.assistant.rules.sentences import plain
from shortlist.assistant.tools.requirement_names import known_name
from shortlist.errors import UserError
from shortlist.matching.terms import FRAMING
from shortlist.matching.weights import zipf
from shortlist.text.words import keys, plain_words

_MUST = (
    r"(?:must-haves?|musts?|mandatory|essentials?|required|compulsory|non-?negotiable|obligatory"
    r"|(?:hard|firm|strict|core) requirements?|deal-? ?breakers?|necessary|prerequisites?|critical"
    r"|crucial|vital|indispensable)"
)
_NICE = (
    r"(?:(?:nice|good)-to-haves?|optional|desirables?|preferred|preferable|preference"
    r"|bonus(?: points?)?"
    r"|plus$|advantage(?:ous)?|asset|desired)"
)
_REMOVE = (
    r"\b(?:remov(?:e|ing)|delet(?:e|ing)|drop(?:ping)?|scrap|scratch|ditch|get rid of|strike|cut"
    r"|lose"
    r"|bin|axe|kill|nix|eliminate|forget(?: about)?|can (?:go$|come (?:out|off))|(?:take|taking"
    r"|cross"
    r"|leave)(?=.* (?:off|out|away)\b)"
    r"|(?:we )?(?:do not|no longer) (?:need|require|care about|want)|stop (?:requiring|asking for)"
    r"|(?:is )?no longer (?:needed|a requirement|relevant))\b"
)
_FORMER = re.compile(
    rf"\b(?:from|instead of|rather than|out of|off|and not|not)(?: (?:a|an|the|just|only|being"
    rf"|our))* "
    rf"(?:{_MUST}|{_NICE})\b"
)
_VERBS = frozenset(
    """make making add adding put putting set setting mark marking move moving change
    changing switch turn flip promote upgrade bump demote downgrade relax soften stick
    include treat list count keep consider have""".split()
)
_EDGES = _VERBS | frozenset(
    """a an the to as into in on onto up down back off out away from of for our my only
    just now also too is are be becomes become should would needs need has will can
    really definitely absolutely actually officially simply merely entirely completely
    altogether anymore any more longer new both requirement requirements req reqs
    criterion criteria skill skills item lists column section category spec rubric job
    role position this candidate candidates applicants they everyone with experience
    knowledge all at it that them forward going here well : - =""".split()
)
_NO_OBJECT = re.compile(
    r"@|\b(?:note|would|could|might|will|may|more|couple|several|another|extra|i|we|you|he|she|was"
    r"|were|is|had|made|did|been|not|no|never|last|ago|yesterday|tomorrow"
    r"|next|later|said|says|thinks?|why|some\w*|any\w*|every\w*|stuff|things?|few|less|weight\w*"
    r"|dropped|removed|added|changed|moved|email|mail|line|hold|ones?|rest|others?|applica\w+)\b"
)
_DIMENSIONS = {
    "skills": r"(?:technical )?skills?",
    "experience": r"(?:work )?exp(?:erience)?",
    "education": r"edu(?:cation)?",
    "ways_of_working": r"ways?[ _-]of[ _-]work(?:ing)?|communication",
}
_DIMENSION = re.compile("|".join(rf"\b(?P<{n}>{words})\b" for n, words in _DIMENSIONS.items()))
_UP = r"raise|increase|boost|bump|lift|up|add|more"
_DOWN = r"lower|reduce|decrease|cut|drop|knock|down|trim|less"
_WEIGHT_FILLERS = re.compile(
    rf"\b(?:{_UP}|{_DOWN}|set|change|revise|modify|amend|alter|make|put|give|have|adjust|update"
    rf"|turn|dial|bring|move|take"
    rf"|push"
    r"|crank|re-?weight|weigh\w*|new|the|a|of|for|on|to|at|by|it|its|that"
    r"|be|as"
    r"|should|needs?|counts?|worth|only|just|now|carry|goes|go|percent|per cent|points?|pts|score"
    r"|scoring|total|overall|importance|category|component|in|into|back|i want|i would like|instead"
    r"|is|with|do|use|try|want|double|halve|equal|out of 100|from now)\b|[%:=>→-]"
)


def read_refinement(clause: str, before: str, known: Set[str]) -> Step | None:
    """`known` holds the keys of the rubrics' words."""
    text = _FORMER.sub(" ", plain(clause)).strip()
    if step := _years(text):
        return step
    needs = {"must": rf"\b{_MUST}\b|^requir(?:e|ing)\b", "nice": rf"\b{_NICE}\b"}
    found = [need for need, cue in needs.items() if re.search(cue, text)]
    if re.search(_REMOVE, text) and not re.search(rf"\bto (?:an? )?{_NICE}", text):
        # "No longer need it as a must-have" could as well mean that it is nice to have.
        found = [] if found and re.search("do not|no longer", text) else ["removed"]
    elif not found and re.search(r"\b(?:add\b.*|make .+) (?:a|the) requirements?\b", text):
        found = ["must"]
    # "List Rust as preferred" is an order, and "List mandatory licences" is not.
    if len(found) != 1 or re.match(r"(?:list|count|consider|keep|have|treat)\b(?!.* as )", text):
        return None
    words = re.sub("|".join([_REMOVE, *needs.values()]), " ", text).replace(":", " : ").split()
    ordered = bool(words) and words[0] in _VERBS and text.startswith(words[0])
    things = _things(words) or _things_in(before, known) * bool({"it", "that"} & set(words))
    things = [_without_padding(thing) for thing in things]
    if not things or not all(_is_requirement(one, known, ordered) for one in things):
        return None
    changes = [
        {"requirement": _as_typed(one, f"{clause} {before}"), "need": found[0]} for one in things
    ]
    listed = " and ".join(f"“{change['requirement']}”" for change in changes)
    does = {"must": "Make {} a must-have", "nice": "Make {} a nice-to-have"}.get(
        found[0], "Remove {}"
    )
    return Step(
        text=does.format(listed), tool="change_requirements", arguments={"changes": changes}
    )


def _things(words: list[str]) -> list[str]:
    things = []
    for part in " ".join(words).split(" and "):
        kept = [n for n, word in enumerate(part.split()) if word not in _EDGES]
        things += [" ".join(part.split()[kept[0] : kept[-1] + 1]).strip("\"“”'")] if kept else []
    return things


def _without_padding(words: str) -> str:
    """From "the bit about the degree" to "degree"."""
    return re.sub(
        r"^(?:\w+ )?(?:bit|part|line|point|one|thing|need|ask|mention) (?:about|on|for"
        r"|of) (?:the |an? )?",
        "",
        words,
    )


def _things_in(text: str, known: Set[str]) -> list[str]:
    """What "it" stands for: the one requirement or product that was named."""
    words = [word for word in plain_words(text) if keys(word) - FRAMING]
    named = [word for word in words if keys(word) & known and word.lower() not in _EDGES]
    named += [word for word in words if not (known_name(word) or "x").islower()]
    said = " ".join(dict.fromkeys(word.lower() for word in named))
    return [said] if said and said in text.lower() else []


def _is_requirement(words: str, known: Set[str], ordered: bool) -> bool:
    """After "make" or "add", anything can be one. Otherwise it must look like one."""
    if _NO_OBJECT.search(words) or len(words.split()) > 8 or not keys(words):
        return False
    is_rare = len(words.split()) == 1 and zipf(words) < 3.5
    return ordered or keys(words) - FRAMING <= known or bool(known_name(words)) or is_rare


def _as_typed(words: str, text: str) -> str:
    found = re.search(re.escape(words), text, re.IGNORECASE)
    return found[0] if found else words


def _years(text: str) -> Step | None:
    found = re.fullmatch(
        rf"(?:{_UP}|{_DOWN}|change|set|make|bring)(?: the| required| minimum| years| of| experience"
        r"| requirement| up| down| from \d+\+?)* to (\d+)\+? years?(?: of experience)?",
        text.strip(),
    )
    if not found:
        return None
    changes = [{"requirement": "years", "years": int(found[1])}]
    does = f"Ask for {found[1]} years of experience"
    return Step(text=does, tool="change_requirements", arguments={"changes": changes})


def read_weights(clause: str, before: str) -> Step | None:
    changes = []
    if re.search(r"(?<![\w%]) ?-\d", clause):
        return None
    text = re.sub(r"\b(?:from|instead of|rather than|not) \d+%?|\(.*\)", "", plain(clause))
    text = re.sub(r"(\w+) and (\w+)(\D*\d+%?) each", r"\1\3 and \2\3", text)
    for part in re.split(
        r"\band\b|/|(?<=[\d%]) (?=(?:skills|experience|education|ways) \W*\d)", text
    ):
        named = list(_DIMENSION.finditer(part))
        numbers = re.findall(r"\d+(?:\.\d+)?", part.replace("out of 100", ""))
        left = _WEIGHT_FILLERS.sub("", _DIMENSION.sub("", part))
        if not named and re.search(r"\b(?:it|its|that)\b", part):
            named = list(_DIMENSION.finditer(plain(before)))
        if len(named) != 1 or len(numbers) > 1 or re.sub(r"[\d.\s]", "", left):
            return None
        if factor := re.search("double|halve", part):
            how, value = "times", 2 if factor[0] == "double" else 0.5
        elif not numbers:
            if "weigh" not in part:
                return None
            raise UserError("To what? Give a number, as in “Set the weight of skills to 50”.")
        elif re.search(r"\bby\b|\badd\b|\bmore\b|\bless\b|\b(?:up|down) \d", part):
            up, down = (bool(re.search(rf"\b(?:{way})\b", part)) for way in (_UP, _DOWN))
            if up == down:
                return None
            how, value = "by", float(numbers[0]) * (up - down)
        else:
            how, value = "to", float(numbers[0])
        changes.append({"dimension": named[0].lastgroup, "value": value, "how": how})
    return Step(text="Change the weights", tool="change_weights", arguments={"changes": changes})
