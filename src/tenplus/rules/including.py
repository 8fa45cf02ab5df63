"""A pack and the files that it includes, read as one document."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tenplus.rules import yaml_io
from tenplus.rules.pack import Pack
from tenplus.rules.pack_files import Folder, InMemory, OnDisk, PackFile, fits, is_inside, joined, parted
from tenplus.rules.problems import Address, PackError, Problem, suggest
from tenplus.rules.yaml_io import Document, read_text

MAX_FILES = 200


@dataclass(frozen=True)
class Part:
    """One file of a pack, and what it says."""

    file: PackFile
    document: Document


def read_pack(path: Path) -> Document:
    return combined(read_parts(path))


def whole_text(path: Path) -> str:
    """A pack on disk as one text, with all that it includes."""
    return joined([part.file for part in read_parts(path)])


def parse_pack(text: str, file: str) -> Document:
    """A pack whose text holds all its files. No disk is read."""
    return combined(parse_parts(text, file))


def read_parts(path: Path) -> list[Part]:
    main, *others = parted(read_text(path), str(path))
    if others:
        return _all_of(main, others)
    return gather(replace(main, name=path.name), OnDisk(path.parent))


def parse_parts(text: str, file: str) -> list[Part]:
    main, *others = parted(text, file)
    return _all_of(main, others)


def gather(main: PackFile, folder: Folder) -> list[Part]:
    """The pack's own file, and then those that it includes. A PackError lists all that cannot be read."""
    parts = [Part(main, main.parsed())]
    problems: list[Problem] = []
    for name, by_star in _included(parts[0], folder).items():
        try:
            file = folder.read(name)
            document = file.parsed()
            if not (by_star and _is_examples(document)):
                _require_pack_keys(document)
                parts.append(Part(file, document))
        except PackError as error:
            problems += error.problems
        _require_within_limits(parts)
    if problems:
        raise PackError(problems)
    return parts


def patterns_of(document: Document) -> list[tuple[Address, str]]:
    """The paths that a pack includes, each with its place."""
    key = _include_key(document)
    if key is None or document.data[key] is None:
        return []
    written = document.data[key]
    paths = [written] if isinstance(written, str) else written
    if not isinstance(paths, list) or not all(isinstance(path, str) for path in paths):
        fix = "Write it like “include: [playbooks/*.yaml]”."
        raise PackError([document.problem((key,), "include needs a list of files.", fix)])
    if len(paths) > MAX_FILES:
        raise _too_many(document)
    return [((key, n), path.removeprefix("./")) for n, path in enumerate(paths)]


def combined(parts: list[Part]) -> Document:
    """Maps merge and the pack's own lists add up. Anything else that two files give is a mistake."""
    main = parts[0].document
    if _include_key(main) is None:
        return main
    whole = _Whole(main.file)
    for part in parts:
        whole.add(part)
    if whole.problems:
        raise PackError(whole.problems)
    return whole.document


def own_key(key: str) -> str:
    """A top-level key as the format spells it, since files may differ in their capitals."""
    return key.lower() if key.lower() in Pack.model_fields else key


def places_after(earlier: dict[str, Any], document: Document) -> dict[Address, tuple[str, int]]:
    """Where a document's parts are, once its top-level lists have been added to those of `earlier`."""
    keys = {key: own_key(key) for key in document.data or ()}
    places = {}
    for address, place in document.places.items():
        if not address or address[0] not in keys:
            places[address] = place
            continue
        key, inner = keys[str(address[0])], address[1:]
        if inner and isinstance(inner[0], int) and isinstance(earlier.get(key), list):
            inner = (inner[0] + len(earlier[key]), *inner[1:])
        places[key, *inner] = place
    return places


def _all_of(main: PackFile, others: list[PackFile]) -> list[Part]:
    """The parts of a text that holds its own files. One that nothing includes must not go unnoticed."""
    parts = gather(main, InMemory(others))
    used = {part.file for part in parts}
    problems = []
    for file in others:
        if file not in used:
            message = f"{file.name} is not included, or is here twice."
            fix = "List it under “include:” at the top, or remove it."
            problems.append(Problem(file.shown, file.lines_above, message, fix))
    if problems:
        raise PackError(problems)
    return parts


