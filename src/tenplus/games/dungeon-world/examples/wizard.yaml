game: dungeon-world
examples:
  - name: a ready-made wizard prepares, casts and forgets
    cast: {Orc: {npc: true, hp: 30, armor: 1}}
    play:
      - {create: Hes, ready_made: hesper, expect: {Hes: {hp: 16, load: 6, weight: 5, spellbook: 7, owes: [prepare-spells]}}}
      - {by: Hes, move: prepare-spells, answers: {chosen: [magic-missile, charm-person, invisibility]}, expect: refused}
      - {by: Hes, move: prepare-spells, answers: {chosen: [magic-missile, charm-person]},
         expect: {Hes: {prepared: [wizard-light, unseen-servant, prestidigitation, detect-magic, magic-missile, charm-person]}}}
      - {by: Hes, move: wizard-cast-a-spell, answers: {spell: magic-missile}, expect: refused}
      - {by: Hes, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile}, dice: [4, 4, 3, 4], expect: {Orc: {hp: 24}}}
      - {by: Hes, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile}, dice: [1, 1], expect: {Orc: {hp: 24}, Hes: {xp: 1}}}
      - {by: Hes, move: wizard-cast-a-spell, answers: {spell: wizard-light}, dice: [3, 3], picks: {Hes: [1]}}
      - {by: Hes, move: wizard-cast-a-spell, answers: {spell: wizard-light}, dice: [3, 3], picks: {Hes: [2]}}
      - {by: Hes, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile}, dice: [3, 3, 1, 1], picks: {Hes: [3]},
         expect: {total: 7, Orc: {hp: 23}, Hes: {prepared: 5}}}
      - {by: Hes, move: prepare-spells, answers: {chosen: [magic-missile], repeated: [magic-missile], copies: 2}, expect: refused}
      - {by: Hes, move: prepare-spells, answers: {chosen: [magic-missile], repeated: [magic-missile], copies: 1},
         expect: {Hes: {prepared: {magic-missile: 2}, disturbance: 0}}}
      - {by: Hes, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile}, dice: [3, 3, 1, 1], picks: {Hes: [3]},
         expect: {Hes: {prepared: {magic-missile: 1}}}}
      - {by: Hes, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile}, dice: [3, 3, 1, 1], picks: {Hes: [3]},
         expect: {Orc: {hp: 21}, Hes: {prepared: 4}}}
      - {by: Hes, move: ritual, answers: {terms: [time, danger]}}

  - name: each level adds a spell, and Prodigy makes one cheaper
    play:
      - {create: Ada, answers: {playbook: wizard, race: wizard-human, cleric_spell: bless, first_spells: [alarm, telepathy, magic-missile]},
         expect: {Ada: {spellbook: 7}}}
      - {set: {Ada: {xp: 70}}}
      - {by: Ada, move: level-up, answers: {new_move: expanded-spellbook, any_spell: cure-light-wounds, new_spell: charm-person},
         expect: {Ada: {spellbook: 9}}}
      - {by: Ada, move: level-up, answers: {new_move: prodigy, easier_spell: fireball, new_spell: fireball}}
      - {by: Ada, move: prepare-spells, answers: {chosen: [fireball, bless, alarm, telepathy]}, expect: refused}
      - {by: Ada, move: prepare-spells, answers: {chosen: [fireball, bless, alarm]}, expect: {Ada: {prepared: 6}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: alarm}, dice: [6, 6], expect: {Ada: {active_spells: [alarm]}}}
      - {by: Ada, move: prepare-spells, expect: {Ada: {active_spells: []}}}

  - name: a fighter who takes the spellbook casts as a wizard of level 1
    cast: {Ada: {playbook: fighter, level: 2, xp: 19}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: fighter-multiclass-dabbler, borrowed: spellbook, first_spells: [alarm, telepathy, magic-missile]},
         expect: {Ada: {spellbook: 6, wizard_level: 1, gear: [wizards-spellbook]}}}
      - {by: Ada, move: prepare-spells, answers: {chosen: [alarm, telepathy, magic-missile]}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: iron-hide, new_spell: invisibility}, expect: {Ada: {spellbook: 7}}}
      - {by: Ada, move: prepare-spells, answers: {chosen: [alarm, telepathy, magic-missile]}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: alarm}, dice: [6, 6]}
      - {by: Ada, move: end-a-spell, expect: {Ada: {active_spells: []}}}

  - name: empowered spells
    cast:
      Ada: {moves: [wizard-cast-a-spell, empowered-magic], prepared: [magic-missile, sleep]}
      Bo: {moves: [wizard-cast-a-spell, greater-empowered-magic], prepared: [fireball, magic-missile]}
      Orc: {npc: true, hp: 60}
      Crab: {npc: true, hp: 60, armor: 2}
    play:
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile}, dice: [5, 5, 1, 1], expect: {Orc: {hp: 58}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile}, dice: [5, 5], picks: {Ada: [[1], [1]]}, expect: {Orc: {hp: 50}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile, more_targets: [Crab]}, dice: [5, 5, 2, 3],
         picks: {Ada: [[3], [2]]}, expect: {Orc: {hp: 45}, Crab: {hp: 57}, Ada: {prepared: [sleep]}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: sleep}, dice: [5, 5, 3]}
      - {by: Bo, move: wizard-cast-a-spell, target: Orc, answers: {spell: fireball, others: [Crab]}, dice: [6, 6, 1, 2, 3, 4], picks: {Bo: [1]},
         expect: {Orc: {hp: 35}, Crab: {hp: 47}, Bo: {prepared: 2}}}
      - {by: Bo, move: wizard-cast-a-spell, target: Orc, answers: {spell: magic-missile, more_targets: [Crab]}, dice: [5, 6, 2, 2],
         picks: {Bo: [[2], [2]]}, expect: {Orc: {hp: 31}, Crab: {hp: 45}, Bo: {disturbance: 1}}}

  - name: ongoing spells end as each says
    cast:
      Ada: {moves: [wizard-cast-a-spell, end-a-spell, arcane-ward],
            prepared: [charm-person, invisibility, mimic, cage, polymorph, telepathy, unseen-servant, mirror-image], spellbook: [mirror-image]}
      Bo: {}
      Orc: {npc: true, hp: 30}
    play:
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: charm-person}, dice: [5, 5], expect: {Ada: {active_spells: [charm-person]}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Bo, answers: {spell: invisibility}, dice: [5, 5]}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: mimic}, expect: refused}
      - {by: Bo, move: deal-damage, target: Orc, dice: [2], expect: {Ada: {active_spells: []}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Bo, answers: {spell: invisibility}, dice: [5, 5]}
      - {by: Bo, move: hack-and-slash, target: Orc, dice: [1, 1], expect: {Ada: {active_spells: [], armor: 2}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: mimic}, dice: [5, 5], expect: {Ada: {armor: 0}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: unseen-servant}, expect: refused}
      - {tool: hurt, target: Ada, dice: [1], expect: {Ada: {active_spells: [], hp: 15}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: cage}, dice: [5, 5]}
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: polymorph}, dice: [5, 5], expect: {Ada: {active_spells: [polymorph]}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: telepathy}, dice: [5, 5]}
      - {by: Ada, move: wizard-cast-a-spell, target: Bo, answers: {spell: telepathy}, dice: [5, 5], expect: {Ada: {active_spells: [telepathy]}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: unseen-servant}, dice: [5, 5], expect: {Ada: {load: 12}}}
      - {by: Ada, move: end-a-spell, answers: {ended: unseen-servant}, expect: {Ada: {load: 9}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: mirror-image}, dice: [5, 5]}
      - {by: Ada, move: hide-behind-mirror-image, dice: [3], expect: {Ada: {active_spells: 2}}}
      - {by: Ada, move: hide-behind-mirror-image, dice: [4], expect: {Ada: {active_spells: [telepathy]}}}

  - name: a summoned monster weighs on casting until it dies
    cast: {Ada: {level: 5, base_damage: d4, moves: [wizard-cast-a-spell], prepared: [summon-monster, wizard-light]}}
    play:
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: summon-monster, monster_traits: [talented, durable, deadly], talent: dex, called: Imp}, dice: [5, 5, 3],
         expect: {Imp: {hp: 11, dex: 2, str: 1, damage_die: d8}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: wizard-light}, dice: [6, 5], expect: {total: 10}}
      - {by: Imp, move: defy-danger, stat: dex, dice: [4, 4], expect: {total: 10}}
      - {tool: hurt, target: Imp, answers: {severity: d6}, dice: [6], expect: {Ada: {active_spells: 1}}}
      - {tool: hurt, target: Imp, answers: {severity: d6}, dice: [6], expect: {Ada: {active_spells: []}, Imp: {shelved: true}}}

  - name: Dominate lasts as long as its hold
    cast: {Ada: {moves: [wizard-cast-a-spell], prepared: [dominate]}, Orc: {npc: true}}
    play:
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: dominate}, dice: [5, 5, 4], expect: {Ada: {hold: 4}}}
      - {by: Ada, spend: dominion, picks: {Ada: [1]}}
      - {by: Ada, spend: dominion, picks: {Ada: [2]}}
      - {tool: hurt, target: Orc, dice: [1], expect: {Ada: {hold: 1, active_spells: 1}}}
      - {by: Ada, spend: dominion, picks: {Ada: [3]}, expect: {Ada: {active_spells: []}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: dominate}, dice: [5, 5, 2]}
      - {by: Ada, spend: dominion, picks: {Ada: [4]}}
      - {tool: hurt, target: Orc, dice: [1], expect: {Ada: {hold: 0, active_spells: []}}}

  - name: the great spells
    cast:
      Ada: {moves: [spellbook, wizard-cast-a-spell], spellbook: [magic-missile], gear: [common-scroll],
            prepared: [contingency, cloudkill, soul-gem, alert, dispel-magic]}
      Orc: {npc: true, hp: 40, armor: 1}
    play:
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: contingency, stored: magic-missile}, dice: [5, 5]}
      - {by: Ada, move: unleash-contingency, target: Orc, dice: [2, 2], expect: {Orc: {hp: 37}, Ada: {active_spells: []}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: cloudkill}, dice: [5, 5]}
      - {by: Ada, move: deal-damage, target: Orc, dice: [3, 5], claims: [cloudkill], expect: {Orc: {hp: 30}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: dispel-magic}, dice: [5, 5], offers: [End one], expect: {Ada: {active_spells: []}}}
      - {by: Ada, move: wizard-cast-a-spell, answers: {spell: alert, awaited: The king dies}, dice: [5, 5],
         expect: {Ada: {active_spells: {alert: {detail: The king dies}}}}}
      - {by: Ada, move: read-common-scroll, target: Orc, answers: {spell: fireball}, dice: [3, 3], expect: {Orc: {hp: 24}, Ada: {gear: []}}}
      - {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: soul-gem}, dice: [5, 5]}
      - {by: Ada, move: parley, target: Orc, dice: [4, 4], expect: {total: 9}}

  - name: an ongoing spell is spent on defense or on damage
    cast:
      Ada: {moves: [wizard-cast-a-spell, spell-defense, spell-augmentation], prepared: [telepathy, wizard-true-seeing]}
      Orc: {npc: true, hp: 30}
    play:
      - &see {by: Ada, move: wizard-cast-a-spell, answers: {spell: wizard-true-seeing}, dice: [5, 5]}
      - &link {by: Ada, move: wizard-cast-a-spell, target: Orc, answers: {spell: telepathy}, dice: [6, 5]}
      - {tool: hurt, target: Ada, answers: {severity: d10}, dice: [9], claims: [spell-defense], expect: {Ada: {hp: 14, active_spells: [telepathy]}}}
      - {by: Ada, move: spell-defense}
      - {tool: hurt, target: Ada, dice: [3], expect: {Ada: {hp: 12, active_spells: []}}}
      - *see
      - *link
      - {by: Ada, move: spell-augmentation, answers: {ended: telepathy}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2], claims: [spell-augmentation], expect: {Orc: {hp: 20}, Ada: {active_spells: []}}}

  - name: countering spells
    cast: {Ada: {moves: [counterspell, protective-counter, arcane-armor], prepared: [wizard-light, alarm, sleep]}, Bo: {}}
    play:
      - {by: Ada, move: counterspell, answers: {staked: alarm}, dice: [5, 5], expect: {Ada: {prepared: 3}}}
      - {by: Ada, move: counterspell, answers: {staked: alarm}, dice: [1, 1]}
      - {by: Ada, move: counterspell, answers: {staked: alarm}, dice: [4, 4], expect: {Ada: {prepared: 2, armor: 4}}}
      - {by: Ada, move: protective-counter, target: Bo, answers: {staked: sleep}, dice: [5, 5]}
      - {by: Ada, move: protective-counter, target: Bo, answers: {staked: sleep}, dice: [1, 1]}
      - {by: Ada, move: protective-counter, target: Bo, answers: {staked: sleep}, dice: [4, 4], expect: {Ada: {prepared: [wizard-light], armor: 0}}}

  - name: a wizard's learning
    cast:
      Ada: {intelligence: 16, moves: [fount-of-knowledge, know-it-all, enchanter, logical, quick-study]}
      Bo: {intelligence: 18, moves: [highly-logical, enchanters-soul, ethereal-tether, self-powered]}
    play:
      - {by: Ada, move: quick-study}
      - {by: Ada, move: spout-lore, use: [fount-of-knowledge, quick-study], dice: [3, 3], expect: {total: 10}}
      - {by: Ada, move: discern-realities, stat: int, dice: [3, 3], expect: {total: 8}}
      - {by: Ada, move: know-it-all, target: Bo, offers: [followed], expect: {Ada: {xp: 1}}}
      - {by: Bo, move: discern-realities, stat: int, use: [know-it-all], dice: [4, 4], expect: {total: 12}}
      - {by: Ada, move: enchanter}
      - {by: Bo, move: enchanters-soul}
      - {by: Bo, move: self-powered}
      - {by: Bo, move: ethereal-tether, target: Ada, expect: {Bo: {tethered: [Ada]}}}
