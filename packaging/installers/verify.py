"""Build the Linux and Windows installers, then install, use, upgrade and remove them. See docs/installers.md."""

import argparse
import json
import math
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import linux
import windows
from build import build
from debian_root import DebianRoot, debian_root
from freeze import python_folder
from screen import Screen, running, virtual_screen
from wine import Wine, windows_path
from workshop import CHECKOUT, DIST, VERSION, WORK, Argument, emptied, output, run

TRIAL = WORK / "trial"
REPORT = DIST / "verification"
PHOTO = CHECKOUT.parent / "shared/photos/cleft/colour-left-incomplete.png"
SYSTEMS = ("linux", "windows")
FOLDER = "唇裂 门诊"
MOST_MEGABYTES, MOST_SECONDS = 130, 2.0
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Cheilo"
PASSPHRASE = {"CHEILO_PASSPHRASE": "a passphrase for this trial only"}
UPGRADE_WHILE_RUNNING = r"""@echo off
start "" "%~dp0Cheilo\Start Cheilo.exe"
start "" /wait "{installer}" /S
echo %errorlevel% > "%~dp0status.txt"
"""

failures: list[str] = []


def check(passed: object, claim: str) -> None:
    line = f"{'ok    ' if passed else 'FAILED'} {claim}"
    print(line, flush=True)
    with (REPORT / "report.txt").open("a", encoding="utf-8") as report:
        print(line, file=report)
    if not passed:
        failures.append(claim)


def status(command: list[str]) -> int:
    return subprocess.call(command, stdin=subprocess.DEVNULL, timeout=600)


def jobs(photo: Argument, folder: Argument, system: str) -> list[list[Argument]]:
    """Marking the photo, and repairing it. Both systems repair from Linux's marking, so each job is compared alone."""
    landmarks = ["--landmarks", f"{folder}/linux-marking.json", "--procedure", "millard"]
    outputs = ["--out", f"{folder}/{system}.png", "--json", f"{folder}/{system}-result.json"]
    return [["mark", photo, "--out", f"{folder}/{system}-marking.json"], ["predict", photo, *landmarks, *outputs]]


def verify_linux(screen: Screen, photo: Path) -> None:
    root = DebianRoot(TRIAL / "debian")
    run("cp", "--archive", debian_root("minimal", "bookworm").folder, root.folder)
    root.install(linux.DEB, shared=[DIST])
    check(not any(root.folder.glob("usr/bin/python*")), "the .deb installs into a minimal Debian 12 with no Python")
    run(*root.command("useradd", "--create-home", "nurse"))
    nurse = ["runuser", "--user", "nurse", "--"]
    check(status(root.command(*nurse, "cheilo", "self-test")) == 0, "it passes its self-test with no network")
    commands = (root.command("cheilo", *job, shared=[photo, REPORT]) for job in jobs(photo, REPORT, "linux"))
    check(not any(map(status, commands)), "it marks and repairs a photo")

    seconds = []
    window = root.command(*nurse, "env", f"DISPLAY={screen.display}", "cheilo", shared=[screen.socket])
    for _ in range(5):
        start = time.monotonic()
        with running(window):
            screen.wait_until_usable()
            seconds.append(time.monotonic() - start)
        time.sleep(0.5)
    times = ", ".join(f"{each:.2f}" for each in seconds)
    check(statistics.median(seconds) <= MOST_SECONDS, f"its window is usable within {MOST_SECONDS:.0f} s ({times})")
    with running(root.command(f"DISPLAY={screen.display}", "cheilo", photo, shared=[screen.socket, photo])):
        time.sleep(8)
        screen.photograph(REPORT / "linux-window.png")

    run(*root.command("dpkg", "--purge", "cheilo"))
    check(not (root.folder / "opt/cheilo").exists(), "removing the package leaves nothing of it")
    run("tar", "--directory", root.folder / "home/nurse", "-xf", linux.TARBALL)
    check(
        status(root.command(*nurse, "/home/nurse/cheilo/cheilo", "self-test")) == 0, "the tarball passes its self-test"
    )


