game: masks
examples:
  - name: burn feeds on conditions, and is gone with the scene
    cast: {Bo: {}, Cy: {}}
    play:
      - {create: Fathom, ready_made: fathom, expect: {Fathom: {danger: 1, freak: 2, savior: 1, superior: 0, mundane: -1}}}
      - {by: Fathom, move: starting-influence, answers: {teammates: [Cy]}, expect: {Fathom: {influenced_by: [Cy]}}}
      - {by: Fathom, move: burn, dice: [5, 5], expect: {Fathom: {burn: 3, conditions: 0}}}
      - {mark: scene, expect: {Fathom: {burn: 0}}}
      - {by: Fathom, move: shielding, dice: [5, 5], expect: refused}
      - {by: Fathom, move: burn, dice: [1, 1], expect: {Fathom: {burn: 2, conditions: 3, potential: 1}}}
      - {by: Fathom, move: burn, dice: [2, 2], expect: {total: 7, Fathom: {burn: 5, conditions: 4}}}
      - {by: Fathom, move: burn, dice: [1, 1], expect: {total: 6, Fathom: {conditions: 5, out: true}}}
      - mark: scene
      - set: {Fathom: {advances_due: 1, moments_of_truth: 1}}
      - {by: Fathom, move: advance, answers: {taken: nova.own-move, new_move: moat}}
      - {by: Fathom, move: nova-moment-of-truth, expect: {Fathom: {locked: 1}}}

  - name: flares that roll Freak
    cast: {Ana: {moves: [burn, reality-storm, shielding], burn: 10, freak: 2, conditions: [guilty]}, Bo: {}}
    play:
      - {by: Ana, move: reality-storm, dice: [4, 4], picks: {Ana: [1, 2]}, answers: {contained: true}, expect: {total: 10, Ana: {burn: 8}}}
      - {by: Ana, move: reality-storm, dice: [3, 3], picks: {Ana: [3]}, expect: {Ana: {burn: 7}}}
      - {by: Ana, move: reality-storm, dice: [3, 3], picks: {Ana: [4]}}
      - {by: Ana, move: reality-storm, dice: [1, 1]}
      - {by: Ana, move: shielding, target: Bo, dice: [1, 1]}
      - {by: Ana, move: shielding, target: Bo, dice: [4, 4], picks: {Ana: [1]}, expect: {total: 10, GM: {team: 1}}}
      - {by: Ana, move: shielding, target: Bo, dice: [3, 3], picks: {Ana: [3]}}
      - {by: Ana, move: shielding, target: Bo, dice: [3, 3], picks: {Ana: [2]}, expect: {Ana: {burn: 1}}}
      - {by: Bo, move: pierce-the-mask, dice: [4, 4], with: [{by: Ana, move: defend-against-a-teammate, stat: freak, dice: [2, 2]}],
         expect: {total: 6, Ana: {burn: 0}}}

  - name: the other flares
    cast: {Ana: {moves: [burn, constructs, moat, worship, move, boost, overcharge, elemental-awareness, snatch], burn: 12}, Bo: {}}
    play:
      - {by: Ana, move: constructs, offers: [animate], expect: {Ana: {burn: 10}}}
      - {by: Ana, move: moat, offers: [keep it up], expect: {Ana: {burn: 8}}}
      - {by: Ana, move: move, offers: [leave the scene], expect: {Ana: {burn: 6}}}
      - {by: Ana, move: unleash-your-powers, with: [{move: overcharge}, {move: worship}], expect: {band: 10+, Ana: {burn: 3}}}
      - {by: Bo, move: pierce-the-mask, dice: [3, 3], with: [{by: Ana, move: boost}], expect: {total: 7, Ana: {burn: 2}}}
      - {by: Ana, move: elemental-awareness, expect: {Ana: {burn: 1, conditions: 1}}}
      - {by: Ana, move: unleash-your-powers, with: [{move: overcharge}], expect: refused}
      - {by: Ana, move: snatch, expect: {Ana: {burn: 0}}}

  - name: the Nova's team moves
    cast: {Ana: {moves: [nova-share-a-triumphant-celebration, nova-share-a-vulnerability], conditions: [guilty]}, Bo: {}}
    play:
      - {by: Ana, move: nova-share-a-triumphant-celebration, target: Bo, offers: [means something], expect: {Ana: {influence: [Bo]}}}
      - {by: Ana, move: nova-share-a-vulnerability, target: Bo, expect: {Ana: {conditions: [], influenced_by: [Bo]}}}
