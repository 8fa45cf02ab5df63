"""What steps do, in a form that lets a text's steps be compared with those that are there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from tenplus.authoring.hints.hint import Address, Data, as_list, as_map, as_text
from tenplus.rules.game import Game

HOLD, BONUS, PICK, SWAP, BAND = "hold", "bonus", "pick", "swap", "band"
ANY_STAT = "field:*"

#: The keys of a step or a change that do the same whatever else it says.
_PLAIN = {
    "hold": HOLD,
    "spend": "spend",
    "forward": BONUS,
    "ongoing": BONUS,
    "adjust": BONUS,
    "plus": BONUS,
    "advantage": BONUS,
    "choose": PICK,
    "choose_up_to": PICK,
    "stat": SWAP,
    "stat_from": SWAP,
    "treat": BAND,
    "band": BAND,
    "reroll": "reroll",
    "let": "note",
}
_PLACES = {"add": "to", "remove": "from", "set": "set", "new": "to"}
_LISTS = ("do", "else", "after", "spend", "when_learned", "changes", "modifiers")
_MAPS_OF_HOLDERS = ("options", "triggers")
_PLACE = re.compile(r"(\w+)\s*$")
_NUMBER = re.compile(r"[-+]?\d{1,6}")
_DEEPEST = 40


@dataclass(frozen=True)
class Deed:
    what: str
    """Such as `hold`, `field:harm` or `amount:damage`."""
    at: Address
    """The step or change that does it."""
    verb: str = ""
    """The key that says so. Empty if a procedure, an amount or another move does it for the step."""
    size: int | None = None
    """None unless it is a plain number."""
    size_at: Address = ()
    is_stated: bool = False
    """The words use its verb, so that "forward" or "ongoing" is no guess."""

    @property
    def lowers(self) -> bool:
        return self.verb == "remove"

    def lasts_otherwise_than(self, other: "Deed") -> bool:
        return self.is_stated and {self.verb, other.verb} == {"forward", "ongoing"}


class DeedFinder:
    """Reads a draft, which may be invalid, and follows its steps into the rest of the game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._reached: dict[Address, list[str]] = {}

    def within(self, holder: Data, at: Address = ()) -> list[Deed]:
        """All that a move, an option, a change or a step does, however deep."""
        if len(at) > _DEEPEST:
            return []
        deeds = [*self._own(holder, at), *_costs(holder, at), *_kept_answers(holder, at)]
        if "stat_from" in as_map(holder.get("roll")):
            deeds.append(Deed(SWAP, (*at, "roll")))
        for address, inner in _held_by(holder, at):
            deeds += self.within(inner, address)
        return deeds

    def _own(self, step: Data, at: Address) -> Iterator[Deed]:
        for verb, what in _PLAIN.items():
            if verb in step and not (verb == "spend" and isinstance(step[verb], list)):
                yield Deed(_changed_by(step) or what, at, verb, _number(step[verb]), (*at, verb))
        for verb, key in _PLACES.items():
            if verb in step:
                size = _number(step[verb]) if verb in ("add", "remove") else None
                yield Deed(_field(as_text(step.get(key))), at, verb, size, (*at, verb))
        if "becomes" in step:
            yield Deed(_changed_by(step), at)
        yield from self._handed_on(step, at)

    def _handed_on(self, step: Data, at: Address) -> Iterator[Deed]:
        for verb, group in (("call", "procedures"), ("amount", "amounts")):
            if id := as_text(step.get(verb)):
                if _is_a_step(step):
                    yield _with_given_size(Deed(f"{verb}:{id}", at, verb), step)
                yield from (Deed(what, at) for what in self._done_by((group, id)))
        for verb in ("make", "owe"):
            if (id := as_text(step.get(verb))) in self.game.moves:
                yield from (Deed(what, at) for what in self._done_by(address_of_move(self.game, id)))

    def _done_by(self, address: Address) -> list[str]:
        """What the procedure, amount or move at this address of the game does."""
        if address not in self._reached:
            self._reached[address] = []  # It may call itself.
            deeds = self.within(as_map(found_at(self.game.data, address)))
            self._reached[address] = list(dict.fromkeys(deed.what for deed in deeds))
        return self._reached[address]

    def are_alike(self, wanted: Deed, there: Deed) -> bool:
        """Whether both change the same thing, by whatever means and by however much."""
        if wanted.what == there.what:
            return True
        if ANY_STAT in (wanted.what, there.what):
            return self._is_a_stat(wanted.what) and self._is_a_stat(there.what)
        kind, _, id = wanted.what.partition(":")
        if kind not in ("call", "amount"):
            return False
        reached = self._done_by(("procedures" if kind == "call" else "amounts", id))
        return there.what.startswith("field:") and there.what in reached

    def _is_a_stat(self, what: str) -> bool:
        names = {name for id, stat in self.game.pack.stats.items() for name in (id, stat.score)}
        return what == ANY_STAT or what.removeprefix("field:") in names


