# Expected values are taken from the book's Wizard, its spells and its notes on class moves.
game: dungeon-world
examples:
  - name: an elf starts with three spells besides Detect Magic, and prepares two levels
    play:
      - create: Ila
        answers: {playbook: wizard, intelligence: 16, constitution: 9, strength: 8, race: wizard-elf, defenses: books, arms: staff,
                  extra: antitoxins, first_spells: [magic-missile, alarm, telepathy]}
        expect: {Ila: {hp: 13, damage_die: d4, load: 6, weight: 5, armor: 0, spellbook: 7, gear: {healing-potion: 3, antitoxin: 3}}}
      - {by: Ila, move: prepare-spells, answers: {chosen: [magic-missile, alarm, telepathy]}, expect: refused}
      - {by: Ila, move: prepare-spells, answers: {chosen: [magic-missile, alarm]}, expect: {Ila: {prepared: 6}}}
      - {by: Ila, move: wizard-cast-a-spell, answers: {spell: alarm}, dice: [3, 4], picks: {Ila: [2]}, expect: {total: 9}}
      - {by: Ila, move: wizard-cast-a-spell, answers: {spell: detect-magic}, dice: [4, 4], picks: {Ila: [2]}, expect: {total: 9}}
      - {by: Ila, move: wizard-cast-a-spell, answers: {spell: alarm}, dice: [3, 3], expect: {total: 6, Ila: {xp: 1, prepared: 6, active_spells: 1}}}
      - {set: {Ila: {moves: [arcane-ward]}}, expect: {Ila: {armor: 2}}}
      - {by: Ila, move: prepare-spells, expect: {Ila: {prepared: 4, armor: 0, active_spells: 0}}}
      - {by: Ila, move: wizard-cast-a-spell, answers: {spell: detect-magic}, dice: [4, 4], expect: {total: 10}}

  - name: each level writes a spell of that level or lower, at camp too
    play:
      - {create: Hes, ready_made: hesper}
      - {set: {Hes: {xp: 17}}}
      - {by: Hes, move: level-up, answers: {new_move: prodigy, easier_spell: fireball, new_spell: fireball}, expect: refused}
      - {by: Hes, move: level-up, answers: {new_move: prodigy, easier_spell: fireball, new_spell: alarm}, expect: {Hes: {spellbook: 8}}}
      - {by: Hes, move: make-camp, offers: [Level Up], answers: {new_move: logical, new_spell: fireball}, expect: {Hes: {level: 3, xp: 0}}}
      - {by: Hes, move: prepare-spells, answers: {chosen: [fireball, alarm, magic-missile]}, expect: {Hes: {prepared: 7}}}
      - {by: Hes, move: discern-realities, stat: int, use: [logical], dice: [4, 4], expect: {total: 10}}

  - name: spells prepared a different number of times each are forgotten one copy at a time
    cast:
      Ada: {playbook: wizard, level: 6, moves: &wizard [spellbook, prepare-spells, wizard-cast-a-spell, end-a-spell, spell-defense],
            spellbook: [magic-missile, alarm, invisibility]}
      Ogre: &ogre {npc: true, hp: 40, armor: 1}
    play:
      - by: Ada
        move: prepare-spells
        answers: {chosen: [magic-missile, alarm], repeated: [magic-missile, alarm], copies: 1, again: [magic-missile], more_copies: 3}
        expect: {Ada: {prepared: {magic-missile: 5, alarm: 2}}}
      - {by: Ada, move: prepare-spells, answers: {chosen: [magic-missile], repeated: [magic-missile], copies: 1}}
      - &forget {by: Ada, move: wizard-cast-a-spell, target: Ogre, answers: {spell: magic-missile}, dice: [3, 4, 2, 2], picks: {Ada: [3]},
                 expect: {Ogre: {hp: 37}, Ada: {prepared: {magic-missile: 1}}}}
      - {<<: *forget, expect: {Ogre: {hp: 34}, Ada: {prepared: {magic-missile: 0}}}}
      - {<<: *forget, expect: refused}

  - name: Empowered Magic is paid for, and cannot double the targets of a spell that has none
    cast:
      Ada: {playbook: wizard, level: 6, moves: [spellbook, prepare-spells, wizard-cast-a-spell, end-a-spell, empowered-magic],
            prepared: [magic-missile, fireball, detect-magic]}
      Ogre: *ogre
      Troll: *ogre
    play:
      - &missile {by: Ada, move: wizard-cast-a-spell, target: Ogre, answers: {spell: magic-missile}, dice: [5, 5], picks: {Ada: [[1], [1]]},
                  expect: {Ogre: {hp: 33}}}
      - {<<: *missile, dice: [5, 5, 1, 2], picks: {Ada: [[1], [2]]}, answers: {spell: magic-missile, more_targets: [Troll]},
         expect: {Ogre: {hp: 31}, Troll: {hp: 38}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: detect-magic}, dice: [5, 5], picks: {Ada: [[1], [2]]}, expect: refused}
      - {set: {Ada: {moves: [greater-empowered-magic]}}}
      - {<<: *missile, dice: [6, 5, 1, 1], picks: {}, expect: {Ogre: {hp: 30}}}
      - {<<: *missile, dice: [6, 6, 1, 1, 1, 1], picks: {Ada: [1]}, answers: {spell: fireball, others: [Troll]},
         expect: {Ogre: {hp: 26}, Troll: {hp: 34}, Ada: {prepared: 3}}}

  - name: ongoing spells bar casting, end on an attack or a wound, and can be spent
    cast:
      Ada: {playbook: wizard, level: 9, base_damage: d4, prepared: [invisibility, mimic, cage, polymorph, wizard-true-seeing, antipathy],
            moves: [spellbook, prepare-spells, wizard-cast-a-spell, end-a-spell, spell-defense, arcane-armor, spell-augmentation]}
      Bo: {}
      Ogre: *ogre
    play:
      - {by: Ada, move: wizard-cast-a-spell, target: Bo, answers: {spell: invisibility}, dice: [5, 5]}
      - &mimic {by: Ada, move: wizard-cast-a-spell, answers: {spell: mimic}, dice: [5, 5], expect: refused}
      - {by: Bo, move: hack-and-slash, target: Ogre, dice: [1, 1], expect: {Ada: {active_spells: 0, armor: 4}}}
      - {<<: *mimic, expect: {Ada: {armor: 0}}}
      - {by: Ada, move: prepare-spells, expect: refused}
      - {tool: hurt, target: Ada, dice: [1], expect: {Ada: {hp: 15, armor: 4, active_spells: 0}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Ogre, answers: {spell: cage}, dice: [5, 5]}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: antipathy}, dice: [5, 5], expect: {Ada: {active_spells: [antipathy]}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: wizard-true-seeing}, dice: [6, 5], expect: {total: 10}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: mimic}, dice: [4, 4], expect: {total: 6}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [2], claims: [spell-augmentation], expect: {Ogre: {hp: 30}, Ada: {active_spells: 1}}}
      - {tool: hurt, target: Ada, answers: {severity: '13'}, claims: [spell-defense], expect: {Ada: {hp: 13, active_spells: 0}}}

  - name: one invisible ally's attack does not reveal another
    cast:
      Ada: {playbook: wizard, level: 2, moves: [spellbook, wizard-cast-a-spell, end-a-spell, empowered-magic], prepared: [invisibility]}
      Bo: {}
      Cy: {}
      Ogre: *ogre
    play:
      - {by: Ada, move: wizard-cast-a-spell, target: Bo, answers: {spell: invisibility, more_targets: [Cy]}, dice: [5, 5], picks: {Ada: [[1], [2]]}}
      - {by: Bo, move: hack-and-slash, target: Ogre, dice: [5, 5, 3], expect: {Ada: {active_spells: {invisibility: {subjects: [Cy]}}}}}
      - {by: Cy, move: deal-damage, target: Ogre, dice: [3], expect: {Ada: {active_spells: 0}}}

  - name: a summoned monster makes basic moves at +1, and Dominate runs out
    cast:
      Ada: {playbook: wizard, level: 7, base_damage: d4, moves: *wizard, prepared: [summon-monster, dominate, cloudkill]}
      Ogre: *ogre
    play:
      - by: Ada
        move: wizard-cast-a-spell
        answers: {spell: summon-monster, monster_traits: [talented, durable], called: Imp, talent: str}
        dice: [5, 5, 2]
        expect: {Imp: {hp: 15, damage_die: d4}}
      - {by: Imp, move: hack-and-slash, target: Ogre, dice: [4, 4, 4], expect: {total: 10, Ogre: {hp: 37}}}
      - {by: Imp, move: defy-danger, stat: dex, dice: [3, 3], expect: {total: 7}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: cloudkill}, dice: [6, 5], expect: {total: 10}}
      - {by: Ada, move: wizard-cast-a-spell, target: Ogre, answers: {spell: dominate}, dice: [6, 5, 3], expect: {Ada: {hold: 3}}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [1], expect: {Ada: {hold: 3}}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [2, 5], claims: [cloudkill], expect: {Ogre: {hp: 31}, Ada: {hold: 1}}}
      - {by: Ada, spend: dominion, expect: {Ada: {active_spells: [summon-monster, cloudkill]}}}
      - {tool: hurt, target: Imp, answers: {severity: '15'}, expect: {Ada: {active_spells: [cloudkill]}}}

  - name: a maximized spell that lasts gives its highest roll each time
    cast:
      Ada: {playbook: wizard, level: 7, moves: [spellbook, wizard-cast-a-spell, end-a-spell, empowered-magic], gear: [staff],
            prepared: [cloudkill, magic-weapon, sanctuary, divine-presence, cure-light-wounds]}
      Bo: {hp: 1}
      Ogre: *ogre
    play:
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: cloudkill}, dice: [5, 5], picks: {Ada: [[1], [1]]}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [2], claims: [cloudkill], expect: {Ogre: {hp: 33}}}
      - &most {by: Ada, move: wizard-cast-a-spell, answers: {spell: sanctuary}, dice: [6, 6], picks: {Ada: [[1], [1]]}}
      - {<<: *most, target: Bo, answers: {spell: cure-light-wounds}, claims: [sanctuary], expect: {Bo: {hp: 13}}}
      - {<<: *most, answers: {spell: magic-weapon}}
      - {<<: *most, answers: {spell: divine-presence}}
      - {by: Ada, move: deal-damage, target: Ogre, answers: {weapon: staff}, dice: [2], claims: [divine-presence], expect: {Ogre: {hp: 18}}}

  - name: Counterspell, Contingency, Mirror Image and a Soul Gem
    cast:
      Ada: {playbook: wizard, level: 9, spellbook: [fireball, dominate, mirror-image], prepared: [contingency, mirror-image, soul-gem, alarm],
            moves: [spellbook, prepare-spells, wizard-cast-a-spell, end-a-spell, counterspell, protective-counter]}
      Bo: {}
      Ogre: *ogre
    play:
      - {by: Ada, move: counterspell, answers: {staked: alarm}, dice: [3, 3], expect: {Ada: {prepared: 4}}}
      - {by: Ada, move: protective-counter, target: Bo, answers: {staked: alarm}, dice: [3, 4], expect: {Ada: {prepared: 3}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: contingency, stored: fireball}, dice: [5, 5]}
      - {by: Ada, move: unleash-contingency, target: Ogre, dice: [3, 3], expect: {Ogre: {hp: 34}, Ada: {active_spells: 0}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: mirror-image}, dice: [5, 5]}
      - {by: Ada, move: hide-behind-mirror-image, dice: [3], expect: {Ada: {active_spells: 1}}}
      - {by: Ada, move: hide-behind-mirror-image, dice: [4], expect: {Ada: {active_spells: 0}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Ogre, answers: {spell: soul-gem}, dice: [5, 5], expect: {total: 10}}
      - {by: Bo, move: parley, target: Ogre, dice: [3, 3], expect: {total: 7}}
      - {by: Bo, move: spout-lore, dice: [3, 3], expect: {total: 6}}

  - name: a human has a cleric's spell, and Master cheapens a second spell
    cast:
      Bo: {hp: 1}
    play:
      - create: Avo
        answers: {playbook: wizard, intelligence: 16, race: wizard-human, cleric_spell: cure-light-wounds, first_spells: [magic-missile, alarm, telepathy]}
      - {by: Avo, move: prepare-spells, answers: {chosen: [cure-light-wounds, alarm]}}
      - {by: Avo, move: wizard-cast-a-spell, target: Bo, answers: {spell: cure-light-wounds}, dice: [4, 4, 6], expect: {total: 10, Bo: {hp: 7}}}
      - {set: {Avo: {level: 6, spellbook: [fireball, cage], moves: [prodigy]}}, answers: {easier_spell: fireball}}
      - &four {by: Avo, move: prepare-spells, answers: {chosen: [fireball, cage, alarm]}, expect: refused}
      - {set: {Avo: {moves: [master]}}, answers: {easier_spell: cage}}
      - {<<: *four, expect: {Avo: {prepared: 6}}}

  - name: advice, rare lore, a servant's load and a charm that a wound breaks
    cast:
      Ada: {playbook: wizard, level: 4, base_load: 7, prepared: [unseen-servant, charm-person, telepathy],
            moves: [spellbook, wizard-cast-a-spell, end-a-spell, know-it-all, fount-of-knowledge]}
      Bo: {}
      Guard: {npc: true, hp: 6, armor: 2}
    play:
      - {by: Ada, move: know-it-all, target: Bo, expect: {Ada: {xp: 0}}}
      - {by: Bo, move: spout-lore, use: [know-it-all], dice: [3, 3], offers: [followed], expect: {total: 7, Ada: {xp: 1}}}
      - {by: Ada, move: spout-lore, use: [fount-of-knowledge], dice: [3, 3], expect: {total: 7}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: unseen-servant}, dice: [5, 5], expect: {Ada: {load: 10}}}
      - {by: Ada, move: end-a-spell, expect: {Ada: {load: 7}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Guard, answers: {spell: charm-person}, dice: [5, 5]}
      - {by: Bo, move: deal-damage, target: Guard, dice: [2], expect: {Ada: {active_spells: 1}}}
      - {by: Bo, move: deal-damage, target: Guard, dice: [3], expect: {Ada: {active_spells: 0}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Guard, answers: {spell: telepathy}, dice: [5, 5]}
      - {by: Ada, move: wizard-cast-a-spell, target: Bo, answers: {spell: telepathy}, dice: [5, 5], expect: {Ada: {active_spells: 1}}}
