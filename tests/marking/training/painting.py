"""Bends an intact face to a random shape and paints its cleft, quickly and in every style.

Realism matters less than variety here: whatever changes at random, the network cannot lean on.
"""

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, SIDES, Extent
from cheilo.anatomy.curves import evenly, rounded
from cheilo.arrays import as_pairs

SIZE, SPAN = 112, 2.4
CANVAS = Canvas(0j, 1 + 0j, complex(-SPAN / 2, -0.27 - SPAN / 2), (SIZE - 1) / SPAN, (SIZE, SIZE))
GRID = (CANVAS.x + 1j * CANVAS.y[:, None]).astype(np.complex64)
_PAIRED = ("en", "al", "sbal", "cphi", "ch", "vermilion", "lip_edge", "lower_edge", "nostril_top", "free_medial")
_RIM = 1.5 * np.exp(2j * np.pi * (np.arange(8) + 0.5) / 8) - 0.27j


def paint(rng, sources, shape, cleft):
    """One of the source faces, or a blend of two, with this shape: RGB from 0 to 1 on `CANVAS`."""
    source, other = (sources[index] for index in rng.integers(len(sources), size=2))
    picture, skin, lip = _bend(source, shape, cleft), source.skin, source.lip
    if rng.random() < 0.4:
        _cover(picture, _bend(other, shape, cleft) * (skin / other.skin), (0.4 + 0.7 * blotches(rng, 4)).clip(0, 1))
    if rng.random() < (0.015 if cleft.open_sides else 0.14):
        _moustache(rng, picture, shape, skin, covers_lip=not cleft.open_sides)
    if rng.random() < 0.4:
        # The medial and lateral elements face different ways, and catch the light differently.
        for name in ("ls", "noordhoff_r", "noordhoff_l"):
            _, dome = _lump(shape[name] - 0.06j, rng.uniform(0.1, 0.2), rng.uniform(0.14, 0.25))
            picture *= (1 + rng.normal(0.03, 0.15) * dome * dome)[..., None]
    if rng.random() < 0.35:
        _open_nostrils(rng, picture, shape, skin)
    margins = {side: _margins(rng, shape, side, cleft) for side in cleft.open_sides}
    for side, (medial, lateral) in margins.items():
        _line_margins(rng, picture, shape, side, cleft.on(side), medial, lateral, lip)
    for side in SIDES:
        if cleft.on(side) in (Extent.REPAIRED, Extent.MICROFORM, Extent.INCOMPLETE):
            _furrow(rng, picture, shape, side, cleft.on(side), margins.get(side))
    upper = _upper_edge(shape, margins)
    lower = rounded(np.array([shape[name] for name in ("ch_l", "lower_edge_l", "sti", "lower_edge_r", "ch_r")]))
    if margins or (shape["sti"] - shape["stomion"]).imag > 0.03:
        gap = CANVAS.filled(np.concatenate([upper, lower]))
        _round_edges(rng, picture, gap)
        inside = _mouth(rng, shape, cleft, margins, lip, skin, gap)
        _cover(picture, inside, CANVAS.blurred(gap, rng.uniform(0.004, 0.014)))
        _cover(picture, lip * rng.uniform(0.1, 0.6), CANVAS.blurred(CANVAS.stroked([upper]), 0.012) * rng.uniform(0, 1))
    _distract(rng, picture, shape, skin)
    return picture


def blotches(rng, cells):
    """Smooth noise of about unit strength, with so many blotches across the canvas."""
    coarse = rng.standard_normal((cells, cells), np.float32)
    return cv2.resize(coarse, (SIZE, SIZE), interpolation=cv2.INTER_CUBIC)


