import datetime
from pathlib import PurePosixPath

import numpy as np
import pytest
import python_calamine
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from cheilo.anatomy import Cleft
from cheilo.errors import Cancelled, CheiloError
from cheilo.library import CasePhoto, Consent, Patient, Purpose, Stage, View, all_cases, erase, read_log, set_consent
from cheilo.library.importing import AmbiguousDates, plan_import, run_import
from cheilo.library.importing.columns import cleft_in
from cheilo.library.importing.dates import readings
from cheilo.library.importing.paths import read_path
from cheilo.library.importing.table import read_table
from cheilo.library.tables import export_patients
from cheilo.photo import write_simulation
from tests.generated.mutations import with_member
from tests.library.cases import contents, jpeg, write_archive

PRE, INTRA, POST = Stage
MARCH_5 = datetime.date(2019, 3, 5)


def reading(path, known=()):
    root, *folders, name = PurePosixPath(path).parts
    return read_path(root, folders, PurePosixPath(name).stem, known)


def imported(library, folder, table=None, **options):
    return run_import(library, plan_import(library, folder, table, **options))


@pytest.mark.parametrize(
    ("path", "number", "name", "stage"),
    [
        ("all/2019/张三 0012345/术前/IMG_1.JPG", "0012345", "张三", PRE),
        ("all/0012345/post-op/IMG_20190305_123456.JPG", "0012345", "", POST),
        ("all/2019年/张三0012345/術中/1.jpg", "0012345", "张三", INTRA),
        ("all/201903/００１２３４５－李四（左侧完全性唇裂）/手术后/1.jpg", "0012345", "李四", POST),
        ("archive 55501/batch 001/Mary O'Neil_ZY0012345/Pre Op/100CANON/1.jpg", "ZY0012345", "Mary O'Neil", PRE),
        ("all/Before/Wang Li 4711/1.jpg", "4711", "Wang Li", PRE),
        ("all/P001/preop/20190305/1.jpg", "P001", "", PRE),
        ("all/Preeti Postle 19-00123/follow-up/1.jpg", "19-00123", "Preeti Postle", POST),
        ("all/张三 20190305/术后/1.jpg", "20190305", "张三", POST),
        ("all/0012345/post-op/2019-03-05/1.jpg", "0012345", "", POST),
        ("all/0012345/before and after/1.jpg", "0012345", "", None),
        ("all/0012345/张三/术前/1.jpg", "0012345", "张三", PRE),
        ("all/001 周一天/术后/1.jpg", "001", "周一天", POST),
        ("all/2019_0001/pre/1.jpg", "2019_0001", "", PRE),
        ("all/Tom Lee 123 456 2019/pre/1.jpg", "123 456 2019", "Tom Lee", PRE),
        ("all/123.456/pre/1.jpg", "123.456", "", PRE),
        ("all/0042 2019/pre/1.jpg", "0042", "", PRE),
        ("all/2019_0012345/pre/1.jpg", "0012345", "", PRE),
        ("all/2019_0305/0042/pre/100_0305/1.jpg", "0042", "", PRE),
        ("all/P01/pre/1.jpg", "P01", "", PRE),
        ("all/张三/Day 1/pre/1.jpg", "", "", PRE),
        ("all/0012345_pre.jpg", "0012345", "", PRE),
        ("张三 0012345/术前/1.jpg", "0012345", "张三", PRE),
        ("all/2019/张三/术前/IMG_1234.JPG", "", "", PRE),
        ("all/20190305/术前/1.jpg", "", "", PRE),
        ("archive 55501/张三/术前/1.jpg", "", "", PRE),
        ("all/batch 001/张三/术前/1.jpg", "", "", PRE),
    ],
)
def test_paths(path, number, name, stage):
    found = reading(path)
    assert (found.number, found.name, found.stage) == (number, name, stage)


@pytest.mark.parametrize(
    ("folder", "months", "date"),
    [
        ("术后6个月", 6, None),
        ("术后一年半", 18, None),
        ("术后半年", 6, None),
        ("术后十二个月", 12, None),
        ("post-op 1y 3m", 15, None),
        ("post-op/2 weeks", 0.46, None),
        ("术后 2019年3月5日", None, MARCH_5),
        ("post-op/20190305", None, MARCH_5),
        ("post-op 05.03.2019", None, None),
    ],
)
def test_follow_up_times(folder, months, date):
    found = reading(f"all/2018-01-01 mission/0012345/{folder}/1.jpg")
    assert (found.number, found.stage, found.months, found.date) == ("0012345", POST, months, date)


def test_views():
    names = ("正面", "左侧面", "IMG basal", "IMG_1")
    assert [reading(f"a/0012345/术前/{name}.jpg").view for name in names] == [
        View.FRONTAL,
        View.PROFILE,
        View.BELOW,
        None,
    ]


@given(st.dates(datetime.date(1960, 1, 1), datetime.date(2025, 1, 1)))
def test_every_usual_spelling_of_a_date(day):
    forms = ("%Y-%m-%d", "%Y/%m/%d 00:00", "%Y%m%d", "%d %B %Y", "%b %d, %Y", "%d-%b-%y", "%Y-%m-%dT08:00:00Z")
    serial = str((day - datetime.date(1899, 12, 30)).days)
    for text in (
        *map(day.strftime, forms),
        f"{day.year}年{day.month}月{day.day}日",
        f"{day.year}.{day.month}.{day.day}",
        serial,
    ):
        assert readings(text) == (day, day)
    assert readings(f"{day:%d/%m/%Y}")[0] == readings(f"{day:%m/%d/%y}")[1] == day


