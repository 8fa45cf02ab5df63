"""A portrait at the size that a sheet needs. Typst would hold every pixel of it, and put them in the PDF."""

import io
import warnings

from PIL import Image, ImageOps

#: Pixels on the shorter side. A portrait is printed 30 mm square, so this is over 600 to the inch.
SIDE = 800
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")  # those that Typst reads
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def printable(picture: bytes) -> bytes:
    """A small picture as it is, the middle of a large one as a PNG, or nothing if it cannot be read."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of a large picture, or of odd metadata
            image = Image.open(io.BytesIO(picture), formats=_FORMATS)
            if max(image.size) <= SIDE:
                return picture
            square = _small_square(image)
    except _UNREADABLE:
        return b""
    out = io.BytesIO()
    square.save(out, "PNG", compress_level=1)
    return out.getvalue()


def _small_square(image: Image.Image) -> Image.Image:
    image.draft(None, (SIDE, SIDE))  # a JPEG can be decoded at a fraction of its size
    side = min(image.size)
    left, top = (image.width - side) // 2, (image.height - side) // 2
    middle = (left, top, left + side, top + side)
    # A smooth filter first makes a full-size copy, so the first step down just picks pixels.
    rough_side = min(side, 3 * SIDE)
    square = image.resize((rough_side, rough_side), Image.Resampling.NEAREST, middle)
    square = ImageOps.exif_transpose(square).convert("RGBA")
    square.thumbnail((SIDE, SIDE))
    return square
