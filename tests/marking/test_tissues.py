import numpy as np
import pytest

from cheilo.anatomy import Cleft, mouth_width
from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.phantom import Tissue, phantom, phantom_tissue
from cheilo.marking.borders import border_shifts
from cheilo.marking.evidence import clicked
from cheilo.marking.shape_prior import Sighting, fit_shape
from cheilo.marking.tissues import Shown, tissue_shares

LEFT = Cleft(left="complete")


def whole_shape(truth):
    return fit_shape(truth.cleft, [clicked(truth.points)]).points


@pytest.mark.parametrize("tone", [0.0, 0.5, 1.0])
def test_tissues_are_told_apart_in_any_skin_tone(tone):
    photo, truth = phantom(LEFT, tone, size=300, opening=0.15)
    canvas = Canvas.around(truth.points, 80)
    at = canvas.named({name: (point.real, point.imag) for name, point in whole_shape(truth).items()})
    found = tissue_shares(canvas, canvas.cut_from(photo.pixels), at, LEFT).argmax(axis=2)
    tissue = phantom_tissue(truth, 300)
    upper_lip = (np.abs(canvas.x) < 0.5) & ((canvas.y > at["sn"].imag) & (canvas.y < at["sti"].imag))[:, None]
    for name in ("SKIN", "VERMILION", "SHADOW"):
        really = canvas.cut_from(np.uint8(255) * (tissue == Tissue[name])) > 250
        assert (found[really & upper_lip] == Shown[name]).mean() > 0.6, name


@pytest.mark.parametrize("offset", [-0.03, 0.03])
def test_points_slide_towards_their_borders(offset):
    photo, truth = phantom(LEFT, size=400, opening=0.15)
    points, names = whole_shape(truth), ("ls", "cphi_r", "sti")
    step = 1j * offset * mouth_width(truth.points)
    astray = {name: at + step * (name in names) for name, at in points.items()}
    shifts = border_shifts(photo, Sighting(astray, dict.fromkeys(points, 0.03)), LEFT)
    remaining = [abs(1 + shifts[name] / step) for name in names]
    assert max(remaining) < 0.8 and np.mean(remaining) < 0.5
