from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from cheilo.anatomy import Cleft, mouth_width
from cheilo.anatomy.curves import height_at
from cheilo.anatomy.names import OUTLINE
from cheilo.anatomy.phantom import Look, phantom
from cheilo.anatomy.procedures import BUILT_IN, find_procedure
from cheilo.errors import CheiloError
from cheilo.photo import FLIP, TURN_CLOCKWISE
from cheilo.repair import procedure_diagram
from cheilo.repair.scar import scar_lines
from cheilo.repair.sheet import NOSE_STIFFNESS, VERMILION_STIFFNESS
from cheilo.simulation import simulate
from tests.repair.soundness import random_repair, soundness

LEFT, BOTH = Cleft(left="complete"), Cleft("complete", "complete")


@cache
def marked(cleft=LEFT, tone=0.3, **options):
    photo, landmarks = phantom(cleft, tone, seed=3, size=480, **options)
    return photo, landmarks.without(*OUTLINE)


def repaired(procedure="millard", cleft=LEFT, tone=0.3, **options):
    return simulate(*marked(cleft, tone), procedure, **options).repair


def colours(repair, positions, picture=None):
    """The picture's colours at positions of the mouth frame."""
    columns, rows = repair.flap.canvas.in_photo(positions).round().astype(int).T
    return (repair.picture() if picture is None else picture)[rows, columns].astype(float)


def along_scar(repair):
    seam = scar_lines(repair.flap.procedure, ("l",), repair.lip).skin[0]
    return np.linspace(seam[0], seam[-1], 20)[4:-4]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_anatomy_is_repaired_soundly(seed):
    result = soundness(random_repair(seed))
    assert (result.flipped, result.unfilled) == (0, 0)
    assert result.miss < 0.01


@pytest.mark.parametrize("procedure", BUILT_IN)
def test_each_procedure_closes_its_own_incisions_onto_its_own_scar(procedure):
    cleft = BOTH if find_procedure(procedure).bilateral else LEFT
    repair = repaired(procedure, cleft)
    positions = repair.settled.positions
    for corner in scar_lines(repair.flap.procedure, ("l",), repair.lip).skin[0]:
        # One mass from each side of the cleft.
        assert (np.abs(positions - corner) < 0.005).sum() >= 2
    skin = colours(repair, [0.4 - 0.3j])[0]
    assert np.abs(colours(repair, along_scar(repair)) - skin).max() < 45


def test_the_nose_is_stiffer_than_skin_and_the_vermilion_softer():
    flap = repaired().flap
    at, mesh = flap.incisions.carried, flap.sheet.mesh
    centres = mesh.rest[mesh.triangles].mean(axis=1)
    places = [at["sn"] - 0.25j, at["cphi_r"] - 0.05 - 0.08j, at["cphi_r"] + 0.04j]
    found = [flap.sheet.stiffness[np.abs(centres - place).argmin()] for place in places]
    assert found == [NOSE_STIFFNESS, 1, VERMILION_STIFFNESS]


def test_nothing_changes_outside_the_nose_and_upper_lip():
    photo, landmarks = marked()
    noisy = np.random.default_rng(0).integers(0, 256, photo.pixels.shape, np.uint8)
    repair = simulate(replace(photo, pixels=noisy), landmarks, "millard").repair
    rows, columns = np.nonzero((repair.picture() != noisy).any(axis=2))
    changed = (columns + 1j * rows - repair.flap.canvas.origin) / repair.flap.canvas.unit
    assert len(changed) > 1000
    assert np.abs(changed.real).max() < repair.flap.canvas.x[-1]
    assert changed.imag.min() > repair.flap.canvas.y[0]
    lower_lip = changed[np.abs(changed.real) < 0.25]
    assert (lower_lip.imag - height_at(repair.lip.lower_lip, lower_lip.real)).max() < 0.1


@pytest.mark.parametrize("change", [FLIP, TURN_CLOCKWISE])
def test_mirroring_or_turning_the_photo_does_the_same_to_the_picture(change):
    photo, landmarks = marked()
    straight = simulate(photo, landmarks, "millard")
    other = simulate(photo.reoriented(change), landmarks.reoriented(change, photo.size), "millard")
    expected = replace(photo, pixels=straight.picture()).reoriented(change).pixels
    assert np.quantile(cv2.absdiff(other.picture(), expected), 0.999) < 10


@pytest.mark.parametrize("cleft", [LEFT, BOTH])
def test_the_nostril_stays_open(cleft):
    repair = repaired("mulliken" if cleft.is_bilateral else "millard", cleft)
    inside = repair.lip.nostril["l"].mean() + 0.012j
    assert colours(repair, [inside]).mean() < 0.6 * colours(repair, [repair.lip.at["sn"] + 0.1j]).mean()


