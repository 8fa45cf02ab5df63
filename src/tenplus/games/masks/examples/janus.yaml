game: masks
examples:
  - name: a Janus swaps Labels once a session, and juggles obligations
    play:
      - {create: Nightjar, ready_made: nightjar, expect: {Nightjar: {danger: 0, freak: -1, savior: 1, superior: 0, mundane: 1, abilities: 3}}}
      - set: {Nightjar: {advances_due: 2, moments_of_truth: 1}}
      - {by: Nightjar, move: advance, answers: {taken: rearrange}, expect: refused}
      - {by: Nightjar, move: advance, answers: {taken: janus.rearrange, new_label: freak}, expect: {Nightjar: {mask_label: freak, freak: 0}}}
      - {by: Nightjar, move: the-mask, picks: {Nightjar: [1]}, expect: {Nightjar: {freak: 1, mundane: 0}}}
      - {by: Nightjar, move: the-mask, picks: {Nightjar: [1]}, expect: refused}
      - {by: Nightjar, move: the-mask, picks: {Nightjar: [2]}, expect: {Nightjar: {potential: 1}}}
      - mark: session-start
      - {by: Nightjar, move: the-mask, picks: {Nightjar: [1]}, expect: {Nightjar: {freak: 0, mundane: 1}}}
      - {by: Nightjar, move: secret-identity, dice: [5, 4], expect: {total: 10}}
      - {by: Nightjar, move: secret-identity, dice: [4, 4], answers: {lapsed: Homework}}
      - {by: Nightjar, move: secret-identity, dice: [1, 1], answers: {GM.biting: [Homework, Deliveries]}}
      - {by: Nightjar, move: advance, answers: {taken: janus.drives}, expect: {Nightjar: {drives: 4}}}
      - {by: Nightjar, move: janus-moment-of-truth, expect: {Nightjar: {locked: 1}}}

  - name: a vow outlasts the scene
    cast: {Ana: {moves: [game-face]}}
    play:
      - {by: Ana, move: game-face, picks: {Ana: [1]}, answers: {vow: Find my sister}, expect: {Ana: {conditions: 1}}}
      - {mark: scene, offers: [no closer], expect: {Ana: {conditions: 2}}}
      - {by: Ana, move: unleash-your-powers, use: [game-face], dice: [5, 4], expect: {total: 10}}
      - {by: Ana, move: game-face, picks: {Ana: [2]}, expect: {Ana: {potential: 1}}}
      - {by: Ana, move: unleash-your-powers, use: [game-face], dice: [5, 4], expect: refused}

  - name: disguises and traps
    cast: {Ana: {moves: [mild-mannered, dangerous-web, i-am-what-you-see], mask_label: danger, danger: 2}}
    play:
      - {by: Ana, move: i-am-what-you-see, offers: [Accept], picks: {Ana: [1]}, expect: {Ana: {potential: 1}}}
      - {by: Ana, move: mild-mannered, dice: [5, 4], expect: {total: 10}}
      - {by: Ana, move: mild-mannered, dice: [4, 4], picks: {Ana: [1]}}
      - {by: Ana, move: mild-mannered, dice: [4, 4], picks: {Ana: [2]}}
      - {by: Ana, move: mild-mannered, dice: [4, 4], picks: {Ana: [3]}}
      - {by: Ana, move: mild-mannered, dice: [1, 1]}
      - {by: Ana, move: dangerous-web, dice: [4, 4], expect: {total: 10}}
      - {by: Ana, move: dangerous-web, use: [dangerous-web], dice: [2, 2], expect: {total: 7}}
      - {by: Ana, move: dangerous-web, dice: [2, 2], expect: {total: 6}}

  - name: saving a loved one needs no dice
    cast: {Ana: {moves: [the-mask, ill-save-you, there-when-it-matters]}, Mom: {npc: true}}
    play:
      - {by: Ana, move: defend, target: Mom, with: [{move: ill-save-you, answers: {price: condition}}], picks: {Ana: [1]},
         expect: {band: 10+, Ana: {conditions: 1}, GM: {team: 1}}}
      - {by: Ana, move: defend, target: Mom, with: [{move: ill-save-you, answers: {price: unmask}}], picks: {Ana: [4]},
         offers: [did not know], expect: {Ana: {conditions: 1, potential: 1, hold: 1}}}

  - name: the Janus's team moves
    cast:
      Ana: {moves: [the-mask, janus-share-a-triumphant-celebration, janus-share-a-vulnerability], mask_label: freak, conditions: [angry]}
      Bo: {}
    play:
      - {by: Ana, move: janus-share-a-triumphant-celebration, target: Bo, answers: {seen: mask}, expect: {Ana: {potential: 1, conditions: []}}}
      - {by: Ana, move: janus-share-a-triumphant-celebration, target: Bo, answers: {seen: person}, offers: [Unmask, did not know],
         expect: {Ana: {influence: [Bo], potential: 2}}}
      - {by: Ana, move: janus-share-a-vulnerability, target: Bo, expect: {Ana: {mundane: 1, freak: -1, influenced_by: [Bo]}}}
