"""Throwing a move's dice, starting what follows from them, and revising that when the result changes."""

from tenplus.engine.cards import Adjustment, Play, Roll
from tenplus.engine.commands import Refused
from tenplus.engine.dice import faces_of
from tenplus.engine.events import PlayBegun, Rolled
from tenplus.engine.expressions.built_ins import BEARER, FACES, ROLL_TARGET, THIS
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.wording import dice_phrase
from tenplus.engine.phrases import phrase
from tenplus.engine.records import Audience, Scope, Value
from tenplus.engine.steps import rolling
from tenplus.engine.steps.changes_in_force import borne
from tenplus.engine.steps.planning import changes_in_force, net_advantage
from tenplus.engine.steps.real_dice import fitted_faces
from tenplus.engine.steps.rolling import Throw, roll_cause
from tenplus.engine.steps.standing import take
from tenplus.engine.steps.taking_back import take_back
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules import steps
from tenplus.rules.dice import Formula, parse_dice
from tenplus.rules.moves import Move


def throw(work: Work, thread: Thread, step: steps.Dice) -> None:
    """Make a move's own roll. A preview stops here."""
    if work.objections is not None:
        return
    index, play = thread.scope.play, work.play_of(thread)
    adjusted = rolling.adjustments(work.card, index)
    thrown = (
        _without_dice(work, thread) if rolling.forced_band(adjusted) else _throw_dice(work, thread, adjusted)
    )
    roll = rolling.result(work.game, play.move, thrown, adjusted)
    work.emit(Rolled(work.card_id, index, roll, dict(thread.scope.values)))
    _follow(work, index, roll, adjusted)
    _resume_helpers(work, index)


def follow_without_dice(work: Work, thread: Thread, step: steps.Afterwards) -> None:
    """Start the `after` steps of each change that names a move with no roll."""
    play = work.play_of(thread)
    values = {**thread.scope.values, "them": play.by}
    for found in changes_in_force(work.reader(values), play.move):
        if found.change.moves and found.change.after and not found.change.claim:
            scope = Scope(thread.scope.play, dict(found.reader.values))
            work.spawned.append(Thread(scope, thread.causes, f"{found.address}/after"))


def result_values(roll: Roll) -> dict[str, Value]:
    """What steps can read of a roll."""
    faces = tuple([str(face) for face, kept in zip(roll.faces, roll.kept, strict=False) if kept])
    return {"total": roll.total, "band": roll.band, FACES: faces}


def values_of_joined(play: Play, joiner: Move) -> dict[str, Value]:
    """What a move reads of the roll that it joins. If it has a roll of its own, that is only the target."""
    if play.roll is None or joiner.roll is not None:
        return {ROLL_TARGET: play.target}
    return {"stat": (play.values or {}).get("stat"), ROLL_TARGET: play.target, **result_values(play.roll)}


def revise(work: Work) -> bool:
    """Bring one roll in line with its adjustments, going on from the same dice. False if all are."""
    card = work.state.cards.get(work.card_id)
    if card is None or not any(line.adjustment for line in card.lines):
        return False
    for index, play in reversed(list(enumerate(card.plays))):
        if play.roll is None or play.struck:
            continue
        work.require_card_rules()
        new = rolling.result(work.game, play.move, Throw.behind(play.roll), rolling.adjustments(card, index))
        if new != play.roll:
            _replace_roll(work, index, play.roll, new)
            return True
    return False


def throw_other_dice(work: Work, thread: Thread, step: steps.Throw) -> None:
    """The step that throws dice for something other than the move's result, such as damage."""
    formula = dice_in(work.reader(thread.scope.values).text(step.dice))
    thread.scope.values[step.name] = throw_formula(work, thread, formula)


def throw_formula(
    work: Work,
    thread: Thread,
    formula: Formula,
    typed: tuple[int, ...] | None = None,
    audience: Audience = "all",
) -> int:
    """Throw dice, or take the faces that a person gave, and show them on the card. Returns the total."""
    faces = faces_of(formula, work.dice, typed)
    dice = formula.fallen(faces)
    words = dice_phrase(formula, dice)
    work.line(thread, "dice", words, audience=audience, faces=faces, sides=formula.sides, dice=dice)
    return formula.total(faces)


def dice_in(text: str) -> Formula:
    """Dice such as 2d6+1, or a refusal that says what is wrong with them."""
    try:
        return parse_dice(text)
    except ValueError as error:
        raise Refused(str(error)) from None


