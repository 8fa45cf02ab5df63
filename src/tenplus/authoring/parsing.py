"""A pack's YAML, read once for all that is asked about it. Results are shared, so never change them.

A long pack takes seconds, so a server calls these in a child process.
"""

import pickle
from dataclasses import replace
from functools import lru_cache
from typing import Any

from cachetools import LRUCache

from tenplus.rules.including import Part, combined, parse_parts
from tenplus.rules.yaml_io import Document

FILE = "pack"

_files: LRUCache[str, list[Part]] = LRUCache(2)  # a text before an edit, and after it


@lru_cache(maxsize=2)
def parsed(text: str) -> Document:
    """With the line of each part, for a mistake to name."""
    _files[text] = parse_parts(text, FILE)
    return combined(_files[text])


def data_in(text: str) -> Any:
    """What the text says, which after a splice is known without reading it again."""
    return combined(files_in(text)).data


def files_in(text: str) -> list[Part]:
    if text not in _files:
        _files[text] = parse_parts(text, FILE)
    return _files[text]


def remember(text: str, files: list[Part]) -> None:
    """The caller has made sure that the text says this."""
    _files[text] = files


def notes_on(text: str) -> bytes:
    """What has been read of a text, for a server to hand to whichever child gets its next job."""
    return pickle.dumps([Part(part.file, replace(part.document, places={})) for part in files_in(text)])


def take_notes(text: str, notes: bytes) -> None:
    if notes and text not in _files:
        remember(text, pickle.loads(notes))
