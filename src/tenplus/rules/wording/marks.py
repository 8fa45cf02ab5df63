"""The words by which prose shows that it says a step, or a condition, already."""

from collections.abc import Iterator
from itertools import islice

from tenplus.rules import steps as s
from tenplus.rules.expressions import Expression, Node, is_dice, names_in
from tenplus.rules.vocabulary import ADVANTAGE
from tenplus.rules.walking import marked, parts
from tenplus.rules.wording.expressions import number_in, parsed
from tenplus.rules.wording.prose import A_BAND, Marks, any_of, words_in
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.steps import name_of

#: How many steps and questions of a procedure are read for each call of it.
MOST_OF_A_PROCEDURE = 40

CHOOSING = any_of("choose chosen choice pick ask put question option accept select decide all both either")
CHANGING = any_of(
    "take gain get mark add lose spend clear erase remove use deal inflict suffer heal give pay cost earn"
    " restore recover regain shift raise lower more less back tick 1"
)
ANOTHER_RESULT = any_of("count treat become hit miss succeed without never always") | {A_BAND}
SPENDING = any_of("spend spent buy use")
ONLY_SOMETIMES = frozenset(
    words_in("if when whenever while unless until whoever whomever who which each every may can otherwise")
    + words_in("against instead or with without once after before band")
)
_OF_YOU = frozenset(words_in("you your each both"))
_OF_ANOTHER = frozenset(words_in("they them their target each both other deal inflict give"))
_LASTING = {"forward": any_of("forward next first"), "ongoing": any_of("ongoing until while")}
_ENDING = any_of("lose lost end until gone lapse last left")
#: The steps that one word is enough to say.
_BY_ONE_WORD: dict[type[s.Step], frozenset[str]] = {
    s.Use: any_of("use cast effect"),
    s.JoinSide: any_of("join side"),
    s.Advance: any_of("advance gain side"),
    s.FinishRace: any_of("win won over end"),
}


def marks_of(scope: Scope, step: s.Step) -> list[Marks]:
    """The ways in which prose might say what a step does, leaving aside its `if`."""
    if isinstance(step, s.Add | s.Remove | s.Set):
        return list(_of_a_field(scope, step))
    if isinstance(step, s.GainHold | s.SpendHold):
        return _of_hold(scope, step)
    if isinstance(step, s.GainBonus | s.Adjust):
        return _of_a_bonus(scope, step)
    if isinstance(step, s.Call):
        return list(_of_a_procedure(scope, step))
    if isinstance(step, s.Ask):
        return [Marks(english=(CHOOSING,), number=plain_number(step.count))]
    if isinstance(step, s.Use) and step.use == "this":
        return [Marks()]  # a thing's moves are told under its own text
    if type(step) in _BY_ONE_WORD:
        return [Marks(english=(_BY_ONE_WORD[type(step)],))]
    return _by_name(scope, step)


def condition_marks(scope: Scope, source: Expression) -> Marks:
    """Prose says a condition if it names what that reads, with any number that it is measured against."""
    named = read_by(scope, source)
    numbers = frozenset(word for word in named if word.isdigit() and int(word) > 1)
    return Marks((named - numbers, numbers) if numbers else (named - {"0", "1"},))


def person_mark(scope: Scope, step: s.Step) -> frozenset[str]:
    """Whether it is done to you or to another, for telling apart two steps that are otherwise alike."""
    places = [source for _, holds, source in marked(step, ()) if holds == "place"]
    is_anothers = any("target" in names_in(place) for place in places)
    return _OF_YOU if scope.them == "you" and not is_anothers else _OF_ANOTHER


def bonus_marks(scope: Scope, bonus: Expression) -> Marks:
    """Of "+1", "Advantage", "d4" or "your Level"."""
    number = plain_number(bonus)
    if number is not None:
        return Marks((frozenset({str(abs(number))}),))
    if bonus in ADVANTAGE:
        return Marks(english=(any_of(str(bonus)),))
    if is_dice(bonus):
        return Marks((any_of(str(bonus), f"1{bonus}", str(bonus).removeprefix("1")),))
    return Marks((read_by(scope, bonus) | any_of("plus add"),))


