"""Expressions in plain English: as a value, "the target’s Harm", or as a test, "you have Rope"."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from tenplus.rules.expressions import PLACEHOLDER, Expression, ExpressionError, Node, is_dice, parse
from tenplus.rules.game import Game
from tenplus.rules.wording.grammar import (
    band_words,
    capital,
    doing,
    is_a_state,
    joined,
    plain,
    possessive,
    quoted,
    relative,
)
from tenplus.rules.wording.scope import Scope

_COMPARISONS = {
    "==": "", "!=": "not ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least ",
}  # fmt: skip
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_SUMS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_RELATIVE = re.compile(" (?:where|who|whose|that) ")
_PEOPLE = frozenset({"you", "them", "target", "roller", "gm", "bearer", "roll_target"})
_LISTS = frozenset(
    {"helpers", "pcs", "npcs", "everyone", "clocks", "stats", "playbooks", "all_traits", "all_moves"}
    | {"picked", "faces", "learnable", "side", "sides", "rivals", "leaders", "catalogue", "open_advances"}
)
#: Fields that every game has, as what is said of someone when they hold and when they do not.
_STATES = {
    "pc": ("are a PC", "are an NPC"),
    "npc": ("are an NPC", "are a PC"),
    "shelved": ("are out of play", "are in play"),
    "side": ("are in a race", "are not in a race"),
}


def expression_words(game: Game, source: Expression, scope: Scope | None = None) -> str:
    """A test is a clause, and anything else a noun. One that cannot be read is given back as it is."""
    return _words(source, Wording(scope or Scope(game)).either)


def condition_words(game: Game, source: Expression, scope: Scope | None = None, *, holds: bool = True) -> str:
    """Always a clause, fit to follow "if": `gear` is "you have any Gear"."""
    wording = Wording(scope or Scope(game))
    return _words(source, lambda node: wording.test(node, holds=holds))


def place_words(game: Game, source: Expression, scope: Scope | None = None) -> str:
    """What a step changes. A field of whoever the step is for has no owner: "Harm"."""
    return _words(source, Wording(scope or Scope(game)).place)


def template_words(scope: Scope, template: str) -> str:
    """A text with words in place of its braces. Each person takes a verb as a name does."""
    people = {"you": "your character", "them": "that person", "they": "that person"}

    def filled(match: re.Match[str]) -> str:
        source = (match[1] or "").strip()
        if not source:
            return "{"
        before = template[: match.start()].rstrip()
        words = source if source in people else _words(source, Wording(scope).value)
        words = people.get(words, words)
        if parsed(source).value in ("*", "/") and re.match(r" \w", template[match.end() :]):
            words = f"({words})"
        if re.search(r"\b(?:the|an?|your|their)$", before, re.IGNORECASE):
            words = re.sub(r"^(?:the|your|their) ", "", words)
        return capital(words) if not before or before[-1] in ".?!" else words

    return PLACEHOLDER.sub(filled, template)


def dice_words(scope: Scope, dice: str) -> str:
    """Such as "(your Level)d4"."""
    return PLACEHOLDER.sub(lambda match: f"({_words(match[1] or '', Wording(scope).value)})", dice)


def part_words(scope: Scope, source: Expression) -> str:
    """A part of an amount, which is dice or an expression."""
    return dice_words(scope, str(source)) if is_dice(source) else _words(source, Wording(scope).value)


def _words(source: Expression, say: Callable[[Node], str]) -> str:
    try:
        return say(parse(source))
    except ExpressionError:
        return str(source)


def parsed(source: Expression) -> Node:
    """One that cannot be read stands as text, since the editor asks for the words of drafts."""
    try:
        return parse(source)
    except ExpressionError:
        return Node("constant", source)


def number_in(node: Node) -> int | None:
    """The number that it plainly is, with any sign."""
    if node.kind == "constant" and type(node.value) is int:
        return node.value
    if node.kind == "operator" and node.value in ("-", "+") and node.parts[0] == Node("constant", 0):
        number = number_in(node.parts[1])
        return -number if number and node.value == "-" else number
    return None


def chained(node: Node, operator: str) -> list[Node]:
    """The a, b and c of `a and b and c`."""
    if node.kind != "operator" or node.value != operator:
        return [node]
    return [each for part in node.parts for each in chained(part, operator)]


class Wording:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def either(self, node: Node) -> str:
        return self.test(node) if self._is_test(node) else self.value(node)

    def place(self, node: Node) -> str:
        if node.kind == "name" and self.scope.rule(str(node.value)):
            return self.scope.label(str(node.value))
        if node.kind == "index" and self.field_of(node.parts[0]):
            return f"{self.place(node.parts[0])} {self._key(node)}"
        return self.value(node)

    def field_of(self, node: Node) -> tuple[str, str] | None:
        """Whose field it reads, in words, and that field's name."""
        if node.kind == "attribute":
            return self.value(node.parts[0]), str(node.value)
        if node.kind == "name" and self.scope.is_field(str(node.value)):
            return self.scope.them, str(node.value)
        return None

    # Values

    def value(self, node: Node, choices: Mapping[str, str] | None = None) -> str:
        """`choices` are the labels of the ids that it is likely to name."""
        if node.kind == "constant":
            return self._constant(node.value, choices)
        if node.kind == "name" and choices and node.value in choices and node.value not in self.scope.names:
            return choices[str(node.value)]
        if node.kind in ("name", "attribute"):
            return self._read(node)
        if node.kind == "list":
            return joined(self.value(item, choices) for item in node.parts) or "nothing"
        if node.kind == "index":
            return self._entry(node)
        return self._call(node) if node.kind == "call" else self._operation(node, choices)

    def _constant(self, value: object, choices: Mapping[str, str] | None) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, str):
            return "nobody" if value is None else str(value)
        if value in self.scope.game.band_ids and not value.isdigit():
            return band_words(value)
        if is_dice(value):
            return value
        return self.scope.named(value, choices) or (quoted(value) if value else "nothing")

    def _read(self, node: Node) -> str:
        found = self.field_of(node)
        if found is None:
            return self.scope.name(str(node.value))
        owner, name = found
        label = self.scope.label(name)
        if owner == "the house rules":
            return f"the house rule {quoted(label)}"
        if owner == "the catalogue" and name in self.scope.game.pack.kinds:
            return f"every {self.scope.game.pack.kinds[name].name} in the catalogue"
        is_long = _RELATIVE.search(owner) or owner.endswith("”")
        return f"the {label} of {owner}" if is_long else f"{possessive(owner)} {label}"

    def _entry(self, node: Node) -> str:
        whole, key = node.parts
        if whole.kind == "name" and whole.value in self.scope.game.lookups:
            return f"the {plain(str(whole.value))} for {self.value(key)}"
        if whole.kind == "name" and whole.value in _PEOPLE:
            return f"{possessive(self.value(whole))} score in {self.value(key)}"
        return f"{self.value(whole)} {self._key(node)}"

    def _key(self, node: Node) -> str:
        whole, key = node.parts
        rule = self.scope.rule(str(whole.value))
        word = "with" if rule and rule.of == "people" else "for"
        return f"{word} {self.value(key, self.scope.choices(str(whole.value)))}"

    def _call(self, node: Node) -> str:
        first = self.value(node.parts[0])
        if node.value == "max" and number_in(node.parts[0]) == 0:
            return f"{self.value(node.parts[1])} (at least 0)"
        if node.value in ("min", "max"):
            which = "lower" if node.value == "min" else "higher"
            return f"the {which} of {first} and {self._term(node.parts[1])}"
        lead = {"count": "number"}.get(str(node.value), node.value)
        if len(node.parts) == 1:
            return f"the {lead} of {first}"
        if node.parts[1].kind == "attribute" and node.parts[1].parts[0] == Node("name", "it"):
            label, within = self.scope.label(str(node.parts[1].value)), self.field_of(node.parts[0])
            return f"the {'total' if lead == 'sum' else lead} {label} {'in' if within else 'among'} {first}"
        each = Wording(replace(self.scope, it="each one")).value(node.parts[1])
        return f"the {lead} of {each} among {first}"

    def _operation(self, node: Node, choices: Mapping[str, str] | None) -> str:
        if (number := number_in(node)) is not None:
            return str(number)
        if node.value == "if":
            chosen, test, other = node.parts
            return f"{self._term(chosen, choices)} if {self.test(test)}, or else {self.value(other, choices)}"
        if node.value == "where":
            return self._those(node)
        if node.value == "or" and not self._is_test(node):
            return ", or else ".join(self.value(each, choices) for each in chained(node, "or"))
        if node.value not in _SUMS:
            return f"whether {self.test(node)}"
        return self._list_sum(node, choices) if self.is_list(node) else self._sum(node)

    def _those(self, node: Node) -> str:
        """Such as "the NPCs (except the target) who have any HP and have no Employer"."""
        whole, test = node.parts
        those = self._term(whole)
        if whole.value == "-":
            those = re.sub(r"^\(([^()]+) (except [^()]+)\)$", r"\1 (\2)", those)
        each = Wording(replace(self.scope, it="they"))
        are_people = any(part.value in ("pcs", "npcs", "everyone", "helpers") for part in whole.walk())
        clauses = relative(map(each.test, chained(test, "and")), "who" if are_people else "that")
        return f"{those} {clauses or 'where ' + Wording(replace(self.scope, it='it')).test(test)}"

    def _list_sum(self, node: Node, choices: Mapping[str, str] | None) -> str:
        if node.value == "+":
            return joined(self._term(each, choices) for each in chained(node, "+"))
        left_out: list[str] = []
        while node.kind == "operator" and node.value == "-":
            node, last = node.parts
            left_out.insert(0, self._term(last, choices))
        return f"{self._term(node, choices)} except {joined(left_out)}"

    def _sum(self, node: Node) -> str:
        left, right = node.parts
        if left == Node("constant", 0) and node.value == "-":
            return f"minus {self._term(right)}"
        if node.value == "/" and number_in(right) == 2:
            return f"half of {self._term(left)}"
        reads_in_order = node.value in ("+", "-") and left.value in ("+", "-") and left.kind == "operator"
        first = self.value(left) if reads_in_order else self._term(left)
        return f"{first} {_SUMS[str(node.value)]} {self._term(right)}"

    def _term(self, node: Node, choices: Mapping[str, str] | None = None) -> str:
        """A value inside another, in brackets if it could be misread without them."""
        if node.kind != "operator" or number_in(node) is not None:
            return self.value(node, choices)
        return f"(1 if {self.test(node)})" if self._is_test(node) else f"({self.value(node, choices)})"

    # Tests

    def test(self, node: Node, *, holds: bool = True) -> str:
        """A clause that says that it holds, or that it does not."""
        operator = node.value if node.kind == "operator" else None
        if operator == "not":
            return self.test(node.parts[0], holds=not holds)
        if operator in ("and", "or"):
            return self._several(node, holds)
        if operator == "if":
            chosen, test, other = (self.test(node.parts[0], holds=holds), *node.parts[1:])
            return f"({chosen} if {self.test(test)}, or else {self.test(other, holds=holds)})"
        if operator == "has":
            return self._has(node, holds)
        if operator in _COMPARISONS:
            return self._comparison(node, str(operator) if holds else _OPPOSITES[str(operator)])
        found = self.field_of(node)
        return self._field_test(node, *found, holds) if found else self._is_something(node, holds)

    def _several(self, node: Node, holds: bool) -> str:
        word = "and" if (node.value == "and") == holds else "or"
        clauses = []
        for part in chained(node, str(node.value)):
            clause = self.test(part, holds=holds)
            while part.kind == "operator" and part.value == "not":
                part = part.parts[0]
            is_several = part.kind == "operator" and part.value in ("and", "or")
            clauses.append(f"({clause})" if is_several else clause)
        return joined(clauses, word)

    def _has(self, node: Node, holds: bool) -> str:
        whole, item = node.parts
        if whole.kind == "name" and whole.value == "picked":
            option = self.scope.options.get(str(item.value)) or plain(str(item.value))
            return f"{quoted(template_words(self.scope, option))} is {'' if holds else 'not '}picked"
        words = self._term(item, self.scope.choices(str(whole.value)))
        found = self.field_of(whole)
        rule = self.scope.rule(found[1]) if found else None
        is_named = item.kind == "constant" or item.value in self.scope.game.words
        if found and rule and is_named and not words.startswith("“"):
            return f"{doing(found[0], 'have' if holds else 'do not have')} {words}"
        return f"{doing(words, 'are' if holds else 'are not')} among {self._term(whole)}"

    def _comparison(self, node: Node, operator: str) -> str:
        left, right = node.parts
        is_plain = left.kind != "operator" or left.value in _SUMS
        subject = self.value(left) if is_plain else self._term(left)
        choices = self.scope.choices(str(left.value))
        other = self.value(right, choices) if right.value in _SUMS else self._term(right, choices)
        verb = doing(subject, "are") if left.kind == "name" else f"{subject} is"
        return f"{verb} {_COMPARISONS[operator]}{other}"

    def _field_test(self, node: Node, owner: str, name: str, holds: bool) -> str:
        rule, label = self.scope.rule(name), self.scope.label(name)
        if name in _STATES and (rule is None or name == "shelved"):
            return doing(owner, _STATES[name][not holds])
        if owner in ("the table", "the house rules") and rule and rule.type == "flag":
            return f"{quoted(label)} is {'on' if holds else 'off'}"
        if rule and rule.type == "flag":
            if is_a_state(label):
                return f"{doing(owner, 'are' if holds else 'are not')} {label}"
            return f"{doing(owner, 'have' if holds else 'do not have')} {label} marked"
        if owner == "the house rules":
            return f"{self.value(node)} is {'' if holds else 'not '}set"
        some = "a" if rule and rule.type in ("text", "person") else "any"
        if some == "a" and label[:1].lower() in "aeiou":
            some = "an"
        return f"{doing(owner, 'have')} {some if holds else 'no'} {label}"

    def _is_something(self, node: Node, holds: bool) -> str:
        if node.kind == "constant":
            return "always" if bool(node.value) == holds else "never"
        name = str(node.value) if node.kind == "name" else ""
        question = self.scope.questions.get(name)
        if question and question.kind == "yes-no":
            return f"{self.scope.name(name)} is {'yes' if holds else 'no'}"
        words = self.value(node)
        if name in ("target", "roller"):
            return f"there is {'a' if holds else 'no'} {name}"
        if question and question.kind != "questions":
            return f"{words} is {'' if holds else 'not '}given"
        if name == "picked":
            return f"{'something' if holds else 'nothing'} is picked"
        if self.is_list(node):
            return f"there {'is at least one' if holds else 'are none'} of {words}"
        if name:
            return f"{words} {'applies' if holds else 'does not apply'}"
        return f"{words} is {'not ' if holds else ''}0"

    def _is_test(self, node: Node) -> bool:
        if node.kind == "operator" and node.value == "or":
            return any(map(self._is_test, node.parts))
        if node.kind == "operator":
            return node.value in ("not", "and", "has") or node.value in _COMPARISONS
        name = str(node.value)
        if node.kind == "name" and name in self.scope.questions:
            return self.scope.questions[name].kind == "yes-no"
        if not self.field_of(node):
            return False
        rule = self.scope.rule(name)
        return rule.type == "flag" if rule else name in ("pc", "npc")

    def is_list(self, node: Node) -> bool:
        """People count as lists, since they are added and taken away as lists are."""
        name = str(node.value)
        if node.kind == "operator":
            return name == "where" or (name in ("+", "-", "or") and any(map(self.is_list, node.parts)))
        if node.kind not in ("name", "attribute"):
            return node.kind == "list"
        if node.kind == "name" and name in self.scope.questions:
            return self.scope.questions[name].kind in ("one-of", "some-of")
        if rule := self.scope.rule(name):
            return rule.is_collection or rule.type == "person"
        return name in _PEOPLE or name in _LISTS or any(part.value == "catalogue" for part in node.parts)
