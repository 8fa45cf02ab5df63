game: masks
examples:
  - name: each condition is -2 to its own moves, and no roll is worse than -3
    cast:
      Ana: {conditions: [afraid, angry, guilty, hopeless, insecure], danger: -2}
      Bo: {conditions: [afraid, angry, guilty, hopeless, insecure]}
      Dad: {npc: true}
    play:
      - {by: Ana, move: directly-engage-a-threat, dice: [4, 4], expect: {total: 5}}
      - {by: Ana, move: comfort-or-support, dice: [4, 4], expect: {total: 6}}
      - {by: Ana, move: pierce-the-mask, dice: [4, 4], expect: {total: 6}}
      - {by: Ana, move: provoke-someone, dice: [4, 4], expect: {total: 6}}
      - {by: Bo, move: assess-the-situation, dice: [4, 4], expect: {total: 6}}
      - {by: Bo, move: unleash-your-powers, dice: [4, 4], expect: {total: 6}}
      - {by: Bo, move: defend, dice: [4, 4], expect: {total: 6}}
      - {by: Bo, move: rejecting-influence, target: Dad, dice: [4, 4], expect: {total: 6, Bo: {out: true}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [1, 1], expect: {total: 6}}

  - name: a sixth condition takes you out
    cast: {Ana: {conditions: [afraid, angry, guilty]}}
    play:
      - {tool: inflict-a-condition, target: Ana, answers: {named: insecure}, expect: {Ana: {conditions: [afraid, angry, guilty, insecure]}}}
      - {tool: inflict-a-condition, target: Ana, answers: {named: angry}, expect: {Ana: {conditions: 5, out: false}}}
      - {by: Ana, move: mark-a-condition, expect: {Ana: {out: true}}}

  - name: an NPC can mark only so many
    cast: {Ogre: {npc: true, condition_limit: 1}}
    play:
      - {tool: inflict-a-condition, target: Ogre, expect: {Ogre: {conditions: 1, out: false}}}
      - {tool: inflict-a-condition, target: Ogre, expect: {Ogre: {conditions: 1, out: true}}}

  - name: acting on a condition clears it only when the scene ends
    cast: {Ana: {conditions: [afraid, angry, guilty]}}
    play:
      - {by: Ana, move: clear-a-condition, answers: {condition: angry}}
      - {by: Ana, move: clear-a-condition, answers: {condition: guilty}}
      - {by: Ana, move: pierce-the-mask, dice: [4, 4], expect: {total: 6}}
      - {mark: scene, expect: {Ana: {conditions: [afraid], relieved: []}}}
      - {by: Ana, move: clear-a-condition}
      - {mark: session-end, expect: {Ana: {conditions: []}}}

  - name: a shift past either end marks a condition instead, and a locked Label stops it
    cast: {Ana: {savior: 2, freak: -1, locked: [mundane]}}
    play:
      - {tool: shift-labels, target: Ana, answers: {up: savior, down: freak}, expect: {Ana: {savior: 3, freak: -2}}}
      - {tool: shift-labels, target: Ana, answers: {up: savior, down: danger, GM.condition: insecure},
         expect: {Ana: {savior: 3, danger: 0, conditions: [insecure]}}}
      - {tool: shift-labels, target: Ana, answers: {up: danger, down: freak}, expect: {Ana: {danger: 0, freak: -2, conditions: 2}}}
      - {tool: shift-labels, target: Ana, answers: {up: mundane, down: danger}, expect: {Ana: {mundane: 0, danger: 0, conditions: 2}}}
