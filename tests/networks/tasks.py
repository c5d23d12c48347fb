"""Generated tasks for the networks' tests and benchmarks."""

import numpy as np


def exact_task(seed, rows=40):
    """8 inputs and 6 outputs, without noise, from a random network."""
    rng = np.random.default_rng(seed)
    inputs = rng.uniform(-1, 1, (rows, 8))
    return inputs, np.tanh(inputs @ rng.normal(0, 0.5, (8, 10))) @ rng.normal(0, 0.3, (10, 6))


def polar_task(seed, rows):
    """(radius, angle) and the same points as (x, y): a curved mapping that has an inverse."""
    polar = np.random.default_rng(seed).uniform((1, 0), (2, np.pi), (rows, 2))
    return polar, polar[:, :1] * np.c_[np.cos(polar[:, 1]), np.sin(polar[:, 1])]


def blobs(seed, rows=300):
    """Three well-parted classes in the plane."""
    rng = np.random.default_rng(seed)
    classes = rng.integers(3, size=rows)
    return np.array([(0, 0), (6, 0), (0, 6)])[classes] + rng.normal(0, 0.7, (rows, 2)), classes


def relative_error(answers, targets):
    """Root mean squared error, in standard deviations of each target."""
    return np.sqrt(np.mean(((answers - targets) / targets.std(axis=0)) ** 2))
