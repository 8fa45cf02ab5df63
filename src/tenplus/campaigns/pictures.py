"""Which pictures a campaign takes."""

import re

from tenplus.campaigns import limits
from tenplus.errors import RequestError

# No SVG, which can carry script.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/avif": rb"....ftypavif",
}


def media_type(data: bytes) -> str:
    """By content, since a name or a header can say anything."""
    if len(data) > limits.PICTURE:
        raise RequestError(f"A picture can be at most {limits.PICTURE // limits.MB} MB.", 413)
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return name
    raise RequestError("That is not a picture that browsers show. Use PNG, JPEG, WebP, AVIF or GIF.", 415)
