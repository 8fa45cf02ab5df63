game: dungeon-world
examples:
  - name: a new ranger, whose companion helps and hinders
    cast:
      Orc: {npc: true, hp: 30}
      Bo: {}
    play:
      - create: Ada
        answers: {playbook: ranger, dexterity: 16, constitution: 13, strength: 12, wisdom: 15, race: ranger-human,
                  arms: spear, extra: arrows, temper: fierce}
        expect:
          Ada: {hp: 21, load: 11, ammo: 6, weight: 7, ferocity: 3, cunning: 1, instinct: 2, strengths: 3, trainings: 2,
                weaknesses: 2}
      - {by: Ada, move: volley, target: Orc, dice: [4, 4, 2], claims: [command], expect: {Orc: {hp: 25}}}
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [6], claims: [command], expect: {Ada: {hp: 17}}}
      - by: Ada
        move: hunt-and-track
        use: [command]
        dice: [3, 3]
        with: [{by: Bo, move: aid-or-interfere, answers: {intent: interfere}, use: [command], dice: [2, 3]}]
        expect: {total: 6}
      - {by: Ada, move: make-camp, claims: [ranger-human], expect: {Ada: {hp: 21, gear: {dungeon-rations: {uses: 5}}}}}

  - name: a called shot deals damage only on a 10+, and extra targets cost ammo
    cast:
      Ada: {moves: [called-shot, blot-out-the-sun, smaugs-belly], gear: [hunters-bow, bundle-of-arrows]}
      Orc: {npc: true, hp: 30, armor: 3}
      Rat: {npc: true, hp: 30}
    play:
      - {by: Ada, move: called-shot, target: Orc, dice: [4, 5], expect: {Orc: {hp: 30}}}
      - {by: Ada, move: called-shot, target: Orc, dice: [5, 5, 2], claims: [smaugs-belly], expect: {Orc: {hp: 29}}}
      - by: Ada
        move: blot-out-the-sun
        target: Orc
        answers: {others: [Rat]}
        dice: [4, 4, 5]
        picks: {Ada: [3]}
        expect: {Orc: {hp: 27}, Rat: {hp: 25}, Ada: {ammo: 1}}

  - name: an elf's journey never misses, and Strider's second roll is for two jobs
    cast:
      Ada: {moves: [ranger-elf], gear: [dungeon-rations]}
      Bo: {moves: [strider]}
    play:
      - {by: Ada, move: undertake-a-perilous-journey, answers: {job: [quartermaster]}, use: [ranger-elf], dice: [1, 1],
         expect: {band: 10+, Ada: {xp: 0}}}
      - {by: Bo, move: undertake-a-perilous-journey, answers: {job: [scout]}, dice: [1, 1], with: [{move: strider, dice: [6, 6]}],
         expect: refused}
      - by: Bo
        move: undertake-a-perilous-journey
        answers: {job: [scout, trailblazer]}
        dice: [1, 1]
        with: [{move: strider, dice: [5, 5]}]
        expect: {total: 10, Bo: {xp: 0}}
      - {tool: end-journey, answers: {distance: 3}, expect: {Ada: {gear: {dungeon-rations: {uses: 3}}}}}

  - name: Half-Elven is only a first advance
    cast:
      Ada: {playbook: ranger, moves: [ranger-elf], xp: 8}
      Bo: {playbook: ranger, level: 2, xp: 9}
    play:
      - {by: Ada, move: level-up, answers: {new_move: half-elven},
         expect: {Ada: {moves: [ranger-elf, ranger-human, half-elven]}}}
      - {by: Bo, move: level-up, answers: {new_move: half-elven}, expect: refused}

  - name: a companion that took a blow mends in camp
    cast:
      Ada: {moves: [animal-companion, command, mans-best-friend], ferocity: 2}
    play:
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [6], claims: [mans-best-friend],
         expect: {Ada: {hp: 16, ferocity: 0}}}
      - {by: Ada, move: make-camp, expect: {Ada: {ferocity: 2}}}

  - name: a Special Trick is lost while the companion is away, and its gear is never given twice
    cast:
      Ada: {playbook: ranger, level: 5, xp: 12}
      Bo: {playbook: ranger, level: 5, xp: 12}
    play:
      - {by: Ada, move: level-up, answers: {new_move: special-trick, borrowed: iron-hide}, expect: {Ada: {armor: 1}}}
      - {set: {Ada: {companion_away: true}}, expect: {Ada: {armor: 0}}}
      - {set: {Ada: {companion_away: false}}, expect: {Ada: {armor: 1}}}
      - {by: Bo, move: level-up, answers: {new_move: special-trick, borrowed: poisoner, own_poison: bloodweed}}
      - {set: {Bo: {companion_away: true}}}
      - {set: {Bo: {companion_away: false}}, expect: {Bo: {gear: {bloodweed: 1}}}}
