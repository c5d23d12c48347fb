"""The worker: newest wins, errors become messages, and quitting is clean."""

import subprocess
import sys
import threading
import time

import pytest

from cheilo.errors import CheiloError
from tests.app.driving import answer_file_dialog, click, drop, press, show_result, wait_until


def endless(progress):
    while True:
        progress(0.5)
        time.sleep(0.001)


def test_work_runs_off_the_windows_thread_and_its_result_comes_back_to_it(jobs):
    seen = []
    jobs.run(lambda _: threading.current_thread(), lambda worker: seen.extend([worker, threading.current_thread()]))
    wait_until(lambda: jobs.is_idle)
    assert seen[0] is not seen[1] is threading.main_thread()


def test_the_newest_request_wins_even_over_one_that_has_finished(jobs):
    results, finished = [], threading.Event()
    jobs.run(lambda _: finished.set() or "late", results.append, key="photo")
    assert finished.wait(10)
    jobs.run(endless, results.append, key="photo")
    jobs.run(lambda _: "newest", results.append, key="photo")
    wait_until(lambda: jobs.is_idle)
    assert results == ["newest"]


def test_errors_become_messages_and_the_log_holds_no_name(jobs, caplog):
    messages, name = [], "张三"
    jobs.failed.connect(messages.append)

    def fail(error):
        raise error

    jobs.run(lambda _: fail(CheiloError("Not a photo.")))
    jobs.run(lambda _: fail(KeyError(name)))
    wait_until(lambda: jobs.is_idle)
    assert messages[0] == "Not a photo."
    assert "KeyError" in messages[1]
    assert "KeyError" in caplog.text
    assert name not in caplog.text
    caplog.clear()


def test_a_long_job_shows_progress_and_can_be_cancelled(app):
    app.jobs.run(endless, label="Working…")
    wait_until(app.shell.progress.isVisible)
    click(app.shell.progress.cancel)
    wait_until(lambda: app.jobs.is_idle)
    assert not app.shell.progress.isVisible()


@pytest.mark.parametrize("job", ["opening", "turning", "drawing", "grid", "animation", "saving"])
def test_quitting_during_a_job_leaves_no_thread_and_no_half_file(app, patient, tmp_path, job):
    show_result(app)
    answer_file_dialog(tmp_path / "saved.png") if job == "saving" else None
    {
        "opening": lambda: drop(app, patient[0]),
        "turning": lambda: (press(app, "Ctrl+2"), press(app, "Ctrl+R")),
        "drawing": lambda: app.result.choose(procedure="fisher"),
        "grid": app.result_page.stage.grids["procedures"].trigger,
        "animation": app.result_page.stage.play.trigger,
        "saving": app.exports.picture.trigger,
    }[job]()
    assert not app.jobs.is_idle
    app.shell.close()
    app.jobs.shut_down()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("cheilo")]
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == (["saved.png"] if job == "saving" else [])


PROGRAM = """
import pathlib, sys
import platformdirs
from cheilo_app import window
from PySide6.QtCore import QTimer

platformdirs.user_config_path = platformdirs.user_data_path = lambda *_, **__: pathlib.Path(sys.argv[2])
show = window.Shell.show

def show_and_quit_mid_job(shell):
    print("numpy" in sys.modules)
    show(shell)
    shell.page_changed.connect(lambda page: print(page) or QTimer.singleShot(0, shell.close))

window.Shell.show = show_and_quit_mid_job
sys.exit(window.run(pathlib.Path(sys.argv[1])))
"""


def test_the_program_shows_its_window_before_the_engine_loads_and_exits_cleanly(patient, tmp_path):
    command = [sys.executable, "-c", PROGRAM, patient[0], tmp_path]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (ended.returncode, ended.stdout.split()[:2]) == (0, ["False", "start"])
    assert "Traceback" not in ended.stderr


def test_qts_classes_are_made_before_any_worker_can_race_the_window_to_one():
    program = "from cheilo_app.jobs import Jobs, QtGui; Jobs(); print('QGradient' in vars(QtGui))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "True"
