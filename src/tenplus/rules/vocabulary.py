"""The names that every pack's expressions can read, and what each means."""

#: Set for each move or procedure.
LOCALS = {
    "you": "whoever makes the move",
    "them": "whoever the step is for: `you`, unless a `for` says otherwise",
    "target": "the move's target, if any",
    "roller": "in a move that joins a roll, whoever makes that roll",
    "helpers": "those who share the roll's consequences",
    "stat": "the stat rolled, if any",
    "total": "the roll's total",
    "band": "the roll's band",
    "picked": "the ids of the options picked so far",
    "it": "each item in turn, after `where`",
}

#: The same everywhere at one moment.
GLOBALS = {
    "gm": "the GM",
    "table": "the sheet of the fields that everyone shares",
    "settings": "the house-rule settings",
    "pcs": "the player characters who are not shelved",
    "npcs": "the NPCs who are not shelved",
    "everyone": "the PCs and NPCs together",
    "clocks": "the clocks that are not yet full",
    "stats": "the game's stats",
    "playbooks": "the game's playbooks",
    "all_traits": "the game's Traits",
}

#: Read from a sheet like its fields: `target.pc`, or plain `pc` for `them`.
DERIVED = {
    "pc": "whether they are a player character",
    "npc": "whether they are an NPC, or someone with no sheet",
    "learnable": "the playbook moves that they lack and have the level for",
    "side": "their side in a race that is on",
    "sides": "every side in their race",
    "rivals": "the other sides in their race",
    "leaders": "the sides ahead in their race, after its tie-break",
}

#: A pack that uses one of these words as a name of its own keeps its own meaning.
UNLESS_TAKEN = {
    "all_moves": "the game's moves",
    "catalogue": "the ready-made things, by kind",
    "move": "the id of the move being made",
    "faces": "the faces of its roll that count",
    "this": "the thing that brings a move or change",
    "bearer": "whoever has a change",
    "roll_target": "in a move that joins a roll, that roll's target",
    "held": "how much hold they have, by the move that says how it is spent",
    "open_advances": "the advances that they can take now",
}

#: Read from a thing or a catalogue entry, besides its fields.
OF_THINGS = ("kind", "group")

#: Read from a move's id, as in `learnable where it.level >= 10`.
OF_MOVES = ("playbook", "level", "starting", "group", "like", "sets_up")

#: Words that a bonus or an adjustment takes in place of a number.
ADVANTAGE = {"advantage": 1, "disadvantage": -1}
