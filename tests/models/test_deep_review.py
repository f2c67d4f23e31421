"""A model that invents freely. It tests the checks, and says nothing about quality."""

from shortlist.hiring.demo import EXAMPLES
from shortlist.hiring.pipeline.tables import Attachment
from shortlist.store.database import Database
from tests.hiring.desk import Desk

CVS = ("jun-marlowby.html", "amara-oakhollow.pdf")


def test_no_invented_quote_is_shown(llama, monkeypatch):
    monkeypatch.setenv("SHORTLIST_LLM", "compatible:smollm2")
    monkeypatch.setenv("SHORTLIST_LLM_URL", llama)
    monkeypatch.setenv("SHORTLIST_LLM_TIMEOUT_SECONDS", "400")
    with Database.open() as database:
        desk = Desk(database)
        posting = (EXAMPLES / "postings/backend-engineer.md").read_text()
        job = desk.job(posting, round_three=1)
        desk.screened(*((EXAMPLES / "cvs" / name).read_bytes() for name in CVS), job=job)
        scores = [row.score for row in desk.list()]

        reviews = [row.deep_review for row in desk.deep_review()]

        assert [row.score for row in desk.list()] == scores
        kept = 0
        for deep in reviews:
            text = desk.ask(lambda db, deep=deep: db.get_one(Attachment, deep.cv).text)
            for said in [*(claim for claim in deep.claims() if claim.by_model), *deep.opinions]:
                kept += 1
                assert said.quotes == [
                    " ".join(text[s.start : s.end].split()) for s in said.sources
                ]
    dropped = sum(deep.dropped for deep in reviews)
    print(f"{kept} kept and {dropped} dropped; notices: {[deep.notices for deep in reviews]}")
    assert dropped > 0
