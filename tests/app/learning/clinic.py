"""A library of simulated patients whose surgeon leaves the lip shorter than the starter model expects."""

import datetime
from dataclasses import replace

import numpy as np

from cheilo.anatomy import Landmarks
from cheilo.anatomy.frame import mouth_width
from cheilo.outcome.simulated_cohort import simulated_patient, simulated_visit
from tests.app.driving import settle
from tests.library.cases import new_pair


def visits(count, seed=0, shift=0.06):
    rng, made = np.random.default_rng(seed), []
    for number in range(count):
        visit = simulated_visit(rng, simulated_patient(rng, bilateral=False), 12.0, ideal=True)
        step = shift * mouth_width(visit.after)
        moved = {name: (x, y - step) for name, (x, y) in visit.after.items() if name.startswith(("cphi", "ls"))}
        made.append(replace(visit, patient=f"centre{seed}-{number}", after=visit.after | moved))
    return made


def add(library, visit, number, **fields):
    before, after = Landmarks(visit.cleft, visit.before), Landmarks(visit.cleft.repaired(), visit.after)
    return new_pair(library, f"{number:07}", before=before, after=after, **{"procedure": visit.procedure, **fields})


def fill(library, count, shift=0.06):
    with library.writing():
        return [
            add(library, visit, number, surgeon=("=1+1", "<b>李</b>")[number % 2])
            for number, visit in enumerate(visits(count, shift=shift))
        ]


def days_ago(days):
    return datetime.date.today() - datetime.timedelta(days)


def turn_to(app, page):
    """Show one of the library's tabs as it now is."""
    app.shell.show_page("library")
    app.library_page.tabs.setCurrentWidget(page)
    app.library.changed.emit()
    settle(app)
    return page


def cell_position(table, row):
    return table.visualRect(table.model().index(row, 0)).center()
