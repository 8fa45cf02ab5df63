"""Requests that commit nothing: what a form should show for a draft."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, assert_never

from pydantic import Field

from tenplus.authoring.differences import PackChanges, compare
from tenplus.campaigns.commands import Id, PackText, Request
from tenplus.campaigns.permissions import require_gm, require_writer
from tenplus.engine import views
from tenplus.engine.commands import MakeMove, Refusal, Reply
from tenplus.engine.state import Seat
from tenplus.engine.view_types import Creation, MenuItem, Panel, PromptView, Tool
from tenplus.engine.views import menus, odds, panels, setup_forms
from tenplus.errors import RequestError
from tenplus.table.live import Table


class AskPanel(Request):
    """The roll panel for a draft of a move, and with `odds` the exact chance of each band."""

    type: Literal["ask-panel"] = "ask-panel"
    draft: MakeMove
    odds: bool = False


class AskPrompt(Request):
    """What an open prompt offers, given the answers so far."""

    type: Literal["ask-prompt"] = "ask-prompt"
    prompt: str
    answers: dict[str, Reply] = Field(default_factory=dict)


class AskMenu(Request):
    """A character's moves, with the reason for each that cannot be made now."""

    type: Literal["ask-menu"] = "ask-menu"
    by: str


class AskCreation(Request):
    """The form for a new character, given the answers so far."""

    type: Literal["ask-creation"] = "ask-creation"
    answers: dict[str, Reply] = Field(default_factory=dict)


class AskTools(Request):
    """The procedures that the GM can run on people."""

    type: Literal["ask-tools"] = "ask-tools"


class AskPack(Request):
    """What `change-pack` would change."""

    type: Literal["ask-pack"] = "ask-pack"
    text: PackText | None = None
    game: Id | None = None


Question: TypeAlias = AskPanel | AskPrompt | AskMenu | AskCreation | AskTools | AskPack


@dataclass(frozen=True, slots=True)
class Preview:
    panel: Panel
    odds: dict[str, Fraction] | None = None


Value: TypeAlias = Preview | PromptView | tuple[MenuItem, ...] | Creation | tuple[Tool, ...] | PackChanges


async def ask(table: Table, seat: Seat, question: Question) -> Value:
    table.charge(seat)
    await table.freshen()
    seat = table.room.seat(seat.id)
    require_writer(seat)
    game, state = table.game, table.state
    match question:
        case AskPanel():
            panel = panels.panel(game, state, seat, question.draft)
            if isinstance(panel, Refusal):
                raise RequestError(panel.reason, allowable=panel.allowable)
            wanted = question.odds and panel.rolls
            return Preview(panel, odds.band_odds(game, state, seat, question.draft) if wanted else None)
        case AskPrompt():
            prompt = state.prompts.get(question.prompt)
            if prompt is None or not (view := views.prompt_view(game, state, seat, prompt, question.answers)):
                raise RequestError("That has been answered or dismissed already.", 404)
            return view
        case AskMenu():
            if not seat.plays(state.sheets.get(question.by)):
                raise RequestError("That character is not yours to play.", 403)
            return menus.menu(game, state, seat, question.by)
        case AskCreation():
            return setup_forms.creation(game, state, question.answers)
        case AskTools():
            require_gm(seat)
            return setup_forms.tools(game, state)
        case AskPack():
            require_gm(seat)
            return compare(game, (await table.library.chosen(table.keeper, question.text, question.game))[0])
        case _:
            assert_never(question)
