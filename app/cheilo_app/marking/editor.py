"""What clicks and keys mean while marking: which point is in hand, and which comes next. Needs no widget."""

import math

from PySide6.QtCore import QObject, Signal

from cheilo.anatomy.names import EYES, OUTLINE, required_names
from cheilo.arrays import Point, Points
from cheilo.marking import doubtful_names
from cheilo.marking.outlines import trace_outlines
from cheilo_app.jobs import Jobs
from cheilo_app.marking.model import MarkingModel

_TRACING = "trace outlines"


class Editor(QObject):
    """`ruler` holds the clicks on a ruler while the scale is being set, and is None otherwise."""

    changed = Signal()
    measured = Signal(object, object)

    def __init__(self, model: MarkingModel, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model, self._jobs = model, jobs
        self.selected: str | None = None
        self.ruler: list[Point] | None = None
        self.shows_outlines = False
        self._traced: Points = {}
        self._layer: object = None
        model.changed.connect(self._follow)
        self._follow()

    @property
    def points(self) -> Points:
        """The points on screen, in marking order."""
        landmarks = self.model.state.landmarks
        known = {**self._traced, **landmarks.points}
        names = EYES + required_names(landmarks.cleft) + (OUTLINE if self.shows_outlines else ())
        return {name: known[name] for name in names if name in known}

    @property
    def placing(self) -> str | None:
        """The point that the next click puts down."""
        return None if self.selected in self.points or self.ruler is not None else self.selected

    @property
    def doubtful(self) -> tuple[str, ...]:
        """The proposed points that most need a look."""
        return doubtful_names(self.model.state.landmarks)

    def select(self, name: str | None) -> None:
        """Take a point in hand, placed or not. With none, the next one to place is taken."""
        self.selected = name or next(iter(self.model.state.to_place), None)
        self.changed.emit()

    def click(self, point: Point) -> None:
        """A click on the photo, away from any point."""
        faces = self.model.state.faces
        if self.ruler is not None:
            self._click_ruler([*self.ruler, point])
        elif faces:
            distances = [math.dist(point, ((x0 + x1) / 2, (y0 + y1) / 2)) for x0, y0, x1, y1 in faces]
            self.model.mark_afresh(distances.index(min(distances)))
        elif name := self.placing:
            self.model.place(name, point)
            self.select(next((eye for eye in EYES if name in EYES and eye not in self.points), None))
        else:
            self.select(None)

    def accept(self) -> None:
        """Confirm the point in hand where it is, and take the next that needs a look."""
        if self.selected and self.selected in self.points:
            self.model.place(self.selected, self.points[self.selected])
        self.select(next(iter(self.model.state.to_place + self.doubtful), None))

    def mark_by_hand(self) -> None:
        """Start again with no points, from the eyes, which may be skipped."""
        self.model.mark_by_hand()
        self.select(EYES[0])

    def start_ruler(self, wanted: bool = True) -> None:
        """Take the next two clicks as the ends of a known distance, or stop waiting for them."""
        self.ruler = [] if wanted else None
        self.select(None)

    def show_outlines(self, shown: bool) -> None:
        """Offer the optional points of the lip's borders and the nostril rims."""
        self.shows_outlines = shown
        self._follow()

    def _click_ruler(self, ends: list[Point]) -> None:
        self.ruler = ends
        self.changed.emit()
        if len(ends) == 2:
            self.measured.emit(*ends)
            self.start_ruler(False)

    def _follow(self) -> None:
        photo, picture, landmarks = self.model.photo, self.model.picture, self.model.state.landmarks
        if (layer := picture and picture.layers[0]) is not self._layer:
            self._layer, self._traced, self.ruler, self.selected = layer, {}, None, None
        self._jobs.cancel(_TRACING)
        if photo and self.shows_outlines and not self.model.fault:
            self._jobs.run(lambda _: trace_outlines(photo, landmarks).points, self._show_traced, key=_TRACING)
        elif not self.shows_outlines or landmarks.missing:
            self._traced = {}
        self.select(self.selected if self.selected in self.points else None)

    def _show_traced(self, points: Points) -> None:
        self._traced = {name: points[name] for name in OUTLINE}
        self.changed.emit()
