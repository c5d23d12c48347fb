"""Procedures as data: each is one TOML file of incisions, scar and description (see docs/procedures.md)."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import platformdirs

import cheilo_assets
from cheilo.anatomy.cleft import Cleft, Extent
from cheilo.errors import CheiloError
from cheilo.files import PathLike, read_file
from cheilo.text import tr

MAX_FILE_MB = 1
BUILT_IN = (
    "millard",
    "mohler",
    "fisher",
    "tennison-randall",
    "straight-line",
    "onizuka",
    "noordhoff",
    "west-china",
    "mulliken",
    "millard-bilateral",
    "manchester",
)

_Across = Annotated[float, msgspec.Meta(ge=-0.6, le=0.6)]
_Along = Annotated[float, msgspec.Meta(ge=0, le=1.3)]
Line = Annotated[tuple[tuple[_Across, _Along], ...], msgspec.Meta(min_length=2, max_length=24)]


class Closure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Two incisions and the scar that they make; corner `i` of each incision is sutured at corner `i` of the scar.

    Each line runs from (0, 0), at the peak of the bow, to (0, 1), at its other landmark. The first coordinate is
    towards the cheek, in the same unit.
    """

    medial: Line = ((0, 0), (0, 1))
    lateral: Line = ((0, 0), (0, 1))
    scar: Line = ((0, 0), (0, 1))

    def __post_init__(self) -> None:
        lines = (self.medial, self.lateral, self.scar)
        if len({len(line) for line in lines}) != 1:
            raise ValueError(tr("medial, lateral and scar need the same number of corners"))
        if any(line[0] != (0, 0) or line[-1] != (0, 1) for line in lines):
            raise ValueError(tr("each line must run from [0, 0] to [0, 1]"))


class Procedure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One technique. A clinic's variant is predicted as the built-in procedure that it is `based_on`."""

    id: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,39}$")]
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=80)]
    description: Annotated[str, msgspec.Meta(max_length=2000)]
    bilateral: bool = False
    extents: tuple[Extent, ...] = (Extent.MICROFORM, Extent.INCOMPLETE, Extent.COMPLETE)
    based_on: str | None = None
    skin: Closure = Closure()
    vermilion: Closure = Closure()
    # The share of the way from the nostril floor round the alar base that a further cut runs.
    alar_cut: Annotated[float, msgspec.Meta(ge=0, le=1.5)] = 0.0
    back_cut: Line | None = None
    tubercle: Literal["medial", "lateral"] = "medial"

    @property
    def family(self) -> str:
        """The id of the built-in procedure that this one is, or varies."""
        return self.based_on or self.id

    def suits(self, cleft: Cleft) -> bool:
        """Whether this procedure closes the open sides of `cleft`."""
        return cleft.is_bilateral == self.bilateral and cleft.on(cleft.worse_side) in self.extents


def clinic_folder() -> Path:
    """Where a clinic puts its own procedure files."""
    return platformdirs.user_config_path("Cheilo", appauthor=False) / "procedures"


def read_procedure(path: PathLike) -> Procedure:
    """Read one procedure file. A variant takes what it leaves out from the procedure that it is based on."""
    try:
        fields = tomllib.loads(read_file(path, MAX_FILE_MB).decode("utf-8-sig"))
        if Path(path).parent == cheilo_assets.ROOT / "procedures":
            return msgspec.convert(fields, Procedure)
        if fields.get("based_on") not in BUILT_IN or fields.get("id") in BUILT_IN:
            raise ValueError(tr("a variant needs an id of its own, and based_on set to a built-in procedure"))
        base = _built_in(fields["based_on"])
        variant = msgspec.convert({**msgspec.to_builtins(base), "id": None, "name": None, **fields}, Procedure)
        if variant.bilateral != base.bilateral:
            raise ValueError(tr("a variant closes as many sides as the procedure that it is based on"))
        return variant
    except (ValueError, RecursionError) as error:
        raise CheiloError(tr("The procedure file {name} is not valid: {reason}.", name=path, reason=error)) from error


@cache
def _built_in(procedure_id: str) -> Procedure:
    return read_procedure(cheilo_assets.ROOT / "procedures" / f"{procedure_id}.toml")


def all_procedures() -> tuple[Procedure, ...]:
    """The built-in procedures, then the clinic's own. The order is no ranking."""
    return (*map(_built_in, BUILT_IN), *map(read_procedure, sorted(clinic_folder().glob("*.toml"))))


def procedures_for(cleft: Cleft) -> tuple[Procedure, ...]:
    """The procedures that can close this cleft."""
    return tuple(procedure for procedure in all_procedures() if procedure.suits(cleft))


def find_procedure(procedure: str | Procedure) -> Procedure:
    """The procedure with this id; a `Procedure` passes through."""
    if isinstance(procedure, Procedure):
        return procedure
    wanted = procedure.strip().lower()
    if wanted in BUILT_IN:
        return _built_in(wanted)
    known = {candidate.id: candidate for candidate in all_procedures()}
    if wanted not in known:
        raise CheiloError(
            tr('The procedure "{name}" is unknown. Choose from: {known}.', name=procedure, known=", ".join(known))
        )
    return known[wanted]


def check_suits(procedure: Procedure, cleft: Cleft) -> None:
    """Raise `CheiloError` unless `procedure` can close `cleft`."""
    if not cleft.open_sides:
        raise CheiloError(tr("This lip has no open cleft to repair ({cleft}).", cleft=cleft.description))
    if not procedure.suits(cleft):
        raise CheiloError(
            tr(
                'The procedure "{name}" is for another type of cleft than this one ({cleft}). Choose from: {known}.',
                name=procedure.id,
                cleft=cleft.description,
                known=", ".join(candidate.id for candidate in procedures_for(cleft)),
            )
        )
