"""A flap is cut and meshed once for a photo and a procedure; it can then be closed for any prediction."""

from dataclasses import dataclass

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.curves import ramp
from cheilo.anatomy.frame import mouth_width
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.procedures import Procedure, check_suits, find_procedure
from cheilo.arrays import Pixels, Point, as_point
from cheilo.marking.outlines import find_outlines
from cheilo.outcome import Prediction
from cheilo.photo.photo import Photo
from cheilo.repair.backdrop import Backdrop, Patch
from cheilo.repair.incisions import Incisions
from cheilo.repair.lip import Lip, check_possible, repaired_lip
from cheilo.repair.overlays import draw_incisions, draw_strain
from cheilo.repair.painter import Painter
from cheilo.repair.scar import scar_lines
from cheilo.repair.sheet import Sheet
from cheilo.tissue import Settled

# Canvas pixels to a mouth width. Finer detail than this is carried by the backdrop.
_RESOLUTIONS = (128, 224)
_PREVIEW_COARSENESS = 3
# The closure as animated: its length, the share of it spent pulling, and the tissue's density. Illustrative only.
_CLOSURE_SECONDS = 2.0
_PULLING = 0.7
_DENSITY = 0.05


@dataclass(frozen=True, eq=False)
class Easel:
    """The painter and the backdrop for one size of picture."""

    canvas: Canvas
    painter: Painter
    backdrop: Backdrop


class Flap:
    """The tissue that `procedure` raises on `photo`."""

    def __init__(self, photo: Photo, landmarks: Landmarks, procedure: str | Procedure) -> None:
        self.photo, self.landmarks, self.procedure = photo, landmarks, find_procedure(procedure)
        check_suits(self.procedure, landmarks.cleft)
        self.outlines = find_outlines(photo, landmarks)
        self.canvas = Canvas.around(landmarks.points, _RESOLUTIONS[0])
        self.before = self.canvas.named(landmarks.points)
        self.incisions = Incisions(self.canvas, self.before, landmarks.cleft, self.outlines, self.procedure)
        self.sheet = Sheet(self.incisions)
        self._easels: dict[int | None, Easel] = {}

    def close(self, prediction: Prediction, start: "Repair | None" = None) -> "Repair":
        """Suture the flap onto the predicted points. While dragging, `start` from this flap's last repair."""
        after = self.canvas.named(prediction.points)
        if prediction.adjusted:
            check_possible(self.canvas, self.landmarks.cleft, after)
        notched = prediction.grade == "weaker"
        lip = repaired_lip(self.landmarks.cleft, self.before, after, self.outlines, notched)
        settled = self.sheet.tissue.settle(self.sheet.targets(lip), start.settled if start else None)
        return Repair(self, prediction, lip, settled)

    def incision_overlay(self, max_side: int | None = None) -> Patch:
        """The incisions and the discarded tissue on the original. An illustration, not for surgical marking."""
        easel = self.easel(max_side)
        return draw_incisions(easel.backdrop, easel.canvas, self.incisions)

    def easel(self, max_side: int | None) -> Easel:
        """All that pictures at most `max_side` pixels long have in common."""
        if max_side not in self._easels:
            left, top, right, bottom = box = self.canvas.box(self.photo.size)
            scale = min(1.0, (max_side or np.inf) / max(right - left, bottom - top))
            resolution = mouth_width(self.landmarks.points) * scale / (_PREVIEW_COARSENESS if max_side else 1)
            canvas = Canvas.around(self.landmarks.points, float(np.clip(resolution, *_RESOLUTIONS)))
            source = canvas.cut_from(self.photo.pixels)
            painter = Painter(canvas, source, self.landmarks.cleft, self.incisions, self.sheet)
            easel = Easel(canvas, painter, Backdrop(self.photo.pixels, box, scale, canvas, source, painter.skin_places))
            # Full size and the latest preview size are all that is worth the memory.
            self._easels = {side: kept for side, kept in self._easels.items() if None in (side, max_side)}
            self._easels[max_side] = easel
        return self._easels[max_side]


@dataclass(frozen=True, eq=False)
class Repair:
    """A flap closed for one prediction. Pictures are drawn on request, and `max_side` makes them smaller and sooner."""

    flap: Flap
    prediction: Prediction
    lip: Lip
    settled: Settled

    def draw(self, max_side: int | None = None) -> Patch:
        """The repaired nose and mouth."""
        flap, prediction, easel = self.flap, self.prediction, self.flap.easel(max_side)
        scars = scar_lines(flap.procedure, flap.landmarks.cleft.open_sides, self.lip)
        painting = easel.painter.paint(self.settled.positions, self.lip, scars, prediction.months, prediction.grade)
        return easel.backdrop.show(painting)

    def picture(self) -> Pixels:
        """The whole photo at full size, unchanged outside the repair."""
        patch, pixels = self.draw(), self.flap.photo.pixels.copy()
        left, top, right, bottom = patch.box
        pixels[top:bottom, left:right] = patch.pixels
        return pixels

    def drawn_points(self) -> dict[str, Point]:
        """Where the tissue took each landmark of the nose and the upper lip."""
        flap = self.flap
        names = flap.incisions.carried
        masses = [flap.sheet.mass_at(position) for position in names.values()]
        return dict(zip(names, map(as_point, flap.canvas.in_photo(self.settled.positions[masses])), strict=True))

    def strain_map(self, max_side: int | None = None) -> Patch:
        """The repair, coloured by how much the drawing stretched each part. It is relative, and no surgical tension."""
        easel = self.flap.easel(max_side)
        return draw_strain(easel.backdrop, self.draw(max_side), easel.painter.strain(self.settled.positions))

    def animation(self, frames: int = 24, max_side: int | None = 640) -> list[Patch]:
        """The closure, stepped through time from the photo to the finished repair."""
        sheet, easel = self.flap.sheet, self.flap.easel(max_side)
        times = np.linspace(0, 1, frames)
        travel = sheet.targets(self.lip) - sheet.mesh.rest
        pulls = (sheet.mesh.rest + travel * ramp(time, 0, _PULLING) for time in times)
        finished = self.draw(max_side).pixels
        pictures = []
        for time, positions in zip(times, sheet.tissue.move(pulls, _CLOSURE_SECONDS / frames, _DENSITY), strict=True):
            moving, healed = (
                easel.backdrop.show(easel.painter.move(positions)).pixels,
                float(ramp(time, _PULLING - 0.1, 1)),
            )
            pictures.append(easel.backdrop.patch(cv2.addWeighted(moving, 1 - healed, finished, healed, 0)))
        return pictures
