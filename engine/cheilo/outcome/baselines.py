"""Simpler ways to predict, which a model has to be seen beside. Each learns from some pairs and predicts others."""

import math
from collections.abc import Callable

import numpy as np

from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Floats
from cheilo.networks import CounterPropagation, Examples
from cheilo.outcome import features
from cheilo.outcome.alignment import align
from cheilo.outcome.cases import Cases, Faces, as_table, from_table, mirrored, take
from cheilo.outcome.pairs import Pairs, folds

Method = Callable[[Pairs, Cases], Faces]

# Chance in an average of so many adds about 1% to its error.
_PHOTOS_AVERAGED = 48
_CASES_AT_ONCE = 200


def _changes(pairs: Pairs) -> Floats:
    return as_table(pairs.real) - as_table(pairs.cases.face)


def _changed(cases: Cases, change: Floats) -> Faces:
    return from_table(as_table(cases.face) + change)


def average_change(known: Pairs, cases: Cases) -> Faces:
    """Every patient's points move as the clinic's do on average."""
    return _changed(cases, np.average(_changes(known), axis=0, weights=known.weights))


def average_result(known: Pairs, cases: Cases) -> Faces:
    """Every patient ends with the average of other patients' follow-up photos, each aligned as if it were their own.

    Alignment lends a photo something of the face that it is laid on. So where results have nothing to do with the
    clefts, a model can still beat the average change, but not this.
    """
    rng, photos = np.random.default_rng(0), mirrored(known.pixels, known.cases.flipped)
    averages = []
    for rows in np.array_split(np.arange(len(cases)), math.ceil(len(cases) / _CASES_AT_ONCE)):
        repeated = cases[np.repeat(rows, _PHOTOS_AVERAGED)]
        others = rng.choice(len(known), len(repeated), p=known.weights / known.weights.sum())
        aligned = align(repeated, mirrored(take(photos, others), repeated.flipped))[0]
        averages.append(as_table(aligned).reshape(len(rows), _PHOTOS_AVERAGED, -1).mean(axis=1))
    return from_table(np.vstack(averages))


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
