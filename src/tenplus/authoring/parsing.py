"""A pack's YAML, read once for all that is asked about it."""

from functools import lru_cache

from tenplus.rules.yaml_io import Document, parse_yaml

FILE = "pack"


@lru_cache(maxsize=2)  # a text before an edit, and after it
def parsed(text: str) -> Document:
    """Shared, so never change it. A long pack takes seconds, so a server calls it in a child process."""
    return parse_yaml(text, FILE)
