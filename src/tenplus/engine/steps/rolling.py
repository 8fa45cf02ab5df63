"""Throwing a move's dice, and revising the result when help or the GM changes it."""

from collections.abc import Sequence
from dataclasses import replace

from tenplus.engine.cards import Adjustment, Card, Modifier, Request, Roll
from tenplus.engine.commands import Refused
from tenplus.engine.dice import checked
from tenplus.engine.events import PlayBegun, Rolled
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Scope, Value
from tenplus.engine.steps.effects import take
from tenplus.engine.steps.planning import Plan, band_of, capped, kept_dice, net_advantage, plan_roll
from tenplus.engine.steps.taking_back import rewound, take_back
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.bands import Band, parse_span
from tenplus.rules.game import Game


def roll_cause(play: int) -> str:
    """The mark on everything that follows from a play's result."""
    return f"roll:{play}"


def adjustments(card: Card, play: int) -> list[Adjustment]:
    waived = {line.waives for line in card.lines if not line.struck}
    return [
        line.adjustment
        for line in card.lines
        if line.adjustment and line.adjustment.play == play and not line.struck and line.id not in waived
    ]


def with_adjustments(
    game: Game, base: Sequence[Modifier], adjusted: Sequence[Adjustment]
) -> tuple[Modifier, ...]:
    return capped(game, [*base, *(a.modifier for a in adjusted if a.modifier.plus or a.modifier.advantage)])


def forced_band(adjusted: Sequence[Adjustment]) -> str | None:
    return next((adjustment.band for adjustment in reversed(adjusted) if adjustment.band), None)


def plan_for(work: Work, scope: Scope) -> Plan:
    play, state = work.card.plays[scope.play], work.state
    if play.joins is not None:
        # Late help is rolled as if it had come in time, so the result that it may undo does not weigh on it.
        before = rewound(state, work.card, roll_cause(play.joins))
        standing = {id: kept for id, kept in state.standing.items() if id in before.standing}
        state = replace(state, sheets=before.sheets, standing=standing)
    return plan_roll(Reader(work.game, state, scope.values), play.move, play.request or Request())


def throw(work: Work, thread: Thread) -> None:
    if work.objections is not None:
        return
    game, index = work.game, thread.scope.play
    play, adjusted = work.card.plays[index], adjustments(work.card, index)
    plan, typed = Plan([], [], [], [], []), play.request.faces if play.request else None
    faces: tuple[int, ...] = ()
    if forced_band(adjusted) is None:
        plan = plan_for(work, thread.scope)
        # A claim that lapsed while the move waited for an answer must not hold the dice up.
        if plan.unmet and any(isinstance(event, PlayBegun) and event.play is play for event in work.events):
            raise Refused("You have no such bonus for this roll.")
        dice = game.dice(play.move)
        count = dice.count + abs(net_advantage(with_adjustments(game, plan.modifiers, adjusted)))
        faces = work.dice.roll(count, dice.sides) if typed is None else checked(typed, count, dice.sides)
    for bonus in plan.bonuses:
        if not bonus.ongoing:
            take(work, thread, bonus, "uses", "quiet")
    is_typed = bool(faces) and (typed is not None or work.dice.typed)
    roll = _result(game, play.move, faces, tuple(plan.modifiers), tuple(plan.changes), is_typed, adjusted)
    work.emit(Rolled(work.card_id, index, roll, dict(thread.scope.values)))
    _follow(work, index)
    for n, joined in enumerate(work.card.plays):
        if joined.joins == index and not joined.struck:
            work.spawned.append(
                Thread(Scope(n, dict(joined.values or {})), joined.causes, f"move/{joined.move}/after")
            )


