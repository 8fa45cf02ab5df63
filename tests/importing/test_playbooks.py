"""Playbooks, character sheets and the GM's screen, from a sheet to the table."""

import copy
import io
import tomllib
from functools import cache
from pathlib import Path

import docx
import pytest
import typst

from tenplus import SeededDice, Table, commands
from tenplus.authoring.merging import merge_import
from tenplus.engine.views.walk import walk
from tenplus.games import load_text
from tenplus.importing import Base, Options, SheetError, Upload, import_sheets, limits, pasted, report

FOLDER = Path(__file__).parent / "playbooks"
LANGUAGES = tomllib.loads((FOLDER / "languages.toml").read_text(encoding="utf-8"))
WADE = "Wade\nWhen you cross water, roll +Grit. On a 10+, you land dry. On a 7-9, you land soaked.\n\n"


def text_of(name):
    return (FOLDER / name).read_text(encoding="utf-8")


@cache
def imported(name, text=""):
    return import_sheets([Upload(name, (text or text_of(name)).encode())])


def book(name, id):
    return imported(name).data["playbooks"][id]


def starting(playbook):
    return [id for id, move in playbook["moves"].items() if move.get("starting")]


def only_book(text):
    [playbook] = import_sheets([pasted(text)]).data["playbooks"].values()
    return playbook


def create(table, name, **answers):
    table.send(commands.CreateCharacter(name=name, answers=answers))
    return next(id for id, sheet in table.state.sheets.items() if sheet.name == name)


def test_a_plain_text_playbook_has_each_part_in_its_place():
    ferryman = book("ferryman.txt", "the-ferryman")
    assert ferryman["about"].startswith("Somebody") and ferryman["about"].endswith("bad winters.")
    assert ferryman["names"] == ["Osk", "Marl", "Tansy", "Brack", "Wil", "Dunya", "Perrin", "Sedge"]
    assert ferryman["looks"]["Wear"] == ["Oilskin wear", "patched wear", "borrowed wear"]
    assert ferryman["stats"][1] == {"grit": 1, "wits": 2, "charm": -1, "weird": 0}
    assert (ferryman["pick"], starting(ferryman)) == (2, ["ferryman-special-move"])
    assert ferryman["values"] == {"max_harm": 6, "gear": ["A flat boat", "Oddments worth 2-barter"]}
    assert ferryman["bonds"] == ["___ still owes you a fare.", "You pulled ___ out of the weir."]
    assert [advance.get("times", 1) for advance in ferryman["advances"].values()] == [1, 1, 2, 1, 1]
    lamplighter = book("ferryman.txt", "the-lamplighter")
    assert (lamplighter["pick"], starting(lamplighter)) == (1, ["kindle"])
    assert "choose" not in str(lamplighter["moves"]["kindle"])
    assert list(lamplighter["sheet"]) == ["oil"]
    assert not imported("ferryman.txt").notes


def test_a_character_is_made_and_advances():
    table = Table(load_text(imported("ferryman.txt").yaml), SeededDice(1))
    choices = {"moves": ["toll", "fog-friend"], "ask_gear_choose_one": "boathook-2-harm-reach"}
    osk = create(table, "Osk", playbook="the-ferryman", stat_line="2", **choices)
    assert table.sheet(osk)["wits"] == 2
    assert table.sheet(osk)["gear"][-1] == "Boathook (2-harm reach)"
    table.send(commands.Edit(osk, "xp", value=10))
    table.move(osk, "take-an-advance", answers={"taken": "the-ferryman.get-1-grit-max-3"})
    table.move(osk, "take-an-advance", answers={"taken": "the-ferryman.get-a-move-from-another-playbook"})
    table.answer(new_move="moth")
    assert (table.sheet(osk)["grit"], table.sheet(osk)["xp"]) == (2, 0)
    assert "moth" in table.sheet(osk)["moves"]


