"""Each step as a sentence with blanks. The editor draws the blanks as pickers, and print fills them in.

| In a sentence | Stands for |
| --- | --- |
| `{hold}` | the value of that key |
| `{who}` | whom the step is for: its `for`, or else the owner of its place, as in `target.harm` |
| `{gain/gains}` | the verb that agrees with `who` |
| `[ about {about}]` | words that are left out unless the step has that key |
| `[{repeat:, with repeats}]` | words that are there when that key is true |

A step's `if`, and any steps or options within it, follow its sentence.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sentence:
    heading: str
    menu: str
    """What the editor's list of steps calls it."""
    text: str


_WITH_TARGET = "[, aimed at {target}]"
_BONUS = "[ to {moves}][ to {amount}][{taken: taken}][ against {against}][ when {when}]"
_PICKS = "[ from among {only}][{repeat:, with repeats}][{secret:, in secret}]"
_REASON = "[ ({reason})]"

#: By the verb that marks the step.
SENTENCES = {
    "say": Sentence("Story", "Say what happens", "{say}"),
    "choose": Sentence("Story", "Choose from a list", "{by} {choose/chooses} {choose}" + _PICKS),
    "choose_up_to": Sentence(
        "Story", "Choose up to so many", "{by} {choose/chooses} up to {choose_up_to}" + _PICKS
    ),
    "ask": Sentence("Story", "Ask a question", "{by} {answer/answers}[{secret: in secret}]"),
    "offer": Sentence("Story", "Offer a button", "{by} may press {offer}"),
    "add": Sentence("Sheets", "Take or gain something", "{who} {take/takes} {add} {to}[, noted as {as}]"),
    "remove": Sentence("Sheets", "Lose or clear something", "{who} {lose/loses} {remove} {from}"),
    "set": Sentence("Sheets", "Set a field", "{who} {set/sets} {set} to {to}"),
    "amount": Sentence("Sheets", "Deal an amount, such as damage", "{by} {deal/deals} {amount} to {target}"),
    "new": Sentence(
        "Sheets",
        "Make a thing, NPC or clock",
        "make a new {new}[ from {from}][, into {to}][{hidden:, hidden}][, and call it {as}]",
    ),
    "use": Sentence("Sheets", "Use a thing", "{who} {use/uses} {use}" + _WITH_TARGET),
    "hold": Sentence("Hold and bonuses", "Hold", "{who} {hold/holds} {hold}[ about {about}][ for {of}]"),
    "forward": Sentence("Hold and bonuses", "Take forward", "{who} {take/takes} {forward} forward" + _BONUS),
    "ongoing": Sentence("Hold and bonuses", "Take ongoing", "{who} {take/takes} {ongoing} ongoing" + _BONUS),
    "spend": Sentence("Hold and bonuses", "Spend hold", "{who} {spend/spends} {spend} hold[ of {of}]"),
    "drop": Sentence(
        "Hold and bonuses", "End hold and bonuses", "{who} {lose/loses} the hold and bonuses of {drop}"
    ),
    "do": Sentence("Flow", "If this, then that", "[repeat while {while}]"),
    "stop": Sentence("Flow", "Stop the move", "the move stops, saying {stop}"),
    "owe": Sentence("Other moves", "Call for a move", "{who} must make {owe}" + _WITH_TARGET + _REASON),
    "make": Sentence("Other moves", "Make a move now", "{who} {make/makes} {make} now" + _WITH_TARGET),
    "allow": Sentence("Other moves", "Allow a move", "{who} may make {allow} once" + _WITH_TARGET + _REASON),
    "settle": Sentence("Other moves", "Let off a move", "{who} no longer {owe/owes} {settle}"),
    "call": Sentence("Other moves", "Follow a procedure", "apply {call} to {who}" + _WITH_TARGET),
    "dice": Sentence("Dice", "Roll other dice", "roll {dice}, and call the sum {as}"),
    "roll_on": Sentence(
        "Dice", "Roll on a table", "roll on {roll_on}[ with {dice}][, adding {plus}][, and call it {as}]"
    ),
    "adjust": Sentence("Dice", "Adjust a joined roll", "the roll takes {adjust}[, shared by {shared_by}]"),
    "band": Sentence("Dice", "Fix a joined roll’s result", "the roll counts as a {band}"),
    "reroll": Sentence("Dice", "Reroll a joined roll", "the dice are rolled again"),
    "start": Sentence("Races", "Start a race", "start {start} between {sides}[, against {hazard}]"),
    "join": Sentence("Races", "Join a side", "{who} {join/joins} the side of {join}"),
    "advance": Sentence("Races", "Advance a side", "advance {advance} by {by}"),
    "finish": Sentence("Races", "Finish a race", "the race is won by {finish}"),
    "let": Sentence("Notes for later steps", "Remember a value", "remember {let}"),
    "write": Sentence("Notes for later steps", "Remember some words", "remember {write} as {as}"),
}

#: For setting a flag to true or false.
FLAGS = {True: "{who} {mark/marks} {set}", False: "{who} {clear/clears} {set}"}

#: For all but a plain number on a person's sheet: items, entries, and fields of the table or of a thing.
INTO_A_PLACE = {
    "add": "{who} {add/adds} {add} to {to}[, noted as {as}]",
    "remove": "{who} {remove/removes} {remove} from {from}",
}
