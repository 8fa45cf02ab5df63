"""An example's characters: setting their sheets, and checking them."""

from collections.abc import Iterator, Mapping
from typing import Any

from tenplus.analysis.examples.format import Failure
from tenplus.engine.actions.field_input import stored
from tenplus.engine.commands import Refused
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import matching
from tenplus.engine.playing import Table
from tenplus.engine.records import GM, FieldValue, Hold, Owed, Sheet, SheetKind
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.steps.work import Work
from tenplus.rules.game import Game
from tenplus.rules.problems import suggest


def seat(table: Table, cast: Mapping[str, Mapping[str, Any] | None]) -> None:
    """Put the cast at the table with no card in the log, so that no step can undo them."""
    sheets = dict(table.state.sheets)
    for n, (name, fields) in enumerate(cast.items()):
        if name != "GM":
            kind: SheetKind = "npc" if fields and fields.get("npc") else "pc"
            sheets[f"cast.{n}"] = Sheet(f"cast.{n}", kind, {"name": name})
    # Everyone is there before any field is set, since a field may name someone further down.
    table.state = State(sheets)
    work = Work(table.game, table.state, table.dice, GM_SEAT, "cast")
    for name, fields in cast.items():
        sheet = sheets[id_of(table, name)]
        for field, given in (fields or {}).items():
            if field != "npc":
                sheet.values[field] = _cast_value(work, sheet, name, field, given)
    table.state = State(sheets)  # with a new roster, now that the fields are set


def _cast_value(work: Work, sheet: Sheet, name: str, field: str, given: Any) -> FieldValue:
    rules = work.game.fields[sheet.kind]
    if field not in rules:
        if field in ("owes", *_holds(work.game), *_scores(work.game)):
            raise Failure(f"The cast cannot set {name}’s {field}. Play the move that gives it.")
        raise Failure(f"{name} has no field called {field}. {suggest(field, rules)}")
    if rules[field].type == "number" and isinstance(given, list | dict):
        given = len(given)
    try:
        return stored(work, sheet, field, given)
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
