"""`cheilo mark`: place the landmarks on a photo."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from cheilo.anatomy import Cleft, Extent, Landmarks, check_landmarks, read_landmarks, write_landmarks
from cheilo.errors import CheiloError
from cheilo.files import refuse_overwriting
from cheilo.marking import SeveralFacesError, mark, scaled
from cheilo.photo import read_photo
from cheilo.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("photo", type=Path, metavar="PHOTO")
    parser.add_argument("--from", dest="partial", type=Path, metavar="PARTIAL.json", help="points to keep as they are")
    parser.add_argument("--out", type=Path, required=True, metavar="POINTS.json", help="the landmark file to write")
    parser.add_argument("--face", type=int, metavar="N", help="which of several faces, from 1 at the picture's left")
    for side in ("right", "left"):
        parser.add_argument(
            f"--{side}",
            choices=[extent.value for extent in Extent],
            help=f"state the patient's {side} side instead of having it found; the other is then 'none' unless stated",
        )
    scale = parser.add_mutually_exclusive_group()
    scale.add_argument(
        "--ruler",
        type=float,
        nargs=5,
        metavar=("X1", "Y1", "X2", "Y2", "MM"),
        help="two positions MM millimetres apart",
    )
    scale.add_argument("--caliper", nargs=3, metavar=("NAME", "NAME", "MM"), help="two landmarks MM millimetres apart")


def run(args: argparse.Namespace) -> None:
    """Mark the photo, write the landmark file, and say what was found."""
    refuse_overwriting(args.out, [args.photo, args.partial])
    photo, given = read_photo(args.photo), Landmarks(Cleft(), {}, cleft_confirmed=False)
    if args.partial:
        photo, given = read_landmarks(args.partial, photo)
    if args.right or args.left:
        given = replace(given, cleft=Cleft(args.right or Extent.NONE, args.left or Extent.NONE), cleft_confirmed=True)
    try:
        marking = mark(photo, given, None if args.face is None else args.face - 1)
    except SeveralFacesError as error:
        hint = tr("Add --face with a number from 1, at the picture's left, to {count}.", count=len(error.faces))
        raise CheiloError(f"{error} {hint}") from error
    landmarks = _with_scale(marking.landmarks, args)
    check_landmarks(landmarks, photo.size)
    write_landmarks(args.out, photo, landmarks)

    if landmarks.cleft_confirmed:
        print(tr("Cleft, as given: {cleft}.", cleft=landmarks.cleft.description))
    else:
        print(tr("Found, not yet confirmed: {cleft}.", cleft=landmarks.cleft.description))
    if marking.doubtful:
        print(tr("Check these points first: {names}.", names=", ".join(marking.doubtful)))
    for caution in marking.cautions:
        print(caution, file=sys.stderr)


def _with_scale(landmarks: Landmarks, args: argparse.Namespace) -> Landmarks:
    if args.ruler:
        x1, y1, x2, y2, millimetres = args.ruler
        return scaled(landmarks, (x1, y1), (x2, y2), millimetres)
    if not args.caliper:
        return landmarks
    first, second, distance = args.caliper
    try:
        return scaled(landmarks, landmarks.points[first], landmarks.points[second], float(distance))
    except (KeyError, ValueError) as error:
        names = ", ".join(landmarks.points)
        raise CheiloError(
            tr("--caliper takes two landmarks and a number. The landmarks: {names}.", names=names)
        ) from error