def test_the_vermilion_runs_unbroken_across_the_seam_and_hides_the_teeth():
    repair = simulate(*marked(look=Look(teeth=True)), "millard").repair
    x = np.linspace(-0.25, 0.25, 60)
    red = colours(repair, x + 0.5j * (height_at(repair.lip.border, x) + height_at(repair.lip.edge, x)))
    assert np.abs(np.diff(red, axis=0)).max() < 10
    assert (red[:, 0] > 1.25 * red[:, 1]).all()


def test_the_scar_fades_from_red_and_is_worse_in_a_weaker_result():
    def redness(**options):
        repair = repaired("straight-line", **options)
        red, green, _ = colours(repair, along_scar(repair)).mean(axis=0)
        return red / green

    assert redness(months=0.25) > redness(months=3) > redness(months=12) > redness(months=60)
    assert redness(grade="weaker") > redness(grade="typical") > redness(grade="better")


def test_a_grey_photo_stays_grey():
    photo, landmarks = marked()
    grey = replace(photo, pixels=photo.pixels[..., [1, 1, 1]].copy())
    assert np.ptp(simulate(grey, landmarks, "millard", months=0.25).picture(), axis=2).max() <= 1


def test_a_weaker_result_has_a_notch():
    def gap_under_scar(grade):
        lip = repaired(grade=grade).lip
        x = lip.at["free_medial_l"].real + np.array([-0.12, 0, 0.12])
        before, under, after = height_at(lip.edge, x)
        return (before + after) / 2 - under

    assert gap_under_scar("weaker") > gap_under_scar("typical") + 0.008


def test_the_tissue_follows_a_dragged_point():
    repair = repaired()
    width = mouth_width(repair.prediction.points)
    wanted = tuple(np.add(repair.prediction.points["cphi_l"], (0.02 * width, -0.04 * width)))
    dragged = repair.flap.close(repair.prediction.moved("cphi_l", wanted), start=repair)
    assert dragged.drawn_points()["noordhoff_l"] == pytest.approx(wanted, abs=0.005 * width)


@pytest.mark.parametrize("cleft", [Cleft(right="incomplete"), BOTH])
def test_a_wild_drag_is_drawn_without_a_flip_or_refused(cleft):
    repair, rng = repaired("mulliken" if cleft.is_bilateral else "millard", cleft), np.random.default_rng(0)
    points, drawn = repair.prediction.points, 0
    for turn, name in enumerate(sorted(set(points) - {"sti"})):
        place = rng.normal(points[name], 60) if turn % 2 else points[rng.choice(sorted(points))]
        try:
            dragged = repair.flap.close(repair.prediction.moved(name, tuple(place)), repair)
        except CheiloError:
            continue
        drawn += dragged.draw(200).pixels.any()
        assert repair.flap.sheet.mesh.areas(dragged.settled.positions).min() > 0
    assert 5 < drawn < len(points) - 1


def test_a_preview_looks_like_the_full_picture():
    repair = repaired()
    full, preview = repair.draw(), repair.draw(200)
    assert preview.box == full.box
    assert max(preview.pixels.shape) == 200
    shrunk = cv2.resize(full.pixels, preview.pixels.shape[1::-1], interpolation=cv2.INTER_AREA)
    assert cv2.absdiff(shrunk, preview.pixels).mean() < 2


def test_the_animation_runs_from_the_photo_to_the_repair():
    repair = repaired()
    frames = repair.animation(8, None)
    left, top, right, bottom = frames[0].box
    assert np.array_equal(frames[0].pixels, repair.flap.photo.pixels[top:bottom, left:right])
    assert np.array_equal(frames[-1].pixels, repair.draw().pixels)
    gaps = [(frame.pixels.mean(axis=2) < 70).sum() for frame in frames[:5]]
    assert gaps == sorted(set(gaps), reverse=True)


def test_the_overlays_mark_the_cleft_and_leave_the_chin():
    repair = repaired()
    left, top, right, bottom = repair.draw().box
    gap = (repair.flap.incisions.carried["cphi_l"] + repair.flap.incisions.carried["noordhoff_l"]) / 2
    for overlay, under in (
        (repair.flap.incision_overlay(), repair.flap.photo.pixels),
        (repair.strain_map(), repair.picture()),
    ):
        picture = under.copy()
        picture[top:bottom, left:right] = overlay.pixels
        change = np.abs(colours(repair, [gap, 0.2j], picture) - colours(repair, [gap, 0.2j], under)).max(axis=1)
        assert change[0] > 20
        assert change[1] == 0


def test_every_procedure_has_a_diagram_of_its_own():
    diagrams = [procedure_diagram(procedure) for procedure in BUILT_IN]
    assert len({diagram.after.cuts for diagram in diagrams}) == len({d.before.cuts for d in diagrams}) == len(BUILT_IN)
    corners = np.concatenate([cut for d in diagrams for cut in d.before.cuts + d.after.cuts])
    assert corners.min() > 0
    assert corners.max() < 1
