"""Pack data, as a form. A step is shown only if writing it back would give the same step."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal

from pydantic import ValidationError

from tenplus.authoring.editing import Data
from tenplus.authoring.released_form import form as f
from tenplus.authoring.released_form.offers import Offers
from tenplus.authoring.released_form.to_move import Writer, escaped
from tenplus.errors import RequestError
from tenplus.rules.bands import parse_span
from tenplus.rules.reference import unfilled
from tenplus.rules.steps import VERBS

_COUNTER = re.compile(r"counters\['([^']+)'\]")
_LONGEST_QUOTE = 240
_WORDED = ("say", "stop", "label", "text", "yes_no", "number", "one_of", "some_of", "when", "reason")
_DOES = {
    "say": "Says", "stop": "Stops the move", "ask": "Asks", "choose": "Offers a choice",
    "choose_up_to": "Offers a choice", "add": "Changes a sheet", "remove": "Changes a sheet",
    "set": "Changes a sheet", "let": "Works out a value", "hold": "Gives hold", "forward": "Gives forward",
    "ongoing": "Gives an ongoing bonus", "owe": "Calls for another move", "make": "Makes another move",
    "call": "Follows one of the game’s procedures", "dice": "Rolls other dice", "do": "Several steps",
}  # fmt: skip
#: Keys that a form leaves exactly as they are, and how it says so.
UNSHOWN = {
    "like": "it shares another move’s roll and results",
    "by": "who may make it",
    "inputs": "what it asks before it starts",
    "requires": "when it can be made",
    "confirm": "the question that makes sure it is meant",
    "at": "when it falls due",
    "joins": "how it joins another roll",
    "bands": "its own bands",
    "changes": "how it changes other moves",
    "house": "its house rulings",
}


class MoveInForm:
    """The `form` of a move that has passed its checks, and the `writer` that turns one back."""

    def __init__(self, move: Mapping[str, Any], offers: Offers) -> None:
        self._kept: Data = {}
        self.writer = Writer(offers, move, self._kept)
        try:
            self.form = self._form(move, offers)
        except ValidationError:
            raise RequestError(
                "This move has more steps than the form can hold. Edit its YAML.", 422
            ) from None

    def written(self, form: f.MoveForm) -> Data:
        """The move with this form's changes. What was not changed stays spelled as it was."""
        old = self.writer.old
        before, after = self.writer.move(self.form), self.writer.move(form)
        changed = {key: value for key, value in after.items() if value != before[key] or key == "name"}
        # Within these, too, each part that was not changed keeps its spelling.
        for key in ("results", "options"):
            if key in changed and before[key] and after[key]:
                untouched = [part for part, was in before[key].items() if after[key].get(part) == was]
                changed[key] = after[key] | {part: old[key][part] for part in untouched}
        move = {**old, **changed}
        return {key: move[key] for key in _merged_order(old, after) if move.get(key) is not None}

    def _form(self, move: Mapping[str, Any], offers: Offers) -> f.MoveForm:
        roll, results = move.get("roll"), move.get("results", {})
        return f.MoveForm(
            **{key: move.get(key, "") for key in ("name", "group", "trigger", "text", "hold_name")},
            target=_target(move.get("target")),
            once=move.get("once"),
            before=f.Block(**self._block(move.get("do"))),
            roll=None if roll is None else self._roll(roll, move.get("name", "")),
            results=[self._result(band, results.get(band)) for band in _bands(results, offers)],
            options=self._options(move.get("options", {})),
            after=f.Block(**self._block(move.get("after"))),
            spend=f.Block(**self._block(move.get("spend"))),
        )

    def _keep(self, kind: str, value: Any) -> str:
        ref = f"{kind}-{len(self._kept)}"
        self._kept[ref] = value
        return ref

    def _roll(self, written: Any, name: str) -> f.Roll:
        rule = _roll_in_full(written)
        stats = rule.get("stat", {})
        if not isinstance(stats, dict):
            stats = dict.fromkeys(_listed(stats), "")
        modifiers, plus = list(rule.get("modifiers", [])), 0
        if modifiers and _is_forms_own(modifiers[0], name):
            plus = modifiers.pop(0)["plus"]
        return f.Roll(
            stats=stats,
            questions=[self._question(question) for question in rule.get("questions", [])],
            plus=plus,
            modifiers=[self._modifier(modifier) for modifier in modifiers],
        )

    def _question(self, question: str | Data) -> f.Question:
        if isinstance(question, str):
            return f.Question(text=question)
        return f.Question(text=question["text"], ref=self._keep("question", question))

    def _modifier(self, modifier: Data) -> f.Kept:
        words = unfilled(modifier.get("label") or "A modifier")
        return f.Kept(ref=self._keep("modifier", modifier), words=words)

    def _result(self, band: str, written: Any) -> f.Result:
        return f.Result(band=band, **self._block(written))

    def _block(self, written: Any) -> Data:
        steps = [self._choose(step) or self._effect(step) for step in _listed(written)]
        if steps and isinstance(steps[0], f.Say):
            return {"text": steps[0].text, "steps": steps[1:]}
        return {"steps": steps}

    def _options(self, options: Mapping[str, Any]) -> list[f.Option]:
        return [self._option(id, rule) for id, rule in options.items()]

    def _option(self, id: str, written: str | Data) -> f.Option:
        rule: Data = {"text": written} if isinstance(written, str) else written
        return f.Option(
            text=_unescaped(rule["text"]),
            steps=[self._effect(step) for step in _listed(rule.get("do"))],
            ref=self._keep("option", (id, rule)),
        )

    def _choose(self, step: Any) -> f.Choose | None:
        if not isinstance(step, dict):
            return None
        head = {key: value for key, value in step.items() if key != "options"}
        try:
            guess = f.Choose(
                count=head.get("choose", head.get("choose_up_to", 0)),
                up_to="choose_up_to" in head,
                by=head.get("by", "you"),
                repeat=head.get("repeat", False),
            )
        except ValidationError:
            return None
        if self.writer.choose(guess) != head:
            return None
        return guess.model_copy(update={"options": self._options(step.get("options", {})) or None})

    def _effect(self, step: Any) -> f.Effect:
        return self._shown_effect(step) or f.Kept(ref=self._keep("step", step), words=_in_words(step))

    def _shown_effect(self, step: Any) -> f.Effect | None:
        """None unless the form would write the very same step back."""
        if isinstance(step, dict) and list(step) == ["say"]:
            step = step["say"]
        expected = step.strip() if isinstance(step, str) else step
        with suppress(ValidationError, RequestError):
            guess = _guess(step)
            if guess and self.writer.step(guess) == expected:
                return guess
        return None


