"""What a library's game was after each of its latest changes."""

import json
import zlib
from dataclasses import asdict, dataclass, fields

from sqlalchemy import Connection, delete, func, insert, select

from tenplus.store.library import Shelved
from tenplus.store.schema import game_versions

_columns = game_versions.c


@dataclass(frozen=True, slots=True)
class Version:
    number: int
    at: float
    name: str  # the game's, at the time
    said: str  # what was done, in words
    run: str = ""  # versions in a row that have the same one are folded together


def packed(game: Shelved) -> bytes:
    """Slow enough to keep off the thread that writes."""
    return zlib.compress(json.dumps([game.text, game.data, game.record]).encode(), 1)


def unpacked(content: bytes) -> tuple[str, str, str]:
    """A game's text, data and record."""
    text, data, record = json.loads(zlib.decompress(content))
    return text, data, record


def listed(db: Connection, scope: str, game: str) -> list[Version]:
    """Newest first."""
    query = select(*(_columns[field.name] for field in fields(Version))).filter_by(scope=scope, game=game)
    return [Version(*row) for row in db.execute(query.order_by(_columns.number.desc()))]


def content(db: Connection, scope: str, game: str, number: int) -> bytes | None:
    found: bytes | None = db.scalar(select(_columns.content).filter_by(scope=scope, game=game, number=number))
    return found


def put(db: Connection, scope: str, game: str, version: Version, content: bytes) -> None:
    db.execute(delete(game_versions).filter_by(scope=scope, game=game, number=version.number))
    db.execute(insert(game_versions).values(scope=scope, game=game, content=content, **asdict(version)))


def trim(db: Connection, scope: str, game: str, most: int, most_bytes: int) -> None:
    """Drop the oldest. The last two always stay, so that the latest change can be undone."""
    query = select(_columns.number, func.length(_columns.content)).filter_by(scope=scope, game=game)
    total = 0
    for kept, (number, size) in enumerate(db.execute(query.order_by(_columns.number.desc())).all()):
        total += size
        if kept >= most or (kept >= 2 and total > most_bytes):
            db.execute(
                delete(game_versions).filter_by(scope=scope, game=game).where(_columns.number <= number)
            )
            return
