"""How well and how fast a clinic's model learns, on simulated clinics. None of this is accuracy on patients."""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np

from cheilo.outcome import starter_model
from cheilo.outcome.baselines import average_change, ridge
from cheilo.outcome.cases import Cases, as_table
from cheilo.outcome.cohort import read_cohort, write_cohort
from cheilo.outcome.evaluation import evaluate
from cheilo.outcome.pairs import prepare
from cheilo.outcome.training import train
from tests.outcome.clinics import Clinic, misses, questions, shuffled, with_revisions

CLINICS = {
    "shifted from the starter": {"base": "starter"},
    "with a rule of its own": {"base": "rule"},
    "the same as the starter": {"base": "starter", "strength": 0.0},
}
HELD_OUT = 400


def baseline_error(method, known, visits, real):
    kinds = {pairs.bilateral: pairs for pairs in prepare(known, starter_model())[0]}
    everyone, errors = Cases.of(visits), []
    for bilateral, rows in everyone.kinds():
        cases = everyone[rows]
        # With no patient of this kind to learn from, a baseline gets the starter's help.
        points = (
            method(kinds[bilateral], cases) if bilateral in kinds else starter_model().part(bilateral).predict(cases)
        )
        in_photo = as_table(cases.to_photo({name: points[name] for name in starter_model().unilateral.ranges.radius}))
        errors.append(np.abs(in_photo.view(complex) - real[rows]) / np.abs(cases.step)[:, None])
    return np.vstack(errors).mean()


def learning_curve(sizes, seeds):
    print(
        "| Simulated clinic | Patients | Cheilo | Starter | Ridge | Average change | In the 90% range | As photographed |"
    )
    print("|---|---|---|---|---|---|---|---|")
    asked = [questions(np.random.default_rng(seed), HELD_OUT + max(sizes)) for seed in range(seeds)]
    for label, settings in CLINICS.items():
        rows = {size: [] for size in sizes}
        for seed in range(seeds):
            visits, expected, real = Clinic(seed, **settings).treat(np.random.default_rng([seed, 1]), asked[seed])
            unseen, expected, real = visits[:HELD_OUT], expected[:HELD_OUT], real[:HELD_OUT]
            truth = (np.abs(expected - real) / np.abs(Cases.of(unseen).step)[:, None]).mean()
            starter = misses(evaluate(unseen), unseen, real)[0].mean()
            for size in sizes:
                known = visits[HELD_OUT : HELD_OUT + size]
                evaluation = evaluate(unseen, train(known).model)
                errors, held = misses(evaluation, unseen, real)
                others = [baseline_error(method, known, unseen, real) for method in (ridge, average_change)]
                ratios = np.array([errors.mean(), starter, *others]) / truth
                rows[size].append([*ratios, held.mean(), evaluation.report.coverage])
        for size, results in rows.items():
            *ratios, held, photographed = np.mean(results, axis=0)
            cells = [label, size, *(f"{ratio:.3f}" for ratio in ratios), f"{held:.1%}", f"{photographed:.1%}"]
            print("|", " | ".join(map(str, cells)), "|", flush=True)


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
