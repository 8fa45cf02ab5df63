game: dungeon-world
examples:
  - name: a ready-made druid changes shape and makes camp
    cast: {Bo: {hp: 1, gear: [dungeon-rations]}}
    play:
      - {create: Bur, ready_made: burdock, expect: {Bur: {hp: 21, armor: 1, load: 7, weight: 3, lands: [delta]}}}
      - {by: Bur, move: shapeshifter, answers: {form: heron}, dice: [4, 4], expect: {Bur: {hold: 3, shape: heron}}}
      - {by: Bur, move: shapeshifter, answers: {form: otter}, dice: [3, 3], expect: {Bur: {hold: 2}}}
      - {by: Bur, move: return-to-your-own-shape, expect: {Bur: {hold: 0}}}
      - {by: Bur, move: shapeshifter, dice: [1, 1], expect: {Bur: {hold: 1, xp: 1, shifted: true}}}
      - {by: Bur, spend: shapeshifter, expect: {Bur: {shifted: false}}}
      - {by: Bur, move: studied-essence, answers: {essence: wolf}, expect: {Bur: {essences: [wolf]}}}
      - {by: Bo, move: make-camp, dice: [4], expect: {Bo: {hp: 13}}}
      - {set: {Bur: {gear: [dungeon-rations]}}}
      - {by: Bur, move: make-camp, dice: [4], expect: {Bur: {gear: {dungeon-rations: {uses: 5}}}}}

  - name: an elf has the forests too, and may gain a third land
    play:
      - {create: Ada, answers: {playbook: druid, race: druid-elf, land: sea}, expect: {Ada: {lands: [forests, sea]}}}
      - {set: {Ada: {level: 5, xp: 25}}}
      - {by: Ada, move: level-up, answers: {new_move: the-druid-sleep}}
      - {by: Ada, move: the-druid-sleep, answers: {new_land: north}, expect: {Ada: {lands: 3}}}
      - {by: Ada, move: the-druid-sleep, answers: {new_land: mire}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: hunters-brother, borrowed: hunt-and-track}}
      - {by: Ada, move: hunt-and-track, dice: [1, 1]}

  - name: claws last as long as the shape
    cast: {Ada: {moves: [shapeshifter, red-of-tooth-and-claw, shed, barkskin]}, Bo: {moves: [shapeshifter, blood-and-thunder, embracing-no-form]}}
    play:
      - {by: Ada, move: shapeshifter, dice: [5, 5], expect: {Ada: {damage_die: d6, armor: 1}}}
      - {by: Ada, move: shapeshifter, answers: {dangerous: true}, dice: [5, 5], expect: {Ada: {damage_die: d8}}}
      - {tool: hurt, target: Ada, dice: [4], claims: [shed], expect: {Ada: {hp: 16, hold: 0, damage_die: d6}}}
      - {set: {Ada: {off_the_ground: true}}, expect: {Ada: {armor: 0}}}
      - {by: Bo, move: shapeshifter, answers: {dangerous: true}, dice: [5, 5, 4], expect: {Bo: {hold: 7, damage_die: d10}}}
      - {by: Bo, move: shapeshifter, dice: [1, 1, 2], expect: {Bo: {hold: 3}}}

  - name: a crafted shape
    cast: {Ada: {moves: [shapeshifter, return-to-your-own-shape, formcrafter, formshaper, doppelgangers-dance]}, Orc: {npc: true, hp: 30}}
    play:
      - {by: Ada, move: shapeshifter, answers: {better: str, worse: int, edge: damage}, dice: [5, 5]}
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [4, 5, 2, 3], expect: {total: 10, Orc: {hp: 25}}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 7}}
      - {by: Ada, move: doppelgangers-dance}
      - {by: Ada, move: parley, target: Orc, dice: [4, 4], expect: {total: 7}}
      - {by: Ada, move: return-to-your-own-shape}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 8}}
      - {by: Ada, move: shapeshifter, answers: {better: str, worse: int, edge: armor}, dice: [5, 5], expect: {Ada: {armor: 1}}}
      - {by: Ada, move: parley, target: Orc, dice: [4, 4], expect: {total: 8}}

  - name: damage dealt comes back as healing
    cast: {Ada: {moves: [balance]}, Bo: {hp: 1}, Orc: {npc: true, hp: 30}}
    play:
      - {by: Ada, move: balance, target: Bo, expect: refused}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2]}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2], expect: {Ada: {balance: 2}}}
      - {by: Ada, move: balance, target: Bo, answers: {spent_balance: 2}, dice: [3, 4], expect: {Bo: {hp: 8}, Ada: {balance: 0}}}

  - name: calling on the spirits
    cast: {Ada: {moves: [communion-of-whispers, elemental-mastery, eyes-of-the-tiger, weather-weaver]}}
    play:
      - {by: Ada, move: communion-of-whispers, dice: [5, 5]}
      - {by: Ada, move: communion-of-whispers, dice: [4, 4]}
      - {by: Ada, move: communion-of-whispers, dice: [1, 1]}
      - {by: Ada, move: elemental-mastery, dice: [5, 5], picks: {Ada: [1]}, expect: {total: 9}}
      - {by: Ada, move: elemental-mastery, dice: [5, 5], picks: {Ada: [2, 3]}}
      - {by: Ada, move: elemental-mastery, dice: [1, 1]}
      - {by: Ada, move: eyes-of-the-tiger, answers: {animal: a crow}, expect: {Ada: {marked_animal: a crow}}}
      - {by: Ada, move: weather-weaver}