def test_levels_choices_and_hit_points_in_markdown():
    catcher = book("saltmarsh.md", "the-eel-catcher")
    moves = catcher["moves"]
    assert starting(catcher) == ["set-a-trap", "slippery", "old-recipes"]
    assert (moves["eel-talk"]["level"], moves["eel-king"]["level"]) == (2, 6)
    assert (moves["weir-builder"]["replaces"], moves["eel-king"]["needs"]) == ("bigger-baskets", ["eel-talk"])
    assert list(catcher["looks"]) == ["Hands", "Hat"]

    table = Table(load_text(imported("saltmarsh.md").yaml), SeededDice(1))
    stats = {"grit": 2, "wits": 1, "charm": -1}
    choices = {"ask_background": "poacher", "ask_drive": "greed-take-more-than", "ask_backstory": "Gran"}
    tull = table.sheet(create(table, "Tull", playbook="the-eel-catcher", **stats, **choices))
    nan = table.sheet(create(table, "Nan", playbook="the-bell-ringer", moves=["deaf-ear"], **stats))
    assert (tull["hp"], tull["damage"], nan["hp"], nan["damage"]) == (12, "d6", 8, "d4")
    assert "poacher" in tull["moves"] and "wardens-child" not in tull["moves"]
    assert tull["drive"] == "Greed: Take more than your share."
    assert tull["backstory"] == "Who taught you the tides? Gran"


def test_conditions_change_rolls():
    table = Table(load_text(imported("saltmarsh.md").yaml), SeededDice(1))
    ida = table.add("Ida", conditions=["soaked", "rattled"])
    assert table.move(ida, "wade", faces=(5, 5)).plays[0].roll.total == 8
    assert table.move(ida, "scan", faces=(6, 5, 1)).plays[0].roll.total == 6
    assert imported("saltmarsh.md").data["sheet"]["stress"]["max"] == 4


def test_the_gms_lists_are_on_the_screen_and_are_no_moves():
    data = imported("saltmarsh.md").data
    assert list(data["moves"]) == ["wade", "scan", "haggle"]
    screen = data["screen"]
    assert screen["agenda"] == ["Make the marsh feel alive", "Play to learn who stays"]
    assert screen["principles"][0] == {"name": "Let the tide turn", "text": "nothing stays dry."}
    assert list(screen["moves"]) == ["raise-the-water", "lose-the-path", "bring-in-the-fog"]
    assert screen["lists"]["Running the Game"][0]["name"] == "Pacing"


@pytest.mark.parametrize("line_end", ["\n", ""])
def test_html_however_its_lines_are_broken(line_end):
    data = imported("understudy.html", text_of("understudy.html").replace("\n", line_end)).data
    understudy = data["playbooks"]["understudy"]
    assert understudy["stats"] == [{"nerve": -1, "craft": 2, "heart": 0}]
    assert (understudy["pick"], starting(understudy)) == (2, ["team-moves", "opening-night"])
    assert data["sheet"]["luck"]["max"] == 7
    table = Table(load_text(imported("understudy.html").yaml), SeededDice(1))
    choices = {"moves": ["prompt", "step-in"], "ask_talents": ["mimicry", "quick-changes"]}
    ash = table.sheet(create(table, "Ash", playbook="understudy", raised="heart", **choices))
    assert (ash["heart"], ash["talents"]) == (1, ["Mimicry", "Quick changes"])


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language(code):
    result = import_sheets([pasted(LANGUAGES[code])])
    [playbook] = result.data["playbooks"].values()
    first, second, third = playbook["moves"]
    assert result.language == code
    assert playbook["names"] == ["Osk", "Marl", "Tansy"]
    assert [len(looks) for looks in playbook["looks"].values()] == [3]
    assert [list(line.values()) for line in playbook["stats"]] == [[2, 1, -1]]
    assert (starting(playbook), playbook["pick"], playbook["moves"][third]["replaces"]) == (
        [first],
        1,
        second,
    )
    assert [rule["max"] for rule in result.data["sheet"].values() if rule.get("show") == "pool"] == [12]
    assert len(playbook["values"]["gear"]) == 2
    raised, learned = playbook["advances"].values()
    assert raised["do"][0]["if"].endswith("< 3") and "!=" in str(learned["do"])
    assert len(result.data["screen"]["moves"]) == 2


