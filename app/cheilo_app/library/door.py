"""What shows while no library is open: unlock the last one, or create, open, restore or try one."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from cheilo.errors import CheiloError
from cheilo.library import Library, create_library, is_library, open_library, restore
from cheilo.library.backup import BACKUP_SUFFIX
from cheilo.library.database import DATABASE_FILE
from cheilo.library.demo import open_demo
from cheilo.text import tr
from cheilo_app.jobs import Job, Jobs
from cheilo_app.library.dialogs import NewPassphrase, ask_passphrase, show_recovery_key, show_report
from cheilo_app.library.fields import line_edit, passphrase_edit
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import choose_file, choose_folder
from cheilo_app.shell.widgets import (
    STRETCH,
    action,
    button,
    column,
    frame,
    icon_label,
    label,
    row,
    show_text,
    tool_button,
)
from cheilo_app.shell.window import Shell

_FOLDER_NAME = "Cheilo library"
# Drawing the demo takes a while, and a real library would queue behind it.
_DEMO = "demo"


def backup_filter() -> str:
    """For file dialogs."""
    return f"{tr('Cheilo backups')} (*{BACKUP_SUFFIX});;{tr('All files')} (*)"


class NewLibrary(NewPassphrase):
    """Where, and under which passphrase."""

    def __init__(self, parent: QWidget) -> None:
        explanation = tr(
            "A library is one encrypted folder, which you can move or copy. "
            "A few unrelated words make a good passphrase."
        )
        super().__init__(parent, tr("Create a library"), tr("Create"), explanation)
        # The home folder and not Documents, which Windows often copies to a cloud drive.
        self.folder = line_edit(tr("Folder"), text=str(Path.home() / _FOLDER_NAME))
        self.folder.setMaxLength(4000)
        self.form.insertRow(1, tr("Folder"), row(self.folder, button(tr("Choose…"), self._choose)))

    def _choose(self) -> None:
        if chosen := choose_folder(self, tr("Where to keep the library")):
            self.folder.setText(str(chosen / _FOLDER_NAME))

    def check(self) -> None:
        if not Path(self.folder.text()).is_absolute():
            raise CheiloError(tr("Choose a folder for the library."))
        if is_library(self.folder.text()):
            raise CheiloError(tr("{name} already holds a library.", name=self.folder.text()))
        super().check()


class Door(QWidget):
    """The locked library's page."""

    def __init__(self, session: Session, jobs: Jobs, shell: Shell) -> None:
        super().__init__()
        self._session, self._jobs, self._shell = session, jobs, shell
        self.folder: Path | None = None
        self._title, self._text = label(role="title", centred=True), label(role="muted", centred=True)
        self.passphrase = passphrase_edit(tr("Passphrase or recovery key"))
        self.passphrase.setPlaceholderText(tr("Passphrase or recovery key"))
        self.passphrase.returnPressed.connect(self.unlock)
        self._unlocking = frame(row(self.passphrase, button(tr("Unlock"), self.unlock, primary=True)))
        self._create = button(tr("Create a library…"), self.create_new, primary=True)
        self._starting = frame(row(STRETCH, self._create, button(tr("Try the demo library"), self.try_demo), STRETCH))
        self.problem = label(role="caution")
        others = (
            (tr("Create a library…"), self.create_new),
            (tr("Try the demo library"), self.try_demo),
            (tr("Open a library…"), self.choose),
            (tr("Restore a backup…"), self.restore_backup),
        )
        self._others = [tool_button(action(self, text, slot)) for text, slot in others]
        content = frame(
            column(
                icon_label("lock", 48),
                self._title,
                self._text,
                self._unlocking,
                self._starting,
                self.problem,
                spacing=14,
            )
        )
        content.setFixedWidth(480)
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, content, STRETCH),
                row(STRETCH, *self._others, STRETCH),
                STRETCH,
                spacing=28,
                margins=16,
            )
        )
        session.closed.connect(self._reset)
        session.opened.connect(self.passphrase.clear)
        self._reset()

    def _reset(self) -> None:
        self._offer(self._session.last_folder)

    def _offer(self, folder: Path | None) -> None:
        self.folder = folder
        self._title.setText(tr("The library is locked") if folder else tr("A safe home for your cases"))
        self._text.setText(
            str(folder)
            if folder
            else tr(
                "Keep photos, consent and results encrypted on this computer, "
                "and show each family the real cases most like their child's."
            )
        )
        for widget in (self._unlocking, *self._others[:2]):
            widget.setVisible(folder is not None)
        self._starting.setVisible(folder is None)
        self._refused("")

    def _refused(self, message: str) -> None:
        show_text(self.problem, message)
        self._unlocking.setEnabled(True)
        self.passphrase.selectAll()
        self.setFocusProxy(self.passphrase if self.folder else self._create)
        if self.isVisible():
            self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def unlock(self) -> None:
        """Try what was typed."""
        if self.folder and self.passphrase.text():
            self._jobs.cancel(_DEMO)
            self._unlocking.setEnabled(False)
            self._session.unlock(self.folder, self.passphrase.text(), self._refused)

    def choose(self) -> None:
        """Pick another library's folder."""
        if folder := choose_folder(self, tr("Open a library")):
            inner = folder / _FOLDER_NAME
            if is_library(folder) or is_library(inner):
                self._offer(folder if is_library(folder) else inner)
            else:
                self._refused(tr("{name} is not a Cheilo library.", name=folder))

    def create_new(self) -> None:
        """Ask for a place and a passphrase, then show the recovery key."""
        dialog = NewLibrary(self)
        if dialog.ask():
            folder, passphrase = dialog.folder.text(), dialog.passphrase.text()
            self._jobs.cancel(_DEMO)
            self._jobs.run(
                lambda _: create_library(folder, passphrase),
                self._created,
                lane="library",
                failed=self._refused,
                essential=True,
            )

    def _created(self, created: tuple[Library, str]) -> None:
        library, recovery_key = created
        self._session.adopt(library)
        show_recovery_key(self._shell, library.folder, recovery_key)

    def try_demo(self) -> None:
        """Open the library of phantoms, drawing it first if need be."""
        work = partial(open_demo, self._session.demo_folder)
        self._jobs.run(
            work,
            self._session.adopt,
            key=_DEMO,
            lane="library",
            label=tr("Drawing the demo cases…"),
            failed=self._refused,
        )

    def restore_backup(self) -> None:
        """Restore to a new folder, or over a library that no longer opens."""
        path = choose_file(self, tr("Restore a backup"), backup_filter())
        folder = path and choose_folder(self, tr("Choose where to restore it, or the damaged library's folder"))
        if path is None or folder is None:
            return
        passphrase = ask_passphrase(
            self, tr("Restore a backup"), tr("Restore"), tr("Type the backup's passphrase or recovery key.")
        )
        if passphrase is None:
            return

        def work(progress: Job) -> tuple[Library, list[str]]:
            is_its_own = is_library(folder) or (folder / DATABASE_FILE).exists() or not any(folder.iterdir())
            target = folder if is_its_own else folder / _FOLDER_NAME
            report = restore(target, path, passphrase, progress)
            return open_library(target, passphrase), report

        self._jobs.run(work, self._restored, lane="library", label=tr("Restoring…"), failed=self._refused)

    def _restored(self, restored: tuple[Library, list[str]]) -> None:
        self._session.adopt(restored[0])
        self._session.report(partial(show_report, self._shell, tr("Backup restored"), restored[1]))
