import itertools

import numpy as np
import pytest

from cheilo.anatomy import Cleft, Extent, check_landmarks, face_frame
from cheilo.anatomy.names import EYES, OUTLINE, required_names
from cheilo.anatomy.published import published
from cheilo.anatomy.simulated import simulated_face
from tests.benchmarks.starter import cohort_values


@pytest.mark.parametrize("cleft", [Cleft(*sides) for sides in itertools.product(Extent, Extent)], ids=str)
def test_every_cleft_gives_a_whole_face_inside_its_photo(cleft):
    rng = np.random.default_rng(0)
    for _ in range(8):
        face = simulated_face(rng, cleft, size=500)
        assert set(face.points) == {*required_names(cleft), *EYES, *OUTLINE}
        check_landmarks(face, (500, 500))


def test_a_seed_gives_one_face_and_marking_error_shakes_it():
    exact, again, shaken = (simulated_face(np.random.default_rng(5), marking_error=error) for error in (0, 0, 0.02))
    assert exact == again
    offsets = np.subtract(list(shaken.points.values()), list(exact.points.values())) / face_frame(exact.points).scale
    assert offsets.std() == pytest.approx(0.02, rel=0.3)


def test_opening_lowers_the_jaw():
    shut, crying = (simulated_face(np.random.default_rng(2), opening=opening, turn=0).points for opening in (0, 0.4))
    assert (crying["sti"][1] - shut["sti"][1]) / face_frame(shut).scale == pytest.approx(0.4)
    assert crying["sn"] == shut["sn"]


@pytest.mark.parametrize(
    "figure", [f for f in published().figures if f.source in ("Yao18", "Pai05", "Tse20")], ids=lambda f: f.measure
)
def test_the_cohort_matches_the_published_means(figure):
    values = cohort_values(figure, patients=400)
    assert values.mean() == pytest.approx(figure.mean, rel=0.075, abs=0.02)
    if figure.sd:
        assert 0.55 < values.std() / figure.sd < 1.25


def test_every_figure_has_its_source():
    data = published()
    cited = {figure.source for figure in data.figures}
    cited |= {source for each in (*data.healing.values(), *data.procedures.values()) for source in each.sources}
    assert cited == set(data.sources)