def _without_dice(work: Work, thread: Thread) -> Throw:
    """A result that was fixed beforehand. Changes to every roll pass it by, and those to this move hold."""
    changes = rolling.plan_for(work, thread.scope).changes
    named = tuple(address for address in changes if work.game.changes[address][1].moves)
    return Throw(faces=(), modifiers=(), phrases=(), changes=named, typed=False)


def _throw_dice(work: Work, thread: Thread, adjusted: list[Adjustment]) -> Throw:
    """Throw as many dice as the roll's plan calls for, and use up its forward bonuses."""
    play, plan = work.play_of(thread), rolling.plan_for(work, thread.scope)
    # A claim that lapsed while the move waited for an answer must not hold the dice up.
    if plan.unmet and _was_just_made(work, play):
        raise Refused("You have no such bonus for this roll.")
    advantage = net_advantage(rolling.with_adjustments(work.game, plan.modifiers, adjusted))
    typed = play.request.faces if play.request else None
    formula = work.game.dice(play.move).with_advantage(advantage)
    if typed is None or _was_just_made(work, play):
        faces = faces_of(formula, work.dice, typed)
    else:
        faces = fitted_faces(work, thread, formula, typed)
    for bonus in plan.bonuses:
        if not bonus.ongoing:
            take(work, thread, bonus, "used")
    is_typed = typed is not None or work.dice.typed
    return Throw(
        faces, tuple(plan.modifiers), tuple(plan.phrases), tuple(plan.changes), is_typed, tuple(plan.secrets)
    )


def _was_just_made(work: Work, play: Play) -> bool:
    return any(isinstance(event, PlayBegun) and event.play is play for event in work.events)


def _replace_roll(work: Work, index: int, old: Roll, new: Roll) -> None:
    """Record a revised roll. If it leads to other steps, what followed the old one is played again."""
    play = work.card.plays[index]
    leads_elsewhere = (new.band, new.results) != (old.band, old.results)
    names = work.game.names_read(f"move/{play.move}")
    leads_elsewhere |= "total" in names and new.total != old.total
    leads_elsewhere |= "faces" in names & work.game.untaken and new.faces != old.faces
    if leads_elsewhere:
        take_back(work, roll_cause(index))
    work.emit(Rolled(work.card_id, index, new, play.values or {}))
    if leads_elsewhere:
        _follow(work, index, new, rolling.adjustments(work.card, index))


def _follow(work: Work, index: int, roll: Roll, adjusted: list[Adjustment]) -> None:
    """Start what follows from a play's result."""
    game, play = work.game, work.card.plays[index]
    helpers = tuple(dict.fromkeys([each.shared_by for each in adjusted if each.shared_by]))
    values: dict[str, Value] = dict(play.values or {})
    values |= result_values(roll) | {"helpers": helpers}
    causes = (*play.causes, roll_cause(index))

    own = f"move/{play.move}"
    apart = _names_of_their_own(work.reader(values), roll.changes)
    together = [address for address in roll.changes if address not in apart]
    blocks = [f"{owner}/{key}" for owner in (own, *together) for key in roll.results]
    blocks.append(f"{own}/after")
    thread = Thread(Scope(index, values), causes, *filter(game.blocks.get, blocks))
    if roll.grade == "miss" and play.move and game.move(play.move).results.keys().isdisjoint(roll.results):
        work.line(thread, "text", phrase("roll.miss", gm=game.pack.gm))

    # What a change adds on any result lands at once, whatever the move itself waits for.
    for address in roll.changes:
        keys = (*roll.results, "after") if address in apart else ("after",)
        if theirs := list(filter(game.blocks.get, [f"{address}/{key}" for key in keys])):
            work.spawned.append(Thread(Scope(index, values | apart.get(address, {})), causes, *theirs))
    work.spawned.append(thread)


def _names_of_their_own(reader: Reader, addresses: tuple[str, ...]) -> dict[str, dict[str, Value]]:
    """For each change that a thing or another person brings, what it reads as `this` and `bearer`."""
    changes = [(address, *reader.game.changes[address]) for address in addresses]
    names: dict[str, dict[str, Value]] = {}
    for found in borne(reader, changes):
        if found.thing or found.change.whose != "own":
            names.setdefault(found.address, {BEARER: found.bearer, THIS: found.thing})
    return names


def _resume_helpers(work: Work, index: int) -> None:
    """Start the `after` steps of each move that joined this roll before its dice."""
    for n, play in enumerate(work.card.plays):
        if play.joins == index and not play.struck:
            scope = Scope(
                n, (play.values or {}) | values_of_joined(work.card.plays[index], work.game.move(play.move))
            )
            work.spawned.append(Thread(scope, play.causes, f"move/{play.move}/after"))
