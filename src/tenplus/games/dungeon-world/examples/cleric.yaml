game: dungeon-world
examples:
  - name: a ready-made cleric communes, blesses and heals
    cast: {Bo: {hp: 1}}
    play:
      - {create: Tor, ready_made: torvild, expect: {Tor: {hp: 21, armor: 1, load: 11, weight: 5, owes: [commune]}}}
      - {by: Tor, move: commune, answers: {chosen: [bless, cure-light-wounds, sanctuary]}, expect: refused}
      - {by: Tor, move: commune, answers: {chosen: [bless, cure-light-wounds]},
         expect: {Tor: {granted: [cleric-light, sanctify, guidance, words-of-the-unspeaking-stone, bless, cure-light-wounds]}}}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: bless}, dice: [4, 4], expect: {total: 10}}
      - {by: Bo, move: spout-lore, dice: [4, 4], expect: {total: 9}}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: cure-light-wounds}, dice: [4, 4, 5], picks: {Tor: [2]},
         expect: {total: 9, Bo: {hp: 6}}}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: cure-light-wounds}, dice: [4, 4, 2], picks: {Tor: [3]},
         expect: {total: 8, Bo: {hp: 8}, Tor: {granted: 5}}}
      - {by: Tor, move: end-a-spell}
      - {by: Bo, move: spout-lore, dice: [4, 4], expect: {total: 8}}
      - {by: Tor, move: commune, answers: {chosen: [bless], repeated: [bless], copies: 1}, expect: {Tor: {granted: {bless: 2}}}}
      - {by: Tor, move: cleric-cast-a-spell, answers: {spell: guidance}, dice: [3, 3], picks: {Tor: [1]}, expect: {total: 8}}
      - {by: Tor, move: cleric-cast-a-spell, target: Bo, answers: {spell: bless}, dice: [1, 1], expect: {Tor: {active_spells: []}}}
      - {by: Tor, move: divine-guidance}
      - {by: Tor, move: turn-undead, dice: [4, 4]}
      - {by: Tor, move: turn-undead, dice: [3, 3]}
      - {by: Tor, move: turn-undead, dice: [1, 1]}

  - name: what can be granted
    cast: {Bo: {level: 6, moves: [commune, first-aid, greater-first-aid]}}
    play:
      - {create: Ada, answers: {playbook: cleric, race: cleric-human, wizard_spell: magic-missile}}
      - {set: {Ada: {xp: 8}}}
      - {by: Ada, move: level-up, answers: {new_move: chosen-one, favored_spell: darkness}}
      - {by: Ada, move: commune, answers: {chosen: [hold-person]}, expect: refused}
      - {by: Ada, move: commune, answers: {chosen: [darkness, magic-missile]}, expect: {Ada: {granted: 5}}}
      - {by: Bo, move: commune, expect: {Bo: {granted: [cleric-light, sanctify, guidance, cure-light-wounds, cure-moderate-wounds]}}}

  - name: Serenity and Providence ease ongoing spells
    cast:
      Ada: {moves: [cleric-cast-a-spell, serenity], granted: [darkness]}
      Bo: {moves: [cleric-cast-a-spell, providence], granted: [darkness]}
    play:
      - {by: Ada, move: cleric-cast-a-spell, dice: [6, 6], expect: {total: 12}}
      - {by: Ada, move: cleric-cast-a-spell, dice: [6, 6], expect: {total: 12}}
      - {by: Ada, move: cleric-cast-a-spell, dice: [6, 6], expect: {total: 11}}
      - {by: Bo, move: cleric-cast-a-spell, dice: [6, 6]}
      - {by: Bo, move: cleric-cast-a-spell, dice: [6, 6], expect: {total: 12}}
      - {by: Bo, move: cleric-cast-a-spell, dice: [6, 6], expect: {total: 12}}
      - {by: Bo, move: cleric-cast-a-spell, dice: [6, 6], expect: {total: 11}}

  - name: healing
    cast:
      Ada: {level: 3, moves: [cleric-cast-a-spell, devoted-healer, invigorate],
            granted: [sanctuary, cure-moderate-wounds, cure-critical-wounds, heal, repair, consume-unlife, resurrection]}
      Bo: {base_hp: 80, hp: 1, poisons: [bloodweed], debilities: [weak]}
      Cy: {hp: 0, dead: true}
      Ghoul: {npc: true, hp: 9}
    play:
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: sanctuary}, dice: [5, 5]}
      - {by: Ada, move: cleric-cast-a-spell, target: Bo, answers: {spell: cure-moderate-wounds}, dice: [5, 5, 1, 2, 4], claims: [sanctuary], expect: {Bo: {hp: 11}}}
      - {by: Bo, move: deal-damage, target: Ghoul, dice: [1, 1], expect: {Ghoul: {hp: 7}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Bo, answers: {spell: cure-critical-wounds}, dice: [5, 5, 1, 2, 3], expect: {Bo: {hp: 20}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Bo, answers: {spell: heal}, dice: [5, 5], expect: {Bo: {hp: 39}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Bo, answers: {spell: repair, lost_hp: 8, lost_to_poison: [bloodweed], lost_to_debility: [weak]},
         dice: [5, 5], expect: {Bo: {hp: 50, poisons: [], debilities: []}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Ghoul, answers: {spell: consume-unlife, mended: Bo}, dice: [5, 5], offers: [Heal yourself],
         expect: {Bo: {hp: 60}, Ghoul: {hp: 0}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Cy, answers: {spell: resurrection}, dice: [5, 5], offers: [returns to life], expect: {Cy: {dead: false, hp: 1}}}

  - name: smiting
    cast:
      Ada: {moves: [cleric-cast-a-spell, end-a-spell], gear: [mace, chainmail],
            granted: [magic-weapon, harm, hold-person, contagion, divine-presence, mark-of-death, trap-soul]}
      Orc: {npc: true, hp: 60, armor: 1}
    play:
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: magic-weapon}, dice: [6, 6]}
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: magic-weapon}, dice: [6, 6], expect: {Ada: {active_spells: 1}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Orc, answers: {spell: hold-person}, dice: [6, 6], expect: {Ada: {active_spells: 2}}}
      - {by: Ada, move: deal-damage, target: Orc, answers: {weapon: mace}, dice: [3, 4], expect: {Orc: {hp: 54}, Ada: {active_spells: [magic-weapon]}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Orc, answers: {spell: harm}, dice: [6, 6, 5, 5, 3], expect: {Orc: {hp: 44}, Ada: {hp: 13}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Orc, answers: {spell: contagion, sickness: pox}, dice: [6, 6], expect: {Orc: {diseases: [pox]}}}
      - {by: Ada, move: end-a-spell, answers: {ended: contagion}, expect: {Orc: {diseases: []}}}
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: divine-presence}, dice: [6, 6]}
      - {tool: hurt, target: Orc, dice: [2, 9], claims: [divine-presence], expect: {Orc: {hp: 34}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Orc, answers: {spell: mark-of-death}, dice: [6, 6], offers: [reads the runes], expect: {Orc: {hp: 0}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Orc, answers: {spell: trap-soul}, dice: [6, 6]}
      - {by: Ada, move: parley, target: Orc, dice: [4, 4], expect: {total: 9}}

  - name: a zombie, a revelation and a word of recall
    cast: {Ada: {moves: [cleric-cast-a-spell], granted: [animate-dead, revelation, word-of-recall]}}
    play:
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: animate-dead, zombie_traits: [clever], called: Zombie}, dice: [5, 5, 1], expect: {Zombie: {hp: 1, wis: 1}}}
      - {tool: hurt, target: Zombie, dice: [2], expect: {Ada: {active_spells: []}}}
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: revelation}, dice: [5, 5]}
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: word-of-recall}, use: [cleric-cast-a-spell], dice: [5, 5], expect: {total: 11}}
      - {by: Ada, move: cleric-cast-a-spell, answers: {spell: word-of-recall}, dice: [5, 5], expect: {Ada: {active_spells: 1}}}

  - name: a god turns blows aside
    cast:
      Ada: {level: 5, xp: 12, playbook: cleric, moves: [commune, divine-intervention, the-scales-of-life-and-death]}
      Bo: {}
    play:
      - {by: Ada, move: commune}
      - {by: Ada, move: commune, expect: {Ada: {hold: 1}}}
      - {tool: hurt, target: Bo, answers: {severity: d6}, dice: [6], claims: [divine-intervention], expect: {Bo: {hp: 16}, Ada: {hold: 0}}}
      - {by: Ada, move: commune}
      - {by: Ada, spend: divine-intervention}
      - {by: Ada, move: commune}
      - {by: Ada, move: level-up, answers: {new_move: divine-invincibility}, expect: {Ada: {hold: 1}}}
      - {by: Ada, move: commune, expect: {Ada: {hold: 2}}}
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [6], claims: [divine-invincibility], expect: {Ada: {hp: 16, hold: 1}}}
      - {by: Ada, spend: divine-invincibility}
      - {by: Bo, move: last-breath, use: [the-scales-of-life-and-death], dice: [4, 5], expect: {total: 10}}

  - name: pain feeds the next spell
    cast:
      Ada: {moves: [cleric-cast-a-spell, penitent], granted: [guidance]}
      Bo: {level: 6, moves: [cleric-cast-a-spell, martyr], granted: [cure-light-wounds, harm]}
      Orc: {npc: true, hp: 30}
    play:
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [6, 4], claims: [penitent], expect: {Ada: {hp: 6}}}
      - {by: Ada, move: cleric-cast-a-spell, dice: [4, 5], expect: {total: 10}}
      - {tool: hurt, target: Bo, dice: [1, 1], claims: [martyr], expect: {Bo: {hp: 14}}}
      - {by: Bo, move: cleric-cast-a-spell, target: Ada, answers: {spell: cure-light-wounds}, dice: [4, 5, 1], expect: {Ada: {hp: 13}}}
      - {by: Bo, move: cleric-cast-a-spell, target: Ada, answers: {spell: cure-light-wounds}, dice: [5, 5, 1], expect: {Ada: {hp: 14}}}
      - {tool: hurt, target: Bo, dice: [1, 1], claims: [martyr]}
      - {by: Bo, move: cleric-cast-a-spell, target: Orc, answers: {spell: harm}, dice: [4, 5, 1, 1, 1], expect: {Orc: {hp: 22}, Bo: {hp: 11}}}

  - name: empowered prayers
    cast:
      Ada: {hp: 1, moves: [cleric-cast-a-spell, empower], granted: [cure-light-wounds]}
      Bo: {hp: 1, moves: [cleric-cast-a-spell, greater-empower], granted: [bless]}
    play:
      - {by: Ada, move: cleric-cast-a-spell, target: Bo, dice: [5, 5, 2, 3], picks: {Ada: [[1], [1]]}, expect: {Bo: {hp: 6}}}
      - {by: Ada, move: cleric-cast-a-spell, target: Bo, answers: {more_targets: [Ada]}, dice: [5, 5, 2], picks: {Ada: [[1], [2]]},
         expect: {Bo: {hp: 8}, Ada: {hp: 3}}}
      - {by: Bo, move: cleric-cast-a-spell, target: Ada, dice: [6, 6], picks: {Bo: [1]}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 10}}
      - {by: Bo, move: cleric-cast-a-spell, target: Ada, answers: {more_targets: [Bo]}, dice: [6, 6], picks: {Bo: [[3], [2]]}, expect: {Bo: {granted: []}}}
      - {by: Bo, move: spout-lore, dice: [4, 4], expect: {total: 9}}

  - name: a cleric's devotions
    cast:
      Ada: {moves: [orison-for-guidance, cleric-divine-protection, apotheosis, reaper]}
      Bo: {moves: [divine-armor]}
    play:
      - {by: Ada, move: orison-for-guidance, offers: [mark XP], expect: {Ada: {xp: 1, armor: 2}, Bo: {armor: 3}}}
      - {set: {Bo: {gear: [shield]}}, expect: {Bo: {armor: 1}}}
      - {by: Ada, move: apotheosis, answers: {feature: wings}, expect: {Ada: {divine_feature: wings}}}
      - {by: Ada, move: apotheosis, expect: refused}
      - {by: Ada, move: reaper}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 9}}
