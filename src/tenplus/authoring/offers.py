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
    fields = game.fields["pc"]
    counters = fields.get("counters")
    return Offers(
        gm=game.pack.gm,
        advantage=game.pack.advantage,
        counters=bool(
            counters and (counters.type, counters.of, counters.values) == ("map", "text", "number")
        ),
        stats={id: stat.label for id, stat in game.pack.stats.items()},
        tracks={
            id: fields[id].label
            for id, rule in game.pack.sheet.items()
            if rule.type == "number" and (rule.edit != "rules" if gm else rule.edit == "player")
        },
        procedures={
            id: ProcedureOffer(
                procedure.tool or titled(id),
                tuple(found for name, asked in procedure.inputs.items() if (found := _input(name, asked))),
            )
            for id, procedure in game.pack.procedures.items()
            if all(_input(name, asked) or asked.optional for name, asked in procedure.inputs.items())
        },
        bands=tuple(BandOffer(band.id, band.name, band.grade) for band in game.bands(move or BARE)),
    )


def _input(name: str, question: Question) -> InputOffer | None:
    label = unfilled(question.wording)
    if question.kind == "yes-no":
        return InputOffer(name, label, question.default is True)
    if question.kind == "number":
        return InputOffer(name, label, question.default if isinstance(question.default, int) else 1)
    return None
