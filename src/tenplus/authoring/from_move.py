"""Pack data, as a form. A step is shown only if writing it back would give the same step."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from tenplus.authoring import form as f
from tenplus.authoring.offers import Offers
from tenplus.authoring.to_move import Data, Writer, escaped
from tenplus.errors import RequestError
from tenplus.rules.bands import parse_span
from tenplus.rules.reference import unfilled
from tenplus.rules.steps import VERBS

_COUNTER = re.compile(r"counters\['([^']+)'\]")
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
        target = move.get("target")
        optional = isinstance(target, dict) and target.get("optional")
        results = move.get("results", {})
        try:
            self.form = f.MoveForm(
                **{key: move.get(key, "") for key in ("name", "group", "trigger", "text", "hold_name")},
                target="none" if target is None else "optional" if optional else "required",
                once=move.get("once"),
                before=f.Block(**self._block(move.get("do"))),
                roll=None if move.get("roll") is None else self._roll(move["roll"], move.get("name", "")),
                results=[f.Result(band=b, **self._block(results.get(b))) for b in _bands(results, offers)],
                options=self._options(move.get("options", {})),
                after=f.Block(**self._block(move.get("after"))),
                spend=f.Block(**self._block(move.get("spend"))),
            )
        except ValidationError:
            raise RequestError(
                "This move has more steps than the form can hold. Edit its YAML.", 422
            ) from None

    def written(self, form: f.MoveForm) -> Data:
        """The move with this form's changes. What was not changed stays spelled as it was."""
        old = self.writer.old
        before, after = self.writer.move(self.form), self.writer.move(form)
        changed = {key: value for key, value in after.items() if value != before[key] or key == "name"}
        for key in changed.keys() & {"results", "options"}:
            if before[key] and after[key]:
                same = {
                    part: old[key][part] for part, was in before[key].items() if after[key].get(part) == was
                }
                changed[key] = after[key] | same
        keys = list(old)
        for n, key in enumerate(order := list(after)):
            if key not in keys:
                keys.insert(max((keys.index(earlier) + 1 for earlier in order[:n]), default=0), key)
        move = {**old, **changed}
        return {key: move[key] for key in keys if move.get(key) is not None}

    def _keep(self, kind: str, value: Any) -> str:
        ref = f"{kind}-{len(self._kept)}"
        self._kept[ref] = value
        return ref

    def _roll(self, rule: Any, name: str) -> f.Roll:
        rule = {} if rule == "nothing" else rule if isinstance(rule, dict) else {"stat": rule}
        stats = rule.get("stat", {})
        modifiers, plus = list(rule.get("modifiers", [])), 0
        first = modifiers[0].get("plus") if modifiers else None
        if (
            type(first) is int
            and 0 < abs(first) < 99
            and modifiers[0] == {"label": escaped(name), "plus": first}
        ):
            plus = modifiers.pop(0)["plus"]
        return f.Roll(
            stats=stats if isinstance(stats, dict) else dict.fromkeys(_listed(stats), ""),
            questions=[
                f.Question(text=q)
                if isinstance(q, str)
                else f.Question(text=q["text"], ref=self._keep("question", q))
                for q in rule.get("questions", [])
            ],
            plus=plus,
            modifiers=[
                f.Kept(ref=self._keep("modifier", rule), words=unfilled(rule.get("label") or "A modifier"))
                for rule in modifiers
            ],
        )

    def _block(self, written: Any) -> Data:
        steps = [self._choose(step) or self._effect(step) for step in _listed(written)]
        if steps and isinstance(steps[0], f.Say):
            return {"text": steps[0].text, "steps": steps[1:]}
        return {"steps": steps}

    def _options(self, options: Mapping[str, Any]) -> list[f.Option]:
        rules = {id: {"text": rule} if isinstance(rule, str) else rule for id, rule in options.items()}
        return [
            f.Option(
                text=rule["text"].replace("{{", "{"),
                steps=[self._effect(step) for step in _listed(rule.get("do"))],
                ref=self._keep("option", (id, rule)),
            )
            for id, rule in rules.items()
        ]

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
        plain = step["say"] if isinstance(step, dict) and list(step) == ["say"] else step
        try:
            guess = _guess(plain)
            if guess and self.writer.step(guess) == (plain.strip() if isinstance(plain, str) else plain):
                return guess
        except (ValidationError, RequestError):
            pass
        return f.Kept(ref=self._keep("step", step), words=_in_words(step))


def _listed(written: Any) -> list[Any]:
    return [] if written is None else written if isinstance(written, list) else [written]


def _bands(results: Mapping[str, Any], offers: Offers) -> list[str]:
    """The move's results in their order, with each band that it lacks above the next one down."""
    keys = list(results)
    for band in offers.bands:
        if band.id not in keys:
            lower = (n for n, key in enumerate(keys) if _top(key) < _top(band.id))
            keys.insert(next(lower, len(keys)), band.id)
    return keys


def _top(key: str) -> float:
    span = parse_span(key)
    return span.high if span else -math.inf if key == "miss" else math.inf


def _guess(step: Any) -> f.Effect | None:
    if isinstance(step, str):
        return f.Say(text=step.replace("{{", "{"))
    on = step.get("for", "you")
    match step:
        case {"hold": amount}:
            return f.Hold(amount=amount, on=on)
        case {"forward": amount} | {"ongoing": amount}:
            when = step.get("when", "").replace("{{", "{")
            return f.Bonus(
                kind="forward" if "forward" in step else "ongoing", amount=amount, when=when, on=on
            )
        case {"add": int(amount), "to": place} | {"remove": int(amount), "from": place}:
            amount = amount if "add" in step else -amount
            if counter := _COUNTER.fullmatch(place):
                return f.Track(kind="counter", name=counter[1], amount=amount, on=on)
            return f.Track(kind="track", name=place, amount=amount, on=on)
        case {"call": name}:
            return f.Procedure(name=name, given=step.get("with", {}), on=on)
    return None


def _in_words(step: Any) -> str:
    step = {"say": step} if isinstance(step, str) else step
    does = _DOES.get(next(verb for verb in VERBS if verb in step), "Changes a roll or a race")
    texts = " … ".join(dict.fromkeys(unfilled(text) for text in _texts(step)))
    brief = texts if len(texts) < 240 else texts[:236].rpartition(" ")[0] + " …"
    if "if" in step:
        does += ", in some cases"
    return f"{does}: “{brief}”" if brief else f"{does}."


def _texts(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts(inner, "text" if key == "options" else name)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner, key)
    elif isinstance(value, str) and key in (*_WORDED, "do", "else"):
        yield value
