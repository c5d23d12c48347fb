"""`cheilo self-test`: whether this installation can do each of its jobs."""

import os
import sys
from argparse import ArgumentParser, Namespace

from PySide6.QtWidgets import QApplication

from cheilo.errors import CheiloError
from cheilo.text import tr
from cheilo_app.self_test import CHECKS, WINDOW_CHECK, run_checks


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(args: Namespace) -> None:
    """Print a line for each check, and fail if any did."""
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication.instance() or QApplication(sys.argv[:1])
    checks, failures = CHECKS | WINDOW_CHECK, 0
    for verdict in run_checks(checks):
        failures += bool(verdict.fault)
        print(
            tr("FAILED") if verdict.fault else tr("Passed"),
            *filter(None, (verdict.title, verdict.fault)),
            sep="  ",
            flush=True,
        )
    if failures:
        raise CheiloError(tr("{failures} of {count} checks failed.", failures=failures, count=len(checks)))
