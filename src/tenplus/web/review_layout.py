"""How a game's own moves are listed on its page: one line each, with the doubts first."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tenplus.authoring.record import Remark, Source
from tenplus.campaigns.shelf import Reviewed
from tenplus.importing.findings import found_in, game_parts, named
from tenplus.rules import walking
from tenplus.rules.base import titled
from tenplus.rules.contents import written_moves
from tenplus.rules.game import Game
from tenplus.rules.moves import Move
from tenplus.rules.problems import Address
from tenplus.rules.reference import roll_words
from tenplus.rules.steps import Option, Say
from tenplus.rules.wording.grammar import dashed

#: What a playbook's heading leaves out, since the lines under it show as much.
_SHOWN_BY_ITS_MOVES = ("Starts with", "Other moves")


@dataclass(frozen=True)
class Row:
    reviewed: Reviewed
    move: Move
    at: Address
    roll: str
    words: str
    """What a search looks through, besides its name."""

    @property
    def is_of_a_thing(self) -> bool:
        """Such a move is edited with its thing, and cannot be moved or marked."""
        return self.at[0] == "catalogue"

    @property
    def part(self) -> str:
        """The part of the editor that holds it."""
        return "/".join(map(str, self.at[:3] if self.is_of_a_thing else self.at))

    @property
    def doubts(self) -> list[Remark]:
        source = self.reviewed.source
        return worrying(source.remarks) if source and self.reviewed.doubtful else []


@dataclass(frozen=True)
class Group:
    name: str
    playbook: str = ""
    has: dict[str, str] = field(default_factory=dict)
    """What the playbook has besides moves, by label."""
    rows: list[Row] = field(default_factory=list)


@dataclass(frozen=True)
class MoveList:
    doubtful: list[Row]
    groups: list[Group]
    """The other moves. A playbook is here even if all of its moves are in doubt."""

    @property
    def count(self) -> int:
        return len(self.doubtful) + sum(len(group.rows) for group in self.groups)


def worrying(remarks: list[Remark]) -> list[Remark]:
    """Those that someone should look at, with the mistakes first."""
    return [remark for kind in ("mistake", "doubt") for remark in remarks if remark.kind == kind]


def rows_of(game: Game, moves: Iterable[Reviewed]) -> list[Row]:
    places = {id: address for address, id, _ in written_moves(game.pack)}
    rows = []
    for one in moves:
        move = game.moves[one.id]
        rows.append(Row(one, move, places[one.id], roll_words(game, move), _words_of(move, one.source)))
    return rows


def _words_of(move: Move, source: Source | None) -> str:
    """Each word once, which keeps the page small."""
    texts = [move.trigger, move.text, source.text if source else ""]
    for _, part in walking.parts(move):
        if isinstance(part, Say | Option):
            texts.append(part.say if isinstance(part, Say) else part.text)
    return " ".join(dict.fromkeys(" ".join(texts).lower().split()))


def move_list(game: Game, moves: Iterable[Reviewed]) -> MoveList:
    found = {one.id: one.parts for one in found_in(game, game.pack.playbooks) if one.id}
    doubtful: list[Row] = []
    groups: dict[tuple[str, str], Group] = {}
    for row in rows_of(game, moves):
        name, playbook = row.reviewed.group, game.playbook_of.get(row.reviewed.id, "")
        if (name, playbook) not in groups:
            parts = found.get(playbook, {})
            has = {label: text for label, text in parts.items() if label not in _SHOWN_BY_ITS_MOVES}
            groups[name, playbook] = Group(name, playbook, has)
        (doubtful if row.doubts else groups[name, playbook].rows).append(row)
    return MoveList(doubtful, [group for group in groups.values() if group.rows or group.playbook])


@dataclass(frozen=True)
class Besides:
    """A part of the editor, and what the game has there."""

    part: str
    label: str
    has: str


def besides_moves(game: Game) -> list[Besides]:
    pack, has = game.pack, game_parts(game)

    def listed(*labels: str) -> str:
        return " · ".join(f"{label}: {has[label]}" for label in labels if label in has)

    bands = " · ".join(dashed(band) for band in pack.bands)
    parts = [
        Besides("dice", "Dice", f"{pack.dice} · {bands}"),
        Besides("stats", "Stats", named(stat.label for stat in pack.stats.values())),
        Besides("sheet", "Sheet", has.get("Sheet", "")),
        Besides("table", "Shared", named(rule.label or titled(id) for id, rule in pack.table.items())),
        Besides("creation", "New characters", listed("Stats to hand out", "Advances")),
        Besides(
            "screen", f"The {pack.gm}’s screen", listed("Agenda", "Principles", "GM moves", "Other lists")
        ),
    ]
    return [part for part in parts if part.has]
