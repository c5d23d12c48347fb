"""Outcome regression on the simulated cohort, against scikit-learn. It says nothing of accuracy on patients."""

from itertools import product

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor

from cheilo.networks import BPNetwork, Examples, Settings
from cheilo.networks.scaling import Scaling
from cheilo.outcome import features
from cheilo.outcome.alignment import align
from cheilo.outcome.cases import Cases, as_table, stack_points
from cheilo.outcome.simulated_cohort import simulated_cohort
from tests.benchmarks import networks_contest as contest

HELD_OUT = 3_000
# The peer may give up this share of its lowest error for speed.
PEER_SLACK = 0.01


def visits(count, seed):
    """Anatomy and circumstances, and how far each landmark moves, in mouth widths. Each seed has its own patients."""
    cohort = simulated_cohort(np.random.default_rng(seed), count, bilateral=False)
    cases = Cases.of(cohort)
    after, _ = align(cases, stack_points([visit.after for visit in cohort]))
    inputs = np.c_[features.anatomy(cases), features.starter_context(cases)]
    return inputs.astype(np.float32), (as_table(after) - as_table(cases.face)).astype(np.float32)


def distance(moves, real):
    """Root mean square over the landmarks."""
    return np.sqrt(2 * np.mean(np.square(moves - real)))


def ours(**options):
    def fit(inputs, targets, seed):
        settings = Settings(shortcut=True, target_scaling="shared", single_precision=True, seed=seed, **options)
        return BPNetwork.fit(Examples(inputs, targets), settings).predict

    return contest.Entrant(contest.named("`BPNetwork`", options), fit)


def peer(model=MLPRegressor, **options):
    def fit(inputs, targets, seed):
        there, back = Scaling.of(inputs, "columns"), Scaling.of(targets, "shared")
        fitted = model(random_state=seed, **options).fit(there.apply(inputs), back.apply(targets))
        return lambda new: back.undo(fitted.predict(there.apply(new)))

    return contest.Entrant(contest.named(f"`{model.__name__}`", options), fit)


def entrants(count):
    """The peer's candidates, ours, and the linear baseline's."""
    few = count < 1_000
    peers = [peer(), peer(early_stopping=True)]
    peers += [
        peer(hidden_layer_sizes=width, activation=unit, solver="lbfgs", alpha=alpha, max_iter=steps)
        for width, unit, alpha, steps in product(
            (16, 48), ("relu", "tanh"), (10, 30, 100) if few else (10,), (12, 25, 50, 200) if few else (100,)
        )
    ]
    peers += [
        peer(hidden_layer_sizes=width, activation=unit, alpha=alpha, learning_rate_init=rate, max_iter=passes)
        for width, unit, alpha, (rate, passes) in product(
            (32, 100),
            ("relu", "tanh"),
            (10,) if few else (0.1,),
            ((0.03, 50), (0.01, 200)) if few else ((0.003, 8), (0.003, 20), (0.001, 50)),
        )
    ]
    own = [
        ours(hidden=(width,), decay=decay, steps=steps)
        for width, decay, steps in product((8, 32), (3, 10, 30), (1, 5, 15))
    ]
    return peers, own, [peer(Ridge, alpha=alpha) for alpha in (1, 3, 10, 30)]


def compare(count, validation, test):
    # A small cohort is mostly luck, so each seed has its own. One large cohort serves every seed.
    cohorts = (
        [visits(count, seed) for seed in contest.SEEDS] if count < 1_000 else [visits(count, 0)] * len(contest.SEEDS)
    )
    trials = [(cohort, validation) for cohort in (cohorts if count < 1_000 else cohorts[:1])]
    theirs, own, linear = ([contest.run(each, trials, distance) for each in side] for side in entrants(count))
    best = contest.most_accurate(theirs)
    quick = contest.fastest_within(theirs, best.error * (1 + PEER_SLACK))
    finalists = [
        quick,
        best,
        theirs[0],
        contest.most_accurate(linear),
        contest.fastest_within(own, quick.error),
        contest.fastest_within(own, best.error),
        contest.most_accurate(own),
    ]
    tests = [(cohort, test) for cohort in cohorts]
    results = [contest.run(each, tests, distance) for each in dict.fromkeys(result.entrant for result in finalists)]
    return [
        (f"{count:,}", entrant.name, f"{error:.2%}", f"{seconds * 1000:,.1f} ms", f"{seconds / results[0].seconds:.2f}")
        for entrant, error, seconds in results
    ]


def main():
    validation, test = visits(HELD_OUT, 100), visits(HELD_OUT, 101)
    with contest.level_field():
        rows = [row for count in (200, 20_000) for row in compare(count, validation, test)]
    contest.print_table(("Visits", "Model", "Test error", "Training time", "Of the first row's time"), rows)


if __name__ == "__main__":
    main()
