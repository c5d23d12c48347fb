import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import SIDES, Cleft, Extent
from cheilo.anatomy.frame import face_frame, mouth_width
from cheilo.anatomy.names import EYES, OUTLINE, sutured_pairs
from cheilo.anatomy.phantom import Look, Tissue, close_up, draw_phantom, phantom, phantom_tissue
from cheilo.anatomy.simulated import simulated_face
from cheilo.errors import CheiloError
from cheilo.photo.photo import TURN_CLOCKWISE

SIZE = 320
clefts = st.builds(Cleft, st.sampled_from(Extent), st.sampled_from(Extent))
seeds = st.integers(0, 2**32)


def face(cleft, seed=0, opening=0.0):
    return close_up(simulated_face(np.random.default_rng(seed), cleft, age_months=4, opening=opening, turn=0), SIZE)


def near(image, landmarks, name, reach):
    """The values within `reach` mouth widths of a point."""
    x, y = np.rint(landmarks.points[name]).astype(int)
    radius = round(reach * mouth_width(landmarks.points))
    return image[y - radius : y + radius + 1, x - radius : x + radius + 1]


def test_a_seed_gives_one_picture_and_another_seed_another():
    (first, points), (again, same), (other, _) = (phantom(seed=seed, size=200) for seed in (3, 3, 4))
    assert np.array_equal(first.pixels, again.pixels)
    assert (first.sha256, points) == (again.sha256, same)
    assert first.sha256 != other.sha256


def test_a_phantom_is_marked_as_synthetic_away_from_the_lip():
    photo, landmarks = phantom(tone=0.8)
    rows, _ = np.nonzero(photo.pixels.min(axis=2) > 235)
    assert photo.synthetic
    assert len(rows) > 100, "the caption's white letters"
    assert rows.min() > landmarks.points["sti"][1] + 0.5 * mouth_width(landmarks.points)


def test_a_phantom_has_outline_points_and_no_eyes():
    photo, landmarks = phantom(Cleft("incomplete", "complete"), size=200, opening=0.4)
    check_landmarks(landmarks, photo.size)
    assert set(OUTLINE) <= set(landmarks.points)
    assert not set(EYES) & set(landmarks.points)


@settings(max_examples=25)
@given(clefts, seeds, st.sampled_from([0.0, 0.3]))
def test_the_drawn_borders_run_through_the_landmarks(cleft, seed, opening):
    landmarks = face(cleft, seed, opening)
    tissue = phantom_tissue(landmarks, SIZE, seed)

    def at(name):
        return set(near(tissue, landmarks, name, reach=0.015).ravel())

    peaks = [f"noordhoff_{side}" for side in cleft.open_sides]
    for name in ("ls", "cphi_r", "cphi_l", "vermilion_r", "vermilion_l", *peaks):
        assert at(name) >= {Tissue.SKIN, Tissue.VERMILION}, name
    for name in ("nostril_top_r", "nostril_top_l"):
        assert at(name) >= {Tissue.SKIN, Tissue.SHADOW}, name
    if opening:
        feet = [name for side in cleft.open_sides for name in sutured_pairs(side)[2]]
        for name in ("sti", "lip_edge_r", "lip_edge_l", *feet):
            assert Tissue.VERMILION in at(name), name
            assert at(name) & {Tissue.SHADOW, Tissue.MUCOSA}, name


@pytest.mark.parametrize("extent", Extent)
def test_only_a_complete_cleft_joins_the_nostril_to_the_mouth(extent):
    landmarks = face(Cleft(left=extent), opening=0.3)
    hollow = phantom_tissue(landmarks, SIZE) >= Tissue.MUCOSA
    _, parts = cv2.connectedComponents(hollow.astype(np.uint8))
    mouth = near(parts, landmarks, "sti", reach=0.02).max()
    joined = {side: mouth in near(parts, landmarks, f"nostril_top_{side}", reach=0.03) for side in SIDES}
    assert joined == {"r": False, "l": extent is Extent.COMPLETE}


