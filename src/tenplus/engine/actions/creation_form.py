"""The questions that every game asks of a new character: playbook, stats, looks and moves."""

from collections.abc import Mapping

from tenplus.engine import limits
from tenplus.engine.commands import Refused
from tenplus.engine.english import listed, signed
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Sheet
from tenplus.engine.steps.questions import choice
from tenplus.engine.view_types import Choice, QuestionKind, QuestionView
from tenplus.rules.game import Game
from tenplus.rules.playbooks import Playbook
from tenplus.rules.questions import Question

_BLANK = Sheet("", "pc", {})

OWN_MOVES = QuestionView("moves", "some-of", "Moves of your own", optional=True, write_in=True)
OWN_TRAITS = QuestionView("traits", "some-of", "Traits of your own", optional=True, write_in=True)


def stat_fields(game: Game) -> list[str]:
    """The fields in which stats are written down: a stat's own, or the score behind it."""
    names = (stat.score or name for name, stat in game.pack.stats.items())
    return [name for name in names if not game.fields["pc"][name].is_derived]


def uses_scores(game: Game) -> bool:
    return any(stat.score for stat in game.pack.stats.values())


def stat_in_words(game: Game, value: int) -> str:
    """A stat has a sign, and a score has none."""
    return str(value) if uses_scores(game) else signed(value)


def stat_questions(reader: Reader, book: Playbook | None = None) -> tuple[QuestionView, ...]:
    """The stats that the player sets. They begin at what the playbook's `values` say, if anything."""
    numbers, questions = stat_values(reader), []
    for name in stat_fields(reader.game):
        least, most = (min(numbers), max(numbers)) if numbers else _stat_range(reader, name)
        start = book.values.get(name) if book else None
        if isinstance(start, int):
            least = min(least, start)
            most = None if most is None else max(most, start)
        questions.append(_stat_question(reader, name, least, most, start))
    return tuple(questions)


def paper_stat_questions(reader: Reader) -> tuple[QuestionView, ...]:
    """The range that each stat has in play, which is often wider than a new character's."""
    return tuple(
        _stat_question(reader, name, *_range_in_play(reader, name)) for name in stat_fields(reader.game)
    )


def stat_values(reader: Reader) -> tuple[int, ...]:
    """The numbers to hand out among the stats, highest first, if the game has such an array."""
    return tuple(sorted(map(reader.number, reader.game.pack.creation.stats.assign), reverse=True))


def stat_rule(reader: Reader) -> str:
    """The game's rule for a new character's stats, in a sentence or two."""
    game, rule = reader.game, reader.game.pack.creation.stats
    if rule.assign:
        return f"Hand out {listed(stat_in_words(game, value) for value in stat_values(reader))}."
    sentences = []
    if rule.min is not None and rule.max is not None:
        sentences.append(
            f"Each stat is from {stat_in_words(game, rule.min)} to {stat_in_words(game, rule.max)}."
        )
    if rule.total is not None:
        sentences.append(f"They add up to {stat_in_words(game, rule.total)}.")
    return " ".join(sentences)


def check_stats(reader: Reader, stats: Mapping[str, int], book: Playbook | None) -> None:
    """Refuse stats that are neither by the game's rule nor just as the playbook's `values` have them."""
    if book and stats.items() <= book.values.items():
        return
    rule = reader.game.pack.creation.stats
    fits_array = not rule.assign or tuple(sorted(stats.values(), reverse=True)) == stat_values(reader)
    fits_total = rule.total in (None, sum(stats.values()))
    if not (fits_array and fits_total):
        raise Refused(f"Those stats do not fit the game. {stat_rule(reader)}")


def stat_line_in_words(game: Game, line: Mapping[str, int]) -> str:
    labels = game.fields["pc"]
    return ", ".join(f"{labels[name].label} {stat_in_words(game, value)}" for name, value in line.items())


def stat_line_question(game: Game, book: Playbook) -> QuestionView:
    lines = (Choice(str(n), stat_line_in_words(game, line)) for n, line in enumerate(book.stats, 1))
    return QuestionView("stat_line", "one-of", "Your stats", tuple(lines))


def playbook_question(reader: Reader) -> QuestionView:
    books = tuple(choice(reader, id) for id in reader.game.pack.playbooks)
    kind: QuestionKind = "one-of" if books else "text"
    return QuestionView("playbook", kind, "Playbook", books, optional=True, write_in=True)


def look_questions(book: Playbook) -> dict[str, Question]:
    return {
        f"look_{n}": Question.model_construct(
            one_of=label.replace("{", "{{"),
            choices={look: look for look in looks},
            write_in=True,
            optional=True,
            into="look",
        )
        for n, (label, looks) in enumerate(book.looks.items(), 1)
    }


def pick_question(reader: Reader, book: Playbook | None) -> QuestionView | None:
    """The playbook's moves to pick from, if it has any. The reader is for the character so far."""
    if book is None or book.pick <= 0:
        return None
    known = set(reader.items("moves"))
    choices = tuple(
        choice(reader, id)
        for id, move in book.moves.items()
        if id not in known
        and move.level <= 1
        and known.issuperset(move.needs)
        and reader.value(move.learnable)
    )
    return QuestionView("moves", "some-of", "Playbook moves", choices, book.pick, book.pick, write_in=True)


def _stat_question(
    reader: Reader, name: str, least: int, most: int | None, start: object = None
) -> QuestionView:
    rule = reader.game.fields["pc"][name]
    if not isinstance(start, int):
        start = max(least, rule.default if isinstance(rule.default, int) else 0)
    return QuestionView(name, "number", rule.label, least=least, most=most, default=start)


def _range_in_play(reader: Reader, name: str) -> tuple[int, int | None]:
    least, most = reader.bounds(_BLANK, reader.game.fields["pc"][name])
    return -limits.NUMBER if least is None else least, most


def _stat_range(reader: Reader, name: str) -> tuple[int, int | None]:
    """The game's range for a new character's stats, or failing that the stat's own."""
    rule = reader.game.pack.creation.stats
    least, most = _range_in_play(reader, name)
    return least if rule.min is None else rule.min, most if rule.max is None else rule.max
