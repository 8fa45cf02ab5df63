"""Modifiers, standing changes and triggers in words: "Take +1 to Parley when you have leverage"."""

from collections.abc import Iterator
from dataclasses import replace

from tenplus.rules.expressions import Expression, names_in
from tenplus.rules.moves import Boost, Change, RollRule, Trigger
from tenplus.rules.wording.cases import Case
from tenplus.rules.wording.expressions import (
    condition_words,
    expression_words,
    parsed,
    part_words,
    template_words,
)
from tenplus.rules.wording.grammar import band_words, joined
from tenplus.rules.wording.marks import (
    ANOTHER_RESULT,
    CHOOSING,
    along_with_moves,
    bonus_marks,
    plain_number,
    read_by,
)
from tenplus.rules.wording.paragraphs import Piece
from tenplus.rules.wording.prose import Marks, Prose
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.setting import Setting
from tenplus.rules.wording.steps import name_of, signed
from tenplus.rules.wording.telling import Teller
from tenplus.rules.wording.tokens import any_of

_ROLLS = {
    "own": "you make",
    "against": "you are the target of",
    "others": "another makes",
    "any": "anyone makes",
}
_AMOUNTS = {"own": "you deal", "against": "you take", "others": "others deal", "any": "anyone deals"}
#: A rule in words, with the marks of prose that says it.
_Effect = tuple[str, list[Marks]]


def rolled_with(roll: RollRule) -> Boost | None:
    """The modifier that stands where a stat would, as in "roll +Bond"."""
    if roll.stat or roll.stat_from or roll.questions:
        return None
    # A plain number is told among the move's modifiers, and its label is no more than its source.
    always = (boost for boost in roll.modifiers if boost.when is True and boost.label)
    return next((boost for boost in always if _is_worked_out(boost.plus)), None)


def modifier_pieces(teller: Teller, setting: Setting, boost: Boost) -> Iterator[Piece]:
    """One of a move's own modifiers."""
    setting = setting.only_if(boost.when)
    for bonus, marks in _bonuses(setting.scope, boost):
        if not setting.says(marks):
            teller.wanted |= names_in(boost.plus) | names_in(boost.when)
            yield Piece(setting.cases, f"you take {bonus} to the roll", is_ours=True)


def change_pieces(teller: Teller, setting: Setting, change: Change) -> Iterator[Piece]:
    """What a move does to other rolls, amounts or fields, for as long as one has it."""
    if change.field and setting.summary and setting.scope.is_out_of_sight(change.field):
        return
    # In a change, `you` is whoever rolls or deals, who may not be the one who has the move.
    other = "the dealer" if change.amount else "the roller"
    maker = "you" if change.whose == "own" or change.field else other
    scope = replace(setting.scope.within(change), you=maker, them=maker)
    if change.whose == "against":
        scope = replace(scope, target="you")
    setting = replace(setting, scope=scope)
    if not change.field:
        setting = setting.under(Case(_occasion(scope, change)))
    # Beside the move's text, the claim is the rule, and `if` only says when it is worth offering.
    if not (change.claim and setting.summary):
        setting = setting.only_if(change.when)
    if change.claim:
        setting = setting.under(Case(f"if {change.claim}"))
    for words, marks in _effects(scope, change):
        ways = [along_with_moves(scope, each, change.moves) for each in marks]
        if setting.leaves_out_a_test or not setting.prose.says(*ways):
            yield Piece(setting.cases, words, is_ours=True)
    yield from _further_steps(teller, setting, change)


def trigger_pieces(teller: Teller, setting: Setting, trigger: Trigger) -> list[Piece]:
    scope = setting.scope
    words = f"as soon as {condition_words(scope.game, trigger.when, scope)}"
    # "When you mark a condition" takes a trigger for each condition, which the words need not name.
    test = parsed(trigger.when)
    is_one_of_many = test.value == "has" and setting.prose.repeats(scope.label(str(test.parts[0].value)))
    is_left_out = not is_one_of_many and setting.only_if(trigger.when).leaves_out_a_test
    return teller.block(setting.under(Case(words, is_left_out=is_left_out)), trigger.do)


def _occasion(scope: Scope, change: Change) -> str:
    moves = joined(dict.fromkeys(map(scope.named, change.moves)), "or")
    if change.amount:
        amount = name_of(scope.game, "amount", change.amount)
        return f"when {_AMOUNTS[change.whose]} {amount}" + (f" with {moves}" if moves else "")
    if change.whose == "own" and not moves:
        return "when you roll"
    return f"when {_ROLLS[change.whose]} {moves or 'any roll'}"


def _effects(scope: Scope, change: Change) -> Iterator[_Effect]:
    name = scope.label(change.field) if change.field else name_of(scope.game, "amount", change.amount or "")
    changed = f"your {name}" if change.field else f"that {name}"
    for bonus, marks in _bonuses(scope, change):
        if change.is_to_moves:
            yield f"{'you take' if change.whose == 'own' else 'the roll takes'} {bonus}", marks
        else:
            # "+1 armor" is a way to say 1 less damage.
            either_sign = [replace(each, deed=None) for each in marks]
            yield f"{changed} has {bonus}", either_sign if change.whose == "against" else marks
    if change.becomes is not None:
        value = part_words(replace(scope, values={"total": "what it was"}), change.becomes)
        named = Marks((read_by(scope, change.becomes) | any_of(name),))
        yield f"{changed} becomes {value}", [named]
    if change.reroll:
        yield "its dice may be rolled again", [Marks(english=(any_of("reroll again"),))]
    yield from _to_the_roll(scope, change)


def _to_the_roll(scope: Scope, change: Change) -> Iterator[_Effect]:
    if change.stat:
        stat = scope.named(change.stat)
        yield f"{stat} may be rolled instead", [Marks((any_of(stat),))]
    if change.stat_from is not None:
        stats = expression_words(scope.game, change.stat_from, scope)
        marks = Marks((read_by(scope, change.stat_from) | any_of("roll count"),))
        yield f"{stats} may be rolled instead", [marks]
    for band, other in change.treat.items():
        marks = Marks(english=(ANOTHER_RESULT,))
        yield f"{band_words(band)} counts as {band_words(other)}", [marks]


def _bonuses(scope: Scope, boost: Boost) -> Iterator[_Effect]:
    if boost.plus != 0:
        label = [Marks((any_of(template_words(scope, boost.label)),))] * _is_worked_out(boost.plus)
        yield signed(part_words(scope, boost.plus)), [bonus_marks(scope, boost.plus), *label]
    if boost.advantage != 0:
        times = plain_number(boost.advantage)
        name = "Disadvantage" if times is not None and times < 0 else "Advantage"
        often = str(abs(times)) if times else f"({part_words(scope, boost.advantage)})"
        yield (name if often == "1" else f"{name} {often} times"), [bonus_marks(scope, name.lower())]


def _is_worked_out(source: Expression) -> bool:
    return plain_number(source) is None


def _further_steps(teller: Teller, setting: Setting, change: Change) -> Iterator[Piece]:
    if change.options and not _mentions_options(setting.prose, change):
        options = teller.options(setting, change.options)
        yield Piece(setting.cases, "there is more to choose from:", options, is_ours=True)
    for band, steps in change.results.items():
        yield from teller.block(setting.under(Case(f"on {band_words(band)}")), steps)
    if change.amount:
        setting = replace(setting, scope=replace(setting.scope, them="you"))
    yield from teller.block(setting, change.after)


def _mentions_options(prose: Prose, change: Change) -> bool:
    return all(prose.says(Marks((any_of(option.text) - CHOOSING,))) for option in change.options.values())
