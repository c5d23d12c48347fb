import re
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QMenu, QTabBar

from cheilo.anatomy.procedures import find_procedure
from cheilo.library import all_cases, landmarks_of
from cheilo.library.records import Markup
from cheilo.text import tr
from cheilo_app.consultation.guide import FOLDER, Guide
from cheilo_app.language import LANGUAGES, best_language, chosen_language, current_language, in_language, translator
from tests.app.consultation.test_consulting import open_patient
from tests.app.driving import click, click_text, press, settle, show_result, wait_until
from tests.app.test_marking_editor import click_swapped

pytestmark = pytest.mark.usefixtures("english_afterwards")


def language_command(app, name):
    """As its menu opens."""
    command = next(each for each in app.shell.findChildren(QAction) if each.text() == name)
    next(each for each in command.associatedObjects() if isinstance(each, QMenu)).aboutToShow.emit()
    return command


def switch(app, name):
    language_command(app, name).trigger()
    settle(app)


def texts_of(window):
    for kind in (QLabel, QAbstractButton, QAction):
        yield from (each.text() for each in window.findChildren(kind))
    yield from (each.placeholderText() for each in window.findChildren(QLineEdit))
    yield from (each.itemText(index) for each in window.findChildren(QComboBox) for index in range(each.count()))
    yield from (each.tabText(index) for each in window.findChildren(QTabBar) for index in range(each.count()))


def english_in(window):
    # Surgeons' names and Cheilo's stand within Chinese text.
    return {text for text in texts_of(window) if text.isascii() and re.search("[A-Za-z]{3}", text)}


@pytest.mark.parametrize(
    ("system", "code"),
    [
        (["zh-Hans-CN", "en-US"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["zh"], "zh_CN"),
        (["zh-TW"], "zh_TW"),
        (["zh-HK"], "zh_TW"),
        (["zh-Hant-CN"], "zh_TW"),
        (["fr-FR", "zh-CN"], "zh_CN"),
        (["en-GB", "zh-CN"], "en"),
        (["ja-JP"], "en"),
        (["C"], "en"),
    ],
)
def test_the_system_chooses(system, code):
    assert best_language(system) == code


def test_another_language_holds_only_within_its_block():
    with in_language("zh_TW"):
        assert tr("{count} weeks", count=3) == "3 週"
        assert tr(find_procedure("millard").name) == "Millard 旋轉推進法"
        assert tr("A clinic's own {variant}") == "A clinic's own {variant}"
    assert tr("{count} weeks", count=3) == "3 weeks"


def test_switching_keeps_the_work_and_leaves_no_english(app):
    show_result(app)
    app.result.choose(months=3.0)
    switch(app, "简体中文")
    assert (current_language(), chosen_language(app.settings), app.shell.page) == ("zh_CN", "zh_CN", "result")
    assert app.result.picture.title == "模拟图：术后 3 个月的一般效果"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    assert english_in(app.shell) == {"English"}

    switch(app, "English")
    assert app.result.picture.title == "Simulation: typical result after 3 months"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_help_opens_the_guide_in_the_windows_language(app):
    switch(app, "繁體中文")
    press(app, "F1")
    guide = app.shell.findChild(Guide)
    assert guide.isVisible()
    assert "核對標記點" in guide.browser.toPlainText()
    assert guide.browser.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_guide_has_its_pictures_and_names_real_commands(code, app):
    english, text = ((FOLDER / each / "guide.md").read_text("utf-8") for each in ("en", code))
    assert sorted(re.findall(r"\]\((.+?)\)", text)) == sorted(file.name for file in (FOLDER / code).glob("*.jpg"))
    commands = re.findall(r"\*\*(.+?)\*\*", english)
    assert set(commands) <= set(texts_of(app.shell))
    assert re.findall(r"\*\*(.+?)\*\*", text) == list(map(translator(code), commands))


def test_switching_with_a_patient_of_the_library_on_screen(app, library):
    open_patient(app, library)
    switch(app, "繁體中文")
    settle(app)
    assert (app.consultation.patient.name, app.shell.page) == ("张三", "result")
    assert [shown.before.title for shown in app.consultation.similar] == ["其他孩子，術前"] * 2
    assert [picture.title for picture in app.result.offered.values()] == ["真實追蹤照片，1 年"]


def test_switching_puts_an_enlarged_case_away(app, library):
    open_patient(app, library)
    strip = app.library_screens.strip
    app.result_page.tabs.setCurrentWidget(strip)
    click_text(strip, "Similar results")
    settle(app)
    wait_until(strip.buttons[0].isVisible)
    click(strip.buttons[0])
    assert "similar after" in app.result.offered
    switch(app, "简体中文")
    assert "similar after" not in app.result.offered


def test_switching_keeps_the_place_in_the_queue(app, library):
    for photo in [photo for case in all_cases(library) for photo in case.photos][:3]:
        library.update(photo, markup=Markup(landmarks=replace(landmarks_of(photo), proposed={"sn": 0.9}), tried=True))
    for step in (app.queue.start, app.queue.skip):
        step()
        settle(app)
    switch(app, "简体中文")
    bar = app.library_screens.bar
    assert bar.whose.text().endswith("3") and bar.back.isEnabled()
    assert english_in(app.marking_page) == set()


def test_switching_leaves_no_message_in_the_old_language(app, close_up):
    click_swapped(app, close_up)
    assert app.marking.state.trouble
    switch(app, "简体中文")
    assert english_in(app.marking_page) == set()


def test_the_familys_language_starts_again_from_the_windows(app):
    app.stationery.language = "en"
    switch(app, "简体中文")
    assert app.stationery.family_language == "zh_CN"


def test_the_new_window_shows_its_page_before_the_library_is_built(app):
    show_result(app)
    old = app.library_page
    app.rebuild()
    wait_until(lambda: app.shell.page == "result")
    assert app.library_page is old
    settle(app)
    assert app.library_page is not old and app.shell.page == "result"


def test_the_language_waits_for_a_long_job_and_its_report(app, library):
    ended, reports = threading.Event(), []
    app.shell.show_page("start")
    app.library.run(lambda *_: ended.wait(), reports.append, label="Importing…")
    offered = language_command(app, "简体中文").isEnabled()
    ended.set()
    settle(app)
    assert not offered and not language_command(app, "简体中文").isEnabled()
    app.shell.show_page("library")
    assert reports and language_command(app, "简体中文").isEnabled()