MOVES = "".join(f"\n{name}\nWhen you {name.lower()}, take +1 forward.\n" for name in ("Dig", "Row", "Sing"))


@pytest.mark.parametrize(
    ("said", "starts", "picks"),
    [
        ("You start with Dig, and choose one more.", ["dig"], 1),
        ("You start with Dig and Row.", ["dig", "row"], None),
        ("You get Sing and two others.", ["sing"], 2),
        ("You start with these moves:", ["dig", "row", "sing"], None),
        ("You get these two, and choose one more:", ["dig", "row"], 1),
        ("You get all the basic moves, plus two Pilot moves.", [], 2),
        ("Start with two of these.", [], 2),
        ("At character creation, pick three:", [], 3),
    ],
)
def test_ways_to_say_which_moves(said, starts, picks):
    playbook = only_book(f"The Pilot\n\nPilot Moves\n{said}\n{MOVES}")
    assert (starting(playbook), playbook.get("pick")) == (starts, picks)


def test_options_with_rules_are_moves_and_others_are_words():
    tricks = (
        "## Tricks\n\nPick one.\n\n- [ ] When you dive, take +1 forward.\n- [ ] When you roll over, hold 1."
    )
    fears = "## Fears\n\nPick one.\n\n- [ ] Fog\n- [ ] Gulls\n\nWhen you face your fear, mark XP."
    sheet = f"# The Pilot\n\n## Starting Moves\n\n#{tricks}\n\n#{fears}"
    playbook = imported("pilot.md", sheet).data["playbooks"]["the-pilot"]
    assert starting(playbook) == ["tricks", "fears"]
    assert playbook["ask"]["ask_tricks"]["among"] == ["dive", "roll-over"]
    assert playbook["ask"]["ask_fears"]["choices"] == {"fog": "Fog", "gulls": "Gulls"}


def test_either_of_two_moves_is_a_question():
    playbook = only_book(f"The Pilot\n\nPilot Moves\nYou start with either Dig or Sing.\n{MOVES}")
    assert [question["among"] for question in playbook["ask"].values()] == [["dig", "sing"]]


def test_an_advanced_move_comes_with_an_advance_and_not_at_first():
    later = "Advanced Moves\n\nSoar\nWhen you soar, look down.\n\nAdvances\n- Take another Pilot move"
    sheet = f"The Pilot\n\nPilot Moves\nChoose one.\n{MOVES}\n{later}"
    table = Table(load_text(import_sheets([pasted(sheet)]).yaml), SeededDice(1))
    steps = walk(table.game, table.state, "Ash", {"playbook": "the-pilot"}).steps
    [picks] = next(step for step in steps if step.id == "moves").items
    assert [choice.id for choice in picks.question.choices] == ["dig", "row", "sing"]
    ash = create(table, "Ash", playbook="the-pilot", moves=["dig"])
    table.send(commands.Edit(ash, "advances", key="the-pilot.take-another-pilot-move", value=True))
    table.answer(new_move="soar")
    assert table.sheet(ash)["moves"] == ["dig", "soar"]


def test_a_word_document():
    document = docx.Document()
    for line in text_of("saltmarsh.md").replace("*", "").splitlines():
        marks, _, text = line.partition(" ")
        if marks.startswith("#"):
            document.add_heading(text, len(marks))
        elif line:
            document.add_paragraph(*((text, "List Bullet") if marks == "-" else (line,)))
    document.save(saved := io.BytesIO())
    data = import_sheets([Upload("saltmarsh.docx", saved.getvalue())]).data
    assert marks_only(data) == marks_only(imported("saltmarsh.md").data)


def marks_only(data):
    """What tells whether two imports have the same parts."""
    return [data["source"], *(playbook["source"] for playbook in data["playbooks"].values())]