def address_of_move(game: Game, id: str) -> Address:
    if id in game.playbook_of:
        return "playbooks", game.playbook_of[id], "moves", id
    if id in game.entry_of:
        entry = game.entry_of[id]
        return "catalogue", game.catalogue[entry].kind, entry, "moves", id
    return "traits" if id in game.pack.traits else "moves", id


def found_at(value: Any, address: Address) -> Any:
    """None if nothing is there."""
    for key in address:
        if isinstance(value, list) and isinstance(key, int):
            value = value[key] if key < len(value) else None
        else:
            value = as_map(value).get(str(key))
    return value


def _held_by(holder: Data, at: Address) -> Iterator[tuple[Address, Data]]:
    """The steps, changes and options that lie directly in something."""
    for key in _LISTS:
        yield from _listed(holder.get(key), (*at, key))
    for band, steps in as_map(holder.get("results")).items():
        yield from _listed(steps, (*at, "results", band))
    for key in _MAPS_OF_HOLDERS:
        yield from (((*at, key, id), as_map(one)) for id, one in as_map(holder.get(key)).items())
    yield from _listed(as_map(holder.get("roll")).get("modifiers"), (*at, "roll", "modifiers"))


def _listed(steps: Any, at: Address) -> Iterator[tuple[Address, Data]]:
    # The rest of the game is as it was written, where a lone step needs no list.
    listed = [steps] if isinstance(steps, dict) else as_list(steps)
    return (((*at, index), step) for index, step in enumerate(listed) if isinstance(step, dict))


def _costs(move: Data, at: Address) -> Iterator[Deed]:
    for place, cost in as_map(move.get("costs")).items():
        yield Deed(_field(place), (*at, "costs"), "remove", _number(cost), (*at, "costs", place))


def _kept_answers(holder: Data, at: Address) -> Iterator[Deed]:
    is_kept = holder.get("keep") or "name" in holder
    for name, question in as_map(holder.get("ask") if is_kept else None).items():
        yield Deed(_field(as_text(as_map(question).get("into")) or name), at, "ask")


def _changed_by(step: Data) -> str:
    """The amount or the derived field that a change or a bonus is to. Empty for a roll."""
    names = (f"{key}:{step[key]}" for key in ("amount", "field") if as_text(step.get(key)))
    return next(names, "")


def _is_a_step(step: Data) -> bool:
    """As against a change or a bonus that only names an amount."""
    return "call" in step or step.keys().isdisjoint((*_PLAIN, "becomes"))


def _with_given_size(deed: Deed, step: Data) -> Deed:
    """The size of a call or an amount is the one number that it is given."""
    given: dict[Address, Any] = {("with", name): one for name, one in as_map(step.get("with")).items()}
    for index, part in enumerate(as_list(step.get("parts"))):
        given["parts", index, "plus"] = as_map(part).get("plus")
    numbers = {at: number for at, one in given.items() if (number := _number(one)) is not None}
    if len(numbers) != 1:
        return deed
    at, size = numbers.popitem()
    return replace(deed, size=size, size_at=(*deed.at, *at))


def _field(place: str) -> str:
    found = _PLACE.search(place.partition("[")[0][-200:])
    name = found[1] if found else ""
    picks_a_stat = "[" in place and name in ("you", "them", "target", "roller", "bearer")
    return ANY_STAT if picks_a_stat else f"field:{name}"


def _number(value: Any) -> int | None:
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip("' ")):
        return int(value.strip("' "))
    return value if type(value) is int else None
