import stat

import pytest

from shortlist.errors import UserError
from shortlist.store import vault


def test_a_secret_opens_with_the_key_file_that_only_its_owner_can_read(home, monkeypatch):
    sealed = vault.seal("hunter2")

    assert "hunter2" not in sealed
    assert stat.S_IMODE((home / "secret.key").stat().st_mode) == 0o600
    monkeypatch.setenv("SHORTLIST_SECRET_KEY", (home / "secret.key").read_text())
    monkeypatch.setenv("SHORTLIST_HOME", str(home / "another machine"))
    assert vault.unseal(sealed) == "hunter2"


@pytest.mark.parametrize(
    ("key", "said"), [("A" * 43 + "=", "another key"), ("x", "does not hold a key")]
)
def test_a_wrong_key_is_explained(monkeypatch, key, said):
    sealed = vault.seal("hunter2")
    monkeypatch.setenv("SHORTLIST_SECRET_KEY", key)

    with pytest.raises(UserError, match=said):
        vault.unseal(sealed)
