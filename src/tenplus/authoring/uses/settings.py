"""The setting of each record in a pack: whose local names it reads, and who `you` is there."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tenplus.authoring.uses.in_expressions import Setting
from tenplus.authoring.uses.ledger import Ledger
from tenplus.authoring.uses.mentions import CHARACTER, Symbol, home_of
from tenplus.rules.base import Model
from tenplus.rules.contents import written_moves
from tenplus.rules.fields import FieldRule
from tenplus.rules.moves import Change, Move, Trigger
from tenplus.rules.pack import Amount, Procedure
from tenplus.rules.playbooks import Advancement, Creation, Playbook
from tenplus.rules.problems import Address
from tenplus.rules.random_tables.model import TableRow
from tenplus.rules.screen import GmMove
from tenplus.rules.steps import Step, WorkOut
from tenplus.rules.things import CatalogueEntry
from tenplus.rules.walking import names_given_by, parts

#: The steps within each of these share their local names.
_ROOTS = (
    *(Move, Procedure, Amount, Trigger, Change, GmMove, TableRow),
    *(CatalogueEntry, Playbook, Creation, Advancement, FieldRule),
)


class Settings:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        pack = ledger.game.pack
        self.move_at = {id: at for at, id, _ in written_moves(pack)}
        #: For each name of a question, the moves that ask it when they are learned.
        self.moves_asking: dict[str, list[Address]] = defaultdict(list)
        for at, _, move in written_moves(pack):
            for name in move.ask:
                self.moves_asking[name].append(at)
        self._locals: dict[Address, set[str]] = defaultdict(set)
        #: Each record, with the setting around it and the one within it.
        self.records: list[tuple[Address, Model, Setting, Setting]] = []
        trail: list[tuple[Address, Setting]] = [((), Setting(((),), self.locals_called))]
        for at, model in parts(pack):
            while at[: len(trail[-1][0])] != trail[-1][0]:
                trail.pop()
            around = trail[-1][1]
            within = self._within(around, at, model)
            self._locals[within.roots[0]].update(names_given_by(model))
            self.records.append((at, model, around, within))
            trail.append((at, _with_amount(within, model)))

    def locals_called(self, roots: tuple[Address, ...], name: str) -> list[Symbol]:
        found = [root for root in roots if name in self._locals[root]]
        if not found and not self._ledger.homes[name] and name not in self._ledger.game.words:
            # The checker lets a move's trigger or change name the move's own locals.
            found = [roots[0][:n] for n in range(len(roots[0])) if name in self._locals[roots[0][:n]]]
        return [Symbol("local", name, root) for root in found]

    def _within(self, around: Setting, at: Address, model: Model) -> Setting:
        if isinstance(model, Step) and model.each is not None:
            return replace(around, them=self._ledger.flows.new())
        if not isinstance(model, _ROOTS):
            return around
        lenders = tuple(self._lenders(model))
        this = home_of(str(at[1])) if at[0] == "catalogue" else ""
        setting = Setting((at, *lenders), self.locals_called, this=this)
        for lender in lenders if isinstance(model, Move | Change) else ():
            if lender[0] != "amounts":
                self._ledger.flows.join(setting.picks, ("picked", lender))
        if isinstance(model, GmMove):
            you = home_of(model.of or "table")
            return replace(setting, you=you, them=self._ledger.flows.new(CHARACTER))
        return replace(setting, you=home_of_field(at)) if isinstance(model, FieldRule) else setting

    def _lenders(self, model: Model) -> Iterator[Address]:
        if isinstance(model, Playbook):
            yield ("creation",)
        elif isinstance(model, Move) and model.like:
            yield self.move_at[model.like]
        elif isinstance(model, Change) and model.amount:
            yield "amounts", model.amount
        elif isinstance(model, Change):
            for id in model.moves:
                yield self.move_at[id]
                yield from self._lenders(self._ledger.game.moves[id])


def home_of_field(at: Address) -> str:
    if at[0] == "kinds":
        return str(at[1])
    return {"table": "table", "settings": "table", "fronts": "front"}.get(str(at[0]), CHARACTER)


def _with_amount(setting: Setting, model: Model) -> Setting:
    """The parts and steps within an `amount` step read that amount's inputs too."""
    if isinstance(model, WorkOut):
        return replace(setting, roots=(*setting.roots, ("amounts", model.amount)))
    return setting
