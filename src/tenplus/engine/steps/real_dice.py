"""Real dice that were typed in with a move whose roll must first wait for someone's answer."""

from tenplus.engine import limits
from tenplus.engine.dice import faces_of
from tenplus.engine.expressions.values import clamp
from tenplus.engine.phrases import phrase
from tenplus.engine.records import Scope
from tenplus.engine.steps import rolling
from tenplus.engine.steps.planning import net_advantage
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.dice import Formula


def check_waiting_faces(work: Work, scope: Scope) -> None:
    """Refuse faces that do not fit the roll while their roller can still type them again."""
    play = work.card.plays[scope.play]
    if play.request is None or play.request.faces is None:
        return  # none were typed, or they have been thrown
    adjusted = rolling.adjustments(work.card, scope.play)
    if rolling.forced_band(adjusted):
        return
    faces, formula, rule = play.request.faces, work.game.dice(play.move), work.game.move(play.move).roll
    modifiers = rolling.with_adjustments(work.game, rolling.plan_for(work, scope).modifiers, adjusted)
    advantage = net_advantage(modifiers)
    if rule and any(boost.advantage for boost in rule.modifiers):
        # The answer may yet bring Advantage or take it away, so any number of extra dice may be right.
        advantage = clamp(len(faces) - formula.count, 0, limits.ADVANTAGE)
    faces_of(formula.with_advantage(advantage), work.dice, faces)


def fitted_faces(work: Work, at: Thread, formula: Formula, typed: tuple[int, ...]) -> tuple[int, ...]:
    """The faces for a roll that has waited, and may by now take more dice or fewer.

    Refusing would block whoever answered, so the first faces stand, the table throws any that are lacking,
    and the card says so.
    """
    dice = [term.sides for term in formula.terms for _ in range(term.count)]
    kept: list[int] = []
    for face, sides in zip(typed, dice, strict=False):
        if not 1 <= face <= sides:
            break
        kept.append(face)
    thrown = tuple(work.dice.roll(1, sides)[0] for sides in dice[len(kept) :])
    if thrown or len(kept) < len(typed):
        words = phrase("roll.refitted", count=len(dice), kept=tuple(kept) or None, thrown=thrown or None)
        work.line(at, "text", words)
    return (*kept, *thrown)
