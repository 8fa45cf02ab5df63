import gc
import os
import re
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tenplus.analysis.odds import Cell, Odds


def command(
    game: Annotated[str, typer.Argument(help="A bundled game, a pack's path, or dice such as d10+d4.")],
    move: Annotated[str | None, typer.Argument(help="A move's id or name. By default, any roll.")] = None,
    modifier: Annotated[int | None, typer.Option(metavar="N", help="The whole modifier.")] = None,
    advantage: Annotated[int | None, typer.Option(metavar="N", help="Negative for Disadvantage.")] = None,
    helper: Annotated[
        int | None, typer.Option(metavar="N", help="A helper's own modifier, if not +1.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print exact fractions as JSON.")] = False,
) -> None:
    """Show the exact chance of each result, what help adds, and who wins a race."""
    # This command is mostly start-up, which frees almost nothing, so collecting garbage only slows it.
    gc.disable()
    try:
        _show(game, move, modifier, advantage, helper, as_json)
    finally:
        gc.freeze()
        gc.enable()


def _show(
    game: str,
    move: str | None,
    modifier: int | None,
    advantage: int | None,
    helper: int | None,
    as_json: bool,
) -> None:
    from tenplus import games
    from tenplus.analysis.odds import USUAL_HELPER, BadQuestion, Odds
    from tenplus.cli._reports import print_json, refusals, say

    with refusals():
        if _is_dice(game):
            if move is not None or helper is not None:
                raise BadQuestion("Dice have no moves or helpers. Put quotes around dice with spaces.")
            _show_dice(game, modifier or 0, advantage or 0, as_json)
            return
        odds = Odds(games.load(game), move, USUAL_HELPER if helper is None else helper)
        if as_json:
            print_json(odds.as_json(modifier, advantage, with_help=helper is not None))
            return
        if modifier is None:
            cells = odds.grid(None if advantage is None else [advantage])
            _print_grid(odds, cells)
            _print_help(odds, [cell for cell in cells if cell.advantage == (advantage or 0)])
        else:
            _print_cell(odds, odds.at(modifier, advantage or 0))
    if advantage and not odds.game.pack.advantage:
        say(f"\n{odds.game.name} has no Advantage or Disadvantage. These would be its odds if it had.")
    for note in odds.notes:
        say(f"\n{note}")


def _is_dice(given: str) -> bool:
    """Whether it starts as dice do, and is no file. Mistaken dice then get their own error."""
    starts_as_dice = re.match(r"[-+\d\s]*([bw]\s*\[|[dwktкд]\s*[\d%])", given, re.IGNORECASE)
    is_path = os.access(given, os.F_OK) or given.lower().endswith((".yaml", ".yml"))
    return bool(starts_as_dice) and not is_path


def _show_dice(text: str, modifier: int, advantage: int, as_json: bool) -> None:
    from tenplus.analysis.odds import DiceOdds, percent
    from tenplus.cli._reports import print_json, table

    odds = DiceOdds(text, modifier, advantage)
    if as_json:
        print_json(odds.as_json())
        return
    rows = []
    for total, chance in odds.totals.items():
        rows.append((str(total), percent(chance), percent(odds.at_least[total]), str(chance)))
    title = f"{odds.formula}: {float(odds.mean):.2f} on average"
    table(title, ("Total", "Chance", "At least", "Exactly"), rows, words=())


def _print_grid(odds: "Odds", cells: "list[Cell]") -> None:
    """A table for each step of Advantage, with a row for each modifier."""
    from tenplus.cli._reports import table

    bands = [band.id for band in odds.bands]
    wins = [f"Win, with\n{stake.label}" for stake in cells[0].stakes]
    for advantage in dict.fromkeys(cell.advantage for cell in cells):
        rows = [_grid_row(cell) for cell in cells if cell.advantage == advantage]
        table(_title(odds, odds.name, advantage), ("Modifier", *bands, *wins), rows, words=())


def _grid_row(cell: "Cell") -> list[str]:
    from tenplus.analysis.odds import percent
    from tenplus.engine.english import signed

    chances = [*cell.bands.values(), *(stake.win for stake in cell.stakes)]
    return [signed(cell.modifier), *map(percent, chances)]


def _print_help(odds: "Odds", cells: "list[Cell]") -> None:
    """A table for each way of helping, with a row for each modifier."""
    from tenplus.cli._reports import table

    bands = [band.id for band in odds.bands]
    for number, way in enumerate(cells[0].helped):
        rows = [_helped_row(cell, number) for cell in cells]
        table(f"With {odds.helping(way)}", ("Modifier", *bands), rows, words=())


def _helped_row(cell: "Cell", way: int) -> list[str]:
    from tenplus.analysis.odds import percent, points
    from tenplus.engine.english import signed

    row = [signed(cell.modifier)]
    for band, chance in cell.helped[way].bands.items():
        gain = chance - cell.bands[band]
        row.append(f"{percent(chance)} ({points(gain)})")
    return row


def _print_cell(odds: "Odds", cell: "Cell") -> None:
    from tenplus.analysis.odds import percent
    from tenplus.cli._reports import table
    from tenplus.engine.english import signed

    results = []
    for band in odds.bands:
        chance = cell.bands[band.id]
        results.append((f"{band.id} {band.name}", percent(chance), str(chance)))
    title = _title(odds, f"{odds.name} at {signed(cell.modifier)}", cell.advantage)
    table(title, ("Result", "Chance", "Exactly"), results)

    helped = [(odds.helping(way), *map(percent, way.bands.values())) for way in cell.helped]
    table("When someone joins the roll", ("With", *cell.bands), helped)

    stakes = []
    for stake in cell.stakes:
        remark = "best" if stake.win == cell.win else ""
        stakes.append((stake.label, percent(stake.win), str(stake.win), remark))
    table("The chance to win from 0-0, with best play after", ("First move", "Chance", "Exactly", ""), stakes)


def _title(odds: "Odds", roll: str, advantage: int) -> str:
    from tenplus.analysis.odds import advantage_words

    title = f"{odds.game.name}: {roll}"
    if advantage:
        title += f", {advantage_words(advantage)}"
    return title
