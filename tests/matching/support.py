from datetime import date

from shortlist.documents.read import read_document
from shortlist.matching.indexed import index_cv
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.load import load_rubric
from shortlist.postings.model import Requirement, Rubric

TODAY = date(2026, 12, 1)


def cv(line="Opened the post.", *, title="Assistant", dates="Jan 2020 - Present", more=""):
    return (
        f"Pat Example\npat@example.com\n\nExperience\n{title}, Larch Foods Ltd\n{dates}\n"
        f"- {line}\n\n{more}\n"
    )


def assess(posting, text):
    rubric = posting if isinstance(posting, Rubric) else load_rubric(posting.encode())
    return Judge(rubric, load_vocabulary(), TODAY).assess(index_cv(read_document(text.encode())))


def verdict(requirement, text, *, dimension="skills", title="Assistant"):
    asked = Requirement(id="r1", text=requirement, must=True, dimension=dimension)
    return assess(Rubric(title=title, requirements=[asked]), text).verdicts[0]
