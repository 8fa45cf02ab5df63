"""The relationship map: every field that links one character to another, drawn and as a table."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from tenplus.engine import limits, views
from tenplus.engine.expressions import effort
from tenplus.engine.view_types import FieldView, SheetView
from tenplus.engine.views.fields import names_people
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.table.lobby import Visit
from tenplus.web.access import At
from tenplus.web.pages.campaign import campaign_page

router = APIRouter()

#: More than this cannot be read as a drawing. The table has them all.
MOST_DRAWN = 16
_RADIUS = 24


@dataclass(frozen=True, slots=True)
class Tie:
    source: str
    target: str
    field: str
    amount: int | None = None
    words: str = ""

    @property
    def signed(self) -> str:
        if self.amount is None:
            return ""
        if self.amount == 0:
            return "0"
        return f"{self.amount:+}".replace("-", "−")

    @property
    def is_against(self) -> bool:
        return self.amount is not None and self.amount < 0

    @property
    def ends(self) -> tuple[str, str]:
        return self.source, self.target


@dataclass(frozen=True, slots=True)
class Arrow:
    """Points are complex numbers, with the middle of the map at 0."""

    tie: Tie
    start: complex
    bend: complex
    end: complex

    @property
    def label(self) -> complex:
        """Towards its start, clear of the middle where arrows cross."""
        t = 0.35
        return (1 - t) ** 2 * self.start + 2 * t * (1 - t) * self.bend + t**2 * self.end

    @property
    def width(self) -> float:
        """A stronger tie is drawn thicker, up to a point."""
        strength = min(abs(self.tie.amount or 0), 4)
        return 1.25 + 0.75 * strength


@router.get("/c/{campaign}/map")
async def relationships(request: Request, at: At, who: str = "", field: str = "") -> Response:
    fields = _link_fields(at.table.game)
    people = _people(at)
    every_tie = _ties_among(people)
    linked = _everyone_in(every_tie)

    # One kind of link at a time, or arrows would lie on top of each other.
    if field not in fields:
        field = every_tie[0].field if every_tie else ""
    ties = [tie for tie in every_tie if tie.field == field]
    if who not in linked:
        who = ""
    if who:
        ties = [tie for tie in ties if who in tie.ends]

    shown = _everyone_in(ties)
    places = _places([id for id in people if id in shown])
    return campaign_page(
        request,
        at,
        "map",
        people=people,
        linked=linked,
        fields=fields,
        field=field,
        who=who,
        ties=ties,
        places=places,
        arrows=[_arrow(tie, places) for tie in ties] if places else [],
        radius=_RADIUS,
    )


def _link_fields(game: Game) -> dict[str, str]:
    """The label of each field that names people."""
    rules = game.fields["npc"] | game.fields["pc"]
    return {name: rule.label for name, rule in rules.items() if _is_a_tie(rule)}


def _is_a_tie(rule: FieldRule) -> bool:
    """A derived list of people repeats ties that are drawn already."""
    return names_people(rule) and not rule.is_derived


def _people(at: Visit) -> dict[str, SheetView]:
    """The characters in play, each with only those fields that name people and that the seat may see."""
    game, state = at.table.game, at.table.state
    in_play = [sheet for sheet in state.sheets.values() if sheet.is_character and not sheet.shelved]
    people = {}
    with effort.limited(limits.TABLE_EFFORT):
        viewer = views.SheetViewer(game, state, list_people=False)
        for sheet in in_play:
            links = [name for name, rule in game.fields[sheet.kind].items() if _is_a_tie(rule)]
            if view := viewer.sheet(at.seat, sheet.id, only=links):
                people[sheet.id] = view
    return people


def _ties_among(people: Mapping[str, SheetView]) -> list[Tie]:
    ties: list[Tie] = []
    for sheet in people.values():
        for field in sheet.fields:
            ties += _ties_in(field, sheet.id)
    return [tie for tie in ties if tie.target in people and tie.target != tie.source]


def _ties_in(field: FieldView, source: str) -> Iterator[Tie]:
    if field.type == "person" and field.value:
        yield Tie(source, str(field.value), field.name)
    labels = {choice.id: choice.label for choice in field.value_choices}
    for entry in field.entries:
        if isinstance(entry.value, str):
            yield Tie(source, entry.key, field.name, words=labels.get(entry.value, entry.value))
        elif field.holds == "number":
            yield Tie(source, entry.key, field.name, amount=entry.value)
        else:
            yield Tie(source, entry.key, field.name)


def _everyone_in(ties: Sequence[Tie]) -> set[str]:
    return {id for tie in ties for id in tie.ends}


def _places(ids: Sequence[str]) -> dict[str, complex]:
    """Round a table, from its upper left. Two people sit side by side."""
    count = len(ids)
    if not 0 < count <= MOST_DRAWN:
        return {}
    ring = 170 if count < 7 else 215
    first_angle = math.pi if count == 2 else -math.pi / 2 - math.pi / count
    return {id: cmath.rect(ring, first_angle + math.tau * n / count) for n, id in enumerate(ids)}


def _arrow(tie: Tie, places: Mapping[str, complex]) -> Arrow:
    """Each bows to its own left, so that a pair's two arrows lie apart."""
    source, target = places[tie.source], places[tie.target]
    bend = (source + target) / 2 - 1j * _towards(source, target) * 34
    start = source + _towards(source, bend) * (_RADIUS + 3)
    return Arrow(tie, start, bend, target + _towards(target, bend) * (_RADIUS + 14))


def _towards(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)
