"""One move of an outline, in the pack's language."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tenplus.importing.effects import Glossary
from tenplus.importing.effects.places import Step
from tenplus.importing.language import Language
from tenplus.importing.lines import Place
from tenplus.importing.outline import Bands, Item, Move, Note, Passage, Pick, Roll, Span
from tenplus.importing.writing.effects import bands_with_a_top
from tenplus.importing.writing.holds import with_one_hold
from tenplus.importing.writing.move_effects import MoveEffects
from tenplus.importing.writing.names import Names, slug

_MAX_OPTIONS, _MAX_QUESTIONS, _MAX_TEXT = 100, 20, 7900
_ROLL_AT_END = (
    r"(?:^ |[,;:.] | - | (?=<and> ))(?:(?:<and>|<you>) )*<roll>(?: ?: \+?\w+)?(?: ?2[dwk]\d+)?"
    r"(?: ?\+ ?(?:<filler> )?\w+(?: <with> (?!<advantage>|<disadvantage>)\w+)?(?:(?:,|,? <or>) \+ ?\w+)*"
    r"| <with> (?:<filler> )?(?:\w+ )??(?!<advantage>|<disadvantage>)\w+)?[ .:…]*$"
)
_AFTER_TRIGGER = r", (?=(?:<you>|<they>|<choose>|<gain>|<hold>|<spend>|<heal>|<roll>|(?:<filler> )?<gm>) )"
_LABEL = re.compile(r"(?:\w+ ){0,2}\w+ ?:")
"""Such as "Options:", which heads nothing once its list is offered to pick from."""
_ORDER = (
    "name",
    "group",
    "trigger",
    "text",
    "starting",
    "once",
    "joins",
    "requires",
    "target",
    "inputs",
    "do",
    "roll",
    "bands",
)


class MoveWriter:
    def __init__(
        self, id: str, move: Move, language: Language, bands: Bands, names: Names, glossary: Glossary
    ) -> None:
        self.move, self.language, self.bands, self.names = move, language, bands, names
        self.spending = next(
            (p for p in move.passages if language.search("<spend>", p.text) and not p.pick), None
        )
        self.effects = MoveEffects(id, move, glossary, self._keep)
        self.data: dict[str, Any] = {}
        self.notes: dict[Note, None] = {}
        picks = [passage.pick for passage in move.passages if passage.pick]
        self.lists = list(dict.fromkeys(_texts(pick.options) for pick in picks))

    def write(self) -> dict[str, Any]:
        move, data = self.move, self.data
        says_instead = self.language.search("<instead>", " ".join(p.text for p in move.passages))
        swaps = self.effects.is_a_swap() or says_instead
        roll = self._roll(move.roll) if move.roll and (move.results or not swaps) else None
        trigger, general = self._trigger(rolls=roll is not None)
        if roll is None:
            self._without_dice(has_trigger=bool(trigger))
        else:
            data["roll"] = roll
            self._with_dice(has_trigger=bool(trigger))
        self._spend()
        data |= self.effects.keys()
        for guess in self.effects.guesses():
            self._note("doubt", guess, move.place)
        shown = [p for p in general if (roll is None or not p.band) and not self._is_spent(p, general)]
        text = "\n\n".join(filter(None, map(self._as_text, shown)))
        data |= {
            "name": move.name[:200],
            "group": move.group[:200],
            "trigger": trigger,
            "text": text[:_MAX_TEXT],
        }
        if self.effects.targets:
            data.setdefault("target", {"optional": True})
        if once := self.language.match(
            r"(?:<trigger>[^.]{0,120}, )?<once> (?:(<session>)|<scene>)", f"{trigger}, {text}"
        ):
            data["once"] = "session" if once[1] else "scene"
        return {name: data[name] for name in dict.fromkeys([*_ORDER, *data]) if data.get(name)}

    def _is_spent(self, passage: Passage, passages: list[Passage]) -> bool:
        """Whether it shows when hold is spent, and so not above the roll. A first "spend" may be a cost."""
        later = "roll" in self.data and passage is not passages[0]
        return "spend" in self.data and passage is self.spending and bool(later or passage.items)

    def _note(self, kind: Any, message: str, place: Place) -> None:
        self.notes[Note(kind, message, place, self.move.name)] = None

    def _trigger(self, rolls: bool) -> tuple[str, list[Passage]]:
        """The trigger without its "roll+X", and the other passages."""
        passages = self.move.passages
        if not passages or passages[0].band:
            return "", passages
        first = passages[0]
        text = first.text
        trigger, rest = "", text
        if self.language.match(r"\W{0,3}<trigger>", text):
            trigger, _, rest = text.partition(". ")
            if rolls and (shorter := self._without_roll(trigger, in_trigger=True)) != trigger:
                trigger = shorter
            elif end := self.language.search(_AFTER_TRIGGER, trigger):
                trigger, rest = trigger[: end.start()], text[end.end() :]
        rest = self._without_roll(rest) if rolls else rest
        rest_of_first = Passage(_sentence(rest), first.place, items=first.items, pick=first.pick)
        if first is self.spending:
            self.spending = rest_of_first
        others = [
            replace(p, text=self._without_roll(p.text))
            if rolls and not (p.band or p.items or p is self.spending)
            else p
            for p in passages[1:]
        ]
        return trigger.rstrip(".")[:_MAX_TEXT], [rest_of_first, *others]

    def _without_roll(self, text: str, in_trigger: bool = False) -> str:
        """The roll panel says "roll+X" itself. "If you resist, roll+X" needs its end, though."""
        end = self.language.search(_ROLL_AT_END, f" {text}")
        if in_trigger and "," not in text:
            end = end or self.language.search(r" <roll> ?\+ ?\w+[ .:…]*$", f" {text}")
        if not in_trigger and self.language.match("<if>", text.rpartition(". ")[2]):
            return text
        return text[: max(0, end.start() - 1)].rstrip(",") if end else text

    def _roll(self, roll: Roll) -> Any:
        rule: dict[str, Any] = {}
        modifiers: list[dict[str, Any]] = [
            {"label": self.move.name[:60].replace("{", "{{"), "plus": roll.bonus}
        ]
        modifiers = modifiers if roll.bonus else []
        stats = {
            id: when
            for stat, when in roll.stats.items()
            if roll.kind == "stat" and (id := self.names.stat(stat))
        }
        if roll.kind == "any":
            stats = dict.fromkeys(
                [*(self.names.base.pack.stats if self.names.base else ()), *self.names.stats], ""
            )
        if stats:
            rule["stat"] = stats if any(stats.values()) else [*stats] if len(stats) > 1 else next(iter(stats))
        elif roll.kind == "questions":
            rule["questions"] = [question[:300] for question in roll.questions[:_MAX_QUESTIONS]]
        elif roll.kind == "relationship":
            word = next(iter(roll.stats))
            towards = "roller" if self.effects.is_help else "target"
            self.data["target"] = "" if self.effects.is_help else "Who?"
            plus = f"{self.names.relationship(word)}[{towards}]"
            modifiers.append({"label": word.capitalize(), "plus": plus})
        elif roll.kind != "nothing":
            label = _template(roll.label or "Modifier")
            self.data["inputs"] = {"amount": {"number": label, "min": -9, "max": 20, "default": 0}}
            modifiers.append({"label": label, "plus": "amount"})
            self._note(
                "doubt",
                f"It rolls “{label}”, which is no stat: the roller types the number.",
                self.move.place,
            )
        rule |= {"modifiers": modifiers} if modifiers else {}
        if list(rule) == ["stat"] and not isinstance(rule["stat"], dict) and rule["stat"] != "nothing":
            return rule["stat"]
        return rule or "nothing"

    def _without_dice(self, has_trigger: bool) -> None:
        self._read_rules(rolls=False, has_trigger=has_trigger)
        if self.move.results:
            self._results_for_another_move()
        if not self.effects.keys() and not self.notes:
            self._note("text", "The whole move is kept as text.", self.move.place)

    def _results_for_another_move(self) -> None:
        """ "When you <another move>, on a 12+ ..." adds to that move's results."""
        if not self.effects.changes_another():
            message = "It has results but no roll of its own, so they stay as text."
            self._note("doubt", message, self.move.place)
            for passage in self.move.passages:
                if passage.band:
                    self.effects.stray_result(passage)
            return
        results = {
            str(span): self._result_steps(passages, {}) for span, passages in self.move.results.items()
        }
        self.effects.change_another({"results": {band: _short(steps) for band, steps in results.items()}})

    def _read_rules(self, rolls: bool, has_trigger: bool) -> None:
        """The passages that are not results, with their lists."""
        self.effects.begin(rolls, has_trigger)
        for passage in self.move.passages:
            if passage.band:
                continue
            self.effects.rules(passage)
            if passage.pick:
                self.effects.then(self.choose(passage.pick, passage.text))
            elif self.effects.adds_options(passage):
                self.effects.change_another({"options": self._options(tuple(passage.items))})
            elif self.effects.pays_for_a_list(passage):
                self.effects.after_paying({"choose": 1, "options": self._options(tuple(passage.items))})
            else:
                self.effects.listed_rules(passage)

    def _with_dice(self, has_trigger: bool) -> None:
        move = self.move
        self._read_rules(rolls=True, has_trigger=has_trigger)
        if not move.results:
            self._note("doubt", "It rolls, but no results were found for it.", move.place)
        cases = self._ask_which_case()
        labels = self._label_bands()
        results: dict[str, Any] = {}
        for span, applying in move.results.items():
            if steps := self.effects.finish_result(span, self._result_steps(applying, cases)):
                results[labels[span]] = _short(steps)
        self.data["results"] = results

    def _ask_which_case(self) -> dict[str, str]:
        """If the results depend on a case, add the question. Returns each case's id, by its words."""
        cases: dict[str, str] = {}
        for case in dict.fromkeys(p.case for p in self.move.passages if p.band and p.case):
            cases[case] = slug(case, cases.values())
        if cases:
            choices = {id: case for case, id in cases.items()}
            self.data.setdefault("inputs", {})["case"] = {"one_of": "Which applies?", "choices": choices}
        return cases

    def _label_bands(self) -> dict[Span, str]:
        """Each result's key. A result above the game's bands, such as 12+, gives the move its own bands."""
        labels = {span: str(span) for span in self.move.results}
        if bands := bands_with_a_top(self.move, self.bands):
            labels[self.bands.spans[0]] = bands[1]
            self.data["bands"] = dict(
                zip(bands, ("Great hit", "Strong hit", "Weak hit", "Miss"), strict=True)
            )
        return labels

    def _result_steps(self, applying: Sequence[Passage], cases: dict[str, str]) -> list[Step | str]:
        steps: list[Step | str] = []
        for case in dict.fromkeys(passage.case for passage in applying):
            told = [(passage, self._steps(passage)) for passage in applying if passage.case == case]
            own = with_one_hold(told, self.language)
            if case in cases and own:
                steps.append({"if": f"case == '{cases[case]}'", "do": _short(own)})
            else:
                steps += own
        return steps

    def _steps(self, passage: Passage) -> list[Step | str]:
        text = self._as_text(passage, label=False)
        steps: list[Step | str] = [_template(text)] if text else []
        steps += self.effects.result(passage)
        if passage.pick:
            steps += self.choose(passage.pick, " ".join(p.text for p in self.move.passages))
        return steps

    def _keep(self, text: str, place: Place) -> None:
        self._note("text", f"Kept as text: “{_brief(text)}”", place)

    def choose(self, pick: Pick, context: str) -> list[Step]:
        sentences = context.split(". ")
        repeat = any(self.language.search("^(?!.*<not>).*<repeat>", sentence) for sentence in sentences)
        count = pick.count if repeat else min(pick.count, len(pick.options), _MAX_OPTIONS)
        step: Step = {"choose_up_to" if pick.up_to else "choose": count}
        if pick.by != "roller":
            step["by"] = pick.by
        if pick.by == "target" and self.effects.is_help:
            step["by"] = "roller"
        elif pick.by == "target":
            self.data.setdefault("target", "Who?")
        if repeat:
            step["repeat"] = True
        options = self._options(pick.options, by_target=pick.by == "target")
        if len(self.lists) == 1:
            self.data["options"] = options
        else:
            step["options"] = options
        return [step, *(self.choose(pick.then, context) if pick.then else ())]

    def _options(self, items: tuple[Item, ...], by_target: bool = False) -> dict[str, Any]:
        options: dict[str, Any] = {}
        for item in items[:_MAX_OPTIONS]:
            steps = self.effects.option(item, by_target)
            text = _template(item.text)
            words = [
                word for word in item.text.split() if not self.language.match("(?:<joiner>|<you>)$", word)
            ]
            id = slug(" ".join(words), options, words=3, fallback="option")
            options[id] = {"text": text, "do": _short(steps)} if steps else text
        if len(items) > _MAX_OPTIONS:
            self._note("doubt", f"Only the first {_MAX_OPTIONS} options are offered.", items[0].place)
        return options

    def _spend(self) -> None:
        if not self.effects.holds:
            return
        spent = self.effects.begin_spending()
        if self.spending:
            steps: list[Step | str] = [_template(_sentence(self.spending.text)), *spent]
            if self.spending.items:
                steps.append({"choose": 1, "options": self._options(tuple(self.spending.items))})
            self.data["spend"] = _short(steps)

    def _as_text(self, passage: Passage, label: bool = True) -> str:
        """A passage to show, with its list unless that is offered to pick from."""
        dice = "roll" in self.data
        offered = _texts(passage.items) in self.lists and (dice or not passage.band)
        spent = passage is self.spending and self.effects.holds
        text = _sentence(passage.text)
        if label and passage.band:
            text = f"{passage.case} {passage.band}: {text}".strip()
        items = "" if offered or spent else "\n".join(f"- {item.text}" for item in passage.items)
        if label and not items and not passage.band and not passage.pick and _LABEL.fullmatch(text):
            return ""
        return f"{text}\n\n{items}".strip()


def _texts(items: Any) -> tuple[str, ...]:
    return tuple(item.text for item in items)


def _sentence(text: str) -> str:
    text = text[:1].upper() + text[1:]
    return f"{text}." if text[-1:].isalnum() else text


def _template(text: str) -> str:
    """Braces in a step's text hold expressions, so the sheet's own are doubled."""
    return text[: _MAX_TEXT // 2].replace("{", "{{")


def _brief(text: str) -> str:
    return text if len(text) < 90 else re.sub(r" \S*$", "", text[:86]) + " …"


def _short(steps: list[Any]) -> Any:
    return steps[0] if len(steps) == 1 else steps
