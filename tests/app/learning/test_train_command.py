from cheilo.library import create_library, default_model, open_library
from cheilo.outcome import load_model
from cheilo.outcome.cohort import write_cohort
from cheilo_app.cli import main
from tests.app.learning.clinic import fill, visits
from tests.library.cases import PASSPHRASE


def test_training_a_library_keeps_the_better_model_in_it(tmp_path, monkeypatch, capsys):
    with create_library(tmp_path / "library", PASSPHRASE)[0] as library:
        fill(library, 8)
    write_cohort(tmp_path / "other.jsonl", visits(6, seed=1))
    monkeypatch.setenv("CHEILO_PASSPHRASE", PASSPHRASE)
    monkeypatch.chdir(tmp_path)
    assert main(["train", "--library", "library", "--cohort", "other.jsonl", "--out", "model.json"]) == 0
    assert "Model 1 predicted better" in capsys.readouterr().out
    assert main(["train", "--library", "library", "--cohort", "other.jsonl"]) == 0
    assert "the same as model 1" in capsys.readouterr().out
    with open_library(tmp_path / "library", PASSPHRASE) as library:
        assert default_model(library).version == load_model("model.json").version
        assert default_model(library).patients == 14


def test_a_cohort_alone_needs_somewhere_to_put_its_model(tmp_path, capsys):
    assert main(["train", "--cohort", str(tmp_path / "cohort.jsonl")]) != 0
    assert "--out" in capsys.readouterr().err
