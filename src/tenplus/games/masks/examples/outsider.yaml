game: masks
examples:
  - name: an Outsider takes up a human life
    cast: {Bo: {}, Cy: {}}
    play:
      - {create: Ixa, ready_made: ixa, expect: {Ixa: {danger: -1, freak: 1, savior: 0, superior: 2, mundane: 1, abilities: 4}}}
      - {by: Ixa, move: starting-influence, expect: {Ixa: {influenced_by: [Bo, Cy]}}}
      - set: {Ixa: {advances_due: 2, moments_of_truth: 1}}
      - {by: Ixa, move: advance, answers: {taken: outsider.abilities, gained: [sorcery, swords]}, expect: {Ixa: {abilities: 6}}}
      - {by: Ixa, move: advance, answers: {taken: outsider.human-life, mask_label: superior}, expect: {Ixa: {mask_label: superior, obligations: 3}}}
      - {by: Ixa, move: outsider-moment-of-truth, expect: {Ixa: {locked: 1}}}

  - name: calling home
    cast: {Ana: {moves: [belong-in-two-worlds], conditions: [afraid]}}
    play:
      - {by: Ana, move: belong-in-two-worlds, dice: [5, 5], expect: {Ana: {hold: 3}}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [1]}, answers: {ability: sorcery}, expect: {Ana: {gear: 1}}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [2]}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [3]}, expect: {Ana: {hold: 0, conditions: []}}}
      - {by: Ana, move: belong-in-two-worlds, dice: [4, 4], expect: {Ana: {hold: 2}}}
      - {by: Ana, move: belong-in-two-worlds, dice: [1, 1], expect: {Ana: {hold: 3}}}

  - name: alien tech makes devices
    cast: {Ana: {moves: [alien-tech]}}
    play:
      - {by: Ana, move: alien-tech, answers: {device: Time toaster}, dice: [5, 5], picks: {Ana: [2]}, expect: {Ana: {gear: {Time toaster: {uses: 2}}}}}
      - {by: Ana, move: alien-tech, answers: {device: Ghost phone}, dice: [5, 5], picks: {Ana: [1]}, expect: {Ana: {gear: {Ghost phone: {uses: 1}}}}}
      - {by: Ana, move: alien-tech, dice: [4, 4]}
      - {by: Ana, move: alien-tech, dice: [1, 1], expect: {Ana: {gear: 4}}}

  - name: the ways of home
    cast: {Ana: {moves: [alien-ways, kirby-craft, the-best-of-them, not-so-different-after-all], freak: 2, conditions: [guilty]}, Bo: {}}
    play:
      - {by: Ana, move: alien-ways, answers: {down: mundane}, expect: {Ana: {superior: 1, mundane: -1}}}
      - {by: Ana, move: unleash-your-powers, stat: superior, dice: [5, 4], expect: {total: 10}}
      - {by: Ana, move: comfort-or-support, stat: freak, dice: [3, 3], expect: {total: 8}}
      - {by: Ana, move: not-so-different-after-all, target: Bo, dice: [4, 4], picks: {Ana: [1, 2]}, expect: {GM: {team: 1}, Ana: {influence: [Bo]}}}
      - {by: Ana, move: not-so-different-after-all, dice: [3, 3], picks: {Ana: [3]}, expect: {Ana: {conditions: []}}}
      - {by: Ana, move: not-so-different-after-all, dice: [1, 1]}

  - name: the Outsider's team moves
    cast: {Ana: {moves: [outsider-share-a-triumphant-celebration, outsider-share-a-vulnerability]}, Bo: {}}
    play:
      - {by: Ana, move: outsider-share-a-triumphant-celebration, target: Bo, offers: [means something], expect: {Ana: {influence: [Bo]}}}
      - {by: Ana, move: outsider-share-a-vulnerability, target: Bo, offers: [mark potential], expect: {Ana: {potential: 1}}}
      - {by: Ana, move: pierce-the-mask, use: [outsider-share-a-vulnerability], dice: [3, 3], expect: {total: 7}}
