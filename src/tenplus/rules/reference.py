"""A move's whole rule as people read it: in the editor, on the rules page, in the roll panel and in print."""

import re
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from tenplus.rules.base import titled
from tenplus.rules.expressions import PLACEHOLDER, names_in, parse
from tenplus.rules.game import Game
from tenplus.rules.moves import Move, RollRule
from tenplus.rules.wording.changes import rolled_with
from tenplus.rules.wording.expressions import part_words
from tenplus.rules.wording.passages import Passage, passages_of
from tenplus.rules.wording.prose import Prose
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.steps import signed
from tenplus.rules.wording.telling import all_said_in
from tenplus.rules.wording.terms import terms_to_learn, terms_to_make

_ENGLISH = re.compile(r"\b(?:when|whenever|you|your|the)\b", re.IGNORECASE)


@dataclass(frozen=True)
class MoveText:
    id: str
    name: str
    group: str
    trigger: str
    text: str
    roll: str  # "+Might", "+ a stat", "+1 per yes", or empty
    ways: tuple[str, ...]  # the stats to choose from, or the questions
    passages: tuple[Passage, ...]
    house: tuple[str, ...]
    to_learn: tuple[str, ...] = ()  # such as "level 6" and "replaces Merciless"
    to_make: tuple[str, ...] = ()  # such as "costs 1 Burn" and "2 uses a session"


class _Texts:
    """The rules of one game that have been told so far."""

    def __init__(self, game: Game) -> None:
        self.by_id: dict[str, MoveText] = {}
        triggers = [move.trigger for move in game.moves.values() if move.trigger]
        self.are_english = 2 * sum(bool(_ENGLISH.search(each)) for each in triggers) >= len(triggers)


_texts: WeakKeyDictionary[Game, _Texts] = WeakKeyDictionary()


def describe(game: Game, move_id: str) -> MoveText:
    """The author's words, and a sentence for each rule that those leave out."""
    texts = _texts_of(game)
    if move_id not in texts.by_id:
        texts.by_id[move_id] = _told(game, move_id, english=texts.are_english)
    return texts.by_id[move_id]


def is_in_english(game: Game) -> bool:
    """Going by its moves' triggers."""
    return _texts_of(game).are_english


def _texts_of(game: Game) -> _Texts:
    if game not in _texts:
        _texts[game] = _Texts(game)
    return _texts[game]


def _told(game: Game, move_id: str, *, english: bool) -> MoveText:
    move = game.moves[move_id]
    scope = Scope(game).within(move)
    prose = Prose([move.text, *move.house], english=english)
    passages = passages_of(scope, move_id, prose)
    all_prose = Prose([move.trigger, *all_said_in(move)], prose)
    return MoveText(
        id=move_id,
        name=move.name,
        group=group_of(game, move_id),
        trigger=move.trigger,
        text=move.text,
        roll=_whole_roll(scope, move, move.roll) if move.roll else "",
        ways=(*ways_to_roll(game, move), *_questions(move)),
        passages=tuple(passages),
        house=tuple(move.house),
        to_learn=tuple(terms_to_learn(scope, move, all_prose)),
        to_make=tuple(terms_to_make(scope, move_id, all_prose)),
    )


def ways_to_roll(game: Game, move: Move) -> list[str]:
    """Each stat with when it applies, unless there is just one, for all cases."""
    stats = move.roll.stat if move.roll else {}
    if len(stats) < 2 and not any(stats.values()):
        return []
    return [f"+{game.pack.stats[id].label} {when}".strip() for id, when in stats.items()]


def _questions(move: Move) -> list[str]:
    lists = [move.roll and move.roll.questions, *(asked.questions for asked in move.inputs.values())]
    return [question.text for questions in lists for question in questions or ()]


def _whole_roll(scope: Scope, move: Move, roll: RollRule) -> str:
    """`roll_words`, with any dice of its own and what each yes is worth."""
    words = roll_words(scope.game, move)
    # What a house rule makes it differs from table to table.
    if roll.questions and "settings" not in names_in(roll.per_yes):
        each = f"{signed(part_words(scope, roll.per_yes))} per yes"
        words = f"{words} {each}" if roll.stat or roll.stat_from else each
    return f"{roll.dice} {words}" if roll.dice else words


def group_of(game: Game, move_id: str) -> str:
    if move_id in game.playbook_of:
        return game.pack.playbooks[game.playbook_of[move_id]].name
    return game.moves[move_id].group or ("Traits" if move_id in game.pack.traits else "Moves")


def roll_words(game: Game, move: Move) -> str:
    if move.roll is None:
        return ""
    if move.roll.stat:
        first, *others = move.roll.stat
        return "+ a stat" if others or move.roll.stat_from else f"+{game.pack.stats[first].label}"
    if move.roll.stat_from:
        written = {node.value for node in parse(move.roll.stat_from).walk() if node.kind == "constant"}
        labels = [stat.label for id, stat in game.pack.stats.items() if id in written]
        return f"+{' or '.join(labels)}" if labels else "+ a stat"
    if move.roll.questions:
        return "with the questions"
    boost = rolled_with(move.roll)
    return f"+{unfilled(boost.label)}" if boost else "+nothing"


def unfilled(template: str) -> str:
    """A text with no play to fill in its braces."""

    def words(source: str) -> str:
        name = source.rsplit(".", 1)[-1].strip()
        if name in ("target", "roller"):
            return "them"
        return titled(name).lower() if name.isidentifier() else "…"

    return PLACEHOLDER.sub(lambda match: words(match[1]) if match[1] else "{", template)
