"""A check on generated data: open a cleft in an intact face, close it again, and compare with the original.

Every method is given the same cleft photo and the true landmarks before and after, so this judges the drawing alone
and says nothing about the prediction or about patients.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from scipy.interpolate import RBFInterpolator
from skimage.color import deltaE_ciede2000, rgb2lab
from skimage.metrics import structural_similarity
from skimage.restoration import inpaint_biharmonic

from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.frame import face_frame
from cheilo.anatomy.names import EYES, sutured_pairs
from cheilo.arrays import as_point
from cheilo.marking.outlines import trace_outlines
from cheilo.outcome import predict
from cheilo.repair import Flap
from tests.generated.opener import moving_least_squares, open_cleft, read_intact

INFANTS = Path(__file__).parents[3] / "shared/photos/infants"
CLEFTS = {
    "complete": Cleft(left="complete"),
    "incomplete": Cleft(left="incomplete"),
    "bilateral": Cleft("complete", "complete"),
}
# The original has no scar, so the repair is drawn at its most healed.
MONTHS = 60


def cheilo(opened):
    before, truth = trace_outlines(opened.photo, opened.before), opened.truth.points
    procedure = "mulliken" if before.cleft.is_bilateral else "millard"
    prediction = predict(before, procedure, months=MONTHS)
    # The outline points have no truth. They stay as predicted, carried along with the points that have.
    predicted = np.array([prediction.points[name] for name in truth])
    carry = RBFInterpolator(predicted, np.array(list(truth.values())) - predicted, kernel="linear", smoothing=1e-3)
    points = {name: as_point(point + carry([point])[0]) for name, point in prediction.points.items()}
    return Flap(opened.photo, before, procedure).close(replace(prediction, points=points | truth)).picture()


def incisions(landmarks, side):
    """The medial and the lateral incision in the photo, each as five points from nostril floor to free border."""
    corners = np.array([[landmarks.points[name] for name in pair] for pair in sutured_pairs(side)])
    return np.insert(corners, [1, 2], (corners[:-1] + corners[1:]) / 2, axis=0).transpose(1, 0, 2)


def thin_plate_spline(sites, values, places):
    return RBFInterpolator(sites, values, smoothing=1e-5)(places)


def thin_plate(opened, slit):
    """A smooth warp that leaves `slit` mouth widths between the incisions, with the lower lip and the rim pinned."""
    before, truth = opened.before, opened.truth
    frame = face_frame(truth.points)
    sutured = {name for side in truth.cleft.open_sides for pair in sutured_pairs(side) for name in pair}
    pairs = [(truth.points[name], before.points[name]) for name in truth.points if name not in sutured]
    for side in truth.cleft.open_sides:
        apart = frame.axes[0] * slit / 2 * (1 if side == "l" else -1)
        ends = incisions(truth, side) + np.array([-apart, apart])[:, None]
        pairs += zip(ends.reshape(-1, 2), incisions(before, side).reshape(-1, 2), strict=True)
    turn = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    rim = np.column_stack([0.9 * np.cos(turn), 0.7 * np.sin(turn) - 0.35])
    lower_lip = np.linspace((-0.4, 0.06), (0.4, 0.06), 7) + frame.to_face(truth.points["sti"]) * (0, 1)
    pairs += [(point, point) for point in frame.to_photo(np.vstack([rim, lower_lip]))]
    warp = partial(thin_plate_spline, *np.array(pairs).transpose(1, 0, 2))
    grid = np.stack(np.meshgrid(*map(np.arange, opened.photo.size)), axis=-1).astype(np.float32)
    part = region(truth, margin=0.3)
    grid[part] = warp(grid[part].reshape(-1, 2)).reshape(grid[part].shape)
    return cv2.remap(opened.photo.pixels, grid, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def inpainted(pixels, landmarks, margin):
    """Filled between the incisions, on down to the lower lip, and `margin` mouth widths round that."""
    frame = face_frame(landmarks.points)
    hole = np.zeros(pixels.shape[:2], np.uint8)
    for side in landmarks.cleft.open_sides:
        medial, lateral = frame.to_face(incisions(landmarks, side))
        lower_lip = frame.to_face(landmarks.points["sti"])[1]
        outline = np.vstack([medial, (medial[-1, 0], lower_lip), (lateral[-1, 0], lower_lip), lateral[::-1]])
        cv2.fillPoly(hole, [np.rint(frame.to_photo(outline)).astype(np.int32)], 1)
    hole = cv2.distanceTransform(1 - hole, cv2.DIST_L2, 5) <= margin * frame.scale
    return np.rint(255 * inpaint_biharmonic(pixels, hole, channel_axis=-1)).astype(np.uint8)


def biharmonic(opened, margin):
    return inpainted(opened.photo.pixels, opened.before, margin)


def warp_and_fill(opened, slit):
    return inpainted(thin_plate(opened, slit), opened.truth, slit / 2 + 0.02)


# Each peer is run at several settings, and is reported at its best for each measure and each kind of cleft.
METHODS = {
    "Cheilo": [cheilo],
    "Thin-plate warp": [partial(thin_plate, slit=slit) for slit in (0.003, 0.01, 0.03, 0.08)],
    "Biharmonic inpainting": [partial(biharmonic, margin=margin) for margin in (0.0, 0.03, 0.07, 0.12)],
    "Warp, then inpainting": [partial(warp_and_fill, slit=slit) for slit in (0.01, 0.03, 0.08)],
    "No repair": [lambda opened: opened.photo.pixels],
}


def region(truth, margin=0.1):
    """The box round the nose's base and the upper lip."""
    points = np.array(list(truth.without(*EYES).points.values()))
    reach = margin * face_frame(truth.points).scale
    (left, top), (right, bottom) = np.rint([points.min(axis=0) - reach, points.max(axis=0) + reach]).astype(int)
    return np.s_[max(top, 0) : bottom + 1, max(left, 0) : right + 1]


