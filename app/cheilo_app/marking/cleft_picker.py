"""The choice of a cleft's side and type."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cheilo.anatomy import Cleft, Extent
from cheilo.text import tr
from cheilo_app.shell.widgets import column, combo, label, row


class CleftPicker(QWidget):
    """One list for each side, laid out as the sides lie in the photo."""

    chosen = Signal(object)

    def __init__(self, extents: Iterable[Extent] = Extent) -> None:
        super().__init__()
        choices = {extent.value: extent.label.capitalize() for extent in extents}
        titles = tr("Patient's right"), tr("Patient's left")
        self.right, self.left = lists = [combo(choices, title) for title in titles]
        for each in lists:
            each.setPlaceholderText(tr("Not yet known"))
            each.activated.connect(self._announce)
        self.setLayout(
            row(*(column(label(t, "small"), each, spacing=3) for t, each in zip(titles, lists, strict=True)))
        )

    @property
    def cleft(self) -> Cleft:
        """The cleft as chosen."""
        return Cleft(self.right.currentData() or Extent.NONE, self.left.currentData() or Extent.NONE)

    def show_cleft(self, cleft: Cleft | None) -> None:
        """Show a cleft, or that none is known yet, without announcing it."""
        self.right.setCurrentIndex(self.right.findData(cleft.right.value) if cleft else -1)
        self.left.setCurrentIndex(self.left.findData(cleft.left.value) if cleft else -1)

    def _announce(self) -> None:
        self.chosen.emit(self.cleft)
