"""The main job's speed on a phantom, each figure beside its peer in the same run."""

import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import cv2
import igl
import numpy as np
from PIL import Image
from skimage.transform import ThinPlateSplineTransform, warp
from threadpoolctl import threadpool_limits

from cheilo.anatomy import Cleft, mouth_width, write_landmarks
from cheilo.anatomy.names import OUTLINE
from cheilo.anatomy.phantom import phantom
from cheilo.arrays import as_pairs
from cheilo.marking import mark
from cheilo.photo import decode_photo, read_photo, write_photo
from cheilo.repair.lip import repaired_lip
from cheilo.repair.sheet import Sheet
from cheilo.simulation import simulate
from cheilo.tissue import Tissue
from tests.generated.opener import open_cleft, read_intact

FACE = Path(__file__).parents[3] / "shared/photos/intact/london-025.jpg"
CLEFT = Cleft(right="complete")


def milliseconds(*jobs, repeats=9):
    """Each job's median time. They take turns, so that a busy spell slows them alike."""
    times = [[] for _ in jobs]
    for _ in range(repeats):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(1000 * (time.perf_counter() - start))
    return [statistics.median(taken) for taken in times]


def enlarged(photo, landmarks, factor):
    pixels = cv2.resize(photo.pixels, None, fx=factor, fy=factor, interpolation=cv2.INTER_CUBIC)
    points = {name: (x * factor, y * factor) for name, (x, y) in landmarks.without(*OUTLINE).points.items()}
    return replace(photo, pixels=pixels), replace(landmarks, points=points)


def drawing():
    small = phantom(CLEFT, 0.6, seed=41)
    left, top, right, bottom = simulate(*small, "fisher").repair.draw().box
    photo, landmarks = enlarged(*small, 1024 / np.sqrt((right - left) * (bottom - top)))
    repair = simulate(photo, landmarks, "fisher").repair
    repair.draw()
    square = cv2.resize(photo.pixels, (1024, 1024))
    grid = np.dstack(np.meshgrid(*[np.linspace(3.3, 1020.1, 1024, dtype=np.float32)] * 2))
    before, after = (
        np.array([points[name] for name in landmarks.points]) for points in (landmarks.points, repair.prediction.points)
    )
    spline = ThinPlateSplineTransform.from_estimate(before, after)
    ours, floor = milliseconds(repair.draw, lambda: cv2.remap(square, grid, None, cv2.INTER_CUBIC))
    (peer,) = milliseconds(lambda: warp(square, spline, order=3), repeats=3)
    work = "Draw a repair over 1024² pixels"
    yield work, ours, "scikit-image's thin-plate warp", peer, "1/30 (0.033)"
    yield work, ours, "OpenCV's cubic remap", floor, "6"


def solving():
    photo, landmarks = phantom(CLEFT, 0.6, seed=41)
    repair = simulate(photo, landmarks, "fisher").repair
    flap, prediction = repair.flap, repair.prediction
    sheets = (Sheet(flap.incisions, spacing) for spacing in np.geomspace(0.02, 0.008, 40))
    sheet = next(sheet for sheet in sheets if len(sheet.mesh.rest) >= 3400)
    width = mouth_width(landmarks.points)
    drags = []
    for turn in np.linspace(0, 3, 12):
        # About three pixels between one picture and the next.
        point = np.add(prediction.points["cphi_r"], 12 * np.array([np.sin(turn), np.cos(turn) - 1]))
        after = flap.canvas.named(prediction.moved("cphi_r", point).points)
        drags.append(sheet.targets(repaired_lip(CLEFT, flap.before, after, flap.outlines, notched=False)))
    states = [sheet.tissue.settle(drags[0])]

    held = np.flatnonzero(sheet.tissue.grip).astype(np.int32)
    arap = igl.ARAPData()
    arap.max_iter = 10
    used = np.unique(sheet.mesh.triangles)
    held_used = np.flatnonzero(np.isin(used, held)).astype(np.int32)
    rest = as_pairs(sheet.mesh.rest[used])
    igl.arap_precomputation(rest, np.searchsorted(used, sheet.mesh.triangles), 2, held_used, arap)
    ours, peer = milliseconds(
        lambda: states.append(sheet.tissue.settle(drags[len(states)], states[-1])),
        lambda: igl.arap_solve(as_pairs(drags[len(states) - 1][used][held_used]), arap, rest),
        repeats=len(drags) - 1,
    )
    exact = Tissue(sheet.tissue.springs, sheet.tissue.grip, tolerance=1e-8)
    miss = max(np.abs(exact.settle(d, s).positions - s.positions).max() for d, s in zip(drags, states, strict=True))
    work = f"Re-solve {len(rest):,} masses after a drag, to {miss * width:.2f} px of converged"
    yield work, ours, "libigl's ARAP, 10 iterations", peer, "0.5"


