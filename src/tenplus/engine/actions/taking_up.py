"""The stages that a move goes through whether it is made alone or joins a roll."""

from collections.abc import Mapping

from tenplus.engine.actions.eligibility import is_possible_target, possible_targets, reasons_against
from tenplus.engine.commands import Reply
from tenplus.engine.expressions.built_ins import MOVE
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.wording import move_name, name_of
from tenplus.engine.phrases import phrase
from tenplus.engine.records import GM, SOMEONE, Value
from tenplus.engine.steps.answering import answer_all
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import NEW, Work
from tenplus.rules.moves import Target

#: Any move may name a target, since a bonus may count against one person.
_ANYONE = Target.model_validate({"optional": True})


def choose_target(work: Work, move_id: str, values: Mapping[str, Value], given: str | None) -> str | None:
    """The id of a move's target, from the person `given` or else by default. A new name makes an NPC."""
    rule = work.game.move(move_id).target
    if not given and rule is None:
        return None
    rule = rule or _ANYONE
    reader = work.reader({**values, "them": values["you"], MOVE: move_id})
    if not given:
        return _default_target(work, reader, rule)
    is_new = given == SOMEONE or (given.startswith(NEW) and work.find(given) is None)
    target = work.person(given, play=len(work.card.plays))
    takes_new = rule.among is None or rule.write_in
    if not ((is_new and takes_new) or is_possible_target(reader, rule, target)):
        name = name_of(work.reader(), target)
        work.refuse(phrase("refusal.wrong-target", move=move_name(work.game, move_id), target=name))
    return target


def take_up(work: Work, thread: Thread, move_id: str, answers: Mapping[str, Reply]) -> None:
    """Take a move's inputs, and hold it to what the game requires."""
    sheet = work.state.sheets[thread.them]
    if not work.seat.plays(sheet):
        work.line(thread, "answer", phrase("recorded.help", seat=work.seat.name, who=sheet.name))
    answer_all(work, thread, work.game.move(move_id).inputs, answers, to_gm=sheet.id == GM)
    for reason in reasons_against(work.reader(thread.scope.values), move_id):
        work.refuse(reason)
    work.log_overruled(thread)


def set_going(work: Work, thread: Thread, move_id: str) -> None:
    """Queue a move's steps, marking it as spent if it can be made only once a scene or session."""
    if once := work.game.move(move_id).once:
        set_field(work, thread, thread.them, "spent", move_id, once)
    thread.enter(f"move/{move_id}/do")
    work.spawned.append(thread)


def _default_target(work: Work, reader: Reader, rule: Target) -> str | None:
    """Nobody if that will do, else someone in the story, else the only person who fits."""
    if rule.optional:
        return None
    if rule.among is None:
        return SOMEONE
    possible = possible_targets(reader, rule)
    if not possible:
        work.refuse(rule.reason, allowable=False)
        return None
    if len(possible) > 1:
        work.refuse(f"“{rule.label}” needs an answer.", allowable=False)
    return possible[0]
