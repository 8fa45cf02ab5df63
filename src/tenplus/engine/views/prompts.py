"""What a seat may see of the prompts that are open."""

from collections.abc import Mapping

from tenplus.engine import limits
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.english import listed
from tenplus.engine.expressions import effort
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import GM, Prompt
from tenplus.engine.state import Seat, State
from tenplus.engine.steps.offers import offer_of, style_of
from tenplus.engine.steps.prompts import is_theirs, may_answer, may_dismiss, may_redirect
from tenplus.engine.view_types import Offer, PromptView
from tenplus.rules.game import Game


class PromptViewer:
    """Views prompts as of one state. Each offer is worked out once, however many seats may answer it."""

    def __init__(self, game: Game, state: State, draft: Mapping[str, Reply] | None = None) -> None:
        self._game = game
        self._state = state
        self._draft = draft
        self._reader = Reader(game, state)
        self._offers: dict[str, Offer] = {}

    def waiting(self, seat: Seat) -> tuple[PromptView, ...]:
        """The prompts that hold a move up."""
        views = [self.view(seat, prompt) for prompt in self._state.prompts.values() if not prompt.optional]
        return tuple(filter(None, views))

    def on_card(self, seat: Seat, card_id: str) -> list[PromptView]:
        views = [self.view(seat, prompt) for prompt in self._state.prompts.values() if prompt.card == card_id]
        return list(filter(None, views))

    def view(self, seat: Seat, prompt: Prompt) -> PromptView | None:
        state, reader = self._state, self._reader
        can_answer = may_answer(state, seat, prompt)
        if prompt.secret and not can_answer:
            return None
        scope = prompt.scopes[prompt.frames[-1].scope]
        players = [id for id in prompt.who if reader.sheet(id).kind == "pc"]
        return PromptView(
            id=prompt.id,
            card=prompt.card,
            play=scope.play,
            title=state.cards[prompt.card].plays[scope.play].title,
            who=prompt.who,
            who_name=" or ".join(map(reader.label, players or [GM])),
            subject_name=listed(map(reader.label, self._subjects(prompt, str(scope.values["them"])))),
            optional=prompt.optional,
            mine=is_theirs(state, seat, prompt),
            offer=self.offer(prompt) if can_answer else None,
            can_dismiss=may_dismiss(state, seat, prompt),
            can_redirect=seat.is_gm and may_redirect(state, prompt),
            style=style_of(prompt),
        )

    def offer(self, prompt: Prompt) -> Offer:
        if prompt.id not in self._offers:
            try:
                self._offers[prompt.id] = offer_of(self._game, self._state, prompt, self._draft)
            except Refused as refused:
                self._offers[prompt.id] = Offer(label=refused.refusal.reason)
        return self._offers[prompt.id]

    def _subjects(self, prompt: Prompt, them: str) -> tuple[str, ...]:
        """The GM speaks for NPCs. A choice of theirs in a PC's move is their own, and not that PC's."""
        if prompt.who == (GM,) and self._reader.sheet(them).kind != "pc":
            return (them,)
        return prompt.who


def waiting(game: Game, state: State, seat: Seat) -> tuple[PromptView, ...]:
    with effort.limited(limits.UPDATE_EFFORT):
        return PromptViewer(game, state).waiting(seat)


def prompt_view(
    game: Game, state: State, seat: Seat, prompt: Prompt, draft_answers: Mapping[str, Reply] | None = None
) -> PromptView | None:
    with effort.limited(limits.COMMAND_EFFORT):
        return PromptViewer(game, state, draft_answers).view(seat, prompt)
