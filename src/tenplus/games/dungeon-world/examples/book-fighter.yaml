game: dungeon-world
examples:
  - name: a new fighter, with a sharp and spiked weapon
    cast:
      Orc: {npc: true, hp: 30, armor: 3}
    play:
      - create: Ada
        answers: {playbook: fighter, strength: 16, constitution: 15, race: fighter-human, defenses: scale,
                  extras: [shield, purse], weapon_form: Axe, enhancements: [hooks-and-spikes, sharp]}
        expect: {Ada: {hp: 25, load: 14, armor: 3, coin: 22, weight: 9, damage_die: d10}}
      - {by: Ada, move: hack-and-slash, target: Orc, answers: {weapon: Axe}, dice: [4, 4, 2],
         expect: {total: 10, Orc: {hp: 28}}}
      - {by: Ada, claims: [fighter-human], dice: [10], expect: {Orc: {hp: 20}}}
      - {set: {Ada: {moves: [improved-weapon]}}, answers: {improvement: well-crafted}, expect: {Ada: {weight: 8}}}

  - name: Scent of Blood follows a miss, is for that foe alone, and does not pile up
    cast:
      Ada: {moves: [scent-of-blood]}
      Orc: {npc: true, hp: 30}
      Rat: {npc: true, hp: 30}
    play:
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [1, 1]}
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [1, 1]}
      - {by: Ada, move: hack-and-slash, target: Rat, dice: [5, 5, 2], expect: {Rat: {hp: 28}}}
      - {by: Ada, move: hack-and-slash, target: Orc, dice: [5, 5, 2, 3], expect: {Orc: {hp: 25}}}
      - {by: Ada, move: volley, target: Orc, dice: [5, 5, 2, 3], expect: {Orc: {hp: 20}}}
      - {by: Ada, move: volley, target: Orc, dice: [5, 5, 2], expect: {Orc: {hp: 18}}}

  - name: nor does it pile up against someone with no sheet
    cast:
      Ada: {moves: [taste-of-blood]}
    play:
      - {by: Ada, move: hack-and-slash, dice: [1, 1]}
      - {by: Ada, move: hack-and-slash, dice: [1, 1]}
      - {by: Ada, move: volley, dice: [5, 5, 2, 8]}
      - {by: Ada, move: volley, dice: [5, 5, 2]}

  - name: a shield that takes a killing blow is destroyed, and Death is not owed
    cast:
      Ada: {hp: 2, moves: [armored-perfection, steel-hide], gear: [shield, chainmail]}
      Orc: {npc: true, damage_die: d10}
    play:
      - tool: attack
        target: Ada
        answers: {attacker: Orc, piece: shield}
        dice: [10]
        claims: [armored-perfection]
        expect: {Ada: {hp: 2, armor: 3, gear: [chainmail], owes: []}}
      - {by: Ada, move: parley, target: Orc, dice: [4, 4], expect: {total: 9}}

  - name: a dabbler counts one level lower, and casts as a cleric of level 1
    cast:
      Ada: {playbook: fighter, xp: 8}
      Bo: {playbook: fighter, level: 2, xp: 19}
    play:
      - {by: Ada, move: level-up, answers: {new_move: fighter-multiclass-dabbler, borrowed: underdog}, expect: refused}
      - by: Ada
        move: level-up
        answers: {new_move: fighter-multiclass-dabbler, borrowed: poisoner, own_poison: goldenroot}
        expect: {Ada: {gear: {goldenroot: {uses: 3}}}}
      - {by: Bo, move: level-up, answers: {new_move: fighter-multiclass-dabbler, borrowed: commune},
         expect: {Bo: {cleric_level: 1}}}
      - {by: Bo, move: level-up, answers: {new_move: iron-hide}, expect: {Bo: {cleric_level: 2, armor: 1}}}

  - name: a vision of your own death lasts for the battle
    cast:
      Ada: {moves: [through-deaths-eyes, interrogator], strength: 16}
    play:
      - {by: Ada, move: through-deaths-eyes, dice: [3, 3]}
      - {by: Ada, move: parley, stat: str, dice: [4, 4], expect: {total: 9}}
      - {offers: [battle is over]}
      - {by: Ada, move: parley, stat: str, dice: [4, 4], expect: {total: 10}}
