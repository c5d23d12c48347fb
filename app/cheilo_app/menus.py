"""The menus' own entries."""

from collections.abc import Sequence
from functools import partial
from importlib.metadata import version

from PySide6.QtGui import QAction, QActionGroup, QKeySequence

from cheilo.text import tr
from cheilo_app.result.exports import Exports
from cheilo_app.shell.dialogs import inform
from cheilo_app.shell.theme import Theme
from cheilo_app.shell.widgets import action
from cheilo_app.shell.window import Shell
from cheilo_app.start.files import FileCommands


def add_menus(
    shell: Shell, files: FileCommands, exports: Exports, comparisons: Sequence[QAction], theme: Theme
) -> None:
    """Fill the File, View and Help menus. The marking page fills Edit."""
    for group in ([files.open, files.paste, files.phantom], [files.load, files.save], exports.commands):
        shell.menus["file"].addActions(group)
        shell.menus["file"].addSeparator()
    shell.menus["file"].addActions([files.close, action(shell, tr("Quit"), shell.close, "Ctrl+Q")])

    view, themes = shell.menus["view"], QActionGroup(shell)
    view.addActions(list(comparisons))
    view.addSeparator()
    for choice, text in {
        "system": tr("Light or dark, as the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
    }.items():
        command = themes.addAction(action(shell, text, partial(theme.choose, choice), checkable=True))
        command.setChecked(choice == theme.choice)
    view.addActions(themes.actions())
    view.addSeparator()

    shell.menus["help"].addAction(action(shell, tr("Keys"), partial(_show_keys, shell), "Ctrl+/"))
    shell.menus["help"].addAction(action(shell, tr("About Cheilo"), partial(_show_about, shell)))


def _show_keys(shell: Shell) -> None:
    keys = {
        "Ctrl+1, Ctrl+2, Ctrl+3": tr("Go to the photo, the landmarks or the result"),
        "Tab": tr("Visit the next doubtful point"),
        "Left, Right, Up, Down": tr("Nudge the point; with Shift, ten times as far"),
        "Return": tr("Accept the point, or put the next one in the middle of the view"),
        "Del": tr("Take away an eye corner or a corrected outline point"),
        "Ctrl+Return": tr("Confirm and show the result"),
        "Ctrl++, Ctrl+-": tr("Zoom in and out"),
        "Ctrl+9, Ctrl+0": tr("Look at the nose and lip, or at the whole photo"),
        "Alt+1, Alt+2, Alt+3, Alt+4": tr("Side by side, wipe, fade or blink"),
        "Ctrl+J": tr("Adjust the predicted points"),
        "Ctrl+L": tr("Play the closure"),
    }
    native = QKeySequence.SequenceFormat.NativeText
    rows = {QKeySequence(sequence).toString(native): text for sequence, text in keys.items()}
    inform(shell, tr("Keys"), tr("The menus show the other shortcuts."), rows)


def _show_about(shell: Shell) -> None:
    text = tr(
        "Cheilo shows the likely result of a cleft lip repair, as an aid to talking with a family. "
        "A simulation is no promise, and no plan for surgery. Cheilo never ranks or recommends a procedure."
    )
    inform(shell, f"Cheilo {version('cheilo')}", text)
