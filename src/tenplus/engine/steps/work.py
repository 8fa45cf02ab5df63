"""One command being decided: the events so far, and the state that they would make."""

from collections.abc import Mapping
from typing import Any, Literal

from tenplus.engine import limits
from tenplus.engine.cards import Card, Line, LineKind, Play, Request, SheetChange
from tenplus.engine.commands import Refused
from tenplus.engine.dice import Dice
from tenplus.engine.events import CardOpened, Event, LineAdded, PlayBegun, PromptClosed, apply
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import RuleError, matching, number, typed_text
from tenplus.engine.records import GM, SOMEONE, Audience, Scope, Sheet, Value
from tenplus.engine.state import Seat, State, audience_of, may_see
from tenplus.engine.steps.threads import Thread
from tenplus.rules.game import Game

NEW = "new:"


class Work:
    def __init__(self, game: Game, state: State, dice: Dice, seat: Seat, command_id: str) -> None:
        self.game = game
        self.state = state
        self.dice = dice
        self.seat = seat
        self.command_id = command_id
        self.card_id = command_id
        self.events: list[Event] = []
        #: Threads begun by the current step. They run before it goes on.
        self.spawned: list[Thread] = []
        self.allowing = False
        #: For a preview: stop short of the dice, and collect objections here instead of refusing.
        self.objections: list[Refused] | None = None
        self._overruled: list[str] = []
        self._made = {False: 0, True: 0}

    @property
    def card(self) -> Card:
        return self.state.cards[self.card_id]

    def reader(self, values: Mapping[str, Value] | None = None) -> Reader:
        return Reader(self.game, self.state, values)

    def emit(self, event: Event) -> None:
        if len(self.events) >= limits.EVENTS:
            raise RuleError(f"one move makes more than {limits.EVENTS:,} changes, so it may never end")
        self.events.append(event)
        self.state = apply(self.state, event)

    def new_id(self, *, secret: bool = False) -> str:
        # Secrets are counted apart, so that no gap in the public ids betrays one.
        self._made[secret] += 1
        return f"{self.command_id}.{'s' * secret}{self._made[secret]}"

    def gm_only(self, action: str) -> None:
        if not self.seat.is_gm:
            raise Refused(f"Only the {self.game.pack.gm} can {action}.")

    def allow(self, allowing: bool) -> None:
        if allowing:
            self.gm_only("allow what the game refuses")
            self.allowing = True

    def refuse(self, reason: str, *, allowable: bool = True) -> None:
        """Refuse on a game rule's grounds, unless the GM has allowed it."""
        if allowable and self.allowing:
            self._overruled.append(reason)
        elif self.objections is not None:
            self.objections.append(Refused(reason, allowable=allowable))
        else:
            raise Refused(reason, allowable=allowable)

    def log_overruled(self, at: Thread) -> None:
        for reason in dict.fromkeys(self._overruled):
            self.line(at, "ruling", f"Allowed by the {self.game.pack.gm}, despite this: {reason}")
        self._overruled.clear()

    def open(
        self, kind: Literal["move", "edit", "table"], audience: Audience = "all", *, session: int = 0
    ) -> None:
        """Begin this command's own card."""
        if self.card_id in self.state.cards:
            raise Refused("That command was already carried out.")
        session = session or number(self.state.sheets[GM].values.get("session"))
        blank = Card(self.card_id, self.game.revision, self.seat.id, self.seat.name, session, kind, audience)
        self.emit(CardOpened(self.card_id, blank, self._retire(audience)))

    def reopen(self, card_id: str) -> Card:
        """Go on with an earlier card, under the rules that it was begun with."""
        card = self.state.cards.get(card_id)
        if card is None or not may_see(self.state, self.seat, card.audience):
            raise Refused(
                f"That is too long ago to change. The {self.game.pack.gm} can correct the sheets instead."
            )
        if card.undone_by is not None:
            raise Refused("That was undone.")
        self.card_id = card_id
        self.game = self.game.at(card.revision) or self.game
        return card

    def require_card_rules(self) -> None:
        if self.game.revision != self.card.revision:
            raise Refused("That was rolled under rules that are no longer at hand.")

    def begin(
        self,
        move: str,
        values: dict[str, Value],
        causes: tuple[str, ...] = (),
        *,
        title: str | None = None,
        joins: int | None = None,
        request: Request | None = None,
    ) -> Thread:
        """Put a play on the card. `values` are its locals, with `you` among them."""
        by, target = str(values["you"]), values.get("target")
        assert target is None or isinstance(target, str)
        values = {"them": by, "target": None, **values}
        reader = self.reader()
        title = self.game.move(move).name if title is None else title
        play = Play(
            move=move,
            title=title,
            by=by,
            by_name=reader.label(by),
            target=target,
            target_name=reader.label(target) if target else "",
            joins=joins,
            causes=causes,
            request=request,
            roll=None,
            values=dict(values),
        )
        self.emit(PlayBegun(self.card_id, play))
        return Thread(Scope(len(self.card.plays) - 1, values), causes)

    def act(
        self, kind: Literal["move", "edit", "table"], title: str, by: str = GM, audience: Audience = "all"
    ) -> Thread:
        """Open a card for something that is not one of the game's moves."""
        self.open(kind, audience)
        return self.begin("", {"you": by}, title=title)

    def line(
        self, at: Thread, kind: LineKind, text: str, *, audience: Audience = "all", **facts: Any
    ) -> Line:
        if len(self.card.lines) >= limits.LINES:
            raise Refused(f"This card is full, at {limits.LINES:,} lines.")
        id = self.new_id(secret=audience != "all")
        line = Line(id, at.scope.play, kind, text, at.causes, audience=audience, **facts)
        self.emit(LineAdded(self.card_id, line))
        return line

    def find(self, person: str) -> Sheet | None:
        """A sheet by its id, or a character by name."""
        if person in self.state.sheets:
            sheet = self.state.sheets[person]
            return sheet if may_see(self.state, self.seat, audience_of(sheet)) else None
        named = {sheet.name: sheet for sheet in self.state.sheets.values() if sheet.is_character}
        return named.get(matching(" ".join(person.removeprefix(NEW).split()), named) or "")

    def sheet(self, person: str) -> Sheet:
        if (sheet := self.find(person)) is None:
            raise Refused("Nobody by that name is at the table.")
        return sheet

    def own_sheet(self, person: str) -> Sheet:
        sheet = self.sheet(person)
        if not (sheet.is_character or sheet.id == GM) or not self.seat.plays(sheet):
            raise Refused(f"You do not play {self.reader().label(sheet.id)}.")
        return sheet

    def person(self, given: str, *, play: int) -> str:
        """A person's id, making an NPC of a new name."""
        if given == SOMEONE:
            return SOMEONE
        if given.startswith(NEW) and self.find(given) is None:
            sheet = Sheet(self.new_id(), "npc", {"name": self.free_name(given.removeprefix(NEW))})
            self.add_sheet(Thread(Scope(play, {})), sheet, "quiet", f"{sheet.name} enters the story.")
            return sheet.id
        if not (sheet := self.sheet(given)).is_character:
            raise Refused("That is not a character.")
        return sheet.id

    def free_name(self, given: object, *, of: str | None = None) -> str:
        if not (name := typed_text(given, "A name")):
            raise Refused("A name is needed.")
        taken = [sheet.name for sheet in self.state.sheets.values() if sheet.is_character and sheet.id != of]
        if matching(name, taken):
            raise Refused(f"There is already someone called {name}.")
        return name

    def add_sheet(self, at: Thread, sheet: Sheet, kind: LineKind, text: str) -> None:
        if len(self.state.sheets) >= limits.SHEETS:
            raise Refused(f"A campaign can hold at most {limits.SHEETS:,} characters and clocks.")
        self.line(at, kind, text, changes=(SheetChange(sheet.id, None, sheet),), audience=audience_of(sheet))

    def _retire(self, audience: Audience) -> tuple[str, ...]:
        if len(self.state.cards) < limits.OPEN_CARDS:
            return ()
        # Each audience has its own window, so that a secret card never pushes a public one out.
        alike = [id for id, card in self.state.cards.items() if card.audience == audience]
        waiting = {prompt.card for prompt in self.state.prompts.values() if not prompt.optional}
        old = tuple([id for id in alike[: 1 - limits.OPEN_CARDS] if id not in waiting])
        for prompt in [prompt for prompt in self.state.prompts.values() if prompt.card in old]:
            self.emit(PromptClosed(prompt.card, prompt.id))
        return old
