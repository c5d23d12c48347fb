"""Simulated patients with a follow-up each, whose measures match the published ones. None of them is real."""

import math
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.cleft import Cleft, Extent
from cheilo.anatomy.names import BASE, EYES, OUTLINE
from cheilo.anatomy.procedures import BUILT_IN, find_procedure
from cheilo.anatomy.simulated import View, marked, photographed, random_age, random_cleft, random_view
from cheilo.anatomy.simulated_shapes import Person, Shape, shape_of
from cheilo.outcome.cohort import SIMULATED, Visit

_MARKING_ERROR = (0.004, 0.018)
_CLOSE_UPS = 0.25
_UNKNOWN_AGES = 0.25
_SECOND_SIDES = 0.05


@dataclass(frozen=True)
class SimulatedPatient:
    """Everything about one operation, including what no photo shows."""

    person: Person
    procedure: str
    age_months: float
    view: View
    marking_error: float
    shows_eyes: bool
    tells_age: bool

    def repaired(self, months: float, grown: bool) -> Shape:
        """The lip at a time since surgery, on the face of that time or of the day of surgery."""
        return shape_of(self.person, self.age_months + months * grown, self.procedure, months)


def simulated_patient(rng: np.random.Generator, bilateral: bool | None = None) -> SimulatedPatient:
    """A random patient; a few with one open side had the other repaired earlier."""
    cleft = random_cleft(rng, bilateral)
    if not cleft.is_bilateral and rng.random() < _SECOND_SIDES:
        cleft = Cleft(*(extent if extent.is_open else Extent.REPAIRED for extent in (cleft.right, cleft.left)))
    procedures = [family for family in BUILT_IN if find_procedure(family).suits(cleft)]
    return SimulatedPatient(
        person=Person(cleft, int(rng.integers(2**62))),
        procedure=procedures[rng.integers(len(procedures))],
        age_months=round(random_age(rng), 1),
        view=random_view(rng),
        marking_error=rng.uniform(*_MARKING_ERROR),
        shows_eyes=rng.random() >= _CLOSE_UPS,
        tells_age=rng.random() >= _UNKNOWN_AGES,
    )


def random_months(rng: np.random.Generator) -> float:
    """From one week to five years, with the early months as likely as the late years."""
    return round(math.expm1(rng.uniform(math.log1p(0.15), math.log1p(70))), 2)


def simulated_visit(
    rng: np.random.Generator, patient: SimulatedPatient, months: float, *, ideal: bool = False
) -> Visit:
    """The follow-up is another photo of a grown child or, if `ideal`, the first photo again, marked without error."""
    hidden = () if patient.shows_eyes else EYES
    before = photographed(shape_of(patient.person, patient.age_months), patient.view)
    # A follow-up photo of a calm child is easier to get.
    view = patient.view if ideal else random_view(rng, opening=None if rng.random() < 0.5 else 0.0)
    after = photographed(patient.repaired(months, grown=not ideal), view)
    after = {name: after[name] for name in (*BASE, *EYES, *OUTLINE) if name not in hidden}
    before = {name: point for name, point in before.items() if name not in hidden}
    return Visit(
        patient=f"{SIMULATED}{patient.person.seed:x}",
        procedure=patient.procedure,
        months=months,
        cleft=patient.person.cleft,
        # The same marking at every visit of one patient.
        before=marked(
            np.random.default_rng(patient.person.seed), before, patient.marking_error * patient.view.mouth_pixels
        ),
        after=marked(rng, after, 0.0 if ideal else patient.marking_error * view.mouth_pixels),
        age_months=patient.age_months if patient.tells_age else None,
    )


def simulated_cohort(
    rng: np.random.Generator, patients: int, *, bilateral: bool | None = None, ideal: bool = False
) -> list[Visit]:
    """One visit for each of so many simulated patients."""
    return [
        simulated_visit(rng, simulated_patient(rng, bilateral), random_months(rng), ideal=ideal)
        for _ in range(patients)
    ]
