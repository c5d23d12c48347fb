import json
from dataclasses import replace

import numpy as np
import pytest

from cheilo.anatomy import Landmarks
from cheilo.anatomy.frame import complex_points
from cheilo.anatomy.names import EYES, OUTLINE, mirrored_name
from cheilo.errors import Cancelled, CheiloError
from cheilo.outcome import decode_model, encode_model, model_file, predict, starter_model
from cheilo.outcome.cases import MOVING, Cases
from cheilo.outcome.evaluation import evaluate
from cheilo.outcome.evidence import fit_linear
from cheilo.outcome.learning import fit_correction
from cheilo.outcome.model import corrected
from cheilo.outcome.pairs import folds, prepare
from cheilo.outcome.ranges import distances
from cheilo.outcome.training import train
from tests.outcome.clinics import follow_up_photo, misses, shuffled, with_revisions


def asked_of(visit, **options):
    return predict(Landmarks(visit.cleft, visit.before), visit.procedure, months=visit.months, **options)


def test_150_patients_come_near_the_true_function(clinic, trained):
    visits, expected, real = (each[150:] for each in clinic)
    evaluation = evaluate(visits, trained.model)
    truth = (np.abs(expected - real) / np.abs(Cases.of(visits).step)[:, None]).mean()
    assert misses(evaluation, visits, real)[0].mean() < 1.25 * truth < misses(evaluate(visits), visits, real)[0].mean()
    assert 0.87 < evaluation.report.coverage < 0.93
    errors = {method: score.error for method, score in trained.report.scores.items()}
    assert min(errors, key=errors.get) == "model"
    assert trained.report.has_skill and trained.beats_current


def test_ten_patients_help(clinic):
    visits = clinic[0]
    scores = evaluate(visits[150:], train(visits[:10]).model).report.scores
    assert scores["model"].error < scores["starter"].error


def test_a_clinic_whose_lips_lose_the_bow_is_shown_none(asked):
    rng = np.random.default_rng(0)

    def arched(visit):
        face = complex_points(asked_of(visit).points)
        face["ls"] = (face["cphi_r"] + face["cphi_l"]) / 2 - 0.04j * (face["ch_l"] - face["ch_r"])
        return replace(visit, after=follow_up_photo(rng, visit, face, 0.005, growth=0, opening=0))

    assert train([arched(visit) for visit in asked[:50]]).report.scores["model"].landmarks["ls"] < 0.02


def test_shuffled_outcomes_claim_no_skill(clinic):
    rng = np.random.default_rng(0)
    training = train(with_revisions(rng, shuffled(rng, clinic[0][:100]), slope=0))
    assert not training.report.has_skill
    assert "No skill" in " ".join(training.findings)
    risk = asked_of(clinic[0][0], model=training.model).revision
    assert risk.is_base_rate and risk.probability == training.model.revision.base_rate


def test_what_alignment_lends_to_a_stranger_s_photo_is_no_skill(asked):
    rng = np.random.default_rng(0)

    def with_a_mouth_of_its_own(visit):
        face = complex_points(asked_of(visit).points)
        face["sti"] += 1j * rng.normal(0, 0.1) * (face["ch_l"] - face["ch_r"])
        return replace(visit, after=follow_up_photo(rng, visit, face, growth=0.15 * rng.random()))

    scores = train(shuffled(rng, [with_a_mouth_of_its_own(visit) for visit in asked[:200]])).report.scores
    assert scores["average_result"].error < 1.02 * scores["model"].error < scores["average_change"].error


def test_a_revision_classifier_is_shown_if_it_beats_the_base_rate(clinic, trained):
    assert trained.revision.classifier < trained.revision.base_rate
    predictions = [asked_of(visit, model=trained.model) for visit in clinic[0][150:210]]
    widths = [prediction.measures["cleft_width_ratio"].before for prediction in predictions]
    assert np.corrcoef(widths, [prediction.revision.probability for prediction in predictions])[0, 1] > 0.6


@pytest.mark.parametrize(("growth", "opening"), [(0.0, 0.0), (0.12, 0.0), (0.0, 0.3), (0.08, 0.25)])
def test_growth_and_crying_are_not_movement(asked, growth, opening):
    rng = np.random.default_rng(0)
    visits = [
        replace(v, after=follow_up_photo(rng, v, complex_points(v.before), 0, growth, opening)) for v in asked[:60]
    ]
    kinds, suspects = prepare(visits, starter_model())
    assert not suspects
    assert all(distances(pairs.real, pairs.cases.face).mean() < 0.006 for pairs in kinds)


def test_pairs_that_only_grew_and_cried_teach_no_movement(asked):
    rng, visits = np.random.default_rng(0), []
    for visit in (visit for visit in asked[:130] if not visit.cleft.is_bilateral):
        face, opening = complex_points(visit.before), rng.uniform(0, 0.4)
        # A cry lifts the upper lip too.
        face |= {n: face[n] - 0.15j * opening * (face["ch_l"] - face["ch_r"]) for n in ("cphi_r", "ls", "cphi_l")}
        visits.append(replace(visit, after=follow_up_photo(rng, visit, face, 0, rng.uniform(0, 0.15), opening)))
    unseen = Cases.of(visits[80:])
    assert distances(train(visits[:80]).model.unilateral.predict(unseen), unseen.face).mean() < 0.012


