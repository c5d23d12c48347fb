"""Quitting in the middle of the library's long jobs. The main job's are in tests/app/test_jobs.py."""

import threading
import time

import pytest

from cheilo.library import all_cases, model_versions, open_library
from cheilo.library.check import check
from cheilo_app.jobs import Job
from tests.app.driving import answer_dialog, answer_file_dialog, click, settle, show_result, wait_until
from tests.app.learning.clinic import fill
from tests.library.cases import PASSPHRASE, write_archive


@pytest.fixture
def halfway(monkeypatch):
    """Once `armed`, the first job to report progress is `reached`, and waits there until it is told to stop."""
    armed, reached, report = threading.Event(), threading.Event(), Job.__call__

    def pause(job, fraction=None):
        if armed.is_set() and fraction:
            reached.set()
            deadline = time.monotonic() + 30
            while not (job.cancelled or job.essential) and time.monotonic() < deadline:
                time.sleep(0.001)
        report(job, fraction)

    monkeypatch.setattr(Job, "__call__", pause)
    return armed, reached


def start_import(app, folder, armed):
    def accept(dialog):
        settle(app)
        armed.set()
        click(dialog.accept_button)

    def choose(dialog):
        dialog.setDirectory(str(archive))
        answer_dialog(accept)
        dialog.accept()

    archive = write_archive(folder.parent / "archive", *(f"00{number}00/pre-op/1.jpg" for number in range(1, 6)))
    answer_dialog(choose)
    app.library_page.import_photos.trigger()


def start_training(app, folder, armed):
    fill(app.library.library, 12)
    armed.set()
    app.trainer.train()


def start_backup(app, folder, armed):
    answer_file_dialog(folder / "all.cheilo-backup")
    armed.set()
    app.library_page.back_up.trigger()


def start_handout(app, folder, armed):
    def accept(dialog):
        answer_file_dialog(folder / "handout.pdf")
        click(dialog.accept_button)

    show_result(app)
    answer_dialog(accept)
    armed.set()
    app.family.handout.trigger()


@pytest.mark.parametrize("start", [start_import, start_training, start_backup, start_handout])
def test_quitting_leaves_no_thread_no_half_file_and_a_sound_library(app, library, tmp_path, halfway, start):
    (armed, reached), folder = halfway, tmp_path / "saved"
    folder.mkdir()
    start(app, folder, armed)
    wait_until(reached.is_set, 20)
    app.shell.close()
    app.jobs.shut_down()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("cheilo")]
    saved = {path.name: path.read_bytes().rstrip()[-5:] for path in folder.iterdir()}
    assert saved == ({"handout.pdf": b"%%EOF"} if start is start_handout else {})
    library.close()
    with open_library(library.folder, PASSPHRASE) as reopened:
        assert not model_versions(reopened)
        assert all(case.photos for case in all_cases(reopened))
        assert not check(reopened)
