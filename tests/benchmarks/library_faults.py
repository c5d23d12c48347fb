"""What survives 200 kills at random moments, and a disk that fills up at 60 different moments. Linux only."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from cheilo.library import create_library
from tests.library.cases import PASSPHRASE
from tests.library.faults import Trial, write_batch

KILLS, FILLS = 200, 60


def new_trial(folder):
    with create_library(folder, PASSPHRASE)[0] as library:
        return Trial(library.folder, library.header, library.key)


def saves(reports):
    return sum(kind != "erasing" for kind, *_ in reports)


def kills(root):
    rng, trial, killed, lost, batch = np.random.default_rng(0), new_trial(root / "library"), 0, [], 0
    start = time.perf_counter()
    trial.run_until_killed(write_batch(root / "0", batch), None)
    whole_batch, archive = time.perf_counter() - start, None
    while killed < KILLS:
        if archive is None:
            batch += 1
            archive = write_batch(root / str(batch), batch)
        # The next worker resumes the same import, until one finishes it.
        if trial.run_until_killed(archive, rng.uniform(0, 0.3 * whole_batch)):
            killed += 1
            lost += trial.losses()
        else:
            archive = None
    return [killed, saves(trial.reports), len(lost)]


def fills(disk, root):
    """`disk` is a small file system of its own."""
    rng, refused, reported, lost = np.random.default_rng(0), 0, 0, []
    archive = write_batch(root / "archive", 0, patients=12)
    for _ in range(FILLS):
        trial, ballast = new_trial(disk / "library"), disk / "ballast"
        ballast.write_bytes(bytes(shutil.disk_usage(disk).free - int(rng.integers(0, 900_000))))
        message = trial.run_until_refused(archive)
        assert "full" in message or "No space" in message, message
        refused, reported = refused + 1, reported + saves(trial.reports)
        # It must open while the disk is still full, and the import must finish once there is room.
        lost += trial.losses()
        ballast.unlink()
        assert trial.run_until_refused(archive) == ""
        lost += trial.losses()
        shutil.rmtree(trial.folder)
    return [refused, reported, len(lost)]


def main():
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        if sys.argv[1:]:
            print(json.dumps(fills(Path(sys.argv[1]), root)))
            return
        (root / "disk").mkdir()
        # An 8 MB disk that only this child process can see.
        script = 'mount -t tmpfs -o size=8m none "$2" && exec "$0" -m "$1" "$2"'
        command = [
            "unshare",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            script,
            sys.executable,
            __spec__.name,
            root / "disk",
        ]
        rows = {
            "SIGKILL": kills(root),
            "Full disk": json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout),
        }
    print("| Fault | Times | Saves reported | Lost or damaged |\n|---|---:|---:|---:|")
    for name, row in rows.items():
        print(f"| {name} |", " | ".join(f"{count:,}" for count in row), "|")


if __name__ == "__main__":
    main()
