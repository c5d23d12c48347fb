import pytest

from cheilo.anatomy import Cleft, Landmarks
from cheilo.anatomy.measures import KEYS, measure, measure_label
from cheilo.photo.photo import Orientation

# A mouth 100 wide, whose distances are sides of whole-number right triangles.
POINTS = {
    "en_r": (60, 0),
    "en_l": (140, 0),
    "al_r": (55, 80),
    "al_l": (145, 80),
    "sbal_r": (70, 100),
    "sbal_l": (130, 109),
    "sn": (90, 100),
    "cphi_r": (70, 121),
    "ls": (80, 122),
    "cphi_l": (90, 120),
    "noordhoff_l": (130, 120),
    "ch_r": (50, 142),
    "ch_l": (150, 142),
    "sti": (100, 140),
}


def test_measures_worked_by_hand():
    assert measure(Cleft(left="complete"), POINTS) == pytest.approx(
        {
            "philtral_height_ratio": 20 / 29,
            "lateral_height_ratio": 11 / 21,
            "lip_length_ratio": (20**2 + 22**2) ** 0.5 / 29,
            "nostril_width_ratio": 41 / 20,
            "cleft_width_ratio": 0.4,
            "alar_asymmetry": -0.09,
            "midline_deviation": 0.1,
        }
    )


def test_after_surgery_the_peak_is_the_medial_one():
    after = measure(Cleft(left="complete"), POINTS, after=True)
    assert after["cleft_width_ratio"] == 0
    assert after["lateral_height_ratio"] == pytest.approx((40**2 + 11**2) ** 0.5 / 21)
    assert measure(Cleft(left="repaired"), POINTS) == after


def test_a_right_cleft_measures_as_its_mirror_image():
    flipped = Landmarks(Cleft(left="complete"), POINTS).reoriented(Orientation(True, 0), (200, 200))
    assert measure(flipped.cleft, flipped.points) == pytest.approx(measure(Cleft(left="complete"), POINTS))


def test_a_bilateral_cleft_compares_left_with_right_and_has_a_width_a_side():
    values = measure(Cleft("complete", "incomplete"), POINTS | {"noordhoff_r": (60, 121)})
    assert set(values) == set(KEYS)
    assert len({measure_label(key) for key in values}) == len(KEYS)
    assert [values[f"cleft_width_ratio{side}"] for side in ("_r", "_l", "")] == pytest.approx([0.1, 0.4, 0.4])
    assert (values["nostril_width_ratio"], values["nose_width"]) == pytest.approx((41 / 20, 0.9))
