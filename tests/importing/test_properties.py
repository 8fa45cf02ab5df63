"""Whatever comes in, a playable pack or a refusal comes out."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tenplus.authoring.merging import merge_import
from tenplus.games import load_text
from tenplus.importing import SheetError, Upload, import_sheets

SHEETS = sorted((Path(__file__).parent / "sheets").glob("*.txt"))
LINES = [line for sheet in SHEETS for line in sheet.read_text(encoding="utf-8").splitlines()]
SCRAPS = [
    "On a 12+,",
    "6-",
    "roll+",
    "choose 9",
    "hold 2.",
    "For NPCs:",
    "{",
    "**",
    "# ",
    "•",
    ":",
    "\n",
    "\n\n",
]
quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def check(upload):
    try:
        result = import_sheets([upload])
    except SheetError as error:
        assert "playable" not in str(error)
        return
    assert load_text(result.yaml).data == result.data
    assert import_sheets([upload]) == result
    assert merge_import(result.data, result.data).data == result.data


@quick
@given(
    st.lists(
        st.sampled_from(LINES).map("{}\n".format) | st.sampled_from(SCRAPS) | st.text(max_size=6),
        min_size=5,
        max_size=30,
    )
)
def test_shuffled_sheets(parts):
    check(Upload("sheet.txt", " ".join(parts).encode()))


PLAYBOOK_LINES = [
    line
    for name in ("ferryman.txt", "saltmarsh.md")
    for line in (Path(__file__).parent / "playbooks" / name).read_text(encoding="utf-8").splitlines()
]


@settings(quick, max_examples=40)
@given(st.lists(st.integers(0, len(PLAYBOOK_LINES) - 1), min_size=3, max_size=10))
def test_shuffled_playbooks(starts):
    lines = [line for start in starts for line in PLAYBOOK_LINES[start : start + 9]]
    check(Upload("sheet.md", "\n".join(lines).encode()))


FIELDS = ["description", "rollType", "rollFormula", "rollMod", "moveResults", "success", "partial", "value"]
FIELDS += ["choices", "choiceSets", "stats", "label", "moveType", "uuid"]
leaves = st.none() | st.integers() | st.sampled_from(["ask", "prompt", "formula", *LINES])
values = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=8,
)


@quick
@given(st.dictionaries(st.sampled_from(FIELDS), values, max_size=6))
def test_foundry_documents_of_any_shape(system):
    documents = [{"type": kind, "name": "Dig", "system": system} for kind in ("move", "playbook")]
    check(Upload("module.json", json.dumps(documents).encode()))
