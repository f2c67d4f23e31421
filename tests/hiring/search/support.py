"""Indexing and searching, with the slow part run in this process."""

from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.search import queries
from shortlist.hiring.search.indexing import index_some
from shortlist.hiring.search.model import Narrowing, Search
from tests.hiring.desk import ROBIN, person


class Here:
    def call(self, function):
        return function()


def index(desk, engine=None):
    batches = 0
    while index_some(desk.database, engine or Here()):
        batches += 1
        assert batches < 100
    return batches


def career(number, title, work, *, dates="Jan 2020 - Present", more="", employer=None):
    name = person(number)
    return (
        f"{name}\n{name.lower().replace(' ', '.')}@example.com\n\nExperience\n"
        f"{title}, {employer or f'Firm{number} Ltd'}\n{dates}\n- {work}\n\n{more}\n"
    )


def indexed(desk, *texts, job=None):
    ids = desk.screened(*texts, job=job)
    index(desk)
    return ids


def search(desk, q="", *, to=ROBIN, **filters):
    return desk.ask(lambda db: queries.search(db, Search(q=q, **filters), to=to))


def found(desk, q="", **options):
    return [match.id for match in search(desk, q, **options).candidates]


def suggest(desk, job, *, to=ROBIN, **filters):
    return desk.ask(lambda db: queries.suggest(db, get_job(db, job), Narrowing(**filters), to=to))
