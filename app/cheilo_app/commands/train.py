"""`cheilo train`: a model from one or more cohort files."""

import argparse
from pathlib import Path

from cheilo.files import refuse_overwriting
from cheilo.outcome import save_model
from cheilo.outcome.cohort import read_cohorts
from cheilo.outcome.training import train
from cheilo.text import tr
from cheilo_app.commands.evaluate import add_cohort_argument, print_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add_cohort_argument(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL", help="the model file to write")
    parser.add_argument("--name", default="clinic", help="the name shown with its predictions (default: clinic)")


def run(args: argparse.Namespace) -> None:
    """Train, save, and print how the model did on held-out patients."""
    refuse_overwriting(args.out, args.cohort)
    training = train(read_cohorts(args.cohort), name=args.name)
    model = training.model
    save_model(args.out, model)
    print_report(training.report, training.findings)
    print(tr('Saved model "{name}" ({version}) as {path}.', name=model.name, version=model.version, path=args.out))
