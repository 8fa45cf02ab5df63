"""Add each stored roll's total, band and modifiers to the words that a search of the log looks through."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from tenplus.store.searching import folded

revision = "0005"
down_revision = "0004"

_BATCH = 1_000
_CARDS = sa.table("cards", sa.column("campaign"), sa.column("id"), sa.column("body"), sa.column("words"))
_UPDATE = sa.text("UPDATE cards SET words = :words WHERE campaign = :campaign AND id = :id")


def upgrade() -> None:
    db = op.get_bind()
    key = _CARDS.c.campaign, _CARDS.c.id
    batch = sa.select(_CARDS).order_by(*key).limit(_BATCH)
    rows = db.execute(batch).all()
    while rows:
        changed = [
            {"campaign": row.campaign, "id": row.id, "words": f"{row.words} {folded(words)}"}
            for row in rows
            if (words := _words_of_rolls(row.body))
        ]
        if changed:
            db.execute(_UPDATE, changed)
        last = rows[-1].campaign, rows[-1].id
        rows = db.execute(batch.where(sa.tuple_(*key) > last)).all()


def _words_of_rolls(body: str) -> str:
    try:
        rolls = [play["roll"] for play in json.loads(body)["plays"] if play.get("roll")]
        return " ".join(word for roll in rolls for word in _words(roll))
    except (ValueError, KeyError, TypeError):
        return ""  # one damaged card must not keep every campaign from opening


def _words(roll: dict[str, Any]) -> list[str]:
    total = "" if roll["total"] is None else str(roll["total"])
    return [total, roll["band"], roll.get("note", ""), *(modifier["label"] for modifier in roll["modifiers"])]
