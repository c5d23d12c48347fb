import datetime

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication
from python_calamine import CalamineWorkbook

from cheilo.library import Patient, all_cases, freeze, frozen_predictions, landmarks_of, load_photo, pairs_of, read_log
from cheilo.outcome import predict
from cheilo_app.learning.chart import Chart, Series
from cheilo_app.learning.results import read_results
from cheilo_app.learning.review import PREDICTED, REAL
from cheilo_app.shell.theme import colours
from tests.app.driving import answer_file_dialog, click, click_text, pick, settle
from tests.app.learning.clinic import days_ago, fill, turn_to

BEFORE_SURGERY = datetime.datetime(2019, 4, 30, tzinfo=datetime.UTC)


def choose(app, choice, text):
    pick(choice, text)
    settle(app)


def dots(page):
    return [series for series in page.plot.chart.series if series.kind == "dots"]


def exported(app, page, path):
    answer_file_dialog(path)
    click(page.export)
    settle(app)
    with CalamineWorkbook.from_path(path) as workbook:
        header, *rows = workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()
    return [dict(zip(header, cells, strict=True)) for cells in rows]


def test_an_empty_library_says_what_a_result_needs(app, library):
    page = turn_to(app, app.learning.audit)
    assert page.empty.isVisible() and "confirmed landmarks" in page.empty.text.text() and not page.export.isEnabled()


def test_each_dot_is_its_patients_measure_beside_the_published_figures(app, library):
    fill(library, 9, shift=0)
    records = read_results(library, lambda *_: None).audit.records
    page = turn_to(app, app.learning.audit)
    choose(app, page.measure, "Nostril width ratio")
    for grouping in ("By procedure", "By severity", "By surgeon", "By time since surgery"):
        choose(app, page.grouping, grouping)
        (series,) = dots(page)
        plotted = dict(zip(series.patients, series.y if "time" in grouping else series.x, strict=True))
        assert plotted == {record.visit.patient: record.real["nostril_width_ratio"] for record in records}
        assert len(plotted) == 9 and page.plot.view.isVisible() and "no ranking" in page.caveat.text()
        assert ("Published", "1.25") in [(name[:9], mean) for name, _, mean, *_ in page.tables["results"].rows]


def test_surgeons_stand_in_one_order_whatever_the_measure(app, library):
    fill(library, 8)
    page = turn_to(app, app.learning.audit)
    choose(app, page.grouping, "By surgeon")
    for index in range(page.measure.count()):
        choose(app, page.measure, page.measure.itemText(index))
        assert page.plot.chart.rows[:2] == ["<b>李</b>", "=1+1"]


def test_an_axis_shows_a_ratio_under_one_as_it_is(app, library):
    fill(library, 5)
    plot = turn_to(app, app.learning.audit).plot
    for _ in range(2):
        plot.show_chart(
            Chart("x", "y", [Series("line", (0.91, 0.99), (0.91, 0.99))], x_range=(0.91, 0.99), y_range=(0.91, 0.99))
        )
        plot.grab()
    assert [plot.view.widget.getAxis(side).autoSIPrefixScale for side in ("left", "bottom")] == [1, 1]


def test_the_plot_follows_the_theme_and_is_emptied_on_locking(app, library):
    fill(library, 5)
    page = turn_to(app, app.learning.audit)
    app.theme.choose("dark")
    settle(app)
    assert page.plot.view.widget.backgroundBrush().color().name() == colours().panel
    app.theme.choose("light")
    app.library.lock()
    assert not page.plot.view.widget.getPlotItem().items and not page.tables["results"].rows


