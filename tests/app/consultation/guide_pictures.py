"""Takes the user guide's pictures from the app itself, in each language, with phantoms only.

python -m tests.app.consultation.guide_pictures
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication

from cheilo.anatomy.phantom import phantom
from cheilo.library import all_cases
from cheilo.library.demo import open_demo
from cheilo_app.compose import App
from cheilo_app.consultation.guide import FOLDER
from cheilo_app.jobs import Jobs
from cheilo_app.language import LANGUAGES, use_language
from cheilo_app.shell.theme import LIGHT, Theme
from cheilo_app.shell.window import Shell
from tests.app.driving import answer_dialog, settle

SIZE = QSize(1180, 660)


def save(path, window, dialog=None):
    picture = window.grab()
    with QPainter(picture) as painter:
        if dialog:
            painter.fillRect(window.rect(), QColor(0, 0, 0, 110))
            painter.drawPixmap(window.rect().center() - dialog.rect().center(), dialog.grab())
        painter.setPen(QColor(LIGHT.disabled))
        painter.drawRect(window.rect().adjusted(0, 0, -1, -1))
    assert picture.save(str(path), quality=82)


def take_pictures(app, folder, demo):
    shell = app.shell
    shell.showNormal()
    shell.resize(SIZE)
    app.marking.open_marked(*phantom(seed=7))
    settle(app)
    save(folder / "landmarks.jpg", shell)
    app.marking.confirm()
    settle(app)
    save(folder / "result.jpg", shell)

    app.family.family.trigger()
    family = QApplication.activeModalWidget()
    family.showNormal()
    family.resize(SIZE)
    family.turn(1)
    settle(app)
    save(folder / "family.jpg", family)
    family.reject()
    answer_dialog(lambda dialog: save(folder / "handout.jpg", shell, dialog))
    app.family.handout.trigger()

    app.marking.close()
    library = open_demo(demo, patients=8)
    app.library.adopt(library)
    settle(app)
    app.library_page.show_patient(max(all_cases(library), key=lambda case: len(case.photos)).patient)
    settle(app)
    save(folder / "library.jpg", shell)
    app.library.lock()
    settle(app)


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    for code in LANGUAGES:
        with tempfile.TemporaryDirectory() as name:
            settings = QSettings(f"{name}/settings.ini", QSettings.Format.IniFormat)
            settings.setValue("theme", "light")
            use_language(code)
            theme, jobs = Theme(settings), Jobs()
            app = App(Shell(jobs, settings), jobs, settings, theme, Path(name))
            app.setParent(application)
            take_pictures(app, FOLDER / code, Path(name, "demo"))
            app.shell.close()
            jobs.shut_down()
            settings.sync()


if __name__ == "__main__":
    main()
