"""Advances, with the steps for those that raise a stat or teach a move."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tenplus.importing.character_language import character_language, word_for
from tenplus.importing.character_outline import Advance
from tenplus.importing.lines import key
from tenplus.importing.writing.field_writer import MAX_CHOICES, MAX_LABEL, Data, filled
from tenplus.importing.writing.names import Names, slug

_MOST_TIMES = 10


@dataclass
class AdvanceWriter:
    names: Names
    moves: Mapping[str, str]
    """The ids of the moves that these advances may name, by name."""
    book_id: str = ""
    book_name: str = ""

    def __post_init__(self) -> None:
        self.language = character_language(self.names.language.code)

    def write(self, advances: list[Advance], taken: set[str]) -> Data:
        """`taken` has the ids that are not free."""
        written: Data = {}
        for advance in advances[:MAX_CHOICES]:
            id = slug(advance.text.partition(":")[0], taken | written.keys(), words=6, fallback="advance")
            written[id] = filled(
                {
                    "text": advance.text[:MAX_LABEL],
                    "times": min(advance.times, _MOST_TIMES) if advance.times > 1 else 0,
                    "if": self._condition(advance, written),
                    "do": self._steps(advance),
                }
            )
        return written

    def _condition(self, advance: Advance, earlier: Data) -> str:
        needs = [f"count(advances) >= {advance.after}"] if advance.after else []
        for id, other in earlier.items():
            if advance.needs and key(other["text"]).startswith(key(advance.needs)):
                needs.append(
                    f"advances has '{self.book_id}.{id}'" if self.book_id else f"advances has '{id}'"
                )
                break
        return " and ".join(needs)

    def _steps(self, advance: Advance) -> list[Data]:
        if advance.move in self.moves:
            return [{"add": [self.moves[advance.move]], "to": "moves"}]
        text = advance.text.rpartition(": ")[2]
        if self.language.search("<or>", text):
            return []  # The player has a choice to make, and ticks it by hand.
        return self._new_move(text) or self.raise_stat(text)

    def _new_move(self, text: str) -> list[Data]:
        if not self.language.match(r"(?:<learn> |<others> |<article> )[^.]{0,40}<one_move>", text):
            return []
        # "Another playbook move" is one more of your own.
        is_one_more = self.language.search("<others> <sheet_word> <one_move>", text)
        if self.language.search("<other_playbook>", text) and not is_one_more:
            return self._ask_for_move("learnable where it.playbook != playbook")
        own_name = key(self.book_name.split()[-1]) if self.book_name else None
        is_own = self.language.search("<others>|<sheet_word>", text) or (own_name and own_name in key(text))
        if is_own and not self.language.search("<later>|<common>", text):
            return self._ask_for_move("learnable where it.playbook == playbook")
        return []

    def _ask_for_move(self, among: str) -> list[Data]:
        question = {"one_of": word_for("which_move", self.language.code), "among": among, "into": "moves"}
        return [{"ask": {"new_move": question}, "keep": True}]

    def raise_stat(self, text: str) -> list[Data]:
        limit = self.language.search(r"<maximum>[^\d.]{0,20}\.? ?\+?(\d)", text)
        said = text[: limit.start()] if limit else text
        if not self.language.search(r"\+ ?1\b|^<add> .{0,40}\b1\b", said):
            return []
        stats = [id for word in re.findall(r"\w+", said) if (id := self.names.known_stat(word))]
        if len(stats) == 1:
            return [filled({"add": 1, "to": stats[0], "if": limit and f"{stats[0]} < {limit[1]}"})]
        if stats or not self.language.search("<any_stat>|<h_stats>|<one_stat>", said):
            return []
        among = f"stats where you[it] < {limit[1]}" if limit else "stats"
        question = {"one_of": word_for("which_stat", self.language.code).format("+1"), "among": among}
        return [{"ask": {"raised": question}}, {"add": 1, "to": "you[raised]", "if": "raised"}]


def advance_move(xp: str, cost: int, code: str) -> Data:
    """The move by which XP buys an advance."""
    return {
        "name": word_for("advance", code),
        "costs": {xp: cost},
        "inputs": {"taken": {"one_of": word_for("which_advance", code), "among": "open_advances"}},
        "do": [{"add": "taken", "to": "advances"}],
    }
