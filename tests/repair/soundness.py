"""Repairs a random anatomy and measures what can go wrong."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from cheilo.anatomy import check_landmarks, mouth_width
from cheilo.anatomy.curves import height_at
from cheilo.anatomy.names import OUTLINE
from cheilo.anatomy.phantom import Look, draw_phantom
from cheilo.anatomy.procedures import procedures_for
from cheilo.anatomy.simulated import simulated_face
from cheilo.errors import CheiloError
from cheilo.marking.outlines import trace_outlines
from cheilo.outcome import GRADES
from cheilo.repair import Flap
from cheilo.simulation import simulate

SIZE = 400


@dataclass(frozen=True)
class Soundness:
    flipped: int
    unfilled: int
    miss: float
    worst: str


def random_repair(seed, marking_error=0.012):
    """The repair of a mismarked phantom, or None if the marking is so far out of order that it is refused."""
    rng = np.random.default_rng(seed)
    true = simulated_face(rng, size=SIZE)
    photo = draw_phantom(true, SIZE, rng.random(), seed, Look(teeth=rng.random() < 0.4, premaxilla=rng.random()))
    spread = marking_error * mouth_width(true.points)
    points = {name: tuple(rng.normal(point, spread).tolist()) for name, point in true.without(*OUTLINE).points.items()}
    marked = replace(true, points=points)
    try:
        check_landmarks(marked, photo.size)
    except CheiloError:
        return None
    procedures = procedures_for(marked.cleft)
    procedure = procedures[rng.integers(len(procedures))]
    months, grade = float(rng.choice([0.25, 3, 12, 60])), GRADES[rng.integers(3)]
    return simulate(photo, trace_outlines(photo, marked), procedure, months=months, grade=grade).repair


def soundness(repair):
    flap, predicted = repair.flap, repair.prediction.points
    misses = {
        name: math.dist(at, predicted[name]) / mouth_width(predicted) for name, at in repair.drawn_points().items()
    }
    worst = max(misses, key=misses.get)
    flipped = int((flap.sheet.mesh.areas(repair.settled.positions) <= 0).sum())
    return Soundness(flipped, _showing_through(repair), misses[worst], worst)


def _showing_through(repair):
    """Dye the discarded tissue green, repair again, and count the green pixels left above the lip's edge."""
    flap, canvas = repair.flap, repair.flap.canvas
    discarded = np.zeros(flap.photo.pixels.shape[:2], np.uint8)
    for polygon in flap.incisions.discarded:
        cv2.fillPoly(discarded, [canvas.in_photo(polygon).round().astype(np.int32)], 1)
    dyed = flap.photo.pixels.copy()
    # Resampling reaches two pixels past an incision.
    dyed[cv2.erode(discarded, np.ones((7, 7))) > 0] = (0, 200, 0)
    again = Flap(replace(flap.photo, pixels=dyed), flap.landmarks, flap.procedure).close(repair.prediction)
    red, green, _ = np.moveaxis(canvas.cut_from(again.picture()).astype(int), 2, 0)
    above_edge = canvas.y[:, None] < height_at(again.lip.edge, canvas.x) - 0.02
    return int((above_edge & (green > red + 30)).sum())
