"""The relationship map: every field that links one character to another, drawn and as a table."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from tenplus.engine import views
from tenplus.engine.view_types import FieldView, SheetView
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
        return f"{self.amount:+}".replace("-", "−") if self.amount else "0"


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


@router.get("/c/{campaign}/map")
async def relationships(request: Request, at: At, who: str = "", field: str = "") -> Response:
    game, state = at.table.game, at.table.state
    sheets = (views.sheet_view(game, state, at.seat, id) for id in state.sheets)
    people = {s.id: s for s in sheets if s and s.kind in ("pc", "npc") and not s.shelved}
    rules = game.fields["npc"] | game.fields["pc"]
    fields = {
        name: rule.label for name, rule in rules.items() if rule.of == "people" or rule.type == "person"
    }
    ties = [tie for sheet in people.values() for view in sheet.fields for tie in _ties(sheet, view)]
    ties = [tie for tie in ties if tie.target in people and tie.target != tie.source]
    linked = {id for tie in ties for id in (tie.source, tie.target)}
    # One kind of link at a time, or arrows would lie on top of each other.
    if field not in fields:
        field = ties[0].field if ties else ""
    who = who if who in linked else ""
    ties = [tie for tie in ties if tie.field == field and who in ("", tie.source, tie.target)]
    places = _places([id for id in people if any(id in (tie.source, tie.target) for tie in ties)])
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


def _ties(sheet: SheetView, field: FieldView) -> Iterator[Tie]:
    if not field.people:
        return
    if field.type == "person" and field.value:
        yield Tie(sheet.id, str(field.value), field.name)
    labels = {choice.id: choice.label for choice in field.value_choices}
    for entry in field.entries:
        if isinstance(entry.value, str):
            yield Tie(sheet.id, entry.key, field.name, words=labels.get(entry.value, entry.value))
        else:
            yield Tie(sheet.id, entry.key, field.name, entry.value if field.holds == "number" else None)


def _places(ids: Sequence[str]) -> dict[str, complex]:
    """Round a table, from its upper left."""
    if len(ids) > MOST_DRAWN:
        return {}
    ring = 170 if len(ids) < 7 else 215
    first = math.pi if len(ids) == 2 else -math.pi / 2 - math.pi / max(len(ids), 1)
    return {id: cmath.rect(ring, first + math.tau * n / len(ids)) for n, id in enumerate(ids)}


def _arrow(tie: Tie, places: Mapping[str, complex]) -> Arrow:
    """Each bows to its own left, so that a pair's two arrows lie apart."""
    source, target = places[tie.source], places[tie.target]
    bend = (source + target) / 2 - 1j * _towards(source, target) * 34
    start = source + _towards(source, bend) * (_RADIUS + 3)
    return Arrow(tie, start, bend, target + _towards(target, bend) * (_RADIUS + 14))


def _towards(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)
