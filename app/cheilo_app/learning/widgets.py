"""What the screens of training and of the audit share."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView

from cheilo.library import Pair
from cheilo.simulation import time_since_surgery
from cheilo.text import tr
from cheilo_app.library.fields import Table


def demo_notice() -> str:
    """Stands over every figure from the demo library."""
    return tr("Demo library: these are simulated results of synthetic phantoms. They say nothing about real patients.")


def follow_up_name(pair: Pair) -> str:
    """Tells one of a patient's follow-ups from the others."""
    return tr("Time unknown") if pair.months is None else time_since_surgery(pair.months)


def figure_table(header: Sequence[str]) -> Table:
    """Close rows of a name, which takes the room that is left, and its numbers."""
    table = Table(header, ())
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 9)
    titles = table.horizontalHeader()
    titles.setStretchLastSection(False)
    titles.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    titles.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table
