import pytest
from PySide6.QtWidgets import QApplication, QLabel

from cheilo.photo.fonts import chinese_font_file
from cheilo_app.cli import main
from cheilo_app.commands import self_test as command
from cheilo_app.self_test import CHECKS, photos
from tests.app.driving import wait_until


@pytest.mark.skipif(chinese_font_file() is None, reason="no Chinese font is installed")
def test_a_sound_installation_passes(qapp, user_folder, capsys):
    status = main(["self-test"])
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if not line.startswith("Passed")] == []
    assert (status, len(lines)) == (0, 7)


@pytest.fixture
def missing_file(monkeypatch, tmp_path):
    """An installation that has lost a file, with the checks cut down to the one that notices and a sound one."""
    monkeypatch.setattr(photos, "_HEIC", tmp_path / "lost.heic")
    monkeypatch.setattr(command, "WINDOW_CHECK", {})
    for name in list(CHECKS)[2:]:
        monkeypatch.delitem(CHECKS, name)


def test_a_fault_is_named_and_the_other_checks_still_run(qapp, missing_file, capsys):
    assert main(["self-test"]) == 1
    printed = capsys.readouterr()
    failed, passed = printed.out.splitlines()
    assert failed.startswith("FAILED") and "lost.heic" in failed and passed.startswith("Passed")
    assert "1 of 2 checks failed" in printed.err


def test_the_help_menu_shows_the_verdicts(app, missing_file):
    next(each for each in app.shell.menus["help"].actions() if each.text() == "Check this installation").trigger()
    wait_until(QApplication.activeModalWidget)
    dialog = QApplication.activeModalWidget()
    texts = " ".join(each.text() for each in dialog.findChildren(QLabel))
    dialog.accept()
    assert "lost.heic" in texts and "Passed" in texts
