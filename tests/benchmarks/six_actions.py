"""The real window, from a photo dragged out of another program to a saved handout. Needs xdotool and openbox.

    xvfb-run -a -s "-screen 0 1366x768x24 -noreset" python -m tests.benchmarks.six_actions [PHOTO] [--language zh_CN]

The photo is copied alone, so Cheilo has to find the landmarks. The default, a phantom, has no eyes to find a face by,
so it brings its landmark file.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from cheilo.anatomy import write_landmarks
from cheilo.anatomy.phantom import phantom
from cheilo.photo import read_photo, write_photo

# Stands in for a file manager: a small window at the screen's top left, from which the photo can be dragged.
DRAG_SOURCE = """
import sys
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QApplication, QWidget

class Source(QWidget):
    def mouseMoveEvent(self, event):
        drag, content = QDrag(self), QMimeData()
        content.setUrls([QUrl.fromLocalFile(sys.argv[1])])
        drag.setMimeData(content)
        drag.exec(Qt.DropAction.CopyAction)
        self.hide()

application, source = QApplication([]), Source(None, Qt.WindowType.X11BypassWindowManagerHint)
source.setGeometry(0, 100, 80, 80)
source.show()
application.exec()
"""
DRAG = (
    "mousemove 40 140 mousedown 1 " + "".join(f"sleep 0.1 mousemove {x} 150 " for x in range(50, 600, 60)) + "mouseup 1"
)
ACTIONS = {
    "Drop the photo": DRAG,
    "Confirm the landmarks": "key ctrl+Return",
    "Choose another procedure": "key Down",
    "Ask for the handout": "key ctrl+p",
    "Accept its defaults": "key Return",
    "Save": "key Return",
}


def wait_for_calm(seconds=4.0):
    """The screen, once it has shown nothing new for a while. A blinking cursor is nothing new."""
    seen, since = set(), time.monotonic()
    while time.monotonic() - since < seconds:
        screen = ImageGrab.grab()
        if (look := hash(screen.tobytes())) not in seen:
            seen.add(look)
            since = time.monotonic()
        time.sleep(0.2)
    return screen


def place_photo(source, folder):
    if source:
        return shutil.copy(source, folder)
    photo, landmarks = phantom(seed=7)
    write_photo(folder / "before.png", photo)
    write_landmarks(folder / "before.json", read_photo(folder / "before.png"), landmarks)
    return folder / "before.png"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("photo", nargs="?", type=Path)
    parser.add_argument("--language", default="en_GB", help="the system's")
    parser.add_argument("--keep", type=Path, help="a folder for the handout and a picture of each step")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        home, started = Path(name), []
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_", "LC_", "QT_"))}
        environment |= {"HOME": name, "LANG": "C.UTF-8", "LANGUAGE": args.language}
        window = [sys.executable, "-c", "from cheilo_app.cli import main; main()"]
        try:
            for command in (["openbox"], window, [sys.executable, "-c", DRAG_SOURCE, place_photo(args.photo, home)]):
                started.append(subprocess.Popen(command, env=environment))
                wait_for_calm()
            print("| Action | What | Handout saved |\n|---|---|---|")
            for number, (action, gestures) in enumerate(ACTIONS.items(), 1):
                subprocess.run(["xdotool", *gestures.split()], check=True)
                wait_for_calm().save(home / f"step-{number}.png")
                print(f"| {number} | {action} | {'yes' if any(home.glob('*.pdf')) else 'no'} |")
        finally:
            for process in reversed(started):
                process.terminate()
                process.wait()
        for file in (*home.glob("step-*.png"), *home.glob("*.pdf")) if args.keep else ():
            shutil.copy(file, args.keep)
        if not any(home.glob("*.pdf")):
            raise SystemExit("No handout was saved.")


if __name__ == "__main__":
    main()
