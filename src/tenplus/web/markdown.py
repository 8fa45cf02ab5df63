"""Markdown that people wrote, as HTML that can run nothing and fetch nothing from elsewhere.

A short text can ask for a vast page, so formatting stops at a limit, and the text is then shown as typed.
"""

import re
import time
from collections.abc import Iterator

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from tenplus.campaigns import limits

# A picture goes by its id and not its address, which changes when a campaign is restored.
_PICTURE = re.compile(r"picture:([A-Za-z0-9_-]{1,64})")
_ATTRIBUTES = {"a": {"href", "title"}, "img": {"src", "alt"}, "ol": {"start"}}
_AS_TYPED = Markup('<p class="notice">This is shown as typed, because {reason}.</p><pre>\n{text}</pre>')


class _PastLimit(Exception):
    """Its message is the reason, to follow "because"."""


def render(text: str, campaign: str = "", top: int = 3) -> Markup:
    """Headings begin at the level `top`, to fit under the page's own.

    This can take a second or two, so a server calls it through `markdown_queue`.
    """
    try:
        tokens = _parse(text)
    except _PastLimit as reason:
        return as_typed(text, str(reason))
    _fit_headings(tokens, top)
    for token in tokens:
        if token.children:
            token.children = [new for child in token.children for new in _ours_only(child, campaign)]
    html = _PARSER.renderer.render(tokens, _PARSER.options, {})
    return Markup(nh3.clean(html, attributes=_ATTRIBUTES, url_schemes={"http", "https", "mailto"}))


def as_typed(text: str, reason: str) -> Markup:
    """The text with no formatting, under a line that says why."""
    return _AS_TYPED.format(reason=reason, text=text)


def _parse(text: str) -> list[Token]:
    tokens = _PARSER.parse(text, {"deadline": time.thread_time() + limits.MARKDOWN_SECONDS})
    # The parser drops whatever is nested past its limit.
    if any(_opens_deepest_level(token) for token in tokens):
        raise _PastLimit("its lists or quotations are nested too deeply")
    # Each use of a link's definition repeats the whole address.
    if sum(map(len, _addresses_and_titles(tokens))) > limits.MARKDOWN_LINKS_TEXT:
        raise _PastLimit(f"its links come to more than {limits.MARKDOWN_LINKS_TEXT:,} characters")
    return tokens


def _opens_deepest_level(token: Token) -> bool:
    return token.type in ("list_item_open", "blockquote_open") and token.level + 1 >= limits.MARKDOWN_NESTING


def _addresses_and_titles(tokens: list[Token]) -> Iterator[str]:
    for token in tokens:
        for child in token.children or ():
            yield from map(str, child.attrs.values())


def _check_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A rule that matches nothing. The parser tries it at each block, line and row of a table."""
    # A table's short rows are filled out with empty cells, so its parts can far outnumber its characters.
    if len(state.tokens) > limits.MARKDOWN_PARTS:
        raise _PastLimit("its tables or lists are too large")
    _check_time(state.env["deadline"])
    return False


def _check_inline(state: StateInline, silent: bool) -> bool:
    """A rule that matches nothing. The parser tries it at each mark within a line."""
    _check_time(state.env["deadline"])
    return False


def _check_time(deadline: float) -> None:
    if time.thread_time() > deadline:
        raise _PastLimit("formatting it takes too long")


def _fit_headings(tokens: list[Token], top: int) -> None:
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(top + levels.index(token.tag), 6)}"


def _ours_only(token: Token, campaign: str) -> list[Token]:
    """A picture from another site becomes a link to it."""
    if token.type != "image":
        return [token]
    source = str(token.attrs["src"])
    if picture := _PICTURE.fullmatch(source):
        token.attrs["src"] = f"/api/v1/campaigns/{campaign}/pictures/{picture[1]}"
        return [token]
    words = Token("text", "", 0, content=token.content or "a picture")
    return [Token("link_open", "a", 1, attrs={"href": source}), words, Token("link_close", "a", -1)]


def _bounded_parser() -> MarkdownIt:
    parser = MarkdownIt("js-default", {"html": False, "breaks": True, "maxNesting": limits.MARKDOWN_NESTING})
    # "alt" names the blocks that try a rule at each of their lines. A table goes by "blockquote".
    every_block = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "limits", _check_block, {"alt": every_block})
    parser.inline.ruler.before("text", "limits", _check_inline)
    return parser


_PARSER = _bounded_parser()
