"""The previews beside the editor's form, as HTML. A server draws them in a child process."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from markupsafe import Markup

from tenplus.analysis.odds import advantage_words, percent
from tenplus.authoring import samples
from tenplus.authoring.editing import Address, found_at
from tenplus.authoring.editor.workpiece import Workpiece
from tenplus.authoring.part_words import value_words
from tenplus.authoring.samples import Sample
from tenplus.authoring.stat_odds import stat_odds
from tenplus.authoring.table_moves import checking
from tenplus.authoring.table_moves.checking import Asked
from tenplus.engine import views
from tenplus.engine.commands import Refused
from tenplus.engine.dice import SecureDice
from tenplus.engine.records import GM
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.view_types import SheetView
from tenplus.engine.views.screen import moves_of, screen_view
from tenplus.rules.fields import PREPARED_KINDS
from tenplus.rules.game import BARE, Game
from tenplus.rules.random_tables.rolling import TooFar, roll_on
from tenplus.rules.reference import describe
from tenplus.web import charts
from tenplus.web.fragments.prepared import games_moves
from tenplus.web.templating import templates

_SAMPLE_ROLLS = 5
_RULES = ("requires", "changes", "triggers", "lookups")


@dataclass(frozen=True, slots=True)
class _Table:
    """As much of a live table as its templates read."""

    game: Game
    state: State
    id: str = ""


def of_kept_part(piece: Workpiece, id: str, playbook: str | None, home: str) -> tuple[str, str]:
    """With the game's colour. The child that has just saved the game need not build it again."""
    return of_part(piece.game, id, playbook, home), piece.game.pack.accent


def of_part(game: Game, part: str, playbook: str | None, home: str) -> str:
    """`part` is the editor's id for it, and `home` the game's address. `playbook` is the picker's choice."""
    try:
        return "".join(_Preview(game, playbook, home).of(part.split("/")))
    except (Refused, TooFar) as refused:
        return failed(str(refused))


def of_draft(game: Game, asked: Asked) -> dict[str, Any]:
    """All that the form of a table's move is told, as JSON. A draft with a mistake has no `preview`."""
    caught_up = checking.caught_up(game, asked)
    draft, heard = checking.heard_of(game, replace(asked, rule=caught_up.rule) if caught_up else asked)
    reply: dict[str, Any] = {
        "heard": asdict(heard),
        "caught_up": caught_up and asdict(caught_up),
        "preview": "",
        "bands": [],
    }
    if draft.game is None:
        return reply
    move = draft.address[-1]
    # That page has its own button for a trial roll.
    sections = Markup("".join(_Preview(draft.game, None, "").move(move)))
    html = templates.get_template("library/preview.html").render(sections=sections, address="", colour="")
    return reply | {"preview": html, "bands": trial_bands(draft.game, move)}


def failed(reason: str) -> str:
    return str(_macros().failed(reason))


def trial_bands(game: Game, move: str) -> list[str]:
    """The bands that a trial roll can be asked for: the move's own, or those of the roll that it joins."""
    rule = game.moves[move]
    if rule.roll:
        return [band.id for band in game.bands(move)]
    if rule.joins:
        joined = next((id for id in rule.joins.moves if game.moves[id].roll), BARE)
        return [band.id for band in game.bands(joined)]
    return []


def _macros() -> Any:
    return templates.get_template("library/previews.html").module


