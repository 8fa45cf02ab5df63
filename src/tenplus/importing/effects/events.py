"""Text that says what happens now, such as a result or an option, to steps and offers."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from tenplus.importing.effects.amounts import amount_for, has_a_size_of_its_own
from tenplus.importing.effects.clauses import Clause, Sentence
from tenplus.importing.effects.effect import Effect, Who
from tenplus.importing.effects.glossary import Glossary
from tenplus.importing.effects.leftovers import is_partly_read
from tenplus.importing.effects.places import Step, damage_die
from tenplus.importing.effects.statements import Statement, statements
from tenplus.importing.effects.steps import StepWriter, whole_shifts
from tenplus.importing.effects.wording import claim, offer_text, template
from tenplus.importing.effects.words import Word, any_means

_MECHANICS = (
    "digit", "signed", "dice", "hold", "forward", "ongoing", "xp", "harm", "hp", "condition",
    "advantage", "disadvantage", "spend", "roll",
)  # fmt: skip


@dataclass
class EventWriter:
    """Writes what happens in one move. What is certain is a step, and the rest is offered."""

    writer: StepWriter
    adjusts: str = ""
    """ "before" or "after", if the move joins a roll. A bonus for now then changes that roll."""
    is_about_another: bool = False
    """The trigger names someone else, so "you heal 2 harm" may be their harm."""
    kept: list[str] = field(default_factory=list)
    """Sentences with rules in them that were not carried out."""
    unfinished: list[str] = field(default_factory=list)
    """Sentences of which a part was not carried out, whatever became of the rest."""
    _choices: int = 0
    _spent: dict[str, Statement] = field(default_factory=dict)
    """Each "spend 1 hold to ...", by its sentence. It happens when the hold is spent."""

    @property
    def glossary(self) -> Glossary:
        return self.writer.glossary

    def take_kept(self) -> list[str]:
        """All that has been left as text since the last call, each sentence once."""
        kept = list(dict.fromkeys([*self.kept, *self.unfinished]))
        self.kept, self.unfinished = [], []
        return kept

    def join(self, when: str) -> None:
        """From now on the move is part of a roll, and "they" are whoever makes that roll."""
        self.adjusts, self.writer.they = when, "roller"

    @contextmanager
    def on_another_card(self, keeps_target: bool = False) -> Iterator[None]:
        """For steps that run within another move, where there may be no target and no joined roll."""
        before = self.adjusts, self.writer.they
        self.adjusts = ""
        self.writer.they = self.writer.they if keeps_target else ""
        yield
        self.adjusts, self.writer.they = before

    def read(
        self, text: str, default: Who = "you", unsure: bool = False, is_picked: bool = False
    ) -> list[Step]:
        """With `unsure`, everything is offered. `default` is who is meant by a bare "take 1 harm".

        A trade such as "mark 1 Stress to hit harder" is offered too, unless it `is_picked` from a list.
        """
        steps: list[Step] = []
        for sentence, found in self.statements_in(text, default):
            is_a_trade = any(effect.is_a_trade for statement in found for effect in statement.effects)
            is_offered = unsure or (is_a_trade and not is_picked)
            doubted = [replace(statement, is_doubtful=True) for statement in found] if is_offered else found
            steps += self.sentence(sentence, doubted)
        return steps

    def statements_in(self, text: str, default: Who = "you") -> list[tuple[Sentence, list[Statement]]]:
        read: list[tuple[Sentence, list[Statement]]] = []
        is_governed = False
        for sentence in self.glossary.sentences(text):
            found = statements(sentence, self.glossary, default)
            if is_partly_read(sentence, [effect for one in found for effect in one.effects], self.glossary):
                self.unfinished.append(sentence.text)
            if read and _follows_from(read[-1][1], found):
                continue
            # "If it breaks, say how. Take 1 harm." The condition may well reach the next sentence.
            if is_governed and not any_means(sentence.words, "anyway"):
                found = [replace(one, is_doubtful=one.is_doubtful or not one.leading) for one in found]
            read.append((sentence, found))
            is_governed = is_governed or _opens_a_case(sentence)
        return _without_vague_mentions(read)

    def sentence(self, sentence: Sentence, found: list[Statement]) -> list[Step]:
        """The steps for one sentence's statements. If they leave a rule undone, the sentence is `kept`."""
        either = self._either(found)
        steps: list[Step] = []
        done: list[Statement] = []
        for statement in found:
            if self.spends_own_hold(statement):
                self._spent.setdefault(sentence.said(statement.words), statement)
                done.append(statement)
            elif written := self.statement(statement, either, is_alone=len(found) == 1):
                steps += written
                done.append(statement)
        self.keep_the_rest(sentence, done)
        return steps

    def keep_the_rest(self, sentence: Sentence, done: list[Statement]) -> None:
        used = {word for statement in done for word in statement.words}
        words = [word for clause in sentence.clauses if clause.role == "main" for word in clause.words]
        signs = ("signed", "dice", "advantage", "disadvantage") if done else _MECHANICS
        left = [word for word in (words if done else sentence.words) if word not in used]
        # In "deal damage with Advantage", the damage is dealt but the dice are plain.
        unused = (one.words for one in done if all(effect.noun for effect in one.effects))
        left += [word for words in unused for word in words if word.means("advantage", "disadvantage")]
        if any_means(left, *signs) or (not done and self._names_a_noun(left)):
            self.kept.append(sentence.text)

    def statement(self, statement: Statement, either: str = "", is_alone: bool = False) -> list[Step]:
        statement, claimed = self._with_claims(statement)
        if self.is_about_another:
            statement = replace(statement, effects=[_healing_anyone(one) for one in statement.effects])
        steps = self.effects(statement, claimed)
        if not steps or (statement.is_certain and not self._needs_judgement(statement)):
            return steps
        offer: Step = {"offer": offer_text(statement, is_alone)}
        if by := self._chooser(statement):
            offer["by"] = by
        if either and statement.branch is not None:
            offer["either"] = either
        if need := self.needs(statement):
            offer["if"] = need
        return [offer | {"do": short(steps)}]

    def effects(self, statement: Statement, claimed: list[Clause] | None = None) -> list[Step]:
        """A statement's steps, whatever it hangs on."""
        steps: list[Step] = []
        is_whole = True
        for effect in whole_shifts(statement.effects):
            if effect.noun:
                written = self.writer.steps(_chosen_by(effect, statement))
            else:
                written = self._bonus(effect, statement, claimed or [])
            steps += written
            # Hold is taken off as it is spent, and needs no step.
            is_whole = is_whole and bool(written or (effect.kind == "hold" and effect.is_cost))
        if steps and not is_whole:
            self.unfinished.append(statement.sentence.text)
        return _asking_once(steps)

    def needs(self, statement: Statement) -> str:
        return " and ".join(filter(None, map(self.writer.has_enough, statement.effects)))

    def _names_a_noun(self, words: list[Word]) -> bool:
        found = (self.glossary.noun_at(words, at) for at in range(len(words)))
        return any(one and one.noun.kind != "stat" for one in found)

    def _either(self, found: list[Statement]) -> str:
        """The word that lets only one of a sentence's alternatives be pressed."""
        if len({statement.branch for statement in found} - {None}) < 2:
            return ""
        self._choices += 1
        return "choice" if self._choices == 1 else f"choice-{self._choices}"

    def _needs_judgement(self, statement: Statement) -> bool:
        """Whether the sheet leaves it to someone who is hit, by how much, or whether at all."""
        for effect in statement.effects:
            kind = effect.kind
            needs_a_person = kind != "pool" and not (self.adjusts and kind == "bonus")
            if needs_a_person and (effect.who in ("someone", "several") or effect.actor == "gm"):
                return True
            if effect.amount == "some" and not effect.measure:
                return True
            if kind == "harm" and not effect.is_stated and not self._is_own_damage(effect):
                return True
        return False

    def _is_own_damage(self, effect: Effect) -> bool:
        """Whether it is "deal your damage", in a game that knows how much that is."""
        base, amount = self.glossary.base, amount_for(False, self.glossary)
        is_worked_out = base and amount and has_a_size_of_its_own(base.pack.amounts[amount])
        is_known = damage_die(self.glossary) or is_worked_out
        return bool(is_known) and effect.actor == "you" and effect.who == "they"

    def _chooser(self, statement: Statement) -> str:
        """Who presses an offer, if it is not the move's maker."""
        words, actors = statement.sentence.words, {effect.actor for effect in statement.effects}
        if any_means(words, "your_choice") or self.adjusts:
            return ""
        if actors == {"gm"} or (any_means(words, "gm_choice") and statement.branch is not None):
            return "gm"
        return self.writer.they if actors == {"they"} else ""

    def spends_own_hold(self, statement: Statement) -> bool:
        nouns = (effect.noun for effect in statement.effects if effect.is_cost)
        return any(noun and noun.is_held_by(self.writer.move) for noun in nouns)

    def spending(self) -> list[Step]:
        """What spending one of the move's hold does. If the sheet gives several uses, each is offered."""
        uses = [
            (statement, steps) for statement in self._spent.values() if (steps := self.effects(statement))
        ]
        if len(self._spent) == 1:
            return uses[0][1] if uses else []
        return [{"offer": offer_text(use), "either": "use", "do": short(steps)} for use, steps in uses]

    # Bonuses

    def _with_claims(self, statement: Statement) -> tuple[Statement, list[Clause]]:
        """ "When you act on it" is no test for now: the roller claims the bonus when the time comes."""
        if any(effect.noun for effect in statement.effects[-1:]) or self.adjusts:
            return statement, []
        leading = [clause for clause in statement.leading if clause.words[0].means("when", "while")]
        if statement.is_doubtful or len(statement.leading) > 1 or any(one.noun for one in statement.effects):
            leading = []
        rest = [clause for clause in statement.leading if clause not in leading]
        return replace(statement, leading=rest, trailing=[]), [*leading, *statement.trailing]

    def _bonus(self, effect: Effect, statement: Statement, claimed: list[Clause]) -> list[Step]:
        if effect.who == "gm":
            return []
        self.glossary.advantage |= isinstance(effect.amount, str)
        is_in_time = self.adjusts == "before" or isinstance(effect.amount, int)
        if self.adjusts and is_in_time and not effect.lasts:
            return [{"adjust": effect.amount}]
        conditions = [word for clause in claimed for word in clause.words]
        step: Step = {_lasts(effect, conditions): effect.amount}
        moves, tail = named_moves(list(effect.tail), self.glossary)
        if moves:
            step["moves"] = moves
        if when := claim(statement.sentence, [tail, *(clause.words for clause in claimed)]):
            step["when"] = template(when)
        return self.writer.on(effect.who, [step])