def plain_number(source: Expression | None) -> int | None:
    return None if source is None or is_dice(source) else number_in(parsed(source))


def read_by(scope: Scope, source: Expression) -> frozenset[str]:
    """One mark, of the names and the values in an expression."""
    nodes = [node for node in parsed(source).walk() if node.kind in ("name", "attribute", "constant")]
    return frozenset().union(*(_naming(scope, node) for node in nodes))


def _naming(scope: Scope, node: Node) -> frozenset[str]:
    name = str(node.value)
    if name in ("you", "them", "it", "target", "table", "True", "False"):
        return frozenset()
    asked = scope.questions[name].wording if name in scope.questions else ""
    mark = any_of(name, scope.label(name), scope.named(name), scope.options.get(name, ""), asked)
    return mark - ONLY_SOMETIMES


def _of_a_field(scope: Scope, step: s.Add | s.Remove | s.Set) -> Iterator[Marks]:
    place = step.set if isinstance(step, s.Set) else step.to
    value = step.to if isinstance(step, s.Set) else step.add if isinstance(step, s.Add) else step.remove
    field, number = read_by(scope, place), plain_number(value)
    if number is None or (number == 0 and isinstance(step, s.Set)):
        yield Marks((field | read_by(scope, value),))
    else:
        # Without a number, "the harm is done" would pass for 1 harm.
        yield Marks((field,), (CHANGING,) if number == 1 else (), number)


def _of_hold(scope: Scope, step: s.GainHold | s.SpendHold) -> list[Marks]:
    move = scope.game.moves.get(step.of or "")
    name = move.hold_name if move else scope.hold_name
    number = plain_number(step.hold if isinstance(step, s.GainHold) else step.spend)
    ways = [Marks(english=(any_of("hold", name),), number=number)]
    return [*ways, Marks((any_of(move.name),))] if move else ways


def _of_a_bonus(scope: Scope, step: s.GainBonus | s.Adjust) -> list[Marks]:
    if isinstance(step, s.GainBonus):
        bonus = step.forward if step.ongoing is None else step.ongoing
        lasting = _LASTING["forward" if step.ongoing is None else "ongoing"]
        return [bonus_marks(scope, bonus or 0).along_with(lasting | any_of(step.claim))]
    if step.band:
        return [Marks(english=(ANOTHER_RESULT,))]
    if step.reroll:
        return [Marks(english=(any_of("reroll again"),))]
    is_worked_out = plain_number(step.adjust) is None and step.adjust not in ADVANTAGE
    return [bonus_marks(scope, step.adjust), *[Marks(english=(any_of("roll"),))] * is_worked_out]


def _of_a_procedure(scope: Scope, step: s.Call) -> Iterator[Marks]:
    """Its name, or anything that it does."""
    procedure = scope.game.pack.procedures.get(step.call)
    yield Marks((any_of(step.call, procedure.tool if procedure else "") - CHANGING,))
    for _, inner in islice(parts(procedure), MOST_OF_A_PROCEDURE):
        if isinstance(inner, s.Call):
            yield Marks((any_of(inner.call) - CHANGING,))
        elif isinstance(inner, s.Step) and not isinstance(inner, s.Ask):
            yield from marks_of(scope, inner)


def _by_name(scope: Scope, step: s.Step) -> list[Marks]:
    """A step that names a move, an amount, a table, a race or a kind of thing."""
    if isinstance(step, s.Drop):
        return [Marks(english=(_ENDING,))]
    if isinstance(step, s.Throw):
        return [bonus_marks(scope, step.dice)]
    if isinstance(step, s.Allow):
        return [Marks((read_by(scope, step.allow),))]
    keys = [
        key for key in ("owe", "make", "settle", "amount", "new", "roll_on", "start") if hasattr(step, key)
    ]
    names = [name_of(scope.game, key, getattr(step, key)) for key in keys]
    if isinstance(step, s.New):
        given = [step.entry, step.to, *step.given.values()]
        return [Marks((any_of(*names).union(*(read_by(scope, each) for each in given if each)),))]
    return [Marks((any_of(*names),))] if names else []
