"""Warnings about what a pack may say, but is unlikely to mean. The game still loads."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from tenplus.rules import checks, number_checks
from tenplus.rules.contents import written_moves
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.moves import Move
from tenplus.rules.name_checks import Finding
from tenplus.rules.problems import Address, Problem
from tenplus.rules.steps import Ask, Make, Owe, Say
from tenplus.rules.walking import names_read, parts
from tenplus.rules.yaml_io import Document


def find_warnings(game: Game, document: Document) -> list[Problem]:
    findings = itertools.chain(
        _of_moves(game, lambda address: True),
        _split_sentences(game, document),
        _unassignable_numbers(game),
    )
    warnings = [document.problem(*finding, warning=True) for finding in findings]
    for finding in number_checks.findings(game):
        warnings.append(replace(document.problem(*finding, warning=True), fails_in_play=True))
    return warnings


def findings_within(game: Game, holds: Callable[[Address], bool]) -> Iterator[Finding]:
    """The warnings at the addresses that `holds` accepts, at a cost that follows the size of that part."""
    yield from _of_moves(game, holds)
    yield from (found for found in _unassignable_numbers(game) if holds(found[0]))
    for address, root in checks.roots(game):
        if holds(address):
            yield from number_checks.findings_within(game, address, root)


def _of_moves(game: Game, holds: Callable[[Address], bool]) -> Iterator[Finding]:
    """Options that nothing picks from, and a target that nothing asks for."""
    aimed = cache(lambda: set(_given_a_target(game)))  # it goes through the whole pack
    borrowed = {move.like for move in game.moves.values()}
    for address, id, move in written_moves(game.pack):
        if id in borrowed or not holds(address):
            continue
        if move.options and not _picks(game, id):
            yield (
                (*address, "options"),
                "Nothing picks from these options, since text is never read for rules.",
                "Add a step such as “choose: 1”.",
            )
        if not move.target and _reads_target(move) and id not in aimed():
            yield address, "This move uses a target, but asks for none.", "Add a line such as “target: Who?”."


def _given_a_target(game: Game) -> Iterator[str]:
    """The ids of moves whose target is chosen by the step that starts them."""
    for _, step in parts(game.pack):
        if isinstance(step, Make) and step.target:
            yield step.make
        elif isinstance(step, Owe) and step.target:
            yield step.owe


def _picks(game: Game, id: str) -> bool:
    within = [game.moves[id], *(change for _, _, change in game.changes_to(id))]
    return any(isinstance(s, Ask) and s.count is not None and not s.options for _, s in parts(within))


def _reads_target(move: Move) -> bool:
    # In a change it is the other move's target, and in spending hold whoever the hold is about.
    return "target" in names_read([move.do, move.results, move.after, move.roll, move.requires])


def _split_sentences(game: Game, document: Document) -> Iterator[Finding]:
    """Inside brackets, a comma makes two steps of one sentence."""
    said: dict[Address, str] = {at: s.say for at, s in parts(game.pack) if isinstance(s, Say)}
    for at, text in said.items():
        if isinstance(at[-1], int) and text[:1].islower():
            before = (*at[:-1], at[-1] - 1)
            place = document.places.get(at)
            if said.get(before, "")[-1:].isalnum() and place and place == document.places.get(before):
                yield at, f"A comma splits this text before “{text[:30]}”.", "Put quotes around the text."


def _unassignable_numbers(game: Game) -> Iterator[Finding]:
    stats = [game.fields["pc"][stat.score or name] for name, stat in game.pack.stats.items()]
    for n, number in enumerate(game.pack.creation.stats.assign):
        if isinstance(number, int) and not any(_can_hold(stat, number) for stat in stats):
            yield ("creation", "stats", "assign", n), f"No stat can be {number}.", "Widen stat_range."


def _can_hold(stat: FieldRule, number: int) -> bool:
    too_low = isinstance(stat.min, int) and number < stat.min
    too_high = isinstance(stat.max, int) and number > stat.max
    return not (too_low or too_high)
