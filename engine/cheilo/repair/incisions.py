"""Where a procedure cuts this lip, and where each cut edge is sutured. All in the mouth frame."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Extent, Side
from cheilo.anatomy.curves import evenly, rounded, subdivided
from cheilo.anatomy.names import required_names, sutured_pairs
from cheilo.anatomy.procedures import Closure, Line, Procedure
from cheilo.arrays import Positions, as_complex
from cheilo.marking.outlines import Outlines, edge_end_name
from cheilo.repair.lip import Lip, between, corner_shift

# In mouth widths: the distance between masses along a line, and the narrowest strip that is excised.
SPACING = 0.028
_NARROWEST = 0.012
# The thinnest strip that is kept, and the length of a turned-down flap of vermilion.
_THINNEST = 0.028
_TURNED_DOWN = 0.055
# Pulled by one point alone, an ala would come to a point.
_ROUND_THE_ALA = (-0.055j, -0.028j, 0.028j, -0.035, 0.035)
_BOW = ("cphi_r", "ls", "cphi_l")
_NOSE = ("al_r", "sbal_r", "sn", "sbal_l", "al_l")


@dataclass(frozen=True, eq=False)
class Guide:
    """A line of masses at `rest`, and the places to which a repaired lip takes them."""

    rest: Positions
    target: Callable[[Lip], Positions]

    def reversed(self) -> "Guide":
        """The same line from its other end."""
        return Guide(self.rest[::-1], lambda lip: self.target(lip)[::-1])


def placed(line: Line, peak: complex, end: complex, side: Side) -> Positions:
    """A procedure's line between two landmarks."""
    shape = as_complex(line)
    towards_cheek = 1j * OUTWARD[side] * (end - peak) * (1 if end.imag < peak.imag else -1)
    return np.asarray(peak + (end - peak) * shape.imag + towards_cheek * shape.real)


def skin_line(line: Line, peak: complex, sill: complex, sn: complex, side: Side) -> Positions:
    """As `placed` from peak to sill, but kept on its own side of the columellar base."""
    shape = as_complex(line)
    room = max(0.62 * OUTWARD[side] * (sill - sn).real, 0.01) / abs(sill - peak)
    across = np.where(shape.imag > 0.6, np.maximum(shape.real, -room), shape.real)
    return placed(tuple(zip(across, shape.imag, strict=True)), peak, sill, side)


def branch_cuts(procedure: Procedure, at: Mapping[str, complex], side: Side) -> list[Positions]:
    """The back-cut, and the cut along the nostril floor and round the alar base, where the procedure has them."""
    cuts = []
    if procedure.back_cut:
        cuts.append(skin_line(procedure.back_cut, at[f"cphi_{side}"], at[f"sill_medial_{side}"], at["sn"], side))
    if procedure.alar_cut:
        sill, base = at[f"sill_lateral_{side}"], at[f"sbal_{side}"]
        beyond = (base + at[f"al_{side}"]) / 2 + 0.02 * OUTWARD[side] + 0.012j
        path = rounded(np.array([sill, (sill + base) / 2 + 0.012j, base + 0.008j, beyond]))
        cuts.append(np.interp(np.linspace(0, 8 * procedure.alar_cut, 12), np.arange(len(path)), path))
    return cuts