def _bend(source, shape, cleft):
    names = ["sn", "ls", "prn", "stomion", "sti", "li", *(f"{stem}_{side}" for stem in _PAIRED for side in SIDES)]
    names += [f"{stem}_{side}" for stem in ("noordhoff", "free_lateral") for side in cleft.open_sides]
    names += [f"sill_{element}_{side}" for element in ("medial", "lateral") for side in cleft.open_sides]
    targets = np.array([*(shape[name] for name in names), *_RIM])
    origins = np.array([*(source.shape[name] for name in names), *_RIM])
    affine = np.column_stack([np.ones(len(targets)), as_pairs(targets)])
    kernel = -np.abs(targets - targets[:, None]) + 0.004 * np.eye(len(targets))
    weights = np.linalg.solve(np.block([[kernel, affine], [affine.T, np.zeros((3, 3))]]), [*origins, 0, 0, 0])
    coarse = (GRID[::2, ::2] + GRID[1::2, 1::2]) / 2
    bent = -np.abs(coarse[..., None] - targets.astype(np.complex64)) @ as_pairs(weights[:-3]).astype(np.float32)
    bent += as_pairs(weights[-3] + weights[-2] * coarse.real + weights[-1] * coarse.imag)
    where = cv2.resize(bent, (SIZE, SIZE))
    return source.canvas.sample(source.pixels, where[..., 0] + 1j * where[..., 1])


def _cover(picture, colour, alpha):
    picture += (np.asarray(colour, np.float32) - picture) * alpha[..., None]


def _lump(centre, half_width, half_height, tilt=0.0, squareness=2):
    """An oval's mask, and its dome: 1 at the centre and 0 at the rim."""
    place = (GRID - np.complex64(centre)) * np.complex64(np.exp(-1j * tilt))
    across, down = np.square(place.real / np.float32(half_width)), np.square(place.imag / np.float32(half_height))
    dome = 1 - (across + down if squareness == 2 else across * across + down * down)
    return (dome * 3.5).clip(0, 1), np.sqrt(dome.clip(0, 1))


def _margins(rng, shape, side, cleft):
    """The medial and lateral edges of the gap, each from the free border upwards."""
    u, out, extent = rng.uniform, OUTWARD[side], cleft.on(side)
    stems = ("free_medial", "cphi", "sill_medial", "free_lateral", "noordhoff", "sill_lateral")
    foot, peak, sill, outer_foot, outer_peak, outer_sill = (shape[f"{stem}_{side}"] for stem in stems)
    width = abs((outer_peak - peak).real)
    if extent is Extent.COMPLETE:
        floor = abs((outer_sill - sill).real)
        top, outer_top = sill + out * floor * u(0.03, 0.35), outer_sill - out * floor * u(0.03, 0.35)
        inner = max(out * peak.real + width * u(0.12, 0.36), out * foot.real + 0.015)
        outer = min(out * outer_peak.real - width * u(0.15, 0.42), out * outer_foot.real + 0.01)
        middle = complex(out * min(inner, outer - 0.02), peak.imag - u(0, 0.35) * (peak - sill).imag)
        outer_middle = complex(out * outer, outer_peak.imag - u(0, 0.35) * (outer_peak - outer_sill).imag)
    else:
        share = u(0.4, 0.6)
        mouth, nose = peak + (outer_peak - peak) * share, sill + (outer_sill - sill) * u(0.3, 0.7)
        base = foot + (outer_foot - foot) * share
        if extent is Extent.MICROFORM:
            apex = base + (mouth - base) * u(0.25, 1.1)
        else:
            apex = mouth + (nose - mouth) * u(0.05, 0.85)
        blunt = out * width * u(0, 0.08)
        top, outer_top = apex - blunt, apex + blunt
        # From two rounded margins that nearly touch to a wide arch.
        closeness, rise = u(0.1, 0.95), u(0.35, 0.55)
        middle = complex(foot.real + (top - foot).real * closeness, foot.imag + (top - foot).imag * rise)
        span = outer_top - outer_foot
        outer_middle = outer_foot + complex(span.real * np.clip(closeness + u(-0.2, 0.3), 0, 1), span.imag * rise)
    return rounded(np.array([foot, middle, top])), rounded(np.array([outer_foot, outer_middle, outer_top]))


def _upper_edge(shape, margins):
    halves = []
    for side in SIDES:
        corner = rounded(np.array([shape[f"{stem}_{side}"] for stem in ("free_lateral", "lip_edge", "ch")]))
        notch = []
        if side in margins:
            medial, lateral = margins[side]
            notch = [*medial, *lateral[::-1]]
        halves.append(np.array([shape[f"free_medial_{side}"], *notch, *corner]))
    return np.concatenate([halves[0][::-1], [shape["stomion"]], halves[1]])


