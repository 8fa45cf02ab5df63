"""A whole game as people read it, for the rules page and print: its moves, playbooks and catalogues."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from tenplus.engine import limits
from tenplus.engine.actions import creation_form
from tenplus.engine.commands import Refused
from tenplus.engine.expressions import effort
from tenplus.engine.records import Sheet
from tenplus.engine.state import Seat, State
from tenplus.engine.view_types import QuestionView, ThingView
from tenplus.engine.views.fields import FieldViewer
from tenplus.engine.views.rehearsing import Rehearsal
from tenplus.engine.views.rows import row_words
from tenplus.rules.base import Given
from tenplus.rules.game import Game
from tenplus.rules.other_rules import advance_text, standing_rules, with_its_rules
from tenplus.rules.playbooks import Playbook
from tenplus.rules.questions import Question
from tenplus.rules.reference import MoveText, describe
from tenplus.rules.wording.expressions import template_words
from tenplus.rules.wording.scope import Scope

#: Anyone may read a handbook, so it leaves out the secret fields of things.
_ONLOOKER = Seat("$onlooker", "", "spectator")


@dataclass(frozen=True)
class MoveGroup:
    label: str
    moves: tuple[MoveText, ...]


@dataclass(frozen=True)
class QuestionText:
    """Something to settle for a new character. With no `choices`, the answer is written in."""

    label: str
    choices: tuple[str, ...] = ()
    how_many: str = ""  # "choose 2", where it is not just one


@dataclass(frozen=True)
class PlaybookText:
    id: str
    name: str
    about: str
    names: tuple[str, ...]
    looks: tuple[QuestionText, ...]
    stat_lines: tuple[str, ...]
    starts_with: tuple[str, ...]
    questions: tuple[QuestionText, ...]
    bonds: tuple[str, ...]
    advances: tuple[tuple[str, int], ...]  # each with how often it can be taken
    groups: tuple[MoveGroup, ...]


@dataclass(frozen=True)
class ThingText:
    name: str
    row: tuple[str, ...]
    text: str
    moves: tuple[MoveText, ...]


@dataclass(frozen=True)
class CatalogueText:
    """The ready-made things of one kind, under their headings."""

    name: str
    groups: Mapping[str, list[ThingText]]


@dataclass(frozen=True)
class Handbook:
    #: The moves that no playbook or thing brings.
    groups: tuple[MoveGroup, ...]
    playbooks: tuple[PlaybookText, ...]
    catalogues: tuple[CatalogueText, ...]
    #: What holds for everyone at all times.
    standing: tuple[str, ...] = ()


_handbooks: WeakKeyDictionary[Game, Handbook] = WeakKeyDictionary()


def handbook(game: Game) -> Handbook:
    """A playbook that is only a name is left out."""
    if game not in _handbooks:
        common = [id for id in game.moves if id not in game.playbook_of and id not in game.entry_of]
        written = [id for id, book in game.pack.playbooks.items() if book.model_fields_set != {"name"}]
        with effort.limited(limits.UPDATE_EFFORT):
            _handbooks[game] = Handbook(
                groups=move_groups(game, common),
                playbooks=tuple(playbook_text(game, id) for id in written),
                catalogues=_catalogues(game, listed_things(game)),
                standing=tuple(standing_rules(game)),
            )
    return _handbooks[game]


def listed_things(game: Game) -> list[str]:
    """The ids of the catalogue's things. Its NPCs and fronts are for the GM alone."""
    return [id for id, listed in game.catalogue.items() if listed.kind in game.pack.kinds]


def move_groups(game: Game, ids: Iterable[str]) -> tuple[MoveGroup, ...]:
    texts = [describe(game, id) for id in ids]
    return _grouped((text.group, text) for text in texts)


def playbook_text(game: Game, id: str) -> PlaybookText:
    book = game.pack.playbooks[id]
    by_level = sorted(book.moves, key=lambda move: max(book.moves[move].level, 1))
    return PlaybookText(
        id=id,
        name=book.name,
        about=with_its_rules(game, book),
        names=tuple(book.names),
        looks=tuple(QuestionText(label, tuple(looks)) for label, looks in book.looks.items()),
        stat_lines=tuple(creation_form.stat_line_in_words(game, line) for line in book.stats),
        starts_with=tuple(_starting_value(game, name, value) for name, value in book.values.items()),
        questions=tuple(_playbook_questions(game, id)),
        bonds=tuple(bond.text for bond in book.bonds),
        advances=tuple(
            Counter(advance_text(game, game.advances[box][1]) for box in game.advances_of(id)).items()
        ),
        groups=_grouped((_heading(book, move), describe(game, move)) for move in by_level),
    )


def game_questions(game: Game, playbook: str | None) -> tuple[QuestionText, ...]:
    """What the game asks of every new character, but for what their playbook asks in its own way."""
    own = game.pack.playbooks[playbook].ask if playbook else {}
    asked = _as_asked(game, playbook)
    written = game.pack.creation.ask.items()
    return tuple(_question_text(game, one, asked.get(("", name))) for name, one in written if name not in own)


