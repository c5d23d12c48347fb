"""How good one model is, in words, as tables and as its error curve."""

from collections.abc import Sequence

from PySide6.QtWidgets import QStackedWidget, QWidget

from cheilo.library import ModelVersion
from cheilo.library.training import evidence_of
from cheilo.outcome.report import Report
from cheilo.outcome.scores import method_label
from cheilo.outcome.training import Progress
from cheilo.text import tr, translatable
from cheilo_app.jobs import Jobs
from cheilo_app.learning.chart import Chart, Plot, Series
from cheilo_app.learning.widgets import figure_table
from cheilo_app.library.fields import Table
from cheilo_app.shell.widgets import STRETCH, Segments, column, frame, label, row, show_text

_METHODS = {
    "model": translatable("The starter model, corrected by what it learnt"),
    "current": translatable("The model that was in use at the time"),
    "starter": translatable("Built from published figures, with no patient"),
    "average_change": translatable("Moves every lip as the clinic's lips move on average"),
    "average_result": translatable("Gives every child the clinic's average result"),
    "ridge": translatable("A standard straight-line formula"),
    "counter_propagation": translatable("A network that copies the most similar group of clefts"),
}


def error_curve(errors: Sequence[float]) -> Chart:
    """The error of a fit after each of its steps."""
    curve = Series("line", range(len(errors)), [100 * error for error in errors])
    return Chart(
        tr("Training step"),
        tr("Error, % of mouth width"),
        [curve] if errors else [],
        x_range=(0, max(len(errors) - 1, 10)),
        y_range=(0, max(curve.y, default=3)),
    )


class Verdict(QWidget):
    """Shows a stored model, the starter, or a training under way."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self.heading, self.text, self._basis = label(role="heading"), label(), label(role="small")
        self.views = Segments(
            {"methods": tr("Beside simpler methods"), "details": tr("Each landmark and measure")}
            | {"curve": tr("Error curve")}
        )
        self.methods = Table((tr("Way of predicting"), tr("Mean miss"), tr("What it does")), (22, 12))
        self.details = Table((), ())
        self.curve = Plot(jobs, tr("Error curve"))
        self._details = column(self.details)
        self._stack = QStackedWidget()
        self._pages = {"methods": self.methods, "details": frame(self._details), "curve": self.curve}
        for page in self._pages.values():
            self._stack.addWidget(page)
        self._figures = frame(column(row(self.views, STRETCH), self._stack, self._basis))
        layout = column(self.heading, self.text, self._figures, STRETCH, spacing=10)
        layout.setStretchFactor(self._figures, 1000)
        self.setLayout(layout)
        self._is_imported = False
        self.views.chosen.connect(self._turn)

    def show_starter(self) -> None:
        """Say what there is until a clinic has a model of its own."""
        self._say(
            tr("The starter model"),
            [
                tr("Starter model: trained on simulated data, not validated on patients."),
                tr(
                    "Training corrects it with this clinic's own results. Each patient is then predicted by a model "
                    "that never saw them, and the new model is used only if it misses by clearly less."
                ),
            ],
        )
        self._figures.hide()

    def show_progress(self, progress: Progress) -> None:
        """Follow a training."""
        self._say(progress.stage, [])
        self.curve.show_chart(error_curve(progress.errors))
        self.views.hide()
        self._turn("curve")
        self._figures.show()

    def show_version(self, version: ModelVersion) -> None:
        """What was found when a model was added."""
        evidence = evidence_of(version)
        self._is_imported = evidence.verdict == "imported"
        name = tr('Its predictions are marked "{name}" ({version}).', name=version.name, version=version.version)
        self._say(evidence.heading(version.number), [*evidence.findings, name])
        self._figures.setVisible(bool(evidence.report and evidence.report.scores))
        if evidence.report and evidence.report.scores:
            self._show_scores(evidence.report)
        self.curve.show_chart(error_curve(evidence.errors))
        self.views.buttons["curve"].setVisible(bool(evidence.errors))
        if self.views.value == "curve" and not evidence.errors:
            self.views.set_value("methods")
        self.views.show()
        self._turn(self.views.value)

    def _say(self, heading: str, sentences: Sequence[str]) -> None:
        self.heading.setText(heading)
        show_text(self.text, "\n".join(sentences))

    def _show_scores(self, report: Report) -> None:
        self.methods.show_rows(
            [
                (method_label(method), f"{score.error:.2%}", tr(_METHODS[method]) if method in _METHODS else "")
                for method, score in report.scores.items()
            ]
        )
        # The columns differ from one model to the next.
        (_, *methods), *rows = report.table
        header = [tr("Mean miss"), *(title.replace(" ", "\n").replace("-", "-\n") for title in methods)]
        old, self.details = self.details, figure_table(header)
        self.details.show_rows(rows)
        self._details.replaceWidget(old, self.details)
        old.hide()
        old.deleteLater()

    def _turn(self, view: str) -> None:
        self._stack.setCurrentWidget(self._pages[view])
        if view == "curve":
            self._basis.setText(
                tr(
                    "How closely the latest fit follows the patients that it learns from, which is not its accuracy. "
                    "The curve rises where the model gives up effects that may be chance."
                )
            )
            return
        sentences = [
            tr(
                "A miss is the distance from a predicted landmark to the real one, as a share of the mouth's width: "
                "3% is about 1 mm on an infant. Smaller is better."
            )
        ]
        if view == "details":
            sentences.append(tr("A measure's miss is in its own unit."))
        if not self._is_imported:
            sentences.append(tr("Each patient was predicted by a model that had not seen them."))
        self._basis.setText(" ".join(sentences))
