"""The languages of the window and of handouts. Used before the first window, so it imports nothing heavy."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import cache, partial

from PySide6.QtCore import QLibraryInfo, QLocale, QSettings, QTranslator
from PySide6.QtGui import QActionGroup, QFontDatabase
from PySide6.QtWidgets import QApplication, QMenu

from cheilo.text import Translator, set_translator, tr, translatable, translated_by
from cheilo_app.shell.widgets import action
from cheilo_assets import ROOT

ENGLISH = "en"
# Each in its own language, so that whoever cannot read the window still finds theirs.
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}
CONTEXT = "cheilo"
FOLDER = ROOT / "translations"

_SYSTEM = "system"
# Windows, macOS, Linux. Left to itself, Qt may fill in Chinese from a Japanese font.
_FONTS = {
    "zh_CN": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"),
    "zh_TW": ("Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC"),
}
# The C library words the usual reasons for a file error in English, whatever the system's language.
FILE_ERRORS = (
    translatable("No such file or directory"),
    translatable("Permission denied"),
    translatable("Is a directory"),
    translatable("No space left on device"),
    translatable("Read-only file system"),
)

_current = ENGLISH


def current_language() -> str:
    """The code of the window's language."""
    return _current


def best_language(wanted: Iterable[str]) -> str:
    """The first of these locale names that Cheilo speaks; Hong Kong and Macao read the traditional script."""
    by_script = {QLocale.Script.SimplifiedHanScript: "zh_CN", QLocale.Script.TraditionalHanScript: "zh_TW"}
    for locale in map(QLocale, wanted):
        if locale.script() in by_script:
            return by_script[locale.script()]
        if locale.language() == QLocale.Language.English:
            break
    return ENGLISH


def chosen_language(settings: QSettings) -> str:
    """The user's choice, or else the system's."""
    choice = str(settings.value("language", _SYSTEM))
    return choice if choice in LANGUAGES else best_language(QLocale.system().uiLanguages())


def use_language(code: str) -> None:
    """Translate all text from now on, Qt's own too. Widgets that exist keep theirs."""
    global _current
    QApplication.removeTranslator(_qt_catalogue(_current))
    QApplication.installTranslator(_qt_catalogue(code))
    set_translator(translator(code))
    _current = code
    font = QApplication.font()
    font.setFamilies([font.family(), *_FONTS.get(code, _FONTS["zh_CN"]), *_bundled_fonts()])
    QApplication.setFont(font)


def in_language(code: str) -> AbstractContextManager[None]:
    """Within this block and thread, `tr` speaks another language than the window."""
    return translated_by(translator(code))


@cache
def translator(code: str) -> Translator:
    """Text that the catalogue lacks, such as a clinic's own procedure, stays as it is."""
    if code == ENGLISH:
        return str
    catalogue = QTranslator()
    catalogue.load(f"cheilo_{code}", str(FOLDER))
    return lambda template: catalogue.translate(CONTEXT, template) or template


def add_language_menu(
    menu: QMenu, settings: QSettings, rebuild: Callable[[], None], must_wait: Callable[[], bool]
) -> None:
    """Offer the languages, except while `must_wait`. `rebuild` makes the window again after a change."""

    def choose(choice: str) -> None:
        settings.setValue("language", choice)
        if (code := chosen_language(settings)) != _current:
            use_language(code)
            rebuild()

    def offer() -> None:
        group.setEnabled(not must_wait())
        why_not.setVisible(not group.isEnabled())

    languages = menu.addMenu("Language · 语言")
    group = QActionGroup(languages)
    for choice, name in {_SYSTEM: tr("As the system"), **LANGUAGES}.items():
        command = group.addAction(action(languages, name, partial(choose, choice), checkable=True))
        command.setChecked(choice == settings.value("language", _SYSTEM))
    languages.addActions(group.actions())
    why_not = languages.addAction(tr("First let the work in progress end, and read its report."))
    why_not.setEnabled(False)
    languages.aboutToShow.connect(offer)


@cache
def _qt_catalogue(code: str) -> QTranslator:
    catalogue = QTranslator()
    catalogue.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return catalogue


@cache
def _bundled_fonts() -> list[str]:
    added = (QFontDatabase.addApplicationFont(str(file)) for file in ROOT.glob("fonts/*.ttc"))
    return [QFontDatabase.applicationFontFamilies(font)[0] for font in added]
