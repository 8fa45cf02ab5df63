"""New YAML, to go among what an author has written."""

import json
import re
from typing import Any

#: Text that reads as itself without quotes, even between brackets.
_PLAIN = re.compile(
    r"(?!(?:true|false|null)$)[a-z](?:[\w'’.()+/=<>-]| (?! |$))*|[0-9]+(?:\+|-[0-9]*)", re.IGNORECASE
)
_UNPRINTABLE = re.compile("[\x7f-\xa0\u2007\u2009\u200b\u2028\u2029\u202f\ufeff\ufffe\uffff]")


def on_one_line(value: Any) -> str:
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{on_one_line(key)}: {on_one_line(item)}" for key, item in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(on_one_line, value)) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    return _UNPRINTABLE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(value, ensure_ascii=False))


def indented(text: str, margin: int) -> str:
    return "\n".join(" " * margin + line if line else "" for line in text.split("\n"))
