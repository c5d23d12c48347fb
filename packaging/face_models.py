"""The build hook that puts Google's face models (Apache-2.0) into the package.

They are taken from the last mediapipe wheel that has them, so git holds no binaries and the product downloads nothing.
"""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDER = "assets/cheilo_assets/face"
SOURCE = "mediapipe==0.10.21"
# The models are the same in every wheel. Naming one makes the build work on Pythons and systems that mediapipe lacks.
WHEEL = ["--only-binary=:all:", "--python-version=3.11", "--platform=manylinux_2_28_x86_64"]
SHA256 = {
    "face_detection/face_detection_short_range.tflite": (
        "bbff11cebd1eb27a1e004cae0b0e63ec8c551cbf34a4451148b4908b8db3eca8"
    ),
    "face_landmark/face_landmark.tflite": "1055cb9d4a9ca8b8c688902a3a5194311138ba256bcc94e336d8373a5f30c814",
}


class FaceModels(BuildHookInterface):  # type: ignore[type-arg]
    """Runs for wheels, source archives and editable installs."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        fetch(Path(self.root, FOLDER))
        if version != "editable":
            build_data["artifacts"].append(f"/{FOLDER}/*.tflite")


def fetch(folder: Path) -> None:
    """Put both models into `folder`, unless they are there already."""
    targets = {member: folder / Path(member).name for member in SHA256}
    if all(path.is_file() and _is_genuine(member, path.read_bytes()) for member, path in targets.items()):
        return
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as download:
        pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
        subprocess.run([*pip, "download", "--no-deps", *WHEEL, "--dest", download, SOURCE], check=True)
        with zipfile.ZipFile(next(Path(download).glob("*.whl"))) as wheel:
            for member, path in targets.items():
                content = wheel.read(f"mediapipe/modules/{member}")
                if not _is_genuine(member, content):
                    raise RuntimeError(f"{member} in {SOURCE} does not have the expected SHA-256.")
                path.write_bytes(content)


def _is_genuine(member: str, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == SHA256[member]
