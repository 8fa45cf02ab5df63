"""The mentions in all but steps: what defines a move, field or thing, and what fills in a sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import singledispatch

from tenplus.authoring.uses.flows import Pool
from tenplus.authoring.uses.in_expressions import Setting, lookup_pools, values_of
from tenplus.authoring.uses.in_tables import note_tables
from tenplus.authoring.uses.ledger import GROUPS, Ledger
from tenplus.authoring.uses.mentions import CHARACTER, Mention, Symbol, field_called
from tenplus.authoring.uses.settings import Settings, home_of_field
from tenplus.rules.base import Given, Model
from tenplus.rules.fields import FieldRule, Section, Stat
from tenplus.rules.moves import Change, Move
from tenplus.rules.pack import Amount, Pack, Procedure, Race
from tenplus.rules.playbooks import Advancement, Creation, Playbook, ReadyMade
from tenplus.rules.problems import Address
from tenplus.rules.questions import Question
from tenplus.rules.things import CatalogueEntry, Kind

#: Where the values of some of a record's keys go, by their addresses within it.
Pools = Mapping[Address, Pool]


def key_at(*at: str | int) -> Mention:
    return Mention(at, str(at[-1]), is_key=True)


@dataclass(frozen=True)
class Record:
    """One record of a pack, while its mentions are noted."""

    ledger: Ledger
    settings: Settings
    at: Address
    setting: Setting

    def define(self, sort: str) -> None:
        self.ledger.define(key_at(*self.at), Symbol(sort, str(self.at[-1])))

    def local(self, mention: Mention, *same: Symbol) -> Symbol:
        """Define a local name. Any of that name in the parts that lend theirs is the same one in play."""
        own = Symbol("local", mention.word, self.setting.roots[0])
        twins = self.settings.locals_called(self.setting.roots, mention.word)
        self.ledger.define(mention, own, *twins, *same)
        for twin in twins:
            self.ledger.flows.join(twin, own)
        return own

    def questions(self, key: str, questions: Mapping[str, Question], *, kept: bool) -> None:
        ledger = self.ledger
        for name, question in questions.items():
            field = field_called(question.into or name)
            has_a_field = kept and CHARACTER in ledger.homes[field.id]
            is_its_namesake = has_a_field and not question.into
            answer = self.local(key_at(*self.at, key, name), *[field] * is_its_namesake)
            if has_a_field:
                ledger.pour(field, answer)
                ledger.flows.near[answer].add(field)

    def fields(self, key: str, names: Iterable[str], kind: str = CHARACTER) -> None:
        for n, name in enumerate(names):
            self.ledger.field(Mention((*self.at, key, n), name), kind)

    def values(self, at: Address, values: Mapping[str, Given], kind: str = CHARACTER) -> None:
        for name, value in values.items():
            self.words((*at, name), value, self.ledger.field(key_at(*at, name), kind))

    def words(self, at: Address, value: object, pool: Pool) -> None:
        if isinstance(value, str):
            self.ledger.word(Mention(at, value), pool)
        for n, item in enumerate(value if isinstance(value, list) else ()):
            self.ledger.word(Mention((*at, n), item), pool)

    def score(self, mention: Mention) -> None:
        """A starting stat, which may be given by the score behind it."""
        self.ledger.field(mention)
        for name, stat in self.ledger.game.pack.stats.items():
            if stat.score == mention.word:
                self.ledger.note(Mention(mention.at, name, True, form="implied"), field_called(name))


@singledispatch
def unmarked(model: Model, record: Record) -> Pools:
    """Note the mentions that no mark shows, and say where the values of the record's expressions go."""
    return {}


@unmarked.register
def _pack(pack: Pack, record: Record) -> Pools:
    ledger = record.ledger
    for name, rows in pack.lookups.items():
        ledger.define(key_at("lookups", name), Symbol("lookup", name))
        keys, values = lookup_pools(name)
        for key, value in rows.items():
            ledger.word(key_at("lookups", name, key), keys)
            record.words(("lookups", name, key), value, values)
    for kind in pack.catalogue:
        ledger.note(key_at("catalogue", kind), Symbol("kind", kind))
    note_tables(ledger)
    return {}


@unmarked.register
def _stat(stat: Stat, record: Record) -> Pools:
    record.ledger.define(key_at(*record.at), field_called(str(record.at[-1])))
    if stat.score:
        record.ledger.field(Mention((*record.at, "score"), stat.score))
    return {}


