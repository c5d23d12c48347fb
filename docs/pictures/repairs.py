"""Redraws repairs.jpg, the README's picture: python docs/pictures/repairs.py"""

from pathlib import Path

import numpy as np

from cheilo.anatomy import Cleft
from cheilo.anatomy.phantom import phantom
from cheilo.photo import side_by_side, write_simulation
from cheilo.simulation import simulate, time_since_surgery

CASES = [(Cleft(left="complete"), 0.25, 7, "millard"), (Cleft("incomplete", "complete"), 0.7, 5, "mulliken")]
TIMES = [0.25, 3, 60]

rows = []
for cleft, tone, seed, procedure in CASES:
    photo, landmarks = phantom(cleft, tone, seed, size=400)
    simulations = [simulate(photo, landmarks, procedure, months=months) for months in TIMES]
    pictures = [photo.pixels, *(simulation.picture() for simulation in simulations)]
    captions = ["Phantom, before", *(f"{procedure.title()}, {time_since_surgery(months)}" for months in TIMES)]
    rows.append(side_by_side(pictures, captions))
write_simulation(Path(__file__).with_suffix(".jpg"), np.concatenate(rows), [simulations[0].prediction.model.statement])
