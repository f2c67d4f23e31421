"""Hides age, gender, family, nationality, religion and the like, labelled or in a sentence."""

import re

from shortlist.profiles.blocks import Block, trim
from shortlist.profiles.contact import Contact
from shortlist.profiles.headings import heading_topic
from shortlist.profiles.places import could_be_place
from shortlist.profiles.roles import is_work
from shortlist.profiles.words import LANGUAGES, PEOPLES, TITLES, word_set
from shortlist.text.words import words_of

_ADDRESS = (
    r"(?:(?:home|postal|permanent|current|present|mailing) )?address(?:\(es\))?|residence"
    r"|direcci[oó]n|domicilio|adresse|anschrift|wohnort|indirizzo|endere[cç]o|adres[aă]?|woonplaats"
    r"|地址"
)
_LABELS = (
    r"(?:date ?(?:and|/|&) ?place|date) of birth|d\.?o\.?b\.?|birth ?(?:date|day|place"
    r"|year)|born|age|sex|gender"
    r"(?: identity)?|(?:place|year|country) of (?:birth|origin)|(?:preferred )?pronouns|children"
    r"|(?:marital|family|civil|relationship|visa|veteran|immigration|residency) status"
    r"|dependa?e?nts"
    r"|veterans?['’]? preference|family|spouse|(?:father|mother|husband"
    r"|spouse)(?:['’]s)? name|maiden name|nationalit(?:y|ies)"
    r"|citizenships?|passport(?: no\.?| number)?|religion|faith|caste|ethnicity|ethnic (?:origin"
    r"|group|background)|race|sexual orientation|disability|height|weight|blood (?:group|type)"
    r"|(?:native )?place"
    r"|home ?town|(?:fecha|lugar) de nacimiento|edad|estado civil|nacionalidade?|sexo|g[eé]nero"
    r"|date de naissance|[aâ]ge|nationalit[eé]|situation familiale|sexe|geburts(?:datum|ort|tag)"
    r"|geboren|alter|familienstand|kinder|staatsangeh[oö]rigkeit|nationalit[aä]t|geschlecht"
    r"|konfession|data d[ei] nasci(?:mento|ta)|idade|nazionalit[aà]|stato civile|sesso|geslacht"
    r"|geboorte(?:datum|plaats)|nationaliteit|burgerlijke staat|data na[sșş]terii|v[aâ]rst[aă]"
    r"|na[tțţ]ionalitate|cet[aă][tțţ]enie|stare civil[aă]|data urodzenia|stan cywilny|obywatelstwo"
    r"|出生(?:日期|年月)|年龄|性别|民族|籍贯|国籍|婚姻状况|政治面貌"
)
_LABEL = re.compile(rf"(?P<address>{_ADDRESS})|{_LABELS}", re.I)
_AFTER_LABEL = re.compile(r"[:：\t]| [-–] |$")
_BEFORE_LABEL = re.compile(r"[|•·;,\t]|\. |\((?!es)|  | [-–] ")
_VALUE = re.compile(r"[:\t]* ?(?:(?!  |[,.]? [A-Z]\w+(?: [a-z]+)?:| \w+：)[^|•·;\t])*")
_ALSO_SKILLS = word_set("children family race faith disability weight height gender age")

