"""How well and how fast a clinic's model learns, on simulated clinics. None of this is accuracy on patients."""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np

from cheilo.outcome import starter_model
from cheilo.outcome.baselines import average_change, ridge
from cheilo.outcome.cases import Cases, from_table
from cheilo.outcome.cohort import read_cohort, write_cohort
from cheilo.outcome.evaluation import evaluate
from cheilo.outcome.pairs import prepare
from cheilo.outcome.scores import score
from cheilo.outcome.training import train
from tests.outcome.clinics import Clinic, misses, questions, shuffled, with_revisions

CLINICS = {
    "shifted from the starter": {"base": "starter"},
    "with a rule of its own": {"base": "rule"},
    "the same as the starter": {"base": "starter", "strength": 0.0},
}
HELD_OUT = 400


def ratios(known, unseen, clinic):
    """Mean errors over the true function's, and the ranges' coverage, against the follow-up photos of `unseen`."""
    model, (kinds, _) = train(known).model, prepare(unseen, starter_model())
    learned = {pairs.bilateral: pairs for pairs in prepare(known, starter_model())[0]}
    predicted = [[model.part(pairs.bilateral).predict(pairs.cases) for pairs in kinds]]
    predicted.append([starter_model().part(pairs.bilateral).predict(pairs.cases) for pairs in kinds])
    for method in (ridge, average_change):
        # With no patient of a kind to learn from, a baseline gets the starter's help.
        predicted.append(
            [
                method(learned[pairs.bilateral], pairs.cases) if pairs.bilateral in learned else pairs.start
                for pairs in kinds
            ]
        )
    truth = score(kinds, [from_table(clinic.expected(pairs.cases)) for pairs in kinds]).error
    return model, [score(kinds, points).error / truth for points in predicted]


def learning_curve(sizes, seeds):
    columns = ["Cheilo", "Starter", "Ridge", "Average change", "In range", "Cheilo, exact", "In range, exact"]
    print("| Simulated clinic | Patients |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 2) + "|")
    asked = [questions(np.random.default_rng(seed), HELD_OUT + max(sizes)) for seed in range(100, 100 + seeds)]
    for label, settings in CLINICS.items():
        rows = {size: [] for size in sizes}
        for seed in range(seeds):
            clinic = Clinic(100 + seed, **settings)
            visits, expected, real = clinic.treat(np.random.default_rng([seed, 1]), asked[seed])
            unseen, expected, real = visits[:HELD_OUT], expected[:HELD_OUT], real[:HELD_OUT]
            truth = (np.abs(expected - real) / np.abs(Cases.of(unseen).step)[:, None]).mean()
            for size in sizes:
                model, errors = ratios(visits[HELD_OUT : HELD_OUT + size], unseen, clinic)
                evaluation = evaluate(unseen, model)
                exact, held = misses(evaluation, unseen, real)
                rows[size].append([*errors, evaluation.report.coverage, exact.mean() / truth, held.mean()])
        for size, results in rows.items():
            means = zip(columns, np.mean(results, axis=0), strict=True)
            cells = [f"{mean:.1%}" if "range" in column else f"{mean:.2f}" for column, mean in means]
            print(f"| {label} | {size:,} |", " | ".join(cells), "|", flush=True)


def claims(seeds):
    print(
        "\n| Outcomes of 150 patients | Runs that claim skill | Runs that show a revision classifier |\n|---|---|---|"
    )
    counts = np.zeros((2, 2), dtype=int)
    for seed in range(seeds):
        rng = np.random.default_rng([seed, 2])
        visits = Clinic(seed).treat(rng, questions(rng, 150))[0]
        for row, cohort in enumerate((with_revisions(rng, visits, 12), with_revisions(rng, shuffled(rng, visits), 0))):
            training = train(cohort)
            counts[row] += training.report.has_skill, training.model.revision.classifier is not None
    for label, (skill, classifier) in zip(("Real", "Shuffled"), counts, strict=True):
        print(f"| {label} | {skill} of {seeds} | {classifier} of {seeds} |")


def speed(sizes):
    print("\n| Patients | Reading (CPU s) | Training with cross-validation (CPU s) |\n|---|---|---|")
    rng = np.random.default_rng(0)
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "cohort.jsonl"
            write_cohort(path, with_revisions(rng, Clinic(0).treat(rng, questions(rng, size))[0], 12))
            began = time.process_time()
            visits = read_cohort(path)
            read = time.process_time()
            train(visits)
            print(f"| {size:,} | {read - began:.1f} | {time.process_time() - read:.1f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=8)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 30, 150, 1000])
    parser.add_argument("--only", choices=["curve", "claims", "speed"])
    options = parser.parse_args()
    if options.only in (None, "curve"):
        learning_curve(options.sizes, options.seeds)
    if options.only in (None, "claims"):
        claims(options.seeds)
    if options.only in (None, "speed"):
        speed([200, 2_000, 20_000])


if __name__ == "__main__":
    main()
