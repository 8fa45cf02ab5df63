"""Every mention in a game. Keys that the pack model marks are found by their marks, and the rest here."""

from tenplus.authoring.uses import flows
from tenplus.authoring.uses.flows import Pool
from tenplus.authoring.uses.in_expressions import Reading, Setting, values_of
from tenplus.authoring.uses.in_sheets import Pools, Record, key_at, unmarked
from tenplus.authoring.uses.ledger import Ledger
from tenplus.authoring.uses.mentions import Mention, Symbol, field_called, home_of
from tenplus.authoring.uses.settings import Settings
from tenplus.rules import steps
from tenplus.rules.base import Model
from tenplus.rules.expressions import PLACEHOLDER, parse
from tenplus.rules.game import Game
from tenplus.rules.moves import Move, RollRule
from tenplus.rules.problems import Address
from tenplus.rules.walking import marked

_SORT_BY_KEY = {"stat_from": flows.STATS, "allow": flows.MOVES}


def mentions_in(game: Game) -> list[Mention]:
    ledger = Ledger(game)
    settings = Settings(ledger)
    for at, model, around, within in settings.records:
        record = Record(ledger, settings, at, within)
        pools = unmarked(model, record)
        for where, holds, value in marked(model, at):
            if not isinstance(value, str):
                continue
            key = where[len(at) :]
            mention = Mention(where, value, is_key=_is_a_key(model, key))
            if key == ("for",):
                _marked(ledger, mention, holds, around, within.them)
            else:
                sort = _SORT_BY_KEY.get(str(key[0]))
                _marked(ledger, mention, holds, within, ledger.flows.new(sort) if sort else pools.get(key))
    return ledger.settled()


def _is_a_key(model: Model, key: Address) -> bool:
    return isinstance(model, RollRule | Move) and key[0] in ("stat", "costs")


def _marked(ledger: Ledger, mention: Mention, holds: str, setting: Setting, into: Pool) -> None:
    if holds in ("expression", "place"):
        reading = Reading(ledger, mention, mention.word)
        reading.read(reading.root, setting, into)
    elif holds in ("template", "dice"):
        for braces in PLACEHOLDER.finditer(mention.word):
            if braces[1]:
                reading = Reading(ledger, mention, braces[1], braces.start(1))
                reading.read(reading.root, setting, None)
    elif holds != "band":
        ledger.note(mention, field_called(mention.word) if holds == "stat" else Symbol(holds, mention.word))


@unmarked.register
def _change_of_a_field(step: steps.Add | steps.Remove | steps.Set, record: Record) -> Pools:
    pool = record.ledger.flows.new()
    pools: dict[Address, Pool] = {(key,): pool for key in ("add", "remove", "set", "to", "from")}
    if isinstance(step, steps.Add) and step.note is not None:
        pools["as",] = values_of(str(parse(step.to).value))
    return pools


@unmarked.register
def _let(step: steps.Let, record: Record) -> Pools:
    return {("let", name): record.local(key_at(*record.at, "let", name)) for name in step.let}


@unmarked.register
def _naming(step: steps.Throw | steps.Write | steps.RollOn, record: Record) -> Pools:
    if step.name:
        record.local(Mention((*record.at, "as"), step.name))
    return {}


@unmarked.register
def _handing_over(step: steps.Make | steps.Call | steps.WorkOut, record: Record) -> Pools:
    if isinstance(step, steps.Make):
        callee = record.settings.move_at[step.make]
    else:
        callee = ("procedures", step.call) if isinstance(step, steps.Call) else ("amounts", step.amount)
    pools: dict[Address, Pool] = {}
    for name in step.given:
        pools["with", name] = input = Symbol("local", name, callee)
        record.ledger.note(key_at(*record.at, "with", name), input)
    return pools


@unmarked.register
def _new(step: steps.New, record: Record) -> Pools:
    ledger, at, home = record.ledger, record.at, home_of(step.new)
    ledger.note(Mention((*at, "new"), step.new), Symbol("kind", step.new))
    if step.name:
        ledger.flows.mark(record.local(Mention((*at, "as"), step.name)), home)
    pools: dict[Address, Pool] = {("from",): ledger.flows.new(home)}
    return pools | {("with", name): ledger.field(key_at(*at, "with", name), home) for name in step.given}


@unmarked.register
def _ask(step: steps.Ask, record: Record) -> Pools:
    for n, id in enumerate(step.only):
        record.ledger.word(Mention((*record.at, "only", n), id), record.setting.picks)
    record.questions("ask", step.ask, kept=step.keep)
    return {}


@unmarked.register
def _option(option: steps.Option, record: Record) -> Pools:
    record.ledger.choice(key_at(*record.at), record.setting.picks)
    return {}
