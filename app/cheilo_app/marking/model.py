"""The photo on screen and its landmarks. Needs no widget."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cheilo.anatomy import Cleft, Landmarks, check_landmarks, read_landmarks
from cheilo.anatomy.names import required_names
from cheilo.arrays import Point
from cheilo.errors import CheiloError
from cheilo.marking import scaled
from cheilo.photo import Orientation, Photo
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.drafts import Drafts
from cheilo_app.marking.history import History
from cheilo_app.marking.opening import Opened, marked, open_file, recovered
from cheilo_app.marking.state import UNMARKED, MarkingState, proposed
from cheilo_app.viewer.picture import Picture

_OPENING, _REMARKING = "open photo", "mark again"


class MarkingModel(QObject):
    """`opened` tells of another photo, or none; `changed` of any change; `edited` of one that the user made."""

    opened = Signal()
    changed = Signal()
    edited = Signal()
    confirmed = Signal()
    news = Signal(str)

    def __init__(self, jobs: Jobs, drafts: Drafts) -> None:
        super().__init__()
        self._jobs, self.drafts = jobs, drafts
        self.photo: Photo | None = None
        self.source: Path | None = None
        self.origin: object = None
        # Set on `opened` by an owner that goes on by itself from `confirmed`, as a queue does. Translatable.
        self.confirm_text = ""
        self._picture: Picture | None = None
        self._history = History(MarkingState())
        self._turning = Orientation()

    @property
    def state(self) -> MarkingState:
        """Where the marking stands."""
        return self._history.now

    @property
    def landmarks(self) -> Landmarks | None:
        """The points so far, if a photo is open."""
        return self.state.landmarks if self.photo else None

    @property
    def picture(self) -> Picture | None:
        """The photo, for a viewer."""
        if self.photo is None or self._picture is None:
            return None
        title = tr("Before (synthetic)") if self.photo.synthetic else tr("Before")
        return replace(self._picture, title=title, points=self.state.landmarks.points)

    @property
    def fault(self) -> str:
        """Why the points cannot be used as they stand; empty if they can."""
        try:
            check_landmarks(self.state.landmarks, self.photo.size if self.photo else None)
        except CheiloError as error:
            return str(error)
        return ""

    def open_file(self, path: Path, landmark_file: Path | None = None) -> None:
        """Open a photo. The one on screen stays until the new one is ready, and stays if that fails."""
        drafts = self.drafts
        self._open(lambda: open_file(path, drafts, landmark_file))

    def open_made(self, make: Callable[[], tuple[Photo, Landmarks | None]]) -> None:
        """Open what `make` returns in the worker, such as a pasted photo or a phantom."""
        drafts = self.drafts

        def work() -> Opened:
            photo, landmarks = make()
            return (None if landmarks else recovered(photo, drafts)) or marked(photo, landmarks)

        self._open(work)

    def open_marked(self, photo: Photo, landmarks: Landmarks | None, origin: object = None) -> None:
        """Open a photo that is already read. One with an `origin` is saved by its owner, and gets no draft."""
        self._open(lambda: marked(photo, landmarks), origin)

    def close(self) -> None:
        """Put the photo away, along with any that is still opening."""
        self._jobs.cancel(_OPENING)
        self._show(None, None)

    def place(self, name: str, point: Point, nudged: bool = False) -> None:
        """Put a point there, and so confirm it."""
        self._record(self.state.edited(self.state.landmarks.placed(name, point)), name if nudged else None)
        if self.state.awaits_proposal:
            given = self.state.landmarks
            self._remark(lambda photo: (photo, proposed(photo, given)), self._history.amend)

    def remove(self, name: str) -> None:
        """Take away an optional point."""
        landmarks = self.state.landmarks
        if name in landmarks.points and name not in required_names(landmarks.cleft):
            self._record(self.state.edited(landmarks.without(name)))

    def set_cleft(self, cleft: Cleft) -> None:
        """State the cleft's side and type."""
        self._record(self.state.edited(self.state.landmarks.with_cleft(cleft)))

    def set_scale(self, first: Point, second: Point, millimetres: float) -> None:
        """Turn on millimetres. Raises `CheiloError` for a scale that no mouth fits."""
        self._record(replace(self.state, landmarks=scaled(self.state.landmarks, first, second, millimetres)))

    def confirm(self) -> None:
        """Accept the cleft and every point as they stand, if they make a lip."""
        if self.photo and not self.fault:
            landmarks = self.state.landmarks
            if landmarks.proposed or not landmarks.cleft_confirmed:
                self._record(replace(self.state, landmarks=landmarks.confirmed()))
            self.confirmed.emit()

    def mark_by_hand(self) -> None:
        """Take every point away, for the user to place one at a time."""
        cleared = self.state.landmarks.without(*self.state.landmarks.points)
        self._record(MarkingState(cleared, self.state.orientation, by_hand=True))

    def mark_afresh(self, face: int | None = None) -> None:
        """Take every point away and propose them again, on the chosen one of several faces."""
        old = self.state.landmarks
        given = replace(UNMARKED, mm_per_pixel=old.mm_per_pixel)
        self._remark(lambda photo: (photo, proposed(photo, given, face)), self._history.record)

    def load_landmarks(self, path: Path) -> None:
        """Replace the points with those of a landmark file."""

        def work(photo: Photo) -> tuple[Photo, MarkingState]:
            photo, landmarks = read_landmarks(path, photo)
            return photo, proposed(photo, landmarks)

        self._remark(work, self._history.record)

    def reorient(self, change: Orientation) -> None:
        """Turn or flip the photo, with the points following."""
        if self._jobs.is_running(_REMARKING):
            # Two quick presses make a half turn.
            change = self._turning.then(change)
        state = self.state

        def work(photo: Photo) -> tuple[Photo, MarkingState]:
            turned = photo.reoriented(change)
            # Faces are counted from the left, so those of the turned photo are found anew.
            return turned, proposed(turned, state.landmarks) if state.faces else state.reoriented(change, photo.size)

        self._remark(work, self._history.record)
        self._turning = change

    def forget_trouble(self) -> None:
        """Stop saying why the last proposal failed."""
        self._history.amend(replace(self.state, trouble=""))
        self.changed.emit()

    def can_step(self, steps: int) -> bool:
        """Whether there is anything to redo (1) or undo (-1)."""
        return self._history.peek(steps) is not None

    def step(self, steps: int) -> None:
        """Redo (1) or undo (-1)."""
        state = self._history.peek(steps)
        if state is None:
            return
        if state.orientation == self.state.orientation:
            self._history.go(steps)
            self._announce_edit()
        else:
            change = self.state.orientation.inverse().then(state.orientation)
            self._remark(lambda photo: (photo.reoriented(change), state), lambda _: self._history.go(steps))

    def _open(self, work: Callable[[], Opened], origin: object = None) -> None:
        label = tr("Opening the photo…")
        self._jobs.run(lambda _: work(), lambda opened: self._show(opened, origin), key=_OPENING, label=label)

    def _show(self, opened: Opened | None, origin: object) -> None:
        self._jobs.cancel(_REMARKING)
        self.photo, self._picture, self.source = (
            (opened.photo, opened.picture, opened.source) if opened else (None,) * 3
        )
        self.origin, self.confirm_text = origin, ""
        self._history = History(opened.state if opened else MarkingState())
        self.opened.emit()
        self.changed.emit()
        if opened and opened.news:
            self.news.emit(opened.news)

    def _remark(
        self, work: Callable[[Photo], tuple[Photo, MarkingState]], enter: Callable[[MarkingState], None]
    ) -> None:
        """Make an edit that takes time. Any other edit meanwhile cancels it."""
        photo, picture = self.photo, self._picture
        if photo is None or picture is None:
            return
        self._turning = Orientation()

        def in_worker(_: object) -> Opened:
            turned, state = work(photo)
            is_same = turned.orientation == photo.orientation
            return Opened(photo, picture, state) if is_same else Opened(turned, Picture.of(turned.pixels), state)

        def done(result: Opened) -> None:
            self.photo, self._picture = result.photo, result.picture
            enter(result.state)
            self._announce_edit()

        self._jobs.run(in_worker, done, key=_REMARKING, label=tr("Placing the points…"))

    def _record(self, state: MarkingState, gesture: str | None = None) -> None:
        if self.photo:
            self._history.record(state, gesture)
            self._announce_edit()

    def _announce_edit(self) -> None:
        self._jobs.cancel(_REMARKING)
        photo, landmarks, drafts = self.photo, self.state.landmarks, self.drafts
        if photo and self.origin is None and (self.source or not photo.synthetic):
            self._jobs.run(lambda _: drafts.keep(photo, landmarks), essential=True)
        self.changed.emit()
        self.edited.emit()
