"""How soon the window can be used: `python -m tests.benchmarks.window_start`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise

RUNS = 5
# It imports nothing before the program does, and times from the launch of its process.
PROGRAM = """
import json, pathlib, sys, time
import platformdirs
from cheilo_app import window
from PySide6.QtCore import Qt, QTimer

platformdirs.user_config_path = platformdirs.user_data_path = lambda *_, **__: pathlib.Path(sys.argv[1])
launched, show, beats = float(sys.argv[2]), window.Shell.show, []

def watch(shell):
    def beat():
        beats.append((time.time() - launched, time.process_time(), bool(shell.page)))
        if sum(usable for *_, usable in beats) == 300:
            shell.close()

    show(shell)
    heart = QTimer(shell, interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(beat)
    heart.start()

window.Shell.show = watch
window.run()
print(json.dumps(beats))
"""


def start_once():
    """Seconds until the frame shows and until it takes a photo, and the longest stall by the clock and in CPU time."""
    platform = {"QT_QPA_PLATFORM": "offscreen"} if os.name == "posix" and "DISPLAY" not in os.environ else {}
    environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ, **platform}
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", PROGRAM, folder, str(time.time())]
        beats = json.loads(subprocess.run(command, capture_output=True, check=True, env=environment).stdout)
    stalls = (1000 * max(later[clock] - earlier[clock] for earlier, later in pairwise(beats)) for clock in (0, 1))
    return beats[0][0], next(at for at, _, usable in beats if usable), *stalls


def main():
    shown, usable, stall, own = map(statistics.median, zip(*(start_once() for _ in range(RUNS)), strict=True))
    print("| On screen, seconds | Takes a photo, seconds | Longest stall, ms | In CPU time, ms |")
    print("|---|---|---|---|")
    print(f"| {shown:.2f} | {usable:.2f} | {stall:.0f} | {own:.0f} |")


if __name__ == "__main__":
    main()
