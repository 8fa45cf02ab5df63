"""A pack's YAML, read once for all that is asked about it."""

from functools import lru_cache

from tenplus.rules.including import Part, combined, parse_parts
from tenplus.rules.yaml_io import Document

FILE = "pack"


@lru_cache(maxsize=2)  # a text before an edit, and after it
def parsed(text: str) -> Document:
    """Shared, so never change it. A long pack takes seconds, so a server calls it in a child process."""
    return combined(parsed_parts(text))


@lru_cache(maxsize=2)
def parsed_parts(text: str) -> list[Part]:
    """Each of its files. Shared, like the whole."""
    return parse_parts(text, FILE)
