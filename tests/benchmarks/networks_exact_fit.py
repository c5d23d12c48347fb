"""Steps and time to fit noise-free data exactly, against scipy. `--picture FILE` draws the optimisers' curves."""

import argparse

import numpy as np
from scipy.optimize import minimize

from cheilo.networks import BPNetwork, Examples, Settings
from tests.benchmarks.networks_contest import SHARED, level_field, print_table, timed
from tests.networks.tasks import exact_task

GOAL, HIDDEN, SEEDS = 1e-5, 20, range(21)


def ours(inputs, targets, seed, optimiser="conjugate-gradients", steps=5_000, goal=GOAL, rate=None):
    settings = Settings(
        hidden=(HIDDEN,),
        optimiser=optimiser,
        decay=0,
        goal=goal,
        steps=steps,
        learning_rate=rate,
        target_scaling="none",
        seed=seed,
    )
    return BPNetwork.fit(Examples(inputs, targets), settings).history


def scipy_steps(inputs, targets, seed, method):
    """The same network on the same scaled inputs, with as lean a gradient as numpy allows."""
    inputs = np.c_[(inputs - inputs.mean(axis=0)) / inputs.std(axis=0), np.ones(len(inputs))]
    split, outputs = inputs.shape[1] * HIDDEN, targets.shape[1]

    def error_and_gradient(weights):
        first, second = weights[:split].reshape(-1, HIDDEN), weights[split:].reshape(-1, outputs)
        hidden = np.tanh(inputs @ first)
        misses = hidden @ second[:-1] + second[-1] - targets
        back = (misses @ second[:-1].T) * (1 - hidden * hidden)
        gradient = np.concatenate([(inputs.T @ back).ravel(), (hidden.T @ misses).ravel(), misses.sum(axis=0)])
        return np.vdot(misses, misses) / misses.size, gradient * (2 / misses.size)

    def stop_at_goal(intermediate_result):
        if intermediate_result.fun <= GOAL:
            raise StopIteration

    first = np.random.default_rng(seed).uniform(-1, 1, split) * np.sqrt(3 / inputs.shape[1])
    start = np.r_[first, np.zeros((HIDDEN + 1) * outputs)]
    options = {"gtol": 0, "maxiter": 5_000} | ({"ftol": 0} if method == "L-BFGS-B" else {})
    found = minimize(error_and_gradient, start, jac=True, method=method, callback=stop_at_goal, options=options)
    return found.nit


SOLVERS = {
    "Conjugate gradients": lambda *task: ours(*task).steps,
    "Levenberg-Marquardt": lambda *task: ours(*task, "levenberg-marquardt").steps,
    "scipy CG": lambda *task: scipy_steps(*task, "CG"),
    "scipy L-BFGS-B": lambda *task: scipy_steps(*task, "L-BFGS-B"),
}


def compare(name, tasks):
    runs = [
        [timed(solver, *task, seed) for solver in SOLVERS.values()] for seed, task in zip(SEEDS, tasks, strict=True)
    ]
    medians = dict(zip(SOLVERS, np.median(runs, axis=0), strict=True))
    return [
        (name, solver, f"{steps:.0f}", f"{seconds * 1000:.1f} ms", f"{seconds / medians['scipy CG'][1]:.2f}")
        for solver, (steps, seconds) in medians.items()
    ]


def draw_convergence(path):
    from matplotlib.figure import Figure

    task = exact_task(0)
    figure = Figure(figsize=(7, 3.8), dpi=120, layout="constrained")
    axes = figure.subplots(subplot_kw={"xscale": "log", "yscale": "log", "xlim": (1, 1_000), "ylim": (1e-8, 1)})
    for label, optimiser, colour, rates in [
        ("Gradient descent", "gradient-descent", "#E69F00", (0.03, 0.1, 0.2)),
        ("Adam", "adam", "#009E73", (0.003, 0.01, 0.03, 0.1)),
        ("Conjugate gradients", "conjugate-gradients", "#0072B2", (None,)),
        ("Levenberg-Marquardt", "levenberg-marquardt", "#CC79A7", (None,)),
    ]:
        curves = [ours(*task, 0, optimiser, steps=1_000, goal=1e-9, rate=rate).errors[1:] for rate in rates]
        errors = min(curves, key=lambda curve: curve[-1])
        axes.plot(range(1, len(errors) + 1), errors, label=label, color=colour, linewidth=2)
    axes.axhline(GOAL, color="grey", linestyle=":", linewidth=1)
    axes.set(xlabel="Step", ylabel="Mean squared error")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=4, frameon=False, fontsize=9)
    figure.savefig(path)


def main():
    rows = []
    with level_field():
        if SHARED.is_dir():
            table = np.loadtxt(SHARED / "exact-fit.csv", delimiter=",", skiprows=1)
            rows += compare("exact-fit.csv", [(table[:, :8], table[:, 8:])] * len(SEEDS))
        rows += compare("Generated", [exact_task(seed) for seed in SEEDS])
    print_table(("Data", "Solver", "Steps", "Time", "Of scipy CG's time"), rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--picture")
    picture = parser.parse_args().picture
    draw_convergence(picture) if picture else main()
