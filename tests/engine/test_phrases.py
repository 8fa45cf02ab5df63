"""Whatever the engine writes into an event is there as a phrase, which alone gives back its English."""

import dataclasses
import json
import re
from functools import reduce

import pytest

from tenplus import SeededDice, State, Table, apply, commands, games
from tenplus.analysis.playtest import playtests
from tenplus.authoring.part_words import value_words
from tenplus.engine import codec
from tenplus.engine.cards import Adjustment, Line, Play, Roll
from tenplus.engine.catalogue import ENGLISH
from tenplus.engine.english import english, recorded
from tenplus.engine.phrases import Phrase, phrase
from tenplus.engine.records import Bonus, Hold, Owed
from tests.support.meddling import Meddlers

NEW_FIELDS = ("phrase", "modifier_phrases", "note_phrase", "spends")


class LoggedTable(Table):
    def __init__(self, game, seed=1):
        super().__init__(game, SeededDice(seed))
        self.log = []

    def send(self, *args):
        self.log.append(super().send(*args))
        return self.log[-1]


def meddled(id):
    table = LoggedTable(games.load(id))
    bots = Meddlers(table, 1)
    while bots.sent < 400:
        bots.step()
    return table, bots


def within(value):
    """A value, and everything inside it."""
    yield value
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from within(part)


def texts(record):
    """Each text of a record that the engine may have written, with its phrase."""
    match record:
        case Line():
            return [(record.text, record.phrase)]
        case Play():
            return [(record.title, record.phrase)]
        case Hold() | Bonus() | Owed():
            return [(record.label, record.phrase)]
        case Adjustment():
            return [(record.modifier.label, record.phrase)]
        case Roll():
            labels = [modifier.label for modifier in record.modifiers]
            return [(record.note, record.note_phrase), *zip(labels, record.modifier_phrases, strict=True)]
    return []


def pack_texts(game):
    """A pattern for any one text of a pack, with its placeholders filled in."""
    written = {text for text in within(game.data) if isinstance(text, str)}
    written |= {move.name for move in game.moves.values()}
    patterns = (".*".join(map(re.escape, re.split(r"\{[^{}]+\}|___", text))) for text in written)
    return re.compile("|".join(pattern for pattern in patterns if pattern != ".*"))


def as_released(event):
    """An event as release 1.0.0 stored it."""
    data = json.loads(codec.EVENT.dump_json(event))
    for part in list(within(data)):
        if isinstance(part, dict):
            for name in NEW_FIELDS:
                part.pop(name, None)
    return codec.EVENT.validate_python(data)


@pytest.mark.parametrize("id", games.bundled())
def test_each_text_is_the_packs_or_a_persons_or_else_a_phrase_that_says_it(id):
    table, bots = meddled(id)
    from_pack, seats = pack_texts(table.game), {seat.name for seat in bots.seats}
    stored = [
        codec.EVENT.validate_json(codec.EVENT.dump_json(event)) for events in table.log for event in events
    ]
    keys = set()
    for record in within(stored):
        for text, its_phrase in texts(record):
            if its_phrase is None:
                assert not text or text in seats or from_pack.fullmatch(text), record
            else:
                assert english(its_phrase) == text
        if isinstance(record, Phrase):
            keys.add(record.key)
            needed = re.findall(r"\{(\w+)", re.sub(r"\[.*?\]", "", ENGLISH[record.key]))
            assert record.values.keys() >= set(needed), record
    assert len(keys) > 30


def test_a_phrase_holds_facts_and_none_of_the_engines_english(adventure):
    adventure.send(commands.Give("Ash", plus=-1, advantage=2))
    adventure.send(commands.Edit("Ash", "xp", 2))
    gift, edit = (card.lines[0] for card in list(adventure.state.cards.values())[-2:])
    boost = phrase("boost.advantage", plus=-1, times=2)
    assert gift.text == "Ash: −1 and Advantage ×2 forward"
    assert gift.phrase == phrase("standing.gained", who="Ash", what=phrase("bonus.forward", boost=boost))
    assert edit.phrase == phrase("field.changed", who="Ash", field="xp", label="XP", old=0, new=2)

    move = commands.MakeMove("Ash", "engage", target="Ash", plus=1, allow=True)
    adventure.send(move)
    play = adventure.state.cards[move.id].plays[0]
    reason = phrase("refusal.wrong-target", move="Engage", target="Ash")
    assert adventure.state.cards[move.id].lines[0].phrase == phrase("ruling.allowed", gm="GM", reason=reason)
    assert play.roll.modifier_phrases == (None, phrase("title.gift", seat="GM"), phrase("modifier.by-hand"))


