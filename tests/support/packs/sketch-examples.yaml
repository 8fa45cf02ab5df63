game: sketch.yaml
examples:
  - name: things in the cast, in answers and in what is expected
    cast:
      Brann:
        strength: 16
        damage_die: d10
        gear: [{name: Club, tags: [close], weight: 2}, long-sword, {entry: rations, uses: 2}, potion, potion]
      Ogre: {npc: true, hp: 30}
    play:
      - by: Brann
        move: hack
        target: Ogre
        answers: {weapon: long-sword}
        dice: [5, 5, 4]
        expect: {Ogre: {hp: 25}, Brann: {weight: 5, gear: {rations: {uses: 2}, potion: 2, chainmail: 0}}}
      - {by: Brann, move: hack, target: Ogre, answers: {weapon: Club}, dice: [5, 5, 4], expect: {Ogre: {hp: 21}}}
      - {by: Brann, move: drink-potion, expect: {Brann: {gear: [Club, Long sword, rations, potion]}}}
      - set: {Brann: {gear: [chainmail, lucky-ring], moves: [iron-hide]}}
        expect: {Brann: {armor: 3}}
      - set: {Brann: {gear: {chainmail: false, rations: {uses: 1}}}}
        expect: {Brann: {armor: 2, gear: {rations: {uses: 1}}}}

  - name: offers and claims, on the step's card and on an earlier one
    cast:
      Brann: {base_hp: 10, moves: [grit, merciless]}
      Isolde: {moves: [fighter-human]}
      Ogre: {npc: true, hp: 30}
    play:
      - by: Brann
        move: hack
        target: Ogre
        dice: [4, 4, 1, 1, 6]
        offers: [hit back]
        claims: [grit]
        expect: {band: 7-9, Ogre: {hp: 28}, Brann: {hp: 17}}
      - {by: Brann, move: hack, target: Ogre, dice: [4, 4, 1, 1], expect: {Ogre: {hp: 26}, Brann: {hp: 17}}}
      - {by: Isolde, claims: [Human], dice: [6, 4], expect: {Ogre: {hp: 18}, Isolde: {rerolled: true}}}
      - {offers: [hit back], dice: [2], expect: {Brann: {hp: 15}}}

  - name: a spell is named by its id, and a move asks its questions on being learned
    cast:
      Wren: {playbook: wizard, moves: [prepare, cast]}
      Ogre: {npc: true, hp: 30}
    play:
      - set: {Wren: {moves: [spellbook]}}
        answers: {spellbook: [missile]}
        expect: {Wren: {spellbook: [light, Magic Missile]}}
      - {by: Wren, move: prepare, answers: {chosen: [missile]}}
      - {by: Wren, move: cast, target: Ogre, dice: [5, 5, 2, 3], expect: {Ogre: {hp: 25}}}

  - name: characters made by the rules, and a bond between them
    play:
      - create: Brann
        answers: {playbook: fighter, intelligence: 16, kit: purse}
        expect: {Brann: {strength: 9, hp: 19, coin: 22, gear: [rations, long-sword, potion, potion]}}
      - {create: Vesper, answers: {playbook: nova, flares: [moat]}, expect: {Vesper: {moves: [burn, moat]}}}
      - {by: Brann, bond: 2, target: Vesper, expect: {Brann: {bonds: {I have sworn to protect Vesper.: {partner: Vesper}}}}}
      - {by: Brann, bond: 2, target: Vesper, expect: refused}
