"""Which controls a question, a prompt or a roll panel is drawn with. Templates know it as `form_layout`."""

from collections.abc import Sequence
from typing import Literal

from tenplus.engine.view_types import Choice, JoinView, Offer, Panel, QuestionView

#: A longer label does not fit in a pill.
_LONGEST_PILL = 28
#: Pills are only worth mixing in among full lines if there are this many.
_FEWEST_MIXED_PILLS = 4
#: A wider range of numbers gets a stepper, in place of a button for each.
_MOST_NUMBER_BUTTONS = 7
#: A longer list of choices gets a search box.
_LONGEST_PLAIN_LIST = 16


def picker_style(choices: Sequence[Choice]) -> Literal["pills", "lines", "mixed"]:
    """Short answers sit side by side as pills, and sentences go one to a line. A long list may have both."""
    if any(len(choice.label) > _LONGEST_PILL for choice in choices):
        return "lines"
    unexplained = sum(not choice.about for choice in choices)
    if unexplained == len(choices):
        return "pills"
    if unexplained < _FEWEST_MIXED_PILLS:
        return "lines"
    return "mixed"


def is_long(choices: Sequence[Choice]) -> bool:
    return len(choices) > _LONGEST_PLAIN_LIST


def has_groups(choices: Sequence[Choice]) -> bool:
    """Whether they come from several playbooks, or parts of a catalogue, so that each should say which."""
    return len({choice.group for choice in choices}) > 1


def has_few_numbers(question: QuestionView) -> bool:
    """Whether it asks for a number from a range so short that each can have a button."""
    if question.kind != "number" or question.most is None:
        return False
    return question.most - question.least < _MOST_NUMBER_BUTTONS


def starting_number(question: QuestionView) -> int:
    if isinstance(question.default, int):
        return question.default
    return max(question.least, 0)


def ticked_at_first(question: QuestionView, given: str | None) -> Sequence[object]:
    """The ids to show as chosen: all on offer if they leave no real choice, or else the answer so far."""
    several = question.kind == "some-of"
    offered = [choice.id for choice in question.choices if choice.offered]
    needed = question.least if several else 1
    has_way_out = question.write_in or question.optional
    if len(offered) <= needed and not has_way_out:
        return offered
    if several:
        return question.default if isinstance(question.default, tuple) else ()
    return (given or question.default,)


def may_be_left_blank(question: QuestionView) -> bool:
    """Whether a choice of one can go unanswered, with no default to stand in for it."""
    return question.kind == "one-of" and question.optional and question.default is None


def decisions(offer: Offer) -> list[QuestionView]:
    """A prompt's questions, less its notes and the buttons that answer the whole of it."""
    return [question for question in offer.questions if question.kind != "text" and not question.instead]


def sole_decision(offer: Offer) -> QuestionView | None:
    """The one thing that a prompt asks, if it asks no more."""
    asked = decisions(offer)
    if len(asked) == 1 and not offer.options:
        return asked[0]
    return None


def takes_one_tap(question: QuestionView) -> bool:
    return question.kind in ("yes-no", "one-of") or has_few_numbers(question)


def is_one_pick(offer: Offer) -> bool:
    """Whether all that a prompt asks is one option from its list."""
    return bool(offer.options) and offer.most == 1 and not decisions(offer)


def distinct_options(offer: Offer) -> list[Choice]:
    """An option that is listed twice, so as to be had twice, needs one button: a live one, if any is."""
    kept: dict[str, Choice] = {}
    for option in sorted(offer.options, key=lambda option: not option.offered):
        kept.setdefault(option.label, option)
    return [option for option in offer.options if kept[option.label] == option]


def must_take_all(offer: Offer) -> bool:
    """Whether so little is on offer that all of it has to be picked."""
    offered = [option for option in offer.options if option.offered]
    if offer.repeat:
        return sum(option.times for option in offered) <= offer.least
    return len(offered) <= offer.least


def asks_only_whose_roll(panel: Panel) -> bool:
    """Whether it is a pledge with nothing else to decide, which is made by tapping the roller's name."""
    if panel.roller is None or not panel.roller.choices:
        return False
    return not (panel.rolls or panel.target or panel.questions or panel.allowable)


def join_path(join: JoinView) -> str:
    """The name of a joining move's checkbox. Dots part the steps of a path, so ids must lose theirs."""
    key = f"{join.move}/{join.by}/{join.target}".replace(".", "/")
    return f"joined.k{key}"
