"""The audit's charts, each with the table of its numbers."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.measures import measure_label
from cheilo.anatomy.published import Figure, published
from cheilo.outcome.audit import Audit, Grouping, Record, published_results
from cheilo.simulation import time_since_surgery
from cheilo.text import tr
from cheilo_app.learning.chart import Chart, Series

# Of a row's height. Dots are spread over it so that they do not hide each other.
_SCATTER = 0.26
_GOLDEN = 0.618
# The mean of fewer patients says too little to be drawn.
_FEWEST_FOR_MEAN = 3
_TICK_MONTHS = (0, 1, 3, 6, 12, 24, 60, 120, 240)


@dataclass(frozen=True)
class Exhibit:
    """A chart, the rows of its table, and the sentences that say how to read it."""

    chart: Chart
    rows: Sequence[tuple[str, ...]]
    legend: list[str]
    sources: Sequence[str] = ()


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:z.2f}"


def _published_name(figure: Figure) -> str:
    return tr("Published: {source}, {time}", source=figure.source, time=time_since_surgery(figure.months or 0))


def _sources(figures: Sequence[Figure]) -> list[str]:
    parts = {each.source: [tr(published().sources[each.source])] for each in figures}
    for each in figures:
        parts[each.source] += map(tr, filter(None, each.note.split("; ")))
    return [f"{source}: {'; '.join(dict.fromkeys(words))}" for source, words in parts.items()]


def _equal_sides(key: str) -> float | None:
    return 1.0 if key.endswith("_ratio") else 0.0 if key in ("alar_asymmetry", "midline_deviation") else None


def by_group(audit: Audit, key: str, by: Grouping, bilateral: bool) -> Exhibit:
    """One measure after surgery, group by group in a fixed order, with the published figures below."""
    groups, figures = audit.groups(key, by, bilateral), [] if bilateral else published_results(key)
    rows = [(each.label, str(each.patients), *map(_number, (each.mean, each.sd, each.cleft_width))) for each in groups]
    rows += [
        (_published_name(each), str(each.patients or ""), _number(each.mean), _number(each.sd), "") for each in figures
    ]
    means, spreads = [each.mean for each in figures], [each.sd or 0 for each in figures]
    even = _equal_sides(key)
    if by == "time":
        records = audit.of_kind(bilateral)
        times = [math.log1p(record.visit.months) for record in records]
        series = [] if even is None else [Series("guide", (0, 1), (even, even), "muted")]
        series += [
            Series("dots", times, [record.real[key] for record in records], patients=_ids(records)),
            Series("means", [math.log1p(each.months or 0) for each in figures], means, "caution", spreads),
        ]
        ticks = {math.log1p(months): str(months) for months in _TICK_MONTHS}
        chart = Chart(tr("Months since surgery"), measure_label(key), series, x_ticks=ticks)
        legend = [tr("Each dot is a visit; click one to see the patient.")]
    else:
        drawn = [(place, each) for place, each in enumerate(groups) if each.patients >= _FEWEST_FOR_MEAN]
        heights = [
            place + _SCATTER * (2 * ((0.5 + _GOLDEN * index) % 1) - 1)
            for place, each in enumerate(groups)
            for index in range(each.patients)
        ]
        values = [value for each in groups for value in each.values]
        series = [] if even is None else [Series("guide", (even, even), (0, 1), "muted")]
        series += [
            Series("dots", values, heights, patients=_members(audit.of_kind(bilateral), by)),
            Series(
                "means",
                [each.mean for _, each in drawn],
                [place for place, _ in drawn],
                "text",
                [each.sd or 0 for _, each in drawn],
            ),
            Series("means", means, range(len(groups), len(rows)), "caution", spreads),
        ]
        chart = Chart(measure_label(key), "", series, [cells[0] for cells in rows])
        legend = [tr("Each dot is a patient; click one to see them.")]
    legend.append(tr("A diamond is a mean, with one standard deviation to each side."))
    if even is not None:
        legend.append(tr("On the dashed line both sides are equal."))
    if figures:
        legend.append(tr("Published figures were measured in other ways, so they match only roughly."))
    else:
        legend.append(tr("Cheilo has no published figure to set beside this."))
    return Exhibit(chart, rows, legend, _sources(figures))


def _ids(records: Sequence[Record]) -> list[str]:
    return [record.visit.patient for record in records]


def _members(records: Sequence[Record], by: Grouping) -> list[str]:
    """The patients in the order of their groups' values."""
    return [
        patient
        for _, patient in dict.fromkeys(
            (each.group(by), each.visit.patient) for each in sorted(records, key=lambda each: each.group(by))
        )
    ]


def predicted_against_real(audit: Audit, key: str, bilateral: bool) -> Exhibit:
    """Predictions that were shown before surgery are kept apart from those that the starter model makes now."""
    series, rows = [Series("guide", (0, 1), (0, 1), "muted")], []
    for is_frozen, name, tone in (
        (True, tr("Shown before surgery"), "accent"),
        (False, tr("Starter model, made now"), "muted"),
    ):
        records = [record for record in audit.of_kind(bilateral) if record.is_frozen == is_frozen]
        predicted, real = ([getattr(record, stage)[key] for record in records] for stage in ("predicted", "real"))
        series.append(Series("dots", predicted, real, tone, patients=_ids(records)))
        misses = defaultdict(list)
        for record, miss in zip(records, np.subtract(real, predicted), strict=True):
            misses[record.visit.patient].append((abs(miss), miss, record.error))
        if misses:
            size, bias, error = np.mean([np.mean(own, axis=0) for own in misses.values()], axis=0)
            rows.append((name, str(len(misses)), f"{size:.3f}", f"{bias:+z.3f}", f"{error:.1%}"))
    label, values = measure_label(key), [value for dots in series[1:] for value in (*dots.x, *dots.y)]
    both = min(values), max(values)
    chart = Chart(
        tr("{measure}, predicted", measure=label),
        tr("{measure}, real", measure=label),
        series,
        x_range=both,
        y_range=both,
    )
    legend = [
        tr("Each dot is a visit; click one to see the patient."),
        tr("On the dashed line the prediction was exact."),
        tr("A landmark's miss is a share of the mouth's width."),
    ]
    if series[-1].x:
        legend.append(
            tr(
                "Grey dots had no prediction from before surgery, so the starter model stands in: it was trained on "
                "simulated data, and has seen none of these patients."
            )
        )
    return Exhibit(chart, rows, legend)
