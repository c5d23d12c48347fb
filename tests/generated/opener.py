"""Opens a cleft in a photo of an intact face, so that marking and repair can be checked against known answers.

The lip and nose are displaced by moving least squares, which neither the repair nor the warp that it is compared with
uses. The strip of lip that a cleft lacks is erased first, so no method can get it back by undoing the displacement.
The margins and the inside of the mouth are painted by the phantom's renderer in the photo's own colours.
"""

import hashlib
import json
from dataclasses import dataclass, replace

import cv2
import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Extent
from cheilo.anatomy.curves import ramp
from cheilo.anatomy.frame import face_frame, mouth_width
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import EYES, required_names, sutured_pairs
from cheilo.anatomy.phantom.complexion import GAMMA, Complexion, linear, mix
from cheilo.anatomy.phantom.contours import DOWN, between
from cheilo.anatomy.phantom.easel import blurred, spline
from cheilo.anatomy.phantom.look import Look
from cheilo.anatomy.phantom.render import render
from cheilo.arrays import Mask, as_point
from cheilo.photo import read_photo
from cheilo.photo.photo import Photo

_SEVERITY = {Extent.MICROFORM: (0.1, 0.2), Extent.INCOMPLETE: (0.4, 0.7), Extent.COMPLETE: (0.85, 1.25)}
# (towards the cleft side, down) in mouth widths at severity 1, which opens a gap of about 0.4 between the peaks.
_LATERAL_SHIFTS = {
    "al": (0.05, 0.03),
    "sbal": (0.07, 0.025),
    "sill_lateral": (0.105, 0.01),
    "noordhoff": (0.09, -0.075),
    "free_lateral": (0.05, -0.1),
    "vermilion": (0.04, -0.035),
    "lip_edge": (0.02, -0.045),
}
_MEDIAL_SHIFTS = {"sill_medial": (-0.1, -0.01), "cphi": (-0.2, -0.135), "free_medial": (-0.165, -0.165)}
_MIDLINE_SHIFTS = {"sn": (-0.09, -0.01), "ls": (-0.15, -0.1)}
_SOUND_SHIFTS = {"cphi": (-0.1, -0.065), "vermilion": (-0.04, -0.035), "lip_edge": (-0.03, -0.035), "sbal": (-0.03, 0)}
# With both sides open the prolabium shrinks towards the columella instead of swinging aside.
_PROLABIUM_SHIFTS = {"sill_medial": (-0.01, 0), "cphi": (-0.05, -0.075), "free_medial": (-0.04, -0.14)}


@dataclass(frozen=True, eq=False)
class Opened:
    """`before` marks `photo`. `truth` is where a perfect repair would put the same points, in `original`.

    `destroyed` is the part of `original` that `photo` no longer holds in any form.
    """

    photo: Photo
    before: Landmarks
    original: Photo
    truth: Landmarks
    destroyed: Mask


def read_intact(path, mouth_pixels=None):
    """A shared photo and its landmarks, resized if the mouth is to be `mouth_pixels` wide."""
    photo = read_photo(path)
    points = {name: tuple(point) for name, point in json.loads(path.with_suffix(".json").read_text())["points"].items()}
    if mouth_pixels:
        scale = mouth_pixels / mouth_width(points)
        interpolation = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_AREA
        photo = generated_photo(cv2.resize(photo.pixels, None, fx=scale, fy=scale, interpolation=interpolation))
        points = {name: as_point(np.add(point, 0.5) * scale - 0.5) for name, point in points.items()}
    return photo, Landmarks(Cleft(), points)


def generated_photo(pixels):
    pixels = np.ascontiguousarray(pixels)
    return Photo(pixels, hashlib.sha256(pixels.data).hexdigest(), synthetic=True)


def moving_least_squares(sites, values, places):
    """At each place, the value of a plane fitted to the sites, the nearest of which count for most."""
    offsets = sites - places[:, None]
    design = np.dstack([np.ones(offsets.shape[:2]), offsets])
    weighted = design.transpose(0, 2, 1) / ((offsets**2).sum(axis=2)[:, None] + 1e-5) ** 1.3
    return np.linalg.solve(weighted @ design, weighted @ values)[:, 0]


