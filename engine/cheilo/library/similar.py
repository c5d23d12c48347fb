"""The past cases nearest to a new cleft, or to a result, among those that families allow to be shown."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np

from cheilo.anatomy import Landmarks, check_landmarks
from cheilo.anatomy.names import BASE
from cheilo.anatomy.procedures import Procedure, all_procedures, check_suits, find_procedure
from cheilo.arrays import Floats, Mask
from cheilo.errors import CheiloError
from cheilo.library.index import extents_of, is_mirrored, shape_of
from cheilo.library.pairs import Pair, landmarks_of, pairs_of
from cheilo.library.pool import Grade, Pool, pool_of
from cheilo.library.records import Purpose
from cheilo.library.store import Library
from cheilo.outcome.patterns import cleft_vector
from cheilo.simulation import time_since_surgery
from cheilo.text import tr, translatable

COUNT = 6
# In the units of `cleft_vector`, and for results in mouth widths (root mean square).
CLOSE_CLEFT, CLOSE_RESULT = 2.0, 0.06
# A bridge of skin under the nostril changes the look of a cleft more than it moves the landmarks.
_OTHER_EXTENT = 1.0
# Fewer cases than this show no range of results, so other procedures make up the number.
_ENOUGH = 3
_CANDIDATES = 20
_GRADES = {
    "typical": translatable("Typical result"),
    "better": translatable("More even than typical"),
    "weaker": translatable("Less even than typical"),
}


@dataclass(frozen=True)
class SimilarCase:
    """`mirrored` says to flip the pair to match the new patient. `grade` is empty while there are too few cases."""

    pair: Pair
    distance: float
    mirrored: bool
    grade: Grade
    synthetic: bool

    @property
    def caption(self) -> str:
        """The procedure, the follow-up time and the grade: nothing that names the child."""
        months, procedure = self.pair.months, ""
        with suppress(CheiloError):
            procedure = tr(find_procedure(self.pair.patient.procedure).name)
        if months is None:
            time = tr("Time since surgery unknown")
        else:
            time = tr("{time} after surgery", time=time_since_surgery(months))
        grade = tr(_GRADES[self.grade]) if self.grade else ""
        return " · ".join(filter(None, (tr("Synthetic") if self.synthetic else "", procedure, time, grade)))


@dataclass(frozen=True)
class Matches:
    """Cases, nearest first, and a sentence where they are few or not quite what was asked for."""

    cases: tuple[SimilarCase, ...] = ()
    note: str = ""


def similar_cases(
    library: Library,
    landmarks: Landmarks,
    procedure: str | Procedure,
    *,
    months: float = 12.0,
    exclude: str | None = None,
    photo_sha256: str = "",
) -> Matches:
    """The nearest clefts that had this procedure, each with its follow-up nearest to `months`.

    Never the patient `exclude`, nor one whose record holds the photo with that hash.
    """
    check_landmarks(landmarks)
    procedure, mirrored = find_procedure(procedure), is_mirrored(landmarks)
    check_suits(procedure, landmarks.cleft)
    with library.reading():
        pool = pool_of(library)
        if not pool.patients:
            return Matches(
                note=tr(
                    "No case can be shown yet. One needs confirmed photos from before and after surgery, "
                    "and the family's consent to show them."
                )
            )
        distances = np.linalg.norm(pool.vectors - cleft_vector(landmarks), axis=1)
        distances += _OTHER_EXTENT * (pool.extents != extents_of(landmarks.cleft, mirrored))
        close = (distances <= CLOSE_CLEFT) & (pool.bilateral == landmarks.cleft.is_bilateral)
        same = np.isin(pool.procedures, [other.id for other in all_procedures() if other.family == procedure.family])
        search = _Search(library, pool, distances, mirrored, months, _own(library, exclude, photo_sha256))
        rows, others = search.nearest(close & same), search.nearest(close & ~same)
        cases = search.balanced(rows if len(rows) >= _ENOUGH else rows + others)
    if not cases:
        return Matches(note=tr("No past case is close to this cleft."))
    if len(rows) < _ENOUGH and others:
        return Matches(cases, tr("Few close cases had this procedure, so some with another are shown."))
    return Matches(cases)


def clefts_behind(
    library: Library, result: Landmarks, *, exclude: str | None = None, photo_sha256: str = ""
) -> Matches:
    """The reverse question: the cases whose result is nearest to a real or predicted one, and their usual cleft.

    `result` has the points after surgery, with the cleft as it was before.
    """
    mirrored = result.cleft.worse_side == "r"
    with library.reading():
        pool = pool_of(library)
        # The lower lip, which comes last, only says how far the mouth was open.
        offsets = (pool.results - shape_of(result, BASE, mirrored))[:, :-1].astype(np.float64)
        distances = np.sqrt(offsets.var(axis=1).sum(axis=1))
        search = _Search(library, pool, distances, mirrored, 12.0, _own(library, exclude, photo_sha256))
        rows = search.nearest((distances <= CLOSE_RESULT) & (pool.bilateral == result.cleft.is_bilateral))
        cases = tuple(case for row in rows[:COUNT] for case in search.case(row))
        pattern = cases and pool.patterns.leading_to(result.cleft, result.points)
    if not pattern:
        return Matches(cases, "" if cases else tr("No past result is close to this one."))
    note = tr(
        "Results of this kind came from clefts that were typically {width:.0%} of the mouth's width (cases: {count}).",
        width=pattern.before["cleft_width_ratio"],
        count=len(pattern.patients),
    )
    return Matches(cases, note)


def _own(library: Library, patient_id: str | None, sha256: str) -> set[str | None]:
    """The new patient's records: the one given, any that holds their photo, and any with the same hospital number."""
    holders = library.rows(
        "SELECT visits.parent FROM photos JOIN visits ON visits.id = photos.parent WHERE sha256 = ?", sha256
    )
    own = {patient_id, *(holder for (holder,) in holders)}
    namesakes = (
        "SELECT patient FROM summaries WHERE number != '' AND number = (SELECT number FROM summaries WHERE patient = ?)"
    )
    return own | {other for one in own for (other,) in library.rows(namesakes, one)}


