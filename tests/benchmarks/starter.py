"""The simulated cohort, and the starter model's predictions for it, beside the published figures."""

from functools import cache

import numpy as np

from cheilo.anatomy import Extent
from cheilo.anatomy.measures import measure, measure_label
from cheilo.anatomy.published import published
from cheilo.outcome import starter_model
from cheilo.outcome.cases import Cases
from cheilo.outcome.evaluation import evaluate
from cheilo.outcome.pairs import prepare
from cheilo.outcome.rule import first_guess
from cheilo.outcome.scores import score
from cheilo.outcome.simulated_cohort import simulated_cohort, simulated_patient, simulated_visit


@cache
def _visits(patients, months):
    rng = np.random.default_rng(1)
    visits = [simulated_visit(rng, simulated_patient(rng, bilateral=False), months) for _ in range(patients)]
    return [visit for visit in visits if Extent.NONE in (visit.cleft.right, visit.cleft.left)]


def _like(figure, patients):
    visits = _visits(patients, figure.months or 12)
    return [visit for visit in visits if figure.extent in (None, visit.cleft.on(visit.cleft.worse_side))]


def cohort_values(figure, patients):
    """The figure's measure, as marked on the photos of simulated patients like the figure's."""
    after = figure.months is not None
    photos = [(visit.cleft, visit.after if after else visit.before) for visit in _like(figure, patients)]
    return np.array([measure(cleft, points, after)[figure.measure] for cleft, points in photos])


def main():
    print("| Measure | Clefts | Months | Published | Source | Simulated | Predicted |\n" + "|---" * 7 + "|")
    for figure in published().figures:
        values, cases = cohort_values(figure, 3000), Cases.of(_like(figure, 3000))
        predicted = cases.measures(starter_model().unilateral.predict(cases))[figure.measure].mean()
        cells = [
            measure_label(figure.measure),
            figure.extent or "mixed",
            f"{figure.months:g}" if figure.months else "before",
        ]
        cells.append(f"{figure.mean:.2f}" + (f" ± {figure.sd:.2f}" if figure.sd else ""))
        cells.append(figure.source + (f", {figure.status}" if figure.status != "abstract" else ""))
        cells += [f"{values.mean():.2f} ± {values.std():.2f}", f"{predicted:.2f}" if figure.months else ""]
        print("|", " | ".join(cells), "|")

    print(
        "\n| Simulated patients | Starter | Rule alone | Average change | Nothing moves | In range |\n"
        + "|---" * 6
        + "|"
    )
    for bilateral in (False, True):
        visits = simulated_cohort(np.random.default_rng(2), 2000, bilateral=bilateral)
        report, (kinds, _) = evaluate(visits).report, prepare(visits, starter_model())
        rule, still = (score(kinds, [points]).error for points in (first_guess(kinds[0].cases), kinds[0].cases.face))
        errors = (report.scores["model"].error, rule, report.scores["average_change"].error, still)
        cells = ["Bilateral" if bilateral else "Unilateral", *(f"{error:.1%}" for error in errors)]
        print("|", " | ".join(cells), f"| {report.coverage:.1%} |")


if __name__ == "__main__":
    main()
