"""The page that a family takes home. It is made from one patient's drawing, so it can hold no other child."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF

from cheilo.text import tr
from cheilo_app.consultation.outlook import HEALING, RESULTS_VARY, SIMPLE_DRAWING, TODAYS_FACE, Outlook, Shown
from cheilo_app.consultation.paper import (
    BODY,
    CAPTION,
    CAUTION,
    CENTRE,
    GAP,
    HEADING,
    SMALL,
    Paper,
    Style,
    columns,
    pdf,
)
from cheilo_app.consultation.printing import Letterhead, print_figure, print_head
from cheilo_app.language import ENGLISH, in_language
from cheilo_app.result.drawing import Drawing
from cheilo_app.result.procedures import paint_diagram

# The large pictures give way to long advice, so that it stays one page.
_TALLEST, _LOWEST = 760, 520
_HEALING_HEIGHT = 410
_DIAGRAM_WIDTH, _DIAGRAM_HEIGHT = 620, 300


@dataclass(frozen=True)
class Handout:
    """The words that the clinic chooses. With `advice` None, it is the standard one."""

    language: str = ENGLISH
    letterhead: Letterhead = field(default_factory=Letterhead)
    patient: str = ""
    advice: str | None = None


def standard_advice() -> str:
    """What a handout says until the clinic writes its own."""
    points = (
        tr("Follow your team's instructions on feeding, on pain relief and on cleaning the wound."),
        tr("Protect the lip from knocks while it heals, and the scar from the sun for the first year."),
        tr(
            "Contact the clinic at once if there is fever, bleeding, pus or spreading redness, if the wound opens, "
            "or if drinking is difficult. If breathing is difficult, get emergency help."
        ),
        tr("Come to every follow-up visit, and bring your questions."),
    )
    return "\n".join(f"• {point}" for point in points)


def handout_pdf(
    drawing: Drawing,
    handout: Handout,
    progress: Callable[[float], object] = lambda _: None,
    shown: Shown = lambda _: None,
) -> bytes:
    """The file. Run it on the repair's lane."""
    outlook = Outlook(drawing)
    count = len(outlook.missing)
    for done in range(count):
        progress(done / count)
        outlook = outlook.with_next(shown)
    with in_language(handout.language):
        title = tr("Cleft lip repair: what to expect")
        return pdf(handout.letterhead.size, title, outlook.basis, lambda paper: _print(paper, title, outlook, handout))


def _print(paper: Paper, title: str, outlook: Outlook, handout: Handout) -> None:
    advice = (standard_advice() if handout.advice is None else handout.advice).strip()
    print_head(paper, handout.letterhead, title, handout.patient)
    spare = paper.height - paper.top - _height_below(paper, outlook, advice)
    _print_result(paper, outlook, max(_LOWEST, min(spare, _TALLEST)))
    paper.paragraph(outlook.basis, SMALL)

    _start_section(paper, tr("Healing over time"))
    paper.paragraph(_healing_text())
    paper.skip(GAP / 2)
    lip = outlook.drawing.request.before.lip_box
    for area, figure in zip(columns(paper.take(_HEALING_HEIGHT), [1] * 4), outlook.healing, strict=True):
        print_figure(paper, area, figure, lip)

    _print_operation(paper, outlook)
    _start_section(paper, tr("Good to know"))
    paper.paragraph(tr(RESULTS_VARY), CAUTION)
    paper.skip(GAP / 2)
    paper.paragraph(advice)


def _height_below(paper: Paper, outlook: Outlook, advice: str) -> float:
    texts = ((outlook.basis, SMALL), (_healing_text(), BODY), (tr(RESULTS_VARY), CAUTION), (advice, BODY))
    words = sum(paper.measure(text, style) for text, style in texts) + 2 * HEADING.line
    return words + _HEALING_HEIGHT + _operation_height(paper, outlook) + 5 * GAP


def _print_result(paper: Paper, outlook: Outlook, height: float) -> None:
    before = outlook.drawing.request.before
    *large, small = columns(paper.take(height), (2, 2, 1.2))
    for area, figure in zip(large, outlook.result, strict=True):
        print_figure(paper, area, figure, before.face_box)
    weaker, _, better = outlook.range
    small.setHeight((height - GAP / 2) / 2)
    print_figure(paper, small, better, before.lip_box)
    print_figure(paper, small.translated(0, height - small.height()), weaker, before.lip_box)
    paper.skip(GAP / 2)


def _print_operation(paper: Paper, outlook: Outlook) -> None:
    paper.skip()
    area = paper.take(_operation_height(paper, outlook))
    diagram = QRectF(area.left(), area.top(), _DIAGRAM_WIDTH, _DIAGRAM_HEIGHT)
    paint_diagram(paper.painter, diagram, outlook.procedure, outlook.side)
    captions = columns(diagram.translated(0, _DIAGRAM_HEIGHT), (1, 1))
    for place, caption in zip(captions, (tr("Incisions"), tr("Scar")), strict=True):
        paper.text(place, caption, CAPTION, CENTRE)
    area.setLeft(_DIAGRAM_WIDTH + 2 * GAP)
    for text, style in _operation_texts(outlook):
        paper.text(area, text, style)
        area.translate(0, paper.measure(text, style, area.width()))


def _operation_height(paper: Paper, outlook: Outlook) -> float:
    width = paper.width - _DIAGRAM_WIDTH - 2 * GAP
    words = sum(paper.measure(text, style, width) for text, style in _operation_texts(outlook))
    return max(words, _DIAGRAM_HEIGHT + CAPTION.line)


def _operation_texts(outlook: Outlook) -> list[tuple[str, Style]]:
    name = tr("The operation: {name}", name=tr(outlook.procedure.name))
    return [(name, HEADING), (tr(outlook.procedure.description), BODY), (tr(SIMPLE_DRAWING), SMALL)]


def _healing_text() -> str:
    return f"{tr(HEALING)} {tr(TODAYS_FACE)}"


def _start_section(paper: Paper, heading: str) -> None:
    paper.skip()
    paper.paragraph(heading, HEADING)
