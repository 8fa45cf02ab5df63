"""Whether a change alters who could join a roll, so that every open roll's buttons need another look."""

from collections.abc import Collection, Mapping

from tenplus.engine.expressions.reader import Reader
from tenplus.engine.views.obstacles import obstacle
from tenplus.rules.dependencies import Reads


def joiners_differ(before: Reader, after: Reader, written: Mapping[str, Collection[str]]) -> bool:
    """`written` has the fields that changed, by sheet."""
    game, anywhere = after.game, {name for names in written.values() for name in names}
    for move in game.joining_after:
        reads, of_the_roller = game.dependencies.of_joining(move)
        people = _people_reached(after, move, reads, written, anywhere)
        rollers = _rollers(after) if people and of_the_roller else [None]
        for person in people:
            if any(_can(before, move, person, each) != _can(after, move, person, each) for each in rollers):
                return True
    return False


def _people_reached(
    after: Reader, move: str, reads: Reads, written: Mapping[str, Collection[str]], anywhere: set[str]
) -> list[str]:
    people = [id for id, names in written.items() if not reads.own.isdisjoint(names)]
    if reads.anything or not reads.anyones.isdisjoint(anywhere):
        is_a_learned_move = move in after.game.learned and move not in after.game.entry_of
        people += after.state.roster.learners if is_a_learned_move else after.active("pc", "npc")
    return people


def _rollers(reader: Reader) -> list[str | None]:
    plays = (play for card in reader.state.cards.values() for play in card.plays)
    return list(dict.fromkeys(play.by for play in plays if play.roll))


def _can(reader: Reader, move: str, person: str, roller: str | None) -> bool:
    sheet = reader.state.sheets.get(person)
    if sheet is None or not sheet.is_character or not reader.has_move(sheet, move):
        return False
    theirs = reader.with_values({"you": person, "them": person, "roller": roller})
    return not obstacle(theirs, move, known=frozenset({"roller"}))
