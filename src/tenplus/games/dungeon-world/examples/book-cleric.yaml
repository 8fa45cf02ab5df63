# Expected values are taken from the book's Cleric, its spells and its notes on class moves.
game: dungeon-world
examples:
  - name: a dwarf has four rotes, and no spell above their level
    play:
      - create: Tor
        answers: {playbook: cleric, wisdom: 16, strength: 15, constitution: 13, race: cleric-dwarf, defenses: shield, arms: staff, extra: kit}
        expect: {Tor: {hp: 21, load: 11, armor: 1, weight: 6, damage_die: d6, gear: {dungeon-rations: 2, bandages: 1}}}
      - {by: Tor, move: commune, answers: {chosen: [bless, sanctuary]}, expect: {Tor: {granted: 6}}}
      - {set: {Tor: {level: 2}}}
      - {by: Tor, move: commune, answers: {chosen: [darkness]}, expect: refused}
      - {set: {Tor: {moves: [chosen-one, first-aid, cleric-divine-protection]}}, answers: {favored_spell: darkness}, expect: {Tor: {armor: 1}}}
      - {by: Tor, move: commune, answers: {chosen: [darkness, bless]}, expect: {Tor: {granted: 7}}}
      - {set: {Tor: {gear: {shield: false}}}, expect: {Tor: {armor: 2}}}
      - {by: Tor, move: turn-undead, dice: [2, 3], expect: {band: 7-9}}

  - name: a human's wizard spell works as a cleric's, Alarm and Contingency too
    cast:
      Ann: {playbook: cleric, level: 9, moves: [commune, cleric-cast-a-spell, end-a-spell, cleric-human], borrowed_spells: [alarm]}
      Bede: {playbook: cleric, level: 9, moves: [commune, cleric-cast-a-spell, end-a-spell, cleric-human], borrowed_spells: [contingency]}
      Bo: {hp: 1}
    play:
      - {by: Ann, move: commune, answers: {chosen: [alarm]}}
      - {by: Ann, move: cleric-cast-a-spell, answers: {spell: alarm}, dice: [5, 5], expect: {Ann: {active_spells: 1}}}
      - {by: Ann, move: commune, expect: {Ann: {active_spells: 0}}}
      - {by: Bede, move: commune, answers: {chosen: [contingency]}}
      - {by: Bede, move: cleric-cast-a-spell, answers: {spell: contingency, stored: cure-light-wounds}, dice: [5, 5]}
      - {by: Bede, move: unleash-contingency, target: Bo, dice: [5], expect: {Bo: {hp: 6}}}

  - name: ongoing spells add up, Serenity ignores one and Providence two
    cast:
      Tor: {playbook: cleric, level: 6, moves: &cleric [commune, cleric-cast-a-spell, end-a-spell], gear: [mace, staff],
            granted: [bless, magic-weapon, darkness, guidance]}
      Bo: {}
      Ogre: &ogre {npc: true, hp: 40, armor: 1}
    play:
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: bless}, dice: [5, 5]}
      - {by: Bo, move: hack-and-slash, target: Ogre, dice: [3, 3, 3], expect: {total: 7, Ogre: {hp: 38}}}
      - {by: Tor, move: cleric-cast-a-spell, answers: {spell: magic-weapon, wielded: mace}, dice: [6, 5], expect: {total: 10}}
      - {by: Tor, move: deal-damage, target: Ogre, answers: {weapon: mace}, dice: [2, 4], expect: {Ogre: {hp: 33}}}
      - {by: Tor, move: deal-damage, target: Ogre, answers: {weapon: staff}, dice: [2], expect: {Ogre: {hp: 32}}}
      - {by: Tor, move: cleric-cast-a-spell, answers: {spell: darkness}, dice: [5, 5], picks: {Tor: [2]}, expect: {total: 8}}
      - {set: {Tor: {moves: [serenity]}}}
      - &guide {by: Tor, move: cleric-cast-a-spell, answers: {spell: guidance}, dice: [5, 5], expect: {total: 7}}
      - {set: {Tor: {moves: [providence]}}}
      - {<<: *guide, expect: {total: 8}}
      - {by: Tor, move: commune}
      - {<<: *guide, expect: {total: 9}}
      - {by: Tor, move: end-a-spell, answers: {ended: bless}}
      - {by: Bo, move: defy-danger, stat: str, dice: [3, 3], expect: {total: 6}}

  - name: healing with Devoted Healer, Invigorate and a Sanctuary
    cast:
      Tor: {playbook: cleric, level: 7, hp: 2, moves: [commune, cleric-cast-a-spell, end-a-spell, devoted-healer, invigorate],
            gear: [bandages], granted: [cure-light-wounds, sanctuary, heal, harm]}
      Bo: {base_hp: 50, hp: 1}
      Ogre: *ogre
    play:
      - {by: Tor, move: cleric-cast-a-spell, target: Tor, answers: {spell: cure-light-wounds}, dice: [5, 5, 8], expect: {Tor: {hp: 10}}}
      - {by: Tor, move: use-bandages, target: Bo, expect: {Bo: {hp: 12}}}
      - {by: Bo, move: deal-damage, target: Ogre, dice: [1], expect: {Ogre: {hp: 38}}}
      - {by: Bo, move: deal-damage, target: Ogre, dice: [1], expect: {Ogre: {hp: 38}}}
      - {by: Tor, move: cleric-cast-a-spell, answers: {spell: sanctuary}, dice: [5, 5]}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: heal}, dice: [5, 5, 2], claims: [sanctuary], expect: {Bo: {hp: 37}}}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: cure-light-wounds}, dice: [3, 3], expect: {Bo: {hp: 37}}}

  - name: a Martyr's 1d4 ignores armor, and strengthens only the next spell
    cast:
      Tor: {playbook: cleric, level: 7, moves: [commune, cleric-cast-a-spell, end-a-spell, martyr], gear: [chainmail], granted: [harm]}
      Pia: {playbook: cleric, level: 2, moves: [penitent], other_armor: 3}
      Ogre: *ogre
    play:
      - {tool: hurt, target: Tor, dice: [3, 2], claims: [martyr], expect: {Tor: {hp: 12}}}
      - &harm {by: Tor, move: cleric-cast-a-spell, target: Ogre, answers: {spell: harm}, dice: [5, 4, 1, 2, 3],
               expect: {total: 10, Ogre: {hp: 30}, Tor: {hp: 9}}}
      - {<<: *harm, expect: {total: 9, Ogre: {hp: 27}, Tor: {hp: 6}}}
      - {tool: hurt, target: Pia, dice: [1, 2], claims: [penitent], expect: {Pia: {hp: 14}}}

  - name: Divine Intervention's hold outlasts a scene, does not pile up, and cancels damage before or after the dice
    cast:
      Tor: {playbook: cleric, level: 6, moves: [commune, cleric-cast-a-spell, divine-intervention, the-scales-of-life-and-death]}
      Bo: {hp: 3}
    play:
      - {by: Tor, move: commune}
      - {by: Tor, move: commune, expect: {Tor: {hold: 1}}}
      - {mark: scene, expect: {Tor: {hold: 1}}}
      - {tool: hurt, target: Bo, dice: [4], claims: [divine-intervention], expect: {Bo: {hp: 3, owes: []}, Tor: {hold: 0}}}
      - {by: Tor, move: commune}
      - {by: Tor, spend: divine-intervention, offers: [about to be rolled], answers: {saved: Tor}}
      - {tool: hurt, target: Tor, dice: [4], expect: {Tor: {hp: 16, hold: 0}}}
      - {set: {Tor: {moves: [divine-invincibility]}}}
      - {by: Tor, move: commune, expect: {Tor: {hold: 2}}}
      - {by: Tor, spend: divine-invincibility, offers: [about to be rolled], answers: {saved: Bo}}
      - {tool: hurt, target: Bo, dice: [4], expect: {Bo: {hp: 3}, Tor: {hold: 1}}}
      - {tool: hurt, target: Bo, dice: [4], expect: {Bo: {hp: 0}}}
      - {by: Bo, move: last-breath, use: [the-scales-of-life-and-death], dice: [3, 3], expect: {total: 7}}

  - name: a zombie falls to damage in excess of its HP, and Hold Person ends on a wound or a spell
    cast:
      Tor: {playbook: cleric, level: 9, hp: 1, moves: *cleric, granted: [animate-dead, hold-person, guidance, consume-unlife]}
      Ogre: *ogre
      Ghoul: {npc: true, hp: 7}
    play:
      - &hold {by: Tor, move: cleric-cast-a-spell, target: Ogre, answers: {spell: hold-person}, dice: [5, 5]}
      - {by: Tor, move: deal-damage, target: Ogre, dice: [2], expect: {Tor: {active_spells: 0}}}
      - *hold
      - by: Tor
        move: cleric-cast-a-spell
        answers: {spell: animate-dead, zombie_traits: [durable], called: Shambler}
        dice: [5, 5, 1]
        expect: {Shambler: {hp: 19}, Tor: {active_spells: [animate-dead]}}
      - {tool: hurt, target: Shambler, answers: {severity: '19'}, expect: {Tor: {active_spells: 1}}}
      - {tool: hurt, target: Shambler, answers: {severity: '1'}, expect: {Tor: {active_spells: 0}}}
      - {by: Tor, move: cleric-cast-a-spell, target: Ghoul, answers: {spell: consume-unlife, mended: Tor}, dice: [5, 5], offers: [Heal],
         expect: {Ghoul: {hp: 0}, Tor: {hp: 8}}}

  - name: Empower doubles a cure, and a borrowed Empowered Magic is not paid for by it
    cast:
      Tor: {playbook: cleric, level: 6, moves: [commune, cleric-cast-a-spell, empower], granted: [cure-light-wounds]}
      Bo: {hp: 1}
    play:
      - &cure {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: cure-light-wounds}, dice: [5, 5, 1, 2],
               picks: {Tor: [[1], [1]]}, expect: {Bo: {hp: 4}}}
      - {set: {Tor: {moves: [empowered-magic]}}}
      - {<<: *cure, expect: {Bo: {hp: 7}}}

  - name: Greater Empower is free on a 12+, and a revoked spell still works
    cast:
      Tor: {playbook: cleric, level: 9, moves: [commune, cleric-cast-a-spell, end-a-spell, greater-empower, reaper],
            granted: [cure-moderate-wounds, revelation, contagion, resurrection]}
      Bo: {hp: 1}
      Cy: {hp: 1}
      Di: {hp: 0, dead: true}
    play:
      - {by: Tor, move: reaper}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: cure-moderate-wounds, more_targets: [Cy]}, dice: [6, 5, 2, 3],
         picks: {Tor: [2]}, expect: {total: 12, Bo: {hp: 6}, Cy: {hp: 6}, Tor: {granted: 4}}}
      - {by: Tor, move: cleric-cast-a-spell, answers: {spell: revelation}, dice: [6, 5], picks: {Tor: [[3], [1]]}, expect: {Tor: {granted: 3}}}
      - {by: Tor, move: spout-lore, use: [cleric-cast-a-spell], dice: [3, 3], expect: {total: 8}}
      - {by: Tor, move: cleric-cast-a-spell, target: Di, answers: {spell: resurrection}, dice: [5, 5], offers: [returns], expect: {Di: {dead: false}}}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: contagion, sickness: Pox}, dice: [5, 5], expect: {Bo: {diseases: [Pox]}}}
      - {by: Tor, move: end-a-spell, expect: {Bo: {diseases: []}}}
