"""The dialog for a new character: ready-made, by the guided walk, or from paper."""

from dataclasses import dataclass

from tenplus.engine.actions import creation_form
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import matching
from tenplus.engine.state import State
from tenplus.engine.view_types import Choice
from tenplus.engine.views import setup_forms
from tenplus.engine.views.walk import Walk, players_of, walk
from tenplus.rules.base import Given
from tenplus.rules.game import Game
from tenplus.rules.reference import MoveText, describe
from tenplus.table.questions import AskCreation
from tenplus.web.fragments.macros import macros


@dataclass(frozen=True, slots=True)
class ReadyMadeGroup:
    playbook: str  # its id, or nothing for those who have none of the game's
    label: str
    characters: list[Choice]


def dialog(game: Game, state: State, question: AskCreation) -> str:
    steps = walk(game, state, question.name, question.answers)
    book = game.pack.playbooks.get(steps.playbook)
    names = [name for name in book.names if not state.roster.called(name)] if book else []
    return str(
        macros("creation").creation(
            walk=steps,
            names=names,
            taken=players_of(game, state),
            texts=_move_texts(game, steps),
            ready_made=_ready_made(game, state),
            paper_stats=creation_form.paper_stat_questions(Reader(game, state)),
            paper_playbooks=[(one.name, _on_paper(game, id)) for id, one in game.pack.playbooks.items()],
        )
    )


def _move_texts(game: Game, steps: Walk) -> dict[str, MoveText]:
    """Every move that the walk shows, as people read it."""
    ids = set(steps.starting_moves)
    for step in steps.steps:
        for item in step.items:
            ids.update([item.move, *(choice.id for choice in item.question.choices if choice.about)])
            ids.update(choice.id for choice in item.question.choices if item.question.name == "moves")
    return {id: describe(game, id) for id in ids if id in game.moves}


def _ready_made(game: Game, state: State) -> list[ReadyMadeGroup]:
    """In the order of the playbooks."""
    groups = {id: ReadyMadeGroup(id, book.name, []) for id, book in game.pack.playbooks.items()}
    groups[""] = ReadyMadeGroup("", "Others" if groups else "", [])
    for one in setup_forms.ready_made(game, state):
        written = str(game.pack.ready_made[one.id].answers.get("playbook"))
        groups[matching(written, game.pack.playbooks) or ""].characters.append(one)
    return [group for group in groups.values() if group.characters]


def _on_paper(game: Game, playbook: str) -> dict[str, Given]:
    """What every character of a playbook has. Gear is left out, since theirs is on their paper."""
    book, rules = game.pack.playbooks[playbook], game.fields["pc"]
    values = {
        name: value
        for name, value in book.values.items()
        if rules[name].edit == "player" and not rules[name].is_collection
    }
    return {**values, "playbook": playbook, "moves": [id for id, move in book.moves.items() if move.starting]}
