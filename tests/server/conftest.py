import pytest
from support.served import Served
from support.serving import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a module's tests, each of which makes a game of its own."""
    with serving(tmp_path_factory.mktemp("games")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that restarts the server or wears out its patience."""
    with serving(tmp_path / "games") as running:
        yield running


@pytest.fixture
def game(server):
    return Served(server)
