"""Moves, playbooks and things, as the layouts take them."""

import re
from dataclasses import asdict
from typing import Any

from tenplus.engine.views.handbook import CatalogueText, MoveGroup, PlaybookText, ThingText
from tenplus.rules.game import Game
from tenplus.rules.reference import MoveText, ways_to_roll


def move_data(game: Game, text: MoveText, *, under: str = "") -> dict[str, Any]:
    """What the heading that it is `under` says already is not noted again."""
    move = game.moves[text.id]
    # The ways to roll come as those of the stats, and then the questions.
    stats = len(ways_to_roll(game, move))
    terms = [term for term in text.to_learn if term not in under.lower()]
    return {
        "id": text.id,
        "name": text.name,
        "trigger": text.trigger.rstrip(" ,.:…"),
        "text": text.text,
        "roll": f"roll {text.roll}" if text.roll else "",
        "terms": [*terms, *text.to_make],
        "ways": text.ways[:stats],
        "questions": text.ways[stats:],
        "passages": _passages(text),
        "house": text.house,
        "long": _is_long(text),
    }


def group_data(game: Game, group: MoveGroup) -> dict[str, Any]:
    return {"name": group.label, "moves": [move_data(game, text, under=group.label) for text in group.moves]}


def playbook_data(game: Game, playbook: PlaybookText) -> dict[str, Any]:
    return asdict(playbook) | {"groups": [group_data(game, group) for group in playbook.groups]}


def catalogue_data(game: Game, catalogue: CatalogueText) -> dict[str, Any]:
    groups = [
        {"name": label, "things": [_listed_thing(game, entry) for entry in entries]}
        for label, entries in catalogue.groups.items()
    ]
    return {"name": catalogue.name, "groups": groups}


def dashed(band: str) -> str:
    return re.sub(r"(?<=\d)-", "–", band).capitalize()


def _listed_thing(game: Game, thing: ThingText) -> dict[str, Any]:
    moves = [move_data(game, move) for move in thing.moves]
    return {"name": thing.name, "row": thing.row, "text": thing.text, "moves": moves}


def _is_long(text: MoveText) -> bool:
    """A move is kept in one column, unless it may be too long for that."""
    words = [text.text, *text.ways, *text.house]
    words += [" ".join((passage.text, *passage.options, *passage.offers)) for passage in text.passages]
    length = sum(len(part) + 40 * part.count("\n") for part in (text.trigger, *words))
    lines = len(words) + sum(len(passage.options) + len(passage.offers) for passage in text.passages)
    return length > 1200 or lines > 24


def _passages(text: MoveText) -> list[dict[str, Any]]:
    """A band is named once, before the first of its cases."""
    bands = [passage.band for passage in text.passages]
    return [
        asdict(passage) | {"band": dashed(passage.band), "goes_on": passage.band == before}
        for before, passage in zip(["", *bands], text.passages, strict=False)
    ]
