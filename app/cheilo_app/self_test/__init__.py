"""Shows that an installation works, on phantoms in a temporary folder. It touches no library and no setting."""

import importlib
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.text import tr, translatable

# Each check's function in this package. They are imported one by one, so that a missing library fails only its own.
CHECKS = {
    "photos.read_each_format": translatable("Read each photo format"),
    "repair.run_face_models": translatable("Run the face models"),
    "repair.mark_and_repair": translatable("Mark and repair a phantom"),
    "training.train_briefly": translatable("Train a model"),
    "library.round_trip": translatable("Store, back up and restore an encrypted library"),
    "handout.write_chinese_pdf": translatable("Write a PDF in Chinese"),
}
WINDOW_CHECK = {"window.open_window": translatable("Open the window")}


@dataclass(frozen=True)
class Verdict:
    """`fault` is None for a check that passed."""

    title: str
    fault: str | None


def run_checks(
    checks: Mapping[str, str] = CHECKS, progress: Callable[[float], object] = lambda _: None
) -> Iterator[Verdict]:
    """Run them in turn. A QApplication must exist; any thread will do, except for `WINDOW_CHECK`."""
    for number, (name, title) in enumerate(checks.items()):
        progress(number / len(checks))
        module, function = name.split(".")
        # A Chinese name, as many users' folders have.
        with tempfile.TemporaryDirectory(prefix="cheilo-自检-", ignore_cleanup_errors=True) as folder:
            try:
                getattr(importlib.import_module(f"{__name__}.{module}"), function)(Path(folder))
                fault = None
            except Exception as error:
                fault = str(error) if isinstance(error, CheiloError) else f"{type(error).__name__}: {error}"
        yield Verdict(tr(title), fault)


def expect(holds: object, what: str) -> None:
    """Fail the check unless `holds`. `what` is a technical term for whoever reads the fault."""
    if not holds:
        raise CheiloError(tr("The result is wrong: {what}.", what=what))
