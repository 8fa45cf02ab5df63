import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenplus import Refused, State, load
from tenplus.engine.expressions.reader import Reader
from tenplus.rules.expressions import ExpressionError, parse

VALUES = {"n": 3, "list": ("a", "b"), "map": {"Attic": 2}}


def value(source):
    return Reader(load("kalland"), State(), VALUES).value(source)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("1 + 2 * n", 7),
        ("10 - 3 - 2", 5),
        ("−n / 2", -2),
        ("not list has 'c' and n >= 3", True),
        ("1 if n == 1 else 2 if n == 2 else 0", 0),
        ("list + 'c' - 'a'", ("b", "c")),
        ("count(list where it != ‘a’)", 1),
        ("map['attic'] + map['cellar']", 2),
        ("max(0, min(n, 2))", 2),
        ("nobody == 0", True),
    ],
)
def test_values(source, expected):
    assert value(source) == expected


@pytest.mark.parametrize(
    "source", ["", "1 +", "(1", "a b", "open('x')", "a.", "(" * 60 + "1" + ")" * 60, "9" * 20]
)
def test_what_is_no_expression_is_refused(source):
    with pytest.raises(ExpressionError):
        parse(source)


WORDS = "n list map it 1 0 'a' ( ) [ ] . , + - * / == < has not and or if else where count min stats"


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_a_value_or_a_clear_error(source):
    try:
        assert isinstance(value(source), int | str | tuple | dict | None)
    except (ExpressionError, Refused) as error:
        assert str(error)
