game: dungeon-world
examples:
  - name: a new halfling thief throws a dagger
    cast:
      Orc: {npc: true, hp: 30}
    play:
      - create: Ada
        answers: {playbook: thief, dexterity: 16, constitution: 12, strength: 8, race: thief-halfling, arms: blades,
                  ranged_weapon: daggers, extra: potion, own_poison: serpents-tears}
        expect: {Ada: {hp: 18, load: 8, armor: 1, coin: 10, weight: 4,
                       gear: {throwing-dagger: 3, serpents-tears: {uses: 3}}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: throwing-dagger}, dice: [4, 4, 3],
         expect: {Orc: {hp: 25}}}
      - {by: Ada, move: use-poison, target: Orc, expect: {Ada: {gear: {serpents-tears: {uses: 2}}}}}
      - {by: Ada, move: backstab, target: Orc, answers: {no_roll: true}, dice: [2, 7], expect: {Orc: {hp: 18}}}

  - name: Cheap Shot needs a small blade, and a backstab that deals no damage gets none
    cast:
      Ada: {moves: [backstab, cheap-shot], gear: [dagger, short-sword]}
      Orc: {npc: true, hp: 30, armor: 1}
    play:
      - {by: Ada, move: backstab, target: Orc, answers: {weapon: dagger}, dice: [4, 4, 1, 2, 3], picks: {Ada: [2]},
         expect: {Orc: {hp: 25}}}
      - {by: Ada, move: backstab, target: Orc, answers: {weapon: short-sword}, dice: [4, 4, 1, 2], picks: {Ada: [2]},
         expect: {Orc: {hp: 23}}}
      - {by: Ada, move: backstab, target: Orc, answers: {weapon: dagger}, dice: [5, 5], picks: {Ada: [1, 4]},
         expect: {Orc: {hp: 23, armor: 0}}}

  - name: caution holds on a miss, which still marks XP
    cast:
      Ada: {moves: [trap-expert, cautious]}
      Bo: {moves: [trap-expert, extremely-cautious]}
    play:
      - {by: Ada, move: trap-expert, dice: [3, 3], expect: {Ada: {hold: 1, xp: 1}}}
      - {by: Bo, move: trap-expert, dice: [3, 4], expect: {Bo: {hold: 2}}}

  - name: a poison once used is safe, can be brewed, and weakens a monster
    cast:
      Ada: {moves: [poison-master, brewer], gear: [bloodweed]}
      Orc: {npc: true}
    play:
      - {by: Ada, move: brewer, expect: refused}
      - {by: Ada, move: use-poison, target: Orc, expect: {Ada: {safe_poisons: [bloodweed], gear: []}}}
      - {by: Ada, move: brewer, expect: {Ada: {gear: {bloodweed: {uses: 3}}}}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [5, 3], expect: {Ada: {hp: 14}}}

  - name: Envenom changes one dose, and the rest stay applied
    cast:
      Ada: {moves: [envenom], safe_poisons: [goldenroot], gear: [{entry: goldenroot, uses: 3}]}
    play:
      - by: Ada
        move: envenom
        answers: {dose: goldenroot}
        expect: {Ada: {gear: {goldenroot: {uses: 2, tags: [poison, dangerous, applied]}}}}
      - {by: Ada, move: envenom, answers: {dose: goldenroot}}
      - {by: Ada, move: envenom, expect: {Ada: {gear: {goldenroot: {uses: 1, tags: [poison, dangerous, touch]}}}}}
      - {by: Ada, move: envenom, expect: refused}

  - name: a serious underdog has 2 armor in a crowd, which piercing goes through
    cast:
      Ada: {moves: [serious-underdog]}
    play:
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [5], claims: [serious-underdog],
         expect: {Ada: {hp: 13}}}
      - {tool: hurt, target: Ada, answers: {severity: d6, piercing_by: 1}, dice: [5], claims: [serious-underdog],
         expect: {Ada: {hp: 9}}}
