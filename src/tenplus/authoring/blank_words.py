"""The words that the editor shows in each blank of a draft, in place of its expression."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from tenplus.authoring.forms import forms
from tenplus.authoring.lenient import read_draft
from tenplus.authoring.shapes import Shape, entries, shape_at
from tenplus.rules.expressions import ExpressionError, is_dice, parse
from tenplus.rules.game import Game
from tenplus.rules.moves import Change
from tenplus.rules.problems import Address
from tenplus.rules.screen import GmMove
from tenplus.rules.steps import Step
from tenplus.rules.wording import Scope, condition_words, expression_words, place_words
from tenplus.rules.wording.expressions import Wording, dice_words
from tenplus.rules.wording.steps import scope_for

#: For each expression and place: `at` (within the part), its `source` and its `words`.
Words: TypeAlias = list[dict[str, Any]]


class _Blank(NamedTuple):
    wants: str = ""
    """As forms.toml has it, such as "condition"."""
    place: Any = None
    """Where the value goes, if its step changes a field."""


def words_for(game: Game, at: Address, value: Any) -> Words:
    """`value` is the spelled-out draft of the part at `at`, valid or not. Empty blanks are left out."""
    draft = read_draft(game, at, value)
    scope = Scope(draft.game).within([*draft.borrowed, draft.part])
    if draft.at[:1] == ("kinds",):
        scope = replace(scope, you="it", them="it")
    return list(_blanks(scope, shape_at(draft.at), value, (), _Blank()))


def _blanks(scope: Scope, shape: Shape, value: Any, at: Address, blank: _Blank) -> Iterator[Any]:
    shape = shape.of(value)
    if shape.holds in ("expression", "place") and isinstance(value, str | int) and value != "":
        yield {"at": list(at), "source": value, "words": _worded(scope, shape.holds, value, blank)}
    for key, item in entries(value):
        if shape.key and shape.key.holds == "place" and key:
            yield {"at": [*at, key], "source": key, "words": place_words(scope.game, key, scope)}
        if shape.model:
            if key == "default" and _is_plain_text(value):
                continue
            wants = forms()["models"][shape.model.__name__]["keys"].get(key, {}).get("wants", "")
            blank = _Blank(wants, value.get(wants.removeprefix("like.")) if "like." in wants else None)
        yield from _blanks(_scope_of(key, shape, value, scope), shape.within(key), item, (*at, key), blank)


def _scope_of(key: str | int, shape: Shape, value: Any, scope: Scope) -> Scope:
    """Who `you` and `them` are in one key of a value."""
    if shape.model is GmMove:
        return replace(scope, them="the target")
    if shape.model is Change:
        return _in_a_change(key, value, scope)
    is_a_step = shape.model is not None and issubclass(shape.model, Step)
    if is_a_step and key != "for" and isinstance(value.get("for"), str) and value["for"]:
        return scope_for(scope, Step.model_construct(each=value["for"]))[0]
    return scope


def _in_a_change(key: str | int, change: dict[str, Any], scope: Scope) -> Scope:
    """`you` is whoever rolls or deals. The steps after an amount are done to whoever has the change."""
    if change.get("whose", "own") == "own" or change.get("field"):
        return scope
    if not change.get("amount"):
        return replace(scope, you="the roller", them="the roller")
    return replace(scope, you="the dealer", them="you" if key == "after" else "the dealer")


def _is_plain_text(record: dict[str, Any]) -> bool:
    """Whether the default of a field or question is text or a choice, and so no expression."""
    is_a_choice = any(record["default"] == id for id, _ in entries(record.get("choices")))
    return record.get("type") == "text" or "text" in record or is_a_choice


def _worded(scope: Scope, holds: str, source: str | int, blank: _Blank) -> str:
    game, wanted = scope.game, blank.wants
    if holds == "place":
        return place_words(game, source, scope)
    if wanted == "condition":
        return condition_words(game, source, scope)
    if wanted in ("dice", "bonus", "signed") and is_dice(source):
        return dice_words(scope, str(source))
    if isinstance(blank.place, str):
        with suppress(ExpressionError):
            return Wording(scope).value(parse(source), scope.choices(str(parse(blank.place).value)))
    return expression_words(game, source, scope)
