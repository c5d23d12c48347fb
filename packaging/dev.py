"""Run, test or check Cheilo from a checkout, with nothing installed but Python.

    python3 packaging/dev.py run [ARGUMENTS]     the window, or any `cheilo` command
    python3 packaging/dev.py test [ARGUMENTS]    the tests; arguments go to pytest
    python3 packaging/dev.py check               style, types and layers

The first use makes `.venv` and, on Linux, sees to the system libraries that Qt needs.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHONS = ((3, 11), (3, 12), (3, 13))  # Those that the pinned Qt supports.

# Each library with its Debian package. Tests draw off screen and need only the first group.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
CHINESE_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in ("run", "test", "check"):
        sys.exit(__doc__)
    if sys.version_info[:2] not in PYTHONS:
        sys.exit(f"Cheilo needs Python 3.11, 3.12 or 3.13; this is {sys.version.split()[0]}.")
    job, *rest = arguments
    if sys.platform == "linux" and job != "check":
        provide_libraries({**QT_LIBRARIES, **WINDOW_LIBRARIES} if job == "run" else QT_LIBRARIES)
    provide_environment("" if job == "run" else "[dev]")
    if job == "run":
        return subprocess.call([PROGRAMS / "cheilo", *rest])
    if job == "test":
        # The tests run in parallel, so each keeps its linear algebra to one thread.
        threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        pytest = [str(PROGRAMS / "python"), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=8"]
        return subprocess.call([*pytest, *rest], cwd=ROOT, env={**os.environ, **threads})
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    failures = [tool for tool, *options in checks if subprocess.call([PROGRAMS / tool, *options], cwd=ROOT)]
    return 1 if failures else 0


def provide_environment(extras: str) -> None:
    """Install the checkout into `.venv`, unless that was done for the same dependencies in the same place."""
    constraints = Path("packaging", "constraints.txt")
    recipe = (ROOT / "pyproject.toml").read_bytes() + (ROOT / constraints).read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    stamp = ENVIRONMENT / "cheilo-installed"
    has_models = any(ROOT.glob("assets/cheilo_assets/face/*.tflite"))
    if has_models and stamp.exists() and stamp.read_text().startswith(digest + extras):
        return
    print(f"Installing into {ENVIRONMENT}. The first time takes a minute or two.", flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        if importlib.util.find_spec("ensurepip") is None:  # Debian ships it apart from Python.
            install_debian_packages([f"python3.{sys.version_info.minor}-venv"])
        require([sys.executable, "-m", "venv", str(ENVIRONMENT)])
    pip = [str(PROGRAMS / "python"), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    require([*pip, "install", "--constraint", str(constraints), "--editable", f".{extras}"])
    stamp.write_text(digest + extras)


def provide_libraries(libraries: dict[str, str]) -> None:
    """Install what is missing where that needs no password; otherwise print the command and stop."""
    missing = [library for library in libraries if not can_load(library)]
    if shutil.which("apt-get"):
        font = [] if CHINESE_FONT.exists() else ["fonts-wqy-microhei"]
        if missing or font:
            install_debian_packages([libraries[library] for library in missing] + font, needed=bool(missing))
    elif missing and shutil.which("dnf"):
        command = ["sudo", "dnf", "install", *(f"{library}()(64bit)" for library in missing)]
        sys.exit(f"Qt needs some system libraries. Run this, then try again:\n    {shlex.join(command)}")
    elif missing:
        sys.exit(f"Qt needs these system libraries. Install them, then try again:\n    {' '.join(missing)}")


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_debian_packages(packages: list[str], needed: bool = True) -> None:
    install = ["install", "--yes", "--no-install-recommends", *packages]
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if not as_root or (shutil.which("sudo") and subprocess.call([*as_root, "true"], stderr=subprocess.DEVNULL) == 0):
        print("Installing", *packages, flush=True)
        subprocess.call([*apt, "update"])  # One unreachable source fails this, yet the others will do.
        if subprocess.call([*apt, *install], stdout=subprocess.DEVNULL) == 0:
            return
    command = f"\n    sudo apt-get update && sudo apt-get {shlex.join(install)}"
    if needed:
        sys.exit(f"Some system packages are missing. Run this, then try again:{command}")
    print(f"Chinese text may need a font. To add one:{command}", flush=True)


def require(command: list[str]) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"This failed, for the reason above: {shlex.join(command)}")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
