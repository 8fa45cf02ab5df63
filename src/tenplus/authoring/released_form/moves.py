"""One move of a game, opened as a form and put back."""

from dataclasses import dataclass

from tenplus.authoring.editing import (
    Data,
    Edited,
    address_for,
    checked,
    mark,
    move_to_edit,
    with_entry,
    written_move,
)
from tenplus.authoring.released_form.form import Block, Choose, MoveForm, Roll
from tenplus.authoring.released_form.from_move import UNSHOWN, MoveInForm
from tenplus.authoring.released_form.offers import Offers, offers
from tenplus.errors import RequestError
from tenplus.rules.game import Game


@dataclass(frozen=True, slots=True)
class OpenMove:
    """Send `form` back with `move` and `was`. `unshown` names the rules that will stay as they are."""

    move: str | None
    was: str | None
    form: MoveForm
    offers: Offers
    unshown: tuple[str, ...]
    borrows_roll: bool


def open_move(game: Game, move: str | None, *, gm: bool = True) -> OpenMove:
    """With no `move`, a blank form."""
    old = written_move(game, move)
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
    old = move_to_edit(game, move, was)
    if not form.name:
        raise RequestError("Give the move a name.", 422)
    _check_choices(form)
    written = MoveInForm(old, offers(game, move, gm=gm)).written(form)
    address = address_for(game, move, form.name)
    if not move:
        written |= new or {}
    return Edited(address[-1], address, written, checked(with_entry(game.data, address, written)))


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
