"""Any value of a pack in words, for showing both sides of a conflict and what a version changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tenplus.authoring.forms import forms
from tenplus.authoring.rule_words import rule_lines
from tenplus.authoring.shapes import ANYTHING, PACK, Shape, entries, keys_of
from tenplus.authoring.spelling import spelled_out
from tenplus.rules.base import titled
from tenplus.rules.game import Game
from tenplus.rules.problems import Address
from tenplus.rules.screen import GmMove
from tenplus.rules.steps import VERBS, Step, Steps
from tenplus.rules.wording import Line, Scope, condition_words, place_words, steps_words
from tenplus.rules.wording.expressions import part_words, template_words
from tenplus.rules.wording.grammar import dashed
from tenplus.rules.wording.steps import name_of

_INDENT = "  "
#: For each kind of id, a key of a step that holds one.
_KEYS_OF_IDS = {"procedure": "call", "amount": "amount", "race": "start", "random table": "roll_on"}


def value_words(game: Game, address: Address, written: Any) -> list[str]:
    """Lines that tell the value at an address. Those that come under another start with more spaces.

    The value need not be valid, nor the one that the game has there. None, for no value, gives no lines.
    """
    if written is None:
        return []
    shape = _shape_at(address)
    form = _form_of(_shape_at(address[:-1]), address[-1]) if address else {}
    value = spelled_out(shape, written)
    teller = _Teller(_scope_at(game, address))
    return list(_indented(teller.lines(shape, value, form)))


def _shape_at(address: Address) -> Shape:
    """The address is one in a pack as it is written, where a lone step has no list around it."""
    shape = PACK
    for key in address:
        if shape.kind == "list" and isinstance(key, str):
            shape = shape.within(0)
        if shape.kind == "step":
            keys = (keys_of(model) for model in VERBS.values())
            shape = next((each[str(key)] for each in keys if key in each), ANYTHING)
        else:
            shape = shape.of({} if isinstance(key, str) else []).within(key)
    return shape


def _form_of(holder: Shape, key: str | int) -> dict[str, Any]:
    """What the editor says of a key. Empty for one that is the author's own."""
    models = VERBS.values() if holder.kind == "step" else [holder.model] if holder.model else []
    known = (forms()["models"][model.__name__]["keys"] for model in models)
    return next((keys[key] for keys in known if key in keys), {})


def _scope_at(game: Game, address: Address) -> Scope:
    if any(_shape_at(address[: end + 1]).of({}).model is GmMove for end in range(len(address))):
        return _of_a_gm_move(Scope(game))
    move = next((game.moves[key] for key in reversed(address) if key in game.moves), None)
    return Scope(game).within(move) if move else Scope(game)


def _of_a_gm_move(scope: Scope) -> Scope:
    """Its steps are done to its target."""
    return replace(scope, them="the target")


def _indented(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield line.text
        yield from (_INDENT + text for text in _indented(line.lines))


@cache
def _steps_reader() -> TypeAdapter[list[Step]]:
    return TypeAdapter(Steps)


class _Teller:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def lines(self, shape: Shape, value: Any, form: dict[str, Any]) -> list[Line]:
        if "step" in (shape.kind, shape.within(0).kind) and (told := self._steps(value)):
            return told
        shape = shape.of(value)
        if told := rule_lines(self.scope, shape.model, value):
            return told
        if not isinstance(value, dict | list):
            return [Line(self._plain(shape, value, form))]
        if isinstance(value, list):
            return self._list(shape.within(0), value, form)
        if shape.model and list(value) in (["text"], ["label"]):
            return [Line(template_words(self.scope, str(*value.values())))]
        shown = [(name, item) for name, item in entries(value) if not (shape.model and name == "source")]
        return [self._entry(shape, name, item) for name, item in shown]

    def _steps(self, value: Any) -> list[Line]:
        """No lines if they are not valid steps, which are then told key by key."""
        try:
            return steps_words(self.scope.game, _steps_reader().validate_python(value), self.scope)
        except ValidationError:
            return []

    def _list(self, shape: Shape, items: list[Any], form: dict[str, Any]) -> list[Line]:
        told = [lines for item in items if (lines := self.lines(shape, item, form))]
        if told and all(len(lines) == 1 and _is_a_word_or_two(lines[0]) for lines in told):
            return [Line(", ".join(lines[0].text for lines in told))]
        return [Line(first.text, (*first.lines, *rest)) for first, *rest in told]

    def _entry(self, shape: Shape, key: str, value: Any) -> Line:
        label = self._label(shape, key)
        if value is True and shape.within(key).kind == "flag":
            return Line(label)
        teller = _Teller(_of_a_gm_move(self.scope)) if shape.within(key).of(value).model is GmMove else self
        if shape.kind == "map" and isinstance(value, dict):
            label, value = _headed(label, value)
        lines = teller.lines(shape.within(key), value, _form_of(shape, key))
        if len(lines) > 1 or (lines and lines[0].lines):
            return Line(f"{label}:", tuple(lines))
        return Line(f"{label}: {lines[0].text}" if lines and lines[0].text else label)

    def _label(self, shape: Shape, key: str) -> str:
        if shape.model:
            return str(_form_of(shape, key).get("label", titled(str(key))))
        if shape.key and shape.key.holds:
            return self._plain(shape.key, key, {})
        return titled(key) if str(key)[:1].isalpha() else dashed(str(key))

    def _plain(self, shape: Shape, value: Any, form: dict[str, Any]) -> str:
        scope, holds = self.scope, shape.holds
        if isinstance(value, bool) or value is None:
            return "yes" if value else "no"
        if value in form.get("words", ()):
            return str(form["words"][value])
        if form.get("wants") == "condition":
            return condition_words(scope.game, value, scope)
        if holds == "expression":
            return part_words(scope, value)
        if holds == "place":
            return place_words(scope.game, value, scope)
        if holds == "template":
            return template_words(scope, str(value))
        if holds in _KEYS_OF_IDS:
            return name_of(scope.game, _KEYS_OF_IDS[holds], str(value))
        return (scope.named(str(value)) if holds or shape.kind == "value" else "") or str(value)


def _is_a_word_or_two(line: Line) -> bool:
    return len(line.text) <= 30 and not line.lines and not line.text.endswith(".")


def _headed(label: str, entry: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """An entry goes by what it calls itself, in place of its id."""
    for key in ("name", "label", "text"):
        if isinstance(entry.get(key), str) and entry[key]:
            return entry[key], {other: value for other, value in entry.items() if other != key}
    return label, entry
