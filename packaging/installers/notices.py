"""One text file with the licence of everything that an installer carries."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from workshop import CHECKOUT, RECIPES

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(?!.*\.pyc?$)", re.IGNORECASE)
# Needed to make an installer, and not in one. PyInstaller's launcher is.
_BUILD_ONLY = {"altgraph", "macholib", "pefile", "pip", "pyinstaller-hooks-contrib", "setuptools", "tk", "wheel"}


def write_notices(path: Path, python: Path, packages: Path) -> None:
    """Gather them for the conda environment `python` and the wheels in `packages`."""
    path.write_text((RECIPES / "licences" / "summary.txt").read_text("utf-8"), "utf-8")
    append_notices(
        path,
        [
            ("Cheilo, the face models and the font: Apache-2.0", [CHECKOUT / "LICENSE"]),
            ("Qt, PySide6, libheif and libde265: LGPL-3.0", sorted(RECIPES.glob("licences/*GPL*"), reverse=True)),
            ("The data behind Cheilo's own models", sorted(CHECKOUT.glob("assets/**/CREDITS.md"))),
            *_wheels(packages),
            *_conda_packages(python),
        ],
    )


def append_notices(path: Path, components: Iterable[tuple[str, list[Path]]]) -> None:
    with path.open("a", encoding="utf-8") as notices:
        for title, files in components:
            texts = dict.fromkeys(file.read_text("utf-8", errors="replace") for file in files if file.is_file())
            notices.write(f"\n\n{'=' * 100}\n{title}\n{'=' * 100}\n\n" + "\n\n".join(texts))


def _wheels(packages: Path) -> Iterator[tuple[str, list[Path]]]:
    for wheel in sorted(distributions(path=[str(packages)]), key=lambda wheel: wheel.name.lower()):
        if wheel.name.lower().replace("_", "-") not in {*_BUILD_ONLY, "cheilo"}:
            files = [packages / file for file in wheel.files or () if _LICENCE_FILE.match(file.name)]
            yield f"{wheel.name} {wheel.version}", files


def _conda_packages(python: Path) -> Iterator[tuple[str, list[Path]]]:
    for record in sorted(python.glob("conda-meta/*.json")):
        package = json.loads(record.read_text("utf-8"))
        if package["name"] not in _BUILD_ONLY:
            files = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
            yield f"{package['name']} {package['version']}: {package['license']}", files
