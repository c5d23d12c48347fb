import subprocess
import sys
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from cheilo.errors import Cancelled, CheiloError
from cheilo.networks import BPNetwork, Examples, Settings, one_hot
from cheilo.networks.settings import Optimiser
from tests.networks.tasks import blobs, exact_task, polar_task, relative_error

every_optimiser = pytest.mark.parametrize("optimiser", get_args(Optimiser))
X, Y = exact_task(0)
NOISY = Y + np.random.default_rng(0).normal(0, 0.3, Y.shape)


def fit(inputs=X, targets=Y, weights=None, known=None, **settings):
    return BPNetwork.fit(Examples(inputs, targets, weights, known), Settings(**{"steps": 15} | settings))


@every_optimiser
@pytest.mark.parametrize("single_precision", [False, True])
def test_learns_a_curve_in_the_callers_units(optimiser, single_precision):
    (inputs, targets), (new, wanted) = polar_task(0, 200), polar_task(1, 200)
    network = fit(
        inputs * 1e3 + 1e6, targets / 50 + 7, optimiser=optimiser, single_precision=single_precision, steps=150
    )
    limit = {"gradient-descent": 0.3, "adam": 0.12}.get(optimiser, 0.03)
    assert relative_error(network.predict(new * 1e3 + 1e6), wanted / 50 + 7) < limit


@every_optimiser
@pytest.mark.parametrize("loss", ["softmax", "binary", "squared"])
def test_learns_classes(optimiser, loss):
    (inputs, classes), (new, wanted) = blobs(0), blobs(1)
    network = fit(inputs, classes if loss == "softmax" else one_hot(classes), optimiser=optimiser, loss=loss, steps=40)
    assert np.mean(network.predict_classes(new) == (one_hot(wanted) if loss == "binary" else wanted)) > 0.98
    if loss == "softmax":
        np.testing.assert_allclose(network.predict(new * 1e6).sum(axis=1), 1)


@pytest.mark.parametrize("activation", ["tanh", "sigmoid", "relu", ("relu", "linear")])
def test_learns_exclusive_or(activation):
    corners = [[0, 0], [0, 1], [1, 0], [1, 1]]
    network = fit(corners, [0, 1, 1, 0], hidden=(12, 6), activation=activation, loss="binary", decay=0, steps=100)
    assert network.predict_classes(corners).tolist() == [0, 1, 1, 0]


def test_fits_exactly_within_sixty_steps(shared):
    table = np.loadtxt(shared / "networks/exact-fit.csv", delimiter=",", skiprows=1)
    for seed in range(5):
        network = fit(table[:, :8], table[:, 8:], decay=0, goal=1e-5, steps=60, target_scaling="none", seed=seed)
        error = np.mean((network.predict(table[:, :8]) - table[:, 8:]) ** 2)
        assert network.history.ending == "goal"
        assert error == pytest.approx(network.history.errors[-1])
        assert error <= 1e-5


def test_without_hidden_layers_it_is_ridge_regression():
    network = fit(hidden=(), decay=3, input_scaling="none")
    centred = X - X.mean(axis=0)
    expected = centred @ np.linalg.solve(centred.T @ centred + 3 * np.eye(8), centred.T @ Y) + Y.mean(axis=0)
    np.testing.assert_allclose(network.predict(X), expected, atol=1e-9)
    assert (network.history.steps, network.history.ending) == (1, "converged")


def test_shortcut_carries_a_linear_rule_beyond_the_examples():
    rule = np.arange(16).reshape(8, 2)
    np.testing.assert_allclose(fit(X, X @ rule, shortcut=True, decay=0).predict(5 * X), 5 * X @ rule, atol=1e-4)


def test_weights_from_examples_suit_many_correlated_inputs():
    rng = np.random.default_rng(0)
    polar, plane = polar_task(0, 600)
    wide = (polar - polar.mean(axis=0)) @ rng.normal(size=(2, 300)) + rng.normal(0, 1.5, (600, 300))
    random, sampled = (
        relative_error(fit(wide[:300], plane[:300], steps=1, weights_from_examples=on).predict(wide[300:]), plane[300:])
        for on in (False, True)
    )
    assert sampled < 0.7 * random


