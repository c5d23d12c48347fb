import pytest

from cheilo.library import create_library, database, keys
from tests.library.cases import PASSPHRASE


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Neither a slow key nor waiting for the disk changes what these tests see."""
    monkeypatch.setattr(keys, "MEMORY_KIB", 32)
    monkeypatch.setattr(database, "SYNCHRONOUS", "OFF")


@pytest.fixture
def library(tmp_path):
    with create_library(tmp_path / "病例库", PASSPHRASE)[0] as library:
        yield library


@pytest.fixture
def laptop(tmp_path):
    with create_library(tmp_path / "laptop", "another passphrase")[0] as library:
        yield library
