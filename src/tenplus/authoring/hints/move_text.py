"""Reads a move's trigger and text as the importer reads a sheet, with this game's stats and bands."""

import re
from dataclasses import dataclass

from tenplus.authoring.hints.hint import Data, as_map, as_text
from tenplus.authoring.hints.numbers import Number, take_number_rolled
from tenplus.authoring.hints.reader import Reader, spelled_move, three_bands
from tenplus.importing import outline
from tenplus.importing.effects.bands import parts_by_band
from tenplus.importing.lines import ends_sentence, key
from tenplus.importing.parsing.rolls import PLUS
from tenplus.importing.writing.move_writer import MoveWriter
from tenplus.importing.writing.names import Names
from tenplus.rules.bands import parse_span

_BULLET = re.compile(r"\s*[^\w\s]")


@dataclass(frozen=True)
class MoveText:
    move: Data
    """What the importer would write, spelled out."""
    names_its_roll: bool
    missing_stat: str
    """A stat that it rolls, which the game lacks and cannot simply be given."""
    has_results: bool
    """Whether the words tell of results, be they its own or another move's."""
    number: Number | None
    """The number of a sheet that it rolls, in place of a stat or beside one."""


def read_move_text(reader: Reader, move: Data, is_personal: bool) -> MoveText:
    trigger, text = as_text(move.get("trigger")).strip(), as_text(move.get("text")).strip()
    name = as_text(move.get("name"))
    spans = [span for band in bands_of(reader, move) if (span := parse_span(band))]
    bands = three_bands(spans)
    # A trigger that the grammar would not know for one is left where it is.
    stays = trigger if _is_unusual(reader, trigger, bands) else ""
    words = _joined(_without_name(trigger, name) * (not stays), _without_name(text, name))
    read = reader.outline_of(words, bands)
    read.name, read.playbook = name or "Modifier", "own" * is_personal
    names_its_roll = _is_stated(reader, read, words)
    number = take_number_rolled(reader, read, words) if names_its_roll else None
    missing = _missing_stat(reader, read) if names_its_roll else ""
    has_results = any(passage.band for passage in read.passages)
    if not names_its_roll and not _is_about_own_roll(reader, read, move):
        read.passages = [passage for passage in read.passages if not passage.band]
        read.results = {}
    if missing or not names_its_roll:
        read.roll = _roll_left_open(reader, read, move)
    written = MoveWriter(reader.move, read, reader.language, bands, reader.names, reader.glossary).write()
    if stays:
        written["text"] = _joined(written.get("trigger", ""), written.get("text", ""))
        written["trigger"] = stays
    spelled = spelled_move(written)
    if number and "roll" in spelled:
        spelled |= number.keys_of_the_move(spelled)
    return MoveText(spelled, names_its_roll and not missing, missing, has_results, number)


def bands_of(reader: Reader, move: Data) -> tuple[str, ...]:
    return tuple(as_map(move.get("bands")) or reader.game.pack.bands)


def by_band(results: Data, bands: tuple[str, ...]) -> Data:
    """Results under these bands. One for 10+ goes under both 10-11 and 12+."""
    fitted: Data = {}
    for result, steps in results.items():
        parts = parts_by_band(result, bands)
        is_an_extra = len(parts) == 1 and result.endswith(("+", "-"))
        for band in parts.values() if is_an_extra else parts:
            fitted[band] = [*fitted.get(band, []), *steps]
    return fitted


def without_items(text: str, items: list[str]) -> str:
    """The text, less each bulleted line that says one of these."""
    taken = {key(item) for item in items}
    kept = ["" if _BULLET.match(line) and key(line) in taken else line for line in text.split("\n")]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def without_doubtful_picks(reader: Reader, steps: list[Data]) -> list[Data]:
    """A result's steps, less a pick that its words give as only one of two courses."""
    is_doubtful = any(reader.may_not_pick(as_text(step.get("say"))) for step in steps)
    return [step for step in steps if not (is_doubtful and "choose" in step)]


def _is_unusual(reader: Reader, trigger: str, bands: outline.Bands) -> bool:
    if not trigger or reader.language.match(r"\W{0,3}<trigger>", trigger):
        return False
    read = reader.outline_of(trigger, bands)
    return not (read.results or read.roll)


def _without_name(text: str, name: str) -> str:
    """A move is often pasted with its name on the first line."""
    first, _, rest = text.partition("\n")
    return rest.strip() if rest and key(first) == key(name) else text


def _joined(trigger: str, text: str) -> str:
    if not (trigger and text):
        return trigger or text
    return f"{trigger} {text}" if ends_sentence(trigger) else f"{trigger.rstrip(',')}. {text}"


def _is_stated(reader: Reader, read: outline.Move, words: str) -> bool:
    """Whether the words say what this move rolls, and do not just speak of a roll."""
    if read.roll is None:
        return False
    if read.results:
        return read.roll.kind == "stat" or bool(reader.language.search("<roll>", words))
    return read.roll.kind == "stat" and bool(reader.language.search(PLUS, words))


def _is_about_own_roll(reader: Reader, read: outline.Move, move: Data) -> bool:
    """Whether its results are for it to play. "On a 10+ to Parley" and "on a miss too" are not."""
    if "roll" not in move and (move.get("changes") or move.get("joins")):
        return False
    for passage in (passage for passage in read.passages if passage.band):
        words = reader.glossary.vocabulary.words(passage.text)
        named = [one for one in reader.glossary.move_names.within(words) if one.start == 1]
        if len(words) < 2 or (named and words[0].means("towards", "purpose")):
            return False
    return True


def _missing_stat(reader: Reader, read: outline.Move) -> str:
    """Where characters hand out one number to each stat, a new stat needs a number too."""
    game = reader.game
    if (
        not read.roll
        or read.roll.kind != "stat"
        or not (game.pack.creation.stats.assign or game.pack.ready_made)
    ):
        return ""
    # These names are thrown away, since asking for a stat makes it.
    names = Names(reader.language, game)
    return next((stat for stat in read.roll.stats if names.stat(stat) not in game.pack.stats), "")


def _roll_left_open(reader: Reader, read: outline.Move, move: Data) -> outline.Roll | None:
    """Results need a roll, unless they are for another move that the trigger names."""
    if "roll" in move:
        return outline.Roll("nothing")
    opening = reader.glossary.vocabulary.words(read.passages[0].text) if read.passages else []
    others = [one for one in reader.glossary.move_names.within(opening) if one.move != reader.move]
    is_about_another = bool(others) and not read.roll and not read.passages[0].band
    return outline.Roll("any") if read.results and not is_about_another else None