def test_a_pdf_laid_out_as_a_form():
    lines = [
        (20, "The Smith"), (10, "Name: Pick one"), (10, "Bram, Oda, Tor"),
        (10, "STR: DEX: WIS:"), (10, "Assign these, one"), (10, "to each stat: +2,"), (10, "+0, -1"),
        (10, "HP: 18"), (10, "Gear: Mark up to 2 to start."), (10, "Hammer Tongs Leather apron (1 armor)"),
        (16, "Starting Moves:"), (13, "Forge"), (10, "When you work iron, roll +STR. On a 10+, it holds."),
        (10, "On a 7-9, it bends."), (16, "Advances:"), (13, "[ ] [ ] Stronger"),
        (10, "Increase one of your stats by +1, to a max of +2."), (13, "[ ] Hot Hands"),
        (10, "When you pick up a coal, it does not burn you."),
    ]  # fmt: skip
    placed = (f'#place(dy: {15 * n}pt, text({size}pt, "{text}"))' for n, (size, text) in enumerate(lines))
    pdf = typst.compile("\n".join(placed).encode(), ignore_system_fonts=True)
    data = import_sheets([Upload("smith.pdf", pdf)]).data
    smith = data["playbooks"]["the-smith"]
    assert (list(data["stats"]), data["creation"]["stats"]["assign"]) == (["str", "dex", "wis"], [2, 0, -1])
    assert (data["sheet"]["hp"]["max"], starting(smith)) == (18, ["forge"])
    [gear] = smith["ask"].values()
    assert (gear["max"], list(gear["choices"])) == (2, ["hammer", "tongs", "leather-apron-1-armor"])
    assert smith["advances"]["stronger"]["times"] == 2
    assert smith["advances"]["hot-hands"]["do"] == [{"add": ["hot-hands"], "to": "moves"}]


def test_a_paste_without_its_headings():
    playbook = only_book(
        "The Pilot\nYou steer.\n\nTall, short, round, bent.\nGrey eyes, blue eyes, one eye, shut eyes.\n\n"
        f"Grit +2\nWits +1\nCharm -1\n\nWho taught you?\nWhat did you sink?\n{MOVES}"
    )
    assert (len(playbook["looks"]), len(playbook["ask"]), len(playbook["moves"])) == (2, 2, 3)
    assert playbook["stats"] == [{"grit": 2, "wits": 1, "charm": -1}]


@pytest.mark.parametrize(
    ("sheet", "doubt"),
    [
        (f"The Pilot\n\nPilot Moves\n{MOVES}", "The Pilot has no starting moves"),
        (
            "The Pilot\n\nStarting Moves\n\nDig\nRequires: Luck\nWhen you dig, you find it.",
            "“Luck”, which is no move",
        ),
        (
            f"Stats: Grit, Wits, Charm. Assign +2, +1, 0 and -1.\n\n{WADE}",
            "4 numbers to hand out, and 3 stats",
        ),
        (f"The Pilot\n\nDamage: Armor:\n\nStarting Moves\n{MOVES}", "damage die is blank"),
    ],
)
def test_doubts(sheet, doubt):
    assert [note for note in import_sheets([pasted(sheet)]).warnings if doubt in note.message]


def test_a_games_chapters_are_no_playbook_and_a_monster_is_no_sheet():
    sheet = f"# Frostroad\n\n## Gear\n\nRope, lamp.\n\n## Moves\n\n### {WADE}## Wolf\n\nHP: 6\n"
    result = imported("game.md", sheet)
    assert list(result.data["moves"]) == ["wade"]
    assert not {"playbooks", "sheet"} & result.data.keys()


def test_gear_with_uses_fills_the_track_of_its_name():
    gear = "Oil ☐☐☐☐☐\n\nGear\nYou start with oil (2 uses).\nChoose one:\n- More oil (3 uses)\n- A wick"
    playbook = only_book(f"The Pilot\n\n{gear}\n\nStarting Moves\n{MOVES}")
    [question] = playbook["ask"].values()
    assert (playbook["values"]["oil"], question["choices"]["more-oil-3-uses"]["oil"]) == (2, 3)