def named_moves(words: list[Word], glossary: Glossary) -> tuple[list[str], list[Word]]:
    """The moves that some words name, and those words again if they say more than that."""
    mentions = glossary.move_names.within(words)
    named = {at for mention in mentions for at in range(mention.start, mention.end)}
    small = (
        "filler",
        "you",
        "your",
        "article",
        "someone",
        "or",
        "and",
        "comma",
        "when",
        "towards",
        "next",
        "roll",
        "use",
    )
    says_more = any(at not in named and not word.means(*small) for at, word in enumerate(words))
    return list(
        dict.fromkeys(mention.move for mention in mentions)
    ), words if says_more or not mentions else []


def short(steps: list[Any]) -> Any:
    """A lone step needs no list, and a lone group of steps needs no `do` of its own."""
    if len(steps) != 1:
        return steps
    return steps[0]["do"] if list(steps[0]) == ["do"] else steps[0]


def _lasts(effect: Effect, conditions: list[Word]) -> str:
    """A bonus that does not say lasts one roll, unless it is for "while" or "whenever"."""
    if effect.lasts:
        return effect.lasts
    is_repeated = any_means(conditions, "when", "while") and not any_means(conditions, "next")
    return "ongoing" if is_repeated else "forward"


def _healing_anyone(effect: Effect) -> Effect:
    is_healing = effect.kind == "harm" and effect.verb and effect.verb.means("heal")
    return (
        replace(effect, who="someone")
        if is_healing and effect.who == "you" and not effect.is_reflexive
        else effect
    )


