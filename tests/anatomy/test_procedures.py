import numpy as np
import pytest

from cheilo.anatomy import Cleft, procedures
from cheilo.anatomy.phantom import phantom
from cheilo.anatomy.procedures import all_procedures, check_suits, find_procedure, procedures_for, read_procedure
from cheilo.errors import CheiloError
from cheilo.simulation import simulate

VARIANT = """
id = "ours"
name = "本院术式"
based_on = "millard"

[skin]
medial = [[0, 0], [-0.3, 0.5], [0, 1]]
lateral = [[0, 0], [-0.1, 0.5], [0, 1]]
scar = [[0, 0], [-0.3, 0.5], [0, 1]]
"""


@pytest.fixture
def clinic(tmp_path, monkeypatch):
    monkeypatch.setattr(procedures, "clinic_folder", lambda: tmp_path)
    return tmp_path


def test_procedures_suit_the_number_of_open_sides(clinic):
    assert len(procedures_for(Cleft(left="microform"))) == len(procedures_for(Cleft("repaired", "complete"))) == 8
    assert [each.id for each in procedures_for(Cleft("microform", "complete"))] == [
        "mulliken",
        "millard-bilateral",
        "manchester",
    ]
    with pytest.raises(CheiloError, match="no open cleft"):
        check_suits(find_procedure("millard"), Cleft(left="repaired"))


def test_a_clinics_variant_is_predicted_as_its_base_and_drawn_with_its_own_scar(clinic):
    (clinic / "ours.toml").write_text(VARIANT, encoding="utf-8-sig")
    assert all_procedures()[-1].name == "本院术式"
    ours, base = (simulate(*phantom(size=300), procedure, months=1) for procedure in ("Ours", "millard"))
    assert ours.prediction.points == base.prediction.points
    assert np.abs(ours.picture().astype(int) - base.picture()).max() > 10


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"millard"', '"nobody"', "based_on"),
        ('"millard"', "[1]", "based_on"),
        ('"ours"', '"fisher"', "id of its own"),
        ("[-0.1, 0.5], ", "", "same number of corners"),
        ("[-0.1, 0.5]", "[9, 0.5]", "skin.lateral"),
        ("[-0.1, 0.5]", "[nan, 0.5]", "skin.lateral"),
        ("scar = [[0, 0]", "scar = [[0, 0.2]", "must run from"),
        ("[skin]", "[skinn]", "skinn"),
        ("[skin]", "[skin", "line 6"),
    ],
)
def test_a_bad_variant_names_its_file_and_fault(tmp_path, old, new, cause):
    (tmp_path / "ours.toml").write_text(VARIANT.replace(old, new), encoding="utf-8")
    with pytest.raises(CheiloError, match=rf"ours\.toml.*{cause}"):
        read_procedure(tmp_path / "ours.toml")
