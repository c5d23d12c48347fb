"""One moment in the marking of a photo, and what each edit makes of it."""

from dataclasses import dataclass, field, replace

from cheilo.anatomy import Cleft, Landmarks
from cheilo.anatomy.names import EYES, OUTLINE
from cheilo.errors import CheiloError
from cheilo.marking import CLOSE_UP_CLICKS, Marking, NoFaceError, SeveralFacesError, mark
from cheilo.photo import Orientation, Photo
from cheilo_app.viewer.picture import Box

UNMARKED = Landmarks(Cleft(), {}, cleft_confirmed=False)


@dataclass(frozen=True)
class MarkingState:
    """Without a `proposal` the user chooses one of `faces`, gives a few clicks, or places each point `by_hand`."""

    landmarks: Landmarks = UNMARKED
    orientation: Orientation = field(default_factory=Orientation)
    proposal: Marking | None = None
    faces: tuple[Box, ...] = ()
    by_hand: bool = False
    trouble: str = ""

    @property
    def to_place(self) -> tuple[str, ...]:
        """The points that the user is asked to click, in order."""
        if self.faces:
            return ()
        if self.proposal or self.by_hand:
            return self.landmarks.missing
        return tuple(name for name in CLOSE_UP_CLICKS if name not in self.landmarks.points)

    @property
    def awaits_proposal(self) -> bool:
        """Whether the clicks are enough for the other points to be found."""
        return not (self.proposal or self.by_hand or self.faces or self.to_place)

    @property
    def cautions(self) -> tuple[str, ...]:
        """What the user should know about the photo and the proposal."""
        if self.proposal:
            return replace(self.proposal, landmarks=self.landmarks).cautions
        return (self.trouble,) if self.trouble else ()

    def edited(self, landmarks: Landmarks) -> "MarkingState":
        """With the user's edit, and the unconfirmed points fitted to it."""
        landmarks = landmarks.without(*(name for name in OUTLINE if name in landmarks.proposed))
        if self.proposal is None:
            return replace(self, landmarks=landmarks, trouble=self.trouble if self.by_hand else "")
        # Eye corners that were taken away stay away.
        absent = (name for name in EYES if name not in landmarks.points)
        return replace(self, landmarks=self.proposal.refit(landmarks).landmarks.without(*absent))

    def reoriented(self, change: Orientation, size: tuple[int, int]) -> "MarkingState":
        """Following a photo of `size` through `change`."""
        return replace(
            self,
            landmarks=self.landmarks.reoriented(change, size),
            orientation=self.orientation.then(change),
            proposal=self.proposal and self.proposal.reoriented(change, size),
        )


def proposed(photo: Photo, given: Landmarks = UNMARKED, face: int | None = None) -> MarkingState:
    """Mark as much as can be found. A whole set of `given` points stays exactly as it is."""
    state = MarkingState(given, photo.orientation)
    try:
        proposal = mark(photo, given, face)
    except SeveralFacesError as error:
        return replace(state, faces=tuple(each.box for each in error.faces))
    except CheiloError as error:
        if isinstance(error, NoFaceError) and not state.awaits_proposal:
            return state
        if not isinstance(error, NoFaceError) and given.points.keys() == set(CLOSE_UP_CLICKS):
            # The clicks are at fault, as when left and right were swapped, so they are asked for again.
            return replace(state, landmarks=given.without(*CLOSE_UP_CLICKS), trouble=str(error))
        return replace(state, by_hand=True, trouble=str(error))
    is_whole = given.cleft_confirmed and not given.missing
    return replace(state, landmarks=given if is_whole else proposal.landmarks, proposal=proposal)
