"""Steps and expressions in words."""

import re
from pathlib import Path

import pytest

from tenplus import games
from tenplus.authoring.part_words import value_words
from tenplus.rules.reference import describe
from tenplus.rules.steps import VERBS, Step
from tenplus.rules.walking import marked, parts
from tenplus.rules.wording import Scope, condition_words, expression_words, step_words
from tenplus.rules.wording.expressions import part_words, template_words
from tenplus.rules.wording.sentences import SENTENCES

SALTMARSH = Path(__file__).parents[1] / "support/packs/saltmarsh.yaml"
#: Braces, brackets, operators, a name_with_underscores or a dotted.name.
SYNTAX = re.compile(r"[{}\[\]<>=*]|[a-z]_[a-z]|\b[a-z]{2,}\.[a-z]{2,}|\b(?:True|False|None)\b(?! of)| [-+/] ")


def test_every_verb_has_a_sentence_whose_blanks_are_its_keys():
    assert SENTENCES.keys() == VERBS.keys()
    for verb, sentence in SENTENCES.items():
        keys = {field.alias or name for name, field in VERBS[verb].model_fields.items()}
        blanks = set(re.findall(r"\{(\w+)[:}]", sentence.text))
        assert blanks <= keys | {"who"}, verb


def all_wordings(game):
    """Each step and each expression, among the names of the move or procedure that it is in."""
    pack = game.pack
    roots = [*game.moves.values(), *pack.procedures.values(), *pack.amounts.values()]
    scopes = {
        id(model): scope for root in roots for scope in [Scope(game).within(root)] for _, model in parts(root)
    }
    for _, model in parts(pack):
        scope = scopes.get(id(model)) or Scope(game)
        if isinstance(model, Step):
            yield step_words(game, model, scope)
        for _, holds, source in marked(model, ()):
            if holds in ("expression", "place"):
                yield part_words(scope, source)
                yield condition_words(game, source, scope, holds=False)


@pytest.mark.parametrize("id", games.bundled())
def test_a_bundled_game_can_be_said_with_no_id_or_formula(id):
    game = games.load(id)
    ids = {each for each in (*game.moves, *game.catalogue, *game.pack.procedures) if "-" in each}
    rules = [describe(game, move) for move in game.moves]
    said = [*all_wordings(game), *(term for rule in rules for term in rule.to_make + rule.to_learn)]
    for passage in (passage for rule in rules for passage in rule.passages):
        said += [passage.text, *passage.options, *passage.offers]
    # Dungeon World's monster maker writes dice such as b[2d8], which is how that game spells them.
    said = [re.sub(r"\b[bw]\[2.*?\]", "", words) for words in said]
    assert len(said) > 2 * len(game.moves)
    assert [words for words in said if SYNTAX.search(words) or ids & set(re.findall(r"[\w-]+", words))] == []


@pytest.mark.parametrize(
    ("source", "holds", "fails"),
    [
        ("target.npc", "the target is an NPC", "the target is a PC"),
        ("harm >= 3", "your Harm is at least 3", "your Harm is less than 3"),
        ("kit has 'rope'", "you have Rope", "you do not have Rope"),
        (
            "soaked and (coin or table.tide > 2)",
            "you are Soaked and (you have any Coin or the table’s Tide is more than 2)",
            "you are not Soaked or (you have no Coin and the table’s Tide is at most 2)",
        ),
    ],
)
def test_a_condition_and_its_opposite(source, holds, fails):
    game = games.load(SALTMARSH)
    assert (condition_words(game, source), condition_words(game, source, holds=False)) == (holds, fails)


def test_a_sum_keeps_its_order_and_a_draft_that_cannot_be_read_is_given_back():
    game = games.load(SALTMARSH)
    assert expression_words(game, "(grit + 1) * 2") == "(your Grit plus 1) times 2"
    assert expression_words(game, "grit +") == "grit +"


def test_people_are_named_so_that_a_sentence_still_reads():
    words = template_words(
        Scope(games.load(SALTMARSH)), "{you} takes {target.coin} coins. {target} is cross."
    )
    assert words == "Your character takes the target’s Coin coins. The target is cross."


def test_any_part_of_a_pack_is_told_key_by_key():
    move = {"name": "Dive", "once": "session", "results": {"7-9": {"hold": 1, "if": "soaked"}}}
    assert value_words(games.load(SALTMARSH), ("moves", "dive"), move) == [
        "Name: Dive",
        "Only once: a session",
        "Results: 7–9: If you are Soaked, you hold 1.",
    ]
