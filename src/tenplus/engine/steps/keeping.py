"""Keeping answers on a sheet, as creation does and learning a move."""

from collections.abc import Mapping

from tenplus.engine.english import english
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import first, items, number
from tenplus.engine.phrases import phrase
from tenplus.engine.records import Value
from tenplus.engine.steps.effects import set_field, shift_field
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.base import Given
from tenplus.rules.questions import Question


def keep_answers(work: Work, thread: Thread, questions: Mapping[str, Question]) -> None:
    """Put each answer among the thread's values in its field, and give `them` what it gives."""
    for name, question in questions.items():
        answer = thread.scope.values.get(name)
        if answer in (None, "", ()):
            continue
        _keep(work, thread, question.into or name, question, answer)
        for choice in items(answer):
            for field, gift in question.gives.get(choice, {}).items():
                give_value(work, thread, field, gift)


def give_value(work: Work, thread: Thread, field: str, gift: Given) -> None:
    """Add to a number or a list of theirs, and set anything else."""
    reader = work.reader()
    rule = reader.rule(reader.sheet(thread.them), field)
    if rule is None:
        return
    if rule.is_collection:
        for item in gift if isinstance(gift, list) else [str(gift)]:
            set_field(work, thread, thread.them, field, item, rule.type == "list" or "")
    elif isinstance(gift, list):
        set_field(work, thread, thread.them, field, None, ", ".join(gift))
    elif rule.type == "number":
        shift_field(work, thread, thread.them, field, None, number(gift))
    else:
        set_field(work, thread, thread.them, field, None, gift)


def _keep(work: Work, thread: Thread, field: str, question: Question, answer: Value) -> None:
    reader = work.reader()
    sheet = reader.sheet(thread.them)
    rule = reader.rule(sheet, field)
    if rule is None or rule.is_derived:
        return
    # A field with no choices of its own could not say what a choice's id stands for.
    takes_words = rule.of == "text" and not rule.choices and field != "playbook"
    if rule.is_collection:
        give_value(
            work, thread, field, _words(reader, question, answer) if takes_words else list(items(answer))
        )
    elif rule.type == "text" and takes_words:
        earlier = items(reader.field(sheet, field)) if question.into else ()
        text = ", ".join(_words(reader, question, answer))
        if rule.long and question.into:
            asked = reader.with_values(thread.scope.values).text(question.wording)
            text = english(phrase("answer.given", question=asked, answers=(text,)))
        text = ("\n" if rule.long else ", ").join([*earlier, text])
        set_field(work, thread, sheet.id, field, None, text)
    else:
        set_field(work, thread, sheet.id, field, None, answer if isinstance(answer, int) else first(answer))


def _words(reader: Reader, question: Question, answer: Value) -> list[str]:
    if question.kind not in ("one-of", "some-of"):
        return [answer if isinstance(answer, str) else reader.words(answer)]
    return [question.choices.get(item) or reader.label(item) for item in items(answer)]
