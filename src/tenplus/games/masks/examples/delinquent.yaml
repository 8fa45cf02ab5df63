game: masks
examples:
  - name: a new Delinquent
    play:
      - {create: Truant, ready_made: truant, expect: {Truant: {danger: 0, freak: 1, savior: -1, superior: 2, mundane: 1}}}
      - set: {Truant: {advances_due: 1, moments_of_truth: 1}}
      - {by: Truant, move: advance, answers: {taken: delinquent.two-labels, pair: [danger, superior]}, expect: {Truant: {danger: 1, superior: 3}}}
      - {by: Truant, move: delinquent-moment-of-truth, expect: {Truant: {locked: 1}}}

  - name: Mary Contrary spoils a roll made at you, or hands them a 10+
    cast: {Ana: {moves: [mary-contrary], conditions: [afraid]}, Bo: {}, Cy: {}}
    play:
      - {by: Bo, move: pierce-the-mask, target: Cy, dice: [4, 4], with: [{by: Ana, move: mary-contrary, dice: [4, 4]}], expect: refused}
      - {by: Bo, move: pierce-the-mask, target: Ana, dice: [4, 4], with: [{by: Ana, move: mary-contrary, dice: [4, 4]}], expect: {total: 6}}
      - {by: Bo, move: pierce-the-mask, target: Ana, dice: [4, 4], with: [{by: Ana, move: mary-contrary, dice: [5, 5], picks: {Ana: [2]}}],
         expect: {Ana: {conditions: []}}}
      - {by: Bo, move: pierce-the-mask, target: Ana, dice: [4, 4], with: [{by: Ana, move: mary-contrary, dice: [5, 5], picks: {Ana: [1]}}],
         expect: {Ana: {influence: [Bo]}}}
      - {by: Cy, move: pierce-the-mask, target: Ana, dice: [1, 1], with: [{by: Ana, move: mary-contrary, dice: [1, 1], answers: {Cy.condition: guilty}}],
         expect: {band: 10+, Ana: {conditions: [guilty], potential: 1}, Cy: {potential: 0}}}

  - name: the Delinquent and Team
    cast: {Ana: {moves: [team-what-team, troublemaker, i-dont-care-what-you-think]}, Bo: {influence: [Ana]}, GM: {team: 3}}
    play:
      - {by: Ana, move: act-selfishly, picks: {Ana: [1]}, expect: {Ana: {potential: 1}}}
      - {by: Bo, move: pierce-the-mask, dice: [2, 3], with: [{by: Ana, move: troublemaker}], expect: {total: 7, GM: {team: 1}}}
      - {by: Bo, move: pierce-the-mask, dice: [3, 3], with: [{by: Ana, move: spending-team}]}
      - {by: Ana, move: rejecting-influence, target: Bo, dice: [3, 3], expect: {total: 9}}

  - name: tricks and a criminal mind
    cast: {Ana: {moves: [criminal-mind, are-you-watching-closely]}}
    play:
      - {by: Ana, move: assess-the-situation, dice: [4, 4], picks: {Ana: [[5], [1]]}}
      - {by: Ana, move: assess-the-situation, dice: [4, 4], picks: {Ana: [[5], [2]]}}
      - {by: Ana, move: assess-the-situation, dice: [4, 4], picks: {Ana: [[5], [3]]}}
      - {by: Ana, move: assess-the-situation, dice: [1, 1], picks: {Ana: [1]}}
      - {by: Ana, move: assess-the-situation, dice: [1, 1], picks: {Ana: [2]}}
      - {by: Ana, move: assess-the-situation, dice: [1, 1], picks: {Ana: [3]}}
      - {by: Ana, move: are-you-watching-closely, use: [assess-the-situation], dice: [5, 4], picks: {Ana: [1, 2, 3]}, expect: {total: 10}}
      - {by: Ana, move: are-you-watching-closely, dice: [4, 4], picks: {Ana: [1, 4]}}
      - {by: Ana, move: are-you-watching-closely, dice: [1, 1], expect: {Ana: {conditions: 1}}}

  - name: the Delinquent's team moves
    cast: {Ana: {moves: [delinquent-share-a-triumphant-celebration, delinquent-share-a-vulnerability]}, Bo: {}, Kid: {npc: true, adult: false}}
    play:
      - {by: Ana, move: delinquent-share-a-triumphant-celebration, target: Bo, answers: {agrees: true},
         expect: {Ana: {influence: [Bo]}, Bo: {influence: [Ana]}, GM: {team: 1}}}
      - {by: Ana, move: delinquent-share-a-triumphant-celebration, target: Bo, picks: {Ana: [1]}, expect: {GM: {team: 2}}}
      - {by: Ana, move: delinquent-share-a-triumphant-celebration, target: Kid, picks: {Ana: [2]}, offers: [on the team],
         expect: {GM: {team: 3}, Ana: {conditions: 1}}}
      - {by: Ana, move: delinquent-share-a-vulnerability, target: Kid, offers: [on the team, mark potential],
         expect: {GM: {team: 4}, Ana: {potential: 1}, Kid: {influence: [Ana]}}}
