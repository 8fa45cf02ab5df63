"""When or for whom a rule holds, and whether the author has said so."""

import re
from dataclasses import dataclass

from tenplus.rules.expressions import Expression, Node, names_in
from tenplus.rules.wording.expressions import Wording, chained, condition_words, parsed
from tenplus.rules.wording.grammar import run_on
from tenplus.rules.wording.marks import condition_marks
from tenplus.rules.wording.plain_tests import A_CONDITION, plain_tests
from tenplus.rules.wording.prose import Prose
from tenplus.rules.wording.scope import Scope

#: A choice such as "For NPCs" is a condition as it stands.
_OPENS_A_CONDITION = re.compile(r"(?:for|if|when|against) ", re.IGNORECASE)
#: How far into a text its own condition is looked for, in words.
_OPENING = 5


@dataclass(frozen=True)
class Case:
    """Such as "if the target is an NPC" or "for each PC"."""

    words: str
    reads: frozenset[str] = frozenset()
    #: No prose names it. A step under it counts as said only by a sentence with some condition in it.
    needs_saying: bool = False
    #: The author's words under it begin by making it, so ours would only repeat them.
    is_said: bool = False
    #: It tests what anyone can see on a sheet, and no prose gives that test. A step under it is always told.
    is_left_out: bool = False


def case_of(scope: Scope, prose: Prose, source: Expression, *, holds: bool = True, over: str = "") -> Case:
    """`over` is the first of the author's texts that stand under the condition."""
    node = parsed(source)
    words = f"if {condition_words(scope.game, source, scope, holds=holds)}"
    choice = _choice(scope, node) if holds else ""
    if opens_a_condition(choice):
        words = run_on(choice)
    kind_of_person = re.fullmatch(r"if [\w ]+ (?:is|are) an? (N?PC)", words)
    key = choice or (kind_of_person[1] if kind_of_person else "")
    is_said = bool(key) and Prose([" ".join(over.split()[:_OPENING])]).repeats(key)
    if not over and (tests := plain_tests(scope, source, holds=holds)):
        is_left_out = not all(prose.says(marks.along_with(A_CONDITION)) for marks in tests)
        return Case(words, names_in(source), needs_saying=True, is_left_out=is_left_out)
    is_covered = bool(over) or _is_a_guard(scope, node) or prose.says(condition_marks(scope, source))
    return Case(words, names_in(source), needs_saying=not is_covered, is_said=is_said)


def opens_a_condition(choice: str) -> bool:
    return bool(_OPENS_A_CONDITION.match(choice))


def _is_a_guard(scope: Scope, node: Node) -> bool:
    """A test that there is anyone or anything to act on is no rule."""
    return all(map(Wording(scope).is_list, chained(node, "and")))


def _choice(scope: Scope, node: Node) -> str:
    """The label of the one choice that a test such as `aim == 'head'` asks for."""
    if node.kind != "operator" or node.value not in ("==", "has"):
        return ""
    answer, choice = node.parts
    return scope.choices(str(answer.value)).get(str(choice.value), "")
