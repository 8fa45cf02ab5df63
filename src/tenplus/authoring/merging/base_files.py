"""The base of a pack that the command line imported, which is kept in a file beside it."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from tenplus.authoring.merging.imports import Earlier
from tenplus.authoring.merging.likeness import fingerprint_of
from tenplus.authoring.merging.pieces import Data, Pieces


class _Kept(BaseModel):
    base: Data
    fingerprints: list[str]  # of the moves in the pack that was written with it


def read(path: Path, pack: Data) -> Earlier:
    """Nothing is known if the file is lost, or was written for another version of the pack."""
    try:
        kept = _Kept.model_validate_json(_beside(path).read_bytes())
    except (OSError, ValidationError):
        return Earlier()
    return Earlier(kept.base) if _fingerprints(pack) <= set(kept.fingerprints) else Earlier()


def write(path: Path, pack: Data, base: Data) -> None:
    if path.is_file() and not path.is_symlink():
        kept = _Kept(base=base, fingerprints=sorted(_fingerprints(pack)))
        _beside(path).write_text(kept.model_dump_json(), "utf-8")


def _beside(path: Path) -> Path:
    return path.with_name(f"{path.name}.base")


def _fingerprints(pack: Data) -> set[str]:
    return {fingerprint_of(move) for move in Pieces.of(pack).moves.values()} - {""}
