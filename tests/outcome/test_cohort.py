import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.errors import CheiloError
from cheilo.outcome import load_model
from cheilo.outcome.cohort import decode_cohort, encode_cohort, write_cohort
from cheilo.outcome.evaluation import evaluate
from cheilo_app.cli import main


@pytest.fixture(scope="module")
def lines(clinic):
    visits = [visit for visit in clinic[0][:40] if visit.cleft.open_sides == ("l",)][:3]
    return encode_cohort(replace(visit, patient=f"病人{n}", care={"moulding": True}) for n, visit in enumerate(visits))


def with_second_line(lines, change):
    first, second, third = lines.splitlines()
    record = json.loads(second)
    change(record)
    return b"\n".join([first, json.dumps(record).encode(), third])


def test_a_cohort_comes_back_as_it_went(lines):
    visits = decode_cohort(lines)
    assert encode_cohort(visits) == lines
    assert [(visit.line, visit.patient, visit.care) for visit in visits[:1]] == [(1, "病人0", {"moulding": True})]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"".join(line.encode("utf-8-sig") + b"\n" for line in text.splitlines()),
        lambda text: text.replace('"complete"', '" Complete"').replace('"sn"', '"SN"').encode(),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(lines, saved):
    assert decode_cohort(saved(lines.decode())) == decode_cohort(lines)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record: record.pop("months"), "months"),
        (lambda record: record.update(months=-3), "months"),
        (lambda record: record.update(months=float("nan")), "months"),
        (lambda record: record.update(patient=" "), "patient"),
        (lambda record: record.update(revised="perhaps"), "revised"),
        (lambda record: record.update(format=2), "format 2"),
        (lambda record: record.update(procedure="nobody"), "nobody"),
        (lambda record: record.update(procedure="mulliken"), "another type of cleft"),
        (lambda record: record.update(cleft={"left": "wide"}), "wide"),
        (lambda record: record.update(cleft={}), "no open cleft"),
        (lambda record: record["before"].pop("noordhoff_l"), '"before" lacks .*noordhoff_l'),
        (lambda record: record["after"].update(sn=None), '"after" lacks .*sn'),
        (lambda record: record["after"].update(sn=[1, 2, 3]), "sn must be two numbers"),
        (lambda record: record["after"].update(ls=[float("inf"), 2]), "ls"),
        (lambda record: record["after"].update(ls=[9e5, 2]), "ls .* too far"),
        (lambda record: record["after"].update(ch_r=record["after"]["ch_l"]), "coincide"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(lines, change, cause):
    with pytest.raises(CheiloError, match=f"^Line 2: .*{cause}"):
        decode_cohort(with_second_line(lines, change))


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"\n \n", "empty"), (b'\n{"patient": ', "Line 2"), (b"[1]", "Line 1"), (b"[" * 10**5, "Line 1")],
)
def test_a_file_that_is_no_cohort_is_refused(content, cause):
    with pytest.raises(CheiloError, match=cause):
        decode_cohort(content)


@given(st.data())
def test_any_two_points_put_together_are_refused_or_predicted(lines, data):
    def change(record):
        points = record[data.draw(st.sampled_from(["before", "after"]))]
        for _ in range(3):
            points[data.draw(st.sampled_from(sorted(points)))] = points[data.draw(st.sampled_from(sorted(points)))]

    try:
        visits = decode_cohort(with_second_line(lines, change))
    except CheiloError as error:
        assert str(error).startswith("Line 2")
    else:
        json.dumps(evaluate(visits).to_builtins(), allow_nan=False)


def test_the_commands_train_and_evaluate(clinic, tmp_path, capsys):
    first, second, model, report = (str(tmp_path / name) for name in ("a.jsonl", "b.jsonl", "model", "report.json"))
    write_cohort(first, clinic[0][:12])
    write_cohort(second, clinic[0][12:24])
    assert main(["train", "--cohort", first, second, "--out", model]) == 0
    assert "Ridge regression" in capsys.readouterr().out
    assert main(["evaluate", "--cohort", second, "--model", model, "--json", report]) == 0
    written = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert written["model"]["version"] == load_model(model).version
    assert [set(each["radius"]) for each in written["predictions"]] == [set(each.before) for each in clinic[0][12:24]]
    assert main(["train", "--cohort", first, "--out", first]) == 1
    assert "never overwritten" in capsys.readouterr().err


def test_an_empty_cell_of_a_data_frame_is_unknown(lines):
    visit = decode_cohort(with_second_line(lines, lambda record: record.update(age_months=float("nan"), revised="")))[1]
    assert visit.age_months is visit.revised is None


def test_half_a_surrogate_pair_is_refused(lines):
    with pytest.raises(CheiloError, match=r"Line 2.*surrogate"):
        decode_cohort(with_second_line(lines, lambda record: record.update(patient="\ud800")))
