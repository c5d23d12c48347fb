"""Back-propagation against finite differences and sums worked by hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.networks import one_hot
from cheilo.networks.conjugate_gradients import conjugate_gradients, search_line
from cheilo.networks.layers import UNITS, Layers, with_bias
from cheilo.networks.losses import LOSSES
from cheilo.networks.objective import Objective, Trial
from cheilo.networks.optimisers import adam, gauss_newton_curvature, gradient_descent

ROWS = 9


def random_problem(loss, activations=("tanh",), shortcut=False, masked=False, seed=0):
    rng = np.random.default_rng(seed)
    layers = Layers(3, (4, 2, 3)[: len(activations)], tuple(activations), 3, shortcut)
    targets = one_hot(rng.integers(3, size=ROWS), 3) if loss == "softmax" else rng.random((ROWS, 3))
    objective = Objective(
        layers,
        loss,
        inputs=with_bias(rng.normal(size=(ROWS, 3))),
        targets=targets,
        shares=rng.dirichlet(np.ones(ROWS))[:, None],
        known=rng.random((ROWS, 3)) < 0.7 if masked and loss != "softmax" else None,
        decay=np.full(layers.size, 0.05),
        anchor=rng.normal(size=layers.size),
    )
    return objective, rng.normal(0, 0.7, layers.size)


def differences(function, weights, step=1e-6):
    return np.array([function(weights + d) - function(weights - d) for d in step * np.eye(len(weights))]) / (2 * step)


@pytest.mark.parametrize("loss", LOSSES)
@given(
    activations=st.lists(st.sampled_from(list(UNITS)), max_size=3),
    shortcut=st.booleans(),
    masked=st.booleans(),
    seed=st.integers(0, 1_000),
)
def test_gradient_matches_finite_differences(loss, activations, shortcut, masked, seed):
    objective, weights = random_problem(loss, activations, shortcut, masked, seed)
    expected = differences(lambda w: objective.run(w).cost, weights)
    np.testing.assert_allclose(objective.gradient(objective.run(weights)), expected, atol=1e-6)


@pytest.mark.parametrize("loss", LOSSES)
def test_curvature_is_exact_in_the_output_layer(loss):
    objective, weights = random_problem(loss, masked=True)
    expected = differences(lambda w: objective.gradient(objective.run(w)), weights)
    last = slice(-np.prod(objective.layers.shapes[-1]), None)
    curvature = gauss_newton_curvature(objective, objective.run(weights))
    np.testing.assert_allclose(curvature[last, last], expected[last, last], atol=1e-7)


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("shortcut", [False, True])
def test_solved_output_layer_has_no_gradient_left(masked, shortcut):
    objective, weights = random_problem("squared", shortcut=shortcut, masked=masked)
    hidden, output = objective.layers.matrices(objective.gradient(objective.run(weights, solve_output=True)))
    assert np.abs(output).max() < 1e-10 < np.abs(hidden).max()


def test_one_descent_step_worked_by_hand():
    layers, zeros = Layers(1, (1,), ("relu",), 1, False), np.zeros(4)
    objective = Objective(layers, "squared", np.array([[2.0, 1]]), np.ones((1, 1)), np.ones((1, 1)), None, zeros, zeros)
    steps = gradient_descent(objective, np.array([0.5, 1, 3, -1]), rate=0.01)
    # The hidden unit answers 2 and the output 5, a miss of 4. So the gradient is (4*3*2, 4*3, 4*2, 4).
    assert next(steps)[1] == 16
    np.testing.assert_allclose(next(steps)[0], [0.26, 0.88, 2.92, -1.04])


def test_adams_first_update_moves_each_weight_by_the_rate():
    objective, weights = random_problem("binary")
    _, (moved, _) = adam(objective, weights, 0.01, ROWS, 1, np.random.default_rng(0))
    np.testing.assert_allclose(moved - weights, -0.01 * np.sign(objective.gradient(objective.run(weights))), rtol=1e-2)


def test_first_direction_is_the_negative_gradient():
    objective, weights = random_problem("softmax")
    steps = conjugate_gradients(objective, weights)
    next(steps)
    step, gradient = next(steps)[0] - weights, objective.gradient(objective.run(weights))
    np.testing.assert_allclose(step / np.linalg.norm(step), -gradient / np.linalg.norm(gradient))


@pytest.mark.parametrize("guess", [1e-4, 0.5, 1e4])
def test_line_search_finds_the_bottom_from_any_guess(guess):
    def run_at(length):
        return Trial(None, None, None, 0, (length - 3) ** 2 if length < 100 else np.nan)

    length, _ = search_line(run_at, cost=9, slope=-6, length=guess)
    assert length == pytest.approx(3, rel=0.25)
