"""A virtual screen on which the installed window is started, tried and photographed."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from workshop import run


@dataclass(frozen=True)
class Screen:
    number: int

    @property
    def display(self) -> str:
        return f":{self.number}"

    @property
    def socket(self) -> Path:
        return Path(f"/tmp/.X11-unix/X{self.number}")

    def xdotool(self, *arguments: str) -> list[str]:
        command = ["env", f"DISPLAY={self.display}", "xdotool", *arguments]
        return subprocess.run(command, capture_output=True, text=True).stdout.split()

    def windows(self, title: str) -> list[str]:
        return self.xdotool("search", "--onlyvisible", "--name", title)

    def photograph(self, path: Path) -> None:
        run("import", "-display", self.display, "-window", "root", path)

    def wait_until_usable(self) -> None:
        """The window is usable once it answers Ctrl+O with the dialog that opens a photo."""
        _wait_for("the window", lambda: bool(self.windows("^Cheilo$")))
        window = self.windows("^Cheilo$")[0]

        def answers() -> bool:
            if self.windows("^Open"):
                return True
            self.xdotool("windowfocus", window, "key", "ctrl+o")
            return False

        _wait_for("the Open dialog", answers)


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield Screen(int(server.stdout.readline()))
        finally:
            server.terminate()


@contextmanager
def running(command: Sequence[str]) -> Iterator[None]:
    """Keep a program running for the length of the body, and fail if it ends by itself."""
    with subprocess.Popen(command, start_new_session=True) as program:
        try:
            yield
        finally:
            if program.poll() is not None:
                sys.exit(f"The program ended early with status {program.returncode}.")
            os.killpg(program.pid, signal.SIGKILL)


def _wait_for(what: str, has_happened: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 90
    while not has_happened():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.03)
