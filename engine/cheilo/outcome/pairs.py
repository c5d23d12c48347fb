"""A cohort made ready to learn from: visits aligned, grouped by patient, and the suspect ones set aside."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cheilo.anatomy.cleft import OUTWARD
from cheilo.anatomy.names import mirrored_name, point_title
from cheilo.arrays import Floats, Integers, Mask
from cheilo.outcome.alignment import align, is_reflected, without_close_up_bias, without_lift
from cheilo.outcome.cases import MOVING, Cases, Faces, as_table, mirrored, span, stack_points, take
from cheilo.outcome.cohort import Visit
from cheilo.outcome.model import FEWEST_PATIENTS, Model
from cheilo.text import tr, translatable

_REASONS = {
    "flipped": translatable("A photo looks mirrored: the points of the patient's left lie on the right."),
    "disordered": translatable("Some landmarks look swapped: they are not in anatomical order."),
    "far": translatable("Landmark {name} moved far more, or far less, than in other patients. It may be mismarked."),
    "wrong_side": translatable("The follow-up photo may be mirrored: its asymmetry is on the sound side."),
}
# In mouth widths; and in multiples of the cohort's median miss, which is six standard deviations of normal errors.
_FAR, _FAR_IN_MEDIANS = 0.13, 5.0
# Twice the log of the odds that a follow-up is mirrored. By chance, under one visit in 10,000 reaches it.
_MIRROR_EVIDENCE = 14.0


@dataclass(frozen=True)
class Suspect:
    """A visit that is left out of training and scores. `visit` is its place in the cohort, from 0."""

    visit: int
    patient: str
    line: int | None
    file: str | None
    cause: str
    landmark: str = ""

    @property
    def reason(self) -> str:
        """One sentence on what looks wrong."""
        return tr(_REASONS[self.cause], name=f"{self.landmark} ({point_title(self.landmark)})")

    @property
    def description(self) -> str:
        """The reason, with the line of the cohort file if there is one."""
        text = tr("Line {number}: {reason}", number=self.line, reason=self.reason) if self.line else self.reason
        return f"{self.file}: {text}" if self.file else text


@dataclass(frozen=True, eq=False)
class Pairs:
    """Visits of one kind of cleft. Every array has one row a visit."""

    cases: Cases
    # The follow-up as it was marked, in its own photo.
    pixels: Faces
    # In the lip frame: the follow-up, and the starter's prediction.
    real: Faces
    start: Faces
    # How much further the jaw was open at the follow-up.
    opened: Floats
    # Numbered across both kinds, in the order of their ids.
    patient: Integers
    # Places in the cohort.
    visit: Integers

    def __len__(self) -> int:
        return len(self.visit)

    def __getitem__(self, rows: Mask | Integers) -> "Pairs":
        pixels, real, start = (take(faces, rows) for faces in (self.pixels, self.real, self.start))
        return Pairs(self.cases[rows], pixels, real, start, self.opened[rows], self.patient[rows], self.visit[rows])

    @property
    def clarity(self) -> Floats:
        """From 0 to 1: a close-up, or a jaw that has moved, aligns less well and so teaches less."""
        close_up = np.isnan(span(self.cases.face, "en") + span(self.real, "en"))
        return np.asarray(1 / (1 + close_up + np.minimum(np.abs(self.opened) / 0.1, 1)))

    @property
    def bilateral(self) -> bool:
        """Which kind they are."""
        return bool(self.cases.bilateral[0])

    @property
    def patients(self) -> int:
        """How many different patients."""
        return len(np.unique(self.patient))

    @property
    def weights(self) -> Floats:
        """Each patient counts once, however many visits they made."""
        return np.asarray(1 / np.bincount(self.patient)[self.patient])

    def views(self) -> list["Pairs"]:
        """The pairs and, if bilateral, their mirror images, which are as good examples."""
        if not self.bilateral:
            return [self]
        return [self, replace(self, cases=self.cases.mirrored(), real=mirrored(self.real), start=mirrored(self.start))]


def prepare(visits: Sequence[Visit], model: Model, keep_far: bool = False) -> tuple[list[Pairs], tuple[Suspect, ...]]:
    """The sound pairs of each kind of cleft that has any, and the suspects. Only `model`'s starter is used.

    With `keep_far`, a suspect whose only fault is an unusual result stays in: it may be a real one.
    """
    kinds, suspects = aligned_pairs(visits, model)
    left_out = [suspect.visit for suspect in suspects if not (keep_far and suspect.cause == "far")]
    kinds = [pairs[~np.isin(pairs.visit, left_out)] for pairs in kinds]
    return [_refined(pairs) for pairs in kinds if len(pairs)], suspects


def aligned_pairs(visits: Sequence[Visit], model: Model) -> tuple[list[Pairs], tuple[Suspect, ...]]:
    """All the pairs of each kind of cleft that has any, and which of them are suspect."""
    everyone = Cases.of(visits)
    after = stack_points([visit.after for visit in visits])
    patient = np.unique([visit.patient for visit in visits], return_inverse=True)[1]
    kinds, suspects = [], []
    for bilateral, rows in everyone.kinds():
        cases, pixels = everyone[rows], take(after, rows)
        real, opened = align(cases, pixels)
        start = model.part(bilateral).starter.predict(cases)
        pairs = Pairs(cases, pixels, real, start, opened, patient[rows], np.flatnonzero(rows))
        kinds.append(pairs)
        causes, landmarks = _suspicions(pairs)
        for row in np.flatnonzero(causes != ""):
            place = int(pairs.visit[row])
            visit = visits[place]
            suspects.append(Suspect(place, visit.patient, visit.line, visit.file, str(causes[row]), landmarks[row]))
    return kinds, tuple(sorted(suspects, key=lambda suspect: suspect.visit))


def _refined(pairs: Pairs) -> Pairs:
    """With what only a cohort can tell about the alignment."""
    real = without_close_up_bias(pairs.cases, pairs.real, pairs.pixels, pairs.weights)
    return replace(pairs, real=without_lift(pairs.cases, real, pairs.opened, pairs.weights))


def _suspicions(pairs: Pairs) -> tuple[NDArray[np.str_], list[str]]:
    """For each visit, what looks wrong with it, or "", and the landmark that is furthest out of place."""
    face, pixels = pairs.cases.face, pairs.pixels
    flipped = is_reflected(face) | is_reflected(pixels)
    disordered = _is_disordered(face) | _is_disordered(pairs.real)
    for side in pairs.cases.open_sides:
        disordered |= OUTWARD[side] * (face[f"noordhoff_{side}"] - face[f"cphi_{side}"]).real < -0.08

    misses = as_table(pairs.real) - as_table(pairs.start)
    usable = ~(flipped | disordered)
    is_cohort = len(np.unique(pairs.patient[usable])) >= FEWEST_PATIENTS
    # A clinic's results may follow the starter's or not, so a point must also have moved unlike the others'.
    excess = _excess(misses, usable, is_cohort)
    if is_cohort:
        excess = np.minimum(excess, _excess(as_table(pairs.real) - as_table(face), usable, is_cohort) * 1.5)
    far = (excess > 1).any(axis=1)

    wrong_side = np.zeros(len(pairs), dtype=bool)
    if not pairs.bilateral and (usable & ~far).sum() >= 4 * FEWEST_PATIENTS:
        usual, spread = np.median(misses[usable], axis=0), np.cov(misses[usable & ~far].T)
        precision = np.linalg.inv(spread + (0.2 * np.trace(spread) / len(spread) + 1e-5) * np.eye(len(spread)))
        as_mirrored = as_table(align(pairs.cases, mirrored(pixels))[0]) - as_table(pairs.start)
        first, second = (((each - usual) @ precision * (each - usual)).sum(axis=1) for each in (misses, as_mirrored))
        wrong_side = (first - second > _MIRROR_EVIDENCE) & (second < first / 2)

    names = [MOVING[column] for column in excess.argmax(axis=1)]
    landmarks = [mirrored_name(name) if flip else name for name, flip in zip(names, pairs.cases.flipped, strict=True)]
    causes = np.select([flipped, disordered, wrong_side, far], ["flipped", "disordered", "wrong_side", "far"], "")
    return causes, landmarks


def _excess(offsets: Floats, usable: Mask, is_cohort: bool) -> Floats:
    """(visits, points): each offset's distance from the cohort's usual one, over the furthest that is believable."""
    if not is_cohort:
        return np.abs(offsets.view(np.complex128)) / (3 * _FAR)
    distances = np.abs((offsets - np.median(offsets[usable], axis=0)).view(np.complex128))
    return np.asarray(distances / np.maximum(_FAR_IN_MEDIANS * np.median(distances[usable], axis=0), _FAR))


def _is_disordered(face: Faces) -> Mask:
    crossed = np.min([span(face, stem).real for stem in ("al", "sbal", "cphi", "ch")], axis=0) < -0.04
    return np.asarray(crossed | (face["ls"].imag < face["sn"].imag) | (face["sti"].imag < face["sn"].imag))


def folds(pairs: Pairs, seed: int = 0) -> list[Mask]:
    """Which visits to hold out in each round of cross-validation. A patient's visits are held out together."""
    patients, rows = np.unique(pairs.patient, return_inverse=True)
    # Small cohorts cannot spare a fifth.
    count = min(len(patients), 10) if len(patients) < 40 else 5
    fold = np.random.default_rng(seed).permutation(len(patients))[rows] % count
    return [fold == each for each in range(count)]
