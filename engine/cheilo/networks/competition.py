"""The two phases of counter-propagation: units compete for the examples, then each learns what its examples lead to."""

# Evaluating the annotations would load numpy.random, which predicting does not need.
from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from cheilo.arrays import Floats, Integers
from cheilo.networks.examples import Reals
from cheilo.networks.settings import Progress

# Examples shown between two moves of the units: few enough to learn like one at a time, many enough for numpy.
_SHOWN_TOGETHER = 50
# Old wins fade by this much at each move, so that a unit is not held where it first happened to be.
_MEMORY = 0.9
_DISTANCES_AT_ONCE = 100_000
_SEEDING_SAMPLE = 2_000
_SEEDING_TRIES = 4


def _blocks(rows: int, units: int) -> Iterator[slice]:
    size = max(1, _DISTANCES_AT_ONCE // units)
    return (slice(first, first + size) for first in range(0, rows, size))


def remoteness(prototypes: Floats, points: Reals) -> Floats:
    """(points, units): squared distance, less the point's own squared length, which no ranking needs."""
    table: Floats = points @ (-2 * prototypes.T)
    table += np.einsum("ij,ij->i", prototypes, prototypes)
    return table


def nearest_units(prototypes: Floats, points: Reals, count: int = 1) -> Integers:
    """(points, count): the units nearest to each point, the winner first."""
    nearest = np.empty((len(points), count), np.intp)
    for rows in _blocks(len(points), len(prototypes)):
        ranked = remoteness(prototypes, points[rows])
        for rank in range(count):
            if rank:
                ranked[np.arange(len(ranked)), nearest[rows, rank - 1]] = np.inf
            nearest[rows, rank] = ranked.argmin(axis=1)
    return nearest


def pull(stored: Floats, won: Floats, winners: Integers, patterns: Reals, weights: Reals) -> None:
    """Move each winner's stored pattern towards those it has just won, at a rate that decays as its wins add up.

    This is Kohonen's rule for the competitive layer, and Grossberg's for the outstars. Losers do not move, and a
    negative weight pushes away.
    """
    claims = np.zeros((len(stored), len(winners)))
    claims[winners, np.arange(len(winners))] = weights
    won += np.abs(claims).sum(axis=1)
    rate = 1 / np.where(won > 0, won, 1)
    stored += rate[:, None] * (claims @ patterns - claims.sum(axis=1, keepdims=True) * stored)


def _draw(weights: Reals, count: int, rng: np.random.Generator) -> Integers:
    """Rows at random, each in proportion to its weight."""
    reach = np.cumsum(weights, dtype=np.float64)
    return np.asarray(np.searchsorted(reach, rng.random(count) * reach[-1]))


def lessons(
    weights: Reals, steps: int, rng: np.random.Generator, progress: Progress | None
) -> Iterator[tuple[float, Integers]]:
    """`steps` examples, a few at a time: the fraction shown so far, and the rows to show next."""
    order = _draw(weights, steps, rng)
    for first in range(0, steps, _SHOWN_TOGETHER):
        yield first / steps, order[first : first + _SHOWN_TOGETHER]
        if progress:
            progress(min(1, (first + _SHOWN_TOGETHER) / steps))


def _seed(sample: Reals, units: int, rng: np.random.Generator) -> Floats:
    """Start each unit on an example, likelier on one far from the units so far (greedy k-means++)."""
    sample = sample.astype(np.float64)
    lengths = np.einsum("ij,ij->i", sample, sample)
    chosen, gaps = [0], np.square(sample - sample[0]).sum(axis=1)
    while len(chosen) < units:
        tries = _draw(gaps, _SEEDING_TRIES, rng)
        new_gaps = np.clip(remoteness(sample[tries], sample).T + lengths, 0, gaps)
        best = new_gaps.sum(axis=1).argmin()
        chosen.append(tries[best])
        gaps = new_gaps[best]
    return np.asarray(sample[chosen], dtype=np.float64)


def compete(
    points: Reals, weights: Reals, units: int, steps: int, rng: np.random.Generator, progress: Progress | None
) -> Floats:
    """The prototypes of a winner-take-all layer, with no neighbourhood, that has been shown `steps` examples."""
    if units < 1 or steps < 1:
        raise ValueError("Counter-propagation needs at least one unit and one step.")
    units = min(units, len(points))
    prototypes = _seed(points[_draw(weights, max(_SEEDING_SAMPLE, 4 * units), rng)], units, rng)
    # Each unit has about the same number of wins to remember, however many units there are.
    won, fading = np.ones(units), _MEMORY ** min(1, 10 / units)
    for _, rows in lessons(weights, steps, rng, progress):
        shown = points[rows]
        pull(prototypes, won, remoteness(prototypes, shown).argmin(axis=1), shown, np.ones(len(shown)))
        won *= fading
    return prototypes


def revive(prototypes: Floats, points: Reals) -> tuple[Floats, Integers]:
    """Prototypes that each win a point, and each point's winner.

    A unit that wins nothing moves onto the point that is served worst. With too few distinct points, it is dropped.
    """
    prototypes = prototypes.copy()
    winners = nearest_units(prototypes, points)[:, 0]
    for _ in range(len(prototypes)):
        dead = np.flatnonzero(np.bincount(winners, minlength=len(prototypes)) == 0)
        if not dead.size:
            break
        gaps = np.square(points - prototypes[winners]).sum(axis=1)
        for unit in dead:
            prototypes[unit] = points[gaps.argmax()]
            new_gaps = np.square(points - prototypes[unit]).sum(axis=1)
            winners[new_gaps < gaps] = unit
            gaps = np.minimum(gaps, new_gaps)
        if not gaps.any():
            break
    alive = np.bincount(winners, minlength=len(prototypes)) > 0
    return prototypes[alive], (np.cumsum(alive) - 1)[winners]


def learn_outstars(winners: Integers, units: int, targets: Reals, weights: Reals) -> tuple[Floats, Floats]:
    """Each unit's outstar, and the weight of the examples it won, after one pass with the competitive layer fixed.

    The rate is one over the wins so far, so an outstar ends at exactly the weighted mean of its examples' targets.
    """
    outstars, won = np.zeros((units, targets.shape[1])), np.zeros(units)
    for rows in _blocks(len(winners), units):
        pull(outstars, won, winners[rows], targets[rows], weights[rows])
    return outstars, won
