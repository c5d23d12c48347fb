import pytest

from cheilo.library import create_library, keys
from tests.library.cases import PASSPHRASE


@pytest.fixture(autouse=True)
def quick_keys(monkeypatch):
    monkeypatch.setattr(keys, "MEMORY_KIB", 32)


@pytest.fixture
def library(tmp_path):
    with create_library(tmp_path / "病例库", PASSPHRASE)[0] as library:
        yield library


@pytest.fixture
def laptop(tmp_path):
    with create_library(tmp_path / "laptop", "another passphrase")[0] as library:
        yield library