def revise(work: Work) -> bool:
    """Bring one roll in line with its adjustments, going on from the same dice. False if all are."""
    card = work.state.cards.get(work.card_id)
    if card is None or not any(line.adjustment for line in card.lines):
        return False
    for index, play in reversed(list(enumerate(card.plays))):
        if (old := play.roll) is None or play.struck:
            continue
        work.require_card_rules()
        new = _result(
            work.game, play.move, old.first_faces, old.base, old.changes, old.typed, adjustments(card, index)
        )
        if new == old:
            continue
        total_matters = "total" in work.game.names_read(f"move/{play.move}")
        same = (new.band, new.results) == (old.band, old.results) and (
            new.total == old.total or not total_matters
        )
        if not same:
            take_back(work, roll_cause(index))
        work.emit(Rolled(card.id, index, new, play.values or {}))
        if not same:
            _follow(work, index)
        return True
    return False


def results_reached(
    game: Game, move_id: str, band: Band, total: int | None, changes: Sequence[str]
) -> tuple[str, ...]:
    """The keys under `results`, of a move and of the changes to it, that a roll reaches."""
    keys = [
        *game.move(move_id).results,
        *(key for address in changes for key in game.changes[address][1].results),
    ]
    bands = [other.id for other in game.bands(move_id)]

    def reached(key: str) -> bool:
        if key in ("hit", "miss"):
            return (key == "miss") == (band.grade == "miss")
        if key in bands:
            return key == band.id
        span = parse_span(key)
        return total is not None and span is not None and total in span and total in band.span

    return tuple(filter(reached, dict.fromkeys(keys)))


def _result(
    game: Game,
    move_id: str,
    first_faces: tuple[int, ...],
    base: tuple[Modifier, ...],
    changes: tuple[str, ...],
    typed: bool,
    adjusted: Sequence[Adjustment],
) -> Roll:
    dice = game.dice(move_id)
    faces = next((adjustment.faces for adjustment in reversed(adjusted) if adjustment.faces), first_faces)
    modifiers = with_adjustments(game, base, adjusted) if faces else ()
    kept = kept_dice(faces, dice.count, net_advantage(modifiers))
    total = None
    if faces:
        total = sum(
            [face for face, counts in zip(faces, kept, strict=True) if counts] + [m.plus for m in modifiers]
        )
    if forced := forced_band(adjusted):
        band = next(band for band in game.bands(move_id) if band.id == forced)
    else:
        band = band_of(game, move_id, total or 0, changes)
    note = "" if total is not None and total in band.span else f"Counts as {band.id}"
    results = results_reached(game, move_id, band, total, changes)
    return Roll(
        faces=faces,
        kept=kept,
        sides=dice.sides,
        modifiers=modifiers,
        total=total,
        band=band.id,
        band_name=band.name,
        grade=band.grade,
        results=results,
        base=base,
        first_faces=first_faces,
        changes=changes,
        typed=typed,
        note=note,
    )


def _follow(work: Work, index: int) -> None:
    """Start what follows from a play's result."""
    game, play = work.game, work.card.plays[index]
    roll = play.roll
    assert roll is not None
    helpers = tuple(dict.fromkeys([a.shared_by for a in adjustments(work.card, index) if a.shared_by]))
    values: dict[str, Value] = {
        **(play.values or {}),
        "total": roll.total,
        "band": roll.band,
        "helpers": helpers,
    }
    causes, own = (*play.causes, roll_cause(index)), f"move/{play.move}"
    blocks = [f"{owner}/{key}" for owner in (own, *roll.changes) for key in roll.results]
    thread = Thread(Scope(index, values), causes, *filter(game.blocks.get, [*blocks, f"{own}/after"]))
    if (
        roll.grade == "miss"
        and play.move
        and not any(key in game.move(play.move).results for key in roll.results)
    ):
        work.line(thread, "text", f"The {game.pack.gm} says what happens.")
    # What a change adds on any result lands at once, whatever the move itself waits for.
    afters = filter(game.blocks.get, (f"{address}/after" for address in roll.changes))
    work.spawned += [*(Thread(Scope(index, dict(values)), causes, block) for block in afters), thread]
