"""Running a pack's steps until every thread has ended or waits for someone."""

from collections.abc import Callable
from typing import Any

from tenplus.engine import limits
from tenplus.engine.cards import Adjustment, Modifier
from tenplus.engine.commands import Refused
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import RuleError, listed, signed
from tenplus.engine.expressions.wording import boost_words
from tenplus.engine.records import Bonus, Hold, Owed, Scope, Value
from tenplus.engine.steps import places, prompts, races, rolling
from tenplus.engine.steps.effects import give, take
from tenplus.engine.steps.questions import drafted
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules import steps
from tenplus.rules.bands import parse_dice
from tenplus.rules.expressions import Expression
from tenplus.rules.questions import Question
from tenplus.rules.vocabulary import ADVANTAGE


def run(work: Work) -> None:
    waiting: list[Thread] = []
    for _ in range(limits.STEPS):
        if work.spawned:
            waiting += reversed(work.spawned)
            work.spawned.clear()
            if len(waiting) > limits.STEPS:
                break  # each will take a step at least
        if not waiting:
            if not rolling.revise(work):
                return
        elif not _step(work, waiting[-1]):
            waiting.pop()
    raise RuleError(f"one move takes more than {limits.STEPS:,} steps, so it may never end")


def _step(work: Work, thread: Thread) -> bool:
    """Take a thread's next step. False if it has none."""
    while thread.cursors and thread.cursors[-1].index >= len(work.game.blocks[thread.cursors[-1].block]):
        thread.cursors.pop()
    if not thread.cursors:
        return False
    cursor = thread.cursors[-1]
    step = work.game.blocks[cursor.block][cursor.index]
    cursor.index += 1
    thread.scope = scope = cursor.scope
    if step.each is not None:
        for person in work.reader(scope.values).items(step.each):
            theirs = Scope(scope.play, {**scope.values, "them": person})
            work.spawned.append(Thread(theirs, thread.causes, f"{_here(thread)}/for"))
    elif step.when is True or work.reader(scope.values).value(step.when):
        _HANDLERS[type(step)](work, thread, step)
    elif isinstance(step, steps.Do):
        thread.enter(f"{_here(thread)}/else")
    return True


def _here(thread: Thread) -> str:
    return f"{thread.cursors[-1].block}/{thread.cursors[-1].index - 1}"


def _say(work: Work, thread: Thread, step: steps.Say) -> None:
    work.line(thread, "text", work.reader(thread.scope.values).text(step.say))


def _stop(work: Work, thread: Thread, step: steps.Stop) -> None:
    work.line(thread, "text", work.reader(thread.scope.values).text(step.stop))
    thread.cursors.clear()


def _do(work: Work, thread: Thread, step: steps.Do) -> None:
    block = f"{_here(thread)}/do"
    if step.repeat is not None:
        if not work.reader(thread.scope.values).value(step.repeat):
            return
        thread.cursors[-1].index -= 1
    thread.enter(block)


def _let(work: Work, thread: Thread, step: steps.Let) -> None:
    for name, source in step.let.items():
        thread.scope.values[name] = work.reader(thread.scope.values).value(source)


def _hold(work: Work, thread: Thread, step: steps.GainHold) -> None:
    reader, play = work.reader(thread.scope.values), work.card.plays[thread.scope.play]
    if (amount := reader.number(step.hold)) > 0:
        move = step.of or play.move
        name, about = work.game.move(move).hold_name, reader.first(step.about)
        give(work, thread, Hold(work.new_id(), thread.them, play.move, play.title, move, name, amount, about))


def _boost(reader: Reader, source: Expression | None) -> tuple[int, int]:
    return (
        (0, ADVANTAGE[source])
        if isinstance(source, str) and source in ADVANTAGE
        else (reader.number(source), 0)
    )


def _bonus(work: Work, thread: Thread, step: steps.GainBonus) -> None:
    reader, play = work.reader(thread.scope.values), work.card.plays[thread.scope.play]
    for ongoing, source in ((False, step.forward), (True, step.ongoing)):
        plus, advantage = _boost(reader, source)
        if plus or advantage:
            bonus = Bonus(
                id=work.new_id(),
                who=thread.them,
                source=play.move,
                label=play.title,
                plus=plus,
                advantage=advantage,
                ongoing=ongoing,
                when=reader.text(step.claim),
                moves=tuple(step.moves),
                against=reader.first(step.against),
            )
            give(work, thread, bonus)


def _drop(work: Work, thread: Thread, step: steps.Drop) -> None:
    for standing in list(work.state.standing.values()):
        if isinstance(standing, Hold | Bonus) and (standing.who, standing.source) == (thread.them, step.drop):
            take(work, thread, standing, "loses")


