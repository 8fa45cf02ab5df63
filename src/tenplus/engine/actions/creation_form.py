"""The questions that a game asks of a new character, and checking the answers to them."""

from collections.abc import Mapping

from tenplus.engine import limits
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.english import listed, signed
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import number
from tenplus.engine.records import Value
from tenplus.engine.steps.questions import choice, shown
from tenplus.engine.steps.replies import understood
from tenplus.engine.view_types import QuestionKind, QuestionView


def stat_questions(reader: Reader) -> tuple[QuestionView, ...]:
    numbers, questions = stat_values(reader), []
    for name in reader.game.pack.stats:
        least, most = (min(numbers), max(numbers)) if numbers else _stat_range(reader, name)
        label = reader.game.fields["pc"][name].label
        questions.append(QuestionView(name, "number", label, least=least, most=most, default=max(least, 0)))
    return tuple(questions)


def paper_stat_questions(reader: Reader) -> tuple[QuestionView, ...]:
    """The range that each stat has in play, which is often wider than a new character's."""
    questions = []
    for name in reader.game.pack.stats:
        rule = reader.game.fields["pc"][name]
        least = -limits.NUMBER if rule.min is None else int(rule.min)
        most = None if rule.max is None else int(rule.max)
        questions.append(
            QuestionView(name, "number", rule.label, least=least, most=most, default=max(least, 0))
        )
    return tuple(questions)


def stat_values(reader: Reader) -> tuple[int, ...]:
    """The numbers to hand out among the stats, highest first, if the game has such an array."""
    return tuple(sorted(map(reader.number, reader.game.pack.creation.stats.assign), reverse=True))


def stat_rule(reader: Reader) -> str:
    """The game's rule for a new character's stats, in a sentence or two."""
    rule = reader.game.pack.creation.stats
    if rule.assign:
        return f"Hand out {listed(map(signed, stat_values(reader)))}."
    sentences = []
    if rule.min is not None and rule.max is not None:
        sentences.append(f"Each stat is from {signed(rule.min)} to {signed(rule.max)}.")
    if rule.total is not None:
        sentences.append(f"They add up to {signed(rule.total)}.")
    return " ".join(sentences)


def creation_questions(
    reader: Reader, replies: Mapping[str, Reply], *, strict: bool
) -> dict[QuestionView, Value]:
    """Each question but the stats, with its answer so far. With `strict`, a bad or missing one is refused."""
    pack, form = reader.game.pack, _Form(replies, strict)
    playbook = form.ask(_playbook_question(reader))
    reader = reader.with_values({"playbook": playbook})
    # A playbook's own moves come right after it. Moves to write in wait until the end.
    moves = _moves_question(reader, str(playbook))
    if moves.choices:
        form.ask(moves)
    for name, question in pack.creation.ask.items():
        reader = reader.with_values({name: form.ask(shown(reader, name, question))})
    if not moves.choices:
        form.ask(moves)
    if pack.traits:
        form.ask(QuestionView("traits", "some-of", "Traits of your own", optional=True, write_in=True))
    return form.answers


def checked_answers(reader: Reader, replies: Mapping[str, Reply]) -> dict[str, Value]:
    """Every answer by its name, stats included, or a refusal."""
    answers = {view.name: understood(view, replies.get(view.name)) for view in stat_questions(reader)}
    _check_stats(reader, [number(value) for value in answers.values()])
    answers |= {view.name: value for view, value in creation_questions(reader, replies, strict=True).items()}
    for name, reply in replies.items():
        if reply and name not in answers:
            raise Refused(f"Character creation does not ask for “{name[:40]}”.")
    return answers


class _Form:
    """The questions asked so far, in order, each with its answer."""

    def __init__(self, replies: Mapping[str, Reply], strict: bool) -> None:
        self._replies = replies
        self._strict = strict
        self.answers: dict[QuestionView, Value] = {}

    def ask(self, view: QuestionView | None) -> Value:
        if view is None:
            return None
        try:
            self.answers[view] = understood(view, self._replies.get(view.name))
        except Refused:
            if self._strict:
                raise
            self.answers[view] = None
        return self.answers[view]


def _stat_range(reader: Reader, name: str) -> tuple[int, int | None]:
    """The game's range for a new character's stats, or failing that the stat's own."""
    rule, field = reader.game.pack.creation.stats, reader.game.fields["pc"][name]
    least = next(bound for bound in (rule.min, field.min, -limits.NUMBER) if bound is not None)
    most = field.max if rule.max is None else rule.max
    return int(least), None if most is None else int(most)


def _check_stats(reader: Reader, stats: list[int]) -> None:
    rule = reader.game.pack.creation.stats
    fits_array = not rule.assign or tuple(sorted(stats, reverse=True)) == stat_values(reader)
    fits_total = rule.total in (None, sum(stats))
    if not (fits_array and fits_total):
        raise Refused(f"Those stats do not fit the game. {stat_rule(reader)}")


def _playbook_question(reader: Reader) -> QuestionView:
    books = tuple(choice(reader, id) for id in reader.game.pack.playbooks)
    kind: QuestionKind = "one-of" if books else "text"
    return QuestionView("playbook", kind, "Playbook", books, optional=True, write_in=True)


def _moves_question(reader: Reader, playbook: str) -> QuestionView:
    book = reader.game.pack.playbooks.get(playbook)
    if book is None or book.pick <= 0:
        return QuestionView("moves", "some-of", "Moves of your own", optional=True, write_in=True)
    open_to_pick = [id for id, move in book.moves.items() if not move.starting and move.level <= 1]
    choices = tuple(choice(reader, id) for id in open_to_pick)
    return QuestionView("moves", "some-of", "Playbook moves", choices, book.pick, book.pick, write_in=True)
