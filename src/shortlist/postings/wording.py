"""The words with which English adverts name a qualification or a duty, in any trade."""

import re

from shortlist.postings import languages
from shortlist.postings.patterns import Pattern, either, fold, phrases

NUMBER = either(r"""
    \d{1,2}(?:[.,]\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen
    eighteen|twenty|several|a few|a couple of
""")
AT_LEAST = either(r"""
    at least|(?:a )?min(?:imum|\.)?(?: of)?|over|more than|not? (?:less|fewer) than|upwards of
    around|about
""")
YEARS = (
    r"(?<!past )(?<!last )(?<!within )"
    rf"(?:{NUMBER}(?: ?\(\d+\))?\+?(?: ?(?:-|–|to|or) ?(?:{NUMBER}|more)(?: ?\(\d+\))?)?\+?"
    r"(?: plus| full)?[ -]?|a )(?:years?|yrs?|months?)(?!\w)['’]?"
    r"(?![ -](?:old|of age|ago|contract|(?:\S+ )?degree|college|university|fixed|check|plan))"
)
STRENGTH = either("""
    strong|excellent|good|great|solid|sound|proven|demonstrated|demonstrable|outstanding|superb
    exceptional|extensive|thorough|deep|in-depth|basic|advanced|expert|intermediate|significant
    substantial|hands-on|practical|prior|previous|relevant|recent|some|broad|comprehensive|keen
    very|highly|effective|superior|robust|detailed|current|valid|active|up-to-date|up to date
    unrestricted|unencumbered|fluent|conversational|well-developed|considerable|first-class
""")
# These may also begin a subject, as in "working capital", so they count only before KNOW_HOW.
DEGREE_OF = either(f"""
    {STRENGTH}|working|work|professional|direct|general|technical|operational|full|clear|real
    high level of|high degree of|commercial|related|successful|progressive|completed
""")
KNOW_HOW = either("""
    experience|knowledge|understanding|familiarity|proficiency|expertise|background|fluency
    track record|record|history|command|grasp|awareness|competenc[ey]|skills?|abilit(?:y|ies)
    capacity|capability|aptitude|exposure|mastery|willingness|commitment|passion|comfort
    experienced|familiar|proficient|skilled|competent|fluent|able|capable|comfortable|confident
    knowledgeable|adept|(?:well[- ])?versed|willing|confidence|eligibility|eligible|availability
""")
DEGREE = either(r"""
    degrees?(?! of (?!bach|mast|doct))|diplomas?|bachelor'?s?|master's|masters|master of|doctorate
    doctoral|associate's|ph\.? ?d\.?|mba|[bm]\.?sc\.?|[bm]\.?eng|[bm]\.?tech|[bm]fa|[bm]sn|[bm]sw
    ged|gcses?|a[- ]levels?|nvqs?|svq|hnc|hnd|btec|pgce|ll\.?[bm]|juris doctor|pharm\.?d
    (?-i:[BM]\.?[AS]\.?)(?= in | or |/| degree|$)|(?-i:JD|MPH|DVM|DDS|DPT|ADN)
    (?:high|secondary) school(?= (?:diploma|degree|grad|educ|or |equiv|cert)|/|$)
    apprenticeship|(?:college|university) (?:education|graduate)|graduates? of
    doctor of|mlis|mls|mpa|(?-i:B\.?E\.?(?=/| in )|MCA)|graduation from|educated to
    level \d(?= in | [a-z ]{0,30}(?:award|qualif|certif))
""")
LICENCE = either(r"""
    licen[cs]es?|licensed|licensure|certificates?|certifications?|certified|accreditation
    credential(?:s|ed)?|qualifications?|qualified|chartered|chartership|charter|endorsements?
    registration(?= with| as|$)|accredited (?:\w+ ){0,3}program(?:me)?
    registered(?=$| nurse| with| [a-z]+(?:ist|ian|er|wife))|designation
    (?<!credit )(?<!debit )(?<!fuel )(?<!report )cards?(?! pay| proc| sort)|permit(?! to work)
    membership (?:of|in)|member of the (?-i:[A-Z])[a-z]*|admitted to|bar admission
    (?:notary(?: public)?|officer's) commission|notary public|(?:green|black|yellow) belt
    (?<!support )(?<!desk )(?<!of )(?<!ing )tickets?(?=$| or | and | \()|osha[ -](?:10|30)
""")
CREDENTIAL = f"(?:{DEGREE}|{LICENCE})"
PREPOSITION = either("""
    with|within|in|of|on|at|for|to|from|across|as|into|through|under|by|between|about|around
    that|who|which|where|when|while|without|using|via|during
""")
VERB = either("""
    achieve|act|adapt|address|administer|advise|analy[sz]e|answer|apply|arrange|assemble|assess
    assist|attend|build|calculate|carry|check|clean|coach|collaborate|collect|communicate|compile
    complete|conduct|configure|contribute|cook|co-?ordinate|create|define|deliver|deploy|design
    develop|diagnose|direct|document|draft|drive|edit|engage|ensure|establish|evaluate|execute
    explain|facilitate|follow|foster|gather|give|greet|grow|guide|handle|help|hire|identify
    implement|improve|influence|inspect|install|interpret|investigate|join|keep|lead|learn|liaise
    lift|load|look|maintain|make|manage|meet|mentor|monitor|motivate|multi-?task|negotiate|operate
    optimi[sz]e|organi[sz]e|oversee|own|participate|partner|perform|pick|plan|prepare|present
    prioriti[sz]e|process|produce|promote|provide|read|receive|recommend|reconcile|record|recruit
    repair|report|represent|resolve|respond|review|run|schedule|sell|serve|set|ship|solve|speak
    supervise|support|take|teach|test|think|track|train|translate|troubleshoot|understand
    undertake|update|use|visit|work|write|bend|cut|weld|fit|fix|mix|measure|pour|lay|wire|solder
    paint|bake|scale|sew|draw|type|file|count|estimate|price|quote|forecast|audit|debug
    calibrate|adjust|replace|remove|terminate|pull|fabricate|rig|tow|dispense|triage|treat|close
    delegate|convey|convert|enter|find|locate|navigate|persuade|program|proofread|query|research
    select|spot|summari[sz]e|transcribe|verify|automate|book|chair|enforce
""")
# Nouns in -ing that do not take an object: "nursing homes" are not being nursed.
_NOT_A_VERB = either("""
    accounting|marketing|nursing|engineering|manufacturing|banking|catering|housing|plumbing
    advertising|spring|lighting|building (?=codes?|regul|serv|mainten)|operating (?=sys|room|theat)
    learning|routing|billing|clothing|roofing|flooring|scaffolding|safeguarding|programming
""")
GERUND = rf"(?!{_NOT_A_VERB})(?-i:[a-z]{{2,}}ing)(?![\w-])"

