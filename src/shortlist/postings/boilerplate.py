"""Recognises what an advert says about benefits, applying and the law."""

from shortlist.postings.patterns import phrases
from shortlist.postings.wording import OPENS_QUALIFICATION, names_know_how

_NOTICE = phrases(r"""
    equal (?:employment )?opportunit\w+ (?:employer|workplace)|eoe|affirmative action employer
    regardless of|without regard|not discriminate|reasonable (?:accommodations?|adjustments)
    encouraged? (?:\w+ ){0,3}to apply|all (?:qualified )?applicants will|welcomes? applica\w+
    (?:send|submit|email|upload|attach|include) (?:us )?(?:your|an?) (?:\w+ ){0,2}\
        (?:cv|resume|résumé)
    cover(?:ing)? letter|applications? (?:close|will|must|should|are|form|deadline)|closing date
    interviews? (?:are|will|begin|process)|apply (?:now|today|online|anyway|here|via|by|at)
    to apply$|references (?:are|will|must)|(?:two|three|\d) (?:\w+ )?references
    (?:every|all (?:of )?(?:the|these)) (?:single )?(?:box|boxes|requirements?|qualifications?\
        |criteria)
    privacy (?:notice|policy)|e-verify|no agencies|[\w.]+@[\w.]+|click|not (?:an )?exhaustive
    duties as (?:assigned|required)|(?:training|uniforms?) (?:is |are |will be )?(?:provided|given)
    we(?:'ll| will| can) (?:train|teach)|listed below
    will be (?:evaluated|rated|assessed|contacted|notified|shortlisted)
    equivalent combinations? of \w+ and \w+ (?:will|may)
""")
_BENEFIT = phrases(r"""
    401 ?\(?k\)?|403 ?\(?b\)?|pension|(?:health|dental|vision|medical|life) (?:insurance|cover\w*)
    dental and vision|paid (?:\w+ )?(?:time|leave|holidays?|vacation|training)|pto|annual leave
    days?'? (?:of )?(?:holiday|vacation|leave|off)|parental leave|(?:stock|share) options|equity$
    competitive (?:\w+ )?(?:salary|pay|rates?|compensation)|benefits (?:package|include)|discounts?
    (?:annual|sign-on|signing|performance|referral) bonus|free (?:\w+ )?(?:parking|lunch|meals|gym)
    tuition|(?:learning|training) budget|allowance|stipend|company (?:car|van)|gym membership
    career (?:progression|growth|development)|opportunit(?:y|ies) (?:to|for)|flexible working
    cycle to work|employee assistance|profit[- ]shar\w+|you(?:'ll| will) (?:get|receive|enjoy)
""")


def is_notice(text: str) -> bool:
    return bool(_NOTICE.search(text.rstrip(". "))) and not OPENS_QUALIFICATION.match(text)


def is_boilerplate(text: str) -> bool:
    """ "Experience administering a pension scheme" is not a benefit."""
    return is_notice(text) or (bool(_BENEFIT.search(text)) and not names_know_how(text))
