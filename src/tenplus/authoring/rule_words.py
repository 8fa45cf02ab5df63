"""Standing rules, triggers, requirements, rolls and amounts as sentences, for `part_words`."""

from collections.abc import Callable, Iterable
from typing import Any

from pydantic import BaseModel, ValidationError

from tenplus.rules.expressions import Expression, ExpressionError
from tenplus.rules.moves import Boost, Change, Need, RollRule, Trigger
from tenplus.rules.pack import Amount
from tenplus.rules.steps import Part
from tenplus.rules.wording import Line, Scope, condition_words, steps_words
from tenplus.rules.wording.changes import change_pieces, modifier_pieces
from tenplus.rules.wording.expressions import part_words, template_words
from tenplus.rules.wording.grammar import joined, quoted, sentence
from tenplus.rules.wording.paragraphs import Piece, in_one_line
from tenplus.rules.wording.prose import Prose
from tenplus.rules.wording.setting import Setting
from tenplus.rules.wording.steps import signed
from tenplus.rules.wording.telling import Teller


def rule_lines(scope: Scope, model: type[BaseModel] | None, value: Any) -> list[Line]:
    """No lines for any other model, or for a value that a sentence would not tell in full."""
    if model is None or model not in _TELLERS:
        return []
    # An entry's own label may have gone into the heading above it.
    whole = {"label": ""} | value if model is Amount and isinstance(value, dict) else value
    try:
        rule = model.model_validate(whole)
        return _TELLERS[model](scope.within(rule), rule)
    except (ValidationError, ExpressionError, KeyError):
        return []  # It is half written, or names a procedure that this version of the game lacks.


def _change(scope: Scope, change: Change) -> list[Line]:
    return _labelled(scope, change, change_pieces(Teller(change), Setting(scope, Prose([])), change))


def _modifier(scope: Scope, boost: Boost) -> list[Line]:
    return _labelled(scope, boost, modifier_pieces(Teller(boost), Setting(scope, Prose([])), boost))


def _labelled(scope: Scope, boost: Boost, pieces: Iterable[Piece]) -> list[Line]:
    words, label = in_one_line("", list(pieces)), template_words(scope, boost.label)
    return [Line(f"{label}: {words}" if label else words)] if words else []


def _trigger(scope: Scope, trigger: Trigger) -> list[Line]:
    steps = steps_words(scope.game, trigger.do, scope) or [Line("Nothing happens yet.")]
    return [Line(f"As soon as {condition_words(scope.game, trigger.when, scope)}:", tuple(steps))]


def _need(scope: Scope, need: Need) -> list[Line]:
    words = sentence(f"only if {condition_words(scope.game, need.need, scope)}")
    reason = template_words(scope, need.reason)
    return [Line(f"{words} Otherwise: {quoted(reason)}" if reason else words)]


def _roll(scope: Scope, roll: RollRule) -> list[Line]:
    if roll.model_fields_set - {"stat", "modifiers"}:
        return []
    stats = [f"+{scope.named(id) or id} {when}".strip() for id, when in roll.stat.items()]
    added, others = joined(stats, "or") or "+nothing", roll.modifiers
    if not stats and others and others[0].model_fields_set == {"label", "plus"}:
        first, *others = others
        sign = signed(words := part_words(scope, first.plus))[0]
        added = f"{sign}{template_words(scope, first.label)} ({words})"
    return [Line(f"Roll {added}."), *(line for boost in others for line in _modifier(scope, boost))]


def _part(scope: Scope, part: Part) -> list[Line]:
    label = template_words(scope, part.label)
    words = signed(part_words(scope, part.plus))
    if part.when is not True:
        words += f", if {condition_words(scope.game, part.when, scope)}"
    return [Line(f"{label}: {words}" if label else words)]


def _amount(scope: Scope, amount: Amount) -> list[Line]:
    name = amount.label or "It"
    parts = tuple(line for part in amount.parts for line in _part(scope, part))
    lines = [Line(f"{name} is the sum of:", parts) if parts else Line(f"{name} has no parts of its own.")]
    if asked := tuple(Line(template_words(scope, one.wording)) for one in amount.inputs.values()):
        lines.append(Line("It can be told:", asked))
    bounds: dict[str, Expression | None] = {"at least": amount.min, "at most": amount.max}
    if told := [f"{word} {part_words(scope, bound)}" for word, bound in bounds.items() if bound is not None]:
        lines.append(Line(f"It is {joined(told)}."))
    steps = tuple(steps_words(scope.game, amount.do, scope))
    return [*lines, Line("Then:", steps) if steps else Line("It has no steps, so it changes no sheet.")]


_TELLERS: dict[type[BaseModel], Callable[[Scope, Any], list[Line]]] = {
    Change: _change,
    Boost: _modifier,
    Trigger: _trigger,
    Need: _need,
    RollRule: _roll,
    Part: _part,
    Amount: _amount,
}
