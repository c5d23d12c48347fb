import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest

from cheilo.anatomy.simulated import simulated_face
from cheilo.library import (
    Consent,
    Patient,
    Purpose,
    default_model,
    erase,
    export_cohort,
    model_versions,
    pairs_of,
    set_consent,
)
from cheilo.outcome import load_model, save_model
from cheilo.outcome.cohort import write_cohort
from cheilo.outcome.training import train
from tests.app.driving import (
    answer_dialog,
    answer_file_dialog,
    click,
    click_text,
    settle,
    show_result,
    small_phantom,
    wait_until,
)
from tests.app.learning.clinic import add, cell_position, fill, turn_to, visits
from tests.library.cases import LEFT, new_pair


@pytest.fixture
def page(app, library):
    return turn_to(app, app.learning.training)


def press_train(app):
    page = turn_to(app, app.learning.training)
    click(page.train)
    settle(app)


def pool(app, path):
    answer_file_dialog(path)
    click(turn_to(app, app.learning.training).pool)
    settle(app)


def select(page, row):
    click(page.versions.table.viewport(), cell_position(page.versions.table, row))


def accept_next_dialog():
    answer_dialog(lambda dialog: dialog.accept())


def test_starting_the_app_does_not_import_the_plotting_library():
    code = "import sys, cheilo_app.compose; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_an_empty_library_says_what_training_needs(page):
    assert "Patients ready: 0" in page.summary.text()
    assert not page.train.isEnabled() and page.pool.isEnabled()
    assert "not validated on patients" in page.verdict.text.text()


def test_a_better_model_predicts_on_screen_until_it_is_rolled_back(app, library, page):
    fill(library, 14)
    press_train(app)
    assert "predicted better" in page.verdict.heading.text()
    misses = {name: float(miss.rstrip("%")) for name, miss, _ in page.verdict.methods.rows}
    assert {"Starter model", "Average change", "Ridge regression", "Counter-propagation"} < set(misses)
    assert misses["This model"] < misses["Starter model"]
    assert len(page.verdict.details.rows) > 10 and page.verdict.curve.chart.series

    show_result(app)
    assert "learned from 14 patients" in app.result_page.statement.text()
    turn_to(app, page)
    select(page, 1)
    click(page.versions.use)
    settle(app)
    app.shell.show_page("result")
    settle(app)
    assert app.result.simulation.prediction.model.is_starter and default_model(library).is_starter


def test_a_model_that_is_no_better_is_not_used_and_cannot_be_chosen(app, library, page):
    fill(library, 8, shift=0)
    press_train(app)
    assert "not clearly better" in page.verdict.heading.text()
    assert default_model(library).is_starter and not page.versions.use.isEnabled()


def test_training_again_on_the_same_pairs_adds_no_version_and_says_so(app, library, page):
    fill(library, 12)
    press_train(app)
    press_train(app)
    assert [each.is_default for each in model_versions(library)] == [True]
    assert "same" in app.shell.banner.message.text()


@pytest.mark.parametrize("stop", ["cancel", "lock"])
def test_the_curve_is_live_and_a_stopped_training_keeps_nothing(app, library, page, monkeypatch, stop):
    fill(library, 12)
    go_on = threading.Event()

    def slow_train(*visits, progress, **options):
        def held(state):
            progress(state)
            if state.errors:
                go_on.wait(30)

        return train(*visits, progress=held, **options)

    kept = []
    monkeypatch.setattr("cheilo.library.training.train", slow_train)
    monkeypatch.setattr("cheilo_app.learning.trainer.keep", lambda *arguments: kept.append(arguments))
    click(turn_to(app, page).train)
    wait_until(lambda: page.verdict.curve.chart.series and page.verdict.curve.view)
    assert page.bar.isVisible() and 0 < page.bar.value() < 100 and "round 1" in page.verdict.heading.text()
    click(page.cancel) if stop == "cancel" else app.library.lock()
    go_on.set()
    settle(app)
    assert not kept and app.trainer.progress is None


def test_a_withdrawal_prompts_and_the_old_model_is_retired(app, library, page):
    patients = fill(library, 14)
    press_train(app)
    app.library.save(lambda library: set_consent(library, [patients[0].id], Purpose.TRAIN, Consent.WITHDRAWN))
    settle(app)
    assert "withdrawn" in app.shell.banner.message.text() and "withdrawn" in page.notice.text()
    click_text(app.shell.banner, "Train again")
    settle(app)
    assert [(each.patients, each.is_default) for each in model_versions(library)] == [(13, True), (14, False)]
    assert not page.notice.isVisible()
    select(page, 1)
    assert not page.versions.use.isEnabled() and not page.versions.export.isEnabled()


def test_when_too_few_patients_remain_the_prompt_stays(app, library, page):
    patients = fill(library, 12)
    press_train(app)
    ids = [each.id for each in patients[3:]]
    app.library.save(lambda library: set_consent(library, ids, Purpose.TRAIN, Consent.WITHDRAWN))
    settle(app)
    click_text(app.shell.banner, "Train again")
    settle(app)
    assert "too small" in page.problem.text() and "use the starter model" in page.notice.text()


