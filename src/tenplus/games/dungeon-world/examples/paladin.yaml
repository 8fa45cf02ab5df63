game: dungeon-world
examples:
  - name: a ready-made paladin heals and commands
    cast: {Bo: {hp: 1, diseases: [marsh fever]}, Orc: {npc: true}}
    play:
      - {create: Pet, ready_made: perpetua, expect: {Pet: {hp: 23, armor: 3, load: 14, weight: 8}}}
      - {by: Pet, move: paladin-human}
      - {by: Pet, move: lay-on-hands, target: Bo, dice: [4, 5, 6], expect: {total: 10, Bo: {hp: 7}, Pet: {hp: 23}}}
      - {by: Pet, move: lay-on-hands, target: Bo, dice: [4, 4, 5], expect: {Bo: {hp: 12}, Pet: {hp: 18}}}
      - {by: Pet, move: lay-on-hands, target: Bo, answers: {disease: marsh fever}, dice: [4, 4],
         expect: {Bo: {diseases: []}, Pet: {diseases: [marsh fever]}}}
      - {by: Pet, move: lay-on-hands, target: Bo, dice: [2, 2], expect: {Bo: {hp: 12}, Pet: {hp: 18}}}
      - {by: Pet, move: i-am-the-law, target: Orc, dice: [5, 5], picks: {GM: [1]}}
      - {by: Pet, move: i-am-the-law, target: Orc, dice: [3, 3], picks: {GM: [2]}, expect: {total: 8}}
      - {by: Pet, move: i-am-the-law, target: Orc, dice: [1, 1]}
      - {by: Pet, move: i-am-the-law, target: Orc, dice: [4, 4], picks: {GM: [3]}, expect: {total: 8}}

  - name: a quest brings boons, armor and damage until it ends
    cast:
      Ada: {moves: [quest, end-a-quest, smite, holy-protection], gear: [dungeon-rations]}
      Bo: {moves: [quest, holy-smite, paladin-divine-protection, perfect-knight]}
      Orc: {npc: true, hp: 30}
    play:
      - {by: Ada, move: deal-damage, target: Orc, dice: [2], expect: {Orc: {hp: 28}, Ada: {armor: 0}}}
      - {by: Ada, move: quest, answers: {blessings: [tongues, authority, direction]}, expect: refused}
      - {by: Ada, move: quest, answers: {task: Slay the wyrm, blessings: [sustenance, invulnerability], named: fire,
         demanded: [truth]},
         expect: {Ada: {armor: 1, vows: [truth]}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2, 4], expect: {Orc: {hp: 22}}}
      - {tool: hurt, target: Ada, answers: {severity: d10}, dice: [9], claims: [quest], expect: {Ada: {hp: 16}}}
      - {by: Ada, move: make-camp, expect: {Ada: {gear: {dungeon-rations: {uses: 5}}}}}
      - {by: Ada, move: end-a-quest, expect: {Ada: {armor: 0, boons: [], vows: []}}}
      - {by: Bo, move: quest, answers: {blessings: [tongues, authority, direction]}, expect: {Bo: {armor: 2, boons: 3}}}
      - {by: Bo, move: deal-damage, target: Orc, dice: [2, 8], expect: {Orc: {hp: 12}}}

  - name: Bloody Aegis trades damage for a debility, and Indomitable answers it
    cast: {Ada: {moves: [bloody-aegis, indomitable], debilities: [weak, shaky, sick, confused, stunned]},
           Orc: {npc: true}}
    play:
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [4, 4, 1, 6], offers: [deals damage], claims: [bloody-aegis],
         expect: {Ada: {hp: 16, debilities: 6}}}
      - {by: Ada, move: parley, target: Orc, use: [indomitable], dice: [4, 4], expect: {total: 8}}

  - name: Exterminatus lasts until the foe falls
    cast: {Ada: {moves: [exterminatus]}, Orc: {npc: true, hp: 9}, Rat: {npc: true, hp: 10}}
    play:
      - {by: Ada, move: exterminatus, target: Orc}
      - {by: Ada, move: deal-damage, target: Rat, dice: [6], expect: {Rat: {hp: 8}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2, 3, 4], expect: {Orc: {hp: 0}}}
      - {by: Ada, move: deal-damage, target: Rat, dice: [6], expect: {Rat: {hp: 2}}}

  - name: leading a charge, and setting up a blow
    cast: {Ada: {moves: [charge, setup-strike]}, Bo: {moves: [ever-onward, tandem-strike]}, Orc: {npc: true, hp: 40}}
    play:
      - {by: Ada, move: charge, answers: {followers: [Bo]}}
      - {by: Bo, move: hack-and-slash, target: Orc, dice: [4, 5, 1], expect: {total: 10, Orc: {hp: 39}}}
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [4, 5, 1, 4], expect: {total: 10, Orc: {hp: 34}}}
      - {by: Bo, move: deal-damage, target: Orc, dice: [1, 3], expect: {Orc: {hp: 30}}}
      - {by: Bo, move: ever-onward, answers: {followers: [Ada]}, expect: {Ada: {armor: 2}}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [5], expect: {Ada: {hp: 13, armor: 0}}}

  - name: defenders, commanders and healers
    cast:
      Ada: {moves: [staunch-defender, voice-of-authority, hospitaller, lay-on-hands]}
      Bo: {hp: 1, moves: [impervious-defender, divine-authority, perfect-hospitaller, evidence-of-faith],
           gear: [bandages]}
      Wat: {npc: true, employer: Ada, hp: 1, max_hp: 30}
    play:
      - {by: Ada, move: defend, dice: [1, 1], expect: {Ada: {hold: 1}}}
      - {by: Bo, move: defend, dice: [6, 6], expect: {Bo: {hold: 0}}}
      - {by: Bo, move: defend, dice: [5, 5], expect: {Bo: {hold: 4}}}
      - {by: Ada, move: order-hirelings, target: Wat, dice: [4, 5], expect: {total: 10}}
      - {by: Bo, move: order-hirelings, target: Wat, dice: [6, 5], expect: {total: 12}}
      - {by: Ada, move: lay-on-hands, target: Bo, dice: [5, 5, 2, 8], expect: {Bo: {hp: 11}}}
      - {by: Bo, move: use-bandages, target: Wat, dice: [7, 8], expect: {Wat: {hp: 20}}}
      - {by: Bo, move: evidence-of-faith}
      - {by: Bo, move: spout-lore, use: [evidence-of-faith], dice: [4, 4], expect: {total: 9}}

  - name: Divine Favor starts you as a cleric of level 1
    cast: {Ada: {playbook: paladin, level: 3, xp: 10}}
    play: [{by: Ada, move: level-up, answers: {new_move: divine-favor, patron: The Lamplit},
           expect: {Ada: {cleric_offset: 3}}}]
