# Expected values are taken from the book's Bard and its notes on multiclass moves.
game: dungeon-world
examples:
  - name: a new bard's numbers, and a rapier that is precise but does not pierce
    cast:
      Ogre: &ogre {npc: true, hp: 40, armor: 1}
    play:
      - create: Fitch
        answers: {playbook: bard, charisma: 16, dexterity: 15, constitution: 12, strength: 8, clothing: leather, arms: rapier, extra: coins}
        expect: {Fitch: {hp: 18, load: 8, weight: 4, armor: 1, coin: 3}}
      - {by: Fitch, move: hack-and-slash, target: Ogre, dice: [3, 3, 4], expect: {total: 7, Ogre: {hp: 37}}}
      - {by: Fitch, move: arcane-art, target: Ogre, answers: {effects: [heal, damage]}, dice: [5, 5], expect: refused}

  - name: Arcane Art by its bands, with its aid used only by aid that works
    cast:
      Fitch: {playbook: bard, level: 5, moves: [arcane-art, healing-song, vicious-cacophony, eldritch-tones, a-little-help-from-my-friends]}
      Bo: {hp: 1}
      Ogre: *ogre
    play:
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [heal]}, dice: [3, 3], expect: {Bo: {hp: 1}, Fitch: {xp: 1}}}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [heal, aid]}, dice: [5, 5, 2, 3], expect: {Bo: {hp: 6}}}
      - {by: Bo, move: spout-lore, dice: [3, 3], with: [{by: Fitch, move: aid-or-interfere, answers: {intent: aid}, dice: [1, 1]}], expect: {total: 6}}
      - &aided {by: Bo, move: spout-lore, dice: [3, 3], with: [{by: Fitch, move: aid-or-interfere, answers: {intent: aid}, dice: [4, 4]}],
                expect: {total: 8}}
      - {<<: *aided, expect: {total: 7}}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [damage], also: [Ogre]}, dice: [3, 3], picks: {GM: [2]}, expect: {total: 7}}
      - {by: Bo, move: deal-damage, target: Ogre, dice: [1, 2, 3], expect: {Ogre: {hp: 35}}}
      - {by: Bo, move: deal-damage, target: Ogre, dice: [2], expect: {Ogre: {hp: 34}}}
      - {tool: attack, target: Fitch, answers: {attacker: Ogre}, dice: [1, 1, 1], expect: {Fitch: {hp: 13}}}

  - name: Eldritch Chord doubles a Healing Chorus or a Vicious Blast
    cast:
      Fitch: {playbook: bard, level: 9, moves: [arcane-art, healing-chorus, vicious-blast, eldritch-chord]}
      Bo: {hp: 1}
      Ogre: *ogre
    play:
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [heal, damage], doubled: heal}, dice: [5, 5, 1, 1, 1, 2, 2, 2], expect: {Bo: {hp: 10}}}
      - {by: Bo, move: deal-damage, target: Ogre, dice: [1, 1, 1, 1], expect: {Ogre: {hp: 37}}}

  - name: Metal Hurlant, Duelist's Block and Con
    cast:
      Fitch: {playbook: bard, level: 7, constitution: 13, moves: [metal-hurlant, duelists-block, bard-con]}
      Bo: {}
      Ogre: *ogre
    play:
      - {by: Fitch, move: metal-hurlant, target: Ogre, answers: {bystander: Bo}, dice: [4, 4, 10], expect: {total: 9, Ogre: {hp: 31}, Bo: {hp: 6}}}
      - {by: Fitch, move: hack-and-slash, target: Ogre, dice: [4, 4, 1, 5], offers: [deals damage], expect: {Fitch: {hp: 16, armor: 0}}}
      - {by: Fitch, move: parley, target: Ogre, dice: [3, 4]}
      - {by: Fitch, move: parley, target: Bo, dice: [3, 3], expect: {total: 6}}
      - {by: Fitch, move: parley, target: Ogre, dice: [2, 3], expect: {total: 6}}
      - {by: Fitch, move: parley, target: Ogre, dice: [2, 3], expect: {total: 5}}

  - name: a bard who takes Commune at level 3 casts as a cleric of level 1, then 2
    play:
      - {create: Fitch, ready_made: fitch}
      - {set: {Fitch: {level: 2, xp: 30}}}
      - {by: Fitch, move: level-up, answers: {new_move: bard-multiclass-initiate}, expect: refused}
      - {by: Fitch, move: level-up, answers: {new_move: bard-multiclass-dabbler, borrowed: commune}}
      - {by: Fitch, move: commune, answers: {chosen: [bless, sanctuary, cause-fear]}, expect: refused}
      - {by: Fitch, move: commune, answers: {chosen: [bless, sanctuary]}, expect: {Fitch: {granted: 5}}}
      - by: Fitch
        move: level-up
        answers: {new_move: bard-multiclass-initiate, borrowed: spellbook, first_spells: [magic-missile, alarm, telepathy]}
        expect: {Fitch: {spellbook: 6}}
      - {by: Fitch, move: commune, answers: {chosen: [bless, sanctuary, cause-fear]}, expect: {Fitch: {granted: 6}}}
      - {by: Fitch, move: prepare-spells, answers: {chosen: [magic-missile, alarm, telepathy]}, expect: refused}
      - {by: Fitch, move: level-up, answers: {new_move: bamboozle, new_spell: invisibility}, expect: {Fitch: {spellbook: 7}}}
      - {by: Fitch, move: prepare-spells, answers: {chosen: [magic-missile, alarm, telepathy]}, expect: {Fitch: {prepared: 6}}}

  - name: a dabbler of level 2 reaches only starting moves
    play:
      - {create: Fitch, ready_made: fitch}
      - {set: {Fitch: {xp: 8}}}
      - {by: Fitch, move: level-up, answers: {new_move: bard-multiclass-dabbler, borrowed: barkskin}, expect: refused}
      - {by: Fitch, move: level-up, answers: {new_move: bard-multiclass-dabbler, borrowed: shapeshifter, land: mire}, expect: {Fitch: {lands: [mire]}}}
      - {by: Fitch, move: shapeshifter, dice: [4, 4], expect: {Fitch: {hold: 2}}}
      - {by: Fitch, move: return-to-your-own-shape, expect: {Fitch: {hold: 0}}}
