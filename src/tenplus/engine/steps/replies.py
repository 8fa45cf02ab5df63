"""Checking what a person replies to one question."""

from collections.abc import Sequence

from tenplus.engine import limits
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.expressions.values import items, matching, typed_number, typed_text
from tenplus.engine.records import SOMEONE, Scalar, Value
from tenplus.engine.steps.work import NEW
from tenplus.engine.view_types import QuestionView


def understood(view: QuestionView, reply: Reply) -> Value:
    """The value that a reply gives, or a refusal. No reply gives the default."""
    if view.kind == "questions":
        return sum(yeses(view, reply))
    if view.kind == "some-of":
        return _several(view, reply)
    if reply is None or reply == "":
        return _unanswered(view)
    if isinstance(reply, list):
        raise Refused(f"{_quoted(view)} takes one answer, not a list.")
    return _single(view, reply)


def yeses(view: QuestionView, reply: Reply) -> tuple[bool, ...]:
    """The answers to a checklist. Any that the reply leaves out are the sheet's to give."""
    given = [] if reply is None else reply
    count = len(view.choices)
    if not isinstance(given, list) or len(given) > count or any(a not in (True, False, None) for a in given):
        raise Refused(f"There are {count} questions here, each taking a yes or a no.")
    answers = [str(n) in items(view.default) for n in range(count)]
    for n, answer in enumerate(given):
        if answer is not None:
            answers[n] = bool(answer)
    return tuple(answers)


def _quoted(view: QuestionView) -> str:
    return f"“{view.label.rstrip('?:')}”"


def _unanswered(view: QuestionView) -> Value:
    if view.default is not None or view.optional:
        return view.default
    if len(view.choices) == 1 and not view.write_in:
        return view.choices[0].id
    raise Refused(f"{_quoted(view)} needs an answer.")


def _single(view: QuestionView, reply: Scalar) -> Scalar:
    if view.kind == "yes-no":
        if not isinstance(reply, bool):
            raise Refused(f"{_quoted(view)} needs a yes or a no.")
        return reply
    if view.kind == "number":
        return _amount(view, reply)
    if view.kind == "text":
        return typed_text(reply, _quoted(view))
    return _chosen(view, reply)


def _amount(view: QuestionView, reply: Scalar) -> int:
    amount = typed_number(reply, _quoted(view))
    if view.most is not None and not view.least <= amount <= view.most:
        raise Refused(f"{_quoted(view)} must be from {view.least} to {view.most}.")
    if amount < view.least:
        raise Refused(f"{_quoted(view)} must be at least {view.least}.")
    return amount


def _several(view: QuestionView, reply: Reply) -> tuple[str, ...]:
    given: Sequence[Scalar | None]
    if reply is None:
        given = items(view.default)
    elif isinstance(reply, list):
        given = reply
    else:
        given = [reply]
    if len(given) > limits.ENTRIES:
        raise Refused(f"{_quoted(view)} takes at most {limits.ENTRIES} answers.")
    chosen = tuple(dict.fromkeys(_chosen(view, item) for item in given if item != ""))
    is_skipped = view.optional and not chosen
    if len(chosen) < view.least and not is_skipped:
        raise Refused(f"{_quoted(view)} needs at least {view.least}.")
    if view.most is not None and len(chosen) > view.most:
        raise Refused(f"{_quoted(view)} takes at most {view.most}.")
    return chosen


def _chosen(view: QuestionView, reply: Scalar | None) -> str:
    """The id of the choice that a person gave by its id or its label, or else their write-in."""
    text = typed_text(reply, f"“{view.label}”")
    known = {choice.label: choice.id for choice in view.choices}
    known |= {choice.id: choice.id for choice in view.choices}
    if found := matching(text.removeprefix(NEW) if view.people else text, known):
        return known[found]
    is_new_person = text.startswith(NEW) or text == SOMEONE
    if text and view.write_in and (is_new_person or not view.people):
        return text
    raise Refused(f"That is not one of the answers to “{view.label}”.")
