"""The English wording that turns a mention into a denial, a hope or someone else's work.

Each pattern is tried on lower-case text, with "n't" spelt out. "Before" and "after" say which side
of the mention.
"""

import re


def _cue(source: str) -> re.Pattern[str]:
    """Lets a pattern run over several lines. A space counts, except at the start of a line."""
    return re.compile(re.sub(r"\n\s*", "", source))


_PEOPLE = r"""(?:teams?|departments?|dept|divisions?|groups?|staff|colleagues?|co-?workers?|people
    |crews?|engineers?|developers?|devs|programmers?|architects?|analysts?|scientists?|designers?
    |specialists?|experts?|consultants?|contractors?|subcontractors?|technicians?|professionals?
    |administrators?|admins?|managers?|supervisors?|directors?|leaders?|executives?|officers?
    |nurses?|doctors?|physicians?|therapists?|teachers?|accountants?|auditors?|controllers?
    |electricians?|plumbers?|welders?|mechanics?|drivers?|operators?|chefs?|lawyers?|attorneys?
    |marketers?|reps?|representatives?|candidates?|applicants?|graduates?|talent|holders?|boss
    |firms?|agency|agencies|vendors?|suppliers?|providers?|freelancers?|reviewers?|bureau
    |counsel|techs|interpreters?|translators?)"""

CLAUSE_START = _cue(r"""(?<!\b[dm]r)[;.] |\b(?:but|however|although|though|whereas|instead(?! of))\b
    |\b(?:and|so) (?:i |now |then |later |have since )|, (?:i|so|only|just) """)
CLAUSE_END = _cue(r"[;.] |\b(?:but|however|although|whereas)\b|\band (?:i|now) ")
# After these, the sentence speaks of the writer's own work again.
OWN_AGAIN = _cue(r"""\b(?:using|utili[sz]\w+|leverag\w+|myself|personally)\b
    |\b(?:my|own) (?!next|first|future|hands|career|knowledge of)|\byears? (?:of|in|as)\b
    |(?:,|\band|\bwhile|\bby) (?:(?!learning|gaining|becoming|getting|earning|growing)\w{3,}ing
    |\w{3,}ed|built|wrote|ran|led|kept|made|took|set|hold|use|write|run|build) (?!and |or )""")
USED_BEFORE = _cue(
    r"\b(?:in|on|with|using|used?|via|through|into) (?:[\w+#]+(?:,| and| or) ){0,3}$"
)
ME = _cue(r"\b(?:i|me|myself|mine|my (?:direction|supervision|lead))\b")

# Most sentences have none of these words, and are spared the slow patterns.
MAY_HOPE = _cue(r"""\b(?:hop|keen|eager|plan to|want|would|intend|aspir|seek|look|study|learn
    |interested|enrol|goal of|aim of|eventually)""")

# "Residents who cannot walk" and "engineers new to Go" deny nothing of the writer.
_NOT_OF_OTHERS = r"(?<!who )(?<!that )(?<!which )(?<![a-z]{3}s )(?<!staff )(?<!people )"
DENIED_BEFORE = _cue(rf"""(?<![a-z]{{3}}s with )\b(?:no|zero|without(?: any)?
    |lack(?:s|ing)?(?: of)?)(?: [\w-]+){{0,2}}?
    (?: (?:experience|exposure|knowledge|background|training|familiarity|involvement|use))\b
    |(?<!who )(?<!that )(?<!which )\b(?:have|has|had|do|does|did|am|i'm|i've|was|were)(?: still)?
    (?: not| never)[ ]
    |(?<!can )(?<!who do )(?<!who does )(?<!who did )(?<!that do )(?<!that did )
    \b(?:never|not(?: yet)?|yet to|no longer)(?: \w+ly| been| had to)? (?:used?|work(?:ed)?|held
    |hold|done|had|have|touch(?:ed)?|taught|written|driven|run|led|managed?|supervised?|operated?
    |taken|tried|learn(?:ed|t)?|certified|licen[cs]ed|qualified|trained|familiar|experienced
    |proficient|fluent|involved|responsible|speak|know|sat|passed|obtained|sold|built|opened)\b
    |(?:^|\b(?:have|i've|am|i'm|still) )yet to (?!exceed|drop|breach|have an? )
    |\bnever (?!exceed|dropp|delay|receiv|need|damag|breach)\w+ed\b
    |{_NOT_OF_OTHERS}\b(?:can not|unable to|unfamiliar with|inexperienced|new to)\b
    |\b(?:none|nothing) (?:in|with|of)\b|\b(?:failed|did not pass) (?:the|my)\b""")
