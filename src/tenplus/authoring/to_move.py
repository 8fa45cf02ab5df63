"""A form, as pack data."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from tenplus.authoring import form as f
from tenplus.authoring.offers import Offers
from tenplus.errors import RequestError
from tenplus.importing.writing.names import slug
from tenplus.rules.expressions import PLACEHOLDER

Data: TypeAlias = dict[str, Any]

ASK_WHO = "Who?"
_BRACE = re.compile(r"\{(?:[^{}]+\})?")
_QUOTE = re.compile("['\"‘’“”]")


def escaped(text: str, old: str = "") -> str:
    """Braces in a pack hold expressions, which can read secrets. A form adds none but two names."""
    live = {"{you}", "{target}", *(found[0] for found in PLACEHOLDER.finditer(old) if found[1])}
    return _BRACE.sub(lambda found: found[0] if found[0] in live else "{" + found[0], text)


def all_steps(form: f.MoveForm) -> Iterator[f.Step]:
    for block in (form.before, *form.results, form.after, form.spend):
        for step in block.steps:
            yield step
            for option in (step.options or ()) if isinstance(step, f.Choose) else ():
                yield from option.steps
    for option in form.options:
        yield from option.steps


@dataclass(frozen=True)
class Writer:
    """`old` is the move being edited, and `kept` its parts by the refs that its form has."""

    offers: Offers
    old: Mapping[str, Any]
    kept: Mapping[str, Any]

    def move(self, form: f.MoveForm) -> Data:
        """Every key that a form decides, in a pack's order. None leaves one out."""
        # A move that is like another has that one's roll, and one that joins a roll may follow its dice.
        rolls = form.roll is not None or "like" in self.old
        results = {r.band: steps for r in form.results if rolls and (steps := self.block(r))}
        return {
            "name": form.name,
            "group": form.group or None,
            "trigger": form.trigger or None,
            "text": form.text or None,
            "once": form.once,
            "target": self.target(form),
            "do": self.block(form.before),
            "roll": self.roll(form.roll, form.name) if form.roll else None,
            "results": results or None,
            "options": self.options(form.options) or None,
            "after": self.block(form.after) if rolls or "joins" in self.old else None,
            "hold_name": form.hold_name or None,
            "spend": self.block(form.spend),
        }

    def target(self, form: f.MoveForm) -> Any:
        aimed = any(getattr(step, "on", getattr(step, "by", "")) == "target" for step in all_steps(form))
        if form.target == "none" and not aimed:
            return None
        old = self.old.get("target", ASK_WHO)
        rule = {"label": old} if isinstance(old, str) else {k: v for k, v in old.items() if k != "optional"}
        if form.target == "optional":
            return rule | {"optional": True}
        return rule["label"] if list(rule) == ["label"] else rule

    def roll(self, roll: f.Roll, name: str) -> Any:
        for stat in roll.stats:
            self.offered(stat, self.offers.stats, "stat")
        old = self.old.get("roll")
        stats: Any = dict(roll.stats) if any(roll.stats.values()) else list(roll.stats)
        questions = [self.question(question) for question in roll.questions if question.text]
        own = [{"label": escaped(name), "plus": roll.plus}] if roll.plus else []
        rule = {
            "stat": stats[0] if isinstance(stats, list) and len(stats) == 1 else stats,
            "questions": questions,
            "modifiers": own + [self.recall(modifier.ref, "modifier") for modifier in roll.modifiers],
        }
        rule = {key: value for key, value in rule.items() if value}
        rule |= {key: old[key] for key in ("per_yes", "dice") if isinstance(old, dict) and key in old}
        if list(rule) == ["stat"] and not isinstance(rule["stat"], dict) and rule["stat"] != "nothing":
            return rule["stat"]
        return rule or "nothing"

    def question(self, question: f.Question) -> Any:
        if not question.ref:
            return question.text
        return self.recall(question.ref, "question") | {"text": question.text}

    def block(self, block: f.Block) -> Any:
        return self.steps([f.Say(text=block.text), *block.steps])

    def steps(self, steps: Sequence[f.Step]) -> Any:
        written = [self.step(step) for step in steps if not isinstance(step, f.Say) or step.text]
        return written[0] if len(written) == 1 else written or None

    def step(self, step: f.Step) -> Any:
        match step:
            case f.Kept():
                return self.recall(step.ref, "step")
            case f.Say():
                return escaped(step.text)
            case f.Choose():
                return self.choose(step)
            case f.Hold():
                written: Data = {"hold": step.amount}
            case f.Bonus():
                if isinstance(step.amount, str) and not self.offers.advantage:
                    raise RequestError("This game has no Advantage or Disadvantage. Give a number.", 422)
                written = {step.kind: step.amount} | ({"when": escaped(step.when)} if step.when else {})
            case f.Track():
                place = self.place(step)
                written = (
                    {"remove": -step.amount, "from": place}
                    if step.amount < 0
                    else {"add": step.amount, "to": place}
                )
            case f.Procedure():
                self.offered(step.name, self.offers.procedures, "procedure")
                written = {"call": step.name} | ({"with": dict(step.given)} if step.given else {})
        return written if step.on == "you" else written | {"for": step.on}

    def place(self, step: f.Track) -> str:
        if step.kind == "track":
            return self.offered(step.name, self.offers.tracks, "track")
        if not self.offers.counters:
            raise RequestError("Characters in this game have no counters of their own.", 422)
        if not step.name or _QUOTE.search(step.name):
            raise RequestError("Give the counter a name, with no quotes or apostrophes in it.", 422)
        return f"counters['{step.name}']"

    def choose(self, step: f.Choose) -> Data:
        written: Data = {"choose_up_to" if step.up_to else "choose": step.count}
        written |= {"by": step.by} if step.by != "you" else {}
        written |= {"repeat": True} if step.repeat else {}
        return written if step.options is None else written | {"options": self.options(step.options)}

    def options(self, options: Sequence[f.Option]) -> Data:
        olds: list[tuple[str, Data]] = [self.recall(o.ref, "option") if o.ref else ("", {}) for o in options]
        written: Data = {}
        for option, (id, old) in zip(options, olds, strict=True):
            if not (option.text or option.steps):
                continue
            if not option.text:
                raise RequestError("An option has an effect but no words. Say what it is.", 422)
            if not id or id in written:
                id = slug(option.text, {*written, *(id for id, _ in olds)}, words=3, fallback="option")
            rule = {"text": escaped(option.text, old.get("text", ""))}
            rule |= {key: value for key, value in old.items() if key not in ("text", "do")}
            rule |= {"do": self.steps(option.steps)} if self.steps(option.steps) else {}
            written[id] = rule["text"] if len(rule) == 1 else rule
        return written

    def recall(self, ref: str, kind: str) -> Any:
        if not ref.startswith(kind) or ref not in self.kept:
            raise RequestError(
                "The form keeps a rule that this move does not have. Open the move again.", 422
            )
        return self.kept[ref]

    def offered(self, id: str, known: Mapping[str, object], what: str) -> str:
        if id not in known:
            raise RequestError(f"There is no {what} called “{id}” for this move to use.", 422)
        return id
