"""Small Debian systems in a folder: one for wine, and one for trying the .deb. Both need root."""

import os
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from workshop import WORK, Argument, is_made, making, run


@dataclass(frozen=True)
class DebianRoot:
    folder: Path

    def command(self, *command: Argument, shared: Sequence[Path] = (), network: bool = False) -> list[str]:
        """`command` as run inside, seeing each of `shared` under its own path. Mounts and processes end with it."""
        steps = [["mount", "-t", "proc", "proc", f"{self.folder}/proc"]]
        for path in (Path("/dev"), Path("/sys"), *shared):  # OpenCV counts processors in /sys.
            inside = self.folder / path.relative_to("/")
            (inside if path.is_dir() else inside.parent).mkdir(parents=True, exist_ok=True)
            if not inside.exists():
                inside.touch()
            steps.append(["mount", "--rbind", str(path), str(inside)])
        environment = ["PATH=/usr/sbin:/usr/bin", "HOME=/root", "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive"]
        script = " && ".join([*map(shlex.join, steps), 'exec "$@"'])
        isolation = ["unshare", "--mount", "--pid", "--fork", "--kill-child", *([] if network else ["--net"])]
        inside_command = ["chroot", str(self.folder), "env", "-i", *environment, *map(str, command)]
        return [*isolation, "sh", "-c", script, "sh", *inside_command]

    def install(self, *packages: Argument, shared: Sequence[Path] = ()) -> None:
        apt = ["apt-get", "-qq", "--yes", "--no-install-recommends", "-o=Dpkg::Use-Pty=0"]
        run(*self.command(*apt, "update", network=True))
        run(*self.command(*apt, "install", *packages, shared=shared, network=True))


def debian_root(name: str, release: str, packages: Sequence[str] = ()) -> DebianRoot:
    """A minimal system with these packages, made on first use and then kept."""
    root = DebianRoot(WORK / name)
    recipe = " ".join([release, *packages])
    if os.geteuid() != 0:
        sys.exit("This step enters a Debian system in a folder, which needs root.")
    if not is_made(root.folder, recipe):
        with making(root.folder, recipe):
            run("debootstrap", "--variant=minbase", release, root.folder)
            if any(package.endswith(":i386") for package in packages):
                run(*root.command("dpkg", "--add-architecture", "i386"))
            if packages:
                root.install(*packages)
    return root
