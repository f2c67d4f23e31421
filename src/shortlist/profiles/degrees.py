"""Finds the names of degrees and other qualifications, in CVs and in requirements."""

import re
from itertools import pairwise

from shortlist.profiles.model import DegreeMention, Level
from shortlist.profiles.places import STATE_CODES
from shortlist.profiles.roles import is_school, is_subject
from shortlist.profiles.words import SUBJECTS, word_set
from shortlist.text.words import words_of

# A dot marks where one may be written. After "=" stands the field that the letters imply.
_ABBREVIATIONS: dict[Level, str] = {
    "secondary": "G.E.D, G.C.S.E, I.G.C.S.E, H.S.C, S.S.C, HiSET",
    "vocational": "N.V.Q, S.V.Q, BTEC, H.N.C",
    "associate": """A.A, A.S, A.A.S, A.O.S, A.Sc, H.N.D, Fd.A, Fd.Sc, A.D.N=Nursing, A.S.N=Nursing,
        B.T.S, D.U.T""",
    "bachelor": """B.A, B.S, B.Sc, A.B, S.B, B.A.S, B.A.Sc, B.S.N=Nursing, B.Sc.N=Nursing,
        B.B.A=Business Administration, B.S.B.A=Business Administration, B.F.A=Fine Arts,
        B.E=Engineering, B.Eng=Engineering, B.S.E=Engineering, B.Tech=Technology, LL.B=Law,
        B.Com=Commerce, B.Comm=Commerce, B.Ed=Education, B.Arch=Architecture, B.Mus=Music,
        B.M=Music, B.S.W=Social Work, B.C.A=Computer Applications, B.S.C.S=Computer Science,
        B.S.E.E=Electrical Engineering, B.S.M.E=Mechanical Engineering, B.S.C.E=Civil Engineering,
        B.S.I.T=Information Technology, B.Acc=Accounting, B.Pharm=Pharmacy, B.Des=Design,
        B.Bus=Business, M.B.B.S=Medicine, M.B.Ch.B=Medicine, B.D.S=Dentistry""",
    "master": """M.A, M.S, M.Sc, S.M, M.Phil, M.Res, M.A.Sc, M.B.A=Business Administration,
        E.M.B.A=Business Administration, M.S.N=Nursing, M.F.A=Fine Arts, M.E=Engineering,
        M.Eng=Engineering, M.S.E=Engineering, M.Tech=Technology, LL.M=Law, M.Com=Commerce,
        M.Ed=Education, M.S.Ed=Education, M.A.T=Teaching, M.Arch=Architecture, M.Mus=Music,
        M.S.W=Social Work, M.P.H=Public Health, M.P.A=Public Administration, M.P.P=Public Policy,
        M.H.A=Health Administration, M.Acc=Accounting, M.Acy=Accounting, M.S.A=Accounting,
        M.C.A=Computer Applications, M.S.C.S=Computer Science, M.S.E.E=Electrical Engineering,
        M.L.I.S=Library and Information Science, M.L.S=Library Science, M.Div=Divinity,
        M.Pharm=Pharmacy, M.Des=Design, M.Sci, M.Math=Mathematics, M.Phys=Physics,
        M.Chem=Chemistry, M.M=Music""",
    "doctorate": """Ph.D, D.Phil, D.Sc, Sc.D, Ed.D=Education, Psy.D=Psychology, J.D=Law,
        M.D=Medicine, D.O=Osteopathic Medicine, D.N.P=Nursing, Pharm.D=Pharmacy, D.D.S=Dentistry,
        D.M.D=Dentistry, D.V.M=Veterinary Medicine, D.P.T=Physical Therapy, Eng.D=Engineering,
        D.B.A=Business Administration, Dr.P.H=Public Health""",
}
_ROWS = [
    (level, *entry.strip().partition("=")[::2])
    for level, entries in _ABBREVIATIONS.items()
    for entry in entries.split(",")
]
_LETTERS = {
    dotted.replace(".", "").upper(): (level, dotted.replace(".", ""), field or None)
    for level, dotted, field in _ROWS
}
_TOKEN = re.compile(
    r"[A-Zpbm](?<![\w.@-].)(?:(?<=[A-Z])(?=[a-z]{0,4}[A-Z.]|sc|hd|ba|sn|tech|com|phil|l[bm]|eng)"
    r"[A-Za-z]{0,5}(?:\. ?[A-Z][A-Za-z]{0,4}\b){0,3}|(?<=p)h\.?d|(?<=[bm])s[cn]|(?<=m)ba)(?!\w)\.?"
)
# These letters mean other things too, so they need a sign that they name a degree.
_AMBIGUOUS = word_set(
    "BA BS MA MS AA AAS JD MD MFA MPH MPA ADN ASN BAS BSE MSE MCA BCA DDS DPT HSC SSC"
)
_RARELY_DEGREES = word_set(
    "AS AB SB SM BE ME DO DBA MAT MSA MLS MHA MPP BDS BTS DUT AOS ASC BED MED DSC SCD EDD "
    "FDA BM MM MSCI DMD MENG"
)
_ANY_CASE = word_set("BSC MSC PHD MBA BSN MSN BBA BTECH MTECH BCOM MCOM MPHIL LLB LLM BENG")
_PRODUCT = re.compile(
    r" ?(?:office|word|excel|outlook|access|power|project(?! management)|sql|teams|visio|windows"
    r"|dynamics|azure|dos|exchange|share|publisher|server|suite|visual studio|paint|works"
    r"|hyper|security essentials|network monitor|system center|certified)",
    re.I,
)
_PLAIN_NAME = re.compile(r"(?: [A-Z][\w&-]*){1,4}")
_FIELD_LETTERS = word_set("cs cse ee ece me mis")
_SAYS_DEGREE = re.compile(
    r" ?(?:degrees?\b|\(?hon(?:s|ou?rs)\b|or (?:higher|equivalent)|(?:is )?(?:required"
    r"|preferred)|from (?:an? )?accredited)",
    re.I,
)
_ROLE_BEFORE = re.compile(r"\b(?:as an?|senior|junior|lead|agile|technical|our|the) $", re.I)
_ALTERNATIVE = re.compile(r" ?(?:/|,? or|,? and|,|&) ?(?:an? )?")