DENIED_AFTER = _cue(r"""^(?: [\w-]+){0,3}? ?(?:[:(–—-] ?(?:none|no|n/a|never)\b(?![ -]\w)
    |[:(,–—-] ?(?:no (?:\w+ )?experience|never used|not (?:yet )?(?:held|used|certified|taken))
    |,? (?:which|that|something|a tool) i(?:'ve| have| had| do| did)?(?: not| never)
    |,? (?:but|though|although|so) (?:i )?(?:have |had |did |do )?(?:not|never)
    (?: \w+){1,4}? (?:it|them|one|myself)\b
    | (?:is|are|was|were|would be|has|have|remains?) (?:still |all |both |entirely )?(?:new to me
    |(?:outside|beyond) my|unfamiliar|never (?:been|come|part)
    |not (?:part|something|one|my|been|used|involved)))""")

HOPED_BEFORE = _cue(r"""\b(?:keen|eager|plan(?:s|ning)?|want(?:s|ing)?|wish(?:es|ing)?|aim(?:s|ing)?
    |looking|seeking|willing|ready|excited|happy|(?:goal|ambition|aim|plan|step) is|due|scheduled
    |booked|about|(?<!given the )(?<!had the )(?:chance|opportunity)|open
    |going) to (?:\w+ly )?(?:learn|study|gain|get|become|start
    |begin|take|sit|earn|obtain|pursue|move|pick up|try|explore|train|qualify|grow|transition|break
    |complete|add|finish|enrol+|go|switch|acquire|retrain|test|upgrade|apply for|step|master)\b
    |\b(?:hop(?:e|es|ing)|(?:would|i'd)(?: \w+)? (?:like|love)|intend(?:s|ing)?|aspir(?:e|ing)
    |i (?:\w+ )?(?:want|plan|aim|wish|mean)) (?:\w+ ){0,2}?to\b
    |\b(?:(?:goal|aim|hope|intention|ambition) of|view to) (?:\w+ly )?(?:earn|gain|becom|learn|gett
    |obtain|qualify|sitt|pass|register)ing\b|^to .*\b(?:eventually|in time|some ?day)\b
    |\b(?:studying|preparing|saving|training|registered|booked|eligible) (?:for|towards?|to sit)
    (?: (?:the|an?|my))\b
    |\b(?:studying for|working (?:towards?|on (?:my|getting))|aspiring|would welcome|pursuing
    |(?<!with )interested in|curious about|looking forward to|(?:yet|still|next) to learn
    |enrolled (?:in|on|for)|signed up for|awaiting|applied for|(?:will|can|could) teach me
    |(?:will|can|could) (?:sit|start|begin|learn|take)|would (?:enjoy|be glad|be happy)
    |on my (?:\w+ )?list)\b|(?:^|\bto )(?:become|break into|earn my|get my|obtain my)\b|\bone day\b
    |\bfirst chance\b|\bmy first (?:exposure|experience|taste)\b|^(?:seeking|looking for
    |in search of)\b|\b(?:seeking|looking for) (?:an?|my first)\b|^(?:to learn|learning goals?
    |wish ?list|goals?|planned|in progress|next up|next steps?):""")
HOPED_AFTER = _cue(r"""^(?: [\w-]+){0,3}? ?[,:(–—-]? ?(?:is |are )?\b(?:
    (?:in progress|pending|planned|expected|anticipated|learner|underway|candidate|eligible)
    (?! (?!in\b|for\b|by\b|with\b|since|until|spring|summer|fall|autumn|winter|early|late
    |\w+ \d)[a-z])\b|application (?:submitted|pending|in progress|filed)|exam not|applied for
    |(?:exam|test|course|class)s? (?:is )?(?:booked|scheduled|planned|prep)
    |(?:booked|scheduled) for|(?:which|that|something) i(?: hope| want| plan
    |(?: would|'d) (?:like|love)) to)
    |^(?: [\w-]+){0,3}? (?:is|are) (?:[\w']+ ){0,5}?(?:my (?:[\w-]+ )?list|my next|my goal
    |my ambition|i (?:hope|want|plan|would like|intend)|i'd (?:like|love)|to learn|to pick up)""")
