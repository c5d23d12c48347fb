"""How well and how fast photos are marked: `python -m tests.benchmarks.marking`. Needs ../shared."""

import math
import time
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from cheilo.anatomy import Cleft, mouth_width
from cheilo.anatomy.names import BASE, EYES, required_names
from cheilo.anatomy.phantom import phantom
from cheilo.marking import DOUBTFUL, NoFaceError, find_faces, mark
from cheilo.marking.marking import TOLERANCE
from cheilo.photo.photo import FLIP
from tests.generated.opener import open_cleft, read_intact
from tests.generated.variations import close_up, varied
from tests.marking.support import clicks, errors, labelled
from tests.marking.training.sources import intact_photos

SHARED = Path(__file__).parents[3] / "shared"
CLEFTS = [
    Cleft(left="complete"),
    Cleft(right="complete"),
    Cleft(left="incomplete"),
    Cleft(right="incomplete"),
    Cleft("complete", "complete"),
    Cleft("incomplete", "complete"),
]


@dataclass(frozen=True)
class Score:
    """One photo: each proposed point's error in mouth widths and its confidence, and whether the cleft was right."""

    errors: dict
    confidence: dict
    mesh_error: float
    unaided: bool
    side_right: bool
    type_right: bool
    corrected: tuple


def with_mirror_images(cases):
    return [*cases, *((photo.reoriented(FLIP), truth.reoriented(FLIP, photo.size)) for photo, truth in cases)]


def opened_faces(clefts):
    """Clefts opened in the held-out faces by a generator that training does not use, in varied light, pose and tone."""
    cases = []
    for path in intact_photos(SHARED, held_out=True):
        intact = read_intact(path, mouth_pixels=120)
        for cleft in clefts:
            opened = open_cleft(*intact, cleft, seed=len(cases))
            cases.append(varied(opened.photo, opened.before, len(cases), without=(close_up,)))
    return cases


def nose_and_mouth(photo, truth):
    truth = truth.without(*EYES)
    positions, margin = np.array(list(truth.points.values())), 0.4 * mouth_width(truth.points)
    (left, top), (right, bottom) = np.int32([positions.min(axis=0) - margin, positions.max(axis=0) + margin])
    points = {name: (x - left, y - top) for name, (x, y) in truth.points.items()}
    return replace(photo, pixels=photo.pixels[top:bottom, left:right].copy()), replace(truth, points=points)


def phantoms():
    drawn = (phantom(CLEFTS[seed % 6], seed % 5 / 4, seed, 300, opening=seed % 4 / 10) for seed in range(24))
    return [varied(*case, seed, without=(close_up,)) for seed, case in enumerate(drawn)]


def score(photo, truth):
    """Mark as a user would: five clicks if nothing is found, and the right cleft chosen if it was missed."""
    mesh = find_faces(photo)[0].landmarks if "en_r" in truth.points else None
    try:
        marking, unaided = mark(photo), True
    except NoFaceError:
        marking, unaided = mark(photo, clicks(truth)), False
    found = marking.landmarks.cleft
    if found.open_sides != truth.cleft.open_sides:
        marking = marking.refit(marking.landmarks.with_cleft(truth.cleft))
    proposed = {name: marking.landmarks.proposed.get(name) for name in required_names(truth.cleft)}
    names = [name for name, confidence in proposed.items() if confidence is not None]

    missed = errors(marking.landmarks.points, truth, names)
    worst = sorted(names, key=missed.get)[-3:]
    corrected = marking.landmarks
    for name in worst:
        corrected = corrected.placed(name, truth.points[name])
    rest = [name for name in names if name not in worst]
    before, after = (
        [*errors(each.landmarks.points, truth, rest).values()] for each in (marking, marking.refit(corrected))
    )
    return Score(
        errors=missed,
        confidence=proposed,
        mesh_error=np.mean([*errors(mesh, truth, BASE).values()]) if mesh else math.nan,
        unaided=unaided,
        side_right=found.open_sides == truth.cleft.open_sides,
        type_right=found == truth.cleft,
        corrected=(np.mean(before), np.mean(after)),
    )


