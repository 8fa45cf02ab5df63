"""Pausing a move to ask someone, and the commands that answer, dismiss or redirect the prompt."""

from dataclasses import replace

from tenplus.engine.cards import LineKind
from tenplus.engine.commands import Answer, Dismiss, Redirect, Refused
from tenplus.engine.english import english
from tenplus.engine.events import Asked, PromptClosed
from tenplus.engine.expressions.values import typed_text
from tenplus.engine.expressions.wording import name_of, names_of
from tenplus.engine.phrases import phrase
from tenplus.engine.records import GM, Audience, Prompt, Scope
from tenplus.engine.state import Seat, State
from tenplus.engine.steps import amounts, buttons
from tenplus.engine.steps.answering import answer_all
from tenplus.engine.steps.keeping import keep_answers
from tenplus.engine.steps.offers import list_offer, option_addresses, rules_at, step_of
from tenplus.engine.steps.pausing import answerers, pause
from tenplus.engine.steps.picking import pick
from tenplus.engine.steps.questions import drafted
from tenplus.engine.steps.threads import Cursor, Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.steps import Ask


def ask(work: Work, thread: Thread, step: Ask) -> None:
    """Store a prompt, and stop the thread until it is answered. With nothing to ask, go straight on."""
    here, reader = thread.current, work.reader(thread.scope.values)
    who = answerers(work.state, reader.items(step.by))
    questions, with_defaults = drafted(reader, step.ask, {}, to_gm=who == (GM,), brief=True)
    offer = list_offer(with_defaults, work.play_of(thread), here, step)
    if not questions and not offer.most:
        answer_all(work, thread, step.ask, {}, to_gm=who == (GM,))
        if step.keep:
            keep_answers(work, thread, step.ask)
        if reader.number(step.choose) > 0:
            _tell_of_no_options(work, thread, here, (GM if step.secret else "all"))
        return
    is_talk = _is_talk(work, thread, here, step)
    frames, scopes = thread.frozen([here] if is_talk else [*thread.cursors[:-1], here])
    id = work.new_id(secret=step.secret)
    prompt = Prompt(id, work.card_id, who, frames, scopes, thread.causes, is_talk, step.secret)
    pause(work, prompt)
    if not is_talk:
        thread.cursors.clear()


def is_theirs(state: State, seat: Seat, prompt: Prompt) -> bool:
    """Whether a prompt waits for this seat."""
    return speaks_for(state, seat, prompt.who)


def speaks_for(state: State, seat: Seat, people: tuple[str, ...]) -> bool:
    """Whether a seat plays one of these people. The GM speaks for those whom no player has."""
    owners = {state.sheets[id].owner for id in people if id in state.sheets} - {""}
    return seat.role != "spectator" and (seat.id in owners or (seat.is_gm and not owners))


def may_answer(state: State, seat: Seat, prompt: Prompt) -> bool:
    """The GM may answer any prompt, and a table may let players record each other's spoken choices."""
    if seat.is_gm or is_theirs(state, seat, prompt):
        return True
    if seat.role != "player" or prompt.secret or not state.sheets[GM].values.get("spoken"):
        return False
    return any(id in state.sheets and state.sheets[id].kind == "pc" for id in prompt.who)


def may_dismiss(state: State, seat: Seat, prompt: Prompt) -> bool:
    """Only the GM can dismiss a prompt that a move waits for."""
    return seat.is_gm or (prompt.optional and may_answer(state, seat, prompt))


def may_redirect(state: State, prompt: Prompt) -> bool:
    if prompt.secret or prompt.optional or prompt.tally or len(prompt.who) != 1:
        return False
    sheet = state.sheets.get(prompt.who[0])
    return sheet is not None and sheet.is_character


def answer(work: Work, command: Answer) -> None:
    """Take the answers and picks, and go on with the move from where it paused."""
    prompt = _open_prompt(work, command.prompt)
    who, audience = names_of(work.reader(), prompt.who), prompt.audience
    if not may_answer(work.state, work.seat, prompt):
        raise Refused(f"That choice belongs to {english(who)}.")
    rules_at(work.game, work.card.revision)  # refused if they are gone
    work.allow(command.allow)
    thread = Thread.thawed(prompt)
    work.emit(PromptClosed(prompt.card, prompt.id))
    if not is_theirs(work.state, work.seat, prompt):
        work.line(
            thread, "answer", phrase("recorded.choice", seat=work.seat.name, who=who), audience=audience
        )
    if prompt.tally:
        amounts.revise(work, prompt, prompt.tally, command)
    elif prompt.offer is not None:
        buttons.press(work, prompt)
    else:
        _take_answers(work, thread, prompt, command)
    if text := typed_text(command.say, "What you say", long=True):
        work.line(thread, "answer", phrase("said", who=who, text=text), audience=audience)
    work.log_overruled(thread)