_KINDS = r"(?:applied |fine |liberal )?(?:sciences?|arts?)"
_DEGREE = r"(?:[ -](?:level )?degrees?)"
_NAMES: dict[Level, str] = {
    "doctorate": r"""doctorate|doctoral(?:\ degree|(?=\ (?:candidate|studies|student)))
        |doctor\ of\ (?:philosophy|(?=[a-z]))|juris\ doctor(?:ate)?|medical\ degree|doctorado
        |doctorat|doutorado|dottorato|doktorat|dr\.\ ?(?:rer|phil|-ing)\b|博士""",
    "master": r"""m[aá]ster(?:['’]?s['’]?)?(?:DEGREE)?(?:\ (?:of|in)\ KINDS(?=\b))?
        |(?:post-?graduate|graduate|advanced)\ degree|maestr[ií]a|mestrado|masterat|ma[iî]trise
        |magist(?:er|ra)|laurea\ (?:magistrale|specialistica)|dipl(?:om|\.)-\w+
        |dipl[oô]me\ d['’]ing[eé]nieur|硕士""",
    "bachelor": r"""bachelor(?:['’]?s['’]?)?(?:DEGREE)?(?:\ (?:of|in)\ KINDS(?=\b))?
        |(?:college|university|undergraduate|honou?rs|(?:four|4)[ -]year(?:\ college)?|baccalaureate
        |first[ -]class)\ degree|(?:related|relevant)\ degree
        |(?<![\d-])degree(?=\ (?:in|from|or\ equivalent|required|preferred|level|educated)\b)
        |licenciatura|licenciad[oa]
        |grado(?=\ en)|licence(?=\ (?:en|de|professionnelle)\b)|bacharel(?:ado)?|laurea
        |licen[tțţ][aă](?=\ [iî]n)|licencjat|学士|本科""",
    "associate": r"""associate(?:['’]?s)?(?:DEGREE)?(?:\ (?:of|in)\ KINDS(?=\b))?
        |(?:(?:two|2)[ -]year(?:\ college)?|foundation)\ degree|higher\ national\ diploma|大专""",
    "secondary": r"""(?:high\ ?school|secondary\ school|h\.?s\.?)\ (?:diploma|certificate|degree
        |graduate|education|equivalency|(?=or\ ))|(?-i:A)[ -]levels?|o[ -]levels|gcses
        |general\ (?:educational|education|equivalency)\ (?:development|diploma)|abitur|matura
        |international\ baccalaureate|baccalaur[eé]at|bachillerato|bacalaureat
        |leaving\ certificate|higher\ secondary|高中""",
    "vocational": r"""(?:(?:advanced|national|technical|vocational|trade)\ )?diploma
        |apprenticeship|city\ (?:&|and)\ guilds|(?:trade|vocational|technical)\ (?:school
        (?=\ or|\ dip|\ cert)|certificate|qualification)|certificate\ (?:II|III|IV)
        |berufsausbildung|ausbildung(?=\ zu[mr])|formaci[oó]n\ profesional""",
}
_NAME = re.compile(
    "(?=\\w)(?<![a-z])(?:"
    + "|".join(f"(?P<{level}>{pattern})" for level, pattern in _NAMES.items())
    .replace("DEGREE", _DEGREE.replace(" ", r"\ "))
    .replace("KINDS", _KINDS.replace(" ", r"\ "))
    + r")(?:(?<=\ )|(?=(?:s|studium|abschluss)?(?![a-z])))",
    re.I | re.VERBOSE,
)
_MAYBE_NAME = re.compile(
    r"doct|dout|dott|dokt|dr\.|m[aá]st|maes|mest|ma[iî]tr|magis|degree|laure|dipl|bach|bac[ac]"
    r"|licen(?:ci|cj|ce [edp]|[tțţ])|grado|associate|school|[ao][ -]level|gcse|general e"
    r"|abitur|matura|certificate|secondary|apprentices"
    r"|guilds|qualification|ausbildung|formaci|[士科专中]"
)
_NEXT_WORDS = re.compile(r"[ ,:(–—-]{0,4}(?:(of|in|en|em|în|de|di) )?([^\W\d_]+)", re.I)
_IMPLIED = {"juris doctor": "Law", "juris doctorate": "Law", "medical degree": "Medicine"}


