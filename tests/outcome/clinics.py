"""Simulated clinics whose results differ from the starter model's in ways that it was not built from."""

import cmath
import math
from dataclasses import dataclass, replace

import numpy as np

from cheilo.anatomy.frame import complex_points
from cheilo.anatomy.measures import measure
from cheilo.anatomy.names import BASE, EYES, mirrored_name
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.anatomy.simulated import marked
from cheilo.outcome.cases import MOVING, Cases, as_table, from_table
from cheilo.outcome.model_file import starter_model
from cheilo.outcome.simulated_cohort import random_months, simulated_patient, simulated_visit

# Each coordinate's spread between patients, in mouth widths. It gives about the published spread of the measures.
SPREAD = {"al": 0.022, "sbal": 0.024, "sn": 0.018, "cphi": 0.02, "ls": 0.018, "ch": 0.008}
_SIZES = np.repeat([SPREAD[name.split("_")[0]] for name in MOVING], 2)


def questions(rng, patients, bilateral=None):
    """Visits whose `after` is still to be decided."""
    visits = (simulated_visit(rng, simulated_patient(rng, bilateral), random_months(rng)) for _ in range(patients))
    return list(visits)


def plain_rule(cases):
    """A repair that owes nothing to the starter: points drawn towards a mirror image, by fixed shares."""
    face = cases.face
    right_peak = np.where(cases.bilateral, face["noordhoff_r"], face["cphi_r"])
    level = (0.5 * (right_peak + face["noordhoff_l"])).imag + 0.02
    half = np.where(cases.bilateral, 0.08, np.abs(face["cphi_l"] - face["cphi_r"]) / 2)
    after = {"sn": face["sn"] - 0.8 * face["sn"].real, "ls": 1j * (level + 0.03)}
    after |= {"cphi_r": -half + 1j * level, "cphi_l": half + 1j * level}
    for stem, share in (("al", 0.7), ("sbal", 0.7), ("ch", 0.0)):
        for name in (f"{stem}_r", f"{stem}_l"):
            twin = -face[mirrored_name(name)].conj()
            after[name] = face[name] + share * ((twin - face[name]) / 2 - 0.12 * face[name].real)
    return after


@dataclass(frozen=True)
class Clinic:
    """Shifts for the whole clinic and by procedure, and effects of severity, time and age that are not linear."""

    seed: int
    # "starter": its surgeons start from the starter's results. "rule": from `plain_rule`.
    base: str = "starter"
    strength: float = 1.0

    def expected(self, cases):
        """The true generating function: (cases, coordinates) in the lip frame, for cases of one kind."""
        rng = np.random.default_rng(self.seed)
        bilateral = bool(cases.bilateral[0])
        effects = rng.standard_normal((5 + len(BUILT_IN), len(_SIZES))) * _SIZES * self.strength
        # The low point goes with the peaks, so that the typical result keeps a bow.
        bow = from_table(effects)
        effects = as_table(bow | {"ls": 0.3 * bow["ls"] + (bow["cphi_r"] + bow["cphi_l"]) / 2})
        if bilateral:
            flipped = as_table({name: -from_table(effects)[mirrored_name(name)].conj() for name in MOVING})
            effects = (effects + flipped) / math.sqrt(2)
        width = cases.widest_gap
        age = np.nan_to_num(np.log(cases.age_months / 6))
        causes = [0.7 + 0 * width, np.tanh((width - 0.45) / 0.06) * 0.6, ((width - 0.35) / 0.2) ** 2 * 0.4]
        causes += [0.6 * (1 - np.exp(-cases.months / 8)), 0.15 * age]
        shifts = np.column_stack(causes) @ effects[:5] + 0.6 * effects[5:][cases.procedure]
        base = starter_model().part(bilateral).predict(cases) if self.base == "starter" else plain_rule(cases)
        return as_table(base) + shifts

    def treat(self, rng, visits, marking_error=0.006):
        """The visits with this clinic's results; and each one's expected and real points, in the `before` photo."""
        everyone = Cases.of(visits)
        expected, real = np.empty((2, len(visits), len(_SIZES)))
        for _, rows in everyone.kinds():
            expected[rows] = self.expected(everyone[rows])
        real = expected + _SIZES * rng.standard_normal(expected.shape) * (0.7 + 0.8 * everyone.widest_gap[:, None])
        expected, real = (everyone.to_photo(from_table(table)) for table in (expected, real))
        treated = []
        for row, visit in enumerate(visits):
            after = complex_points(visit.before) | {name: real[name][row] for name in MOVING}
            treated.append(replace(visit, after=follow_up_photo(rng, visit, after, marking_error)))
        return treated, as_table(expected).view(complex), as_table(real).view(complex)


def follow_up_photo(rng, visit, face, marking_error=0.0, growth=None, opening=None):
    """The face again, from another distance and roll, grown and perhaps crying."""
    across = face["en_l"] - face["en_r"] if "en_l" in face else face["ch_l"] - face["ch_r"]
    mouth = abs(face["ch_l"] - face["ch_r"])
    top = (face["en_l"] + face["en_r"]) / 2 if "en_l" in face else face["sn"]
    level = {name: (face[name] - top) / across * abs(across) / mouth for name in (*BASE, *EYES) if name in face}
    # The lower face outgrows the distance between the eyes.
    growth = 0.02 * math.log1p(visit.months) if growth is None else growth
    opening = (rng.uniform(0.1, 0.4) if rng.random() < 0.2 else 0.0) if opening is None else opening
    level = {name: point * (1 + growth * (name not in EYES)) for name, point in level.items()}
    for name, share in (("sti", 1.0), ("ch_r", 0.3), ("ch_l", 0.3)):
        level[name] += 1j * share * opening
    step = cmath.rect(rng.uniform(80, 500), rng.normal(0, 0.15))
    return marked(rng, {name: 1000 + 1000j + step * point for name, point in level.items()}, marking_error * abs(step))


def with_revisions(rng, visits, slope):
    """A second operation becomes likelier with the cleft's width, by `slope` in the log odds."""
    widths = np.array([measure(visit.cleft, visit.before)["cleft_width_ratio"] for visit in visits])
    chances = 1 / (1 + np.exp(1 - slope * (widths - 0.4)))
    return [replace(visit, revised=bool(rng.random() < chance)) for visit, chance in zip(visits, chances, strict=True)]


def shuffled(rng, visits):
    """Each patient gets another's follow-up photo, of the same kind and side of cleft."""
    result = list(visits)
    for sides in {visit.cleft.open_sides for visit in visits}:
        places = [place for place, visit in enumerate(visits) if visit.cleft.open_sides == sides]
        for place, other in zip(places, np.random.default_rng(rng.integers(2**32)).permutation(places), strict=True):
            result[place] = replace(visits[place], after=visits[other].after)
    return result


def misses(evaluation, visits, real):
    """Each moving point's distance from the real one in mouth widths, and whether that is within its radius."""
    points = np.array([[complex(*points[name]) for name in MOVING] for points, _ in evaluation.predictions])
    radii = np.array([[radius[name] for name in MOVING] for _, radius in evaluation.predictions])
    return np.abs(points - real) / np.abs(Cases.of(visits).step)[:, None], np.abs(points - real) <= radii
