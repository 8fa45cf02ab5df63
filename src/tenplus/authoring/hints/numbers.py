"""A roll that adds a number of the game that is no stat: "roll+Hx", "roll+Harm" or "roll+Fuel"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tenplus.authoring.hints.hint import Data, as_map
from tenplus.authoring.hints.reader import Reader
from tenplus.importing import outline
from tenplus.importing.effects.words import Word
from tenplus.importing.lines import fold


@dataclass(frozen=True)
class Number:
    label: str
    place: str
    is_for_each_person: bool = False
    lowers: bool = False
    is_beside_a_stat: bool = False

    @property
    def signed(self) -> str:
        return f"{'−' if self.lowers else '+'}{self.label}"

    def keys_of_the_move(self, move: Data) -> Data:
        """Its `roll`, and the `target` that it needs. Help is with whoever makes the roll that it joins."""
        is_help = "joins" in move and as_map(move["joins"]).get("whose") != "own"
        towards = f"[{'roller' if is_help else 'target'}]" if self.is_for_each_person else ""
        modifier = {"label": self.label, "plus": "-" * self.lowers + self.place + towards}
        kept = {
            name: value
            for name, value in as_map(move.get("roll")).items()
            if name != "stat" or self.is_beside_a_stat
        }
        keys: Data = {"roll": kept | {"modifiers": [modifier]}}
        if self.is_for_each_person and not is_help:
            target = {"label": "Who?"} | as_map(move.get("target"))
            keys["target"] = {name: value for name, value in target.items() if name != "optional"}
        return keys


def take_number_rolled(reader: Reader, read: outline.Move, text: str) -> Number | None:
    """The number that a move rolls, which is then taken out of `read` so that no stat is made of it.

    If the words say more, as in "roll+Barter spent" or "roll+Hard or +Armour", the roller types the number.
    """
    roll = read.roll
    if roll is None:
        return None
    said = [name for name in roll.stats if not reader.names.known_stat(name)] or [roll.label]
    named = [(name, found) for name in said if (found := _number_in(reader, name))]
    if not named:
        return _beside_a_stat(reader, roll, text)
    name, number = named[0]
    more = _words_after(reader, name, text) if roll.kind != "number" else ""
    if more or len(roll.stats) > 1 or roll.bonus:
        bonus = f"{roll.bonus:+}" if roll.bonus else ""
        read.roll = outline.Roll("number", label=f"{' or '.join(roll.stats)} {more or bonus}".strip())
        return None
    read.roll = outline.Roll("nothing")
    return replace(number, lowers=bool(reader.language.search(rf"<roll> ?- ?{re.escape(fold(name))}", text)))


def _beside_a_stat(reader: Reader, roll: outline.Roll, text: str) -> Number | None:
    """As in "roll+Cool+Hx" and "roll+Cool minus your Harm"."""
    if roll.kind != "stat" or len(roll.stats) != 1 or roll.bonus:
        return None
    (stat,) = roll.stats
    pattern = rf"\+ ?{re.escape(fold(stat))} ?(?:\+|(?P<less>-|<minus>)) ?(?P<name>[\w ]{{2,60}})"
    found = reader.glossary.vocabulary.language.search(pattern, text)
    number = _number_in(reader, found["name"]) if found else None
    return replace(number, lowers=bool(found["less"]), is_beside_a_stat=True) if found and number else None


def _number_in(reader: Reader, name: str) -> Number | None:
    """The one that these words name: "Strings", or "your Strings on them"."""
    words = reader.glossary.vocabulary.words
    stems = [word.stem for word in words(name) if not _is_small(word)]
    numbers = (one for one in _numbers(reader) if stems == [word.stem for word in words(one.label)])
    return next(numbers, None) if stems else None


def _is_small(word: Word) -> bool:
    return word.means("your", "towards", "them", "they")


def _numbers(reader: Reader) -> Iterator[Number]:
    game = reader.game
    of_stats = {name for id, stat in game.pack.stats.items() for name in (id, stat.score)}
    for name, rule in game.fields["pc"].items():
        is_for_each = (rule.type, rule.of, rule.values) == ("map", "people", "number")
        if is_for_each or (rule.type == "number" and name not in of_stats):
            yield Number(rule.label or name, name, is_for_each)
    for name, rule in game.pack.table.items():
        if rule.type == "number":
            yield Number(rule.label or name, f"table.{name}")


def _words_after(reader: Reader, name: str, text: str) -> str:
    """The word that makes something else of the number, as "spent" does."""
    found = re.search(rf"\+ ?{re.escape(name)} ([^\W\d]+)", text)
    words = reader.glossary.vocabulary.words(found[1]) if found else []
    return words[0].text if words and words[0].is_unknown else ""
