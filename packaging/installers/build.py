"""Build the installers of one system into dist/. See docs/installers.md."""

import argparse
import hashlib
import platform
from pathlib import Path

import linux
import windows
from freeze import FONT, freeze
from workshop import DIST, HOST, VERSION, run, sign


def build(target: str, font: Path = FONT) -> list[Path]:
    """The finished files, each with its checksum beside it."""
    DIST.mkdir(exist_ok=True)
    files = {"linux": linux.package, "windows": windows.package, "macos": _package_macos}[target](freeze(target, font))
    for file in files:
        with file.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
        file.with_name(f"{file.name}.sha256").write_text(f"{digest}  {file.name}\n", newline="\n")
        print(f"{file}  {file.stat().st_size / 1e6:.0f} MB", flush=True)
    return files


def _package_macos(bundle: Path) -> list[Path]:
    sign(bundle)
    archive = DIST / f"Cheilo-{VERSION}-macos-{platform.machine()}.zip"
    run("ditto", "-c", "-k", "--keepParent", bundle, archive)  # Unlike zipfile, it keeps the bundle's links.
    return [archive]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["linux", "windows"] if HOST == "linux" else [HOST])
    parser.add_argument("--font", type=Path, default=FONT, help="the file wqy-microhei.ttc (default: Debian's)")
    options = parser.parse_args()
    build(options.target, options.font.resolve())


if __name__ == "__main__":
    main()