def test_the_models_and_plots_survive_a_new_window(app, library, page):
    fill(library, 12)
    press_train(app)
    turn_to(app, app.learning.audit)
    app.rebuild()
    settle(app)
    assert turn_to(app, app.learning.training).versions.chosen.is_default
    assert turn_to(app, app.learning.audit).plot.view.isVisible()


def test_a_mismarked_pair_is_named_and_opens(app, library, page):
    fill(library, 8)
    (visit,) = visits(1, seed=5)
    swapped = visit.after | {"ch_r": visit.after["ch_l"], "ch_l": visit.after["ch_r"]}
    patient = add(library, replace(visit, after=swapped), 99)
    turn_to(app, page)
    assert page.suspects.list.count() == 1 and patient.title in page.suspects.list.item(0).text()
    assert "Patients ready: 8" in page.summary.text()
    click(page.suspects.open_record)
    settle(app)
    assert app.library_page.record.case.patient == patient
    click(turn_to(app, page).suspects.open_photo)
    settle(app)
    assert app.consultation.origin.record.id == pairs_of(library.case(patient.id))[0].after.id
    app.library.lock()
    assert page.suspects.list.count() == 0


def test_a_follow_up_repaired_on_the_other_side_is_pointed_out(app, library, page):
    new_pair(library, "1")
    new_pair(library, "2", after=simulated_face(np.random.default_rng(0), LEFT.repaired().mirrored()))
    turn_to(app, page)
    assert page.suspects.list.count() == 1
    assert "Test 2" in page.suspects.list.item(0).text() and "mirrored" in page.suspects.list.item(0).text()


def test_pooling_drops_the_librarys_own_export(app, library, page, tmp_path):
    patients = fill(library, 8)
    export_cohort(library, tmp_path / "own.jsonl")
    write_cohort(tmp_path / "other.jsonl", visits(10, seed=1))
    (tmp_path / "pool.jsonl").write_bytes(b"".join((tmp_path / f"{n}.jsonl").read_bytes() for n in ("own", "other")))
    set_consent(library, [patients[0].id], Purpose.TRAIN, Consent.WITHDRAWN)
    erase(library, library.get(Patient, patients[1].id))
    pool(app, tmp_path / "pool.jsonl")
    (version,) = model_versions(library)
    assert (version.patients, version.withdrawn, version.is_default) == (16, 0, True)
    assert "centre1" not in str(version.report) and patients[2].id not in str(version.report)


def test_a_few_own_pairs_do_not_displace_a_large_pooled_model(app, library, page, tmp_path):
    own = visits(14)
    for number, visit in enumerate(own[:10]):
        add(library, visit, number)
    write_cohort(tmp_path / "other.jsonl", visits(80, seed=1))
    pool(app, tmp_path / "other.jsonl")
    for number, visit in enumerate(own[10:], start=10):
        add(library, visit, number)
    press_train(app)
    assert [(each.patients, each.is_default) for each in model_versions(library)] == [(14, False), (90, True)]


def test_a_malformed_cohort_names_its_line(app, library, page, tmp_path):
    write_cohort(tmp_path / "c.jsonl", visits(2))
    (tmp_path / "c.jsonl").write_bytes((tmp_path / "c.jsonl").read_bytes() + b"{broken\n")
    pool(app, tmp_path / "c.jsonl")
    assert "Line 3" in page.problem.text() and page.pool.isVisible() and not model_versions(library)


def test_a_model_travels_as_a_file_and_is_used_only_when_chosen(app, library, page, tmp_path):
    fill(library, 12)
    press_train(app)
    answer_file_dialog(tmp_path / "model.json")
    click(page.versions.export)
    settle(app)
    version = default_model(library).version
    assert load_model(tmp_path / "model.json").version == version
    accept_next_dialog()
    click(page.versions.remove)
    settle(app)

    answer_file_dialog(tmp_path / "model.json")
    click(page.versions.import_)
    settle(app)
    assert default_model(library).is_starter and "flatter" in page.verdict.text.text()
    accept_next_dialog()
    click(page.versions.use)
    settle(app)
    assert default_model(library).version == app.result.model.version == version


def test_a_real_library_refuses_a_simulated_model(app, library, page, tmp_path):
    save_model(tmp_path / "model.json", train(visits(8), simulated=True).model)
    answer_file_dialog(tmp_path / "model.json")
    click(page.versions.import_)
    settle(app)
    assert "simulated" in page.problem.text() and not model_versions(library)


def test_the_demos_model_is_called_simulated_and_never_predicts_for_a_child(app, demo, tmp_path):
    write_cohort(tmp_path / "c.jsonl", visits(14))
    pool(app, tmp_path / "c.jsonl")
    assert "simulated" in app.learning.training.notice.text()
    show_result(app)
    assert not app.result.simulation.prediction.model.is_starter
    assert "simulated" in app.result_page.statement.text().lower()

    photo, landmarks = small_phantom()
    app.marking.open_marked(replace(photo, synthetic=False), landmarks)
    settle(app)
    click(app.marking_page.panel.confirm)
    settle(app)
    assert app.result.simulation.prediction.model.is_starter
