"""The few building blocks that every screen is made of."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStyledItemDelegate,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from cheilo_app.shell.theme import ICONS

STRETCH = None
PANEL_WIDTH = 330
Item = QWidget | QLayout | None
Margins = int | tuple[int, int, int, int]
Box = TypeVar("Box", bound=QBoxLayout)


@cache
def icon(name: str) -> QIcon:
    """An icon of the assets. Their one grey reads on light and on dark."""
    return QIcon(str(ICONS / f"{name}.svg"))


def icon_label(name: str, size: int) -> QLabel:
    """An icon as a picture."""
    widget = QLabel()
    widget.setPixmap(icon(name).pixmap(size, size))
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = True, centred: bool = False) -> QLabel:
    """Text that is never read as HTML. The roles are title, heading, strong, muted, small and caution."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    if centred:
        widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def show_text(widget: QLabel, text: str) -> None:
    """Fill a label that takes no room while it is empty."""
    widget.setText(text)
    widget.setVisible(bool(text))


def action(
    parent: QObject,
    text: str,
    slot: Callable[[], object],
    shortcut: str | QKeySequence.StandardKey | None = None,
    icon_name: str | None = None,
    checkable: bool = False,
) -> QAction:
    """A command for menus and buttons. Its tool tip names the shortcut."""
    command = QAction(text, parent)
    command.setCheckable(checkable)
    command.triggered.connect(lambda: slot())
    if icon_name:
        command.setIcon(icon(icon_name))
        command.setIconVisibleInMenu(False)
    if shortcut is not None:
        command.setShortcuts(
            [QKeySequence(shortcut)] if isinstance(shortcut, str) else QKeySequence.keyBindings(shortcut)
        )
        command.setToolTip(
            f"{command.iconText()} ({command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
    return command


def button(text: str, slot: Callable[[], object] | None = None, primary: bool = False) -> QPushButton:
    """A button. A screen has one primary button: the next step."""
    widget = QPushButton(text)
    widget.setProperty("primary", primary)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    # So that Return presses it too.
    widget.setAutoDefault(True)
    if slot:
        widget.clicked.connect(lambda: slot())
    return widget


def action_button(command: QAction, primary: bool = False) -> QPushButton:
    """A button that triggers an action, and is enabled along with it."""
    widget = button(command.text(), command.trigger, primary)
    widget.setToolTip(command.toolTip())
    widget.setEnabled(command.isEnabled())
    command.enabledChanged.connect(widget.setEnabled)
    return widget


def tool_button(command: QAction, with_text: bool = False) -> QToolButton:
    """A quiet button: the action's icon, its text, or both."""
    widget = QToolButton()
    widget.setDefaultAction(command)
    widget.setIconSize(QSize(20, 20))
    if with_text and not command.icon().isNull():
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return widget


def menu_button(text: str, icon_name: str, commands: Iterable[QAction]) -> QToolButton:
    """A quiet button that opens a menu."""
    widget = QToolButton()
    widget.setText(text)
    widget.setToolTip(text)
    widget.setIcon(icon(icon_name))
    widget.setIconSize(QSize(20, 20))
    widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    widget.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    widget.setMenu(QMenu(widget))
    widget.menu().addActions(list(commands))
    return widget


class DropDown(QComboBox):
    """A drop-down list; `name` is what a screen reader calls it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        # The default delegate ignores the style sheet.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setAccessibleName(name)
        self.setMaxVisibleItems(16)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a panel with two fingers must not change the cleft that happens to be under the pointer.
        event.ignore()


def combo(choices: Mapping[str, str], name: str) -> QComboBox:
    """A drop-down list of texts by key."""
    widget = DropDown(name)
    for key, text in choices.items():
        widget.addItem(text, key)
    return widget


def slider(name: str, maximum: int, value: int = 0) -> QSlider:
    """A slider from 0 to `maximum` that the arrow keys cross in at most twenty steps."""
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setAccessibleName(name)
    widget.setMaximum(maximum)
    widget.setValue(value)
    widget.setSingleStep(max(1, maximum // 20))
    widget.setPageStep(max(1, maximum // 5))
    return widget


def row(*items: Item, spacing: int = 8, margins: Margins = 0) -> QHBoxLayout:
    """Widgets, layouts and `STRETCH`, from left to right."""
    return _filled(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = 8, margins: Margins = 0) -> QVBoxLayout:
    """Widgets, layouts and `STRETCH`, from top to bottom."""
    return _filled(QVBoxLayout(), items, spacing, margins)


def _filled(box: Box, items: tuple[Item, ...], spacing: int, margins: Margins) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def frame(layout: QLayout, style: str = "") -> QFrame:
    """A layout as a widget, with a look from the style sheet: card, bar, panel or stage."""
    widget = QFrame()
    widget.setObjectName(style)
    widget.setLayout(layout)
    return widget


def card(*items: Item) -> QFrame:
    """A column on a rounded sheet."""
    return frame(column(*items, margins=14), "card")


def centred(content: QLayout, width: int) -> QHBoxLayout:
    """Content in the middle, `width` wide where there is room."""
    widget = frame(content)
    widget.setMaximumWidth(width)
    middle = row(STRETCH, widget, STRETCH, spacing=0)
    middle.setStretchFactor(widget, 100)
    return middle


def side_panel(*items: Item) -> QFrame:
    """The column at the right of a page."""
    panel = frame(column(*items, spacing=0, margins=(1, 0, 0, 0)), "panel")
    panel.setFixedWidth(PANEL_WIDTH)
    return panel


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    """Content that scrolls up and down when the screen is too low for it."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(frame(content if isinstance(content, QLayout) else column(content), "scrolled"))
    return area


class Segments(QFrame):
    """A few choices in a row, one of them chosen."""

    chosen = Signal(str)

    def __init__(self, choices: Mapping[str, str]) -> None:
        super().__init__()
        self.setObjectName("segments")
        self.buttons = {key: QToolButton() for key in choices}
        self._group = QButtonGroup(self)
        for index, (key, segment) in enumerate(self.buttons.items()):
            segment.setText(choices[key])
            segment.setCheckable(True)
            segment.setChecked(index == 0)
            segment.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
            self._group.addButton(segment, index)
        self._group.idClicked.connect(self._announce)
        self.setLayout(row(*self.buttons.values(), spacing=0, margins=2))

    @property
    def value(self) -> str:
        """The chosen key."""
        return list(self.buttons)[self._group.checkedId()]

    def set_value(self, key: str | None) -> None:
        """Show a choice, or none, without announcing it."""
        self._group.setExclusive(False)
        for each, segment in self.buttons.items():
            segment.setChecked(each == key)
        self._group.setExclusive(True)

    def _announce(self) -> None:
        self.chosen.emit(self.value)


class EmptyScreen(QWidget):
    """Says why there is nothing to see, and offers the way on."""

    def __init__(self, icon_name: str, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        self.title = label(title, "heading", centred=True)
        self.text = label(text, "muted", centred=True)
        content = column(icon_label(icon_name, 48), self.title, self.text, row(STRETCH, *buttons, STRETCH), spacing=12)
        self.setLayout(column(STRETCH, centred(content, 480), STRETCH, margins=16))
