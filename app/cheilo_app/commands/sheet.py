"""`cheilo sheet`: every marked photo of a folder, by procedure and time."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import cv2
import numpy as np

from cheilo.anatomy import Landmarks, read_landmarks
from cheilo.anatomy.procedures import BUILT_IN, Procedure, find_procedure, procedures_for
from cheilo.arrays import Pixels
from cheilo.errors import CheiloError
from cheilo.files import refuse_overwriting
from cheilo.marking.outlines import trace_outlines
from cheilo.outcome import GRADES, Grade, predict, starter_model
from cheilo.photo import SUFFIXES, Photo, picture_format, read_photo, side_by_side, write_simulation
from cheilo.repair import Flap
from cheilo.simulation import time_since_surgery
from cheilo.text import tr

# Keeps a page within what picture viewers open.
_PAGE_PIXELS = 40_000_000
_MAX_TIMES = 12


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="photos, each with a landmark file of its name")
    parser.add_argument("--procedure", nargs="+", metavar="ID", help="default: all that suit each cleft")
    parser.add_argument("--months", nargs="+", type=float, default=[0.25, 3, 12, 60], help="default: 0.25 3 12 60")
    parser.add_argument("--grade", choices=GRADES, default="typical")
    parser.add_argument("--size", type=int, default=320, metavar="PIXELS", help="width of one picture, 100 to 1200")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="SHEET.png", help="further pages are SHEET-2.png, ..."
    )


def run(args: Namespace) -> None:
    picture_format(args.out)
    if not 100 <= args.size <= 1200 or len(args.months) > _MAX_TIMES:
        raise CheiloError(tr("--size is from 100 to 1200, and --months takes at most {limit}.", limit=_MAX_TIMES))
    chosen = [find_procedure(procedure) for procedure in args.procedure or ()]
    photos = [path for path in sorted(args.folder.glob("*")) if path.suffix.lower() in SUFFIXES]
    marked = [path for path in photos if path.with_suffix(".json").exists()]
    rows: list[Pixels] = []
    pages = 0

    def write_page() -> None:
        nonlocal pages
        pages += 1
        path = args.out if pages == 1 else args.out.with_stem(f"{args.out.stem}-{pages}")
        refuse_overwriting(path, marked)
        # The gaps grow with the lettering, so rows differ by a few pixels.
        width = min(row.shape[1] for row in rows)
        write_simulation(
            path, np.concatenate([row[:, :width] for row in rows]), [starter_model().info(False, BUILT_IN[0]).statement]
        )
        print(path)
        rows.clear()

    for path in marked:
        try:
            photo, landmarks = read_landmarks(path.with_suffix(".json"), read_photo(path))
            landmarks = trace_outlines(photo, landmarks)
            suited = [procedure for procedure in procedures_for(landmarks.cleft) if not chosen or procedure in chosen]
            rows += [_row(path.name, photo, landmarks, each, args.months, args.grade, args.size) for each in suited]
        except CheiloError as error:
            print(tr("Left out {name}: {reason}", name=path.name, reason=error), file=sys.stderr)
        if sum(row.size for row in rows) > 3 * _PAGE_PIXELS:
            write_page()
    if rows:
        write_page()
    if not pages:
        raise CheiloError(
            tr("{folder} has no photo with a landmark file of its name and a cleft to repair.", folder=args.folder)
        )


def _row(
    name: str, photo: Photo, landmarks: Landmarks, procedure: Procedure, times: list[float], grade: Grade, size: int
) -> Pixels:
    flap = Flap(photo, landmarks, procedure)
    patches = [flap.close(predict(landmarks, procedure, months=months, grade=grade)).draw(2 * size) for months in times]
    pictures = [flap.easel(2 * size).backdrop.pixels, *(patch.pixels for patch in patches)]
    height = round(size * pictures[0].shape[0] / pictures[0].shape[1])
    method = cv2.INTER_AREA if pictures[0].shape[1] > size else cv2.INTER_CUBIC
    tiles = [
        np.asarray(cv2.resize(picture, (size, height), interpolation=method), dtype=np.uint8) for picture in pictures
    ]
    title = tr("{name} (synthetic)", name=name) if photo.synthetic else name
    captions = [title, *(f"{procedure.id}, {time_since_surgery(months)}" for months in times)]
    return side_by_side(tiles, captions, 10 * size)
