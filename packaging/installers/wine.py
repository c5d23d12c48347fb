"""Running Windows programs on Linux."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from debian_root import debian_root
from workshop import CHECKOUT, Argument, emptied, run

# Debian 12's wine 8 cannot show Qt's windows; Debian 13 has wine 10. The installer is a 32-bit program.
RELEASE = "trixie"
PACKAGES = (
    *("wine", "wine64", "wine32:i386", "fonts-wine", "libfontconfig1", "libfreetype6"),
    *("libxrender1", "libxrandr2", "libxi6", "libxcursor1", "libfreetype6:i386", "libfontconfig1:i386"),
)


def windows_path(path: Path) -> str:
    """How a program under wine names a file outside its prefix."""
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    """One wine prefix, which stands for one PC without a network."""

    prefix: Path

    @classmethod
    def fresh(cls, prefix: Path, python: Path) -> "Wine":
        """A new prefix. It gets Microsoft's C runtime, as Windows 10 has it, because numpy fails on wine's."""
        wine = cls(emptied(prefix))
        run(*wine.command("wineboot", "--init"))
        (prefix / "drive_c/windows/system32/ucrtbase.dll").write_bytes((python / "ucrtbase.dll").read_bytes())
        return wine

    def command(
        self, *command: Argument, environment: Mapping[str, str] | None = None, shared: Sequence[Path] = ()
    ) -> list[str]:
        """`command` as run in this prefix, until it and whatever it started have ended."""
        variables = {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "XDG_RUNTIME_DIR": "/tmp",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
            **(environment or {}),
        }
        return debian_root("wine", RELEASE, PACKAGES).command(
            *(f"{name}={value}" for name, value in variables.items()),
            *("sh", "-c", 'wine "$@"; status=$?; wineserver --wait; exit $status', "sh", *command),
            shared=[CHECKOUT, *shared],
        )