class Incisions:
    """The flap of one procedure on one lip.

    `outline` goes once round all the tissue that moves, and `inner` lines, `landmarks` and the nostrils' `leads` lie
    within it. `cuts` are the incised stretches of the outline. `discarded`, `nose` and `vermilion` are polygons.
    `carried` has the landmarks that stay on the flap.
    """

    def __init__(
        self, canvas: Canvas, at: Mapping[str, complex], cleft: Cleft, outlines: Outlines, procedure: Procedure
    ) -> None:
        self._at, self._cleft, self._outlines, self._procedure = (
            _parted(at, cleft, procedure),
            cleft,
            outlines,
            procedure,
        )
        self.cuts: list[Positions] = []
        self.branches = [cut for side in cleft.open_sides for cut in branch_cuts(procedure, at, side)]
        self.discarded: list[Positions] = []
        self.carried = {name: self._at[name] for name in required_names(cleft) if name != "sti"}
        self.inner = [self._border(side) for side in SIDES]
        self.landmarks = [self._landmark(name) for name in _NOSE]
        self.leads = [
            self._rim_point(side, index)
            for side in SIDES
            if cleft.on(side) is not Extent.COMPLETE
            for index in (0, 1, 2)
        ]
        self.leads += [self._landmark(f"al_{side}", offset) for side in SIDES for offset in _ROUND_THE_ALA]
        alae = np.array([at["al_l"], at["al_r"]])
        self.nose = np.concatenate([[at[name] for name in _NOSE], 0.5 * alae.real + 1j * canvas.y[0]])
        red = {side: np.concatenate([outlines.edge[side][::-1], outlines.border[side]]) for side in SIDES}
        self.vermilion = np.concatenate([red["r"], [at[name] for name in _BOW], red["l"][::-1]])

        right, left = (self._half(side) for side in SIDES)
        bow = [self._along_border(self._at[start], self._at[end], start, end) for start, end in pairwise(_BOW)]
        if not cleft.is_bilateral:
            centre = []
            self.inner += bow
        elif procedure.tubercle == "lateral":
            centre = bow
            del self.carried["free_medial_r"], self.carried["free_medial_l"]
            self.discarded.append(np.array([self._at[name] for name in (*_BOW, "free_medial_l", "free_medial_r")]))
            self.cuts += [guide.rest for guide in bow]
        else:
            feet = [f"free_medial_{side}" for side in SIDES]
            centre = [_curve(np.array([self._at[foot] for foot in feet]), lambda lip: _edge(lip, *feet))]
            self.inner += bow
        self.rim = _rim(canvas)
        self.outline = [*right, *centre, *(guide.reversed() for guide in reversed(left)), self.rim]

    def _landmark(self, name: str, offset: complex = 0) -> Guide:
        return Guide(np.array([self._at[name] + offset]), lambda lip: np.array([lip.at[name] + offset]))

    def _rim_point(self, side: Side, index: int) -> Guide:
        return Guide(self._outlines.nostril[side][[index]], lambda lip: lip.nostril[side][[index]])

    def _border(self, side: Side) -> Guide:
        peak = f"noordhoff_{side}" if side in self._cleft.open_sides else f"cphi_{side}"
        return _curve(
            _ending_at(self._outlines.border[side], self._at[peak]),
            lambda lip: between(lip.border, lip.at[f"ch_{side}"], lip.at[f"cphi_{side}"]),
        )

    def _along_border(self, start: complex, end: complex, start_name: str, end_name: str) -> Guide:
        return _curve(np.array([start, end]), lambda lip: between(lip.border, lip.at[start_name], lip.at[end_name]), 5)

    def _half(self, side: Side) -> list[Guide]:
        """From the mouth corner along the free border and, on a cleft side, up one incision and down the other."""
        foot = edge_end_name(self._cleft, side)
        edge = _curve(_ending_at(self._outlines.edge[side], self._at[foot]), lambda lip: _edge(lip, f"ch_{side}", foot))
        if side not in self._cleft.open_sides:
            return [edge]
        sill, peak, free = sutured_pairs(side)
        skin = self._closure(self._procedure.skin, side, peak, sill)
        red = self._closure(self._procedure.vermilion, side, peak, free)
        rim = self._nostril_rim(side)
        medial, lateral = ([red[element].reversed(), skin[element], rim[element]] for element in (0, 1))
        if self._cleft.is_bilateral and self._procedure.tubercle == "lateral":
            medial, lateral = medial[1:], self._turned_down_flap(side) + lateral[1:]
        self.cuts += [guide.rest for guide in medial[:-1] + lateral[:-1]]
        path = [*lateral, *(guide.reversed() for guide in reversed(medial))]
        self.discarded.append(np.concatenate([guide.rest for guide in path]))
        return [edge, *path]

    def _closure(self, closure: Closure, side: Side, peak: tuple[str, str], end: tuple[str, str]) -> list[Guide]:
        """The medial and the lateral incision from the peaks to `end`, both bound for one scar."""
        at, is_skin = self._at, closure is self._procedure.skin
        gap = min(OUTWARD[side] * (at[lateral] - at[medial]).real for medial, lateral in (peak, end))

        def line(shape: Line, start: complex, finish: complex, sn: complex) -> Positions:
            return skin_line(shape, start, finish, sn, side) if is_skin else placed(shape, start, finish, side)

        def scar(lip: Lip) -> Positions:
            return subdivided(line(closure.scar, lip.at[peak[0]], lip.at[end[0]], lip.at["sn"]), pieces)

        corners = []
        for element, (shape, inward) in enumerate([(closure.medial, 1), (closure.lateral, -1)]):
            start, finish = at[peak[element]], at[end[element]]
            # A flap's tip may reach into the cleft only as far as the cleft has room for it.
            room = 0.4 * gap / max(abs(finish - start), _NARROWEST)
            kept = tuple((inward * min(inward * across, room), along) for across, along in shape)
            corners.append(line(kept, start, finish, at["sn"]))
        pieces = np.ceil(np.abs(np.diff(corners)).max(axis=0) / SPACING + 1e-9).astype(int).tolist()
        return [Guide(subdivided(incision, pieces), scar) for incision in corners]

    def _nostril_rim(self, side: Side) -> list[Guide]:
        """Above the sills: the rim of a complete cleft, which stays open, or a wedge of the floor, which closes."""
        names, _, _ = sutured_pairs(side)
        sills = [self._at[name] for name in names]
        ends = self._outlines.nostril[side]
        if self._cleft.on(side) is not Extent.COMPLETE:
            centre = (sills[0] + sills[1]) / 2
            rise = -1j * float(np.clip((centre - ends.mean()).imag * 0.7, 0.02 + 0.3 * abs(sills[1] - sills[0]), 0.2))
            return [
                _curve(np.array([sill, centre + rise]), lambda lip: lip.at[names[0]] + np.array([0, rise]), 3)
                for sill in sills
            ]

        # The rim passes clear above the alar base, which stays on the flap.
        base = self._at[f"sbal_{side}"]
        if (ends[2] - base).imag > -3 * _THINNEST or base.imag < sills[1].imag:
            ends = ends - [0, 0, OUTWARD[side] * max(OUTWARD[side] * (ends[2] - base).real + _THINNEST, 0)]

        def half(sill: complex, end: int) -> Guide:
            def target(lip: Lip) -> Positions:
                return rounded(np.array([lip.at[names[0]], lip.nostril[side][end], lip.nostril[side][1]]))

            return _curve(rounded(np.array([sill, ends[end], ends[1]])), target)

        return [half(sills[0], 0), half(sills[1], 2)]

    def _turned_down_flap(self, side: Side) -> list[Guide]:
        """The vermilion beyond Noordhoff's point, which meets its fellow in the midline as the tubercle."""
        peak, foot = self._at[f"noordhoff_{side}"], self._at[f"free_lateral_{side}"]
        upward, downward = self._at[f"sill_lateral_{side}"] - peak, foot - peak
        turn = np.angle(downward / upward * np.exp(0.5j * np.pi * OUTWARD[side])) - 0.5 * np.pi * OUTWARD[side]
        reach = upward / abs(upward) * np.exp(0.45j * turn) * _TURNED_DOWN

        def midline(lip: Lip) -> Positions:
            return between(lip.edge, lip.at[f"free_lateral_{side}"], _under(lip, "ls"))

        return [
            _curve(np.array([foot, foot + reach]), midline, 3),
            _curve(np.array([foot, peak]) + reach, lambda lip: np.array([_under(lip, "ls"), lip.at["ls"]]), 3),
            self._along_border(peak + reach, peak, "ls", f"cphi_{side}"),
        ]