def open_cleft(photo, intact, cleft, seed=0, look=None, interpolate=moving_least_squares):
    """Open `cleft` in a photo with the base landmarks. The seed picks the severity and, unless given, the `look`."""
    rng = np.random.default_rng(seed)
    severity = {side: rng.uniform(*_SEVERITY[cleft.on(side)]) for side in cleft.open_sides}
    look = look or Look(teeth=rng.random() < 0.35, premaxilla=rng.random())
    frame = face_frame(intact.points)
    source = {name: np.array(point) for name, point in frame.points_to_face(intact.points).items()}
    lip_line = _trace_lip_line(photo, frame, source)
    source |= _kept_edges(source, lip_line, severity)
    moved = _displaced(source, severity, rng)
    before = Landmarks(cleft, frame.points_to_photo(moved | _nostrils(moved)))

    destroyed = np.zeros(photo.pixels.shape[:2], np.uint8)
    for side in severity:
        cv2.fillPoly(destroyed, [np.rint(frame.to_photo(_between_incisions(source, side))).astype(np.int32)], 1)
    remains = cv2.inpaint(photo.pixels * (1 - destroyed[..., None]), destroyed, 2, cv2.INPAINT_TELEA)
    rendering = render(before, photo.size, _complexion(remains, frame, source), look, seed)
    warped = _warp(remains, rendering, source, moved, lip_line, interpolate)
    opened = _composed(remains, warped, rendering, source, moved, lip_line, rng)

    truth = dict(source)
    for side in severity:
        (sill_medial, sill_lateral), (peak, noordhoff), (free_medial, free_lateral) = sutured_pairs(side)
        truth[sill_medial] = truth[sill_lateral] = between(source[sill_medial], source[sill_lateral])
        truth[noordhoff], truth[free_lateral] = source[peak], source[free_medial]
    known = [name for name in (*EYES, *required_names(cleft)) if name in source]
    return Opened(
        generated_photo(opened),
        replace(before, points={name: before.points[name] for name in known}),
        photo,
        Landmarks(cleft, frame.points_to_photo({name: truth[name] for name in known})),
        destroyed > 0,
    )


def _sample(pixels, frame, positions):
    where = frame.to_photo(positions).astype(np.float32).reshape(1, -1, 2)
    return cv2.remap(pixels, where, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)[0]


def _trace_lip_line(photo, frame, points):
    """The upper lip's free border: where each of three columns, all clear of the erased strips, first gets dark."""
    knots = []
    for side in ("r", None, "l"):
        top = between(points[f"cphi_{side}"], points[f"ch_{side}"], 0.55) if side else points["ls"]
        column = np.linspace(top + 0.03 * DOWN, (top[0], max(points["sti"][1], top[1] + 0.06) + 0.03), 40)
        brightness = _sample(photo.pixels, frame, column).mean(axis=1)
        knots.append(column[np.argmax(brightness <= brightness.min() + 0.12 * np.ptp(brightness))])
    return spline(points["ch_r"], *knots, points["ch_l"])


def _kept_edges(points, lip_line, severity):
    """Where the edges of the tissue that survives lie in the intact face."""

    def on_lip_line(point):
        return np.array([point[0], np.interp(point[0], *lip_line.T)])

    edges = {}
    for side in SIDES:
        peak, corner, sn, sbal = (points[name] for name in (f"cphi_{side}", f"ch_{side}", "sn", f"sbal_{side}"))
        if side in severity:
            edges[f"free_medial_{side}"] = on_lip_line(peak)
            peak = edges[f"noordhoff_{side}"] = between(peak, corner, 0.06 + 0.18 * severity[side])
            edges[f"free_lateral_{side}"] = on_lip_line(peak)
            edges[f"sill_medial_{side}"] = between(sn, sbal, 0.36)
            edges[f"sill_lateral_{side}"] = between(sn, sbal, 0.48 + 0.12 * severity[side])
        edges[f"vermilion_{side}"] = between(peak, corner)
        edges[f"lip_edge_{side}"] = on_lip_line(between(peak, corner))
    return edges


