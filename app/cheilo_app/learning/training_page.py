"""The Training tab: what there is to learn from, the button, the models, and how good each is."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QProgressBar, QWidget

from cheilo.library import Pair
from cheilo.library.readiness import Readiness, readiness
from cheilo.outcome.model import FEWEST_PATIENTS
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.learning.trainer import LANE, Trainer
from cheilo_app.learning.verdict import Verdict
from cheilo_app.learning.versions import Versions
from cheilo_app.learning.widgets import demo_notice, follow_up_name
from cheilo_app.shell.dialogs import choose_files
from cheilo_app.shell.widgets import STRETCH, button, card, column, frame, label, row, show_text
from cheilo_app.shell.window import Shell

_SIDE_WIDTH = 430
_SUSPECT_LINES = 6


class Suspects(QWidget):
    """The pairs that training leaves out. Those of a cohort file have no photo to open."""

    record_wanted = Signal(object)
    photo_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._pairs: list[Pair] = []
        self._title = label(role="strong")
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Pairs to check"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setWordWrap(True)
        self.open_photo = button(tr("Open the follow-up photo"), self._open_photo)
        self.open_record = button(tr("Open the record"), self._open_record)
        self.list.setFixedHeight(_SUSPECT_LINES * self.fontMetrics().height())
        self.setLayout(column(self._title, row(self.list, column(self.open_photo, self.open_record, STRETCH))))
        self.list.currentRowChanged.connect(self._enable)
        self.list.activated.connect(self._open_photo)

    def show_suspects(self, pairs: list[Pair], lines: list[str]) -> None:
        """One line for each of the pairs, then any others."""
        if (pairs, len(lines)) != (self._pairs, self.list.count()) or len(lines) > len(pairs):
            self._pairs = pairs
            self.list.clear()
            self.list.addItems(lines)
            self.list.setCurrentRow(0)
        self._title.setText(tr("Left out until corrected, as mismarked or mirrored: {count}", count=len(lines)))
        self.setVisible(bool(lines))

    @property
    def _chosen(self) -> Pair | None:
        return self._pairs[self.list.currentRow()] if 0 <= self.list.currentRow() < len(self._pairs) else None

    def _enable(self) -> None:
        for each in (self.open_photo, self.open_record):
            each.setEnabled(self._chosen is not None)

    def _open_photo(self) -> None:
        if self._chosen:
            self.photo_wanted.emit(self._chosen.after.id)

    def _open_record(self) -> None:
        if self._chosen:
            self.record_wanted.emit(self._chosen.patient)


class TrainingPage(QWidget):
    """The pairs are checked whenever it comes on screen, so a corrected one leaves the list by itself."""

    def __init__(self, trainer: Trainer, jobs: Jobs, shell: Shell, export_cohort: Callable[[], object]) -> None:
        super().__init__()
        self._trainer, self._session = trainer, trainer.session
        self._ready: Readiness | None = None
        self.notice, self.summary, self.problem = label(role="caution"), label(role="strong"), label(role="caution")
        needs = tr(
            "A patient counts with confirmed landmarks before and after surgery, the procedure, the time since "
            "surgery, and the family's consent to training. At least {fewest} are needed.",
            fewest=FEWEST_PATIENTS,
        )
        self.train = button(tr("Train"), trainer.train, primary=True)
        self.pool = button(tr("Train with cohort files…"), self._pool)
        self.cancel, self.bar = button(tr("Cancel"), trainer.cancel), QProgressBar()
        self.share = button(tr("Export landmarks for other centres…"), export_cohort)
        self.versions, self.verdict, self.suspects = Versions(trainer, shell), Verdict(jobs), Suspects()
        self._starting, self._running = frame(row(self.train, self.pool)), frame(row(self.bar, self.cancel))
        learn = card(
            label(tr("Learn from your results"), "heading"),
            self.summary,
            label(needs, "small"),
            self._starting,
            self._running,
        )
        side = frame(column(learn, self.versions, self.share, spacing=14))
        side.setFixedWidth(_SIDE_WIDTH)
        main = column(self.problem, self.verdict, self.suspects, spacing=12)
        main.setStretchFactor(self.verdict, 1)
        layout = column(self.notice, row(side, main, spacing=24), spacing=12, margins=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.versions.chosen_changed.connect(self._refresh)
        trainer.progressed.connect(self._show_progress)
        self._session.changed.connect(self._reload)
        self._session.closed.connect(self._forget)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()
        self._refresh()

    def _pool(self) -> None:
        filters = [f"{tr('Cohort file')} (*.jsonl *.json *.txt)", f"{tr('All files')} (*)"]
        if files := choose_files(self, tr("Cohort files to pool with this library's pairs"), filters):
            self._trainer.train(files)

    def _reload(self) -> None:
        if self.isVisible():
            self._session.run(readiness, self._take, key="readiness", lane=LANE)

    def _take(self, ready: Readiness | None) -> None:
        self._ready = ready
        self._refresh()

    def _forget(self) -> None:
        self._take(None)

    def _refresh(self) -> None:
        trainer, ready = self._trainer, self._ready
        show_text(self.notice, self._notice())
        show_text(self.problem, trainer.problem)
        self.summary.setText(
            tr("Patients ready: {patients}. Follow-up visits: {visits}.", patients=ready.patients, visits=ready.visits)
            if ready
            else tr("Checking the pairs…")
        )
        self.train.setEnabled(ready is None or ready.patients >= FEWEST_PATIENTS)
        self._starting.setVisible(trainer.progress is None)
        self._running.setVisible(trainer.progress is not None)
        suspects = ready.suspects if ready else ()
        lines = [f"{pair.patient.title}, {follow_up_name(pair)}. {reason}" for pair, reason in suspects]
        lines += [suspect.description for suspect in trainer.file_suspects]
        self.suspects.show_suspects([pair for pair, _ in suspects], lines)
        if trainer.progress:
            self._show_progress()
        elif version := self.versions.chosen:
            self.verdict.show_version(version)
        else:
            self.verdict.show_starter()

    def _show_progress(self) -> None:
        if progress := self._trainer.progress:
            self.bar.setValue(round(100 * progress.fraction))
            self.verdict.show_progress(progress)

    def _notice(self) -> str:
        library = self._session.library
        sentences = [demo_notice()] if library and library.is_demo else []
        if self._trainer.withdrawn:
            sentences.append(
                tr(
                    "The model in use learnt from patients who have since withdrawn or been removed: {count}. "
                    "Train again, or use the starter model.",
                    count=self._trainer.withdrawn,
                )
            )
        return " ".join(sentences)
