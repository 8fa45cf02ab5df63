"""Pausing a move to ask someone, what the prompt offers, and going on from the answer."""

from collections.abc import Mapping
from dataclasses import replace

from tenplus.engine import limits
from tenplus.engine.cards import Play
from tenplus.engine.commands import Answer, Dismiss, Redirect, Refused, Reply
from tenplus.engine.events import Asked, PromptClosed
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import items, listed, typed_text
from tenplus.engine.records import GM, Frame, Prompt, Scope
from tenplus.engine.state import Seat, State
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.planning import changes_for
from tenplus.engine.steps.questions import answer_all, drafted
from tenplus.engine.steps.threads import Cursor, Thread
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import Choice, Offer
from tenplus.rules.game import Game
from tenplus.rules.steps import Ask


def ask(work: Work, thread: Thread, step: Ask) -> None:
    cursor = thread.cursors[-1]
    here = Cursor(cursor.block, cursor.index - 1, cursor.scope)
    reader, play = work.reader(thread.scope.values), work.card.plays[thread.scope.play]
    who = _answerers(work.state, reader.items(step.by))
    offer = _offer(reader, play, here, step, {}, to_gm=who == (GM,))
    if not offer.questions and not offer.most:
        answer_all(work, thread, step.ask, {}, to_gm=who == (GM,))
        just_made = (
            work.card_id == work.command_id and here.block == f"move/{play.move}/do" and not here.scope.play
        )
        if just_made and reader.number(step.choose) > 0 and work.game.move(play.move).roll is None:
            work.refuse("There is nothing to choose from right now.")
            work.log_overruled(thread)
        return
    if len(work.state.prompts) >= limits.PROMPTS:
        raise Refused(
            f"Too many questions are open. Answer some, or have the {work.game.pack.gm} dismiss them."
        )
    options = [work.game.options[address] for address in _options(reader, play, here, step).values()]
    is_talk = not (
        step.ask or "picked" in work.game.names_read(here.block) or any(o.do or o.once for o in options)
    )
    frames, scopes = thread.frozen([here] if is_talk else [*thread.cursors[:-1], here])
    id = work.new_id(secret=step.secret)
    work.emit(
        Asked(
            work.card_id, Prompt(id, work.card_id, who, frames, scopes, thread.causes, is_talk, step.secret)
        )
    )
    if not is_talk:
        thread.cursors.clear()


def offer_of(game: Game, state: State, prompt: Prompt, draft: Mapping[str, Reply] | None = None) -> Offer:
    """What a prompt offers now, given the answers drafted so far."""
    card, frame = state.cards[prompt.card], prompt.frames[-1]
    rules = _rules(game.at(card.revision))
    scope = prompt.scopes[frame.scope]
    reader = Reader(rules, state, scope.values)
    return _offer(
        reader, card.plays[scope.play], frame, step_of(rules, prompt), draft or {}, to_gm=prompt.who == (GM,)
    )


def step_of(game: Game, prompt: Prompt) -> Ask:
    step = game.blocks[prompt.frames[-1].block][prompt.frames[-1].index]
    assert isinstance(step, Ask)
    return step


def options_of(game: Game, state: State, prompt: Prompt) -> dict[str, str]:
    """The whole list that a prompt picks from, on offer or not: each option's id and address, in order."""
    scope = prompt.scopes[prompt.frames[-1].scope]
    play = state.cards[prompt.card].plays[scope.play]
    return _options(Reader(game, state, scope.values), play, prompt.frames[-1], step_of(game, prompt))


def is_theirs(state: State, seat: Seat, prompt: Prompt) -> bool:
    """Whether a prompt waits for this seat. The GM's are those that no player has."""
    owners = {state.sheets[id].owner for id in prompt.who if id in state.sheets} - {""}
    return seat.role != "spectator" and (seat.id in owners or (seat.is_gm and not owners))


