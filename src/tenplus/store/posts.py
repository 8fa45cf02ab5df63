"""Lines that are waiting to be posted. Each is held by one process, for a time that it keeps renewing."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from tenplus.store.schema import posts


class Post(NamedTuple):
    campaign: str
    id: str  # these sort in the order of writing
    webhook: str
    text: str
    mentions: str  # Discord's user ids, with spaces between


def add(db: Connection, new: Iterable[Post], process: str, until: float) -> None:
    db.execute(insert(posts), [post._asdict() | {"process": process, "until": until} for post in new])


def remove(db: Connection, done: Iterable[Post]) -> None:
    for post in done:
        db.execute(delete(posts).where(posts.c.campaign == post.campaign, posts.c.id == post.id))


def hold(db: Connection, process: str, until: float) -> None:
    """Keep other processes off this one's posts until then."""
    db.execute(update(posts).where(posts.c.process == process).values(until=until))


def abandoned(db: Connection, process: str, now: float) -> list[Post]:
    """Other processes' posts whose time has run out, oldest first."""
    columns = [posts.c[name] for name in Post._fields]
    rows = db.execute(select(*columns).where(posts.c.process != process, posts.c.until <= now))
    return sorted((Post(*row) for row in rows), key=lambda post: post.id)


def take(db: Connection, wanted: Iterable[Post], process: str, now: float, until: float) -> list[Post]:
    """Hold these abandoned posts. Returns those that no other process took first."""
    taken = []
    for post in wanted:
        is_free = (posts.c.campaign == post.campaign, posts.c.id == post.id, posts.c.until <= now)
        if db.execute(update(posts).where(*is_free).values(process=process, until=until)).rowcount:
            taken.append(post)
    return taken
