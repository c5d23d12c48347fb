"""One request for a result, and the work that answers it. Runs in the worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from cheilo.anatomy import Landmarks
from cheilo.anatomy.procedures import Procedure
from cheilo.arrays import Point
from cheilo.marking.outlines import trace_outlines
from cheilo.outcome import Grade, Model, Prediction, predict
from cheilo.photo import Photo
from cheilo.repair import Flap, Repair
from cheilo.simulation import Simulation, time_since_surgery
from cheilo.text import tr
from cheilo_app.viewer.picture import Picture

# A flap is for one thread at a time, so every job that touches one runs on this lane.
LANE = "repair"
PREVIEW_SIDE = 640


@dataclass(frozen=True)
class Choices:
    """What the user has asked to see. `shifts` move predicted points, so they hold as the time slider moves."""

    procedure: Procedure | None = None
    months: float = 12.0
    grade: Grade = "typical"
    age_months: float | None = None
    care: Mapping[str, bool] | None = None
    shifts: Mapping[str, Point] = field(default_factory=dict)
    incisions: bool = False
    strain: bool = False


@dataclass(frozen=True, eq=False)
class Request:
    """Everything that a result depends on."""

    photo: Photo
    landmarks: Landmarks
    before: Picture
    choices: Choices
    model: Model | None

    def but(self, **changes: object) -> "Request":
        """With other choices."""
        return replace(self, choices=replace(self.choices, **changes))  # type: ignore[arg-type]


@dataclass(frozen=True, eq=False)
class Drawing:
    """A result ready for the screen. `unadjusted` is the model's own prediction; ranges lie round the `typical` one."""

    request: Request
    simulation: Simulation
    unadjusted: Prediction
    typical: Prediction
    before: Picture
    after: Picture
    is_final: bool


def draw(request: Request, last: Drawing | None, final: bool) -> Drawing:
    """A quick preview that starts from the `last` drawing, or the `final` picture, as `cheilo predict` draws it."""
    choices = request.choices
    assert choices.procedure is not None
    if last and _cuts_alike(last.request, request):
        flap, start = last.simulation.repair.flap, None if final else last.simulation.repair
    else:
        flap, start = Flap(request.photo, trace_outlines(request.photo, request.landmarks), choices.procedure), None
    if last and _predicts_alike(last.request, request):
        unadjusted, typical = last.unadjusted, last.typical
    else:
        asked = partial(
            predict, flap.landmarks, choices.procedure, months=choices.months, age_months=choices.age_months
        )
        unadjusted = asked(model=request.model, care=choices.care, grade=choices.grade)
        typical = unadjusted if choices.grade == "typical" else asked(model=request.model, care=choices.care)
    prediction = unadjusted
    for name, (dx, dy) in choices.shifts.items():
        x, y = unadjusted.points[name]
        prediction = prediction.moved(name, (x + dx, y + dy))
    repair = flap.close(prediction, start)
    return Drawing(request, Simulation(repair), unadjusted, typical, *_pictures(request, repair, final), final)


def _pictures(request: Request, repair: Repair, final: bool) -> tuple[Picture, Picture]:
    """The photo and the simulation, each with its overlay."""
    choices, prediction = request.choices, repair.prediction
    side = None if final else PREVIEW_SIDE
    before = request.before
    if choices.incisions:
        note = tr("Incisions and discarded tissue: an illustration, not for surgical marking.")
        before = before.with_patch(repair.flap.incision_overlay(side), note=note)
    notes = [tr("Adjusted by the clinician.")] if prediction.adjusted else []
    if choices.strain:
        notes.append(tr("Relative strain of the drawing, from purple (little) to yellow (most). Not surgical tension."))
    time = time_since_surgery(choices.months)
    titles = {
        "typical": tr("Simulation: typical result after {time}", time=time),
        "better": tr("Simulation: better result after {time}", time=time),
        "weaker": tr("Simulation: weaker result after {time}", time=time),
    }
    after = request.before.with_patch(
        repair.strain_map(side) if choices.strain else repair.draw(side),
        title=titles[choices.grade],
        points=prediction.points,
        simulated=True,
        note="\n".join(notes),
    )
    return before, after


def _cuts_alike(one: Request, other: Request) -> bool:
    return (one.photo, one.landmarks, one.choices.procedure) == (other.photo, other.landmarks, other.choices.procedure)


def _predicts_alike(one: Request, other: Request) -> bool:
    unshifted = one.but(shifts={}).choices == other.but(shifts={}).choices
    return unshifted and one.model is other.model and _cuts_alike(one, other)
