"""The words by which prose shows that it says a step, or a condition, already."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from tenplus.rules import steps as s
from tenplus.rules.expressions import Expression, Node, is_dice, names_in
from tenplus.rules.vocabulary import ADVANTAGE
from tenplus.rules.walking import parts
from tenplus.rules.wording.deeds import HEALTH, HURTS, Deed, Whom
from tenplus.rules.wording.expressions import number_in, parsed
from tenplus.rules.wording.prose import A_BAND, Marks
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.steps import name_of
from tenplus.rules.wording.tokens import any_of, words_in

#: How many steps and questions of a procedure are read for each call of it.
MOST_OF_A_PROCEDURE = 40

CHOOSING = any_of("choose chosen choice pick ask put question option accept select decide all both either")
CHANGING = any_of(
    "take gain get mark add lose spend clear erase remove use deal inflict suffer heal give pay cost earn"
    " restore recover regain shift raise lower more less back tick 1 unlock second"
)
ANOTHER_RESULT = any_of("count treat become hit miss succeed without never always") | {A_BAND}
SPENDING = any_of("spend spent buy use")
ONLY_SOMETIMES = frozenset(
    words_in("if when whenever while unless until whoever whomever who which each every may can otherwise")
    + words_in("against instead or with without once after before band")
)
_SHIFTING = any_of("shift raise lower increase decrease adjust swap")
_LASTING = {"forward": any_of("forward next first roll"), "ongoing": any_of("ongoing until while")}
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
        return [_of_a_pick(scope, step)]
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


def bonus_marks(scope: Scope, bonus: Expression, whom: Whom = "") -> Marks:
    """Of "+1", "Advantage", "d4" or "your Level"."""
    number = plain_number(bonus)
    if number is not None:
        deed = Deed(abs(number), number >= 0, whom, is_a_bonus=True)
        return Marks((frozenset({str(abs(number))}),), deed=deed)
    if bonus in ADVANTAGE:
        return Marks(english=(any_of(str(bonus)),))
    if is_dice(bonus):
        return Marks((any_of(str(bonus), f"1{bonus}", str(bonus).removeprefix("1")),))
    return Marks((read_by(scope, bonus) | any_of("plus add"),))


def along_with_moves(scope: Scope, marks: Marks, moves: Sequence[str]) -> Marks:
    """A rule for only some moves is not said by prose that names none of them, nor any occasion."""
    if not moves:
        return marks
    return replace(marks, nearby=any_of(*map(scope.named, moves), "when whenever while if"))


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
    if _is_a_score(parsed(place)):
        yield Marks(english=(_SHIFTING,))
    is_named = scope.has_a_plain_name(str(parsed(place).value))
    if isinstance(step, s.Set) and isinstance(value, bool) and is_named:
        yield Marks((field,), deed=Deed(None, value, _whom(scope, place)))
    elif number is None or (number == 0 and isinstance(step, s.Set)):
        yield from _of_a_value(scope, field, value)
    elif isinstance(step, s.Set):
        yield Marks((field, frozenset({str(abs(number))})))
    elif is_named:
        yield _of_a_number(scope, place, number if isinstance(step, s.Add) else -number)
    else:
        # Without a number, "the harm is done" would pass for 1 harm.
        yield Marks((field,), (CHANGING,) if number == 1 else (), number)


def _of_a_number(scope: Scope, place: Expression, change: int) -> Marks:
    field, rule = read_by(scope, place), scope.rule(str(parsed(place).value))
    is_health = not field.isdisjoint(HEALTH)
    count = None if rule and rule.max == 1 else abs(change)
    deed = Deed(count, change >= 0, _whom(scope, place), is_health=is_health)
    return Marks((field | HURTS if is_health else field,), number=change, deed=deed)


def _of_a_value(scope: Scope, field: frozenset[str], value: Expression) -> Iterator[Marks]:
    """Dice, a thing or a score must be named. What is worked out can be put in too many ways to look for."""
    node = parsed(value)
    thrown = [scope.thrown[name] for name in sorted(names_in(value)) if name in scope.thrown]
    if thrown:
        yield bonus_marks(scope, thrown[0])
    elif node.kind == "constant" and isinstance(node.value, str) and scope.named(node.value):
        yield Marks((read_by(scope, value),))
    elif node.kind == "name" and node.value in scope.game.pack.stats:
        yield Marks((field, read_by(scope, value)))
    else:
        yield Marks((field | read_by(scope, value),))


def _is_a_score(place: Node) -> bool:
    """Such as `target[raised]`, where an answer says which stat."""
    return place.kind == "index" and place.parts[0].value in ("you", "them", "target", "roller")


def _whom(scope: Scope, place: Expression = "them") -> Whom:
    """Whose field a place is. Nobody's, if it is the table's or a thing's."""
    node = parsed(place)
    owner = node.parts[0].value if node.kind == "attribute" else "them" if node.kind == "name" else ""
    people = {"you": scope.you, "them": scope.them, "target": scope.target, "roller": "the roller"}
    who = people.get(str(owner), "")
    if who == "they" or who.startswith(("each ", "everyone")):
        return "all"
    return "you" if who == "you" else "another" if who else ""


def _of_a_pick(scope: Scope, step: s.Ask) -> Marks:
    """A bare "choose 1" does not say that it is the GM who chooses."""
    chooser = (any_of(scope.game.pack.gm, "GM NPC") | {"they"},) if step.by == "gm" else ()
    return Marks(english=(CHOOSING, *chooser), number=plain_number(step.count))


def _of_hold(scope: Scope, step: s.GainHold | s.SpendHold) -> list[Marks]:
    move = scope.game.moves.get(step.of or "")
    name = move.hold_name if move else scope.hold_name
    number = plain_number(step.hold if isinstance(step, s.GainHold) else step.spend)
    deed = Deed(number, isinstance(step, s.GainHold), _whom(scope)) if number else None
    ways = [Marks(english=(any_of("hold", name),), number=number, deed=deed)]
    return [*ways, Marks((any_of(move.name),))] if move else ways


def _of_a_bonus(scope: Scope, step: s.GainBonus | s.Adjust) -> list[Marks]:
    if isinstance(step, s.GainBonus):
        bonus = step.forward if step.ongoing is None else step.ongoing
        lasting = _LASTING["forward" if step.ongoing is None else "ongoing"]
        marks = along_with_moves(scope, bonus_marks(scope, bonus or 0, _whom(scope)), step.moves)
        if step.forward in ADVANTAGE:
            return [marks]  # to gain Advantage is to have it for one roll
        return [marks.along_with(lasting | any_of(step.claim))]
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