def _line_margins(rng, picture, shape, side, extent, medial, lateral, lip):
    """The vermilion runs on from each peak and thins out up the margin, with the white roll beside it."""
    u = rng.uniform
    colour = lip * u(0.8, 1.25) * np.array([1, *[u(0.85, 1.15)] * 2], np.float32)
    borders, mask = [], np.zeros(CANVAS.shape, np.float32)
    for margin, stem, away in ((medial, "cphi", -OUTWARD[side]), (lateral, "noordhoff", OUTWARD[side])):
        peak = shape[f"{stem}_{side}"]
        end = evenly(margin, 20)[rng.integers(13, 20)] if extent is Extent.COMPLETE else margin[-1] - 1j * u(0, 0.04)
        end = complex(end.real, min(end.imag, peak.imag - 0.015))
        border = rounded(np.array([peak, (peak + end) / 2 + complex(away, -0.6) * u(-0.005, 0.03), end]))
        borders.append(border)
        mask = np.maximum(
            mask, CANVAS.filled(np.concatenate([border, margin[margin.imag > end.imag][::-1], margin[:1]]))
        )
    textured = colour * (1 + u(0, 0.08) * blotches(rng, 36))[..., None]
    _cover(picture, textured, CANVAS.blurred(mask, u(0.006, 0.02)) * u(0.55, 1))
    roll = CANVAS.blurred(CANVAS.stroked([border - 0.012j for border in borders]), 0.012)
    picture *= (1 + roll * u(-0.2, 0.35))[..., None]


def _furrow(rng, picture, shape, side, extent, margins):
    u = rng.uniform
    top = (shape[f"sill_medial_{side}"] + shape[f"sill_lateral_{side}"]) / 2
    foot = margins[0][-1] if margins else shape[f"cphi_{side}"]
    line = rounded(np.array([top - 0.02j, (top + foot) / 2 + rng.normal(0, 0.012 if margins else 0.025), foot]))
    width = u(0.008, 0.03)
    groove = CANVAS.blurred(CANVAS.stroked([line]), width) * (width / 0.014)
    depth = {Extent.REPAIRED: u(-0.15, 0.2), Extent.MICROFORM: u(0.03, 0.3), Extent.INCOMPLETE: u(0, 0.55)}[extent]
    picture *= 1 - groove.clip(0, 1)[..., None] * depth * np.array([u(0.6, 1), 1, 1], np.float32)


def _open_nostrils(rng, picture, shape, skin):
    """A baby photographed lying down shows more of the nostrils than the source faces do."""
    height, colour, strength = rng.uniform(0.035, 0.08), skin * (rng.uniform(0.15, 0.8), 0.2, 0.2), rng.uniform(0.5, 1)
    for side in SIDES:
        floor = shape[f"sbal_{side}"] - shape["sn"]
        centre = shape["sn"] + 0.55 * floor - 1j * (height + 0.015)
        mask, _ = _lump(centre, 0.32 * abs(floor) + 0.01, height, OUTWARD[side] * rng.uniform(-0.1, 0.5))
        _cover(picture, colour, CANVAS.blurred(mask, 0.012) * strength)


def _round_edges(rng, picture, gap):
    """Lights the lip as if it curved away into the gap."""
    height = 1 - CANVAS.blurred(gap, rng.uniform(0.025, 0.06))
    down, across = np.gradient(height)
    light = rng.uniform(0, 0.7) * (height - 1) + rng.normal(0, 1.0) * across + rng.normal(0.3, 0.7) * down
    picture *= (1 + light).clip(0.2, 1.5)[..., None]


