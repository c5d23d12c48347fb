"""Slides the points that lie on a border across it, to where tissue and colour change at full resolution."""

from collections.abc import Iterator, Mapping

import numpy as np

from cheilo.anatomy.canvas import Canvas, to_log
from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import SIDES, Cleft
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import required_names
from cheilo.arrays import Floats32
from cheilo.errors import CheiloError
from cheilo.marking.shape_prior import Sighting
from cheilo.marking.tissues import Shown, tissue_shares
from cheilo.photo.photo import Photo

_RESOLUTION = 80
# In mouth widths: the shifts that are tried, the stretch of border that is read, and how far to each side of it.
_SHIFTS = np.linspace(-0.08, 0.08, 33)
_ALONG = np.linspace(-0.03, 0.03, 5)
_PROBE = 0.018
# Log odds that a full change of tissue, and the strongest edge in reach, give to a shift.
_TISSUE_WEIGHT, _EDGE_WEIGHT = 4.0, 2.5
_BEYOND_LIP = [Shown.MUCOSA, Shown.TEETH, Shown.SHADOW]


def border_shifts(photo: Photo, fit: Sighting, cleft: Cleft) -> dict[str, complex]:
    """How far, in pixels, each border point of `fit` should move. A faint border moves its point little."""
    points = {name: (at.real, at.imag) for name, at in fit.points.items()}
    try:
        check_landmarks(Landmarks(cleft, {name: points[name] for name in required_names(cleft)}), photo.size)
    except CheiloError:
        # Points that are out of order, or off the photo, lead to no border.
        return {}
    canvas = Canvas.around(points, _RESOLUTION)
    picture, at = canvas.cut_from(photo.pixels), canvas.named(points)
    shares, colour = tissue_shares(canvas, picture, at, cleft), canvas.blurred(to_log(picture), 0.008)
    shifts = {}
    for name, across, before, after in _crossings(at, cleft):
        places = at[name] + across * (_SHIFTS[:, None] + 1j * _ALONG)
        (tissue_before, colour_before), (tissue_after, colour_after) = (
            [canvas.sample(image, places + across * probe).mean(axis=1) for image in (shares, colour)]
            for probe in (-_PROBE, _PROBE)
        )
        change = tissue_after - tissue_before
        tissue = (change[:, after].sum(axis=1) - change[:, before].sum(axis=1)) / 2
        edge = _edge_strength(colour_after - colour_before, before, after)
        odds = np.exp(_TISSUE_WEIGHT * tissue + _EDGE_WEIGHT * edge - 0.5 * (_SHIFTS / fit.errors[name]) ** 2)
        shifts[name] = complex(np.average(_SHIFTS, weights=odds) * across * canvas.unit)
    return shifts


def _edge_strength(step: Floats32, before: list[Shown], after: list[Shown]) -> Floats32:
    """Up to 1 for a step in log colour of the kind expected: redder into the lip, darker into the mouth."""
    lighter = step.mean(axis=1)
    if Shown.SKIN in before:
        edge = 3 * (step[:, 0] - step[:, 1]) - lighter
    else:
        edge = lighter if Shown.VERMILION in after else -lighter
    return np.asarray(edge / (np.abs(edge).max() + 0.1))


def _crossings(at: Mapping[str, complex], cleft: Cleft) -> Iterator[tuple[str, complex, list[Shown], list[Shown]]]:
    """Each point, the direction across its border, and the tissues before and after it."""
    skin, red = [Shown.SKIN], [Shown.VERMILION]

    def normal(start: complex, end: complex) -> complex:
        across = 1j * (end - start) / abs(end - start)
        return across if across.imag > 0 else -across

    bow = normal(at["cphi_r"], at["cphi_l"])
    yield "sti", 1j, _BEYOND_LIP, red
    yield "ls", bow, skin, red
    for side in SIDES:
        if side not in cleft.open_sides:
            yield f"cphi_{side}", bow, skin, red
            continue
        medial = normal(at["ls"], at[f"cphi_{side}"])
        yield f"cphi_{side}", medial, skin, red
        yield f"free_medial_{side}", medial, red, _BEYOND_LIP
        for stem, before, after in (("noordhoff", skin, red), ("free_lateral", red, _BEYOND_LIP)):
            yield f"{stem}_{side}", normal(at[f"{stem}_{side}"], at[f"ch_{side}"]), before, after
