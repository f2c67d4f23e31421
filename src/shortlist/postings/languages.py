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
NOT = either("no|n['’]est pas|ne sont pas|pas|nicht|keine?|nao|non|niet|geen|nu|nie|nem|aucune?")
BUT = either("pero|aunque|mais|aber|jedoch|mas|ma|maar|dar|ale|de")
# After a "not", these make a wish. Any other word for "needed" then asks for nothing.
VITAL = either(r"""
    imprescindibles?|indispensables?|obligatori[oaue]|obligatoires?|obrigatori[oa]
    (?:zwingend|unbedingt)(?: erforderlich| notwendig)?|muss|indispensabile|obbligatori[oa]|must
""")
NEEDED = either("necesari[oa]|necessaires?|notwendig|notig|necessari[oa]|vereiste|nodig")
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
# What shows that "B2" is a grade of a language: a word for a level or a language, or its name.
OF_A_LANGUAGE = phrases(r"""
    cefr|cecrl?|mcer|qcer|\w*(?:sprach|taal|nyelv|niveau)\w*
    (?:level|nivel|livell|poziom|szint|langu|lingu|lengua|idiom|limb[ai]|jezyk|fluen|speak|spoken)\w*
    (?:engl|ingl|angl|angol|angiel|engels|german|deutsch|alem|allem|tedesc|duits|niemiec|nemet)\w*
    (?:french|fran[csz]|spani|espa[gn]|spagn|spaans|hiszpan|spanyol|ital|wlosk|olasz|portug)\w*
    (?:dutch|nederl|neerl|niederl|pol(?:ish|sk|n)|romanian|hungar|magyar|catal|rus[so])\w*
    arabic|bulgarian|chinese|croatian|czech|danish|finnish|flemish|greek|hebrew|irish|japanese
    korean|mandarin|norwegian|slovak|swedish|turkish|ukrainian|welsh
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
# The commonest headings, which may follow a word such as "your".
MUST_HEADING = either(r"""
    requisitos|perfil|profil(?: recherche)?|prerequis|anforderungen|voraussetzungen|qualifikationen
    requisiti|profilo|(?:functie-?)?eisen|profiel|wij vragen|cerinte|wymagania|oczekujemy
    elvarasok|elvarasaink|kovetelmenyek
""")
NICE_HEADING = either(r"""
    deseables?|se valorara?|atouts|wunschenswert|von vorteil|desejave(?:l|is)|diferenciais
    requisiti preferenziali|pre|pluspunten|constituie (?:un )?avantaj|mile widziane
    elonyt jelent|elonyok?
""")
DUTIES_HEADING = either(r"""
    funciones|responsabilidades|tareas|missions|responsabilites|aufgaben|atividades|atribuicoes
    mansioni|responsabilita|taken|werkzaamheden|wat ga je doen|responsabilitati|atributii
    obowiazki|zakres obowiazkow|zadania|feladatok|feladataid
""")
OFFER_HEADING = either(r"""
    ofrecemos|ofrece|beneficios|offrons|avantages|bieten|oferecemos|offriamo|offre|bieden|oferim
    beneficii|oferujemy|kinalunk|juttatasok
""")
