"""The predicted points as they are shown on the simulation."""

from cheilo.anatomy.names import BASE, EYES, required_names, split_name, sutured_pairs
from cheilo.arrays import Points
from cheilo.outcome import Prediction
from cheilo_app.viewer.painting import DOUBTFUL, WHITE
from cheilo_app.viewer.points import Handle

_STEERING_OUTLINES = ("nostril_medial", "nostril_top", "nostril_lateral", "vermilion")


def adjustable_names(prediction: Prediction) -> list[str]:
    """The points that the tissue follows. A sutured pair is one point."""
    cleft = prediction.cleft
    fixed = {*EYES, "sti", *(lateral for side in cleft.open_sides for _, lateral in sutured_pairs(side))}
    outlines = (name for name in prediction.points if split_name(name)[0] in _STEERING_OUTLINES)
    return [name for name in (*required_names(cleft), *outlines) if name not in fixed]


def drag_handles(prediction: Prediction, shifts: Points) -> dict[str, Handle]:
    """The points to drag. Those with `shifts` are amber, and do not wait for the picture to catch up."""
    required, handles = required_names(prediction.cleft), {}
    for name in adjustable_names(prediction):
        (x, y), (dx, dy) = prediction.points[name], shifts.get(name, (0, 0))
        handles[name] = Handle((x + dx, y + dy), DOUBTFUL if name in shifts else WHITE, 4 if name in required else 2.5)
    return handles


def range_handles(typical: Prediction) -> dict[str, Handle]:
    """A circle round each typical point, which stays there whatever result is drawn."""
    return {
        f"range of {name}": Handle(typical.points[name], radius=1.5, halo=typical.radius[name], movable=False)
        for name in adjustable_names(typical)
        if name in BASE
    }
