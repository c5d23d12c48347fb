"""A proposed marking, which follows the user's corrections."""

import cmath
import math
from dataclasses import dataclass, field, replace

from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import SIDES
from cheilo.anatomy.frame import mouth_width
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import EYES, required_names
from cheilo.arrays import Points
from cheilo.errors import CheiloError
from cheilo.marking.evidence import Evidence, clicked
from cheilo.marking.shape_prior import Sighting, fit_shape
from cheilo.photo.photo import Orientation
from cheilo.text import tr, translatable

# A confidence is the chance that the point lies within this many mouth widths of its place: 2 mm in an infant.
TOLERANCE = 0.06
DOUBTFUL = 0.7
# A side's chance of being cleft must be this near to 0 or 1.
_SURE = 0.15
_UNSURE = {
    "r": translatable("It is unclear whether the patient's right side has a cleft. Look at it closely."),
    "l": translatable("It is unclear whether the patient's left side has a cleft. Look at it closely."),
}
# The fit's errors assume that its witnesses are independent, but both are misled by the same things.
_ERROR_MARGIN = 1.35
# If the photo's evidence gives an impossible lip, the shape prior gets more and more of the say.
_DOUBTS = (1, 2, 4, 10)


@dataclass(frozen=True, eq=False)
class Marking:
    """A whole set of landmarks, with the evidence that placed the proposed ones."""

    landmarks: Landmarks
    evidence: Evidence = field(repr=False)

    @property
    def doubtful(self) -> tuple[str, ...]:
        """The proposed points that most need a look, in marking order."""
        return doubtful_names(self.landmarks)

    @property
    def cautions(self) -> tuple[str, ...]:
        """What the user should know about the photo and the proposal."""
        sentences = []
        if not self.landmarks.cleft_confirmed:
            if not self.landmarks.cleft.open_sides:
                sentences.append(tr("No cleft was found. If there is one, or a repaired one, give its side and type."))
            unsure = [side for side in SIDES if _SURE < self.evidence.cleft_chance(side) < 1 - _SURE]
            sentences += [tr(_UNSURE[side]) for side in unsure]
        return (*sentences, *self.evidence.quality.cautions(mouth_width(self.landmarks.points)))

    @property
    def upright(self) -> Orientation:
        """The quarter turns that would stand the face upright."""
        right, left = (complex(*self.landmarks.points[name]) for name in ("ch_r", "ch_l"))
        return Orientation(quarter_turns=round(-cmath.phase(left - right) / (math.pi / 2)) % 4)

    def refit(self, landmarks: Landmarks) -> "Marking":
        """Keep the cleft and confirmed points of `landmarks`, and place the rest anew to suit them.

        Proposed outline points go, because they were traced from the old landmarks.
        """
        return Marking(completed(landmarks.without(*landmarks.proposed), self.evidence), self.evidence)

    def reoriented(self, change: Orientation, size: tuple[int, int]) -> "Marking":
        """Following a photo of `size` (width, height) through `change`."""
        return Marking(self.landmarks.reoriented(change, size), self.evidence.reoriented(change))


def doubtful_names(landmarks: Landmarks) -> tuple[str, ...]:
    """The proposed eye corners and required points whose confidence is below `DOUBTFUL`, in marking order."""
    names = EYES + required_names(landmarks.cleft)
    return tuple(name for name in names if landmarks.proposed.get(name, 1.0) < DOUBTFUL)


def completed(given: Landmarks, evidence: Evidence) -> Landmarks:
    """`given` with a proposal for each point that it lacks."""
    sightings, attempts = evidence.sightings(given.cleft), []
    for doubt in _DOUBTS:
        fit = fit_shape(given.cleft, [clicked(given.points), *(sighting.doubted(doubt) for sighting in sightings)])
        attempts.append(_with_proposals(given, fit, evidence))
        try:
            check_landmarks(attempts[-1])
        except CheiloError:
            continue
        return attempts[-1]
    # The user's own points are out of order, as they may be half way through a correction.
    return attempts[0]


def _with_proposals(given: Landmarks, fit: Sighting, evidence: Evidence) -> Landmarks:
    width, height = evidence.size
    inside: Points = {
        name: (min(max(at.real, 0.0), width - 1.0), min(max(at.imag, 0.0), height - 1.0))
        for name, at in fit.points.items()
    }
    visible = {name for name, point in inside.items() if complex(*point) == fit.points[name]}
    eyes = EYES if evidence.mesh else ()
    names = [name for name in eyes + required_names(given.cleft) if name not in given.points]
    confidence = {
        name: round(1 - math.exp(-0.5 * (TOLERANCE / (_ERROR_MARGIN * fit.errors[name])) ** 2), 2)
        if name in visible
        else 0.0
        for name in names
    }
    points = {name: inside[name] for name in names}
    return replace(given, points={**points, **given.points}, proposed={**confidence, **given.proposed})