def _mouth(rng, shape, cleft, margins, lip, skin, gap):
    """What shows between the lips and through the cleft: shadow, tongue, gums, teeth and the nose's lining."""
    u = rng.uniform
    redness = u(0.4, 0.75)
    gum = np.array([1, redness, redness * u(0.9, 1.12)], np.float32) * max(lip[0], u(0.45, 0.85)) * u(0.8, 1.15)
    if rng.random() < 0.25:
        gum = (gum + skin) / 2
    darkness = rng.choice([u(0.03, 0.25), u(0.25, 0.7)], p=[0.65, 0.35])
    inside = gum * np.array([1, *[u(0.55, 1)] * 2], np.float32) * darkness
    inside = inside * np.exp(u(0.05, 0.45) * blotches(rng, rng.integers(8, 22)))[..., None]

    def add(colour, *oval, **style):
        mask, dome = _lump(*oval, **style)
        flatness = u(0.35, 0.9)
        _cover(inside, colour * (flatness + (1 - flatness) * dome)[..., None], mask)

    opening = (shape["sti"] - shape["stomion"]).imag
    if rng.random() < 0.55:
        add(gum * u(0.5, 1.1), shape["sti"] + complex(u(-0.1, 0.1), 0.04), u(0.22, 0.42), 0.06 + opening * u(0.2, 0.9))
    teeth, enamel = rng.random() < 0.33, np.array([1, u(0.88, 1), u(0.72, 0.98)], np.float32) * u(0.6, 1)
    gum_line = shape["stomion"].imag + u(-0.1, 0.04)
    if not margins and rng.random() < 0.4:
        add(gum, complex(0, gum_line - 0.03), 0.4, 0.12)
    for side, (medial, lateral) in margins.items():
        out, middle = OUTWARD[side], (medial[4] + lateral[4]) / 2
        width = abs((lateral[4] - medial[4]).real)
        if rng.random() < (0.25 if cleft.on(side) is Extent.COMPLETE else 0.6):
            add(gum * u(0.6, 1.1), middle - 1j * u(0, 0.08), 0.3, u(0.1, 0.22), squareness=4)
            continue
        if rng.random() < 0.4:
            add(gum * u(0.4, 0.9), medial[-1] + out * width * u(0, 0.4), u(0.03, 0.08), u(0.08, 0.2), u(-0.5, 0.5))
        if rng.random() < 0.8:
            centre = medial[3] + complex(-out * u(0, 0.08), u(-0.02, 0.06))
            add(gum * u(0.8, 1.15), centre, 0.08 + width * u(0.1, 0.6), u(0.07, 0.14), -out * u(0, 0.7))
        if rng.random() < 0.6:
            add(
                gum * u(0.6, 1.05),
                lateral[3] + out * u(0, 0.06),
                0.06 + width * u(0, 0.35),
                u(0.06, 0.13),
                out * u(0, 0.7),
            )
    premaxilla = cleft.is_bilateral and rng.random() < 0.75
    if premaxilla:
        centre, height = shape["stomion"] + complex(rng.normal(0, 0.03), u(-0.05, 0.04)), u(0.09, 0.17)
        add(gum * u(0.9, 1.25), centre, u(0.14, 0.29), height, rng.normal(0, 0.2))
        gum_line = centre.imag + height * 0.6
    if teeth:
        size, length = u(0.04, 0.068), u(0.04, 0.1)
        for place in np.arange(-2.5, 3) * size * u(2, 2.5) + shape["stomion"].real * u(0, 1):
            if rng.random() < (0.55 if margins else 0.92):
                centre = complex(place, gum_line + length * 0.6 + rng.normal(0, 0.025 if margins else 0.004))
                add(enamel, centre, size, length, rng.normal(0, 0.3 if margins else 0.04), squareness=4)
    inside *= (1 - u(0, 0.9) * (1 - CANVAS.blurred(gap, 0.025)))[..., None]
    for side, (medial, lateral) in margins.items():
        if cleft.on(side) is Extent.COMPLETE:
            _join_nostril(rng, inside, gap, medial[-1], lateral[-1], gum)
    return inside


def _join_nostril(rng, inside, gap, medial, lateral, gum):
    """A complete cleft has no nostril floor: the gap runs on under the flattened ala."""
    u, span = rng.uniform, lateral - medial
    height = u(0.035, 0.12)
    centre = (medial + lateral) / 2 - 1j * height * u(0.1, 0.6)
    mask, _ = _lump(centre, abs(span) / 2 + u(0.01, 0.07), height, np.arctan(span.imag / span.real) + u(-0.2, 0.2))
    np.maximum(gap, mask, out=gap)
    _cover(inside, gum * u(0.03, 0.3), CANVAS.blurred(mask, u(0.015, 0.05)) * u(0.3, 1))


