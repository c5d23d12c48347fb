"""Saving the result on screen. Each file is written in the worker, and is finished even if the user quits."""

import itertools
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence

from cheilo.files import refuse_overwriting
from cheilo.photo import side_by_side, write_animation, write_simulation
from cheilo.simulation import Simulation
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.model import MarkingModel
from cheilo_app.result.drawing import LANE, draw
from cheilo_app.result.identity import Identity, IdentityDialog
from cheilo_app.result.model import ResultModel
from cheilo_app.shell.dialogs import choose_destination
from cheilo_app.shell.widgets import action
from cheilo_app.shell.window import Shell

Writer = Callable[[Path, Simulation], None]

_PICTURES = ("PNG (*.png)", "JPEG (*.jpg *.jpeg)")


class Exports(QObject):
    """The export commands. They save the repair itself, without the overlays."""

    saving = Signal()

    def __init__(self, shell: Shell, marking: MarkingModel, result: ResultModel, jobs: Jobs) -> None:
        super().__init__(shell)
        self._shell, self._marking, self._result, self._jobs = shell, marking, result, jobs
        self.picture = action(self, tr("Save the picture…"), self._save_picture, QKeySequence.StandardKey.Save)
        self.pair = action(self, tr("Save before and after, side by side…"), self._save_pair)
        self.animation = action(self, tr("Save the closure animation…"), self._save_animation)
        self.dicom = action(self, tr("Export as DICOM…"), self._save_dicom)
        self.commands = [self.picture, self.pair, self.animation, self.dicom]
        result.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for command in self.commands:
            command.setEnabled(self._result.drawing is not None)

    def _save_picture(self) -> None:
        self._save(tr("Save the picture"), "simulation.png", _PICTURES, lambda path, simulation: simulation.save(path))

    def _save_pair(self) -> None:
        self._save(tr("Save the picture"), "before-and-simulation.png", _PICTURES, _write_pair)

    def _save_animation(self) -> None:
        self._save(tr("Save the animation"), "closure.gif", ("GIF (*.gif)", "WebP (*.webp)"), _write_closure)

    def _save_dicom(self) -> None:
        photo, dialog = self._marking.photo, IdentityDialog(self._shell, self._result.identity)
        if dialog.ask() and self._marking.photo is photo:
            self._result.identity = identity = dialog.identity
            self._save(
                tr("Export as DICOM"),
                "simulation.dcm",
                ("DICOM (*.dcm)",),
                lambda path, simulation: _write_dicom(path, simulation, identity),
            )

    def _save(self, title: str, name: str, filters: Sequence[str], write: Writer) -> None:
        drawing, source = self._result.drawing, self._marking.source
        path = choose_destination(self._shell, title, name, filters) if drawing else None
        if drawing is None or path is None:
            return

        def work(_: object) -> str:
            refuse_overwriting(path, [source])
            write(path, (drawing if drawing.is_final else draw(drawing.request, drawing, True)).simulation)
            return tr("Saved {name}.", name=path.name)

        self.saving.emit()
        self._jobs.run(work, self._shell.say, lane=LANE, label=tr("Saving…"), essential=True)


def _write_pair(path: Path, simulation: Simulation) -> None:
    pair = side_by_side([simulation.photo.pixels, simulation.picture()], [tr("Before"), tr("Simulation")])
    write_simulation(path, pair, simulation.caption)


def _write_closure(path: Path, simulation: Simulation) -> None:
    write_animation(path, [patch.pixels for patch in simulation.repair.animation()], simulation.caption)


def _write_dicom(path: Path, simulation: Simulation, identity: Identity) -> None:
    # pydicom is slow to import, and seldom needed.
    from cheilo.photo.dicom import DicomPatient, write_dicom, write_dicom_simulation

    # The file dialog asked about replacing `path` only.
    names = (path.with_stem(f"{path.stem}-photo{f'-{count}' if count > 1 else ''}") for count in itertools.count(1))
    patient = DicomPatient(identity.hospital_number, identity.name, identity.born, identity.sex)
    write_dicom_simulation(path, simulation.picture(), simulation.caption, simulation.photo, patient, identity.taken)
    write_dicom(next(name for name in names if not name.exists()), simulation.photo, patient, identity.taken)