def test_mismarked_and_mirrored_pairs_are_pointed_out(clinic):
    visits = [visit for visit in clinic[0][:70] if set(EYES) < set(visit.before)]

    def spoil(place, **points):
        visits[place] = replace(visits[place], after={**visits[place].after, **points})

    spoil(3, **{name: (-x, y) for name, (x, y) in visits[3].after.items()})
    spoil(5, sbal_r=visits[5].after["sbal_l"], sbal_l=visits[5].after["sbal_r"])
    spoil(8, al_r=visits[8].after["en_r"])
    suspects = prepare(visits, starter_model())[1]
    assert [(each.visit, each.cause) for each in suspects] == [(3, "flipped"), (5, "disordered"), (8, "far")]
    assert "al_r" in suspects[2].reason


def test_a_follow_up_marked_on_a_flipped_photo_is_found_by_its_asymmetry(asked):
    rng, visits = np.random.default_rng(0), []
    for visit in (visit for visit in asked[:80] if not visit.cleft.is_bilateral):
        face = complex_points(asked_of(visit, grade="weaker").points)
        visits.append(replace(visit, after=follow_up_photo(rng, visit, face, 0.008, opening=0)))
    visits[4] = replace(visits[4], after={mirrored_name(name): (-x, y) for name, (x, y) in visits[4].after.items()})
    assert [(each.visit, each.cause) for each in prepare(visits, starter_model())[1]] == [(4, "wrong_side")]


def test_a_patient_is_never_on_both_sides_of_a_fold(clinic):
    pairs = prepare(clinic[0][:60] * 3, starter_model())[0][0]
    assert np.sum(folds(pairs), axis=0).tolist() == [1] * len(pairs)
    assert all(not set(pairs.patient[held_out]) & set(pairs.patient[~held_out]) for held_out in folds(pairs))


def test_a_model_must_beat_the_current_one_on_patients_that_neither_saw(clinic, trained):
    visits = clinic[0]
    seen = [visit.patient for visit in visits[:150]]
    assert not train(visits[:30], current=trained.model).beats_current
    again = train(visits[:150], name="Test clinic", current=trained.model, seen_by_current=seen)
    assert again.report.scores["current"].error == pytest.approx(again.report.scores["model"].error)
    assert not again.beats_current
    assert encode_model(again.model) == encode_model(trained.model)


def test_outline_points_and_care_are_learned_where_a_cohort_has_them(asked):
    visits = []
    for number, visit in enumerate(visit for visit in asked[:90] if visit.cleft.open_sides == ("l",)):
        after, moulded = complex_points(asked_of(visit).points), number % 2 == 0
        across = after["ch_l"] - after["ch_r"]
        after["nostril_top_l"] -= 0.04j * across
        after["sbal_l"] -= 0.04 * across * moulded
        visits.append(replace(visit, after={n: (p.real, p.imag) for n, p in after.items()}, care={"moulding": moulded}))
    model, visit = train(visits[1:]).model, visits[0]
    width = abs(Cases.of([visit]).step[0])
    plain, moulded = (asked_of(visit, model=model, care={"moulding": each}).points for each in (False, True))
    assert (asked_of(visit).points["nostril_top_l"][1] - plain["nostril_top_l"][1]) / width == pytest.approx(
        0.04, abs=0.01
    )
    assert (plain["sbal_l"][0] - moulded["sbal_l"][0]) / width == pytest.approx(0.04, abs=0.01)
    assert set(OUTLINE) < set(plain)


def test_a_model_holds_nothing_of_fewer_than_five_patients(clinic):
    unilateral = [visit for visit in clinic[0] if not visit.cleft.is_bilateral]
    visits = [replace(visit, procedure="fisher" if n < 4 else "millard") for n, visit in enumerate(unilateral[:14])]
    bilateral = [visit for visit in clinic[0] if visit.cleft.is_bilateral][:4]
    model = train(visits + bilateral).model
    fisher, mohler = (asked_of(replace(visits[0], procedure=each), model=model) for each in ("fisher", "mohler"))
    assert fisher.points == mohler.points
    assert (fisher.model.cases, fisher.model.patients) == (4, 14) and "Too few" in fisher.cautions[0]
    assert asked_of(bilateral[0], model=model).model.is_starter
    assert visits[0].patient.encode() not in encode_model(model)


def test_progress_rises_with_an_error_curve_and_can_cancel(clinic):
    heard = []
    train(clinic[0][:20], progress=heard.append)
    fractions = [each.fraction for each in heard]
    assert fractions == sorted(fractions) and (fractions[0], fractions[-1]) == (0, 1)
    assert heard[-1].errors[-1] < heard[-1].errors[0]

    def cancel(progress):
        if progress.fraction > 0.3:
            raise Cancelled

    with pytest.raises(Cancelled):
        train(clinic[0][:20], progress=cancel)


