"""The people, answers and options that exist within one draft."""

from collections.abc import Iterator, Mapping
from typing import Any

from tenplus.authoring.lenient import Draft
from tenplus.rules.base import Model, titled
from tenplus.rules.expressions import Expression, ExpressionError, Node, parse
from tenplus.rules.game import Game
from tenplus.rules.moves import Change, Move
from tenplus.rules.pack import Amount, Procedure
from tenplus.rules.playbooks import Bond, Creation
from tenplus.rules.questions import Question
from tenplus.rules.random_tables.model import TableRow
from tenplus.rules.screen import GmMove
from tenplus.rules.steps import Let, New, RollOn, Step, WorkOut, Write
from tenplus.rules.things import CatalogueEntry
from tenplus.rules.value_kinds import ValueKinds
from tenplus.rules.walking import names_given_by, questions_of
from tenplus.rules.wording import Scope
from tenplus.rules.wording.expressions import template_words
from tenplus.rules.wording.grammar import dashed, plain, quoted

#: Whatever runs these may hand them a target.
_GIVEN_A_TARGET = (Procedure, Amount, GmMove, Change, CatalogueEntry, TableRow, Bond, Creation, WorkOut)
_PEOPLE = {"you", "them", "target", "roller", "helpers", "pcs", "npcs", "everyone", "bearer", "roll_target"}
_ANSWERS = {"yes-no": "flag", "number": "number", "questions": "number", "some-of": "list"}
_TESTS = ("not", "has", "==", "!=", "<", "<=", ">", ">=")


def people_in(draft: Draft) -> list[dict[str, Any]]:
    game, models = draft.game, draft.models
    moves = [model for model in models if isinstance(model, Move)]
    has_target = any(move.target for move in moves) or _any(models, *_GIVEN_A_TARGET)
    joins = any(move.joins for move in moves)
    # Each is its source, its label, whether it is one person, and whether it exists here.
    rows = [
        ("you", "you", True, True),
        ("target", "the target", True, has_target),
        ("them", "that person", True, any(isinstance(step, Step) and step.each for step in models)),
        ("roller", "the roller", True, joins),
        ("roll_target", "that roll’s target", True, joins and "roll_target" in game.untaken),
        ("bearer", "whoever has this", True, _any(models, Change) and "bearer" in game.untaken),
        ("gm", f"the {game.pack.gm}", True, True),
        ("pcs", "each PC", False, True),
        ("pcs where it != you", "each other PC", False, True),
        ("helpers", "each helper", False, _has_a_roll(draft)),
        ("npcs", "each NPC", False, True),
        ("everyone", "everyone", False, True),
    ]
    scope = Scope(game)
    for name, model in _givers(draft).items():
        question = questions_of(model).get(name)
        if _names_people(game, model, name):
            is_one = question is None or question.kind == "one-of"
            rows.append((name, _local_label(scope, name, question), is_one, True))
    return [{"source": source, "label": label, "one": one} for source, label, one, exists in rows if exists]


def locals_in(draft: Draft) -> list[dict[str, Any]]:
    game = draft.game
    scope, kinds = Scope(game), ValueKinds(game, draft.models)
    found = list(_built_in(draft))
    for name, model in _givers(draft).items():
        question = questions_of(model).get(name)
        type = _type_of(model, name, kinds)
        if type != "list" and _names_people(game, model, name):
            type = "person"
        found.append(_local(name, _local_label(scope, name, question), type, _choices(game, question)))
    return found


def options_in(draft: Draft) -> dict[str, str]:
    scope = Scope(draft.game)
    return {
        id: template_words(scope, option.text) or titled(id)
        for model in draft.models
        for id, option in getattr(model, "options", {}).items()
    }


def question_label(scope: Scope, name: str, question: Question) -> str:
    return template_words(scope, question.wording) or titled(name)


def _local(source: str, label: str, type: str, choices: Mapping[str, str] | None = None) -> dict[str, Any]:
    return {"source": source, "label": label, "type": type, "choices": dict(choices or {})}


def _built_in(draft: Draft) -> Iterator[dict[str, Any]]:
    game = draft.game
    if _has_a_roll(draft) or _any(draft.models, Amount):
        yield _local("total", "the total", "number")
    if _has_a_roll(draft):
        bands = game.bands(str(draft.at[-1])) if isinstance(draft.part, Move) else game.bands()
        yield _local("band", "the result", "text", {band.id: dashed(band.id) for band in bands})
        yield _local("stat", "the stat rolled", "text", _stats(game))
    if options := options_in(draft):
        yield _local("picked", "the picks", "list", options)
    if _any(draft.models, Bond, Creation):
        yield _local("sentence", "the bond’s words", "text")


def _any(models: list[Model], *kinds: type[Model]) -> bool:
    return any(isinstance(model, kinds) for model in models)


def _has_a_roll(draft: Draft) -> bool:
    moves = (model for model in draft.models if isinstance(model, Move))
    return any(move.roll or move.joins for move in moves) or _any(draft.models, Change)


def _givers(draft: Draft) -> dict[str, Model]:
    """Each local name, with the first question or step that gives it a value."""
    givers: dict[str, Model] = {}
    for model in draft.models:
        for name in filter(None, names_given_by(model)):
            givers.setdefault(name, model)
    return givers


def _local_label(scope: Scope, name: str, question: Question | None) -> str:
    if question and question.wording:
        return f"the answer to {quoted(question_label(scope, name, question))}"
    return f"the {plain(name)}"


def _type_of(model: Model, name: str, kinds: ValueKinds) -> str:
    if question := questions_of(model).get(name):
        return _ANSWERS.get(question.kind, "text")
    if isinstance(model, New | RollOn | Write):
        return "text"
    if isinstance(model, Let):
        node = _parsed(model.let[name])
        if isinstance(node.value, bool) or (node.kind == "operator" and node.value in _TESTS):
            return "flag"
    return kinds.of_name(name) or "number"


def _choices(game: Game, question: Question | None) -> Mapping[str, str]:
    if question is None or question.among is None:
        return question.choices if question else {}
    source = str(_start(_parsed(question.among)).value)
    rule = game.fields["pc"].get(source)
    if source == "stats" or (rule and rule.of == "stats"):
        return _stats(game)
    return rule.choices if rule else question.choices


def _stats(game: Game) -> dict[str, str]:
    return {name: stat.label for name, stat in game.pack.stats.items()}


def _names_people(game: Game, model: Model, name: str) -> bool:
    if isinstance(model, New):
        return model.new == "npc"
    question = questions_of(model).get(name)
    if question is None or question.among is None:
        return False
    source = str(_start(_parsed(question.among)).value)
    rule = Scope(game).rule(source)
    return source in _PEOPLE or (rule is not None and (rule.type == "person" or rule.of == "people"))


def _start(node: Node) -> Node:
    """What a list is drawn from, such as the `pcs` of `pcs - you where it.harm`."""
    while node.parts and node.kind in ("operator", "list"):
        node = node.parts[0]
    return node


def _parsed(source: Expression) -> Node:
    try:
        return parse(source)
    except ExpressionError:
        return Node("constant", None)
