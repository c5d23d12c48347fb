"""What the family view says and shows, page by page. Needs no widget."""

from collections.abc import Sequence
from dataclasses import dataclass

from cheilo.text import tr
from cheilo_app.consultation.outlook import HEALING, RESULTS_VARY, SIMPLE_DRAWING, TODAYS_FACE, Figure, Outlook
from cheilo_app.library.matches import ShownCase

_CASES_A_PAGE = 3


@dataclass(frozen=True)
class Slide:
    """Rows of figures, or with none the procedure's diagram. `close_up` frames the nose and lip."""

    key: str
    topic: str
    heading: str
    text: str
    note: str
    rows: Sequence[Sequence[Figure]] = ()
    close_up: bool = True


def slides(outlook: Outlook, cases: Sequence[ShownCase]) -> list[Slide]:
    """Real results come first, since they are the better evidence."""
    return [
        *(_cases(cases, start) for start in range(0, len(cases), _CASES_A_PAGE)),
        Slide(
            "result",
            tr("Likely result"),
            tr("How the lip may look after the operation"),
            tr("This is a guide, not a promise.") + " " + tr(TODAYS_FACE),
            outlook.basis,
            [outlook.result],
            close_up=False,
        ),
        Slide(
            "range",
            tr("Range"),
            tr("The result may be more even, or less"),
            tr(RESULTS_VARY),
            outlook.basis,
            [outlook.range],
        ),
        Slide(
            "healing",
            tr("Healing"),
            tr("Healing over time"),
            tr(HEALING),
            outlook.basis,
            [outlook.healing],
        ),
        Slide(
            "operation",
            tr("Operation"),
            tr(outlook.procedure.name),
            tr(outlook.procedure.description),
            tr(SIMPLE_DRAWING),
        ),
    ]


def _cases(all_cases: Sequence[ShownCase], start: int) -> Slide:
    cases = all_cases[start : start + _CASES_A_PAGE]
    if any(shown.case.synthetic for shown in cases):
        topic, heading = tr("Synthetic cases"), tr("Synthetic cases, for demonstration")
        text = tr("These faces were made by a computer. They are not patients.")
    else:
        topic, heading = tr("Other children"), tr("Real results of children with a similar cleft")
        text = tr("Their families have allowed these photos to be shown. Every child heals differently.")
    note = tr("Some are mirrored, to put the cleft on the same side.") if any(s.case.mirrored for s in cases) else ""
    rows = [
        [Figure("", shown.before, tr("Before")) for shown in cases],
        [Figure(shown.caption, shown.after, tr("After")) for shown in cases],
    ]
    return Slide(f"cases {start}", tr("More cases") if start else topic, heading, text, note, rows)
