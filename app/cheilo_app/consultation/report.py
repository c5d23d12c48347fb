"""The page for the patient's notes: the prediction on screen, with its measures, ranges and model."""

from collections.abc import Sequence
from importlib.metadata import version

from PySide6.QtCore import QPointF

from cheilo.anatomy.names import required_names
from cheilo.outcome import Prediction
from cheilo.text import tr
from cheilo_app.consultation.outlook import Figure, plain
from cheilo_app.consultation.paper import BODY, CAUTION, GAP, HEADING, LEFT, RIGHT, SMALL, Paper, columns, pdf
from cheilo_app.consultation.printing import Letterhead, print_figure, print_head
from cheilo_app.result.drawing import Drawing
from cheilo_app.result.identity import Identity
from cheilo_app.result.measures import Row, millimetre_rows, ratio_rows
from cheilo_app.viewer.painting import CONFIRMED, DOUBTFUL, WHITE, paint_dot, paint_ring

_PICTURE_HEIGHT = 500
_ROW_PADDING = 2


def report_pdf(drawing: Drawing, identity: Identity, letterhead: Letterhead) -> bytes:
    """The file. Run it on the repair's lane."""
    drawing, title = plain(drawing), tr("Clinical report")

    def fill(paper: Paper) -> None:
        print_head(paper, letterhead, title)
        _print_facts(paper, drawing.simulation.prediction, identity)
        _print_pictures(paper, drawing)
        _print_basis(paper, drawing)
        _print_measures(paper, drawing.simulation.prediction)

    return pdf(letterhead.size, title, " ".join(drawing.simulation.caption), fill)


def _print_facts(paper: Paper, prediction: Prediction, identity: Identity) -> None:
    age = tr("unknown") if prediction.age_months is None else f"{prediction.age_months:g}"
    born, taken = (day.isoformat() if day else "" for day in (identity.born, identity.taken))
    model = tr("Starter") if prediction.model.is_starter else prediction.model.name
    rows = (
        (tr("Name"), identity.name, tr("Cleft"), prediction.cleft.description),
        (tr("Hospital number"), identity.hospital_number, tr("Procedure"), tr(prediction.procedure.name)),
        (tr("Date of birth"), born, tr("Age at surgery, months"), age),
        (tr("Date of the photo"), taken, tr("Model"), f"{model} {prediction.model.version}"),
    )
    for texts in rows:
        shares, styles = (0.16, 0.29, 0.2, 0.35), (SMALL, BODY) * 2
        paper.cells(*zip(texts, shares, styles, (LEFT,) * 4, strict=True))
    paper.skip()


def _print_pictures(paper: Paper, drawing: Drawing) -> None:
    prediction, before = drawing.simulation.prediction, drawing.request.before
    marked, simulated, ranges = columns(paper.take(_PICTURE_HEIGHT), (1, 1, 1))
    landmarks = drawing.request.landmarks
    names = [name for name in required_names(landmarks.cleft) if name in prediction.radius]

    to_paper = print_figure(paper, marked, Figure(tr("Before, with the landmarks"), before), before.lip_box)
    for name in names:
        colour = CONFIRMED if landmarks.is_confirmed else DOUBTFUL
        paint_dot(paper.painter, to_paper.map(QPointF(*landmarks.points[name])), colour, 5)
    print_figure(paper, simulated, Figure(tr("Predicted"), drawing.after), before.lip_box)

    # The ranges lie around the model's own typical result, whatever the grade and the adjustments.
    typical = plain(drawing, grade="typical", shifts={})
    figure = Figure(tr("Typical result with 90% ranges"), typical.after)
    to_paper = print_figure(paper, ranges, figure, before.lip_box)
    for name in names:
        if radius := typical.unadjusted.radius[name] * to_paper.m11():
            paint_ring(paper.painter, to_paper.map(QPointF(*typical.unadjusted.points[name])), WHITE, radius, 2)
    paper.skip(GAP / 2)
    paper.paragraph(drawing.simulation.caption[0])
    paper.paragraph(tr("Each circle should hold the real point 90% of the time."), SMALL)


def _print_measures(paper: Paper, prediction: Prediction) -> None:
    _print_table(paper, (tr("Ratio"), tr("Before"), tr("Predicted"), tr("90% range")), ratio_rows(prediction))
    paper.skip(GAP / 3)
    paper.paragraph(
        tr("Each range should hold the real result 90% of the time. A ratio of 1 means equal sides."), SMALL
    )
    if rows := millimetre_rows(prediction):
        _print_table(paper, (tr("Millimetres"), tr("Before"), tr("Predicted"), ""), rows)


def _print_table(paper: Paper, header: Row, rows: Sequence[Row]) -> None:
    paper.skip()
    for number, texts in enumerate((header, *rows)):
        paper.skip(_ROW_PADDING)
        styles = (BODY if number else SMALL,) * 4
        paper.cells(*zip(texts, (0.5, 0.14, 0.14, 0.22), styles, (LEFT, RIGHT, RIGHT, RIGHT), strict=True))
        paper.skip(_ROW_PADDING)
        paper.rule()


def _print_basis(paper: Paper, drawing: Drawing) -> None:
    simulation = drawing.simulation
    paper.skip()
    paper.paragraph(tr("What this rests on"), HEADING)
    for line in simulation.caption[1:]:
        paper.paragraph(line, CAUTION if line in simulation.prediction.cautions else BODY)
    if revision := simulation.prediction.revision:
        paper.paragraph(revision.statement)
    paper.paragraph(tr("An aid to talking with a family: no promise, and no plan for surgery."))
    source = tr("Cheilo {version}. Photo's SHA-256: {hash}", version=version("cheilo"), hash=simulation.photo.sha256)
    paper.paragraph(source, SMALL)
