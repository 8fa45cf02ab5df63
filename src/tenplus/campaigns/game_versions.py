"""Putting a game on its shelf, which always leaves a version behind."""

import time
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from tenplus.campaigns import limits
from tenplus.store import game_versions, library
from tenplus.store.game_versions import Version
from tenplus.store.library import Shelved

FIRST = 1


@dataclass(frozen=True, slots=True)
class Change:
    """A game as it is now, packed for its history. `said` and `run` are as in a Version."""

    game: Shelved
    content: bytes
    said: str = ""
    run: str = ""

    @classmethod
    def of(cls, game: Shelved, said: str = "", run: str = "") -> "Change":
        return cls(game, game_versions.packed(game), said, run)


def latest(db: Connection, scope: str, game: str) -> int:
    """A game from before versions were kept counts as its own first."""
    return next((version.number for version in game_versions.listed(db, scope, game)), FIRST)


def shelve(db: Connection, scope: str, change: Change, old: Shelved | None) -> int:
    """Returns the number of the version that the game is at."""
    game, now = change.game, time.time()
    library.put(db, scope, game)
    versions = game_versions.listed(db, scope, game.id)
    if old and not versions:
        versions = [Version(FIRST, now, old.name, "As it was before its first change.")]
        game_versions.put(db, scope, game.id, versions[0], game_versions.packed(old))
    if old and (old == game or (replace(old, record=game.record) == game and not change.said)):
        return versions[0].number
    version = Version(versions[0].number + 1 if versions else FIRST, now, game.name, change.said, change.run)
    if versions and _goes_on(versions[0], version):
        version = replace(version, number=versions[0].number, at=versions[0].at)
    game_versions.put(db, scope, game.id, version, change.content)
    game_versions.trim(db, scope, game.id, limits.GAME_VERSIONS, limits.GAME_VERSIONS_BYTES)
    return version.number


def _goes_on(last: Version, new: Version) -> bool:
    return bool(new.run) and new.run == last.run and new.at - last.at < limits.GAME_VERSION_MINUTES * 60
