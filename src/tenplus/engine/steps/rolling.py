"""What a roll comes to, given its faces, its plan and the adjustments on its card."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tenplus.engine.cards import Adjustment, Card, Modifier, Request, Roll, Secret
from tenplus.engine.english import english, recorded
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.phrases import Phrase, Words, phrase
from tenplus.engine.records import Scope
from tenplus.engine.steps.planning import (
    Plan,
    band_of,
    cap_phrase,
    capped,
    net_advantage,
    plan_roll,
)
from tenplus.engine.steps.taking_back import rewound
from tenplus.engine.steps.work import Work
from tenplus.rules.bands import Band, parse_span
from tenplus.rules.dice import Die, counted
from tenplus.rules.game import Game
from tenplus.rules.reference import unfilled


class Throw(NamedTuple):
    """What is settled once the dice are down, and stays the same however the roll is revised."""

    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    phrases: tuple[Phrase | None, ...]  # one for each modifier
    changes: tuple[str, ...]
    typed: bool
    secrets: tuple[Secret, ...] = ()

    @classmethod
    def behind(cls, roll: Roll) -> "Throw":
        # A roll stored by release 1.0.0 has no phrases.
        phrases = roll.modifier_phrases[: len(roll.base)] or (None,) * len(roll.base)
        # Nor has it `first_typed`, so there a throw that was never rerolled goes by `typed`.
        typed = roll.first_typed or (roll.typed and roll.faces == roll.first_faces)
        return cls(roll.first_faces, roll.base, phrases, roll.changes, typed, roll.base_secrets)


def roll_cause(play: int) -> str:
    """The mark on everything that follows from a play's result."""
    return f"roll:{play}"


def adjustments(card: Card, play: int) -> list[Adjustment]:
    """The adjustments to one play's roll that have been neither taken back nor waived."""
    if not card.lines:
        return []
    lines = [line for line in card.lines if not line.struck]
    waived = {line.waives for line in lines}
    return [
        line.adjustment
        for line in lines
        if line.adjustment and line.adjustment.play == play and line.id not in waived
    ]


def with_adjustments(
    game: Game, base: Sequence[Modifier], adjusted: Sequence[Adjustment]
) -> tuple[Modifier, ...]:
    """A roll's whole list of modifiers: its own, then those of its adjustments, then the cap's."""
    return capped(game, before_the_cap(base, adjusted))


def before_the_cap(base: Sequence[Modifier], adjusted: Sequence[Adjustment]) -> list[Modifier]:
    return [*base, *[adjustment.modifier for adjustment in _boosts(adjusted)]]


def secrets_of(
    base: Sequence[Modifier], own: Sequence[Secret], adjusted: Sequence[Adjustment]
) -> tuple[Secret, ...]:
    """A roll's `own` secrets and those of its adjustments, placed as `with_adjustments` lists them."""
    secrets, place = list(own), len(base)
    for adjustment in adjusted:
        is_boost = bool(_boosts([adjustment]))
        if adjustment.audience != "all":
            secrets.append(Secret(adjustment.audience, place if is_boost else None))
        place += is_boost
    return tuple(secrets)


def forced_band(adjusted: Sequence[Adjustment]) -> str | None:
    """The band that the latest adjustment to name one has put the roll in."""
    for adjustment in reversed(adjusted):
        if adjustment.band:
            return adjustment.band
    return None


def plan_for(work: Work, scope: Scope) -> Plan:
    play, state = work.card.plays[scope.play], work.state
    if play.joins is not None:
        # Late help is rolled as if it had come in time, so the result that it may undo does not weigh on it.
        before = rewound(state, work.card, roll_cause(play.joins))
        standing = {id: kept for id, kept in state.standing.items() if id in before.standing}
        state = replace(state, sheets=before.sheets, standing=standing)
    return plan_roll(Reader(work.game, state, scope.values), play.move, play.request or Request())


