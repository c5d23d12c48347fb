import pytest

from cheilo.library import create_library, keys
from cheilo.library.demo import open_demo
from tests.app.driving import settle
from tests.library.cases import PASSPHRASE


def _in_window(app, library):
    app.library.adopt(library)
    settle(app)
    yield library
    app.library.lock()
    settle(app)


@pytest.fixture(autouse=True)
def quick_keys(monkeypatch):
    monkeypatch.setattr(keys, "MEMORY_KIB", 32)


@pytest.fixture
def library(app, tmp_path):
    """An empty library, open in the window."""
    yield from _in_window(app, create_library(tmp_path / "library", PASSPHRASE)[0])


@pytest.fixture
def demo(app, tmp_path):
    """The first cases of the demo library, open in the window."""
    yield from _in_window(app, open_demo(tmp_path / "demo", patients=3))
