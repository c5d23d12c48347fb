"""What the marking tests and the benchmark share."""

import math
from statistics import fmean

from cheilo.anatomy import Cleft, Landmarks, mouth_width, read_landmarks
from cheilo.marking import CLOSE_UP_CLICKS
from cheilo.photo import read_photo


def labelled(path):
    """A shared photo and its labels."""
    return read_landmarks(path.with_suffix(".json"), read_photo(path))


def clicks(truth):
    """The five close-up clicks of a user who has not said what the cleft is."""
    return Landmarks(Cleft(), {name: truth.points[name] for name in CLOSE_UP_CLICKS}, cleft_confirmed=False)


def errors(points, truth, names):
    """Each point's distance from the truth, in mouth widths."""
    return {name: math.dist(points[name], truth.points[name]) / mouth_width(truth.points) for name in names}


def mean_error(landmarks, truth, names=None):
    return fmean(errors(landmarks.points, truth, names or landmarks.points).values())
