game: dungeon-world
examples:
  - name: aid rescues a spell, and undo takes a spell back
    cast: {Ada: {moves: [cleric-cast-a-spell], granted: [bless]}, Bo: {}}
    play:
      - {by: Ada, move: cleric-cast-a-spell, target: Bo, dice: [3, 3], picks: {Ada: [3]},
         with: [{by: Bo, move: aid-or-interfere, answers: {intent: aid}, dice: [5, 5]}],
         expect: {total: 7, Ada: {xp: 0, granted: [], active_spells: [bless]}}}
      - {undo: true, expect: {Ada: {granted: [bless], active_spells: []}}}

  - name: penalties to cast outlast a scene
    cast: {Ada: {moves: [cleric-cast-a-spell], granted: [darkness, guidance]}}
    play:
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: darkness}, dice: [4, 4], picks: {Ada: [2]}}
      - {mark: scene}
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: guidance}, dice: [6, 6], expect: {total: 10}}

  - name: a spell of your own invention is prepared, cast and kept up
    cast:
      Ada: {level: 3, moves: [spellbook, prepare-spells, wizard-cast-a-spell, end-a-spell],
            spellbook: [{name: Fog, level: 2, ongoing: true, strain: 1}]}
    play:
      - {by: Ada, move: prepare-spells, answers: {chosen: [Fog], repeated: [Fog], copies: 1}, expect: {Ada: {prepared: {Fog: 2}}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: Fog}, dice: [4, 4], picks: {Ada: [3]},
         expect: {Ada: {prepared: {Fog: 1}, spellbook: [Fog], active_spells: [Fog], spell_strain: 1}}}
      - {by: Ada, move: end-a-spell, expect: {Ada: {spell_strain: 0}}}

  - name: one caster dispels another's spell
    cast:
      Ada: {moves: [wizard-cast-a-spell], prepared: [dispel-magic]}
      Bo: {moves: [cleric-cast-a-spell], granted: [animate-dead]}
    play:
      - {by: Bo, move: cleric-cast-a-spell, answers: {called: Zombie}, dice: [5, 5, 1]}
      - {by: Ada, move: wizard-cast-a-spell, dice: [5, 5], offers: [End one], expect: {Bo: {active_spells: []}, Zombie: {shelved: true}}}

  - name: an elf's Detect Magic is a cantrip, and so raises no ward
    cast: {Ada: {moves: [wizard-elf, spellbook, prepare-spells, arcane-ward], spellbook: [alarm]}}
    play:
      - {by: Ada, move: prepare-spells, expect: {Ada: {prepared: 4, armor: 0}}}
      - {by: Ada, move: prepare-spells, answers: {chosen: [alarm]}, expect: {Ada: {armor: 2}}}

  - name: a wizard of level 10 gains no more spells
    cast: {Ada: {playbook: wizard, level: 9, xp: 33, moves: [spellbook, prodigy], prodigy_spells: [sleep]}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: master, easier_spell: cage, new_spell: shelter},
         expect: {Ada: {spellbook: [shelter], prodigy_spells: [sleep, cage]}}}
      - {by: Ada, move: level-up, picks: {Ada: [2]}, expect: {Ada: {spellbook: [shelter]}}}

  - name: a paladin's Divine Favor grants the spells of level 1
    cast: {Ada: {playbook: paladin, level: 5, xp: 12}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: divine-favor}}
      - {by: Ada, move: commune, answers: {chosen: [darkness]}, expect: refused}
      - {by: Ada, move: commune, answers: {chosen: [bless, sanctuary]}, expect: {Ada: {granted: 5}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Ada, answers: {spell: bless}, dice: [5, 5]}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 9}}

  - name: a monster can be summoned twice, and a stored spell can be one that lasts
    cast: {Ada: {level: 7, moves: [wizard-cast-a-spell], spellbook: [summon-monster], prepared: [summon-monster, contingency]}}
    play:
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: contingency}, dice: [6, 6]}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: summon-monster, called: Imp}, dice: [6, 6, 6]}
      - {by: Ada, move: unleash-contingency, answers: {called: Hound}, dice: [1], expect: {Ada: {active_spells: [summon-monster, summon-monster], spell_strain: 2}}}
