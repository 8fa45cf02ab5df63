from typing import TYPE_CHECKING, Annotated

import typer

from tenplus.cli._storage import Data, Database

if TYPE_CHECKING:
    from tenplus.analysis.simulation import Simulation

Pairs = list[str] | None


def command(
    game: Annotated[
        str, typer.Argument(help="A bundled game's id, a pack's path, or a game in your library.")
    ],
    sessions: Annotated[int, typer.Option(metavar="N", help="How many sessions to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same report.")] = 1,
    weight: Annotated[
        Pairs,
        typer.Option(metavar="MOVE=N", help="How often a move is made: 1 is usual, 0 never. Repeatable."),
    ] = None,
    settings: Annotated[
        Pairs,
        typer.Option("--set", metavar="NAME=VALUE", help="Change one of the game's settings. Repeatable."),
    ] = None,
    against: Annotated[str | None, typer.Option(metavar="GAME", help="Compare with any other game.")] = None,
    against_set: Annotated[
        Pairs, typer.Option(metavar="NAME=VALUE", help="Compare with this setting changed. Repeatable.")
    ] = None,
    players: Annotated[int, typer.Option(metavar="N", help="Players at the table.")] = 3,
    moves: Annotated[int, typer.Option(metavar="N", help="Moves in a session.")] = 20,
    campaign: Annotated[int, typer.Option(metavar="N", help="Sessions before new characters begin.")] = 5,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Cores to use, if not all.")
    ] = None,
    data: Data = None,
    database: Database = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Have bots play a game, and report what its rules do."""
    from dataclasses import asdict

    from rich.console import Console
    from rich.progress import Progress

    from tenplus.analysis.policy import Policy
    from tenplus.analysis.simulation import Variant, simulate
    from tenplus.cli import _reports
    from tenplus.cli._library import find_game

    weights = _weights(weight)
    ours, theirs = _pairs(settings, "--set"), _pairs(against_set, "--against-set")
    console = Console(stderr=True)
    with _reports.refusals():
        variants = [Variant(find_game(game, data, database), ours)]
        if against:
            variants.append(Variant(find_game(against, data, database), theirs))
        elif theirs:
            variants.append(Variant(variants[0].game, ours | theirs))
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Playing", total=None)
            result = simulate(
                variants,
                sessions,
                seed,
                Policy(players, moves, campaign, weights=weights),
                workers=jobs,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
    if as_json:
        _reports.print_json(asdict(result))
    else:
        _print(result)


def _print(result: "Simulation") -> None:
    from tenplus.cli import _reports

    letters = ("A, ", "B, ") if len(result.reports) == 2 else ("",)
    for letter, report in zip(letters, result.reports, strict=True):
        _reports.print_report(report, letter)
    if len(result.reports) == 2:
        _reports.print_comparison(result)
    for title, sentences in (
        ("Mistakes in the pack", result.mistakes),
        ("How the bots play", result.policy),
        ("And in B", result.policy_against),
    ):
        if sentences:
            _reports.heading(title)
            _reports.say("\n".join(sentences))


def _weights(given: Pairs) -> dict[str, float]:
    try:
        return {move: float(value) for move, value in _pairs(given, "--weight").items()}
    except ValueError:
        raise typer.BadParameter("A weight is a number, such as 2 or 0.5.", param_hint="--weight") from None


def _pairs(given: Pairs, option: str) -> dict[str, str]:
    pairs = [item.partition("=") for item in given or ()]
    if not all(name and value for name, _, value in pairs):
        raise typer.BadParameter(
            "Write a name, an equals sign and a value, with no spaces.", param_hint=option
        )
    return {name.strip(): value.strip() for name, _, value in pairs}
