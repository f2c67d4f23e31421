"""The English wording that turns a mention into a denial, a hope or someone else's work.

Each pattern is tried on lower-case text, with "n't" spelt out. "Before" and "after" say which side
of the mention.
"""

from shortlist.matching.cues import PEOPLE, cue

CLAUSE_START = cue(r"""(?<!\b[dm]r)[;.] |\b(?:but|however|although|though|whereas|instead(?! of))\b
    |\b(?:and|so) (?:i |now |then |later |have since )|, (?:i|so|only|just) """)
CLAUSE_END = cue(r"[;.] |\b(?:but|however|although|whereas)\b|\band (?:i|now) ")
# After these, the sentence speaks of the writer's own work again.
OWN_AGAIN = cue(r"""\b(?:using|utili[sz]\w+|leverag\w+|myself|personally)\b
    |\b(?:my|own) (?!next|first|future|hands|career|knowledge of)|\byears? (?:of|in|as)\b
    |(?:,|\band|\bwhile|\bby) (?:(?!learning|gaining|becoming|getting|earning|growing)\w{3,}ing
    |\w{3,}ed|built|wrote|ran|led|kept|made|took|set|hold|use|write|run|build) (?!and |or )""")
USED_BEFORE = cue(r"\b(?:in|on|with|using|used?|via|through|into) (?:[\w+#]+(?:,| and| or) ){0,3}$")
ME = cue(r"\b(?:i|me|myself|mine|my (?:direction|supervision|lead))\b")

DENIED_AFTER = cue(r"""^(?: [\w-]+){0,3}? ?(?:[:(–—-] ?(?:none|no|n/a|never)\b(?![ -]\w)
    |[:(,–—-] ?(?:no (?:\w+ )?experience|never used|not (?:yet )?(?:held|used|certified|taken))
    |,? (?:which|that|something|a tool) i(?:'ve| have| had| do| did)?(?: not| never)
    |,? (?:but|though|although|so) (?:i )?(?:have |had |did |do )?(?:not|never)
    (?: \w+){1,4}? (?:it|them|one|myself)\b
    | (?:is|are|was|were|would be|has|have|remains?) (?:still |all |both |entirely )?(?:new to me
    |(?:outside|beyond) my|unfamiliar|never (?:been|come|part)
    |not (?:part|something|one|my|been|used|involved)))""")

HOPED_AFTER = cue(r"""^(?: [\w-]+){0,3}? ?[,:(–—-]? ?(?:is |are )?\b(?:
    (?:in progress|pending|planned|expected|anticipated|learner|underway|candidate|eligible)
    (?! (?!in\b|for\b|by\b|with\b|since|until|spring|summer|fall|autumn|winter|early|late
    |\w+ \d)[a-z])\b|application (?:submitted|pending|in progress|filed)|exam not|applied for
    |(?:exam|test|course|class)s? (?:is )?(?:booked|scheduled|planned|prep)
    |(?:booked|scheduled) for|(?:which|that|something) i(?: hope| want| plan
    |(?: would|'d) (?:like|love)) to)
    |^(?: [\w-]+){0,3}? (?:is|are) (?:[\w']+ ){0,5}?(?:my (?:[\w-]+ )?list|my next|my goal
    |my ambition|i (?:hope|want|plan|would like|intend)|i'd (?:like|love)|to learn|to pick up)""")
# In a statement of aims, only a sentence with one of these claims anything.
CLAIMS = cue(r"""experienc|years|skill|proficien|certified|licen[cs]ed|background|expert|knowledge
    |\b(?:my (?!first|next)|i have|i am|i'm|with|who)\b""")

LAPSED_AFTER = cue(r"""^(?:(?! (?:and|but|while) my )[^;]){0,60}?
    (?:; (?:membership |licen[cs]e |now |since |it )?)?
    \b(?<!never )(?<!not )(?:expired|lapsed|revoked|suspended|ended
    |inactive|surrendered|not renewed|no longer (?:valid|current|active|held)|ran out|last valid
    |out of date)\b""")
LAPSED_BEFORE = cue(r"""\b(?:expired|lapsed|revoked|suspended|inactive|former(?:ly)?|previously
    |once|used to)(?: held| hold)?(?:[:)]| an?)? (?:[\w-]+ )?$""")
RENEWED = cue(r"(?<!not )(?<!not yet )(?<!never )\b(?:renewed|reinstated|retaken|recertified)")

