"""A pack's YAML, read once for all that is asked about it."""

from functools import lru_cache

from tenplus.rules.including import parse_pack
from tenplus.rules.yaml_io import Document

FILE = "pack"


@lru_cache(maxsize=2)  # a text before an edit, and after it
def parsed(text: str) -> Document:
    """Shared, so never change it. A long pack takes seconds, so a server calls it in a child process."""
    return parse_pack(text, FILE)
