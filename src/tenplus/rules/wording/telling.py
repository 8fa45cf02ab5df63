"""Steps as a book would tell them: the author's own words, and ours for whatever those leave out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from tenplus.rules import steps as s
from tenplus.rules.base import Model
from tenplus.rules.expressions import PLACEHOLDER, names_in
from tenplus.rules.questions import Question
from tenplus.rules.walking import marked, names_given_by, names_read, parts
from tenplus.rules.wording.cases import Case, opens_a_condition
from tenplus.rules.wording.expressions import (
    condition_words,
    dice_words,
    expression_words,
    template_words,
)
from tenplus.rules.wording.grammar import doing, joined, quoted
from tenplus.rules.wording.keeping import kept_words
from tenplus.rules.wording.marks import MOST_OF_A_PROCEDURE, ONLY_SOMETIMES, marks_of
from tenplus.rules.wording.paragraphs import Piece, in_one_line
from tenplus.rules.wording.plain_tests import is_only_a_guard, plain_tests
from tenplus.rules.wording.prose import Marks, Prose
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.setting import Setting
from tenplus.rules.wording.steps import clause, scope_for
from tenplus.rules.wording.tokens import any_of

_ACTS_OF_A_TRIGGER = (s.Add, s.Remove, s.Set, s.New, s.StartRace, s.Use, s.Call, s.Adjust)
_GAINS = (s.Add, s.Remove, s.GainHold, s.GainBonus)
_NOTES = (s.Let, s.Write, s.Throw)
#: A procedure that takes more sentences than this is told by its name.
_SHORT_PROCEDURE = 4


class Teller:
    """Tells the blocks of one move.

    A step that only notes a value is told if its name is `wanted`, since words of ours speak of it.
    Those words come later, so the caller tells the move again if `wanted` has grown.
    """

    def __init__(self, root: Model, trigger: str = "") -> None:
        self.wanted: set[str] = set()
        self._read = names_read(root)
        self._worked_out = {
            name for _, model in parts(root) if isinstance(model, s.Let) for name in model.let
        }
        self._throws = Counter(
            name for _, model in parts(root) if isinstance(model, s.Throw) for name in names_given_by(model)
        )
        self._readings = Counter(
            name
            for _, model in parts(root)
            if self._throws and not isinstance(model, s.Throw)
            for name in _read_by_itself(model)
        )
        self._trigger = Prose([trigger])

    def block(self, setting: Setting, steps: Sequence[s.Step]) -> list[Piece]:
        setting = setting.beside(*said_in(steps))
        pieces: list[Piece] = []
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            if isinstance(step, s.Throw) and self._is_used_at_once(step, following):
                setting = replace(setting, scope=_with_dice(setting.scope, step))
            else:
                pieces += self._step(setting, step)
        return pieces

    def _is_used_at_once(self, step: s.Throw, following: s.Step | None) -> bool:
        """A book says "lose 1d6 HP", and does not first give the sum a name."""
        if not isinstance(following, s.Add | s.Remove) or step.when is not True or step.each:
            return False
        (name,) = names_given_by(step)
        return name in names_read(following) and self._readings[name] <= self._throws[name]

    def options(self, setting: Setting, options: Mapping[str, s.Option]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._option(setting, option) for option in options.values()))

    def questions(
        self, setting: Setting, questions: Mapping[str, Question], by: str, *, keep: bool = False
    ) -> Iterator[Piece]:
        """A question whose answer is used is mostly left to the words that use it, which quote it."""
        for name, question in questions.items():
            is_for_its_own_sake = name not in self._read and not setting.prose.has_the_gist_of(
                question.wording
            )
            # Cases such as "For NPCs" are told where they apply.
            has_choices = not all(map(opens_a_condition, question.choices.values()))
            has_more_to_tell = has_choices or by not in ("you", "them")
            if question.questions:
                yield Piece(setting.cases, options=tuple(each.text for each in question.questions))
            elif is_for_its_own_sake or (name in self.wanted and has_more_to_tell):
                who = expression_words(setting.scope.game, by, setting.scope)
                words = kept_words(setting.scope, name, question, who) if keep else ""
                words = words or _asked(setting.scope, question, who)
                yield Piece(setting.only_if(question.when).cases, words, is_ours=True)

    def _step(self, setting: Setting, step: s.Step) -> Iterator[Piece]:
        scope, each = scope_for(setting.scope, step)
        setting = replace(setting, scope=scope)
        if each and step.when is True and isinstance(step, _GAINS):
            setting = replace(setting, scope=replace(scope, them=each))
        elif each:
            setting = setting.under(Case(f"for {each}", names_in(step.each)))
        if isinstance(step, s.Do):
            return self._branches(setting, step)
        own_words = [step.stop] if isinstance(step, s.Stop) else said_in([step])
        inner = setting.only_if(step.when, over=own_words)
        return self._plain(_as_a_guard(inner) if is_only_a_guard(step) else inner, step)

    def _branches(self, setting: Setting, step: s.Do) -> Iterator[Piece]:
        inner = _branch(setting, step, holds=True)
        if step.repeat is not None:
            words = f"again and again while {condition_words(setting.scope.game, step.repeat, setting.scope)}"
            inner = inner.under(Case(words, names_in(step.repeat)))
        yield from self.block(inner, step.do)
        if step.otherwise and step.when is not True:
            yield from self.block(_branch(setting, step, holds=False), step.otherwise)

    def _plain(self, setting: Setting, step: s.Step) -> Iterator[Piece]:
        if isinstance(step, s.Say | s.Stop):
            yield from self._said(setting, step)
        elif isinstance(step, s.Ask):
            yield from self._ask(setting, step)
        elif isinstance(step, s.OfferStep):
            yield from self._offer(setting, step)
        elif self._is_missing(setting, step):
            yield from self._call(setting, step) if isinstance(step, s.Call) else [self._ours(setting, step)]
        if isinstance(step, s.WorkOut):
            yield from self.block(setting, step.do)

    def _said(self, setting: Setting, step: s.Say | s.Stop) -> Iterator[Piece]:
        text = step.say if isinstance(step, s.Say) else step.stop
        # Beside the move's text, "It comes to {bill} coins" is a report of one play and no rule.
        is_a_report = bool(setting.summary) and not self._worked_out.isdisjoint(names_read(step))
        if is_a_report or setting.sums_up(text):
            return
        yield Piece(setting.cases, template_words(setting.scope, text))
        if isinstance(step, s.Stop):
            yield Piece(setting.cases, "the move ends there", is_ours=True)

    def _is_missing(self, setting: Setting, step: s.Step) -> bool:
        if isinstance(step, _NOTES) and not self.wanted.isdisjoint(names_given_by(step)):
            return True
        if isinstance(step, s.Let | s.Write) or (setting.prose and _is_bookkeeping(setting.scope, step)):
            return False
        ways = marks_of(setting.scope, step)
        return not (setting.says(ways) or self._is_the_trigger(setting, step, ways))

    def _is_the_trigger(self, setting: Setting, step: s.Step, ways: list[Marks]) -> bool:
        """A trigger may say that a bond is written, but "when you deal harm" does not say how much."""
        if not (setting.prose and isinstance(step, _ACTS_OF_A_TRIGGER)):
            return False
        return self._trigger.says(*(marks for marks in ways if marks.number is None))

    def _ours(self, setting: Setting, step: s.Step) -> Piece:
        sources = [source for _, holds, source in marked(step, ()) if holds in ("expression", "place")]
        self.wanted.update(*map(names_in, sources), *(case.reads for case in setting.cases))
        return Piece(setting.cases, clause(setting.scope, step), is_ours=True)

    def _ask(self, setting: Setting, step: s.Ask) -> Iterator[Piece]:
        yield from self.questions(setting, step.ask, str(step.by), keep=step.keep)
        if step.count is None:
            return
        piece = self._ours(setting, step) if self._is_missing(setting, step) else Piece(setting.cases)
        yield replace(piece, options=self.options(setting, step.options), picks_from_move=not step.options)

    def _option(self, setting: Setting, option: s.Option) -> str:
        inner = replace(setting, cases=()).beside(option.text)
        own_words = Prose([option.text], english=setting.prose.english)
        terms = ["once only"] if option.once and not own_words.says(Marks(english=(any_of("once"),))) else []
        is_qualified = own_words.says(Marks(english=(ONLY_SOMETIMES | any_of("only"),)))
        is_qualified |= bool(plain_tests(inner.scope, option.when))
        terms += [
            f"only {case.words}"
            for case in inner.only_if(option.when).cases
            if case.is_left_out or (case.needs_saying and not is_qualified)
        ]
        text = template_words(inner.scope, option.text) + (f" ({', '.join(terms)})" if terms else "")
        return in_one_line(text, self.block(inner, option.do))

    def _offer(self, setting: Setting, step: s.OfferStep) -> Iterator[Piece]:
        """An import's button has the words of a sentence beside it, which need not be read twice."""
        # A button's `stop` only says why it cannot be pressed just now.
        steps = [each for each in step.do if not isinstance(each, s.Stop)]
        effects = self.block(replace(setting, cases=()).beside(step.offer), steps)
        # "If it applies" is condition enough where the author has written about it.
        unsaid = [
            case.words
            for case in setting.cases
            if case.is_left_out or (case.needs_saying and not setting.prose)
        ]
        if not (effects or unsaid) and (setting.prose.repeats(step.offer) or setting.sums_up(step.offer)):
            return
        text = template_words(setting.scope, step.offer) + (f" ({', '.join(unsaid)})" if unsaid else "")
        yield Piece(offers=(in_one_line(text, effects),))

    def _call(self, setting: Setting, step: s.Call) -> list[Piece]:
        """A short procedure is told in full, since nobody can look it up."""
        scope, procedure = setting.scope, setting.scope.game.pack.procedures[step.call]
        is_long = any(islice(parts(procedure), MOST_OF_A_PROCEDURE, None))
        if not (is_long or setting.in_a_procedure or procedure.inputs.keys() - step.given.keys()):
            target = expression_words(scope.game, step.target, scope) if step.target else "nobody"
            given = {name: expression_words(scope.game, each, scope) for name, each in step.given.items()}
            inner = replace(scope.within(procedure), you=scope.them, target=target, values=given)
            pieces = self.block(replace(setting, scope=inner, in_a_procedure=True), procedure.do)
            # What a procedure does for those with some other move is that move's rule.
            own = len(setting.cases)
            pieces = [piece for piece in pieces if not any("moves" in c.reads for c in piece.cases[own:])]
            if len(pieces) <= _SHORT_PROCEDURE:
                return pieces
        return [self._ours(setting, step)]


