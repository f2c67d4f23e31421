import pytest

from tests.hiring.mail.support import Office


@pytest.fixture
def desk(database):
    return Office(database)
