from typing import TYPE_CHECKING, Annotated

import typer

from tenplus.cli._saying import fail
from tenplus.cli._storage import Data, Database, target

if TYPE_CHECKING:
    from tenplus.analysis.playtest import Playtest


def command(
    campaign: Annotated[str, typer.Argument(help="Its name or id. Not needed if there is only one.")] = "",
    data: Data = None,
    database: Database = None,
    revisions: Annotated[
        bool, typer.Option("--revisions", help="Also print a whole report for each revision of the rules.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Report how a real campaign used its rules. It only reads, so the server may be running."""
    from dataclasses import asdict

    from tenplus.campaigns import playtesting
    from tenplus.cli import _reports
    from tenplus.cli._campaigns import choose
    from tenplus.store import Store, StoreError, campaigns

    try:
        with Store.open(target(data, database), readonly=True) as store:
            chosen = choose(store.read_now(campaigns.listed), campaign)
            tests = store.read_now(playtesting.read, chosen.id)
    except StoreError as error:
        fail(error)
    if as_json:
        _reports.print_json(asdict(tests))
        return
    if tests.total is None:
        _reports.say(f"Nobody has made a move in {chosen.name} yet.")
        return
    _print(f"{chosen.name}, the whole campaign", tests.total)
    _reports.print_changes(tests.changes)
    if revisions:
        for test in tests.revisions:
            _print(f"{chosen.name}, under revision {test.report.revision[:8]}", test)
    elif len(tests.revisions) > 1:
        _reports.say(f"\nPlayed under {len(tests.revisions)} revisions. --revisions prints a report on each.")


def _print(title: str, test: "Playtest") -> None:
    from tenplus.cli import _reports

    _reports.heading(f"{title} ({test.when})")
    _reports.print_report(test.report)
    rolls = ((p.name, *map(str, (p.rolls, p.strong, p.weak, p.miss))) for p in test.players)
    _reports.table("Rolls per player", ("Player", "Rolls", "Strong", "Weak", "Miss"), rolls)
    rulings = ((str(ruling.session), ruling.move, ruling.text) for ruling in test.rulings)
    _reports.table("Where the rules were overruled", ("Session", "Move", "Ruling"), rulings, words=(1, 2))
    _reports.say(f"\nMoves undone: {test.undone}. Changes by hand: {test.edits}.")
