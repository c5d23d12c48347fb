"""Repairs 500 seeded random anatomies with marking error, and counts the faults."""

import itertools

import numpy as np

from tests.repair.soundness import random_repair, soundness


def main(count=500):
    results, refused = {}, 0
    for seed in itertools.count():
        if repair := random_repair(seed):
            results[seed] = soundness(repair)
        else:
            refused += 1
        if len(results) == count:
            break
    misses = np.array([result.miss for result in results.values()])
    print("| Simulated anatomies | With a flipped triangle | With an unfilled pixel | Drawn against predicted, worst |")
    print("|---|---|---|---|")
    flipped, unfilled = (sum(bool(getattr(r, fault)) for r in results.values()) for fault in ("flipped", "unfilled"))
    print(f"| {count} | {flipped} | {unfilled} | {misses.max():.2%} of mouth width |")
    print(f"\n{refused} further markings were refused as out of order.")
    for seed, result in results.items():
        if result.flipped or result.unfilled or result.miss > 0.01:
            print(seed, result)


if __name__ == "__main__":
    main()
