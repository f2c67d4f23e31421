"""Tells from a heading's words what stands under it."""

import re
from typing import Literal

from shortlist.postings import languages
from shortlist.postings.patterns import Pattern, fold, phrases

# A "topic", such as Education, holds requirements without saying how much they matter.
Kind = Literal["must", "nice", "topic", "duties", "conditions", "other", "unknown"]

_YOU = r"(?:you|you'll|you will|you'd|you should|you must|you would)"
_NICE = phrases(rf"""
    we prefer|preferred|preferences?|preferable|desirable|desired(?! (?:candidate|profile))
    optional|ideally
    (?:nice|good|great|cool)[- ]to[- ]haves?|nice to know|(?:it|that|what) (?:\w+ )?helps?
    bonus(?:es)? (?:points?|skills|if|qualif\w+)
    ^bonus(?:es)?$|plus(?:es|ses)|a plus|^plus$|plus points|(?:extra|brownie) (?:credit|points)
    an? (?:\w+ )?(?:advantage|asset|bonus)|advantageous|beneficial|helpful|useful|^assets?$
    not (?:essential|required|necessary|mandatory)|stand out|sets? you apart|even better|icing
    (?:extra|especially|even more) (?:excited|impressed|happy)|extras|additional assets
    highly (?:regarded|valued)|no deal ?breakers?|not a deal ?breaker
    (?:would|'d|it'd) (?:also )?(?:be (?:\w+ )?(?:great|nice|good|amazing|awesome|lovely)|love|help)
    you (?:might|may) (?:also )?(?:have|bring)|wish ?list|also (?:valued|welcome)|an edge
    {languages.NICE_HEADING.pattern}
""")
_MUST = phrases(rf"""
    requirements?|required|essentials?(?! (?:job )?(?:dut|func|resp))|must[- ]haves?|musts?
    mandatory
    (?:minimum|basic|key|job) qualifications?|^qualifications?$|criteria|pre-?requisites?|minimums?
    {_YOU} (?:also )?(?:bring|need|have|offer|possess|know)|about you|who you are|^you(?: are)?$
    (?:we're|we are|are we) (?:looking for|after|seeking)
    we (?:need|look for|expect|require|ask|want)
    (?:ideal|successful|right|perfect|strong|great|good) (?:candidate|applicant|person)
    person spec\w*|the person
    (?:your|candidate) (?:profile|background|skills|experience|toolkit|expertise)|^profile$
    (?:person|candidate|someone) (?:we|who|with)|our (?:kind of )?person|(?:do|will) i need
    (?:good|great|strong|a) (?:fit|match)|what it takes|to (?:succeed|be successful|qualify)
    (?:is this|sounds? like) you|thrive|non-negotiables?|who should apply|apply if
    speciali[sz]ed experience
    ^\w+ (?:need|must have)$|you(?:'re| are) (?:great|good) at
    ^keywords?$|key skills|hear from you if
    {languages.MUST_HEADING.pattern}
""")
_TOPIC = phrases("""
    qualifications?|skills?|skillset|experience|education|knowledge|abilities|competenc(?:y|ies|es)
    attributes|qualities|certifications?|certificates|licen[cs]es?|licensure|languages?|ksas?
    credentials|expertise|behaviou?rs|aptitudes?
""")
_DUTIES = phrases(rf"""
    responsibilit(?:y|ies)|responsible for|duties|accountabilities|tasks|functions|activities
    {_YOU} (?:\w+ )?(?:do|be doing|own|work on|be working on|achieve|build|tackle)
    ^you(?: will|'ll)$
    (?:the|this|your) (?:role|job|position|opportunity|work|mission|impact|day|challenge)|^role$
    day[- ]to[- ]day|day in the life|typical day|result areas|deliverables|objectives|purpose|scope
    (?:job|position|role) (?:summary|overview|description)|^(?:summary|overview|description)$
    first \w+ (?:days|months|year)|(?:will|would) i do|success looks like
    {languages.DUTIES_HEADING.pattern}
""")
_CONDITIONS = phrases(r"""
    ^(?:job |work |office )?locations?$|^(?:working |work )?(?:hours|schedule|shifts?)(?: of work)?$
    ^(?:salary|pay|wage|rate|compensation)(?: range| rate)?$|start date|^travel(?: required)?$
    physical (?:demands|requirements)|work(?:ing)? (?:conditions|environment|authori[sz]ation)
    conditions of employment|(?:travel|citizenship) requirements|^(?:security )?clearance$
    ^(?:job|employment|contract) type$
""")
_OTHER = phrases(rf"""
    benefits?|perks|rewards|compensation|salary|pay|package|on offer
    we(?:'ll| can| will)? (?:offer|provide|give)
    ^\w+ (?:get|receive|enjoy)$|our offer|{_YOU} (?:get|receive|enjoy|love|gain)|in it for you
    in return|expect from us|^from us$
    ^why \w+|^our \w+$|life at
    ^about(?! (?:you|the (?:role|job|position|opportunity|candidate|person))\b)|who we are
    (?:the|our) (?:company|team|story|mission|values|culture|client|commitment|stack)|company \w+
    how to apply|^to apply$|apply now|applications?(?: process| details| instructions)|next steps
    (?:interview|hiring|recruitment|selection) process|equal (?:employment )?opportunit\w+|eeo
    diversity|inclusion|accommodations?|privacy|disclaimer|^contact(?: us| details)?$|closing date
    (?:additional|other|further) information|required documents|be evaluated|^interested|tech stack
    reports? to|(?:reporting|responsible|accountable) to|^(?:grade|band)$
    (?:fine|small) print|good stuff|^the deal$|^comp$|^terms$|^notices?$|^disclosures?$|happens next
    ^department$|^reference$|^deadline$|^notes?$|^company$
    {languages.OTHER_HEADING.pattern}
""")
_NEVER_ASKING = phrases("""
    required documents|application requirements|benefits|we (?:offer|provide)|avantages
    (?:useful|helpful|essential) (?:information|links)|job description and person spec\\w*
""")
# What stands under these describes the person who is not wanted.
_UNWANTED = phrases(r"""
    (?:not|\w+n't) (?:\w+ ){0,4}(?:for you|fit|match|like it|enjoy|thrive|happy|suit|apply) \
        (?:\w+ ){0,3}if
    (?:not|isn't) for you|(?:not|aren't) looking for|(?:poor|bad|wrong) fit
    ^what (?:you|we) (?:do not|don't|won't) (?:need|expect|require)
""")
# When a heading has words of several kinds, the first kind here wins.
_KINDS: list[tuple[Kind, Pattern]] = [
    ("other", _NEVER_ASKING),
    ("other", _UNWANTED),
    ("conditions", _CONDITIONS),
    ("nice", _NICE),
    ("must", _MUST),
    ("other", _OTHER),
    ("duties", _DUTIES),
    ("topic", _TOPIC),
]
_PADDING = phrases("""
    what's|what|who|how|the|a|an|and|or|of|for|to|if|in|at|with|but|us|you|your|our|we|will|be|is
    it's|it
    essential|desired|job|key|main|core|primary|general|additional|other|technical|personal
    professional|work
    examples|minimum|role|position|previous|training|have|also|this|candidate|information|points
    secondary|major|typical|principal|soft|join|here|specific|relevant|table|summary|profile|like
    que|lo|el|tu|del|puesto|y|de|le|les|vos|votre|nous|ce|recherche|et|requises|ihre?|deine?|wir
    was|das|und|sie|o|e|il|richiest[ei]|cosa|wat|jouw|wij|ce|ceea|si|necesare|cum|se|nasze|zakres
    twoje|minimos|despre|pentru
""")


def heading_kind(text: str) -> Kind:
    """The kind of a line that is known to be a heading."""
    words = _words(text)
    if re.search(r"\b(?:required|essential|minimum) (?:and|or) (?:prefer|desir)", words):
        return "must"
    return next((kind for kind, pattern in _KINDS if pattern.search(words)), "unknown")


def is_stock_heading(text: str) -> bool:
    """True if a line has a heading's words and no others: "Experience", not "Sales experience"."""
    rest = _words(text)
    if len(rest) > 70 or heading_kind(text) == "unknown":
        return False
    if re.search(r"\b[A-Z]{2}\b", text) and not text.isupper():
        return False  # "IT skills" and "OR experience"
    letters = list(rest)
    for pattern in (*(pattern for _, pattern in _KINDS), _PADDING):
        for found in pattern.finditer(rest):
            letters[found.start() : found.end()] = " " * len(found[0])
    return not re.search(r"\w", "".join(letters))


def _words(text: str) -> str:
    return " ".join(re.sub(r"[^\w'’-]|_", " ", re.sub("[&/]", " and ", fold(text[:200]))).split())