@every_optimiser
def test_the_seed_decides_the_network(optimiser):
    first, again, other = (fit(optimiser=optimiser, steps=3, batch=8, seed=seed).weights for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.allclose(first, other)


def test_a_weight_counts_as_that_many_rows():
    counts = np.arange(40) % 4
    plain = {"input_scaling": "none", "target_scaling": "none", "decay": 1}
    repeated = fit(X.repeat(counts, axis=0), NOISY.repeat(counts, axis=0), **plain)
    np.testing.assert_allclose(fit(X, NOISY, counts, **plain).predict(X), repeated.predict(X), atol=1e-6)


@every_optimiser
def test_unknown_targets_have_no_say(optimiser):
    known = np.random.default_rng(0).random(Y.shape) < 0.7
    with_gaps, with_rubbish = (fit(X, np.where(known, Y, x), known=known, optimiser=optimiser) for x in (np.nan, 99))
    assert np.array_equal(with_gaps.weights, with_rubbish.weights)


def test_an_output_learns_from_just_the_rows_that_give_it():
    known = np.ones(Y.shape, bool)
    known[20:, 0] = False
    masked, alone = fit(known=known, hidden=(), decay=0), fit(X[:20], Y[:20, 0], hidden=(), decay=0)
    np.testing.assert_allclose(masked.predict(X)[:, :1], alone.predict(X), atol=1e-8)


@every_optimiser
def test_early_stopping_keeps_the_best_step(optimiser):
    settings = Settings(optimiser=optimiser, decay=0, steps=3_000, patience=5, target_scaling="none", seed=1)
    network = BPNetwork.fit(Examples(X[:25], NOISY[:25]), settings, validation=Examples(X[25:], NOISY[25:]))
    history = network.history
    assert (history.ending, history.steps) == ("validation", history.kept + 5)
    assert np.mean((network.predict(X[25:]) - NOISY[25:]) ** 2) == pytest.approx(min(history.validation_errors))


def test_warm_start_goes_on_from_the_start_and_leaves_it_alone():
    start = fit()
    before = start.weights.copy()
    later = BPNetwork.fit(Examples(X, Y), Settings(hidden=(3,), steps=15), start=start)
    assert later.history.errors[0] == pytest.approx(start.history.errors[-1])
    assert later.history.errors[-1] < start.history.errors[-1]
    assert np.array_equal(start.weights, before)


def test_anchored_decay_shrinks_to_the_start_instead_of_zero():
    start, few, strong = fit(), Examples(X[:5], Y[:5]), Settings(decay=1e4)
    held, free = (BPNetwork.fit(few, replace(strong, anchored=on), start=start) for on in (True, False))
    assert relative_error(held.predict(X), Y) < 0.05 < 0.9 < relative_error(free.predict(X), Y)


@every_optimiser
def test_progress_rises_and_cancels(optimiser):
    seen = []

    def progress(fraction):
        seen.append(fraction)
        if fraction >= 0.3:
            raise Cancelled

    with pytest.raises(Cancelled):
        BPNetwork.fit(Examples(X, Y), Settings(optimiser=optimiser, steps=10), progress=progress)
    assert seen == [0, 0.1, 0.2, 0.3]


@every_optimiser
@pytest.mark.parametrize("scaling", ["columns", "shared"])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_constant_columns_are_harmless(optimiser, scaling, dtype):
    def table(constant, rounding):
        return np.c_[X, np.full(40, constant), rounding * X[:, 0]].astype(dtype)

    targets = np.c_[Y, np.full(40, 0.1)]
    network = fit(table(0.1, 1e-17), targets, optimiser=optimiser, input_scaling=scaling, shortcut=True)
    np.testing.assert_allclose(network.predict(table(9, 1)), network.predict(table(0.1, 0)), atol=1e-5)
    np.testing.assert_allclose(network.predict(table(0.1, 0))[:, -1], 0.1, atol=1e-4)


@every_optimiser
@pytest.mark.parametrize("from_examples", [False, True])
def test_one_example_is_enough(optimiser, from_examples):
    network = fit(X[:1], Y[:1], optimiser=optimiser, decay=0, weights_from_examples=from_examples)
    np.testing.assert_allclose(network.predict(X[:3]), Y[[0, 0, 0]])


@pytest.mark.parametrize("single_precision", [False, True])
@pytest.mark.parametrize("scale", [1, 1e5])
def test_repeated_columns_and_more_units_than_rows_need_no_decay(single_precision, scale):
    inputs = np.c_[X, X] * scale
    settings = {"input_scaling": "none", "activation": "relu", "single_precision": single_precision}
    network = fit(inputs, hidden=(100,), shortcut=True, decay=0, **settings)
    assert relative_error(network.predict(inputs), Y) < 0.05


def test_divergence_is_named():
    with pytest.raises(CheiloError, match="diverged"):
        fit(optimiser="gradient-descent", learning_rate=50)


@pytest.mark.parametrize("value", [np.nan, np.inf, -1e300])
def test_a_value_that_is_not_finite_is_located(value):
    bad = X.copy()
    bad[4, 2] = value
    for job in (lambda: fit(bad), lambda: fit(X, bad), lambda: fit().predict(bad)):
        with pytest.raises(CheiloError, match="Row 5, column 3"):
            job()


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"inputs": X[:0], "targets": Y[:0]}, CheiloError, "no examples"),
        ({"weights": np.zeros(40)}, CheiloError, "no examples"),
        ({"known": np.broadcast_to(np.arange(6) != 1, Y.shape)}, CheiloError, "output 2"),
        ({"targets": Y[:7]}, ValueError, "7 of targets"),
        ({"weights": -np.ones(40)}, ValueError, "negative"),
        ({"loss": "binary"}, ValueError, "from 0 to 1"),
        ({"loss": "softmax", "targets": np.full(40, 0.5)}, ValueError, "whole numbers"),
        ({"loss": "softmax", "targets": np.ones((40, 2))}, ValueError, "sum to 1"),
        ({"activation": ("tanh", "tanh")}, ValueError, "activation"),
        ({"optimiser": "newton"}, ValueError, "optimiser"),
        ({"optimiser": "levenberg-marquardt", "hidden": (500,)}, ValueError, "at most 4000"),
    ],
)
def test_bad_requests_name_their_cause(arguments, error, words):
    with pytest.raises(error, match=words):
        fit(**arguments)


def test_predict_takes_one_row_or_none_but_not_another_width():
    network = fit()
    np.testing.assert_allclose(network.predict(X[3]), network.predict(X)[3:4])
    assert network.predict(X[:0]).shape == (0, 6)
    with pytest.raises(ValueError, match="examples, 8"):
        network.predict(Y)


def test_importing_needs_numpy_alone():
    script = "import sys, numpy; had = set(sys.modules); import cheilo.networks; print(*set(sys.modules) - had)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names <= {"cheilo", "numpy"}
    assert "cheilo.networks.training" not in loaded
