import math

import numpy as np
import pytest

from cheilo.anatomy import Cleft, mouth_width
from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.names import OUTLINE
from cheilo.anatomy.phantom import phantom
from cheilo.marking.outlines import find_outlines, trace_outlines


@pytest.mark.parametrize("tone", [0.1, 0.9])
@pytest.mark.parametrize("cleft", [Cleft(left="complete"), Cleft(right="incomplete"), Cleft("complete", "microform")])
def test_traced_points_lie_near_the_drawn_ones(cleft, tone):
    photo, true = phantom(cleft, tone, seed=5, size=400)
    traced = trace_outlines(photo, true.without(*OUTLINE))
    errors = [math.dist(traced.points[name], true.points[name]) / mouth_width(true.points) for name in OUTLINE]
    assert np.median(errors) < 0.04
    assert set(traced.proposed) == set(OUTLINE)
    assert traced.is_confirmed


def test_a_corrected_point_stays_and_steers_its_outline():
    photo, landmarks = phantom(seed=5, size=400)
    x, y = landmarks.points["vermilion_l"]
    corrected = landmarks.placed("vermilion_l", (x + 4, y - 7))
    assert trace_outlines(photo, corrected) == corrected
    wanted = Canvas.around(corrected.points, 96).named(corrected.points)["vermilion_l"]
    assert np.abs(find_outlines(photo, corrected).border["l"] - wanted).min() < 0.012
