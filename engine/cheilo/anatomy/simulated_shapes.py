"""Simulated lips seen from straight ahead with the mouth shut: intact, cleft and repaired.

A point is the complex number x + iy, in mouth widths from the middle of the mouth, with y towards the chin.
The constants are assumptions, set so that a cohort's measures match the published ones (docs/starter-model.md).
"""

import math
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Extent, Side, other_side
from cheilo.anatomy.published import published

Shape = dict[str, complex]

# In mouth widths: a newborn's mean, an adult's mean, and the spread between people.
_PROPORTIONS = {
    "eye_offset": (0.42, 0.33, 0.03),
    "eye_to_nose": (0.93, 0.82, 0.06),
    "ala_offset": (0.44, 0.37, 0.03),
    "ala_thickness": (0.12, 0.115, 0.022),
    "ala_height": (0.135, 0.125, 0.022),
    "columella_drop": (0.008, 0.012, 0.02),
    "skin_height": (0.28, 0.27, 0.04),
    "vermilion_height": (0.165, 0.15, 0.025),
    "peak_offset": (0.1, 0.115, 0.014),
    "bow_depth": (0.028, 0.028, 0.007),
    "lip_arch": (0.04, 0.025, 0.03),
    "nostril_height": (0.06, 0.055, 0.01),
    "mouth_shift": (0.0, 0.0, 0.02),
    "mouth_tilt": (0.0, 0.0, 0.025),
}
# The distance between the future peaks of one cleft: mean and spread.
_WIDTHS = {Extent.MICROFORM: (0.075, 0.02), Extent.INCOMPLETE: (0.29, 0.06), Extent.COMPLETE: (0.465, 0.075)}
_BILATERAL_NARROWING = 0.62
_LARGEST_DRAW = 2.5


@dataclass(frozen=True)
class Person:
    """A cleft, and the seeds of everything in which people with that cleft differ."""

    cleft: Cleft
    seed: int

    def draws(self, topic: int, count: int) -> list[float]:
        """This person's own standard normal numbers, the same at every visit."""
        normal = np.random.default_rng([self.seed, topic]).standard_normal(count)
        return list(map(float, np.clip(normal, -_LARGEST_DRAW, _LARGEST_DRAW)))


def shape_of(person: Person, age_months: float, family: str | None = None, months: float = 12.0) -> Shape:
    """The face at an age; with `family`, as that procedure leaves it `months` after closing every open side."""
    build = _build(person, age_months)
    shape = _intact(build)
    clefts = {side: _cleft_draws(person, side) for side in SIDES if person.cleft.on(side) is not Extent.NONE}
    still_open = () if family else person.cleft.open_sides
    if family and person.cleft.is_bilateral:
        _heal_both(shape, clefts, family, months)
    for side in clefts:
        if side not in still_open and not (family and person.cleft.is_bilateral):
            _heal(shape, side, clefts[side], months if person.cleft.on(side).is_open else 12.0)
    for side in still_open:
        _open_lateral(shape, side, clefts[side], build, bilateral=len(still_open) == 2)
    if len(still_open) == 2:
        _open_prolabium(shape, clefts, build)
    elif still_open:
        _open_medial(shape, still_open[0], clefts[still_open[0]], build)
    for side in SIDES:
        height = build["nostril_height"]
        if side in clefts and side not in still_open:
            course = published().nostril_height(family or "")
            height *= 1 + (course.at(months) - 1) * clefts[side]["severity"] + course.sd * clefts[side]["rim"]
        _add_outline(shape, side, height, build, clefts[side]["severity"] if side in still_open else None)
    return _with_eyes(shape, build)


def _build(person: Person, age_months: float) -> dict[str, float]:
    maturity = min(1.0, math.log1p(age_months / 6) / math.log1p(216 / 6))
    draws = person.draws(0, len(_PROPORTIONS))
    return {
        name: newborn + (adult - newborn) * maturity + spread * draw
        for (name, (newborn, adult, spread)), draw in zip(_PROPORTIONS.items(), draws, strict=True)
    }


