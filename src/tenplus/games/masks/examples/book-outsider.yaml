game: masks
examples:
  - name: a cheerful Outsider flies, is tough, and gives everyone Influence
    cast: {Bo: {}, Cy: {}}
    play:
      - create: Ana
        answers: {playbook: outsider, raised: superior, abilities: [heliokinesis], moves: [alien-tech, alien-ways, the-best-of-them]}
        expect: refused
      - create: Ana
        answers: {playbook: outsider, raised: superior, abilities: [heliokinesis, pheromones], demeanor: cheerful,
                  moves: [alien-tech, alien-ways, kirby-craft], ship_strengths: [Camouflaged, Telepathic],
                  ship_weaknesses: [Sluggish, Vulnerable to salt]}
        expect:
          Ana: {danger: -1, freak: 1, savior: 0, superior: 3, mundane: 0, abilities: [flight, toughness, heliokinesis, pheromones],
                ship_weaknesses: [Sluggish, Vulnerable to salt]}
      - {by: Ana, move: starting-influence, answers: {teammates: [Bo, Cy]}, expect: {Ana: {influenced_by: [Bo, Cy]}}}

  - name: a haughty Outsider gives no Influence
    cast: {Bo: {}}
    play:
      - create: Ana
        answers: {playbook: outsider, raised: danger, abilities: [heliokinesis, pheromones], demeanor: haughty,
                  moves: [alien-tech, alien-ways, the-best-of-them]}
        expect: {Ana: {danger: 0, influenced_by: [], owes: []}}

  - name: hold from home is spent in a later scene
    cast: {Ana: {playbook: outsider, moves: [belong-in-two-worlds], superior: 2, conditions: [afraid]}}
    play:
      - {by: Ana, move: belong-in-two-worlds, dice: [4, 4], expect: {Ana: {hold: 3}}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [3]}, expect: {Ana: {hold: 2, conditions: []}}}
      - {mark: scene, expect: {Ana: {hold: 2}}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [1]}, answers: {ability: heliokinesis}, expect: refused}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [1]}, answers: {ability: hacking}, expect: {Ana: {hold: 1, gear: 1}}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [2]}, expect: {Ana: {hold: 0}}}
      - {by: Ana, move: belong-in-two-worlds, dice: [2, 2], expect: {Ana: {hold: 1, potential: 1}}}

  - name: a borrower's device has an ability of any playbook but their own
    cast: {Ana: {playbook: protege, moves: [belong-in-two-worlds]}, Bo: {playbook: transformed, moves: [belong-in-two-worlds]}}
    play:
      - {by: Ana, move: belong-in-two-worlds, dice: [3, 4], expect: {Ana: {hold: 2}}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [1]}, answers: {ability: heliokinesis}, expect: {Ana: {gear: 1}}}
      - {by: Ana, spend: belong-in-two-worlds, picks: {Ana: [1]}, answers: {ability: hacking}, expect: refused}
      - {by: Bo, move: belong-in-two-worlds, dice: [3, 4]}
      - {by: Bo, spend: belong-in-two-worlds, picks: {Bo: [1]}, answers: {ability: technopathy}, expect: refused}

  - name: an altered device works on every result, and twice only by a 10+
    cast: {Ana: {moves: [alien-tech], freak: 1}}
    play:
      - {by: Ana, move: alien-tech, answers: {device: Radio}, dice: [4, 5], picks: {Ana: [2]}, expect: {Ana: {gear: {Radio: {uses: 2}}}}}
      - {by: Ana, move: alien-tech, answers: {device: Lamp}, dice: [4, 4], expect: {Ana: {gear: {Lamp: {uses: 1}}}}}
      - {by: Ana, move: alien-tech, answers: {device: Fan}, dice: [1, 4], expect: {Ana: {gear: {Fan: 1}, potential: 1}}}

  - name: Alien Ways raises Superior, and at +3 costs a condition
    cast: {Ana: {moves: [alien-ways], superior: 2}}
    play:
      - {by: Ana, move: alien-ways, answers: {down: mundane}, expect: {Ana: {superior: 3, mundane: -1}}}
      - {by: Ana, move: alien-ways, answers: {down: mundane, condition: guilty},
         expect: {Ana: {superior: 3, mundane: -1, conditions: [guilty]}}}

  - name: the ship serves for three moves, and conditions still count
    cast: {Rex: {npc: true}, Bo: {}, Ana: {moves: [kirby-craft, the-best-of-them], superior: 3, freak: 1, conditions: [hopeless]}}
    play:
      - {by: Ana, move: unleash-your-powers, stat: superior, use: [kirby-craft], dice: [4, 5], expect: {total: 10}}
      - {by: Ana, move: directly-engage-a-threat, target: Rex, stat: superior, use: [kirby-craft], dice: [2, 2], expect: {total: 7}}
      - {by: Ana, move: defend, target: Bo, stat: superior, use: [kirby-craft], dice: [2, 2], expect: {total: 7}}
      - by: Bo
        move: unleash-your-powers
        dice: [4, 4]
        with: [{by: Ana, move: defend-against-a-teammate, stat: superior, use: [kirby-craft], dice: [2, 2]}]
        expect: {total: 6}
      - {by: Ana, move: pierce-the-mask, target: Bo, stat: superior, dice: [2, 2], expect: refused}
      - {by: Ana, move: comfort-or-support, target: Bo, stat: freak, use: [the-best-of-them], dice: [3, 3],
         offers: [Open up], expect: {total: 7, Bo: {potential: 2}}}

  - name: talk of home gives two, one or none
    cast: {Bo: {}, Ana: {moves: [not-so-different-after-all], conditions: [angry]}}
    play:
      - {by: Ana, move: not-so-different-after-all, target: Bo, dice: [3, 3], expect: {Ana: {potential: 1}}}
      - {by: Ana, move: not-so-different-after-all, target: Bo, dice: [4, 5], picks: {Ana: [1]}, expect: {GM: {team: 1}}}
      - {by: Ana, move: not-so-different-after-all, target: Bo, dice: [5, 5], picks: {Ana: [2, 3]},
         expect: {Ana: {influence: [Bo], conditions: []}}}

  - name: the Outsider's team moves
    cast: {Bo: {}, Ana: {moves: [outsider-share-a-triumphant-celebration, outsider-share-a-vulnerability]}}
    play:
      - {by: Ana, move: outsider-share-a-triumphant-celebration, target: Bo, expect: {Ana: {influence: []}}}
      - {by: Bo, offers: [means something], expect: {Ana: {influence: [Bo]}, Bo: {influence: []}}}
      - {by: Ana, move: outsider-share-a-vulnerability, target: Bo, expect: {Ana: {potential: 0}}}
      - {by: Ana, stat: mundane, use: [outsider-share-a-vulnerability], dice: [3, 3], offers: [did as they said],
         expect: {total: 7, Ana: {potential: 1}}}

  - name: a human life, new abilities and the Moment of Truth
    cast: {Ana: {playbook: outsider, moves: [outsider-moment-of-truth], advances_due: 3, freak: 2}}
    play:
      - {by: Ana, move: outsider-moment-of-truth, expect: refused}
      - by: Ana
        move: advance
        answers: {taken: outsider.human-life, mask_label: freak, obligations: [Homework, Housework, Deliveries]}
        expect: {Ana: {moves: [outsider-moment-of-truth, secret-identity, the-mask], obligations: 3}}
      - {by: Ana, move: the-mask, picks: {Ana: [1]}, expect: {Ana: {freak: 0, mundane: 2}}}
      - {by: Ana, move: advance, answers: {taken: outsider.abilities, gained: [hacking, heliokinesis]}, expect: {Ana: {abilities: 2}}}
      - {by: Ana, move: advance, answers: {taken: moment-of-truth}}
      - {by: Ana, move: outsider-moment-of-truth, answers: {lock: savior}, expect: {Ana: {locked: [savior], moments_of_truth: 0}}}
