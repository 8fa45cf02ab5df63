"""A sentence to statements: effects that happen together, and what they hang on."""

from dataclasses import dataclass, field, replace

from tenplus.importing.effects.clauses import Clause, Sentence
from tenplus.importing.effects.effect import Effect, Who
from tenplus.importing.effects.glossary import Glossary
from tenplus.importing.effects.grammar import effects_of
from tenplus.importing.effects.leftovers import has_an_unread_price
from tenplus.importing.effects.phrases import is_verb
from tenplus.importing.effects.subjects import Carried, ClauseInContext
from tenplus.importing.effects.words import Word, any_means


@dataclass
class Statement:
    sentence: Sentence
    effects: list[Effect]
    words: list[Word]
    """Those of the clauses that the effects are in."""
    leading: list[Clause] = field(default_factory=list)
    """The conditions before it."""
    trailing: list[Clause] = field(default_factory=list)
    may: bool = False
    branch: int | None = None
    """Which of the sentence's alternatives it is, if it is one."""
    is_doubtful: bool = False
    stands_apart: bool = False
    """A colon, a semicolon or a bracket comes before it."""
    sequel: str = ""
    """The next sentence, if it is an "If you do, ..." whose effects have joined these."""

    @property
    def conditions(self) -> list[Clause]:
        return [*self.leading, *self.trailing]

    @property
    def has_a_price_to_choose(self) -> bool:
        return self.may and any(effect.is_a_price for effect in self.effects)

    @property
    def is_certain(self) -> bool:
        return not (self.conditions or self.may or self.is_doubtful or self.branch is not None)


def statements(sentence: Sentence, glossary: Glossary, default: Who = "you") -> list[Statement]:
    """`default` is who is meant by a bare command, such as "take 1 harm"."""
    found = _each_clause(sentence, glossary, default)
    _mark_alternatives(sentence.clauses, found)
    _attach_trailing(sentence.clauses, found)
    _add_prices(sentence, found, glossary)
    counted = [_within_bounds(_for_each(statement)) for statement in found.values()]
    return _merged([statement for statement in counted if statement.effects])


def _within_bounds(statement: Statement) -> Statement:
    """An effect with a bound that we cannot keep to is left to the table."""
    bounds, effects = statement.sentence.bounds, statement.effects
    if not bounds:
        return statement
    most = bounds[0].most
    if len(bounds) == 1 and len(effects) == 1 and _can_stop_at(most, effects[0]):
        return replace(statement, effects=[replace(effects[0], most=most)])
    return replace(statement, is_doubtful=True)


def _can_stop_at(most: int | None, effect: Effect) -> bool:
    """A track stops at its own limit, and a step can test a stat before it adds 1."""
    noun = effect.noun
    if most is None or noun is None or effect.lowers:
        return False
    if noun.kind == "stat":
        is_shifted = bool(effect.verb and effect.verb.means("shift"))
        return bool(noun.field) and effect.who == "you" and effect.amount == 1 and not is_shifted
    return noun.limit == most and not noun.field


def _for_each(statement: Statement) -> Statement:
    """ "Mark XP for each yes" asks how much that comes to. A bonus of unknown size stays as text."""
    each = next((clause for clause in statement.conditions if clause.words[0].means("each")), None)
    if each is None:
        return statement
    said = statement.sentence.said(each.words)
    effects = [
        replace(one, amount="some", said=f"{one.said} ({said})") for one in statement.effects if one.noun
    ]
    return replace(statement, effects=effects)


def _each_clause(sentence: Sentence, glossary: Glossary, default: Who) -> dict[int, Statement]:
    """A statement for each main clause, by its index."""
    found: dict[int, Statement] = {}
    leading: list[Clause] = []
    carried, may, had_effects = Carried(default), False, False
    instead = any_means(sentence.words, "instead")
    for index, clause in enumerate(sentence.clauses):
        if clause.role == "leading":
            # The sentence's first condition holds throughout, unless this is a second case beside it.
            leading = [clause] if "stop" in clause.joints else [*leading[:1], clause]
            carried = Carried(default)
        if clause.role != "main":
            continue
        if clause.words[0].means("anyway") and not any_means(clause.words, "miss", "band"):
            leading, may = [], False
        taken_over = _carried_over(carried, clause, had_effects, default)
        read = ClauseInContext(clause.words, glossary, taken_over, default, any_means(sentence.words, "most"))
        effects = _said(sentence, read, has_a_condition=bool(leading))
        may = may or any_means(clause.words, "may")
        is_doubtful = instead or any(effect.is_doubtful for effect in effects)
        is_doubtful = is_doubtful or has_an_unread_price(clause.words, effects, glossary)
        found[index] = Statement(sentence, effects, clause.words, leading, [], may, None, is_doubtful)
        found[index].stands_apart = "stop" in clause.joints
        if not clause.is_aside:
            carried, had_effects = _carried_on(read, effects), bool(effects)
    return found


