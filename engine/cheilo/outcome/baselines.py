"""Simpler ways to predict, which a model has to be seen beside. Each learns from some pairs and predicts others."""

from collections.abc import Callable

import numpy as np

from cheilo.anatomy.frame import origin_and_step
from cheilo.anatomy.names import BASE, EYES
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Floats
from cheilo.networks import CounterPropagation, Examples
from cheilo.outcome import features
from cheilo.outcome.alignment import align
from cheilo.outcome.cases import Cases, Faces, as_table, from_table, mirrored
from cheilo.outcome.pairs import Pairs, folds

Method = Callable[[Pairs, Cases], Faces]


def _changes(pairs: Pairs) -> Floats:
    return as_table(pairs.real) - as_table(pairs.cases.face)


def _changed(cases: Cases, change: Floats) -> Faces:
    return from_table(as_table(cases.face) + change)


def average_change(known: Pairs, cases: Cases) -> Faces:
    """Every patient's points move as the clinic's do on average."""
    return _changed(cases, np.average(_changes(known), axis=0, weights=known.weights))


def average_result(known: Pairs, cases: Cases) -> Faces:
    """Every patient ends with the clinic's average repaired face, laid over theirs as a follow-up photo would be.

    Where results have nothing to do with the clefts, this still beats the average change, and so can any model.
    """
    origin, step = origin_and_step({name: known.real[name] for name in BASE})
    face = {name: np.full(len(cases), np.nan + 0j) for name in known.real}
    for name in (*BASE, *EYES):
        points = (known.real[name] - origin) / step
        if (seen := ~np.isnan(points)).any():
            face[name][:] = np.average(points[seen], weights=known.weights[seen])
    return align(cases, mirrored(face, cases.flipped))[0]


def _standardised(known: Cases, cases: Cases, inputs: Callable[[Cases], Floats]) -> tuple[Floats, Floats]:
    table = inputs(known)
    centre, spread = table.mean(axis=0), table.std(axis=0)
    spread = np.where(spread > 1e-6, spread, np.inf)
    return (table - centre) / spread, (inputs(cases) - centre) / spread


def _all_inputs(cases: Cases) -> Floats:
    context = [np.log1p(cases.months), np.nan_to_num(features.log_age(cases)), np.nan_to_num(2 * cases.care - 1)]
    shape = [features.anatomy(cases), features.eyes(cases), features.severity(cases), features.extents(cases)]
    return np.column_stack([*shape, *context, np.eye(len(BUILT_IN))[cases.procedure]])


def ridge(known: Pairs, cases: Cases) -> Faces:
    """Ridge regression of the change on all inputs, with its penalty chosen by generalised cross-validation."""
    table, asked = _standardised(known.cases, cases, _all_inputs)
    weights = known.weights
    centre, mean = (np.average(each, axis=0, weights=weights) for each in (table, _changes(known)))
    table, changes = table - centre, _changes(known) - mean
    strengths, axes = np.linalg.eigh((table.T * weights) @ table)
    strengths = np.maximum(strengths, 0)
    moments = axes.T @ (table.T * weights) @ changes
    penalties = np.logspace(-1, 4, 21)[:, None]
    explained = ((strengths + 2 * penalties) / (strengths + penalties) ** 2) @ (moments**2).sum(axis=1)
    spare = np.maximum(weights.sum() - 1 - (strengths / (strengths + penalties)).sum(axis=1), 1e-9)
    best = penalties[np.argmin(np.maximum(weights @ (changes**2).sum(axis=1) - explained, 1e-12) / spare**2)]
    return _changed(cases, mean + (asked - centre) @ axes @ (moments / (strengths + best)[:, None]))


def counter_propagation(known: Pairs, cases: Cases) -> Faces:
    """The typical change of the two nearest patterns of cleft."""
    examples = Examples(features.cleft_vectors(known.cases), _changes(known), known.weights)
    units = int(np.clip(np.sqrt(known.patients), 1, 40))
    network = CounterPropagation.fit(examples, units, scaling="none", steps=min(20 * len(known), 2000))
    return _changed(cases, network.predict(features.cleft_vectors(cases), winners=2))


BASELINES: dict[str, Method] = {
    "average_change": average_change,
    "average_result": average_result,
    "ridge": ridge,
    "counter_propagation": counter_propagation,
}


def cross_validated(pairs: Pairs, method: Method) -> Faces:
    """Each visit's prediction by `method` from the other patients. With no other patient, nothing moves."""
    table = as_table(pairs.cases.face)
    if pairs.patients > 1:
        for held_out in folds(pairs):
            table[held_out] = as_table(method(pairs[~held_out], pairs.cases[held_out]))
    return from_table(table)
