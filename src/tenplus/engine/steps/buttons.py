"""The `offer` step: an effect behind a button, for a rule that hangs on judgement."""

from tenplus.engine.expressions.wording import names_of
from tenplus.engine.phrases import phrase
from tenplus.engine.records import Prompt
from tenplus.engine.steps.pausing import answerers, pause
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.steps import OfferStep


def offer(work: Work, thread: Thread, step: OfferStep) -> None:
    """Leave the button on the card, and go straight on."""
    who = answerers(work.state, work.reader(thread.scope.values).items(step.by))
    frames, scopes = thread.frozen([thread.current])
    pause(
        work,
        Prompt(work.new_id(), work.card_id, who, frames, scopes, thread.causes, optional=True, is_offer=True),
    )


def press(work: Work, prompt: Prompt, step: OfferStep) -> None:
    paused, frame = Thread.thawed(prompt), prompt.frames[-1]
    reader = work.reader(paused.scope.values)
    work.line(
        paused,
        "answer",
        phrase("offer.taken", who=names_of(reader, prompt.who), offer=reader.text(step.offer)),
    )
    work.spawned.append(Thread(paused.scope, prompt.causes, f"{frame.block}/{frame.index}/do"))
