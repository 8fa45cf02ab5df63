"""YAML in and out. This is the only module that knows the libraries.

Two parsers give the same events, and neither decides what a value means. libyaml is ten times as fast.
ruamel knows more of YAML 1.2 and says more about a mistake, so it reads whatever libyaml cannot.
"""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import yaml as libyaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.scalarstring import LiteralScalarString, SingleQuotedScalarString

from tenplus.rules.decoding import clean_text, decode_text, plain_dashes, plain_if_an_id, unfenced
from tenplus.rules.problems import Address, PackError, Problem

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 250_000  # with every alias written out

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
# Text that a block keeps exactly: several lines, none padded with spaces.
_LINES = re.compile(r"(?!.*(?: \n|\n |[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029]))(?=.*\n)\S.*\S", re.DOTALL)
_FIRST_KEY = re.compile(r"^\w+:(?: |$)", re.MULTILINE)
_QUOTE_IT = "If it is part of the text, put quotes around the text."
_LINE_UP = "Line it up with the lines that it belongs with, using spaces."
# What the parser says, what that means, and what to do. The first that matches is used.
_PLAIN_WORDS = [
    (r"\\t", "this line has a tab", "Use spaces instead."),
    ("escape", "a backslash in double quotes starts a code", "Write it twice, or use single quotes."),
    (
        "mapping values",
        "there is a colon where none can be",
        f"{_QUOTE_IT} If it follows a name, the line may be indented too far.",
    ),
    (
        "sequence entries",
        "a list cannot start in the middle of a line",
        f"Start a new line at the dash. {_QUOTE_IT}",
    ),
    (
        "expected ':'",
        "this line needs a name, a colon and a space, as in “name: Dig”",
        "If it carries on the text above, indent it further.",
    ),
    (
        "block end.*scalar",
        "this text belongs to nothing",
        "If only a part of the text is in quotes, put single quotes around all of it. Or mend its indent.",
    ),
    (r"block end.*'[-?<]", "this line is indented wrongly", _LINE_UP),
    (
        "expected ',' or|stream end",
        "a list in brackets lacks a comma or its closing bracket",
        "Add it, or put quotes around text that holds a bracket.",
    ),
    ("", "a sign here has a special meaning, as @ % & * ! ? | > and brackets do", _QUOTE_IT),
]
# Where the parsers part ways: tabs, rare line ends, tags, and an alias that runs into punctuation.
_READ_DIFFERENTLY = re.compile(r"[\t\x85\u2028\u2029]|(?<![^\s\[{,:?])(?:![^=]|[&*][\w-]{1,99}[:?%@`])")
_NODES = ("AliasEvent", "ScalarEvent", "SequenceStartEvent", "MappingStartEvent")
_INTEGER = re.compile(r"[-+]?[0-9]{1,12}")


@dataclass
class Document:
    """Plain data, with the file and line that each part came from."""

    data: Any
    file: str
    places: dict[Address, tuple[str, int]] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    #: How many values its text holds, with every alias written out.
    values: int = 0

    def problem(self, address: Address, message: str, fix: str = "", *, warning: bool = False) -> Problem:
        while address and address not in self.places:
            address = address[:-1]
        file, line = self.places.get(address, (self.file, None))
        return Problem(file, line, message, fix, "warning" if warning else "error")


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), str(path))


def read_text(path: Path) -> str:
    """A YAML file's text, in whatever encoding it was saved."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError([Problem(str(path), None, f"Cannot read it: {error.strerror}.")]) from None
    return text_in(data, str(path))


def text_in(data: bytes, file: str) -> str:
    if len(data) > MAX_BYTES:
        raise _too_large(file)
    return decode_text(data)


def parse_yaml(text: str, file: str, lines_above: int = 0) -> Document:
    """`lines_above` is for a text that starts some way down its file."""
    if len(text) > MAX_BYTES:
        raise _too_large(file)
    text = readable(text)
    first_line = lines_above + 1
    if not _READ_DIFFERENTLY.search(text):
        with suppress(libyaml.YAMLError, ValueError):
            return _Builder(libyaml.parse(text, libyaml.CBaseLoader), text, file, first_line).build()
    try:
        return _Builder(YAML(typ="safe", pure=True).parse(text), text, file, first_line).build()
    except MarkedYAMLError as error:
        problem = _not_yaml(error, text, file, first_line)
    except (YAMLError, ValueError, OverflowError, AssertionError):
        problem = Problem(
            file, None, "Not a YAML text file: it holds characters or directives that YAML forbids."
        )
    raise PackError([problem])


def readable(text: str) -> str:
    """A text as the parsers get it. Every line keeps its number."""
    return _untitled(unfenced(clean_text(text)))


def events_in(text: str) -> list[Any]:
    """The parser's events for a readable text that is known to parse."""
    if not _READ_DIFFERENTLY.search(text):
        with suppress(libyaml.YAMLError, ValueError):
            return list(libyaml.parse(text, libyaml.CBaseLoader))
    return list(YAML(typ="safe", pure=True).parse(text))


def dump_yaml(data: Any) -> str:
    yaml = YAML()
    yaml.width = 110
    yaml.indent(mapping=2, sequence=4, offset=2)
    out = io.StringIO()
    yaml.dump(_styled(data), out)
    return re.sub(r" +\n", "\n", out.getvalue())


def _styled(data: Any) -> Any:
    if isinstance(data, dict):
        return CommentedMap((key, _styled(value)) for key, value in data.items())
    if isinstance(data, list | tuple):
        items = CommentedSeq(_styled(item) for item in data)
        if all(
            isinstance(item, int) or (isinstance(item, str) and re.fullmatch(r"[\w-]+", item))
            for item in data
        ):
            items.fa.set_flow_style()
        return items
    if isinstance(data, str) and (_INTEGER.fullmatch(plain_dashes(data)) or data.lower() in _WORDS):
        return SingleQuotedScalarString(data)  # We read more as numbers than YAML does, such as −1.
    return LiteralScalarString(data) if isinstance(data, str) and _LINES.fullmatch(data) else data


