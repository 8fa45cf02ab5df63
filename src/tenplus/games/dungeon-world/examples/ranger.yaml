game: dungeon-world
examples:
  - name: a ready-made ranger and her hound
    cast: {Orc: {npc: true, hp: 30}, Bo: {}}
    play:
      - {create: Tam, ready_made: tamsin,
         expect: {Tam: {hp: 21, ammo: 6, load: 11, ferocity: 2, cunning: 2, instinct: 1,
                  trainings: [hunt, fight monsters, fight humanoids]}}}
      - {by: Tam, move: hunt-and-track, use: [command], dice: [3, 4], picks: {Tam: [1]}, expect: {total: 10}}
      - {by: Tam, move: hunt-and-track, dice: [5, 5], picks: {Tam: [2]}}
      - {by: Tam, move: hunt-and-track, dice: [3, 3], expect: {total: 7}}
      - {by: Tam, move: called-shot, target: Orc, answers: {aim: head}, dice: [4, 4, 5], claims: [command],
         expect: {Orc: {hp: 23}}}
      - {by: Tam, move: called-shot, target: Orc, answers: {aim: legs}, dice: [3, 3], expect: {Orc: {hp: 23}}}
      - {by: Tam, move: called-shot, target: Orc, answers: {aim: anywhere}, dice: [8], expect: {Orc: {hp: 15}}}
      - {by: Tam, move: make-camp, claims: [ranger-human], expect: {Tam: {gear: {dungeon-rations: {uses: 5}}}}}
      - {by: Tam, move: spout-lore, dice: [4, 4], expect: {total: 6},
         with: [{by: Bo, move: aid-or-interfere, answers: {intent: interfere}, use: [command], dice: [3, 3]}]}
      - set: {Tam: {xp: 17}}
      - {by: Tam, move: level-up, answers: {new_move: half-elven}}
      - {by: Tam, move: undertake-a-perilous-journey, use: [ranger-elf], dice: [1, 1], expect: {band: 10+}}
      - {by: Tam, move: level-up, answers: {new_move: well-trained, new_training: guard}, expect: {Tam: {trainings: 4}}}

  - name: later advances
    cast: {Ada: {playbook: ranger, level: 5, xp: 39, moves: [animal-companion], ferocity: 2, instinct: 1}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: half-elven}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: special-trick, borrowed: evasion}, expect: {Ada: {moves: 3}}}
      - {by: Ada, move: level-up, answers: {new_move: unnatural-ally, species: owlbear},
         expect: {Ada: {ferocity: 4, instinct: 2, trainings: 1}}}
      - {by: Ada, move: level-up, answers: {new_move: god-amidst-the-wastes},
         expect: {Ada: {level: 8, cleric_offset: 7}}}

  - name: a companion lends its armor, and takes a blow
    cast: {Ada: {moves: [animal-companion, command, mans-best-friend], ferocity: 2, companion_armor: 1},
           Orc: {npc: true}}
    play:
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [4], claims: [command], expect: {Ada: {hp: 13}}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [6], claims: [mans-best-friend],
         expect: {Ada: {hp: 13, ferocity: 0}}}
      - {by: Ada, move: mans-best-friend, expect: {Ada: {ferocity: 2}}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [6], claims: [mans-best-friend]}
      - {by: Ada, move: make-camp, expect: {Ada: {ferocity: 2}}}

  - name: Blot Out the Sun spends ammo on more targets
    cast:
      Ada: {moves: [blot-out-the-sun, smaugs-belly], gear: [hunters-bow, elven-arrows]}
      Orc: {npc: true, hp: 20}
      Crab: {npc: true, hp: 20, armor: 3}
    play:
      - {by: Ada, move: blot-out-the-sun, target: Orc, answers: {others: [Crab]}, dice: [5, 5, 5],
         expect: {Orc: {hp: 15}, Crab: {hp: 18}, Ada: {ammo: 3}}}
      - {by: Ada, move: blot-out-the-sun, target: Orc, answers: {others: [Crab]}, dice: [4, 4, 4], picks: {Ada: [3]},
         expect: {Orc: {hp: 11}, Crab: {hp: 17}, Ada: {ammo: 1}}}
      - {by: Ada, move: volley, target: Crab, dice: [5, 5, 5], claims: [smaugs-belly], expect: {Crab: {hp: 13}}}
      - set: {Ada: {gear: {elven-arrows: {ammo: 4}}}}
      - {by: Ada, move: blot-out-the-sun, target: Orc, answers: {others: [Crab]}, dice: [4, 4, 6, 2], picks: {Ada: [2]},
         expect: {Orc: {hp: 7}, Crab: {hp: 12}}}
      - {by: Ada, move: blot-out-the-sun, target: Orc, answers: {others: [Crab]}, dice: [4, 4, 1], picks: {Ada: [1]},
         expect: {Orc: {hp: 6}}}
      - {by: Ada, move: blot-out-the-sun, target: Orc, answers: {others: [Crab]}, dice: [1, 1],
         expect: {Orc: {hp: 6}, Ada: {ammo: 1}}}
      - set: {Ada: {moves: [called-shot]}}
      - {by: Ada, move: called-shot, target: Orc, answers: {aim: arms}, dice: [1, 1], expect: {Orc: {hp: 6}}}

  - name: two jobs on a journey, and a well-set watch
    cast: {Ada: {moves: [follow-me, a-safe-place]}, Bo: {moves: [strider, a-safer-place]}}
    play:
      - {by: Ada, move: undertake-a-perilous-journey, answers: {job: [scout]}, dice: [4, 4]}
      - {by: Ada, move: undertake-a-perilous-journey, answers: {job: [trailblazer]}, dice: [5, 5]}
      - {by: Ada, move: undertake-a-perilous-journey, answers: {job: [quartermaster]}, dice: [5, 5], expect: refused}
      - {tool: end-journey}
      - {by: Bo, move: undertake-a-perilous-journey, answers: {job: [scout, trailblazer]}, dice: [2, 2],
         with: [{move: strider, dice: [5, 6]}],
         expect: {total: 11, Bo: {xp: 0}}}
      - {by: Bo, move: take-watch, use: [a-safe-place], dice: [4, 4], expect: {total: 9}}
      - {by: Bo, move: a-safer-place}
      - {by: Ada, move: take-watch, use: [a-safer-place], dice: [3, 3], expect: {total: 8}}

  - name: a hunter's lore and blades
    cast:
      Ada: {wisdom: 16, moves: [familiar-prey, vipers-strike, wild-empathy, camouflage]}
      Bo: {wisdom: 16, moves: [hunters-prey, vipers-fangs, wild-speech, observant, hunt-and-track]}
      Orc: {npc: true, hp: 20}
    play:
      - {by: Ada, move: spout-lore, stat: wis, dice: [4, 4], expect: {total: 10}}
      - {by: Bo, move: spout-lore, stat: wis, dice: [5, 5], expect: {total: 12}}
      - {by: Bo, move: hunt-and-track, dice: [3, 3]}
      - {by: Bo, move: hunt-and-track, dice: [2, 2], expect: {Bo: {xp: 1}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [1, 4], claims: [vipers-strike], expect: {Orc: {hp: 15}}}
      - {by: Bo, move: deal-damage, target: Orc, dice: [1, 8], claims: [vipers-fangs], expect: {Orc: {hp: 6}}}
