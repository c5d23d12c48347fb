import shutil
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cheilo.errors import Cancelled, CheiloError
from cheilo.library import (
    Consent,
    Patient,
    Purpose,
    Stage,
    back_up,
    change_passphrase,
    create_library,
    delete,
    erase,
    last_backup,
    merge,
    merge_patients,
    move_photo,
    open_library,
    restore,
    restore_into,
    search,
    set_consent,
    write_bundle,
)
from cheilo.library.check import check
from cheilo.library.keys import WrongPassphrase
from cheilo.library.merging import conflicts, merge_libraries, resolve
from cheilo.library.vault import original_name
from tests.library.cases import PASSPHRASE, contents, new_pair, new_photo


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "备份.cheilo-backup"


@pytest.fixture
def send(tmp_path):
    def send(source, target, patient_ids=None):
        write_bundle(source, tmp_path / "cases.cheilo-bundle", "for the bundle", patient_ids)
        return merge(target, tmp_path / "cases.cheilo-bundle", "for the bundle")

    return send


def test_a_backup_restores_everything_and_shows_no_name(library, backup, tmp_path):
    new_pair(library, name="Testname")
    assert last_backup(library) is None
    assert back_up(library, backup) == []
    assert last_backup(library) is not None
    assert b"Testname" not in backup.read_bytes() and b"JFIF\0" not in backup.read_bytes()
    with pytest.raises(WrongPassphrase):
        restore(tmp_path / "new", backup, "wrong")
    restore(tmp_path / "new", backup, PASSPHRASE)
    with open_library(tmp_path / "new", PASSPHRASE) as restored:
        assert contents(restored) == contents(library)
        assert check(restored) == []
    assert not list(tmp_path.rglob(".cheilo-*"))


@pytest.mark.parametrize("where", [0.01, 0.3, 0.98, "cut"])
def test_a_damaged_backup_is_refused_and_leaves_no_library(library, backup, tmp_path, where):
    new_pair(library)
    back_up(library, backup)
    content = bytearray(backup.read_bytes())
    if where == "cut":
        del content[-100:]
    else:
        content[int(len(content) * where) if where < 0.9 else content.rindex(b"PK\x03\x04") + 200] ^= 1
    backup.write_bytes(content)
    with pytest.raises(CheiloError, match="damaged"):
        restore(tmp_path / "new", backup, PASSPHRASE)
    assert not (tmp_path / "new" / "library.json").exists()


