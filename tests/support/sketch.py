"""A table for a small game that uses things, amounts, offers and whole playbooks."""

from pathlib import Path

from tenplus import Table, load
from tenplus.engine.commands import Answer, Edit
from tenplus.engine.dice import checked

PACK = Path(__file__).parent / "packs" / "sketch.yaml"


class LoadedDice:
    """The table's own dice, which fall as a test says."""

    typed = False

    def __init__(self):
        self.left = []

    def roll(self, count, sides):
        faces, self.left = self.left[:count], self.left[count:]
        return checked(tuple(faces), count, sides)


class SketchTable(Table):
    """Brann the fighter, Isolde the wizard and an Ogre."""

    def __init__(self):
        super().__init__(load(str(PACK)), LoadedDice())
        self.brann = self.add(
            "Brann", owner="ann", playbook="fighter", strength=16, base_hp=10, damage_die="d10"
        )
        self.isolde = self.add("Isolde", owner="ivo", playbook="wizard", intelligence=16, base_hp=4)
        self.ogre = self.add("Ogre", npc=True, hp=30, armor=1, damage_die="d8")

    def give(self, who, field, *keys):
        for key in keys:
            self.send(Edit(who, field, True, key))
        return list(self.state.sheets[self.id_of(who)].entries(field))[-1]

    def id_of(self, who):
        return who if who in self.state.sheets else self.state.roster.called(who)[0]

    def rolling(self, *faces):
        self.dice.left = list(faces)
        return self

    def prompt(self, style, who):
        (found,) = [each for each in self.prompts if each.style == style and each.who == (self.id_of(who),)]
        return found

    def claim(self, who, *labels, **answers):
        prompt = self.prompt("amount", who)
        return self._card(self.send(Answer(prompt.id, {"claims": self._claims(prompt, labels), **answers})))

    def _claims(self, prompt, labels):
        choices = [choice for question in prompt.offer.questions for choice in question.choices]
        return [next(choice.id for choice in choices if choice.label.startswith(label)) for label in labels]


def told(card):
    """The lines of a card that still stand."""
    return [line.text for play in card.plays for line in play.lines if not line.struck]
