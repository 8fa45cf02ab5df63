"""Reading an export that anyone may have made. Whatever is wrong with it is a RequestError that says what."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import ValidationError
from pydantic_core import from_json

from tenplus.campaigns.exports import archive
from tenplus.campaigns.exports.archive import Manifest, Record
from tenplus.campaigns.limits import MB
from tenplus.errors import RequestError

R = TypeVar("R", bound=Record)

SQLITE_HEADER = b"SQLite format 3\0"
NEWER = "That export was made by a newer release of tenplus. Upgrade tenplus to restore it."
_NOT_OURS = f"That is not a tenplus export. Its name would end in {archive.SUFFIX}."
#: All that zipfile raises for a broken file. A RuntimeError is a password, or a feature that it lacks.
_BROKEN = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def damaged(cause: str) -> RequestError:
    return RequestError(f"That export is damaged: {cause}. Nothing was restored.", 422)


def too_large(what: str, most: int) -> RequestError:
    return RequestError(f"That export is too large: {what} can be at most {most // MB:,} MB.", 413)


class Package:
    def __init__(self, file: IO[bytes]) -> None:
        _require_zip(file)
        try:
            self._zip = ZipFile(file)
        except _BROKEN:
            raise damaged("its end is missing or unreadable, as after an unfinished download") from None
        self._folder = _folder_of_manifest(self._zip.namelist())
        if sum(entry.file_size for entry in self._zip.infolist()) > archive.MAX_BYTES:
            raise too_large("its unpacked content", archive.MAX_BYTES)
        self.manifest = self._manifest()

    def has(self, name: str) -> bool:
        return self._folder + name in self._zip.NameToInfo

    def read(self, name: str, most: int = archive.MAX_PIECE) -> bytes:
        with self._open(name, most) as piece:
            return piece.read(most + 1)

    def text(self, name: str, most: int = archive.MAX_PIECE) -> str:
        try:
            return self.read(name, most).decode("utf-8-sig").replace("\0", "")
        except UnicodeDecodeError:
            raise damaged(f"{name} is not UTF-8 text") from None

    def json(self, name: str) -> Any:
        return _parsed(self.read(name), name)

    def records(self, name: str, kind: type[R], most: int = archive.MAX_BYTES) -> Iterator[R]:
        for number, line in enumerate(self._lines(name, most), 1):
            place = f"line {number:,} of {name}"
            if len(line) > archive.MAX_PIECE:
                raise too_large(place, archive.MAX_PIECE)
            yield _checked(kind, _parsed(line, place), place)

    def _lines(self, name: str, most: int) -> Iterator[bytes]:
        with self._open(name, most) as piece:
            yield from iter(lambda: piece.readline(archive.MAX_PIECE + 1), b"")

    @contextmanager
    def _open(self, name: str, most: int) -> Iterator[IO[bytes]]:
        if not self.has(name):
            raise damaged(f"{name[:100]} is missing")
        entry = self._zip.getinfo(self._folder + name)
        if entry.file_size > most:
            raise too_large(name[:100], most)
        # With any other method, zipfile unpacks a whole block before it looks at the size.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise damaged(f"{name[:100]} is compressed in a way that tenplus does not read")
        try:
            with self._zip.open(entry) as piece:
                yield piece
        except _BROKEN:
            raise damaged(f"{name[:100]} cannot be unpacked, or fails its checksum") from None

    def _manifest(self) -> Manifest:
        data = self.json(archive.MANIFEST)
        if not isinstance(data, dict) or data.get("format") != archive.FORMAT:
            raise RequestError(_NOT_OURS, 422)
        if isinstance(data.get("version"), int) and data["version"] > archive.VERSION:
            raise RequestError(NEWER, 422)
        return _checked(Manifest, data, archive.MANIFEST)


def _require_zip(file: IO[bytes]) -> None:
    if file.seek(0, 2) > archive.MAX_BYTES:
        raise too_large("the file", archive.MAX_BYTES)
    file.seek(0)
    start = file.read(len(SQLITE_HEADER))
    if not start:
        raise RequestError("That file is empty.", 422)
    if start == SQLITE_HEADER:
        raise RequestError("That is a backup of a whole server. Give it to `tenplus restore` instead.", 422)
    if not start.startswith(b"PK"):
        raise RequestError(_NOT_OURS, 422)


def _folder_of_manifest(names: list[str]) -> str:
    """Someone who unpacks an export and zips it again often zips the folder."""
    manifests = [name for name in names if name.rpartition("/")[2] == archive.MANIFEST]
    if not manifests and archive.LOG in names:
        raise damaged(f"{archive.MANIFEST} is missing")
    if not manifests:
        raise RequestError(_NOT_OURS, 422)
    return min(manifests, key=len).removesuffix(archive.MANIFEST)


def first_fault(error: ValidationError) -> str:
    first = error.errors()[0]
    field = ".".join(str(part)[:40] for part in first["loc"])
    message = first["msg"].removeprefix("Value error, ")
    message = message[0].lower() + message[1:200]
    return f"{field}: {message}" if field else message


def _parsed(text: bytes, place: str) -> Any:
    try:
        return from_json(text.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError:
        raise damaged(f"{place} is not JSON") from None


def _checked(kind: type[R], data: Any, place: str) -> R:
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        raise damaged(f"{place} will not do ({first_fault(error)})") from None
