"""Taking the options that someone picks from a prompt's list."""

from tenplus.engine import limits
from tenplus.engine.commands import Refused
from tenplus.engine.expressions.values import items
from tenplus.engine.phrases import Phrase, Words, phrase
from tenplus.engine.records import Prompt
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.offers import list_offer, option_addresses, step_of
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import Offer


def pick(work: Work, thread: Thread, prompt: Prompt, picks: tuple[str, ...], who: tuple[Words, ...]) -> None:
    """Check the picks, tell them on the card, and have the thread run their steps in the list's order."""
    reader, play = work.reader(thread.scope.values), work.play_of(thread)
    frame, step = prompt.frames[-1], step_of(work.game, prompt)
    addresses = option_addresses(reader, play, frame, step)
    offer = list_offer(reader, play, frame, step)
    if len(picks) > limits.PICKS or any(id not in addresses for id in picks):
        raise Refused("That is not on this list.")
    options = {id: work.game.options[addresses[id]] for id in picks}
    texts = {id: reader.text(option.text) for id, option in options.items()}
    offered = [choice.id for choice in offer.options if choice.offered]
    for id in options:
        if id not in offered:
            work.refuse(phrase("refusal.not-offered", option=texts[id]))
    _check_count(work, offer, picks)

    picked = sorted(picks, key=list(addresses).index)
    work.line(
        thread,
        "answer",
        _told(who, tuple(texts[id] for id in picked)),
        audience=prompt.audience,
        chosen_by=prompt.who,
        picked=tuple(addresses[id] for id in picked),
        offered=tuple(addresses[id] for id in offered),
    )
    for id, option in options.items():
        if option.once:
            set_field(work, thread, thread.them, "spent", f"{play.move}/{id}", "ever")
    earlier = items(thread.scope.values.get("picked"))
    thread.scope.values["picked"] = tuple(dict.fromkeys((*earlier, *picked)))
    thread.enter(*(addresses[id] for id in picked))


def _check_count(work: Work, offer: Offer, picks: tuple[str, ...]) -> None:
    if len(set(picks)) < len(picks) and not offer.repeat:
        work.refuse(phrase("refusal.picked-twice"))
    if not offer.least <= len(picks) <= offer.most:
        least = None if offer.least == offer.most else offer.least
        work.refuse(phrase("refusal.pick-count", least=least, most=offer.most))


def _told(who: tuple[Words, ...], options: tuple[str, ...]) -> Phrase:
    if len(options) > 1:
        return phrase("chose.several", who=who, options=options)
    if any(options):
        return phrase("chose.one", who=who, option=options[0])
    return phrase("chose.nothing", who=who)
