import datetime

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from cheilo.anatomy import Cleft
from cheilo.errors import CheiloError
from cheilo.library import Consent
from cheilo.library.importing import AmbiguousDates
from cheilo.library.importing.columns import cleft_in, consent_in, field_of
from cheilo.library.importing.dates import readings
from cheilo.library.importing.table import read_table
from tests.generated.mutations import with_member

MARCH_5 = datetime.date(2019, 3, 5)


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


def rows_of(folder, text, **options):
    (folder / "list.csv").write_text(text, encoding="utf-8")
    return {row.number: row.values for row in read_table(folder / "list.csv", **options)[0] if row.number}


def test_a_header_s_hint_may_change_its_sense():
    assert field_of("Consent (Y/N)") == field_of("Photo consent") == "consent"
    assert field_of("是否同意展示") == field_of("同意展示 consent_show") == "consent_show"
    assert not any(map(field_of, ("Consent (surgery)", "Consent (1=no)", "Name (mother)", "手术日期（腭裂）")))


def test_an_agreement_must_be_plain_and_a_refusal_need_not():
    assert consent_in("no - parents away") is consent_in("Withdrawn 2020-01-01") is consent_in("家长拒绝") is False
    assert consent_in("yes?") is consent_in("not refused") is consent_in("未拒绝") is None


def test_a_refusal_in_any_column_wins(tmp_path):
    rows = rows_of(tmp_path, "MRN,consent_show,同意展示,Consent\n001,yes,否,\n002,yes,,no\n003,yes,,\n")
    assert [values["consent_show"] for values in rows.values()] == [Consent.WITHDRAWN, Consent.WITHDRAWN, Consent.GIVEN]


def test_one_year_s_list_may_follow_another_s(tmp_path):
    text = "MRN,First name,Surname,Surgeon\n001,Tom,Lee,Li\n2020年,,,\nSurgeon,MRN,Name,\nWang,002,Ann Wu,\n"
    assert rows_of(tmp_path, text) == {
        "001": {"name": "Tom Lee", "surgeon": "Li"},
        "002": {"name": "Ann Wu", "surgeon": "Wang"},
    }


def test_years_of_other_lengths(tmp_path):
    assert readings("108/03/05") == readings("民國108年3月5日") == (MARCH_5, MARCH_5)
    with pytest.raises(AmbiguousDates, match="2019-03-05 or 2005-03-19"):
        rows_of(tmp_path, "MRN,DOB\n1,19/03/05\n")
