"""The cases that may be shown, in memory, with the patterns that a counter-propagation network finds in them."""

import heapq
import math
import weakref
from dataclasses import fields, replace
from functools import cached_property
from typing import Any, Literal

import msgspec
import numpy as np

from cheilo.anatomy import Cleft, Extent, Landmarks
from cheilo.anatomy.measures import measure
from cheilo.anatomy.names import BASE
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Floats, Floats32, Mask, Points
from cheilo.library.index import BEFORE_NAMES, ShownAfter
from cheilo.library.store import Library
from cheilo.outcome.cases import Cases, from_table
from cheilo.outcome.cohort import Visit
from cheilo.outcome.features import cleft_vectors
from cheilo.outcome.patterns import Pattern, Patterns, find_patterns

Grade = Literal["typical", "better", "weaker", ""]

_MOST_TO_FIT = 200
_USUAL_MONTHS = 12.0
_decoder = msgspec.msgpack.Decoder(list[ShownAfter])
_RATIOS = ("philtral_height_ratio", "lateral_height_ratio", "nostril_width_ratio")


def _shapes(blobs: list[bytes], names: tuple[str, ...]) -> Floats32:
    return np.frombuffer(b"".join(blobs), "<f4").reshape(-1, len(names), 2)


def _points(shape: Floats32, names: tuple[str, ...]) -> Points:
    return {name: (x, y) for name, (x, y) in zip(names, shape.tolist(), strict=True) if not math.isnan(x)}


def _nearest_in_time(encoded: bytes, months: float) -> ShownAfter:
    def gap(after: ShownAfter) -> float:
        return math.inf if after.months is None else abs(math.log1p(after.months) - math.log1p(months))

    afters = _decoder.decode(encoded)
    return min(afters, key=gap) if len(afters) > 1 else afters[0]


def _vectors(shapes: Floats32, bilateral: Mask) -> Floats:
    """`cleft_vector` for every case at once. Shapes are stored, not these, so that the measure can improve."""
    face = from_table(shapes.reshape(len(shapes), 2 * len(BEFORE_NAMES)).astype(np.float64), BEFORE_NAMES)
    unused: dict[str, Any] = {item.name: None for item in fields(Cases)}
    return cleft_vectors(replace(Cases(**unused), face=face, bilateral=bilateral))


class Pool:
    """Every case has its worse side on the left. Use it only inside the `library.reading()` that fetched it."""

    def __init__(self, library: Library, revision: object) -> None:
        self.revision = revision
        self._library: Library = weakref.proxy(library)
        rows = library.rows("SELECT patient, procedure, extents, shape FROM shown_clefts")
        self.patients, procedures, extents, before = ([row[place] for row in rows] for place in range(4))
        self.procedures, self.extents = np.array(procedures, dtype=object), np.array(extents, dtype=object)
        self._before = _shapes(before, BEFORE_NAMES)
        self.bilateral: Mask = np.isfinite(self._before[:, -1, 0])
        self.vectors: Floats = _vectors(self._before, self.bilateral)
        self._middle_halves: dict[tuple[str, ...], tuple[float, float]] = {}

    def follow_up(self, row: int, months: float = _USUAL_MONTHS) -> ShownAfter:
        """The case's follow-up that is nearest in time."""
        ((afters,),) = self._library.rows("SELECT afters FROM shown_results WHERE patient = ?", self.patients[row])
        return _nearest_in_time(afters, months)

    @cached_property
    def results(self) -> Floats32:
        """Each case's shape at about a year."""
        afters = dict(self._library.rows("SELECT patient, afters FROM shown_results"))
        return _shapes([_nearest_in_time(afters[patient], _USUAL_MONTHS).shape for patient in self.patients], BASE)

    def _visit(self, row: int, after: ShownAfter) -> Visit:
        cleft = Cleft(*map(Extent, self.extents[row].split()))
        before, result = _points(self._before[row], BEFORE_NAMES), _points(_shapes([after.shape], BASE)[0], BASE)
        return Visit(self.patients[row], BUILT_IN[0], _USUAL_MONTHS, cleft, before, result)

    @cached_property
    def _sample(self) -> dict[str, Visit]:
        # Ids are random, so their order is a fair sample that changes little as cases are added.
        kinds = (np.flatnonzero(self.bilateral == kind).tolist() for kind in (False, True))
        rows = [row for kind in kinds for row in heapq.nsmallest(_MOST_TO_FIT, kind, self.patients.__getitem__)]
        return {self.patients[row]: self._visit(row, self.follow_up(row)) for row in rows}

    @cached_property
    def patterns(self) -> Patterns:
        """The clinic's own patterns of cleft."""
        return find_patterns(list(self._sample.values()))

    def grade(self, row: int, after: ShownAfter) -> Grade:
        """Typical if the result is as even as the middle half of its pattern's; empty with too few cases to say."""
        visit = self._visit(row, after)
        pattern = self.patterns.of(Landmarks(visit.cleft, visit.before))
        if pattern is None:
            return ""
        (low, high), value = self._middle_half(pattern), _unevenness(visit)
        return "better" if value < low else "weaker" if value > high else "typical"

    def _middle_half(self, pattern: Pattern) -> tuple[float, float]:
        if pattern.patients not in self._middle_halves:
            low, high = np.percentile([_unevenness(self._sample[patient]) for patient in pattern.patients], [25, 75])
            self._middle_halves[pattern.patients] = float(low), float(high)
        return self._middle_halves[pattern.patients]


def _unevenness(visit: Visit) -> float:
    """0 if the two sides' lip heights, nostril widths and alar bases match."""
    values = measure(visit.cleft, visit.after, after=True)
    return sum(abs(math.log(max(values[key], 1e-6))) for key in _RATIOS) + abs(values["alar_asymmetry"])


_pools: weakref.WeakKeyDictionary[Library, Pool] = weakref.WeakKeyDictionary()


def pool_of(library: Library) -> Pool:
    """Read again only after a change, by this program or another, to what may be shown."""
    with library.reading():
        revision = library.shown_revision, library.rows("PRAGMA data_version")
        if library not in _pools or _pools[library].revision != revision:
            _pools[library] = Pool(library, revision)
        return _pools[library]


def prepare(library: Library) -> None:
    """Do ahead of time what the first search for similar cases would."""
    with library.reading():
        _ = pool_of(library).patterns
