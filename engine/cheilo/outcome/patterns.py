"""Counter-propagation's two jobs here: clefts grouped into patterns, and which clefts led to a given result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.measures import measure
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Floats, Integers, Points
from cheilo.networks import BidirectionalCounterPropagation, CounterPropagation, Examples
from cheilo.outcome.cases import Cases
from cheilo.outcome.cohort import Visit
from cheilo.outcome.features import cleft_vectors
from cheilo.outcome.model import FEWEST_PATIENTS
from cheilo.outcome.predictor import Question

_Network = TypeVar("_Network")


def cleft_vector(landmarks: Landmarks) -> Floats:
    """Ten numbers for a whole marking with an open side, the same however its photo is turned, scaled or flipped.

    The distance between two of them says how unlike the clefts are: under 1.5 is alike, over 4 is not.
    """
    question = Question(landmarks.cleft, landmarks.points, BUILT_IN[0], 0.0, None, {})
    return np.asarray(cleft_vectors(Cases.of([question]))[0])


@dataclass(frozen=True)
class Pattern:
    """At least five patients with clefts of one kind, and the medians of their measures before and after surgery."""

    bilateral: bool
    patients: tuple[str, ...]
    before: dict[str, float]
    after: dict[str, float]


@dataclass(frozen=True, eq=False)
class _Kind:
    by_cleft: CounterPropagation
    by_pair: BidirectionalCounterPropagation
    groups: tuple[Pattern, ...]
    origins: tuple[Pattern, ...]
    result_keys: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Patterns:
    """A clinic's patterns of cleft. A kind with under five patients has none, and its questions get None."""

    _kinds: dict[bool, _Kind]

    @property
    def groups(self) -> tuple[Pattern, ...]:
        """Every pattern: unilateral first, and from the narrowest cleft to the widest."""
        groups = (group for kind in self._kinds.values() for group in kind.groups)
        return tuple(sorted(groups, key=lambda group: (group.bilateral, group.before["cleft_width_ratio"])))

    def of(self, landmarks: Landmarks) -> Pattern | None:
        """The pattern that a cleft belongs to, with its typical result."""
        kind = self._kinds.get(landmarks.cleft.is_bilateral)
        return kind.groups[int(kind.by_cleft.groups(cleft_vector(landmarks))[0])] if kind else None

    def leading_to(self, cleft: Cleft, result: Points) -> Pattern | None:
        """The reverse question: the clefts that led to results like these points, real or predicted for `cleft`."""
        if (kind := self._kinds.get(cleft.is_bilateral)) is None:
            return None
        values = measure(cleft, result, after=True)
        return kind.origins[int(kind.by_pair.backward.groups([values[key] for key in kind.result_keys])[0])]


def find_patterns(visits: Sequence[Visit], most: int = 6, months: float = 12.0) -> Patterns:
    """Up to `most` patterns of each kind of cleft, from each patient's visit nearest to `months` after surgery."""
    farthest_first = sorted(visits, key=lambda visit: -abs(np.log1p(visit.months) - np.log1p(months)))
    nearest = {visit.patient: visit for visit in farthest_first}
    chosen = [nearest[patient] for patient in sorted(nearest)]
    kinds = {kind: [visit for visit in chosen if visit.cleft.is_bilateral == kind] for kind in (False, True)}
    return Patterns({kind: _learn(some, most) for kind, some in kinds.items() if len(some) >= FEWEST_PATIENTS})


def _learn(visits: list[Visit], most: int) -> _Kind:
    cases = Cases.of(visits)
    vectors, before = cleft_vectors(cases), cases.measures()
    results = [measure(visit.cleft, visit.after, after=True) for visit in visits]
    after = {key: np.array([result[key] for result in results]) for key in results[0]}
    keys = tuple(key for key in after if not key.startswith("cleft_width"))
    examples = Examples(vectors, np.column_stack([after[key] for key in keys]))

    def described(units: Integers) -> tuple[Pattern, ...]:
        return tuple(
            Pattern(
                bilateral=bool(cases.bilateral[0]),
                patients=tuple(visits[row].patient for row in rows),
                before={key: float(np.median(values[rows])) for key, values in before.items()},
                after={key: float(np.median(values[rows])) for key, values in after.items()},
            )
            for rows in (np.flatnonzero(units == unit) for unit in range(units.max() + 1))
        )

    def fit_clefts(units: int) -> tuple[CounterPropagation, Integers]:
        network = CounterPropagation.fit(examples, units, scaling="none")
        return network, network.groups(vectors)

    def fit_pairs(units: int) -> tuple[BidirectionalCounterPropagation, Integers]:
        network = BidirectionalCounterPropagation.fit(examples, units)
        return network, network.backward.groups(examples.targets)

    # Patterns are found from the clefts alone: units that also competed for results would flatter their own.
    by_cleft, patterns = _with_enough_patients(fit_clefts, min(most, len(visits) // FEWEST_PATIENTS))
    by_pair, origins = _with_enough_patients(fit_pairs, min(most, len(visits) // FEWEST_PATIENTS))
    return _Kind(by_cleft, by_pair, described(patterns), described(origins), keys)


def _with_enough_patients(fit: Callable[[int], tuple[_Network, Integers]], units: int) -> tuple[_Network, Integers]:
    while True:
        network, winners = fit(units)
        if units <= 1 or np.bincount(winners, minlength=units).min() >= FEWEST_PATIENTS:
            return network, winners
        units -= 1
