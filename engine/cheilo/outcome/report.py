"""What cross-validation or an evaluation found, as numbers and as sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np

from cheilo.arrays import Mask
from cheilo.outcome.cases import Faces
from cheilo.outcome.model import FEWEST_PATIENTS
from cheilo.outcome.pairs import Pairs, Suspect
from cheilo.outcome.scores import Score, beats, patient_errors, score, score_table
from cheilo.text import tr

# Skill is claimed at about the 1% level, and not for a gain too small to see.
_SKILL_STANDARD_ERRORS = 2.5
_SKILL_SHARE = 0.03
_AVERAGES = ("average_change", "average_result")


@dataclass(frozen=True)
class Report:
    """The visits that were scored, and each method's errors on them; suspects are left out of every figure."""

    patients: int
    visits: int
    scores: dict[str, Score]
    # The share of real landmarks that lay within their 90% range; None if no visit could be scored.
    coverage: float | None
    # Whether the model clearly beat both the average change and the average result.
    has_skill: bool
    suspects: tuple[Suspect, ...]
    is_simulated: bool = False

    @property
    def table(self) -> list[list[str]]:
        """The scores as rows of text, under a header row."""
        return score_table(self.scores) if self.scores else []

    @property
    def findings(self) -> list[str]:
        """The main points, as sentences."""
        findings = [tr("Patients scored: {patients}. Visits: {visits}.", patients=self.patients, visits=self.visits)]
        if self.is_simulated:
            findings.append(tr("This cohort has simulated patients, so these figures are not accuracy on real ones."))
        if self.has_skill:
            findings.append(tr("The model predicts these patients better than the clinic's average change does."))
        else:
            findings.append(tr("No skill beyond the clinic's average change is shown."))
        if self.coverage is not None:
            findings.append(
                tr("The 90% ranges held {percent:.1f}% of the real landmarks.", percent=100 * self.coverage)
            )
        if self.suspects:
            findings.append(tr("Visits left out as mismarked or mirrored: {count}.", count=len(self.suspects)))
        return findings

    def to_builtins(self) -> dict[str, Any]:
        """JSON-ready values, with each suspect's reason in words."""
        suspects = [msgspec.to_builtins(suspect) | {"reason": suspect.reason} for suspect in self.suspects]
        return {**msgspec.to_builtins(self), "suspects": suspects}

    @staticmethod
    def from_builtins(record: Mapping[str, Any]) -> "Report":
        """The report that `to_builtins` gave."""
        return msgspec.convert(record, Report)


def make_report(
    kinds: Sequence[Pairs],
    predicted: Mapping[str, Sequence[Faces]],
    held: Sequence[Mask],
    suspects: tuple[Suspect, ...],
    is_simulated: bool,
) -> Report:
    """From each method's predictions for each kind of cleft, and which of the model's points were within range."""
    if not kinds:
        return Report(0, 0, {}, None, False, suspects, is_simulated)
    patients = len(np.unique(np.concatenate([pairs.patient for pairs in kinds])))
    errors = {method: patient_errors(kinds, points) for method, points in predicted.items()}
    has_skill = patients >= 2 * FEWEST_PATIENTS and all(
        method in errors and beats(errors["model"], errors[method], _SKILL_STANDARD_ERRORS, _SKILL_SHARE)
        for method in _AVERAGES
    )
    weights = np.concatenate([pairs.weights for pairs in kinds])
    return Report(
        patients=patients,
        visits=len(weights),
        scores={method: score(kinds, points) for method, points in predicted.items()},
        coverage=float(np.average(np.vstack(held).mean(axis=1), weights=weights)),
        has_skill=has_skill,
        suspects=suspects,
        is_simulated=is_simulated,
    )