@pytest.mark.parametrize("patients", [0, 1, 4])
def test_a_tiny_cohort_is_refused(clinic, patients):
    with pytest.raises(CheiloError, match="at least 5 patients"):
        train(clinic[0][:patients] * 3)


def test_evaluation_agrees_with_predict_and_never_reads_the_result(clinic, trained):
    visits = clinic[0][150:165]
    predictions = evaluate(visits, trained.model).predictions
    for visit, (points, radius) in zip(visits, predictions, strict=True):
        alone = asked_of(visit, model=trained.model, age_months=visit.age_months)
        assert np.array(list(points.values())) == pytest.approx(np.array(list(alone.points.values())))
        assert radius == pytest.approx(alone.radius)
    assert (
        evaluate([replace(visit, after=visits[0].after) for visit in visits], trained.model).predictions == predictions
    )
    assert set(MOVING) < set(evaluate(visits[:1]).predictions[0][0])


def test_the_evidence_keeps_a_real_effect_and_drops_a_chance_one():
    rng = np.random.default_rng(0)
    inputs, true = rng.standard_normal((60, 12)), np.zeros((12, 8))
    true[:2] = rng.standard_normal((2, 8))
    groups = np.tile(np.arange(12) >= 2, (8, 1)).astype(int)
    found = fit_linear(inputs, inputs @ true + 0.5 * rng.standard_normal((60, 8)), np.ones(60), groups)[0]
    assert found[:2] == pytest.approx(true[:2], abs=0.2)
    assert np.abs(found[2:]).max() < 0.04


def test_a_model_file_comes_back_as_it_went(trained):
    content = encode_model(trained.model)
    assert encode_model(decode_model(content)) == content
    assert decode_model(encode_model(starter_model())).is_starter


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda record: record.update(format=2), "format 2"),
        (lambda record: record.update(kind="other"), "not a Cheilo model"),
        (lambda record: record.pop("bilateral"), "damaged"),
        (lambda record: record["unilateral"]["correction"]["linear"].pop(), "damaged"),
        (lambda record: record["unilateral"]["ranges"]["radius"].update(sn=0.5), "damaged"),
        (lambda record: record["unilateral"].update(starter=[1]), "damaged"),
    ],
)
def test_a_damaged_or_newer_model_is_refused(trained, spoil, cause):
    record = json.loads(encode_model(trained.model))
    spoil(record)
    with pytest.raises(CheiloError, match=cause):
        decode_model(json.dumps(record).encode())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda part: part["ranges"]["radius"].update(sn=1e308),
        lambda part: part["ranges"]["radius"].update(sn=-1),
        lambda part: part["starter"]["familiar"].update(centre=[0], whitening=[[1]] * 2),
        lambda part: part.update(familiar={"centre": [0, 0], "whitening": [[1, 0], [0, 1]]}),
    ],
)
def test_a_model_that_could_not_predict_is_refused_whatever_its_digest(trained, spoil):
    record = json.loads(encode_model(trained.model))
    spoil(record["unilateral"])
    with pytest.raises(CheiloError, match=r"damaged: (?!its content)"):
        decode_model(json.dumps(record | {"version": model_file._digest(record)}).encode())


def test_the_network_learns_what_no_linear_term_holds(asked):
    rng, visits = np.random.default_rng(0), []
    for visit in (visit for visit in asked if not visit.cleft.is_bilateral):
        care = {"moulding": rng.random() < 0.5, "cleft_palate": rng.random() < 0.5}
        visits.append(replace(visit, care=care))
    pairs = prepare(visits, starter_model())[0][0]
    either_alone = pairs.cases.care[:, 0] != pairs.cases.care[:, 3]
    real = {name: pairs.start[name] + 0.04 * either_alone + rng.normal(0, 0.005, len(pairs)) for name in MOVING}
    pairs = replace(pairs, real=pairs.real | real)
    known, unseen = pairs[pairs.visit < 300], pairs[pairs.visit >= 300]
    correction = fit_correction(known)
    with_network, without = (
        distances(corrected(unseen.cases, unseen.start, each), unseen.real).mean()
        for each in (correction, replace(correction, network=None))
    )
    assert with_network < 0.6 * without


def test_a_model_of_simulated_patients_says_so(clinic, trained):
    visits = clinic[0][:12]
    assert "simulated patients" in asked_of(visits[0], model=decode_model(encode_model(trained.model))).model.statement
    assert "not accuracy on real ones" in " ".join(trained.findings)
    assert "simulated patients" in asked_of(visits[0], model=trained.model).revision.statement
    renamed = [replace(visit, patient=str(number)) for number, visit in enumerate(visits)]
    assert not train(renamed).model.is_simulated and train(renamed, simulated=True).model.is_simulated
