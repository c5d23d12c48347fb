# The PyInstaller recipe for Linux, Windows and macOS. freeze.py runs it with the folder of extra files as its argument.

import re
import sys
from importlib.metadata import version
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

import cheilo_assets

EXTRAS = Path(sys.argv[1])
ICON = EXTRAS / "cheilo.png"
VERSION = version("cheilo")

UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "Qml", "Quick", "Sql")),
    *("IPython", "matplotlib", "pip", "pydoc_data", "readline", "setuptools", "tkinter"),
]
UNUSED_FILES = re.compile(
    "|".join(
        [
            r"opencv_videoio_ffmpeg",
            r"^cv2/data/",
            r"^pydicom/data/(test|charset)_files/",
            r"^pyqtgraph/(examples|icons/peegee)/",
            r"opengl32sw\.dll",
            # Windows 10 has the C runtime.
            r"^(api-ms-win-.*|ucrtbase)\.dll",
            r"Qt6(Network|Qml|Quick|Pdf|VirtualKeyboard|Egl|Wayland|WlShell)",
            r"/plugins/(egldeviceintegrations|generic|networkinformation|tls|wayland)",
            r"/plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc|wayland)",
            r"/plugins/.*(qgtk3|qpdf|virtualkeyboard)",
            r"/translations/qt(?!base_zh_)[^/]*\.qm",
        ]
    )
)
# A Linux desktop's own libraries have to match its drivers and fonts, so they are declared and not carried. These few
# are carried because desktops often lack them, and a PC without internet cannot fetch them.
CARRIED_SYSTEM_LIBRARIES = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")
DESKTOP_LIBRARIES = re.compile(r"lib(stdc\+\+|gcc_s|z|expat|uuid)\.so")


def is_carried(name, source):
    if UNUSED_FILES.search(Path(name).as_posix()):
        return False
    if sys.platform == "linux" and source.startswith(("/lib/", "/usr/lib/", "/lib64/", "/usr/lib64/")):
        return bool(CARRIED_SYSTEM_LIBRARIES.match(name))
    return not DESKTOP_LIBRARIES.match(name)


drawing = QImageReader(str(cheilo_assets.ROOT / "icons" / "cheilo.svg"))
drawing.setScaledSize(QSize(512, 512))
drawing.read().save(str(ICON))

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    hiddenimports=[
        # The command line imports a command by its name, and pydicom its decoders.
        *collect_submodules("cheilo_app"),
        *collect_submodules("pydicom.pixels"),
    ],
    datas=[
        *(file for package in ("cheilo", "cheilo_app", "cheilo_assets") for file in collect_data_files(package)),
        *copy_metadata("cheilo"),
        (EXTRAS / "wqy-microhei.ttc", "cheilo_assets/fonts"),
        *([(EXTRAS / "LICENCES.txt", ".")] if sys.platform == "darwin" else []),
    ],
    excludes=UNUSED_MODULES,
)
files = [entry for entry in analysis.binaries + analysis.datas if is_carried(*entry[:2])]
modules = PYZ(analysis.pure)


def program(name, console, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, upx=False, **options)


if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo

    Image.open(ICON).save(EXTRAS / "cheilo.ico")
    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    words = {"FileDescription": "Cheilo", "ProductName": "Cheilo", "FileVersion": VERSION, "ProductVersion": VERSION}
    table = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*pair) for pair in words.items()])
    details = versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [1033, 1200])])],
    )
    # A Windows program either has a console or has none, so the command line and the window need one each.
    programs = [
        program(name, console, icon=str(EXTRAS / "cheilo.ico"), version=details)
        for name, console in (("cheilo", True), ("Start Cheilo", False))
    ]
else:
    programs = [program("cheilo", console=sys.platform == "linux", argv_emulation=sys.platform == "darwin")]

folder = COLLECT(*programs, files, name="cheilo", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Cheilo.app", icon=str(ICON), bundle_identifier="org.cheilo.Cheilo", version=VERSION)
