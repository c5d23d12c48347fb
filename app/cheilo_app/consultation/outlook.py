"""The results that a family is shown, and the plain words for them. The screen and the handout share both.

The large picture is always the typical result, whichever grade the surgeon was looking at.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cheilo.anatomy import Side
from cheilo.anatomy.procedures import Procedure
from cheilo.outcome import Grade
from cheilo.simulation import Simulation, time_since_surgery
from cheilo.text import tr, translatable
from cheilo_app.result.drawing import Drawing, draw
from cheilo_app.viewer.picture import Picture

RESULTS_VARY = translatable(
    "Results vary from one person to the next, and no result can be promised. "
    "Some difference between the two sides and a scar remain. A second operation may be needed."
)
HEALING = translatable("The scar stands out most in the first months, then slowly softens and fades.")
TODAYS_FACE = translatable("The pictures show today's face: they do not show growth.")
SIMPLE_DRAWING = translatable("A simple drawing. The surgeon fits the cuts to each lip.")

_HEALING_MONTHS = (0.25, 3.0, 12.0, 60.0)
_GRADES: dict[Grade, str] = {
    "weaker": translatable("Less even"),
    "typical": translatable("Typical"),
    "better": translatable("More even"),
}

# Told of each further simulation that a family may see, so that the library can keep it.
Shown = Callable[[Simulation], object]


class Moment(NamedTuple):
    """A time since surgery, and how good a result."""

    months: float
    grade: Grade = "typical"


class Figure(NamedTuple):
    """A picture, or None while it is being drawn, with a caption below it or a tag on it."""

    caption: str
    picture: Picture | None
    tag: str = ""


@dataclass(frozen=True, eq=False)
class Outlook:
    """The pictures of one patient and procedure. Captions are made when asked for, in the language of the moment."""

    drawing: Drawing
    pictures: Mapping[Moment, Picture] = field(default_factory=dict)

    @property
    def procedure(self) -> Procedure:
        """The operation."""
        return self.drawing.simulation.prediction.procedure

    @property
    def side(self) -> Side:
        """The side that its diagram shows."""
        return self.drawing.simulation.prediction.cleft.worse_side

    @property
    def missing(self) -> list[Moment]:
        """What is still to be drawn, the large picture first."""
        months = self._months
        wanted = [Moment(months), *(Moment(months, grade) for grade in _GRADES), *map(Moment, _HEALING_MONTHS)]
        return [moment for moment in dict.fromkeys(wanted) if moment not in self.pictures]

    def with_next(self, shown: Shown) -> "Outlook":
        """With one more picture. Run it on the repair's lane."""
        moment = self.missing[0]
        drawing = plain(self.drawing, **moment._asdict())
        shown(drawing.simulation)
        return replace(self, pictures={**self.pictures, moment: drawing.after})

    @property
    def result(self) -> list[Figure]:
        """The photo and the typical result."""
        caption = tr("Typical result, {time} after surgery", time=time_since_surgery(self._months))
        return [
            Figure(tr("Before"), self.drawing.request.before),
            Figure(caption, self.pictures.get(Moment(self._months))),
        ]

    @property
    def range(self) -> list[Figure]:
        """From a weaker result to a better one."""
        return [Figure(tr(name), self.pictures.get(Moment(self._months, grade))) for grade, name in _GRADES.items()]

    @property
    def healing(self) -> list[Figure]:
        """From the first week to the fifth year."""
        return [Figure(time_since_surgery(months), self.pictures.get(Moment(months))) for months in _HEALING_MONTHS]

    @property
    def basis(self) -> str:
        """What the pictures are, the model behind them, and any reason to trust them less."""
        made = tr("The simulations were drawn by a computer. They are not photos.")
        return " ".join([made, *self.drawing.simulation.caption[1:]])

    @property
    def _months(self) -> float:
        return self.drawing.request.choices.months


def plain(drawing: Drawing, **changes: object) -> Drawing:
    """The finished drawing without overlays, and with these choices changed."""
    request = drawing.request.but(incisions=False, strain=False, **changes)
    if drawing.is_final and request.choices == drawing.request.choices:
        return drawing
    return draw(request, drawing, final=True)
