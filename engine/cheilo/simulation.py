"""The main job, from a marked photo to the picture of its repair."""

from dataclasses import dataclass

from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.procedures import Procedure, find_procedure
from cheilo.arrays import Pixels
from cheilo.files import PathLike
from cheilo.marking.outlines import trace_outlines
from cheilo.outcome import Grade, Model, Prediction, predict
from cheilo.photo import Photo, write_simulation
from cheilo.repair import Flap, Repair
from cheilo.text import tr


def simulate(
    photo: Photo,
    landmarks: Landmarks,
    procedure: str | Procedure,
    *,
    months: float = 12.0,
    age_months: float | None = None,
    model: Model | None = None,
    grade: Grade = "typical",
) -> "Simulation":
    """The likely result of `procedure`, `months` after it. With no `model`, the starter model predicts it."""
    procedure = find_procedure(procedure)
    landmarks = trace_outlines(photo, landmarks)
    prediction = predict(landmarks, procedure, months=months, age_months=age_months, model=model, grade=grade)
    flap = Flap(photo, landmarks, procedure)
    return Simulation(flap.close(prediction))


@dataclass(frozen=True, eq=False)
class Simulation:
    """A prediction and its picture."""

    repair: Repair

    @property
    def photo(self) -> Photo:
        """The photo before surgery."""
        return self.repair.flap.photo

    @property
    def prediction(self) -> Prediction:
        """The predicted points and measures, with their ranges and their model."""
        return self.repair.prediction

    @property
    def caption(self) -> list[str]:
        """What must be said wherever the picture goes."""
        prediction = self.prediction
        result = {"typical": tr("typical result"), "better": tr("better result"), "weaker": tr("weaker result")}
        lines = [
            tr(
                "{procedure}, {time} after surgery, {result}.",
                procedure=tr(prediction.procedure.name),
                time=time_since_surgery(prediction.months),
                result=result[prediction.grade],
            ),
            prediction.model.statement,
        ]
        if prediction.adjusted:
            lines.append(tr("Adjusted by the clinician."))
        if self.photo.synthetic:
            lines.append(tr("Synthetic face, not a patient."))
        return [*lines, *prediction.cautions]

    def picture(self) -> Pixels:
        """The whole photo at full size, unchanged outside the repair, and not yet labelled."""
        return self.repair.picture()

    def save(self, path: PathLike) -> None:
        """Write the picture as PNG or JPEG, marked as a simulation in its pixels and its metadata."""
        write_simulation(path, self.picture(), self.caption)


def time_since_surgery(months: float) -> str:
    """For example "1 week", "6 months" or "5 years"."""
    if months < 0.9:
        weeks = max(round(months * 4.35), 1)
        return tr("1 week") if weeks == 1 else tr("{count} weeks", count=weeks)
    if round(months) % 12:
        return tr("1 month") if round(months) == 1 else tr("{count} months", count=round(months))
    return tr("1 year") if round(months) == 12 else tr("{count} years", count=round(months / 12))
