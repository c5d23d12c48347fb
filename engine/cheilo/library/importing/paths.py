"""What a photo's path says: whose it is, from which stage and day, and from which view."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cheilo.library.importing.labels import Label, read_label
from cheilo.library.importing.numbers import compact_date, digits_in, find_number, known_number_in, says_both
from cheilo.library.records import Stage, View


@dataclass(frozen=True)
class PathReading:
    """Any part may be absent. A `fault` says why the path cannot be trusted."""

    number: str = ""
    name: str = ""
    stage: Stage | None = None
    date: datetime.date | None = None
    months: float | None = None
    view: View | None = None
    fault: str = ""
    # For comparing paths: the words beside the number; a word that settles the stage unless it is a name; and the
    # folders above a number so short that each of them may count from 1.
    words: str = ""
    name_or_stage: str = ""
    above: tuple[Label, ...] | None = None


def read_path(root: str, folders: Sequence[str], stem: str, known: Mapping[str, str]) -> PathReading:
    """Read the names of the chosen folder, those below it, and the file. `known` has names by `number_key`."""
    labels = [read_label(text, known_number_in(text, known)) for text in (root, *folders, stem)]
    place, number, name, fault = find_number(labels, stem, known)
    # Above the patient's folder, a date is that of a mission or of an operating list, not of this visit.
    own = list(reversed(labels[place + 1 : -1]))
    dates = [label.date or next(filter(None, map(compact_date, label.tokens)), None) for label in own]
    # The innermost stage counts, unless the patient's own folders and the file contradict each other.
    staged = next((label for label in reversed(labels) if label.stage), None)
    said = [stage for stage in Stage if stage in (*labels[-1].stages, *(label.stage for label in own))]
    if number and len(said) > 1:
        fault = says_both(said[0].label, said[1].label)
    source = staged or next((label for label in reversed(labels[place:]) if label.name_or_stage), labels[-1])
    is_settled = staged and source.name_or_stage in source.name
    may_be_count = digits_in(number) < 5 if place == len(labels) - 1 else len(number) < 3
    return PathReading(
        number=number,
        name=name,
        stage=source.stage,
        date=next(filter(None, dates), None),
        months=next((label.months for label in (*own, labels[-1], source) if label.months is not None), None),
        view=next((label.view for label in (labels[-1], *own) if label.view), None),
        fault=fault,
        words=name or labels[place].name,
        name_or_stage="" if is_settled else source.name_or_stage,
        above=tuple(label for label in labels[1:place] if not label.stages) if number and may_be_count else None,
    )
