import pytest

from tests.support.gm import Gm, briskly
from tests.support.sheets_server import Google


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    """A local sample with its first orders queued, and the same after turn 1."""
    folder = tmp_path_factory.mktemp("samples")
    with briskly():
        fresh = Gm.start(folder / "fresh", None, "--sample")
        played = fresh.copy(folder / "played")
        played.resolve()
    return fresh, played


@pytest.fixture(scope="session")
def linked_sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("linked")
    with briskly(), Google.running(folder) as google:
        return Gm.start(folder / "game", google, "--sample")


@pytest.fixture
def local(samples, tmp_path):
    return samples[0].copy(tmp_path / "game")


@pytest.fixture
def linked(linked_sample, google, tmp_path):
    return linked_sample.copy(tmp_path / "linked", google)


@pytest.fixture(params=["local", "linked"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def gm(linked):
    """For tests that do not depend on the store. The local server is the quicker one to edit."""
    return linked


@pytest.fixture
def quiet(gm):
    """The sample with nothing queued."""
    gm.retype("Orders", gm.book.rows("Orders")[:1])
    return gm
