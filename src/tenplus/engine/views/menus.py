"""A character's list of moves, with the reason for each that cannot be made now."""

from copy import copy
from dataclasses import replace

from tenplus.engine import limits
from tenplus.engine.actions.eligibility import is_for, owed
from tenplus.engine.commands import Refused
from tenplus.engine.expressions import effort
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import GM
from tenplus.engine.state import Seat, State
from tenplus.engine.view_types import MenuItem
from tenplus.engine.views.changes import Changes
from tenplus.engine.views.obstacles import obstacle
from tenplus.rules.dependencies import Reads
from tenplus.rules.game import Game
from tenplus.rules.moves import Move
from tenplus.rules.reference import group_of, roll_words

#: A change to one of these on the character's own sheet can add, remove or bar any move.
_WHOLE_LIST = Reads(own=frozenset({"name", "owner", "shelved", "moves", "traits", "spent"}))
#: The table's own sheet records the moves that have been made for everyone.
_MADE_FOR_ALL = Reads(own=frozenset({"spent"}))


def menu(game: Game, state: State, seat: Seat, by: str) -> tuple[MenuItem, ...]:
    """The moves of one character, or with "gm" the GM's own."""
    sheet = state.sheets.get(by)
    if sheet is None or not (sheet.is_character or by == GM):
        return ()
    with effort.limited(limits.UPDATE_EFFORT):
        reader = _reader(game, state, by)
        return tuple(_item(reader, seat, by, id) for id in game.moves if _is_listed(reader, by, id))


class LiveMenu:
    """A list that is kept true as play goes on, by looking again only at the moves that a change reaches."""

    def __init__(self, game: Game, state: State, seat: Seat, by: str) -> None:
        self.by = by
        self.items = menu(game, state, seat, by)
        self._seat = seat
        #: By a field's name, the places in the list of the moves that read it.
        self._reading_own: dict[str, list[int]] = {}
        self._reading_anyones: dict[str, list[int]] = {}
        self._reading_anything: list[int] = []
        for place, item in enumerate(self.items):
            reads = game.dependencies.of_move(item.id).all
            if reads.anything:
                self._reading_anything.append(place)
            for name in reads.own:
                self._reading_own.setdefault(name, []).append(place)
            for name in reads.anyones:
                self._reading_anyones.setdefault(name, []).append(place)

    def after(self, changes: Changes) -> "LiveMenu":
        """The list as of the next changes. This one stays as it is."""
        if (
            self.by in changes.owing
            or changes.reach(_WHOLE_LIST | changes.game.dependencies.belongings, self.by)
            or changes.reach(_MADE_FOR_ALL, GM)
        ):
            return LiveMenu(changes.game, changes.after, self._seat, self.by)
        latest = self
        for place in self._places_reached(changes):
            reason = self._reason_now(changes, self.items[place])
            if reason != self.items[place].reason:
                latest = latest._with_reason(place, reason)
        return latest

    def _with_reason(self, place: int, reason: str) -> "LiveMenu":
        changed = copy(self)
        changed.items = (
            *self.items[:place],
            replace(self.items[place], reason=reason),
            *self.items[place + 1 :],
        )
        return changed

    def _places_reached(self, changes: Changes) -> set[int]:
        places = set(self._reading_anything if changes.written else ())
        for sheet_id, names in changes.written.items():
            for name in names:
                places.update(self._reading_anyones.get(name, ()))
                if sheet_id == self.by:
                    places.update(self._reading_own.get(name, ()))
        return places

    def _reason_now(self, changes: Changes, item: MenuItem) -> str:
        game = changes.game
        is_only_sifted = not changes.reach(game.dependencies.of_move(item.id).besides_sifting, self.by)
        if is_only_sifted and not self._sifts_otherwise(changes, game.moves[item.id]):
            return item.reason
        return _reason(_reader(game, changes.after, self.by), self._seat, self.by, item.id)

    def _sifts_otherwise(self, changes: Changes, move: Move) -> bool:
        """Whether a changed sheet has become one of a move's targets, or is one no longer."""
        assert move.target is not None
        found = []
        for state in (changes.before, changes.after):
            reader = _reader(changes.game, state, self.by).with_values(changes.cast_that_changed(state))
            try:
                found.append(reader.items(move.target.among))
            except Refused:
                return True
        return found[0] != found[1]


def _reader(game: Game, state: State, by: str) -> Reader:
    return Reader(game, state, {"you": by, "them": by})


def _calls(state: State, by: str, move_id: str) -> list[str]:
    """The status of each call on someone to make a move. A plea of their own is no call."""
    return [call.status for call in owed(state, by, move_id) if call.status != "asked"]


def _is_listed(reader: Reader, by: str, move_id: str) -> bool:
    game, sheet = reader.game, reader.sheet(by)
    move = game.moves[move_id]
    # A Trait or playbook move that only changes other moves is on the sheet, not in the list.
    if move_id in game.learned and not (move.trigger or move.roll or move.do or move.joins):
        return False
    if not is_for(game, move_id, sheet):
        return False
    return reader.has_move(sheet, move_id) or bool(_calls(reader.state, by, move_id))


def _item(reader: Reader, seat: Seat, by: str, move_id: str) -> MenuItem:
    game = reader.game
    move = game.moves[move_id]
    return MenuItem(
        id=move_id,
        name=move.name,
        group=group_of(game, move_id),
        trigger=move.trigger,
        rolls=roll_words(game, move),
        joins=move.joins.when if move.joins else None,
        owed=bool(_calls(reader.state, by, move_id)),
        reason=_reason(reader, seat, by, move_id),
    )


def _reason(reader: Reader, seat: Seat, by: str, move_id: str) -> str:
    if "allowed" in _calls(reader.state, by, move_id) or not seat.plays(reader.sheet(by)):
        return ""
    return obstacle(reader, move_id)
