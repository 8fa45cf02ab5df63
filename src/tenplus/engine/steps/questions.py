"""Putting a pack's questions to a person, and checking what they answer."""

from collections.abc import Mapping
from contextlib import suppress

from tenplus.engine import limits
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import first, items, matching, number, typed_number, typed_text
from tenplus.engine.records import GM, SOMEONE, Audience, Scalar, Value
from tenplus.engine.state import audience_of
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import NEW, Work
from tenplus.engine.view_types import Choice, QuestionView
from tenplus.rules.expressions import names_in
from tenplus.rules.questions import Question, YesNo

_PEOPLE = {"pcs", "npcs", "everyone"}


def shown(reader: Reader, name: str, question: Question, *, to_gm: bool = False) -> QuestionView | None:
    """A question as it stands now, or None if there is nothing to ask."""
    if not reader.value(question.when):
        return None
    if question.questions is not None:
        return checklist(reader, name, question.questions)
    kind, label, sheets = question.kind, reader.text(question.wording), reader.state.sheets
    default = question.default if question.default_is_text else reader.value(question.default)
    least, most = reader.number(question.min), None if question.max is None else reader.number(question.max)
    choices = tuple(Choice(id, text) for id, text in question.choices.items()) + tuple(
        choice(reader, item)
        for item in reader.items(question.among)
        if to_gm or audience_of(reader.sheet(item)) == "all"
    )
    if kind in ("one-of", "some-of") and not (choices or question.write_in):
        return None
    start: Scalar | tuple[str, ...] | None
    if kind == "number":
        most = most if most is None else max(least, most)
        start = (
            least
            if default is None
            else max(least, min(number(default), limits.NUMBER if most is None else most))
        )
    elif kind == "some-of":
        least, start = least if question.write_in else min(least, len(choices)), items(default)
    else:
        start = bool(default) if kind == "yes-no" else first(default)
        if kind == "one-of" and not question.write_in and start not in [c.id for c in choices]:
            start = None
    people = (
        question.among is not None
        and bool(names_in(question.among) & _PEOPLE)
        and all(c.id == SOMEONE or (c.id in sheets and sheets[c.id].is_character) for c in choices)
    )
    return QuestionView(
        name=name,
        kind=kind,
        label=label,
        choices=choices,
        least=least,
        most=most,
        default=start,
        optional=question.optional,
        write_in=question.write_in,
        people=people,
        instead=question.instead,
    )


def choice(reader: Reader, item: str) -> Choice:
    game = reader.game
    if item in game.moves:
        return Choice(item, reader.label(item), game.moves[item].text or game.moves[item].trigger)
    return Choice(
        item, reader.label(item), game.pack.playbooks[item].about if item in game.pack.playbooks else ""
    )


def checklist(reader: Reader, name: str, questions: list[YesNo]) -> QuestionView:
    choices = tuple(Choice(str(n), question.text) for n, question in enumerate(questions))
    yeses = tuple(str(n) for n, question in enumerate(questions) if reader.value(question.sheet))
    return QuestionView(name, "questions", "", choices, default=yeses)


def drafted(
    reader: Reader, questions: Mapping[str, Question], replies: Mapping[str, Reply], *, to_gm: bool = False
) -> tuple[tuple[QuestionView, ...], Reader]:
    """The questions to show, given the answers so far, and a reader that knows those answers."""
    views = []
    for name, question in questions.items():
        value: Value = None
        if view := shown(reader, name, question, to_gm=to_gm):
            with suppress(Refused):
                value = understood(view, replies.get(name))
            if not (question.auto and len(view.choices) == 1):
                views.append(view)
        reader = reader.with_values({name: value})
    return tuple(views), reader


def answer_all(
    work: Work,
    at: Thread,
    questions: Mapping[str, Question],
    replies: Mapping[str, Reply],
    *,
    to_gm: bool = False,
    audience: Audience = "all",
    by: str = "",
) -> None:
    """Put the answers among the thread's values, and on the card. `by` names whoever a prompt asked."""
    if replies.keys() - questions.keys():
        raise Refused(f"Nothing here asks for “{min(replies.keys() - questions.keys())[:40]}”.")
    values, answered_instead = at.scope.values, False
    for name, question in questions.items():
        reader, reply = work.reader(values), replies.get(name)
        view = None if answered_instead else shown(reader, name, question, to_gm=to_gm)
        values[name] = None
        if view is None:
            if reply and not answered_instead:
                raise Refused(f"That is not on offer now: {reader.text(question.wording)}")
            continue
        try:
            value = understood(view, _by_id(work, view, reply))
        except Refused as refused:
            work.refuse(refused.refusal.reason, allowable=False)
            continue
        if view.people and value:
            people = tuple(dict.fromkeys(work.person(item, play=at.scope.play) for item in items(value)))
            value = people if view.kind == "some-of" else people[0]
        values[name] = value
        answered_instead = view.instead and bool(value)
        # A box left unticked on the roll panel is no news, where a no to a prompt is.
        is_news = (by or value is not False) and not (question.auto and len(view.choices) == 1)
        if is_news and (text := _told(work.reader(), view, reply, value)):
            is_hidden = any(audience_of(work.reader().sheet(item)) == GM for item in items(value))
            work.line(at, "answer", f"{by} · {text}" if by else text, audience=GM if is_hidden else audience)


