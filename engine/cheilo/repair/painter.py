"""Paints a closed flap: move the tissue, level the seam, rebuild the nostril, add the scar, lay the lip down."""

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas, from_log, to_log
from cheilo.anatomy.cleft import Cleft, Extent, other_side
from cheilo.anatomy.curves import ramp
from cheilo.arrays import Floats32, Mask, Pixels, Positions, as_pairs
from cheilo.repair.backdrop import Painting, shifted
from cheilo.repair.grain import edge_blur, matching_grain
from cheilo.repair.incisions import Incisions
from cheilo.repair.lip import Lip, corner_shift
from cheilo.repair.mouth import lay_over_mouth
from cheilo.repair.nostril import level_floor, rebuild_nostril
from cheilo.repair.raster import covering_triangles, pull_back
from cheilo.repair.scar import ScarLines, scar_shading
from cheilo.repair.shading import in_colour, magnitude, mixed, soft_blur, spread
from cheilo.repair.sheet import Sheet
from cheilo.repair.surface import Surface, level
from cheilo.tissue import Mesh


class Painter:
    """Holds what every picture of one flap needs from the photo."""

    def __init__(self, canvas: Canvas, source: Pixels, cleft: Cleft, incisions: Incisions, sheet: Sheet) -> None:
        self._canvas, self._source, self._cleft, self._sheet = canvas, source, cleft, sheet
        self._colour = to_log(source)
        self._vacated = canvas.blurred(
            np.asarray(cv2.dilate(canvas.filled(sheet.outline), np.ones((5, 5))), dtype=np.float32), 0.006
        )
        self._margin = canvas.distance_to(incisions.cuts)
        self.skin_places = _plain_skin(incisions)
        detail = self._colour - canvas.blurred(self._colour, 0.02)
        self._grain = matching_grain(
            detail, canvas.in_pixels(self.skin_places), round(0.06 * canvas.resolution), canvas.shape
        )
        self._grain_size = float(magnitude(self._grain).mean())
        # Nothing painted may be sharper than the photo.
        usable = (self._margin > 0.1) & (canvas.filled(incisions.discarded[0]) == 0) & (np.abs(canvas.x) < 0.55)
        blur = 0.5 * edge_blur(self._colour[..., 1], usable) / canvas.resolution
        self._softness = float(np.clip(blur, 0.55 / min(abs(canvas.unit), canvas.resolution), 0.014))
        # A narrow cleft disturbs less of the lip than a wide one.
        widest = max(
            abs(incisions.carried[f"noordhoff_{s}"] - incisions.carried[f"cphi_{s}"]) for s in cleft.open_sides
        )
        self._reach = float(np.interp(widest, [0.05, 0.3], [0.5, 1]))

    def move(self, positions: Positions) -> Painting:
        """The tissue at `positions` over the untouched photo, with no finishing."""
        offset, covered, _ = self._offsets(positions)
        canvas, lifted = self._canvas, ramp(np.hypot(offset[..., 0], offset[..., 1]) / self._canvas.resolution, 0, 0.03)
        moved = to_log(shifted(self._source, offset))
        # A lifted edge is soft, and shades what lies under it.
        cover = canvas.blurred(covered.astype(np.float32), 0.006)
        edge = np.minimum(8 * cover * (1 - cover) * canvas.blurred(lifted, 0.01), 1)
        moved = mixed(moved, canvas.blurred(moved, 0.008), edge) - in_colour(
            0.5 * canvas.blurred(lifted, 0.02) * (1 - cover)
        )
        return Painting(from_log(moved), offset, 1 - edge)

    def paint(self, positions: Positions, lip: Lip, scars: ScarLines, months: float, grade: str) -> Painting:
        """The finished repair."""
        offset, covered, stretch = self._offsets(positions)
        nose = min(rim.imag.min() for rim in (*lip.nostril.values(), lip.nose_base, lip.border))
        chin = max(lip.lower_lip.imag.max(), lip.edge.imag.max(), 0.15)
        part, window = self._canvas.window(complex(-0.62, nose - 0.15), complex(0.62, chin + 0.08))
        surface = Surface(part, lip, self._softness)

        following = _following_corners(self._canvas, lip)
        mouth = shifted(self._colour[window], following[window])
        cv2.copyTo(following, (~covered).view(np.uint8), offset)
        pixels = shifted(self._source, offset)
        colour, held = to_log(pixels[window]), covered[window].astype(np.float32)
        colour = mixed(spread(colour, held, 0.008 * part.resolution), colour, held)
        margin = shifted(self._margin, offset)[window] * held

        seam = part.distance_to(scars.skin + scars.vermilion) / self._reach
        clean, skin, vermilion = surface.clean(colour, (0.02 + ramp(margin, 0.01, 0.12)) * (margin > 0), mouth)
        grain = mixed(self._grain[window], surface.creases(mouth), 0.75 * surface.redness)
        colour, own = self._levelled(part, colour, clean, surface, seam, margin / self._reach, stretch[window], grain)
        for side in self._cleft.open_sides:
            if self._cleft.on(side) is Extent.COMPLETE:
                has_donor = self._cleft.on(other_side(side)) is not Extent.COMPLETE
                rebuild_nostril(part, colour, own, grain, lip, side, has_donor, self._softness)
            else:
                level_floor(part, colour, lip, side)
        colour += scar_shading(part, scars, lip.at["ls"].real, skin, months, grade, self._softness, self._grain_size)
        low, rows = part.window(complex(-1, lip.edge.imag.min() - 0.1), 1 + 1j)
        vacated = self._vacated[window][rows]
        colour[rows], repainted = lay_over_mouth(
            low, colour[rows], mouth[rows], vacated, lip, vermilion, self._softness
        )
        own[rows] = np.where(surface.below_edge[rows] > 0, 1, own[rows]) * (1 - repainted)

        within = _fading_in(part, lip)
        pixels[window] = from_log(mixed(to_log(pixels[window]), colour, within))
        own_share = np.ones(self._canvas.shape, np.float32)
        own_share[window] -= within * (1 - own)
        return Painting(pixels, offset, own_share)

    def strain(self, positions: Positions) -> Floats32:
        """Each pixel's greatest stretch, less 1."""
        return self._canvas.blurred(self._offsets(positions)[2], 0.015)

    def _offsets(self, positions: Positions) -> tuple[Floats32, Mask, Floats32]:
        """For each pixel: the way to its source, whether tissue covers it, and that tissue's strain."""
        mesh, canvas = self._sheet.mesh, self._canvas
        after = canvas.in_pixels(positions)
        covering = covering_triangles(after[mesh.triangles], canvas.shape)
        offset = pull_back(Mesh(canvas.in_pixels(mesh.rest), mesh.triangles), after, covering)
        strain = np.append(self._sheet.tissue.springs.strains(positions), 0).astype(np.float32).take(covering)
        return offset, covering >= 0, strain

    def _levelled(
        self,
        part: Canvas,
        colour: Floats32,
        clean: Floats32,
        surface: Surface,
        seam: Floats32,
        margin: Floats32,
        strain: Floats32,
        grain: Floats32,
    ) -> tuple[Floats32, Floats32]:
        """The lip as one surface, and the share of its detail that is still the photo's."""
        is_nose = ramp(surface.below_base, 0.02 + 0.035 * ramp(seam, 0, 0.08), -0.02)
        stretched = ramp(soft_blur(strain, 0.02 * part.resolution), 0.45, 1.5) * (1 - is_nose)
        clear = np.minimum(seam, 1.3 * soft_blur(margin, 2))
        broad = ramp(clear * (1 - 0.4 * surface.redness), 0.005, 0.16) * (1 - 0.4 * stretched)
        broad += (1 - broad) * is_nose
        fine = ramp(clear, 0.0, 0.05) * (1 - 0.8 * stretched)
        fine += (1 - fine) * is_nose * ramp(seam, 0, 0.02)
        allowed = 0.05 + 0.18 * ramp(clear, 0.03, 0.2) + 4 * np.maximum(ramp(seam, 0.15, 0.6), is_nose) ** 3
        # However far from the seam, a tooth or a gap that the tracing took for lip must not show in it.
        allowed += (0.05 - allowed) * surface.inner_rim
        tissue = (surface.below_edge < 0).astype(np.float32)
        levelled = level(part, colour, clean, broad, fine, allowed, tissue, self._grain_size)
        levelled += in_colour(surface.relief(self._cleft.open_sides) * (1 - broad**2))
        levelled += grain * in_colour(np.sqrt(np.maximum(1 - fine**2, 0)))
        reach = ramp(seam, 0.6, 0.4)
        return mixed(colour, levelled, reach), 1 - reach * (1 - fine)


