"""What a prompt offers. It is worked out afresh each time, since a paused move reserves nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from tenplus.engine import limits
from tenplus.engine.cards import Play
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import GM, Frame, Prompt
from tenplus.engine.state import State
from tenplus.engine.steps import amounts
from tenplus.engine.steps.planning import changes_for
from tenplus.engine.steps.questions import drafted
from tenplus.engine.steps.threads import Cursor
from tenplus.engine.view_types import Choice, Offer
from tenplus.rules.game import Game
from tenplus.rules.steps import Ask, Option, Set


def offer_of(game: Game, state: State, prompt: Prompt, draft: Mapping[str, Reply] | None = None) -> Offer:
    """What a prompt offers now, given the answers drafted so far."""
    card, frame = state.cards[prompt.card], prompt.frames[-1]
    rules, scope = rules_at(game, card.revision), prompt.scopes[frame.scope]
    if prompt.tally:
        return amounts.offer_for(Reader(rules, state), prompt, prompt.tally, draft or {})
    if prompt.offer is not None:
        return Offer(label=prompt.offer)
    step, reader = step_of(rules, prompt), Reader(rules, state, scope.values)
    questions, answered = drafted(reader, step.ask, draft or {}, to_gm=prompt.who == (GM,))
    return replace(list_offer(answered, card.plays[scope.play], frame, step), questions=questions)


def rules_at(game: Game, revision: str) -> Game:
    """The revision of the rules that a prompt was asked under."""
    rules = game.at(revision)
    if rules is None:
        raise Refused("This was asked under rules that are no longer at hand, so it can only be dismissed.")
    return rules


def style_of(prompt: Prompt) -> Literal["ask", "offer", "amount"]:
    if prompt.tally:
        return "amount"
    return "ask" if prompt.asks else "offer"


def step_of(game: Game, prompt: Prompt) -> Ask:
    """For a prompt that asks."""
    frame = prompt.frames[-1]
    step = game.blocks[frame.block][frame.index]
    assert isinstance(step, Ask)
    return step


def options_of(game: Game, state: State, prompt: Prompt) -> dict[str, str]:
    """The whole list that a prompt picks from, on offer or not: each option's id and address, in order."""
    if not prompt.asks:
        return {}
    frame = prompt.frames[-1]
    scope = prompt.scopes[frame.scope]
    play = state.cards[prompt.card].plays[scope.play]
    return option_addresses(Reader(game, state, scope.values), play, frame, step_of(game, prompt))


def option_addresses(reader: Reader, play: Play, at: Frame | Cursor, step: Ask) -> dict[str, str]:
    """The address of each option that a step lists, by the option's id."""
    if step.count is None:
        return {}
    game = reader.game
    move = game.move(play.move)
    if step.options:
        found = {id: f"{at.block}/{at.index}/option/{id}" for id in step.options}
    else:
        found = {id: f"move/{play.move}/option/{id}" for id in move.options}
    # A change adds to the move's main list: its own, or else those that no other option opens.
    in_the_move = at.block.startswith(f"move/{play.move}/") and "/option/" not in at.block
    if not step.options or (in_the_move and not move.options):
        for address in _changes_to(reader, play):
            found |= {id: f"{address}/option/{id}" for id in game.changes[address][1].options}
    return found


def list_offer(reader: Reader, play: Play, at: Frame | Cursor, step: Ask) -> Offer:
    """A step's list of options, and how many of them are to be picked. Its questions are left out."""
    count = max(0, min(reader.number(step.count), limits.PICKS))
    spent = reader.sheet(reader.first("them")).entries("spent")
    choices = []
    for id, address in option_addresses(reader, play, at, step).items():
        if step.only and id not in step.only:
            continue
        option = reader.game.options[address]
        is_spent = option.once and f"{play.move}/{id}" in spent
        offered = bool(reader.value(option.when)) and not is_spent
        times = min(_times(reader, step, option, count), count)
        choices.append(
            Choice(
                id, reader.text(option.text), offered=offered, times=times, confirm=_question_before(option)
            )
        )
    room = sum(choice.times for choice in choices if choice.offered)
    least = 0 if step.choose is None else min(count, room)
    most = count if step.repeat and room else min(count, room)
    return Offer((), reader.text(step.label), tuple(choices), least, most, step.repeat)


def _question_before(option: Option) -> str:
    """The pack's question. An option that takes a character out of play asks even if the pack has none."""
    if option.confirm:
        return option.confirm
    for step in option.do:
        if isinstance(step, Set) and step.set.rpartition(".")[2] == "shelved" and step.to is True:
            return "This takes a character out of play. Go on?"
    return ""


def _changes_to(reader: Reader, play: Play) -> Sequence[str]:
    if play.roll:
        return play.roll.changes
    return changes_for(reader.with_values({"them": play.by}), play.move)


def _times(reader: Reader, step: Ask, option: Option, count: int) -> int:
    """How often an option can usefully be picked."""
    if not step.repeat:
        return 1
    if option.times is None:
        return count
    return max(1, reader.number(option.times))
