"""Whether a base game's amount for damage or healing can carry out what some words say."""

from tenplus.importing.effects.glossary import Glossary
from tenplus.importing.effects.words import vocabulary
from tenplus.rules.expressions import Node, is_dice, names_in, parse
from tenplus.rules.pack import Amount
from tenplus.rules.steps import Part


def amount_for(heals: bool, glossary: Glossary) -> str | None:
    """The id of the base game's amount for damage or for healing. One with no steps does neither."""
    for id, amount in glossary.base.pack.amounts.items() if glossary.base else ():
        for known in (glossary.vocabulary, vocabulary("en")):
            words = known.words(id)
            if amount.do and len(words) == 1 and words[0].means("heal" if heals else "harm"):
                return id
    return None


def size_input(amount: Amount) -> str | None:
    """The input that says how much: a text for dice that a part reads, or a number that is a whole part."""
    read = {name for part in amount.parts for name in str(part.plus).split()}
    whole = {part.plus for part in amount.parts}
    texts = [name for name, question in amount.inputs.items() if question.text is not None and name in read]
    numbers = [name for name, question in amount.inputs.items() if question.number and name in whole]
    return next(iter(texts or numbers[: len(numbers) == 1]), None)


def has_a_size_of_its_own(amount: Amount) -> bool:
    """Whether it comes to something when it is told nothing, as the dealer's weapon does."""
    return any(not _takes_off(part) and not _is_told(part, amount) for part in amount.parts)


def takes_a_size(amount: Amount) -> bool:
    """Whether "2 harm" put through it is 2, less whatever protects, and not 2 on top of a weapon."""
    told = size_input(amount)
    adding = (part for part in amount.parts if told not in str(part.plus).split())
    return all(_takes_off(part) or _is_told(part, amount) for part in adding)


def _takes_off(part: Part) -> bool:
    if is_dice(part.plus):
        return str(part.plus).startswith("-")
    node = parse(part.plus)  # "-armor" is read as "0 - armor".
    if node.kind == "constant":
        return isinstance(node.value, int) and node.value <= 0
    return (node.kind, node.value) == ("operator", "-") and node.parts[0] == Node("constant", 0)


def _is_told(part: Part, amount: Amount) -> bool:
    """Whether it reads only inputs that are blank unless a step gives them."""
    blank = {name for name, question in amount.inputs.items() if question.default is None}
    names = frozenset() if is_dice(part.plus) else names_in(part.plus, attributes=False)
    return bool(names) and names <= blank
