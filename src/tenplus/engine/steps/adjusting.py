"""The step by which a move that has joined a roll changes it."""

from tenplus.engine.cards import Adjustment, Modifier, Play
from tenplus.engine.commands import Refused
from tenplus.engine.dice import faces_of
from tenplus.engine.english import english, recorded
from tenplus.engine.expressions.secrets import Watch
from tenplus.engine.expressions.values import RuleError
from tenplus.engine.expressions.wording import boost_phrase, recorded_name
from tenplus.engine.phrases import Phrase, Words, phrase, phrase_in
from tenplus.engine.steps.planning import net_advantage
from tenplus.engine.steps.standing import boost_of
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.steps import Adjust


def adjust(work: Work, thread: Thread, step: Adjust) -> None:
    """Put an adjustment on the card. The roll takes it up when it is thrown, or else when it is revised."""
    reader, play = work.reader(thread.scope.values), work.play_of(thread)
    if play.joins is None:
        raise RuleError("only a move that joins a roll can adjust it")
    joined = work.card.plays[play.joins]
    with Watch(work.state) as watch:
        plus, advantage = boost_of(reader, step.adjust)
    audience = watch.take()
    if advantage and joined.roll:
        raise Refused("The dice are down, so it is too late for Advantage or Disadvantage.")
    if step.band and step.band not in [band.id for band in work.game.bands(joined.move)]:
        raise Refused(f"{joined.title} has no {step.band}.")
    faces: tuple[int, ...] = ()
    if step.reroll and joined.roll:
        formula = work.game.dice(joined.move).with_advantage(net_advantage(joined.roll.modifiers))
        faces = faces_of(formula, work.dice) if joined.roll.faces else ()
    label = _label(play, joined)
    adjustment = Adjustment(
        play=play.joins,
        modifier=Modifier(english(label), plus, advantage),
        band=step.band,
        faces=faces,
        shared_by=reader.first(step.shared_by),
        phrase=phrase_in(label),
        typed=bool(faces) and work.dice.typed,
        audience=audience,
        unstacked="" if step.stacks else work.game.move(play.move).like or play.move,
    )
    work.line(thread, "effect", _told(adjustment, joined), adjustment=adjustment, audience=audience)


def _label(play: Play, joined: Play) -> Words:
    """The joining move, with whoever helps: its maker, or its target if the roller made it."""
    title = recorded(play.title, play.phrase)
    if play.by == joined.by:
        helper = recorded_name(play.target, play.target_name)
    else:
        helper = recorded_name(play.by, play.by_name)
    return phrase("modifier.help", move=title, helper=helper) if helper else title


def _told(adjustment: Adjustment, joined: Play) -> Phrase:
    modifier, changes = adjustment.modifier, []
    if modifier.plus or modifier.advantage:
        changes.append(boost_phrase(modifier.plus, modifier.advantage))
    if adjustment.band:
        changes.append(phrase("adjusted.band", band=adjustment.band))
    if adjustment.faces and joined.roll:
        changes.append(phrase("adjusted.rerolled", faces=joined.roll.faces))
    if not changes:
        changes.append(phrase("adjusted.nothing"))
    return phrase("roll.adjusted", roller=recorded_name(joined.by, joined.by_name), changes=tuple(changes))
