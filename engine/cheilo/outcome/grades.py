"""A better and a weaker result, each part of the way to the edge of the model's range."""

from typing import Literal

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES, other_side
from cheilo.arrays import Floats
from cheilo.outcome.cases import MOVING, Cases, Faces, middle, span
from cheilo.outcome.limits import possible_lip, within

Grade = Literal["typical", "better", "weaker"]
GRADES: tuple[Grade, ...] = ("better", "typical", "weaker")

# Of the 90% radius: about one standard deviation. All the faults at once are rarer than any one of them.
_REACH = 0.5
# A better result keeps this much of the typical one's asymmetry.
_KEPT = 0.25


def graded(cases: Cases, typical: Faces, radii: Floats, grade: Grade) -> tuple[Faces, Floats | float]:
    """The moving points of a grade, and the depth of its notch in the vermilion."""
    if grade == "typical":
        return typical, 0.0
    reach = dict(zip(MOVING, _REACH * radii.T, strict=True))
    if grade == "better":
        return possible_lip(cases, _better(cases, typical, reach)), 0.0
    return possible_lip(cases, _weaker(cases, typical, reach)), 0.9 * reach["cphi_l"]


def _weaker(cases: Cases, typical: Faces, reach: dict[str, Floats]) -> Faces:
    """A short lip under a wide, low nostril."""
    points = dict(typical)
    for side in cases.open_sides:
        # The scar draws the whole bow up, and its own peak furthest.
        for name, share in ((f"cphi_{side}", 0.8), ("ls", 0.25), (f"cphi_{other_side(side)}", 0.2)):
            points[name] = points[name] - 1j * share * reach[f"cphi_{side}"] / np.sqrt(len(cases.open_sides))
        for name in (f"sbal_{side}", f"al_{side}"):
            points[name] = typical[name] + reach[f"sbal_{side}"] * (0.9 * OUTWARD[side] + 0.3j)
        points["sn"] = points["sn"] - 0.35 * OUTWARD[side] * reach["sn"]
    return points


def _better(cases: Cases, typical: Faces, reach: dict[str, Floats]) -> Faces:
    """Each repaired side nearer to the other's mirror image; after a bilateral cleft, a narrower nose too."""
    # The nose is mirrored in the columella and the bow in its low point, both along the line of the mouth.
    along = span(typical, "ch") / np.abs(span(typical, "ch"))
    points = dict(typical)
    points["sn"] = within(
        typical["sn"] + 0.5 * (middle(typical, "sbal") - typical["sn"]).real, typical["sn"], reach["sn"]
    )
    for stem, centre in (("sbal", points["sn"]), ("al", points["sn"]), ("cphi", typical["ls"])):
        for side in cases.open_sides:
            name = f"{stem}_{side}"
            twin = centre - along * ((typical[f"{stem}_{other_side(side)}"] - centre) / along).conj()
            wanted = typical[name] + (1 - _KEPT) * (twin - typical[name]) / len(cases.open_sides)
            if cases.open_sides == SIDES and stem != "cphi":
                wanted = wanted - 0.5 * OUTWARD[side] * reach[f"sbal_{side}"]
            points[name] = within(wanted, typical[name], reach[name])
    return points
