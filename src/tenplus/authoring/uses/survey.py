"""A game with all its mentions, indexed by what they mean."""

from collections import defaultdict

from tenplus.authoring.shapes import PACK
from tenplus.authoring.spelling import spelled_out
from tenplus.authoring.uses.in_records import mentions_in
from tenplus.authoring.uses.mentions import Mention, Symbol
from tenplus.rules.game import Game

Meaning = frozenset[Symbol]


class Survey:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.spelled = spelled_out(PACK, game.data)
        mentions = mentions_in(game)
        self.definitions = {mention.at: mention.defines for mention in mentions if mention.defines}
        self.mentions: dict[Meaning, list[Mention]] = defaultdict(list)
        for mention in mentions:
            self.mentions[mention.means].append(mention)
        #: Many mentions share a meaning, so going through these costs less than going through those.
        self.meanings: dict[Symbol, list[Meaning]] = defaultdict(list)
        for meaning in self.mentions:
            for symbol in meaning:
                self.meanings[symbol].append(meaning)
