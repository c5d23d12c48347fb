"""Every decoder gives back the colour that went in."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from cheilo.photo import Photo, read_photo
from cheilo.photo.dicom import DicomPatient, write_dicom
from cheilo_app.self_test import expect
from cheilo_assets import ROOT

# Cheilo has no HEIC encoder, so it carries that one file, of this size and colour.
_HEIC = ROOT / "self_test" / "skin.heic"
_SIZE, _SKIN = (96, 64), (200, 120, 90)


def read_each_format(folder: Path) -> None:
    image = Image.new("RGB", _SIZE, _SKIN)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for suffix in ("jpg", "png", "bmp", "webp"):
        image.save(folder / f"skin.{suffix}", icc_profile=profile)
    image.save(folder / "skin.tif", compression="tiff_lzw")
    image.save(folder / "skin.mpo", save_all=True, append_images=[image])
    write_dicom(folder / "skin.dcm", Photo(np.asarray(image), ""), DicomPatient("1", "自检"))
    for path in [*folder.iterdir(), _HEIC]:
        photo = read_photo(path)
        expect(photo.size == _SIZE and np.abs(photo.pixels - np.array(_SKIN)).max() <= 4, path.name)
