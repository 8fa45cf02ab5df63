"""Steps in plain English, by filling in the blanks of their sentences."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tenplus.rules.base import Model, titled
from tenplus.rules.expressions import Expression, Node
from tenplus.rules.game import Game
from tenplus.rules.questions import Question
from tenplus.rules.steps import VERBS, Add, Ask, Do, GainHold, Let, Option, Part, Remove, Say, Set, Step
from tenplus.rules.wording.expressions import (
    Wording,
    condition_words,
    dice_words,
    expression_words,
    parsed,
    part_words,
    template_words,
)
from tenplus.rules.wording.grammar import capital, dashed, is_plural, joined, plain, quoted, sentence
from tenplus.rules.wording.keeping import kept_words
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.sentences import FLAGS, INTO_A_PLACE, SENTENCES

_BLANK = re.compile(r"\{([^{}]+)\}")
_OPTIONAL_OR_BLANK = re.compile(r"\[([^\[\]]*)\]|\{[^{}]+\}")
#: These keys are told around a step's sentence, or under it.
_TOLD_APART = frozenset({"if", "for", "do", "else", "options", "ask", "label", "either", "reroll"})
_EACH = {"pcs": "each PC", "npcs": "each NPC", "helpers": "each helper"}
_ONE_PERSON = ("you", "them", "target", "roller", "gm", "bearer", "roll_target")
_SHELVING = {True: "{who} {leave/leaves} play", False: "{who} {return/returns} to play"}
_ALL_OF_IT = "{who} {clear/clears} all {from}"
_SIGNED = ("forward", "ongoing", "adjust")


@dataclass(frozen=True)
class Line:
    """A sentence, with those that come under it."""

    text: str
    lines: tuple["Line", ...] = ()

    def __str__(self) -> str:
        return " ".join([self.text, *map(str, self.lines)]).strip()


def step_words(game: Game, step: Step, scope: Scope | None = None) -> str:
    """One line, with the step's condition and all that is within it."""
    return " ".join(map(str, steps_words(game, [step], scope)))


def steps_words(game: Game, steps: Sequence[Step], scope: Scope | None = None) -> list[Line]:
    """Every step, bookkeeping too. `reference.describe` tells a move as a book would."""
    return list(_lines((scope or Scope(game)).within(list(steps)), steps))


def clause(scope: Scope, step: Step) -> str:
    """What a step does, without its `if` or what is within it: "the target takes 2 Harm".

    It is done to `scope.them`. A key that the sentence has no blank for follows in brackets.
    """
    return _kept(scope, step) or _Blanks(scope, step).filled()


def _kept(scope: Scope, step: Step) -> str:
    if not (isinstance(step, Ask) and step.keep and step.count is None and len(step.ask) == 1):
        return ""
    return kept_words(scope, *next(iter(step.ask.items())), expression_words(scope.game, step.by, scope))


def scope_for(scope: Scope, step: Step) -> tuple[Scope, str]:
    """The scope within a step, and "each PC" or the like if it is run for several people in turn."""
    if step.each is None:
        return scope, ""
    people = expression_words(scope.game, step.each, scope)
    question = scope.questions.get(str(step.each))
    if step.each in _ONE_PERSON or (question and question.kind == "one-of"):
        return replace(scope, them=people), ""
    each = people if people == "everyone" else _EACH.get(str(step.each), f"each of {people}")
    return replace(scope, them="they"), each


def signed(words: str) -> str:
    """A bonus: "+1", "−d4", "+(your Level)" or "Advantage"."""
    if words.startswith(("+", "Advantage", "Disadvantage")):
        return words
    size = re.sub(r"^(?:minus |-)", "", words)
    sign = "+" if size == words else "−"
    return f"{sign}({size})" if " " in size and not size[0].isdigit() else f"{sign}{size}"


def _lines(scope: Scope, steps: Sequence[Step]) -> Iterator[Line]:
    for step in steps:
        inner, each = scope_for(scope, step)
        lines = tuple(_with_condition(inner, step))
        yield from [Line(f"For {each}:", lines)] if each else lines


def _with_condition(scope: Scope, step: Step) -> Iterator[Line]:
    test = "" if step.when is True else condition_words(scope.game, step.when, scope)
    words, within = clause(scope, step), tuple(_within(scope, step))
    opening = ", ".join(filter(None, [test and f"if {test}", words]))
    if not opening:
        yield from within
    elif within or isinstance(step, Do):
        yield Line(f"{capital(opening)}:", within)
    else:
        yield Line(f"If {test}: {words}" if test and isinstance(step, Say) else sentence(opening))
    if isinstance(step, Do) and step.otherwise:
        yield Line("Otherwise:", tuple(_lines(scope, step.otherwise)))


