"""The predicted points as they are shown on the simulation."""

from cheilo.anatomy.names import BASE, EYES, required_names, split_name, sutured_pairs
from cheilo.arrays import Points
from cheilo.outcome import Prediction
from cheilo_app.result.drawing import Drawing
from cheilo_app.viewer.painting import DOUBTFUL, WHITE
from cheilo_app.viewer.points import Handle

_STEERING_OUTLINES = ("nostril_medial", "nostril_top", "nostril_lateral", "vermilion")


def adjustable_names(prediction: Prediction) -> list[str]:
    """The points that the tissue follows. A sutured pair is one point."""
    cleft = prediction.cleft
    fixed = {*EYES, "sti", *(lateral for side in cleft.open_sides for _, lateral in sutured_pairs(side))}
    outlines = (name for name in prediction.points if split_name(name)[0] in _STEERING_OUTLINES)
    return [name for name in (*required_names(cleft), *outlines) if name not in fixed]


def result_handles(drawing: Drawing, shifts: Points, adjusting: bool, ranges: bool) -> dict[str, Handle]:
    """Points to drag, their ranges, or both. Points with `shifts` are amber, and do not wait for the picture."""
    prediction = drawing.unadjusted
    required = required_names(prediction.cleft)
    handles = {}
    for name in adjustable_names(prediction):
        has_range = ranges and name in BASE
        if adjusting or has_range:
            (x, y), (dx, dy) = prediction.points[name], shifts.get(name, (0, 0))
            handles[name] = Handle(
                (x + dx, y + dy),
                DOUBTFUL if name in shifts else WHITE,
                radius=4 if adjusting and name in required else 2.5,
                halo=prediction.radius[name] if has_range else 0,
                movable=adjusting,
            )
    return handles
