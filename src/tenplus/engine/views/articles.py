"""A game's rules as short articles in Markdown, to search, to read beside the table and to show."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias
from weakref import WeakKeyDictionary

from tenplus.engine import limits
from tenplus.engine.expressions import effort
from tenplus.engine.state import Seat, State
from tenplus.engine.views.fields import FieldViewer
from tenplus.engine.views.gm_handbook import Point, Points, gm_handbook
from tenplus.engine.views.handbook import PlaybookText, ThingText, handbook
from tenplus.engine.views.stat_blocks import StatBlock, listed_block
from tenplus.rules.fields import PREPARED_KINDS
from tenplus.rules.game import Game
from tenplus.rules.reference import MoveText, describe

ArticleKind: TypeAlias = Literal["move", "rule", "screen", "bestiary"]
#: What Markdown would read as formatting: these marks anywhere, and a list or a heading at a line's start.
_FORMATTING = re.compile(r"[\\`*_\[\]<>&|~#]|^[-+=]|(?<=\d)[.)](?= )", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Article:
    kind: ArticleKind
    id: str  # for a move, its own. For the bestiary, KIND/ENTRY
    title: str
    about: str  # where it belongs, such as a playbook's name
    text: str  # Markdown


_for_all: WeakKeyDictionary[Game, tuple[Article, ...]] = WeakKeyDictionary()
_for_the_gm: WeakKeyDictionary[Game, tuple[Article, ...]] = WeakKeyDictionary()


def articles(game: Game, seat: Seat) -> tuple[Article, ...]:
    """The screen, with its random tables, and the bestiary are for the GM alone."""
    if game not in _for_all:
        _for_all[game] = (*(move_article(game, id) for id in game.moves), *_rules(game))
    if not seat.is_gm:
        return _for_all[game]
    if game not in _for_the_gm:
        _for_the_gm[game] = (*_screen(game), *_bestiary(game))
    return _for_all[game] + _for_the_gm[game]


def move_article(game: Game, move_id: str) -> Article:
    move = describe(game, move_id)
    return Article("move", move_id, move.name, move.group, _paragraphs(_move_paragraphs(move)))


def _move_paragraphs(move: MoveText) -> Iterator[str]:
    if move.trigger:
        yield f"*{_literal(' '.join(move.trigger.split()))}*"
    if move.roll:
        yield f"Roll {_literal(move.roll)}."
    yield _bullets(move.ways)
    yield _literal(move.text)
    for passage in move.passages:
        yield _labelled(passage.band, passage.text)
        yield _bullets(passage.options)
        yield from (_labelled("If it applies:", offer) for offer in passage.offers)
    yield from (_labelled("House ruling:", ruling) for ruling in move.house)
    if terms := move.to_learn + move.to_make:
        yield _literal(f"({', '.join(terms)})")


def _rules(game: Game) -> Iterator[Article]:
    book = handbook(game)
    if book.standing:
        yield Article("rule", "standing", "Standing rules", game.name, _bullets(book.standing))
    if game.pack.house:
        yield Article("rule", "house", "House rulings", game.name, _bullets(game.pack.house))
    for playbook in book.playbooks:
        text = _paragraphs(_playbook_paragraphs(playbook))
        yield Article("rule", f"playbook/{playbook.id}", playbook.name, "Playbook", text)
    for catalogue in book.catalogues:
        for group, things in catalogue.groups.items():
            for thing in things:
                id = f"{catalogue.name}/{group}/{thing.name}"
                yield Article("rule", id, thing.name, group or catalogue.name, _thing_text(thing))


def _playbook_paragraphs(playbook: PlaybookText) -> Iterator[str]:
    yield _literal(playbook.about)
    for group in playbook.groups:
        yield _labelled(f"{group.label}:", ", ".join(move.name for move in group.moves))
    lists = {
        "You start with": playbook.starts_with,
        "Bonds": playbook.bonds,
        "Advances": tuple(text for text, _ in playbook.advances),
    }
    for heading, lines in lists.items():
        if lines:
            yield f"# {heading}\n\n{_bullets(lines)}"


def _thing_text(thing: ThingText) -> str:
    parts = [_literal(", ".join(thing.row)), _literal(thing.text)]
    for move in thing.moves:
        parts += [f"# {_literal(move.name)}", *_move_paragraphs(move)]
    return _paragraphs(parts)


def _screen(game: Game) -> Iterator[Article]:
    book, gm = gm_handbook(game), game.pack.gm
    lists = [Points("Agenda", book.agenda), Points("Principles", book.principles), *book.moves, *book.lists]
    lists += [Points(f"{gm} moves for {one.label}", one.points) for one in book.playbook_moves]
    for place, listed in enumerate(lists):
        if listed.points:
            text = "\n".join(f"- {_point(point)}" for point in listed.points)
            yield Article("screen", f"{place}/{listed.label}", listed.label, f"The {gm}’s screen", text)
    for id, table in zip(game.random_tables, book.tables, strict=True):
        rows = "\n".join(_labelled(totals, words) for totals, words in table.rows)
        text = _paragraphs([_literal(table.about), table.dice and f"Roll {_literal(table.dice)}.", rows])
        yield Article("screen", f"table/{id}", table.name, "Random table", text)


def _point(point: Point) -> str:
    if not point.text:
        return _literal(point.name)
    return _labelled(point.name, " ".join(point.text.split()))


def _bestiary(game: Game) -> Iterator[Article]:
    viewer = FieldViewer(game, State(), list_people=False)
    for kind in PREPARED_KINDS:
        for id, entry in game.pack.catalogue.get(kind, {}).items():
            with effort.limited(limits.UPDATE_EFFORT):
                block = listed_block(viewer, id)
            yield Article("bestiary", f"{kind}/{id}", entry.name, entry.group, _block_text(block))


def _block_text(block: StatBlock) -> str:
    details = "\n".join(_labelled(f"{label}:", words) for label, words in block.details)
    numbers = _literal(" · ".join(block.numbers))
    return _paragraphs([numbers, details, _literal(block.notes), _bullets(block.moves)])


def _paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {_literal(line)}" for line in lines)


def _labelled(label: str, text: str) -> str:
    if not label.strip():
        return _literal(text)
    return f"**{_literal(label)}** {_literal(text)}".strip()


def _literal(text: str) -> str:
    """Markdown that shows just this text."""
    return _FORMATTING.sub(r"\\\g<0>", text.strip())
