"""The comparison viewer: any two pictures, or a grid of them, aligned and zooming together."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSettings, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QStackedWidget, QWidget

from cheilo.text import tr
from cheilo_app.shell.widgets import STRETCH, Segments, column, combo, frame, row, slider
from cheilo_app.viewer.blend import BlendCanvas
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.picture import Picture
from cheilo_app.viewer.points import PointCanvas
from cheilo_app.viewer.zoom import ZoomButtons

MODES = ("side", "wipe", "fade", "blink")
_BLINK_MS = 800
_GAP = 4
_SLIDER_STEPS = 200


class Grid(QWidget):
    """Several pictures, in as many columns as make each largest."""

    clicked = Signal(int)

    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self._camera = camera
        self.canvases: list[PointCanvas] = []
        self._layout = QGridLayout(self)
        self._layout.setSpacing(_GAP)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def show_pictures(self, pictures: Sequence[Picture | None], reference: Picture | None) -> None:
        """Replace the pictures; `None` keeps a place for one to come."""
        if len(pictures) != len(self.canvases):
            for canvas in self.canvases:
                canvas.hide()
                canvas.deleteLater()
            self.canvases = [PointCanvas(self._camera) for _ in pictures]
            for canvas in self.canvases:
                canvas.clicked.connect(self._announce)
            self._arrange()
        for canvas, picture in zip(self.canvases, pictures, strict=True):
            canvas.show_picture(picture, reference)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _announce(self) -> None:
        self.clicked.emit(next(index for index, canvas in enumerate(self.canvases) if canvas is self.sender()))

    def _arrange(self) -> None:
        count = len(self.canvases)
        columns = max(
            range(1, count + 1),
            key=lambda n: min(self.width() / n, 1.15 * self.height() / math.ceil(count / n)),
            default=1,
        )
        for index, canvas in enumerate(self.canvases):
            self._layout.addWidget(canvas, *divmod(index, columns))


class Viewer(QWidget):
    """The first of its pictures is the reference, which the others are laid over."""

    mode_changed = Signal(str)
    pair_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.camera = Camera()
        self.pictures: Mapping[str, Picture] = {}
        self.panes = PointCanvas(self.camera), PointCanvas(self.camera)
        self.blend = BlendCanvas(self.camera)
        self.grid = Grid(self.camera)
        self.mode = MODES[0]
        self._wanted = ["", ""]
        self._stack = QStackedWidget()
        self._pair = frame(row(*self.panes, spacing=_GAP))
        for view in (self._pair, self.blend, self.grid):
            self._stack.addWidget(view)

        self.modes = Segments(dict(zip(MODES, (tr("Side by side"), tr("Wipe"), tr("Fade"), tr("Blink")), strict=True)))
        self.modes.chosen.connect(self.set_mode)
        for number, segment in enumerate(self.modes.buttons.values(), 1):
            segment.setShortcut(f"Alt+{number}")
        self.slider = slider(tr("From the first picture to the second"), _SLIDER_STEPS, _SLIDER_STEPS // 2)
        self.slider.setMaximumWidth(140)
        self.slider.setMinimumWidth(50)
        self.slider.valueChanged.connect(self._slide)
        self.blend.wiped.connect(self._wipe)
        self._blink = QTimer(self, interval=_BLINK_MS)
        self._blink.timeout.connect(self._swap)
        self.pickers = combo({}, tr("First picture")), combo({}, tr("Second picture"))
        for picker in self.pickers:
            picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            picker.activated.connect(self._pick)
        self._picker_bar = frame(row(*self.pickers, spacing=_GAP, margins=(0, 0, 0, _GAP)))
        self.zoom = ZoomButtons(self.camera, lambda: self.reference)
        self.tools = row(spacing=2)
        self.toolbar = frame(row(self.modes, self.slider, STRETCH, self.tools, self.zoom, margins=(10, 6, 10, 6)))
        self.toolbar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.toolbar, self._picker_bar, self._stack, spacing=0))
        self.setFocusProxy(self.panes[1])
        self.set_mode("side")

    @property
    def reference(self) -> Picture | None:
        """The picture whose pixels the camera counts in."""
        return next(iter(self.pictures.values()), None)

    @property
    def pair(self) -> tuple[str, str]:
        """The keys of the two pictures on screen; empty where there is none."""
        keys = [*self.pictures, "", ""]
        first, second = (key if key in self.pictures else keys[index] for index, key in enumerate(self._wanted))
        return first, second

    def set_pictures(self, pictures: Mapping[str, Picture]) -> None:
        """Replace the pictures to choose from. The view is kept as long as the reference is the same photo."""
        old, self.pictures = self.reference, dict(pictures)
        new = self.reference
        if new and (old is None or old.layers[0] is not new.layers[0]):
            self.camera.frame(new.face_box, new.box)
        self._refresh()

    def choose(self, first: str, second: str) -> None:
        """Compare these two."""
        self._wanted = [first, second]
        self._refresh()
        self.pair_changed.emit()

    def set_mode(self, mode: str) -> None:
        """One of `MODES`. This leaves the grid."""
        if self._stack.currentWidget() is self.grid and self.reference:
            self.camera.frame(self.reference.face_box, self.reference.box)
        self.mode = mode
        self.modes.set_value(mode)
        self.blend.wipes = mode == "wipe"
        self._stack.setCurrentWidget(self._pair if mode == "side" else self.blend)
        self.grid.show_pictures([], None)
        self.slider.setVisible(mode in ("wipe", "fade"))
        if mode == "blink":
            self.blend.set_amount(1)
            self._blink.start()
        else:
            self._blink.stop()
            self._slide()
        self._refresh()
        self.mode_changed.emit(mode)

    def remember_mode(self, settings: QSettings) -> None:
        """Start in the mode that was last used."""
        self.set_mode(next((mode for mode in MODES if mode == settings.value("comparison")), MODES[0]))
        self.mode_changed.connect(lambda mode: settings.setValue("comparison", mode))

    def show_grid(self, pictures: Sequence[Picture | None]) -> None:
        """Show these in place of the pair, close up because each is small."""
        if self._stack.currentWidget() is not self.grid:
            self.zoom.frame_lip()
        self._stack.setCurrentWidget(self.grid)
        self.modes.set_value(None)
        self.slider.hide()
        self._picker_bar.hide()
        self.grid.show_pictures(pictures, self.reference or next(filter(None, pictures), None))

    def _refresh(self) -> None:
        first, second = (self.pictures.get(key) for key in self.pair)
        self.panes[0].show_picture(first, self.reference)
        self.panes[1].show_picture(second, self.reference)
        self.blend.show_pair(first, second, self.reference)
        has_choice = len(self.pictures) > 2 and self._stack.currentWidget() is not self.grid
        self._picker_bar.setVisible(has_choice and not self.toolbar.isHidden())
        for picker, shown in zip(self.pickers, self.pair, strict=True):
            picker.clear()
            for key, picture in self.pictures.items():
                picker.addItem(picture.title, key)
            picker.setCurrentIndex(picker.findData(shown))

    def _pick(self) -> None:
        self.choose(self.pickers[0].currentData(), self.pickers[1].currentData())

    def _slide(self) -> None:
        self.blend.set_amount(self.slider.value() / _SLIDER_STEPS)

    def _wipe(self, amount: float) -> None:
        self.slider.setValue(round(amount * _SLIDER_STEPS))

    def _swap(self) -> None:
        self.blend.set_amount(1 - self.blend.amount)
