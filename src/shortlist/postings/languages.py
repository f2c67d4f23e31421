"""What is exact in the other languages that the tagger was fitted to.

Each list has a line or two for each, in the order of `OWN_NAMES`, and matches unaccented text.
"""

from shortlist.postings.patterns import either, phrases

# What each language calls itself.
OWN_NAMES = {
    "en": "english",
    "es": "espanol|castellano",
    "fr": "francais",
    "de": "deutsch",
    "pt": "portugues",
    "it": "italian[oa]",
    "nl": "nederlands",
    "ro": "roman[ae]",
    "pl": "polsk",
    "hu": "magyar",
}
NICE_CUE = either(r"""
    deseables?|valorables?|se valorara?n?|preferiblemente
    un plus|un atout|souhaitee?s?|appreciee?s?|idealement
    wunschenswert|von vorteil|idealerweise|ein plus
    desejavel|diferencial|preferencialmente|valorizad[oa]
    gradit[aoei]|preferenziale|preferibilmente
    een pre|een plus\w*|bij voorkeur
    avantaj\w*|de preferat|preferabil\w*|preferat[ae]?|constituie un plus
    mile widzian\w+|atutem
    elonyt jelent|elony
""")
MUST_CUE = either(r"""
    imprescindibles?|se requieren?|requerimos|es necesario|obligatori[oa]
    exigee?s?|requise?s?|indispensables?|obligatoire|vous (?:avez|justifiez|maitrisez|possedez)
    erforderlich|vorausgesetzt|sie (?:haben|verfugen|bringen)|du (?:hast|bringst)
    obrigatori[oa]|exige-se|e necessario
    richiest[aoei]|si richiede|indispensabile
    vereist|je (?:hebt|beschikt)
    obligatori[ue]|necesar[ae]?
    wymagan[aey]|wymagamy
    szukseges|elvaras|feltetel
""")
LINKING_VERB = (
    "(?:es|son|sera|est|sont|serait|ist|sind|e|sao|sono|is|zijn|este|sunt|reprezinta|bedzie|jest)"
    "(?: una?| um)?"
)
YEARS = phrases(r"""
    (?:\d{1,2}\+?|\w+) (?:anos?|ans|annees?|jahren?|ann[io]|jaar|ani|lata?|roku|ev|eves)
    mehrjahrige\w*
""")
EDUCATION = phrases(r"""
    grado (?:en|medio|superior)|licenciatura|titulo|titulacion|carnet?|certificad[oa]|bachillerato
    diplome\w*|bac ?\+ ?\d|permis|bts|baccalaureat
    studium|\w*ausbildung|\w*abschluss|fuhrerschein|zertifi\w+
    ensino (?:medio|superior)|graduacao|carta de conducao|cnh
    laurea|patente|certificazion[ei]
    \w*opleiding|rijbewijs|[hm]bo
    studii|licenta|masterat|certificar[ei]
    wyksztalcenie|prawo jazdy|uprawnienia|certyfikat\w*
    vegzettseg|diploma|jogositvany|erettsegi
""")
PROTECTED = phrases(r"""
    joven|hablante nativ[oa]|buena presencia|edad (?:entre|maxima|de \d\d a)|solter[oa]
    jeune (?:diplome|homme|femme|et)\w*|langue maternelle|celibataire
    muttersprach\w+|jung(?:e[nrs]?)? und|hochstalter
    jovem|boa aparencia|falante nativo
    madrelingua|bella presenza|eta (?:massima|compresa)
    moedertaal|jong en
    vorbitor nativ|aspect fizic placut|varsta (?:intre|maxima)|necasatorit\w*
    wiek do|mila aparycja
    anyanyelvi|fiatal es|kellemes megjelenes
""")
WORK_AUTHORISATION = phrases(r"""
    permiso de trabajo|permis de travail|arbeitserlaubnis|autorizacao de trabalho
    permesso di (?:lavoro|soggiorno)|werkvergunning|permis de munca|pozwolenie na prace
    munkavallalasi engedely
""")
TRAVEL = phrases(r"""
    disponibilidad para viajar|deplacements (?:frequents|a prevoir)|reisebereitschaft
    disponibilidade para viajar|disponibilita a trasferte|bereid\w* (?:om )?te reizen
    disponibilitate\w* (?:la|pentru|de) deplasari|gotowosc do podrozy
    utazasi hajlandosag
""")
# How the words begin that say how well a language is spoken.
HOW_WELL = either("""
    idioma|lengua|nivel|dominio|habl|escrit|fluid|alto|buen|avanzad|correct|oral
    langue|maitris|courant|parl|ecrit|bonne|parfait|niveau|excellent
    sprach|kenntnis|sehr|gute|fliess|fließ|sicher|verhandlung|wort|schrift|sprech|mindestens
    lingua|fluen|falad|conhecimento
    padronanza|conoscenza|ottim|buon|della|scritt
    taal|beheers|spreek|goede|uitstekend|vloeiend|woord|geschrift
    limb|cunoast|cunostint|buna|vorbi|scris
    jezyk|znajomosc|dobra|biegla|bardzo|mowie|pismie
    nyelv|tudas|ismeret|szint|kivalo|folyekony
""")
