"""Bytes to text, however the file was saved."""

import re
import unicodedata

#: Left to choose among all that it knows, chardet turns "7–9" into "7¢9".
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252"),
)
_LONG_ASCII = re.compile(rb"(?<![\x01-\x7f])([\x01-\x7f]{1024})[\x01-\x7f]+")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－", "-"))
_MARKS = _DASHES | str.maketrans("‘’“”", "''\"\"")
_ID_OR_BAND = re.compile(r"[a-z0-9_+-]+")
_SPACES = str.maketrans(dict.fromkeys("\u00a0\u2007\u2009\u202f", " ") | dict.fromkeys("\ufeff\u200b", ""))
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_FENCED = re.compile(r"(\s*)```\w*(\n.*\n)```\s*", re.DOTALL)


def decode_text(data: bytes) -> str:
    """Text with plain line ends and spaces. Bytes that are no text come out as "�" or control characters."""
    import chardet

    # chardet weighs only the first 16 KB, so long stretches of ASCII must not fill them.
    sample = _LONG_ASCII.sub(rb"\1", data)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample) + 1)
    # It names no encoding for what looks binary, as does text with a terminal's colour codes.
    return clean_text(data.decode(found["encoding"] or "utf-8", errors="replace"))


def clean_text(text: str) -> str:
    text = _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.translate(_SPACES))


def unfenced(text: str) -> str:
    """Without the code fence that a copy from a chat brings along. Every line keeps its number."""
    found = _FENCED.fullmatch(text)
    return found[1] + found[2] if found else text


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def plain_marks(text: str) -> str:
    """With plain dashes and straight quotes. Every character keeps its place."""
    return text if text.isascii() else text.translate(_MARKS)


def comparable(text: str) -> str:
    """The same for two texts that differ only in letter case, or in their kind of dash or quote."""
    return plain_marks(text).casefold()


def plain_if_an_id(text: str) -> str:
    """An id or a band gets back the hyphens that a word processor took. Other words stay as written."""
    plain = plain_dashes(text)
    return plain if _ID_OR_BAND.fullmatch(plain) else text
