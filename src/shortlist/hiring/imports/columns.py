"""What people and other systems call their columns."""

import re
from collections.abc import Sequence

from shortlist.screening.layout import search_words

FIELDS = {
    "name": "name, full name, candidate, applicant, contact, person, name last first, first and"
    " last name, bewerber, kandidat, nom complet, nombre completo",
    "first_name": "first name, firstname, first, given name, forename, vorname, prenom, nombre",
    "middle_name": "middle name",
    "last_name": "last name, lastname, last, surname, family name, nachname, familienname, nom,"
    " apellidos",
    "email": "email, e mail, mail, emails, e mail adresse, email adresse, mailadresse, courriel,"
    " correo, correo electronico",
    "phone": "phone, phones, telephone, tel, mobile, cell, mobile phone, cell phone, contact"
    " number, contact no, telefon, telefonnummer, mobil, mobilnummer, handy, telefono",
    "location": "location, city, town, country, region, state, ort, wohnort, stadt, ville, ciudad",
    "url": "url, linkedin, linkedin url, linkedin profile, profile url, website, links, github,"
    " social profiles",
    "title": "title, job title, position, role, headline, occupation, designation, beruf,"
    " berufsbezeichnung",
    "company": "company, employer, organisation, organization, company name, firma, arbeitgeber,"
    " unternehmen",
    "years": "years, years of experience, years experience, experience years, total experience,"
    " experience in years, berufsjahre, berufserfahrung jahre, berufserfahrung in jahren",
    "summary": "summary, about, bio, profile, cover letter, description, profil, anschreiben",
    "experience": "experience, experiences, work experience, work history, employment, employment"
    " history, berufserfahrung, werdegang",
    "education": "education, educations, degree, qualification, qualifications, field of study,"
    " major, school, university, institution, ausbildung, abschluss, studium",
    "skills": "skills, skill, key skills, technologies, tools, competencies, expertise, skill set,"
    " kenntnisse, fahigkeiten",
    "certificates": "certifications, certification, certificates, licences, licenses, zertifikate",
    "languages": "languages, language, sprachen, sprachkenntnisse",
    "cv": "cv, resume, cv text, resume text, resume str, cv file, resume file, resume url,"
    " resume link, cv link, cv url, resume cv, cv resume, attachment, file, lebenslauf",
    "connected": "connected on",
}
_BY_NAME = {name.strip(): key for key, names in FIELDS.items() for name in names.split(",")}
_PADDING = re.compile(
    r"\b(?:candidates?|applicants?|s|your|current|most recent|latest|primary|personal|work|home"
    r"|contact|highest|technical|professional|address|addresses|number|no|id|optional|\d"
    r"|secondary|alternate|relevant|what is|upload|aktuelle[rs]?)\b"
)
_CURRENT = re.compile(r"(?i)\W*(?:current|most.recent|latest|aktuell)")
_EXPORT = re.compile(
    r"(?i)stage|appl(?:ied|ication)|requisition|posting|job.?(?:id|location|department)"
    r"|bewerbung|beworben"
)
_IDENTIFY = {"name", "first_name", "last_name", "email", "cv"}


def field_of(title: str) -> str | None:
    plain = " ".join(search_words(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", title[:80])).split())
    bare = " ".join(_PADDING.sub("", plain).split())
    whole = search_words(title[:80]).strip()
    return _BY_NAME.get(whole) or _BY_NAME.get(plain) or _BY_NAME.get(bare)


def fields_of(header: Sequence[str]) -> list[str | None]:
    fields = list(map(field_of, header))
    is_current = [bool(_CURRENT.match(title)) for title in header]
    # In another system's export, a plain "Job title" is the job that they applied for.
    has_own = any(now and key == "title" for now, key in zip(is_current, fields, strict=True))
    is_export = any(map(_EXPORT.search, header))
    for place, title in enumerate(header):
        is_applied_for = has_own or (is_export and re.match(r"(?i)\W*(?:job|position|role)", title))
        if fields[place] == "title" and is_applied_for and not is_current[place]:
            fields[place] = "title" if "headline" in title.lower() else None
    # As in "Vorname, Name" and "Name, Surname".
    if len(lacking := {"first_name", "last_name"}.difference(fields)) == 1:
        return [min(lacking) if key == "name" else key for key in fields]
    return fields


def fit(header: Sequence[str]) -> int:
    """How much a row is like a header. 0 if it is none."""
    found = set(filter(None, map(field_of, header[:300])))
    return len(found) if found & _IDENTIFY else 0