def _plain_skin(incisions: Incisions) -> Positions:
    """Places on the cheeks beside the lip, where the skin's grain is likely to show undisturbed."""
    right, left = incisions.nose[[1, 3]]
    steps = np.array([0.1 + 0.1j, 0.18 + 0.12j, 0.24 + 0.04j, 0.26 - 0.08j, 0.26 + 0.16j])
    return np.concatenate([left + steps, right - steps.conj()])


def _following_corners(canvas: Canvas, lip: Lip) -> Floats32:
    """The offsets with which the lower face follows the mouth corners."""
    offset = np.zeros((*canvas.shape, 2), np.float32)
    for corner in (-0.5, 0.5):
        part, window = canvas.window(corner - 0.23 - 0.23j, corner + 0.23 + 0.23j)
        grid = part.x + 1j * part.y[:, None]
        offset[window] = as_pairs(-corner_shift(grid, lip.at) * canvas.resolution)
    return offset


def _fading_in(part: Canvas, lip: Lip) -> Floats32:
    """1 over the lip, falling to 0 at the window's sides."""
    across = lip.between_corners(part.x, -0.06, 0.02)
    down = ramp(part.y, part.y[0], part.y[0] + 0.04) * ramp(part.y, part.y[-1], part.y[-1] - 0.04)
    return np.outer(down, across).astype(np.float32)
