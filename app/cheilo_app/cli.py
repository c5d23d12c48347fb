"""The `cheilo` command: picks a sub-command, or opens the window."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from cheilo.errors import CheiloError

# Only the chosen command is imported, so that each starts quickly and none but the window needs Qt.
COMMANDS = {
    "mark": "place the landmarks on a photo",
    "predict": "draw the likely result of a repair",
    "sheet": "draw a contact sheet of a folder of marked photos",
    "train": "train a model on cohort files or on a library",
    "evaluate": "score a model on a cohort file",
    "library": "manage a case library",
    "self-test": "check this installation",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # Cheilo's matrices are small: further threads only slow them, and cost time to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe's code page may lack the characters of a patient's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        if arguments and arguments[0] in COMMANDS:
            _run_command(arguments[0], arguments[1:])
            return 0
        return _open_window(arguments)
    except CheiloError as error:
        print(f"cheilo: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _run_command(name: str, arguments: Sequence[str]) -> None:
    # Modules hold no garbage, and searching them for it, now and at exit, is a fifth of a short command's time.
    gc.disable()
    command = importlib.import_module(f"cheilo_app.commands.{name.replace('-', '_')}")
    gc.freeze()
    gc.enable()
    parser = argparse.ArgumentParser(prog=f"cheilo {name}", description=COMMANDS[name].capitalize() + ".")
    command.add_arguments(parser)
    command.run(parser.parse_args(arguments))


def _open_window(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="cheilo",
        usage="cheilo [PHOTO] | cheilo COMMAND ...",
        description="Shows the likely result of a cleft lip repair. With no command, opens the window.",
        epilog="commands (each has --help):\n" + "\n".join(f"  {name:<11}{job}" for name, job in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("photo", nargs="?", type=Path, metavar="PHOTO", help="a photo to open")
    parser.add_argument("--version", action="store_true", help="print the version")
    options, unknown = parser.parse_known_args(arguments)
    if unknown:
        parser.error(f"unknown command or option: {' '.join(arguments)}; the commands are {', '.join(COMMANDS)}")
    if options.version:
        from importlib.metadata import version

        print(f"cheilo {version('cheilo')}")
        return 0
    from cheilo_app.window import run

    return run(options.photo)
