game: dungeon-world
examples:
  - name: a ready-made thief, with three daggers and three doses
    cast: {Orc: {npc: true, hp: 20}}
    play:
      - {create: Tup, ready_made: tuppence, expect: {Tup: {hp: 18, armor: 1, load: 8, coin: 10,
         safe_poisons: [bloodweed], gear: {bloodweed: {uses: 3}}}}}
      - {by: Tup, move: volley, target: Orc, answers: {weapon: Throwing Dagger}, dice: [4, 4, 3],
         expect: {Orc: {hp: 15}, Tup: {gear: 8}}}
      - {by: Tup, move: use-poison, target: Orc, expect: {Tup: {gear: {bloodweed: {uses: 2}}}}}
      - {by: Tup, move: poisoner, expect: {Tup: {gear: 9}}}
      - {by: Tup, move: tricks-of-the-trade, dice: [4, 4], expect: {total: 10}}
      - {by: Tup, move: tricks-of-the-trade, dice: [3, 3]}
      - {by: Tup, move: tricks-of-the-trade, dice: [2, 2]}
      - {by: Tup, move: backstab, target: Orc, dice: [2, 2], expect: {Orc: {hp: 15}, Tup: {xp: 2}}}
      - {by: Tup, move: trap-expert, dice: [4, 4], expect: {Tup: {hold: 3}}}
      - {by: Tup, spend: trap-expert, picks: {Tup: [1]}}
      - {by: Tup, spend: trap-expert, picks: {Tup: [2]}}
      - {by: Tup, spend: trap-expert, picks: {Tup: [3]}}
      - {by: Tup, move: trap-expert, dice: [3, 3], expect: {Tup: {hold: 1}}}

  - name: Backstab, and the moves that sharpen it
    cast:
      Ada: {moves: [backstab, cheap-shot], gear: [dagger, club]}
      Bo: {moves: [backstab, dirty-fighter], gear: [rapier]}
      Knight: {npc: true, hp: 60, armor: 1}
    play:
      - {by: Ada, move: backstab, target: Knight, answers: {weapon: Club, no_roll: true}, dice: [4],
         expect: {Knight: {hp: 57}}}
      - {by: Ada, move: backstab, target: Knight, answers: {weapon: Dagger}, dice: [5, 5, 1, 2, 3],
         picks: {Ada: [1, 2]}, expect: {Knight: {hp: 52}}}
      - {by: Ada, move: backstab, target: Knight, dice: [4, 4], picks: {Ada: [4]}, expect: {Knight: {hp: 52, armor: 0}}}
      - {by: Ada, move: backstab, target: Knight, dice: [4, 4], picks: {Ada: [3]}, answers: {taker: Bo}}
      - {by: Bo, move: backstab, target: Knight, answers: {weapon: Rapier}, use: [backstab], dice: [3, 3, 1, 1, 8],
         picks: {Bo: [2]},
         expect: {total: 7, Knight: {hp: 42}}}
      - {by: Bo, move: hack-and-slash, target: Knight, answers: {weapon: Rapier}, dice: [5, 5, 1, 4],
         expect: {Knight: {hp: 37}}}

  - name: caution gives hold on any roll
    cast: {Ada: {moves: [trap-expert, cautious]}, Bo: {moves: [trap-expert, extremely-cautious]}}
    play:
      - {by: Ada, move: trap-expert, dice: [1, 1], expect: {Ada: {hold: 1}}}
      - {by: Bo, move: trap-expert, dice: [6, 6], expect: {Bo: {hold: 4}}}

  - name: poisons are mastered, brewed and invented
    cast:
      Ada: {moves: [poison-master, envenom, brewer], gear: [goldenroot]}
      Bo: {moves: [alchemist]}
      Orc: {npc: true}
    play:
      - {by: Ada, move: brewer, expect: refused}
      - {by: Ada, move: envenom, expect: refused}
      - {by: Ada, move: use-poison, target: Orc, expect: {Ada: {safe_poisons: [goldenroot], gear: []}}}
      - {by: Ada, move: brewer, expect: {Ada: {gear: {goldenroot: {uses: 3}}}}}
      - {by: Ada, move: envenom, expect: {Ada: {gear: {goldenroot: 2}}}}
      - {by: Bo, move: alchemist, answers: {new_poison: Widow's Tea}, picks: {GM: [1, 2, 3, 4]},
         expect: {Bo: {gear: {Widow's Tea: {uses: 3}}}}}
      - {by: Bo, move: use-poison, target: Orc, expect: {Orc: {poisons: [goldenroot, Widow's Tea]}}}

  - name: underdogs have more armor
    cast: {Ada: {moves: [underdog]}, Bo: {moves: [serious-underdog]}, Orc: {npc: true}}
    play:
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [5], claims: [underdog],
         expect: {Ada: {hp: 12, armor: 0}}}
      - {tool: attack, target: Bo, answers: {attacker: Orc}, dice: [5], claims: [serious-underdog],
         expect: {Bo: {hp: 13, armor: 1}}}

  - name: the rest of the trade
    cast:
      Ada:
        moves: [thief-human, flexible-morals, wealth-and-taste, shoot-first, connections, evasion, strong-arm-true-aim,
                escape-route, disguise, heist]
        gear: [long-sword, bundle-of-arrows]
      Bo: {gear: [long-sword]}
      Orc: {npc: true}
    play:
      - {by: Ada, move: spout-lore, use: [thief-human], dice: [4, 4], expect: {total: 9}}
      - {by: Ada, move: wealth-and-taste, target: Orc}
      - {by: Ada, move: connections, dice: [5, 5]}
      - {by: Ada, move: connections, dice: [4, 4], picks: {Ada: [1]}}
      - {by: Ada, move: connections, dice: [4, 4], picks: {Ada: [2]}}
      - {by: Ada, move: defy-danger, stat: dex, dice: [6, 6]}
      - {by: Bo, move: volley, target: Orc, answers: {weapon: Long Sword}, dice: [5, 5, 2], expect: refused}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Long Sword}, dice: [4, 4], picks: {Ada: [3]},
         expect: refused}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Long Sword}, dice: [5, 5, 2],
         expect: {Orc: {hp: 3}, Ada: {weight: 1}}}
      - {by: Ada, move: escape-route, dice: [5, 5]}
      - {by: Ada, move: escape-route, dice: [4, 4]}
      - {by: Ada, move: escape-route, dice: [3, 3]}
      - {by: Ada, move: connections, dice: [3, 3], expect: {Ada: {xp: 2}}}
      - {by: Ada, move: disguise}
      - {by: Ada, move: heist}
      - {by: Bo, move: spout-lore, use: [heist], dice: [4, 4], expect: {total: 9}}
