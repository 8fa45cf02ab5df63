"""Sentences with their conditions, gathered into paragraphs so that no two cases run together."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tenplus.rules.wording.cases import Case
from tenplus.rules.wording.grammar import capital, sentence

_YOU = re.compile(r"^you (?!must |may |no longer |and |are )")


@dataclass(frozen=True)
class Piece:
    """A sentence or a list. `paragraphs` gives the same for whole paragraphs."""

    cases: tuple[Case, ...] = ()
    text: str = ""
    options: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    #: Its text is a clause of ours, with no capital or full stop yet, and not the author's words.
    is_ours: bool = False
    #: It ends in a choice from the move's own list.
    picks_from_move: bool = False

    def __bool__(self) -> bool:
        return bool(self.text or self.options or self.offers)


def paragraphs(pieces: Sequence[Piece]) -> list[Piece]:
    """A new one starts with each case and after each list. The offers come last."""
    found: list[Piece] = []
    for _, run in groupby((piece for piece in pieces if piece.text or piece.options), key=_conditions):
        found += map(_paragraph, _ending_at_lists(run))
    if offers := tuple(dict.fromkeys(offer for piece in pieces for offer in piece.offers)):
        found[-1:] = [replace(found[-1] if found else Piece(), offers=offers)]
    return found


def in_one_line(opening: str, pieces: Sequence[Piece]) -> str:
    """An option or an offer, with all that follows from it."""
    sentences = []
    for each in paragraphs(pieces):
        listed = "; ".join(option.rstrip(".") for option in each.options)
        sentences.append(f"{each.text.rstrip('.:')}: {listed}.".lstrip(": ") if listed else each.text)
        sentences += [sentence(f"if it applies: {offer}") for offer in each.offers]
    rest = " ".join(filter(None, sentences))
    return f"{sentence(opening)} {rest}".strip() if rest else opening


def _conditions(piece: Piece) -> list[str]:
    return [case.words for case in piece.cases]


def _ending_at_lists(pieces: Iterable[Piece]) -> list[list[Piece]]:
    runs: list[list[Piece]] = [[]]
    for piece in pieces:
        if runs[-1] and runs[-1][-1].options:
            runs.append([])
        runs[-1].append(piece)
    return runs


def _paragraph(pieces: list[Piece]) -> Piece:
    told = [piece for piece in pieces if piece.text]
    texts = list(_clauses(told))
    opening = _opening(pieces[0].cases) if told else ""
    if opening and len(told) == 1 and told[0].is_ours:
        return Piece(pieces[0].cases, sentence(f"{opening}, {texts[0]}"), pieces[-1].options)
    texts = [sentence(text) if piece.is_ours else text for piece, text in zip(told, texts, strict=True)]
    text = " ".join([*map(_ended, texts[:-1]), *texts[-1:]])
    return Piece(pieces[0].cases, f"{opening}: {text}" if opening else text, pieces[-1].options)


def _clauses(pieces: list[Piece]) -> Iterator[str]:
    """A book says "Hold 3" for "you hold 3", until it has spoken of someone else."""
    is_about_you = True
    for piece in pieces:
        is_about_you &= not (piece.is_ours and piece.text.startswith(("the ", "they ", "each ", "everyone ")))
        yield _YOU.sub("", piece.text) if piece.is_ours and is_about_you else piece.text


def _opening(cases: Sequence[Case]) -> str:
    """Such as "For each PC, if they are hurt and you are near"."""
    words = ""
    for before, case in zip([None, *cases], cases, strict=False):
        if case.is_said:
            continue
        if words and before and before.words.startswith("if ") and case.words.startswith("if "):
            words += f", and {case.words}"
        else:
            words += f", {case.words}" if words else case.words
    return capital(words)


def _ended(text: str) -> str:
    """The author's words, kept from running into the next sentence."""
    return f"{text}." if text[-1].isalnum() else text
