"""Takes out of a requirement the words that say nothing about what meets it."""

from shortlist.postings.patterns import Pattern, blank_brackets, either
from shortlist.postings.wording import GERUND, KNOW_HOW

_LEAD_IN = Pattern(
    "(?i)^"
    + either(rf"""
        (?:and|also|ideally|optionally|perhaps|maybe|already|(?-i:plus|who)),?[ ]
        you(?:'ll|'ve|'re)?[ ]
        (?:in addition(?! to)|additionally|finally|however|furthermore|lastly|above all),?[ ]
        (?:meet|satisfy) (?=one of )|both (?=an? )|any (?={KNOW_HOW})
        (?:earned|obtained|attained) (?=an? )
        (?:candidates|applicants|those|someone) (?:with|who|holding|having)[ ]
        (?:(?:to|will|should|shall|must) )?(?:also )?\
            (?:have|has|had|holds?|possess(?:es)?|brings?|are|demonstrates?\
                |(?-i:be|Be|is|Is|show))[ ]\
            (?!{GERUND})(?:(?:got|spent|been) )?
        (?:been|being|having|holding(?= an? ))[ ]
        (?:(?:in )?possession|evidence) of (?!{GERUND})
        (?:at home|at ease) (?:in|with) |(?:real|genuine|actual) (?={KNOW_HOW})
    """)
    + "+"
)
_KNOWS = Pattern(
    r"(?i)^(?:to )?(?:(knows? (?:your|their) way around|knows?(?! how))|understands?) "
)
_DONE = Pattern(r"(?i)^(?:done|(?:been|taken) part (?:of|in)|been involved (?:in|with)) ")
_REASON = Pattern(
    either(r"""
        ,? (?:because|so that|given that|as (?:we|you|this|our|it|most|many|much)|since (?!\d))\b
        , (?:as (?:the|a|an|all|half|some)|so (?:we|you)|which (?:we|you|is|are|will|would))\b
        ,? (?:to (?:support|serve|help)|for) our\b
    """)
    + ".*"
)
_FLOURISH = Pattern(
    either(r"""
        ,? inside(?: and)?[ -]out| for a living| under (?:your|their) belt| behind (?:you|them)
        , (?:whichever|whatever|no matter) .*| without (?:someone|anyone|being|needing) .*
        [ ]in (?:your|their) background|(?<! as) (?:very )?well$| before$| in the past$|,? too$
        ,? as well$| (?:for|in) this (?:role|position|job|post)$
    """)
    + r"(?!\w)"
)


def without_lead_in(text: str) -> str:
    text = _LEAD_IN.sub("", _DONE.sub("experience of ", text))
    return _KNOWS.sub(lambda verb: "knowledge of " if verb[1] else "understanding of ", text)


def without_asides(text: str) -> str:
    reason = _REASON.search(blank_brackets(text))
    return _FLOURISH.sub("", text[: reason.start()] if reason else text)