def _within(scope: Scope, step: Step) -> Iterator[Line]:
    if isinstance(step, Ask) and not _kept(scope, step):
        for question in step.ask.values():
            asked = [question.wording, *(each.text for each in question.questions or ())]
            yield Line(template_words(scope, " ".join(asked).strip()))
        yield from (_option(scope, option) for option in step.options.values())
    yield from _lines(scope, getattr(step, "do", ()))


def _option(scope: Scope, option: Option) -> Line:
    terms = ["once only"] if option.once else []
    if option.when is not True:
        terms.append(f"only if {condition_words(scope.game, option.when, scope)}")
    text = template_words(scope, option.text) + (f" ({', '.join(terms)})" if terms else "")
    return Line(sentence(text), tuple(_lines(scope, option.do)))


def written_keys(model: Model) -> dict[str, Any]:
    """The values that differ from their defaults, by the keys that a pack writes."""
    found = {}
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        usual = field.get_default(call_default_factory=True)
        if name in model.model_fields_set and (value != usual or type(value) is not type(usual)):
            found[field.alias or name] = value
    return found


class _Blanks:
    def __init__(self, scope: Scope, step: Step) -> None:
        self.scope = scope
        self.step = step
        fields = type(step).model_fields.items()
        self.values = {field.alias or name: getattr(step, name) for name, field in fields}
        self.written = written_keys(step)
        self.subject = scope.them
        self.place = ""
        self.is_a_stat = False
        self.text = self._sentence()

    def filled(self) -> str:
        words = _OPTIONAL_OR_BLANK.sub(self._piece, self.text).strip()
        blanks = {blank.partition(":")[0] for blank in _BLANK.findall(self.text)}
        if isinstance(self.step, Set | Remove):
            blanks |= {"set", "to", "remove"}
        others = [self._other_key(key) for key in self.written if key not in blanks | _TOLD_APART]
        return f"{words} ({'; '.join(others)})".strip() if others else words

    def _sentence(self) -> str:
        verbs = [verb for verb, kind in VERBS.items() if kind is type(self.step) and verb in SENTENCES]
        if not verbs:
            return plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(self.step).__name__))
        # A pick may come with questions, and then it is told as a pick.
        given = sorted((verb for verb in verbs if verb in self.written), key=lambda verb: verb == "ask")
        verb = (given or verbs)[0]
        if isinstance(self.step, Add | Remove | Set):
            return self._about_a_place(verb)
        if len(given) > 1 and not isinstance(self.step, Ask):
            return ", and ".join(SENTENCES[each].text for each in given)
        return SENTENCES[verb].text

    def _about_a_place(self, verb: str) -> str:
        """The owner of a plain field is the subject: "the target takes 2 Harm"."""
        source = self.values["set"] if verb == "set" else self.values["from" if verb == "remove" else "to"]
        node, wording = parsed(source), Wording(self.scope)
        rule = self.scope.rule(str(node.value))
        owner = node.parts[0] if node.kind == "attribute" else Node("name", "them")
        is_a_persons = owner.kind == "name" and owner.value in _ONE_PERSON and rule is not None
        if not (rule and is_a_persons):
            self.place = wording.value(node)
            return _into_a_place(verb)
        self.subject, self.place = wording.value(owner), self.scope.label(str(node.value))
        if verb == "set" and isinstance(self.values["to"], bool):
            return (_SHELVING if node.value == "shelved" else FLAGS)[self.values["to"]]
        if verb != "set" and (type(self.values[verb]) is int or self.values[verb] in self.scope.thrown):
            self.is_a_stat = node.value in self.scope.game.pack.stats
            return SENTENCES[verb].text
        self.place = f"{'your' if self.subject == 'you' else 'their'} {self.place}"
        return _ALL_OF_IT if verb == "remove" and parsed(self.values[verb]) == node else _into_a_place(verb)

    def _piece(self, match: re.Match[str]) -> str:
        optional = match[1]
        if optional is None:
            return _BLANK.sub(self._blank, match[0])
        is_given = all(blank.partition(":")[0] in self.written for blank in _BLANK.findall(optional))
        return _BLANK.sub(self._blank, optional) if is_given else ""

    def _blank(self, match: re.Match[str]) -> str:
        key, is_a_switch, words = match[1].partition(":")
        if is_a_switch:
            return words
        if "/" in key:
            plural, _, singular = key.partition("/")
            return plural if is_plural(self.subject) else singular
        if key == "who":
            return "them" if self.subject == "they" and not self.text.startswith("{who}") else self.subject
        words = self._value(key)
        if key == "by" and self.text.startswith("{by}"):
            self.subject = words = f"({words})" if "," in words else words
        return words

    def _other_key(self, key: str) -> str:
        value = self.values[key]
        if isinstance(value, bool):
            return plain(key) if value else f"no {plain(key)}"
        return self._value(key) if key in ("with", "parts") else f"{plain(key)}: {self._value(key)}"

    def _value(self, key: str) -> str:
        value, step = self.values[key], self.step
        if self.place and key == {Add: "to", Remove: "from", Set: "set"}[type(step)]:
            return self.place
        if isinstance(value, dict):
            return self._named_values(value)
        items = value if isinstance(value, list) else [value]
        words = joined(dict.fromkeys(self._item(key, each) for each in items))
        if key == "hold" and isinstance(step, GainHold) and not step.of and self.scope.hold_name != "hold":
            return f"{words} {self.scope.hold_name}"
        return signed(words) if key in _SIGNED or (key == "add" and self.is_a_stat) else words

    def _named_values(self, values: dict[str, Expression]) -> str:
        said = {name: self._expression(source) for name, source in values.items()}
        if isinstance(self.step, Let):
            return joined(f"{words} as the {plain(name)}" for name, words in said.items())
        inputs = _inputs_of(self.scope.game, self.step)
        labels = {name: template_words(self.scope, question.wording) for name, question in inputs.items()}
        return "; ".join(_labelled(labels.get(name) or plain(name), words) for name, words in said.items())

    def _item(self, key: str, value: Any) -> str:
        scope = self.scope
        if isinstance(value, Part):
            test = "" if value.when is True else f" if {condition_words(scope.game, value.when, scope)}"
            return f"{signed(part_words(scope, value.plus))}{test}"
        if key in ("say", "when", "reason", "hazard"):
            return template_words(scope, value)
        if key in ("stop", "offer", "write"):
            return quoted(template_words(scope, value))
        if key == "while":
            return condition_words(scope.game, value, scope)
        if key == "dice":
            return dice_words(scope, value)
        if key == "only":
            return quoted(template_words(scope, scope.options.get(value, titled(value))))
        if key == "as" and not isinstance(self.step, Add):
            return f"the {plain(value)}"
        return name_of(scope.game, key, value) or self._expression(value)

    def _expression(self, source: Expression | None) -> str:
        if source is None:
            return "nobody"
        if self.place and isinstance(self.step, Add | Remove | Set):
            place = self.step.set if isinstance(self.step, Set) else self.step.to
            return Wording(self.scope).value(parsed(source), self.scope.choices(str(parsed(place).value)))
        return part_words(self.scope, source)


