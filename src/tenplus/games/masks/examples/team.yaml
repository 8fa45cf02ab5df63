game: masks
examples:
  - name: entering battle fills the pool
    cast: {Ana: {influence: [Bo, Cy]}, Bo: {}, Cy: {}}
    play:
      - {by: Bo, move: enter-battle-as-a-team, target: Ana, answers: {same_purpose: true}, expect: {GM: {team: 4}}}
      - {move: enter-battle-as-a-team, target: Bo, answers: {mistrust: true, unready: true}, expect: {GM: {team: 4}}}
      - {by: Ana, move: enter-battle-as-a-team, target: Bo, answers: {mistrust: true}, offers: [keep that Team],
         expect: {GM: {team: 6}, Bo: {conditions: 1}}}

  - name: teammates turn a miss into a hit, once each, and the miss's potential goes
    cast: {Ana: {}, Bo: {}, Cy: {}, Kid: {npc: true}, GM: {team: 4}}
    play:
      - {by: Ana, move: pierce-the-mask, dice: [2, 3], with: [{by: Bo, move: spending-team}, {by: Bo, move: spending-team}], expect: refused}
      - {by: Ana, move: pierce-the-mask, dice: [2, 3], with: [{move: spending-team}], expect: refused}
      - by: Ana
        move: pierce-the-mask
        dice: [2, 2]
        with: [{by: Bo, move: spending-team}, {by: Cy, move: spending-team}, {move: spending-team-for-an-npc, target: Kid}]
        expect: {total: 7, GM: {team: 1}, Ana: {potential: 0}}

  - name: help also takes back an advance that the miss had earned, and never lifts a roll past +4
    cast: {Ana: {potential: 4, mundane: 3, influence: [Bo]}, Bo: {}, Kid: {npc: true}, GM: {team: 4}}
    play:
      - {by: Ana, move: pierce-the-mask, dice: [1, 2], with: [{by: Bo, move: spending-team}],
         expect: {total: 7, Ana: {potential: 4, advances_due: 0, owes: []}}}
      - {by: Ana, move: pierce-the-mask, target: Bo, dice: [2, 3], with: [{by: Bo, move: spending-team}], expect: {total: 9}}
      - {by: Ana, move: pierce-the-mask, dice: [1, 1], expect: refused,
         with: [{move: spending-team-for-an-npc, target: Kid}, {move: spending-team-for-an-npc, target: Kid}]}

  - name: acting selfishly changes the Label that was rolled
    cast: {Ana: {}, GM: {team: 3}}
    play:
      - {by: Ana, move: pierce-the-mask, dice: [3, 3], with: [{move: spending-team-selfishly, answers: {up: mundane, down: savior}}],
         expect: {total: 7, Ana: {mundane: 1, savior: -1, potential: 0}}}
      - {by: Ana, move: pierce-the-mask, dice: [3, 3], with: [{move: spending-team-selfishly, answers: {up: freak, down: danger}}],
         expect: {total: 7}}
      - {by: Ana, move: act-selfishly, answers: {up: freak, down: danger}, expect: {Ana: {freak: 2, danger: -2}, GM: {team: 0}}}
      - {by: Ana, move: act-selfishly, expect: refused}

  - name: a session starts with a Team, and ends with growth
    cast: {Ana: {}, Bo: {}}
    play:
      - {mark: session-start, expect: {GM: {owes: [start-of-session]}}}
      - {move: start-of-session, expect: {GM: {team: 1}}}
      - {mark: session-end, expect: {Ana: {owes: [end-of-session]}}}
      - {by: Ana, move: end-of-session, picks: {Ana: [[1], [1]]}, answers: {welcomer: Bo}, expect: {Bo: {influence: [Ana]}, Ana: {potential: 1}}}
      - {by: Bo, move: end-of-session, picks: {Bo: [2]}, answers: {up: savior, down: danger}, expect: {Bo: {savior: 1, danger: -1}}}
      - {by: Ana, move: end-of-session, picks: {Ana: [3]}, answers: {loser: Bo}, expect: {Bo: {influence: []}}}