# In a statement of aims, only a sentence with one of these claims anything.
CLAIMS = _cue(r"""experienc|years|skill|proficien|certified|licen[cs]ed|background|expert|knowledge
    |\b(?:my (?!first|next)|i have|i am|i'm|with|who)\b""")

SLIGHT_BEFORE = _cue(r"""\b(?:(?<!visual )basic|beginner(?:-level)?|beginner's|rudimentary|limited
    |a little|a bit of|a few (?:words|phrases) (?:of|in)|some exposure to|dabbled (?:in|with)
    |conversational|(?:currently|now|am|process of|i'm|started|still) (?:learning|studying)
    |teaching myself|read about|shadowed|observed|watched
    |introduct(?:ion|ory)(?: to)?|intro to|awareness of)
    (?: (?:knowledge|understanding|experience|exposure|familiarity|course)(?: (?:of|in|with|to))?)?
    :? $|\b(?:(?:basic|limited|some) (?:knowledge of|exposure to)|(?:learning|basics?|beginner):)
    (?: [\w+#.-]+(?: [\w+#.-]+)?(?:,| and| or)){0,5} $""")
ASKS_LITTLE = _cue(r"\b(?:basic(?! life)|conversational|beginner|elementary|awareness|exposure)\b")
SLIGHT_AFTER = _cue(r"""^ ?[:(,–—-] ?(?:very )?(?:basics?|beginner|elementary|novice|limited
    |learning|currently learning|a[12]|a few \w+|introductory|conversational)
    (?: (?:level|proficiency|only|knowledge|working))*(?:[).,;]|$)""")

LAPSED_AFTER = _cue(r"""^(?:(?! (?:and|but|while) my )[^;]){0,60}?
    (?:; (?:membership |licen[cs]e |now |since |it )?)?
    \b(?<!never )(?<!not )(?:expired|lapsed|revoked|suspended|ended
    |inactive|surrendered|not renewed|no longer (?:valid|current|active|held)|ran out|last valid
    |out of date)\b""")
LAPSED_BEFORE = _cue(r"""\b(?:expired|lapsed|revoked|suspended|inactive|former(?:ly)?|previously
    |once|used to)(?: held| hold)?(?:[:)]| an?)? (?:[\w-]+ )?$""")
RENEWED = _cue(r"(?<!not )(?<!not yet )(?<!never )\b(?:renewed|reinstated|retaken|recertified)")

# "Worked with the Python team": a word of nearness, then the mention, then people.
BESIDE = _cue(r"""\b(?:alongside|beside|with|for|to|from|by|of|support(?:ed|ing|s)?|book(?:ed|s)?
    |under|assist(?:ed|ing|s)?|help(?:ed|ing|s)?|brief(?:ed|s)?|pa(?:y|id)|find|found|suppl(?:y|ied)
    |invit\w+|(?:our|their|client's))(?: (?:the|our|an?|its|other
    |\d+))*(?: [\w/+#&'-]+,?){0,4}? $""")
PEOPLE_AFTER = _cue(
    rf"^(?:(?:,| and| or)? (?!(?:for|to|with|by|of|in)\b)[\w/+#-]+){{0,2}}? {_PEOPLE}\b"
)
IS_PEOPLE = _cue(rf"\b{_PEOPLE}$")
ONE_OF_THEM = _cue(r"""\b(?:as|(?:member|part|one|head|leader|lead|manager|charge) of|joined
    |(?:promoted|moved|transferred|progressed|rose|assistant|secretary|[ep]a) (?:up )?to
    |responsible for|led|lead|leading|manag(?:e|ed|ing)|supervis(?:e|ed|ing)|r[au]n|built
    |head(?:ed)?)(?: (?!(?:for|to|with|by|from)\b)[\w/+#&'-]+){0,5} $""")
