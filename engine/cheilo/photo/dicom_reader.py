"""A DICOM photo, presented as one more Pillow image."""

from typing import Any, BinaryIO

import numpy as np
import pydicom
from PIL import Image
from pydicom.pixels.decoders.base import get_decoder
from pydicom.pixels.processing import apply_color_lut, apply_modality_lut, apply_voi_lut
from pydicom.pixels.utils import pixel_array

from cheilo.arrays import Pixels
from cheilo.errors import CheiloError
from cheilo.text import tr


class DicomImage(Image.Image):
    """The first frame. Like Pillow's own formats, it reads the header at once and the pixels on `load`."""

    def __init__(self, stream: BinaryIO, name: str) -> None:
        super().__init__()
        self._stream: BinaryIO | None = stream
        self._name = name
        header = pydicom.dcmread(stream, stop_before_pixels=True)
        if "Rows" not in header:
            raise CheiloError(tr("{name} is a DICOM file that holds no photo, or is truncated.", name=name))
        self._size = header.Columns, header.Rows
        self._mode = "L" if header.PhotometricInterpretation.startswith("MONOCHROME") else "RGB"
        self.info = {
            "icc_profile": header.get("ICCProfile"),
            "comment": header.get("ImageComments", ""),
            "date_taken": str(header.get("AcquisitionDateTime") or header.get("AcquisitionDate") or "")[:8]
            or header.get("StudyDate"),
        }

    def load(self) -> Any:
        if self._stream is not None:
            self._stream.seek(0)
            self.im = Image.fromarray(_display_pixels(pydicom.dcmread(self._stream), self._name)).im
            self._stream = None
        return super().load()


def _display_pixels(dataset: pydicom.Dataset, name: str) -> Pixels:
    syntax = dataset.file_meta.TransferSyntaxUID
    try:
        readable = get_decoder(syntax).is_available
    except NotImplementedError:
        readable = False
    if not readable:
        raise CheiloError(
            tr(
                "{name} uses a DICOM compression that Cheilo cannot read ({syntax}). Export it uncompressed.",
                name=name,
                syntax=syntax.name,
            )
        )
    levels = pixel_array(dataset, index=0)
    black, white = 0.0, 2.0**dataset.BitsStored - 1
    photometric = dataset.PhotometricInterpretation
    if photometric == "PALETTE COLOR":
        levels = apply_color_lut(levels, dataset)[..., :3]
        white = 255 if levels.max() <= 255 else 65535
    elif photometric.startswith("MONOCHROME") and (dataset.BitsStored > 8 or dataset.get("WindowWidth")):
        levels = apply_voi_lut(apply_modality_lut(levels, dataset), dataset)
        black, white = float(levels.min()), float(levels.max())
    if levels.dtype != np.uint8 or (black, white) != (0, 255):
        scaled = (levels.astype(np.float32) - black) * (255 / max(white - black, 1e-6))
        levels = np.rint(scaled.clip(0, 255)).astype(np.uint8)
    return 255 - levels if photometric == "MONOCHROME1" else levels
