"""What a playtest report costs as a campaign gains revisions.

    python -m benchmarks.playtest [GAME ...]

Each revision adds a move, which is then rolled three times. Figures are CPU time, without the database.
"""

import argparse
import json
import time

from tenplus import games
from tenplus.analysis.limits import REVISIONS_READ
from tenplus.analysis.playtest import playtests
from tenplus.authoring.part_words import value_words
from tenplus.engine.commands import CreateCharacter, MakeMove, Mark, TakePack
from tenplus.engine.playing import Table
from tenplus.rules.sharing import games_from, rebuilt_like

ROLLS = 3


def seconds(game: str, revisions: int, read: int) -> float:
    """For a report on the last `read` revisions."""
    table = Table(games.load(game))
    stored = {table.game.revision: json.dumps(table.game.data)}
    log = [table.send(CreateCharacter("Ana", paper=True))]
    for n in range(revisions):
        if n == revisions - read:
            skipped = len(log)
        if n % 10 == 0:
            log.append(table.send(Mark("session-start")))
        move = {"name": f"Move {n}", "roll": "nothing", "results": {"hit": {"forward": 1}}}
        data = table.game.data | {"moves": table.game.data["moves"] | {f"move-{n}": move}}
        table.game = rebuilt_like(data, table.game)
        stored[table.game.revision] = json.dumps(data)
        log.append(table.send(TakePack()))
        log += [table.send(MakeMove("Ana", f"move-{n}")) for _ in range(ROLLS)]

    start = time.process_time()
    report = playtests(log, games_from(stored.__getitem__), {}, value_words, skipped=skipped)
    taken = time.process_time() - start
    assert report.total.report.rolls == read * ROLLS
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=["tremulus", "dungeon-world"])
    for game in parser.parse_args().games:
        for revisions, read in ((20, 20), (200, REVISIONS_READ), (200, 200)):
            print(
                f"{game}, {read} of {revisions} revisions: {seconds(game, revisions, read):.1f} s", flush=True
            )


if __name__ == "__main__":
    main()