def _take_answers(work: Work, thread: Thread, prompt: Prompt, command: Answer) -> None:
    step = step_of(work.game, prompt)
    answer_all(work, thread, step.ask, command.answers, to_gm=prompt.who == (GM,), prompt=prompt)
    if step.keep:
        keep_answers(work, thread, step.ask)
    thread.cursors[-1].index += 1
    if step.count is not None or command.picks:
        pick(work, thread, prompt, command.picks, names_of(work.reader(), prompt.who))
    if not prompt.optional:
        work.spawned.append(thread)


def dismiss(work: Work, command: Dismiss) -> None:
    """Close a prompt unanswered. If a move waits for it, the card says so."""
    prompt = _open_prompt(work, command.prompt)
    if not may_dismiss(work.state, work.seat, prompt):
        work.gm_only("dismiss a question")
    work.emit(PromptClosed(prompt.card, prompt.id))
    words = phrase("ruling.dismissed", seat=work.seat.name, who=names_of(work.reader(), prompt.who))
    kind: LineKind = "quiet" if prompt.optional else "ruling"
    work.line(Thread.thawed(prompt), kind, words, audience=GM if prompt.secret else "all", dismissed=prompt)


def redirect(work: Work, command: Redirect) -> None:
    """Put a prompt on someone else, who takes the first one's place in the steps that follow."""
    work.gm_only("put a question on someone else")
    prompt = _open_prompt(work, command.prompt)
    old, new = prompt.who[0], work.sheet(command.to)
    if not may_redirect(work.state, prompt) or new.kind != work.state.sheets[old].kind:
        raise Refused("That question cannot go to them. Dismiss it, and give them the effect by hand.")
    scopes, asking = list(prompt.scopes), prompt.frames[-1].scope
    values = scopes[asking].values
    swapped = {name: new.id for name in ("you", "them") if values.get(name) == old}
    scopes[asking] = Scope(scopes[asking].play, values | swapped)
    work.emit(PromptClosed(prompt.card, prompt.id))
    work.emit(Asked(prompt.card, replace(prompt, id=work.new_id(), who=(new.id,), scopes=tuple(scopes))))
    words = phrase("ruling.redirected", seat=work.seat.name, old=name_of(work.reader(), old), new=new.name)
    work.line(Thread.thawed(prompt), "ruling", words)


def _open_prompt(work: Work, id: str) -> Prompt:
    """Find a prompt that this seat may know of, and go on with its card."""
    prompt = work.state.prompts.get(id)
    if prompt is None or (prompt.secret and not may_answer(work.state, work.seat, prompt)):
        raise Refused("That question is no longer open.")
    work.reopen(prompt.card)
    return prompt


def _tell_of_no_options(work: Work, thread: Thread, here: Cursor, audience: Audience) -> None:
    """Say that a choice has nothing on offer. A move with no roll that opens with it is refused."""
    play = work.play_of(thread)
    is_this_commands_move = work.card_id == work.command_id and here.scope.play == 0
    opens_the_move = is_this_commands_move and here.block == f"move/{play.move}/do"
    if opens_the_move and work.game.move(play.move).roll is None:
        work.refuse(phrase("refusal.no-options"))
        work.log_overruled(thread)
    else:
        work.line(thread, "text", phrase("chose.no-options"), audience=audience)


def _is_talk(work: Work, thread: Thread, here: Cursor, step: Ask) -> bool:
    """Whether a step is only a list whose picks change nothing, so that the move need not wait for them."""
    if step.ask or "picked" in work.game.names_read(here.block):
        return False
    addresses = option_addresses(work.reader(thread.scope.values), work.play_of(thread), here, step)
    options = [work.game.options[address] for address in addresses.values()]
    return not any(option.do or option.once for option in options)
