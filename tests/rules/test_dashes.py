"""A dash or a curly quote in a pack's words is kept, and one in an id or a band is read as plain."""

from tenplus import Table, games

PACK = """\
format: 1
id: weir
name: Weir
stats: {nerve: Nerve}
lookups:
  depth: {lost — again: 3}
sheet:
  woes: {type: list, choices: {lost — again: Lost}, write_in: true}
  motto: {type: text}
  marks: {}
moves:
  wade‑in:
    name: Wade
    roll: nerve
    results:
      7–9:
        - {set: motto, to: '"it’s deep — wade on"'}
        - {add: 1, to: marks, if: band == ‘7–9’}
        - {add: 10, to: marks, if: "woes has 'lost - again' and first(woes) == 'lost - again'"}
        - {add: "100 * depth['lost – again']", to: marks}
"""


def test_words_keep_their_marks_and_match_whatever_marks_they_have():
    table = Table(games.load_text(PACK))
    ida = table.add("Ida", woes=["lost - again"])
    table.move(ida, "wade-in", faces=(4, 4))
    sheet = table.sheet(ida)
    assert (sheet["woes"], sheet["motto"], sheet["marks"]) == (["lost — again"], "it’s deep — wade on", 311)
