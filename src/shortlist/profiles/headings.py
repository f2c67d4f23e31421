"""What a section heading says that its section holds."""

import re
from functools import lru_cache
from typing import Literal

from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import Section
from shortlist.profiles.roles import LIKELY, title_score
from shortlist.profiles.words import word_set
from shortlist.text.words import words_of

# "achievements" can head a part of a job as well as a section.
Topic = Section | Literal["achievements"]

_PHRASES: dict[Topic, str] = {
    "experience": """experience, experiences, employment, work, history, career, jobs, job,
        positions, roles, posts, appointments, practice, track record, background, internships,
        internship, placements, engagements, assignments, teaching, research, military,
        military service, where i ve worked, where i have worked, where i worked, what i ve done,
        what i have done, career path, journey, timeline, chronology, employers, rotations,
        work placements, work summary, experience summary, employment summary, experiencia,
        experiencias, trayectoria, historial, parcours, emplois, stages, berufserfahrung,
        berufserfahrungen, berufspraxis, werdegang, erfahrung, praktika, praxiserfahrung,
        esperienza, esperienze, werkervaring, ervaring, loopbaan, experienta, doswiadczenie,
        historia zatrudnienia, 工作经历, 工作经验, 实习经历, 工作背景, 职业经历, 職歴""",
    "education": """education, educational, academics, academic, school, schools, schooling,
        studies, study, degrees, degree, university, college, qualifications, qualification,
        academic background, educational background, education history, academic history,
        educational qualification, educational qualifications, educational profile,
        academic profile, academic credentials, scholastics,
        where i studied, coursework, educacion, formacion, estudios, formation, formations, etudes,
        diplomes, ausbildung, bildung, bildungsweg, studium, schulbildung, educacao, formacao,
        istruzione, formazione, opleiding, opleidingen, educatie, educatia, studii, wyksztalcenie,
        edukacja, 教育背景, 教育经历, 教育, 学历, 学歴""",
    "licences": """licences, licenses, licence, license, licensure, licensures, licensing,
        certifications, certification, certificates, certificate, certs, credentials, tickets,
        cards, registration, registrations, accreditations, accreditation, training, trainings,
        courses, professional development, continuing education, professional qualifications, cpd,
        clearances, bar admissions, admissions, certificaciones, certificados, cursos, certificats,
        zertifikate, weiterbildung, weiterbildungen, certificacoes, certificazioni, corsi,
        certificaten, cursussen, certificari, certificare, certificarea, cursuri, certyfikaty,
        kursy, uprawnienia, 证书, 资格证书""",
    "skills": """skills, skill, skillset, skill set, competencies, competences, competency,
        expertise, proficiencies, proficiency, strengths, abilities, capabilities, technologies,
        technology, tools, toolbox, toolkit, stack, tech stack, software, programming, computing,
        knowledge, specialties, specialities, specializations, equipment, systems, techniques,
        core qualifications, key qualifications, programming languages, what i know,
        what i m good at, skills summary, habilidades, competencias, aptitudes, conocimientos,
        informatique, kenntnisse, fahigkeiten, kompetenzen, competenze, vaardigheden, competente,
        abilitati, aptitudini, umiejetnosci, 技能, 专业技能, 计算机技能""",
    "summary": """summary, profile, about, about me, overview, introduction, intro, bio, biography,
        statement, who i am, what i do, synopsis, snapshot, info, in brief, at a glance,
        summary of qualifications, qualifications summary, career summary, career profile,
        career overview, personal statement, personal profile, personal summary, resumen, perfil,
        sobre mi, profil, a propos, kurzprofil, uber mich, resumo, sobre mim, profilo, profiel,
        over mij, rezumat, sinteza, sumar, despre mine, podsumowanie, o mnie, 个人简介, 自我评价""",
    "objective": """objective, objectives, goal, goals, aim, aims, career focus, aspirations,
        what i m looking for, what i am looking for, what i want,
        currently learning, learning goals, objetivo, objectif, ziel,
        obiettivo, doel, obiectiv, cel zawodowy, 求职意向""",
    "projects": """projects, project, portfolio, open source, project experience, project work,
        samples, work samples, things i ve built, proyectos, projets, projekte, projetos, progetti,
        projecten, proiecte, projekty, 项目经历, 项目经验, 项目""",
    "volunteering": """volunteering, volunteer, voluntary, community, service, leadership,
        involvement, activities, extracurricular, extracurriculars, extra curricular, outreach,
        civic, giving back, leadership experience, positions of responsibility, governance,
        voluntariado, benevolat, ehrenamt, volontariato, vrijwilligerswerk, voluntariat,
        wolontariat, 志愿经历, 社会实践""",
    "languages": """languages, language, language skills, idiomas, langues, sprachen,
        sprachkenntnisse, linguas, lingue, talen, limbi, limbi straine, jezyki, jezyki obce, 语言,
        语言技能, 语言能力""",
    "interests": """interests, hobbies, hobby, pastimes, leisure, outside work, outside of work,
        beyond work, away from the desk, away from work, spare time, free time, in my spare time,
        in my free time, passions, for fun, special interests, intereses, aficiones, loisirs,
        centres d interet, interessen, hobbys, interesses, interessi, interese, hobby uri,
        zainteresowania, 兴趣爱好, 个人兴趣""",
    "references": """references, reference, referees, testimonials, recommendations, referencias,
        referenzen, referenze, referenties, referinte, referencje, 推荐人""",
    "personal": """personal, personal details, personal information, personal data, personal info,
        personal particulars, biodata, details, contact, contacts, contact me, get in touch, links,
        social, profiles, find me online, declaration, datos personales, contacto, coordonnees,
        informations personnelles, etat civil, kontakt, personliche daten, dados pessoais, contato,
        dati personali, contatti, personalia, persoonlijke gegevens, date personale,
        informatii personale, dane osobowe, 个人信息, 基本信息, 联系方式""",
    "achievements": """achievements, accomplishments, highlights, responsibilities, duties, results,
        contributions, career highlights, most proud of, logros, realisations, erfolge,
        realizari""",
    "other": """awards, award, honors, honours, recognition, publications, papers, patents, talks,
        presentations, presentation, conferences, speaking, writing, reading, memberships,
        membership, affiliations, affiliation, associations, organizations, organisations,
        societies, committees, grants, funding, scholarships, fellowships, exhibitions, press,
        other, others, other things, miscellaneous, misc, notes, additional, information, extras,
        availability, research interests, premios, publicaciones, prix, auszeichnungen,
        publikationen, sonstiges, premi, premii, publicatii, afilieri, afiliatii, nagrody, 获奖,
        荣誉奖项""",
}
_TOPICS = {
    "".join(phrase.split()): topic for topic, text in _PHRASES.items() for phrase in text.split(",")
}
# These narrow a heading and leave its topic as it is.
_MODIFIERS = word_set(
    """my professional relevant related selected select key core technical additional other further
    recent previous prior past earlier early current main major notable top personal academic work
    working career job employment clinical industry computer it digital soft hard areas area of
    executive paid held record history details information info summary highlights continued cont d
    known spoken foreign side general practical significant formal higher invited and background
    profesional laboral academica professionnelle professionnelles professionnel beruflicher
    berufliche profissional professionale professionali lavorativa lavorative profesionala
    profesionale zawodowe tecnicas techniques tehnice de"""
)
_JOINER = re.compile(r"[&/,+|]|\b(?:and|y|et|und|e|en|[sșş]i)\b", re.I)
# The nouns that still head a section after words that no list foresees: "Welding Experience".
_OPEN_ENDED = word_set(
    """experience employment skills competencies expertise education certifications
    certificates licenses licences projects summary profile activities awards publications
    affiliations memberships achievements accomplishments qualifications training positions
    appointments coursework involvement"""
)
_CREDENTIALS = (("personal", "licence"), ("personal", "license"))  # They only look like headings.
_NEVER_EVIDENCE = ("interests", "references", "personal")


