"""Light and dark colours, and the style sheet made from them."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyleOption

import cheilo_assets

ICONS = cheilo_assets.ROOT / "icons"


@dataclass(frozen=True)
class Colours:
    """`stage` surrounds the photos, and is a neutral grey so that it does not tint the skin."""

    window: str
    panel: str
    stage: str
    hover: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    accent_soft: str
    on_accent: str
    caution: str
    caution_soft: str


LIGHT = Colours(
    window="#f5f6f6",
    panel="#ffffff",
    stage="#e9e9e9",
    hover="#edf0f1",
    line="#d9dee0",
    text="#1d2629",
    muted="#5b686d",
    disabled="#a4adb1",
    accent="#0f766e",
    accent_hover="#0b5f59",
    accent_soft="#dff1ee",
    on_accent="#ffffff",
    caution="#774a00",
    caution_soft="#fdf2d9",
)
DARK = Colours(
    window="#1a1e20",
    panel="#23282b",
    stage="#141414",
    hover="#2f363a",
    line="#3a4246",
    text="#e7ecee",
    muted="#a2aeb3",
    disabled="#636e73",
    accent="#52c7b8",
    accent_hover="#79d8cc",
    accent_soft="#1e3e3b",
    on_accent="#08231f",
    caution="#f3cd7e",
    caution_soft="#3b3118",
)
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_DISABLED_OPACITY = 0.35


def colours() -> Colours:
    """The colours in use, for widgets that paint themselves."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


class _Style(QProxyStyle):
    """Fades a disabled icon. Qt's own greying makes it brighter on a dark window."""

    def generatedIconPixmap(self, mode: QIcon.Mode, pixmap: QPixmap, option: QStyleOption) -> QPixmap:  # type: ignore[override]
        if mode != QIcon.Mode.Disabled:
            return super().generatedIconPixmap(mode, pixmap, option)
        faded = QPixmap(pixmap)
        faded.fill(Qt.GlobalColor.transparent)
        with QPainter(faded) as painter:
            painter.setOpacity(_DISABLED_OPACITY)
            painter.drawPixmap(0, 0, pixmap)
        return faded


class Theme(QObject):
    """Follows the system's light or dark setting, unless the user has chosen one."""

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self._applied: Colours | None = None
        QApplication.setStyle(_Style("Fusion"))
        font = QApplication.font()
        font.setPointSizeF(max(font.pointSizeF(), 10))
        QApplication.setFont(font)
        self.choose(self.choice)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    @property
    def choice(self) -> str:
        """One of "system", "light" and "dark"."""
        return str(self._settings.value("theme", "system"))

    def choose(self, choice: str) -> None:
        """Use and remember a choice."""
        self._settings.setValue("theme", choice)
        # This also colours the title bar on Windows.
        QApplication.styleHints().setColorScheme(_SCHEMES.get(choice, Qt.ColorScheme.Unknown))
        self._apply()

    def _apply(self) -> None:
        scheme = _SCHEMES.get(self.choice, QApplication.styleHints().colorScheme())
        chosen = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
        if chosen is self._applied:
            return
        self._applied = chosen
        size = QApplication.font().pointSizeF()
        sizes = {"small": f"{size * 0.9:g}pt", "large": f"{size * 1.15:g}pt", "huge": f"{size * 1.8:g}pt"}
        sheet = Template((cheilo_assets.ROOT / "style.qss").read_text("utf-8"))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        # Replacing a sheet restyles each widget once for each of its ancestors; removing it first, only twice.
        application.setStyleSheet("")
        application.setPalette(_palette(chosen))
        application.setStyleSheet(sheet.substitute(asdict(chosen), icons=ICONS.as_posix(), **sizes))


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.panel), QColor(chosen.window))
    for colour, roles in (
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.panel, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.disabled))
    return palette