def errors(opened, pixels):
    """1 - SSIM, and the mean CIEDE2000."""
    part = region(opened.truth)
    original, closed = opened.original.pixels[part], pixels[part]
    similarity = structural_similarity(original, closed, channel_axis=-1, data_range=255)
    return 1 - similarity, deltaE_ciede2000(rgb2lab(original), rgb2lab(closed)).mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=INFANTS, help="intact PNG photos with landmark files")
    parser.add_argument("--mouth-pixels", type=int, help="resize each photo to this mouth width")
    parser.add_argument("--every", type=int, default=1, help="take only every n-th photo")
    parser.add_argument("--sheet", type=Path, help="also save a picture: the original, then each method")
    parser.add_argument("--spline-opener", action="store_true", help="open the clefts by a thin-plate spline instead")
    args = parser.parse_args()
    interpolate = thin_plate_spline if args.spline_opener else moving_least_squares
    paths = sorted(args.folder.glob("*.png"))[:: args.every]
    if not paths:
        parser.error(f"{args.folder} holds no PNG photos")

    measured, rows = defaultdict(list), []
    for index, path in enumerate(paths):
        photo, intact = read_intact(path, args.mouth_pixels)
        for number, (kind, cleft) in enumerate(CLEFTS.items()):
            sided = cleft.mirrored() if index % 2 else cleft
            opened = open_cleft(photo, intact, sided, seed=3 * index + number, interpolate=interpolate)
            shown = [photo.pixels]
            for method, settings in METHODS.items():
                pictures = [close(opened) for close in settings]
                measured[kind, method].append([errors(opened, picture) for picture in pictures])
                shown.append(pictures[np.argmin(measured[kind, method][-1], axis=0)[0]])
            rows.append(np.hstack([cv2.resize(picture[region(opened.truth)], (270, 180)) for picture in shown]))
    if args.sheet:
        cv2.imwrite(str(args.sheet), np.vstack(rows)[..., ::-1])
    report({key: np.mean(values, axis=0).min(axis=0) for key, values in measured.items()}, len(paths))


def report(best, faces):
    best |= {("all", method): np.mean([best[kind, method] for kind in CLEFTS], axis=0) for method in METHODS}
    kinds = [*CLEFTS, "all"]
    print(f"{faces} faces, each with {len(CLEFTS)} generated clefts. Each cell: SSIM / mean CIEDE2000.\n")
    print(f"| Method | {' | '.join(kinds)} |\n|{'---|' * (len(kinds) + 1)}")
    for method in METHODS:
        cells = (f"{1 - best[kind, method][0]:.3f} / {best[kind, method][1]:.2f}" for kind in kinds)
        print(f"| {method} | {' | '.join(cells)} |")
    peers = {kind: np.minimum(best[kind, "Thin-plate warp"], best[kind, "Biharmonic inpainting"]) for kind in kinds}
    ratios = ("{:.2f} / {:.2f}".format(*best[kind, "Cheilo"] / peers[kind]) for kind in kinds)
    print(f"| Cheilo's error over the better of warp and inpainting (target 0.5) | {' | '.join(ratios)} |")


if __name__ == "__main__":
    main()
