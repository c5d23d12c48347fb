"""Puts training and the audit into the library's page."""

from functools import partial

from PySide6.QtCore import QObject

from cheilo.library import Case
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.learning.audit_page import LANE, AuditPage
from cheilo_app.learning.review import History, read_history
from cheilo_app.learning.review_dialog import ReviewDialog
from cheilo_app.learning.trainer import Trainer
from cheilo_app.learning.training_page import TrainingPage
from cheilo_app.library.consultation import Consultation
from cheilo_app.library.page import LibraryPage
from cheilo_app.shell.widgets import action
from cheilo_app.shell.window import Shell


class LearningScreens(QObject):
    """Built with each window."""

    def __init__(
        self, trainer: Trainer, consultation: Consultation, jobs: Jobs, shell: Shell, page: LibraryPage
    ) -> None:
        super().__init__(shell)
        self._trainer, self._shell, self._page = trainer, shell, page
        self.training = TrainingPage(trainer, jobs, shell, page.safety.export_cohort)
        self.audit = AuditPage(trainer.session, jobs, shell)
        self.retrain = action(self, tr("Train again"), self._retrain)
        self._prompt_text = tr("The model in use learnt from a patient who has since withdrawn or been removed.")
        page.add_tab(tr("Training"), self.training)
        page.add_tab(tr("Audit"), self.audit)
        page.record.add_action(tr("Prediction and result"), self._review_case)
        self.training.suspects.record_wanted.connect(page.show_patient)
        self.training.suspects.photo_wanted.connect(consultation.open)
        self.audit.follow_ups.record_wanted.connect(page.show_patient)
        self.audit.patient_wanted.connect(self.review)
        trainer.retraining_needed.connect(self._prompt)
        trainer.changed.connect(self._end_prompt)

    def review(self, patient_id: str) -> None:
        """Hold a patient's predictions against their results."""
        self._trainer.session.run(partial(read_history, patient_id), self._show_review, key="review", lane=LANE)

    def _review_case(self, case: Case) -> None:
        self.review(case.patient.id)

    def _show_review(self, history: History) -> None:
        # The user may have turned to another patient's picture meanwhile.
        if not self._page.isVisible():
            return
        if history.lack:
            self._shell.say(history.lack)
        else:
            ReviewDialog(self._shell, self._trainer.session, history).open()

    def _prompt(self) -> None:
        self._shell.banner.tell(self._prompt_text, True, self.retrain)

    def _end_prompt(self) -> None:
        if not self._trainer.withdrawn and self._shell.banner.message.text() == self._prompt_text:
            self._shell.banner.hide()

    def _retrain(self) -> None:
        self._shell.show_page("library")
        self._page.tabs.setCurrentWidget(self.training)
        # A pooled model needs its cohort files again, which only the user can choose.
        if not self._trainer.is_pooled:
            self._trainer.train()
