"""Light and dark."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QToolButton

from cheilo_app.shell.theme import colours
from tests.app.driving import open_phantom, settle


def contrast(button):
    """How far the icon's strongest pixel stands from the window's colour."""
    image, behind = button.window().grab().toImage(), QColor(colours().window).lightness()
    corner = button.mapTo(button.window(), button.rect().topLeft())
    pixels = ((corner.x() + x, corner.y() + y) for x in range(button.width()) for y in range(button.height()))
    return max(abs(image.pixelColor(*pixel).lightness() - behind) for pixel in pixels)


@pytest.mark.parametrize("choice", ["light", "dark"])
def test_a_disabled_icon_is_fainter_than_an_enabled_one(app, choice):
    app.theme.choose(choice)
    open_phantom(app)
    page = app.marking_page
    undo = next(each for each in page.findChildren(QToolButton) if each.defaultAction() is page.undo)
    disabled = contrast(undo)
    page.undo.setEnabled(True)
    assert 0 < disabled < contrast(undo) / 2


class Restylings(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.StyleChange
        return False


def test_a_change_of_theme_restyles_a_deep_widget_only_twice(app):
    app.theme.choose("light")
    settle(app)
    restylings = Restylings()
    app.marking_page.panel.cleft.left.installEventFilter(restylings)
    app.theme.choose("light")
    assert restylings.count == 0
    app.theme.choose("dark")
    assert 0 < restylings.count <= 2