def _distract(rng, picture, shape, skin):
    """Things on any lip that are not a cleft: a shadow, cheek folds, a deep philtrum, a tube, wet highlights."""
    u = rng.uniform
    lip_middle = (shape["sn"] + shape["ls"]) / 2
    if rng.random() < 0.2:
        mask, _ = _lump(
            shape["sn"] + complex(rng.normal(0, 0.18), 0.02), u(0.15, 0.4), u(0.06, 0.2), rng.normal(0, 0.4)
        )
        picture *= (1 - u(0.15, 0.55) * CANVAS.blurred(mask, u(0.01, 0.05)))[..., None]
    if rng.random() < 0.2:
        folds = [
            rounded(
                np.array(
                    [
                        shape[f"al_{s}"],
                        shape[f"ch_{s}"] + OUTWARD[s] * 0.1 - 0.25j,
                        shape[f"ch_{s}"] + OUTWARD[s] * 0.14,
                    ]
                )
            )
            for s in SIDES
        ]
        picture *= (1 - u(0.3, 1.2) * CANVAS.blurred(CANVAS.stroked(folds), u(0.015, 0.035)).clip(0, 0.5))[..., None]
    if rng.random() < 0.2:
        mask, _ = _lump(lip_middle + rng.normal(0, 0.03), u(0.03, 0.07), u(0.08, 0.14))
        picture *= (1 - u(0.05, 0.3) * CANVAS.blurred(mask, 0.02))[..., None]
    if rng.random() < 0.06:
        side = SIDES[rng.integers(2)]
        start = shape[f"nostril_top_{side}"] + 0.06j
        tube = rounded(start + np.array([0, complex(OUTWARD[side] * 0.2, 0.12), complex(OUTWARD[side], u(-0.3, 0.5))]))
        _cover(picture, u(0.6, 1, 3), CANVAS.stroked([tube], 2) * u(0.5, 1))
    if rng.random() < 0.15:
        mask, _ = _lump(complex(rng.choice([-1, 1]) * u(0.75, 1.1), u(-0.6, 0.7)), u(0.15, 0.35), u(0.15, 0.5), u(0, 3))
        _cover(picture, skin * u(0.2, 1.3) if rng.random() < 0.5 else u(0, 1, 3), mask)
    if rng.random() < 0.5:
        wet, _ = _lump(shape["stomion"], 0.45, 0.3)
        _cover(picture, (1, 1, 1), wet * (blotches(rng, 48) - u(1.4, 2.2)).clip(0, 0.9))


def _moustache(rng, picture, shape, skin, covers_lip):
    """Hair between nose and mouth is as dark and streaky as a bilateral cleft."""
    u = rng.uniform
    top, wide = shape["sn"] + 1j * u(0, 0.08), u(0, 0.15)
    foot = shape["ls"] + (shape["stomion"] - shape["ls"]) * (u(0, 1.2) if covers_lip else 0)
    tips = [shape[f"ch_{side}"] + complex(OUTWARD[side] * wide, u(-0.06, 0.1)) for side in SIDES]
    shoulders = [complex(shape[f"al_{side}"].real, top.imag + u(0.03, 0.15)) for side in SIDES]
    mask = CANVAS.filled(rounded(np.array([tips[0], shoulders[0], top, shoulders[1], tips[1], foot, tips[0]])))
    if rng.random() < 0.4:
        mask *= 1 - _lump((top + foot) / 2, u(0.02, 0.07), 0.25)[0] * u(0.4, 1)
    if rng.random() < 0.4:
        chin = (GRID.imag - shape["li"].imag - u(0, 0.15)) + np.square(GRID.real) * u(0.5, 1.5)
        mask = np.maximum(mask, ((chin > 0) & (np.abs(GRID.real) < u(0.6, 1.2))).astype(np.float32))
    hairs = cv2.resize(rng.standard_normal((rng.integers(10, 40), rng.integers(40, 90)), np.float32), (SIZE, SIZE))
    colour = skin * u(0.12, 0.75) * np.exp(hairs * u(0.1, 0.6))[..., None]
    _cover(picture, colour, CANVAS.blurred(mask, u(0.01, 0.04)) * u(0.5, 1))