@unmarked.register
def _field(rule: FieldRule, record: Record) -> Pools:
    ledger, at = record.ledger, record.at
    field, pool = field_called(str(at[-1]), home_of_field(at)), ledger.flows.new()
    ledger.define(key_at(*at), field)
    ledger.pour(field, pool)
    for id in rule.choices:
        ledger.choice(key_at(*at, "choices", id), field)
    for id in rule.value_choices:
        ledger.choice(key_at(*at, "value_choices", id), values_of(field.id))
    if rule.holds_things:
        ledger.note(Mention((*at, "of"), rule.of), Symbol("kind", rule.of))
    if rule.default_is_text:
        record.words((*at, "default"), rule.default, pool)
    return {("default",): pool, ("is",): pool}


@unmarked.register
def _question(question: Question, record: Record) -> Pools:
    at, answer = record.at, Symbol("local", str(record.at[-1]), record.setting.roots[0])
    for id in question.choices:
        record.ledger.choice(key_at(*at, "choices", id), answer)
    for id, gifts in question.gives.items():
        record.values((*at, "choices", id), gifts)
    if question.into:
        record.ledger.field(Mention((*at, "into"), question.into))
    if question.default_is_text:
        record.words((*at, "default"), question.default, answer)
    return {("among",): answer, ("default",): answer}


@unmarked.register
def _section(section: Section, record: Record) -> Pools:
    record.fields("fields", section.fields)
    return {}


@unmarked.register
def _kind(kind: Kind, record: Record) -> Pools:
    record.define("kind")
    record.fields("row", kind.row, str(record.at[-1]))
    record.fields("used_up", kind.used_up, str(record.at[-1]))
    return {}


@unmarked.register
def _entry(entry: CatalogueEntry, record: Record) -> Pools:
    record.define("entry")
    record.values(record.at, entry.values, str(record.at[1]))
    record.ledger.word(Mention((*record.at, "group"), entry.group, form="fixed"), GROUPS)
    return {}


@unmarked.register
def _move(move: Move, record: Record) -> Pools:
    record.define("move")
    record.questions("inputs", move.inputs, kept=False)
    record.questions("ask", move.ask, kept=True)
    record.ledger.word(Mention((*record.at, "group"), move.group, form="fixed"), GROUPS)
    return {}


@unmarked.register
def _routine(routine: Procedure | Amount, record: Record) -> Pools:
    record.define("procedure" if isinstance(routine, Procedure) else "amount")
    record.questions("inputs", routine.inputs, kept=False)
    return {}


@unmarked.register
def _change(change: Change, record: Record) -> Pools:
    if change.field is None:
        return {}
    return {("becomes",): record.ledger.field(Mention((*record.at, "field"), change.field))}


@unmarked.register
def _race(race: Race, record: Record) -> Pools:
    record.define("race")
    record.ledger.define(Mention((*record.at, "score"), race.score), field_called(race.score, "side"))
    return {}


@unmarked.register
def _advance(advance: Advancement, record: Record) -> Pools:
    at, id = record.at, str(record.at[-1])
    book = at[1] if at[0] == "playbooks" else ""
    takes_the_place_of = [Symbol("advance", id)] * (id in record.ledger.game.pack.advances)
    record.ledger.define(key_at(*at), Symbol("advance", id, book), *takes_the_place_of)
    return {}


@unmarked.register
def _creation(creation: Creation, record: Record) -> Pools:
    record.questions("ask", creation.ask, kept=True)
    return {}


@unmarked.register
def _playbook(playbook: Playbook, record: Record) -> Pools:
    record.define("playbook")
    record.questions("ask", playbook.ask, kept=True)
    record.values((*record.at, "values"), playbook.values)
    for n, line in enumerate(playbook.stats):
        for name in line:
            record.score(key_at(*record.at, "stats", n, name))
    return {}


@unmarked.register
def _ready_made(character: ReadyMade, record: Record) -> Pools:
    ledger = record.ledger
    for name, answer in character.answers.items():
        mention = key_at(*record.at, "answers", name)
        if asked := _asked(record, name, str(character.answers.get("playbook"))):
            ledger.note(mention, *asked)
            pool = ledger.flows.new()
            for question in asked:
                ledger.flows.join(pool, question)
            record.words(mention.at, answer, pool)
        elif isinstance(answer, int):
            record.score(mention)
        else:
            record.values(mention.at[:-1], {name: answer})
    return {}


def _asked(record: Record, name: str, playbook: str) -> list[Symbol]:
    """The questions of this name that a new character of that playbook could be asked."""
    game = record.ledger.game
    roots: list[Address] = [("creation",)] * (name in game.pack.creation.ask)
    if playbook in game.pack.playbooks and name in game.pack.playbooks[playbook].ask:
        roots.append(("playbooks", playbook))
    return [Symbol("local", name, root) for root in (*roots, *record.settings.moves_asking[name])]
