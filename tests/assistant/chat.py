"""A conversation, with the real supervisor run in this thread."""

import json

from shortlist.assistant import turns
from shortlist.assistant.supervisor import supervise
from shortlist.assistant.tools.tool import Context
from tests.hiring.desk import ROBIN, InThisProcess


class Chat:
    def __init__(self, desk, actor=ROBIN, job=1):
        self.desk, self.actor, self.job = desk, actor, job
        self.context = Context(desk.database, actor, InThisProcess)

    def start(self, request):
        with self.desk.database.write() as db:
            return turns.start_turn(db, request, self.job, by=self.actor).id

    def say(self, request, approve=False):
        view = self.go_on(self.start(request))
        while approve and view.proposed:
            view = self.answer(view, True)
        return view

    def answer(self, view, approved):
        with self.desk.database.write() as db:
            turn = turns.get_turn(db, view.id, to=self.actor)
            turns.answer_turn(db, turn, view.proposed.id, approved, by=self.actor)
        return self.go_on(view.id)

    def go_on(self, id):
        supervise(self.context, id)
        return self.view(id)

    def stop(self, id):
        with self.desk.database.write() as db:
            turns.stop_turn(db, turns.get_turn(db, id, to=self.actor))

    def view(self, id):
        to = self.actor
        return self.desk.ask(lambda db: turns.turn_view(db, turns.get_turn(db, id, to=to), to=to))


def prompt(request):
    return json.loads(request.text[request.text.rindex('{"tools"') :])


def calls(*steps, answer=""):
    planned = [
        {"why": f"Use {tool}", "tool": tool, "arguments": json.dumps(a)} for tool, a in steps
    ]
    return {"steps": planned, "answer": answer}


def follow_plans(plans, answer="That is all."):
    """A model that has a list of calls for each request, and makes them in turn."""

    def reply(request):
        seen = prompt(request)
        left = plans[seen["request"]][len(seen["done"]) :]
        return calls(*left, answer="" if left else answer)

    return reply