# "Worked with the Python team": a word of nearness, then the mention, then people.
BESIDE = cue(r"""\b(?:alongside|beside|with|for|to|from|by|of|support(?:ed|ing|s)?|book(?:ed|s)?
    |under|assist(?:ed|ing|s)?|help(?:ed|ing|s)?|brief(?:ed|s)?|pa(?:y|id)|find|found|suppl(?:y|ied)
    |invit\w+|(?:our|their|client's))(?: (?:the|our|an?|its|other
    |\d+))*(?: [\w/+#&'-]+,?){0,4}? $""")
PEOPLE_AFTER = cue(
    rf"^(?:(?:,| and| or)? (?!(?:for|to|with|by|of|in)\b)[\w/+#-]+){{0,2}}? {PEOPLE}\b"
)
IS_PEOPLE = cue(rf"\b{PEOPLE}$")
ONE_OF_THEM = cue(r"""\b(?:as|(?:member|part|one|head|leader|lead|manager|charge) of|joined
    |(?:promoted|moved|transferred|progressed|rose|assistant|secretary|[ep]a) (?:up )?to
    |responsible for|led|lead|leading|manag(?:e|ed|ing)|supervis(?:e|ed|ing)|r[au]n|built
    |head(?:ed)?)(?: (?!(?:for|to|with|by|from)\b)[\w/+#&'-]+){0,5} $""")
THEIRS_BEFORE = cue(rf"""\b(?:{PEOPLE}|clients?|customers?|those|companies|president|partners?
    |owners?|tenants?|someone|person|paralegals?),? (?:who|whose|that (?:use|run|ha|hold|need
    |work)\w*|skilled in|experienced in|certified in|holding)\b|\bthat {PEOPLE} use\b
    |\b(?:to|for|with|by|from) the (?:\w+ ){{1,2}}(?:team|department), which (?!i\b|we\b)\w+s\b
    |\bcolleagues (?:\w+ ){{0,4}}?(?:do|did|handled?|run|ran)\b
    |\b(?:each|every|all|that) (?:\w+ )?{PEOPLE} (?:has|have|holds?|had|held)\b
    |\b(?:that|which|while|when|where) (?:our|the|their|my|an?) (?:\w+ )?{PEOPLE} (?:\w+|$)
    |\bmy (?:wife|husband|spouse|partner|mother|father|brother|sister|son|daughter|friend)\b
    |\b(?:another|a separate|a different) (?:\w+ )?(?:team|department|group)\b""")
THEIRS_JUST_BEFORE = cue(rf"""\b(?:(?:each|every) {PEOPLE}'s|(?:candidate|applicant)(?:'s|s')
    |whose|(?:when|that|whether|if) their)(?: [\w-]+){{0,3}} $
    |\bunder (?:the \w+ of an?|an?(?= licen| regist| certif| qualif| charter))(?: \w+){{0,2}} $""")
THEIRS_AFTER = cue(r"""^(?: [\w-]+){0,4}? (?:was|were|is|are) (?:\w+ )?(?:(?:handled|done|managed
    |run|owned|performed|written|built|maintained|left|looked after|carried out|dealt with|led|made
    |taken|given|prepared|conducted|chaired|completed|administered|drawn up|set up)
    (?: by| to) (?!me\b|myself|my team|hand\b|\w+ing (?!staff|team))|outsourced|someone else's)
    |^ (?:written|prepared|produced|built|done|made|run|drawn up) by (?:our|the|other)\b""")
OTHER_SUBJECT = cue(rf"""(?!(?:my|our|the) (?:\w+ )?(?:team|crew|group)\b)
    (?:(?:an? (?:outside|external|separate|different|third-party|senior|specialist)|another|our|my
    |the|other)(?: [\w-]+){{0,2}}? {PEOPLE}|colleagues|others|someone else
    |(?:an|our|the) (?:outside|external|third-party) \w+)
    (?: (?:is|are|was|were|do|does|did|runs?|ran|handles?|uses?|own|look|\w+ed|\w+[^s\W]s))\b""")
# In these two, a noun for a person is in capitals. Leaving, asking and being are no work.
ACTOR = cue(r"""(?:^|\b(?:after|once|while|whilst|when|whenever|before|until) )
    (?:(?:the|my|our|their|(?<!^)an?)(?: (?!only|sole|first|main)[\w-]+){0,2}? [A-Z]+
    |(?:dr|mr|mrs|ms)\.?(?: [\w-]+){0,2}?) (?:(?:has|have|had) )?
    (?!left|retired|resigned|moved|departed|asked|asks?\b|request|need|want|call|rel[iy]|was|is\b
    |as\b|\w+(?:ing|ion|ment)s\b)(?:\w+ed|\w+[^s\W]s|LEADS|did|made|ran|led|took|taken|gave|given
    |wrote|written|built|set|done|(?<=S )(?:do|make|run|LEAD|take|give|write|build|handle|use))\b
    |\b(?P<who>[A-Z]+,?) who\b""")
