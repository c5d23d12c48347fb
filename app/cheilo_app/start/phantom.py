"""Asks which synthetic face to try the product on."""

import secrets
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cheilo.anatomy import Cleft, Extent, Landmarks
from cheilo.anatomy.phantom import phantom
from cheilo.photo import Photo
from cheilo.text import tr
from cheilo_app.marking.cleft_picker import CleftPicker
from cheilo_app.shell.dialogs import FormDialog
from cheilo_app.shell.widgets import label, row, slider


class PhantomDialog(FormDialog):
    """Any cleft and any skin tone, on a new face each time."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Try a synthetic face"), tr("Draw the face"))
        self.cleft = CleftPicker(extent for extent in Extent if extent is not Extent.REPAIRED)
        self.cleft.show_cleft(Cleft(left=Extent.COMPLETE))
        self.cleft.chosen.connect(self._allow)
        self.tone = slider(tr("Skin tone"), 10, 3)
        self.note(tr("Cheilo draws a nose and mouth with the cleft that you choose. It is no real patient."))
        self.form.addRow(self.cleft)
        self.form.addRow(
            row(label(tr("Pale skin"), "small", wrap=False), self.tone, label(tr("Dark skin"), "small", wrap=False))
        )

    def maker(self) -> Callable[[], tuple[Photo, Landmarks]]:
        """The work of drawing the chosen face, for the worker."""
        cleft, tone, seed = self.cleft.cleft, self.tone.value() / self.tone.maximum(), secrets.randbelow(1000)
        return lambda: phantom(cleft, tone, seed)

    def _allow(self, cleft: Cleft) -> None:
        self.accept_button.setEnabled(bool(cleft.open_sides))
