"""All that a photo shows about its landmarks. Gathering it is the slow part; each re-fit only weighs it again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from cheilo.anatomy.cleft import SIDES, Cleft, Extent, Side
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import cleft_names, mirrored_name
from cheilo.arrays import Floats, Points
from cheilo.marking.borders import border_shifts
from cheilo.marking.face_model import Face, shows_eyes
from cheilo.marking.lip_network import EXTENTS, lip_frame, read_lip
from cheilo.marking.mesh_sighting import mesh_points, mesh_sighting
from cheilo.marking.quality import Quality, edge_blur
from cheilo.marking.shape_prior import Sighting, fit_shape
from cheilo.photo.photo import Orientation, Photo

# The network's own estimate of its error comes from painted clefts; it does worse on anything else.
_NETWORK_DOUBT = 1.15
# Where the user overrules the network on whether a side is cleft, it misread the lip.
_OVERRULED_DOUBT = 3.0
_CLICK_ERROR = 0.004
# Each reading centres the view for the next, until it moves by less than this share of its side.
_MOST_READINGS, _CENTRED = 3, 0.02
# How far the eyes lie above the alae, in mouth widths: over 0.55 in a face, and about 0 if they are the nostrils.
_LEAST_NOSE_LENGTH = 0.3


@dataclass(frozen=True, eq=False)
class Evidence:
    """`mesh` is empty for a close-up. `chances` gives each side's chance of each of `EXTENTS`."""

    size: tuple[int, int]
    mesh: dict[str, complex]
    lip: Sighting
    chances: Mapping[Side, Floats]
    quality: Quality

    def cleft_chance(self, side: Side) -> float:
        """The chance that this side has a cleft of any extent."""
        return 1 - float(self.chances[side][0])

    def cleft_for(self, given: Landmarks) -> Cleft:
        """The cleft that `given` states, or else the one that the photo shows. A side with a cleft point is open."""
        if given.cleft_confirmed or given.cleft != Cleft():
            return given.cleft

        def extent(side: Side) -> Extent:
            is_open = self.cleft_chance(side) > 0.5 or any(name in given.points for name in cleft_names(side))
            return EXTENTS[1 + int(self.chances[side][1:].argmax())] if is_open else Extent.NONE

        return Cleft(*map(extent, SIDES))

    def sightings(self, cleft: Cleft) -> list[Sighting]:
        """The witnesses, weighed for this cleft."""
        overruled = any(cleft.on(side).is_open != (self.cleft_chance(side) > 0.5) for side in SIDES)
        return [mesh_sighting(self.mesh, cleft), self.lip.doubted(_OVERRULED_DOUBT if overruled else _NETWORK_DOUBT)]

    def shifted(self, shifts: Mapping[str, complex]) -> "Evidence":
        """With both witnesses moved by so many pixels at some points."""

        def moved(points: Mapping[str, complex]) -> dict[str, complex]:
            return {name: at + shifts.get(name, 0) for name, at in points.items()}

        return replace(self, mesh=moved(self.mesh), lip=replace(self.lip, points=moved(self.lip.points)))

    def reoriented(self, change: Orientation) -> "Evidence":
        """As if it had been gathered from the flipped or turned photo."""
        renamed = mirrored_name if change.flipped else str

        def moved(points: Mapping[str, complex]) -> dict[str, complex]:
            return {renamed(name): complex(*change.move((at.real, at.imag), self.size)) for name, at in points.items()}

        return replace(
            self,
            size=self.size[::-1] if change.quarter_turns % 2 else self.size,
            mesh=moved(self.mesh),
            lip=Sighting(moved(self.lip.points), {renamed(name): error for name, error in self.lip.errors.items()}),
            chances={"r": self.chances["l"], "l": self.chances["r"]} if change.flipped else self.chances,
        )


def clicked(points: Points) -> Sighting:
    """The user's own points, as a witness that is hardly ever wrong."""
    return Sighting({name: complex(*point) for name, point in points.items()}, dict.fromkeys(points, _CLICK_ERROR))


def gather(photo: Photo, face: Face | None, given: Landmarks, near: Points) -> Evidence:
    """Look at the nose and mouth of `face` or, without one, those that the points `near` lie on."""
    mesh = mesh_points(face) if face else {}
    frame = lip_frame(fit_shape(given.cleft, [clicked(near), mesh_sighting(mesh, Cleft())]).points)
    if face and not shows_eyes(photo, face):
        # Such a mesh tells roughly where the lip is, and no more.
        mesh, face = {}, None
    for _ in range(_MOST_READINGS):
        reading = read_lip(photo.pixels, frame)
        witnesses = [clicked(given.points), mesh_sighting(mesh, Cleft()).doubted(3), reading.sighting]
        last, frame = frame, lip_frame(fit_shape(given.cleft, witnesses).points)
        if np.linalg.norm([frame.origin - last.origin, frame.axes[0] - last.axes[0]]) < _CENTRED * frame.scale:
            break
    if face and _nose_length(mesh, reading.sighting.points) < _LEAST_NOSE_LENGTH:
        mesh, face = {}, None
    quality = Quality(edge_blur(photo.pixels, frame), reading.misreading)
    if face:
        quality = replace(quality, turn=face.turn, nod=face.nod)
    evidence = Evidence(photo.size, mesh, reading.sighting, reading.chances, quality)
    cleft = evidence.cleft_for(given)
    fit = fit_shape(cleft, [clicked(given.points), *evidence.sightings(cleft)])
    return evidence.shifted(border_shifts(photo, fit, cleft))


def _nose_length(mesh: Mapping[str, complex], lip: Mapping[str, complex]) -> float:
    rise = (mesh["en_r"] + mesh["en_l"] - lip["al_r"] - lip["al_l"]) / 2
    return -(rise / (lip["ch_l"] - lip["ch_r"])).imag
