"""Effects to the pack's steps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tenplus.importing.effects.amounts import amount_for, has_a_size_of_its_own, size_input, takes_a_size
from tenplus.importing.effects.effect import Effect, Who
from tenplus.importing.effects.glossary import Glossary
from tenplus.importing.effects.nouns import Noun
from tenplus.importing.effects.places import (
    Step,
    damage_die,
    field_for,
    procedure_for,
    show_on_npcs,
)
from tenplus.importing.effects.wording import template
from tenplus.rules.expressions import MAX_LENGTH
from tenplus.rules.pack import Amount

_GROUPS = {"everyone": "pcs", "allies": "pcs - you"}
_MOST_CONDITIONS = 5


@dataclass
class StepWriter:
    """Writes the steps of one move, and notes what they need of it."""

    glossary: Glossary
    move: str = ""
    they: str = "target"
    """The expression for "they". If it is empty, the step asks who they are."""
    targets: bool = False
    holds: bool = False
    hold_name: str = ""

    def steps(self, effect: Effect) -> list[Step]:
        """Empty if the effect cannot be carried out."""
        assert effect.noun
        label = template(effect.said)
        if effect.who == "gm" and effect.noun.kind != "pool":
            return []
        may_be_an_npc = effect.who in ("they", "someone", "several", "both") and not self.glossary.base
        if may_be_an_npc and not effect.lasts and effect.kind in ("harm", "hp", "condition", "link", "track"):
            show_on_npcs(effect.noun, self.glossary)
        match effect.noun.kind:
            case "pool":
                return self._number(effect, f"table.{field_for(effect.noun, self.glossary)}", label)
            case "link":
                return self._link(effect, effect.noun)
            case "harm" | "hp":
                return self._harm(effect, effect.noun, label)
            case _:
                return self.on(effect.who, self._on_one_sheet(effect, effect.noun, label))

    def on(self, who: Who, steps: list[Step]) -> list[Step]:
        """These steps, done to that person."""
        if who == "you" or not steps:
            return steps
        asking, person = self.person(who)
        # The amount is rolled or asked for once, by the move's maker.
        measuring = [step for step in steps if "dice" in step or "how_much" in step.get("ask", ())]
        rest = [step for step in steps if step not in measuring]
        step = rest[0] if len(rest) == 1 else {"do": rest}
        return [*asking, *measuring, step | {"for": person}]

    def person(self, who: Who) -> tuple[list[Step], str]:
        """An expression for someone, after any step that asks who they are."""
        if who == "you" or who in _GROUPS:
            return [], _GROUPS.get(who, "you")
        if who == "several":
            return [{"ask": {"whom": {"some_of": "Who?", "among": "everyone"}}}], "whom"
        if who != "someone" and self.they:
            self.targets |= self.they == "target"
            return [], f"you + {self.they}" if who == "both" else self.they
        question = {"one_of": "Who?", "among": "everyone - you", "write_in": True}
        if who == "someone":
            question["among"] = "everyone"
        return [{"ask": {"whom": question}}], "you + whom" if who == "both" else "whom"

    def has_enough(self, effect: Effect) -> str:
        """An expression for whether a cost can be paid, or nothing if it is no cost."""
        noun = effect.noun
        if not (noun and effect.is_cost and effect.who == "you" and isinstance(effect.amount, int)):
            return ""
        if noun.kind == "hold":
            return "" if noun.is_held_by(self.move) else f"held['{noun.field}'] >= {effect.amount}"
        if noun.kind not in ("pool", "track", "xp"):
            return ""
        name = field_for(noun, self.glossary)
        return f"{'table.' if noun.kind == 'pool' else ''}{name} >= {effect.amount}"

    def _on_one_sheet(self, effect: Effect, noun: Noun, label: str) -> list[Step]:
        match noun.kind:
            case "hold":
                return self._hold(effect, noun, label)
            case "condition":
                return self._conditions(effect, noun, label)
            case "stat":
                return self._stat(effect, noun, label)
            case _:
                return self._track(effect, noun, label)

    # Numbers

    def _measured(self, effect: Effect, label: str) -> tuple[list[Step], int | str]:
        """The amount as an expression, after any step that rolls it or asks for it."""
        if isinstance(effect.amount, int):
            return [], effect.amount
        if effect.measure:
            return [], f"max(0, you.{effect.measure})"
        if effect.amount in ("some", "all"):
            return [{"ask": {"how_much": {"number": label}}}], "how_much"
        return [{"dice": effect.amount, "as": "rolled"}], "rolled"

    def _number(self, effect: Effect, place: str, label: str) -> list[Step]:
        if effect.amount == "all" and effect.lowers:
            return [{"remove": place, "from": place}]
        before, amount = self._measured(effect, label)
        return [*before, {"remove": amount, "from": place} if effect.lowers else {"add": amount, "to": place}]

    def _track(self, effect: Effect, noun: Noun, label: str) -> list[Step]:
        before, amount = self._measured(effect, label)
        if effect.amount != "all" and (call := procedure_for(noun, effect.lowers, amount, self.glossary)):
            return [*before, call]
        name = field_for(noun, self.glossary)
        rule = self.glossary.rule(name)
        if effect.amount == "all" and not effect.lowers and rule and rule.max is not None:
            return [{"set": name, "to": rule.max}]
        return self._number(effect, name, label)

    def _hold(self, effect: Effect, noun: Noun, label: str) -> list[Step]:
        is_own = noun.is_held_by(self.move)
        if effect.lowers and (is_own or not isinstance(effect.amount, int)):
            return []
        before, amount = self._measured(effect, label)
        if is_own:
            self.holds = True
            self.hold_name = self.hold_name or noun.label
        of = {} if is_own else {"of": noun.field}
        return [*before, {"spend" if effect.lowers else "hold": amount} | of]

    # Damage and healing

    def _harm(self, effect: Effect, noun: Noun, label: str) -> list[Step]:
        glossary = self.glossary
        if effect.lasts:
            return self._damage_for_later(effect)
        heals = effect.lowers != (noun.kind == "hp")
        is_healed = bool(effect.verb and effect.verb.means("heal", "regain"))
        if noun.kind == "harm" and effect.lowers and not is_healed:
            # "-1 harm" is about some other blow. "Remove 1 harm" is not.
            is_own_track = (
                effect.is_stated
                and not effect.is_extra
                and effect.who == "you"
                and not glossary.built_in("hp")
            )
            if not is_own_track:
                return []
        if (noun.kind == "harm" or heals) and (id := amount_for(heals, glossary)):
            # "+1 harm" adds to some other blow.
            steps = [] if effect.is_extra else self._through_an_amount(effect, id, label)
            if steps or effect.is_extra:
                return steps
        return self._harm_on_the_sheet(effect, noun, heals, label)

    def _harm_on_the_sheet(self, effect: Effect, noun: Noun, heals: bool, label: str) -> list[Step]:
        glossary = self.glossary
        meets_armor = noun.kind == "harm" and not (heals or effect.pierces or effect.is_extra)
        if noun.kind == "harm" and not noun.field and (hp := glossary.built_in("hp")):
            effect, noun = replace(effect, lowers=not heals), hp
        if effect.is_stated or effect.amount == "some":
            steps = self.on(effect.who, self._track(effect, noun, label))
        else:
            steps = self._unstated_harm(effect, noun, label)
        armor = effect.armor or glossary.armor
        return _less_armor(steps, armor) if meets_armor and armor else steps

    def _damage_for_later(self, effect: Effect) -> list[Step]:
        """ "+1d4 damage forward" needs a game that works damage out as an amount."""
        amount = amount_for(False, self.glossary)
        if amount is None or effect.amount in ("some", "all"):
            return []
        size = f"-{effect.amount}" if effect.lowers else effect.amount
        return self.on(effect.actor, [{effect.lasts: size, "amount": amount}])

    def _unstated_harm(self, effect: Effect, noun: Noun, label: str) -> list[Step]:
        """ "Deal your damage" is your own dice, if the sheet has a place for them. Otherwise we ask."""
        die = damage_die(self.glossary) if effect.actor == "you" and effect.who != "you" else None
        asking: Step = {"ask": {"how_much": {"number": label}}}
        if die:
            asking = {"if": die, "do": {"dice": f"{{{die}}}", "as": "how_much"}, "else": asking}
        name = field_for(noun, self.glossary)
        change = {"remove": "how_much", "from": name} if effect.lowers else {"add": "how_much", "to": name}
        return [asking, *self.on(effect.who, [change])]

    def _through_an_amount(self, effect: Effect, id: str, label: str) -> list[Step]:
        """Empty if it would not come to what the words say."""
        assert self.glossary.base
        amount = self.glossary.base.pack.amounts[id]
        is_unsized = not effect.is_stated and effect.amount != "some"
        if is_unsized and effect.who != "you" and effect.actor != "gm" and has_a_size_of_its_own(amount):
            asking, person = self.person(effect.who)
            return [*asking, {"amount": id, "target": person}]
        # Without a yes or no among its inputs, it cannot be told to ignore armor.
        is_blunt = effect.pierces and amount.parts and not any(one.yes_no for one in amount.inputs.values())
        return self._sized(effect, id, amount, label) if takes_a_size(amount) and not is_blunt else []

    def _sized(self, effect: Effect, id: str, amount: Amount, label: str) -> list[Step]:
        asking, person = self.person(effect.who)
        step: Step = {"amount": id, "target": person}
        size = str(effect.amount)
        if not effect.is_stated or size in ("some", "all"):
            asking.append({"ask": {"how_much": {"number": label}}})
            size = "how_much"
        name = size_input(amount)
        if name and amount.inputs[name].text is not None:
            return [*asking, step | {"with": {name: size if size == "how_much" else f"'{size}'"}}]
        if name and (size == "how_much" or size.isdecimal()):
            return [*asking, step | {"with": {name: size}}]
        return [*asking, step | {"parts": [{"label": template(effect.said[:60]), "plus": size}]}]

    # Lists and links

    def _conditions(self, effect: Effect, noun: Noun, label: str) -> list[Step]:
        known = self.glossary.built_in("condition")
        count = effect.amount if isinstance(effect.amount, int) else 1
        call = procedure_for(known or noun, effect.lowers, 1, self.glossary)
        if call and not noun.entry and effect.amount != "all":
            return [call] * min(count, _MOST_CONDITIONS)
        name = field_for(noun, self.glossary)
        if noun.entry:
            return self._box(noun, name, effect.lowers)
        if effect.amount == "all":
            return [_moved(name, name, lowers=True)] if effect.lowers else []
        return [self._one_condition(effect, name, label)] * min(count, _MOST_CONDITIONS)

    def _box(self, noun: Noun, name: str, lowers: bool) -> list[Step]:
        """Empty if the list has names of its own, and this is not one of them."""
        if self.glossary.is_one_box(noun):
            return [{"set": name, "to": not lowers}]
        rule = self.glossary.rule(name)
        is_foreign = self.glossary.base and rule and rule.choices and noun.entry not in rule.choices
        return [] if is_foreign else [_moved(str([noun.entry]), name, lowers)]

    def _one_condition(self, effect: Effect, name: str, label: str) -> Step:
        rule = self.glossary.rule(name)
        question: dict[str, Any] = {"text": label}
        if effect.lowers:
            question = {"one_of": label, "among": name}
        elif rule and rule.choices:
            question = {"one_of": label, **_unmarked(rule.choices, name)}
        elif rule and rule.of == "stats":
            question = {"one_of": label, "among": f"stats - {name}"}
        ask: Step = {"ask": {"which": question}}
        if effect.actor == "gm":
            ask["by"] = "gm"
        elif effect.actor == "you" and effect.who == "they":
            ask["by"] = "you"
        step: Step = {"do": [ask, _moved("which", name, effect.lowers)]}
        return {"if": f"count({name}) > 0"} | step if effect.lowers else step

    def _link(self, effect: Effect, noun: Noun) -> list[Step]:
        if effect.who == "both":
            mine, theirs = replace(effect, who="you", other="they"), replace(effect, who="they", other="you")
            return [*self._link(mine, noun), *self._link(theirs, noun)[-1:]]
        asking, holder = self.person("someone" if effect.who == "several" else effect.who)
        more_asking, other = self.person(effect.other)
        if asking and more_asking:
            return []
        step = procedure_for(noun, effect.lowers, 1, self.glossary) if effect.amount == 1 else None
        name = field_for(noun, self.glossary)
        if step:
            step["target"] = other
        elif not noun.counted:
            step = _moved(other, name, effect.lowers)
        elif isinstance(effect.amount, int):
            step = _moved(effect.amount, f"{name}[{other}]", effect.lowers)
        else:
            return []
        if other == "target":
            step["if"] = "target"
        return [*asking, *more_asking, step if holder == "you" else step | {"for": holder}]

    # Stats

    def _stat(self, effect: Effect, noun: Noun, label: str) -> list[Step]:
        """Half of a shift, or a plain change. The stat is asked for if the sheet does not name it."""
        if effect.amount == "shift":
            return _shift(effect, label)
        if not isinstance(effect.amount, int):
            return []
        if noun.field:
            rule = self.glossary.rule(noun.field)
            has_room = {} if effect.most is None else {"if": f"{noun.field} < {effect.most}"}
            step = _moved(effect.amount, noun.field, effect.lowers) | has_room
            return [] if rule and rule.is_derived else [step]
        name = "lowered" if effect.lowers else "raised"
        ask: Step = {
            "ask": {name: {"one_of": f"Which goes {'down' if effect.lowers else 'up'}?", "among": "stats"}}
        }
        by = {"by": "gm"} if effect.actor == "gm" else {}
        return [ask | {"label": label} | by, _moved(effect.amount, f"them[{name}]", effect.lowers)]


def _unmarked(choices: Mapping[str, str], name: str) -> Step:
    """What to choose from. An expression takes its labels from the sheet, so it follows a renaming."""
    among = f"{list(choices)} - {name}"
    return {"among": among} if len(among) <= MAX_LENGTH else {"choices": dict(choices)}


def _less_armor(steps: list[Step], armor: str) -> list[Step]:
    """The last step is the one that does the damage."""
    *before, blow = steps
    verb = "add" if "add" in blow else "remove"
    if verb not in blow:
        return steps  # The game's own procedure does it, in its own way.
    return [*before, blow | {verb: f"max(0, {blow[verb]} - {armor})"}]


def _shift(effect: Effect, label: str) -> list[Step]:
    questions = {
        "raised": {"one_of": "Which goes up?", "among": "stats"},
        "lowered": {"one_of": "Which goes down?", "among": "stats - raised"},
    }
    ask: Step = {"ask": questions, "label": label} | ({"by": "gm"} if effect.actor == "gm" else {})
    return [ask, _moved(1, "them[raised]", lowers=False), _moved(1, "them[lowered]", lowers=True)]


def whole_shifts(effects: list[Effect]) -> list[Effect]:
    """ "Shift your stats" and "shift one stat up and one down" are one effect, asked on one panel."""
    shifts = [effect for effect in effects if effect.verb and effect.verb.means("shift")]
    if not shifts or any(effect.noun and effect.noun.field for effect in shifts):
        return effects
    whole = replace(shifts[0], amount="shift", said=", ".join(effect.said for effect in shifts))
    return [whole if effect is shifts[0] else effect for effect in effects if effect not in shifts[1:]]


def _moved(what: int | str, place: str, lowers: bool) -> Step:
    return {"remove": what, "from": place} if lowers else {"add": what, "to": place}
