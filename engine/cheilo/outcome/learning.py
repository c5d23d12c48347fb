"""Fits a clinic's correction to the starter model."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from cheilo.anatomy.names import OUTLINE, mirrored_name
from cheilo.arrays import Floats, Integers
from cheilo.networks import BPNetwork, Examples, Settings
from cheilo.outcome.cases import MOVING, as_table
from cheilo.outcome.correction import Correction, Inputs, input_groups
from cheilo.outcome.evidence import fit_linear
from cheilo.outcome.features import shape_names
from cheilo.outcome.followers import outlines
from cheilo.outcome.model import FEWEST_PATIENTS, corrected
from cheilo.outcome.pairs import Pairs

# Told the share of the fit that is done, and its error after each step so far, in mouth widths.
OnStep = Callable[[float, tuple[float, ...]], None]

# Coordinates could single a patient out of a few, and a few could not tell their effects apart.
_COORDINATES = ("eyes", "anatomy", "starter")
_PATIENTS_FOR_COORDINATES = 20
_PATIENTS_FOR_NETWORK = 60
# From here on the network reads the coordinates too.
_PATIENTS_FOR_WIDE_NETWORK = 1500
_CONTINUOUS = (*_COORDINATES, "severity", "severity_squared", "time_by_width", "age")
_OF_OUTLINES = ("constant", "procedure", "severity", "time", "care")
_SETTINGS = Settings(
    hidden=(16,),
    shortcut=True,
    input_scaling="none",
    target_scaling="shared",
    decay=10.0,
    steps=60,
    patience=25,
    single_precision=True,
)


def fit_correction(pairs: Pairs, on_step: OnStep | None = None) -> Correction:
    """The correction of the moving points."""
    views = pairs.views()
    weights = np.concatenate([view.weights for view in views]) / len(views)
    inputs, names = _fit_inputs(views, weights)
    table = np.vstack([inputs.of(view.cases, view.start) for view in views])
    targets = np.vstack([as_table(view.real) - as_table(view.start) for view in views])

    weights = weights * np.tile(pairs.clarity / np.average(pairs.clarity, weights=pairs.weights), len(views))
    used = np.flatnonzero(np.append(1, inputs.gain))
    linear = np.zeros((table.shape[1], targets.shape[1]))
    linear[used], errors = fit_linear(table[:, used], targets, weights, _groups(names)[:, used])
    reads = np.isin(names, _COORDINATES, invert=True) | (pairs.patients >= _PATIENTS_FOR_WIDE_NETWORK)
    correction = Correction(inputs, linear, np.zeros((len(linear), 2 * len(OUTLINE))), None, reads.astype(float), 0.0)
    report = on_step or (lambda done, errors: None)
    report(0.3, tuple(errors))
    if pairs.patients >= _PATIENTS_FOR_NETWORK:
        patient = np.concatenate([view.patient for view in views])
        examples = Examples(table * reads, targets - table @ linear, weights)
        network, share = _fit_network(examples, patient, lambda done: report(0.3 + 0.7 * done, tuple(errors)))
        if share:
            correction = replace(correction, network=network, network_share=share)
        # The network's errors are of scaled targets, and it starts from what the linear layer left.
        steps = np.sqrt(np.array(network.history.errors[1:] if network.history else []))
        errors += (steps * network.target_scaling.spread[0]).tolist()
    report(1.0, tuple(errors))
    return correction


def _fit_inputs(views: list[Pairs], weights: Floats) -> tuple[Inputs, list[str]]:
    """The scaling of the inputs, and the group of each, with the constant first."""
    grouped = [input_groups(view.cases, view.start) for view in views]
    names = [name for name, columns in grouped[0].items() for _ in range(columns.shape[1])]
    table = np.vstack([np.hstack(list(groups.values())) for groups in grouped])
    known = weights[:, None] * ~np.isnan(table)
    count = np.maximum(known.sum(axis=0), 1e-9)
    centre = (known * np.nan_to_num(table)).sum(axis=0) / count
    spread = np.sqrt((known * np.nan_to_num(table - centre) ** 2).sum(axis=0) / count)

    # An input speaks for the patients who differ from the commonest value in it.
    commonest = np.median(np.where(np.isnan(table), np.round(centre), table), axis=0)
    speakers = (known * (np.abs(table - commonest) > 1e-3)).sum(axis=0)
    needed = np.where(np.isin(names, _COORDINATES), _PATIENTS_FOR_COORDINATES, FEWEST_PATIENTS)
    used = (speakers > needed - 1e-6) & (spread > 1e-6)
    # Alike inputs keep their proportions, so that one which hardly varies is not magnified.
    scale = spread.copy()
    for name in set(names) - {"severity", "severity_squared"}:
        members = np.equal(names, name)
        scale[members] = spread[members].max()
    gain = np.divide(1, scale, out=np.zeros_like(scale), where=used)
    reach = np.where(np.isin(names, _CONTINUOUS), 4 * spread, 1.0)
    return Inputs(centre * used, reach * used, gain), ["constant", *names]


def _groups(names: list[str]) -> Integers:
    """(outputs, inputs). Each output splits the coordinates into its own, its mirror twin's, its axis and the rest."""
    numbers = np.unique(names, return_inverse=True)[1]
    groups = np.tile(numbers, (2 * len(MOVING), 1))
    spare = numbers.max() + 1
    for group, points in (("anatomy", shape_names(bilateral=True)), ("starter", MOVING)):
        columns = np.flatnonzero(np.equal(names, group)).reshape(-1, 2)
        for output, row in enumerate(groups):
            name, axis = MOVING[output // 2], output % 2
            row[columns[:, axis]] = spare
            for number, point in enumerate((mirrored_name(name), name), start=spare + 1):
                if point in points:
                    row[columns[points.index(point), axis]] = number
        spare += 3
    return groups


def _fit_network(examples: Examples, patient: Integers, progress: Callable[[float], None]) -> tuple[BPNetwork, float]:
    """A network for what the linear layer missed, and how far a fifth of the patients, held out, say to follow it."""
    inputs, targets, weights = (np.asarray(each) for each in (examples.inputs, examples.targets, examples.weights))
    patients, rows = np.unique(patient, return_inverse=True)
    held_out = np.random.default_rng(0).permutation(len(patients))[rows] % 5 == 0
    training, validation = (Examples(inputs[some], targets[some], weights[some]) for some in (~held_out, held_out))
    network = BPNetwork.fit(training, _SETTINGS, validation=validation, progress=progress)
    answers = network.predict(inputs[held_out])
    agreement = np.bincount(rows[held_out], weights[held_out] * (answers * targets[held_out]).sum(axis=1))
    if agreement.sum() <= 2 * np.linalg.norm(agreement):
        return network, 0.0
    return network, round(min(float(agreement.sum() / (weights[held_out] @ (answers**2).sum(axis=1))), 1.0), 3)


def with_outlines(pairs: Pairs, correction: Correction) -> Correction:
    """The correction, extended to each outline point that enough patients have in both photos."""
    views = pairs.views()
    names = ["constant"] + [
        name for name, columns in input_groups(pairs.cases, pairs.start).items() for _ in range(columns.shape[1])
    ]
    used = np.flatnonzero(np.isin(names, _OF_OUTLINES) & (np.append(1, correction.inputs.gain) > 0))
    table = np.vstack([correction.inputs.of(view.cases, view.start)[:, used] for view in views])
    followed = [outlines(view.cases, corrected(view.cases, view.start, correction)) for view in views]
    targets = np.vstack(
        [as_table(view.real, OUTLINE) - as_table(rule, OUTLINE) for view, rule in zip(views, followed, strict=True)]
    )
    patient = np.concatenate([view.patient for view in views])
    groups = np.tile(np.unique(np.array(names)[used], return_inverse=True)[1], (2, 1))
    coefficients = np.zeros_like(correction.outline)
    for columns in np.arange(targets.shape[1]).reshape(-1, 2):
        # A point far from where the others put it is mismarked; NaN, where it is not marked, fails this too.
        rows = np.abs(targets[:, columns]).max(axis=1) < 0.25
        weights = 1 / np.bincount(patient[rows])[patient[rows]]
        if weights.sum() > FEWEST_PATIENTS - 1e-6:
            inputs = table[rows]
            speakers = weights @ (np.abs(inputs - np.median(inputs, axis=0)) > 1e-3)
            inputs = inputs * np.append(True, speakers[1:] > FEWEST_PATIENTS - 1e-6)
            coefficients[np.ix_(used, columns)] = fit_linear(inputs, targets[rows][:, columns], weights, groups)[0]
    return replace(correction, outline=coefficients)
