"""`cheilo predict`: one photo in, one labelled picture out."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

import msgspec

from cheilo.anatomy import Landmarks, read_landmarks
from cheilo.anatomy.procedures import find_procedure
from cheilo.errors import CheiloError
from cheilo.files import refuse_overwriting, replacing
from cheilo.marking import mark
from cheilo.outcome import GRADES, Model, Prediction, load_model
from cheilo.photo import Photo, picture_format, read_photo
from cheilo.simulation import simulate
from cheilo.text import tr


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("photo", type=Path, metavar="PHOTO")
    parser.add_argument("--landmarks", type=Path, metavar="POINTS.json", help="default: place them automatically")
    parser.add_argument("--procedure", required=True, metavar="ID", help="for example millard, fisher or mulliken")
    parser.add_argument("--months", type=float, default=12.0, help="time since surgery (default: 12)")
    parser.add_argument("--age-months", type=float, metavar="N", help="age at surgery (default: unknown)")
    parser.add_argument("--grade", choices=GRADES, default="typical", help="which result of the range to draw")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--model", type=Path, metavar="FILE", help="default: the starter model")
    source.add_argument("--library", type=Path, metavar="DIR", help="use this library's default model")
    parser.add_argument("--out", type=Path, required=True, metavar="AFTER.png")
    parser.add_argument("--json", type=Path, metavar="RESULT.json", help="also write the points and measures")


def run(args: Namespace) -> None:
    procedure = find_procedure(args.procedure)
    _check_outputs(args)
    photo = read_photo(args.photo)
    if args.landmarks:
        photo, landmarks = read_landmarks(args.landmarks, photo)
    else:
        marking = mark(photo)
        landmarks = marking.landmarks
        print(tr("Found: {cleft}.", cleft=landmarks.cleft.description), *marking.cautions, sep="\n")
    simulation = simulate(
        photo,
        landmarks,
        procedure,
        months=args.months,
        age_months=args.age_months,
        model=_model(args, photo),
        grade=args.grade,
    )
    # Nested, so that a failure of either file leaves neither.
    with ExitStack() as files:
        if args.json:
            files.enter_context(replacing(args.json)).write(_result(simulation.prediction, landmarks))
        simulation.save(args.out)
    print(*simulation.caption, sep="\n")


def _check_outputs(args: Namespace) -> None:
    for output in filter(None, (args.out, args.json)):
        refuse_overwriting(output, [args.photo, args.landmarks, args.model, args.library])
    if args.json and args.json.resolve() == args.out.resolve():
        raise CheiloError(tr("--out and --json name the same file."))
    picture_format(args.out)


def _model(args: Namespace, photo: Photo) -> Model | None:
    if not args.library:
        return load_model(args.model) if args.model else None
    from cheilo.library import default_model
    from cheilo_app.commands.passphrase import unlock

    with unlock(args.library, read_only=True) as library:
        if library.is_demo and not photo.synthetic:
            raise CheiloError(tr("The demo library's model learned from synthetic faces and is not for a patient."))
        return default_model(library)


def _result(prediction: Prediction, given: Landmarks) -> bytes:
    record = prediction.to_builtins()
    result = {
        "points": {name: record["points"][name] for name in given.points},
        "radius": {name: record["radius"][name] for name in given.points},
        "outlines": {name: point for name, point in record["points"].items() if name not in given.points},
        "measures": record["measures"],
        "model": {**record["model"], "statement": prediction.model.statement},
        "cautions": prediction.cautions,
        "cleft": given.cleft,
        "procedure": prediction.procedure.id,
        "mm_per_pixel": given.mm_per_pixel,
        **{key: record[key] for key in ("months", "age_months", "grade")},
    }
    return msgspec.json.format(msgspec.json.encode(result)) + b"\n"