def find_degrees(text: str, *, in_education: bool = False) -> list[DegreeMention]:
    """In reading order. In an education section, "BA" or "Masters" needs no further sign."""
    sure: list[DegreeMention] = []
    unsure: list[DegreeMention] = []
    for match in _NAME.finditer(text) if _MAYBE_NAME.search(text.lower()) else ():
        level = next(level for level in _NAMES if match[level])
        name = match[0].rstrip()
        field = _IMPLIED.get(name.lower())
        if name.lower().endswith(("fine arts", "liberal arts")):
            field = " ".join(name.split()[-2:]).title()
        span = (match.start(), match.start() + len(name))
        mention = DegreeMention(span=span, level=level, field=field)
        (sure if _name_is_degree(text, match, in_education) else unsure).append(mention)
    for match in _TOKEN.finditer(text):
        if found := _abbreviation(match):
            certain = _letters_are_degree(text, found, in_education)
            (sure if certain else unsure).append(found)
    return _with_alternatives(text, sure, unsure) if sure or unsure else []


def _abbreviation(match: re.Match[str]) -> DegreeMention | None:
    written = match[0]
    while written:
        letters = written.replace(".", "").replace(" ", "")
        if row := _LETTERS.get(letters.upper()):
            level, usual, field = row
            dotted = "." in written.rstrip(".")
            # "MArch" is a degree, but "March" and "Bed" are not.
            loose = letters.upper() in _ANY_CASE or (letters.isupper() and letters != "MARCH")
            if not (dotted or loose or letters == usual):
                return None
            end = match.start() + len(written if dotted else written.rstrip("."))
            return DegreeMention(span=(match.start(), end), level=level, field=field)
        written = written.rpartition(" ")[0]  # "B.S. Math" is read as one token at first.
    return None