def _cleft_draws(person: Person, side: Side) -> dict[str, float]:
    names = (
        *("width", "share", "septum", "sound_ala", "flare", "droop", "rise", "retraction", "lateral", "vermilion"),
        *("sill", "prolabium", "height_after", "length_after", "nostril_after", "droop_after", "septum_after"),
        *("nose_after", "rim", "bow_after"),
    )
    draws = dict(zip(names, person.draws(1 + SIDES.index(side), len(names)), strict=True))
    mean, spread = _WIDTHS.get(person.cleft.on(side), _WIDTHS[Extent.INCOMPLETE])
    width = mean + spread * draws["width"]
    return draws | {
        "width": width,
        # 1 for a typical complete cleft; even a microform leaves its mark on the nose.
        "severity": 0.25 + 0.75 * width / _WIDTHS[Extent.COMPLETE][0],
        "sill_share": (0.66 if person.cleft.on(side) is Extent.COMPLETE else 0.32) + 0.04 * draws["sill"],
    }


def _intact(build: dict[str, float]) -> Shape:
    lips_meet = -build["lip_arch"]
    peak = lips_meet - build["vermilion_height"]
    columella = peak - build["skin_height"]
    base = columella - build["columella_drop"]
    shape = {"sn": 1j * columella, "ls": 1j * (peak + build["bow_depth"]), "sti": 1j * lips_meet}
    for side, outward in OUTWARD.items():
        shape[f"al_{side}"] = complex(outward * build["ala_offset"], base - build["ala_height"])
        shape[f"sbal_{side}"] = complex(outward * (build["ala_offset"] - build["ala_thickness"]), base)
        shape[f"cphi_{side}"] = complex(outward * build["peak_offset"], peak)
        shape[f"ch_{side}"] = complex(outward * 0.5, 0)
    return shape


def _move_ala(shape: Shape, side: Side, outwards: float, down: float = 0.0) -> None:
    shape[f"sbal_{side}"] += complex(OUTWARD[side] * outwards, down)
    shape[f"al_{side}"] += complex(OUTWARD[side] * outwards * 0.85, down)


def _droop(cleft: dict[str, float]) -> float:
    return cleft["severity"] * (0.025 + 0.025 * cleft["droop"])


def _medial_share(cleft: dict[str, float]) -> float:
    """How much of a unilateral cleft's width comes from the philtrum's swing to the sound side."""
    return 0.42 + 0.11 * cleft["share"]


def _open_lateral(shape: Shape, side: Side, cleft: dict[str, float], build: dict[str, float], bilateral: bool) -> None:
    outward, width, severity = OUTWARD[side], cleft["width"], cleft["severity"]
    away = width * (_BILATERAL_NARROWING * 0.82 if bilateral else 1 - _medial_share(cleft))
    peak = shape[f"cphi_{side}"] + outward * min(away, 0.3)
    peak -= 1j * min(1.0, width / 0.2) * (0.05 + 0.02 * cleft["lateral"] + 0.015 * cleft["retraction"])
    # Most alar bases stay about in place, and a few flare far out.
    flare = severity * (0.05 * math.exp(0.6 * cleft["flare"]) + (0.02 if bilateral else -0.05))
    _move_ala(shape, side, flare, _droop(cleft))
    peak = complex(peak.real, max(peak.imag, shape[f"sbal_{side}"].imag + 0.1))
    vermilion = build["vermilion_height"] * (1 - severity * (0.12 + 0.08 * cleft["vermilion"]))
    # The lateral lip's border turns upwards, so across its vermilion is also inwards.
    across = complex(-outward * math.sin(0.8 * away), math.cos(0.8 * away))
    free = peak + vermilion * across
    lower_lip = shape["sti"].imag * (1 - (2 * free.real) ** 2)
    shape[f"noordhoff_{side}"] = peak
    shape[f"free_lateral_{side}"] = complex(free.real, min(free.imag, lower_lip))


def _add_sill(shape: Shape, side: Side, cleft: dict[str, float]) -> None:
    """The incisions' tops, on the nostril floor between the columella and the alar base."""
    centre = min(0.53, 0.38 + 0.4 * cleft["width"])
    half = min(cleft["sill_share"], 0.05 + 1.5 * cleft["width"]) / 2
    for stem, share in (("sill_medial", centre - half), ("sill_lateral", min(centre + half, 0.9))):
        shape[f"{stem}_{side}"] = shape["sn"] + share * (shape[f"sbal_{side}"] - shape["sn"]) + 0.008j


