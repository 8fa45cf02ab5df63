"""Hints for a move's trigger and text: a whole move typed there, or a standing rule."""

from collections.abc import Iterator
from typing import Any

from tenplus.authoring.hints.comparing import Ledger, Promise, promises_in, worth_offering
from tenplus.authoring.hints.deeds import Deed, DeedFinder
from tenplus.authoring.hints.hint import Address, Data, Hint, as_list, as_map, as_text, edits_between
from tenplus.authoring.hints.move_text import (
    bands_of,
    by_band,
    read_move_text,
    without_doubtful_picks,
    without_items,
)
from tenplus.authoring.hints.reader import Reader
from tenplus.authoring.hints.telling import gains_in_words, mismatch, with_additions
from tenplus.authoring.hints.terms import wrong_terms_of
from tenplus.authoring.hints.texts import texts_in
from tenplus.importing.lines import key
from tenplus.importing.writing.names import slug
from tenplus.rules.moves import Move

_RULES = ("do", "after", "changes", "when_learned")
"""The keys that a standing rule may add steps or changes to."""
_WITH_STEPS = ("joins", "target", "hold_name")
"""The keys that new steps may need. Each is taken only if the move does not have it."""


class MoveHints:
    def __init__(self, reader: Reader, value: Data, whole: Data, is_personal: bool) -> None:
        """`whole` is `value` with what it takes from a move that it is like."""
        self.reader, self.value, self.whole = reader, value, whole
        self.finder = DeedFinder(reader.game)
        self.there = self.finder.within(whole)
        self.text = read_move_text(reader, whole, is_personal)
        self.read = self.text.move
        self.at: Address = (self._source(),)
        self.lasts = reader.lasts_in(f"{whole.get('trigger')}. {whole.get('text')}")
        self.promises: list[Promise] = []
        self.new: Data = {}
        """What the move would gain, by its keys."""

    def hints(self) -> Iterator[Hint]:
        if wrong_terms := list(wrong_terms_of(self.reader, self.at, self.value, self.text)):
            yield from wrong_terms
            return
        if self._joins_otherwise():
            return
        self._take_rules()
        self._take_results()
        wrong = [hint for one in self.promises if (hint := mismatch(self.reader, self.at, self.value, one))]
        self._take_the_rest()
        if wrong:
            yield from wrong
        elif self.new:
            yield self._offer()

    def _source(self) -> str:
        """The hint goes under the trigger if that holds more than a trigger."""
        trigger, text = as_text(self.value.get("trigger")), as_text(self.value.get("text"))
        is_whole = len(trigger) > len(self.read.get("trigger", "")) + 1
        return "trigger" if is_whole or not text else "text"

    def _joins_otherwise(self) -> bool:
        """Steps for a roll that is joined cannot be mixed with those for a move that stands alone."""
        has_steps = any(self.whole.get(key) for key in ("do", "results"))
        if "joins" in self.whole:
            return (
                as_map(self.whole["joins"]).get("when") != self.read.get("joins", {}).get("when")
                and has_steps
            )
        return "joins" in self.read and (has_steps or "roll" in self.whole)

    # What the move lacks

    def _missing(self, steps: list[Data], there: list[Deed]) -> list[Data]:
        """Those of the steps that nothing there does."""
        sound = [step for step in steps if not (self.reader.is_misread(step) or self._is_no_choice(step))]
        promises = promises_in(sound, self.finder, self.lasts)
        ledger = Ledger(self.finder, is_shared=True)
        ledger.match_exactly(promises, there)
        ledger.match_loosely(promises, there)
        self.promises += promises
        has_other_steps = any(map(_is_a_rule, there)) or self.reader.is_read_elsewhere
        wanted = worth_offering(promises, has_other_steps=has_other_steps)
        return [step for promise in wanted for step in promise.steps]

    def _is_no_choice(self, step: Data) -> bool:
        """After "Choose two:", the grammar may take the next paragraph for a list of one."""
        return "choose" in step and len(step.get("options") or self.read.get("options", ())) == 1

    def _take_rules(self) -> None:
        for name in _RULES:
            if missing := self._missing(self.read.get(name, []), self.there):
                self.new[name] = missing

    def _take_results(self) -> None:
        """If any result has something new, the words of all of them move."""
        is_news = False
        results = {}
        for band, steps in by_band(self.read.get("results", {}), self._bands()).items():
            present = as_list(self._results().get(band))
            missing = self._missing(without_doubtful_picks(self.reader, steps), self._under(band))
            is_news = is_news or bool(missing) or not present
            results[band] = [step for step in steps if step in missing or _is_a_new_line(step, present)]
        if is_news:
            self.new["results"] = {band: steps for band, steps in results.items() if steps}

    def _bands(self) -> tuple[str, ...]:
        return tuple(self._own_bands()) or bands_of(self.reader, self.whole)

    def _own_bands(self) -> Data:
        """A 12+ gives a move bands of its own, unless it has such a band already."""
        own = self.read.get("bands", {})
        is_needed = own and "bands" not in self.whole and len(self.reader.game.pack.bands) == 3
        return own if is_needed else {}

    def _results(self) -> Data:
        """Those that are there, under the bands that the move will have."""
        results = {band: as_list(steps) for band, steps in as_map(self.whole.get("results")).items()}
        if not self._own_bands():
            return results
        top = self._bands()[0]
        fitted = by_band(results, self._bands())
        # "On a 12+, hold 4" takes the place of the 10+ and its hold 3. Anything else adds to it.
        if top not in results and self._done_in(fitted, top) & self._done_in(self.read["results"], top):
            del fitted[top]
        return fitted

    def _done_in(self, results: Data, band: str) -> set[str]:
        return {deed.what for deed in self.finder.within({"do": results.get(band)})}

    def _under(self, band: str) -> list[Deed]:
        """What is done already on a roll in this band."""
        results = as_map(self.whole.get("results"))
        is_split_off = bool(self._own_bands()) and band == self._bands()[0]
        wider = [] if is_split_off else [old for old in results if band in by_band({old: []}, self._bands())]
        keys = {band, *wider, "miss" if band == self._bands()[-1] else "hit"}
        in_results = [deed for deed in self.there if deed.at[:1] == ("results",) and deed.at[1] in keys]
        return in_results + [deed for deed in self.there if deed.at[:1] == ("after",)]

    def _take_the_rest(self) -> None:
        read, whole = self.read, self.whole
        takes_roll = self.text.names_its_roll or "results" in self.new or "after" in self.new
        is_a_swap = any(deed.what == "swap" for deed in self.there)
        if "roll" in read and "roll" not in whole and takes_roll and not (is_a_swap and not self.new):
            self.new["roll"] = read["roll"]
        if "once" in read and not ({"once", "uses", "requires", "changes"} & whole.keys()):
            self.new["once"] = read["once"]
        if self.new.keys() - {"once"}:
            self._take_what_steps_need()

    def _take_what_steps_need(self) -> None:
        read, whole = self.read, self.whole
        self.new |= {name: read[name] for name in _WITH_STEPS if name in read and name not in whole}
        if "spend" in read and not whole.get("spend"):
            self.new["spend"] = read["spend"]
        if "do" in self.new and "requires" in read and not whole.get("requires"):
            self.new["requires"] = read["requires"]
        if inputs := {
            name: one
            for name, one in read.get("inputs", {}).items()
            if name not in as_map(whole.get("inputs"))
        }:
            self.new["inputs"] = inputs
        if options := self._new_options():
            self.new["options"] = options

    def _new_options(self) -> Data:
        there = as_map(self.whole.get("options"))
        said = {key(as_text(as_map(option).get("text"))) for option in there.values()}
        options: Data = {}
        for id, option in self.read.get("options", {}).items():
            if key(option["text"]) not in said:
                options[slug(id.replace("-", " "), {*there, *options})] = option
        return options

    # The offer

    def _offer(self) -> Hint:
        moves_words = self._moves_words()
        additions = self.reader.additions(self.new)
        is_partly_done = not moves_words and any(not promise.is_open for promise in self.promises)
        message = "No step does this part of the words." if is_partly_done else "The game can do this itself."
        if "results" in self.new:
            message = "The game can play this itself, with each result’s words under its own band."
        if "roll" in self.new and not self.text.names_its_roll:
            lacks = (
                f"The game has no stat {self.text.missing_stat}"
                if self.text.missing_stat
                else "No stat is named"
            )
            message += f" {lacks}, so the roller picks one."
        return Hint(
            at=self.at,
            kind="mismatch" if is_partly_done else "offer",
            message=with_additions(message, additions),
            words=gains_in_words(self.reader, self.new),
            button="Set up the move" if moves_words else "Add this to the move",
            edits=list(edits_between(self.value, self._completed())),
            also=list(additions.values()),
        )

    def _completed(self) -> Data:
        move = dict(self.value)
        for name, new in self.new.items():
            move[name] = _added(self.whole.get(name), new)
        if "results" in self.new:
            results = self._results()
            move["results"] = results | {
                band: _with_result(results.get(band, []), steps)
                for band, steps in self.new["results"].items()
            }
            move |= {"bands": self._own_bands()} if self._own_bands() else {}
        if self._moves_words():
            move |= {name: self.read.get(name) for name in ("trigger", "text")}
        if listed := [text.words for text in texts_in(self.new, self.reader.part) if text.kind == "option"]:
            move["text"] = without_items(as_text(move.get("text")), listed) or None
        # New keys are written in the order that a reader expects: the trigger before the roll, and so on.
        return {name: move[name] for name in Move.model_fields if name in move} | move

    def _moves_words(self) -> bool:
        """Whether the words are shared out between the trigger, the text and the results."""
        if self.new.keys() <= {"changes", "when_learned"}:
            return False  # Nobody makes such a move, so it has no trigger.
        is_only_text = not (self.there or self.text.has_results or {"trigger", "roll"} & self.whole.keys())
        return "results" in self.new or (is_only_text and "trigger" in self.read and "once" not in self.read)


def _is_a_new_line(step: Data, present: list[Any]) -> bool:
    """Whether it only says words, perhaps in one case, that are not there yet."""
    if "say" in step:
        return all(key(step["say"]) != key(as_text(as_map(one).get("say"))) for one in present)
    return step.keys() == {"if", "do"} and step not in present and all("say" in one for one in step["do"])


def _with_result(old: list[Any], new: list[Data]) -> list[Any]:
    """Words go before steps that have none."""
    if "say" in new[0] and not any("say" in as_map(step) for step in old):
        return [new[0], *old, *new[1:]]
    return [*old, *new]


def _added(old: Any, new: Any) -> Any:
    if isinstance(new, list):
        return [*as_list(old), *new]
    return as_map(old) | new if isinstance(new, dict) else new


def _is_a_rule(deed: Deed) -> bool:
    """Whether it lies outside the move's results and options, which have words of their own."""
    return not deed.at or deed.at[0] in _RULES
