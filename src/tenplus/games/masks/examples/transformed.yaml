game: masks
examples:
  - name: a Transformed changes further, and takes a doom
    play:
      - {create: Moss, answers: {playbook: transformed, raised: freak, abilities: [plant-affinity, inhuman-might],
                                 moves: [i-am-not-my-body, unstoppable, wish-i-could-be]}, expect: refused}
      - {create: Thicket, ready_made: thicket, expect: {Thicket: {danger: 1, freak: 3, savior: 1, superior: -1, mundane: -1}}}
      - {by: Thicket, move: comfort-or-support, stat: freak, dice: [3, 3], expect: {total: 9}}
      - set: {Thicket: {advances_due: 2, moments_of_truth: 1}}
      - {by: Thicket, move: advance, answers: {taken: transformed.abilities}, expect: {Thicket: {abilities: 4}}}
      - {by: Thicket, move: advance, answers: {taken: transformed.doom, doomsign: portal}, expect: {Thicket: {doom_causes: 2}}}
      - {by: Thicket, move: portal, expect: {Thicket: {doom_track: 1}}}
      - {by: Thicket, move: transformed-moment-of-truth, expect: {Thicket: {locked: 1}}}

  - name: the body ignores two conditions, but gives no bonus for having fewer
    cast: {Ana: {moves: [i-am-not-my-body], conditions: [afraid]}}
    play:
      - {by: Ana, move: i-am-not-my-body, dice: [3, 3], expect: {total: 6, Ana: {potential: 1}}}
      - {by: Ana, move: i-am-not-my-body, dice: [3, 4], picks: {Ana: [3]}, expect: {total: 7, Ana: {conditions: 3}}}
      - {by: Ana, move: i-am-not-my-body, dice: [5, 4], expect: {total: 10, Ana: {out: false}}}

  - name: a condition buys one more choice, and someone to blame
    cast: {Ana: {moves: [not-human-enough, coming-for-you]}, Ogre: {npc: true}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Ogre, dice: [1, 1], offers: [horrifying, Blame], picks: {Ana: [2]},
         answers: {condition: guilty, blamed: Ogre}, expect: {Ana: {conditions: [guilty]}}}
      - {by: Ana, move: directly-engage-a-threat, target: Ogre, dice: [3, 3], offers: [horrifying], picks: {Ana: [[1], [4]]},
         expect: {total: 7, Ana: {conditions: 2}}}

  - name: smashing and scaring
    cast: {Ana: {moves: [unstoppable, be-the-monster], danger: 1, freak: 3}}
    play:
      - {by: Ana, move: unstoppable, dice: [5, 4], expect: {total: 10}}
      - {by: Ana, move: unstoppable, dice: [3, 3], picks: {Ana: [1]}, expect: {Ana: {conditions: 1}}}
      - {by: Ana, move: unstoppable, dice: [3, 3], picks: {Ana: [2]}}
      - {by: Ana, move: unstoppable, dice: [3, 3], picks: {Ana: [3]}}
      - {by: Ana, move: unstoppable, dice: [1, 1]}
      - {by: Ana, move: be-the-monster, dice: [3, 4], picks: {Ana: [3]}, answers: {GM.condition: guilty}, expect: {Ana: {conditions: [afraid, guilty]}}}
      - {by: Ana, move: be-the-monster, dice: [3, 3], picks: {Ana: [1, 2]}}
      - {by: Ana, move: be-the-monster, dice: [1, 1]}

  - name: the Transformed's team moves
    cast: {Ana: {moves: [transformed-share-a-triumphant-celebration, transformed-share-a-vulnerability], conditions: [angry]}, Bo: {}}
    play:
      - {by: Ana, move: transformed-share-a-triumphant-celebration, target: Bo, offers: [anyone else, praise], expect: {Ana: {conditions: [], potential: 1}}}
      - {by: Ana, move: transformed-share-a-vulnerability, target: Bo, answers: {humanity: losing}, expect: {Ana: {conditions: 1, potential: 2}}}
      - {by: Ana, move: transformed-share-a-vulnerability, target: Bo, answers: {humanity: gaining, down: freak},
         expect: {Ana: {conditions: [], mundane: 1, freak: -1}}}
