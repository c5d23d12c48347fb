"""A model is trained on a few simulated patients, and survives its file."""

from pathlib import Path

import numpy as np

from cheilo.anatomy import Landmarks
from cheilo.anatomy.procedures import find_procedure
from cheilo.outcome import load_model, predict, save_model
from cheilo.outcome.simulated_cohort import simulated_cohort
from cheilo.outcome.training import train
from cheilo_app.self_test import expect


def train_briefly(folder: Path) -> None:
    visits = simulated_cohort(np.random.default_rng(0), 30)
    model = train(visits, name="self-test").model
    save_model(folder / "model", model)
    before, procedure = Landmarks(visits[0].cleft, visits[0].before), find_procedure(visits[0].procedure)
    trained, reloaded = (
        np.array(list(predict(before, procedure, model=each).points.values()))
        for each in (model, load_model(folder / "model"))
    )
    expect(not model.is_starter and np.allclose(trained, reloaded, atol=0.01), "model")
