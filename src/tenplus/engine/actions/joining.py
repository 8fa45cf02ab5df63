"""Moves that join someone's roll: after its dice, in the roller's own command, or pledged ahead of it."""

from collections.abc import Iterator
from typing import NamedTuple

from tenplus.engine.actions.eligibility import has_joined, known_move, reasons_against, why_not_join
from tenplus.engine.actions.taking_up import choose_target, set_going, take_up
from tenplus.engine.cards import Card, Play
from tenplus.engine.commands import Joining, MakeMove, Refused
from tenplus.engine.expressions.built_ins import ROLL_TARGET
from tenplus.engine.expressions.values import first
from tenplus.engine.phrases import phrase
from tenplus.engine.records import Pledge, Sheet, Value
from tenplus.engine.state import State
from tenplus.engine.steps.questions import values_of
from tenplus.engine.steps.rolling import roll_cause
from tenplus.engine.steps.standing import give, take
from tenplus.engine.steps.taking_back import why_not_take_back
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.game import BARE

MAX_JOINED = 20


class _Roll(NamedTuple):
    card: Card
    place: int  # of the play on the card
    play: Play


def join_after_dice(work: Work, command: MakeMove, sheet: Sheet) -> int:
    """Go on with the card of the roll that a command joins, and check that it can. Gives that roll's play."""
    index = command.play
    if command.card is None:
        latest = _latest_roll(work, command, sheet)
        work.reopen(latest.card.id)
        index = index or latest.place
    work.require_card_rules()
    move = known_move(work.game, command.move, sheet)
    if move.joins is None or move.joins.when != "after":
        raise Refused(f"{move.name} cannot join a roll once the dice are down.")
    play = work.card.play_at(index)
    if play is None or play.roll is None or play.struck or not play.roll.faces:
        raise Refused("There are no dice there to change.")
    if reason := why_not_join(work.game, command.move, sheet.id, play.by, play.move):
        work.refuse(reason)
    _check_can_change(work, index)
    return index


def check_not_joined(work: Work, play: int, move_id: str, sheet: Sheet, target: str | None) -> None:
    if has_joined(work.game, work.card, play, move_id, sheet.id, target):
        work.refuse(phrase("refusal.joined-already", who=sheet.name))


def _check_can_change(work: Work, index: int) -> None:
    """Refuse before any dice if the result can no longer change. Otherwise only a miss would stand."""
    joined: int | None = index
    while joined is not None:
        if reason := why_not_take_back(work.state, work.card, roll_cause(joined)):
            work.refuse(f"It is too late to change that roll. {reason}", allowable=False)
        joined = work.card.plays[joined].joins


def join_before_dice(work: Work, roll: Thread, command: MakeMove) -> None:
    """Begin the moves that a roller's command brings along, and the help that was pledged to them."""
    if len(command.joined) > MAX_JOINED:
        raise Refused(f"At most {MAX_JOINED} moves can join one roll.")
    threads = [_begin_joining(work, roll, command.move, joining) for joining in command.joined]
    for pledge in pledges_for(work, roll.them, command.move):
        if pledge.id in command.skip:
            continue
        take(work, roll, pledge, "used")
        target = first(pledge.values.get("target"))
        if not has_joined(work.game, work.card, roll.scope.play, pledge.source, pledge.by, target):
            threads.append(work.begin(pledge.source, dict(pledge.values), roll.causes, joins=roll.scope.play))
    for thread in threads:
        set_going(work, thread, work.play_of(thread).move)


def pledged_roller(work: Work, command: MakeMove, sheet: Sheet) -> str:
    """Whose next roll a move is pledged to. Unless the command says, it is the maker's own."""
    roller = work.sheet(command.roller or sheet.id)
    if not roller.is_character:
        raise Refused("That is not a character.")
    if reason := why_not_join(work.game, command.move, sheet.id, roller.id, None):
        work.refuse("Say whose roll this is for." if command.roller is None else reason, allowable=False)
    return roller.id


def pledge_help(work: Work, thread: Thread, move_id: str, helper: Sheet, roller: str) -> None:
    """Keep a move, with its answers, for the roller's next roll. Its steps run then."""
    name = work.game.move(move_id).name
    give(work, thread, Pledge(work.new_id(), roller, move_id, name, helper.id, dict(thread.scope.values)))


def pledges_for(work: Work, roller: str, move_id: str) -> list[Pledge]:
    """The help pledged to a roller that still can join a roll of this move."""
    pledges = [each for each in work.state.standing.values() if isinstance(each, Pledge)]
    return [pledge for pledge in pledges if pledge.who == roller and _can_join(work, pledge, move_id)]


def _can_join(work: Work, pledge: Pledge, rolled: str) -> bool:
    move = work.game.moves.get(pledge.source)
    if move is None or move.joins is None or move.joins.when == "after":
        return False  # the rules have changed since it was pledged
    if why_not_join(work.game, pledge.source, pledge.by, pledge.who, rolled):
        return False
    return not any(reasons_against(work.reader(pledge.values), pledge.source))


def _latest_roll(work: Work, command: MakeMove, sheet: Sheet) -> _Roll:
    """The latest roll that the move is meant for. Failing that, the nearest thing, to be refused by name."""
    by = command.roller and work.sheet(command.roller).id
    rolls = [roll for roll in _rolls(work.state) if by in (None, roll.play.by)]
    if not rolls:
        raise Refused("There is no roll to join yet.")

    def misfit(roll: _Roll) -> tuple[bool, bool]:
        wrong_roller = why_not_join(work.game, command.move, sheet.id, roll.play.by, None)
        # A move that the rules have since lost is judged later, under its card's own rules.
        is_known = roll.play.move == BARE or roll.play.move in work.game.moves
        wrong_roll = is_known and why_not_join(
            work.game, command.move, sheet.id, roll.play.by, roll.play.move
        )
        return bool(wrong_roller), bool(wrong_roll)

    return min(rolls, key=misfit)


def _rolls(state: State) -> Iterator[_Roll]:
    """The rolls that still stand, latest first, but for those that themselves join another."""
    for card in reversed(state.cards.values()):
        for place, play in reversed(list(enumerate(card.plays))):
            if play.roll and play.joins is None and not play.struck:
                yield _Roll(card, place, play)


def _begin_joining(work: Work, roll: Thread, rolled: str, joining: Joining) -> Thread:
    sheet = work.sheet(joining.by or roll.them)
    move = known_move(work.game, joining.move, sheet)
    if move.joins is None or move.joins.when != "before":
        raise Refused(f"{move.name} does not join a roll before the dice.")
    if sheet.kind != "pc" and not work.seat.plays(sheet):
        raise Refused(f"The {work.game.pack.gm} speaks for {sheet.name}.")
    if reason := why_not_join(work.game, joining.move, sheet.id, roll.them, rolled):
        work.refuse(reason)
    values: dict[str, Value] = {"you": sheet.id, "roller": roll.them, ROLL_TARGET: work.play_of(roll).target}
    values["target"] = target = choose_target(work, joining.move, values, joining.target)
    if has_joined(work.game, work.card, roll.scope.play, joining.move, sheet.id, target):
        raise Refused(f"{move.name} has joined this roll already.")
    # Its `after` steps start from the values that the play keeps, so the answers go among them.
    answered = values_of(work.reader({**values, "them": sheet.id}), move.inputs, joining.answers)
    thread = work.begin(joining.move, answered, roll.causes, joins=roll.scope.play)
    take_up(work, thread, joining.move, joining.answers)
    return thread