def _open_medial(shape: Shape, side: Side, cleft: dict[str, float], build: dict[str, float]) -> None:
    outward, width, severity, sound = OUTWARD[side], cleft["width"], cleft["severity"], other_side(side)
    septum = severity * (0.14 + 0.028 * cleft["share"] + 0.022 * cleft["septum"])
    shape["sn"] -= outward * septum
    # The columella crowds the sound nostril, but never shuts it.
    crowding = min(
        septum * (0.3 + 0.15 * cleft["sound_ala"] + 0.12 * cleft["flare"]),
        max(0.0, abs(shape[f"sbal_{sound}"].real) - 0.19),
    )
    _move_ala(shape, sound, septum - crowding)
    retraction = min(max(0.0, width * (0.1 + 0.07 * cleft["retraction"])), 0.35 * build["skin_height"])
    swing = complex(-outward * _medial_share(cleft) * width, -retraction)
    rise = build["skin_height"] * min(0.4, max(0.0, severity * (0.06 + 0.11 * cleft["rise"])))
    shape[f"cphi_{sound}"] += swing * 0.97
    shape["ls"] += swing - 0.5j * rise
    shape[f"cphi_{side}"] += swing - 1j * rise
    thinned = build["vermilion_height"] * (1 - min(0.65, width * (0.9 + 0.2 * cleft["prolabium"])))
    shape[f"free_medial_{side}"] = shape[f"cphi_{side}"] + thinned * complex(outward * 0.5 * width, 1)
    _add_sill(shape, side, cleft)


def _open_prolabium(shape: Shape, clefts: dict[Side, dict[str, float]], build: dict[str, float]) -> None:
    right, left = clefts["r"], clefts["l"]
    width = (right["width"] + left["width"]) / 2
    # The premaxilla swings away from the wider cleft.
    swing = 0.1 * (right["width"] - left["width"]) + 0.06 * min(right["width"], left["width"]) * left["share"]
    shortening = build["skin_height"] * min(0.55, width * (0.6 + 0.2 * left["retraction"]))
    shape["sn"] += complex(0.7 * swing, 0.03 * width * left["septum"])
    shape["ls"] += complex(swing, -shortening)
    for side, cleft in clefts.items():
        peak = shape[f"cphi_{side}"]
        rise = build["skin_height"] * 0.08 * (cleft["width"] - width + 0.4 * width * cleft["rise"])
        narrowing = 1 - cleft["width"] * (0.45 + 0.2 * left["prolabium"])
        peak = complex(peak.real * narrowing + swing, peak.imag - shortening - rise)
        thinned = build["vermilion_height"] * max(0.22, 1 - 1.55 * width)
        shape[f"cphi_{side}"] = peak
        shape[f"free_medial_{side}"] = peak + thinned * complex(OUTWARD[side] * 0.8 * cleft["width"], 1)
        _add_sill(shape, side, cleft)


def _healed(key: str, cleft: dict[str, float], draw: str, months: float) -> float:
    """One patient's ratio: nearer to 1, and less varied, the milder the cleft."""
    course, severity = published().healing[key], cleft["severity"]
    return 1 + (course.at(months) - 1) * severity + course.sd * cleft[draw] * (0.35 + 0.65 * severity)


def _heal_nostril(shape: Shape, side: Side, cleft: dict[str, float], months: float, sound_width: float) -> None:
    kept = published().healing["alar_asymmetry_kept"]
    wanted = sound_width * _healed("nostril_width_ratio", cleft, "nostril_after", months)
    droop = _droop(cleft) * (kept.at(months) + kept.sd * cleft["droop_after"])
    _move_ala(shape, side, wanted - abs((shape[f"sbal_{side}"] - shape["sn"]).real), droop)


