"""All that a photo shows about its landmarks. Gathering it is the slow part; each re-fit only weighs it again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cheilo.anatomy.cleft import SIDES, Cleft, Extent, Side
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import cleft_names, mirrored_name
from cheilo.arrays import Floats, Points
from cheilo.marking.face_model import Face
from cheilo.marking.lip_network import EXTENTS, lip_frame, read_lip
from cheilo.marking.mesh_sighting import mesh_points, mesh_sighting
from cheilo.marking.quality import Quality, edge_blur
from cheilo.marking.shape_prior import Sighting, fit_shape
from cheilo.photo.photo import Orientation, Photo

# The network's own estimate of its error comes from painted clefts; it does worse on anything else.
_NETWORK_DOUBT = 1.3
# Where the user overrules the network on whether a side is cleft, it misread the lip.
_OVERRULED_DOUBT = 3.0
_CLICK_ERROR = 0.004


@dataclass(frozen=True, eq=False)
class Evidence:
    """`mesh` is empty for a close-up. `chances` gives each side's chance of each of `EXTENTS`."""

    size: tuple[int, int]
    mesh: dict[str, complex]
    lip: Sighting
    chances: Mapping[Side, Floats]
    quality: Quality

    def likeliest_cleft(self, points: Points) -> Cleft:
        """The cleft that the photo shows. A side on which `points` has a cleft point is open."""

        def extent(side: Side) -> Extent:
            is_open = self.chances[side][0] < 0.5 or any(name in points for name in cleft_names(side))
            return EXTENTS[1 + int(self.chances[side][1:].argmax())] if is_open else Extent.NONE

        return Cleft(*map(extent, SIDES))

    def sightings(self, cleft: Cleft) -> list[Sighting]:
        """The witnesses, weighed for this cleft."""
        overruled = cleft.open_sides != self.likeliest_cleft({}).open_sides
        return [mesh_sighting(self.mesh, cleft), self.lip.doubted(_OVERRULED_DOUBT if overruled else _NETWORK_DOUBT)]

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


def gather(photo: Photo, face: Face | None, given: Landmarks) -> Evidence:
    """Look at the nose and mouth of `face` or, without one, those that the given points lie on."""
    mesh = mesh_points(face) if face else {}
    known = [clicked(given.points), mesh_sighting(mesh, Cleft())]
    frame = lip_frame(fit_shape(given.cleft, known).points)
    # The first reading centres the view for the second.
    frame = lip_frame(fit_shape(given.cleft, [*known, read_lip(photo.pixels, frame).sighting]).points)
    reading = read_lip(photo.pixels, frame)
    quality = Quality(blur=edge_blur(photo.pixels, frame), turn=face.turn if face else 0.0)
    return Evidence(photo.size, mesh, reading.sighting, reading.chances, quality)
