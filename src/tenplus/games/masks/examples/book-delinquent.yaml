# The Delinquent, with values taken from the book.
game: masks
examples:
  - name: a new Delinquent gives Influence to three teammates
    cast: {Bo: {}, Cy: {}, Di: {}, Ed: {}}
    play:
      - {create: Jinx, ready_made: truant, expect: {Jinx: {danger: 0, freak: 1, savior: -1, superior: 2, mundane: 1}}}
      - {by: Jinx, move: starting-influence, expect: {Jinx: {influenced_by: 3}}}

  - name: Mary Contrary spoils a roll, or hands over a 10+
    cast: {Jinx: {moves: [mary-contrary]}, Bo: {}, Cy: {}}
    play:
      - {by: Bo, move: pierce-the-mask, target: Jinx, dice: [4, 4], with: [{by: Jinx, move: mary-contrary, dice: [3, 4]}],
         expect: {total: 6, Bo: {potential: 1}, Jinx: {influence: []}}}
      - {by: Bo, move: pierce-the-mask, target: Jinx, dice: [1, 1],
         with: [{by: Jinx, move: mary-contrary, dice: [3, 3], answers: {Bo.condition: guilty}}],
         expect: {band: 10+, Bo: {potential: 1}, Jinx: {conditions: [guilty], potential: 1}}}
      - {by: Bo, move: provoke-someone, target: Jinx, dice: [6, 6],
         with: [{by: Jinx, move: mary-contrary, dice: [5, 5], picks: {Jinx: [1]}}], expect: {total: 10, Jinx: {influence: [Bo]}}}
      - {by: Bo, move: pierce-the-mask, target: Cy, dice: [4, 4], with: [{by: Jinx, move: mary-contrary}], expect: refused}

  - name: not caring cancels Insecure
    cast: {Jinx: {conditions: [insecure], moves: [i-dont-care-what-you-think]}, Foe: {npc: true}}
    play:
      - {by: Jinx, move: rejecting-influence, target: Foe, dice: [3, 4], expect: {total: 7}}

  - name: trouble gives +2 for one Team, and the first help of a session gives +1 forward
    cast: {GM: {team: 4}, Jinx: {moves: [troublemaker, team-what-team]}, Bo: {}}
    play:
      - {by: Bo, move: assess-the-situation, dice: [2, 3], with: [{by: Jinx, move: troublemaker}], expect: {total: 7, GM: {team: 3}}}
      - {by: Bo, move: assess-the-situation, dice: [3, 3], with: [{by: Jinx, move: spending-team}]}
      - {by: Jinx, move: unleash-your-powers, dice: [5, 5], expect: {total: 11}}
      - {by: Jinx, move: act-selfishly, picks: {Jinx: [1]}, expect: {Jinx: {potential: 1}, GM: {team: 1}}}

  - name: a crook's answer is +1 even after a miss
    cast: {Jinx: {moves: [criminal-mind]}}
    play:
      - {by: Jinx, move: assess-the-situation, dice: [1, 1], expect: {Jinx: {potential: 1}}}
      - {by: Jinx, move: unleash-your-powers, dice: [4, 5], use: [assess-the-situation], expect: {total: 10}}

  - name: a celebration adds Team only with a teammate
    cast: {Jinx: {moves: [delinquent-share-a-triumphant-celebration]}, Bo: {}, Kid: {npc: true, adult: false}}
    play:
      - {by: Jinx, move: delinquent-share-a-triumphant-celebration, target: Bo, answers: {agrees: false}, picks: {Jinx: [2]},
         expect: {GM: {team: 1}, Jinx: {conditions: 1}}}
      - {by: Jinx, move: delinquent-share-a-triumphant-celebration, target: Kid, answers: {agrees: true},
         expect: {GM: {team: 1}, Jinx: {influence: [Kid]}, Kid: {influence: [Jinx]}}}
