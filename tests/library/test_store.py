import datetime
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cheilo.anatomy import Landmarks
from cheilo.errors import CheiloError
from cheilo.library import (
    CasePhoto,
    Consent,
    Patient,
    Purpose,
    Query,
    Stage,
    View,
    Visit,
    add_photo,
    binned,
    change_passphrase,
    clinic,
    create_library,
    delete,
    erase,
    follow_ups,
    load_photo,
    merge_patients,
    move_photo,
    open_library,
    pairs_of,
    read_log,
    read_original,
    recent,
    remember,
    renew_recovery_key,
    save_clinic,
    save_landmarks,
    save_patient,
    search,
    set_consent,
    summaries,
    undelete,
    visit_for,
)
from cheilo.library.check import check, sweep
from cheilo.library.database import InUse
from cheilo.library.keys import WrongPassphrase
from cheilo.library.photos import DuplicatePhoto, thumbnail
from cheilo.library.records import Revision
from cheilo.library.vault import original_name
from cheilo.photo import FLIP, Photo, encode_photo
from tests.library.cases import LEFT, PASSPHRASE, contents, jpeg, new_pair, new_photo


def folder_bytes(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_moved_library_opens_with_its_passphrase_or_recovery_key(tmp_path):
    library, recovery_key = create_library(tmp_path / "a", PASSPHRASE)
    with library:
        patient = library.add(Patient(name="张三"))
    moved = shutil.move(tmp_path / "a", tmp_path / "b")
    full_width = PASSPHRASE.replace("c", "ｃ")
    for secret in (PASSPHRASE, full_width, recovery_key, recovery_key.replace("-", " ").replace("0", "o")):
        with open_library(moved, secret) as library:
            assert library.get(Patient, patient.id) == patient
    with pytest.raises(WrongPassphrase):
        open_library(moved, "wrong")


def test_changed_keys_replace_the_old_ones(library):
    old_key, new_key = renew_recovery_key(library), renew_recovery_key(library)
    change_passphrase(library, "a new passphrase")
    for secret in ("a new passphrase", new_key):
        open_library(library.folder, secret, read_only=True).close()
    for secret in (PASSPHRASE, old_key):
        with pytest.raises(WrongPassphrase):
            open_library(library.folder, secret, read_only=True)


def test_a_library_is_never_made_over_anything(library, tmp_path):
    with pytest.raises(CheiloError, match="already holds"):
        create_library(library.folder, PASSPHRASE)
    with pytest.raises(CheiloError, match="not empty"):
        create_library(tmp_path, PASSPHRASE)
    with pytest.raises(CheiloError, match="empty"):
        create_library(tmp_path / "new", " ")


def test_no_name_or_photo_is_in_the_folders_bytes(library):
    patient = new_pair(library, "7700123", name="欧阳测试 Testname", consent_show=Consent.WITHDRAWN)
    photo = library.case(patient.id).photos[0]
    remember(library, Path("/photos/Testname.jpg"))
    ((small,),) = library.rows("SELECT thumbnail FROM originals WHERE photo = ?", photo.id)
    secrets = [
        text.encode(code) for text in ("欧阳测试", "Testname", "7700123") for code in ("utf-8", "utf-16-le", "gb18030")
    ]
    secrets += [
        library.original(photo)[-40:],
        small[-40:],
        b"JFIF\0",
        b"IMG_1",
        photo.sha256.encode(),
        b"SQLite format",
    ]
    for path, content in folder_bytes(library.folder).items():
        assert not [secret for secret in secrets if secret in content + str(path.relative_to(library.folder)).encode()]


def test_a_second_writer_is_refused_and_a_reader_is_not(library):
    with pytest.raises(InUse):
        open_library(library.folder, PASSPHRASE)
    code = (
        "import sys, pathlib; from cheilo.library.database import lock_for_writing as l; l(pathlib.Path(sys.argv[1]))"
    )
    assert b"in use" in subprocess.run([sys.executable, "-c", code, library.folder], capture_output=True).stderr
    with open_library(library.folder, PASSPHRASE, read_only=True) as reader:
        patient = library.add(Patient())
        assert search(reader) == [patient.id]
        with pytest.raises(CheiloError, match="reading only"):
            reader.add(Patient())
    library.close()
    with pytest.raises(CheiloError, match="locked"):
        search(library)
    open_library(library.folder, PASSPHRASE).close()


@pytest.mark.parametrize("where", ["header", "database"])
def test_a_newer_library_is_refused_untouched(library, where):
    header = library.folder / "library.json"
    if where == "header":
        header.write_text(json.dumps({"format": 2, "keys": "of another kind"}))
    else:
        with library.writing() as db:
            db.execute("PRAGMA user_version = 2")
    library.close()
    before = folder_bytes(library.folder)
    with pytest.raises(CheiloError, match="newer Cheilo"):
        open_library(library.folder, PASSPHRASE)
    assert folder_bytes(library.folder) == before


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(name=st.text(max_size=200), notes=st.text(), born=st.none() | st.dates())
def test_any_text_is_kept_and_found(library, name, notes, born):
    patient = library.update(library.add(Patient()), name=name, notes=notes, birth_date=born)
    assert (patient.name, patient.notes, patient.birth_date) == (name, notes, born)
    assert library.get(Patient, patient.id) == patient
    assert patient.id in search(library, Query(name))


def test_search_treats_text_as_text_and_filters(library):
    zhang = new_pair(library, "0012345", name="张三", surgeon="李")
    jose = library.add(Patient(hospital_number="12", name="José O'Neil", planned_procedure="fisher"))
    found = {
        text: search(library, Query(text)) for text in ("张 三", "００１２", "o'neil JOSE", "%", "_", "' OR 1 --", "12")
    }
    assert list(found.values()) == [[zhang.id], [zhang.id], [jose.id], [], [], [], [zhang.id, jose.id]]
    for query in (Query(cleft="left"), Query(surgeon="李"), Query(consent=(Purpose.SHOW, Consent.GIVEN))):
        assert search(library, query) == [zhang.id]
    assert search(library, Query(procedure="fisher")) == search(library, Query(needs="pair")) == [jose.id]
    assert [(line.photos, line.pairs) for line in summaries(library, [zhang.id, jose.id])] == [(2, 1), (0, 0)]


def test_a_failed_edit_changes_nothing(library):
    patient, other = library.add(Patient(hospital_number="1")), library.add(Patient(hospital_number="A2"))
    before = contents(library), read_log(library)
    with pytest.raises(CheiloError, match="cannot be saved"), library.writing():
        library.update(other, name="Half")
        library.update(patient, name="x" * 201)
    with pytest.raises(CheiloError, match="already belongs"):
        save_patient(library, patient, hospital_number="a2")
    with pytest.raises(CheiloError, match="before the date of birth"):
        save_patient(library, patient, birth_date=datetime.date(2020, 1, 2), surgery_date=datetime.date(2020, 1, 1))
    assert (contents(library), read_log(library)) == before


def test_an_edit_from_an_old_copy_keeps_the_newer_fields(library):
    patient = library.add(Patient())
    library.update(patient, name="Newer")
    assert library.update(patient, surgeon="Li").name == "Newer"


def test_originals_are_kept_byte_for_byte_and_once(library):
    visit, content = visit_for(library, library.add(Patient()), Stage.PRE), jpeg() + b"a camera's trailer"
    photo = add_photo(library, visit, read_original(content, "a.jpg"))
    assert library.original(photo) == content
    with pytest.raises(DuplicatePhoto):
        add_photo(library, visit, read_original(content, "b.jpg"))
    phantom = encode_photo(Photo(np.zeros((8, 8, 3), np.uint8), "", synthetic=True), "PNG")
    with pytest.raises(CheiloError, match="synthetic"):
        add_photo(library, visit, read_original(phantom, "c.png"))


def test_landmarks_are_kept_with_the_photos_turn(library):
    record = new_photo(library, library.add(Patient()))
    photo, upright = load_photo(library, record).reoriented(FLIP), thumbnail(library, record.id)
    record = save_landmarks(library, record, photo, Landmarks(LEFT, {"sn": (np.float64(3.5), 4.0)}))
    assert np.array_equal(load_photo(library, record).pixels, photo.pixels)
    assert np.array_equal(thumbnail(library, record.id), upright[:, ::-1])
    assert record.markup.landmarks.points == {"sn": (3.5, 4.0)}
    assert not record.markup.is_confirmed


def test_consent_starts_as_no_and_cannot_be_unasked(library):
    patients = [library.add(Patient()) for _ in range(3)]
    assert not any(patient.permits(purpose) for patient in patients for purpose in Purpose)
    set_consent(library, [patient.id for patient in patients], Purpose.SHOW, Consent.GIVEN)
    set_consent(library, [patients[0].id], Purpose.SHOW, Consent.UNKNOWN)
    now = [library.get(Patient, patient.id) for patient in patients]
    assert [patient.consent_show for patient in now] == [Consent.WITHDRAWN, Consent.GIVEN, Consent.GIVEN]
    assert not now[1].permits(Purpose.TRAIN)
    assert read_log(library)[0].detail == "Show to other families: Refused or withdrawn"


def test_only_confirmed_frontal_photos_of_the_first_repair_pair_up(library):
    patient = new_pair(library)
    (pair,) = pairs_of(library.case(patient.id))
    assert pair.months == pytest.approx(12, abs=0.1)

    def count_with(record, **changes):
        library.update(record, **changes)
        count = len(pairs_of(library.case(patient.id)))
        library.update(record, **{name: getattr(record, name) for name in changes})
        return count

    markup = pair.after.markup
    doubtful = Landmarks(markup.landmarks.cleft, markup.landmarks.points, {"sn": 0.9})
    for landmarks in (doubtful, markup.landmarks.reoriented(FLIP, (900, 900))):
        assert count_with(pair.after, markup=type(markup)(landmarks=landmarks)) == 0
    assert count_with(pair.after, view=View.PROFILE) == 0
    assert count_with(patient, revisions=(Revision(datetime.date(2020, 4, 1)),)) == 0
    assert count_with(patient, revisions=(Revision(datetime.date(2020, 6, 1)),)) == 1


def test_delete_can_be_undone(library):
    patient = new_pair(library)
    before, photo = library.case(patient.id), library.case(patient.id).photos[0]
    delete(library, photo)
    delete(library, patient)
    assert search(library) == []
    assert {record.id for record in binned(library)} == {photo.id, patient.id}
    undelete(library, photo)
    assert library.case(patient.id) == before
    assert search(library) == [patient.id]


def test_erasing_leaves_nothing_even_for_someone_with_the_key(library):
    patient, other = new_pair(library, "7700123", name="Testname"), new_pair(library, "2")
    merge_patients(library, patient, library.add(Patient(name="Testname again")))
    remember(library, patient)
    erase(library, patient)
    tables = [name for (name,) in library.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    everything = repr([library.rows(f"SELECT * FROM {table}") for table in tables])
    assert "Testname" not in everything and "7700123" not in everything
    assert len(list(library.folder.glob("photos/*/*"))) == 2
    assert (search(library), recent(library), check(library)) == ([other.id], [], [])
    assert (read_log(library)[0].action, read_log(library)[0].patient) == ("Patient erased", "Erased patient")


def test_a_misfiled_photo_moves_with_its_landmarks(library):
    wrong, right = new_pair(library), library.add(Patient())
    photo = library.case(wrong.id).photos[1]
    move_photo(library, photo, right, Stage.POST)
    assert [line.pairs for line in summaries(library, [wrong.id])] == [0]
    case = library.case(right.id)
    assert (case.photos[0].markup, case.visits[0].date) == (photo.markup, datetime.date(2020, 5, 1))


def test_merging_duplicates_loses_nothing_and_a_withdrawal_wins(library):
    keep = new_pair(library, "1", surgeon="")
    duplicate = new_pair(library, "2", surgeon="Li", consent_show=Consent.WITHDRAWN, notes="Allergy")
    merged = merge_patients(library, keep, duplicate)
    assert (merged.surgeon, merged.consent_show, merged.consent_train) == ("Li", Consent.WITHDRAWN, Consent.GIVEN)
    assert "Allergy" in merged.notes and "Hospital number: 2" in merged.notes
    assert (search(library), len(library.case(keep.id).photos), binned(library)) == ([keep.id], 4, [])


def test_check_names_a_damaged_photo_and_sweep_frees_only_leftovers(library):
    photo = library.case(new_pair(library, "555").id).photos[0]
    leftover = library.folder / original_name(photo.id[:2] + "0" * 30)
    leftover.write_bytes(b"from a killed import")
    sweep(library)
    assert not leftover.exists() and check(library) == []
    path = library.folder / original_name(photo.id)
    path.write_bytes(path.read_bytes()[:-1])
    (fault,) = check(library)
    assert "555" in fault


def test_recent_list_and_clinic_settings(library):
    patient = library.add(Patient())
    for item in (patient, *(Path(f"{n}.jpg") for n in range(20)), patient, Path("19.jpg")):
        remember(library, item)
    assert recent(library)[:3] == [Path("19.jpg"), patient, Path("18.jpg")]
    assert len(recent(library)) == 12
    save_clinic(library, name="口腔医院")
    save_clinic(library, advice={"en": "Keep it clean."})
    assert (clinic(library).name, clinic(library).advice) == ("口腔医院", {"en": "Keep it clean."})


def test_follow_up_tells_overdue_from_lost(library):
    seen = new_pair(library, "1")
    for number, operated in (("2", (2019, 5, 1)), ("3", (2021, 3, 1)), ("4", (2021, 12, 1)), ("5", (2022, 6, 1))):
        library.add(Patient(hospital_number=number, surgery_date=datetime.date(*operated)))
    states = follow_ups(library, datetime.date(2022, 1, 1))
    assert states[0].patient == seen
    assert [(state.lost, state.overdue_since) for state in states] == [
        (False, None),
        (True, None),
        (False, datetime.date(2021, 8, 31)),
        (False, None),
    ]


def test_a_record_needs_its_parent(library):
    with pytest.raises(CheiloError, match="no longer"):
        library.add(Visit(parent="0" * 32, stage=Stage.PRE))
    assert library.select(CasePhoto) == library.select(Visit) == []
