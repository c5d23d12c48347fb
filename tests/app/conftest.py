import gc
import threading

import pytest
from PySide6.QtCore import QEvent, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from cheilo.anatomy import Cleft, write_landmarks
from cheilo.anatomy.phantom import phantom
from cheilo.marking import CLOSE_UP_CLICKS, NoFaceError, mark
from cheilo.photo import read_photo, write_photo
from cheilo_app.compose import App
from cheilo_app.jobs import Jobs
from cheilo_app.marking import state
from cheilo_app.shell.theme import Theme
from cheilo_app.shell.window import Shell


@pytest.fixture(scope="session")
def user_folder(tmp_path_factory):
    """Stands in for the user's profile, where Qt keeps settings of its own."""
    folder = tmp_path_factory.mktemp("profile")
    for kind in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(kind, QSettings.Scope.UserScope, str(folder))
    return folder


@pytest.fixture
def jobs(qapp, caplog):
    """Fails the test if a thread outlives it, or if a job met a fault of the program."""
    threads = set(threading.enumerate())
    jobs = Jobs()
    gc.disable()
    yield jobs
    jobs.shut_down()
    gc.enable()
    assert set(threading.enumerate()) <= threads
    assert not [record.getMessage() for record in caplog.get_records("call") if record.name == "cheilo"]


@pytest.fixture
def settings(tmp_path):
    return QSettings(str(tmp_path / "app" / "settings.ini"), QSettings.Format.IniFormat)


def _fail_on_open_dialog():
    if dialog := QApplication.activeModalWidget():
        dialog.reject()
        raise AssertionError(f"nothing answered the dialog {dialog.windowTitle()!r}")


@pytest.fixture
def app(qtbot, jobs, settings, user_folder, tmp_path):
    """The whole app, on a screen of 1366 × 768 with a task bar."""
    theme, shell = Theme(settings), Shell(jobs, settings)
    app = App(shell, jobs, settings, theme, tmp_path / "app")
    shell.showNormal()
    shell.resize(1366, 700)
    shell.activateWindow()
    qtbot.waitUntil(shell.isActiveWindow)
    watchdog = QTimer(app, interval=60_000)
    watchdog.timeout.connect(_fail_on_open_dialog)
    watchdog.start()
    yield app
    app.shell.close()
    jobs.shut_down()
    for each in (app.shell, app, theme):
        each.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(scope="session")
def patient(tmp_path_factory):
    """A phantom on disk under a patient's name: its path, its landmarks, and a landmark file in another folder."""
    folder = tmp_path_factory.mktemp("photos") / "张三 0012345"
    (folder / "points").mkdir(parents=True)
    photo, landmarks = phantom(Cleft(left="complete"), size=360)
    write_photo(folder / "before.png", photo)
    write_landmarks(folder / "points" / "before.json", read_photo(folder / "before.png"), landmarks)
    return folder / "before.png", landmarks, folder / "points" / "before.json"


@pytest.fixture
def close_up(patient, monkeypatch):
    """The patient, as a photo in which nothing is found without the user's clicks."""

    def only_from_clicks(photo, given, face):
        if not set(CLOSE_UP_CLICKS) <= set(given.points):
            raise NoFaceError
        return mark(photo, given, face)

    monkeypatch.setattr(state, "mark", only_from_clicks)
    return patient
