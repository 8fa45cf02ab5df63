"""The importer's accuracy on our own labelled sheets, and what a large import costs.

python -m benchmarks.importing
python -m benchmarks.importing --cost
"""

import argparse
import random
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from tenplus.authoring.merging import merge_import
from tenplus.authoring.splicing import rewritten
from tenplus.importing import Upload, import_sheets, pasted
from tests.support import corpus, effect_labels

WORDS = ("rope", "lamp", "mule", "salt", "tide", "bell", "mast", "coal", "fern", "moss", "pike", "wick")


def score_moves(title: str, sheets: Iterable[Path], damage: Callable[[str], str] = str) -> None:
    faults = {
        (sheet.name, move): fault for sheet in sheets for move, fault in corpus.faults(sheet, damage).items()
    }
    right = sum(not fault for fault in faults.values())
    print(f"{title}: {right} of {len(faults)} right ({right / len(faults):.0%})")
    for (sheet, move), fault in faults.items():
        if fault:
            print(f"  {sheet}: {move}: {fault}")


def accuracy() -> None:
    score_moves(f"Moves on {len(corpus.SHEETS)} sheets", corpus.SHEETS)
    plain = [sheet for sheet in corpus.SHEETS if sheet.suffix == ".txt"]
    score_moves(f"Moves on the {len(plain)} text sheets, each put on one line", plain, corpus.on_one_line)
    carried, wrong, total = effect_labels.score()
    print(f"Effects: {carried} of {total} carried out or offered ({carried / total:.0%}), {wrong} wrong")


def sheet(moves: int, verb: str, ending: str) -> Upload:
    """The same moves each time, but for the verb in their names and the end of their text."""
    dice = random.Random(1)

    def words(count: int) -> str:
        return " ".join(dice.choices(WORDS, k=count))

    return pasted(
        "\n".join(
            f"## {verb} {words(5).title()}\n"
            f"When you {words(6)}, roll+Grit. On a 10+, pick 2. On a 7-9, pick 1. On a miss, {ending}.\n"
            f"- {words(4)}\n- {words(4)}\n- {words(4)}\n"
            for _ in range(moves)
        )
    )


def cost() -> None:
    print("| Moves | Second version | Import | Merge | Rewrite the YAML |\n| --- | --- | --- | --- | --- |")
    import_sheets([sheet(5, "Mind", "mark XP")])  # Patterns are compiled on first use.
    for moves in (125, 250, 500):
        first = import_sheets([sheet(moves, "Mind", "mark XP")])
        for change, verb in (("all changed", "Mind"), ("all changed and renamed", "Tend")):
            start = time.process_time()
            second = import_sheets([sheet(moves, verb, "take -1 forward")])
            imported = time.process_time()
            pack = merge_import(first.data, second.data).data
            merged = time.process_time()
            rewritten(first.yaml, pack)
            seconds = (imported - start, merged - imported, time.process_time() - merged)
            print(f"| {moves} | {change} | " + " | ".join(f"{each:.1f} s" for each in seconds) + " |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cost", action="store_true", help="measure CPU time in place of accuracy")
    measure = cost if parser.parse_args().cost else accuracy
    measure()
