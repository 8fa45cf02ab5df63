# The Team pool, and the moves that fill and spend it.
table:
  team: {min: 0, label: Team, about: Spend it to help a teammate's roll or to act selfishly.}

settings:
  session_team: {label: Team added when a session starts, default: 1, min: 0, max: 5}

procedures:
  lose-team-before-battle:
    do:
      - {remove: 1, from: table.team}
      - offer: Mark a condition to keep that Team
        for: target
        do: [{add: 1, to: table.team}, call: mark-condition]

moves:
  enter-battle-as-a-team:
    name: Enter Battle as a Team
    group: Team
    trigger: When the team takes on a dangerous foe together
    text: >-
      The pool gains 2 Team. It gains 1 more for a leader with Influence over all the others, and 1 for a shared purpose. It
      loses 1 for mistrust, and 1 for being unready. The leader may mark a condition in place of each loss.
    by: anyone
    target: {label: Who leads?, among: pcs, else: There are no heroes yet.}
    inputs:
      teammates: {some_of: Who else is in the fight?, among: pcs - target, default: pcs - target}
      same_purpose: {yes_no: Everyone wants the same thing from this fight}
      mistrust: {yes_no: Someone mistrusts the leader or the team}
      unready: {yes_no: The team is unprepared or caught off balance}
    do:
      - {add: 2, to: table.team}
      - if: not ((teammates or pcs) - target - target.influence)
        do: ["{target} has Influence over every teammate.", {add: 1, to: table.team}]
      - {add: 1, to: table.team, if: same_purpose}
      - {call: lose-team-before-battle, if: mistrust}
      - {call: lose-team-before-battle, if: unready}

  spending-team:
    name: Spending Team
    group: Team
    trigger: When you are able to help a teammate who has just rolled
    text: Spend 1 Team, and their roll has +1. Each teammate can do so once for a roll.
    joins: {when: after}
    costs: {table.team: 1}
    do: {adjust: 1}

  spending-team-for-an-npc:
    name: Spending Team for an NPC
    group: Team
    trigger: When an NPC on the team is able and willing to help with a roll
    text: Spend 1 Team for them, and the roll has +1. Each NPC can help once.
    joins: {when: after, whose: any}
    target: {label: Who helps?, among: npcs, write_in: true}
    costs: {table.team: 1}
    do: {adjust: 1}

  spending-team-selfishly:
    name: Spending Team Selfishly
    group: Team
    trigger: When you slight or disregard your teammates to save a roll that you have just made
    text: Say how, spend 1 Team and shift your Labels. The roll counts its Label's new value.
    joins: {when: after, whose: own}
    costs: {table.team: 1}
    inputs: &shift
      up: {one_of: Which Label goes up?, among: stats - locked}
      down: {one_of: Which goes down?, among: stats - locked - up}
    do:
      - let: {before: "you[stat]"}
      - {call: shift-labels, with: {up: up, down: down}}
      - {adjust: "you[stat] - before", if: "you[stat] != before"}

  act-selfishly:
    name: Act Selfishly
    group: Team
    like: spending-team-selfishly
    trigger: When you slight or disregard your teammates, with no roll at stake
    text: Say how, spend 1 Team and shift your Labels.
    costs: {table.team: 1}
    inputs: *shift
    do: {call: shift-labels, with: {up: up, down: down}}

  start-of-session:
    name: Start of Session
    group: Session
    trigger: When a session begins
    text: The pool gains 1 Team.
    by: gm
    at: session-start
    do: {add: settings.session_team, to: table.team}

  end-of-session:
    name: End of Session
    group: Session
    trigger: When a session ends
    text: Choose how you have grown, and say why.
    at: session-end
    do: {choose: 1}
    options:
      closer:
        text: >-
          Closer to the team. Whoever made you welcome gains Influence over you, and you mark potential or clear a
          condition
        do:
          - ask:
              welcomer: {one_of: Who made you welcome?, among: everyone - you}
          - {call: give-influence, target: welcomer, if: welcomer}
          - call: clear-or-potential
      self:
        text: Into your own idea of yourself. Shift your Labels
        do: {call: choose-shift}
      away:
        text: Away from the team. Someone loses their Influence over you
        do:
          - ask:
              loser: {one_of: Who loses it?, among: influenced_by + ((npcs where it.adult) - tuned_out)}
          - {call: cancel-influence, target: loser, if: loser}
