game: masks
examples:
  - name: a Bull's love and rival have Influence, and can change
    cast: {Bo: {}, Cy: {}, Di: {}}
    play:
      - {create: Anvil, ready_made: anvil, expect: {Anvil: {danger: 2, freak: 1, savior: 0, superior: 1, mundane: -1, abilities: 3}}}
      - {by: Anvil, bond: 1, target: Bo}
      - {by: Anvil, bond: 2, target: Cy, expect: {Anvil: {love: Bo, rival: Cy, influenced_by: [Bo, Cy]}}}
      - {by: Anvil, move: defend, target: Bo, stat: danger, use: [the-bulls-heart], dice: [3, 4], expect: {total: 10}}
      - {by: Anvil, move: defend, target: Di, stat: danger, dice: [3, 4], expect: refused}
      - {by: Anvil, move: the-bulls-heart, target: Di, answers: {place: rival}, expect: {Anvil: {rival: Di}, Di: {influence: [Anvil]}}}
      - {by: Anvil, move: the-bulls-heart, target: Di, answers: {place: love, up: mundane, down: freak},
         expect: {Anvil: {love: Di, rival: Bo, mundane: 1}}}  # each of the two shifts her Labels
      - {by: Anvil, move: bull-share-a-triumphant-celebration, target: Di, expect: {Anvil: {potential: 1, influence: [Di]}}}
      - {by: Anvil, move: bull-share-a-triumphant-celebration, target: Cy, offers: [love or rival],
         answers: {place: rival, up: savior, down: freak}, expect: {Anvil: {potential: 2, rival: Cy}}}
      - set: {Anvil: {advances_due: 1, moments_of_truth: 1}}
      - {by: Anvil, move: advance, answers: {taken: bull.roles, roles: [friend, enabler]}}
      - {by: Anvil, move: provoke-someone, target: Cy, stat: danger, dice: [4, 4], expect: {total: 10}}
      - {by: Anvil, move: bull-moment-of-truth, expect: {Anvil: {locked: 1}}}

  - name: a Friend gains from comfort either way, and a Listener trades questions
    cast: {Ana: {moves: [friend, listener], love: Bo}, Bo: {}, Cy: {}}
    play:
      - {by: Ana, move: comfort-or-support, target: Bo, dice: [4, 4], expect: {Ana: {potential: 1}}}
      - {by: Bo, move: comfort-or-support, target: Ana, dice: [4, 4], expect: {Ana: {potential: 2}, Bo: {potential: 0}}}
      - {by: Cy, move: comfort-or-support, target: Ana, dice: [4, 4], expect: {Ana: {potential: 2}}}
      - {by: Ana, move: pierce-the-mask, target: Bo, dice: [1, 1], offers: [Trade a question]}

  - name: the Bull's moves
    cast:
      Ana:
        moves: [thick-and-thin-skinned, youve-got-a-head-you-dont-need, punch-everyone, there-when-it-matters, in-a-china-shop,
                physics-what-physics]
        conditions: [angry]
      Bo: {}
    play:
      - {by: Ana, move: punch-everyone, answers: {down: mundane}, expect: {Ana: {danger: 1, mundane: -1}}}
      - {by: Ana, move: unleash-your-powers, stat: danger, dice: [4, 4], expect: {total: 10}}
      - {by: Ana, move: provoke-someone, stat: danger, dice: [5, 4], expect: {total: 10}}
      - {by: Ana, move: defend, target: Bo, dice: [4, 4], picks: {Ana: [4]}, expect: {Ana: {hold: 1}}}
      - {by: Ana, spend: there-when-it-matters, expect: {Ana: {hold: 0}}}
      - {by: Ana, move: directly-engage-a-threat, dice: [1, 1], offers: [Wreck, add a Team], picks: {Ana: [3]}, expect: {GM: {team: 1}}}
      - {by: Ana, move: directly-engage-a-threat, dice: [4, 4], offers: [Wreck], picks: {Ana: [[1], [2]]}}
      - {by: Ana, move: directly-engage-a-threat, dice: [4, 4], offers: [Wreck], picks: {Ana: [[1], [1]]}, expect: refused}

  - name: a shared weakness gives hold that works as Team
    cast: {Ana: {moves: [bull-share-a-vulnerability, back-them-up]}, Bo: {}, Cy: {}}
    play:
      - {by: Ana, move: bull-share-a-vulnerability, target: Bo, expect: {Ana: {backing: {Bo: 2}, influenced_by: [Bo]}}}
      - {by: Cy, move: pierce-the-mask, dice: [3, 3], with: [{by: Ana, move: back-them-up}], expect: refused}
      - {by: Bo, move: pierce-the-mask, dice: [3, 3], with: [{by: Ana, move: back-them-up}], expect: {total: 7, Ana: {backing: {Bo: 1}}}}
