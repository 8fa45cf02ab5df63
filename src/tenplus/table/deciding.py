"""A command about play becomes a commit: the engine decides it, and the log stores it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import Connection

from tenplus.campaigns import history
from tenplus.campaigns.history import Position
from tenplus.campaigns.permissions import require_gm
from tenplus.engine.commands import Command, Refusal
from tenplus.engine.decide import Outcome, play
from tenplus.engine.dice import Dice
from tenplus.engine.events import Event
from tenplus.engine.expressions import effort
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.store import Store, campaigns, log
from tenplus.store.campaigns import Revision
from tenplus.store.log import Append, Commit
from tenplus.table.pacing import QUICK_EFFORT, Pace
from tenplus.text import one_line


@dataclass(frozen=True, slots=True)
class NewRules:
    """A checked revision of the pack."""

    game: Game
    revision: Revision
    #: What the log shows for it.
    command: Command
    #: It is refused with `RulesChanged` unless this revision is still in play.
    based_on: str | None
    #: The character whose own move is all that changes. Otherwise it takes a GM.
    sheet: str = ""
    #: The log tells of it under the old rules, since only they can name a move that is removed.
    removes: bool = False
    #: Stored with it, to say where the rules came from.
    note_origin: Callable[[Connection], None] | None = None

    @property
    def id(self) -> str:
        return self.command.id


class RulesChanged(RequestError):
    def __init__(self) -> None:
        super().__init__("The rules have changed since you looked. See what changes again.")


class Decision(NamedTuple):
    events: Sequence[Event]
    position: Position  # where they lead
    append: Append
    rules: NewRules | None  # if they are new

    @property
    def card(self) -> str:
        return self.append.commit.card


def decide(campaign: str, was: Position, seat: Seat, command: Command | NewRules, dice: Dice) -> Decision:
    """Nothing is stored or changed. A refusal is raised as a RequestError."""
    if isinstance(command, NewRules):
        game, outcome = _take_rules(was, seat, command, dice)
        rules = command
    else:
        game, outcome = was.game, _accepted(play(was.game, was.state, command, dice, seat))
        rules = None
    commit = Commit(
        sequence=was.sequence + 1,
        command=command.id,
        seat=seat.id,
        revision=rules.revision.revision if rules else was.revision,
        card=_card_to_answer_with(command.id, outcome.events),
        at=time.time(),
        events=history.encode(outcome.events),
    )
    return Decision(outcome.events, *history.advance(campaign, was, commit, outcome, game), rules)


def if_quick(decide: Callable[[], Decision], pace: Pace) -> Decision | None:
    """Decide on the event loop. None, with nothing done, if the pack's expressions take too long for that."""
    with pace.working(), effort.limited(QUICK_EFFORT) as budget:
        try:
            decision = decide()
        except RequestError:
            if not budget.ran_out:
                raise
            return None
    return None if budget.ran_out else decision


async def store(store: Store, decision: Decision) -> None:
    """Returns once it is durable. Raises a Conflict if its place in the log, or its id, is taken."""
    if decision.rules:
        await store.write(_append_with_rules, decision.append, decision.rules)
    else:
        await store.write_item(log.append, decision.append)


def _take_rules(was: Position, seat: Seat, rules: NewRules, dice: Dice) -> tuple[Game, Outcome]:
    # The seat may have lost its role, or the character, while the rules were being checked.
    if not seat.plays(was.state.sheets.get(rules.sheet)):
        require_gm(seat)
    if rules.based_on not in (None, was.revision):
        raise RulesChanged()
    game = history.keeping_in_use(rules.game, was.game, was.state)
    told_under = was.game if rules.removes else game
    # The engine leaves the rules to GMs, but a player may write a move for their own character.
    outcome = _accepted(play(told_under, was.state, rules.command, dice, replace(seat, role="gm")))
    return history.keeping_in_use(game, was.game, outcome.state), outcome


def _accepted(outcome: Outcome | Refusal) -> Outcome:
    if isinstance(outcome, Refusal):
        raise RequestError(outcome.reason, allowable=outcome.allowable)
    return outcome


def _card_to_answer_with(command_id: str, events: Sequence[Event]) -> str:
    """The command's own card if it opened one, or else the one that it went on with."""
    cards = [event.card for event in events]
    if command_id in cards:
        return command_id
    return cards[0] if cards else ""


def _append_with_rules(db: Connection, append: Append, rules: NewRules) -> None:
    log.append(db, [append])
    campaigns.add_revision(db, append.campaign, rules.revision)
    campaigns.change(db, append.campaign, game=one_line(rules.game.name))
    if rules.note_origin:
        rules.note_origin(db)
