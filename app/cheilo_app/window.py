"""Opens the window. It is on screen before the engine, which the worker imports, has loaded."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

import platformdirs
from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication

from cheilo_app.interpreter import Interpreter
from cheilo_app.jobs import Jobs
from cheilo_app.language import chosen_language, use_language
from cheilo_app.shell.theme import Theme
from cheilo_app.shell.window import Shell


def run(photo_path: Path | None = None) -> int:
    """Show the window until the user closes it, and return the exit status."""
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Cheilo")
    application.setDesktopFileName("cheilo")
    settings_file = platformdirs.user_config_path("Cheilo", appauthor=False) / "settings.ini"
    settings = QSettings(str(settings_file), QSettings.Format.IniFormat)
    use_language(chosen_language(settings))
    theme, jobs = Theme(settings), Jobs()
    shell = Shell(jobs, settings)
    shell.show()

    def compose(module: ModuleType) -> None:
        data_folder = platformdirs.user_data_path("Cheilo", appauthor=False)
        app = module.App(shell, jobs, settings, theme, data_folder, in_turns=True)
        app.setParent(application)
        once = Qt.ConnectionType.SingleShotConnection
        app.built.connect(interpreter.settle, once)
        if photo_path:
            app.built.connect(lambda: app.marking.open_file(photo_path), once)

    with Interpreter(jobs) as interpreter:
        jobs.run(lambda _: importlib.import_module("cheilo_app.compose"), compose)
        try:
            return application.exec()
        finally:
            jobs.shut_down()