def test_a_long_description_is_cut_and_reported():
    result = import_sheets([pasted(f"The Pilot\n\n{'You steer well. ' * 40}\n\nStarting Moves\n{MOVES}")])
    assert result.data["playbooks"]["the-pilot"]["about"] == ("You steer well. " * 15).strip()
    assert [note for note in result.notes if "start of its description" in note.message]


def test_a_named_playbook_goes_into_a_game_with_its_parts():
    game = load_text(imported("saltmarsh.md").yaml)
    sheet = f"Names\nAda, Bo\n\nMoves\nYou start with Dig.\n{MOVES}"
    result = import_sheets([pasted(sheet)], Options(into=Base("saltmarsh", game.data), playbook="Digger"))
    digger = result.data["playbooks"]["digger"]
    assert (digger["names"], starting(digger)) == (["Ada", "Bo"], ["dig"])


def test_the_report_says_what_each_playbook_has():
    result = imported("saltmarsh.md")
    facts = report.as_json(result)
    assert facts["game"]["Stats to hand out"] == "+2, +1, -1"
    assert facts["playbooks"][1]["parts"]["Starts with"] == "Peal"
    assert "  Other moves: 6 in all, 2 from level 2, 2 from level 6" in report.as_lines(result)


def test_too_many_playbooks_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PLAYBOOKS", 1)
    with pytest.raises(SheetError, match="2 playbooks; the limit is 1"):
        import_sheets([pasted(text_of("ferryman.txt"))])


# Version two


def second_version(*edits):
    text = text_of("saltmarsh.md")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return imported("saltmarsh.md", text).data


def test_the_same_sheet_changes_nothing():
    first = imported("saltmarsh.md").data
    merged = merge_import(first, first)
    assert (merged.data, merged.questions, merged.parts) == (first, (), ())


def test_parts_follow_the_sheet_and_edits_stay():
    mine = copy.deepcopy(imported("saltmarsh.md").data)
    mine["playbooks"]["the-eel-catcher"]["names"] = ["Mine"]
    mine["playbooks"]["the-bell-ringer"]["names"] = ["Also mine"]
    new = second_version(
        ("Clem, Nan", "Clem, Una"),
        ("start with Peal", "start with Rope Burn"),
        ("**HP:** 8", "**HP:** 9"),
        ("4 boxes", "5 boxes"),
        ("Lose the path", "Lose a boot"),
    )
    merged = merge_import(mine, new)
    catcher, ringer = merged.data["playbooks"].values()
    assert (catcher["names"], ringer["names"]) == (["Mine"], ["Also mine"])
    assert (starting(ringer), ringer["values"]["max_hp"]) == (["rope-burn"], 9)
    assert merged.data["sheet"]["stress"]["max"] == 5 and "lose-a-boot" in merged.data["screen"]["moves"]
    [question] = merged.questions
    taken = merge_import(mine, new, {question.id: "replace"}).data["playbooks"]["the-bell-ringer"]
    assert taken["names"] == ["Clem", "Una", "Oswin"]
    assert not merge_import(merged.data, new).questions


def test_a_renamed_move_is_still_offered_and_needed():
    new = second_version(("Poacher", "Night Poacher"), ("Eel Talk", "Eel Speech"))
    catcher = merge_import(imported("saltmarsh.md").data, new).data["playbooks"]["the-eel-catcher"]
    assert catcher["ask"]["ask_background"]["among"] == ["poacher", "wardens-child"]
    assert catcher["moves"]["eel-king"]["needs"] == ["eel-talk"]


def test_a_pack_without_marks_gains_the_parts_that_it_lacks():
    new = imported("saltmarsh.md").data
    old = copy.deepcopy(new)
    del old["source"], old["screen"]
    ringer = old["playbooks"]["the-bell-ringer"]
    del ringer["source"], ringer["names"]
    ringer["about"] = "Mine."
    merged = merge_import(old, new).data
    assert merged["screen"] == new["screen"]
    assert merged["playbooks"]["the-bell-ringer"] == new["playbooks"]["the-bell-ringer"] | {"about": "Mine."}