_PEOPLE = "(?:" + "|".join(sorted(PEOPLES)) + ")"
_NATION = rf"(?:{_PEOPLE}(?:[ /-]{_PEOPLE})?|u\.?s\.?a?\.?|uk|eu|united states|dual|naturali[sz]ed)"
_PLACE = r"(?-i:(?:the )?[A-Z][\w'’.-]*(?:,? [A-Z][\w'’.-]*){0,4})"
_DATE = r"(?:\d[\d./-]*(?:st|nd|rd|th)?,? ?|of |(?-i:[A-Z][a-z]{2,8}\.? )(?=\d)){1,5}(?<![ ,])"
_COUNT = r"(?:\d|an?|no|one|two|three|four|five|six|twin)"
_CHILDREN = (
    rf"{_COUNT} (?:(?:young|small|grown|adult|teenage) )?"
    r"(?:child(?:ren)?|kids?|sons?|daughters?|boys|girls)"
)
_ENDS = r"(?=\s*(?:$|[^\w\s-]|[-–] |(?:and|with|who|living|based|but|seeking|looking)\b)|\t|  )"
# These say something about the writer wherever they stand.
_ANYWHERE = re.compile(
    r"(?<!\w)(?:(?:ze|xe) ?/ ?(?:hir|zir|xem)s?"
    rf"|(?:date of birth|d\.?o\.?b\.?|n[ée]e? le|geboren am|geb\.) {_DATE}"
    r"|my (?:wife|husband|spouse|sons?|daughters?|kids|faith|religion|pregnancy)"
    rf"|(?:I|and) (?:have|has) {_CHILDREN}|(?:I live|I reside|(?<=  )lives"
    rf"|(?<=  )resides) in (?P<home>{_PLACE}))(?!\w)",
    re.I,
)
# These do so after "I am" or at the start of a phrase.
_SURE = (
    rf"\d\d[ -](?:years?|yrs?)[ -](?:old|of age)|aged? \d\d{_ENDS}|\d\d (?:ans|a[nñ]os"
    rf"|jahre|anni){_ENDS}"
    rf"|(?:happily )?(?:(?:un)?married(?: to {_PLACE})?|divorced|widowed)|{_CHILDREN}{_ENDS}"
    r"|(?:(?:proud|single|working|devoted) )?(?:mother|father|mum|mom|dad|parent"
    r"|grand(?:mo|fa)ther)"
    rf" (?:of|to) (?:{_CHILDREN}|{_COUNT}\b)|born(?: and raised)?(?: (?:on|in))?(?: {_DATE}"
    rf"(?: in {_PLACE})?| {_PLACE}(?: (?:in|on) {_DATE}|,? {_DATE})?)|\w+-born"
    rf"|{_NATION} (?:citizen(?:ship)?|national(?:ity)?|passport(?: holder)?){_ENDS}"
    rf"|(?:citizen|national|native) of {_PLACE}|originally from {_PLACE}|permanent resident{_ENDS}"
    rf"|green card holder|(?:nationality|citizenship) {_PEOPLE}|(?:gender|sex) (?:fe)?male"
    r"|verheiratet|ledig|mari(?-i:é)e?|\d (?:enfants?|kinder|hij[oa]s?)|c[ée]libataire"
    r"|casad[oa]|solter[oa]"
)
# These do so only after "I am", or as a whole item of the contact details.
_WORDS = (
    rf"(?:(?:devout|practi[sc]ing|proud|observant) )?{_PEOPLE}(?:[ -]{_PEOPLE})?|(?:fe)?male|woman"
    r"|man|non-?binary|transgender|gay|lesbian|single|pregnant|young|mother|father|wife"
    r"|husband|\d\d"
)
_TRAIT = re.compile(rf"(?:(?P<sure>{_SURE})|{_WORDS})(?![\w-])", re.I)
_SUBJECT = re.compile(
    r"(?P<self>(?:\bI am|\bI['’]m|^ +(?:is|are|was)|\bI was|^As|^Being|\band am) )"
    r"|^\W*|(?<=[|•·;,(\t])\s*|(?<=  )(?=\w)|(?<= [-–/] )"
)
_ARTICLE = re.compile(r"an? ", re.I)
_CHAIN = re.compile(r",? (?:(?:and|with) )?(?:an? (?!child|son|daughter))?")
_ENDING = re.compile(_ENDS)
_SUBJECT_ROLES = word_set("teacher tutor translator interpreter instructor lecturer chef cook")
_CUES = PEOPLES | word_set(
    """old age aged ans anos jahre anni married unmarried divorced widowed child children kid kids
    son sons daughter daughters mother father mum mom dad parent grandmother grandfather born birth
    citizen citizenship national nationality passport native originally resident holder male female
    woman man binary nonbinary transgender gay lesbian single pregnant young wife husband spouse
    faith religion pregnancy live lives reside resides ze xe dob b le geboren geb am m
    verheiratet ledig marie mariee celibataire casado casada soltero soltera"""
)
_FILLER = word_set("i am m is are was a an and with have has as being also my the of in currently")