@given(st.text())
def test_no_text_breaks_a_reader(text):
    assert len(readings(text)) == 2
    assert isinstance(read_path(text, [text], text, ()).number, str)


def test_diagnoses():
    assert cleft_in("左侧不完全性唇裂") == cleft_in("Incomplete, left") == Cleft(left="incomplete")
    assert cleft_in("双侧完全性唇腭裂") == Cleft("complete", "complete")
    assert cleft_in("right microform, left complete") == Cleft("microform", "complete")
    assert cleft_in("left") is cleft_in("complete") is None


def test_the_palate_s_extent_is_not_the_lip_s():
    assert cleft_in("左侧唇裂伴完全性腭裂") is cleft_in("left cleft lip with complete cleft palate") is None
    assert cleft_in("左侧不完全唇裂伴右侧完全性腭裂") == Cleft(left="incomplete")
    assert cleft_in("left complete cleft lip and palate") == Cleft(left="complete")


def test_a_total_is_no_patient_and_a_small_flap_no_tennison(tmp_path):
    rows = "序号,住院号,术式\n1,001,Millard法+小三角瓣\n2,002,鬼冢小三角瓣法\n3,003,三角瓣法\n合计：,3,\n"
    (tmp_path / "list.csv").write_text(rows, encoding="utf-8")
    procedures = [row.values["procedure"] for row in read_table(tmp_path / "list.csv")[0]]
    assert procedures == ["millard", "onizuka", "tennison-randall"]


CHINESE = "唇裂病例登记\n\n序号,住院号,姓名,出生日期,诊断,术式,同意展示\n"
CHINESE += "1,0012345,张三,2019年3月5日,左侧完全性唇裂,旋转推进法,是\n,,,,,,\n"
ENGLISH = "Hospital No.;Name;DOB (dd/mm/yyyy);Cleft;Procedure;consent_show\r\n"
ENGLISH += "'0012345;张三;5 Mar 2019;Left complete;Millard;Y\r\n"


@pytest.mark.parametrize("text", [CHINESE, ENGLISH])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
def test_a_list_reads_alike_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    (row,), _ = read_table(tmp_path / "list.csv")
    assert (row.number, row.remarks) == ("0012345", ())
    assert row.values == {
        "name": "张三",
        "birth_date": MARCH_5,
        "cleft": Cleft(left="complete"),
        "procedure": "millard",
        "consent_show": Consent.GIVEN,
    }


@pytest.mark.parametrize(
    ("header", "name", "encoding"),
    [
        ("MRN,Name", "张三", "gb18030"),
        ("MRN,Name", "王喆", "gb18030"),
        ("病歷號,姓名", "陳偉", "cp950"),
        ("MRN,Name", "José Núñez", "cp1252"),
    ],
)
def test_one_name_is_enough_to_get_its_encoding_right(tmp_path, header, name, encoding):
    (tmp_path / "list.csv").write_bytes(f"{header}\n1,{name}\nTo be continued,\n".encode(encoding))
    assert [(row.number, row.values) for row in read_table(tmp_path / "list.csv")[0]] == [
        ("1", {"name": name}),
        ("", {}),
    ]


def test_ambiguous_dates_are_never_guessed(tmp_path):
    table = tmp_path / "list.csv"
    table.write_text("MRN,DOB\n1,05/03/2019\n")
    with pytest.raises(AmbiguousDates, match="line 2"):
        read_table(table)
    assert read_table(table, day_first=False)[0][0].values["birth_date"] == datetime.date(2019, 5, 3)
    table.write_text("MRN,DOB\n1,05/03/2019\n2,25/03/2019\n3,someday\n")
    first, _, unread = read_table(table)[0]
    assert (first.values["birth_date"], unread.values) == (MARCH_5, {"notes": "Date of birth: someday"})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"MRN,Name\n1,Li, Na\n", "line 2 has more cells"),
        (b"Name\nLi\n", "no column"),
        (b"PK\x03\x04", "cannot be read"),
        (b'MRN\n"1\n2\n', "quotation"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "list.csv").write_bytes(content)
    with pytest.raises(CheiloError, match=message):
        read_table(tmp_path / "list.csv")


def test_a_stray_cell_far_away_is_refused_before_it_takes_all_memory(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "list.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "MRN")
        sheet.write("XFD90000", " ")
    # Some programs state no true size for a sheet.
    content, cells = (tmp_path / "list.xlsx").read_bytes(), "xl/worksheets/sheet1.xml"
    (tmp_path / "list.xlsx").write_bytes(with_member(content, cells, lambda xml: xml.replace(b"A1:XFD90000", b"A1")))
    with pytest.raises(CheiloError, match="XFD90000"):
        read_table(tmp_path / "list.xlsx")


def test_an_empty_cell_with_a_border_may_lie_anywhere(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "list.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("A1", ["MRN", "001"])
        sheet.write_blank("XFD1048576", None, workbook.add_format({"border": 1}))
    assert [row.number for row in read_table(tmp_path / "list.xlsx")[0]] == ["001"]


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
