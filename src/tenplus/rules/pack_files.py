"""The files of a pack: finding those that it includes, and keeping them all in one text.

A library, a campaign and an export each keep a pack as one text. In it, each included file follows a line
such as `--- # file: playbooks/fighter.yaml`, so the files can be parted again with nothing lost.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tenplus.rules.decoding import clean_text, unfenced
from tenplus.rules.yaml_io import Document, parse_yaml, read_text

MAIN = "pack.yaml"

_HEADING = re.compile(r"^--- # file: (\S.*)(?:\n|\Z)", re.MULTILINE)
_CONTENT = re.compile(r"^ *[^#%\s]", re.MULTILINE)


@dataclass(frozen=True)
class PackFile:
    #: Its path from the pack's folder, with forward slashes.
    name: str
    text: str
    #: Its mistakes are reported as in the file `shown`, where `lines_above` lines come before this text.
    shown: str
    lines_above: int = 0

    def parsed(self) -> Document:
        return parse_yaml(self.text, self.shown, self.lines_above)


class Folder(Protocol):
    """Where a pack's included files are looked for."""

    def names(self, pattern: str) -> Iterable[str]:
        """At least the files that fit the pattern."""

    def read(self, name: str) -> PackFile: ...


class OnDisk:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self, pattern: str) -> Iterable[str]:
        any_file_that_deep = "/".join("*" * len(pattern.split("/")))
        found = self._folder.glob(any_file_that_deep)
        return [path.relative_to(self._folder).as_posix() for path in found if path.is_file()]

    def read(self, name: str) -> PackFile:
        path = self._folder / name
        return PackFile(name, read_text(path), str(path))


class InMemory:
    """Files that someone sent. No name leads from here to a disk."""

    def __init__(self, files: Iterable[PackFile]) -> None:
        self._files = {file.name: file for file in files}

    def names(self, pattern: str) -> Iterable[str]:
        return self._files

    def read(self, name: str) -> PackFile:
        return self._files[name]


def fits(name: str, pattern: str) -> bool:
    """A `*` stands for any part of one name, but not for the dot that starts a hidden file's."""
    names, patterns = name.split("/"), pattern.split("/")
    return len(names) == len(patterns) and all(map(_fits_one, names, patterns))


def _fits_one(name: str, pattern: str) -> bool:
    if "*" not in pattern:
        return name == pattern
    start, _, end = pattern.partition("*")
    if name.startswith(".") and not start:
        return False
    return name.startswith(start) and name[len(start) :].endswith(end)


def is_inside(path: str) -> bool:
    """Whether a path stays within the pack's folder, on any system."""
    has_plain_signs = path.isprintable() and not re.search(r"[\\:]", path)
    return has_plain_signs and not {"", ".", ".."} & set(path.split("/"))


def joined(files: Sequence[PackFile]) -> str:
    """One text that holds the files, of which the first is the pack's own."""
    text = files[0].text
    for file in files[1:]:
        if not text.endswith("\n"):
            text += "\n"
        text += f"--- # file: {file.name}\n{file.text}"
    return text


def holds_several(text: str) -> bool:
    return len(parted(text, MAIN)) > 1


def parted(text: str, shown: str) -> list[PackFile]:
    """The files that a text holds. The first is the pack's own, and most texts hold no other."""
    if "--- # file: " not in text:
        return [PackFile(MAIN, text, shown)]
    text = unfenced(clean_text(text))
    # A heading above everything else starts no second file.
    content = _CONTENT.search(text)
    files = []
    name, start, lines_above = MAIN, 0, 0
    for heading in _HEADING.finditer(text, content.end() if content else 0):
        files.append(PackFile(name, text[start : heading.start()], shown, lines_above))
        lines_above += text.count("\n", start, heading.end())
        name, start = heading[1].strip(), heading.end()
    return [*files, PackFile(name, text[start:], shown, lines_above)]