def _parted(at: Mapping[str, complex], cleft: Cleft, procedure: Procedure) -> dict[str, complex]:
    """The landmarks, with any that marking error has crowded or crossed moved just far enough apart to cut between."""
    parted = dict(at)

    def keep_outside(name: str, inner: float, distance: float) -> None:
        outward = OUTWARD[side]
        parted[name] += outward * max(distance - outward * (parted[name].real - inner), 0)

    for side in cleft.open_sides:
        sill, peak, free = sutured_pairs(side)
        keep_outside(sill[0], at["sn"].real, _THINNEST)
        keep_outside(peak[0], at["ls"].real, _THINNEST)
        lowest = max(at[peak[0]].imag, at["ls"].imag if cleft.is_bilateral else -np.inf)
        parted[free[0]] += 1j * max(lowest + _THINNEST - at[free[0]].imag, 0)
        for medial, lateral in (sill, peak, free):
            has_flap = procedure.tubercle == "lateral" and medial != sill[0]
            keep_outside(lateral, parted[medial].real, _NARROWEST + _TURNED_DOWN * has_flap)
        incision = np.array([parted[sill[1]], parted[peak[1]]])
        beside = float(np.interp(at[f"sbal_{side}"].imag, incision.imag, incision.real))
        keep_outside(f"sbal_{side}", beside, 1.5 * _THINNEST)
    return parted


def _curve(rest: Positions, target: Callable[[Lip], Positions], least: int = 2) -> Guide:
    """A guide whose masses are evenly spaced along both curves."""
    count = max(int(np.ceil(np.abs(np.diff(rest)).sum() / SPACING)) + 1, least)
    return Guide(evenly(rest, count), lambda lip: evenly(target(lip), count))


def _ending_at(curve: Positions, end: complex) -> Positions:
    return curve + np.linspace(0, end - curve[-1], len(curve))


def _edge(lip: Lip, start: str, end: str) -> Positions:
    return between(lip.edge, lip.at[start], lip.at[end])


def _under(lip: Lip, name: str) -> complex:
    """The point of the free border below a landmark."""
    return complex(np.interp(lip.at[name].real, lip.edge.real, lip.edge))


def _rim(canvas: Canvas) -> Guide:
    """From the left mouth corner out over the cheek, round the nose and back to the right corner. It stays still."""
    width, top = canvas.x[-1] - 0.03, canvas.y[0] + 0.03
    angle = np.linspace(0, np.pi / 2, 50)
    arch = width * np.cos(angle) ** 0.7 + 1j * (0.06 + (top - 0.06) * np.sin(angle) ** 0.8)
    half = np.concatenate([evenly(np.array([0.5, arch[0]]), 8)[:-1], evenly(arch, 18)[:-1]])
    rest = np.concatenate([half, [1j * top], -half[::-1].conj()])
    return Guide(rest, lambda lip: rest + corner_shift(rest, lip.at))
