"""A procedure's diagram: its own data, cut and sutured on a schematic lip by the code that does so on a photo."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Extent, Side
from cheilo.anatomy.curves import bowed, rounded
from cheilo.anatomy.names import mirrored_name, sutured_pairs
from cheilo.anatomy.procedures import Procedure, find_procedure
from cheilo.arrays import Point, Positions, as_point
from cheilo.marking.outlines import Outlines, edge_end_name, peak_name
from cheilo.repair.incisions import Incisions
from cheilo.repair.lip import repaired_lip
from cheilo.repair.scar import scar_lines

Shape = tuple[Point, ...]

# The left half of a schematic face, in the mouth frame: repaired, and with a cleft.
_REPAIRED = {
    "ch_l": 0.5 + 0j,
    "al_l": 0.37 - 0.6j,
    "sbal_l": 0.29 - 0.48j,
    "cphi_l": 0.11 - 0.15j,
    "sill_medial_l": 0.13 - 0.48j,
    "free_medial_l": 0.11 + 0j,
    "sn": -0.47j,
    "ls": -0.125j,
    "sti": 0j,
}
_CLEFT = {
    "al_l": 0.44 - 0.58j,
    "sbal_l": 0.38 - 0.46j,
    "cphi_l": 0.08 - 0.22j,
    "noordhoff_l": 0.29 - 0.16j,
    "sill_medial_l": 0.11 - 0.49j,
    "sill_lateral_l": 0.28 - 0.46j,
    "free_medial_l": 0.09 - 0.12j,
    "free_lateral_l": 0.25 - 0.03j,
    "ls": -0.18j,
}


@dataclass(frozen=True)
class Sketch:
    """Shapes in a unit square, y down, to paint in this order: four kinds of polygon, then two kinds of line."""

    vermilion: tuple[Shape, ...]
    discarded: tuple[Shape, ...]
    gaps: tuple[Shape, ...]
    nostrils: tuple[Shape, ...]
    contours: tuple[Shape, ...]
    cuts: tuple[Shape, ...]


@dataclass(frozen=True)
class Diagram:
    """The incisions `before`, and the scar `after`."""

    before: Sketch
    after: Sketch


def procedure_diagram(procedure: str | Procedure, side: Side = "l") -> Diagram:
    """The procedure on a cleft of `side`, or of both sides if it is bilateral."""
    procedure = find_procedure(procedure)
    cleft = Cleft(*(Extent.COMPLETE if procedure.bilateral or each == side else Extent.NONE for each in SIDES))
    after = _both_sides(_REPAIRED, SIDES)
    before = after | _both_sides(_CLEFT, cleft.open_sides)
    after |= {lateral: after[medial] for each in cleft.open_sides for medial, lateral in sutured_pairs(each)}
    corners = {each: before[f"ch_{each}"] for each in SIDES}
    outlines = Outlines(
        border={s: bowed(corners[s], before[peak_name(cleft, s)], 0.04 * OUTWARD[s]) for s in SIDES},
        edge={s: bowed(corners[s], before[edge_end_name(cleft, s)], -0.03 * OUTWARD[s]) for s in SIDES},
        lower_lip=bowed(-0.5, 0.5, 0),
        nostril={s: _nostril(before, s)[[0, 4, 8]] for s in SIDES},
    )
    canvas = Canvas.around({name: (at.real, at.imag) for name, at in before.items()}, 32)
    incisions = Incisions(canvas, before, cleft, outlines, procedure)
    lip = repaired_lip(cleft, before, after, outlines, notched=False)
    scars = scar_lines(procedure, cleft.open_sides, lip)
    lower_lip = bowed(-0.5, 0.5, 0.17)
    prolabium = [before[f"free_medial_{each}"] for each in SIDES if procedure.bilateral]
    opening = np.concatenate([outlines.edge["r"], prolabium, outlines.edge["l"][::-1]])
    return Diagram(
        before=Sketch(
            vermilion=_shapes(incisions.vermilion, lower_lip),
            discarded=_shapes(*incisions.discarded),
            gaps=_shapes(opening, *(_gap(before, each) for each in cleft.open_sides)),
            nostrils=_shapes(*(_nostril(before, each) for each in SIDES)),
            contours=_shapes(_nose(before)),
            cuts=_shapes(*incisions.cuts, *incisions.branches),
        ),
        after=Sketch(
            vermilion=_shapes(np.concatenate([lip.border, lip.edge[::-1]]), lower_lip),
            discarded=(),
            gaps=(),
            nostrils=_shapes(*(_nostril(after, each) for each in SIDES)),
            contours=_shapes(_nose(after), lip.edge),
            cuts=_shapes(*scars.skin, *scars.vermilion, *scars.branches),
        ),
    )


def _both_sides(left: dict[str, complex], sides: tuple[Side, ...]) -> dict[str, complex]:
    right = {mirrored_name(name): -at.conjugate() for name, at in left.items()}
    return {name: at for side in sides for name, at in (left if side == "l" else right).items()}


def _nostril(at: dict[str, complex], side: Side) -> Positions:
    inner, outer = at["sn"] + 0.07 * OUTWARD[side] - 0.06j, at[f"sbal_{side}"] - 0.03 * OUTWARD[side] - 0.07j
    angle = np.linspace(0, 2 * np.pi, 17)
    return np.asarray((inner + outer) / 2 + (inner - outer) / 2 * np.cos(angle) - 0.04j * np.sin(angle))


def _nose(at: dict[str, complex]) -> Positions:
    top = {side: 0.72 * at[f"al_{side}"].real - 0.76j for side in SIDES}
    base = [
        at["al_r"],
        at["sbal_r"],
        at["sn"] - 0.12 - 0.02j,
        at["sn"],
        at["sn"] + 0.12 - 0.02j,
        at["sbal_l"],
        at["al_l"],
    ]
    return rounded(np.array([top["r"], *base, top["l"]]))


def _gap(at: dict[str, complex], side: Side) -> Positions:
    """The cleft itself: the middle of the strip between the incisions, flaring out to their feet."""
    medial, lateral = (np.array([at[pair[element]] for pair in sutured_pairs(side)]) for element in (0, 1))
    inset = (lateral - medial) * np.array([0.2, 0.26, 0])
    margins = [rounded(np.append(edge[0] - 0.05j, edge)) for edge in (medial + inset, lateral - inset)]
    return np.concatenate([margins[0], margins[1][::-1]])


def _shapes(*lines: Positions) -> tuple[Shape, ...]:
    unit = [(line + 0.55 + 0.85j) / 1.1 for line in lines]
    return tuple(tuple(as_point(np.array([at.real, at.imag])) for at in line) for line in unit)