def _displaced(source, severity, rng):
    moved = dict(source)

    def shift(shifts, suffix, side, amount):
        for stem, step in shifts.items():
            jittered = np.multiply(step, (OUTWARD[side], 1)) + rng.normal(0, 0.006, 2)
            moved[stem + suffix] = moved[stem + suffix] + amount * jittered

    for side, amount in severity.items():
        other = "r" if side == "l" else "l"
        both = min(amount, severity.get(other, 0), 1)
        shift(_LATERAL_SHIFTS, f"_{side}", side, amount)
        shift(_PROLABIUM_SHIFTS, f"_{side}", side, both)
        shift({"ls": (0, -0.04)}, "", side, both)
        if (swing := amount - severity.get(other, 0)) > 0:
            shift(_MEDIAL_SHIFTS, f"_{side}", side, swing)
            shift(_MIDLINE_SHIFTS, "", side, swing)
            shift(_SOUND_SHIFTS, f"_{other}", side, swing)
            if other in severity:
                follows = dict.fromkeys(("free_medial", "noordhoff", "free_lateral"), _SOUND_SHIFTS["cphi"])
                follows |= dict.fromkeys(("sill_medial", "sill_lateral"), (-0.06, 0))
                shift(follows, f"_{other}", side, swing)
    return moved


def _nostrils(points):
    """Seen from straight ahead, as these photos are, a nostril is lower than a phantom's usual one."""
    places = {"medial": (0.25, 0.03), "top": (0.56, 0.078), "lateral": (0.9, 0.04)}
    return {
        f"nostril_{stem}_{side}": between(points["sn"], points[f"sbal_{side}"], share) - rise * DOWN
        for side in SIDES
        for stem, (share, rise) in places.items()
    }


def _between_incisions(points, side, overshoot=0.0):
    medial, lateral = np.array([[points[name] for name in pair] for pair in sutured_pairs(side)]).transpose(1, 0, 2)
    return np.vstack([medial, medial[-1] + overshoot * DOWN, lateral[-1] + overshoot * DOWN, lateral[::-1]])


def _complexion(pixels, frame, points):
    def colour(start, end):
        return linear(np.median(_sample(pixels, frame, np.linspace(start, end, 20)), axis=0))

    skin = colour(*(between(points[f"sbal_{side}"], points[f"vermilion_{side}"]) for side in SIDES))
    upper, lower = (colour(points["sti"] + (-0.15, y), points["sti"] + (0.15, y)) for y in (-0.07, 0.07))
    # Mucosa is far less pigmented than skin, but is seen under the same lamp and exposure.
    mucosa = np.sqrt(lower * Complexion.of_tone(0.5).mucosa * np.sqrt(skin.mean() / 0.35))
    return Complexion(skin, (upper + lower) / 2, mucosa)


