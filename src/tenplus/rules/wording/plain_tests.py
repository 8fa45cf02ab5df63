"""Conditions that anyone can check on a sheet, such as `harm >= 3`, and how prose gives them."""

from tenplus.rules import steps as s
from tenplus.rules.expressions import Expression, Node
from tenplus.rules.wording.expressions import Wording, number_in, parsed
from tenplus.rules.wording.prose import Marks
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.tokens import any_of, words_in

A_CONDITION = frozenset(
    words_in("if when whenever while unless until only with without need require must at once who have has")
    + words_in("from spend expend pay lose cost")
)
_DENIAL = frozenset(words_in("not no t unless without never lack cannot otherwise"))
#: For each comparison, how far away the other number lies that would say the same: "under 3" is "2 or less".
_OTHER_NUMBER = {"<": -1, ">=": -1, ">": 1, "<=": 1, "==": 0, "!=": 0}


def plain_tests(scope: Scope, source: Expression, *, holds: bool = True) -> list[Marks]:
    """The marks of each part that tests a number, a flag or a named thing.

    Beside parts of other kinds, only numbers are looked for: the rest is often a pack's own bookkeeping.
    """
    parts = _tests(scope, parsed(source), holds)
    tests = [marks for marks in parts if marks]
    return tests if len(tests) == len(parts) else [marks for marks in tests if len(marks.names) > 1]


def is_only_a_guard(step: s.Step) -> bool:
    """Such as "lose 2 Harm, if you have any", which nobody needs to be told."""
    if not isinstance(step, s.Remove) or step.when is True:
        return False
    test, place = parsed(step.when), parsed(step.to)
    return test in (place, *(parsed(f"{step.to} {some}") for some in ("> 0", ">= 1")))


def _tests(scope: Scope, node: Node, holds: bool) -> list[Marks | None]:
    operator = node.value if node.kind == "operator" else None
    if operator in ("and", "or", "not"):
        return [marks for part in node.parts for marks in _tests(scope, part, holds != (operator == "not"))]
    label = _label(scope, node.parts[0] if operator else node)
    denial = () if holds else (_DENIAL,)
    if not label:
        return [None]
    if operator is None:
        rule = scope.rule(str(node.value))
        return [Marks((label,), denial) if rule and rule.type == "flag" else None]
    return [_against_a_value(scope, node, label, denial)]


def _against_a_value(
    scope: Scope, node: Node, label: frozenset[str], denial: tuple[frozenset[str], ...]
) -> Marks | None:
    field, value = node.parts
    number = number_in(value)
    if node.value in _OTHER_NUMBER and number is not None:
        numbers = {abs(number), abs(number + _OTHER_NUMBER[str(node.value)])}
        # Having none, or any, is said without a number.
        return Marks((label,) if 0 in numbers else (label, frozenset(map(str, numbers))), in_one_clause=True)
    is_named = value.kind == "constant" or value.value in scope.game.words
    name = scope.named(str(value.value), scope.choices(str(field.value))) if is_named else ""
    return Marks((any_of(name),), denial) if name and node.value == "has" else None


def _label(scope: Scope, node: Node) -> frozenset[str]:
    """Empty unless it is a field on the face of a person's sheet, or of the table's."""
    name = str(node.value)
    owner = node.parts[0].value if node.kind == "attribute" else "them"
    is_a_field = Wording(scope).field_of(node) and scope.has_a_plain_name(name)
    if not is_a_field or name in ("shelved", "moves") or owner not in ("you", "them", "target", "table"):
        return frozenset()
    return any_of(name, scope.label(name))
