"""Unsaved markings of loose photos, kept against a crash: coordinates and the photo's hash, never a path or a pixel."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cheilo.anatomy import Landmarks, read_landmarks, write_landmarks
from cheilo.errors import CheiloError
from cheilo.photo import Photo

KEPT_DAYS = 30


@dataclass(frozen=True)
class Drafts:
    """A folder of landmark files, each named by its photo's hash."""

    folder: Path

    def keep(self, photo: Photo, landmarks: Landmarks) -> None:
        """Replace the photo's draft."""
        # If this fails, so does the write, with a message.
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_landmarks(self._path(photo), photo, landmarks)

    def recover(self, photo: Photo) -> tuple[Photo, Landmarks] | None:
        """The photo as it was turned, and its draft, if it has one."""
        try:
            return read_landmarks(self._path(photo), photo)
        except CheiloError:
            return None

    def is_older_than(self, photo: Photo, file: Path) -> bool:
        """Whether `file` was written after the photo's draft."""
        try:
            return self._path(photo).stat().st_mtime < file.stat().st_mtime
        except OSError:
            return False

    def discard(self, photo: Photo) -> None:
        """Forget the draft of a marking that is now saved."""
        with suppress(OSError):
            self._path(photo).unlink()

    def prune(self) -> int:
        """Delete old drafts, and count those of the last day."""
        recent = 0
        for path in self.folder.glob("*.json"):
            with suppress(OSError):
                days = (time.time() - path.stat().st_mtime) / 86400
                recent += days < 1
                if days > KEPT_DAYS:
                    path.unlink()
        return recent

    def _path(self, photo: Photo) -> Path:
        return self.folder / f"{photo.sha256}.json"
