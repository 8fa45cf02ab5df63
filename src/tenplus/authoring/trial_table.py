"""The table at which a move is tried: a hero who has what it takes, and plain answers to its panel."""

from dataclasses import replace
from typing import Any

from tenplus.engine.commands import (
    AddThing,
    CreateCharacter,
    Edit,
    Joining,
    MakeMove,
    Refusal,
    Refused,
    Reply,
)
from tenplus.engine.dice import SeededDice
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import clamp, number
from tenplus.engine.playing import Table
from tenplus.engine.records import GM, SOMEONE, Sheet
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.view_types import Panel, QuestionView
from tenplus.engine.views import panels
from tenplus.rules.game import BARE, Game
from tenplus.rules.moves import Joins
from tenplus.rules.walking import names_read

STAT = 1
_HIGHEST_SCORE = 100  # that is tried, for a score with no maximum


def set_up(game: Game, id: str, card: str) -> tuple[State, list[MakeMove]]:
    """The table, and the commands that make the move there on a card with this id."""
    move, table = game.moves[id], Table(game, SeededDice(0))
    if move.by == "rules":
        raise Refused("Only other moves make this one. Try one of those.")
    hero = _ready(table, "Hero", id)
    rival = _add(table, "Rival", _plain_stats(game))
    draft = MakeMove(GM if move.by == "gm" else hero, id, id=card, allow=True)
    if move.joins is None:
        command = _completed(table, draft)
        return table.state, [command]
    roller = hero if move.joins.whose == "own" else rival
    roll = _completed(table, _roll_to_join(game, move.joins, roller, card))
    if move.joins.when == "before":
        helping = _completed(table, replace(draft, roller=roller))
        joining = Joining(id, helping.by, helping.target, helping.answers)
        return table.state, [replace(roll, joined=(joining,))]
    joins_after = _joining_after(table, roll, draft)
    return table.state, [roll, joins_after]


def _ready(table: Table, name: str, move: str) -> str:
    """Add a character who can make the move."""
    game = table.game
    hero = _add(table, name, able_to(game, move) | _plain_stats(game))
    _equip(table, hero, move)
    _afford(table, hero, move)
    return hero


def _roll_to_join(game: Game, joins: Joins, roller: str, card: str) -> MakeMove:
    """The first move with dice that may be joined, or a plain roll if any will do."""
    rolled = [id for id in joins.moves if game.moves[id].roll]
    if joins.moves and not rolled:
        raise Refused("None of the moves that this one joins has a roll.")
    return MakeMove(roller, rolled[0] if rolled else BARE, id=card, allow=True)


def _joining_after(table: Table, roll: MakeMove, draft: MakeMove) -> MakeMove:
    """Its panel can be read only once dice are down, so they are thrown at a copy of the table."""
    target = table.game.moves[draft.move].target
    if target and target.among == "npcs":
        _stranger(table)
    rehearsal = Table(table.game, SeededDice(0), table.state)
    rehearsal.send(roll)
    joining = replace(draft, id=f"{roll.id}-join", card=roll.id)
    if target:
        joining = replace(joining, target=next(iter(_targets(rehearsal, joining)), None))
    return _filled_in(rehearsal, joining)


def _completed(table: Table, draft: MakeMove) -> MakeMove:
    """With a target and answers. It may add someone to the table, to be the target."""
    if table.game.move(draft.move).target:
        draft = replace(draft, target=_target(table, draft))
    return _filled_in(table, draft)


def _add(table: Table, name: str, values: dict[str, Any], *, npc: bool = False) -> str:
    table.send(CreateCharacter(name, paper=not npc, npc=npc, values=values, id=name))
    return table.state.roster.called(name)[0]


def _plain_stats(game: Game) -> dict[str, int]:
    """The fields that put every stat at +1, or as near as the game allows."""
    reader, rules, values = Reader(game, State()), game.fields["pc"], {}
    for name, stat in game.pack.stats.items():
        if not rules[name].is_derived:
            values[name] = clamp(STAT, *reader.bounds(Sheet("", "pc", {}), rules[name]))
        elif stat.score and not rules[stat.score].is_derived:
            values[stat.score] = _plain_score(game, name, stat.score)
    return values


def _plain_score(game: Game, stat: str, score: str) -> int:
    """The lowest score whose modifier is nearest to +1."""

    def distance(value: int) -> int:
        sheet = Sheet("hero", "pc", {score: value})
        return abs(number(Reader(game, State().with_sheet(sheet.id, sheet)).field(sheet, stat)) - STAT)

    least, most = Reader(game, State()).bounds(Sheet("", "pc", {}), game.fields["pc"][score])
    least = least or 0
    highest = least + _HIGHEST_SCORE
    return min(range(least, clamp(highest, least, most) + 1), key=distance)