def _mean(values):
    values = [value for value in values if not math.isnan(value)]
    return f"{np.mean(values):.3f}" if values else "-"


def accuracy_row(title, scores):
    missed = [pair for each in scores for pair in each.errors.items()]
    cells = [
        title,
        len(scores),
        sum(each.unaided for each in scores),
        _mean(each.mesh_error for each in scores),
        _mean(error for name, error in missed if name in BASE),
        _mean(error for name, error in missed if name not in BASE),
        sum(each.side_right for each in scores),
        sum(each.type_right for each in scores),
    ]
    return "| " + " | ".join(map(str, cells)) + " |"


def confidence_row(title, scores):
    points = np.array([(error, each.confidence[name]) for each in scores for name, error in each.errors.items()])
    near, doubtful = points[:, 0] < TOLERANCE, points[:, 1] < DOUBTFUL
    before, after = np.mean([each.corrected for each in scores], axis=0)
    return (
        f"| {title} | {points[:, 1].mean():.0%} | {near.mean():.0%} | {doubtful.mean():.0%} "
        f"| {_mean(points[doubtful, 0])} | {_mean(points[~doubtful, 0])} | {before:.3f} to {after:.3f} |"
    )


def _seconds(job):
    times = []
    for _ in range(3):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def speed_row(title, photo, megapixels):
    factor = math.sqrt(megapixels * 1e6 / math.prod(photo.size))
    photo = replace(photo, pixels=cv2.resize(photo.pixels, None, fx=factor, fy=factor))
    marking = mark(photo)
    whole, refit = _seconds(lambda: mark(photo)), _seconds(lambda: marking.refit(marking.landmarks))
    return f"| {title} | {megapixels} | {whole * 1000:.0f} | {refit * 1000:.1f} |"


def main():
    cv2.setNumThreads(1)
    clefts = {path.stem: labelled(path) for path in sorted((SHARED / "photos" / "cleft").glob("*.[jp][pn]g"))}
    intact = {
        (kind, held_out): [labelled(path) for path in intact_photos(SHARED, held_out) if path.parent.name == kind]
        for kind in ("intact", "infants")
        for held_out in (True, False)
    }
    patients = [clefts["child-left-complete"], clefts["adult-bilateral"]]
    sets = {
        "Real patients with a cleft, and mirrored": with_mirror_images(patients),
        "The same, cropped to nose and mouth": [nose_and_mouth(*case) for case in with_mirror_images(patients)],
        "Real intact adults, held out": intact["intact", True],
        "Real intact adults, used in training": intact["intact", False],
        "A photo-like generated cleft, and mirrored": with_mirror_images([clefts["colour-left-incomplete"]]),
        "Close-up renders of 3D models": [case for name, case in clefts.items() if name.startswith("model")],
        "Generated intact infants, held out": intact["infants", True],
        "Generated intact infants, used in training": intact["infants", False],
        "Generated clefts in held-out faces": opened_faces(CLEFTS),
        "Generated microforms in held-out faces": opened_faces([Cleft(left="microform")]),
        "Generated phantoms, close-ups": phantoms(),
    }
    scores = {title: [score(*case) for case in cases] for title, cases in sets.items()}
    print(
        "| Photos | Number | With no click | Face model alone | Base points | Cleft points | Side right | Type right |"
    )
    print("|---|---|---|---|---|---|---|---|")
    print(*(accuracy_row(*each) for each in scores.items()), sep="\n")
    print(
        "\n| Photos | Mean confidence | Within tolerance | Doubtful | Their error | The others' | After 3 corrections |"
    )
    print("|---|---|---|---|---|---|---|")
    print(*(confidence_row(*each) for each in scores.items() if "cleft" in each[0]), sep="\n")
    print("\n| Photo | Megapixels | Marking, CPU ms | Re-fit, CPU ms |\n|---|---|---|---|")
    print(*(speed_row("Face", patients[0][0], megapixels) for megapixels in (0.3, 2, 24, 120)), sep="\n")
    print(speed_row("Close-up", nose_and_mouth(*patients[0])[0], 24))


if __name__ == "__main__":
    main()
