"""Making characters: by the game's rules, ready-made, from paper, or as an NPC."""

from collections.abc import Mapping
from dataclasses import replace

from tenplus.engine.actions.creation_form import checked_answers, paper_stat_questions
from tenplus.engine.actions.editing import may_edit
from tenplus.engine.actions.field_input import stored
from tenplus.engine.commands import CreateCharacter, Refused, Reply
from tenplus.engine.expressions.values import items, matching
from tenplus.engine.phrases import phrase
from tenplus.engine.records import FieldValue, Sheet, Value
from tenplus.engine.steps.replies import understood
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.problems import suggest


def create(work: Work, command: CreateCharacter) -> None:
    """Add a character. One made by the game's rules then goes through the pack's steps for creation."""
    notes = ""
    if command.ready_made is not None:
        command, notes = _as_ready_made(work, command, command.ready_made)
    by_rules = not (command.npc or command.paper)
    if command.values and by_rules:
        raise Refused("To set fields outright, copy the character from paper.")
    sheet = _blank_sheet(work, command, notes)
    if not by_rules:
        _enter(work, command, sheet, _values_given(work, sheet, command.values))
        return
    answers = checked_answers(work.reader(), command.answers)
    thread = _enter(work, command, sheet, _values_answered(work, sheet, answers))
    thread.scope.values.update(answers, you=sheet.id, them=sheet.id)
    work.spawned.append(Thread(thread.scope, (), "creation"))


def _as_ready_made(work: Work, command: CreateCharacter, id: str) -> tuple[CreateCharacter, str]:
    """The command with a ready-made character's name and answers, and what the pack says about them."""
    ready = work.game.pack.ready_made.get(id)
    if ready is None:
        raise Refused("This game has no such ready-made character.")
    answers: dict[str, Reply] = {}
    for name, answer in ready.answers.items():
        answers[name] = [*answer] if isinstance(answer, list) else answer
    return replace(command, name=command.name or ready.name, answers=answers), ready.about


def _blank_sheet(work: Work, command: CreateCharacter, notes: str) -> Sheet:
    """A sheet with its name, and for a player's PC its owner. It is not at the table yet."""
    values: dict[str, FieldValue] = {"name": work.free_name(command.name)}
    if not (command.npc or work.seat.is_gm):
        values["owner"] = work.seat.id
    if notes:
        values["notes"] = notes
    return Sheet(work.new_id(), "npc" if command.npc else "pc", values)


def _values_given(work: Work, sheet: Sheet, given: Mapping[str, object]) -> dict[str, FieldValue]:
    """The fields that a command sets outright. Only the GM may go beyond a stat's range."""
    rules, values = work.game.fields[sheet.kind], {}
    for field, value in given.items():
        if field not in rules:
            raise Refused(f"A sheet has no “{field[:40]}”. {suggest(field, rules)}".strip())
        if field == "name" or not may_edit(work.game, work.state, work.seat, sheet, field):
            raise Refused(f"“{field[:40]}” cannot be set here.")
        values[field] = stored(work, sheet, field, value)
    if not work.seat.is_gm:
        _check_stats_in_range(work, values)
    return values


def _check_stats_in_range(work: Work, values: Mapping[str, FieldValue]) -> None:
    for stat in paper_stat_questions(work.reader()):
        if isinstance(value := values.get(stat.name), int):
            understood(stat, value)


def _values_answered(work: Work, sheet: Sheet, answers: Mapping[str, Value]) -> dict[str, FieldValue]:
    """The playbook's starting values and moves, and then each answer that has a field of its name."""
    pack, rules = work.game.pack, work.game.fields["pc"]
    given: dict[str, object] = {
        name: value for name, value in answers.items() if name in rules and value is not None
    }
    if playbook := matching(str(answers["playbook"]), pack.playbooks):
        book = pack.playbooks[playbook]
        starting = [id for id, move in book.moves.items() if move.starting]
        given = {**book.values, **given, "moves": [*starting, *items(answers["moves"])]}
    values = {}
    for field, value in given.items():
        is_lone_item = rules[field].is_collection and isinstance(value, str)
        values[field] = stored(work, sheet, field, [value] if is_lone_item else value)
    return values


def _enter(work: Work, command: CreateCharacter, blank: Sheet, values: dict[str, FieldValue]) -> Thread:
    """Bring the filled-in sheet to the table, on a card of its own. Empty lists are not stored."""
    filled = {field: value for field, value in (blank.values | values).items() if value != {}}
    sheet = Sheet(blank.id, blank.kind, filled)
    thread = work.act("table", phrase("title.new-npc" if command.npc else "title.new-character"))
    words = phrase("sheet.copied" if command.paper else "sheet.entered", name=sheet.name)
    work.add_sheet(thread, sheet, "text", words)
    return thread
