"""What a seat may see of one field of a sheet."""

from functools import cached_property
from typing import Literal, NamedTuple

from tenplus.engine.actions.editing import may_edit
from tenplus.engine.commands import Refused
from tenplus.engine.english import signed
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import number
from tenplus.engine.records import GM, Scalar, Sheet, Value
from tenplus.engine.state import Seat, State, may_see
from tenplus.engine.steps.audiences import field_audience
from tenplus.engine.steps.questions import choice
from tenplus.engine.view_types import Choice, Entry, FieldView
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

LONGEST_TRACK = 12


class WorkedOut(NamedTuple):
    """A field's value and range. A `mistake` in the pack leaves out only what it spoils."""

    value: Value
    least: int | None = None
    most: int | None = None
    mistake: str = ""


def worked_out(reader: Reader, sheet: Sheet, name: str) -> WorkedOut:
    value = None
    try:
        value = reader.field(sheet, name)
        return WorkedOut(value, *reader.bounds(sheet, reader.game.fields[sheet.kind][name]))
    except Refused as refused:
        return WorkedOut(value, mistake=refused.refusal.reason)


def names_people(rule: FieldRule) -> bool:
    return rule.of == "people" or rule.type == "person"


def is_on_sheet(sheet: Sheet, rule: FieldRule, name: str) -> bool:
    """An NPC shows a PC's field only once it has a value."""
    if rule.edit == "rules":
        return False
    return sheet.kind != "npc" or rule.npc or name in sheet.values


def may_read(reader: Reader, seat: Seat, sheet: Sheet, name: str) -> bool:
    """For a sheet that the seat may see."""
    if _is_clock_steps(sheet, name):
        return True  # cut short for players
    return may_see(reader.state, seat, field_audience(reader.game, reader.state, sheet, name))


class FieldViewer:
    """Views fields as of one state. Without `list_people`, a field of people has no `choices`."""

    def __init__(self, game: Game, state: State, *, list_people: bool = True) -> None:
        self.game = game
        self.reader = Reader(game, state)
        self._list_people = list_people
        self._views: dict[tuple[str, str, bool, bool], FieldView] = {}

    def view(self, seat: Seat, sheet: Sheet, name: str) -> FieldView | None:
        """For a sheet that the seat may see. None if the field is not there, or is not theirs to see."""
        rule = self.game.fields[sheet.kind].get(name)
        if rule is None or not is_on_sheet(sheet, rule, name) or not may_read(self.reader, seat, sheet, name):
            return None
        if sheet.is_character and not self.reader.belongings(sheet).has_field(name):
            return None
        editable = may_edit(self.game, self.reader.state, seat, sheet, name)
        is_cut_short = _is_clock_steps(sheet, name) and not seat.is_gm
        key = sheet.id, name, editable, is_cut_short
        if key not in self._views:
            self._views[key] = self._view(sheet, rule, name, editable=editable, is_cut_short=is_cut_short)
        return self._views[key]

    def people_besides(self, sheet_id: str) -> tuple[Choice, ...]:
        """Whom a sheet's fields may name."""
        place = self._place_in_cast.get(sheet_id)
        if place is None:
            return self._cast
        return self._cast[:place] + self._cast[place + 1 :]

    def _view(
        self, sheet: Sheet, rule: FieldRule, name: str, *, editable: bool, is_cut_short: bool
    ) -> FieldView:
        value, least, most, mistake = worked_out(self.reader, sheet, name)
        if is_cut_short:
            value = self._steps_reached(sheet, str(value))
        scalar = value if isinstance(value, int | str) else None
        role = self._role(sheet, name)
        has_choices = editable or rule.of == "stats"
        return FieldView(
            name=name,
            label=rule.label,
            type=rule.type,
            role=role,
            value=scalar,
            shown=self._shown(rule, name, role, scalar),
            entries=self._entries(rule, value),
            least=least,
            most=most,
            track=_is_track(rule, role, least, most),
            long=rule.long,
            choices=self._choices(sheet, rule, name) if has_choices else (),
            write_in=rule.write_in or (rule.of == "text" and not rule.choices),
            people=names_people(rule),
            holds=_holds(rule),
            value_choices=_as_choices(rule.value_choices),
            about=mistake or rule.about,
            editable=editable,
            secret=field_audience(self.game, self.reader.state, sheet, name) != "all",
        )

    @cached_property
    def _cast(self) -> tuple[Choice, ...]:
        return tuple(choice(self.reader, id) for id in self.reader.active("pc", "npc"))

    @cached_property
    def _place_in_cast(self) -> dict[str, int]:
        return {person.id: place for place, person in enumerate(self._cast)}

    def _steps_reached(self, clock: Sheet, steps: str) -> str:
        filled = number(self.reader.field(clock, "filled"))
        return "\n".join(steps.splitlines()[:filled])

    def _role(self, sheet: Sheet, name: str) -> Literal["stat", "game", "builtin", "setting"]:
        pack = self.game.pack
        if sheet.is_character:
            if name in pack.stats:
                return "stat"
            if name in pack.sheet or name in pack.npc:
                return "game"
        if sheet.id == GM:
            if name in pack.settings or name == "spoken":
                return "setting"
            if name in pack.table:
                return "game"
        return "builtin"

    def _shown(self, rule: FieldRule, name: str, role: str, value: int | str | None) -> str:
        if isinstance(value, int):
            return signed(value) if role == "stat" else self.reader.words(value)
        if not value:
            return ""
        if rule.type == "person" or rule.choices:
            return self.reader.entry_label(rule, value)
        if name == "playbook":
            return self.reader.label(value)
        return value

    def _entries(self, rule: FieldRule, value: Value) -> tuple[Entry, ...]:
        if not isinstance(value, dict):
            return ()
        return tuple(self._entry(rule, key, held) for key, held in value.items())

    def _entry(self, rule: FieldRule, key: str, value: Scalar) -> Entry:
        about = choice(self.reader, key).about if rule.of == "moves" else ""
        return Entry(key, self.reader.entry_label(rule, key), value, about)

    def _choices(self, sheet: Sheet, rule: FieldRule, name: str) -> tuple[Choice, ...]:
        game = self.game
        if names_people(rule):
            return self.people_besides(sheet.id) if self._list_people else ()
        if rule.of == "stats":
            ids = list(game.pack.stats)
        elif rule.of == "moves":
            wants_traits = name == "traits"
            ids = [id for id in game.moves if id in game.learned and (id in game.pack.traits) == wants_traits]
        elif name == "playbook":
            ids = list(game.pack.playbooks)
        else:
            return _as_choices(rule.choices)
        return tuple(choice(self.reader, id) for id in ids)


def _is_clock_steps(sheet: Sheet, name: str) -> bool:
    return sheet.kind == "clock" and name == "steps"


def _is_track(rule: FieldRule, role: str, least: int | None, most: int | None) -> bool:
    if rule.type != "number" or role in ("stat", "setting"):
        return False
    return least == 0 and most is not None and 0 < most <= LONGEST_TRACK


def _holds(rule: FieldRule) -> Literal["number", "text", "choice"] | None:
    if rule.type != "map":
        return None
    return "choice" if rule.value_choices else rule.values


def _as_choices(labels: dict[str, str]) -> tuple[Choice, ...]:
    return tuple([Choice(id, label) for id, label in labels.items()])
