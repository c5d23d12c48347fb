import json

import pytest

from cheilo.library import open_library
from cheilo_app.cli import main
from tests.library.cases import PASSPHRASE, new_pair, write_archive


@pytest.fixture
def cheilo(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("CHEILO_PASSPHRASE", PASSPHRASE)
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(["library", *line.split()]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    assert "Recovery key" in run("init clinic")
    return run


def test_import_list_back_up_and_restore(cheilo, tmp_path):
    write_archive(tmp_path / "in", "2019/张三 0012345/术前/1.JPG", "0012345/post-op/1.JPG", "张三/术中/1.JPG")
    assert "New photos: 2" in cheilo("import clinic in --preview")
    assert cheilo("list clinic --json").strip() == "[]"
    assert "never matched by name" in cheilo("import clinic in")
    (patient,) = listed = json.loads(cheilo("list clinic --json"))
    assert (patient["hospital_number"], [photo["stage"] for photo in patient["photos"]]) == ("0012345", ["pre", "post"])
    cheilo("backup clinic all.bak")
    cheilo("restore copy all.bak")
    assert json.loads(cheilo("list copy --json")) == listed
    assert "sound" in cheilo("check copy")
    cheilo(f"photo copy {patient['photos'][1]['id']} --out 1.jpg --stage intra --date 2020-02-03 --view below")
    moved = json.loads(cheilo("list copy --json"))[0]["photos"][1]
    assert (moved["stage"], moved["date"], moved["view"]) == ("intra", "2020-02-03", "below")
    assert "0 of 1" in cheilo("propose copy")
    assert (tmp_path / "1.jpg").read_bytes() == (tmp_path / "in/0012345/post-op/1.JPG").read_bytes()


def test_edit_merge_and_erase(cheilo):
    cheilo("add clinic 007 name=Li birth_date=2020-01-02 cleft=左侧完全 moulding=yes procedure=Millard")
    cheilo("consent clinic all yes 007")
    cheilo("init laptop")
    cheilo("bundle clinic cases --patient 007")
    cheilo("merge laptop cases")
    cheilo("set clinic 007 surgeon=Wang birth_date=")
    cheilo("set laptop 007 surgeon=Chen")
    assert '"Wang" here, "Chen" there' in cheilo("merge clinic laptop")
    assert cheilo("conflicts clinic --keep theirs") == ""
    (patient,) = json.loads(cheilo("list clinic --json --search li"))
    assert [patient[name] for name in ("surgeon", "birth_date", "moulding", "procedure", "consent_show", "cleft")] == [
        "Chen",
        None,
        True,
        "millard",
        "given",
        {"right": "none", "left": "complete"},
    ]
    cheilo("delete clinic 007")
    cheilo(f"undelete clinic {cheilo('bin clinic').split()[0]}")
    assert "--yes" in cheilo("erase clinic 007", 1)
    cheilo("erase clinic 007 --yes")
    assert cheilo("list clinic") == ""
    assert "Patient erased" in cheilo("log clinic")


def test_export_and_similar(cheilo, tmp_path):
    with open_library(tmp_path / "clinic", PASSPHRASE) as library:
        new_pair(library, "1")
        new_pair(library, "2")
    cheilo("export clinic cohort.jsonl")
    assert cheilo("export clinic") == (tmp_path / "cohort.jsonl").read_text() != ""
    assert cheilo("similar clinic 1 --procedure millard").startswith("Test 2")
    assert "2" in cheilo("export clinic patients.xlsx --patients")


def test_failures_name_their_cause(cheilo, monkeypatch):
    assert "not a Cheilo library" in cheilo("list nowhere", 1)
    assert "already holds" in cheilo("init clinic", 1)
    assert "not a folder" in cheilo("import clinic nowhere", 1)
    assert "Cannot write" in cheilo("backup clinic nowhere/file", 1)
    assert "Cannot read" in cheilo("restore new nothing", 1)
    assert "no field" in cheilo("add clinic 1 colour=red", 1)
    monkeypatch.setenv("CHEILO_PASSPHRASE", "wrong")
    assert "is wrong" in cheilo("list clinic", 1)
    monkeypatch.delenv("CHEILO_PASSPHRASE")
    assert "CHEILO_PASSPHRASE" in cheilo("list clinic", 1)


def test_a_field_without_a_value_is_not_cleared(cheilo):
    cheilo("add clinic 007 name=Li")
    with pytest.raises(SystemExit):
        cheilo("set clinic 007 name")
    assert "Li" in cheilo("list clinic")


def test_an_argument_in_another_encoding_is_refused(cheilo):
    assert "encoding" in cheilo("list clinic --search \udcd5", status=1)
