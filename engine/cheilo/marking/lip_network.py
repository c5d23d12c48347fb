"""A small convolutional network that reads the cleft and its landmarks off a view of the nose and mouth.

It learnt from simulated clefts only. Each view is read with its mirror image, so neither side is favoured.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from statistics import fmean

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cheilo.anatomy.canvas import to_log
from cheilo.anatomy.cleft import SIDES, Extent, Side
from cheilo.anatomy.frame import FaceFrame
from cheilo.anatomy.names import mirrored_name
from cheilo.arrays import Floats, Floats32, Pixels, as_complex, as_pairs
from cheilo.marking.shape_prior import LIP, Sighting, similarity
from cheilo.marking.views import square, view, view_positions
from cheilo_assets import ROOT

NETWORK_FILE = ROOT / "marking" / "lip_network.npz"
SIZE = 64
# The view's side, in typical mouth widths.
SPAN = 1.8
EXTENTS = (Extent.NONE, Extent.MICROFORM, Extent.INCOMPLETE, Extent.COMPLETE)
# Where these points lie in the view's unit square.
_ANCHORS = {"al_r": -0.45 - 0.32j, "al_l": 0.45 - 0.32j, "ch_r": -0.5 + 0.3j, "ch_l": 0.5 + 0.3j}
_MIRRORED = [LIP.index(mirrored_name(name)) for name in LIP]
# (shift, zoom and turn) of each glance. Their disagreement shows where the network is out of its depth.
_GLANCES = ((0, 1), (0.02j, 0.92), (-0.02j, 1.09), (0.025 - 0.01j, 1 + 0.09j), (-0.025 - 0.01j, 1 - 0.09j))


@dataclass(frozen=True)
class LipReading:
    """The network's landmarks, and for each side the chance of each of `EXTENTS`."""

    sighting: Sighting
    chances: Mapping[Side, Floats]

    @property
    def misreading(self) -> float:
        """The points' mean error by the network's own estimate, in mouth widths."""
        return fmean(self.sighting.errors.values())


def lip_frame(points: Mapping[str, complex]) -> FaceFrame:
    """The view of nose and mouth, from the alae and mouth corners."""
    origin, unit = similarity(np.array(list(_ANCHORS.values())), np.array([points[name] for name in _ANCHORS]))
    return square(as_pairs(origin), as_pairs(unit * SPAN))


def lip_features(picture: Pixels) -> Floats32:
    """Lightness, local contrast, redness and blueness, each relative to this picture's own skin."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY).astype(np.float32)
    detail = grey - cv2.blur(grey, (9, 9))
    colour = to_log(picture)
    planes = [
        _standardised(grey, floor=3),
        detail / (np.sqrt(np.abs(cv2.blur(detail * detail, (13, 13)))) + 0.3 * detail.std() + 1),
        _standardised(colour[..., 0] - colour[..., 1], floor=0.04),
        _standardised(colour[..., 2] - colour[..., 1], floor=0.06),
    ]
    return np.stack(planes, axis=-1).astype(np.float32)


def read_lip(pixels: Pixels, frame: FaceFrame, glances: int = len(_GLANCES)) -> LipReading:
    """Read the nose and mouth that roughly fill `frame`. Fewer `glances` are quicker, and less sure."""
    centre, across = as_complex(frame.origin), as_complex(frame.axes[0])
    frames = [square(as_pairs(centre + by * across), as_pairs(across * change)) for by, change in _GLANCES[:glances]]
    features = np.array([lip_features(view(pixels, glance, SIZE)) for glance in frames])
    (positions, errors, extents), flipped = _run_network(features), _run_network(features[:, :, ::-1])
    places = [glance.to_photo(seen) for glance, seen in zip(frames, positions, strict=True)]
    places += [glance.mirrored().to_photo(seen[_MIRRORED]) for glance, seen in zip(frames, flipped[0], strict=True)]
    variances = np.concatenate([errors, flipped[1][:, _MIRRORED]]) ** 2
    logits = np.concatenate([extents, flipped[2][:, ::-1]])
    found = as_complex(places)
    scatter = found.var(axis=0) / 2 * (SPAN / frame.scale) ** 2
    spread = np.sqrt(np.mean(variances, axis=0) * SPAN**2 + scatter)
    sighting = Sighting(*(dict(zip(LIP, each.tolist(), strict=True)) for each in (found.mean(axis=0), spread)))
    return LipReading(sighting, dict(zip(SIDES, _softmax(logits, axis=2).mean(axis=0), strict=True)))


def _run_network(features: Floats32) -> tuple[Floats, Floats, Floats]:
    """Per view: the points of `LIP` in its unit square, their standard errors, and each side's logits for `EXTENTS`."""
    weights = _weights()

    def layer(name: str, planes: Floats32, stride: int = 1) -> Floats32:
        patches = sliding_window_view(np.pad(planes, ((0, 0), (1, 1), (1, 1), (0, 0))), (3, 3), axis=(1, 2))
        patches = patches[:, ::stride, ::stride].transpose(0, 1, 2, 4, 5, 3)
        return np.maximum(dense(name, patches.reshape(*patches.shape[:3], -1)), 0)

    def dense(name: str, inputs: Floats32) -> Floats32:
        return np.asarray(np.tensordot(inputs, weights[name], 1) + weights[f"{name}_bias"])

    def doubled(planes: Floats32) -> Floats32:
        return planes.repeat(2, axis=1).repeat(2, axis=2)

    half = layer("down2", features, 2)
    quarter = layer("at4", layer("down4", half, 2))
    eighth = layer("at8", layer("down8", quarter, 2))
    whole = layer("at16", layer("down16", eighth, 2))
    eighth = layer("up8", eighth + doubled(dense("from16", whole)))
    quarter = layer("up4", quarter + doubled(dense("from8", eighth)))

    # Each cell votes for each point, with a weight and an offset from its own centre.
    views, side = quarter.shape[:2]
    votes = dense("votes", quarter).reshape(views, -1, 3, len(LIP))
    cells = view_positions(np.indices((side, side)).T.reshape(-1, 2), side)
    say = _softmax(votes[:, :, 0].astype(np.float64), axis=1)
    positions = say.transpose(0, 2, 1) @ cells + np.einsum("vcp,vcap->vpa", say, votes[:, :, 1:]) / side
    summary = dense("summary", whole.reshape(views, -1)).astype(np.float64)
    return positions, np.exp(summary[:, : len(LIP)]), summary[:, len(LIP) :].reshape(views, len(SIDES), len(EXTENTS))


def _standardised(plane: Floats32, floor: float) -> Floats32:
    middle = plane[SIZE // 8 : -SIZE // 8, SIZE // 8 : -SIZE // 8]
    return np.asarray((plane - middle.mean()) / (middle.std() + floor))


def _softmax(logits: Floats, axis: int) -> Floats:
    odds = np.exp(logits - logits.max(axis=axis, keepdims=True))
    return np.asarray(odds / odds.sum(axis=axis, keepdims=True))


@cache
def _weights() -> dict[str, Floats32]:
    with np.load(NETWORK_FILE) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}