HAS_YEARS = phrases(YEARS)
HAS_CREDENTIAL = phrases(CREDENTIAL)
_MENTIONS = phrases(f"""
    {CREDENTIAL}|experienced?|knowledge|understanding|familiar(?:ity)?|proficien(?:t|cy)|expertise
    background|fluen(?:t|cy)|track record|skills|skilled|abilit(?:y|ies)|able to|portfolio|bilingual
    {YEARS} (?:of|in|as|with|[a-z]+ing)|competen(?:t|ce|cy)|command of|exposure to|trained
    training in|worked|speak|comfortable (?:with|in|[a-z]+ing)|know how
""")
OPENS_QUALIFICATION = Pattern(
    rf"(?:(?:an?|the) )?(?:(?:{AT_LEAST} )?{YEARS}"
    rf"|(?:{DEGREE_OF},? (?:and )?){{0,3}}(?:{KNOW_HOW}(?: of| in| with| to| using| as| at| for"
    rf"| (?:and|or) {KNOW_HOW}| {GERUND})|{DEGREE}|attention to|train(?:ed|ing) in|use of))(?!\w)",
    re.IGNORECASE,
)
_ABOUT_A_SUBJECT = phrases(r"""
    experienced?|knowledge|understanding|familiar(?:ity)?|proficien(?:t|cy)|expertise|skills?
    track record|background in|years? (?:in|as|of(?! age))
""")
_FINITE_VERB = Pattern(r" (?:is|are|was|were|will|has|offers|provides|includes|pays|may|refers)\b")
_SUBCLAUSE = phrases("that|who|how|which|what|where|when")
_OPENS_DUTY = Pattern(rf"(?:\w+ly )?(?:{VERB}(?:e?s)?|\w{{3,}}ing|responsible for),? \w", re.I)


def mentions_qualification(text: str) -> bool:
    return bool(_MENTIONS.search(text) or languages.QUALIFICATION.search(fold(text)))


def is_statement(text: str) -> bool:
    """True for "Parking is free", which tells the reader something and asks for nothing."""
    main = _SUBCLAUSE.split(text)[0]
    return bool(_FINITE_VERB.search(main)) and not re.match(r"(?i)you|the \w+ candidate", text)


def names_know_how(text: str) -> bool:
    """True for "experience of shift planning", in which the shifts are only the subject."""
    return bool(_ABOUT_A_SUBJECT.search(text))


def opens_like_duty(text: str) -> bool:
    return bool(_OPENS_DUTY.match(text)) and not mentions_qualification(text)
