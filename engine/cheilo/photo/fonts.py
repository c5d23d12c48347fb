"""The typeface for words drawn into pictures."""

from functools import cache
from pathlib import Path

from PIL import ImageFont

from cheilo_assets import ROOT

BUNDLED_FONT = ROOT / "fonts" / "wqy-microhei.ttc"
# Pillow looks for these in the system's font folders: Linux, Windows, then macOS.
_INSTALLED_FONTS = (BUNDLED_FONT.name, "NotoSansCJK-Regular.ttc", "msyh.ttc", "simsun.ttc", "Hiragino Sans GB.ttc")

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


@cache
def chinese_font_file() -> Path | None:
    """A font with Latin and Chinese letters: the one that installers carry, or else one of the system's."""
    for candidate in (str(BUNDLED_FONT), *_INSTALLED_FONTS):
        try:
            return Path(str(ImageFont.truetype(candidate, layout_engine=ImageFont.Layout.BASIC).path))
        except OSError:
            continue
    return None


def font(size: int) -> Font:
    """That font at `size` pixels, or Pillow's own Latin one on a system without any."""
    file = chinese_font_file()
    if file is None:
        return ImageFont.load_default(size)
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