def _listed(written: Any) -> list[Any]:
    """A pack may leave out an empty list, and write a list of one as that one."""
    if written is None:
        return []
    if isinstance(written, list):
        return written
    return [written]


def _unescaped(text: str) -> str:
    return text.replace("{{", "{")


def _merged_order(old: Iterable[str], usual: Iterable[str]) -> list[str]:
    """The old keys in their order, with each new one after all those that usually come before it."""
    keys = list(old)
    place = 0
    for key in usual:
        if key not in keys:
            keys.insert(place, key)
        place = max(place, keys.index(key) + 1)
    return keys


def _target(written: Any) -> Literal["none", "required", "optional"]:
    if written is None:
        return "none"
    if isinstance(written, dict) and written.get("optional"):
        return "optional"
    return "required"


def _roll_in_full(written: Any) -> Data:
    if written == "nothing":
        return {}
    if isinstance(written, dict):
        return written
    return {"stat": written}


def _is_forms_own(modifier: Data, name: str) -> bool:
    """Whether it is what the form writes for its own number: a plain amount, under the move's name."""
    plus = modifier.get("plus")
    if type(plus) is not int or not 0 < abs(plus) < 99:
        return False
    return modifier == {"label": escaped(name), "plus": plus}


def _bands(results: Mapping[str, Any], offers: Offers) -> list[str]:
    """The move's results in their order, with each band that it lacks above the next one down."""
    keys = list(results)
    for band in offers.bands:
        if band.id not in keys:
            lower = (n for n, key in enumerate(keys) if _top(key) < _top(band.id))
            keys.insert(next(lower, len(keys)), band.id)
    return keys


def _top(key: str) -> float:
    """The highest total that a result's key covers. Of those that are words, only a miss sorts low."""
    if span := parse_span(key):
        return span.high
    return -math.inf if key == "miss" else math.inf


def _guess(step: Any) -> f.Effect | None:
    """The effect that a step looks like. It may have keys that the effect leaves out."""
    if isinstance(step, str):
        return f.Say(text=_unescaped(step))
    on, when = step.get("for", "you"), step.get("when", "")
    match step:
        case {"hold": amount}:
            return f.Hold(amount=amount, on=on)
        case {"forward": amount}:
            return f.Bonus(kind="forward", amount=amount, when=_unescaped(when), on=on)
        case {"ongoing": amount}:
            return f.Bonus(kind="ongoing", amount=amount, when=_unescaped(when), on=on)
        case {"add": int(amount), "to": place}:
            return _track(place, amount, on)
        case {"remove": int(amount), "from": place}:
            return _track(place, -amount, on)
        case {"call": name}:
            return f.Procedure(name=name, given=step.get("with", {}), on=on)
    return None


def _track(place: str, amount: int, on: Any) -> f.Track:
    if counter := _COUNTER.fullmatch(place):
        return f.Track(kind="counter", name=counter[1], amount=amount, on=on)
    return f.Track(kind="track", name=place, amount=amount, on=on)


def _in_words(step: Any) -> str:
    """What a step that the form cannot show does, with enough of its text to know it by."""
    if isinstance(step, str):
        step = {"say": step}
    verb = next(verb for verb in VERBS if verb in step)
    does = _DOES.get(verb, "Changes a roll or a race")
    if "if" in step:
        does += ", in some cases"
    quoted = " … ".join(dict.fromkeys(unfilled(text) for text in _texts(step)))
    if not quoted:
        return f"{does}."
    if len(quoted) >= _LONGEST_QUOTE:
        whole_words, _, _ = quoted[: _LONGEST_QUOTE - 4].rpartition(" ")
        quoted = f"{whole_words} …"
    return f"{does}: “{quoted}”"


def _texts(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts(inner, "text" if key == "options" else name)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner, key)
    elif isinstance(value, str) and key in (*_WORDED, "do", "else"):
        yield value
