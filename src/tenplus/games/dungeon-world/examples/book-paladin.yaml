game: dungeon-world
examples:
  - name: a new paladin, whose scale is not clumsy
    play:
      - create: Ada
        answers: {playbook: paladin, strength: 16, constitution: 13, charisma: 15, arms: sword, extra: provisions}
        expect: {Ada: {hp: 23, load: 14, armor: 3, weight: 8}}
      - {by: Ada, move: parley, dice: [4, 4], expect: {total: 9}}

  - name: a weak hit takes on the wound, the Hospitaller's die too, or the disease
    cast:
      Ada: {moves: [lay-on-hands, hospitaller], gear: [chainmail, bandages]}
      Bo: {hp: 1, diseases: [pox]}
    play:
      - {by: Ada, move: lay-on-hands, target: Bo, dice: [4, 4, 3, 2], expect: {Bo: {hp: 6}, Ada: {hp: 11}}}
      - {by: Ada, move: lay-on-hands, target: Bo, answers: {disease: pox}, dice: [4, 4],
         expect: {Bo: {hp: 6, diseases: []}, Ada: {diseases: [pox]}}}
      - {by: Ada, move: use-bandages, target: Bo, dice: [1], expect: {Bo: {hp: 11}}}
      - {by: Ada, move: lay-on-hands, target: Ada, dice: [5, 5, 2], expect: {Ada: {hp: 13}}}

  - name: a quest has two boons at most, and brings its armor and its smiting
    cast:
      Ada: {moves: [quest, end-a-quest, smite, holy-protection]}
      Orc: {npc: true, hp: 30}
    play:
      - {by: Ada, move: quest, answers: {blessings: [authority, tongues, discernment]}, expect: refused}
      - {by: Ada, move: quest, answers: {blessings: [authority, tongues]}, expect: {Ada: {armor: 1, vows: 1}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2, 4], expect: {Orc: {hp: 24}}}
      - {by: Ada, move: end-a-quest, expect: {Ada: {armor: 0, boons: []}}}

  - name: Exterminatus ends for good when the foe falls, or when the paladin is redeemed
    cast:
      Ada: {moves: [exterminatus]}
      Orc: {npc: true, hp: 6}
      Rat: {npc: true, hp: 30}
    play:
      - {by: Ada, move: exterminatus, target: Orc}
      - {by: Ada, move: deal-damage, target: Rat, dice: [5], expect: {Rat: {hp: 29}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2, 2, 2], expect: {Orc: {hp: 0}}}
      - {by: Ada, move: deal-damage, target: Rat, dice: [5], expect: {Rat: {hp: 24}}}
      - {by: Ada, move: exterminatus, target: Rat, offers: [redeemed]}
      - {by: Ada, move: deal-damage, target: Rat, dice: [5], expect: {Rat: {hp: 19}}}

  - name: Bloody Aegis feeds Indomitable, and a 12+ to Defend holds nothing
    cast:
      Ada: {moves: [bloody-aegis, indomitable, impervious-defender]}
    play:
      - {tool: hurt, target: Ada, dice: [6], claims: [bloody-aegis], answers: {severity: d6, suffered: scarred},
         expect: {Ada: {hp: 16, cha: -1}}}
      - {by: Ada, move: defend, use: [indomitable], dice: [5, 5], expect: {total: 11, Ada: {hold: 4}}}
      - {by: Ada, move: defend, dice: [6, 6], expect: {Ada: {hold: 0}}}
      - {by: Ada, move: defend, dice: [1, 1], expect: {Ada: {hold: 1}}}

  - name: Tandem Strike sets up an ally even on a miss, and Ever Onward's armor stops one blow
    cast:
      Ada: {moves: [tandem-strike, ever-onward]}
      Bo: {}
      Orc: {npc: true, hp: 30}
    play:
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [1, 1]}
      - {by: Bo, move: hack-and-slash, target: Orc, dice: [4, 5, 2, 3], expect: {total: 10, Orc: {hp: 25}}}
      - {by: Ada, move: ever-onward, answers: {followers: [Bo]}}
      - {tool: hurt, target: Bo, answers: {severity: d6}, dice: [5], expect: {Bo: {hp: 13}}}
      - {tool: hurt, target: Bo, answers: {severity: d6}, dice: [5], expect: {Bo: {hp: 8}}}
