"""An example's characters: setting their sheets, and checking them."""

from collections.abc import Iterator, Mapping
from typing import Any

from tenplus.analysis.examples.format import Failure
from tenplus.engine.actions.characters import stored
from tenplus.engine.commands import Refused
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import matching
from tenplus.engine.playing import Table
from tenplus.engine.records import GM, Hold, Owed, Sheet
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.steps.work import Work
from tenplus.rules.game import Game
from tenplus.rules.problems import suggest


def seat(table: Table, cast: Mapping[str, Mapping[str, Any] | None]) -> None:
    """Put the cast at the table with no card in the log, so that no step can undo them."""
    sheets = dict(table.state.sheets)
    for n, (name, fields) in enumerate(cast.items()):
        if name != "GM":
            sheets[f"cast.{n}"] = Sheet(
                f"cast.{n}", "npc" if (fields or {}).get("npc") else "pc", {"name": name}
            )
    table.state = State(sheets)
    work = Work(table.game, table.state, table.dice, GM_SEAT, "cast")
    for name, fields in cast.items():
        sheet = sheets[id_of(table, name)]
        rules = table.game.fields[sheet.kind]
        for field, given in (fields or {}).items():
            if field == "npc":
                continue
            if field not in rules and field in ("owes", *_holds(table.game), *_scores(table.game)):
                raise Failure(f"The cast cannot set {name}’s {field}. Play the move that gives it.")
            if field not in rules:
                raise Failure(f"{name} has no field called {field}. {suggest(field, rules)}")
            counted = (
                len(given) if rules[field].type == "number" and isinstance(given, list | dict) else given
            )
            try:
                sheet.values[field] = stored(work, sheet, field, counted)
            except Refused as refused:
                raise Failure(f"In the cast, {name}: {refused}") from None


def id_of(table: Table, name: str) -> str:
    if name == "GM":
        return GM
    named = {sheet.name: sheet.id for sheet in table.state.sheets.values() if sheet.is_character}
    if (found := matching(name, named)) is None:
        raise Failure(f"Nobody in the cast is called {name}. {suggest(name, named)}")
    return named[found]


def differences(table: Table, name: str, expected: Any) -> Iterator[str]:
    if not isinstance(expected, dict):
        raise Failure(f"What is expected of {name} needs fields, as in {{xp: 1}}.")
    for field, wanted in expected.items():
        if not _agrees(wanted, found := _field(table, id_of(table, name), field)):
            yield f"expected {name}’s {field} to be {wanted!r}, but it is {found!r}"


def _field(table: Table, id: str, field: str) -> Any:
    game, state = table.game, table.state
    fields = table.sheet(id)
    if field in fields:
        return fields[field]
    theirs = [standing for standing in state.standing.values() if standing.who == id]
    if field == "owes":
        return [standing.move for standing in theirs if isinstance(standing, Owed)]
    holds, scores = _holds(game), _scores(game)
    if field in holds:
        return sum(s.amount for s in theirs if isinstance(s, Hold) and s.name.casefold() == field)
    if field in scores:
        side = racing.side_of(state, state.sheets[id])
        return Reader(game, state).field(side, field) if side else 0
    raise Failure(f"No field is called {field}. {suggest(field, [*fields, *holds, *scores, 'owes'])}")


def _holds(game: Game) -> set[str]:
    return {"hold", *(move.hold_name.casefold() for move in game.moves.values())}


def _scores(game: Game) -> set[str]:
    return {race.score for race in game.pack.races.values()}


def _agrees(wanted: Any, found: Any) -> bool:
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(
            _agrees(value, found.get(matching(key, found) or key, 0)) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        if not isinstance(found, list | dict):
            return not wanted and not found
        return sorted(str(item).casefold() for item in wanted) == sorted(item.casefold() for item in found)
    if isinstance(found, list | dict):
        return type(wanted) is int and len(found) == wanted
    return bool(wanted == found or (wanted is None and found == ""))