def playbook_catalogues(game: Game, id: str) -> tuple[CatalogueText, ...]:
    """The things with rules of their own that a playbook offers at creation, or that are under its name."""
    names = {id.casefold(), game.pack.playbooks[id].name.casefold()}
    offered = {choice.id for view in _as_asked(game, id).values() for choice in view.choices}
    entries = {key: game.catalogue[key].entry for key in listed_things(game)}
    theirs = [key for key, entry in entries.items() if key in offered or entry.group.casefold() in names]
    return _catalogues(game, [key for key in theirs if with_its_rules(game, entries[key])])


def _grouped(labelled: Iterable[tuple[str, MoveText]]) -> tuple[MoveGroup, ...]:
    groups: dict[str, list[MoveText]] = {}
    for label, text in labelled:
        groups.setdefault(label, []).append(text)
    return tuple(MoveGroup(label, tuple(texts)) for label, texts in groups.items())


def _heading(book: Playbook, move_id: str) -> str:
    move = book.moves[move_id]
    if move.group:
        return move.group
    if move.starting:
        return "Starting moves"
    if move.level > 1:
        return f"From level {move.level}"
    return f"Choose {book.pick} to start" if book.pick > 0 else "More moves"


def _starting_value(game: Game, name: str, value: Given) -> str:
    """Such as "Base HP: 10" or "Gear: Rations, Potion ×2"."""
    if isinstance(value, bool):
        words = "yes" if value else "no"
    elif isinstance(value, list):
        counted = Counter(_name_of(game, name, item) for item in value)
        words = ", ".join(item if times == 1 else f"{item} ×{times}" for item, times in counted.items())
    else:
        words = _name_of(game, name, str(value))
    return f"{game.fields['pc'][name].label}: {words}"


def _name_of(game: Game, field: str, id: str) -> str:
    rule = game.fields["pc"][field]
    if rule.of == "moves" and id in game.moves:
        return game.moves[id].name
    if rule.holds_things and id in game.catalogue:
        return game.catalogue[id].entry.name
    return rule.choices.get(id, id)


def _playbook_questions(game: Game, id: str) -> Iterator[QuestionText]:
    """The playbook's own, and then those of its starting moves."""
    book = game.pack.playbooks[id]
    written = {("", name): question for name, question in book.ask.items()}
    for move_id, move in book.moves.items():
        if move.starting:
            written |= {(move_id, name): question for name, question in move.ask.items()}
    asked = _as_asked(game, id) if written else {}
    texts = (_question_text(game, question, asked.get(key)) for key, question in written.items())
    yield from dict.fromkeys(texts)


def _as_asked(game: Game, playbook: str | None) -> dict[tuple[str, str], QuestionView]:
    """The questions as a new character meets them, with their choices, by move and name."""
    try:
        with effort.limited(limits.COMMAND_EFFORT):
            interview = Rehearsal(game, State(), {"playbook": playbook} if playbook else {}).interview
    except Refused:
        return {}  # the pack's mistake is told to whoever makes a character
    return {(one.move, one.view.name.rpartition(".")[2]): one.view for one in interview.asked}


def _question_text(game: Game, question: Question, view: QuestionView | None) -> QuestionText:
    """A question that hangs on an earlier answer has no view, and is given as it is written."""
    label = template_words(Scope(game), question.wording)
    if question.kind == "yes-no":
        return QuestionText(label, ("Yes", "No"))
    if view is None:
        return QuestionText(label, tuple(question.choices.values()), "if it applies")
    return QuestionText(label, tuple(choice.label for choice in view.choices), _how_many(view))


def _how_many(view: QuestionView) -> str:
    # The most is 0 where it hangs on an earlier answer.
    if view.kind != "some-of" or view.most == 0:
        return ""
    if view.least == view.most:
        return f"choose {view.least}"
    if view.most is None or view.most >= len(view.choices):
        return f"choose at least {view.least}" if view.least else "choose any"
    return f"choose {view.least} to {view.most}" if view.least else f"choose up to {view.most}"


def _catalogues(game: Game, ids: Iterable[str]) -> tuple[CatalogueText, ...]:
    viewer = FieldViewer(game, State(), list_people=False)
    kinds: dict[str, dict[str, list[ThingText]]] = {}
    for id in ids:
        kind, entry = game.catalogue[id]
        group = kinds.setdefault(kind, {}).setdefault(entry.group, [])
        thing = viewer.listed(_ONLOOKER, Sheet("", "pc", {}), id)
        group.append(_thing_text(entry.name, with_its_rules(game, entry), thing))
    return tuple(CatalogueText(game.pack.kinds[kind].name, groups) for kind, groups in kinds.items())


def _thing_text(name: str, text: str, thing: ThingView) -> ThingText:
    """A catalogue also tells what a sheet's row leaves out, such as a price."""
    others = [field for field in thing.fields if field.name not in thing.in_row and field.show != "setup"]
    return ThingText(name, thing.row + row_words(others), text, tuple(move.text for move in thing.moves))