THEIRS_BEFORE = _cue(rf"""\b(?:{_PEOPLE}|clients?|customers?|those|companies|president|partners?
    |owners?|tenants?|someone|person|paralegals?),? (?:who|whose|that (?:use|run|ha|hold|need
    |work)\w*|skilled in|experienced in|certified in|holding)\b|\bthat {_PEOPLE} use\b
    |\b(?:to|for|with|by|from) the (?:\w+ ){{1,2}}(?:team|department), which (?!i\b|we\b)\w+s\b
    |\bcolleagues (?:\w+ ){{0,4}}?(?:do|did|handled?|run|ran)\b
    |\b(?:each|every|all|that) (?:\w+ )?{_PEOPLE} (?:has|have|holds?|had|held)\b
    |\b(?:that|which|while|when|where) (?:our|the|their|my|an?) (?:\w+ )?{_PEOPLE} (?:\w+|$)
    |\bmy (?:wife|husband|spouse|partner|mother|father|brother|sister|son|daughter|friend)\b
    |\b(?:another|a separate|a different) (?:\w+ )?(?:team|department|group)\b""")
THEIRS_JUST_BEFORE = _cue(rf"""\b(?:(?:each|every) {_PEOPLE}'s|(?:candidate|applicant)(?:'s|s')
    |whose|(?:when|that|whether|if) their)(?: [\w-]+){{0,3}} $
    |\bunder (?:the \w+ of an?|an?(?= licen| regist| certif| qualif| charter))(?: \w+){{0,2}} $""")
THEIRS_AFTER = _cue(r"""^(?: [\w-]+){0,4}? (?:was|were|is|are) (?:\w+ )?(?:(?:handled|done|managed
    |run|owned|performed|written|built|maintained|left|looked after|carried out|dealt with|led|made
    |taken|given|prepared|conducted|chaired|completed|administered|drawn up|set up)
    (?: by| to) (?!me\b|myself|my team|hand\b|\w+ing (?!staff|team))|outsourced|someone else's)
    |^ (?:written|prepared|produced|built|done|made|run|drawn up) by (?:our|the|other)\b""")
OTHER_SUBJECT = _cue(rf"""(?!(?:my|our|the) (?:\w+ )?(?:team|crew|group)\b)
    (?:(?:an? (?:outside|external|separate|different|third-party|senior|specialist)|another|our|my
    |the|other)(?: [\w-]+){{0,2}}? {_PEOPLE}|colleagues|others|someone else
    |(?:an|our|the) (?:outside|external|third-party) \w+)
    (?: (?:is|are|was|were|do|does|did|runs?|ran|handles?|uses?|own|look|\w+ed|\w+[^s\W]s))\b""")
# In these two, a noun for a person is in capitals. Leaving, asking and being are no work.
ACTOR = _cue(r"""(?:^|\b(?:after|once|while|whilst|when|whenever|before|until) )
    (?:(?:the|my|our|their|(?<!^)an?)(?: (?!only|sole|first|main)[\w-]+){0,2}? [A-Z]+
    |(?:dr|mr|mrs|ms)\.?(?: [\w-]+){0,2}?) (?:(?:has|have|had) )?
    (?!left|retired|resigned|moved|departed|asked|asks?\b|request|need|want|call|rel[iy]|was|is\b
    |as\b|\w+(?:ing|ion|ment)s\b)(?:\w+ed|\w+[^s\W]s|LEADS|did|made|ran|led|took|taken|gave|given
    |wrote|written|built|set|done|(?<=S )(?:do|make|run|LEAD|take|give|write|build|handle|use))\b
    |\b(?P<who>[A-Z]+,?) who\b""")
BY_MY_COLLEAGUE = _cue(r"\b(?:by|from|under) my (?:[\w-]+ ){0,2}[A-Z]+$")
NOUN_ENDS = _cue(r"$|[,.)]| (?:and|in|at|on|for|as|during)\b")
MAY_NAME_ACTOR = _cue(r"\b(?:who|after|once|whil\w+|when\w*|before|until|my)\b|^(?:the|our|dr)\b")
# What stands before "hygienist who" when that is the writer.
I_AM = _cue(r"""(?:^(?:an? )?|\b(?:am|i'm|was|as|became) (?:an?|the) |\bone of (?:the )?)
    (?:(?!(?:an?|the|my|our|to|for|with|by|from|of)\b)[^ ]+ ){0,4}$""")
