"""A move as people read it, for reference pages and print."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tenplus.rules.base import titled
from tenplus.rules.expressions import PLACEHOLDER, parse
from tenplus.rules.game import Game
from tenplus.rules.moves import Move
from tenplus.rules.sheets import uses_field
from tenplus.rules.steps import Ask, Do, OfferStep, Option, Say, Step, WorkOut

#: How the people of a move are named away from play. Each takes a verb as a name does.
_PEOPLE = {"you": "your character", "them": "that person", "target": "the target", "roller": "the roller"}


@dataclass(frozen=True)
class Passage:
    """What one band says, or with no `band` the rest of the move."""

    band: str
    text: str
    options: tuple[str, ...]
    offers: tuple[str, ...] = ()  # the buttons that it may put on the card


@dataclass(frozen=True)
class MoveText:
    id: str
    name: str
    group: str
    trigger: str
    text: str
    roll: str  # "+Might", "+ a stat", "with the questions", or empty
    ways: tuple[str, ...]  # the stats to choose from, or the questions
    passages: tuple[Passage, ...]
    house: tuple[str, ...]
    to_learn: tuple[str, ...] = ()  # such as "level 6" and "replaces Merciless"
    to_make: tuple[str, ...] = ()  # such as "costs 1 Burn" and "2 uses a session"


def describe(game: Game, move_id: str) -> MoveText:
    move = game.moves[move_id]
    blocks = [("", move.do), *move.results.items(), ("", move.after), ("", move.spend)]
    passages = [_passage(band, steps) for band, steps in blocks]
    # The move's own list goes under the last passage that picks from it.
    picking = [n for n, (_, steps) in enumerate(blocks) if any(map(_picks_from_move, _flattened(steps)))]
    passages.insert(max(picking, default=len(move.results)) + 1, Passage("", "", _texts(move.options)))
    ways: list[str] = []
    if move.roll:
        ways = [f"+{game.pack.stats[id].label} {when}".strip() for id, when in move.roll.stat.items()]
        ways = (ways if len(ways) > 1 else []) + [question.text for question in move.roll.questions]
    ways += [question.text for asked in move.inputs.values() for question in asked.questions or ()]
    return MoveText(
        id=move_id,
        name=move.name,
        group=group_of(game, move_id),
        trigger=move.trigger,
        text=move.text,
        roll=roll_words(game, move),
        ways=tuple(ways),
        passages=tuple(passage for passage in passages if _says_something(passage)),
        house=tuple(move.house),
        to_learn=tuple(_terms_to_learn(game, move)),
        to_make=tuple(_terms_to_make(game, move_id)),
    )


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
    always = [boost.label for boost in move.roll.modifiers if boost.when is True and boost.label]
    return f"+{unfilled(always[0])}" if always else "+nothing"


def unfilled(template: str) -> str:
    """A text with no play to fill in its braces."""

    def words(source: str) -> str:
        name = source.rsplit(".", 1)[-1].strip()
        if name in ("target", "roller"):
            return "them"
        return titled(name).lower() if name.isidentifier() else "…"

    return PLACEHOLDER.sub(lambda match: words(match[1]) if match[1] else "{", template)


def in_general(template: str) -> str:
    """Like `unfilled`, for whole sentences: "{target}'s turn" is "The target's turn"."""

    def person(match: re.Match[str]) -> str:
        words = _PEOPLE.get((match[1] or "").strip())
        if words is None:
            return match[0]
        before = template[: match.start()].rstrip()
        return words.capitalize() if not before or before[-1] in ".?!" else words

    return unfilled(PLACEHOLDER.sub(person, template))


def _terms_to_learn(game: Game, move: Move) -> Iterator[str]:
    if move.starting:
        yield "starting move"
    if move.level > 1:
        yield f"level {move.level}"
    if move.needs:
        yield "needs " + " and ".join(game.moves[id].name for id in move.needs)
    if move.replaces:
        yield f"replaces {game.moves[move.replaces].name}"


def _terms_to_make(game: Game, move_id: str) -> Iterator[str]:
    move = game.moves[move_id]
    for place, cost in move.costs.items():
        if not (move.uses and place == uses_field(move_id)):
            yield f"costs {cost} {_label_of(game, place)}"
    if move.uses:
        uses = "1 use" if move.uses == 1 else f"{move.uses} uses"
        yield f"{uses} a {move.renews}" if move.renews else uses
    if move.once:
        yield f"once a {move.once}"


def _label_of(game: Game, place: str) -> str:
    name = place.rpartition(".")[2]
    labels = (rules[name].label for rules in game.fields.values() if name in rules)
    return next(labels, titled(name))


def _says_something(passage: Passage) -> bool:
    return bool(passage.text or passage.options or passage.offers)


def _passage(band: str, steps: list[Step]) -> Passage:
    flat = list(_flattened(steps))
    text = " ".join(dict.fromkeys(in_general(step.say) for step in flat if isinstance(step, Say)))
    options = [text for step in flat if isinstance(step, Ask) for text in _texts(step.options)]
    offers = [in_general(step.offer) for step in flat if isinstance(step, OfferStep)]
    return Passage(band, text, tuple(dict.fromkeys(options)), tuple(dict.fromkeys(offers)))


def _picks_from_move(step: Step) -> bool:
    return isinstance(step, Ask) and step.count is not None and not step.options


def _texts(options: Mapping[str, Option]) -> tuple[str, ...]:
    return tuple(in_general(option.text) for option in options.values())


def _flattened(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, Do):
            yield from _flattened([*step.do, *step.otherwise])
        elif isinstance(step, WorkOut):
            yield from _flattened(step.do)
