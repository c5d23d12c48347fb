"""Rebuilds the marking assets: `python -m tests.marking.training [--only PART]`. Needs ../shared and PyTorch."""

import argparse
import io
import itertools
import json
from pathlib import Path

import numpy as np

from cheilo.anatomy.cleft import SIDES, Cleft, Extent
from cheilo.anatomy.names import mirrored_name
from cheilo.arrays import as_pairs
from cheilo.files import write_file
from cheilo.marking.lip_network import EXTENTS, NETWORK_FILE
from cheilo.marking.mesh_sighting import OFFSETS_FILE
from cheilo.marking.shape_prior import LIP, PRIOR_FILE, SHAPE, prior_key
from tests.marking.training.painting import CANVAS, paint
from tests.marking.training.shapes import random_cleft, random_shape
from tests.marking.training.sources import intact_photos, mesh_offsets, read_sources

SHARED = Path(__file__).parents[4] / "shared"
PAINTED, STEPS = 20_000, 5500


def build_prior(rng):
    """The mean and main modes of each state of the lip; a mirrored state has exactly the mirrored prior."""
    arrays = {}
    for right, left in itertools.combinations_with_replacement(Extent, 2):
        cleft = Cleft(right, left)
        shapes = np.array([[shape[name] for name in SHAPE] for shape in (random_shape(rng, cleft) for _ in range(500))])
        mirrored = -shapes[:, [SHAPE.index(mirrored_name(name)) for name in SHAPE]].conj()
        sets = {cleft: np.vstack([shapes, mirrored])} if right is left else {cleft: shapes, cleft.mirrored(): mirrored}
        for state, drawn in sets.items():
            centred = as_pairs(drawn - drawn.mean(axis=0)).reshape(len(drawn), -1)
            _, strengths, modes = np.linalg.svd(centred / np.sqrt(len(drawn)), full_matrices=False)
            arrays[f"{prior_key(state)}-mean"] = as_pairs(drawn.mean(axis=0))
            arrays[f"{prior_key(state)}-modes"] = (strengths[:, None] * modes)[:32].astype(np.float32)
    _save(PRIOR_FILE, arrays)


def build_offsets(_):
    adults = [path for path in intact_photos(SHARED, held_out=False) if path.parent.name == "intact"]
    write_file(OFFSETS_FILE, json.dumps(mesh_offsets(adults)).encode() + b"\n")


def build_network(rng):
    from tests.marking.training.network import export, train

    paths = intact_photos(SHARED, held_out=False)
    # The adults count twice: they alone are real, sharp and labelled by people.
    sources = read_sources(paths + [path for path in paths if path.parent.name == "intact"])
    examples = []
    for _ in range(PAINTED):
        cleft = random_cleft(rng)
        shape = random_shape(rng, cleft)
        picture = paint(rng, sources, shape, cleft)
        points = CANVAS.in_pixels([shape[name] for name in LIP])
        extents = [EXTENTS.index(cleft.on(side)) if cleft.on(side).is_open else 0 for side in SIDES]
        examples.append(((picture.clip(0, 1) * 255).astype(np.uint8), points, extents))
    _save(NETWORK_FILE, export(train(examples, STEPS, rng)))


def _save(path, arrays):
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    write_file(path, content.getvalue())


def main():
    parts = {"prior": build_prior, "offsets": build_offsets, "network": build_network}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name](np.random.default_rng(0))


if __name__ == "__main__":
    main()
