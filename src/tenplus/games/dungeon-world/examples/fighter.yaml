game: dungeon-world
examples:
  - name: a ready-made fighter, whose armor is not clumsy
    cast: {Ogre: {npc: true, hp: 20}}
    play:
      - {create: Dagna, ready_made: dagna, expect: {Dagna: {hp: 25, armor: 3, load: 14, weight: 9, damage_die: d10,
         alignment: good}}}
      - {by: Dagna, move: hack-and-slash, target: Ogre, answers: {weapon: Hammer}, dice: [4, 4, 7],
         expect: {total: 10, Ogre: {hp: 12}}}
      - {by: Dagna, move: parley, target: Ogre, stat: con, dice: [4, 4], expect: {total: 9}}
      - {by: Dagna, move: bend-bars-lift-gates, dice: [4, 4], picks: {Dagna: [1, 2, 3]}, expect: {total: 10}}
      - {by: Dagna, move: bend-bars-lift-gates, dice: [3, 3], picks: {Dagna: [1, 4]}}
      - {by: Dagna, move: bend-bars-lift-gates, dice: [2, 2], expect: {Dagna: {xp: 1}}}

  - name: a signature weapon is built, improved and reforged
    cast: {Knight: {npc: true, hp: 30, armor: 6}}
    play:
      - create: Ada
        answers: {playbook: fighter, strength: 13, dexterity: 16, constitution: 15, intelligence: 12, wisdom: 9,
                  charisma: 8,
                  race: fighter-elf, alignment: neutral, defenses: chainmail, extras: [supplies, purse],
                  weapon_form: Sword,
                  weapon_range: close, enhancements: [sharp, versatile], second_range: reach, weapon_look: flawless}
        expect: {Ada: {coin: 22, gear: {Sword: {piercing: 2, weight: 2, tags: [signature, close, reach, flawless]}}}}
      - {by: Ada, move: hack-and-slash, target: Knight, stat: dex, answers: {weapon: Sword}, dice: [4, 4, 6],
         expect: {total: 10, Knight: {hp: 28}}}
      - set: {Ada: {xp: 27}}
      - {by: Ada, move: level-up, answers: {new_move: improved-weapon, improvement: well-crafted},
         expect: {Ada: {gear: {Sword: {weight: 1}}}}}
      - {by: Ada, move: level-up, answers: {new_move: blacksmith}}
      - {tool: give-treasure, target: Ada, answers: {treasure: vorpal-sword}}
      - {by: Ada, move: blacksmith, answers: {melted: Vorpal Sword}, expect: {Ada: {gear: {Sword: {piercing: 5}}}}}
      - {by: Ada, move: level-up, answers: {new_move: heirloom}}
      - {by: Ada, move: heirloom, dice: [6, 6], expect: {total: 11}}
      - {by: Ada, move: heirloom, dice: [4, 4]}
      - {by: Ada, move: heirloom, dice: [3, 4], expect: {band: 6-}}

  - name: halflings, humans and the bonuses of levels 2 to 5
    cast:
      Ada: {strength: 16, moves: [fighter-halfling, fighter-human, seeing-red, interrogator, merciless, scent-of-blood]}
      Ogre: {npc: true, hp: 40}
    play:
      - {by: Ada, move: defy-danger, stat: dex, use: [fighter-halfling], dice: [4, 4], expect: {total: 9}}
      - {by: Ada, move: parley, target: Ogre, stat: str, dice: [4, 4], expect: {total: 10}}
      - {by: Ada, move: discern-realities, use: [seeing-red], dice: [2, 3], expect: {total: 6}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [1, 1, 6, 4], claims: [fighter-human],
         expect: {Ogre: {hp: 30}, Ada: {rerolled: true}}}
      - {by: Ada, move: hack-and-slash, target: Ogre, dice: [4, 4, 1, 1], expect: {Ogre: {hp: 28}}}
      - {by: Ada, move: hack-and-slash, target: Ogre, dice: [4, 4, 1, 1, 2, 2], claims: [hack-and-slash],
         expect: {Ogre: {hp: 22}}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [1, 1, 4], expect: {Ogre: {hp: 16}}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [1, 1], expect: {Ogre: {hp: 14}}}

  - name: armor takes the blow until it is ruined
    cast:
      Ada: {moves: [armor-mastery], gear: [scale-mail, shield]}
      Bo: {moves: [armored-perfection], gear: [chainmail]}
      Ogre: {npc: true}
    play:
      - {tool: attack, target: Ada, answers: {attacker: Ogre, piece: Scale Mail}, dice: [6], claims: [armor-mastery],
         expect: {Ada: {hp: 16, armor: 2}}}
      - {tool: attack, target: Ada, answers: {attacker: Ogre, piece: Shield}, dice: [6], claims: [armor-mastery],
         expect: {Ada: {hp: 16, gear: [scale-mail]}}}
      - {tool: attack, target: Bo, answers: {attacker: Ogre}, dice: [6], claims: [armored-perfection],
         expect: {Bo: {hp: 16, gear: []}}}
      - {by: Bo, move: parley, target: Ogre, dice: [4, 4], expect: {total: 9}}

  - name: a move that replaces another needs it, and does not add to it
    cast: {Ada: {playbook: fighter, level: 5, xp: 39, moves: [merciless, iron-hide]}, Ogre: {npc: true, hp: 20}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: taste-of-blood}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: bloodthirsty}}
      - {by: Ada, move: level-up, answers: {new_move: merciless}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: steel-hide},
         expect: {Ada: {armor: 2, moves: [bloodthirsty, steel-hide]}}}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [6, 8], expect: {Ogre: {hp: 6}}}

  - name: multiclass moves count your level as one lower
    cast: {Ada: {playbook: fighter, xp: 8}, Bo: {playbook: fighter, level: 5, xp: 25,
           moves: [fighter-multiclass-dabbler]}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: fighter-multiclass-dabbler, borrowed: smite}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: fighter-multiclass-dabbler, borrowed: thief-halfling},
         expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: fighter-multiclass-dabbler, borrowed: animal-companion,
         temper: fierce},
         expect: {Ada: {ferocity: 3, strengths: 3, moves: [fighter-multiclass-dabbler, animal-companion, command]}}}
      - {by: Bo, move: level-up, answers: {new_move: fighter-multiclass-initiate, borrowed: evasion}, expect: refused}
      - {by: Bo, move: level-up, answers: {new_move: fighter-multiclass-initiate, borrowed: smite},
         expect: {Bo: {moves: 3}}}

  - name: the moves of levels 6 to 10
    cast:
      Ada: {moves: [evil-eye, taste-of-blood, through-deaths-eyes, eye-for-weaponry, superior-warrior]}
      Ogre: {npc: true, hp: 20}
    play:
      - {by: Ada, move: evil-eye, dice: [5, 5], expect: {Ada: {hold: 2}}}
      - {by: Ada, move: evil-eye, dice: [4, 4], expect: {Ada: {hold: 3}}}
      - {by: Ada, move: evil-eye, dice: [1, 1]}
      - {by: Ada, spend: evil-eye, expect: {Ada: {hold: 2}}}
      - {by: Ada, move: eye-for-weaponry, target: Ogre, offers: [Tell]}
      - {by: Ada, move: hack-and-slash, target: Ogre, dice: [6, 6, 2]}
      - {by: Ada, move: deal-damage, target: Ogre, dice: [2, 8], expect: {Ogre: {hp: 8}}}
      - {by: Ada, move: through-deaths-eyes, dice: [5, 5]}
      - {by: Ada, move: through-deaths-eyes, dice: [4, 4]}
      - {by: Ada, move: through-deaths-eyes, dice: [1, 1]}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 7}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 7}}
      - {by: Ada, offers: [The battle is over]}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 8}}
