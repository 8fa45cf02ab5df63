"""A costly expression is given up on wherever it is read, and spoils nothing else."""

import pytest

from tenplus import Refused, Table, table_view
from tenplus.engine import limits
from tenplus.engine.commands import Edit, MakeMove
from tenplus.engine.expressions import effort
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views import sheet_view
from tenplus.engine.views.menus import menu
from tenplus.engine.views.panels import panel
from tenplus.games import load_text

NESTED = "count(stats where (stats where (stats where 1)))"
STATS = ", ".join(f"s{n}: S" for n in range(60))
PACK = f"""\
format: 1
id: slow
name: Slow
stats: {{{STATS}}}
sheet:
  rating: {{default: 3}}
  slow_a: {{max: {NESTED}}}
  slow_b: {{max: {NESTED}}}
  slow_c: {{max: {NESTED}}}
  armor: {{min: 0, max: rating}}
  marks: {{type: map, values: number}}
moves:
  slow: {{name: Slow, requires: [{{need: {NESTED}, else: Never.}}]}}
  slower: {{name: Slower, requires: [{{need: {NESTED}, else: Never.}}]}}
  slowest: {{name: Slowest, requires: [{{need: {NESTED}, else: Never.}}]}}
  quick: {{name: Quick, requires: [{{need: armor > 0, else: No armor.}}]}}
  place: {{name: Place, do: {{add: 1, to: "marks[stats where (stats where (stats where 1))]"}}}}
"""


@pytest.fixture(scope="module")
def table():
    table = Table(load_text(PACK))
    table.add("Ada")
    return table


@pytest.fixture
def spent(monkeypatch):
    """The steps of effort taken, however many budgets they are spread over."""
    steps, spend = [], effort.Effort.spend
    monkeypatch.setattr(effort.Effort, "spend", lambda self, count: steps.append(count) or spend(self, count))
    return steps


def test_a_sheet_says_which_fields_were_given_up_on(table, spent):
    ada = table.state.roster.played[0]
    fields = {field.name: field for field in sheet_view(table.game, table.state, GM_SEAT, ada).fields}
    assert all("too long to work out" in fields[name].about for name in ("slow_a", "slow_b", "slow_c"))
    assert (fields["armor"].most, fields["armor"].about) == (3, "")
    assert limits.UPDATE_EFFORT < sum(spent) < limits.UPDATE_EFFORT * 1.01


def test_the_whole_table_has_one_budget_however_many_sheets(spent, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_EFFORT", 50_000)
    table = Table(load_text(PACK))
    for n in range(20):
        table.add(f"Ada {n}")
    assert len(table_view(table.game, table.state, GM_SEAT).sheets) == 21
    assert 50_000 < sum(spent) < 75_000


def test_a_menu_says_which_moves_were_given_up_on(table, spent):
    *slow, quick, _ = menu(table.game, table.state, GM_SEAT, table.state.roster.played[0])
    assert all("too long to work out" in item.reason for item in slow)
    assert quick.reason == "No armor."
    assert sum(spent) < limits.UPDATE_EFFORT * 1.01


def test_a_panel_and_a_command_are_refused_with_the_cause(table):
    assert "too long to work out" in panel(table.game, table.state, GM_SEAT, MakeMove("Ada", "slow")).reason
    for command in (MakeMove("Ada", "slow"), MakeMove("Ada", "place"), Edit("Ada", "slow_a", 1)):
        with pytest.raises(Refused, match="too long to work out"):
            table.send(command)


def test_operations_on_long_lists_count_too(table):
    reader = Reader(table.game, table.state, {"crowd": tuple(map(str, range(1000)))})
    assert reader.number("count(crowd where it != '7')") == 999
    with pytest.raises(Refused, match="too long to work out"):
        reader.value("crowd where crowd has crowd")
