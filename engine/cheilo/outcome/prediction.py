"""A prediction: where each landmark will be, how sure that is, and what it rests on."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.measures import measure, measure_label
from cheilo.anatomy.names import EYES, point_title, sutured_pairs
from cheilo.anatomy.procedures import Procedure
from cheilo.arrays import Point, Points
from cheilo.errors import CheiloError
from cheilo.outcome.grades import Grade
from cheilo.outcome.model import FEWEST_PATIENTS, ModelInfo
from cheilo.outcome.revision import RevisionRisk
from cheilo.text import tr

FORMAT = 1
STILL = (*EYES, "sti")
# The published figures, and so the starter model, end here.
LATEST_MONTHS = 60


@dataclass(frozen=True)
class Measure:
    """One measure before surgery and as predicted. `low` to `high` should hold the real result 90% of the time."""

    key: str
    before: float
    predicted: float
    low: float
    high: float

    @property
    def label(self) -> str:
        """The name that users see."""
        return measure_label(self.key)


@dataclass(frozen=True)
class Prediction:
    """Every point of `before`, as predicted, in the same photo's pixels. Sutured pairs coincide.

    The ranges (`radius` in pixels, and each measure's) lie around the typical result, whatever the grade.
    """

    before: Landmarks
    procedure: Procedure
    months: float
    age_months: float | None
    grade: Grade
    points: Points
    radius: Mapping[str, float]
    measures: Mapping[str, Measure]
    model: ModelInfo
    is_unusual: bool = False
    revision: RevisionRisk | None = None
    adjusted: bool = False

    @property
    def cleft(self) -> Cleft:
        """The cleft before surgery."""
        return self.before.cleft

    @property
    def cautions(self) -> tuple[str, ...]:
        """Reasons to trust this prediction less, as sentences."""
        cautions = []
        if self.is_unusual:
            cautions.append(
                tr(
                    "This anatomy is unlike any that the model was trained on, so the result and its range are less "
                    "sure. Check the landmarks, and that the photo is from the front."
                )
            )
        if not self.before.is_confirmed:
            cautions.append(tr("The cleft or some landmarks were placed automatically and are not yet confirmed."))
        if not self.model.is_starter and self.model.cases < FEWEST_PATIENTS:
            cautions.append(tr("Too few past patients had this procedure for the model to learn its own effect."))
        if self.months > LATEST_MONTHS:
            cautions.append(tr("The model shows no further change after five years."))
        return tuple(cautions)

    def moved(self, name: str, point: Point) -> "Prediction":
        """With one point, and any that is sutured to it, put where the surgeon wants it."""
        if name in STILL or name not in self.points:
            raise CheiloError(tr("Surgery does not move this point: {name}.", name=point_title(name)))
        if not all(map(math.isfinite, point)):
            raise CheiloError(tr("Landmark {name} is not a finite number.", name=name))
        pairs = [pair for side in self.cleft.open_sides for pair in sutured_pairs(side) if name in pair]
        points = {**self.points, **dict.fromkeys(pairs[0] if pairs else [name], (float(point[0]), float(point[1])))}
        values = measure(self.cleft, points, after=True)
        measures = {key: replace(old, predicted=values[key]) for key, old in self.measures.items()}
        return replace(self, points=points, measures=measures, adjusted=True)

    def to_builtins(self) -> dict[str, Any]:
        """JSON-ready values that hold all of this prediction, so that it never changes with a model or procedure."""
        return {"format": FORMAT, **msgspec.json.decode(msgspec.json.encode(self, enc_hook=_as_builtin))}

    @staticmethod
    def from_builtins(record: Mapping[str, Any]) -> "Prediction":
        """The prediction that `to_builtins` gave."""
        if record.get("format") != FORMAT:
            raise CheiloError(
                tr(
                    "The stored prediction has format {found}; this Cheilo reads {known}.",
                    found=record.get("format"),
                    known=FORMAT,
                )
            )
        try:
            return msgspec.convert(record, Prediction)
        except msgspec.ValidationError as error:
            raise CheiloError(tr("The stored prediction is damaged: {reason}.", reason=error)) from error


def _as_builtin(value: Any) -> Any:
    # A caller's points may be numpy's numbers or arrays.
    return dict(value) if isinstance(value, Mapping) else value.tolist()
