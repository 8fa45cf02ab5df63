"""Who is where in a race. `advance` and `ahead` are its whole rule, for play and for odds alike."""

from collections.abc import Container, Sequence

from tenplus.engine.records import Sheet
from tenplus.engine.state import State
from tenplus.rules.pack import Race


def advance(scores: Sequence[int], gaining: Container[int], amount: int) -> tuple[int, ...]:
    """The scores after the sides at these positions gain an amount together."""
    return tuple(max(0, score + amount) if n in gaining else score for n, score in enumerate(scores))


def ahead(race: Race, scores: Sequence[int], pcs: Sequence[int]) -> tuple[int, ...]:
    """The positions of the sides in the lead, given how many PCs each has."""
    ranks = [
        (score, count if race.ties == "most-pcs" else 0) for score, count in zip(scores, pcs, strict=True)
    ]
    return tuple(n for n, rank in enumerate(ranks) if rank == max(ranks))


def all_sides(state: State) -> list[Sheet]:
    """The sides of every race, finished or not."""
    return [state.sheets[id] for id in state.roster.sides]


def side_of(state: State, sheet: Sheet) -> Sheet | None:
    """The side that someone is on in a race that is still running. A side is its own."""
    if sheet.kind == "side":
        return sheet
    for side in all_sides(state):
        if sheet.id in side.entries("members") and not side.values.get("over"):
            return side
    return None


def sides_with(state: State, side: Sheet) -> list[Sheet]:
    """Every side in this one's race, itself included."""
    race = side.values["race"]
    return [other for other in all_sides(state) if other.values["race"] == race]


def pcs_on(state: State, side: Sheet) -> list[str]:
    return [id for id in side.entries("members") if id in state.sheets and state.sheets[id].kind == "pc"]


def score_of(side: Sheet, race: Race) -> int:
    score = side.values.get(race.score, 0)
    return score if isinstance(score, int) else 0
