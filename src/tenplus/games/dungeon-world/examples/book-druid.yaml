# Expected values are taken from the book's Druid.
game: dungeon-world
examples:
  - name: an elf has two lands and no rations, and a halfling heals the whole camp
    cast:
      Bo: {hp: 1, gear: [dungeon-rations]}
    play:
      - create: Ael
        answers: {playbook: druid, wisdom: 16, constitution: 15, strength: 13, race: druid-elf, defenses: shield, arms: shillelagh, extra: herbs, land: sea}
        expect: {Ael: {hp: 21, load: 7, weight: 4, armor: 1, lands: [forests, sea], gear: {dungeon-rations: 0}}}
      - {create: Bur, ready_made: burdock}
      - {set: {Bur: {hp: 1, gear: [dungeon-rations]}}}
      - {by: Bur, move: make-camp, dice: [3], expect: {Bur: {hp: 14, gear: {dungeon-rations: {uses: 5}}}}}
      - {by: Bo, move: make-camp, dice: [3], expect: {Bo: {hp: 12, gear: {dungeon-rations: {uses: 4}}}}}
      - {tool: end-journey, answers: {distance: 2}, expect: {Bur: {gear: {dungeon-rations: {uses: 5}}}, Bo: {gear: {dungeon-rations: {uses: 2}}}}}

  - name: a shape's gifts last exactly as long as its hold
    cast:
      Bur: {playbook: druid, level: 7, moves: [shapeshifter, return-to-your-own-shape, red-of-tooth-and-claw, formcrafter, formshaper, shed, barkskin]}
      Ogre: &ogre {npc: true, hp: 40, armor: 1}
    play:
      - {by: Bur, move: shapeshifter, answers: {dangerous: true, better: str, worse: cha, edge: damage}, dice: [3, 3],
         expect: {Bur: {hold: 1, xp: 1, damage_die: d8, armor: 1}}}
      - {by: Bur, move: hack-and-slash, target: Ogre, dice: [5, 4, 8, 4], expect: {total: 10, Ogre: {hp: 29}}}
      - {mark: scene, expect: {Bur: {hold: 1}}}
      - {by: Bur, move: defy-danger, stat: cha, dice: [4, 4], expect: {total: 7}}
      - {by: Bur, spend: shapeshifter, expect: {Bur: {damage_die: d6}}}
      - {by: Bur, move: hack-and-slash, target: Ogre, dice: [5, 4, 2], expect: {total: 9, Ogre: {hp: 28}}}
      - {by: Bur, move: shapeshifter, answers: {better: dex, worse: str, edge: armor}, dice: [5, 5], expect: {Bur: {hold: 3, damage_die: d6, armor: 2}}}
      - {tool: hurt, target: Bur, dice: [4], claims: [shed], expect: {Bur: {hp: 16, hold: 0, armor: 1}}}

  - name: Embracing No Form adds on any result, and a hidden tell costs until you are yourself
    cast:
      Bur: {playbook: druid, level: 7, moves: [shapeshifter, return-to-your-own-shape, embracing-no-form, doppelgangers-dance]}
    play:
      - {by: Bur, move: shapeshifter, dice: [1, 1, 4], expect: {Bur: {hold: 5}}}
      - {by: Bur, move: doppelgangers-dance}
      - {by: Bur, move: shapeshifter, dice: [5, 5, 1], expect: {total: 9, Bur: {hold: 3}}}
      - {by: Bur, move: spout-lore, dice: [4, 4], expect: {total: 7}}
      - {by: Bur, move: return-to-your-own-shape}
      - {by: Bur, move: shapeshifter, dice: [5, 5, 1], expect: {total: 10, Bur: {hold: 4}}}
      - {by: Bur, move: spout-lore, dice: [4, 4], expect: {total: 8}}

  - name: Balance, a bad vision, and one Druid Sleep
    cast:
      Bur: {playbook: druid, level: 7, lands: [delta], moves: [born-of-the-soil, balance, communion-of-whispers, the-druid-sleep]}
      Bo: {hp: 1}
      Ogre: *ogre
    play:
      - {by: Bur, move: deal-damage, target: Ogre, dice: [3]}
      - {by: Bur, move: hack-and-slash, target: Ogre, dice: [5, 5, 3, 2], claims: [Pressing the attack], expect: {Bur: {balance: 2}}}
      - {by: Bur, move: balance, target: Bo, answers: {spent_balance: 3}, expect: refused}
      - {by: Bur, move: balance, target: Bo, answers: {spent_balance: 2}, dice: [4, 1], expect: {Bo: {hp: 6}, Bur: {balance: 0}}}
      - {by: Bur, move: communion-of-whispers, dice: [3, 3]}
      - {by: Bur, move: communion-of-whispers, dice: [5, 5], expect: {total: 9}}
      - {by: Bur, move: the-druid-sleep, answers: {new_land: north}, expect: {Bur: {lands: [delta, north]}}}
      - {mark: session-start}
      - {by: Bur, move: the-druid-sleep, answers: {new_land: sea}, expect: refused}

  - name: Hunter's Brother reaches the ranger's moves of your own level, and no other class
    play:
      - {create: Bur, ready_made: burdock}
      - {set: {Bur: {xp: 8}}}
      - {by: Bur, move: level-up, answers: {new_move: hunters-brother, borrowed: turn-undead}, expect: refused}
      - {by: Bur, move: level-up, answers: {new_move: hunters-brother, borrowed: camouflage}, expect: {Bur: {level: 2}}}