def test_a_capped_and_shifted_roll_has_a_phrase_for_each_modifier(small):
    table = small("cap: {max: 3}\ndice: 2d6+1\nmoves: {try: {name: Try, roll: might, results: {10+: Done.}}}")
    card = table.move("Ada", "try", plus=1, faces=(1, 1))
    table.send(commands.Shift(card.id, plus=2))
    table.send(commands.Shift(card.id, band="10+"))
    roll = table.state.cards[card.id].plays[0].roll
    assert [modifier.label for modifier in roll.modifiers] == [
        "Might",
        "Dice",
        "By hand",
        "GM’s shift",
        "Capped at +3",
    ]
    assert [english(each) for each in roll.modifier_phrases[1:]] == [
        each.label for each in roll.modifiers[1:]
    ]
    assert (roll.note, roll.note_phrase) == ("Counts as 10+", phrase("roll.counts-as", band="10+"))


def test_a_phrase_from_elsewhere_cannot_stop_a_command():
    assert recorded("As written", Phrase("from.a-later-release", {})) == "As written"
    for key in ENGLISH:
        for odd in ((), True, -1, "", Phrase("unknown", {})):
            values = dict.fromkeys(re.findall(r"\{(\w+)", ENGLISH[key]), odd)
            assert "{" not in english(Phrase(key, values)) + english(Phrase(key, {}))


def test_only_the_playbook_field_shows_a_playbooks_name(small):
    table = small("sheet: {idol: {type: text, label: Playbook}}\nplaybooks: {seer: {name: The Seer}}")
    table.send(commands.Edit("Ada", "playbook", "seer"))
    table.send(commands.Edit("Ada", "idol", "seer"))
    said = [card.lines[0].text for card in list(table.state.cards.values())[-2:]]
    assert said == ["Ada: Playbook set to The Seer", "Ada: Playbook set to “seer”"]


def test_spending_hold_is_not_counted_as_making_its_move_in_new_events_or_released_ones():
    table = LoggedTable(games.load("tremulus"))
    table.add("Ada")
    table.add("Ben")
    table.move("Ben", "read-a-person", target="Ada", faces=(5, 5))
    table.send(commands.Spend(next(iter(table.state.standing))))
    released = [[as_released(event) for event in events] for events in table.log]
    retitled = [[retitle(event) for event in events] for events in table.log]
    for log in (table.log, released, retitled):
        (playtest,) = playtests(log, lambda revision: table.game, {}, value_words).revisions
        assert [(move.id, move.made) for move in playtest.report.moves] == [("read-a-person", 1)]


def retitle(event):
    if event.type != "play-begun.1":
        return event
    return dataclasses.replace(event, play=dataclasses.replace(event.play, title="Autre chose"))


def test_a_released_log_gives_the_same_report():
    table, _ = meddled("hogwarts-tng")
    released = [[as_released(event) for event in events] for events in table.log]
    new, old = (playtests(log, lambda revision: table.game, {}, value_words) for log in (table.log, released))
    assert new == old


def test_a_released_roll_is_revised_only_when_its_result_changes():
    table = LoggedTable(games.load("tremulus"))
    table.add("Ada")
    card = table.move("Ada", "act-under-pressure", plus=1, faces=(4, 4))
    table.send(commands.Shift(card.id, plus=1))
    table.state = reduce(apply, [as_released(event) for events in table.log for event in events], State())
    assert [event.type for event in table.send(commands.Narrate(card.id, "Phew."))] == ["line-added.1"]
    table.send(commands.Shift(card.id, plus=1))
    roll = table.state.cards[card.id].plays[0].roll
    assert roll.modifier_phrases == (None, None, None, phrase("modifier.shift", gm=table.game.pack.gm))
