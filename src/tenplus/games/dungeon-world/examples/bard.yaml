game: dungeon-world
examples:
  - name: a ready-made bard heals, spurs and steadies
    cast: {Bo: {hp: 1}, Orc: {npc: true, hp: 20, max_hp: 30}}
    play:
      - {create: Fitch, ready_made: fitch, expect: {Fitch: {hp: 18, armor: 1, load: 9, weight: 4, coin: 3}}}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [heal, damage]}, expect: refused}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [heal]}, dice: [4, 4, 5], expect: {Bo: {hp: 6}}}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [heal], also: [Orc]}, dice: [3, 3, 2, 4], picks: {GM: [2]},
         expect: {Bo: {hp: 8}, Orc: {hp: 24}}}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [damage]}, dice: [3, 3], picks: {GM: [1]}}
      - {by: Bo, move: deal-damage, target: Orc, dice: [2, 3], expect: {Orc: {hp: 19}}}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [aid]}, dice: [4, 4]}
      - {by: Bo, move: spout-lore, dice: [4, 4], with: [{by: Fitch, move: aid-or-interfere, answers: {intent: aid}, dice: [5, 5]}], expect: {total: 10}}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [clarity]}, dice: [4, 4]}
      - {by: Fitch, move: arcane-art, target: Bo, answers: {effects: [heal]}, dice: [1, 1], expect: {Bo: {hp: 8}}}
      - {by: Fitch, move: bard-human}
      - {by: Fitch, move: bardic-lore}
      - {by: Fitch, move: a-port-in-the-storm}

  - name: stronger songs
    cast:
      Ada: {hp: 1, base_hp: 60, moves: [arcane-art, healing-song, vicious-cacophony, eldritch-tones]}
      Bo: {hp: 1, moves: [arcane-art, healing-chorus, vicious-blast, eldritch-chord]}
      Orc: {npc: true, hp: 40}
    play:
      - {by: Ada, move: arcane-art, target: Bo, answers: {effects: [heal, damage]}, dice: [5, 5, 3, 4], expect: {Bo: {hp: 8}}}
      - {by: Bo, move: deal-damage, target: Orc, dice: [1, 2, 3], expect: {Orc: {hp: 34}}}
      - {by: Bo, move: arcane-art, target: Ada, answers: {effects: [heal, damage], doubled: aid}, expect: refused}
      - {by: Bo, move: arcane-art, target: Ada, answers: {effects: [heal, damage], doubled: heal}, dice: [5, 5, 1, 2, 3, 4, 5, 6], expect: {Ada: {hp: 22}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [1, 2, 3, 4], expect: {Orc: {hp: 24}}}

  - name: frank talk
    cast: {Ada: {moves: [charming-and-open, devious]}, Bo: {moves: [charming-and-open]}}
    play:
      - {by: Bo, move: charming-and-open, target: Ada, picks: {Bo: [1], Ada: [2]}}
      - {by: Bo, move: charming-and-open, target: Ada, picks: {Bo: [3], Ada: [4]}}
      - {by: Ada, move: charming-and-open, target: Bo, picks: {Ada: [6], Bo: [5]}}

  - name: loud music
    cast: {Ada: {moves: [it-goes-to-eleven, metal-hurlant]}, Orc: {npc: true, hp: 30}, Rat: {npc: true, hp: 20}}
    play:
      - {by: Ada, move: it-goes-to-eleven, target: Orc, answers: {victim: Rat}, dice: [5, 5, 4], offers: [deals damage], expect: {Rat: {hp: 16}}}
      - {by: Ada, move: it-goes-to-eleven, target: Orc, dice: [4, 4]}
      - {by: Ada, move: it-goes-to-eleven, target: Orc, dice: [1, 1]}
      - {by: Ada, move: metal-hurlant, target: Orc, dice: [5, 5, 10], expect: {Orc: {hp: 20}}}
      - {by: Ada, move: metal-hurlant, target: Orc, answers: {bystander: Rat}, dice: [4, 4, 7], expect: {Orc: {hp: 13}, Rat: {hp: 9}}}
      - {by: Ada, move: metal-hurlant, target: Orc, dice: [1, 1]}

  - name: a quick blade and a quicker tongue
    cast:
      Ada: {moves: [duelists-parry, bamboozle, a-little-help-from-my-friends, bard-elf]}
      Bo: {moves: [duelists-block, bard-con, unforgettable-face, reputation, an-ear-for-magic]}
      Orc: {npc: true, hp: 30}
    play:
      - {by: Ada, move: parley, target: Orc, dice: [4, 4]}
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [4, 4, 1, 5], offers: [deals damage], expect: {total: 9, Ada: {hp: 12, armor: 0}}}
      - {by: Bo, move: parley, target: Orc, dice: [4, 4]}
      - {by: Bo, move: unforgettable-face, target: Orc}
      - {by: Bo, move: hack-and-slash, target: Orc, dice: [4, 4, 1], expect: {total: 10, Bo: {armor: 2}}}
      - {by: Bo, move: an-ear-for-magic}
      - {by: Bo, move: reputation, use: [an-ear-for-magic], dice: [4, 4], with: [{by: Ada, move: aid-or-interfere, answers: {intent: aid}, dice: [5, 5]}],
         expect: {total: 10}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 9}}
      - {by: Bo, move: reputation, dice: [4, 4]}
      - {by: Bo, move: reputation, dice: [1, 1]}
      - {by: Ada, move: bard-elf}

  - name: a bard who learns to Commune at level 3 casts as a cleric of level 1
    cast: {Ada: {playbook: bard, level: 2, xp: 19}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: bard-multiclass-dabbler, borrowed: commune},
         expect: {Ada: {moves: [bard-multiclass-dabbler, commune, cleric-cast-a-spell, end-a-spell]}}}
      - {by: Ada, move: commune, answers: {chosen: [bless, sanctuary, cause-fear]}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: bard-multiclass-initiate, borrowed: shapeshifter, land: sea}, expect: {Ada: {lands: [sea]}}}
      - {by: Ada, move: commune, answers: {chosen: [bless, sanctuary, cause-fear]}, expect: {Ada: {granted: 6}}}
