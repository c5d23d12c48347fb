"""The main job, from a phantom to a saved picture."""

import math
from pathlib import Path

import numpy as np

from cheilo.anatomy import Landmarks
from cheilo.anatomy.phantom import phantom
from cheilo.marking import CLOSE_UP_CLICKS, find_faces, mark
from cheilo.marking.face_model import face_near
from cheilo.marking.views import square
from cheilo.photo import Photo
from cheilo.simulation import simulate
from cheilo_app.self_test import expect


def run_face_models(folder: Path) -> None:
    """No face ships with Cheilo, so this shows only that both networks load, run, and see none in a blank."""
    blank = Photo(np.full((200, 200, 3), 128, np.uint8), "")
    expect(not find_faces(blank), "BlazeFace")
    expect(face_near(blank, square((100, 100), (200, 0))) is None, "FaceMesh")


def mark_and_repair(folder: Path) -> None:
    photo, truth = phantom(size=400)
    clicks = Landmarks(truth.cleft, {name: truth.points[name] for name in CLOSE_UP_CLICKS})
    marked = mark(photo, clicks).landmarks
    mouth = math.dist(truth.points["ch_r"], truth.points["ch_l"])
    errors = [math.dist(point, truth.points[name]) for name, point in marked.points.items() if name in truth.points]
    expect(np.mean(errors) < 0.15 * mouth, "landmarks")

    simulation = simulate(photo, marked.confirmed(), "millard")
    simulation.save(folder / "after.png")
    # The cleft is the darkest part of the upper lip, and skin has to cover it.
    corners = [truth.points[name] for name in ("cphi_l", "noordhoff_l", "sill_medial_l", "sill_lateral_l")]
    x, y = np.mean(corners, axis=0).astype(int)
    before, after = (pixels[y - 8 : y + 8, x - 8 : x + 8].mean() for pixels in (photo.pixels, simulation.picture()))
    expect(after > before + 10, "closure")
