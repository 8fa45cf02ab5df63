"""The mentions in random tables: the [other tables] in their rows, and the kinds that they name."""

from tenplus.authoring.uses.ledger import Ledger
from tenplus.authoring.uses.mentions import Mention, Symbol
from tenplus.rules.problems import Address
from tenplus.rules.random_tables.inserts import table_key, table_spans


def note_tables(ledger: Ledger) -> None:
    for id, rule in ledger.game.pack.random_tables.items():
        at = ("random_tables", id)
        ledger.define(Mention(at, id, is_key=True), Symbol("random table", id))
        for n, kind in enumerate(rule.names):
            ledger.note(Mention((*at, "names", n), kind), Symbol("kind", kind))
        if isinstance(rule.rows, str):
            _note_inserts(ledger, (*at, "rows"), rule.rows)
        for where, row in rule.written_rows.items():
            _note_inserts(ledger, (*at, "rows", where, "text"), row.text)


def _note_inserts(ledger: Ledger, at: Address, text: str) -> None:
    for start, end in table_spans(text):
        word = text[start:end]
        if table := ledger.game.random_tables.find(word):
            is_by_name = word != table.id and table_key(word) == table_key(table.name)
            mention = Mention(at, word, span=(start, end), form="name" if is_by_name else "plain")
            ledger.note(mention, Symbol("random table", table.id))
