"""Rebuilds the starter model from a simulated cohort: `python -m cheilo.outcome.build_starter`."""

import numpy as np
from threadpoolctl import threadpool_limits

from cheilo.networks import BPNetwork, Examples, Settings
from cheilo.outcome import features
from cheilo.outcome.alignment import align
from cheilo.outcome.cases import Cases, mirrored, stack_points
from cheilo.outcome.model import STARTER_NAME, Model, Part, corrected
from cheilo.outcome.model_file import STARTER_FILE, save_model, versioned
from cheilo.outcome.ranges import calibrate
from cheilo.outcome.simulated_cohort import simulated_cohort
from cheilo.outcome.starter import Familiar, Starter, missed_by_rule

SEED = 2027
PATIENTS = {False: 20_000, True: 10_000}
_SETTINGS = Settings(hidden=(24,), shortcut=True, target_scaling="shared", decay=200.0, steps=150, seed=SEED)


def build_starter(share: float = 1.0) -> Model:
    """The same model every time. A `share` of the usual number of patients builds a rougher one sooner."""
    rng = np.random.default_rng(SEED)
    with threadpool_limits(1):
        parts = [_build_part(rng, bilateral, round(share * PATIENTS[bilateral])) for bilateral in (False, True)]
    return versioned(Model(STARTER_NAME, "", parts[0], parts[1]))


def _build_part(rng: np.random.Generator, bilateral: bool, patients: int) -> Part:
    # The network learns from ideal follow-ups, in which nothing changes but the lip.
    visits = simulated_cohort(rng, patients, bilateral=bilateral, ideal=True)
    cases = Cases.of(visits)
    pixels = stack_points([visit.after for visit in visits])
    after = mirrored({name: (points - cases.origin) / cases.step for name, points in pixels.items()}, cases.flipped)
    views = [(cases, after), *([(cases.mirrored(), mirrored(after))] if bilateral else [])]
    # Real faces differ in more ways than simulated ones, which the slack allows for.
    familiar = Familiar.around(np.vstack([features.anatomy(view) for view, _ in views]), slack=0.025, share=0.999)
    inputs = np.vstack([familiar.inputs(view) for view, _ in views])
    targets = np.vstack([missed_by_rule(view, real) for view, real in views])
    starter = Starter(BPNetwork.fit(Examples(inputs, targets), _SETTINGS), familiar)

    # Its ranges come from other patients, with follow-up photos as a clinic would take and mark them.
    visits = simulated_cohort(rng, patients // 4, bilateral=bilateral)
    cases = Cases.of(visits)
    real, _ = align(cases, stack_points([visit.after for visit in visits]))
    return Part(starter, calibrate(cases, corrected(cases, starter.predict(cases), None), real, np.ones(len(cases))))


if __name__ == "__main__":
    model = build_starter()
    save_model(STARTER_FILE, model)
    print(f"Wrote starter model {model.version} to {STARTER_FILE}")
