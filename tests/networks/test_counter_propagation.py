from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.errors import Cancelled, CheiloError
from cheilo.networks import BidirectionalCounterPropagation, CounterPropagation, Examples, one_hot
from cheilo.networks.competition import revive
from tests.networks.tasks import blobs, polar_task, relative_error


@pytest.mark.parametrize("aware", [False, True])
def test_finds_groups_and_their_classes(aware):
    inputs, classes = blobs(0)
    network = CounterPropagation.fit(Examples(inputs, classes if aware else one_hot(classes)), units=3, classes=aware)
    new, classes = blobs(1)
    assert np.array_equal(network.predict_classes(new), classes)
    np.testing.assert_allclose(network.patterns[network.outstars.argmax(axis=0)], [(0, 0), (6, 0), (0, 6)], atol=0.4)


def test_units_go_where_classes_meet():
    rng = np.random.default_rng(0)
    classes = rng.integers(2, size=4_000)
    # Shading spreads each class along the diagonal, far more than the classes differ.
    colours = rng.normal(0, 10, (4_000, 1)) + rng.normal(0, 0.1, (4_000, 2)) + np.outer(classes, [1, 0])
    aware = CounterPropagation.fit(Examples(colours[:2_000], classes[:2_000]), 4, classes=True)
    blind = CounterPropagation.fit(Examples(colours[:2_000], one_hot(classes[:2_000])), 4)
    hits = [np.mean(network.predict_classes(colours[2_000:]) == classes[2_000:]) for network in (aware, blind)]
    assert hits[0] > 0.99
    assert hits[1] < 0.7


def test_tuning_moves_a_border_to_the_narrow_class():
    rng = np.random.default_rng(0)
    values, classes = np.r_[rng.uniform(0, 1, 500), rng.uniform(1, 9, 500)], np.arange(1_000) // 500
    network = CounterPropagation.fit(Examples(values, classes), 2, classes=True, steps=10_000)
    # Halfway between the classes' means is 2.75.
    assert network.predict_classes([0.9, 1.8]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("inputs", "classes", "expected"),
    [
        ([[1, 2]], [0], [0]),
        ([3, 3, 3], [0, 2, 2], [2, 2, 2]),
        ([0, 0, 1], [1, 1, 0], [1, 1, 0]),
        ([0, 1], [1, 1], [1, 1]),
    ],
)
@pytest.mark.parametrize("steps", [1, 200])
def test_classes_with_no_spread_or_no_rival(inputs, classes, expected, steps):
    network = CounterPropagation.fit(Examples(inputs, classes), classes=True, steps=steps)
    assert network.predict_classes(inputs).tolist() == expected


def test_an_outstar_is_the_weighted_mean_of_its_group():
    inputs, targets = polar_task(0, 30_000)
    weights = np.random.default_rng(0).random(30_000)
    network = CounterPropagation.fit(Examples(inputs, targets, weights))
    groups = network.groups(inputs)
    for unit, outstar in enumerate(network.outstars):
        np.testing.assert_allclose(outstar, np.average(targets[groups == unit], 0, weights[groups == unit]))
        assert network.support[unit] == pytest.approx(weights[groups == unit].sum())


@pytest.mark.parametrize("classes", [False, True])
@given(distinct=st.integers(1, 30), units=st.integers(1, 20), steps=st.integers(1, 300), seed=st.integers(0, 99))
def test_no_unit_is_dead_and_none_is_wasted(classes, distinct, units, steps, seed):
    rng = np.random.default_rng(seed)
    inputs = np.repeat(rng.standard_cauchy((distinct, 2)), rng.geometric(0.01, distinct), axis=0)
    network = CounterPropagation.fit(
        Examples(inputs, rng.integers(3, size=len(inputs))), units, classes=classes, steps=steps, seed=seed
    )
    assert len(network.support) == min(units, distinct)
    assert np.array_equal(np.bincount(network.groups(inputs)), network.support)
    assert network.support.min() > 0


def test_a_dead_unit_moves_to_the_worst_served_point():
    prototypes, winners = revive(np.array([[0.0], [99.0]]), np.array([[0.0], [1.0], [5.0]]))
    assert prototypes.tolist() == [[0], [5]]
    assert winners.tolist() == [0, 0, 1]


def test_two_winners_superpose_two_stored_patterns():
    network = CounterPropagation.fit(Examples([0, 10, 20], [[1, 0], [0, 1], [5, 5]]), units=3)
    np.testing.assert_allclose(network.predict([3]), [[1, 0]])
    blends = network.predict([-4, 0, 3, 5], winners=2)
    np.testing.assert_allclose(blends, [[1, 0], [1, 0], [0.7, 0.3], [0.5, 0.5]], atol=1e-12)


def test_one_unit_answers_the_mean_even_when_two_winners_are_asked():
    network = CounterPropagation.fit(Examples([0, 1], [2, 4]), units=1)
    assert network.predict([7], winners=2).tolist() == [[3]]


@pytest.mark.parametrize("winners", [1, 2])
def test_error_falls_both_ways_as_units_are_added(winners):
    polar, plane = polar_task(1, 500)
    networks = [BidirectionalCounterPropagation.fit(Examples(*polar_task(0, 1_000)), units) for units in (4, 16, 64)]
    errors = np.array(
        [
            (relative_error(each.predict(polar, winners), plane), relative_error(each.invert(plane, winners), polar))
            for each in networks
        ]
    )
    assert all((more < 0.7 * fewer).all() for fewer, more in pairwise(errors))


def test_the_inverse_recalls_a_real_cause_and_not_the_mean_of_two():
    roots = np.linspace(-1, 1, 400)
    network = BidirectionalCounterPropagation.fit(Examples(roots, roots**2), units=30)
    np.testing.assert_allclose(np.abs(network.invert([0.25, 0.64])), [[0.5], [0.8]], atol=0.06)


def test_the_seed_decides_the_network():
    first, again, other = (CounterPropagation.fit(Examples(*blobs(0)), seed=seed).prototypes for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.allclose(first, other)


@pytest.mark.parametrize("kind", [CounterPropagation, BidirectionalCounterPropagation])
def test_cancels_and_refuses_bad_examples(kind):
    def cancel(_fraction):
        raise Cancelled

    with pytest.raises(Cancelled):
        kind.fit(Examples(*blobs(0)), progress=cancel)
    with pytest.raises(CheiloError, match="Row 2, column 1"):
        kind.fit(Examples([0, np.nan], [0, 1]))
    with pytest.raises(ValueError, match="every target"):
        kind.fit(Examples([0, 1], [0, 1], known=[True, False]))
    with pytest.raises(ValueError, match="one unit"):
        kind.fit(Examples([0, 1], [0, 1]), units=0)