def understood(view: QuestionView, reply: Reply) -> Value:
    """The value that a reply gives, or a refusal. No reply gives the default."""
    label = view.label.rstrip("?:")
    if view.kind == "questions":
        return sum(yeses(view, reply))
    if view.kind == "some-of":
        given = items(view.default) if reply is None else reply if isinstance(reply, list) else [reply]
        if len(given) > limits.ENTRIES:
            raise Refused(f"“{label}” takes at most {limits.ENTRIES} answers.")
        chosen = tuple(dict.fromkeys(_chosen(view, item) for item in given if item != ""))
        if len(chosen) < view.least and (chosen or not view.optional):
            raise Refused(f"“{label}” needs at least {view.least}.")
        if view.most is not None and len(chosen) > view.most:
            raise Refused(f"“{label}” takes at most {view.most}.")
        return chosen
    if reply is None or reply == "":
        if view.default is not None or view.optional:
            return view.default
        if len(view.choices) == 1 and not view.write_in:
            return view.choices[0].id
        raise Refused(f"“{label}” needs an answer.")
    if isinstance(reply, list):
        raise Refused(f"“{label}” takes one answer, not a list.")
    if view.kind == "yes-no":
        if not isinstance(reply, bool):
            raise Refused(f"“{label}” needs a yes or a no.")
        return reply
    if view.kind == "number":
        amount = typed_number(reply, f"“{label}”")
        if amount < view.least or (view.most is not None and amount > view.most):
            span = f"at least {view.least}" if view.most is None else f"from {view.least} to {view.most}"
            raise Refused(f"“{label}” must be {span}.")
        return amount
    return typed_text(reply, f"“{label}”") if view.kind == "text" else _chosen(view, reply)


def yeses(view: QuestionView, reply: Reply) -> tuple[bool, ...]:
    given = [] if reply is None else reply
    if (
        not isinstance(given, list)
        or len(given) > len(view.choices)
        or any(a not in (True, False, None) for a in given)
    ):
        raise Refused(f"There are {len(view.choices)} questions here, each taking a yes or a no.")
    padded = given + [None] * (len(view.choices) - len(given))
    return tuple(
        str(n) in items(view.default) if answer is None else bool(answer) for n, answer in enumerate(padded)
    )


def _chosen(view: QuestionView, reply: Scalar | None) -> str:
    text = typed_text(reply, f"“{view.label}”")
    known = {choice.label: choice.id for choice in view.choices} | {
        choice.id: choice.id for choice in view.choices
    }
    if found := matching(text.removeprefix(NEW) if view.people else text, known):
        return known[found]
    if text and view.write_in and (not view.people or text.startswith(NEW) or text == SOMEONE):
        return text
    raise Refused(f"That is not one of the answers to “{view.label}”.")


def _by_id(work: Work, view: QuestionView, reply: Reply) -> Reply:
    """A name typed as new may be somebody's already, and then it must be among the choices like any other."""

    def known(item: Scalar | None) -> Scalar | None:
        sheet = work.find(item) if isinstance(item, str) and view.people else None
        return sheet.id if sheet else item

    return [known(item) for item in reply] if isinstance(reply, list) else known(reply)


def _told(reader: Reader, view: QuestionView, reply: Reply, value: Value) -> str:
    if view.kind == "questions":
        answers = zip(view.choices, yeses(view, reply), strict=True)
        return "\n".join(f"{question.label} {'Yes' if yes else 'No'}." for question, yes in answers)
    if value is None or value in ("", ()) or (view.instead and not value):
        return ""
    if view.instead:
        return view.label
    labels = {choice.id: choice.label for choice in view.choices}
    if isinstance(value, int):
        words = reader.words(value).capitalize()
    else:
        words = ", ".join(
            labels.get(item) or (reader.label(item) if view.people else item) for item in items(value)
        )
    return f"{view.label}{'' if view.label.endswith('?') else ':'} {words}"