def _untitled(text: str) -> str:
    """The text with any title above its first key blanked, so that every line keeps its number."""
    key = _FIRST_KEY.search(text)
    above = text[: key.start()] if key else ""
    if ":" in re.sub("#.*", "", above) or not above.lstrip()[:1].isalnum():
        return text
    return "\n" * above.count("\n") + text[len(above) :]


def _not_yaml(error: MarkedYAMLError, text: str, file: str, first_line: int) -> Problem:
    # The parser finds an open quote or bracket only lines later, but the mistake is where it opened.
    context, problem = error.context or "", error.problem or ""
    in_quotes, in_brackets = "quoted" in context and "escape" not in problem, "flow" in context
    mark = error.context_mark if in_quotes or "simple key" in context else error.problem_mark
    problem, fix = next((plain, fix) for said, plain, fix in _PLAIN_WORDS if re.search(said, problem))
    if mark is None:
        return Problem(file, None, f"Not valid YAML: {problem}.", fix)
    line = [*text.split("\n"), ""][mark.line]
    if in_quotes:
        problem, fix = "this quote is never closed", "Add the closing quote."
    elif re.search("[:-] +[“‘]", line):
        fix = 'Curly quotes do not mark text. Use straight ones, like "this".'
    elif in_brackets and error.context_mark and error.context_mark.line < mark.line:
        fix = f"Is the bracket on line {error.context_mark.line + first_line} closed? {fix}"
    return Problem(file, mark.line + first_line, f"Not valid YAML: {problem}.", fix)


def _too_large(file: str) -> PackError:
    return PackError([Problem(file, None, f"It is larger than the limit of {MAX_BYTES // 1_000_000} MB.")])


def _kind(event: Any) -> str:
    """Each parser has its own classes of event, with the same names."""
    return type(event).__name__


class _Builder:
    """Builds from the parser's events, so that limits apply before the work is done and no tag is obeyed."""

    def __init__(self, events: Iterable[Any], text: str, file: str, first_line: int) -> None:
        self.text = text
        self.first_line = first_line
        self.document = Document(None, file)
        self.events = iter(events)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def build(self) -> Document:
        for event in self.events:
            if _kind(event) in _NODES:
                if self.document.data is not None:
                    self.fail(event, "A second YAML document starts here.", "Remove the --- line.")
                self.document.data = self.node(event, ())
        self.document.values = self.values
        return self.document

    def fail(self, event: Any, message: str, fix: str = "") -> NoReturn:
        raise PackError([Problem(self.document.file, event.start_mark.line + self.first_line, message, fix)])

    def node(self, event: Any, address: Address) -> Any:
        self.document.places.setdefault(
            address, (self.document.file, event.start_mark.line + self.first_line)
        )
        before = self.values
        self.values += 1
        if len(address) > MAX_DEPTH:
            self.fail(event, f"This is nested deeper than the limit of {MAX_DEPTH}.")
        kind = _kind(event)
        if kind == "AliasEvent":
            value = self.alias(event)
        elif kind == "ScalarEvent":
            value = self.scalar(event)
        elif kind == "SequenceStartEvent":
            value = self.sequence(address)
        else:
            value = self.mapping(address)
        if self.values > MAX_VALUES:
            self.fail(
                event, f"The file holds more than the limit of {MAX_VALUES:,} values, aliases included."
            )
        if event.anchor and kind != "AliasEvent":
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            fix = "Put quotes around text that starts with *."
            self.fail(event, f"Nothing above is marked &{event.anchor}.", fix)
        value, size = self.anchors[event.anchor]
        self.values += size
        return value

    def sequence(self, address: Address) -> list[Any]:
        items: list[Any] = []
        while _kind(event := next(self.events)) != "SequenceEndEvent":
            items.append(self.node(event, (*address, len(items))))
        return items

    def mapping(self, address: Address) -> dict[str, Any]:
        result: dict[str, Any] = {}
        while _kind(event := next(self.events)) != "MappingEndEvent":
            if _kind(event) != "ScalarEvent":
                self.fail(
                    event,
                    "A name is needed before the colon.",
                    "Put quotes around text that starts with a brace.",
                )
            key = plain_if_an_id(event.value)
            if key in result:
                self.fail(event, f"{key} is given twice here.", "Remove or rename one.")
            self.document.places[(*address, key)] = (
                self.document.file,
                event.start_mark.line + self.first_line,
            )
            result[key] = self.node(next(self.events), (*address, key))
        # YAML's "<<: *name" borrows the keys that are not given here.
        borrowed = result.pop("<<", [])
        for other in borrowed if isinstance(borrowed, list) else [borrowed]:
            if not isinstance(other, dict):
                message = "<< needs something to borrow from, as in “<<: *name”."
                raise PackError([self.document.problem((*address, "<<"), message)])
            result = other | result
        return result

    def scalar(self, event: Any) -> Any:
        text: str = event.value
        if re.search("[\0\ud800-\udfff]", text):
            self.fail(event, "This text holds an escape that is no character.")
        if event.style:
            return text
        end = event.end_mark.index
        if " " in text and re.match(r" #\S", self.text[end : end + 3]):
            self.document.warnings.append(
                Problem(
                    self.document.file,
                    event.end_mark.line + self.first_line,
                    "The # cuts this text short.",
                    "Put quotes around it.",
                    "warning",
                )
            )
        if _INTEGER.fullmatch(number := plain_dashes(text)):
            return int(number)
        return _WORDS.get(text.lower(), text)
