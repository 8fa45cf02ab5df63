"""Spending hold."""

from tenplus.engine.commands import Refused, Spend
from tenplus.engine.expressions.wording import hold_name, source_of
from tenplus.engine.phrases import phrase
from tenplus.engine.records import Hold
from tenplus.engine.steps.standing import lessen
from tenplus.engine.steps.work import Work
from tenplus.rules.game import BARE


def spend(work: Work, command: Spend) -> None:
    """Take one from someone's hold, and queue the steps that its move has for spending it."""
    hold = work.state.standing.get(command.hold)
    if not isinstance(hold, Hold):
        raise Refused("That hold is gone.")
    if not work.seat.plays(work.state.sheets.get(hold.who)):
        raise Refused("That hold is not yours.")
    work.open("move")
    move = hold.move if hold.move in work.game.moves else BARE
    title = phrase("title.spend", hold=hold_name(hold), source=source_of(hold))
    thread = work.begin(move, {"you": hold.who, "target": hold.about}, title=title, spends=True)
    lessen(work, thread, hold, 1)
    thread.enter(f"move/{move}/spend")
    work.spawned.append(thread)
