"""Moves among prose, in odd markup, or spelled out."""

import pytest

from tenplus import games
from tenplus.importing import Base, Options, import_sheets, pasted

RESULTS = "On a 10+, it holds. On a 7-9, it creaks."
DIG = f"When you dig, roll+Grit. {RESULTS}"
PEER = f"When you look down, roll+Wits. {RESULTS}"
LIST = "\n- fast\n- deep\n- quiet"
TWO = {"Dig In": ["Grit"], "Peer Down": ["Wits"]}
LATEX = r"""\documentclass{article}
\newcommand{\stat}[1]{\textsc{#1}}
\begin{document}
\section{Basic Moves} % still a draft
\subsection*{Dig In}\label{dig}
When you \textbf{dig \emph{hard}}, roll+\stat{Grit}. \textbf{On a 10+}, pick 2. On a 7--9, pick 1:
\begin{itemize}[nosep]
  \item 50\% faster
  \item pick \& spade stay sharp
\end{itemize}
\begin{move}{Peer Down}
When you look down, roll+Wits. On a 10+, it holds. On a 7--9, it creaks.
\end{move}
\end{document}"""

SHEETS = {
    "spaced capitals": (
        f"D I G  I N\n{DIG}\n\nP EER D OWN\n{PEER}",
        {"DIG IN": ["Grit"], "PEER DOWN": ["Wits"]},
    ),
    "a stat before the name": (f"Grit: Dig In\n{DIG}\n\nWits: Peer Down\nWhen you look.\n{RESULTS}", TWO),
    "latex": (LATEX, TWO),
    "a comment": (
        f"Dig In\n{DIG}\n\nMolly\nWhen I ran this, we had to roll+Grit on a 7-9.",
        {"Dig In": ["Grit"]},
    ),
    "a byline": (f"# Dig In\nPosted by Molly\n\n{DIG}\n# Peer Down\n{PEER}", TWO),
    "a lead-in": (f"Take this example of mine:\n\n{DIG}", {"Dig": ["Grit"]}),
    "a name and a dash": (f"Peer Down\n{PEER}\n\nDig In - The face is hard. Roll +Grit. {RESULTS}", TWO),
    "prose before the roll": (f"Peer Down\n{PEER}\nDig In\nThe face is hard.\nSo roll +Grit. {RESULTS}", TWO),
    "one line with rules in it": (
        f"THE MOVES DIG {DIG} {'_' * 30} Peer Down {PEER}",
        {"DIG": ["Grit"], "Peer Down": ["Wits"]},
    ),
    "a name that starts with A": (
        f"Dig In: {DIG}\n\nA Good Nose: You smell gas.\n\nPeer Down: {PEER}",
        TWO | {"A Good Nose": []},
    ),
    "a case is no move": (f"Dig In: {DIG}\n\nIn Clay: {RESULTS}\n\nPeer Down: {PEER}", TWO),
    "a late trigger": (
        f"Dig In\n{DIG}\n\nPit Pony\nThe mine keeps an old grey pony. When it shies, gas is near.",
        {"Dig In": ["Grit"], "Pit Pony": []},
    ),
    "an essay": (
        f"# Notes\n## Why Mines\nMines are dark. When lamps fail, tales begin.\n# Moves\n## Dig In\n{DIG}",
        {"Dig In": ["Grit"]},
    ),
}


def read(text, **options):
    return import_sheets([pasted(text)], Options(**options))


def dig(body, **options):
    return read(f"Dig\nWhen you dig, roll+Grit. {body}", **options)


@pytest.mark.parametrize(("text", "moves"), SHEETS.values(), ids=SHEETS)
def test_the_moves_are_found(text, moves):
    assert {move.name: list(move.stats) for move in read(text).moves} == moves


def test_latex_leaves_no_commands():
    move = read(LATEX).data["moves"]["dig-in"]
    assert (move["group"], move["trigger"]) == ("Basic Moves", "When you dig hard")
    assert list(move["options"].values()) == ["50% faster", "pick & spade stay sharp"]


@pytest.mark.parametrize(("group", "name"), [("====== ", "==== "), ("=", "=="), ("== ", "=== ")])
def test_each_wiki_ranks_headings_its_own_way(group, name):
    heads = [(group, "Pit Moves", ""), (name, "Dig", DIG), (group, "Town Moves", ""), (name, "Peer", PEER)]
    text = "\n".join(f"{signs}{title}{signs[::-1]}\n{body}" for signs, title, body in heads)
    assert [(move.name, move.group) for move in read(text).moves] == [
        ("Dig", "Pit Moves"),
        ("Peer", "Town Moves"),
    ]


@pytest.mark.parametrize(
    "body",
    [
        f"On a ten or more, pick 2. On a seven to nine, pick 1. On six or less, run.{LIST}",
        f"\nTen-plus: pick 2.\nSeven-nine: pick 1.{LIST}",
        "On a 10+, pick 2. On a 7-9, pick 1: go fast. go deep. go quietly.",
        "On a 10+, ask 2. On a 7-9, ask 1. Be brief. Who dug this? How deep? Why here?",
    ],
)
def test_picks_are_found(body):
    assert dig(body).moves[0].pick == {"10+": 2, "7-9": 1}


@pytest.mark.parametrize(
    "rule",
    ["if it is dry choose 2, otherwise 1", "choose 1, or 2 if it is dry", "choose 1. If it is dry, choose 2"],
)
def test_a_count_with_a_condition_is_a_doubt_and_allows_either(rule):
    result = dig(f"On a hit, {rule}:{LIST}")
    assert result.data["moves"]["dig"]["results"]["10+"][1] == {"choose_up_to": 2}
    assert ["has a condition" in note.message for note in result.warnings if note.kind == "doubt"] == [True]


@pytest.mark.parametrize("rule", ["choose 1-3", "choose 2–3 of these", "it is 1-3 of the following"])
def test_a_range_of_picks_is_not_read_as_its_highest_count(rule):
    assert dig(f"On a hit, {rule}:{LIST}").data["moves"]["dig"]["results"]["10+"][1] == {"choose_up_to": 3}


def test_a_list_belongs_to_the_pick_that_leads_into_it():
    sheet = f"Goals\nWhen you set out, choose two goals. When you meet a goal, choose one:{LIST}"
    assert import_sheets([pasted(sheet)]).data["moves"]["goals"]["do"] == [{"choose": 1}]


def test_a_condition_goes_through_the_game_s_own_procedure():
    base = Base("chasing-adventure", games.load("chasing-adventure").data)
    results = dig("On a 10+, inflict a condition. On a 7-9, you take a condition.", into=base).data["moves"][
        "dig"
    ]["results"]
    assert results["10+"][1] == {"call": "take-condition", "for": "target"}
    assert results["7-9"][1] == {"call": "take-condition"}


def test_how_to_spend_hold_is_not_shown_above_the_roll():
    move = dig("On a 10+, hold 3. On a 7-9, hold 1.\nSpend your hold to ask about the seam.").data["moves"][
        "dig"
    ]
    assert ("text" in move, move["spend"]) == (False, "Spend your hold to ask about the seam.")
