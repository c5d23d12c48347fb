"""From landmarks and a procedure to a prediction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import SIDES, Cleft
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.measures import measure
from cheilo.anatomy.names import OUTLINE, mirrored_name, required_names
from cheilo.anatomy.procedures import Procedure, check_suits, find_procedure
from cheilo.arrays import Floats, Point, Points
from cheilo.errors import CheiloError
from cheilo.outcome.cases import CARE, MAX_MONTHS, MOVING, Case, Cases, Faces
from cheilo.outcome.followers import neighbour_weights, seam
from cheilo.outcome.grades import GRADES, Grade, graded
from cheilo.outcome.model import Model, Part
from cheilo.outcome.model_file import starter_model
from cheilo.outcome.prediction import STILL, Measure, Prediction
from cheilo.outcome.rule import lower_lip
from cheilo.text import tr

# Predicted points and their radii, in a photo's pixels.
Placed = tuple[dict[str, Point], dict[str, float]]
# Points that follow from others are as sure as the nearest predicted ones.
_RANGE_OF = {"cphi": ("noordhoff", "free_medial", "free_lateral", "vermilion", "lip_edge")}
_RANGE_OF["sbal"] = ("sill_medial", "sill_lateral", "nostril_medial", "nostril_top", "nostril_lateral")


@dataclass(frozen=True)
class Question:
    """A `Case` that has no follow-up yet."""

    cleft: Cleft
    before: Points
    procedure: str
    months: float
    age_months: float | None
    care: Mapping[str, bool]


def predict(
    landmarks: Landmarks,
    procedure: str | Procedure,
    *,
    months: float = 12.0,
    age_months: float | None = None,
    model: Model | None = None,
    grade: Grade = "typical",
    care: Mapping[str, bool] | None = None,
) -> Prediction:
    """Where the landmarks will be `months` after the procedure, on today's face.

    `age_months` is the age at surgery; None is unknown. `care` holds what is known of `moulding`, `lip_adhesion`,
    `primary_rhinoplasty` and `cleft_palate`, which only a clinic's model reads. The default model is the starter.
    """
    procedure, model = find_procedure(procedure), model or starter_model()
    check_suits(procedure, landmarks.cleft)
    check_landmarks(landmarks)
    _check_question(months, age_months, grade, care or {})
    question = Question(landmarks.cleft, landmarks.points, procedure.family, months, age_months, care or {})
    case = Cases.of([question])
    part = model.part(procedure.bilateral)
    typical = part.predict(case)
    moved, notch = graded(case, typical, part.ranges.radii(case), grade)
    ((points, radius),) = in_photos([question], case, part, moved, notch)
    return Prediction(
        before=landmarks,
        procedure=procedure,
        months=float(months),
        age_months=None if age_months is None else float(age_months),
        grade=grade,
        points=points,
        radius=radius,
        measures=_measures(landmarks, points, case, part, typical),
        model=model.info(procedure.bilateral, procedure.family),
        is_unusual=bool(part.strangeness(case)[0] > 1),
        revision=model.revision.risk(case, model.is_simulated) if model.revision else None,
    )


def _check_question(months: float, age_months: float | None, grade: Grade, care: Mapping[str, bool]) -> None:
    if not 0 <= months <= MAX_MONTHS:
        raise CheiloError(tr("The time since surgery must be from 0 to {most} months.", most=MAX_MONTHS))
    if age_months is not None and not 0 <= age_months <= MAX_MONTHS:
        raise CheiloError(tr("The age must be from 0 to {most} months.", most=MAX_MONTHS))
    for given, known in (([grade], GRADES), (care, CARE)):
        if unknown := [name for name in given if name not in known]:
            raise CheiloError(tr('"{name}" is unknown. Choose from: {known}.', name=unknown[0], known=", ".join(known)))


def in_photos(
    sources: Sequence[Case], cases: Cases, part: Part, moved: Faces, notch: Floats | float = 0.0
) -> list[Placed]:
    """For cases of one kind: every name that each one marked, predicted, and its radius, in that photo's pixels."""
    nowhere = {name: np.full(len(cases), np.nan + 0j) for name in cases.face}
    lip = nowhere | moved | seam(cases, moved, notch) | part.outlines(cases, moved)
    positions = {name: points.tolist() for name, points in cases.to_photo(lip).items()}

    radii = dict(zip(MOVING, part.ranges.radii(cases).T * np.abs(cases.step), strict=True))
    for side in SIDES:
        radii |= {f"{stem}_{side}": radii[f"{leader}_{side}"] for leader in _RANGE_OF for stem in _RANGE_OF[leader]}
    # A point that stays is still marked with some error, as the steadiest of the others is.
    radii |= dict.fromkeys(STILL, np.min(list(radii.values()), axis=0))
    sizes = {name: np.where(cases.flipped, radii[mirrored_name(name)], radii[name]).tolist() for name in radii}

    results = []
    for row, source in enumerate(sources):
        known = {*required_names(source.cleft), *OUTLINE}
        points, radius = {}, {}
        for name, (x, y) in source.before.items():
            if name in STILL:
                points[name], radius[name] = (float(x), float(y)), sizes[name][row]
            elif name in known:
                points[name], radius[name] = (positions[name][row].real, positions[name][row].imag), sizes[name][row]
        if len(points) < len(source.before):
            _add_others(source, cases[np.array([row])], points, radius)
        results.append(({name: points[name] for name in source.before}, {name: radius[name] for name in source.before}))
    return results


def _add_others(source: Case, case: Cases, points: dict[str, Point], radius: dict[str, float]) -> None:
    """Points of names that Cheilo does not know follow their neighbours, unless they lie on the lower lip or below."""
    others = [name for name in source.before if name not in points]
    leaders = required_names(source.cleft)
    old, followers = (np.array([complex(*source.before[name]) for name in names]) for names in (leaders, others))
    weights = neighbour_weights(followers / case.step, old / case.step)
    in_lip = (followers - case.origin) / case.step
    upper = in_lip.imag < lower_lip(case.face, np.where(case.flipped, -in_lip.real, in_lip.real))
    moved = followers + upper * (weights @ (np.array([complex(*points[name]) for name in leaders]) - old))
    sizes = np.maximum(weights @ [radius[name] for name in leaders], radius["sti"])
    points |= {name: (point.real, point.imag) for name, point in zip(others, moved.tolist(), strict=True)}
    radius |= dict(zip(others, sizes.tolist(), strict=True))


def _measures(landmarks: Landmarks, points: Points, case: Cases, part: Part, typical: Faces) -> dict[str, Measure]:
    before, predicted = measure(landmarks.cleft, landmarks.points), measure(landmarks.cleft, points, after=True)
    centres, widening = case.measures(typical), part.ranges.widening(case)[0]
    measures = {}
    for key in before:
        centre, margin = float(centres[key][0]), float(widening * part.ranges.margin.get(key, 0.0))
        low = centre - margin if key == "alar_asymmetry" else max(centre - margin, 0.0)
        measures[key] = Measure(key, before[key], predicted[key], low, centre + margin)
    return measures
