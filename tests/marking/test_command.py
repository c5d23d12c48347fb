import json

import pytest

from cheilo.anatomy import Cleft, mouth_width, read_landmarks
from cheilo.anatomy.names import mirrored_name
from cheilo.anatomy.phantom import phantom
from cheilo.photo import read_photo, write_photo
from cheilo_app.cli import main
from tests.marking.support import clicks


@pytest.fixture(scope="module")
def close_up():
    return phantom(Cleft(right="complete"), size=300)


@pytest.fixture
def folder(tmp_path, monkeypatch, close_up):
    photo, truth = close_up
    monkeypatch.chdir(tmp_path)
    write_photo("唇裂.png", photo)
    (tmp_path / "clicks.json").write_text(json.dumps({"points": clicks(truth).points}))
    return tmp_path


def marked(*options):
    assert main(["mark", "唇裂.png", "--from", "clicks.json", "--out", "points.json", *options]) == 0
    return read_landmarks("points.json", read_photo("唇裂.png"))[1]


def test_given_points_stay_and_the_rest_are_unconfirmed(folder, close_up, capsys):
    landmarks, given = marked(), clicks(close_up[1]).points
    assert given.items() <= landmarks.points.items()
    assert set(landmarks.proposed) == set(landmarks.points) - set(given)
    assert (landmarks.cleft, landmarks.cleft_confirmed) == (Cleft(right="complete"), False)
    assert "not yet confirmed: right complete" in capsys.readouterr().out


def test_a_stated_cleft_and_a_scale(folder):
    landmarks = marked("--right", "incomplete", "--caliper", "ch_r", "ch_l", "32")
    assert (landmarks.cleft, landmarks.cleft_confirmed) == (Cleft(right="incomplete"), True)
    assert landmarks.mm_per_pixel * mouth_width(landmarks.points) == pytest.approx(32)
    assert marked("--ruler", "10", "10", "10", "50", "10").mm_per_pixel == 0.25


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--out", "唇裂.png"], "never overwritten"),
        (["--out", "clicks.json"], "never overwritten"),
        (["--caliper", "ch_r", "chin", "30"], "two landmarks"),
        (["--caliper", "ch_r", "ch_l", "3"], "millimetres"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(folder, capsys, options, cause):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["mark", "唇裂.png", "--from", "clicks.json", "--out", "points.json", *options]) == 1
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_clicks_on_the_wrong_sides_are_refused(folder, close_up, capsys):
    swapped = {mirrored_name(name): point for name, point in clicks(close_up[1]).points.items()}
    (folder / "clicks.json").write_text(json.dumps({"points": swapped}))
    assert main(["mark", "唇裂.png", "--from", "clicks.json", "--out", "points.json"]) == 1
    assert "points look swapped" in capsys.readouterr().err
