"""A form, as pack data."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tenplus.authoring.editing import Data
from tenplus.authoring.released_form import form as f
from tenplus.authoring.released_form.offers import Offers
from tenplus.errors import RequestError
from tenplus.importing.writing.names import slug
from tenplus.rules.expressions import PLACEHOLDER

ASK_WHO = "Who?"
_BRACE = re.compile(r"\{(?:[^{}]+\})?")
_QUOTE = re.compile("['\"‘’“”]")


def escaped(text: str, old: str = "") -> str:
    """Braces in a pack hold expressions, which can read secrets. A form adds none but two names."""
    allowed = {"{you}", "{target}"}
    allowed |= {found[0] for found in PLACEHOLDER.finditer(old) if found[1]}

    def doubled(found: re.Match[str]) -> str:
        return found[0] if found[0] in allowed else "{" + found[0]

    return _BRACE.sub(doubled, text)


def all_steps(form: f.MoveForm) -> Iterator[f.Step]:
    for block in (form.before, *form.results, form.after, form.spend):
        for step in block.steps:
            yield step
            if isinstance(step, f.Choose):
                yield from _steps_of(step.options or ())
    yield from _steps_of(form.options)


def _steps_of(options: Sequence[f.Option]) -> Iterator[f.Step]:
    for option in options:
        yield from option.steps


def _involves_target(step: f.Step) -> bool:
    match step:
        case f.Kept() | f.Say():
            return False
        case f.Choose():
            return step.by == "target"
    return step.on == "target"


def _without_blanks(rule: Data) -> Data:
    return {key: value for key, value in rule.items() if value}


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
        has_after = rolls or "joins" in self.old
        results = self.results(form.results) if rolls else None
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
            "after": self.block(form.after) if has_after else None,
            "hold_name": form.hold_name or None,
            "spend": self.block(form.spend),
        }

    def results(self, results: Sequence[f.Result]) -> Data:
        written: Data = {}
        for result in results:
            if steps := self.block(result):
                written[result.band] = steps
        return written

    def target(self, form: f.MoveForm) -> Any:
        """A move whose steps involve a target gets one, whatever the form says."""
        if form.target == "none" and not any(map(_involves_target, all_steps(form))):
            return None
        old = self.old.get("target", ASK_WHO)
        rule: Data = {"label": old} if isinstance(old, str) else dict(old)
        rule.pop("optional", None)
        if form.target == "optional":
            return rule | {"optional": True}
        if list(rule) == ["label"]:
            return rule["label"]
        return rule

    def roll(self, roll: f.Roll, name: str) -> Any:
        """In its shortest spelling: a stat or a list of them, "nothing", or else the whole rule."""
        rule = _without_blanks(
            {
                "stat": self.stats(roll),
                "questions": [self.question(question) for question in roll.questions if question.text],
                "modifiers": self.modifiers(roll, name),
            }
        )
        old = self.old.get("roll")
        if isinstance(old, dict):
            rule |= {key: old[key] for key in ("stat_from", "per_yes", "dice") if key in old}
        if list(rule) == ["stat"]:
            # Written bare, a map would be read as the rule, and a stat called "nothing" as no stat.
            stat = rule["stat"]
            if not isinstance(stat, dict) and stat != "nothing":
                return stat
        return rule or "nothing"

    def stats(self, roll: f.Roll) -> str | list[str] | dict[str, str]:
        for stat in roll.stats:
            self.offered(stat, self.offers.stats, "stat")
        says_when_each_applies = any(roll.stats.values())
        if says_when_each_applies:
            return dict(roll.stats)
        ids = list(roll.stats)
        return ids[0] if len(ids) == 1 else ids

    def modifiers(self, roll: f.Roll, name: str) -> list[Data]:
        """The form's own number comes first, under the move's name."""
        kept = [self.recall(modifier.ref, "modifier") for modifier in roll.modifiers]
        if roll.plus:
            return [{"label": escaped(name), "plus": roll.plus}, *kept]
        return kept

    def question(self, question: f.Question) -> Any:
        if not question.ref:
            return question.text
        return self.recall(question.ref, "question") | {"text": question.text}

    def block(self, block: f.Block) -> Any:
        return self.steps([f.Say(text=block.text), *block.steps])

    def steps(self, steps: Sequence[f.Step]) -> Any:
        """None for no steps, and one step without its list."""
        written = [self.step(step) for step in steps if not isinstance(step, f.Say) or step.text]
        if len(written) == 1:
            return written[0]
        return written or None

    def step(self, step: f.Step) -> Any:
        match step:
            case f.Kept():
                return self.recall(step.ref, "step")
            case f.Say():
                return escaped(step.text)
            case f.Choose():
                return self.choose(step)
        written = self.effect(step)
        if step.on != "you":
            written["for"] = step.on
        return written

    def effect(self, step: f.Hold | f.Bonus | f.Track | f.Procedure) -> Data:
        """What it does, without on whom."""
        match step:
            case f.Hold():
                return {"hold": step.amount}
            case f.Bonus():
                return self.bonus(step)
            case f.Track():
                return self.track(step)
            case f.Procedure():
                return self.procedure(step)

    def bonus(self, step: f.Bonus) -> Data:
        if isinstance(step.amount, str) and not self.offers.advantage:
            raise RequestError("This game has no Advantage or Disadvantage. Give a number.", 422)
        written: Data = {step.kind: step.amount}
        if step.when:
            written["when"] = escaped(step.when)
        return written

    def track(self, step: f.Track) -> Data:
        if step.amount < 0:
            return {"remove": -step.amount, "from": self.place(step)}
        return {"add": step.amount, "to": self.place(step)}

    def procedure(self, step: f.Procedure) -> Data:
        written: Data = {"call": self.offered(step.name, self.offers.procedures, "procedure")}
        if step.given:
            written["with"] = dict(step.given)
        return written

    def place(self, step: f.Track) -> str:
        if step.kind == "track":
            return self.offered(step.name, self.offers.tracks, "track")
        if not self.offers.counters:
            raise RequestError("Characters in this game have no counters of their own.", 422)
        if not step.name or _QUOTE.search(step.name):
            raise RequestError("Give the counter a name, with no quotes or apostrophes in it.", 422)
        return f"counters['{step.name}']"

    def choose(self, step: f.Choose) -> Data:
        verb = "choose_up_to" if step.up_to else "choose"
        written: Data = {verb: step.count}
        if step.by != "you":
            written["by"] = step.by
        if step.repeat:
            written["repeat"] = True
        if step.options is not None:
            written["options"] = self.options(step.options)
        return written

    def options(self, options: Sequence[f.Option]) -> Data:
        """By id. An option that was there before keeps its own."""
        olds = [self.old_option(option) for option in options]
        old_ids = {id for id, _ in olds}
        written: Data = {}
        for option, (id, old) in zip(options, olds, strict=True):
            if not (option.text or option.steps):
                continue
            if not option.text:
                raise RequestError("An option has an effect but no words. Say what it is.", 422)
            if not id or id in written:
                id = slug(option.text, {*written, *old_ids}, words=3, fallback="option")
            written[id] = self.option(option, old)
        return written

    def old_option(self, option: f.Option) -> tuple[str, Data]:
        """The id and rule that it had, both empty if it is new."""
        if not option.ref:
            return "", {}
        id, rule = self.recall(option.ref, "option")
        return id, rule

    def option(self, option: f.Option, old: Data) -> Any:
        """Just its text, if it has no more."""
        rule = {"text": escaped(option.text, old.get("text", ""))}
        rule |= {key: value for key, value in old.items() if key not in ("text", "do")}
        if steps := self.steps(option.steps):
            rule["do"] = steps
        return rule["text"] if len(rule) == 1 else rule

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
