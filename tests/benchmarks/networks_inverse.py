"""A function and its inverse from one bidirectional network, as units are added."""

import numpy as np

from cheilo.networks import BidirectionalCounterPropagation, Examples
from tests.benchmarks.networks_contest import SEEDS, print_table
from tests.networks.tasks import polar_task, relative_error


def errors(units, seed):
    network = BidirectionalCounterPropagation.fit(Examples(*polar_task(seed, 4_000)), units, steps=8_000, seed=seed)
    polar, plane = polar_task(seed + 100, 2_000)
    return [
        relative_error(recall(given, winners), wanted)
        for recall, given, wanted in [(network.predict, polar, plane), (network.invert, plane, polar)]
        for winners in (1, 2)
    ]


def main():
    print_table(
        ("Units", "Forward", "Forward, two winners", "Inverse", "Inverse, two winners"),
        [
            (units, *(f"{error:.3f}" for error in np.median([errors(units, seed) for seed in SEEDS], axis=0)))
            for units in (4, 16, 64, 256)
        ],
    )


if __name__ == "__main__":
    main()
