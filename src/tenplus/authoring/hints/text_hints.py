"""Hints for the short texts of a part."""

from collections.abc import Iterator
from typing import Any

from tenplus.authoring.hints.comparing import Ledger, Promise, promises_in, worth_offering
from tenplus.authoring.hints.deeds import Deed, DeedFinder, found_at
from tenplus.authoring.hints.hint import Address, Data, Edit, Hint, as_list, as_map
from tenplus.authoring.hints.reader import Reader
from tenplus.authoring.hints.targets import needed_target
from tenplus.authoring.hints.telling import mismatch, with_additions
from tenplus.authoring.hints.text_steps import TextReader
from tenplus.authoring.hints.texts import Text
from tenplus.rules.bands import parse_span


class TextHints:
    def __init__(self, reader: Reader, value: Data, whole: Data) -> None:
        """`whole` is `value` with what it takes from a move that it is like."""
        self.reader, self.value, self.whole = reader, value, whole
        self.text_reader = TextReader(reader, reader.part, whole)
        self.finder = DeedFinder(reader.game)
        self.of_the_move = self.finder.within(whole) if reader.move else []
        self.of_the_move += self._for_every_roll() if reader.move else []

    def _for_every_roll(self) -> list[Deed]:
        """What the game adds to the results of all moves, such as XP on a miss."""
        deeds = []
        for change in self.reader.game.data.get("changes", []):
            results = self._by_band_tested(change.get("after")) or change.get("results")
            deeds += [] if change.get("moves") else self.finder.within({"results": results})
        return [Deed(deed.what, (*deed.at[:2], "changes")) for deed in deeds]

    def _by_band_tested(self, after: Any) -> Data:
        """Steps for after the dice, under each band that they name. Any other test of it is for a miss."""
        written = str(after)
        named = [band for band in self.reader.game.pack.bands if band in written]
        return dict.fromkeys(named or ["miss"], after) if "band" in written else {}

    def hints(self, texts: list[Text]) -> Iterator[Hint]:
        # An option has first call on its own steps, ahead of a line that speaks of the whole list.
        read = [(text, self._promises(text)) for text in sorted(texts, key=lambda text: -len(text.steps_at))]
        read = [(text, promises) for text, promises in read if promises]
        beside = [self._beside(text) for text, _ in read]
        further = [self._further_off(text) for text, _ in read]
        # Every text has its say on the steps beside it before any may claim one that is further off.
        ledger = Ledger(self.finder)
        for deeds in (beside, further):
            for match in (ledger.match_exactly, ledger.match_loosely):
                for (_, promises), there in zip(read, deeds, strict=True):
                    match(promises, there)
            ledger.is_shared = True
        for (text, promises), near, far in zip(read, beside, further, strict=True):
            yield from filter(None, (mismatch(self.reader, text.at, self.value, one) for one in promises))
            wanted = worth_offering(promises, has_other_steps=bool(ledger.unclaimed([*near, *far])))
            if missing := [one for one in wanted if not one.is_outdone_by(near)]:
                yield self._offer(text, promises, missing)

    def _promises(self, text: Text) -> list[Promise]:
        return promises_in(self.text_reader.steps_for(text), self.finder, self.reader.lasts_in(text.words))

    def _beside(self, text: Text) -> list[Deed]:
        steps = enumerate(as_list(found_at(self.value, text.steps_at)))
        return [deed for n, step in steps for deed in self.finder.within(as_map(step), (*text.steps_at, n))]

    def _further_off(self, text: Text) -> list[Deed]:
        """What else is done whenever the text is shown."""
        if text.kind == "option" and "picked" not in str(self.whole):
            return []
        if self.reader.move:
            return [deed for deed in self.of_the_move if self._can_both_run(text.at, deed.at)]
        outermost = next((n for n, key in enumerate(text.at) if isinstance(key, int)), None)
        if outermost is None:
            return []
        steps = as_list(found_at(self.value, text.at[:outermost]))
        return self.finder.within({"do": steps}, text.at[: outermost - 1])

    def _can_both_run(self, one: Address, other: Address) -> bool:
        if one[:1] == other[:1] == ("results",):
            return self._overlap(str(one[1]), str(other[1]))
        if one[:1] == other[:1] == ("options",):
            return one[1] == other[1]
        return (one[:1] == ("spend",)) == (other[:1] == ("spend",)) or "options" in (*one[:1], *other[:1])

    def _overlap(self, one: str, other: str) -> bool:
        return one == other or not self._bands_under(one).isdisjoint(self._bands_under(other))

    def _bands_under(self, result: str) -> set[str]:
        game, span = self.reader.game, parse_span(result)
        bands = game.bands(self.reader.move if self.reader.move in game.moves else "")
        if span is None:
            return {band.id for band in bands if (band.grade == "miss") == (result == "miss")}
        return {band.id for band in bands if band.span.low <= span.high and span.low <= band.span.high}

    def _offer(self, text: Text, promises: list[Promise], missing: list[Promise]) -> Hint:
        new = [step for promise in missing for step in promise.steps]
        new = _without_a_second_button(new) if text.kind == "gm-move" else new
        steps = as_list(found_at(self.value, text.steps_at))
        place = len(steps)
        if text.kind == "say":
            place = _after_its_steps(text, promises)
            # The steps run when the line is said, and for the same people.
            shared = {key: text.holder[key] for key in ("if", "for") if key in text.holder}
            new = [shared | {"do": new}] if shared else new
        edits = [Edit(text.steps_at, [*steps[:place], *new, *steps[place:]])]
        if self.reader.move and (target := needed_target(self.whole, {str(text.at[0]): new})):
            edits.append(Edit(("target",), target))
        additions = self.reader.additions(new)
        is_partly_done = not all(promise.is_open for promise in promises)
        message = "No step does this part of the words." if is_partly_done else "The game can do this itself."
        return Hint(
            at=text.at,
            kind="mismatch" if is_partly_done else "offer",
            message=with_additions(message, additions),
            words=self.reader.in_words(text.steps_at, new),
            button="Add this step" if len(new) == 1 else "Add these steps",
            edits=edits,
            also=list(additions.values()),
        )


def _without_a_second_button(steps: list[Data]) -> list[Data]:
    """Making a GM move is the GM's say that it happens."""
    is_one_button = len(steps) == 1 and "offer" in steps[0] and steps[0].get("by") == "gm"
    return list(steps[0]["do"]) if is_one_button and "if" not in steps[0] else steps


def _after_its_steps(text: Text, promises: list[Promise]) -> int:
    """The index past a line, and past the steps of its words that come before the first one missing."""
    depth = len(text.steps_at)
    places = [text.at[depth]]
    for promise in promises:
        if promise.kept_by is None:
            break
        if promise.kept_by.at[:depth] == text.steps_at:
            places.append(promise.kept_by.at[depth])
    return max(map(int, places)) + 1
