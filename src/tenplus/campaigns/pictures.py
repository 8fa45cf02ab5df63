"""Which pictures a campaign takes."""

import io
import re
import warnings

from PIL import Image

from tenplus.campaigns import limits
from tenplus.errors import RequestError
from tenplus.processes import Caps, Lane

#: A phone's photo has 12 to 108 million. Every browser at the table holds four bytes for each.
MAX_PIXELS = 120_000_000

# Even a picture's header can be made to take seconds to read.
MEASURING = Lane(
    Caps("Reading this picture", 30, 512 * limits.MB, "Save it again, smaller."),
    at_once=1,
    waiting=19,
    busy="Many pictures are arriving just now. Try again in a moment.",
)

# No SVG, which can carry script.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/avif": rb"....ftypavif",
}
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF")  # the same, as Pillow names them


def media_type(data: bytes) -> str:
    """By content, since a name or a header can say anything."""
    if len(data) > limits.PICTURE:
        raise RequestError(f"A picture can be at most {limits.PICTURE // limits.MB} MB.", 413)
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return name
    raise RequestError("That is not a picture that browsers show. Use PNG, JPEG, WebP, AVIF or GIF.", 415)


async def admit(data: bytes) -> str:
    """The media type of a new picture, which must not have too many pixels."""
    kind = media_type(data)
    if await MEASURING.run(_has_too_many_pixels, data):
        raise RequestError(
            f"A picture can have at most {MAX_PIXELS // 1_000_000} million pixels. Scale it down first.", 413
        )
    return kind


def _has_too_many_pixels(data: bytes) -> bool:
    """By its header. One that cannot be read is let in, and shows as a broken picture at worst."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        return True
    except (OSError, ValueError, RuntimeError):
        return False
    return image.width * image.height > MAX_PIXELS
