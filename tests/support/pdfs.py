"""Reading back what was printed."""

from dataclasses import dataclass
from functools import cached_property

import pypdfium2
from pypdfium2 import raw


@dataclass
class Reading:
    pages: list[str]
    paper: tuple[int, int]  # in points
    smallest: float
    margin: float  # the least distance from any letter to an edge
    pictures: int

    def __contains__(self, words: str) -> bool:
        """Wherever the lines happen to break."""
        return "".join(words.split()) in self._unspaced

    @cached_property
    def _unspaced(self) -> str:
        return "".join("".join(self.pages).split())


def text(pdf: bytes) -> str:
    """Just the text, without its spaces. For a long PDF this is much quicker than `read`."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    return "".join("".join(pages).replace("\ufffe", "-").split())


def read(pdf: bytes) -> Reading:
    pages, sizes, margins, pictures = [], [], [], 0
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            (width, height), text = page.get_size(), page.get_textpage()
            pages.append(text.get_text_range().replace("\ufffe", "-"))
            pictures += len(list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])))
            for n in range(text.count_chars()):
                if not raw.FPDFText_IsGenerated(text, n):
                    left, bottom, right, top = text.get_charbox(n)
                    sizes.append(raw.FPDFText_GetFontSize(text, n))
                    margins.append(min(left, bottom, width - right, height - top))
    return Reading(pages, (round(width), round(height)), min(sizes), min(margins), pictures)
