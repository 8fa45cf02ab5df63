game: masks
examples:
  - name: a new Transformed describes the body, and gives one teammate Influence
    cast: {Bo: {}, Cy: {}}
    play:
      - create: Ana
        answers: {playbook: transformed, raised: mundane, abilities: [technopathy, inhuman-might], grotesque: Wires for veins,
                  moves: [unstoppable, coming-for-you, be-the-monster]}
        expect: {Ana: {danger: 1, freak: 3, savior: 0, superior: -1, mundane: 0, abilities: 2}}
      - {by: Ana, move: starting-influence, answers: {teammates: [Bo, Cy]}, expect: refused}
      - {by: Ana, move: starting-influence, answers: {teammates: [Cy]}, expect: {Ana: {influenced_by: [Cy]}}}

  - name: the body counts two conditions fewer, never below none, and pays an owed blow
    cast: {Rex: {npc: true}, Ana: {moves: [i-am-not-my-body], conditions: [guilty]}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Rex, dice: [4, 4], picks: {Ana: [2]}, offers: [Ana takes a powerful blow],
         expect: {Ana: {owes: [take-a-powerful-blow]}}}
      - {by: Ana, move: i-am-not-my-body, dice: [3, 3], expect: {total: 6, Ana: {potential: 1, owes: []}}}
      - {by: Ana, move: i-am-not-my-body, dice: [3, 4], picks: {Ana: [3]}, answers: {marked: [afraid, angry]},
         expect: {total: 7, Ana: {conditions: 3}}}
      - {by: Ana, move: i-am-not-my-body, dice: [4, 5], expect: {total: 10, Ana: {out: false, potential: 1, conditions: 3}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [3, 4], picks: {Ana: [1]}, expect: {total: 10, Ana: {out: true}}}

  - name: being horrifying buys a choice on a miss, and feeds Coming For You
    cast: {Rex: {npc: true}, Bo: {}, Ana: {moves: [not-human-enough, coming-for-you]}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Rex, dice: [1, 2], offers: [horrifying, Blame],
         answers: {condition: angry, blamed: Rex}, picks: {Ana: [2]}, expect: {Ana: {conditions: [angry], potential: 1}}}
      - {by: Ana, move: provoke-someone, target: Bo, dice: [1, 2], expect: {total: 3}}
      - {by: Ana, move: provoke-someone, target: Rex, dice: [1, 2], expect: {total: 4}}
      - {by: Ana, move: provoke-someone, target: Rex, dice: [1, 2], expect: {total: 3}}
      - {by: Ana, move: directly-engage-a-threat, target: Rex, dice: [5, 5], offers: [horrifying],
         answers: {condition: guilty}, picks: {Ana: [[1, 2], [4]]}, expect: {Ana: {conditions: [angry, guilty]}}}

  - name: two conditions at once are blamed one by one
    cast: {Rex: {npc: true}, Ana: {moves: [coming-for-you]}}
    play:
      - {by: Ana, move: take-a-powerful-blow, dice: [4, 4], picks: {Ana: [3]}, offers: [Blame, Blame],
         answers: {marked: [angry, hopeless], blamed: Rex}}
      - {by: Ana, move: directly-engage-a-threat, target: Rex, dice: [1, 2], expect: {total: 5}}

  - name: smashing, scaring and envying
    cast: {Rex: {npc: true}, Bo: {}, Ana: {moves: [unstoppable, be-the-monster, wish-i-could-be], danger: 1, freak: 3, mundane: -1}}
    play:
      - {by: Ana, move: unstoppable, dice: [4, 5], expect: {band: 10+, Ana: {conditions: []}}}
      - {by: Ana, move: unstoppable, dice: [4, 4], picks: {Ana: [1]}, answers: {condition: afraid}, expect: {Ana: {conditions: [afraid]}}}
      - {by: Ana, move: be-the-monster, target: Rex, dice: [3, 4], picks: {Ana: [1]}, expect: {total: 10, Ana: {conditions: 1}}}
      - {by: Ana, move: be-the-monster, target: Rex, dice: [3, 3], picks: {Ana: [1, 3]}, answers: {GM.condition: angry},
         expect: {Ana: {conditions: [afraid, angry]}}}
      - {by: Ana, move: be-the-monster, target: Rex, dice: [1, 2], expect: {Ana: {potential: 1}}}
      - {by: Ana, move: comfort-or-support, target: Bo, stat: freak, use: [wish-i-could-be], dice: [3, 3], expect: {total: 7}}

  - name: the Transformed's team moves
    cast:
      Bo: {}
      Ana: {moves: [transformed-share-a-triumphant-celebration, transformed-share-a-vulnerability], conditions: [afraid], freak: 3}
    play:
      - {by: Ana, move: transformed-share-a-triumphant-celebration, target: Bo, offers: [like anyone else, praise],
         expect: {Ana: {conditions: [], potential: 1}}}
      - {by: Ana, move: transformed-share-a-vulnerability, target: Bo, answers: {Bo.humanity: losing, Ana.condition: guilty},
         expect: {Ana: {conditions: [guilty], potential: 2}}}
      - {by: Ana, move: transformed-share-a-vulnerability, target: Bo, answers: {Bo.humanity: gaining, Ana.down: freak},
         expect: {Ana: {conditions: [], potential: 2, mundane: 1, freak: 2}}}

  - name: a doom comes with its track and a doomsign, but no nemesis or sanctuary
    cast: {Ana: {playbook: transformed, advances_due: 2}}
    play:
      - by: Ana
        move: advance
        answers: {taken: transformed.doom, doom_causes: [Being merciful, Speaking of it freely], doomsign: dark-visions}
        expect: {Ana: {moves: [doom, dark-visions]}}
      - {set: {Ana: {doom_track: 4}}}
      - {by: Ana, move: dark-visions, answers: {doomsign: portal}, expect: {Ana: {doom_track: 0, moves: [doom, dark-visions, portal]}}}
      - {by: Ana, move: advance, answers: {taken: transformed.abilities, gained: [hacking, technopathy]}, expect: {Ana: {abilities: 2}}}
