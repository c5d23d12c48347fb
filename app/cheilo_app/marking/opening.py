"""From a file, the clipboard or a phantom to a marked photo. All of this runs in the worker."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cheilo.anatomy import Landmarks, read_landmarks
from cheilo.errors import CheiloError
from cheilo.photo import Orientation, Photo, read_photo
from cheilo.text import tr
from cheilo_app.marking.drafts import Drafts
from cheilo_app.marking.state import UNMARKED, MarkingState, proposed
from cheilo_app.viewer.picture import Picture


@dataclass(frozen=True)
class Opened:
    """A photo ready for the screen. `news` says where its points came from, unless they were found just now."""

    photo: Photo
    picture: Picture
    state: MarkingState
    source: Path | None = None
    news: str = ""


def marked(photo: Photo, landmarks: Landmarks | None = None) -> Opened:
    """The photo with these landmarks, and whatever they lack proposed."""
    return Opened(photo, Picture.of(photo.pixels), proposed(photo, landmarks or UNMARKED))


def recovered(photo: Photo, drafts: Drafts) -> Opened | None:
    """The photo with the marking that was left unsaved, if any."""
    draft = drafts.recover(photo)
    return draft and replace(marked(*draft), news=tr("Your unsaved marking of this photo is back."))


def open_file(path: Path, drafts: Drafts, landmark_file: Path | None = None) -> Opened:
    """A photo with `landmark_file`; or the newer of its draft and the landmark file of its name; or a proposal."""
    photo, own_file = read_photo(path), path.with_suffix(".json")
    if landmark_file:
        return replace(marked(*read_landmarks(landmark_file, photo)), source=path)
    ways = [partial(recovered, photo, drafts), partial(_with_own_file, photo, own_file)]
    first, second = reversed(ways) if drafts.is_older_than(photo, own_file) else ways
    return replace(first() or second() or _stood_upright(marked(photo)), source=path)


def open_to_compare(path: Path, drafts: Drafts) -> Picture:
    """A photo with whatever points can be had, to line it up by."""
    opened = open_file(path, drafts)
    return replace(opened.picture, points=opened.state.landmarks.points)


def _stood_upright(opened: Opened) -> Opened:
    turn = opened.state.proposal.upright if opened.state.proposal else Orientation()
    if turn == Orientation():
        return opened
    photo, state = opened.photo.reoriented(turn), opened.state.reoriented(turn, opened.photo.size)
    return Opened(photo, Picture.of(photo.pixels), state, news=tr("The photo was turned upright."))


def _with_own_file(photo: Photo, path: Path) -> Opened | None:
    # Phones and photo services put JSON of their own beside pictures.
    with suppress(CheiloError):
        saved = read_landmarks(path, photo)
        return replace(marked(*saved), news=tr("The points are from the landmark file beside the photo."))
    return None
