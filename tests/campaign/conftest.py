import pytest

from tests.support.gm import Gm


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    """A local sample with its first orders queued, and the same after turn 1."""
    folder = tmp_path_factory.mktemp("samples")
    fresh = Gm.start(folder / "fresh", None, "--sample")
    played = fresh.copy(folder / "played")
    played.resolve()
    return fresh, played


@pytest.fixture
def local(samples, tmp_path):
    return samples[0].copy(tmp_path / "game")


@pytest.fixture
def linked(google, tmp_path):
    return Gm.start(tmp_path / "linked", google, "--sample")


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