def _heal(shape: Shape, side: Side, cleft: dict[str, float], months: float) -> None:
    outward, severity, sound = OUTWARD[side], cleft["severity"], other_side(side)
    # A wide nostril is partly a columella that has slipped back to the sound side.
    excess = _healed("nostril_width_ratio", cleft, "nostril_after", months) - 1
    slip = 0.04 * excess + 0.006 * severity * cleft["septum_after"]
    shape["sn"] -= outward * slip
    _move_ala(shape, sound, slip - severity * (0.02 + 0.06 * excess + 0.008 * cleft["nose_after"]))
    _heal_nostril(shape, side, cleft, months, abs((shape[f"sbal_{sound}"] - shape["sn"]).real))

    # A short lateral lip draws its mouth corner in and up, and the bow towards it.
    shortfall = 1 - _healed("lip_length_ratio", cleft, "length_after", months)
    shape[f"ch_{side}"] -= shortfall * complex(outward * 0.24, 0.2)
    for name in ("ls", "cphi_r", "cphi_l"):
        shape[name] += outward * 0.15 * shortfall
    shape[f"cphi_{side}"] += outward * 0.006 * cleft["bow_after"]
    column = shape[f"cphi_{side}"] - shape["sn"]
    length = abs(shape[f"cphi_{sound}"] - shape["sn"]) * _healed("philtral_height_ratio", cleft, "height_after", months)
    rise = min(max(column.imag - math.sqrt(max(length**2 - column.real**2, 0.0)), -0.035), 0.08)
    shape[f"cphi_{side}"] -= 1j * rise
    shape["ls"] -= 0.35j * rise


def _heal_both(shape: Shape, clefts: dict[Side, dict[str, float]], family: str, months: float) -> None:
    widening = published().healing["philtral_widening"]
    width = (published().technique(family).philtral_width or 0.17) + widening.at(months)
    width += widening.sd * clefts["l"]["bow_after"]
    skin_height = (shape["cphi_l"] - shape["sn"]).imag
    for side, cleft in clefts.items():
        # Both nostrils relapse, each by part of what a single one does.
        normal = abs(shape[f"sbal_{side}"].real) * (1 - 0.07 * cleft["severity"])
        _heal_nostril(shape, side, cleft | {"severity": 0.6 * cleft["severity"]}, months, normal)
        rise = skin_height * (1 - _healed("philtral_height_ratio", cleft, "height_after", months)) * 0.7
        shape[f"cphi_{side}"] = complex(OUTWARD[side] * width / 2, shape[f"cphi_{side}"].imag - rise)
        shape["ls"] -= 0.5j * rise
        shape[f"ch_{side}"] -= OUTWARD[side] * 0.008 * cleft["severity"]
    for name in ("ls", "cphi_r", "cphi_l"):
        shape[name] += 0.012 * clefts["l"]["length_after"]


def _add_outline(shape: Shape, side: Side, height: float, build: dict[str, float], open_severity: float | None) -> None:
    columella, base, ala = shape["sn"], shape[f"sbal_{side}"], shape[f"al_{side}"]
    if open_severity is not None:
        height *= 1 - 0.3 * open_severity
    nostril = min(abs(base - columella), 0.33)
    inner = columella + OUTWARD[side] * 0.19 * nostril - 0.04j
    outer = base + complex(-OUTWARD[side] * 0.06 * nostril, 0.5 * (ala - base).imag)
    shape[f"nostril_medial_{side}"] = inner
    shape[f"nostril_top_{side}"] = (inner + outer) / 2 - 1j * height
    shape[f"nostril_lateral_{side}"] = outer

    corner, peak = shape[f"ch_{side}"], shape.get(f"noordhoff_{side}", shape[f"cphi_{side}"])
    below_peak = complex(peak.real, peak.imag + build["vermilion_height"])
    edge = (corner + shape.get(f"free_lateral_{side}", below_peak)) / 2
    lower_lip = shape["sti"].imag * (1 - (2 * edge.real) ** 2)
    edge = complex(edge.real, min(edge.imag + 0.25 * shape["sti"].imag, lower_lip))
    border = (corner + peak) / 2 - 0.012j
    shape[f"lip_edge_{side}"] = edge
    shape[f"vermilion_{side}"] = complex(border.real, min(border.imag, edge.imag - 0.03))


def _with_eyes(shape: Shape, build: dict[str, float]) -> Shape:
    """Nobody's mouth is quite level with the eyes, or quite under their middle."""
    level = -sum(build[name] for name in ("lip_arch", "vermilion_height", "skin_height", "eye_to_nose"))
    for side, outward in OUTWARD.items():
        offset = outward * build["eye_offset"] * complex(1, build["mouth_tilt"])
        shape[f"en_{side}"] = complex(build["mouth_shift"], level) + offset
    return shape
