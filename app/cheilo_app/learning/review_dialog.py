"""One patient: a frozen prediction beside the real result, with the distances between them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QTabWidget

from cheilo.anatomy.names import point_title
from cheilo.outcome.comparison import Comparison
from cheilo.text import tr
from cheilo_app.learning.audit_page import LANE
from cheilo_app.learning.review import PREDICTED, REAL, History, Review, review
from cheilo_app.learning.widgets import figure_table
from cheilo_app.library.fields import Choice
from cheilo_app.library.session import Session
from cheilo_app.shell.widgets import button, column, frame, label, row, show_text
from cheilo_app.shell.window import Shell
from cheilo_app.viewer.painting import DOUBTFUL
from cheilo_app.viewer.points import Handle
from cheilo_app.viewer.viewer import Viewer

_SIDE_WIDTH = 470


def _within(comparison: Comparison, name: str) -> str:
    return tr("Yes") if comparison.is_within_range(name) else tr("No")


def _distance_rows(comparison: Comparison) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    for name, distance in comparison.distances.items():
        millimetres = comparison.millimetres(name)
        miss = f"{distance:.1%}"
        if millimetres is not None:
            miss = tr("{share}, {length:.1f} mm", share=miss, length=millimetres)
        rows.append((point_title(name), miss, _within(comparison, name)))
    return rows


def _measure_rows(comparison: Comparison) -> list[tuple[str, ...]]:
    return [
        (each.label, f"{each.predicted:z.2f}", f"{comparison.real_measures[key]:z.2f}", _within(comparison, key))
        for key, each in comparison.prediction.measures.items()
        # A closed cleft has no width to predict.
        if each.low < each.high
    ]


class ReviewDialog(QDialog):
    """Locking the library closes it, as it does every dialog."""

    def __init__(self, shell: Shell, session: Session, history: History) -> None:
        super().__init__(shell)
        self._session = session
        self.review: Review | None = None
        self.viewer = Viewer()
        self.prediction = Choice(tr("Prediction"), history.predictions)
        self.follow_up = Choice(tr("Follow-up"), history.pairs)
        self.summary, self.cautions, self.statement = label(role="strong"), label(role="caution"), label(role="small")
        self.distances = figure_table((tr("Landmark"), tr("Miss"), tr("In range")))
        self.measures = figure_table((tr("Measure"), tr("Predicted"), tr("Real"), tr("In range")))
        self.points = QCheckBox(tr("Points: white predicted, amber real"))
        self._lay_out(history.patient.title)
        self.setWindowTitle(tr("Prediction and result"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(shell.size() * 0.95)
        self.viewer.choose(PREDICTED, REAL)
        self.viewer.pair_changed.connect(self._show_points)
        self.points.toggled.connect(self._show_points)
        for choice in (self.prediction, self.follow_up):
            choice.activated.connect(self._load)
        self._load()

    def _lay_out(self, title: str) -> None:
        choices, tabs = QFormLayout(), QTabWidget()
        choices.addRow(tr("Prediction"), self.prediction)
        choices.addRow(tr("Follow-up"), self.follow_up)
        for table, name in ((self.distances, tr("Landmarks")), (self.measures, tr("Measures"))):
            tabs.addTab(table, name)
        last = row(self.points, button(tr("Close"), self.reject))
        last.setStretch(0, 1)
        side = frame(column(label(title, "heading"), choices, self.summary, tabs, last, margins=14))
        side.setFixedWidth(_SIDE_WIDTH)
        below = column(self.cautions, self.statement, spacing=5, margins=(14, 8, 0, 12))
        pictures = column(self.viewer, below, spacing=0)
        pictures.setStretch(0, 1)
        self.setLayout(row(pictures, side, spacing=0))

    def _load(self) -> None:
        self._show(None)
        work = partial(review, self.prediction.value, self.follow_up.value)
        self._session.run(work, self._show, key="review", lane=LANE, failed=self._fail)

    def _fail(self, message: str) -> None:
        self.summary.clear()
        show_text(self.cautions, message)

    def _show(self, shown: Review | None) -> None:
        self.review = shown
        self.viewer.set_pictures(shown.pictures if shown else {})
        self.distances.show_rows(_distance_rows(shown.comparison) if shown else [])
        self.measures.show_rows(_measure_rows(shown.comparison) if shown else [])
        show_text(self.cautions, " ".join(shown.cautions) if shown else "")
        self._show_points()
        if shown is None:
            self.summary.setText(tr("Drawing the prediction…"))
            self.statement.clear()
            return
        comparison = shown.comparison
        self.summary.setText(
            tr(
                "Mean miss: {error:.1%} of mouth width. Landmarks within their 90% range: {within} of {count}.",
                error=comparison.error,
                within=sum(map(comparison.is_within_range, comparison.distances)),
                count=len(comparison.distances),
            )
        )
        note = tr("Distances leave out growth and an opened mouth; the photos do not.")
        self.statement.setText(f"{comparison.prediction.model.statement}\n{note}")

    def _show_points(self) -> None:
        handles = {}
        if self.review and self.points.isChecked():
            comparison = self.review.comparison
            prediction = comparison.prediction
            for name, real in comparison.real.items():
                handles[name] = Handle(prediction.points[name], radius=2.5, halo=prediction.radius[name], movable=False)
                handles[f"real {name}"] = Handle(real, DOUBTFUL, radius=3, movable=False)
        for pane, key in zip(self.viewer.panes, self.viewer.pair, strict=True):
            pane.show_handles(handles if key == PREDICTED else {}, None)
