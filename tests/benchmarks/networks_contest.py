"""What the network benchmarks share: timing, and choosing each side's settings without the test set."""

import time
import warnings
from collections.abc import Callable
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

SHARED = Path(__file__).parents[3] / "shared" / "networks"
SEEDS = range(5)


class Entrant(NamedTuple):
    name: str
    # (inputs, targets, seed) -> a function that predicts
    fit: Callable


class Result(NamedTuple):
    entrant: Entrant
    error: float
    seconds: float


@contextmanager
def level_field():
    """One thread for everyone. A peer that is stopped early on purpose warns that it has not converged."""
    with threadpool_limits(1), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="sklearn")
        yield


def timed(job, *arguments):
    """The job's result and its CPU seconds."""
    began = time.process_time()
    return job(*arguments), time.process_time() - began


def run(entrant, splits, error_of, average=np.median):
    """Fit on each ((inputs, targets), (held-out inputs, targets)), each with its own seed."""
    errors, times = [], []
    for seed, (learn, (inputs, targets)) in enumerate(splits):
        predict, seconds = timed(entrant.fit, *learn, seed)
        errors.append(error_of(predict(inputs), targets))
        times.append(seconds)
    return Result(entrant, float(average(errors)), float(np.median(times)))


def misclassified(answers, classes):
    return np.mean(answers != classes)


def fastest_within(results, error):
    """The quickest of the results with at most this error or, failing that, the most accurate."""
    good = [result for result in results if result.error <= error]
    return min(good, key=lambda result: result.seconds) if good else most_accurate(results)


def most_accurate(results):
    return min(results, key=lambda result: result.error)


def named(library, options):
    return f"{library} " + (", ".join(f"{key}={value}" for key, value in options.items()) or "defaults")


def print_table(headings, rows):
    for cells in (headings, ["---"] * len(headings), *rows):
        print("| " + " | ".join(map(str, cells)) + " |")
    print(flush=True)
