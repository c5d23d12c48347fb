"""From the checkout to a folder that runs without Python: pinned Python, pinned wheels, then PyInstaller."""

import hashlib
import platform
import shutil
import sys
import venv
from pathlib import Path

from notices import write_notices
from wine import Wine, windows_path
from workshop import CHECKOUT, HOST, PROJECT, RECIPES, WORK, Argument, emptied, is_made, making, run

PYTHON = "3.11.16"
CONSTRAINTS = Path("packaging", "constraints.txt")
FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
FONT_SHA256 = "2420e8078af796b19a3f6ef13de527a1a91c1e7171eea115926c614ced1009b3"

# Each target as conda-forge and as uv call it. The oldest glibc is the one that Qt's wheels need.
PLATFORMS = {
    "linux": ("linux-64", "x86_64-manylinux_2_28"),
    "windows": ("win-64", "x86_64-pc-windows-msvc"),
    "macos": ("osx-arm64", "aarch64-apple-darwin")
    if platform.machine() == "arm64"
    else ("osx-64", "x86_64-apple-darwin"),
}


def python_folder(target: str) -> Path:
    return WORK / target / "python"


def freeze(target: str, font: Path) -> Path:
    """The folder (on macOS, the app bundle) that the installers of `target` carry."""
    if not font.is_file() or hashlib.sha256(font.read_bytes()).hexdigest() != FONT_SHA256:
        sys.exit(f"{font} is not WenQuanYi Micro Hei 0.2.0-beta. Install fonts-wqy-microhei, or give --font.")
    python = python_folder(target)
    packages = python / ("Lib" if target == "windows" else "lib/python3.11") / "site-packages"
    _provide_python(target)
    _install_cheilo(target, packages)
    extras = emptied(WORK / target / "extras")
    shutil.copy(font, extras / FONT.name)
    write_notices(extras / "LICENCES.txt", python, packages)

    frozen = emptied(WORK / target / "frozen")
    name = str if target == HOST else windows_path
    pyinstaller: list[Argument] = [
        python / ("python.exe" if target == "windows" else "bin/python"),
        *("-I", "-m", "PyInstaller", "--clean", "--noconfirm", "--log-level=WARN", f"--distpath={name(frozen)}"),
        *(f"--workpath={name(WORK / target / 'analysis')}", name(RECIPES / "cheilo.spec"), "--", name(extras)),
    ]
    if target == HOST:
        run("micromamba", "run", "--prefix", python, *pyinstaller)
    else:
        libraries = {"WINEPATH": f"{name(python)};{name(python / 'Library/bin')}"}
        run(*Wine.fresh(WORK / target / "prefix", python).command(*pyinstaller, environment=libraries))
    if target == "macos":
        return frozen / "Cheilo.app"
    shutil.copy(extras / "LICENCES.txt", frozen / "cheilo")
    return frozen / "cheilo"


def _provide_python(target: str) -> None:
    python = python_folder(target)
    recipe = f"{PYTHON} {PROJECT['dependencies']} {(CHECKOUT / CONSTRAINTS).read_text()}"
    if is_made(python, recipe):
        return
    with making(python, recipe):
        source = ["--override-channels", "--channel=conda-forge", f"--platform={PLATFORMS[target][0]}"]
        run(
            "micromamba", "create", "--quiet", "--yes", "--always-copy", "--prefix", python, *source, f"python={PYTHON}"
        )
        if target != HOST:
            # micromamba puts pip in these by Linux's rules, and Windows would take `lib` for `Lib`.
            for stray in ("lib", "bin"):
                shutil.rmtree(python / stray, ignore_errors=True)


def _install_cheilo(target: str, packages: Path) -> None:
    """By uv, because pip cannot choose another system's dependencies."""
    tools = WORK / "tools"
    programs = tools / ("Scripts" if HOST == "windows" else "bin")
    if not tools.exists():
        venv.create(tools, with_pip=True)
    run(programs / "python", "-m", "pip", "install", "--quiet", "--constraint", CONSTRAINTS, "uv")
    uv: list[Argument] = [programs / ("uv.exe" if HOST == "windows" else "uv"), "--quiet", "--system-certs"]
    wheels = emptied(WORK / target / "wheel")
    run(*uv, "build", "--wheel", "--python", tools, "--build-constraints", CONSTRAINTS, "--out-dir", wheels)
    run(
        *(*uv, "pip", "install", "--python", tools, "--target", packages, "--constraints", CONSTRAINTS),
        *("--python-version=3.11", f"--python-platform={PLATFORMS[target][1]}", "--only-binary=:all:"),
        *("--reinstall-package=cheilo", "pyinstaller"),
        *wheels.glob("*.whl"),
    )
    # This records the wheel's path on the build machine.
    for origin in packages.glob("cheilo-*.dist-info/direct_url.json"):
        origin.unlink()
