"""The intact faces in which training opens its clefts, with their points."""

import json
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, SIDES
from cheilo.anatomy.frame import face_frame
from cheilo.anatomy.names import mirrored_name, split_name
from cheilo.marking.face_model import find_faces
from cheilo.photo import read_photo
from cheilo.photo.photo import FLIP

# The infants have no labels but the mesh's, which sit off by about this much (outward, down), judged by eye.
_INFANT_OFFSETS = {"al": -0.01 + 0.02j, "sbal": -0.065 + 0.012j, "cphi": -0.025, "ch": -0.012 + 0.012j}
_INFANT_OFFSETS |= {"vermilion": -0.03 + 0.02j, "sn": -0.008j, "sti": -0.015j, "ls": 0.004j}


@dataclass(frozen=True)
class Source:
    """A face on its canvas, from 0 to 1, with its points in the mouth frame and its skin and lip colours."""

    canvas: Canvas
    pixels: np.ndarray
    shape: dict
    skin: np.ndarray
    lip: np.ndarray


def intact_photos(shared, held_out):
    """The files of the faces that training never sees (every third), or of the others."""
    paths = [path for kind in ("intact", "infants") for path in sorted((shared / "photos" / kind).glob("*.[jp][pn]g"))]
    return [path for index, path in enumerate(paths) if (index % 3 == 1) == held_out]


def labelled_points(path, photo):
    """The mesh's points, replaced by the set's own where people placed them and nudged where nobody did."""
    points = dict(find_faces(photo)[0].points)
    if path.parent.name == "intact":
        labels = json.loads(path.with_suffix(".json").read_text())["points"]
        drop = np.subtract(labels["sti"], points["stomion"])
        lip_line = ("stomion", "under_peak", "lip_edge", "lower_edge")
        return {name: at + drop * (split_name(name)[0] in lip_line) for name, at in points.items()} | labels
    frame = face_frame(points)
    for name, at in points.items():
        stem, side = split_name(name)
        offset = complex(_INFANT_OFFSETS.get(stem, 0))
        points[name] = frame.to_photo(np.add(frame.to_face(at), (offset.real * OUTWARD.get(side, 0), offset.imag)))
    return points


def read_sources(paths):
    """Each face and its mirror image."""
    sources = []
    for path in paths:
        photo = read_photo(path)
        points = labelled_points(path, photo)
        flipped = {mirrored_name(name): FLIP.move(tuple(at), photo.size) for name, at in points.items()}
        sources += [_source(photo.pixels, points), _source(photo.reoriented(FLIP).pixels, flipped)]
    return sources


def _source(pixels, points):
    right, left = complex(*points["ch_r"]), complex(*points["ch_l"])
    canvas = Canvas((right + left) / 2, left - right, -1.6 - 1.9j, 56, (180, 180))
    shape, picture = canvas.named(points), canvas.cut_from(pixels) / np.float32(255)
    for side in SIDES:
        sn, sbal, cphi, foot = shape["sn"], *(shape[f"{stem}_{side}"] for stem in ("sbal", "cphi", "under_peak"))
        shape[f"free_medial_{side}"] = complex(cphi.real, foot.imag)
        shape[f"noordhoff_{side}"] = cphi + 0.15 * (shape[f"vermilion_{side}"] - cphi)
        shape[f"free_lateral_{side}"] = foot + 0.3 * (shape[f"lip_edge_{side}"] - foot)
        shape[f"sill_medial_{side}"] = sn + 0.35 * (sbal - sn) + 0.01j
        shape[f"sill_lateral_{side}"] = sn + 0.65 * (sbal - sn) + 0.01j
        shape[f"nostril_top_{side}"] = (sn + sbal) / 2 - 0.115j

    def colour(*places):
        return canvas.sample(canvas.blurred(picture, 0.02), np.array([places])).mean(axis=(0, 1))

    skin = colour(*((shape[f"sbal_{side}"] + shape[f"vermilion_{side}"]) / 2 for side in SIDES))
    lip = colour(0.6 * shape["ls"] + 0.4 * shape["stomion"], (shape["sti"] + shape["li"]) / 2)
    return Source(canvas, picture, shape, skin, lip)


def mesh_offsets(paths):
    """For each stem, how far the labels lie from the mesh on average: outward and down, in mouth widths."""
    misses = {}
    for path in paths:
        photo = read_photo(path)
        mesh = find_faces(photo)[0].landmarks
        frame = face_frame(mesh)
        for name, label in json.loads(path.with_suffix(".json").read_text())["points"].items():
            stem, side = split_name(name)
            miss = (frame.to_face(label) - frame.to_face(mesh[name])) * (OUTWARD.get(side, 0), 1)
            misses.setdefault(stem, []).append(miss)
    return {stem: (np.mean(each, axis=0).round(3) + 0).tolist() for stem, each in misses.items()}
