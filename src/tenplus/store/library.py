"""Games that people have brought. Each scope has a shelf of its own."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, func, insert, select, update

from tenplus.store.schema import library


@dataclass(frozen=True, slots=True)
class Shelved:
    id: str
    name: str
    text: str  # the YAML, as its author wrote it
    data: str  # the loaded game, as JSON
    record: str = ""  # what the importer keeps, to read the sheet's next version against


def names(db: Connection, scope: str) -> dict[str, str]:
    query = select(library.c.id, library.c.name).filter_by(scope=scope).order_by(library.c.name)
    return {row.id: row.name for row in db.execute(query)}


def get(db: Connection, scope: str, game: str) -> Shelved | None:
    row = db.execute(select(library).filter_by(scope=scope, id=game)).first()
    return Shelved(*row[1:]) if row else None


def held(db: Connection, scope: str, game: str) -> Shelved | None:
    """Like `get`, and other processes' changes to the game wait for this transaction."""
    row = db.execute(select(library).filter_by(scope=scope, id=game).with_for_update()).first()
    return Shelved(*row[1:]) if row else None


def mentioning(db: Connection, scope: str, *words: str) -> list[str]:
    """The ids of the games whose text has all these words, in any case."""
    has_them = (func.lower(library.c.text).contains(word.lower(), autoescape=True) for word in words)
    return list(
        db.scalars(select(library.c.id).filter_by(scope=scope).where(*has_them).order_by(library.c.name))
    )


def put(db: Connection, scope: str, game: Shelved) -> None:
    """A game that is there already is changed in place, since its versions would go with its row."""
    if not db.execute(update(library).filter_by(scope=scope, id=game.id).values(asdict(game))).rowcount:
        db.execute(insert(library).values(scope=scope, **asdict(game)))


def remove(db: Connection, scope: str, game: str) -> None:
    db.execute(delete(library).filter_by(scope=scope, id=game))
