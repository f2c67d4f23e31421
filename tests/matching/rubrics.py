"""Hypothesis strategies for rubrics, and a few CVs to judge by them."""

from functools import cache, lru_cache
from typing import get_args

from hypothesis import strategies as st

from shortlist.documents.read import read_document
from shortlist.matching.indexed import index_cv
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.model import Dimension, Requirement, Rubric, Weights
from tests.matching.support import TODAY, cv

TEXTS = (
    *("Sage", "Xero", "Excel", "AutoCAD", "Payroll audits", "Pension transfers"),
    *("10 years as a payroll officer", "Bachelor's degree in Accounting", "A good team player"),
)
CVS = (
    cv("Ran the monthly payroll and pensions in Sage.", title="Payroll Officer"),
    cv("Kept the payroll in Xero and Excel.", title="Clerk", more="I have never used Sage."),
    cv("Kept the books in Excel.", more="Education\nBSc in Accounting, Larch University, 2019"),
    cv("Drew steel gates in AutoCAD.", title="Welder"),
)
DIMENSIONS = st.sampled_from(get_args(Dimension))
_SHARE = st.integers(0, 100) | st.floats(0.001, 1000)
WEIGHTS = st.just(Weights()) | st.builds(
    Weights,
    skills=_SHARE,
    experience=st.integers(1, 100),
    education=_SHARE,
    ways_of_working=_SHARE,
)
ROLES = st.sampled_from(
    [
        {"title": "Payroll Officer", "duties": ["Run the monthly payroll", "Keep pension records"]},
        {"title": "Payroll Officer"},
        {"duties": ["Run the monthly payroll"]},
        {"posting": "Payroll\nSage\nExcel"},
        {},
    ]
)


@st.composite
def asks(draw):
    text, must, dimension = draw(st.tuples(st.sampled_from(TEXTS), st.booleans(), DIMENSIONS))
    assumed = draw(st.sampled_from([False] * 5 + [True]))
    id = f"r{TEXTS.index(text)}"
    return Requirement(id=id, text=text, must=must, dimension=dimension, assumed=assumed)


def requirements():
    return st.lists(asks(), min_size=1, max_size=6, unique_by=lambda asked: asked.text)


def assessed(rubric, text):
    return _judge(rubric.model_dump_json()).assess(_indexed(text))


@lru_cache(maxsize=4)
def _judge(rubric):
    return Judge(Rubric.model_validate_json(rubric), load_vocabulary(), TODAY)


@cache
def _indexed(text):
    return index_cv(read_document(text.encode()))