def verify_windows(screen: Screen, photo: Path) -> None:
    megabytes = windows.INSTALLER.stat().st_size / 1e6
    check(megabytes <= MOST_MEGABYTES, f"the Windows installer is at most {MOST_MEGABYTES} MB ({megabytes:.0f})")
    wine = Wine.fresh(TRIAL / "prefix", python_folder("windows"))
    drive = wine.prefix / "drive_c"
    installed = drive / FOLDER / "Cheilo"
    cheilo, library = installed / "cheilo.exe", installed / "病例库"
    # The installer takes this option unquoted, spaces and all.
    destination = f"/D=C:\\{FOLDER}\\Cheilo".split()

    def command(*arguments: Argument) -> list[str]:
        environment = {"DISPLAY": screen.display, **PASSPHRASE}
        return wine.command(*arguments, environment=environment, shared=[screen.socket])

    def contents(folder: Path) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    # The virtual screen has no window manager, so wine has to place and maximise windows itself.
    run(*command("reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", "Managed", "/d", "N"))
    run(*command("winecfg", "-v", "win7"))
    refused = status(command(windows.INSTALLER, "/S", *destination)) == 1633 % 256
    check(refused and not installed.exists(), "on Windows 7 it refuses and installs nothing")
    run(*command("winecfg", "-v", "win10"))

    run(*command(earlier_installer(), "/S", *destination))
    patient = emptied(drive / FOLDER / "照片" / "0042")
    before = Path(shutil.copy(photo, patient / f"术前{photo.suffix}"))
    run(*command(cheilo, "library", "init", windows_path(library)))
    run(*command(cheilo, "library", "import", windows_path(library), windows_path(patient.parent)))
    stored = contents(library)
    run(*command(windows.INSTALLER, "/S"))
    is_current = VERSION in output(*command("reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion", "/reg:32"))
    check(is_current and not (installed / "obsolete.dll").exists(), "it upgrades in place, in a Chinese-named folder")
    check(stored and contents(library) == stored, "the upgrade leaves a library in that folder untouched")
    listing = json.loads(output(*command(cheilo, "library", "list", windows_path(library), "--json")))
    check(len(listing) == 1 and len(listing[0]["photos"]) == 1, "the library still opens, with its patient")
    check(any(drive.glob("users/**/Start Menu/Programs/Cheilo.lnk")), "there is a Start menu entry")
    check(status(command(cheilo, "self-test")) == 0, "the installed app passes its self-test under wine")

    for job in jobs(windows_path(before), windows_path(REPORT), "windows"):
        run(*command(cheilo, *job))
    compare_with_linux()
    with running(command(installed / "Start Cheilo.exe", windows_path(before))):
        time.sleep(25)
        check(screen.windows("^Cheilo$"), "it shows its window")
        screen.photograph(REPORT / "windows-window.png")

    script = installed.parent / "upgrade.bat"
    script.write_text(UPGRADE_WHILE_RUNNING.format(installer=windows_path(windows.INSTALLER)), newline="\r\n")
    with running(command("cmd", "/c", windows_path(script))):
        time.sleep(20)
    check((installed.parent / "status.txt").read_text().strip() == "1618", "it does not upgrade a running app")

    stored = contents(library)
    run(*command(installed / "Uninstall.exe", "/S"))
    gone = list(installed.iterdir()) == [library] and not any(drive.glob("users/**/Cheilo.lnk"))
    check(gone and status(command("reg", "query", UNINSTALL_KEY, "/reg:32")), "uninstalling removes the program")
    check(contents(library) == stored, "uninstalling leaves the library untouched")
    shutil.unpack_archive(windows.PORTABLE, drive / FOLDER / "U盘")
    portable = drive / FOLDER / "U盘/cheilo/cheilo.exe"
    check(status(command(portable, "self-test")) == 0, "the portable zip passes its self-test")


def earlier_installer() -> Path:
    """This build under an earlier version number, with one file that the real one lacks."""
    shutil.unpack_archive(windows.PORTABLE, TRIAL / "earlier")
    (TRIAL / "earlier/cheilo/obsolete.dll").touch()
    windows.make_installer(TRIAL / "earlier/cheilo", TRIAL / "earlier.exe", "0.0.1", compress=False)
    return TRIAL / "earlier.exe"


def compare_with_linux() -> None:
    # Marking trains competitive networks on the photo, and they magnify the last digit in which two compilers differ.
    marking = percent_apart("marking")
    check(marking < 1, f"it marks the photo as the Linux build does (within {marking:.2f}% of mouth width)")
    result = percent_apart("result")
    pictures = [colours_of(REPORT / f"{system}.png") for system in SYSTEMS]
    levels = max(abs(first - second) for first, second in zip(*pictures, strict=True))
    figures = f"points within {result:.3f}% of mouth width, colours within {levels} of 255"
    check(result < 0.05 and levels <= 8, f"it repairs the photo as the Linux build does ({figures})")


def percent_apart(kind: str) -> float:
    """The largest distance between the two systems' points, over mouth width."""
    ours, theirs = (json.loads((REPORT / f"{system}-{kind}.json").read_bytes())["points"] for system in SYSTEMS)
    return 100 * max(math.dist(ours[name], theirs[name]) for name in ours) / math.dist(ours["ch_r"], ours["ch_l"])


def colours_of(picture: Path) -> bytes:
    return subprocess.check_output(["convert", picture, "-depth", "8", "rgb:-"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photo", type=Path, default=PHOTO, help="a full-face photo of a unilateral cleft")
    parser.add_argument("--no-build", action="store_true", help="try the files that are already in dist/")
    options = parser.parse_args()
    if not options.photo.is_file():
        parser.error(f"{options.photo} is absent; give --photo")
    if not options.no_build:
        for system in SYSTEMS:
            build(system)
    emptied(TRIAL)
    emptied(REPORT)
    with virtual_screen() as screen:
        verify_linux(screen, options.photo.resolve())
        verify_windows(screen, options.photo.resolve())
    print(f"The report and the screenshots are in {REPORT}.")
    sys.exit(f"{len(failures)} failed." if failures else 0)


if __name__ == "__main__":
    main()