PASSES_ON = _cue(rf"""\b(?:refer(?:s|red|ring)?|forward(?:s|ed|ing)?|pass(?:es|ed|ing)?|outsourc\w+
    |hand(?:s|ed|ing)? (?:off|over))(?=(?: [\w'-]+){{1,8}}? to(?: [\w'-]+){{0,3}}? {_PEOPLE}\b)""")
CHECKS_OTHERS = _cue(r"\b(?:remind|verif|check|track|monitor|chas|ensur|confirm|audit|process)\w*")
SPOKEN = _cue(r"""fluen|spe[ae]k|spoke|lingual|native|mother tongue|languages?\b|translat|interpret
    |proficien|convers|writ|read|level|\b[a-c][12]\b|english|\b(?:in|into|and|taught
    |teach) [a-z]+(?:ish|ch|ese|an|ic|in|i)\b(?! [a-z]{4})|^[^ ]+(?: (?!club)[^ ]+){0,2}$""")
GIVEN_TO_ME = _cue(r"\breceiv\w+ (?:\w+ ){0,2}(?:mentor|coach|supervis)\w+ from\b")
DONE_TO_ME = _cue(r"(?:mentor|train|supervis|manag|coach|audit|interview|recruit)ed$")
# "Project Prometheus", "Ruby Street". These two are tried on the text with its capitals.
NAMESAKE_BEFORE = _cue(r"\b(?:Project|Operation|Hotel|Cafe|Café|Mount|Lake) $")
NAMESAKE_AFTER = _cue(r" (?:Street|Road|Avenue|House|Hall|Coffee|Cafe|Café|Island|Ltd|Inc)\b")
BOUGHT_AFTER = _cue(r"""^ (?:subscriptions?|licen[cs]es|seats|contracts|invoices|bills?|renewals?
    |resellers?|textbooks?|conferences?|vacancies|job ads?)\b""")
RECRUITS = _cue(rf"""\b(?:recruit(?:ed|ing|s)?|sourc(?:e|ed|ing)|plac(?:e|ed|ing)|head-?hunt\w*
    |fill(?:ed|ing)?|screen(?:ed|ing)?|hir(?:e|ed|ing)|interview(?:ed|ing)?)\b(?<!new hire)
    (?! and| or|,)(?=(?: [^ ]+){{0,5}}? (?:{_PEOPLE}|roles|positions|vacancies|openings)\b)""")
SELLS = _cue(r"""(?:^|\bi |\band )(?:(?:re)?(?:sell|sells|selling|sold)|pitch(?:ed)?)\b
    |\b(?:wrote|write|published) (?:\w+ ){0,3}(?:about|articles on)\b""")

RECRUITING_JOB = _cue(r"recruit|talent|headhunt|staffing|sourcer|placement")
PEOPLE_JOB = _cue(r"\bhr\b|human resources|people|hiring|interview")
SELLING_JOB = _cue(r"""\bs(?:ales?|ell\w*|old)\b|account (?:exec|manag)|business development
    |territory|writer|journalist""")
BUYING = _cue(r"procure|purchas|buyer|contract|licens|vendor|invoic")
WITH_PEOPLE = _cue(r"""\b(?:work\w* (?:\w+ )?(?:with|alongside)|collaborat|liais|partner
    |assistant to|supporting|stakeholder|cross-functional|teamwork|communicat|selling|present)""")
ABOUT_CANDIDATES = _cue(rf"\b(?:{_PEOPLE}|clients?|roles?|vacanc\w+|references|placements?|cvs?)\b")
ABOUT_DEALS = _cue(r"""\b(?:quot(?:e|es|ed|ations?)|demos?|demonstrat\w+|prospects?|deals?|sales?
    |buyers?|customers'|clients')""")

_COUNT = r"""(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty
    |forty|fifty|sixty|dozen)"""
TO_ME = _cue(r" (?:directly )?(?:in)?to me\b")
A_TEAM = _cue(rf"""(?: of)?(?: (?:an?|the|my|our)(?: [\w-]+){{0,3}}? (?:team|crew|brigade|staff
    |squad)\b(?! (?:meeting|huddle|calendar|rota|schedule|budget|room|event|training))
    |(?: (?:up to|about|over|a))? {_COUNT}(?: [\w-]+){{0,2}}? (?:{_PEOPLE}|employees|workers|agents
    |associates|assistants|cooks|clerks|writers|apprentices|juniors|reports|servers
    |installers)\b)""")
