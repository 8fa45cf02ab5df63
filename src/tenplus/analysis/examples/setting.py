"""The commands of a `set` step, and of a `create` step."""

from collections.abc import Iterator, Mapping
from typing import Any

from tenplus.analysis.examples import things
from tenplus.analysis.examples.format import Failure
from tenplus.analysis.examples.script import Script
from tenplus.engine.commands import AddThing, Command, CreateCharacter, Edit, Reply
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.playing import Table
from tenplus.engine.view_types import Creation, QuestionView
from tenplus.engine.views.setup_forms import creation


def edits(table: Table, sheet: str, fields: Mapping[str, Any]) -> Iterator[Command]:
    """A list's items are added, and a map's entries set. Send each command before taking the next."""
    rules = table.game.fields[table.state.sheets[sheet].kind]
    for field, given in fields.items():
        if field in rules and rules[field].holds_things:
            yield from _edits_of_things(table, sheet, field, rules[field].of, given)
        elif isinstance(given, list):
            yield from (Edit(sheet, field, True, key=str(item)) for item in given)
        elif isinstance(given, dict):
            yield from (Edit(sheet, field, value, key=str(key)) for key, value in given.items())
        else:
            yield Edit(sheet, field, given)


def _edits_of_things(table: Table, sheet: str, field: str, kind: str, given: Any) -> Iterator[Command]:
    if not isinstance(given, dict):
        for item in given if isinstance(given, list) else [given]:
            yield AddThing(sheet, field, *things.described(table.game, kind, item))
        return
    for name, change in given.items():
        held = things.called(Reader(table.game, table.state), table.state.sheets[sheet].entries(field), name)
        if not held:
            raise Failure(f"There is no {name} in {field} to change. To add one, write a list: [{name}].")
        if not change:
            yield Edit(sheet, field, None, key=held[0])
        elif isinstance(change, dict) and held[0] in table.state.sheets:
            yield from edits(table, held[0], change)
        else:
            raise Failure(f"{name} takes false to remove it, or fields if it has any of its own.")


def new_character(script: Script) -> CreateCharacter:
    """The form is filled in from the top, since an answer may bring more questions."""
    table, name = script.table, script.step.create or ""
    if script.step.ready_made:
        return CreateCharacter(name, ready_made=script.step.ready_made)
    answers: dict[str, Reply] = {}
    form = creation(table.game, table.state, answers)
    while question := _first_unanswered(form, answers):
        answers[question.name] = script.reply(question.name, question, ())
        form = creation(table.game, table.state, answers | _stats(script, form))
    return CreateCharacter(name, answers | _stats(script, form))


def _first_unanswered(form: Creation, answers: Mapping[str, Reply]) -> QuestionView | None:
    return next((question for question in form.questions if question.name not in answers), None)


def _stats(script: Script, form: Creation) -> dict[str, Reply]:
    """Stats that the step leaves out take the numbers left to hand out, in order, or else their defaults."""
    stats = {
        view.name: script.reply(view.name, view, ())
        for view in form.stats
        if script.answers_for(view.name, ())
    }
    left: list[Reply] = [*form.stat_values]
    for given in stats.values():
        if given in left:
            left.remove(given)
    for view in form.stats:
        if view.name not in stats:
            stats[view.name] = left.pop(0) if left else None
    return stats
