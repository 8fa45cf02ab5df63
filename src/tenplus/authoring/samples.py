"""Sample sheets for the editor's previews, made by the real engine at a table that is thrown away."""

from dataclasses import dataclass
from random import Random
from typing import Any

from tenplus.analysis.replies import Replies, random_stats
from tenplus.authoring.trial_table import able_to, plain_answer, playbook_values
from tenplus.engine.commands import AddFront, AddNpcs, AddThing, CreateCharacter, Refused, Reply
from tenplus.engine.dice import SeededDice
from tenplus.engine.playing import Table
from tenplus.engine.state import State
from tenplus.engine.view_types import Creation, QuestionView
from tenplus.engine.views import setup_forms
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

_NAME = "Robin"


@dataclass(frozen=True, slots=True)
class Sample:
    """`trouble` says why the game's rules could not make it, if they could not."""

    state: State
    sheet: str
    trouble: str = ""


def character(game: Game, playbook: str | None = None) -> Sample:
    """A new character who takes the first answer to each question, so that an edit moves little else."""
    table = Table(game, SeededDice(0))
    names = game.pack.playbooks[playbook].names if playbook else []
    name = names[0] if names else _NAME
    try:
        table.send(CreateCharacter(name, _first_answers(game, playbook)))
    except Refused as refused:
        values = playbook_values(game, playbook) if playbook else {}
        table.send(CreateCharacter(name, paper=True, values=values))
        return _first_of(table, "pc", refused.refusal.reason)
    return _first_of(table, "pc")


def ready_made(game: Game, id: str) -> Sample:
    table = Table(game, SeededDice(0))
    table.send(CreateCharacter(ready_made=id))
    return _first_of(table, "pc")


def prepared(game: Game, kind: str, entry: str | None = None) -> Sample:
    """An "npc" or a "front": from the catalogue, or else blank."""
    table = Table(game, SeededDice(0))
    if kind == "npc":
        table.send(AddNpcs("" if entry else "A stranger", entry, hidden=False))
    else:
        table.send(AddFront("" if entry else "Trouble ahead", entry, hidden=False))
    return _first_of(table, kind)


def holding(game: Game, kind: str, entry: str | None = None) -> tuple[Sample, str]:
    """A sheet with one thing of a kind, and the list that it lies in."""
    table = Table(game, SeededDice(0))
    holder, field, values = _list_for(game, kind)
    if holder != "table":
        table.send(CreateCharacter(_NAME, paper=holder == "pc", npc=holder == "npc", values=values))
    sheet = _first_of(table, holder).sheet
    entry = entry or next(iter(game.pack.catalogue.get(kind, {})), None)
    table.send(AddThing(sheet, field, entry, {} if entry else {"name": game.pack.kinds[kind].name or kind}))
    return Sample(table.state, sheet), field


def _list_for(game: Game, kind: str) -> tuple[str, str, dict[str, Any]]:
    """A kind of sheet with a list for such things, that list, and the playbook or move that brings it."""
    pack = game.pack
    sheets: list[tuple[str, dict[str, FieldRule], dict[str, Any]]]
    sheets = [("pc", pack.sheet, {}), ("table", pack.table, {}), ("npc", pack.npc, {})]
    sheets += [("pc", book.sheet, {"playbook": id}) for id, book in pack.playbooks.items()]
    sheets += [("pc", move.sheet, able_to(game, id)) for id, move in game.moves.items() if move.sheet]
    for holder, fields, values in sheets:
        for name, rule in fields.items():
            if rule.of == kind and not rule.is_derived and rule.edit != "rules":
                return holder, name, values
    raise Refused("No sheet has a list that such a thing can be added to by hand.")


def _first_of(table: Table, kind: str, trouble: str = "") -> Sample:
    sheet = next(sheet for sheet in table.state.sheets.values() if sheet.kind == kind)
    return Sample(table.state, sheet.id, trouble)


def _first_answers(game: Game, playbook: str | None) -> Replies:
    """One question at a time, since an answer may change those after it."""
    answers: Replies = {"playbook": playbook}
    form = setup_forms.creation(game, State(), answers)
    if form.stats:
        answers |= _stats(game, form)
        form = setup_forms.creation(game, State(), answers)
    while question := next((each for each in form.questions if each.name not in answers), None):
        answers[question.name] = _first_answer(question)
        form = setup_forms.creation(game, State(), answers)
    return {name: answer for name, answer in answers.items() if answer is not None}


def _stats(game: Game, form: Creation) -> Replies:
    if form.stat_values:
        return dict(zip((stat.name for stat in form.stats), form.stat_values, strict=False))
    return random_stats(Random(0), game, form)


def _first_answer(question: QuestionView) -> Reply:
    """An optional choice, such as a look, is answered too, so that the sheet shows it."""
    offered = [choice.id for choice in question.choices if choice.offered]
    if question.kind == "one-of" and offered and question.default is None:
        return offered[0]
    return plain_answer(question)
