"""Headings and cues in Spanish, French, German, Portuguese, Italian, Dutch, Romanian and Polish.

Each list has a line or two for each language, in that order, and matches folded text.
"""

from shortlist.postings.patterns import Pattern, phrases

NICE_HEADING = phrases(r"""
    deseables?|valorables?|se valora\w*|valoramos
    atouts?|souhaitables?|un plus|appreciees?
    wunschenswert\w*|von vorteil|pluspunkte
    desejave(?:l|is)|diferencia(?:l|is)|valorizad[oa]s?|preferenciais
    preferenzial[ei]|gradit[eio]
    pre|pluspunten|wenselijk
    preferate?|avantaje?|optionale?|de dorit
    mile widziane|atut\w*
""")
MUST_HEADING = phrases(r"""
    requisitos|requerimientos|perfil|buscamos|imprescindibles?|conocimientos|habilidades|formacion
    profil|exigences|prerequis|competences|formation|vous etes
    anforderung\w*|voraussetzungen|qualifikation\w*|mitbring\w*|bring\w+ (?:sie|du) mit|kenntnisse
    qualificacoes|competencias|procuramos|experiencia
    requisiti|profilo|competenze|cerchiamo|chi sei
    (?:functie-?)?eisen|vereisten|profiel|wie ben jij|wij vragen|vragen wij|breng\w* \w+ mee
    cerinte\w*|calificar\w+|competente\w*|aptitudin\w+|abilitat\w+|candidatul ideal|experienta
    wymagania|oczekujemy|oczekiwania|kwalifikacje|wymagamy
""")
DUTIES_HEADING = phrases(r"""
    funciones|responsabilidades|tareas|que haras
    missions|responsabilites|taches|le poste|du poste
    aufgaben\w*|tatigkeiten|erwartet (?:sie|dich)
    atividades|atribuicoes|funcoes
    mansioni|responsabilita|attivita|cosa farai
    taken|werkzaamheden|verantwoordelijkheden|ga j(?:e|ij) doen|functieomschrijving
    responsabilitat\w+|atributii\w*|sarcini\w*|despre rol|descrierea \w+
    obowiazk\w+|zadania|zadan
""")
OTHER_HEADING = phrases(r"""
    ofrecemos|se ofrece|beneficios|sobre nosotros|quienes somos|condiciones
    offrons|avantages|a propos|qui sommes|postuler|remuneration
    bieten|freuen|uber uns|vorteile|bewerbung|angebot|kontakt
    oferecemos|sobre nos|quem somos
    offriamo|si offre|chi siamo
    bieden|over ons|arbeidsvoorwaarden|solliciteren
    oferim|beneficii\w*|despre (?:noi|companie)|aplica\w*|aplici
    oferujemy|o nas|benefity
""")
NICE_CUE = phrases(r"""
    deseables?|valorables?|se valorara?n?|preferiblemente
    un plus|un atout|souhaitee?s?|appreciee?s?|idealement
    wunschenswert|von vorteil|idealerweise|ein plus
    desejavel|diferencial|preferencialmente|valorizad[oa]
    gradit[aoei]|preferenziale|preferibilmente
    een pre|een plus\w*|bij voorkeur
    avantaj\w*|de preferat|preferabil\w*|preferat[ae]?|constituie un plus
    mile widzian\w+|atutem
""")
MUST_CUE = phrases(r"""
    imprescindibles?|se requieren?|requerimos|es necesario|obligatori[oa]
    exigee?s?|requise?s?|indispensables?|obligatoire|vous (?:avez|justifiez|maitrisez|possedez)
    erforderlich|vorausgesetzt|sie (?:haben|verfugen|bringen)|du (?:hast|bringst)
    obrigatori[oa]|exige-se|e necessario
    richiest[aoei]|si richiede|indispensabile
    vereist|je (?:hebt|beschikt)
    obligatori[ue]|necesar[ae]?
    wymagan[aey]|wymagamy
""")
LINKING_VERB = Pattern(
    r" (?:es|son|sera|est|sont|serait|ist|sind|e|sao|sono|is|zijn|este|sunt|reprezinta|bedzie|jest)"
    r"(?: una?| um)? $"
)
YEARS = phrases(r"""
    (?:\d{1,2}\+?|\w+) (?:anos?|ans|annees?|jahren?|ann[io]|jaar|ani|lata?|roku)|mehrjahrige\w*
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
""")
QUALIFICATION = phrases(rf"""
    {EDUCATION.pattern}
    experiencia|conocimientos?|dominio|connaissances?|maitrise|\w*erfahrung\w*|\w*kenntnisse
    conhecimentos?|esperienza|conoscenz[ae]|\w*ervaring|kennis|experienta|cunostinte
    doswiadczeni\w+|znajomosc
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
""")
WORK_AUTHORISATION = phrases(r"""
    permiso de trabajo|permis de travail|arbeitserlaubnis|autorizacao de trabalho
    permesso di (?:lavoro|soggiorno)|werkvergunning|permis de munca|pozwolenie na prace
""")
TRAVEL = phrases(r"""
    disponibilidad para viajar|deplacements (?:frequents|a prevoir)|reisebereitschaft
    disponibilidade para viajar|disponibilita a trasferte|bereid\w* (?:om )?te reizen
    disponibilitate\w* (?:la|pentru|de) deplasari|gotowosc do podrozy
""")
