"""The steps that one short text calls for, written for the place where it stands."""

import json
from dataclasses import dataclass
from typing import Any

from tenplus.authoring.forms import forms
from tenplus.authoring.hints.deeds import found_at
from tenplus.authoring.hints.hint import Address, Data, as_list, as_map, as_text
from tenplus.authoring.hints.reader import Reader, spelled_steps
from tenplus.authoring.hints.texts import Text, is_in_a_gm_move
from tenplus.importing import outline
from tenplus.importing.character_outline import Advance
from tenplus.importing.effects.events import EventWriter
from tenplus.importing.effects.steps import StepWriter
from tenplus.importing.lines import key
from tenplus.importing.parsing.picks import PICK, find_picks
from tenplus.importing.writing.advance_writer import AdvanceWriter
from tenplus.importing.writing.move_writer import MoveWriter

#: The keys of a move whose steps run as it is made, and so have its target.
_AS_IT_IS_MADE = ("do", "results", "after", "options")


@dataclass
class TextReader:
    reader: Reader
    part: Address
    value: Data
    """The part, with what it takes from a move that it is like."""

    def steps_for(self, text: Text) -> list[Data]:
        steps = self._advance(text) if text.kind == "advance" else []
        passages = self.reader.outline_of(text.words, outline.Bands()).passages if text.kind == "say" else []
        if not steps:
            words = " ".join(passage.text for passage in passages) or text.words
            steps = self._effects(text, words) + self._picks(text, passages)
        steps = [step for step in spelled_steps(steps) if self._can_stand(text, step)]
        if is_in_a_gm_move((*self.part, *text.at)):
            return [_done_to_them(_asked_of_the_gm(step)) for step in steps]
        return [_done_to_them(step) for step in steps] if self._is_for_others(text) else steps

    def _advance(self, text: Text) -> list[Data]:
        for recipe in forms()["recipes"]:
            if key(recipe["label"]) == key(text.words) and "needs" not in recipe:
                return list(recipe["steps"])
        book = self.value if self.part[:1] == ("playbooks",) else {}
        writer = AdvanceWriter(self.reader.names, {}, book_name=as_text(book.get("name")).strip())
        (advance,) = writer.write([Advance(text.words)], set()).values()
        return list(advance.get("do", []))

    def _effects(self, text: Text, words: str) -> list[Data]:
        is_the_gms = is_in_a_gm_move((*self.part, *text.at))
        is_made = self._is_as_it_is_made(text)
        they = "them" if is_the_gms else "target" * is_made
        events = EventWriter(StepWriter(self.reader.glossary, self.reader.move, they))
        events.is_about_another = is_made and "target" in self.value
        joins = as_map(self.value.get("joins")).get("when")
        if is_made and joins in ("before", "after"):
            events.join(joins)
        return events.read(words, "gm" if text.kind == "gm-move" else "you", is_picked=text.kind != "say")

    def _picks(self, text: Text, passages: list[outline.Passage]) -> list[Data]:
        """A pick from the list that follows the words, or else from a nearby step's or the move's."""
        if len(passages) != 1 or not self._is_as_it_is_made(text) or self.reader.may_not_pick(text.words):
            return []
        (passage,) = passages
        beside = (as_map(step).get("options") for step in as_list(found_at(self.value, text.steps_at)))
        options = as_map(next(filter(None, beside), self.value.get("options")))
        own = [as_text(as_map(option).get("text")) for option in options.values()]
        has_a_list = bool(passage.items)
        passage.items = passage.items or [outline.Item(words, passage.place) for words in own]
        passage.band, passage.pick = outline.Span(None, None), None
        find_picks([passage], self.reader.language)
        # Without a list of its own, "choose a target" is no pick.
        said = self.reader.language.search(PICK, passage.text)
        if passage.pick is None or not (has_a_list or (said and not said["article"])):
            return []
        move = outline.Move("", passage.place, [])
        reader = self.reader
        writer = MoveWriter(
            reader.move, move, reader.language, outline.Bands(), reader.names, reader.glossary
        )
        steps = writer.choose(passage.pick, passage.text)
        if has_a_list:
            return steps
        return [{name: step[name] for name in step if name != "options"} for step in steps]

    def _is_as_it_is_made(self, text: Text) -> bool:
        return bool(self.reader.move) and text.at[0] in _AS_IT_IS_MADE

    def _is_for_others(self, text: Text) -> bool:
        """Whether it lies in a step that is run for someone else."""
        holders = (found_at(self.value, text.at[:end]) for end in range(1, len(text.at)))
        return any("for" in as_map(holder) for holder in holders)

    def _can_stand(self, text: Text, step: Data) -> bool:
        if self.reader.is_misread(step):
            return False
        is_in_a_move = bool(self.reader.move)
        if not is_in_a_move and any("hold" in inner and "of" not in inner for inner in _within(step)):
            return False  # No move would say how it is spent.
        gm_move = as_map(found_at(self.value, text.at[: 2 if self.part else 3]))
        is_on_nobody = is_in_a_gm_move((*self.part, *text.at)) and gm_move.get("on_people") is False
        return not is_on_nobody or "table." in json.dumps(step)


def _within(step: Data) -> list[Data]:
    return [step, *(deeper for inner in step.get("do", []) for deeper in _within(inner))]


def _asked_of_the_gm(step: Data) -> Data:
    """How much harm a GM move does is not for its victim to say."""
    if "do" in step:
        return step | {"do": [_asked_of_the_gm(inner) for inner in step["do"]]}
    return step | {"by": "gm"} if "how_much" in step.get("ask", ()) or step.get("by") == "you" else step


def _done_to_them(step: Data) -> Data:
    """Where steps act on someone who does not make the move, the words' "you" is that person."""
    done: dict[str, Any] = {name: value for name, value in step.items() if (name, value) != ("for", "them")}
    if "amount" in step and step.get("target") == "you":
        done["target"] = "them"
    if "do" in step:
        done["do"] = [_done_to_them(inner) for inner in step["do"]]
    return done
