import pytest

from tests.assistant.chat import Chat
from tests.hiring.desk import FAIR, STRONG, WEAK, cv, person


@pytest.fixture
def chat(desk):
    """Ada passes, Bertil and Cosima do not, and Dmitri is new."""
    job = desk.job(on_request=True, shortlist_size=1)
    for number, work in enumerate([STRONG, f"{FAIR} Used Xero.", WEAK]):
        desk.add(job, cv(person(number), work, employer=f"{person(number * 11)} Ltd"))
    chat = Chat(desk)
    chat.say("Process the new applicants", approve=True)
    desk.work()
    desk.add(job, cv(person(3), "Ran Sage."), "dmitri-cv.txt")
    return chat
