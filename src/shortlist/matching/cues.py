"""Quick patterns for the steps that see every line, where the judge would be too slow.

Each is tried on lower-case text, with "n't" spelt out.
"""

import re

from shortlist.text.negation import negating_words, spelt_out, without_false_negations


def cue(source: str) -> re.Pattern[str]:
    """Lets a pattern run over several lines. A space counts, except at the start of a line."""
    return re.compile(re.sub(r"\n\s*", "", source))


PEOPLE = r"""(?:teams?|departments?|dept|divisions?|groups?|staff|colleagues?|co-?workers?|people
    |crews?|engineers?|developers?|devs|programmers?|architects?|analysts?|scientists?|designers?
    |specialists?|experts?|consultants?|contractors?|subcontractors?|technicians?|professionals?
    |administrators?|admins?|managers?|supervisors?|directors?|leaders?|executives?|officers?
    |nurses?|doctors?|physicians?|therapists?|teachers?|accountants?|auditors?|controllers?
    |electricians?|plumbers?|welders?|mechanics?|drivers?|operators?|chefs?|lawyers?|attorneys?
    |marketers?|reps?|representatives?|candidates?|applicants?|graduates?|talent|holders?|boss
    |firms?|agency|agencies|vendors?|suppliers?|providers?|freelancers?|reviewers?|bureau
    |counsel|techs|interpreters?|translators?)"""

# Most sentences have none of these words, and are spared the slow patterns.
MAY_HOPE = cue(r"""\b(?:hop|keen|eager|plan to|want|would|intend|aspir|seek|look|study|learn
    |interested|enrol|goal of|aim of|eventually)""")

# "Residents who cannot walk" and "engineers new to Go" deny nothing of the writer.
_NOT_OF_OTHERS = r"(?<!who )(?<!that )(?<!which )(?<![a-z]{3}s )(?<!staff )(?<!people )"
DENIED_BEFORE = cue(rf"""(?<![a-z]{{3}}s with )\b(?:no|zero|without(?: any)?
    |lack(?:s|ing)?(?: of)?)(?: [\w-]+){{0,2}}?
    (?: (?:experience|exposure|knowledge|background|training|familiarity|involvement|use))\b
    |(?<!who )(?<!that )(?<!which )\b(?:have|has|had|do|does|did|am|i'm|i've|was|were)(?: still)?
    (?: not| never)[ ]
    |(?<!can )(?<!who do )(?<!who does )(?<!who did )(?<!that do )(?<!that did )
    \b(?:never|not(?: yet)?|yet to|no longer)(?: \w+ly| been| had to)? (?:used?|work(?:ed)?|held
    |hold|done|had|have|touch(?:ed)?|taught|written|driven|run|led|managed?|supervised?|operated?
    |taken|tried|learn(?:ed|t)?|certified|licen[cs]ed|qualified|trained|familiar|experienced
    |proficient|fluent|involved|responsible|speak|know|sat|passed|obtained|sold|built|opened)\b
    |(?:^|\b(?:have|i've|am|i'm|still) )yet to (?!exceed|drop|breach|have an? )
    |\bnever (?!exceed|dropp|delay|receiv|need|damag|breach)\w+ed\b
    |{_NOT_OF_OTHERS}\b(?:can not|unable to|unfamiliar with|inexperienced|new to)\b
    |\b(?:none|nothing) (?:in|with|of)\b|\b(?:failed|did not pass) (?:the|my)\b""")

HOPED_BEFORE = cue(r"""\b(?:keen|eager|plan(?:s|ning)?|want(?:s|ing)?|wish(?:es|ing)?|aim(?:s|ing)?
    |looking|seeking|willing|ready|excited|happy|(?:goal|ambition|aim|plan|step) is|due|scheduled
    |booked|about|(?<!given the )(?<!had the )(?:chance|opportunity)|open
    |going) to (?:\w+ly )?(?:learn|study|gain|get|become|start
    |begin|take|sit|earn|obtain|pursue|move|pick up|try|explore|train|qualify|grow|transition|break
    |complete|add|finish|enrol+|go|switch|acquire|retrain|test|upgrade|apply for|step|master)\b
    |\b(?:hop(?:e|es|ing)|(?:would|i'd)(?: \w+)? (?:like|love)|intend(?:s|ing)?|aspir(?:e|ing)
    |i (?:\w+ )?(?:want|plan|aim|wish|mean)) (?:\w+ ){0,2}?to\b
    |\b(?:(?:goal|aim|hope|intention|ambition) of|view to) (?:\w+ly )?(?:earn|gain|becom|learn|gett
    |obtain|qualify|sitt|pass|register)ing\b|^to .*\b(?:eventually|in time|some ?day)\b
    |\b(?:studying|preparing|saving|training|registered|booked|eligible) (?:for|towards?|to sit)
    (?: (?:the|an?|my))\b
    |\b(?:studying for|working (?:towards?|on (?:my|getting))|aspiring|would welcome|pursuing
    |(?<!with )interested in|curious about|looking forward to|(?:yet|still|next) to learn
    |enrolled (?:in|on|for)|signed up for|awaiting|applied for|(?:will|can|could) teach me
    |(?:will|can|could) (?:sit|start|begin|learn|take)|would (?:enjoy|be glad|be happy)
    |on my (?:\w+ )?list)\b|(?:^|\bto )(?:become|break into|earn my|get my|obtain my)\b|\bone day\b
    |\bfirst chance\b|\bmy first (?:exposure|experience|taste)\b|^(?:seeking|looking for
    |in search of)\b|\b(?:seeking|looking for) (?:an?|my first)\b|^(?:to learn|learning goals?
    |wish ?list|goals?|planned|in progress|next up|next steps?):""")

_COUNT = r"""(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty
    |forty|fifty|sixty|dozen)"""
TO_ME = cue(r" (?:directly )?(?:in)?to me\b")
A_TEAM = cue(rf"""(?: of)?(?: (?:an?|the|my|our)(?: [\w-]+){{0,3}}? (?:team|crew|brigade|staff
    |squad)\b(?! (?:meeting|huddle|calendar|rota|schedule|budget|room|event|training))
    |(?: (?:up to|about|over|a))? {_COUNT}(?: [\w-]+){{0,2}}? (?:{PEOPLE}|employees|workers|agents
    |associates|assistants|cooks|clerks|writers|apprentices|juniors|reports|servers
    |installers)\b)""")


def is_disclaimer(text: str) -> bool:
    """Whether a sentence tells of something that the writer has not done."""
    text = tidy(text)
    if not may_disclaim(text):
        return False
    denial = DENIED_BEFORE.search(without_false_negations(text))
    return bool(denial or HOPED_BEFORE.search(text))


def may_disclaim(lower: str) -> bool:
    """A quick test, which most sentences fail."""
    return bool(negating_words(lower) or MAY_HOPE.search(lower))


def tidy(text: str) -> str:
    return spelt_out(re.sub(r"\s+", " ", text.lower().replace("’", "'")))
