"""`cheilo evaluate`: a model's errors on a cohort, and its prediction for every line."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import msgspec

from cheilo.files import refuse_overwriting, write_file
from cheilo.outcome import load_model
from cheilo.outcome.cohort import read_cohorts
from cheilo.outcome.evaluation import evaluate
from cheilo.outcome.report import Report
from cheilo.text import tr

_SUSPECTS_SHOWN = 50


def add_cohort_argument(parser: argparse.ArgumentParser, required: bool = True) -> None:
    """The option that this command shares with `cheilo train`."""
    parser.add_argument(
        "--cohort",
        type=Path,
        required=required,
        action="extend",
        nargs="+",
        metavar="FILE",
        help="a cohort file; several are pooled",
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add_cohort_argument(parser)
    parser.add_argument("--model", type=Path, metavar="FILE", help="a model file (default: the starter model)")
    parser.add_argument("--json", type=Path, required=True, metavar="REPORT.json", help="the report to write")


def run(args: argparse.Namespace) -> None:
    """Write the report and print its summary."""
    refuse_overwriting(args.json, [*args.cohort, args.model])
    model = load_model(args.model) if args.model else None
    evaluation = evaluate(read_cohorts(args.cohort), model)
    write_file(args.json, msgspec.json.encode(evaluation.to_builtins()) + b"\n")
    print_report(evaluation.report, evaluation.findings)


def print_report(report: Report, findings: Sequence[str]) -> None:
    """The table of errors, what it comes to, and the visits to look at again."""
    widths = [max(map(len, column)) for column in zip(*report.table, strict=True)]
    for label, *cells in report.table:
        print(label.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    print("", *findings, sep="\n")
    for suspect in report.suspects[:_SUSPECTS_SHOWN]:
        print(f"  {suspect.description}")
    if len(report.suspects) > _SUSPECTS_SHOWN:
        print(" ", tr("The report of cheilo evaluate lists them all."))
