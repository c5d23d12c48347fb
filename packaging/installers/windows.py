"""The Windows installer and the portable zip."""

import shutil
from pathlib import Path

from workshop import DIST, RECIPES, SIGN_COMMAND, VERSION, WORK, run, sign

INSTALLER = DIST / f"Cheilo-{VERSION}-setup.exe"
PORTABLE = DIST / f"Cheilo-{VERSION}-portable.zip"


def package(frozen: Path) -> list[Path]:
    for program in frozen.glob("*.exe"):
        sign(program)
    shutil.make_archive(str(PORTABLE.with_suffix("")), "zip", frozen.parent, frozen.name)
    make_installer(frozen, INSTALLER, VERSION)
    sign(INSTALLER)
    return [INSTALLER, PORTABLE]


def make_installer(frozen: Path, installer: Path, version: str, compress: bool = True) -> None:
    # The uninstaller names each file, so that it can remove nothing that a user has put beside them.
    removals = WORK / "windows" / "removals.nsh"
    with removals.open("w", encoding="utf-8") as script:
        for path in sorted(frozen.rglob("*"), reverse=True):
            name = "\\".join(path.relative_to(frozen).parts).replace("$", "$$")
            script.write(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    definitions = {
        "VERSION": version,
        "FROZEN": frozen,
        "INSTALLER": installer,
        "REMOVALS": removals,
        "ICON": WORK / "windows" / "extras" / "cheilo.ico",
        "KILOBYTES": sum(path.stat().st_size for path in frozen.rglob("*")) // 1024,
        **({"COMPRESS": 1} if compress else {}),
        **({"SIGN": SIGN_COMMAND} if SIGN_COMMAND else {}),
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, RECIPES / "cheilo.nsi")