@dataclass(frozen=True)
class _Search:
    library: Library
    pool: Pool
    distances: Floats
    mirrored: bool
    months: float
    own: set[str | None]

    def nearest(self, allowed: Mask) -> list[int]:
        rows = np.flatnonzero(allowed)
        rows = rows[np.argsort(self.distances[rows])][: _CANDIDATES + len(self.own)]
        return [row for row in rows.tolist() if self.pool.patients[row] not in self.own]

    def grade(self, row: int) -> Grade:
        return self.pool.grade(row, self.pool.follow_up(row, self.months))

    def balanced(self, rows: list[int]) -> tuple[SimilarCase, ...]:
        """The first few rows, of which the last make way so that a typical and a weaker result are among them."""
        grade = cache(self.grade)
        needed = [next((row for row in rows if grade(row) == wanted), None) for wanted in ("typical", "weaker")]
        chosen = [row for row in dict.fromkeys([*needed, *rows]) if row is not None][:COUNT]
        return tuple(case for row in sorted(chosen, key=rows.index) for case in self.case(row))

    def case(self, row: int) -> list[SimilarCase]:
        """From the record itself, which has the last word on consent."""
        photo_id = self.pool.follow_up(row, self.months).photo
        return [
            SimilarCase(
                pair,
                float(self.distances[row]),
                is_mirrored(landmarks_of(pair.before)) != self.mirrored,
                self.grade(row),
                self.library.is_demo,
            )
            for pair in pairs_of(self.library.case(self.pool.patients[row]))
            if pair.after.id == photo_id and pair.patient.permits(Purpose.SHOW)
        ]
