import pytest

from tests.matching.support import cv

POSTING = "Payroll Officer\n\nRequirements\n- Payroll experience\n- Sage\n- Excel\n"


@pytest.fixture
def posting(tmp_path):
    (tmp_path / "posting.txt").write_text(POSTING)
    return tmp_path / "posting.txt"


@pytest.fixture
def cvs(tmp_path):
    """Two people whose files have one name."""
    texts = {
        "monday": cv("Ran the payroll in Sage and Excel. She also trained the clerks."),
        "tuesday": cv("Kept the rota in Excel.").replace("Pat Example", "Sam Sample"),
    }
    for day, text in texts.items():
        (tmp_path / "cvs" / day).mkdir(parents=True)
        (tmp_path / "cvs" / day / "cv.txt").write_text(text)
    return tmp_path / "cvs"
