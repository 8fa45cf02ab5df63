game: masks
examples:
  - name: Influence gained again shifts a hero's Labels, or gives +1 forward against an NPC
    cast: {Ana: {}, Bo: {}, Ogre: {npc: true}}
    play:
      - {by: Bo, move: give-influence, target: Ana, expect: {Ana: {influence: [Bo]}, Bo: {influenced_by: [Ana]}}}
      - {by: Ana, move: take-influence, target: Bo, answers: {Ana.up: freak, Ana.down: savior}, expect: {Bo: {freak: 1, savior: -1}}}
      - {by: Ana, move: take-influence, target: Ogre}
      - {by: Ana, move: take-influence, target: Ogre}
      - {by: Ana, move: pierce-the-mask, target: Ogre, dice: [4, 4], expect: {total: 10}}
      - {by: Ana, move: pierce-the-mask, target: Ogre, dice: [4, 4], expect: {total: 9}}

  - name: adults have Influence until it is cancelled, and can win it back
    cast: {Ana: {}, Dad: {npc: true}, Kid: {npc: true, adult: false}}
    play:
      - {by: Ana, move: rejecting-influence, target: Kid, dice: [4, 4], expect: refused}
      - {by: Ana, move: accepting-influence, target: Dad, answers: {GM.up: mundane, GM.down: freak}, expect: {Ana: {mundane: 1, freak: -1}}}
      - {by: Ana, move: rejecting-influence, target: Dad, dice: [4, 4], picks: {Ana: [3]}, expect: {Ana: {tuned_out: [Dad]}}}
      - {by: Ana, move: rejecting-influence, target: Dad, dice: [4, 4], expect: refused}
      - {by: Ana, move: provoke-someone, target: Dad, dice: [5, 4], expect: {total: 10}}
      - {tool: gain-influence, target: Ana, answers: {gainer: Dad}, expect: {Ana: {tuned_out: [], mundane: 1}}}

  - name: rejecting a teammate's Influence
    cast: {Ana: {influence: [Bo], conditions: [angry]}, Bo: {influence: [Ana]}}
    play:
      - {by: Ana, move: rejecting-influence, target: Bo, dice: [5, 4], picks: {Ana: [[1, 2], [2]]}, answers: {up: danger, down: freak},
         expect: {total: 10, Ana: {conditions: [], danger: 1, freak: -1}}}
      - {by: Ana, move: rejecting-influence, target: Bo, dice: [1, 1], answers: {condition: guilty, GM.up: freak, GM.down: danger},
         expect: {Ana: {conditions: [guilty], danger: 0, freak: 0, potential: 1}}}
      - {by: Ana, move: rejecting-influence, target: Bo, dice: [3, 3], picks: {Ana: [3]}, expect: {Bo: {influence: []}, Ana: {tuned_out: []}}}

  - name: the three ways to take advantage of Influence
    cast: {Ana: {influence: [Bo, Cy, Ogre]}, Bo: {}, Cy: {}, Ogre: {npc: true}}
    play:
      - {by: Ana, move: take-advantage-of-influence, target: Cy, answers: {Ana.condition: guilty}, expect: {Cy: {conditions: [guilty]}}}
      - {by: Ana, move: pierce-the-mask, target: Cy, dice: [2, 3], with: [{move: take-advantage-to-press}], expect: refused}
      - {by: Bo, move: pierce-the-mask, dice: [4, 4], with: [{by: Ana, move: take-advantage-to-hinder}], expect: {total: 6}}
      - {by: Ana, move: pierce-the-mask, target: Ogre, dice: [2, 3], with: [{move: take-advantage-to-press}],
         expect: {total: 7, Ana: {influence: [], potential: 0}}}
