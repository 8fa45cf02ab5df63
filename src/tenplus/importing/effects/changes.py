"""Rules that change rolls for as long as someone has the move, as the pack's `changes`."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tenplus.importing.effects.amounts import amount_for
from tenplus.importing.effects.bands import Change
from tenplus.importing.effects.boxes import box_test
from tenplus.importing.effects.clauses import Clause, Sentence
from tenplus.importing.effects.effect import Effect
from tenplus.importing.effects.events import EventWriter, named_moves, short
from tenplus.importing.effects.glossary import Glossary
from tenplus.importing.effects.statements import Statement
from tenplus.importing.effects.swaps import bands_named, further_picks, other_bands, other_stat
from tenplus.importing.effects.wording import claim
from tenplus.importing.effects.words import Word, any_means, means_at


class Opening(NamedTuple):
    """A "When you ..." that the rest of the move hangs on."""

    sentence: Sentence
    clause: Clause


@dataclass
class ChangeWriter:
    """Each `write_` method adds a change and returns True, if the text is of its kind."""

    events: EventWriter
    rolls: bool = False
    is_personal: bool = False
    """Only some characters have the move, so what it says can hold for them unasked."""
    is_a_swap: bool = False
    """The move only gives another move a stat, so it need not say "instead"."""
    opening: Opening | None = None
    changes: list[Change] = field(default_factory=list)

    @property
    def glossary(self) -> Glossary:
        return self.events.glossary

    def changed_moves(self) -> Change:
        """The `moves` that the opening names, with a `when` if it says more. Empty if it names none."""
        if self.opening is None or not self._others_named(self.opening.clause.words)[0]:
            return {}
        return self._scope(self.opening.sentence, [self.opening.clause.words], self.opening.clause.words)

    def write_bonus(self, bonus: Effect, statement: Statement, is_certain: bool) -> bool:
        """A bonus to the bearer's rolls. `is_certain` says that the sentence is in the move's main rule."""
        sentence = statement.sentence
        # In "when you dig, roll with Advantage", the condition is only the move's own trigger.
        is_the_roll = self.rolls and is_certain and any_means(sentence.words, "roll")
        trigger = self.opening.clause if self.opening and is_the_roll else None
        parts = [list(bonus.tail), *(one.words for one in statement.conditions if one is not trigger)]
        price = self._price(sentence, [statement])
        if price:
            parts.append(statement.words)
        is_chosen = statement.may or statement.branch is not None or statement.is_doubtful
        is_unsettled = not (statement.conditions or is_the_roll or (is_certain and not self.rolls))
        tests = [test for part in parts if (test := box_test(part, self.glossary))]
        if tests and not (price or is_chosen):
            # The game can see a tick box for itself, so the roller need not claim it.
            others = [part for part in parts if not box_test(part, self.glossary)]
            scope = self._scope(sentence, others, statement.words) if any(others) or self.rolls else {}
            scope["if"] = " and ".join(tests)
        elif any(parts) or self.rolls or statement.may:
            scope = self._scope(sentence, parts, statement.words, is_chosen or is_unsettled or bool(price))
        elif not (scope := self.changed_moves()):
            return False
        if _is_against_you(bonus) and not self.rolls:
            scope["whose"] = "against"
        self.glossary.advantage |= isinstance(bonus.amount, str)
        self.changes.append(scope | _boost(bonus) | price)
        return True

    def write_swap(self, sentence: Sentence, found: list[Statement]) -> bool:
        """ "Roll+Grit instead", or "treat a miss as a 7-9"."""
        stat, treat = (
            other_stat(sentence, self.glossary, self.is_a_swap),
            other_bands(sentence, self.glossary),
        )
        if not sentence.clauses or not (stat or treat):
            return False
        scope = self._scope_of(sentence, found, is_chosen=bool(treat) and any_means(sentence.words, "may"))
        if named := self._others_named(sentence.words)[0]:
            scope["moves"] = named
        self.changes.append(scope | ({"stat": stat} if stat else {"treat": treat}))
        return True

    def write_further_picks(self, sentence: Sentence, found: list[Statement]) -> bool:
        """ "When you <another move>, choose one extra option"."""
        count = further_picks(sentence)
        if not count or self.rolls or not self._others_named(self._conditions_of(sentence)[1])[0]:
            return False
        is_priced = any(effect.noun for statement in found for effect in statement.effects)
        scope = self._scope_of(sentence, found, is_chosen=is_priced)
        pick = {"choose_up_to" if any_means(sentence.words, "may") else "choose": count}
        even_on_a_miss = self.glossary.bands[-1] in bands_named(sentence.words, self.glossary)
        self.changes.append(scope | {"results": {"hit": pick} | ({"miss": pick} if even_on_a_miss else {})})
        return True

    def write_extra_damage(self, statement: Statement) -> bool:
        """ "Deal +1d4 damage" adds to the base game's damage."""
        effect, amount = statement.effects[0], amount_for(False, self.glossary)
        is_extra = effect.is_extra and effect.kind == "harm" and effect.who != "you" and not effect.lasts
        if not (amount and is_extra and len(statement.effects) == 1) or effect.amount in ("some", "all"):
            return False
        parts = [clause.words for clause in statement.conditions]
        scope = self._scope(statement.sentence, parts, statement.words, must_ask=statement.may)
        plus = f"-{effect.amount}" if effect.lowers else effect.amount
        self.changes.append({"amount": amount} | scope | {"plus": plus})
        return True

    def write_follow_up(self, statement: Statement, is_certain: bool) -> bool:
        """ "When you <another move>, mark XP" happens on that move's card."""
        words = statement.leading[0].words if statement.leading else []
        is_a_sequel = not words and is_certain and self.opening is not None
        if is_a_sequel and self.opening:
            words = self.opening.clause.words
        moves, more = named_moves(words, self.glossary)
        is_the_verb = any(mention.start <= 3 for mention in self.glossary.move_names.within(words))
        if not (is_the_verb and self.is_personal) or self.events.writer.move in moves:
            return False
        rest = statement if more else replace(statement, leading=statement.leading[1:])
        rest = replace(rest, is_doubtful=rest.is_doubtful or is_a_sequel)
        with self.events.on_another_card():
            steps = self.events.sentence(statement.sentence, [rest])
        if steps:
            results = dict.fromkeys(_bands_it_needs(statement, self.glossary), short(steps))
            self.changes.append(
                {"moves": moves} | ({"results": results} if results else {"after": short(steps)})
            )
        return True

    def _conditions_of(self, sentence: Sentence) -> tuple[Sentence, list[Word]]:
        """A sentence with no condition of its own stands under the move's opening."""
        own = [word for clause in sentence.clauses if clause.role != "main" for word in clause.words]
        if own or self.opening is None or self.rolls:
            return sentence, own
        return self.opening.sentence, self.opening.clause.words

    def _scope_of(self, sentence: Sentence, found: list[Statement], is_chosen: bool) -> Change:
        """The scope of a change that a whole sentence makes, with its price."""
        if price := self._price(sentence, found):
            return self._scope(sentence, [sentence.words], sentence.words, must_ask=True) | price
        source, words = self._conditions_of(sentence)
        parts = [clause.words for clause in source.clauses if clause.words[0] in words]
        return self._scope(source, parts, source.words, must_ask=is_chosen)

    def _price(self, sentence: Sentence, found: list[Statement]) -> Change:
        """What else happens to whoever claims a change."""
        costs = Statement(sentence, [effect for one in found for effect in one.effects if effect.noun], [])
        with self.events.on_another_card(keeps_target=self.rolls):
            price = {"if": self.events.needs(costs), "after": self.events.effects(costs)}
        return {name: value for name, value in price.items() if value}

    def _scope(
        self, sentence: Sentence, parts: list[list[Word]], words: list[Word], must_ask: bool = False
    ) -> Change:
        """Which rolls a change is for, and what the roller must claim, from the parts that say so.

        `words` are the claim if one is needed and the parts give none.
        """
        moves: list[str] = []
        unsettled = []
        for part in _apart(parts):
            named, says_more = self._others_named(part)
            moves += named
            unsettled += [part] if says_more else []
        if self.rolls and not moves:
            moves = [self.events.writer.move]
        elif not (moves and (self.is_personal or self.glossary.is_in_place)):
            # A move that everyone has never applies unasked, as it may really be one playbook's.
            must_ask = True
        scope: Change = {"moves": list(dict.fromkeys(moves))} if moves else {}
        if unsettled or must_ask:
            scope["when"] = claim(sentence, unsettled or _apart(parts) or [words])
        return scope

    def _others_named(self, words: list[Word]) -> tuple[list[str], bool]:
        """The other moves with a roll that these words name, and whether the words say more than that."""
        named, rest = named_moves(words, self.glossary)
        moves = [move for move in named if move != self.events.writer.move and self.glossary.rolls(move)]
        return moves, bool(rest) or moves != named


def _apart(parts: list[list[Word]]) -> list[list[Word]]:
    """Leave out the parts that are empty, or that lie within another."""
    filled = [part for part in parts if part]
    return [part for part in filled if not any(set(part) < set(other) for other in filled)]


def _bands_it_needs(statement: Statement, glossary: Glossary) -> list[str]:
    """As in "mark XP on a hit". "Even on a miss" needs none."""
    words = [*statement.words, *(word for clause in statement.conditions for word in clause.words)]
    if any_means(words, "anyway"):
        return []
    on_a_hit = any(word.means("hit") and means_at(words, at - 1, "article") for at, word in enumerate(words))
    return bands_named(words, glossary) or (["hit"] if on_a_hit else [])


def _is_against_you(bonus: Effect) -> bool:
    """As in "subtract 1 from any roll made against you"."""
    tail = bonus.tail
    return any(word.means("towards") and means_at(tail, at + 1, "you") for at, word in enumerate(tail))


def _boost(bonus: Effect) -> Change:
    if isinstance(bonus.amount, int):
        return {"plus": bonus.amount}
    return {"advantage": 1 if bonus.amount == "advantage" else -1}
