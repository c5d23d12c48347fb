"""How large a photo may be."""

from cheilo.errors import CheiloError
from cheilo.text import tr

MAX_MEGAPIXELS = 120
# An uncompressed 16-bit TIFF of that many pixels, with an alpha channel, still fits.
MAX_FILE_MB = 1000


def check_size(width: int, height: int, name: str) -> None:
    """Refuse a photo from the size in its header, before any memory is spent on it."""
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise CheiloError(
            tr(
                "{name} is too large: {width} × {height} pixels, and the limit is {limit} megapixels.",
                name=name,
                width=width,
                height=height,
                limit=MAX_MEGAPIXELS,
            )
        )
