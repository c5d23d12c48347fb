"""Any colour model or profile to 8-bit sRGB, so that two cameras show one lip in the same colour."""

import io
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageCms

from cheilo.arrays import Floats, Pixels

_LEVELS = np.linspace(0, 1, 256)
_SRGB_CURVE = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_GAMMA_CURVE = _LEVELS**2.2
_SRGB_PROFILE = ImageCms.createProfile("sRGB")
# Every combination of eight levels, on which a shortcut has to agree with LittleCMS.
_PROBE = np.ascontiguousarray(np.indices((8, 8, 8)).reshape(3, 8, 64).transpose(1, 2, 0) * 255 // 7, dtype=np.uint8)


@dataclass(frozen=True, eq=False)
class _Space:
    """A camera's RGB space: linear light per level, and the matrix from there to linear sRGB."""

    curve: Floats
    matrix: Floats

    def to_srgb(self, pixels: Pixels) -> Pixels:
        """Several times faster than LittleCMS, which matters because most phones record Display P3."""
        linear = np.rint(self.curve * 65535).astype(np.uint16)
        steps = np.rint(65535 * (_SRGB_CURVE[1:] + _SRGB_CURVE[:-1]) / 2).astype(np.intp)
        encoded = np.repeat(np.arange(256, dtype=np.uint8), np.diff(steps, prepend=0, append=65536))
        result = np.empty_like(pixels)
        for top in range(0, len(pixels), 32):  # Bands stay in the processor's cache.
            band = slice(top, top + 32)
            cv2.LUT(cv2.transform(cv2.LUT(pixels[band], linear), self.matrix), encoded, dst=result[band])
        return result


def _from_primaries(*primaries: tuple[float, float]) -> Floats:
    """The matrix to linear sRGB from a D65 space with these red, green and blue chromaticities."""

    def to_xyz(*corners: tuple[float, float]) -> Floats:
        xyz = np.array([(x / y, 1, (1 - x - y) / y) for x, y in (*corners, (0.3127, 0.3290))]).T
        return np.asarray(xyz[:, :3] * np.linalg.solve(xyz[:, :3], xyz[:, 3]))

    return np.asarray(np.linalg.solve(to_xyz((0.64, 0.33), (0.30, 0.60), (0.15, 0.06)), to_xyz(*primaries)))


_ADOBE_RGB = _Space(_GAMMA_CURVE, _from_primaries((0.64, 0.33), (0.21, 0.71), (0.15, 0.06)))
# By the colour primaries' number in ITU-T H.273: Display P3 and BT.2020.
_HEIF_SPACES = {
    12: _Space(_SRGB_CURVE, _from_primaries((0.680, 0.320), (0.265, 0.690), (0.150, 0.060))),
    9: _Space(_SRGB_CURVE, _from_primaries((0.708, 0.292), (0.170, 0.797), (0.131, 0.046))),
}


def to_srgb(image: Image.Image, decoded: Pixels | None = None) -> Pixels:
    """The sRGB pixels of `image`, with anything transparent on white. `decoded` spares decoding an RGB image again."""
    if decoded is not None:
        return _convert_rgb(decoded, image)
    colours, alpha = _eight_bit(image)
    if colours.mode == "RGB":
        pixels = _convert_rgb(np.array(colours), image)
    else:
        transform = _transform(image.info.get("icc_profile"), colours.mode)
        pixels = np.array(transform.apply(colours) if transform else colours.convert("RGB"))
    if alpha is None or alpha.getextrema() == (255, 255):
        return pixels
    white = Image.new("RGB", alpha.size, "white")
    white.paste(Image.fromarray(pixels), mask=alpha)
    return np.array(white)


def _eight_bit(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """The colours as L, RGB or CMYK, and the opacity."""
    if image.mode.startswith("I") or image.mode == "F":
        # Pillow's own conversion clips these at 255 instead of scaling them.
        levels = np.asarray(image)
        grey = np.nan_to_num(levels.astype(np.float32) * np.float32(255 / _white_level(image))).clip(0, 255)
        clear = image.info.get("transparency")
        alpha = None if clear is None else Image.fromarray(levels != clear).convert("L")
        return Image.fromarray(np.rint(grey).astype(np.uint8)), alpha
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    alpha = None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
    return (image if image.mode == mode else image.convert(mode)), alpha


def _white_level(image: Image.Image) -> int:
    if image.mode == "F":
        return 1
    return int(2 ** np.max(image.getexif().get(ExifTags.Base.BitsPerSample, 16))) - 1


def _convert_rgb(pixels: Pixels, image: Image.Image) -> Pixels:
    transform = _transform(image.info.get("icc_profile"), "RGB")
    if transform is None:
        named = _named_space(image)
        return named.to_srgb(pixels) if named else pixels
    expected = np.asarray(transform.apply(Image.fromarray(_PROBE)))
    if cv2.absdiff(expected, _PROBE).max() <= 1:
        return pixels
    for space in _likely_spaces(ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))):
        difference = cv2.absdiff(expected, space.to_srgb(_PROBE))
        if difference.max() <= 2:
            return space.to_srgb(pixels)
    return np.array(transform.apply(Image.fromarray(pixels)))


def _named_space(image: Image.Image) -> _Space | None:
    """Without a profile, an SLR names Adobe RGB in its EXIF (DCF's "R03") and a HEIC names its primaries."""
    if nclx := image.info.get("nclx_profile"):
        return _HEIF_SPACES.get(nclx["color_primaries"])
    exif = image.getexif()
    camera = exif.get_ifd(ExifTags.IFD.Exif)
    if camera.get(ExifTags.Base.ColorSpace) == 0xFFFF and ExifTags.IFD.Interop in camera:
        return _ADOBE_RGB if exif.get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == "R03" else None
    return None


def _likely_spaces(profile: ImageCms.ImageCmsProfile) -> list[_Space]:
    source, target = (
        [colorant[0] for colorant in (each.red_colorant, each.green_colorant, each.blue_colorant) if colorant]
        for each in (profile.profile, _SRGB_PROFILE)
    )
    if len(source) < 3:
        return []
    matrix = np.asarray(np.linalg.solve(np.transpose(target), np.transpose(source)), dtype=np.float64)
    return [_Space(curve, matrix) for curve in (_SRGB_CURVE, _GAMMA_CURVE)]


@lru_cache(maxsize=8)
def _transform(profile: bytes | None, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None if there is no profile or, as in every viewer, if it is broken or is for another colour model."""
    if not profile:
        return None
    try:
        # Without its one-pixel cache, a transform can be shared between threads.
        return ImageCms.buildTransform(io.BytesIO(profile), _SRGB_PROFILE, mode, "RGB", flags=ImageCms.Flags.NOCACHE)
    except ImageCms.PyCMSError:
        return None
