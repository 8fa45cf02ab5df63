"""What the form of a table's move is told about its draft. A player is told only of what they may use."""

from dataclasses import dataclass, field
from typing import Any

from tenplus.authoring.blank_words import words_for
from tenplus.authoring.editing import Data, mark, written_move
from tenplus.authoring.editor import mistakes
from tenplus.authoring.editor.mistakes import Finding
from tenplus.authoring.editor.opening import Heard, warnings_in
from tenplus.authoring.editor.parts import entry
from tenplus.authoring.editor.places import label_of, with_value
from tenplus.authoring.hints import Hint, hints_for
from tenplus.authoring.names import Names, names_for
from tenplus.authoring.part_words import value_words
from tenplus.authoring.shapes import ANYTHING
from tenplus.authoring.spelling import as_written
from tenplus.authoring.table_moves import allowed, reach
from tenplus.authoring.table_moves.allowed import MOVE
from tenplus.authoring.table_moves.writing import Tried, rule_of, tried
from tenplus.rules import merging
from tenplus.rules.game import Game


@dataclass(frozen=True)
class Asked:
    """A draft of a `move`, or of a new one. The form began from `base`, which is the version `was`."""

    rule: Data
    move: str | None
    was: str | None
    base: Data
    gm: bool
    marks: Data
    counters: list[str] = field(default_factory=list)
    """Those on the sheet of the character whom it is for."""
    name_in_use: str = ""
    """Why it cannot have its name, if it cannot."""


@dataclass(frozen=True, slots=True)
class CaughtUp:
    """The draft with someone else's changes in it. `set_aside` has those that clashed with its own."""

    rule: Data
    base: Data
    was: str
    set_aside: list[str]


def caught_up(game: Game, asked: Asked) -> CaughtUp | None:
    """None unless the move has been changed since its form was opened."""
    was = mark(written_move(game, asked.move))
    if asked.move is None or asked.was == was:
        return None
    stored = rule_of(game, asked.move, asked.marks)
    # A browser reorders keys that are numbers, which must not count as an edit.
    base, ours = (as_written(ANYTHING, value, stored) for value in (asked.base, asked.rule))
    merged = merging.merge(base, ours, stored)
    set_aside = []
    for conflict in merged.conflicts:
        theirs = value_words(game, ("moves", asked.move, *conflict.address), conflict.theirs)
        if conflict.default == merging.OURS:
            words = " ".join(line.strip() for line in theirs) or "They removed it."
            set_aside.append(f"{label_of(MOVE, ours, conflict.address)}: {words}")
    return CaughtUp(merged.data, stored, was, set_aside)


def heard_of(game: Game, asked: Asked) -> tuple[Tried, Heard]:
    draft = tried(game, asked.move, asked.rule, gm=asked.gm, marks=asked.marks)
    at, value, findings = draft.address, draft.value, list(draft.findings)
    if asked.name_in_use:
        findings.insert(0, Finding((*at, "name"), asked.name_in_use))
    if draft.game:
        findings += warnings_in(draft.game, entry(at))
    names, words = names_for(game, at, value, gm=asked.gm), words_for(game, at, value)
    if draft.refused:
        # Their words would tell what a secret field is called.
        refused = {finding.address[len(at) :] for finding in draft.findings}
        words = [each for each in words if refused.isdisjoint(_ways_to(each["at"]))]
    return draft, Heard(
        names=_with_counters(names if asked.gm else _for_a_player(game, names), asked.counters),
        words=words,
        hints=[] if draft.refused else _hints(game, draft, asked),
        mistakes=mistakes.told(findings, entry(at), game.data, value),
    )


def _ways_to(address: list[str | int]) -> list[tuple[str | int, ...]]:
    return [tuple(address[:length]) for length in range(len(address) + 1)]


def _hints(game: Game, draft: Tried, asked: Asked) -> list[Hint]:
    """Only those that can be taken here, where the rest of the game cannot change."""
    old = rule_of(game, asked.move, asked.marks)

    def can_be_taken(hint: Hint) -> bool:
        value = draft.value
        if hint.also or asked.gm:
            return not hint.also
        for edit in hint.edits:
            value = with_value(value, edit.at, edit.value)
        return not allowed.refusals(game, value, old)

    hints = hints_for(game, draft.address, draft.value | asked.marks)
    return [hint for hint in hints if can_be_taken(hint)]


def _for_a_player(game: Game, names: Names) -> Names:
    """What the pickers offer is what the allow-list lets through."""
    within = reach.Reach(game)
    writable = within.tracks | ({reach.COUNTERS} if within.has_counters else set())
    fields = [each for each in names["fields"] if each["on"] == ["table"] or "pc" in each["on"]]
    procedures = {id: label for id, label in names["ids"]["procedure"].items() if id in within.procedures}
    inputs = {id: labels for id, labels in names["inputs"]["procedure"].items() if id in procedures}
    return names | {
        "fields": [each | {"writable": each["source"] in writable} for each in fields],
        "people": [each for each in names["people"] if each["source"] in allowed.PEOPLE],
        "locals": [each for each in names["locals"] if each["source"] in reach.LOCALS],
        "ids": names["ids"] | {"procedure": procedures},
        "inputs": {"procedure": inputs},
    }


def _with_counters(names: Names, counters: list[str]) -> Names:
    """A counter is named on a sheet and not in the game, so that is where the picker gets them."""

    def with_choices(each: dict[str, Any]) -> dict[str, Any]:
        if each["source"] != reach.COUNTERS:
            return each
        return each | {"choices": {name: name for name in counters} | each["choices"]}

    return names | {"fields": list(map(with_choices, names["fields"]))}