def _letters_are_degree(text: str, mention: DegreeMention, in_education: bool) -> bool:
    start, end = mention.span
    written = text[start:end]
    key = written.replace(".", "").replace(" ", "").upper()
    if key not in _AMBIGUOUS and key not in _RARELY_DEGREES:
        return True
    if not written.isupper() or _SAYS_DEGREE.match(text, end):
        return True
    before = text[max(0, start - 60) : start]
    if (key == "MS" and _PRODUCT.match(text, end)) or _ROLE_BEFORE.search(before):
        return False
    after = _NEXT_WORDS.match(text, end)
    linked = bool(after and after[1])
    subject = bool(after and not SUBJECTS.isdisjoint(words_of(after[2])))
    if key in STATE_CODES and before.rstrip().endswith(",") and "." not in written:
        return linked or (subject and is_school(before.split(",")[-2]))
    if in_education:
        if after and not linked and _opens_other_name(written, key, before, text[end : end + 80]):
            return False
        opens = not before.strip() or before.rstrip()[-1] in ",:|-–—(" or before[-1] == "\t"
        return key in _AMBIGUOUS or "." in written or linked or (opens and subject)
    if "." in written:
        # Initials, as in "J.D. Power", are followed by a name.
        return linked or subject or not re.match(r" [A-Z]", text[end : end + 2])
    if key in ("BA", "BS", "MA", "MS"):
        return linked or (subject and after is not None and after[2][0].isupper())
    if key in _RARELY_DEGREES:
        return key in ("AS", "BE") and linked and subject
    return (linked and subject) or bool(re.search(r"(?:^|\b[Aa]n? )$", before) and not after)


def _opens_other_name(written: str, key: str, before: str, rest: str) -> bool:
    """A product ("MS Lync") or initials ("A.B. Example"), with no field or school beside them."""
    initials = key in _RARELY_DEGREES and "." in written and bool(before.strip())
    name = _PLAIN_NAME.match(rest)
    if not name or not (written == "MS" or initials):
        return False
    if any(is_subject(word) or word in _FIELD_LETTERS for word in words_of(name[0])):
        return False
    return not is_school(f"{before} {name[0] if initials else rest}")


def _name_is_degree(text: str, match: re.Match[str], in_education: bool) -> bool:
    words = words_of(match[0])
    after = _NEXT_WORDS.match(text, match.end())
    linked = bool(after and after[1])
    subject = bool(after and not SUBJECTS.isdisjoint(words_of(after[2])))
    before = text[max(0, match.start() - 20) : match.start()]
    if words in (("master",), ("associate",)):
        after_word = bool(re.search(r"\b(?!Executive)[A-Z]\w+ $|[Ss]crum $|[Ss]ales $", before))
        if after_word and not (in_education and linked and subject):
            return False
        alone = not after or after[0][0] != " " or not after[0][1].isalpha()
        alone = alone and not re.search(r"[^\W\d][ /-]*$", before)
        return (linked and subject) or (in_education and (linked or alone))
    if words == ("associates",):
        return (in_education and not re.search(r"[\w&] $", before)) or (
            linked and subject and match[0][0] == "A" and not re.search(r"\w\w\w $", before)
        )
    if words in (("masters",), ("master", "s"), ("associate", "s")):
        if _SAYS_DEGREE.match(text, match.end()):
            return True
        noun_follows = bool(
            after and not linked and re.match(r" (?!from|or|and|req|pre|is)", after[0])
        )
        return in_education or (linked and subject) or (len(words) == 2 and not noun_follows)
    if words == ("doctor", "of"):
        return subject or in_education
    if words in (("diploma",), ("apprenticeship",)):
        return in_education or linked or words == ("apprenticeship",)
    return not (after and after[2].lower() in ("party", "parties"))


def _with_alternatives(
    text: str, sure: list[DegreeMention], unsure: list[DegreeMention]
) -> list[DegreeMention]:
    """Also keeps the doubtful names in "BS/MS" and "Associate or Bachelor's degree"."""
    kept = {mention.span for mention in sure}
    mentions = sorted(sure + unsure, key=lambda mention: (mention.span[0], -mention.span[1]))
    pairs = [
        (left.span, right.span, gap[0])
        for left, right in pairwise(mentions)
        if (gap := _ALTERNATIVE.fullmatch(text, left.span[1], right.span[0]))
    ]
    for left, right, between in pairs + pairs[::-1]:
        states = [text[slice(*span)] in STATE_CODES for span in (left, right)]
        choice = ("/" in between or "or" in between) and not all(states)
        if choice or (not any(states) and not kept.isdisjoint((left, right))):
            kept |= {left, right}
    found: list[DegreeMention] = []
    for mention in mentions:
        if mention.span in kept and (not found or mention.span[0] >= found[-1].span[1]):
            found.append(mention)
    return found
