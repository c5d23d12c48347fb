"""The Audit tab: the clinic's results, its predictions against them, and who has not come back."""

import datetime
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from cheilo.anatomy.measures import measure_label
from cheilo.library import FollowUp
from cheilo.outcome.audit import Audit, result_keys
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.learning.chart import Chart, Plot
from cheilo_app.learning.figures import Exhibit, by_group, predicted_against_real
from cheilo_app.learning.results import Results, export_follow_ups, export_results, follow_up_state, read_results
from cheilo_app.learning.widgets import demo_notice, figure_table
from cheilo_app.library.fields import Choice, Table
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import choose_destination
from cheilo_app.shell.widgets import STRETCH, EmptyScreen, Segments, button, column, frame, label, row, show_text
from cheilo_app.shell.window import Shell

LANE = "audit"
_TABLE_WIDTH = 520


def _exhibit(
    audit: Audit, view: str, key: str, by: str, bilateral: bool, months: tuple[float, float]
) -> Exhibit | None:
    audit = replace(audit, records=tuple(each for each in audit.records if months[0] <= each.visit.months < months[1]))
    if not audit.of_kind(bilateral):
        return None
    if view == "predictions":
        return predicted_against_real(audit, key, bilateral)
    return by_group(audit, key, by, bilateral)  # type: ignore[arg-type]


class FollowUps(QWidget):
    """Those who are overdue, longest first, then those who are lost."""

    record_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[FollowUp] = []
        self.heading, self._rule = label(role="heading"), label(role="small")
        header = (tr("Patient"), tr("Date of surgery"), tr("Last photo (months)"), tr("State"), tr("Due since"))
        self.table = Table(header, (36, 18, 22, 22))
        self.table.activated.connect(self._open)
        self.open = button(tr("Open the record"), self._open)
        below = row(self._rule, self.open, spacing=20)
        below.setStretch(0, 1)
        self.setLayout(column(self.heading, self.table, below))

    def show_follow_ups(self, everyone: tuple[FollowUp, ...], wanted_months: tuple[float, ...]) -> None:
        """Replace the counts and the list."""
        missing = [each for each in everyone if each.lost or each.overdue_since]
        self._listed = sorted(missing, key=lambda each: each.overdue_since or datetime.date.max)
        lost = sum(each.lost for each in missing)
        self.heading.setText(
            tr(
                "Operated: {operated}. With a follow-up photo: {seen}. Overdue: {overdue}. "
                "Lost to follow-up: {lost} ({share:.0%}).",
                operated=len(everyone),
                seen=sum(each.visits > 0 for each in everyone),
                overdue=len(missing) - lost,
                lost=lost,
                share=lost / max(len(everyone), 1),
            )
        )
        self.table.show_rows(
            [
                (
                    each.patient.title,
                    str(each.patient.surgery_date or ""),
                    "" if each.last_months is None else f"{round(each.last_months, 1):g}",
                    follow_up_state(each),
                    str(each.overdue_since or ""),
                )
                for each in self._listed
            ]
        )
        self.table.selectRow(0)
        self.open.setEnabled(bool(missing))
        self._rule.setText(
            tr(
                "Photos are wanted at these months after surgery, as the library's settings say: {months}. "
                "Children who do not come back may have done better or worse than those who do.",
                months=", ".join(f"{months:g}" for months in wanted_months),
            )
        )

    def _open(self) -> None:
        if self.table.chosen:
            self.record_wanted.emit(self._listed[self.table.chosen[0]].patient)


