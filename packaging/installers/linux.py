"""The .deb and the tarball."""

import shutil
import subprocess
import sys
from pathlib import Path

from notices import append_notices
from workshop import DIST, PROJECT, RECIPES, VERSION, WORK, emptied, output, run

DEB = DIST / f"cheilo_{VERSION}_amd64.deb"
TARBALL = DIST / f"cheilo-{VERSION}-linux-x86_64.tar.gz"

CONTROL = """\
Package: cheilo
Version: {version}
Architecture: amd64
Maintainer: The Cheilo project
Installed-Size: {kilobytes}
Depends: {depends}
Section: science
Priority: optional
Description: likely result of a cleft lip repair
 {description}
"""


def package(frozen: Path) -> list[Path]:
    # Links lead into the wheels, whose licences are listed already.
    libraries = sorted(path.name for path in frozen.glob("_internal/libxcb-*") if not path.is_symlink())
    carried = [output("dpkg-query", "--search", f"*/{library}").split(":")[0] for library in libraries]
    append_notices(frozen / "LICENCES.txt", [(name, [Path("/usr/share/doc", name, "copyright")]) for name in carried])
    tree = emptied(WORK / "linux" / "deb")
    shutil.copytree(frozen, tree / "opt/cheilo", symlinks=True)
    for source, place in {
        RECIPES / "cheilo.desktop": "usr/share/applications/cheilo.desktop",
        WORK / "linux/extras/cheilo.png": "usr/share/icons/hicolor/512x512/apps/cheilo.png",
        frozen / "LICENCES.txt": "usr/share/doc/cheilo/copyright",
    }.items():
        (tree / place).parent.mkdir(parents=True)
        shutil.copy(source, tree / place)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/cheilo").symlink_to("/opt/cheilo/cheilo")
    kilobytes = output("du", "-sk", tree).split()[0]
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(
        CONTROL.format(
            version=VERSION,
            kilobytes=kilobytes,
            depends=_dependencies(frozen, carried),
            description=PROJECT["description"],
        )
    )
    run("chmod", "-R", "u=rwX,go=rX", tree)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", tree, DEB)
    run("tar", "--owner=0", "--group=0", "--directory", tree / "opt", "-czf", TARBALL, "cheilo")
    return [DEB, TARBALL]


def _dependencies(frozen: Path, carried: list[str]) -> str:
    """The packages of the libraries that the programs link to and do not carry."""
    binaries = [frozen / "cheilo", *(path for path in frozen.rglob("*.so*") if not path.is_symlink())]
    scratch = emptied(WORK / "linux" / "shlibdeps" / "debian")
    (scratch / "control").touch()  # dpkg-shlibdeps insists on one.
    options = ["-O", "--ignore-missing-info", f"-l{frozen / '_internal'}", *(f"-x{name}" for name in carried)]
    # It warns about every private library.
    found = subprocess.run(["dpkg-shlibdeps", *options, *binaries], cwd=scratch.parent, capture_output=True, text=True)
    if found.returncode:
        sys.exit(found.stderr)
    packages = found.stdout.strip().removeprefix("shlibs:Depends=").split(", ")
    # Only these two versions are read from the symbols in use. Some others are merely the build machine's, which is
    # much newer than the systems that the wheels were made on.
    return ", ".join(each if each.startswith(("libc6 ", "libstdc++6 ")) else each.split()[0] for each in packages)