def able_to(game: Game, move: str) -> dict[str, Any]:
    """For a character copied from paper: what gives them this move."""
    book = playbook_values(game, game.playbook_of[move]) if move in game.playbook_of else {}
    return book | _knowing(game, move)


def playbook_values(game: Game, book: str) -> dict[str, Any]:
    """For a character copied from paper: the playbook, and the numbers and things that it starts with."""
    rules = game.fields["pc"]
    values: dict[str, Any] = {"playbook": book}
    for field, value in game.pack.playbooks[book].values.items():
        is_lone_item = rules[field].is_collection and isinstance(value, str)
        if rules[field].edit != "rules":
            values[field] = [value] if is_lone_item else value
    return values


def _knowing(game: Game, move: str) -> dict[str, list[str]]:
    """What a character's sheet must list for them to have this move. A thing's move comes with the thing."""
    if move not in game.learned or move in game.entry_of:
        return {}
    field = "traits" if move in game.pack.traits else "moves"
    return {field: [move]}


def _equip(table: Table, hero: str, move: str) -> None:
    """Give the hero the thing that brings the move, and something for each empty list that it asks about."""
    game, rules = table.game, table.game.fields["pc"]
    lists = [field for field in game.thing_lists["pc"] if not rules[field].is_derived]
    wanted: dict[str, str] = {}
    for field in lists:
        entries = game.pack.catalogue.get(rules[field].of, {})
        is_empty = not table.state.sheets[hero].entries(field)
        if game.entry_of.get(move) in entries and game.entry_of[move] not in wanted.values():
            wanted[field] = game.entry_of[move]
        elif entries and is_empty and field in names_read(game.moves[move].inputs):
            wanted[field] = max(entries, key=lambda id: bool(game.catalogue[id].entry.do))
    for field, entry in wanted.items():
        if rules[field].edit != "rules":
            table.send(AddThing(hero, field, entry, id=f"equip-{field}"))


def _afford(table: Table, hero: str, move: str) -> None:
    """Raise each of the hero's own numbers that the move costs."""
    rules = table.game.fields["pc"]
    for field, cost in table.game.moves[move].costs.items():
        is_editable = field in rules and not rules[field].is_derived and rules[field].edit != "rules"
        if is_editable and isinstance(cost, int) and table.sheet(hero)[field] < cost:
            table.send(Edit(hero, field, cost, id=f"afford-{field}"))


def _target(table: Table, draft: MakeMove) -> str:
    """The other character, unless the move is only for NPCs."""
    rival = table.state.roster.called("Rival")[0]
    if rival == draft.by:
        rival = table.state.roster.called("Hero")[0]
    if rival in _targets(table, draft):
        return rival
    before = table.state
    stranger = _stranger(table)
    if stranger in _targets(table, draft):
        return stranger
    table.state = before
    return rival


def _stranger(table: Table) -> str:
    """The table's NPC, who is added when first needed."""
    strangers = table.state.roster.called("Stranger")
    return strangers[0] if strangers else _add(table, "Stranger", {}, npc=True)


def _targets(table: Table, draft: MakeMove) -> list[str]:
    question = _panel(table, draft).target
    return [choice.id for choice in question.choices if choice.id != SOMEONE] if question else []


def _filled_in(table: Table, draft: MakeMove) -> MakeMove:
    """One question at a time, since an answer may change those after it, and the stats on offer."""
    panel = _panel(table, draft)
    while question := next((each for each in panel.questions if each.name not in draft.answers), None):
        draft = replace(draft, answers={**draft.answers, question.name: plain_answer(question)})
        panel = _panel(table, draft)
    return replace(draft, stat=panel.stats[0].id if panel.stats else None)


def _panel(table: Table, draft: MakeMove) -> Panel:
    panel = panels.panel(table.game, table.state, GM_SEAT, draft)
    if isinstance(panel, Refusal):
        raise Refused(panel.reason)
    return panel


def plain_answer(question: QuestionView) -> Reply:
    offered = [choice.id for choice in question.choices if choice.offered]
    if question.kind == "some-of" and not question.default and not question.optional:
        return [*offered[: question.least]]
    if question.default is not None or question.optional or question.kind == "questions":
        return None
    match question.kind:
        case "yes-no":
            return False
        case "number":
            return question.least
    return offered[0] if offered else "Something"