BY_MY_COLLEAGUE = cue(r"\b(?:by|from|under) my (?:[\w-]+ ){0,2}[A-Z]+$")
NOUN_ENDS = cue(r"$|[,.)]| (?:and|in|at|on|for|as|during)\b")
MAY_NAME_ACTOR = cue(r"\b(?:who|after|once|whil\w+|when\w*|before|until|my)\b|^(?:the|our|dr)\b")
# What stands before "hygienist who" when that is the writer.
I_AM = cue(r"""(?:^(?:an? )?|\b(?:am|i'm|was|as|became) (?:an?|the) |\bone of (?:the )?)
    (?:(?!(?:an?|the|my|our|to|for|with|by|from|of)\b)[^ ]+ ){0,4}$""")
PASSES_ON = cue(rf"""\b(?:refer(?:s|red|ring)?|forward(?:s|ed|ing)?|pass(?:es|ed|ing)?|outsourc\w+
    |hand(?:s|ed|ing)? (?:off|over))(?=(?: [\w'-]+){{1,8}}? to(?: [\w'-]+){{0,3}}? {PEOPLE}\b)""")
CHECKS_OTHERS = cue(r"\b(?:remind|verif|check|track|monitor|chas|ensur|confirm|audit|process)\w*")
SPOKEN = cue(r"""fluen|spe[ae]k|spoke|lingual|native|mother tongue|languages?\b|translat|interpret
    |proficien|convers|writ|read|level|\b[a-c][12]\b|english|\b(?:in|into|and|taught
    |teach) [a-z]+(?:ish|ch|ese|an|ic|in|i)\b(?! [a-z]{4})|^[^ ]+(?: (?!club)[^ ]+){0,2}$""")
GIVEN_TO_ME = cue(r"\breceiv\w+ (?:\w+ ){0,2}(?:mentor|coach|supervis)\w+ from\b")
DONE_TO_ME = cue(r"(?:mentor|train|supervis|manag|coach|audit|interview|recruit)ed$")
# "Project Prometheus", "Ruby Street". These two are tried on the text with its capitals.
NAMESAKE_BEFORE = cue(r"\b(?:Project|Operation|Hotel|Cafe|Café|Mount|Lake) $")
NAMESAKE_AFTER = cue(r" (?:Street|Road|Avenue|House|Hall|Coffee|Cafe|Café|Island|Ltd|Inc)\b")
BOUGHT_AFTER = cue(r"""^ (?:subscriptions?|licen[cs]es|seats|contracts|invoices|bills?|renewals?
    |resellers?|textbooks?|conferences?|vacancies|job ads?)\b""")
RECRUITS = cue(rf"""\b(?:recruit(?:ed|ing|s)?|sourc(?:e|ed|ing)|plac(?:e|ed|ing)|head-?hunt\w*
    |fill(?:ed|ing)?|screen(?:ed|ing)?|hir(?:e|ed|ing)|interview(?:ed|ing)?)\b(?<!new hire)
    (?! and| or|,)(?=(?: [^ ]+){{0,5}}? (?:{PEOPLE}|roles|positions|vacancies|openings)\b)""")
SELLS = cue(r"""(?:^|\bi |\band )(?:(?:re)?(?:sell|sells|selling|sold)|pitch(?:ed)?)\b
    |\b(?:wrote|write|published) (?:\w+ ){0,3}(?:about|articles on)\b""")

RECRUITING_JOB = cue(r"recruit|talent|headhunt|staffing|sourcer|placement")
PEOPLE_JOB = cue(r"\bhr\b|human resources|people|hiring|interview")
SELLING_JOB = cue(r"""\bs(?:ales?|ell\w*|old)\b|account (?:exec|manag)|business development
    |territory|writer|journalist""")
BUYING = cue(r"procure|purchas|buyer|contract|licens|vendor|invoic")
WITH_PEOPLE = cue(r"""\b(?:work\w* (?:\w+ )?(?:with|alongside)|collaborat|liais|partner
    |assistant to|supporting|stakeholder|cross-functional|teamwork|communicat|selling|present)""")
ABOUT_CANDIDATES = cue(rf"\b(?:{PEOPLE}|clients?|roles?|vacanc\w+|references|placements?|cvs?)\b")
ABOUT_DEALS = cue(r"""\b(?:quot(?:e|es|ed|ations?)|demos?|demonstrat\w+|prospects?|deals?|sales?
    |buyers?|customers'|clients')""")
