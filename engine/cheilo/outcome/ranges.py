"""How far real results lie from predicted ones: 90% ranges, calibrated on held-out patients (conformal)."""

import math
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.names import mirrored_name
from cheilo.arrays import Floats, Mask
from cheilo.outcome.cases import MOVING, Cases, Faces

LEVEL = 0.9
_USUAL_WIDTH = 0.4
# The ranges that were known before count as this many patients in sharing the error out among the points.
_PRIOR_PATIENTS = 4


@dataclass(frozen=True)
class Ranges:
    """For one kind of cleft: each moving point's radius in mouth widths, and each measure's margin either way."""

    radius: dict[str, float]
    margin: dict[str, float]
    # Wider clefts end up more varied: the ranges grow by this share per mouth width of cleft.
    slope: float

    def widening(self, cases: Cases) -> Floats:
        """The factor on every range, for each case."""
        return np.clip(1 + self.slope * (cases.widest_gap - _USUAL_WIDTH), 0.6, 1.5)

    def radii(self, cases: Cases) -> Floats:
        """(cases, moving points)."""
        return np.outer(self.widening(cases), [self.radius[name] for name in MOVING])


def distances(predicted: Faces, real: Faces) -> Floats:
    """(cases, moving points), in mouth widths."""
    return np.column_stack([np.abs(predicted[name] - real[name]) for name in MOVING])


def measure_errors(cases: Cases, predicted: Faces, real: Faces) -> dict[str, Floats]:
    """Each measure's absolute error. A closed cleft has no width, so that measure has none."""
    expected, found = cases.measures(predicted), cases.measures(real)
    return {key: np.abs(expected[key] - found[key]) for key in found if not key.startswith("cleft_width")}


def calibrate(cases: Cases, predicted: Faces, real: Faces, weights: Floats, prior: Ranges | None = None) -> Ranges:
    """Ranges from predictions for patients that the model had not seen. Each patient's `weights` add up to 1."""
    errors, patients = distances(predicted, real), float(weights.sum())
    width = np.clip(cases.widest_gap, 0, 0.8) - _USUAL_WIDTH
    relative = errors.mean(axis=1) / max(errors.mean(), 1e-9) - 1
    centred = width - np.average(width, weights=weights)
    # The added term holds the slope near zero until some dozens of patients speak for it.
    slope = round(float(np.sum(weights * centred * relative) / (np.sum(weights * centred**2) + 0.3)), 3)
    widening = Ranges({}, {}, slope).widening(cases)
    errors = errors / widening[:, None]
    if cases.bilateral[0]:
        errors = np.vstack([errors, errors[:, [MOVING.index(mirrored_name(name)) for name in MOVING]]])
    point_weights = np.resize(weights, len(errors))
    radius = _pooled(errors, point_weights, patients, [prior.radius[name] for name in MOVING] if prior else None)
    by_measure = measure_errors(cases, predicted, real)
    table = np.column_stack(list(by_measure.values())) / widening[:, None]
    margin = _pooled(table, weights, patients, [prior.margin[key] for key in by_measure] if prior else None)
    return Ranges(dict(zip(MOVING, radius, strict=True)), dict(zip(by_measure, margin, strict=True)), slope)


def _pooled(errors: Floats, weights: Floats, patients: float, prior: list[float] | None) -> list[float]:
    """A bound for each column, from one conformal quantile of all the errors, each over its column's usual size."""
    size = np.average(errors, axis=0, weights=weights) + 1e-9
    if prior:
        size = (patients * size + _PRIOR_PATIENTS * np.array(prior) * size.sum() / sum(prior)) / (
            patients + _PRIOR_PATIENTS
        )
    scores = patients * errors.shape[1]
    level = min(math.ceil((scores + 1) * LEVEL) / scores, 1)
    quantile = np.quantile(
        errors / size, level, weights=np.broadcast_to(weights[:, None], errors.shape), method="inverted_cdf"
    )
    return [math.ceil(bound * 1e4) / 1e4 for bound in quantile * size]


def inside(ranges: Ranges, cases: Cases, predicted: Faces, real: Faces) -> Mask:
    """(cases, moving points): whether the real point lies in its range."""
    return distances(predicted, real) <= ranges.radii(cases)