def _into_a_place(verb: str) -> str:
    return INTO_A_PLACE.get(verb, SENTENCES[verb].text)


def _inputs_of(game: Game, step: Step) -> Mapping[str, Question]:
    """The questions that a step's `with` answers."""
    asking: dict[str, Mapping[str, Any]] = {
        "call": game.pack.procedures,
        "make": game.moves,
        "amount": game.pack.amounts,
    }
    found = (table.get(getattr(step, key, "")) for key, table in asking.items())
    return next((each.inputs for each in found if each), {})


def _labelled(label: str, words: str) -> str:
    return f"{label} {words}" if label.endswith("?") else f"{label}: {words}"


def name_of(game: Game, key: str, id: Any) -> str:
    """What is called by the id under a key. Nothing if that key holds no id."""
    pack = game.pack
    if key in ("of", "moves", "drop", "owe", "settle", "make"):
        return game.moves[id].name if id in game.moves else titled(id)
    if key == "amount":
        return pack.amounts[id].label if id in pack.amounts else titled(id)
    if key == "call":
        return quoted((id in pack.procedures and pack.procedures[id].tool) or titled(id))
    if key == "start":
        return f"the {pack.races[id].name if id in pack.races else titled(id)}"
    if key == "new":
        return pack.kinds[id].name if id in pack.kinds else {"npc": "NPC"}.get(id, plain(id))
    if key == "roll_on":
        return quoted(getattr(pack.random_tables.get(id), "name", "") or titled(id))
    return dashed(id) if key == "band" else ""
