"""Bots with bad manners: they leave moves open, and reach for every rare command, from any seat."""

from dataclasses import replace

from tenplus.analysis.bots import Bots
from tenplus.analysis.policy import Policy
from tenplus.analysis.replies import random_replies
from tenplus.engine import commands, views
from tenplus.engine.commands import MakeMove
from tenplus.engine.records import GM, SOMEONE
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.engine.views import menus, panels, setup_forms

SPECTATOR = Seat("watcher", "Watcher", "spectator")
MOST_OPEN = 8


class Meddlers(Bots):
    def __init__(self, table, seed):
        super().__init__(table, seed, Policy(help=0.4))
        self.seats = [GM_SEAT, *self.players, SPECTATOR]
        self.pick = self.random.choice
        self.most_open = 0
        self.acts = {
            self.take_turn: 20, self.answer_one: 20, self.any_move: 8, self.late_help: 5, self.undo: 4,
            self.waive: 4, self.redirect: 2, self.shift: 4, self.dismiss: 1, self.edit: 8, self.standing: 3,
            self.give: 1, self.call_for: 1, self.tool: 3, self.mark: 2, self.odds_and_ends: 1,
        }  # fmt: skip

    def step(self):
        blocking = sum(not prompt.optional for prompt in self.state.prompts.values())
        self.most_open = max(self.most_open, blocking)
        if len(self.active("pc")) < 2 or not self.active("npc"):
            self.fill_cast()
        elif blocking > MOST_OPEN:
            self.answer_one()
        else:
            self.random.choices(list(self.acts), list(self.acts.values()))[0]()

    def answer(self, prompt):
        answered = super().answer(prompt)
        # An answer may change a roll, which later play may rightly forbid. No other refusal is fair.
        assert answered or self.refusals[-1][1].startswith("Later play rests"), (self.refusals[-1], prompt)
        return answered

    def chance(self, chance):
        return self.random.random() < chance

    def anyone(self):
        return GM_SEAT if self.chance(0.65) else self.pick(self.seats)

    def somebody(self):
        people = [sheet.id for sheet in self.state.sheets.values() if sheet.is_character]
        return self.pick(
            people if self.chance(0.1) else [s.id for s in self.active("pc") * 2 + self.active("npc")]
        )

    def card(self):
        cards = list(self.state.cards.values())
        return self.pick(cards[-3:] if self.chance(0.75) else cards)

    def rolled(self):
        cards = list(self.state.cards.values())[-3 if self.chance(0.75) else 0 :]
        rolls = [(card, n) for card in cards for n, play in enumerate(card.plays) if play.roll]
        return self.pick(rolls) if rolls else (None, 0)

    def prompt(self):
        return self.pick([*self.state.prompts.values()]) if self.state.prompts else None

    def answer_one(self):
        if not (prompt := self.prompt()):
            return
        view = views.prompt_view(self.game, self.state, GM_SEAT, prompt)
        if view.offer.options and self.chance(0.1):
            picks = self.random.choices(
                [option.id for option in view.offer.options], k=self.random.randint(0, 3)
            )
            self.send(commands.Answer(prompt.id, picks=tuple(picks), allow=self.chance(0.8)), self.anyone())
        elif not self.answer(prompt):
            assert self.send(commands.Dismiss(prompt.id)) is not None

    def any_move(self):
        by = GM if self.chance(0.05) else self.somebody()
        seat = GM_SEAT if self.chance(0.5) else self.seat_of(by)
        menu = menus.menu(self.game, self.state, seat, by)
        move = self.pick(menu).id if menu and self.chance(0.8) else self.pick(["", *self.game.moves])
        target = self.pick([None] * 6 + [SOMEONE, self.somebody(), f"new:Extra {self.random.randrange(6)}"])
        draft = MakeMove(by, move, target, allow=seat.is_gm and self.chance(0.6))
        if self.game.move(move).roll and self.chance(0.4):
            advantage = self.random.randint(-2, 2) if self.game.pack.advantage else 0
            stat = self.pick([None, *self.game.pack.stats])
            draft = replace(draft, stat=stat, plus=self.random.randint(-3, 3), advantage=advantage)
        draft = self.drafted(draft, seat) or draft
        shown = panels.panel(self.game, self.state, seat, draft)
        if getattr(shown, "rolls", False) and self.chance(0.2):
            draft = replace(
                draft, faces=tuple(self.random.randint(1, shown.sides) for _ in range(shown.dice))
            )
        self.send(draft, seat)

    def late_help(self):
        card, play = self.rolled()
        if card:
            self.join_late(card.id, play)

    def undo(self):
        self.send(commands.Undo(self.card().id if self.chance(0.5) else None), self.anyone())

    def waive(self):
        lines = [(card, line) for card in list(self.state.cards.values())[-8:] for line in card.lines]
        if effects := [(card, line) for card, line in lines if line.kind == "effect" and card.kind == "move"]:
            card, line = self.pick(effects)
            self.send(
                commands.Waive(card.id, line.id, self.somebody() if self.chance(0.4) else None), self.anyone()
            )

    def redirect(self):
        if prompt := self.prompt():
            self.send(commands.Redirect(prompt.id, self.somebody()), self.anyone())

    def dismiss(self):
        if prompt := self.prompt():
            self.send(commands.Dismiss(prompt.id), self.anyone())

    def shift(self):
        card, play = self.rolled()
        if card:
            band = self.pick(self.game.bands(card.plays[play].move)).id if self.chance(0.5) else None
            self.send(commands.Shift(card.id, play, self.random.randint(-3, 3), band), self.anyone())

    def edit(self):
        seat, id = self.anyone(), self.somebody() if self.chance(0.8) else self.pick([*self.state.sheets])
        view = views.sheet_view(self.game, self.state, GM_SEAT, id)
        fields = [field for field in view.fields if field.name != "owner"]
        field = self.pick([field for field in fields if field.role == "game" and self.chance(0.8)] or fields)
        choices = [choice.id for choice in field.choices] or [f"Thing {self.random.randrange(4)}"]
        number = self.random.randint(-4, 9)
        if field.type in ("list", "map"):
            values = {"number": number, "choice": field.value_choices and self.pick(field.value_choices).id}
            if field.entries and self.chance(0.4):
                rename = self.pick(choices) if self.chance(0.2) else None
                command = commands.Edit(id, field.name, None, self.pick(field.entries).key, rename)
            else:
                command = commands.Edit(id, field.name, values.get(field.holds, True), self.pick(choices))
        else:
            value = {"number": number, "flag": self.chance(0.2)}.get(field.type, self.pick(choices))
            command = commands.Edit(id, field.name, value)
        self.send(command, seat)

    def standing(self):
        if self.state.standing:
            standing = self.pick([*self.state.standing.values()])
            if standing.kind == "owed" and (draft := self.drafted(MakeMove(standing.who, standing.move))):
                self.send(draft, self.seat_of(standing.who))
            else:
                self.send(self.pick([commands.Spend, commands.Drop])(standing.id), self.anyone())

    def give(self):
        advantage = self.random.randint(-1, 1) if self.game.pack.advantage else 0
        plus, hold = self.random.randint(-2, 2), self.random.randint(0, 2)
        when = self.pick(["", "it matters"])
        self.send(
            commands.Give(self.somebody(), "", plus, advantage, hold, self.chance(0.3), when), self.anyone()
        )

    def call_for(self):
        target = self.somebody() if self.chance(0.3) else None
        self.send(commands.CallFor(self.somebody(), self.pick([*self.game.moves]), target), self.anyone())

    def tool(self):
        if tools := setup_forms.tools(self.game, self.state):
            tool = self.pick(tools)
            who = tuple(self.somebody() for _ in range(self.random.randint(1, 2)))
            answers = random_replies(self.random, lambda _: tool.questions)
            self.send(commands.UseTool(tool.id, who, answers), self.anyone())

    def mark(self):
        clear = tuple(id for id in self.state.standing if self.chance(0.7))
        self.send(commands.Mark(self.pick(["scene", "session-start", "session-end"]), clear), self.anyone())
        if self.chance(0.3):
            self.new_scene()

    def odds_and_ends(self):
        command = self.pick(
            [
                commands.Narrate(self.card().id, "And so it went."),
                commands.RollDice("3d8+1", self.somebody()),
                commands.CreateClock("Doom", hidden=self.chance(0.5)),
                commands.TakePack(),
            ]
        )
        self.send(command, self.anyone())
