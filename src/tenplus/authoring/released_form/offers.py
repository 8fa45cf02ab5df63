"""What one game gives a form to choose from."""

from dataclasses import dataclass

from tenplus.rules.base import titled
from tenplus.rules.game import BARE, Game
from tenplus.rules.questions import Question
from tenplus.rules.reference import unfilled


@dataclass(frozen=True, slots=True)
class BandOffer:
    id: str
    name: str
    grade: str


@dataclass(frozen=True, slots=True)
class InputOffer:
    name: str
    label: str
    default: bool | int


@dataclass(frozen=True, slots=True)
class ProcedureOffer:
    label: str
    inputs: tuple[InputOffer, ...]


@dataclass(frozen=True, slots=True)
class Offers:
    """Labels by id."""

    gm: str
    advantage: bool
    counters: bool
    stats: dict[str, str]
    tracks: dict[str, str]
    procedures: dict[str, ProcedureOffer]
    bands: tuple[BandOffer, ...]


def offers(game: Game, move: str | None = None, *, gm: bool = True) -> Offers:
    """A player's move changes only tracks that a player could change by hand."""
    return Offers(
        gm=game.pack.gm,
        advantage=game.pack.advantage,
        counters=_has_counters(game),
        stats={id: stat.label for id, stat in game.pack.stats.items()},
        tracks=_tracks(game, gm=gm),
        procedures=_procedures(game),
        bands=tuple(BandOffer(band.id, band.name, band.grade) for band in game.bands(move or BARE)),
    )


def _has_counters(game: Game) -> bool:
    """A pack may have put a field of another shape in their place."""
    rule = game.fields["pc"].get("counters")
    return rule is not None and (rule.type, rule.of, rule.values) == ("map", "text", "number")


def _tracks(game: Game, *, gm: bool) -> dict[str, str]:
    tracks = {}
    for id, rule in game.pack.sheet.items():
        may_change = rule.edit != "rules" if gm else rule.edit == "player"
        if rule.type == "number" and may_change:
            tracks[id] = game.fields["pc"][id].label
    return tracks


def _procedures(game: Game) -> dict[str, ProcedureOffer]:
    """Those for which a form can fill in every input that is needed."""
    found = {}
    for id, procedure in game.pack.procedures.items():
        inputs = {name: _input(name, question) for name, question in procedure.inputs.items()}
        needed = [name for name, question in procedure.inputs.items() if not question.optional]
        if all(inputs[name] for name in needed):
            found[id] = ProcedureOffer(procedure.tool or titled(id), tuple(filter(None, inputs.values())))
    return found


def _input(name: str, question: Question) -> InputOffer | None:
    label = unfilled(question.wording)
    if question.kind == "yes-no":
        return InputOffer(name, label, question.default is True)
    if question.kind == "number":
        return InputOffer(name, label, question.default if isinstance(question.default, int) else 1)
    return None
