"""Finding the offers and the claims that a step names, among the open prompts."""

from collections.abc import Iterable

from tenplus.engine.commands import Answer
from tenplus.engine.expressions.values import matching
from tenplus.engine.playing import Table
from tenplus.engine.records import Prompt
from tenplus.engine.steps.amounts import CLAIMS
from tenplus.engine.steps.offers import offer_of


def offers(table: Table, prompts: Iterable[Prompt], words: str) -> list[Answer]:
    """A press of each offer whose text holds these words."""
    return [
        Answer(prompt.id)
        for prompt in prompts
        if prompt.offer is not None and words.casefold() in _text_of(table, prompt).casefold()
    ]


def claims(prompts: Iterable[Prompt], name: str) -> list[Answer]:
    """A claim of each share that has this label, or that comes from the move or thing with this id."""
    return [
        Answer(prompt.id, {CLAIMS: [position]})
        for prompt in prompts
        for position, names in _claimable(prompt).items()
        if matching(name, names)
    ]


def on_offer(table: Table) -> str:
    """For a failure's message: all that could be pressed or claimed."""
    found = []
    for prompt in table.state.prompts.values():
        if prompt.offer is not None:
            found.append(f"the offer “{_text_of(table, prompt)}”")
        found += [f"the claim {owner or label}" for owner, label in _claimable(prompt).values()]
    return ", ".join(dict.fromkeys(found)) or "none"


def _text_of(table: Table, prompt: Prompt) -> str:
    return offer_of(table.game, table.state, prompt).label


def _claimable(prompt: Prompt) -> dict[str, tuple[str, str]]:
    """The owner and label of each share that a prompt's people could claim, by its position."""
    shares = prompt.tally.shares if prompt.tally else ()
    return {
        str(n): (share.owner, share.label)
        for n, share in enumerate(shares)
        if not share.counts and share.bearer in prompt.who
    }