def large_photo():
    opened = open_cleft(*read_intact(FACE, None), CLEFT, seed=41)
    photo, _ = enlarged(opened.photo, opened.before, np.sqrt(24e6 / np.prod(opened.photo.size)))
    stream = io.BytesIO()
    # An enlarged photo has no sensor noise, and so would make a far smaller file than a camera does.
    noise = np.random.default_rng(41).integers(0, 9, (*photo.pixels.shape[:2], 1), np.uint8).repeat(3, axis=2)
    Image.fromarray(cv2.add(photo.pixels, noise)).save(stream, "JPEG", quality=92)

    def first_prediction():
        photo = decode_photo(stream.getvalue(), "large.jpg")
        repair = simulate(photo, mark(photo).landmarks.with_cleft(CLEFT), "millard").repair
        repair.draw(640)
        return repair

    repair = first_prediction()
    ours, peer = milliseconds(first_prediction, lambda: Image.open(io.BytesIO(stream.getvalue())).load(), repeats=5)
    yield "Open a 24-megapixel JPEG, mark it, draw the first prediction", ours, "Pillow's decode", peer, "3"

    def drag():
        nonlocal repair
        point = np.add(repair.prediction.points["cphi_r"], (1, 2))
        repair = repair.flap.close(repair.prediction.moved("cphi_r", point), repair)
        repair.draw(640)

    yield "Redraw it after a drag", *milliseconds(drag), "One of 30 pictures a second", 1000 / 30, "1"


def whole_process():
    photo, landmarks = phantom(CLEFT, 0.6, seed=41, size=500)
    with tempfile.TemporaryDirectory() as folder:
        write_photo(Path(folder, "a.png"), photo)
        write_landmarks(Path(folder, "a.json"), read_photo(Path(folder, "a.png")), landmarks.without(*OUTLINE))

        # Both sides run from compiled bytecode, as an installed copy does.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}

        def python(*arguments):
            command = [sys.executable, *arguments]
            return lambda: subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)

        command = ["predict", "a.png", "--landmarks", "a.json", "--procedure", "millard", "--out", "b.png"]
        ours, peer = milliseconds(
            python("-c", "from cheilo_app.cli import main; raise SystemExit(main())", *command),
            python("-c", "import numpy, scipy.sparse, cv2"),
        )
    yield "`cheilo predict` on a small photo, whole process", ours, "Importing numpy, scipy.sparse and cv2", peer, "2"


# The command and the window use one BLAS thread too.
@threadpool_limits.wrap(1, "blas")
def main():
    print("| Work | ms | Reference | ms | Ratio | Target, at most |\n|---|---|---|---|---|---|")
    for benchmark in (drawing, solving, *([large_photo] if FACE.exists() else []), whole_process):
        for work, ours, reference, peer, target in benchmark():
            print(f"| {work} | {ours:.1f} | {reference} | {peer:.1f} | {ours / peer:.3g} | {target} |")


if __name__ == "__main__":
    main()
