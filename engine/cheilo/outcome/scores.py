"""How far each way of predicting lay from the real results. Every patient counts once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.measures import measure_label
from cheilo.anatomy.names import point_title, split_name
from cheilo.arrays import Floats
from cheilo.outcome.cases import MOVING, Faces
from cheilo.outcome.pairs import Pairs
from cheilo.outcome.ranges import distances, measure_errors
from cheilo.text import tr, translatable

_METHODS = {
    "model": translatable("This model"),
    "current": translatable("Current model"),
    "starter": translatable("Starter model"),
    "average_change": translatable("Average change"),
    "average_result": translatable("Average result"),
    "ridge": translatable("Ridge regression"),
    "counter_propagation": translatable("Counter-propagation"),
}
# The cleft side is "c" and the sound side "s". In a bilateral cleft they are the left and the right.
LANDMARKS = tuple(name.replace("_l", "_c").replace("_r", "_s") for name in MOVING)


def method_label(method: str) -> str:
    """The name that users see."""
    return tr(_METHODS[method])


def landmark_label(key: str) -> str:
    """For example "Alar base, cleft side"."""
    stem, side = split_name(MOVING[LANDMARKS.index(key)])
    if side is None:
        return point_title(stem)
    template = translatable("{point}, cleft side") if side == "l" else translatable("{point}, sound side")
    return tr(template, point=point_title(stem))


@dataclass(frozen=True)
class Score:
    """Mean errors: of all moving points and of each, in mouth widths; and of each measure, in its own unit."""

    error: float
    landmarks: dict[str, float]
    measures: dict[str, float]


def score(kinds: Sequence[Pairs], predicted: Sequence[Faces]) -> Score:
    """The score of one prediction for each kind's pairs."""
    weights = np.concatenate([pairs.weights for pairs in kinds])
    errors = np.vstack([distances(points, pairs.real) for pairs, points in zip(kinds, predicted, strict=True)])
    by_landmark = np.average(errors, axis=0, weights=weights)
    totals: dict[str, Floats] = {}
    for pairs, points in zip(kinds, predicted, strict=True):
        for key, values in measure_errors(pairs.cases, points, pairs.real).items():
            totals[key] = totals.get(key, 0) + np.array([pairs.weights @ values, pairs.weights.sum()])
    return Score(
        error=float(by_landmark.mean()),
        landmarks=dict(zip(LANDMARKS, by_landmark.tolist(), strict=True)),
        measures={key: float(total / count) for key, (total, count) in totals.items()},
    )


def patient_errors(kinds: Sequence[Pairs], predicted: Sequence[Faces]) -> Floats:
    """Each patient's mean error."""
    return np.concatenate(
        [
            np.bincount(
                np.unique(pairs.patient, return_inverse=True)[1],
                pairs.weights * distances(points, pairs.real).mean(axis=1),
            )
            for pairs, points in zip(kinds, predicted, strict=True)
        ]
    )


def beats(errors: Floats, others: Floats, standard_errors: float, share: float = 0.0) -> bool:
    """Whether the same patients' errors are lower by more than chance explains, and by `share` of the others'."""
    gain = others - errors
    chance = gain.std(ddof=1) / np.sqrt(len(gain)) if len(gain) > 1 else np.inf
    return bool(gain.mean() > max(standard_errors * chance, share * others.mean(), 1e-9))


def score_table(scores: Mapping[str, Score]) -> list[list[str]]:
    """Rows of text under a header row: one column a method, landmarks in percent of mouth width, then the measures."""
    columns = list(scores.values())
    rows = [[tr("Mean error"), *map(method_label, scores)]]
    rows.append([tr("All landmarks (% of mouth width)"), *(f"{100 * each.error:.2f}" for each in columns)])
    rows += [[landmark_label(key), *(f"{100 * each.landmarks[key]:.2f}" for each in columns)] for key in LANDMARKS]
    rows += [[measure_label(key), *(f"{each.measures[key]:.3f}" for each in columns)] for key in columns[0].measures]
    return rows
