"""Scores any model on any cohort."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from cheilo.errors import CheiloError
from cheilo.outcome.baselines import BASELINES, cross_validated
from cheilo.outcome.cases import Cases
from cheilo.outcome.cohort import Visit
from cheilo.outcome.model import FEWEST_PATIENTS, Model
from cheilo.outcome.model_file import starter_model
from cheilo.outcome.pairs import prepare
from cheilo.outcome.predictor import Placed, in_photos
from cheilo.outcome.ranges import inside
from cheilo.outcome.report import Report, make_report
from cheilo.text import tr

FORMAT = 1


@dataclass(frozen=True, eq=False)
class Evaluation:
    """A model's scores, and for each visit in order its predicted points and radii, in the `before` photo's pixels."""

    model: Model
    report: Report
    predictions: list[Placed]

    @property
    def findings(self) -> list[str]:
        """The main points, as sentences."""
        if self.model.is_starter:
            return [self.model.info(False, "").statement, *self.report.findings]
        model = {"name": self.model.name, "version": self.model.version, "patients": self.model.patients}
        trained = tr('Model "{name}" ({version}), trained on {patients} patients.', **model)
        if self.model.is_simulated:
            trained = tr('Model "{name}" ({version}), trained on {patients} simulated patients.', **model)
        return [
            trained,
            *self.report.findings,
            tr("These figures flatter the model if it was trained on any of these patients."),
        ]

    def to_builtins(self) -> dict[str, Any]:
        """The content of a report file."""
        model = self.model
        return {
            "format": FORMAT,
            "model": {
                **{name: getattr(model, name) for name in ("name", "version", "is_starter", "patients")},
                "is_simulated": model.is_simulated or model.is_starter,
            },
            "summary": self.report.to_builtins() | {"findings": self.findings},
            "predictions": [{"points": points, "radius": radius} for points, radius in self.predictions],
        }


def evaluate(visits: Sequence[Visit], model: Model | None = None) -> Evaluation:
    """Predict every visit from its `before` alone, and compare with its `after`. The default is the starter model."""
    if not visits:
        raise CheiloError(tr("The cohort is empty: it has no line with a visit."))
    model = model or starter_model()
    with threadpool_limits(1):
        kinds, suspects = prepare(visits, model)
        predicted = {"model": [model.part(pairs.bilateral).predict(pairs.cases) for pairs in kinds]}
        if not model.is_starter:
            predicted["starter"] = [starter_model().part(pairs.bilateral).predict(pairs.cases) for pairs in kinds]
        if sum(pairs.patients for pairs in kinds) >= FEWEST_PATIENTS:
            for method, baseline in BASELINES.items():
                predicted[method] = [cross_validated(pairs, baseline) for pairs in kinds]
        held = [
            inside(model.part(pairs.bilateral).ranges, pairs.cases, points, pairs.real)
            for pairs, points in zip(kinds, predicted["model"], strict=True)
        ]
        report = make_report(kinds, predicted, held, suspects, any(visit.is_simulated for visit in visits))
        return Evaluation(model, report, _predictions(visits, model))


def _predictions(visits: Sequence[Visit], model: Model) -> list[Placed]:
    everyone = Cases.of(visits)
    by_place: dict[int, Placed] = {}
    for bilateral, rows in everyone.kinds():
        cases, part, places = everyone[rows], model.part(bilateral), np.flatnonzero(rows).tolist()
        results = in_photos([visits[place] for place in places], cases, part, part.predict(cases))
        by_place |= dict(zip(places, results, strict=True))
    return [by_place[place] for place in range(len(visits))]
