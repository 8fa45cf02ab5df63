"""The `offer` step: an effect behind a button, for a rule that hangs on judgement."""

from tenplus.engine.events import PromptClosed
from tenplus.engine.expressions.wording import names_of
from tenplus.engine.phrases import phrase
from tenplus.engine.records import Prompt
from tenplus.engine.steps.pausing import answerers, pause
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.steps import OfferStep


def offer(work: Work, thread: Thread, step: OfferStep) -> None:
    """Leave the button on the card, and go straight on."""
    reader = work.reader(thread.scope.values)
    who, text = answerers(work.state, reader.items(step.by)), reader.text(step.offer)
    frames, scopes = thread.frozen([thread.current])
    pause(
        work,
        Prompt(
            work.new_id(),
            work.card_id,
            who,
            frames,
            scopes,
            thread.causes,
            optional=True,
            offer=text,
            either=step.either,
        ),
    )


def press(work: Work, prompt: Prompt) -> None:
    paused, frame = Thread.thawed(prompt), prompt.frames[-1]
    work.line(
        paused, "answer", phrase("offer.taken", who=names_of(work.reader(), prompt.who), offer=prompt.offer)
    )
    for other in work.state.prompts.values():
        if _rules_out(prompt, other):
            work.emit(PromptClosed(other.card, other.id))
    work.spawned.append(Thread(paused.scope, prompt.causes, f"{frame.block}/{frame.index}/do"))


def _rules_out(pressed: Prompt, other: Prompt) -> bool:
    """Offers are alternatives only within one move, and for one person that they are about."""
    if pressed.either is None or (pressed.card, pressed.either) != (other.card, other.either):
        return False
    own, theirs = pressed.scopes[0], other.scopes[0]
    return (own.play, own.values["them"]) == (theirs.play, theirs.values["them"])
