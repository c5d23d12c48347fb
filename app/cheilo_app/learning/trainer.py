"""Training in the open library, and its models. Needs no widget."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from cheilo.library import Library, ModelVersion, model_versions, remove_model, set_default_model
from cheilo.library.training import Candidate, evidence_of, import_candidate, keep, train_candidate
from cheilo.outcome.pairs import Suspect
from cheilo.outcome.training import Progress
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.session import Session

LANE = "learning"
_KEY = "training"
_TICK_MS = 100


class Trainer(QObject):
    """`progress` is None unless a model is being made. `kept` gives its number, and `repeated` an old one's."""

    changed = Signal()
    progressed = Signal()
    kept = Signal(int)
    repeated = Signal(int)
    # The model in use has just come to rest on a patient who withdrew.
    retraining_needed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.versions: list[ModelVersion] = []
        self.progress: Progress | None = None
        self.problem = ""
        self.file_suspects: tuple[Suspect, ...] = ()
        # The worker reports far more often than a screen can show, so it only leaves its newest report here.
        self._newest: list[Progress] = []
        self._tick = QTimer(self, interval=_TICK_MS)
        self._tick.timeout.connect(self._show_progress)
        session.changed.connect(self._reload)
        session.closed.connect(self._forget)

    @property
    def default(self) -> ModelVersion | None:
        """The model in use, unless that is the starter."""
        return next((version for version in self.versions if version.is_default), None)

    @property
    def withdrawn(self) -> int:
        """How many patients behind the model in use may no longer be trained on."""
        return self.default.withdrawn if self.default else 0

    @property
    def is_pooled(self) -> bool:
        """Whether the model in use also learnt from cohort files."""
        return bool(self.default and evidence_of(self.default).pooled)

    def train(self, files: Sequence[Path] = ()) -> None:
        """Train on the library's pairs and on any cohort files."""
        self._begin(tr("Reading the pairs"))
        on_step = partial(self._newest.__setitem__, 0)
        self._make(lambda library, job: train_candidate(library, files, job, on_step))

    def import_model(self, path: Path) -> None:
        """Add a model file, without using it."""
        self._begin(tr("Scoring the model on this library's pairs"))
        self._make(lambda library, job: import_candidate(library, path, job))

    def cancel(self) -> None:
        """Stop, and keep nothing."""
        self.session.cancel(_KEY)
        self._end()

    def use(self, number: int | None) -> None:
        """Predict with another version, or with the starter."""
        self.session.save(lambda library: set_default_model(library, number))
        self.session.models_changed()

    def remove(self, number: int) -> None:
        """Drop a version for good."""
        self.session.save(lambda library: remove_model(library, number))
        self.session.models_changed()

    def _begin(self, stage: str) -> None:
        self.progress, self.problem, self.file_suspects = Progress(0.0, stage), "", ()
        self._newest = [self.progress]
        self._tick.start()
        self.changed.emit()

    def _make(self, work: Callable[[Library, Job], Candidate]) -> None:
        self.session.run(work, self._keep, key=_KEY, lane=LANE, failed=self._fail)

    def _show_progress(self) -> None:
        if self.progress is not self._newest[0]:
            self.progress = self._newest[0]
            self.progressed.emit()

    def _keep(self, candidate: Candidate) -> None:
        self.file_suspects = candidate.file_suspects
        self.session.save(lambda library: (*keep(library, candidate), model_versions(library)), self._kept)
        self.session.models_changed()
        self._end()

    def _kept(self, kept: tuple[int, bool, list[ModelVersion]]) -> None:
        number, is_new, versions = kept
        self._take(versions)
        self.kept.emit(number)
        if not is_new:
            self.repeated.emit(number)

    def _fail(self, message: str) -> None:
        self.problem = message
        self._end()

    def _end(self) -> None:
        self._tick.stop()
        self.progress = None
        self.changed.emit()

    def _reload(self) -> None:
        self.session.run(lambda library, _: model_versions(library), self._take, key="model versions")

    def _take(self, versions: list[ModelVersion]) -> None:
        if versions != self.versions:
            withdrawn, self.versions = self.withdrawn, versions
            self.changed.emit()
            if self.withdrawn > withdrawn:
                self.retraining_needed.emit()

    def _forget(self) -> None:
        self.versions, self.problem, self.file_suspects = [], "", ()
        self._end()
