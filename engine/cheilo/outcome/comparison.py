"""One patient's prediction against their real result."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.frame import complex_points, mouth_width
from cheilo.anatomy.measures import measure
from cheilo.arrays import Point, Points
from cheilo.outcome.cases import MOVING
from cheilo.outcome.cohort import Visit, check_visit
from cheilo.outcome.model_file import starter_model
from cheilo.outcome.pairs import Suspect, aligned_pairs
from cheilo.outcome.prediction import Prediction


@dataclass(frozen=True, eq=False)
class Comparison:
    """The real result, laid over the photo before surgery with growth and an opened mouth taken out."""

    prediction: Prediction
    # The moving points, in the pixels of the photo before surgery.
    real: dict[str, Point]
    # From each predicted point to the real one, in mouth widths.
    distances: dict[str, float]
    real_measures: dict[str, float]
    # Set if the pair looks mismarked or mirrored, and so the figures mean little.
    suspect: Suspect | None

    @property
    def error(self) -> float:
        """The mean distance, in mouth widths."""
        return float(np.mean(list(self.distances.values())))

    def is_within_range(self, name: str) -> bool:
        """Whether a real point, or a real measure, lies in its 90% range."""
        if name in self.distances:
            return self.distances[name] * mouth_width(self.prediction.before.points) <= self.prediction.radius[name]
        predicted = self.prediction.measures[name]
        return predicted.low <= self.real_measures[name] <= predicted.high

    def millimetres(self, name: str) -> float | None:
        """A point's distance, if the photo before surgery has a scale."""
        before = self.prediction.before
        return before.mm_per_pixel and self.distances[name] * mouth_width(before.points) * before.mm_per_pixel


def compare(prediction: Prediction, after: Points) -> Comparison:
    """Compare with the points of a follow-up photo, in that photo's own pixels."""
    before = prediction.before
    visit = Visit("", prediction.procedure.family, prediction.months, before.cleft, before.points, after)
    check_visit(visit)
    (pairs,), suspects = aligned_pairs([visit], starter_model())
    in_photo = pairs.cases.to_photo({name: pairs.real[name] for name in MOVING})
    real = {name: complex(in_photo[name][0]) for name in MOVING}
    predicted, points = complex_points(prediction.points), {name: (p.real, p.imag) for name, p in real.items()}
    return Comparison(
        prediction=prediction,
        real=points,
        distances={name: abs(predicted[name] - real[name]) / mouth_width(before.points) for name in MOVING},
        real_measures=measure(before.cleft, {**before.points, **points}, after=True),
        suspect=suspects[0] if suspects else None,
    )