def _chosen_by(effect: Effect, statement: Statement) -> Effect:
    """In "mark a condition, GM's choice", the GM says which."""
    is_the_gms = any_means(statement.sentence.words, "gm_choice") and statement.branch is None
    return replace(effect, actor="gm") if is_the_gms else effect


def _asking_once(steps: list[Step]) -> list[Step]:
    """Several effects on someone unnamed are all on the same someone."""
    asks = [at for at, step in enumerate(steps) if "whom" in step.get("ask", ())]
    return [step for at, step in enumerate(steps) if at not in asks[1:]]


def _opens_a_case(sentence: Sentence) -> bool:
    """A condition, or a label such as "For NPCs:", under which the next sentences may stand."""
    opening = sentence.clauses[0] if sentence.clauses else None
    return bool(opening and opening.role == "leading" and not opening.words[0].means("when", "while", "each"))


def _follows_from(earlier: list[Statement], found: list[Statement]) -> bool:
    """Join "If you do, take +1" to the "You may spend 1 Luck" before it. True if it was joined."""
    if len(earlier) != 1 or len(found) != 1 or not earlier[0].may or earlier[0].trailing:
        return False
    first, second = earlier[0], found[0]
    if not (second.leading and second.leading[0].words[0].means("if_so")) or second.may or second.trailing:
        return False
    if any(effect.tail for effect in second.effects):
        return False
    first.effects += second.effects
    first.sequel = second.sentence.text
    return True


def _without_vague_mentions(
    read: list[tuple[Sentence, list[Statement]]],
) -> list[tuple[Sentence, list[Statement]]]:
    """In "You gain Luck. On a clear night, gain 3 Luck", the first sentence only announces the second."""
    effects = [effect for _, found in read for statement in found for effect in statement.effects]
    stated = {(effect.noun, effect.lowers) for effect in effects if effect.is_stated}
    for _, found in read:
        for statement in found:
            statement.effects = [
                effect
                for effect in statement.effects
                if effect.is_stated or not _is_vague(effect) or (effect.noun, effect.lowers) not in stated
            ]
    return [(sentence, [one for one in found if one.effects]) for sentence, found in read]


def _is_vague(effect: Effect) -> bool:
    is_marked = bool(effect.verb and effect.verb.means("mark"))
    return bool(effect.noun and effect.noun.kind in ("track", "pool")) and not is_marked
