"""Says which part of the score a requirement belongs to."""

from shortlist.postings import languages
from shortlist.postings.model import Dimension
from shortlist.postings.patterns import Pattern, either, fold, phrases
from shortlist.postings.traits import is_way_of_working
from shortlist.postings.wording import HAS_CREDENTIAL, HAS_YEARS

# Licences that adverts name by their letters alone.
_INITIALS = Pattern(
    r"\b(?:CPA|CFA|ACCA|ACA|CIMA|AAT|CIPD|PMP|PRINCE2|CDL|RN|LPN|LVN|CNA|EMT|BLS|ACLS|PALS|CPR"
    r"|CCNA|CCNP|CISSP|CISA|CISM|S?PHR|SHRM-S?CP|QTS|CSCS|CPCS|SMSTS|SSSTS|NEBOSH|IOSH|LCSW|CPC"
    r"|TEFL|CELTA|ServSafe|HGV|LGV|CIA|CFE|CMA|CFP|CCRN|NATE|ASE|EIT|CompTIA|ECS|NVQ)\b"
)
_KNOW_HOW = phrases("experience|knowledge|understanding|familiar(?:ity)?|ability|skills")
_TIME_SPENT = phrases("experienced?|background|worked|career")
_INDUSTRY = either("""
    hospitals?|clinics?|schools?|restaurants?|hotels?|warehouses?|factory|start-?ups?|retail
    hospitality|healthcare|manufacturing|construction|banking|insurance|government|military
    non-?profits?|charity|consulting|wholesale|fine dining|supervisory|managerial|nhs|saas
""")
_ROLE_OR_INDUSTRY = phrases(rf"""
    as an?|roles?|positions?|capacity|industry|industries|sectors?|settings?|environments?|field
    (?:in|at|within|for) an? (?:[\w-]+ ){{0,3}}(?:company|firm|agency|business|organi[sz]ation\
        |office)
    (?:in|at|within) an? (?:[\w-]+ ){{0,3}}(?:practice|plant|kitchen|team|department\
        |unit|home|cent\w+)
    (?:in|at|within|for) (?:an? |the )?(?:[\w-]+ ){{0,2}}{_INDUSTRY}(?= or | and |,|$)
    {_INDUSTRY} (?:\w+ )?(?:experience|background)
""")


def dimension_of(text: str) -> Dimension:
    credential = HAS_CREDENTIAL.search(text) or _INITIALS.search(text)
    years = HAS_YEARS.search(text)
    know_how = _KNOW_HOW.search(text)
    # In "a degree or four years of experience" and its reverse, the first one named decides.
    if credential and all(credential.start() < o.start() for o in (years, know_how) if o):
        return "education"
    folded = fold(text)
    if years or languages.YEARS.search(folded):
        return "experience"
    if languages.EDUCATION.search(folded):
        return "education"
    if is_way_of_working(text):
        return "ways_of_working"
    if _TIME_SPENT.search(text) and _ROLE_OR_INDUSTRY.search(text):
        return "experience"
    return "skills"
