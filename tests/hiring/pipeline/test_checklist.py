import re

from markdown_it import MarkdownIt

from shortlist.hiring.pipeline.decisions import mark_sent, move
from shortlist.hiring.pipeline.undoing import undo
from tests.hiring.desk import cv

SCREENED = ["x CV received", "x CV read", "x Checked for duplicates", "x Screened", "x Ranked"]


def steps(desk, id):
    found = re.findall(r"^- \[(.)\] (.+?)(?: \(\d.*\))?$", desk.show(id).checklist, re.MULTILINE)
    return [f"{mark} {label}".strip() for mark, label in found]


def test_a_new_application_has_every_step_ahead(desk):
    assert steps(desk, desk.add(desk.job(), cv())) == [
        "x CV received",
        "CV read **(next)**",
        "Checked for duplicates",
        "Screened",
        "Ranked",
        "Reviewed",
        "Moved to interview",
        "Offer made",
        "Decision made",
        "Decision sent",
    ]


def test_a_rejection_leaves_only_the_sending(desk):
    [id] = desk.screened(cv())
    rejected = [*SCREENED, "x Reviewed", "x Decision made: rejected"]

    desk.on_all(move, [id], to="rejected", reason="No")
    assert steps(desk, id) == [*rejected, "Decision sent **(next)**"]

    desk.on_all(mark_sent, [id])
    assert steps(desk, id) == [*rejected, "x Decision sent"]


def test_an_undone_decision_is_unticked_and_a_new_one_is_unsent(desk):
    [id] = desk.screened(cv())
    before = steps(desk, id)
    desk.on_all(move, [id], to="rejected", reason="No")
    desk.on_all(mark_sent, [id])

    assert [desk.on_one(undo, id).type for _ in range(2)] == ["decision_sent", "rejected"]
    assert steps(desk, id) == before

    for stage in ("interview", "offer", "hired"):
        desk.on_all(move, [id], to=stage)
    assert steps(desk, id)[-2:] == ["x Decision made: hired", "Decision sent **(next)**"]


def test_a_file_name_stays_text(desk):
    id = desk.add(desk.job(), b"", name="[a](http://example.com)\n- [x] <b>Hired*</b>")

    heading = MarkdownIt().render(desk.show(id).checklist).splitlines()[0]

    assert heading == (
        "<h2>Application 1: [a](http://example.com) - [x] &lt;b&gt;Hired*&lt;/b&gt;</h2>"
    )
