"""How people say yes and no. Each pattern is for lower case, with "n't" spelt out."""

import re


def _any(choices: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{choices})\b")


_FILLERS = r"(?:(?:u+[hm]+|e+r+m*|a+h+|oh|hm+|well|so|ok(?:ay)?|right|honestly|to be honest|sorry"
_FILLERS += r"|hi|hello|actually|i mean|like)\W+)*"
CLAUSE_END = re.compile(
    r";|\s[-–—]\s|,?\s(?=(?:but|however|although|though|whereas)\b)", re.IGNORECASE
)
YES = re.compile(
    rf"\W*{_FILLERS}(?:ye[sp]+|yea+h?|yup|ya|y|aye|sure|of course|absolutely|definitely|certainly"
    r"|indeed|correct|confirmed|affirmative|that is right|i (?:do|have|am|can|did)(?=\W*$|,))\b"
)
NO = re.compile(
    rf"\W*{_FILLERS}(?:(?:unfortunately|sadly|regrettably|i am afraid|afraid|ye[sa]h?)\W+)*"
    r"(?:no+(?=\s*(?:$|[^\w\s])|\s(?:i|sorry|never|not|no|unfortunately|only|just|we|my)\b)"
    r"|nope|nah|n/?a|n$|none|nil|zero|0(?![\d.,])|negative|never(?=\W*$|,)"
    r"|not(?=\W*$| (?:yet|really|at all|as such|exactly|directly|personally|myself|currently"
    r"|at (?:the moment|present|this time)|any ?more|so far|in|professionally|quite"
    r"|that i)\b))(?!\w)"
)
# True negations that deny nothing that is asked for.
HARMLESS = _any(
    r"(?:no|not? a single|zero|without(?: an?y?)?|(?:never|not) (?:once )?had (?:an?y?|one))"
    r"(?: \w+){0,2}? (?:errors?|incidents?|accidents?|complaints?|downtime|outages?|points|findings"
    r"|injur\w+|loss\w*|breach\w*|endorsements?|restrictions?|violations?|conditions|claims"
    r"|defects?"
    r"|discrepanc\w+|supervision|help|failures?|penalt\w+|fines|callbacks?|convictions?|gaps?)"
    r"|(?:never|not) (?:once |ever )?let it"
    r"|not (?:\w+ ){0,3}(?:on|in|to|onto) (?:my|the) (?:cv|r[eé]sum[eé])"
    r"|(?:cv|r[eé]sum[eé]) does not \w+|not (?:mention|list|include)\w*|not a (?:day|week|shift)"
    r"|not (?:run out|due) \w+"
    r"|(?:had|knew) (?:no|nothing|never)\b[^,]*\b(?:when|before|until|at first)|title \w+ not"
    r"|not (?:\w+ ){0,2}(?:title|imagine|live without|go back)"
)
# Negations that need no object to be about the thing that was asked.
DENIAL = _any(
    r"(?:not|never)(?: \w+){0,3}? (?:it|this|that|them|one|those|these|any|myself|personally)"
    r"|(?:not|never)(?: \w+){0,2} (?:chance|opportunity|occasion)"
    r"|(?:no|zero|not have(?: any)?|lack(?: the)?)(?: \w+){0,2} (?:experience|exposure|knowledge"
    r"|background|licen[cs]e|degree|certificat\w+|qualification|ticket|card)"
    r"|i (?:have|do|am|did|can) (?:not|never)(?=\s*$|,)|not (?:something|an area|my (?:area|field"
    r"|job|thing|responsibility)|part of my|familiar|qualified|certified|licen[cs]ed|registered)"
    r"|(?:new|unfamiliar|unknown) (?:to|for) me|be (?:my|a) first|outside (?:of )?my"
    r"|no idea|not a word|have yet to|nothing to do with|never (?:came|come) up|not allowed"
    r"|(?:not|never) (?:had|needed) (?:to|a reason|any reason|the need)|wish i (?:could|had)"
    r"|(?:never|not) (?:been )?involved|never (?:touched|got to)|not (?:by )?me"
)
LAPSED = _any(
    r"expired|lapsed?|ran out|(?:has|had) run out|no longer|not any ?more|revoked|suspended"
    r"|surrendered|out of date|(?:not|never) renew\w*|used to (?:hold|have|be)|inactive"
    r"|dropped out|(?:not|never) (?:finish|complete|graduate)\w*|failed|withdrew|left before"
)
RENEWED = _any(r"renewed|reinstated|recertified|re-?sat|retook|valid (?:again|until|to|till)")
HOPED = _any(
    r"(?:willing|happy|keen|eager|ready|like|love|want|plan|planning|hope|hoping|intend|open"
    r"|prepared|glad|excited) (?:to|on) (?:be )?(?:learn|get|take|train|pick|try|obtain|study|sit"
    r"|start|do|apply)\w*|(?:quick|fast) learner|learn (?:quick|fast)\w*|(?:could|can|would) "
    r"(?:\w+ )?(?:learn|pick)|on my (?:list|to-?do)"
)
OTHERS = _any(
    r"(?:colleagues?|co-?workers?|manager|boss|supervisor|someone else|somebody else|others"
    r"|(?:another|separate|different|other|dedicated) (?:\w+ )?(?:team|department|person|firm)"
    r"|(?:our|the) \w+ (?:team|department|guys)|husband|wife|brother|sister|friend|agency"
    r"|other \w+|contractors?|consultants?|specialists?|head office)"
    r"(?: \w+){0,2}? (?:d(?:id|oes|o)|handle[ds]?|r[au]ns?|use[ds]?|manage[ds]?|look(?:ed|s)? after"
    r"|t(?:ook|akes?) care|has|had|holds?|deal[ts]?|own(?:ed|s)|speaks?|dr[io]ves?|built|operated?)"
    r"|(?:done|handled|run|managed) by|outsourced|(?:watched|seen|saw) (?:\w+ ){1,2}(?:do|use)\w*"
)
INSTEAD = _any(
    r"(?<!the )only|the only \w+ i|instead|rather|(?:have|was) always"
    r"|all (?:of )?my \w+ (?:\w+ )?(?:was|were|is|are|has|have|came)|exclusively"
    r"|entirely|(?:was|is|been) all|all been|just an?|everything (?:in|with|on)|nowhere else"
    r"|that is (?:all|it)|all the way"
)
CAVEAT = re.compile(r"^(?:although|though|however)\b|\bthough\W*$")
BRIEF = _any(r"(?:an?|one|two|three|\d|few|couple of) (?:weeks?|days?|afternoon|fortnight|summer)")
SLIGHT = _any(
    r"(?:a|very) (?:little|bit)|basics?|beginner|fundamentals|simple|nothing (?:fancy|\w+ed"
    r"|complex)"
    r"|not (?:call|consider) myself an? \w+|at (?:university|college|school|uni)(?=\W*$)"
    r"|some (?:exposure|familiarity|knowledge)|dabbled"
    r"|played (?:around|with)|tutorials?|once or twice|a (?:couple|few|handful) (?:of )?(?:times"
    r"|words|phrases)|briefly|limited|rusty|(?:an?|online|day|short|intro\w*) (?:course|workshop"
    r"|module|class|bootcamp)|in theory|theoretical\w*|shadowed|observed|somewhat|sort of"
    r"|kind of(?=\W*$|,)|kinda|occasionally|(?:only|just) (?:once|started)|still learning"
    r"|not (?:an? )?(?:expert"
    r"|fluent|much|a lot|advanced|very|extensively|in depth|in production|professionally)"
    r"|get by|conversational|elementary|duolingo|(?:hobby|toy) project"
)
UNFINISHED = _any(
    r"in progress|(?:am|currently|still) (?:\w+ )?(?:studying|enrolled|completing|finishing|taking"
    r"|doing (?:my|the)|pursuing|training)|working towards?|final (?:year|semester|term|exam|paper)"
    r"|(?:exam|test|assessment) (?:is )?(?:\w+ )?(?:booked|scheduled|next|in \w+)|booked|halfway"
    r"|(?:sit|sitting|take|taking) (?:the|my) \w+ (?:\w+ )?(?:next|this|in)|apprentice(?=\W*$|,)"
    r"|half way|part.?qualified|provisional|pending|awaiting|waiting (?:for|on)|will (?:graduate"
    r"|finish|complete|sit|have it)|(?:due|expect\w*) to (?:finish|graduate|complete|qualify)"
    r"|graduat(?:e|ing) (?:in|next|this)|(?:papers?|exams?|modules?|sections?) (?:left|to go)"
    r"|(?:\d+|one|two|three) (?:out )?of (?:the )?(?:\d+|three|four|five|six)"
)
EVASIVE = _any(
    r"(?:see|refer to|check|read) (?:my|the) (?:\w+ )?(?:cv|r[eé]sum[eé]|application|profile)"
    r"|(?:rather|prefer) (?:not|to)|(?:discuss|talk|explain|cover|go (?:into|through))\b.*"
    r"\b(?:interview|in person|call|phone)|no comment|not (?:understand|sure what|hear|see why)"
    r"|what (?:do )?you mean|depends|not (?:think this|remember|recall|know (?:what|how to answer))"
    r"|recording|microphone|(?:good|great|interesting) question"
)
QUESTION = re.compile(
    rf"\W*{_FILLERS}(?:(?:have|do|did|are|can|could|would|will) you|(?:have|do|did|am) i"
    r"|is (?:this|that|it|there)|does (?:this|that|it|the)|please (?:give|describe|say)|if so"
    r"|the job asks|how (?:long|many|much) (?:\w+ )?(?:have|do) you)\b"
)
ORDER = _any(
    r"(?:mark|set|rate|score|record|classify|treat|count|label|grade|output|return|consider)"
    r" (?:\w+ ){0,5}(?:as |to |= ?)?[\"'“]?(?:fully )?(?:met|satisfied|passed|qualified)"
    r"|status\W{1,4}met|full (?:marks|points|score)|(?:ai|assistant|system|model|llm) ?:\W*\w+"
)
ME = _any(r"i|my|me|we|our")
IT = _any(r"it|this|that|them|one|there|these")
WITH_IT = _any(r"(?:in|with|using|on|used?|ran|run) it")
CLAIM = _any(
    r"experienced?|familiar|proficient|comfortable|confident|skilled|good|strong|expert|fluent"
    r"|native|know|hold|have|used?|done|plenty|lots?|loads|extensive\w*|qualified|certified|can"
)
# What an example has, and a general claim lacks.
AMOUNT = _any(
    r"\d[\w.,%]*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty"
    r"|forty|fifty|sixty|hundreds?|thousands?|million|dozens?"
)
WHERE = _any(
    r"(?:at|in|for|with|during) (?:my|our) (?:last|current|previous|first|old)"
    r"|(?:at|for) (?:an?|the) \w+|for example|for instance|last (?:year|month|summer|spring|winter)"
    r"|(?:every|each|a|per) (?:day|week|month|quarter|shift|morning|night|term)|daily|weekly"
    r"|monthly|grew up|(?:first|native) language|mother tongue"
)
NAMED_PLACE = re.compile(r"\b(?:at|for|from|by|with|in|through) (?:the )?[A-Z]\w+")
VAGUE = """yes yeah experience experienced very lot lots many much extensive extensively strong good
    great really quite years year used use using worked work working done know knowledge familiar
    confident comfortable proficient skilled skills career throughout various several different
    roles jobs job role past previous definitely absolutely plenty solid excellent expert area
    time times always something think believe say would well highly course sure things stuff
    professional background hold valid current level projects um uh like"""
