"""A table in memory: the shortest way to play from Python."""

from collections.abc import Mapping
from typing import Any

from tenplus.engine.commands import Answer, Command, CreateCharacter, MakeMove, Refusal, Refused, Undo
from tenplus.engine.decide import play
from tenplus.engine.dice import Dice, SecureDice
from tenplus.engine.events import Event
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.state import GM_SEAT, Seat, State
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import CardView, PromptView
from tenplus.engine.views import card_view, prompt_view
from tenplus.rules.game import Game


class Table:
    """Decides and applies each command, and raises `Refused` for one that changes nothing."""

    def __init__(self, game: Game, dice: Dice | None = None, state: State | None = None) -> None:
        self.game = game
        self.dice = dice or SecureDice()
        self.state = state or State()

    def send(self, command: Command, seat: Seat = GM_SEAT) -> tuple[Event, ...]:
        outcome = play(self.game, self.state, command, self.dice, seat)
        if isinstance(outcome, Refusal):
            raise Refused(outcome.reason, allowable=outcome.allowable, mistake=outcome.mistake)
        self.state = outcome.state
        return outcome.events

    def add(self, name: str, *, npc: bool = False, **values: Any) -> str:
        """Add a character with these fields set, and return their id."""
        self.send(CreateCharacter(name, npc=npc, paper=not npc, values=values))
        return Work(self.game, self.state, self.dice, GM_SEAT, "").sheet(name).id

    def move(self, by: str, move: str, **details: Any) -> CardView:
        """Make a move. `details` are the other fields of `MakeMove`."""
        return self._card(self.send(MakeMove(by, move, **details)))

    def answer(self, *picks: str, **answers: Any) -> CardView:
        """Answer the oldest prompt that holds a move up, or if none does, the newest that is only talk."""
        prompts = [prompt for prompt in self.prompts if not prompt.optional] or self.prompts[-1:]
        if not prompts:
            raise Refused("Nobody is being asked anything.")
        return self._card(self.send(Answer(prompts[0].id, answers, picks)))

    def undo(self) -> CardView:
        return self._card(self.send(Undo()))

    @property
    def prompts(self) -> list[PromptView]:
        views = (
            prompt_view(self.game, self.state, GM_SEAT, prompt) for prompt in self.state.prompts.values()
        )
        return [view for view in views if view]

    def sheet(self, who: str) -> Mapping[str, Any]:
        """A sheet's fields by name, with lists as lists and people and things by their names."""
        reader = Reader(self.game, self.state)
        sheet = Work(self.game, self.state, self.dice, GM_SEAT, "").sheet(who)
        fields: dict[str, Any] = {}
        for name, rule in self.game.fields[sheet.kind].items():
            value = fields[name] = reader.field(sheet, name)
            if isinstance(value, dict):
                keys = [
                    reader.label(key) if rule.of == "people" or rule.holds_things else key for key in value
                ]
                fields[name] = keys if rule.type == "list" else dict(zip(keys, value.values(), strict=True))
            elif rule.type == "person" and value:
                fields[name] = reader.label(str(value))
        return fields

    def _card(self, events: tuple[Event, ...]) -> CardView:
        view = card_view(self.game, self.state, GM_SEAT, self.state.cards[events[-1].card])
        assert view is not None
        return view
