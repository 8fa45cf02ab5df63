"""A game with all its mentions, indexed by what they mean."""

from collections import defaultdict
from collections.abc import Iterator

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


class Losses:
    """Which mentions are left meaning nothing, as things go one by one."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        #: What still holds up each meaning. Where a choice stands for a stat, only the stat does.
        self._left = {
            meaning: {symbol for symbol in meaning if not symbol.follows} or set(meaning)
            for meaning in survey.mentions
        }
        #: The mentions that are plainly about one choice, though others have its id.
        self._about: dict[Symbol, list[Mention]] = defaultdict(list)
        for meaning, mentions in survey.mentions.items():
            if all(symbol.sort == "choice" for symbol in meaning):
                for mention in mentions:
                    for home in mention.near:
                        self._about[Symbol("choice", mention.word, home)].append(mention)

    def after(self, gone: Symbol) -> Iterator[Mention]:
        yield from self._about[gone]
        for meaning in self._survey.meanings[gone]:
            if gone in self._left[meaning]:
                self._left[meaning].remove(gone)
                if not self._left[meaning]:
                    yield from self._survey.mentions[meaning]