@lru_cache(maxsize=1024)
def _topic(words: tuple[str, ...]) -> Topic | None:
    if topic := _TOPICS.get("".join(words)):
        return topic
    if len(words) > 1 and words[-1] in ("experience", "experiences", "service", "activities"):
        topic = _topic(words[:-1])
        if topic in ("volunteering", "projects", "experience"):
            return "volunteering" if topic == "experience" and words[-1] == "activities" else topic
    if len(words) > 1 and words[0] in _MODIFIERS:
        if words[0] in ("professional", "technical", "academic") and words[1:] == ("interests",):
            return "other"
        if (topic := _topic(words[1:])) and (topic != "other" or words[-1] not in _MODIFIERS):
            return topic
    if len(words) > 1 and words[-1] in _MODIFIERS:
        return _topic(words[:-1])
    return None


def heading_topic(text: str) -> tuple[Topic, bool] | None:
    """The topic, and whether the wording leaves no doubt that this is a heading."""
    if len(text) > 60 or re.search(r"[^\W\d].*\d|\d{3}", text):
        return None
    words = words_of(text)
    if not words or words in _CREDENTIALS:
        return None
    if topic := _TOPICS.get("".join(words)):
        return topic, True
    if len(words) > 6:
        return None
    pieces = [piece for piece in map(words_of, _JOINER.split(text)) if piece]
    topics = [_topic(piece) for piece in pieces]
    known = [topic for topic in topics if topic]
    if known and len(known) == len(topics):
        if "experience" in known and "experience" in words:
            return "experience", True
        if "responsibilities" in words:
            return "achievements", True
        if "education" in known:
            return "education", True
        return next((topic for topic in known if topic not in _NEVER_EVIDENCE), known[0]), True
    if _OPEN_ENDED.isdisjoint(words) and not words[0].startswith(("exper", "esper", "dosw")):
        return None
    if "\t" in text or title_score(text) >= LIKELY or find_degrees(text, in_education=True):
        return None
    if words[-1] in _OPEN_ENDED and len(words) < 6:
        if words[0].startswith("volunt"):
            return "volunteering", False
        return _TOPICS[words[-1]], False
    if words[0] in ("experienta", "experiencia", "esperienza", "doswiadczenie") and len(words) < 4:
        return "experience", False
    if pieces and topics[0] and len(pieces) == 2 and pieces[0][-1] in _OPEN_ENDED:
        return topics[0], False
    return None
