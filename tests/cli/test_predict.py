import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cheilo.anatomy import Cleft, read_landmarks, write_landmarks
from cheilo.anatomy.names import OUTLINE
from cheilo.anatomy.phantom import phantom
from cheilo.photo import read_photo, write_photo
from cheilo.simulation import simulate
from cheilo_app.cli import main

PREDICT = "predict 术前.png --landmarks 术前.json --procedure millard --out after.png --json result.json"


@pytest.fixture(autouse=True)
def case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    photo, landmarks = phantom(Cleft(left="complete"), size=320)
    write_photo("术前.png", photo)
    write_landmarks("术前.json", read_photo("术前.png"), landmarks.without(*OUTLINE))


def test_the_command_gives_what_python_gives(capsys):
    assert main([*PREDICT.split(), "--months", "6", "--age-months", "4"]) == 0

    photo, landmarks = read_landmarks("术前.json", read_photo("术前.png"))
    simulation = simulate(photo, landmarks, "millard", months=6, age_months=4)
    with Image.open("after.png") as saved:
        assert saved.height > 320
        assert np.array_equal(np.asarray(saved)[:320], simulation.picture())
    result = json.loads(Path("result.json").read_bytes())
    assert result["points"] == {name: list(simulation.prediction.points[name]) for name in landmarks.points}
    assert result["measures"]["cleft_width_ratio"]["predicted"] == 0
    assert result["model"]["is_starter"]
    assert result["model"]["is_simulated"]
    assert "not validated on patients" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("millard", "millar", '"millar" is unknown'),
        ("millard", "mulliken", "another type of cleft"),
        ("millard", "millard --months -1", "since surgery"),
        ("术前.png", "术前.json", "not a photo"),
        ("术前.png", "absent.png", "absent.png"),
        ("术前.png", "other.png", "another photo"),
        ("术前.png", "simulated.png", "simulation"),
        ("after.png", "术前.png", "never overwritten"),
        ("result.json", "术前.json", "never overwritten"),
        ("result.json", "after.png", "same file"),
        ("result.json", "absent/result.json", "Cannot write"),
        ("result.json", "cases/library.json --library cases", "outside the library"),
        ("result.json", ".", "Cannot write"),
        ("after.png", "absent/after.png", "Cannot write"),
    ],
)
def test_a_failure_names_its_cause_and_changes_no_file(old, new, cause, capsys, tmp_path):
    write_photo("other.png", phantom(seed=1, size=320)[0])
    simulate(*phantom(size=200), "millard").save("simulated.png")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    assert main(PREDICT.replace(old, new).split()) == 1

    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_predicting_needs_no_qt():
    script = "import sys; from cheilo_app.cli import main; main(); sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-X", "utf8", "-c", script, *PREDICT.split()], check=True, capture_output=True)
    assert Path("after.png").exists()


def test_a_contact_sheet_has_a_row_a_procedure_and_lists_what_it_left_out(capsys):
    Path("broken.jpg").write_text("no photo")
    Path("broken.json").write_text("{}")
    heights = []
    for procedures in (["millard"], ["millard", "fisher", "mulliken"]):
        assert (
            main(["sheet", ".", "--size", "150", "--months", "1", "12", "--out", "s.png", "--procedure", *procedures])
            == 0
        )
        with Image.open("s.png") as sheet:
            assert 450 <= sheet.width < 480
            heights.append(sheet.height)
    assert 100 < heights[1] - heights[0] < 250
    assert "Left out broken.jpg" in capsys.readouterr().err


def test_the_shared_clefts_are_repaired_and_the_eyes_left_alone(shared):
    for points in sorted((shared / "photos/cleft").glob("*.json")):
        (path,) = points.parent.glob(f"{points.stem}.*g")
        photo, landmarks = read_landmarks(points, read_photo(path))
        picture = simulate(photo, landmarks, "mulliken" if landmarks.cleft.is_bilateral else "millard").picture()
        changed_rows = np.flatnonzero((picture != photo.pixels).any(axis=(1, 2)))
        assert changed_rows[0] > max(landmarks.points.get(eye, (0, 0))[1] for eye in ("en_r", "en_l"))
