"""A library of generated content, as the first release wrote it. Every later release must open it: never remake it."""

import datetime
import zipfile
from pathlib import Path

import pytest

from cheilo.anatomy import Cleft
from cheilo.library import (
    Consent,
    all_cases,
    binned,
    clinic,
    frozen_predictions,
    landmarks_of,
    merge,
    open_library,
    read_log,
    recent,
    restore,
    similar_cases,
    thaw,
    training_cohort,
)
from cheilo.library.check import check
from cheilo.library.erasure import number_mark
from cheilo.library.merging import conflicts
from tests.library.cases import PASSPHRASE, new_pair

BACKUP = Path(__file__).with_name("version-1.cheilo-backup")
RECOVERY_KEY = "68507-80277-35194-99351-62074-74620-51545-29326"


@pytest.mark.parametrize("form", ["folder", "backup"])
def test_it_opens_with_everything_in_it(tmp_path, form):
    if form == "folder":
        # A backup is the folder's own files in a ZIP.
        with zipfile.ZipFile(BACKUP) as archive:
            archive.extractall(tmp_path)
    else:
        restore(tmp_path, BACKUP, RECOVERY_KEY)
    with open_library(tmp_path, PASSPHRASE) as library:
        (case,) = all_cases(library)
        patient, before = case.patient, landmarks_of(case.photos[0])
        assert (patient.title, patient.cleft, patient.consent_share) == (
            "测试 One 0012345",
            Cleft(left="complete"),
            Consent.WITHDRAWN,
        )
        assert patient.revisions[0].date == datetime.date(2021, 6, 1)
        assert [(visit.months, visit.care) for visit in training_cohort(library)] == [(12.0, {"moulding": True})]
        assert similar_cases(library, before, "millard").cases[0].distance == pytest.approx(0, abs=1e-3)
        assert thaw(library, frozen_predictions(library, patient.id)[0])[1].before == before
        assert [conflict.wording for conflict in conflicts(library)] == [("Here", "There")]
        assert (len(binned(library)), library.is_erased(number_mark("2")), recent(library)) == (1, True, [patient])
        assert (clinic(library).name, read_log(library)[-1].action, check(library)) == (
            "Test clinic",
            "Library created",
            [],
        )
        new_pair(library, "new")


def test_it_merges_into_a_new_library_which_has_the_same_schema(library, tmp_path):
    assert merge(library, BACKUP, PASSPHRASE).photos == 2
    restore(tmp_path / "old", BACKUP, PASSPHRASE)
    schema = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    with open_library(tmp_path / "old", PASSPHRASE) as old:
        assert old.rows(schema) == library.rows(schema)
