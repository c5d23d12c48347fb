"""`cheilo train`: a model from cohort files, from a library's pairs, or from both."""

import argparse
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.files import refuse_overwriting
from cheilo.outcome import Model, save_model
from cheilo.outcome.cohort import read_cohorts
from cheilo.outcome.training import train
from cheilo.text import tr
from cheilo_app.commands.evaluate import add_cohort_argument, print_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add_cohort_argument(parser, required=False)
    parser.add_argument("--library", type=Path, metavar="DIR", help="train on its pairs, and keep the model in it")
    parser.add_argument("--out", type=Path, metavar="MODEL", help="the model file to write")
    parser.add_argument("--name", help="the name shown with its predictions (default: clinic)")


def run(args: argparse.Namespace) -> None:
    """Train, save, and print how the model did on held-out patients."""
    files = args.cohort or []
    if not args.library and not (files and args.out):
        raise CheiloError(tr("Give --cohort and --out, or --library."))
    if args.out:
        refuse_overwriting(args.out, files)
    if args.library:
        _train_library(args.library, files, args.name, args.out)
        return
    training = train(read_cohorts(files), name=args.name or "clinic")
    save_model(args.out, training.model)
    print_report(training.report, training.findings)
    _say_saved(training.model, args.out)


def _train_library(folder: Path, files: list[Path], name: str | None, out: Path | None) -> None:
    from cheilo.library.readiness import readiness
    from cheilo.library.training import export_model, keep, repeat_notice, train_candidate
    from cheilo_app.commands.passphrase import unlock

    with unlock(folder) as library:
        candidate = train_candidate(library, files, name=name)
        (number, is_new), evidence = keep(library, candidate), candidate.evidence
        assert evidence.report is not None
        print_report(evidence.report, evidence.findings)
        for pair, reason in readiness(library).suspects:
            print(f"  {pair.patient.hospital_number or pair.patient.title}: {reason}")
        for suspect in candidate.file_suspects:
            print(f"  {suspect.description}")
        print(evidence.heading(number) if is_new else repeat_notice(number))
        if out:
            export_model(library, number, out)
            _say_saved(candidate.model, out)


def _say_saved(model: Model, path: Path) -> None:
    print(tr('Saved model "{name}" ({version}) as {path}.', name=model.name, version=model.version, path=path))
