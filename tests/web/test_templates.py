"""The templates stay readable, and questions get the controls that suit them."""

import pytest

from tenplus.engine.view_types import Choice, Offer, QuestionView
from tenplus.web import form_layout
from tenplus.web.templating import templates

LONGEST_LINE = 120
SHORT = Choice("a", "Run")
EXPLAINED = Choice("b", "Hide", about="if there is cover")
SENTENCE = Choice("c", "You get away, but leave something behind")
SPENT = Choice("d", "Fight", offered=False)


def test_no_line_of_a_template_is_too_long():
    names = templates.list_templates()
    too_long = []
    for name in names:
        source, _, _ = templates.loader.get_source(templates, name)
        for number, line in enumerate(source.splitlines(), 1):
            if len(line) > LONGEST_LINE:
                too_long.append(f"{name}:{number}")
    assert "base.html" in names
    assert not too_long


@pytest.mark.parametrize(
    ("choices", "style"),
    [
        ([SHORT] * 9, "pills"),
        ([SHORT] * 9 + [SENTENCE], "lines"),
        ([SHORT] * 3 + [EXPLAINED], "lines"),
        ([SHORT] * 4 + [EXPLAINED], "mixed"),
    ],
)
def test_short_answers_are_pills_and_sentences_are_lines(choices, style):
    assert form_layout.picker_style(choices) == style


@pytest.mark.parametrize(("most", "few"), [(6, True), (7, False), (None, False)])
def test_up_to_seven_numbers_each_get_a_button(most, few):
    assert form_layout.has_few_numbers(QuestionView("n", "number", "How many?", most=most)) == few


def test_the_only_answer_on_offer_is_ticked_unless_there_is_a_way_out():
    def ticked(**more):
        question = QuestionView("q", "one-of", "Which?", (SHORT, SPENT), **more)
        return SHORT.id in form_layout.ticked_at_first(question, None)

    assert ticked()
    assert not ticked(optional=True)
    assert not ticked(write_in=True)


def test_an_option_listed_twice_gets_one_button_and_that_one_works():
    again = Choice("e", SPENT.label)
    assert form_layout.distinct_options(Offer(options=(SPENT, SHORT, again))) == [SHORT, again]


def test_a_pick_is_forced_only_when_nothing_is_left_over():
    options = (Choice("a", "Run", times=3), SPENT)
    assert form_layout.must_take_all(Offer(options=options, least=2))
    assert not form_layout.must_take_all(Offer(options=options, least=2, repeat=True))
    assert form_layout.must_take_all(Offer(options=options, least=3, repeat=True))
