game: dungeon-world
examples:
  - name: each edge of the modifier table, and a debility that leaves the score alone
    cast:
      Ada: {strength: 3, dexterity: 4, constitution: 5, intelligence: 6, wisdom: 8, charisma: 9}
      Bo: {strength: 12, dexterity: 13, constitution: 15, intelligence: 16, wisdom: 17, charisma: 18, base_hp: 8}
    play:
      - set: {Ada: {xp: 0}}
        expect:
          Ada: {str: -3, dex: -2, con: -2, int: -1, wis: -1, cha: 0}
          Bo: {str: 0, dex: 1, con: 1, int: 2, wis: 2, cha: 3, hp: 23}
      - {tool: take-debility, target: Bo, answers: {debility: sick}, expect: {Bo: {con: 0, max_hp: 23}}}
      - {tool: take-debility, target: Bo, answers: {debility: sick}, expect: {Bo: {con: 0}}}
      - {tool: take-debility, target: Ada, answers: {debility: weak}, expect: {Ada: {str: -4}}}

  - name: piercing, the extra d6, one blow on two foes, and damage that stops at 0
    cast:
      Ada: {dexterity: 16, strength: 8, base_damage: d8, gear: [dueling-rapier, long-sword, chainmail]}
      Orc: {npc: true, hp: 30, armor: 2, damage_die: d6+2, attack_piercing: 1}
      Rat: {npc: true, hp: 9}
    play:
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [4, 4, 5], expect: {total: 10, Orc: {hp: 26}}}
      - {by: Ada, claims: [Pressing the attack], dice: [3], expect: {Orc: {hp: 23}}}
      - {offers: [deals damage], dice: [2], expect: {Ada: {hp: 12}}}
      - by: Ada
        move: hack-and-slash
        target: Orc
        answers: {weapon: long-sword, others: [Rat]}
        dice: [4, 4, 3]
        expect: {total: 7, Orc: {hp: 21}, Rat: {hp: 5}}
      - {by: Ada, move: volley, target: Orc, dice: [3, 3, 1, 6], picks: {Ada: [2]}, expect: {Orc: {hp: 21}}}

  - name: only the best armor counts, shields add, clumsy adds up, and a mob adds 1 each
    cast:
      Ada: {gear: [plate, scale-mail, shield], base_load: 12}
      Orkaster: {npc: true, damage_die: d10+1, attack_ignores_armor: true}
    play:
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 6, Ada: {armor: 4, xp: 1}}}
      - {tool: attack, target: Ada, answers: {attacker: Orkaster, more_attackers: 3}, dice: [5], expect: {Ada: {hp: 7}}}
      - {tool: hurt, target: Ada, answers: {severity: d8, behind_cover: 2}, dice: [7], expect: {Ada: {hp: 6}}}

  - name: the edges of load, with coins
    cast:
      Ada: {base_load: 2, gear: [club], coin: 99, preparation: 1}
    play:
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 8}}
      - {set: {Ada: {coin: 200}}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 7}}
      - {set: {Ada: {coin: 500}}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: refused}
      - {by: Ada, move: encumbrance, answers: {dropped: [club]}}
      - {by: Ada, move: spout-lore, dice: [5, 5], with: [{move: spend-preparation}], expect: {total: 10}}
      - {by: Ada, move: encumbrance}
      - {by: Ada, move: spout-lore, dice: [6, 6], expect: {band: 6-}}

  - name: aid and interference count once each, by bonds with the roller
    cast:
      Ada: {}
      Bo: {playbook: fighter}
      Cy: {}
      Di: {}
    play:
      - {by: Bo, bond: 1, target: Ada}
      - {by: Bo, bond: 2, target: Ada}
      - {by: Bo, bond: 3, target: Cy}
      - by: Ada
        move: spout-lore
        dice: [3, 3]
        with:
          - {by: Bo, move: aid-or-interfere, dice: [2, 3]}
          - {by: Cy, move: aid-or-interfere, dice: [6, 6]}
          - {by: Di, move: aid-or-interfere, dice: [1, 1]}
        expect: {total: 7, Ada: {xp: 0}, Bo: {xp: 0}, Di: {xp: 1}}

  - name: a stable character who is hurt faces Death again
    cast:
      Ada: {hp: 2}
    play:
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [6], expect: {Ada: {hp: 0, owes: [last-breath]}}}
      - {by: Ada, move: last-breath, dice: [3, 4], expect: {Ada: {hp: 0, dead: false, owes: []}}}
      - {tool: hurt, target: Ada, dice: [1], expect: {Ada: {owes: [last-breath]}}}

  - name: levelling costs level + 7, and Constitution raises both kinds of HP
    cast:
      Ada: {playbook: fighter, level: 4, xp: 10, hp: 5, strength: 18}
    play:
      - {by: Ada, move: level-up, expect: refused}
      - {set: {Ada: {xp: 24}}}
      - {by: Ada, move: level-up, answers: {new_move: merciless, raised: str}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: superior-warrior}, expect: refused}
      - by: Ada
        move: level-up
        answers: {new_move: merciless, raised: con}
        expect: {Ada: {level: 5, xp: 13, hp: 6, max_hp: 17}}
      - {by: Ada, move: level-up, answers: {new_move: steel-hide}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: bloodthirsty}, expect: {Ada: {xp: 1, moves: [bloodthirsty]}}}

  - name: rest, with a priest and a battered protector
    cast:
      Ada: {hp: 1, gear: [personal-feast], debilities: [weak, sick, shaky]}
      Priest: {npc: true, employer: Ada, skills: {priest: 2}}
      Guard: {npc: true, employer: Ada, skills: {protector: 3}}
    play:
      - {by: Ada, move: make-camp, expect: {Ada: {hp: 11, gear: []}}}
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [5], claims: [sentry],
         expect: {Ada: {hp: 9}, Guard: {protection: 2}}}
      - {by: Ada, move: recover, answers: {days: 2}, expect: {Ada: {hp: 16, debilities: 3}, Guard: {protection: 3}}}
      - {by: Ada, move: recover, answers: {days: 5, healer: true}, expect: {Ada: {debilities: 1}}}

  - name: a recruit is hired or turned away, and the penalty is only for recruiting
    cast:
      Ada: {}
    play:
      - {by: Ada, move: recruit, answers: {questions: [true, true, false, false]}, dice: [2, 3], offers: [Turn them]}
      - {by: Ada, move: spout-lore, dice: [3, 4], expect: {total: 7}}
      - {by: Ada, move: recruit, dice: [5, 5], expect: {total: 9}}

  - name: Defend deals your level, less armor, and gives an opening against one foe
    cast:
      Ada: {level: 4}
      Bo: {}
      Orc: {npc: true, hp: 10, armor: 1}
      Rat: {npc: true}
    play:
      - {by: Ada, move: defend, target: Bo, dice: [5, 5], expect: {Ada: {hold: 3}}}
      - {by: Ada, spend: defend, picks: {Ada: [4]}, answers: {attacker: Orc}, expect: {Orc: {hp: 7}}}
      - {by: Ada, spend: defend, picks: {Ada: [3]}, answers: {attacker: Orc}}
      - {tool: attack, target: Bo, answers: {attacker: Orc}, dice: [6], claims: [defend],
         expect: {Bo: {hp: 13}, Ada: {hold: 0}}}
      - {by: Bo, move: parley, target: Rat, dice: [4, 4], expect: {total: 8}}
      - {by: Bo, move: parley, target: Orc, dice: [4, 4], expect: {total: 9}}