def test_other_files_and_places_are_refused(library, laptop, backup, tmp_path):
    with zipfile.ZipFile(backup, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("library.json", "{}")
        archive.writestr("cases.db", bytes(100_000))
    with pytest.raises(CheiloError, match="not a Cheilo backup"):
        restore_into(library, backup)
    back_up(laptop, backup)
    with pytest.raises(CheiloError, match="not a backup of this library"):
        restore(library.folder, backup, "another passphrase")
    with pytest.raises(CheiloError, match="not empty"):
        restore(tmp_path, backup, "another passphrase")
    with pytest.raises(CheiloError, match="outside"):
        back_up(library, library.folder / "cases.db")


def test_a_cancelled_or_incomplete_backup_keeps_the_earlier_one(library, backup, tmp_path):
    photo = library.case(new_pair(library).id).photos[0]
    back_up(library, backup)
    good = backup.read_bytes()

    def cancel(_fraction):
        raise Cancelled

    with pytest.raises(Cancelled):
        back_up(library, backup, cancel)
    (library.folder / original_name(photo.id)).unlink()
    with pytest.raises(CheiloError, match="only good copy"):
        back_up(library, backup)
    assert backup.read_bytes() == good
    assert len(back_up(library, tmp_path / "another")) == 1
    restore_into(library, backup)
    assert check(library) == []


def test_restoring_over_a_library_keeps_withdrawals_erasures_and_new_work(library, backup):
    edited, withdrawn, erased, joined = (new_pair(library, str(number)) for number in range(4))
    back_up(library, backup)
    delete(library, library.update(edited, name="A mistake", surgeon="Added since"))
    set_consent(library, [withdrawn.id], Purpose.SHOW, Consent.WITHDRAWN)
    merge_patients(library, withdrawn, joined)
    erase(library, erased)
    new = new_pair(library, "9")
    change_passphrase(library, "changed since")
    library.close()
    restore(library.folder, backup, "changed since")
    with open_library(library.folder, "changed since") as restored:
        assert search(restored) == [edited.id, withdrawn.id, joined.id, new.id]
        assert (restored.get(Patient, edited.id).name, restored.get(Patient, edited.id).surgeon) == (
            "Test 0",
            "Added since",
        )
        assert restored.get(Patient, withdrawn.id).consent_show is Consent.WITHDRAWN
        assert len(restored.case(joined.id).photos) == 2
        assert len(list(library.folder.glob("photos/*/*"))) == 8


@pytest.mark.parametrize("name", ["cases.db", "library.json"])
def test_restoring_over_a_ruined_library_keeps_withdrawals_and_erasures(library, backup, name):
    withdrawn, erased = new_pair(library, "1"), new_pair(library, "2")
    back_up(library, backup)
    set_consent(library, [withdrawn.id], Purpose.SHARE, Consent.WITHDRAWN)
    erase(library, erased)
    library.close()
    (library.folder / name).write_bytes(bytes(range(256)) * 32)
    with pytest.raises(CheiloError, match="damaged"):
        open_library(library.folder, PASSPHRASE)
    restore(library.folder, backup, PASSPHRASE)
    with open_library(library.folder, PASSPHRASE) as restored:
        assert [patient.consent_share for patient in restored.select(Patient)] == [Consent.WITHDRAWN]
        assert check(restored) == []


def test_a_bundle_carries_the_chosen_cases_and_merging_twice_changes_nothing(library, laptop, send):
    chosen, _ = new_pair(library, "1"), new_pair(library, "2")
    report = send(library, laptop, [chosen.id])
    assert (report.patients, report.photos, laptop.case(chosen.id)) == (1, 2, library.case(chosen.id))
    assert (search(laptop), check(laptop)) == ([chosen.id], [])
    report = send(library, laptop, [chosen.id])
    assert (report.patients, report.photos, report.changed, report.conflicts) == (0, 0, 0, 0)
    laptop.add(Patient(hospital_number="2"))
    assert send(library, laptop).same_number == ["2"]


def test_edits_to_different_fields_combine_and_to_one_field_conflict(library, laptop, send):
    patient = new_pair(library)
    send(library, laptop)
    library.update(patient, surgeon="Li", notes="Clinic")
    laptop.update(patient, name="Corrected", notes="Mission")
    assert send(laptop, library).conflicts == 1
    merged, (conflict,) = library.get(Patient, patient.id), conflicts(library)
    assert (merged.surgeon, merged.name, *conflict.wording) == ("Li", "Corrected", "Clinic", "Mission")
    resolve(library, conflict, take_theirs=False)
    assert send(laptop, library).conflicts == send(library, laptop).conflicts == 0
    assert contents(laptop) == contents(library)


def test_withdrawals_and_erasures_win_in_both_directions(library, laptop, send):
    withdrawn, erased, bystander = (new_pair(library, str(number)) for number in range(3))
    send(library, laptop)
    set_consent(library, [withdrawn.id], Purpose.TRAIN, Consent.WITHDRAWN)
    erase(library, erased)
    set_consent(laptop, [withdrawn.id], Purpose.TRAIN, Consent.WITHDRAWN)
    set_consent(laptop, [withdrawn.id], Purpose.TRAIN, Consent.GIVEN)
    new_photo(laptop, laptop.update(erased, name="Edited later"))
    send(laptop, library)
    send(library, laptop, [bystander.id])
    for side in (library, laptop):
        assert search(side) == [withdrawn.id, bystander.id]
        assert side.get(Patient, withdrawn.id).consent_train is Consent.WITHDRAWN
        assert len(list(side.folder.glob("photos/*/*"))) == 4


def test_changes_to_a_merged_duplicate_reach_the_child(library, laptop, send):
    keep, duplicate = new_pair(library, "1"), new_pair(library, "2")
    send(library, laptop)
    merge_patients(library, keep, duplicate)
    new_photo(laptop, duplicate, Stage.INTRA)
    set_consent(laptop, [duplicate.id], Purpose.SHOW, Consent.WITHDRAWN)
    send(laptop, library)
    case = library.case(keep.id)
    assert (len(case.photos), case.patient.consent_show) == (5, Consent.WITHDRAWN)
    erase(laptop, duplicate)
    send(laptop, library)
    assert search(library) == []


@pytest.mark.parametrize("first", ["to the laptop", "to the clinic"])
def test_a_photo_moved_away_before_an_erasure_survives_it(library, laptop, send, first):
    erased, owner = new_pair(library, "1"), new_pair(library, "2")
    send(library, laptop)
    move_photo(library, library.case(erased.id).photos[0], owner, Stage.PRE)
    erase(library, erased)
    order = [(library, laptop), (laptop, library)]
    for source, target in order if first == "to the laptop" else reversed(order):
        send(source, target)
    assert len(library.case(owner.id).photos) == len(laptop.case(owner.id).photos) == 3
    assert check(library) == check(laptop) == []


def test_demo_and_real_libraries_never_merge(library, send, tmp_path):
    with create_library(tmp_path / "demo", "unused", demo=True)[0] as demo:
        for source, target in ((demo, library), (library, demo)):
            with pytest.raises(CheiloError, match="never mixed"):
                send(source, target)


_STEP = st.tuples(
    st.sampled_from(["edit", "withdraw", "give", "erase", "join", "delete", "send"]), st.booleans(), st.integers(0, 2)
)


@settings(max_examples=30)
@given(steps=st.lists(_STEP, min_size=3, max_size=10))
def test_two_libraries_agree_in_the_end_whatever_was_done(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("pair")
    with create_library(folder / "a", "a")[0] as a, create_library(folder / "b", "b")[0] as b:
        ids = [a.add(Patient(hospital_number=str(number))).id for number in range(3)]
        merge_libraries(b, a)
        erased = set()
        for count, (step, first, place) in enumerate(steps):
            here, there = (a, b) if first else (b, a)
            patient, neighbour = here.find(Patient, ids[place]), here.find(Patient, ids[place - 1])
            if step == "send":
                merge_libraries(there, here)
            elif patient is None or patient.merged_into:
                continue
            elif step == "edit":
                here.update(patient, name=str(count))
            elif step in ("withdraw", "give"):
                here.update(patient, consent_show=Consent.GIVEN if step == "give" else Consent.WITHDRAWN)
            elif step == "erase":
                erase(here, patient)
                erased.add(patient.id)
            elif step == "delete":
                delete(here, patient)
            elif neighbour and not neighbour.merged_into:
                merge_patients(here, patient, neighbour)
        withdrawn = {*a.refusals().withdrawn[Purpose.SHOW], *b.refusals().withdrawn[Purpose.SHOW]}
        for here, there in ((a, b), (b, a), (a, b), (b, a)):
            merge_libraries(here, there)
            for conflict in conflicts(here):
                resolve(here, conflict, take_theirs=False)
        assert contents(a) == contents(b)
        for patient in a.select(Patient):
            assert patient.id not in erased
            assert patient.id not in withdrawn or patient.consent_show is Consent.WITHDRAWN
    shutil.rmtree(folder)