def _said(sentence: Sentence, clause: ClauseInContext, has_a_condition: bool) -> list[Effect]:
    """A bare "3 Luck" is a gain after "if you pray,". Elsewhere it could as well be a price."""
    effects = [
        one for one in effects_of(clause) if has_a_condition or not (one.is_doubtful and one.verb is None)
    ]
    armor = _armor_taken_off(sentence.words, clause.glossary)
    pierces = any_means(sentence.words, "armor", "piercing") and not armor
    said, start = sentence.said(clause.words), clause.words[0].start
    return [replace(effect, said=said, start=start, pierces=pierces, armor=armor) for effect in effects]


def _armor_taken_off(words: list[Word], glossary: Glossary) -> str:
    """The field in "less armor" or "minus their armor"."""
    for at, word in enumerate(words):
        if word.means("armor") and any_means(words[max(at - 2, 0) : at], "minus"):
            found = glossary.noun_at(words, at)
            return found.noun.field if found and found.noun.kind == "track" else ""
    return ""


def _add_prices(sentence: Sentence, found: dict[int, Statement], glossary: Glossary) -> None:
    """In "if you spend 1 Luck, the door opens", pressing the offer spends it."""
    for index, clause in enumerate(sentence.clauses):
        words = clause.words
        if (
            clause.role != "leading"
            or index + 1 not in found
            or not words[0].means("if")
            or any_means(words, "or")
        ):
            continue
        effects = _said(sentence, ClauseInContext(words[1:], glossary), has_a_condition=False)
        prices = [
            one
            for one in effects
            if one.is_cost and one.is_stated and one.who == "you" and not one.is_doubtful
        ]
        found[index + 1].effects[:0] = prices


def _carried_over(carried: Carried, clause: Clause, had_effects: bool, default: Who) -> Carried:
    """ "They run and take 1 harm" is their harm. "They run: take 1 harm" is yours."""
    if clause.joints & {"and", "or"} or (had_effects and clause.joints <= {"comma", "but"}):
        return carried
    return Carried(default)


def _carried_on(clause: ClauseInContext, effects: list[Effect]) -> Carried:
    if effects:
        return Carried(effects[-1].actor, effects[-1].verb)
    # In "spend an hour and 1 Supply", the verb's first object is no effect.
    words = clause.words
    verbs = [word for at, word in enumerate(words[:3]) if is_verb(words, at) and not clause.is_negated(at)]
    is_a_list = verbs and verbs[0].means("gain", "spend") and len(words) <= 6
    return Carried(clause.named_subject() or clause.carried.subject, verbs[0] if is_a_list else None)


def _mark_alternatives(clauses: list[Clause], found: dict[int, Statement]) -> None:
    """Number the branches of each "A, B and C, or D"."""
    for index in found:
        if "or" not in clauses[index].joints:
            continue
        first = max(_start_of_alternatives(clauses, index), _home_of_verb(clauses, found[index]))
        last = index
        while found[last].effects and last + 1 in found and clauses[last + 1].joints == {"and"}:
            last += 1
        branch = first
        for at in range(first, last + 1):
            branch = at if clauses[at].joints & {"or", "comma"} else branch
            if at in found and found[at].branch is None:
                found[at].branch = branch


def _home_of_verb(clauses: list[Clause], statement: Statement) -> int:
    """In "mark 1 Stress, and deal 1 harm or 2 Fear", the choice reaches back only to "deal"."""
    verb = statement.effects[0].verb if statement.effects else None
    if verb is None or verb in statement.words:
        return 0
    return next((index for index, clause in enumerate(clauses) if verb in clause.words), 0)


def _start_of_alternatives(clauses: list[Clause], index: int) -> int:
    first = index
    while first > 0 and clauses[first - 1].role != "leading":
        joints = clauses[first].joints
        is_a_break = "but" in joints or joints >= {"comma", "and"} or joints == {"stop"}
        if any_means(clauses[first].words, "either"):
            break
        if first < index and is_a_break and not clauses[first].is_aside:
            break
        first -= 1
    return first


def _attach_trailing(clauses: list[Clause], found: dict[int, Statement]) -> None:
    """In "mark XP and heal 1 harm if you rest", the condition may be meant for both."""
    for index, clause in enumerate(clauses):
        if clause.role != "trailing":
            continue
        at = index - 1
        while at in found:
            found[at].trailing.append(clause)
            is_bonus = any(effect.noun is None for effect in found[at].effects)
            joints = clauses[at].joints
            if is_bonus or not (joints == {"and"} or "or" in joints or found[at].branch is not None):
                break
            at -= 1


def _merged(found: list[Statement]) -> list[Statement]:
    """Join neighbours that hang on the same things."""
    merged: list[Statement] = []
    for statement in found:
        last = merged[-1] if merged else None
        if last and _belong_together(last, statement):
            merged[-1] = replace(
                last,
                effects=[*last.effects, *statement.effects],
                words=[*last.words, *statement.words],
                is_doubtful=last.is_doubtful or statement.is_doubtful,
            )
        else:
            merged.append(statement)
    return merged


def _belong_together(first: Statement, second: Statement) -> bool:
    """What a price under "may" buys is in the same offer, however sure we are of it."""
    if second.stands_apart or _terms(first) != _terms(second):
        return False
    return first.is_doubtful == second.is_doubtful or first.has_a_price_to_choose


def _terms(statement: Statement) -> tuple[object, ...]:
    return statement.leading, statement.trailing, statement.may, statement.branch
