"""A model that says one true thing and one invented thing at each step."""

from tests.hiring.desk import FAIR

INVENTED = "Led a team of forty at NASA"


def point(text, quote=FAIR, **more):
    return {"point": text, "quote": quote} | more


REPLIES = {
    "SecondOpinion": {
        "verdicts": [
            {"requirement": "r1", "status": "met", "quote": FAIR, "reason": "They ran it."},
            {"requirement": "r2", "status": "partial", "quote": FAIR, "reason": "It is likely."},
            {"requirement": "r3", "status": "met", "quote": INVENTED, "reason": "They led."},
        ]
    },
    "RoundTwo": {
        "strengths": [point("Owns a whole process."), point("A leader.", INVENTED)],
        "gaps": [point("No software is named.", "", requirement="r2")],
        "improvements": [point("Show a reconciliation.", "", requirement="r2", guidance="g1")],
    },
    "RoundThree": {
        "recommendation": "for",
        "reasons": [point("Has done the job.")],
        "questions": [point("How did you handle a late change?"), point("Why NASA?", INVENTED)],
    },
    "ProposedRubric": {
        "requirements": [
            {"text": "Sage", "quote": "Sage", "must": True, "dimension": "skills"},
            {"text": "Runs a payroll", "quote": "payroll", "must": False, "dimension": "skills"},
            {"text": "Workday", "quote": "Knows Workday", "must": True, "dimension": "skills"},
        ]
    },
}


def answer(request):
    return REPLIES[request.schema]


def use(double, monkeypatch, script=answer):
    double.answer = script
    for name, value in double.env().items():
        monkeypatch.setenv(name, value)
