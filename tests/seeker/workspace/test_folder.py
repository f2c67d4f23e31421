import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from shortlist.errors import UserError
from shortlist.seeker.workspace.folder import Workspace, safe_name


@given(st.text(max_size=200))
@example("../..")
@example("CON")
@example("株" * 100)
def test_any_company_gives_one_short_plain_folder_name(company):
    name = safe_name(company)

    assert 0 < len(name.encode()) < 70
    assert not re.search(r'[\s/\\.:*?"<>|\x00-\x1f]|^-|^con$', name)


def test_a_name_keeps_its_script():
    names = ["Müller & Söhne", "株式会社サクラ", "टाटा स्टील"]

    assert list(map(safe_name, names)) == ["müller-söhne", "株式会社サクラ", "टाटा-स्टील"]
    assert safe_name("!!!") != safe_name("???")


def test_hiring_data_is_no_workspace(tmp_path):
    (tmp_path / "shortlist.db").touch()

    with pytest.raises(UserError, match="hiring data"):
        Workspace.at(tmp_path)