def hide_traits(blocks: list[Block], contact: Contact) -> None:
    for index, block in enumerate(blocks):
        count = len(block.hidden)
        _hide_labelled(block, blocks[index + 1 : index + 2], contact)
        if not _CUES.isdisjoint(block.words):
            for match in _ANYWHERE.finditer(block.text):
                if not match["home"] or could_be_place(match["home"]):
                    block.hide(*match.span())
            hide_self_description(block, in_details=len(block.hidden) > count)
        if len(block.hidden) > count and _FILLER.issuperset(block.words):
            block.hide()


def _hide_labelled(block: Block, following: list[Block], contact: Contact) -> None:
    if len(block.words) > 4 and not any(
        mark in block.text for mark in (":", "：", "\t", " - ", " – ")
    ):
        return
    for mark in _AFTER_LABEL.finditer(block.text):
        before = block.text[max(0, mark.start() - 40) : mark.start()].rstrip()
        written = _BEFORE_LABEL.split(before)[-1].lstrip(" *")
        if not (label := _LABEL.fullmatch(written)):
            continue
        start = block.text.rfind(written, 0, mark.start())
        found = _VALUE.match(block.text, mark.end())
        assert found
        value = found[0].strip(" :\t")
        doubtful = written.lower() in _ALSO_SKILLS
        if not value and not (block.hidden and mark[0]):
            # The label stands alone, above its value.
            below = following[0] if following and start == 0 else None
            if not below or len(below.words) > 6 or heading_topic(below.text):
                continue
            value = below.text.strip()
            if doubtful and not _TRAIT.fullmatch(value):
                continue
            below.hide()
        elif doubtful and not _is_personal(value):
            continue
        if label["address"] and value:
            contact.places.append((block, value))
        block.hide(start, found.end())


def _is_personal(value: str) -> bool:
    """Tells "Family: two sons" from "Family: custody cases" in a lawyer's skills."""
    words = words_of(value)
    telling = len(words) < 3 or "i" in words or not _CUES.isdisjoint(words)
    return telling and not any(map(is_work, words))


def hide_self_description(block: Block, *, in_details: bool) -> None:
    """`in_details` says that the block is among the contact details, where "Single" is a trait."""
    if _CUES.isdisjoint(block.words):
        return
    text, done = block.text, 0
    for subject in _SUBJECT.finditer(text):
        if subject.start() < done:
            continue
        article = _ARTICLE.match(text, subject.end())
        about_self = bool(subject["self"])
        at, end = article.end() if article else subject.end(), None
        while trait := _TRAIT.match(text, at):
            opens = bool(article) and subject.start() == 0 and not block.bullet
            if not _is_about_self(block, trait, about_self or opens, in_details, end is not None):
                break
            end, about_self = trait.end(), True
            link = _CHAIN.match(text, end)
            at = link.end() if link else len(text)
        if end:
            # The article goes too, since "a" or "an" would give the hidden word away.
            block.hide(*trim(text, subject.end(), end, " "))
            done = end


def _is_about_self(
    block: Block, trait: re.Match[str], said: bool, in_details: bool, chained: bool
) -> bool:
    text = block.text
    ends = bool(_ENDING.match(text, trait.end()))
    after = words_of(text[trait.end() : trait.end() + 50])[:3]
    role = next((word for word in after if word in TITLES), None)
    if trait["sure"]:
        if trait[0][0].isdecimal() and not (said or in_details):
            return "old" in trait[0] and not block.bullet and (ends or bool(role))
        return said or in_details or not block.bullet or ends
    language = trait[0].lower() in LANGUAGES
    if not said:
        listed = language and sum(word in LANGUAGES for word in block.words) > 1
        return in_details and ends and not listed and text[trait.end() : trait.end() + 2] != " ("
    link = _CHAIN.match(text, trait.end())
    if ends or (link and _TRAIT.match(text, link.end())):
        return True
    if trait[0].isdecimal() or not text[trait.end() + 1 : trait.end() + 2].islower():
        return False
    return bool(role) and not (language and role in _SUBJECT_ROLES) and (chained or len(after) > 0)