def test_only_a_fair_prediction_counts_as_shown_before_surgery(library):
    kinds = [
        {},
        {"shown": datetime.datetime(2021, 1, 1, tzinfo=datetime.UTC)},
        {"months": 1},
        {"grade": "better"},
        {"adjusted": True},
        {"other procedure": True},
    ]
    patients = fill(library, len(kinds))
    for patient, kind in zip(patients, kinds, strict=True):
        before = pairs_of(library.case(patient.id))[0].before
        procedure = patient.procedure
        if "other procedure" in kind:
            procedure = "millard" if procedure != "millard" else "fisher"
        options = {"months": kind.get("months", 12), "grade": kind.get("grade", "typical")}
        prediction = predict(landmarks_of(before), procedure, **options)
        if "adjusted" in kind:
            prediction = prediction.moved("sn", prediction.points["sn"])
        freeze(library, before, load_photo(library, before), prediction, kind.get("shown", BEFORE_SURGERY))
    records = read_results(library, lambda *_: None).audit.records
    assert len(records) == len(kinds)
    assert [record.visit.patient for record in records if record.is_frozen] == [patients[0].id]


def test_the_table_has_hospital_numbers_but_no_names_and_is_logged(app, library, tmp_path):
    fill(library, 6)
    rows = exported(app, turn_to(app, app.learning.audit), tmp_path / "audit.xlsx")
    assert [(row["Patient"], row["Surgeon"]) for row in rows[:2]] == [("0000000", "=1+1"), ("0000001", "<b>李</b>")]
    assert len(rows) == 6 and "Test" not in str(rows)
    assert read_log(library)[0].action == "Audit exported"


def test_overdue_and_lost_patients_are_counted_listed_and_exported(app, library, tmp_path):
    fill(library, 1)
    for name, days in (("Lost", 2000), ("Overdue", 450), ("Recent", 10)):
        library.add(Patient(name=name, procedure="millard", surgery_date=days_ago(days)))
    page = turn_to(app, app.learning.audit)
    click_text(page, "Follow-up")
    assert "Operated: 4" in page.follow_ups.heading.text() and "follow-up: 1 (25%)" in page.follow_ups.heading.text()
    assert [(cells[0], cells[3]) for cells in page.follow_ups.table.rows] == [
        ("Overdue", "Overdue"),
        ("Lost", "Lost to follow-up"),
    ]
    assert {row["Name"]: row["State"] for row in exported(app, page, tmp_path / "f.xlsx")}["Recent"] == "Nothing due"
    click(page.follow_ups.open)
    settle(app)
    assert app.library_page.record.case.patient.name == "Overdue"


def test_the_demo_is_called_simulated_on_screen_and_in_its_table(app, demo, tmp_path):
    page = turn_to(app, app.learning.audit)
    assert "simulated" in page.notice.text()
    assert {row["Data"] for row in exported(app, page, tmp_path / "audit.xlsx")} == {"Simulated"}


def test_a_click_on_a_dot_shows_the_frozen_prediction_beside_the_result(app, demo):
    page = turn_to(app, app.learning.audit)
    click_text(page, "Predicted against real")
    settle(app)
    series, plot = dots(page)[0], page.plot.view.widget
    plot.grab()
    place = plot.getViewBox().mapViewToScene(QPointF(series.x[0], series.y[0]))
    click(plot.viewport(), plot.mapFromScene(place))
    settle(app)
    dialog, (frozen,) = QApplication.activeModalWidget(), frozen_predictions(demo, series.patients[0])
    assert dialog.viewer.pair == (PREDICTED, REAL) and dialog.viewer.pictures[PREDICTED].simulated
    assert dialog.review.comparison.prediction.to_builtins() == frozen.content and not dialog.cautions.isVisible()
    misses = [float(miss.rstrip("%")) / 100 for _, miss, _ in dialog.distances.rows]
    assert misses == pytest.approx(list(dialog.review.comparison.distances.values()), abs=0.001)

    click(dialog.points)
    assert dialog.viewer.panes[0].handles["sn"].halo == frozen.content["radius"]["sn"]
    choose(app, dialog.prediction, "Starter model, made now")
    assert "never shown" in dialog.cautions.text() and frozen_predictions(demo, series.patients[0]) == [frozen]
    app.library.lock()
    assert QApplication.activeModalWidget() is None


def test_a_patient_without_a_follow_up_is_told_what_is_missing(app, demo):
    app.library_page.show_patient(next(all_cases(demo)).patient)
    settle(app)
    click_text(app.library_page.record, "Prediction and result")
    settle(app)
    assert "follow-up photo" in app.shell.banner.message.text() and QApplication.activeModalWidget() is None
