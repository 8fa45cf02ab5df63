"""What things are called, and a use of one in words."""

from typing import Any

from tenplus.authoring.forms import forms
from tenplus.authoring.lenient import leniently
from tenplus.authoring.shapes import PACK, Shape, keys_of
from tenplus.authoring.uses.rewriting import shape_and_value
from tenplus.rules.base import titled
from tenplus.rules.game import Game
from tenplus.rules.problems import Address
from tenplus.rules.questions import Question
from tenplus.rules.steps import Step
from tenplus.rules.wording import Scope, expression_words, step_words
from tenplus.rules.wording.expressions import template_words
from tenplus.rules.wording.grammar import band_words

_LABELS = ("name", "label", "text")
_WORDINGS = ("yes_no", "number", "text", "one_of", "some_of")
_LONGEST = 200


def label_key(shape: Shape, value: Any) -> Address | None:
    """Where an entry keeps what it is called. None if it has only its id, and empty if it is that text."""
    model = shape.of(value).model
    if model is None:
        return () if shape.kind == "text" else None
    if model is Question:
        return next(((key,) for key in _WORDINGS if key in value), None)
    if value.get("tool"):
        return ("tool",)
    return next(((key,) for key in _LABELS if key in keys_of(model)), None)


def label_of(shape: Shape, id: str, value: Any) -> str:
    key = label_key(shape, value)
    if key is None:
        return titled(id)
    return str((value.get(key[0]) if key else value) or titled(id))


class Teller:
    """Words for places in one game."""

    def __init__(self, game: Game, spelled: Any) -> None:
        self.game = game
        self.spelled = spelled
        self._scopes: dict[Address, Scope] = {}

    def name(self, at: Address) -> str:
        """What the entry or page that holds an address is called."""
        entry = _entry_of(at)
        if not entry:
            return str(forms()["models"]["Pack"]["keys"][at[0]]["label"]) if at else self.game.name
        shape, value = shape_and_value(self.spelled, entry)
        return label_of(shape, str(entry[-1]), value)

    def words(self, at: Address) -> str:
        """Such as "On a 7–9: You take 2 Harm." It does not name the entry that it lies in."""
        entry = _entry_of(at)
        scope = self._scope(entry)
        shape, value = shape_and_value(self.spelled, entry)
        if at[-3:-1] == ("roll", "stat"):
            return f"It rolls +{scope.named(str(at[-1]))}."
        trail = []
        for key in at[len(entry) :]:
            holder = shape.of(value)
            shape, value = holder.within(key), value[key]
            if shape.kind == "step":
                break
            trail.append(self._heading(scope, holder, key, shape, value))
        where = " › ".join(filter(None, trail if entry else trail[1:]))
        words = ": ".join(filter(None, [where, self._what(scope, at, shape, value)])) or self.name(at)
        return words if len(words) <= _LONGEST else f"{words[: _LONGEST - 1]}…"

    def _scope(self, entry: Address) -> Scope:
        if entry not in self._scopes:
            root = leniently(*shape_and_value(self.spelled, entry)) if entry else None
            self._scopes[entry] = Scope(self.game).within(root)
        return self._scopes[entry]

    def _heading(self, scope: Scope, holder: Shape, key: str | int, shape: Shape, value: Any) -> str:
        if isinstance(key, int) or (holder.model and key == "results"):
            return ""
        if holder.model and key in keys_of(holder.model):
            form = forms()["models"][holder.model.__name__]["keys"][key]
            return "" if form.get("bare") else str(form["label"])
        if shape.item and shape.item.kind == "step":
            return f"On {band_words(key)}"
        if shape.kind == "record":
            return template_words(scope, label_of(shape, key, value))
        if holder.key and holder.key.holds == "place":
            return expression_words(self.game, key, scope)
        return scope.named(key) or (scope.label(key) if scope.rule(key) else titled(key))

    def _what(self, scope: Scope, at: Address, shape: Shape, value: Any) -> str:
        if shape.kind == "step":
            step = leniently(*shape_and_value(self.spelled, _innermost_step(self.spelled, at)))
            assert isinstance(step, Step)
            return step_words(self.game, step, scope)
        if not isinstance(value, str | int):
            return ""
        if shape.holds in ("expression", "place"):
            return expression_words(self.game, value, scope)
        if shape.holds == "template":
            return template_words(scope, str(value))
        return self._named(scope, str(value))

    def _named(self, scope: Scope, id: str) -> str:
        pack = self.game.pack
        if id in pack.kinds:
            return pack.kinds[id].name
        if id in pack.amounts:
            return pack.amounts[id].label
        return scope.named(id) or (scope.label(id) if scope.rule(id) else id)


def _entry_of(at: Address) -> Address:
    """The move, playbook or other entry in which an address lies. Empty if it lies in a page of the game."""
    if at[:1] == ("playbooks",) and at[2:3] == ("moves",) and len(at) > 3:
        return at[:4]
    if at[:1] == ("catalogue",):
        return at[:3] if len(at) > 2 else ()
    entries = ("moves", "traits", "playbooks", "kinds", "random_tables", "ready_made", "procedures")
    return at[:2] if len(at) > 1 and at[0] in (*entries, "amounts", "races") else ()


def _innermost_step(spelled: Any, at: Address) -> Address:
    shape, value, found = PACK, spelled, at
    for depth, key in enumerate(at, 1):
        shape, value = shape.of(value).within(key), value[key]
        if shape.kind == "step":
            found = at[:depth]
    return found