@pytest.mark.parametrize("tone", [0.0, 0.5, 1.0])
def test_the_tissue_truth_describes_the_picture(tone):
    landmarks, look = face(Cleft(left="complete"), opening=0.3), Look(teeth=True)
    lab = cv2.cvtColor(draw_phantom(landmarks, SIZE, tone, look=look).pixels, cv2.COLOR_RGB2LAB)
    tissue = phantom_tissue(landmarks, SIZE, look=look)
    lightness, redness = (
        {kind: np.median(lab[tissue == kind, channel]) for kind in list(Tissue)[1:]} for channel in (0, 1)
    )
    assert min(lightness, key=lightness.get) is Tissue.SHADOW
    assert lightness[Tissue.TEETH] > 1.5 * lightness[Tissue.MUCOSA]
    assert redness[Tissue.VERMILION] > redness[Tissue.SKIN] > redness[Tissue.TEETH]


def test_a_higher_tone_is_darker():
    brightness = [phantom(tone=tone, size=100)[0].pixels.mean() for tone in (0, 0.3, 0.6, 1)]
    assert np.all(np.diff(brightness) < -15)


def test_teeth_gum_and_premaxilla_are_optional():
    landmarks = face(Cleft("complete", "complete"), opening=0.2)

    def area(kind, **look):
        return np.count_nonzero(phantom_tissue(landmarks, SIZE, look=Look(**look)) == kind)

    assert area(Tissue.TEETH) == 0 < area(Tissue.TEETH, teeth=True)
    assert area(Tissue.MUCOSA, gum=False) < area(Tissue.MUCOSA, premaxilla=0) < area(Tissue.MUCOSA, premaxilla=1)


def test_a_fresh_scar_is_redder_than_a_mature_one_and_lies_on_the_repaired_side():
    landmarks = face(Cleft(left="repaired"))
    fresh, mature = (draw_phantom(landmarks, SIZE, look=Look(scar=scar)).pixels.astype(int) for scar in (1, 0))
    redder = (fresh - mature) @ (1, -1, 0)
    assert redder.max() > 10
    assert np.nonzero(redder > 3)[1].min() > min(landmarks.points[name][0] for name in ("sn", "ls"))


def test_turning_the_landmarks_turns_the_face():
    landmarks = face(Cleft(right="incomplete"))
    turned = phantom_tissue(landmarks.reoriented(TURN_CLOCKWISE, (SIZE, SIZE)), SIZE)
    assert np.mean(turned == np.rot90(phantom_tissue(landmarks, SIZE), -1)) > 0.995


@settings(max_examples=15)
@given(clefts, seeds)
def test_any_whole_face_is_drawn_from_the_required_points_alone(cleft, seed):
    landmarks = simulated_face(np.random.default_rng(seed), cleft, size=SIZE).without(*OUTLINE)
    pixels = draw_phantom(landmarks, (SIZE + 40, SIZE), seed=seed).pixels.astype(int)
    assert pixels.shape == (SIZE, SIZE + 40, 3)
    x, y = face_frame(landmarks.points).to_photo((0.7, -0.6)).astype(int)
    assert pixels[y, x, 0] > pixels[y, x, 2] + 20, "a cheek"
    assert pixels.max(axis=2).min() > 5, "a pixel that is not a number would be black"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"tone": 1.5}, "tone"), ({"tone": np.nan}, "tone"), ({"size": 0}, "pixels"), ({"size": 10**5}, "pixels")],
)
def test_impossible_settings_are_refused(arguments, cause):
    with pytest.raises(CheiloError, match=cause):
        phantom(**arguments)


def test_incomplete_landmarks_are_refused():
    with pytest.raises(CheiloError, match="noordhoff_l"):
        draw_phantom(face(Cleft(left="complete")).without("noordhoff_l"), SIZE)
