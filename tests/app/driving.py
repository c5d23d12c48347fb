"""Uses the window as a person does: with the mouse, the keys and the real dialogs."""

import time
from functools import cache

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from cheilo.anatomy import Cleft
from cheilo.anatomy.phantom import phantom

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        assert time.monotonic() < deadline, "the window did not get there"
        # Unlike Qt's own waits, this lets the workers have the interpreter.
        time.sleep(0.002)


def settle(app):
    """Wait for the whole window, every job, and the full-resolution picture."""
    wait_until(lambda: not app.is_building and app.jobs.is_idle and not app.result.is_busy)


def click(widget, position=None):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, LEFT, PLAIN, widget.rect().center() if position is None else QPointF(position).toPoint())


def click_text(parent, text):
    """Click the visible button that says this."""
    click(next(each for each in parent.findChildren(QAbstractButton) if each.isVisible() and each.text() == text))


def drag(widget, start, end):
    start, end = QPointF(start).toPoint(), QPointF(end).toPoint()
    QTest.mousePress(widget, LEFT, PLAIN, start)
    for position in ((start + end) / 2, end):
        QTest.mouseMove(widget, position)
    QTest.mouseRelease(widget, LEFT, PLAIN, end)


def wheel(widget, position, notches):
    turn, still = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(position, position, QPoint(), turn, Qt.MouseButton.NoButton, PLAIN, still, False)
    QApplication.sendEvent(widget, event)


def press(app, keys):
    """Press a key or a shortcut, such as "Ctrl+Z", wherever the focus is."""
    if not app.shell.isActiveWindow():
        app.shell.activateWindow()
        wait_until(app.shell.isActiveWindow)
    combination = QKeySequence(keys)[0]
    QTest.keyClick(QApplication.focusWidget() or app.shell, combination.key(), combination.keyboardModifiers())


def pick(combo, key):
    """Choose from a drop-down list by its data or its text."""
    index = max(combo.findData(key), combo.findText(key))
    assert index >= 0
    while combo.currentIndex() != index:
        QTest.keyClick(combo, Qt.Key.Key_Down if combo.currentIndex() < index else Qt.Key.Key_Up)


def drop(app, *paths):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(app.shell, kind(QPoint(400, 300), Qt.DropAction.CopyAction, content, LEFT, PLAIN))


def answer_dialog(answer):
    """Call `answer(dialog)` once the next dialog is open. Do this before the click that opens it."""
    deadline = time.monotonic() + 10

    def act():
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            if time.monotonic() < deadline:
                QTimer.singleShot(5, act)
            return
        try:
            answer(dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()

    QTimer.singleShot(0, act)


def answer_file_dialog(path):
    """Type a path into the next file dialog."""

    def type_path(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    answer_dialog(type_path)


@cache
def small_phantom(right="none", left="complete", seed=0):
    return phantom(Cleft(right, left), seed=seed, size=300)


def open_phantom(app, **cleft):
    """Open a marked phantom, and stop at its landmarks."""
    app.marking.open_marked(*small_phantom(**cleft))
    settle(app)


def show_result(app, **cleft):
    """Open a marked phantom, and go on to its result."""
    open_phantom(app, **cleft)
    click(app.marking_page.panel.confirm)
    settle(app)