def _owe(work: Work, thread: Thread, step: steps.Owe) -> None:
    reader, play = work.reader(thread.scope.values), work.card.plays[thread.scope.play]
    target, reason = reader.first(step.target), reader.text(step.reason)
    owed = Owed(work.new_id(), thread.them, play.move, play.title, step.owe, target, reason=reason)
    give(work, thread, owed)


def _passed(
    work: Work, thread: Thread, step: steps.Make | steps.Call, inputs: dict[str, Question]
) -> dict[str, Value]:
    """The values that a move or procedure starts with: those given, and the defaults of its other inputs."""
    reader = work.reader(thread.scope.values)
    values: dict[str, Value] = {"you": thread.them, "them": thread.them, "target": reader.first(step.target)}
    _, defaults = drafted(work.reader(values), inputs, {})
    return {**defaults.values, **{name: reader.value(source) for name, source in step.given.items()}}


def _make(work: Work, thread: Thread, step: steps.Make) -> None:
    move = work.game.moves[step.make]
    values = _passed(work, thread, step, move.inputs)
    if move.roll:
        values["stat"] = next(iter(move.roll.stat), None)
    thread.enter(f"move/{step.make}/do", scope=work.begin(step.make, values, thread.causes).scope)


def _call(work: Work, thread: Thread, step: steps.Call) -> None:
    values = _passed(work, thread, step, work.game.pack.procedures[step.call].inputs)
    thread.enter(f"procedure/{step.call}", scope=Scope(thread.scope.play, values))


def _throw(work: Work, thread: Thread, step: steps.Throw) -> None:
    text = work.reader(thread.scope.values).text(step.dice)
    try:
        dice = parse_dice(text)
    except ValueError as error:
        raise Refused(str(error)) from None
    faces = work.dice.roll(dice.count, dice.sides)
    thread.scope.values[step.name] = sum(faces) + dice.plus
    work.line(thread, "dice", dice_words(text, faces, dice.plus), faces=faces, sides=dice.sides)


def dice_words(dice: str, faces: tuple[int, ...], plus: int) -> str:
    parts = " + ".join(map(str, faces)) + (f" {signed(plus)[0]} {abs(plus)}" if plus else "")
    total = str(sum(faces) + plus).replace("-", "−")
    return f"{dice}: {total}" if parts == total else f"{dice}: {parts} = {total}"


def _adjust(work: Work, thread: Thread, step: steps.Adjust) -> None:
    reader, play = work.reader(thread.scope.values), work.card.plays[thread.scope.play]
    if play.joins is None:
        raise RuleError("only a move that joins a roll can adjust it")
    joined = work.card.plays[play.joins]
    plus, advantage = _boost(reader, step.adjust)
    if advantage and joined.roll:
        raise Refused("The dice are down, so it is too late for Advantage or Disadvantage.")
    if step.band and step.band not in [band.id for band in work.game.bands(joined.move)]:
        raise Refused(f"{joined.title} has no {step.band}.")
    faces = work.dice.roll(len(joined.roll.faces), joined.roll.sides) if step.reroll and joined.roll else ()
    helper = play.target_name if play.by == joined.by else play.by_name
    modifier = Modifier(f"{play.title} ({helper})" if helper else play.title, plus, advantage)
    words = [boost_words(plus, advantage)] if plus or advantage else []
    if step.band:
        words.append(f"counts as {step.band}")
    if faces and joined.roll:
        words.append(f"rolled again in place of {listed(map(str, joined.roll.faces))}")
    text = f"{joined.by_name}’s roll: {', '.join(words) or 'no change'}"
    adjustment = Adjustment(play.joins, modifier, step.band, faces, reader.first(step.shared_by))
    work.line(thread, "effect", text, adjustment=adjustment)


_HANDLERS: dict[type[steps.Step], Callable[[Work, Thread, Any], None]] = {
    steps.Say: _say,
    steps.Stop: _stop,
    steps.Do: _do,
    steps.Let: _let,
    steps.Ask: prompts.ask,
    steps.Add: places.add,
    steps.Remove: places.remove,
    steps.Set: places.set_,
    steps.GainHold: _hold,
    steps.GainBonus: _bonus,
    steps.Drop: _drop,
    steps.Owe: _owe,
    steps.Make: _make,
    steps.Call: _call,
    steps.Throw: _throw,
    steps.Adjust: _adjust,
    steps.StartRace: races.start,
    steps.JoinSide: races.join,
    steps.Advance: races.advance,
    steps.FinishRace: races.finish,
    steps.Dice: lambda work, thread, step: rolling.throw(work, thread),
}