def said_in(steps: Sequence[s.Step]) -> list[str]:
    """What a block says itself, and not in a step within it."""
    return [step.say for step in steps if isinstance(step, s.Say)]


def all_said_in(value: object) -> list[str]:
    return [model.say for _, model in parts(value) if isinstance(model, s.Say)]


def _branch(setting: Setting, step: s.Do, *, holds: bool) -> Setting:
    inner = setting.only_if(step.when, holds=holds, over=said_in(step.do if holds else step.otherwise))
    if step.when is True or not step.otherwise:
        return inner
    # One branch or the other always runs, so prose may well say what both do without any "if".
    is_left_out = inner.cases[-1].is_left_out and setting.only_if(step.when).cases[-1].is_left_out
    return setting.under(replace(inner.cases[-1], needs_saying=False, is_left_out=is_left_out))


def _as_a_guard(setting: Setting) -> Setting:
    *outer, last = setting.cases
    return replace(setting, cases=(*outer, replace(last, needs_saying=False, is_left_out=False)))


def _with_dice(scope: Scope, step: s.Throw) -> Scope:
    (name,) = names_given_by(step)
    values = {**scope.values, name: dice_words(scope, step.dice)}
    return replace(scope, values=values, thrown={**scope.thrown, name: step.dice})


def _read_by_itself(model: Model) -> set[str]:
    """The names that a step reads, and not one within it."""
    sources = ((holds, source) for _, holds, source in marked(model, ()))
    texts = [
        each
        for holds, source in sources
        if holds in ("expression", "place", "template")
        for each in (PLACEHOLDER.findall(str(source)) if holds == "template" else [source])
    ]
    return {name for text in texts if text != "" for name in names_in(text)}


def _asked(scope: Scope, question: Question, who: str) -> str:
    """Such as "The GM answers “Which way?” (North or South)"."""
    words = f"{doing(who, 'answer')} {quoted(template_words(scope, question.wording))}"
    return f"{words} ({joined(question.choices.values(), 'or')})" if question.choices else words


def _is_bookkeeping(scope: Scope, step: s.Step) -> bool:
    if not isinstance(step, s.Add | s.Remove | s.Set):
        return False
    return any(map(scope.is_out_of_sight, names_in(step.set if isinstance(step, s.Set) else step.to)))
