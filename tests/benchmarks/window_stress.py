"""Random use and 300 photos: `python -m tests.benchmarks.window_stress [STEPS [SEED]]`. For Linux."""

import logging
import resource
import sys
from pathlib import Path

from cheilo.anatomy import write_landmarks
from cheilo.anatomy.phantom import phantom
from cheilo.photo import read_photo, write_photo
from tests.app.driving import click, drop, press, settle
from tests.app.monkey import Monkey
from tests.benchmarks.window import running_app

PHOTOS, WARM = 300, 30


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def open_and_close(app, folder):
    """The memory in use after each of many photos has been opened, repaired and closed."""
    paths = [folder / f"{seed}.jpg" for seed in range(3)]
    for seed, path in enumerate(paths):
        photo, landmarks = phantom(seed=seed)
        write_photo(path, photo)
        write_landmarks(path.with_suffix(".json"), read_photo(path), landmarks)
    for count in range(PHOTOS):
        drop(app, paths[count % len(paths)])
        settle(app)
        click(app.marking_page.panel.confirm)
        settle(app)
        assert app.result.drawing
        press(app, "Ctrl+W")
        yield resident_mb()


def main(steps=5000, seed=100):
    faults = []
    logging.getLogger("cheilo").addFilter(lambda record: faults.append(record) or True)
    with running_app() as (app, folder):
        print("| Check | Result |\n|---|---|")
        monkey = Monkey(app, seed)
        monkey.run(steps)
        done = f"{steps} random actions, over {monkey.photos_seen} photos and {monkey.results_seen} results"
        print(f"| {done} | {len(faults)} faults |", flush=True)
        memory = list(open_and_close(app, folder))
        print(f"| Memory after {WARM} and after {PHOTOS} photos | {memory[WARM - 1]:.0f} MB and {memory[-1]:.0f} MB |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
