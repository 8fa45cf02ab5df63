"""What a merge asks, with both versions in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from tenplus.analysis.differing_lines import line_paths
from tenplus.authoring.merging.pieces import At, Pieces, book_of, is_entry, name_of
from tenplus.authoring.part_words import value_words
from tenplus.errors import RequestError
from tenplus.rules.base import titled
from tenplus.rules.game import Game

#: One version of what is asked about: its address, and its value or None.
Side: TypeAlias = tuple[At, Any]
NOTHING: Side = ((), None)

#: A longer version is cut down to the lines that differ.
_SHOWN_WHOLE = 8
_LABELS = {
    "about": "description", "stats": "stat lines", "values": "starting values", "pick": "moves to pick",
    "ask": "questions", "do": "first steps", "gm_moves": "GM moves", "stat_range": "range of stats",
    "creation": "character creation", "changes": "rules for every roll", "screen": "GM's screen",
    "gm": "name for the GM", "accent": "colour", "house": "house rulings", "cap": "limits on a modifier",
    "sections": "sheet's sections", "requires": "needs for every roll", "miss": "band that is a miss",
    "sheet": "sheet", "npc": "NPCs' fields", "table": "shared fields", "kinds": "kinds of thing",
    "settings": "house rules", "ready_made": "ready-made characters",
}  # fmt: skip


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    choices: dict[str, str]
    """Labels by answer."""
    answer: str
    """The one that this merge used: by default, one that loses none of the user's work."""
    mine: tuple[str, ...] = ()
    theirs: tuple[str, ...] = ()
    """Each version in words. A line that comes under another starts with more spaces."""


@dataclass
class Asker:
    answers: Mapping[str, str]
    _asked: dict[str, tuple[Question, Side, Side]] = field(default_factory=dict)

    def ask(self, id: str, text: str, choices: dict[str, str], mine: Side, theirs: Side) -> str:
        """The first choice is the default. A question is asked once, and its answer then stands."""
        if id in self._asked:
            return self._asked[id][0].answer
        # An answer about a whole part, such as the catalogue, covers each of its entries.
        answer = self.answers.get(id) or self.answers.get(id.partition(".")[0]) or next(iter(choices))
        if answer not in choices:
            raise RequestError(f"“{answer}” is no answer to {id}. Choose from {', '.join(choices)}.", 422)
        self._asked[id] = Question(id, text, choices, answer), mine, theirs
        return answer

    def questions(self, game: Game | None) -> tuple[Question, ...]:
        """`game` gives the names of whatever the two versions mention."""
        worded = []
        for question, *sides in self._asked.values():
            mine, theirs = (value_words(game, *side) if game else [] for side in sides)
            worded.append(replace(question, mine=_shortened(mine, theirs), theirs=_shortened(theirs, mine)))
        return tuple(worded)


def label_of(at: At, *versions: Pieces) -> str:
    """A part as a GM would name it, such as "The Pilot: names"."""
    pieces = next((each for each in versions if at in each.parts), versions[0])
    if is_entry(at):
        return name_of(pieces.parts.get(at)) or titled(at[-1])
    owner = pieces.book_name(book_of(at)) if book_of(at) else "The game"
    return f"{owner}: {_LABELS.get(at[-1], at[-1].replace('_', ' '))}"


def _shortened(lines: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
    if not (lines and other) or max(len(lines), len(other)) <= _SHOWN_WHOLE:
        return tuple(lines)
    shared = set(line_paths(other))
    paths = line_paths(lines)
    wanted = {path[:depth] for path in paths if path not in shared for depth in range(1, len(path) + 1)}
    return tuple(path[-1] for path in paths if path in wanted) or ("…",)