def may_answer(state: State, seat: Seat, prompt: Prompt) -> bool:
    if seat.is_gm or is_theirs(state, seat, prompt):
        return True
    for_a_player = any(id in state.sheets and state.sheets[id].kind == "pc" for id in prompt.who)
    return (
        seat.role == "player"
        and for_a_player
        and not prompt.secret
        and bool(state.sheets[GM].values.get("spoken"))
    )


def answer(work: Work, command: Answer) -> None:
    prompt = _open_prompt(work, command.prompt)
    name = listed(map(work.reader().label, prompt.who))
    if not may_answer(work.state, work.seat, prompt):
        raise Refused(f"That choice belongs to {name}.")
    _rules(work.game.at(work.card.revision))
    work.allow(command.allow)
    thread, step = Thread.thawed(prompt), step_of(work.game, prompt)
    audience = prompt.who[0] if prompt.secret else "all"
    work.emit(PromptClosed(prompt.card, prompt.id))
    if not is_theirs(work.state, work.seat, prompt):
        work.line(thread, "answer", f"{work.seat.name} recorded {name}’s spoken choice.", audience=audience)
    answer_all(work, thread, step.ask, command.answers, to_gm=prompt.who == (GM,), audience=audience, by=name)
    thread.cursors[-1].index += 1
    if step.count is not None or command.picks:
        _pick(work, thread, prompt, step, command.picks, name, audience)
    if text := typed_text(command.say, "What you say", long=True):
        work.line(thread, "answer", f"{name}: “{text}”", audience=audience)
    work.log_overruled(thread)
    if not prompt.optional:
        work.spawned.append(thread)


def dismiss(work: Work, command: Dismiss) -> None:
    prompt = _open_prompt(work, command.prompt)
    if not (prompt.optional and may_answer(work.state, work.seat, prompt)):
        work.gm_only("dismiss a question")
    work.emit(PromptClosed(prompt.card, prompt.id))
    if not prompt.optional:
        text = f"{work.seat.name} dismissed the question to {listed(map(work.reader().label, prompt.who))}."
        work.line(Thread.thawed(prompt), "ruling", text, audience=GM if prompt.secret else "all")


def redirect(work: Work, command: Redirect) -> None:
    work.gm_only("put a question on someone else")
    prompt = _open_prompt(work, command.prompt)
    thread, to = Thread.thawed(prompt), work.sheet(command.to)
    if not may_redirect(work.state, prompt) or to.kind != work.state.sheets[prompt.who[0]].kind:
        raise Refused("That question cannot go to them. Dismiss it, and give them the effect by hand.")
    old, last = prompt.who[0], prompt.frames[-1].scope
    swapped = {name: to.id for name in ("you", "them") if prompt.scopes[last].values.get(name) == old}
    scopes = tuple(Scope(s.play, s.values | swapped) if n == last else s for n, s in enumerate(prompt.scopes))
    work.emit(PromptClosed(prompt.card, prompt.id))
    work.emit(Asked(prompt.card, replace(prompt, id=work.new_id(), who=(to.id,), scopes=scopes)))
    work.line(thread, "ruling", f"{work.seat.name} moved this from {work.reader().label(old)} to {to.name}.")


def may_redirect(state: State, prompt: Prompt) -> bool:
    sheet = state.sheets.get(prompt.who[0])
    return (
        len(prompt.who) == 1
        and sheet is not None
        and sheet.is_character
        and not (prompt.secret or prompt.optional)
    )


def _rules(game: Game | None) -> Game:
    if game is None:
        raise Refused("This was asked under rules that are no longer at hand, so it can only be dismissed.")
    return game


def _open_prompt(work: Work, id: str) -> Prompt:
    prompt = work.state.prompts.get(id)
    if prompt is None or (prompt.secret and not may_answer(work.state, work.seat, prompt)):
        raise Refused("That question is no longer open.")
    work.reopen(prompt.card)
    return prompt


def _answerers(state: State, people: tuple[str, ...]) -> tuple[str, ...]:
    who: list[str] = []
    for sheet in (state.sheets[id] for id in people if id in state.sheets):
        who += racing.pcs_on(state, sheet) if sheet.kind == "side" else [sheet.id] * sheet.is_character
    return tuple(who) or (GM,)


