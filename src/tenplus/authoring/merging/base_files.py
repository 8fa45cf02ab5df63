"""The base of a pack that the command line imported, which is kept in a file beside it."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tenplus.authoring.editing import Data
from tenplus.authoring.merging.imports import Earlier
from tenplus.authoring.merging.likeness import fingerprint_of
from tenplus.authoring.merging.pieces import Pieces


class _Kept(BaseModel):
    base: Data
    fingerprints: list[str]  # of the moves in the pack that was written with it


def read(path: Path, pack: Data) -> Earlier:
    """Nothing is known if the file is lost, or was written for another version of the pack."""
    kept = _kept_in(_beside(path))
    return Earlier(kept.base) if kept and _fingerprints(pack) <= set(kept.fingerprints) else Earlier()


def write(path: Path, pack: Data, base: Data) -> None:
    """Any other file of that name is left alone. The pack's `source` marks then stand in."""
    file = _beside(path)
    is_someone_elses = file.is_symlink() or (file.exists() and _kept_in(file) is None)
    if path.is_file() and not path.is_symlink() and not is_someone_elses:
        kept = _Kept(base=base, fingerprints=sorted(_fingerprints(pack)))
        with suppress(OSError):
            file.write_text(kept.model_dump_json(), "utf-8")


def _kept_in(file: Path) -> _Kept | None:
    try:
        return _Kept.model_validate_json(file.read_bytes()) if file.is_file() else None
    except (OSError, ValidationError):
        return None


def _beside(path: Path) -> Path:
    return path.with_name(f"{path.name}.base")


def _fingerprints(pack: Data) -> set[str]:
    return {fingerprint_of(move) for move in Pieces.of(pack).moves.values()} - {""}
