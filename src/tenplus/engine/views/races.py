"""The races that are on. Every seat sees them alike."""

from tenplus.engine.commands import Refused
from tenplus.engine.english import listed
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Sheet
from tenplus.engine.state import State
from tenplus.engine.view_types import RaceView, SideView
from tenplus.rules.game import Game
from tenplus.rules.pack import Race


def race_views(game: Game, state: State) -> tuple[RaceView, ...]:
    reader, views = Reader(game, state), []
    for id, sides in _sides_by_race(state).items():
        if race := game.pack.races.get(str(sides[0].values["rules"])):
            score_name = game.fields["side"][race.score].label
            shown = tuple(_side_view(reader, race, side) for side in sides)
            views.append(RaceView(id, race.name, score_name, race.score, _goal(reader, race), shown))
    return tuple(views)


def _sides_by_race(state: State) -> dict[str, list[Sheet]]:
    races: dict[str, list[Sheet]] = {}
    for id in state.roster.sides:
        side = state.sheets[id]
        if not side.values.get("over"):
            races.setdefault(str(side.values["race"]), []).append(side)
    return races


def _goal(reader: Reader, race: Race) -> int:
    try:
        return reader.number(race.goal)
    except Refused:
        return 0  # a mistake in the pack must not hide the race


def _side_view(reader: Reader, race: Race, side: Sheet) -> SideView:
    members = tuple(map(reader.label, side.entries("members")))
    name = listed(members) if members else side.name
    return SideView(side.id, name, members, racing.score_of(side, race))
