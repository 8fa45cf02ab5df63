"""Empty text on cards and things, and which move a fact or a bonus belongs to."""

from tenplus.engine.commands import Edit
from tests.support.sketch import told


def test_empty_text_is_a_blank_and_an_empty_person_is_nobody(small):
    table = small("""
        sheet:
          motto: {type: text}
          rival: {type: person}
          kit: {type: list, of: token}
        kinds: {token: {name: Token}}
        moves:
          boast:
            name: Boast
            do:
              - {new: token, to: kit, as: made, with: {name: "'Badge'", text: motto}}
              - "<{motto}> <{you.motto}> <{made.text}> <{rival}> <{motto or 'none'}>"
    """)
    assert "<> <> <> <nobody> <none>" in told(table.move("Ada", "boast"))


def test_a_move_sets_up_if_learning_it_asks_or_does_anything(small):
    table = small("""
        moves:
          plain: {name: Plain, learned: true, do: Fine.}
          named: {name: Named, learned: true, do: Fine., ask: {title: {text: What is it called?}}}
          armed: {name: Armed, learned: true, do: Fine., when_learned: You are armed.}
          survey: {name: Survey, do: "{all_moves where it.sets_up}"}
    """)
    assert "Named and Armed" in told(table.move("Ada", "survey"))


def test_a_bonus_from_a_moves_trigger_is_that_moves(small):
    table = small("""
        sheet: {scars: {}}
        moves:
          fall: {name: Fall, do: {add: 1, to: scars}}
          grit:
            name: Grit
            learned: true
            text: A scar gives +1 forward.
            triggers: {scarred: {when: scars > 0, do: {forward: 1}}}
    """)
    table.send(Edit("Ada", "moves", True, "grit"))
    table.move("Ada", "fall")
    [bonus] = table.state.standing.values()
    assert (bonus.source, bonus.label) == ("grit", "Grit")