def _warp(pixels, rendering, source, moved, lip_line, interpolate):
    """The photo with its tissue at `moved`. Nothing changes outside a ring round the nose and mouth."""
    frame, free_border = rendering.frame, rendering.contours.free_border
    pairs = [(moved[name], source[name]) for name in source if name not in (*EYES, "sti")]
    tubercle = rendering.contours.halves[0].free_border[0][0]
    pairs.append((tubercle, (source["ls"][0], np.interp(source["ls"][0], *lip_line.T))))
    pairs += [(end + 0.15 * DOWN,) * 2 for end in free_border[[0, -1]]]
    for side in rendering.contours.halves:
        if side.extent.is_open:
            for pair in zip(*sutured_pairs(side.side)[:2], strict=True):
                pairs.append(tuple(between(*(points[name] for name in pair)) for points in (moved, source)))
    centre, radii = np.array([0, -0.35]), np.array([0.95, 0.75])
    turn = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    pairs += [(point, point) for point in centre + 0.92 * radii * np.column_stack([np.cos(turn), np.sin(turn)])]
    ends, starts = np.array(pairs).transpose(1, 0, 2)

    easel = rendering.easel
    coarse = np.stack(np.meshgrid(*np.linspace(centre - radii, centre + radii, 96).T), axis=-1)
    steps = interpolate(ends, starts - ends, coarse.reshape(-1, 2)).reshape(coarse.shape)
    steps *= np.clip((1 - np.linalg.norm((coarse - centre) / radii, axis=-1, keepdims=True)) * 8, 0, 1)
    cells = np.stack(np.broadcast_arrays(easel.x, easel.y), axis=-1)
    lookup = (((cells - centre) / radii + 1) * 95 / 2).astype(np.float32)
    steps = cv2.remap((steps @ frame.axes).astype(np.float32), lookup, None, cv2.INTER_LINEAR)
    rows, columns = np.indices(pixels.shape[:2], dtype=np.float32)
    across, down = (rendering.in_photo(np.ascontiguousarray(step)) for step in steps.transpose(2, 0, 1))
    return cv2.remap(pixels, columns + across, rows + down, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def _focus(pixels, frame):
    """The photo's blur in pixels, from how much a further blur of one pixel flattens its sharpest edges."""
    side = round(1.2 * frame.scale)
    patch = cv2.getRectSubPix(pixels, (side, side), as_point(frame.to_photo((0, -0.25))))[..., 1].astype(np.float32)
    sharp, soft = (np.percentile(np.hypot(*np.gradient(image)), 99.7) for image in (patch, blurred(patch, 1.0)))
    return float(np.clip(1 / np.sqrt(max((sharp / soft) ** 2 - 1, 1e-3)), 0.4, 0.025 * frame.scale))


def _composed(remains, warped, rendering, source, moved, lip_line, rng):
    easel, contours, regions = rendering.easel, rendering.contours, rendering.regions

    # Paint that is sharper than the photo would give the cleft away.
    focus = 0.6 * _focus(remains, rendering.frame) / rendering.frame.scale

    def cover(field, softness):
        return np.clip(rendering.in_photo(easel.blur(field, np.hypot(softness, focus))), 0, 1)[..., None]

    def painting(colour):
        return 255 * np.dstack([cover(np.clip(channel, 1e-4, 1) ** (1 / GAMMA), 0) for channel in colour])

    below = easel.fill(contours.free_border, [(2, 0), (2, 2), (-2, 2), (-2, 0)]) * (1 - regions.nose)
    picture = mix(warped.astype(np.float32), remains, cover(below, 0.005))

    margins = easel.blank()
    for half in contours.halves:
        if half.extent.is_open:
            margins += easel.fill(_between_incisions(moved, half.side, overshoot=0.02))
        if half.extent is Extent.COMPLETE:
            margins += easel.fill(half.nostril_rim, half.nostril_floor + 0.02 * DOWN)
    painted = painting(rendering.colour)
    # Carry the photo's own light into the margins, as a smooth ratio taken from the tissue beside them.
    beside = cover((1 - np.minimum(margins + below + regions.nostrils, 1)), 0.004) ** 4
    reach = 0.04 * rendering.frame.scale
    gain = (blurred(picture * beside, reach) + 0.5) / (blurred(painted * beside, reach) + 0.5)
    picture = mix(picture, painted * gain, np.minimum(1.5 * cover(np.minimum(margins, 1), 0.014), 1))

    uncovered = below * easel.fill(lip_line + 0.004 * DOWN, [(0.6, -1.5), (-0.6, -1.5)])
    uncovered *= ramp(np.abs(easel.x), 0.53, 0.42)
    # In an open mouth the photo's own inside carries on below the paint.
    middle = lip_line[len(lip_line) // 2]
    apart = ramp(source["sti"][1] - middle[1], 0.035, 0.07) * np.minimum(1.6 * easel.stroke(lip_line, 0.045), 1)
    darkness = np.minimum(rendering.mouth.colour, linear(_sample(remains, rendering.frame, middle + 0.01 * DOWN)))
    inside = mix(rendering.mouth.colour, darkness, apart)
    shade = cover(uncovered, 0.022) * (1 - cover(below, 0.004))
    picture = mix(picture * (1 - 0.5 * shade), painting(inside), cover(uncovered, 0.004))
    touched = cover(np.minimum(margins + uncovered, 1), 0.01)
    grain = np.median(np.abs(remains - blurred(remains.astype(np.float32), 1.0))[touched[..., 0] > 0.01])
    picture += touched * rng.normal(0, grain, touched.shape)
    return np.clip(picture + 0.5, 0, 255).astype(np.uint8)
