"""Filling in the engine's forms with no person at hand: at random, or in every possible way."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import TypeAlias

from tenplus.engine.commands import Refused, Reply
from tenplus.engine.steps.replies import understood
from tenplus.engine.steps.work import NEW
from tenplus.engine.view_types import Creation, Offer, QuestionView
from tenplus.rules.game import Game

Replies: TypeAlias = dict[str, Reply]
#: The questions that a form shows, given the replies so far.
Form: TypeAlias = Callable[[Replies], Sequence[QuestionView]]

#: How far above its default a random number goes. Ranges are set wide for rare cases, not for usual ones.
REACH = 2


def random_replies(
    random: Random, form: Form, shown: Sequence[QuestionView] | None = None, given: Replies | None = None
) -> Replies:
    """One reply may change a later question, so the form is read again until the replies fit it."""
    replies: Replies = given or {}
    questions = form(replies) if shown is None else shown
    for _ in range(len(questions) + 30):
        fitting = {
            question.name: replies[question.name] if _fits(question, replies) else _any(random, question)
            for question in questions
        }
        if fitting == replies:
            break
        replies = fitting
        questions = form(replies)
    return replies


def random_picks(random: Random, offer: Offer) -> tuple[str, ...]:
    pool = [option.id for option in offer.options if option.offered for _ in range(option.times)]
    return tuple(random.sample(pool, min(len(pool), random.randint(offer.least, offer.most))))


def random_stats(random: Random, game: Game, form: Creation) -> Replies:
    """A new character's stats, by the game's array, or else within its range and adding up to its total."""
    names = [question.name for question in form.stats]
    if form.stat_values:
        return dict(zip(random.sample(names, len(names)), form.stat_values, strict=False))
    rule, stats = game.pack.creation.stats, {}
    spans = {q.name: (q.least, q.least + 6 if q.most is None else q.most) for q in form.stats}
    for name, (least, most) in spans.items():
        usual = random.randint(-1, 2)  # the usual range in these games, for one that sets none
        if rule.max is None:
            stats[name] = max(least, min(most, usual))
        else:
            stats[name] = random.randint(least, most)
    while rule.total is not None and (gap := rule.total - sum(stats.values())):
        step = 1 if gap > 0 else -1
        movable = [name for name, (least, most) in spans.items() if least <= stats[name] + step <= most]
        if not movable:
            break
        stats[random.choice(movable)] += step
    return {**stats}


def every_reply(form: Form, most: int, given: Replies | None = None) -> Iterator[Replies]:
    """Text, lists and checklists get one reply each. A number with no upper bound goes up to `most`."""
    given = given or {}
    question = next((question for question in form(given) if question.name not in given), None)
    if question is None:
        yield given
        return
    for reply in _possible(question, most):
        yield from every_reply(form, most, {**given, question.name: reply})


def every_pick(offer: Offer) -> Iterator[tuple[str, ...]]:
    pool = [option.id for option in offer.options if option.offered]
    for count in range(offer.least, offer.most + 1):
        yield from (combinations_with_replacement if offer.repeat else combinations)(pool, count)


def in_words(questions: Sequence[QuestionView], replies: Replies) -> str:
    """The replies that `every_reply` varies, as a label."""
    told = []
    for question in questions:
        reply, label = replies.get(question.name), question.label.rstrip("?:")
        if question.kind == "one-of":
            told += [choice.label for choice in question.choices if choice.id == reply]
        elif question.kind == "number":
            told.append(f"{label}: {reply}")
        elif question.kind == "yes-no":
            told.append(f"{label}: {'yes' if reply else 'no'}")
    return ", ".join(told)


def _possible(question: QuestionView, most: int) -> Sequence[Reply]:
    if question.kind == "yes-no":
        return (False, True)
    if question.kind == "number":
        top = most if question.most is None else question.most
        return range(question.least, max(question.least, top) + 1)
    if question.kind == "one-of" and question.choices:
        return [choice.id for choice in question.choices]
    if _fits(question, {question.name: None}):
        return [None]
    return [_any(Random(0), question)]


def _fits(question: QuestionView, replies: Replies) -> bool:
    try:
        understood(question, replies[question.name])
    except (KeyError, Refused):
        return False
    return True


def _any(random: Random, question: QuestionView) -> Reply:
    ids = [choice.id for choice in question.choices if choice.offered]
    match question.kind:
        case "yes-no":
            return random.random() < 0.5
        case "number":
            top = (question.default if isinstance(question.default, int) else question.least) + REACH
            bottom = max(question.least, top - 2 * REACH)
            return random.randint(bottom, top if question.most is None else min(top, question.most))
        case "questions":
            return [random.random() < 0.5 for _ in ids]
        case "some-of":
            most = min(len(ids), question.least + 1, len(ids) if question.most is None else question.most)
            count = random.randint(question.least, max(question.least, most))
            ids += [_made_up(random, question) for _ in range(count - len(ids))]
            return [*random.sample(ids, count)]
        case "text" if question.optional or question.default:
            return None  # the rules may read it as dice, which made-up words are not
        case _:
            return random.choice(ids) if ids else _made_up(random, question)


def _made_up(random: Random, question: QuestionView) -> str:
    number = random.randrange(10_000)
    return f"{NEW}Stranger {number}" if question.people else f"Thing {number}"