def _options(reader: Reader, play: Play, at: Frame | Cursor, step: Ask) -> dict[str, str]:
    if step.count is None:
        return {}
    game = reader.game
    move = game.move(play.move)
    owner, options = (
        (f"{at.block}/{at.index}", step.options) if step.options else (f"move/{play.move}", move.options)
    )
    found = {id: f"{owner}/option/{id}" for id in options}
    # A change adds to the move's main list: its own, or else those that no other option opens.
    in_the_move = at.block.startswith(f"move/{play.move}/") and "/option/" not in at.block
    if not step.options or (in_the_move and not move.options):
        mover = reader.with_values({"them": play.by})
        for address in play.roll.changes if play.roll else changes_for(mover, play.move):
            found |= {id: f"{address}/option/{id}" for id in game.changes[address][1].options}
    return found


def _offer(
    reader: Reader, play: Play, at: Frame | Cursor, step: Ask, draft: Mapping[str, Reply], *, to_gm: bool
) -> Offer:
    questions, reader = drafted(reader, step.ask, draft, to_gm=to_gm)
    return replace(_list_offer(reader, play, at, step), questions=questions)


def _list_offer(reader: Reader, play: Play, at: Frame | Cursor, step: Ask) -> Offer:
    count = max(0, min(reader.number(step.count), limits.PICKS))
    spent = reader.sheet(reader.first("them")).entries("spent")
    choices = []
    for id, address in _options(reader, play, at, step).items():
        if step.only and id not in step.only:
            continue
        option = reader.game.options[address]
        offered = bool(reader.value(option.when)) and not (option.once and f"{play.move}/{id}" in spent)
        times = (count if option.times is None else max(1, reader.number(option.times))) if step.repeat else 1
        choices.append(Choice(id, reader.text(option.text), offered=offered, times=min(times, count)))
    room = sum(choice.times for choice in choices if choice.offered)
    least = 0 if step.choose is None else min(count, room)
    most = count if step.repeat and room else min(count, room)
    return Offer((), reader.text(step.label), tuple(choices), least, most, step.repeat)


def _pick(
    work: Work, thread: Thread, prompt: Prompt, step: Ask, picks: tuple[str, ...], name: str, audience: str
) -> None:
    reader, play, frame = (
        work.reader(thread.scope.values),
        work.card.plays[thread.scope.play],
        prompt.frames[-1],
    )
    addresses, offer = _options(reader, play, frame, step), _list_offer(reader, play, frame, step)
    if len(picks) > limits.PICKS or any(id not in addresses for id in picks):
        raise Refused("That is not on this list.")
    offered = [choice.id for choice in offer.options if choice.offered]
    texts = {id: reader.text(work.game.options[addresses[id]].text) for id in picks}
    for id in texts:
        if id not in offered:
            work.refuse(f"“{texts[id]}” is not on offer.")
    if len(texts) < len(picks) and not offer.repeat:
        work.refuse("Each option can be picked only once.")
    if not offer.least <= len(picks) <= offer.most:
        work.refuse(
            f"Choose {offer.most}." if offer.least == offer.most else f"Choose {offer.least} to {offer.most}."
        )
    picked = sorted(picks, key=list(addresses).index)
    gap = "\n" if len(picked) > 1 else " "
    work.line(
        thread,
        "answer",
        f"{name} chose:{gap}{gap.join(texts[id] for id in picked) or 'nothing'}",
        audience=audience,
        picked=tuple(addresses[id] for id in picked),
        offered=tuple(addresses[id] for id in offered),
    )
    for id in texts:
        if work.game.options[addresses[id]].once:
            set_field(work, thread, thread.them, "spent", f"{play.move}/{id}", "ever")
    thread.scope.values["picked"] = tuple(dict.fromkeys((*items(thread.scope.values.get("picked")), *picked)))
    thread.enter(*(addresses[id] for id in picked))