class _Preview:
    """Each method gives the sections of one kind of preview."""

    def __init__(self, game: Game, playbook: str | None, home: str) -> None:
        self.game = game
        self.playbook = playbook if playbook in game.pack.playbooks else next(iter(game.pack.playbooks), None)
        self.home = home
        self.draw = _macros()

    def of(self, address: list[str]) -> Iterator[str]:
        if len(address) == 1:
            return self.page(address[0])
        if found_at(self.game.data, tuple(address)) is None:
            raise Refused("This is not in the game any more.")
        return self.entry(address)

    def page(self, name: str) -> Iterator[str]:
        match name:
            case "dice":
                yield self.odds(BARE)
            case "npc":
                yield self.prepared("npc")
            case "fronts":
                yield self.prepared("front")
            case "table" | "settings":
                yield self.draw.shared(self.view(Sample(State(), GM)))
            case "screen":
                yield self.draw.screen(_Table(self.game, State()), screen_view(self.game, State()))
            case "rules":
                yield self.in_words(*((key,) for key in _RULES))
            case _:
                yield self.any_character()

    def entry(self, address: list[str]) -> Iterator[str]:
        match address:
            case ["moves" | "traits", id] | [_, _, "moves", id]:
                yield from self.move(id)
            case ["playbooks", id]:
                yield self.character(samples.character(self.game, id))
            case ["ready_made", id]:
                yield self.character(samples.ready_made(self.game, id))
            case ["kinds", kind]:
                yield self.thing(kind, None)
            case ["catalogue", kind, id]:
                yield from self.catalogue_entry(kind, id)
            case ["random_tables", id]:
                yield self.sample_rolls(id)
            case _:
                yield self.in_words(tuple(address))

    def move(self, id: str) -> Iterator[str]:
        trial = None
        if self.home and self.game.moves[id].by != "rules":
            trial = {"url": f"{self.home}/parts/trial", "move": id, "bands": trial_bands(self.game, id)}
        yield self.draw.move(id, describe(self.game, id), trial)
        if self.game.moves[id].roll:
            yield self.odds(id)

    def odds(self, move: str) -> str:
        try:
            odds = stat_odds(self.game, move)
        except Refused as refused:
            return failed(f"The odds cannot be worked out. {refused}")
        bars = {added: charts.of_chances(odds.bands, chances) for added, chances in odds.rows.items()}
        return str(self.draw.odds(odds, bars, advantage_words(odds.advantage), percent))

    def any_character(self) -> str:
        """With a picker of playbooks."""
        names = {id: book.name for id, book in self.game.pack.playbooks.items()}
        picker = self.draw.picker(names, self.playbook)
        return self.character(samples.character(self.game, self.playbook), picker)

    def character(self, sample: Sample, picker: str = "") -> str:
        table = _Table(self.game, sample.state)
        return str(self.draw.character(table, self.view(sample), sample.trouble, picker))

    def prepared(self, kind: str, entry: str | None = None) -> str:
        sample = samples.prepared(self.game, kind, entry)
        moves = games_moves(moves_of(self.game, sample.state, sample.state.sheets[sample.sheet]))
        return str(self.draw.prepared(_Table(self.game, sample.state), self.view(sample), moves))

    def catalogue_entry(self, kind: str, id: str) -> Iterator[str]:
        yield self.prepared(kind, id) if kind in PREPARED_KINDS else self.thing(kind, id)
        for move in self.game.catalogue[id].entry.moves:
            yield from self.move(move)

    def thing(self, kind: str, entry: str | None) -> str:
        try:
            sample, field = samples.holding(self.game, kind, entry)
        except Refused:
            # No sheet holds such a thing, as with a service that is only bought.
            return self.in_words(("catalogue", kind, entry) if entry else ("kinds", kind))
        view = views.field_view(self.game, sample.state, GM_SEAT, sample.sheet, field, list_people=False)
        return str(self.draw.thing(sample.sheet, view))

    def in_words(self, *addresses: Address) -> str:
        found = {address: found_at(self.game.data, address) for address in addresses}
        told = [value_words(self.game, address, value) for address, value in found.items() if value]
        return str(self.draw.in_words(told))

    def sample_rolls(self, id: str) -> str:
        tables, dice = self.game.random_tables, SecureDice()
        rolls = [roll_on(tables[id], tables.find, dice.roll) for _ in range(_SAMPLE_ROLLS)]
        return str(self.draw.sample_rolls(rolls))

    def view(self, sample: Sample) -> SheetView:
        view = views.sheet_view(self.game, sample.state, GM_SEAT, sample.sheet, list_people=False)
        assert view is not None
        return view