def result(game: Game, move_id: str, throw: Throw, adjusted: Sequence[Adjustment]) -> Roll:
    """The roll as it stands. With no faces, its band was forced before any dice were thrown."""
    formula = game.dice(move_id)
    faces, typed = _latest_dice(throw, adjusted)
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Die, ...] = ()
    total = None
    if faces:
        modifiers = with_adjustments(game, throw.modifiers, adjusted)
        dice = formula.with_advantage(net_advantage(modifiers)).fallen(faces)
        total = sum(counted(dice)) + sum([modifier.plus for modifier in modifiers])
    if forced := forced_band(adjusted):
        band = next(band for band in game.bands(move_id) if band.id == forced)
    else:
        band = band_of(game, move_id, total or 0, throw.changes)
    note = None
    if total is None or total not in band.span:
        note = phrase("roll.counts-as", band=band.id, source=_why_it_counts(game, band, throw, adjusted))
    return Roll(
        faces=faces,
        kept=tuple([die.kept for die in dice]),
        sides=formula.sides,
        mixed=dice if formula.is_mixed else (),
        modifiers=modifiers,
        total=total,
        band=band.id,
        band_name=band.name,
        grade=band.grade,
        results=results_reached(game, move_id, band, total, throw.changes),
        base=throw.modifiers,
        first_faces=throw.faces,
        changes=throw.changes,
        typed=typed,
        note=english(note or ""),
        modifier_phrases=_modifier_phrases(throw, adjusted, modifiers),
        note_phrase=note,
        base_secrets=throw.secrets,
        secrets=secrets_of(throw.modifiers, throw.secrets, adjusted),
        first_typed=throw.typed,
    )


def results_reached(
    game: Game, move_id: str, band: Band, total: int | None, changes: Sequence[str]
) -> tuple[str, ...]:
    """The keys under `results`, of a move and of the changes to it, that a roll reaches."""
    keys = dict(game.move(move_id).results)
    for address in changes:
        keys.update(game.changes[address][1].results)
    bands = [other.id for other in game.bands(move_id)]
    return tuple([key for key in keys if _reaches(key, bands, band, total)])


def _reaches(key: str, bands: list[str], band: Band, total: int | None) -> bool:
    if key == "hit":
        return band.grade != "miss"
    if key == "miss":
        return band.grade == "miss"
    if key in bands:
        return key == band.id
    span = parse_span(key)  # part of a band, such as 12+
    return total is not None and span is not None and total in span and total in band.span


def _boosts(adjusted: Sequence[Adjustment]) -> list[Adjustment]:
    """The adjustments that count as modifiers."""
    boosts = [each for each in adjusted if each.modifier.plus or each.modifier.advantage]
    return [each for each in boosts if not each.unstacked or each is _largest_like(each, boosts)]


def _largest_like(one: Adjustment, boosts: Sequence[Adjustment]) -> Adjustment:
    is_plus = one.modifier.plus > 0
    rivals = [
        each for each in boosts if each.unstacked == one.unstacked and (each.modifier.plus > 0) == is_plus
    ]
    return max(rivals, key=lambda each: abs(each.modifier.plus))


def _why_it_counts(game: Game, band: Band, throw: Throw, adjusted: Sequence[Adjustment]) -> Words | None:
    """The move or Trait that put a roll in a band that its total does not reach. A shift has its own line."""
    for adjustment in reversed(adjusted):
        if adjustment.band:
            is_shift = adjustment.phrase and adjustment.phrase.key == "modifier.shift"
            return None if is_shift else recorded(adjustment.modifier.label, adjustment.phrase)
    for address in reversed(throw.changes):
        owner, change = game.changes[address]
        if band.id not in change.treat.values():
            continue
        if owner:
            return game.moves[owner].name
        return unfilled(change.label) or None
    return None


def _latest_dice(throw: Throw, adjusted: Sequence[Adjustment]) -> tuple[tuple[int, ...], bool]:
    """The faces that count after any reroll, and whether they were real dice."""
    for adjustment in reversed(adjusted):
        if adjustment.faces:
            return adjustment.faces, adjustment.typed
    return throw.faces, throw.typed


def _modifier_phrases(
    throw: Throw, adjusted: Sequence[Adjustment], modifiers: tuple[Modifier, ...]
) -> tuple[Phrase | None, ...]:
    """One for each of the modifiers that `with_adjustments` gave, in the same order."""
    phrases = [*throw.phrases, *[adjustment.phrase for adjustment in _boosts(adjusted)]]
    if len(modifiers) > len(phrases):
        phrases.append(cap_phrase(sum(modifier.plus for modifier in modifiers)))
    return tuple(phrases[: len(modifiers)])