def _included(main: Part, folder: Folder) -> dict[str, bool]:
    """The names of the files to read, in order, each with whether a * found it."""
    found: dict[str, bool] = {}
    problems = []
    for address, pattern in patterns_of(main.document):
        if mistake := _mistake_in(pattern):
            problems.append(main.document.problem(address, *mistake))
            continue
        near = [name for name in folder.names(pattern) if is_inside(name) and name != main.file.name]
        names = sorted(name for name in near if fits(name, pattern))
        if not names:
            fix = suggest(pattern, near) or "Its path starts from the pack's folder. Upload it with the pack."
            problems.append(main.document.problem(address, f"There is no file {pattern} to include.", fix))
        for name in names:
            found.setdefault(name, "*" in pattern)
    if problems:
        raise PackError(problems)
    if len(found) > MAX_FILES:
        raise _too_many(main.document)
    return found


def _mistake_in(pattern: str) -> tuple[str, str] | None:
    if not is_inside(pattern):
        fix = "Keep the file in that folder, and write its path like playbooks/fighter.yaml."
        return f"“{pattern[:80]}” is not a path within the pack's folder.", fix
    if any(name.count("*") > 1 for name in pattern.split("/")):
        return "A name can have one * at most.", "Give each folder a line, like playbooks/*.yaml."
    return None


def _include_key(document: Document) -> str | None:
    keys = document.data if isinstance(document.data, dict) else ()
    return next((key for key in keys if key.lower() == "include"), None)


def _is_examples(document: Document) -> bool:
    return isinstance(document.data, dict) and "examples" in document.data


def _require_pack_keys(document: Document) -> None:
    if not isinstance(document.data, dict | None):
        fix = "An included file has a pack's own keys, so it starts with a line such as “playbooks:”."
        raise PackError([document.problem((), "This is not a part of a pack.", fix)])
    if key := _include_key(document):
        fix = "List them all in the pack's own file."
        raise PackError([document.problem((key,), "An included file cannot include others.", fix)])


def _require_within_limits(parts: list[Part]) -> None:
    if sum(len(part.file.text) for part in parts) > yaml_io.MAX_BYTES:
        passed = f"are larger than the limit of {yaml_io.MAX_BYTES // 1_000_000} MB"
    elif sum(part.document.values for part in parts) > yaml_io.MAX_VALUES:
        passed = f"hold more than the limit of {yaml_io.MAX_VALUES:,} values"
    else:
        return
    raise PackError([parts[0].document.problem(("include",), f"Together, the pack's files {passed}.")])


def _too_many(document: Document) -> PackError:
    return PackError([document.problem(("include",), f"A pack can include at most {MAX_FILES} files.")])


class _Whole:
    """The document that a pack's parts add up to. The parts themselves are left as they are."""

    def __init__(self, file: str) -> None:
        self.document = Document({}, file)
        self.problems: list[Problem] = []

    def add(self, part: Part) -> None:
        source = part.document
        self.document.warnings += source.warnings
        self.document.places = places_after(self.document.data, source) | self.document.places
        for written, value in (source.data or {}).items():
            key = own_key(written)
            old = self.document.data.get(key)
            if isinstance(old, list) and isinstance(value, list):
                self.document.data[key] = old + value
            elif key != "include":
                self._put(self.document.data, key, value, source, (written,))

    def _put(self, into: dict[str, Any], key: str, value: Any, source: Document, at: Address) -> None:
        if key not in into:
            into[key] = value
        elif isinstance(into[key], dict) and isinstance(value, dict):
            into[key] = dict(into[key])
            for inner_key, inner in value.items():
                self._put(into[key], inner_key, inner, source, (*at, inner_key))
        else:
            first = self.document.problem((own_key(str(at[0])), *at[1:]), "")
            message = f"{'.'.join(map(str, at))} is given here and at {first.file}:{first.line}."
            self.problems.append(source.problem(at, message, "Remove or rename one."))
