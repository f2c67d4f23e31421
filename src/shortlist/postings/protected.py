"""Finds wording that selects people by a trait that equality law protects.

The patterns have the shape of a request, so that the people a job serves ("young children") and
an employer's equal-opportunity statement pass.
"""

import re

from shortlist.postings import languages
from shortlist.postings.patterns import either, phrases
from shortlist.text.words import unaccented

_SERVED = either("""
    child(?:ren)?|kids|people|persons?|adults?|learners|pupils|students|offenders|carers|patients
    clients|customers|residents|families|audiences?|readers|athletes|players|users|consumers
    women|men|teens|teenagers|youth|animals|horses|stock|plants|trees|minds|those|infants|girls|boys
""")
_FIRM = either("company|business|start-?up|firm|brand|organi[sz]ation|agency|industry|charity")
_WANTED = either("""
    must be|should be|to be|you are|you're|looking for|seeking|seeks?|hiring|needs?|wants?|requires?
    prefer(?:ably)?|ideally|only|suits?|suitable for|ideal for|perfect for|open to
""")
_APPLICANTS = either("only|preferred|required|wanted|needed|candidates?|applicants?")
_AGE = r"(?:1[6-9]|[2-6]\d)"
_UNIT = either(r"%|(?:min(?:ute)?s?|miles?|km|hours?|hrs|days|weeks|wpm|kg|lbs)\b")
_SEX = either("(?:fe)?males?|wom[ae]n|m[ae]n|lad(?:y|ies)|gentlem[ae]n|girls?|boys?|lads?")
_FAITH = either("christian|catholic|protestant|muslim|jewish|hindu|sikh|buddhist|mormon|atheist")
_ORIGIN = either("""
    white|black|caucasian|asian|hispanic|latin[oa]|african|arab|european|western|american|british
    irish|indian|chinese|filipin[oa]|canadian|australian|german|french|polish|mexican|emirati
""")
_FAMILY = either("single|(?:un)?married|childless|pregnant|heterosexual|straight")
_GROUP = f"(?:{_SEX}|{_FAITH}|{_ORIGIN}|{_FAMILY})"
_GROUP_AS_SUBJECT = either(f"""
    {_SERVED}|{_FIRM}|health\\w*|speak\\w*|language|market|studies|history|cuisine|law|sign|goods
    standards?|teach\\w*|tutor|translat\\w+|interpret\\w+|chef|cook|point|page|sales|forward
""")
_ASKS = phrases(rf"""
    (?<!ernst & )(?<!ernst and )(?<!brigham )young(?:er)?(?!'s|,? (?:\w+ ){{0,2}}{_FIRM})\
        (?! (?:or \w+ |and \w+ )?{_SERVED})
    {_WANTED} (?:an? )?young (?:people|persons?|adults?|m[ae]n|wom[ae]n)|youthful|middle[- ]aged
    (?:recent|fresh|new)(?:ly)? (?:college |university )?grad(?:uate[sd]?|s)?\
        (?! (?:prog|scheme|resid|recruit))
    class of 20\d\d(?: or \d+)? (?:grad\w+|only)|{_WANTED} (?:\w+ )?youngsters?
    (?:(?:not |un)suitable for|^no) (?:older|disabled|pregnant|wheelchair) \w+
    {_WANTED} (?:an? )?(?:stay-at-home \w+|housewi[fv]es?|mums?|moms?|retirees?|pensioners?)
    (?:^|{_WANTED} )native (?-i:[A-Z])\w+(?:ish|ese|ian|ic|ch)(?=$| (?:is )?{_APPLICANTS})
    (?:mature|older|retired) (?:person|individual|candidates?|applicants?|{_SEX})
    graduated (?:with)?in the (?:last|past)|digital natives?|school[- ]leavers?
    born (?:after|before)
    {_WANTED} (?:an? )?(?:millennial|gen[- ]?z)s?|(?:maximum|max\.?|upper) age|age (?:limit|range):?
    (?:no|not) older than
    in (?:your|their|his|her) (?:early |mid |late )?(?:[2-5]0'?s|twenties|thirties)
    (?:age|gender|sex|religion|nationality|marital status|race|ethnicity|caste|height) ?[:=] ?\
        (?!1[68]|21|any)\S+
    native(?:[- ]level)?(?: \w+)?[- ]speak(?:ers?|ing)|mother[- ]tongue|native (?:language|tongue)
    native(?:[- ]level)? (?:or \S+ )?(?:fluency|proficiency|command|english|spanish|french|german)
    (?:english|spanish|french|german) \(?(?:native|as (?:a|your) first language)|first language must
    be your (?:first|home) language
    (?:no|without(?: an?)?) (?:foreign |regional |strong )?accent
    (?:neutral|british|american) accent
    {_WANTED} (?:an? )?(?:\w+,? )?(?:{_SEX}|{_FAITH})(?! {_GROUP_AS_SUBJECT})\
        (?!'s|-| or (?:fe)?male)
    (?:must|should) be (?:an? )?(?:{_ORIGIN}|{_FAMILY})(?! {_GROUP_AS_SUBJECT}| citizen|-)
    (?:{_SEX}|{_FAITH}|{_FAMILY}) {_APPLICANTS}|{_ORIGIN} (?:nationals?|candidates|applicants|born)
    ^(?:an? )?(?:(?:fe)?male|(?:un)?married)(?! {_GROUP_AS_SUBJECT}| (?:or|and) (?:fe)?male|/)
    ^single$
    (?:practi[cs]ing|committed|devout) {_FAITH}|{_FAITH} (?:faith|beliefs?)|church-?go\w+
    (?:must|should) (?:regularly )?attend (?:an? )?(?:church|mosque|synagogue|temple|mass)
    member of (?:an?|the|our) (?:{_FAITH} )?(?:church|mosque|synagogue)
    no (?:hijabs?|turbans?|headscar(?:f|ves)|religious \w+)
    (?:{_GROUP}s?|mothers|parents|foreigners|disabled \w+|over[- ]\d\ds) (?:need|should) not apply
    {_ORIGIN} (?:nationality|descent|origin|ethnicity)|no foreigners
    (?:be|are) (?:of|from) (?:an? )?(?:{_ORIGIN}|{_FAITH}) (?:background|heritage|family)
    born (?:and (?:raised|bred) )?in the (?-i:[A-Z])\w+|(?:us|uk|native|{_ORIGIN})-born
    (?:no|without) (?:children|kids|dependants|dependents\
        |(?:family|caring|childcare) (?:commitments|obligations|responsibilities))
    (?:not (?:be )?planning|no plans (?:for|to)) (?:to )?(?:start |have )?\
        (?:a family|a baby|children)
    not (?:be )?pregnant|unmarried|family man|good[- ]looking|clean[- ]shaven|physically attractive
    (?:attractive|pretty|beautiful|slim|handsome) (?:and|appearance|looks?|{_SEX}|person\
        |candidates?)(?! \w+ (?:salary|package|pay))
    (?:be|are|and|,) (?:attractive|slim|handsome)$|^attractive$
    (?:pleasant|pleasing|good) (?:appearance|looks)
    (?:minimum|min\.?) height|(?:be|least|over) (?:\S+ ){{1,2}}tall|able[- ]bodied
    (?:no|without(?: any)?|free (?:of|from)) (?:\w+ )?disabilit(?:y|ies)
    in (?:good|perfect|excellent) health
    no (?:history of )?(?:(?:mental|chronic) illness(?:es)?|medical conditions\
        |health (?:issues|problems))
""")
_AGE_RANGE = phrases(rf"""
    age[ds]?(?: of| from| between)? {_AGE} ?(?:-|–|to|and) ?{_AGE}
    {_AGE} ?(?:-|–|to|and) ?{_AGE}[- ](?:years?|yrs?)[- ](?:olds?|of age)
    (?:under|below|younger than|up to) (?:the )?age (?:of )?[2-6]\d|aged (?:under|below) [2-6]\d
    (?:under|below|younger than|up to) [2-6]\d (?:years? old|years of age)
    (?:be|are|you're|candidates|applicants|someone|no[- ]?one|nobody) \
        (?:(?:under|no more than) [2-6]\d|between {_AGE} and {_AGE}|over [3-6]\d)(?! ?{_UNIT})
    (?:wanted|needed),? \(?{_AGE} ?(?:-|–|to) ?{_AGE}(?=\)|,|$)
    (?:over|above|at least) [3-6]\d years (?:old|of age)|^under [2-6]\d$|aged (?:over )?[3-6]\d
""")
_SERVES = phrases(_SERVED)
# What follows these words is the object of the work, and does not describe the applicant.
_WORKS_ON = re.compile(
    either(r"""
        (?<!we )(?<!will )(?<!'ll )\
            \b(?:mentor|train|support|teach|coach|supervis|advis|assist|treat)(?:e|ing)?
        \b(?:experience|of|in) recruiting
        \b(?:car(?:e|ing) for|work(?:ing)? with|(?:understanding|knowledge) of)
    """)
    + r" (?:the )?(?:(?:adults|people|clients|patients) (?:with )?)?$",
    re.IGNORECASE,
)
_DISCLAIMER = phrases(r"""
    regardless|irrespective|without regard|discriminat\w+|(?:encouraged?|welcome) to apply
    under-?represented
    (?:do not|don't|need not|needn't) (?:need to |have to )?be|with or without|non-native
    selective service
""")


def protected_words(text: str) -> str | None:
    """The words that ask for a protected trait, if any do."""
    text = text.strip(" .!")
    if _DISCLAIMER.search(text):
        return None
    for asked in _ASKS.finditer(text):
        if not _WORKS_ON.search(text[max(0, asked.start() - 50) : asked.start()]):
            return asked[0]
    if found := languages.PROTECTED.search(unaccented(text)):
        return found[0]
    age = _AGE_RANGE.search(text)
    if age and not _SERVES.search(text[max(0, age.start() - 30) : age.end() + 12]):
        return age[0]
    return None


def protected_warning(text: str) -> str:
    return (
        f'"{text}" asks for a protected trait, which may be unlawful, so it is not scored. '
        "Say what the work needs instead."
    )


def neutral_title(title: str) -> str | None:
    """The title without the words that ask for a trait, or None if they can't be taken out."""
    while words := protected_words(title):
        rest = re.sub(re.escape(words), "", title, flags=re.IGNORECASE)
        if rest == title:
            return None
        title = " ".join(rest.replace("()", "").split()).strip(" ,-–:")
    return title or None
