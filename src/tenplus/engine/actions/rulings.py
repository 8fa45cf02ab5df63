"""The table's last word: waiving or moving one effect, shifting a result, and narrating."""

from dataclasses import replace

from tenplus.engine.cards import Adjustment, Card, Change, FieldChange, Line, Modifier, StandingChange
from tenplus.engine.commands import Narrate, Refused, Shift, Waive
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import clamp, signed, typed_text
from tenplus.engine.records import GM, Scope, Sheet
from tenplus.engine.state import Seat, State, may_see
from tenplus.engine.steps.effects import give, set_field, shift_field
from tenplus.engine.steps.taking_back import inverses, may_undo, take_back
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work

MAX_SHIFT = 20


def may_waive(state: State, seat: Seat, card: Card, line: Line) -> bool:
    if line.kind != "effect" or line.struck or card.id not in state.cards or card.kind != "move":
        return False
    if any(other.waives == line.id for other in card.lines) or not may_see(state, seat, line.audience):
        return False
    if line.adjustment:
        # Dice that have been thrown, or skipped, cannot be unthrown.
        roll = card.plays[line.adjustment.play].roll
        fixed = line.adjustment.modifier.advantage or (roll is not None and not roll.faces)
        return not fixed and seat.plays(state.sheets.get(card.plays[line.play].by))
    return bool(line.changes) and (
        may_undo(state, seat, card) or seat.plays(_affected(state, line.changes[0]))
    )


def may_move(state: State, line: Line) -> bool:
    if len(line.changes) != 1 or (sheet := _affected(state, line.changes[0])) is None:
        return False
    return sheet.is_character and (isinstance(line.changes[0], FieldChange) or line.changes[0].old is None)


def waive(work: Work, command: Waive) -> None:
    card = work.reopen(command.card)
    line = next((line for line in card.lines if line.id == command.line), None)
    if line is None or not may_waive(work.state, work.seat, card, line):
        raise Refused("That effect is not yours to waive, or is gone already.")
    to = None
    if command.to is not None:
        work.gm_only("move an effect to someone else")
        if not may_move(work.state, line):
            raise Refused("That effect cannot be moved. Waive it, and change the other sheet by hand.")
        to = work.person(command.to, play=line.play)
    at = Thread(Scope(line.play, {"you": GM, "them": GM}), line.causes)
    take_back(work, line.id)
    amount = _amount(work.reader(), line.changes[0]) if len(line.changes) == 1 else None
    changes = (
        inverses(work.state, card, [line]) if amount is None else _lessened(work, line.changes[0], amount)
    )
    verb = "waived this" if to is None else f"moved this to {work.reader().label(to)}"
    work.line(
        at,
        "ruling",
        f"{work.seat.name} {verb}: {line.text}",
        changes=changes,
        waives=line.id,
        audience=line.audience,
    )
    if to is not None:
        _repeat(work, at, line.changes[0], amount, to)


def shift(work: Work, command: Shift) -> None:
    work.gm_only("shift a result")
    card = work.reopen(command.card)
    play = card.plays[command.play] if 0 <= command.play < len(card.plays) else None
    if play is None or play.roll is None or play.struck:
        raise Refused("There is no roll there to shift.")
    work.require_card_rules()
    if command.band is None and not (0 < abs(command.plus) <= MAX_SHIFT and play.roll.faces):
        raise Refused(f"Name a band, or shift a total by 1 to {MAX_SHIFT}.")
    if command.band is not None and command.band not in [band.id for band in work.game.bands(play.move)]:
        raise Refused("This move has no such band.")
    modifier = Modifier(f"{work.game.pack.gm}’s shift", 0 if command.band else command.plus)
    how = f"to {command.band}" if command.band else f"by {signed(command.plus)}"
    text = f"{work.seat.name} shifted the result {how}."
    at = Thread(Scope(command.play, {}), play.causes)
    work.line(at, "ruling", text, adjustment=Adjustment(command.play, modifier, command.band))


def narrate(work: Work, command: Narrate) -> None:
    card = work.reopen(command.card)
    if not (text := typed_text(command.text, "Narration", long=True)):
        raise Refused("There is nothing to add.")
    work.line(Thread(Scope(0, {})), "answer", f"{work.seat.name}: “{text}”", audience=card.audience)


def _affected(state: State, change: Change) -> Sheet | None:
    if isinstance(change, StandingChange):
        standing = change.new or change.old
        return state.sheets.get(standing.who) if standing else None
    return state.sheets.get(change.sheet) if isinstance(change, FieldChange) else None


def _amount(reader: Reader, change: Change) -> int | None:
    """By how much a change moved a number, or None if it is not that kind."""
    if (
        not isinstance(change, FieldChange)
        or type(change.new) is not int
        or change.sheet not in reader.state.sheets
    ):
        return None
    blank = replace(reader.sheet(change.sheet), values={})
    old = (
        change.old if change.old is not None or change.key is not None else reader.field(blank, change.field)
    )
    return change.new - (old if isinstance(old, int) else 0)


def _lessened(work: Work, change: Change, amount: int) -> tuple[Change, ...]:
    """A number gives back just this change's share, so that a later change to it can stand."""
    assert isinstance(change, FieldChange)
    reader, sheet = work.reader(), work.state.sheets[change.sheet]
    now = (
        sheet.values.get(change.field) if change.key is None else sheet.entries(change.field).get(change.key)
    )
    if not isinstance(now, int) or (rule := reader.rule(sheet, change.field)) is None:
        return ()
    new = change.old if now == change.new else clamp(now - amount, *reader.bounds(sheet, rule))
    return (replace(change, old=now, new=new),)


def _repeat(work: Work, at: Thread, change: Change, amount: int | None, to: str) -> None:
    if isinstance(change, StandingChange) and change.new is not None:
        give(work, at, replace(change.new, id=work.new_id(), who=to))
    elif isinstance(change, FieldChange):
        reader = work.reader()
        rule = reader.rule(reader.sheet(to), change.field)
        if rule is None or rule.is_collection != (change.key is not None) or change.key == to:
            raise Refused(
                f"That effect does not fit {reader.label(to)}’s sheet. Waive it, and change theirs by hand."
            )
        if amount is None:
            set_field(work, at, to, change.field, change.key, change.new)
        else:
            shift_field(work, at, to, change.field, change.key, amount)
