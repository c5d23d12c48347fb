import datetime
from pathlib import PurePosixPath

import numpy as np
import python_calamine
import xlsxwriter

from cheilo.anatomy import Cleft
from cheilo.errors import Cancelled
from cheilo.library import CasePhoto, Consent, Patient, Purpose, Stage, all_cases, erase, read_log, set_consent
from cheilo.library.importing import plan_import, run_import
from cheilo.library.tables import export_patients
from cheilo.photo import write_simulation
from tests.library.cases import contents, jpeg, write_archive

PRE, INTRA, POST = Stage
MARCH_5 = datetime.date(2019, 3, 5)


def imported(library, folder, table=None, **options):
    return run_import(library, plan_import(library, folder, table, **options))


def test_excel_numbers_find_their_zeros_again(library, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "list.xlsx", {"default_date_format": "d/m/yy"}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(2, 1, ["住院号", "姓名", "手术日期"])
        sheet.write_row(3, 1, [12345, "张三", MARCH_5])
    imported(library, write_archive(tmp_path / "in", "0012345/术前/1.jpg"), tmp_path / "list.xlsx")
    assert [(p.hospital_number, p.name, p.surgery_date) for p in library.select(Patient)] == [
        ("0012345", "张三", MARCH_5)
    ]


def test_an_archive_imports_once_and_lists_what_it_rejects(library, tmp_path):
    folder = write_archive(
        tmp_path / "in",
        "2019/张三 0012345/术前/IMG_1.JPG",
        "2020/张三 0012345/术后/IMG_1.JPG",
        "2020/张三 0099999/术前/IMG_1.JPG",
        "2021/李四 0012345/术后/another child.JPG",
        "2021/张三/术后/by name.JPG",
        "0055555/no stage.jpg",
        "0055555/pre/._IMG_1.JPG",
    )
    before = folder / "2019/张三 0012345/术前"
    (before / "IMG_1 copy.JPG").write_bytes((before / "IMG_1.JPG").read_bytes())
    (before / "cut.jpg").write_bytes(jpeg()[:700])
    (before / "notes.txt").write_text("notes")
    write_simulation(before / "simulation.png", np.full((300, 300, 3), 128, np.uint8), ["Millard"])
    plan = plan_import(library, folder)
    assert library.select(Patient) == []
    report = run_import(library, plan)
    assert sorted(PurePosixPath(note.where.replace("\\", "/")).stem for note in report.rejected) == [
        "another child",
        "by name",
        "cut",
        "no stage",
        "notes",
        "simulation",
    ]
    assert (report.patients, report.photos, len(report.skipped)) == (2, 3, 1)
    assert [(case.patient.title, [visit.stage for visit in case.visits]) for case in all_cases(library)] == [
        ("张三 0012345", [PRE, POST]),
        ("张三 0099999", [PRE]),
    ]
    state = contents(library), read_log(library)
    assert imported(library, folder).photos == 0
    assert (contents(library), read_log(library)) == state


def test_the_cameras_date_names_visits_and_stages(library, tmp_path):
    (tmp_path / "in/0012345").mkdir(parents=True)
    for month in (1, 9):
        (tmp_path / f"in/0012345/{month}.jpg").write_bytes(jpeg(taken=f"2019:0{month}:05 10:00:00"))
    (tmp_path / "in/list.csv").write_text("hospital_number,surgery_date\n0012345,2019-03-05\n")
    assert imported(library, tmp_path / "in", tmp_path / "in/list.csv").rejected == []
    (case,) = all_cases(library)
    assert [(visit.stage, visit.date.month) for visit in case.visits] == [(PRE, 1), (POST, 9)]


def test_a_cancelled_import_resumes(library, tmp_path):
    folder, saved = write_archive(tmp_path / "in", *(f"00{n}/pre/{m}.jpg" for n in (1, 2, 3) for m in (1, 2))), []

    def stop_after_three(_fraction):
        if len(saved) == 3:
            raise Cancelled

    assert run_import(library, plan_import(library, folder), stop_after_three, saved.append).cancelled
    assert {library.original(photo) for photo in library.select(CasePhoto)} == {path.read_bytes() for path in saved}
    assert imported(library, folder).photos == 3
    assert [len(case.photos) for case in all_cases(library)] == [2, 2, 2]


def test_a_list_never_undoes_an_edit_a_withdrawal_or_an_erasure(library, tmp_path):
    folder, table = (
        write_archive(tmp_path / "in", "001/pre/1.jpg", "002/pre/1.jpg", "002/pre/2.jpg"),
        tmp_path / "list.csv",
    )
    table.write_text("MRN,Surgeon,Consent\n001,Li,yes\n002,Li,yes\n003,Li,no\n")
    imported(library, folder, table)
    first, second, third = all_cases(library)
    assert (first.patient.consent_show, third.patient.consent_share) == (Consent.UNKNOWN, Consent.WITHDRAWN)
    library.update(first.patient, surgeon="Wang")
    set_consent(library, [first.patient.id], Purpose.SHOW, Consent.WITHDRAWN)
    erase(library, first.photos[0])
    erase(library, second.patient)
    imported(library, folder, table, consent_for=(Purpose.SHOW, Purpose.TRAIN))
    first, _ = all_cases(library)
    assert (first.patient.surgeon, first.photos) == ("Wang", ())
    assert [first.patient.consent(purpose) for purpose in Purpose] == [
        Consent.WITHDRAWN,
        Consent.GIVEN,
        Consent.UNKNOWN,
    ]


def test_a_line_for_another_child_with_the_same_number_is_rejected(library, tmp_path):
    patient = library.add(Patient(hospital_number="001", name="张三", birth_date=MARCH_5))
    (tmp_path / "in").mkdir()
    (tmp_path / "list.csv").write_text("MRN,Name,DOB,consent_show\n001,Li Si,2020-01-01,yes\n")
    assert len(imported(library, tmp_path / "in", tmp_path / "list.csv").rejected) == 1
    assert library.select(Patient) == [patient]


def test_an_exported_table_keeps_text_as_text_and_reads_back(library, laptop, tmp_path):
    fields = {"hospital_number": "0012345", "name": "=1+1", "birth_date": MARCH_5, "cleft": Cleft(left="complete")}
    library.add(Patient(**fields, consent_show=Consent.WITHDRAWN))
    export_patients(library, tmp_path / "patients.xlsx")
    with python_calamine.load_workbook(tmp_path / "patients.xlsx") as workbook:
        assert workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()[1][:3] == [
            "0012345",
            "=1+1",
            MARCH_5,
        ]
    (tmp_path / "empty").mkdir()
    imported(laptop, tmp_path / "empty", tmp_path / "patients.xlsx")
    (patient,) = laptop.select(Patient)
    assert patient == Patient(id=patient.id, **fields, consent_show=Consent.WITHDRAWN)


def test_an_erased_patient_stays_out_when_excel_has_dropped_the_zeros(library, tmp_path):
    erase(library, library.add(Patient(hospital_number="0012345")))
    (tmp_path / "in").mkdir()
    (tmp_path / "list.csv").write_text("MRN,Name\n12345,Li\n")
    assert len(imported(library, tmp_path / "in", tmp_path / "list.csv").rejected) == 1
    assert library.select(Patient) == []


def test_a_before_photo_copied_beside_the_result_stays_a_before(library, tmp_path):
    folder = write_archive(tmp_path / "in", "0012345/pre/1.jpg", "0012345/post/1.jpg")
    (folder / "0012345/post/0.jpg").write_bytes((folder / "0012345/pre/1.jpg").read_bytes())
    imported(library, folder)
    (case,) = all_cases(library)
    assert ([visit.stage for visit in case.visits], len(case.photos)) == ([PRE, POST], 2)
