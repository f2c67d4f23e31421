"""A model whose verdicts a test chooses."""

import json

from tests.hiring.deep_review import scripted


def prompt(request):
    return json.loads(request.body["messages"][-1]["content"])


def finds(status="met", quote=None):
    """It says the same of every requirement, and by default quotes the CV's last line."""

    def answer(request):
        data = prompt(request)
        line = "" if status == "not_stated" else quote or data["cv"][-1]
        said = {"status": status, "quote": line, "reason": "So it reads."}
        return {"verdicts": [said | {"requirement": id} for id in data["requirements"]]}

    return answer


def use(double, monkeypatch, answer=None):
    scripted.use(double, monkeypatch, answer or finds())
