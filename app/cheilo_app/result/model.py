"""The result for the photo on screen, kept up with the user's choices. Needs no widget."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from cheilo.anatomy.procedures import BUILT_IN, Procedure, all_procedures, find_procedure
from cheilo.arrays import Point
from cheilo.outcome import Model
from cheilo.simulation import Simulation
from cheilo_app.jobs import Jobs
from cheilo_app.marking.model import MarkingModel
from cheilo_app.result.drawing import LANE, Choices, Drawing, Request, draw
from cheilo_app.result.identity import Identity
from cheilo_app.viewer.picture import Picture

_PREVIEW, _FINAL = "preview result", "final result"
# How long the choices must rest before the slow, full-resolution picture is worth starting.
_REST_MS = 180


class ResultModel(QObject):
    """`changed` tells of every new picture, or of none; `settled` that the full-resolution one is on screen."""

    changed = Signal()
    settled = Signal()
    # With the `Simulation` of any other result that is put on screen for this photo, as in a grid.
    also_shown = Signal(object)

    def __init__(self, marking: MarkingModel, jobs: Jobs, settings: QSettings) -> None:
        super().__init__()
        self._marking, self._jobs, self._settings = marking, jobs, settings
        self.choices = Choices()
        self.model: Model | None = None
        self.drawing: Drawing | None = None
        self.problem = ""
        self._offers: dict[str, Callable[[], Picture]] = {}
        self.identity = Identity()
        self._known = tuple(map(find_procedure, BUILT_IN))
        self._is_wanted = False
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._finish)
        marking.opened.connect(self._forget_patient)
        marking.changed.connect(self._follow_marking)
        jobs.run(lambda _: all_procedures(), self._learn_procedures)

    @property
    def simulation(self) -> Simulation | None:
        """The result on screen."""
        return self.drawing.simulation if self.drawing else None

    @property
    def picture(self) -> Picture | None:
        """Its picture, for a viewer."""
        return self.drawing.after if self.drawing else None

    @property
    def offered(self) -> dict[str, Picture]:
        """The other pictures to compare with."""
        return {key: captioned() for key, captioned in self._offers.items()}

    @property
    def procedures(self) -> tuple[Procedure, ...]:
        """Those that can close the cleft on screen."""
        cleft = self._marking.state.landmarks.cleft
        return tuple(procedure for procedure in self._known if procedure.suits(cleft))

    @property
    def is_busy(self) -> bool:
        """Whether a newer or sharper picture is on its way."""
        return self._rest.isActive() or self._jobs.is_running(_PREVIEW) or self._jobs.is_running(_FINAL)

    def set_wanted(self, wanted: bool) -> None:
        """Results are drawn only while someone looks, so that each one that settles was really shown."""
        self._is_wanted = wanted
        self._update()

    def choose(self, **changes: Any) -> None:
        """Change some of the `Choices`. Another procedure starts unadjusted."""
        if "procedure" in changes:
            procedure = find_procedure(changes["procedure"])
            self._settings.setValue(_usual(procedure.bilateral), procedure.id)
            changes = {**changes, "procedure": procedure, "shifts": {}}
        self.choices = replace(self.choices, **changes)
        self._update()

    def adjust(self, name: str, point: Point) -> None:
        """Put a predicted point where the surgeon wants it."""
        if self.drawing:
            x, y = self.drawing.unadjusted.points[name]
            self.choose(shifts={**self.choices.shifts, name: (point[0] - x, point[1] - y)})

    def set_model(self, model: Model | None) -> None:
        """Predict with a clinic's model, or with the starter."""
        self.model = model
        self._update()

    def redraw(self) -> None:
        """Draw the same choices again, as after a change of language."""
        self._clear()
        self._update()

    def offer(self, key: str, captioned: Callable[[], Picture]) -> None:
        """Give the viewer another picture until the photo is closed. It is made anew, to follow the language."""
        self._offers[key] = captioned
        self.changed.emit()

    def withdraw(self, key: str) -> None:
        """Take an offered picture back."""
        if self._offers.pop(key, None):
            self.changed.emit()

    def _learn_procedures(self, procedures: tuple[Procedure, ...]) -> None:
        self._known = procedures
        self._follow_marking()

    def _forget_patient(self) -> None:
        self.choices, self.identity, self._offers = Choices(), Identity(), {}
        self._clear()

    def _follow_marking(self) -> None:
        if self.choices.procedure not in self.procedures:
            # The product recommends none: it starts from the one that this user chose last.
            usual = self._settings.value(_usual(self._marking.state.landmarks.cleft.is_bilateral))
            first = min(self.procedures, key=lambda procedure: procedure.id != usual, default=None)
            self.choices = replace(self.choices, procedure=first)
        self.choices = replace(self.choices, shifts={})
        self._clear()
        self._update()

    def _clear(self) -> None:
        self._jobs.cancel(_PREVIEW, _FINAL)
        self._rest.stop()
        self.drawing, self.problem = None, ""
        self.changed.emit()

    def _request(self) -> Request | None:
        photo, picture = self._marking.photo, self._marking.picture
        if not (self._is_wanted and photo and picture and self.choices.procedure in self.procedures):
            return None
        return Request(photo, self._marking.state.landmarks, picture, self.choices, self.model)

    def _update(self) -> None:
        request, last = self._request(), self.drawing
        # A running preview is let finish, or a steady drag would never get a picture. It calls back here.
        if request is None or self._jobs.is_running(_PREVIEW):
            return
        if last and (last.request.choices, last.request.model) == (request.choices, request.model):
            if not last.is_final:
                self._rest.start()
            return
        self._rest.stop()
        self._jobs.cancel(_FINAL)
        self._jobs.run(lambda _: draw(request, last, False), self._show, key=_PREVIEW, lane=LANE, failed=self._fail)

    def _finish(self) -> None:
        if (last := self.drawing) and self._is_wanted:
            self._jobs.run(
                lambda _: draw(last.request, last, True), self._show, key=_FINAL, lane=LANE, failed=self._fail
            )

    def _show(self, drawing: Drawing) -> None:
        self.drawing, self.problem = drawing, ""
        self._update()
        self.changed.emit()
        if drawing.is_final:
            self.settled.emit()

    def _fail(self, message: str) -> None:
        if self.drawing and self.drawing.request.model is self.model:
            # The controls go back to the picture that is still on screen.
            has_other = self.choices != self.drawing.request.choices
            self.choices = self.drawing.request.choices
            self._jobs.failed.emit(message)
            if has_other:
                self._update()
        else:
            self.drawing, self.problem = None, message
        self.changed.emit()


def _usual(bilateral: bool) -> str:
    return "procedure/bilateral" if bilateral else "procedure/unilateral"
