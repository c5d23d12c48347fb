import subprocess
import sys

import pytest

from cheilo.errors import CheiloError
from cheilo.library import CasePhoto, Patient
from tests.library.cases import PASSPHRASE, contents
from tests.library.faults import Trial, write_batch

_DIE_WHILE_WRITING = """
import os, sys
from cheilo.library import Patient, open_library
library = open_library(sys.argv[1], sys.argv[2])
library.add(Patient(name="Saved"))
with library.writing() as db:
    db.execute("PRAGMA cache_size = 1")
    for _ in range(20):
        library.add(Patient(name="Unsaved", notes="x" * 30_000))
    os._exit(0)
"""


def test_dying_in_mid_write_loses_only_what_was_not_saved(library):
    trial = Trial(library.folder, library.header, library.key)
    library.close()
    subprocess.run([sys.executable, "-c", _DIE_WHILE_WRITING, trial.folder, PASSPHRASE], check=True)
    assert b"Saved" not in (trial.folder / "cases.db-journal").read_bytes()
    with trial.opened() as reopened:
        assert [patient.name for patient in reopened.select(Patient)] == ["Saved"]


def test_a_full_database_refuses_the_change_and_keeps_the_rest(library):
    patient = library.add(Patient(name="Saved"))
    before = contents(library)
    library.rows("PRAGMA max_page_count = 1")
    with pytest.raises(CheiloError, match="disk is full"):
        library.update(patient, notes="x" * 30_000)
    assert contents(library) == before
    library.rows("PRAGMA max_page_count = 100000")
    assert library.update(patient, notes="x" * 30_000).name == "Saved"


def test_the_benchmarks_audit_notices_a_loss(library, tmp_path):
    trial = Trial(library.folder, library.header, library.key)
    library.close()
    assert trial.run_until_refused(write_batch(tmp_path / "in", 0, patients=4, side=16)) == ""
    assert trial.losses() == []
    with trial.opened() as reopened:
        reopened.remove(reopened.select(CasePhoto)[0])
    assert [report[0] for report in trial.losses()] == ["photo"]
