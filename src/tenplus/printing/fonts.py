"""Typst's fonts, and the characters that none of them can draw."""

import re
import unicodedata
from functools import cache

import typst

# Accents, joiners and spaces draw nothing by themselves.
_NEVER_ALONE = ("Mn", "Mc", "Me", "Cf", "Cc", "Zs", "Zl", "Zp")
_SPECIMEN = b'#text(font: "Libertinus Serif", sys.inputs.characters)'
# Typst quotes the character, or for a rare one its number.
_COMPLAINT = re.compile(r'the text `"(?:\\u\{([0-9a-f]+)\}|(.))"` could not be displayed')


@cache
def installed() -> typst.Fonts:
    """Typst brings the face that we use. The system's own fill in for other scripts."""
    return typst.Fonts()


def lacking(text: str) -> str:
    """Each character of the text that would be printed as a box, in order."""
    unusual = [each for each in dict.fromkeys(text) if _may_be_lacking(each)]
    if not unusual:
        return ""
    # Typst says nothing of a box in an ordinary PDF, but refuses to put one in a PDF/A.
    try:
        typst.compile(
            _SPECIMEN,
            font_paths=installed(),
            sys_inputs={"characters": "\n".join(unusual)},
            pdf_standards="a-2b",
            timestamp=0,
        )
    except typst.TypstError as error:
        complaints = _COMPLAINT.findall(error.diagnostic)
        refused = {character or chr(int(number, 16)) for number, character in complaints}
        return "".join(each for each in unusual if each in refused)
    return ""


def _may_be_lacking(character: str) -> bool:
    return not character.isascii() and unicodedata.category(character) not in _NEVER_ALONE
