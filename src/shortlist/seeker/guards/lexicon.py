"""The kinds of everyday word that every trade uses. None of them names a skill."""

from functools import cache
from importlib.resources import files

from shortlist.profiles.words import word_set
from shortlist.seeker.guards.tokens import Token, keys
from shortlist.text.verbs import VERBS, is_past_verb, is_verb

# They join or frame a claim, and add nothing to it.
LIGHT = keys(
    """use used using cover include including span involve serve work working spent spend bring
    brought take took taken put get got give gave let allow enable make made go went turn come came
    combine apply provide carry offer set feature experience experienced background professional
    career history practice skill skilled knowledge able ability role job position setting
    environment field area currently previously now still often regularly before after
    ahead over under between among around toward against throughout along upon off down back
    how what why well own one ones more less most plus like together total overall result thanks
    way follow based related relevant task duty thing time part form kind type person people
    worth amount hold held holder i'm i've since until once just only same themselves myself
    hand focus need day today earlier later already aim mean level number handle complete conduct
    perform keep kept manage help support assist trade industry profession sector rely speak
    successfully effectively non input responsible instead rather whether without because thus
    thereby behalf lot much many various prior past upcoming course begin began start good strong
    solid comfortable know new existing member degree lend lent ensure sure stay remain free"""
)
UP = keys("increase grow grew grown raise rose rise boost lift expand climb higher gain growth")
DOWN = keys(
    """reduce cut lower decrease trim shorten drop fall fell shrink shrank save slash shave fewer
    decline curb halve reduction"""
)
BETTER = keys("improve enhance strengthen optimize better speed accelerate faster drive drove push")
CHANGE = UP | DOWN | BETTER

# Words that raise a claim. A look-alike does not bear one out: only a word of its own line does.
STRONG = [
    word_set(line)
    for line in """certified certification certifications certificate certificates credential
    licensed licenced license licence licenses licences licensure registered registration
    chartered
    accredited accreditation
    award awards awarded prize honor honors honour honours winner recipient named
    promoted promotion
    patent patents patented
    published publication publications
    bachelor bachelors
    master masters
    doctorate doctoral
    senior
    principal
    chief
    director
    executive executives board leadership
    manager
    supervisor supervisors supervision
    expert expertise mastery advanced
    fluent fluently fluency native bilingual
    first
    best top highest largest biggest fastest
    sole solely alone singlehandedly handedly independently
    national nationally nationwide country countrywide
    global globally worldwide international internationally world multinational countries
    regional regionally region regions
    statewide
    federal
    district districtwide
    county countywide
    citywide
    wide companywide entire whole enterprise""".splitlines()
]
# The words that claim it, and the others that bear it out.
ABSOLUTES = [
    (word_set("all every"), word_set("each any per whole entire both 100 always no without")),
    (
        word_set("degree"),
        word_set("bachelor master associate doctor doctorate ba bs bsc bsn ma ms msc mba phd"),
    ),
    (
        word_set("no free eliminated eliminating flawless perfect"),
        word_set("zero 0 not never none without 100 all every removed removing ended"),
    ),
]
LISTS = ("skills", "education", "credentials")  # Sections whose words are names, not prose.
PERIODS = {
    "hour": "hourly",
    "day": "daily",
    "night": "nightly",
    "week": "weekly",
    "month": "monthly",
    "quarter": "quarterly",
    "year": "yearly annual annually annum",
    "shift": "",
}
PERIOD_OF = {form: name for name, forms in PERIODS.items() for form in forms.split()}
_IRREGULAR = word_set(
    """led ran built wrote taught cut grew won made took gave kept set sold drove brought held
    oversaw put met sat spoke found began bought sent rebuilt rewrote drew"""
)


def is_past(token: Token) -> bool:
    return token.plain in _IRREGULAR or is_past_verb(token.plain)


def may_be_verb(token: Token) -> bool:
    word = token.plain
    is_gerund = word.endswith("ing") and not VERBS.isdisjoint((word[:-3], word[:-3] + "e"))
    return is_past(token) or is_verb(word) or is_gerund


def rewordings(key: str) -> frozenset[str]:
    return _rewordings().get(key, frozenset())


@cache
def _rewordings() -> dict[str, frozenset[str]]:
    text = (files("shortlist.seeker.guards") / "rewordings.txt").read_text("utf-8")
    found: dict[str, frozenset[str]] = {}
    for group in (*map(keys, text.splitlines()[1:]), UP | BETTER, DOWN | BETTER):
        for key in group:
            found[key] = found.get(key, frozenset()) | group
    return found
