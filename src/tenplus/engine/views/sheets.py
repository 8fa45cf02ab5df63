"""What a seat may see of sheets, standing effects and races."""

from contextlib import suppress

from tenplus.engine.actions.editing import may_edit
from tenplus.engine.actions.giving import may_use
from tenplus.engine.commands import Refused
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import listed, number, signed
from tenplus.engine.expressions.wording import standing_words
from tenplus.engine.records import GM, Owed, Sheet
from tenplus.engine.state import Seat, State, audience_of, may_see
from tenplus.engine.steps.effects import field_audience
from tenplus.engine.steps.questions import choice
from tenplus.engine.view_types import Choice, Entry, FieldView, RaceView, SheetView, SideView, StandingView
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

LONGEST_TRACK = 12


def sheet_view(game: Game, state: State, seat: Seat, sheet_id: str) -> SheetView | None:
    sheet = state.sheets.get(sheet_id)
    if sheet is None or not may_see(state, seat, audience_of(sheet)):
        return None
    fields = filter(None, (field_view(game, state, seat, sheet_id, name) for name in game.fields[sheet.kind]))
    mine = seat.plays(sheet) and (sheet.owner == seat.id or not sheet.owner)
    return SheetView(
        id=sheet.id,
        kind=sheet.kind,
        name=Reader(game, state).label(sheet.id),
        owner=sheet.owner,
        mine=mine,
        can_act=seat.plays(sheet),
        shelved=sheet.shelved,
        portrait=str(sheet.values.get("portrait", "")),
        fields=tuple(fields),
        standing=standing_views(game, state, seat, sheet_id),
    )


def field_view(game: Game, state: State, seat: Seat, sheet_id: str, field: str) -> FieldView | None:
    reader, sheet = Reader(game, state), state.sheets.get(sheet_id)
    rule = reader.rule(sheet, field) if sheet else None
    if sheet is None or rule is None or rule.edit == "rules" or not may_see(state, seat, audience_of(sheet)):
        return None
    if sheet.kind == "npc" and not rule.npc and field not in sheet.values:
        return None
    secret = field_audience(sheet, rule, field) != "all"
    if secret and not seat.plays(sheet) and not (sheet.kind == "clock" and field == "steps"):
        return None
    value, least, most = None, None, None
    with suppress(Refused):  # a mistake in the pack's range must not hide the sheet
        value = reader.field(sheet, field)
        least, most = reader.bounds(sheet, rule)
    if sheet.kind == "clock" and field == "steps" and not seat.is_gm:
        value = "\n".join(
            str(value).splitlines()[: number(reader.field(sheet, "filled"))]
        )  # only what has come to pass
    pack, scalar = game.pack, value if isinstance(value, int | str) else None
    is_stat = sheet.is_character and field in pack.stats
    of_game = field in (pack.table if sheet.id == GM else pack.sheet | pack.npc if sheet.is_character else ())
    is_setting = sheet.id == GM and (field in pack.settings or field == "spoken")
    editable = may_edit(game, seat, sheet, field)
    return FieldView(
        name=field,
        label=rule.label,
        type=rule.type,
        role="stat" if is_stat else "setting" if is_setting else "game" if of_game else "builtin",
        value=scalar,
        shown=signed(scalar) if is_stat and isinstance(scalar, int) else _shown(reader, rule, field, scalar),
        entries=_entries(reader, rule, value if isinstance(value, dict) else {}),
        least=least,
        most=most,
        track=rule.type == "number"
        and not (is_stat or is_setting)
        and least == 0
        and 0 < (most or 0) <= LONGEST_TRACK,
        long=rule.long,
        choices=_choices(reader, sheet, rule, field) if editable or rule.of == "stats" else (),
        write_in=rule.write_in or (rule.of == "text" and not rule.choices),
        people=rule.of == "people" or rule.type == "person",
        holds=None if rule.type != "map" else "choice" if rule.value_choices else rule.values,
        value_choices=tuple(Choice(id, label) for id, label in rule.value_choices.items()),
        about=rule.about,
        editable=editable,
        secret=secret,
    )


def standing_views(game: Game, state: State, seat: Seat, sheet_id: str) -> tuple[StandingView, ...]:
    reader = Reader(game, state)
    return tuple(
        StandingView(
            id=standing.id,
            kind=standing.kind,
            who=standing.who,
            who_name=reader.label(standing.who),
            text=standing_words(reader, standing),
            source=standing.label,
            move=standing.move if isinstance(standing, Owed) else "",
            target=standing.target if isinstance(standing, Owed) else None,
            asked=isinstance(standing, Owed) and standing.status == "asked",
            can_use=may_use(state, seat, standing),
        )
        for standing in state.standing.values()
        if standing.who == sheet_id
    )


def race_views(game: Game, state: State) -> tuple[RaceView, ...]:
    reader, views = Reader(game, state), []
    running = [side for side in state.sheets.values() if side.kind == "side" and not side.values.get("over")]
    for id in dict.fromkeys(str(side.values["race"]) for side in running):
        sides = [side for side in running if side.values["race"] == id]
        if race := game.pack.races.get(str(sides[0].values["rules"])):
            goal = 0
            with suppress(Refused):
                goal = reader.number(race.goal)
            shown = tuple(
                SideView(side.id, listed(names) if names else side.name, names, racing.score_of(side, race))
                for side in sides
                for names in [tuple(map(reader.label, side.entries("members")))]
            )
            views.append(
                RaceView(id, race.name, game.fields["side"][race.score].label, race.score, goal, shown)
            )
    return tuple(views)


def _shown(reader: Reader, rule: FieldRule, field: str, value: int | str | None) -> str:
    if isinstance(value, int):
        return reader.words(value)
    if value and (rule.type == "person" or rule.choices):
        return reader.entry_label(rule, value)
    return reader.label(value) if value and field == "playbook" else value or ""


def _entries(reader: Reader, rule: FieldRule, entries: dict[str, int | str]) -> tuple[Entry, ...]:
    return tuple(
        Entry(
            key, reader.entry_label(rule, key), value, choice(reader, key).about if rule.of == "moves" else ""
        )
        for key, value in entries.items()
    )


def _choices(reader: Reader, sheet: Sheet, rule: FieldRule, field: str) -> tuple[Choice, ...]:
    game = reader.game
    if rule.of == "people" or rule.type == "person":
        ids = [id for id in reader.active("pc", "npc") if id != sheet.id]
    elif rule.of == "stats":
        ids = list(game.pack.stats)
    elif rule.of == "moves":
        ids = [
            id for id in game.moves if id in game.learned and (id in game.pack.traits) == (field == "traits")
        ]
    elif field == "playbook":
        ids = list(game.pack.playbooks)
    else:
        return tuple(Choice(id, label) for id, label in rule.choices.items())
    return tuple(choice(reader, id) for id in ids)