class AuditPage(QWidget):
    """Reads the library only while it is on screen."""

    patient_wanted = Signal(str)

    def __init__(self, session: Session, jobs: Jobs, shell: Shell) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._results: Results | None = None
        self.views = Segments(
            {"results": tr("Results"), "predictions": tr("Predicted against real"), "follow-up": tr("Follow-up")}
        )
        self.kind = Choice(tr("Cleft"), [(False, tr("Unilateral")), (True, tr("Bilateral"))])
        self.measure = Choice(tr("Measure"))
        groupings = {"procedure": tr("By procedure"), "severity": tr("By severity")}
        groupings |= {"surgeon": tr("By surgeon"), "time": tr("By time since surgery")}
        self.grouping = Choice(tr("Groups"), groupings.items())
        periods = {(0, 1e9): tr("All visits"), (0, 5): tr("Under 5 months"), (5, 1e9): tr("From 5 months")}
        self.period = Choice(tr("Time since surgery"), periods.items())
        self.export = button(tr("Export the table…"), self._export)
        self.notice, self.legend, self.caveat = label(role="caution"), label(role="small"), label()
        self.sources = label(role="small")
        self.plot, self.follow_ups = Plot(jobs, tr("Audit")), FollowUps()
        self.tables = {
            "results": figure_table(("", tr("Patients"), tr("Mean"), tr("SD"), tr("Cleft width"))),
            "predictions": figure_table(
                ("", tr("Patients"), tr("Mean\nmiss"), tr("Real less\npredicted"), tr("Landmarks'\nmiss"))
            ),
        }
        self.empty = EmptyScreen("grid", "", "")
        self._lay_out()
        self._list_measures()
        self.kind.currentIndexChanged.connect(self._list_measures)
        for choice in (self.kind, self.measure, self.grouping, self.period):
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
            choice.activated.connect(self._refresh)
        self.views.chosen.connect(self._refresh)
        self.plot.patient_clicked.connect(self.patient_wanted)
        session.changed.connect(self._reload)
        session.closed.connect(self._forget)

    def _lay_out(self) -> None:
        side = frame(column(*self.tables.values(), self.sources, self.caveat))
        side.setFixedWidth(_TABLE_WIDTH)
        self._figure = frame(row(column(self.plot, self.legend), side, spacing=14))
        self._stack = QStackedWidget()
        for page in (self.empty, self._figure, self.follow_ups):
            self._stack.addWidget(page)
        choices = row(self.views, self.kind, self.measure, self.grouping, self.period, STRETCH, self.export)
        self.setLayout(column(self.notice, choices, self._stack, spacing=12, margins=14))

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()
        self._refresh()

    def _list_measures(self) -> None:
        self.measure.set_choices((key, measure_label(key)) for key in result_keys(self.kind.value))

    def _reload(self) -> None:
        if self.isVisible():
            self._session.run(read_results, self._take, key="audit", lane=LANE)

    def _take(self, results: Results | None) -> None:
        self._results = results
        self.follow_ups.show_follow_ups(results.follow_ups if results else (), self._session.clinic.follow_up_months)
        self._refresh()

    def _forget(self) -> None:
        self.plot.show_chart(Chart())
        for table in self.tables.values():
            table.show_rows([])
        self._take(None)

    def _refresh(self) -> None:
        view, results, library = self.views.value, self._results, self._session.library
        show_text(self.notice, demo_notice() if library and library.is_demo else "")
        for choice in (self.kind, self.measure, self.period):
            choice.setVisible(view != "follow-up")
        self.grouping.setVisible(view == "results")
        self.export.setEnabled(bool(results and (results.follow_ups if view == "follow-up" else results.audit.records)))
        self._session.cancel("audit figure")
        if results is None:
            self._say(tr("Reading the results…"), "")
        elif view == "follow-up":
            self._stack.setCurrentWidget(self.follow_ups)
        else:
            asked = results.audit, view, self.measure.value, self.grouping.value, self.kind.value, self.period.value
            self._session.run(lambda *_: _exhibit(*asked), self._show, key="audit figure", lane="plots")

    def _say(self, title: str, text: str) -> None:
        self.empty.title.setText(title)
        self.empty.text.setText(text)
        self._stack.setCurrentWidget(self.empty)

    def _show(self, exhibit: Exhibit | None) -> None:
        if exhibit is None or self._results is None:
            needs = tr(
                "A result counts once the photos before and after surgery have confirmed landmarks, and the record has "
                "the procedure and the time since surgery."
            )
            self._say(tr("No results of this kind yet"), needs)
            return
        for view, table in self.tables.items():
            table.setVisible(view == self.views.value)
        self.tables[self.views.value].show_rows(exhibit.rows)
        self.plot.show_chart(exhibit.chart)
        self.legend.setText(" ".join(exhibit.legend))
        show_text(self.sources, "\n".join(exhibit.sources))
        show_text(self.caveat, " ".join(self._caveats(self._results)))
        self._stack.setCurrentWidget(self._figure)

    def _caveats(self, results: Results) -> list[str]:
        sentences = []
        if self.views.value == "results":
            sentences.append(
                tr(
                    "This is no ranking. Severity drives both the choice of procedure and the result, so read each "
                    "group with its cleft width before surgery."
                )
            )
        if lost := sum(each.lost for each in results.follow_ups):
            sentences.append(tr("Lost to follow-up: {lost} of {count}.", lost=lost, count=len(results.follow_ups)))
        if left_out := sum(suspect.cause != "far" for suspect in results.audit.suspects):
            sentences.append(tr("Visits left out as mismarked or mirrored: {count}.", count=left_out))
        return sentences

    def _export(self) -> None:
        if self.views.value == "follow-up":
            title, name, write = tr("Export the table, with names and not encrypted"), "follow-up", export_follow_ups
        else:
            title, name, write = (
                tr("Export the table, with hospital numbers and not encrypted"),
                "audit",
                export_results,
            )
        if path := choose_destination(self, title, f"{name}.xlsx", f"{tr('Excel workbook')} (*.xlsx)"):
            self._session.run(partial(write, path), self._exported, label=tr("Exporting…"))

    def _exported(self, count: int) -> None:
        self._shell.say(tr("Rows written: {count}.", count=count))
