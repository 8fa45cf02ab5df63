"""One move of a game, opened in the form and put back."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tenplus.authoring.form import Block, Choose, MoveForm, Roll
from tenplus.authoring.from_move import UNSHOWN, MoveInForm
from tenplus.authoring.offers import Offers, offers
from tenplus.authoring.to_move import Data
from tenplus.errors import RequestError
from tenplus.importing.writing.names import slug
from tenplus.rules.contents import written_moves
from tenplus.rules.game import Game
from tenplus.rules.loading import game_from_data
from tenplus.rules.problems import PackError

Address = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OpenMove:
    """Send `form` back with `move` and `was`. `unshown` names the rules that will stay as they are."""

    move: str | None
    was: str | None
    form: MoveForm
    offers: Offers
    unshown: tuple[str, ...]
    borrows_roll: bool


@dataclass(frozen=True, slots=True)
class Edited:
    id: str
    address: Address
    move: Data
    game: Game


def mark(value: object) -> str:
    """Names a version of something, so that an edit to an older one can be refused."""
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def address_of(game: Game, move: str) -> Address:
    for address, id, _ in written_moves(game.pack):
        if id == move:
            return tuple(map(str, address))
    raise RequestError("That move is not there any more.", 404)


def found_at(data: Any, address: Address) -> Any:
    for key in address:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def with_entry(data: Mapping[str, Any], address: Address, value: Any) -> Data:
    """A copy with one entry set, or with a `value` of None removed."""
    key, *rest = address
    if rest:
        return {**data, key: with_entry(data.get(key) or {}, tuple(rest), value)}
    if value is None:
        return {name: entry for name, entry in data.items() if name != key}
    return {**data, key: value}


def open_move(game: Game, move: str | None, *, gm: bool = True) -> OpenMove:
    """With no `move`, a blank form."""
    old = _data(game, move)
    offered = offers(game, move, gm=gm)
    form = MoveInForm(old, offered).form
    if move is None:
        first_stat = list(offered.stats)[:1]
        form = form.model_copy(update={"roll": Roll(stats=dict.fromkeys(first_stat, ""))})
    unshown = tuple(words for key, words in UNSHOWN.items() if old.get(key))
    return OpenMove(move, mark(old) if move else None, form, offered, unshown, "like" in old)


def edit_move(
    game: Game, move: str | None, was: str | None, form: MoveForm, *, gm: bool = True, new: Data | None = None
) -> Edited:
    """The game with a form's move in it, checked. A new move also gets the keys in `new`."""
    old = _data(game, move)
    if move and was != mark(old):
        raise RequestError("Someone changed this move while you were writing. Open it again in another tab.")
    if not form.name:
        raise RequestError("Give the move a name.", 422)
    _check_choices(form)
    written = MoveInForm(old, offers(game, move, gm=gm)).written(form)
    if move:
        id, address = move, address_of(game, move)
    else:
        id = slug(form.name, game.moves, fallback="move")
        address = ("moves", id)
        written |= new or {}
    return Edited(id, address, written, checked(with_entry(game.data, address, written)))


def checked(data: Data) -> Game:
    """Whoever uses a form is shown no files or lines."""
    try:
        return game_from_data(data)
    except PackError as error:
        errors = [problem.message for problem in error.problems if problem.severity == "error"]
        raise RequestError(f"The game could not be played like that. {' '.join(errors[:3])}", 422) from None


def _data(game: Game, move: str | None) -> Data:
    data: Data = found_at(game.data, address_of(game, move)) if move else {}
    return data


def _check_choices(form: MoveForm) -> None:
    blocks: list[tuple[str, Block]] = [("The move", form.before), ("Spending hold", form.spend)]
    if form.roll:
        blocks += [(f"The {result.band} result", result) for result in form.results]
        blocks += [("The move", form.after)]
    for where, block in blocks:
        for step in block.steps:
            if isinstance(step, Choose):
                _check_choice(step, form, where)


def _check_choice(step: Choose, form: MoveForm, where: str) -> None:
    options = form.options if step.options is None else step.options
    listed = sum(bool(option.text) for option in options)
    # A move with no roll of its own may be like another, and pick from that one's list.
    may_borrow_list = step.options is None and not form.roll
    if not listed and not may_borrow_list:
        raise RequestError(f"{where} has a choice with nothing to choose from. Write its options.", 422)
    if 0 < listed < step.count and not step.repeat:
        raise RequestError(f"{where} picks {step.count} from a list of {listed}. Add options.", 422)
