"""Likely fixes for the mistakes that newcomers to the pack format make."""

import difflib
import re
from collections.abc import Collection, Iterable

from tenplus.rules.bands import parse_span
from tenplus.rules.game import Game
from tenplus.rules.problems import suggest
from tenplus.rules.steps import VERBS

#: The format's words, each with the everyday words that get written in its place.
_ALSO_CALLED = {
    "add": ("gain", "mark", "take", "give", "increase", "raise"),
    "remove": ("subtract", "lose", "clear", "heal", "reduce", "decrease"),
    "choose": ("pick", "select"),
    "from": ("to",),
    "name": ("title", "label"),
    "options": ("choices", "list"),
    "results": ("outcomes", "outcome"),
    "roll": ("stat", "dice"),
    "sheet": ("tracks", "fields"),
    "text": ("description", "about"),
    "trigger": ("when",),
    "when": ("if",),
}
#: A correct example of each key that is often given the wrong kind of value.
_EXAMPLES = {
    "stats": "stats: {sharp: Sharp, bold: Bold}",
    "roll": "roll: sharp",
    "joins": "joins: {when: after}",
    "options": "options: {flee: You get away, hide: You are not seen}",
    "results": "results: {10+: You do it., 7-9: It costs you.}",
    "sheet": "sheet: {harm: {min: 0, max: 6}}",
    "assign": "assign: [2, 1, 0, -1]",
}


def for_key(word: str, allowed: Collection[str]) -> str:
    if parse_span(word) and "results" in allowed:
        return "Put it under “results:”."
    if meant := _word_meant(word, allowed):
        return f"Did you mean {meant}?"
    return f"Choose from: {', '.join(sorted(allowed))}."


def for_step(word: str, fields: Collection[str]) -> str:
    """`word` starts something that should be a step, and `fields` are those of the pack's own sheet."""
    if ":" in word:
        return "Put a space after each colon."
    if word in fields:
        return f"To change it, write “{{add: 1, to: {word}}}”."
    if word in ("to", "from", "by", "as", "with"):
        return "If it belongs to the step above, take away the dash before it."
    if meant := _word_meant(word, VERBS):
        return f"Did you mean {meant}?"
    return f"Start with one of: {', '.join(VERBS)}."


def for_value(keys: list[str]) -> str:
    """An example of the value at the end of these keys, or of the one that holds it."""
    example = next((_EXAMPLES[key] for key in reversed(keys[-2:]) if key in _EXAMPLES), "")
    return f"Write it like “{example}”." if example else ""


def for_stat(written: str, game: Game) -> str:
    named = [word for word in re.findall(r"\w+", written.casefold()) if word in game.pack.stats]
    if len(named) > 1:
        return f"For a choice of stats, write “[{', '.join(named)}]”."
    if written in game.pack.sheet and game.pack.sheet[written].type == "text":
        return f"To roll the stat that this field names, write “stat_from: {written}” under “roll:”."
    if written in game.pack.sheet:
        label = game.fields["pc"][written].label
        plus = f"count({written})" if game.pack.sheet[written].is_collection else written
        return f"To roll with a field, write “roll: {{modifiers: [{{label: {label}, plus: {plus}}}]}}”."
    if written.casefold().lstrip("+") in ("none", "nothing", "flat"):
        return "For a roll with no stat, write “roll: nothing”."
    return suggest(named[0] if named else written, game.pack.stats) or "List the game's stats under “stats:”."


def for_move(written: str, game: Game) -> str:
    ids = [id for id, move in game.moves.items() if move.name.casefold() == written.casefold()]
    return f"Write its id, {ids[0]}." if ids else suggest(written, game.moves)


def for_choice(word: str, choices: Iterable[str]) -> str:
    """`word` is compared with something that is one of the choices. It may be a part of one with hyphens."""
    hyphenated = [choice for choice in choices if word in choice.split("-")]
    return f"Put it in quotes, as '{hyphenated[0]}'." if hyphenated else suggest(word, choices)


def for_expression(source: str) -> str:
    if re.search(r"\b[0-9]*d[0-9]+\b", source):
        return "Roll dice in a step of their own, such as “{dice: 1d6, as: rolled}”, and use that name."
    if re.search(r"[0-9]\.[0-9]", source):
        return "Numbers are whole."
    if re.search(r"&|\||!(?!=)", source):
        return "Use the words and, or and not."
    if re.search(r"=[<>]|[≤≥]", source):
        return "For at least or at most, write >= or <=."
    if re.search(r"\bis\b", source):
        return "Compare with == or !=."
    if re.fullmatch(r"[^\W\d]+( [^\W\d]+,?){2,}\.?", source):
        return "This takes a number or a test, such as “harm >= 3”. A line of text with a colon needs quotes."
    return ""


def _word_meant(word: str, allowed: Collection[str]) -> str:
    word = word.casefold()[:100]
    for name, everyday_words in _ALSO_CALLED.items():
        if word in everyday_words and name in allowed:
            return name
    close = difflib.get_close_matches(word, sorted(allowed), n=1, cutoff=0.7)
    return close[0] if close else ""
