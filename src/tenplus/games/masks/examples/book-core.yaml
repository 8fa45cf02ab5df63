# The rules that every hero shares, with values taken from the book.
game: masks
examples:
  - name: each condition is -2 to its own moves and no others
    cast:
      Ana: {conditions: [afraid, guilty]}
      Bo: {conditions: [angry, hopeless, insecure]}
      Foe: {npc: true}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Foe, dice: [6, 6], expect: {total: 10}}
      - {by: Ana, move: provoke-someone, target: Foe, dice: [6, 6], expect: {total: 10}}
      - {by: Ana, move: assess-the-situation, dice: [6, 5], expect: {total: 9, band: 7-9}}
      - {by: Ana, move: pierce-the-mask, target: Foe, dice: [3, 4], expect: {total: 7}}
      - {by: Bo, move: comfort-or-support, target: Ana, dice: [4, 5], expect: {total: 7}}
      - {by: Bo, move: pierce-the-mask, target: Foe, dice: [4, 5], expect: {total: 7}}
      - {by: Bo, move: unleash-your-powers, dice: [6, 6], expect: {total: 10}}
      - {by: Bo, move: defend, target: Ana, dice: [4, 4], expect: {total: 6, Bo: {potential: 1}}}
      - {by: Bo, move: rejecting-influence, target: Foe, dice: [4, 5], expect: {total: 7}}

  - name: no modifier is lower than -3
    cast: {Ana: {freak: -2, conditions: [hopeless]}}
    play:
      - {by: Ana, move: unleash-your-powers, dice: [5, 5], picks: {Ana: [2]}, expect: {total: 7}}

  - name: a powerful blow adds conditions, and gives potential only on a 6-
    cast: {Ana: {conditions: [afraid, angry]}}
    play:
      - {by: Ana, move: take-a-powerful-blow, dice: [2, 2], expect: {total: 6, Ana: {potential: 1}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [2, 3], picks: {Ana: [3]},
         expect: {total: 7, Ana: {conditions: 4, potential: 1, out: false}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [3, 3], picks: {Ana: [[3], [2, 3]]},
         expect: {total: 10, Ana: {conditions: 5, potential: 1, out: true}}}
      - {mark: scene, expect: {Ana: {conditions: 5, out: false}}}

  - name: a condition that is acted on counts until the scene ends
    cast: {Ana: {conditions: [hopeless, angry, guilty]}}
    play:
      - {by: Ana, move: clear-a-condition, answers: {condition: hopeless}}
      - {by: Ana, move: clear-a-condition, answers: {condition: angry}}
      - {by: Ana, move: unleash-your-powers, dice: [6, 6], expect: {total: 10}}
      - {mark: scene, expect: {Ana: {conditions: [guilty]}}}

  - name: a shift past either end moves neither Label, and costs a condition
    cast: {Ana: {savior: 3, freak: -2}}
    play:
      - {tool: shift-labels, target: Ana, answers: {up: savior, down: danger, GM.condition: insecure},
         expect: {Ana: {savior: 3, danger: 0, conditions: [insecure]}}}
      - {tool: shift-labels, target: Ana, answers: {up: danger, down: freak},
         expect: {Ana: {freak: -2, danger: 0, conditions: 2}}}

  - name: two teammates lift a 5 to a hit, once each, and the potential goes
    cast: {GM: {team: 3}, Ana: {}, Bo: {}, Cy: {}}
    play:
      - {by: Ana, move: assess-the-situation, dice: [2, 3], expect: {Ana: {potential: 1}}}
      - {by: Bo, move: spending-team, expect: {GM: {team: 2}, Ana: {potential: 1}}}
      - {by: Bo, move: spending-team, expect: refused}
      - {by: Ana, move: spending-team, expect: refused}
      - {by: Cy, move: spending-team, expect: {GM: {team: 1}, Ana: {potential: 0}}}

  - name: selfishness changes the roll only through the Label rolled
    cast: {GM: {team: 3}, Ana: {}, Foe: {npc: true}}
    play:
      - {by: Ana, move: unleash-your-powers, dice: [4, 5], picks: {Ana: [2]},
         with: [{move: spending-team-selfishly, answers: {up: danger, down: savior}}], expect: {total: 9}}
      - {by: Ana, move: assess-the-situation, dice: [3, 3],
         with: [{move: spending-team-selfishly, answers: {up: superior, down: savior}}],
         expect: {total: 7, Ana: {superior: 1, savior: -2, potential: 0}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [3, 3],
         with: [{move: spending-team-selfishly, answers: {up: savior, down: danger}}],
         expect: {total: 6, GM: {team: 0}, Ana: {savior: -1, danger: 0}}}

  - name: entering battle adds up, and the leader pays to keep each Team
    cast: {Ana: {influence: [Bo, Cy]}, Bo: {influence: [Ana]}, Cy: {}}
    play:
      - {by: Ana, move: enter-battle-as-a-team, target: Ana, answers: {teammates: [Bo, Cy], same_purpose: true},
         expect: {GM: {team: 4}}}
      - {by: Ana, move: enter-battle-as-a-team, target: Bo, answers: {teammates: [Ana, Cy], mistrust: true, unready: true},
         offers: [keep that Team], expect: {GM: {team: 6}, Bo: {conditions: 2}, Ana: {conditions: 0}}}

  - name: Influence is +1, a further +1 when given up, and a shift or forward when gained again
    cast: {Ana: {influence: [Bo, Foe]}, Bo: {}, Foe: {npc: true}}
    play:
      - {by: Ana, move: take-influence, target: Bo, answers: {Ana.up: freak, Ana.down: danger},
         expect: {Bo: {freak: 1, danger: -1}}}
      - {by: Ana, move: take-influence, target: Foe}
      - {by: Ana, move: pierce-the-mask, target: Bo, dice: [2, 3], with: [{move: take-advantage-to-press}],
         expect: {total: 7, Ana: {influence: [Foe]}}}
      - {by: Ana, move: rejecting-influence, target: Foe, dice: [2, 3], picks: {Ana: [3]}, expect: {total: 7}}
      - {by: Ana, move: pierce-the-mask, target: Foe, dice: [2, 3], expect: {total: 7}}
      - {by: Ana, move: accepting-influence, target: Foe, expect: refused}

  - name: a failed rejection costs a condition and a shift, and marks potential
    cast: {Ana: {}, Foe: {npc: true}}
    play:
      - {by: Ana, move: rejecting-influence, target: Foe, dice: [3, 3], answers: {GM.up: danger, GM.down: mundane},
         expect: {Ana: {conditions: 1, danger: 1, mundane: -1, potential: 1}}}

  - name: a provoked hero who does it adds a Team
    cast: {Ana: {}, Bo: {}}
    play:
      - {by: Ana, move: provoke-someone, target: Bo, dice: [5, 5], offers: [does it], expect: {GM: {team: 1}}}

  - name: a trade of blows lands on both sides
    cast: {Ana: {}, Bo: {}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Bo, dice: [3, 4], picks: {Ana: [2]},
         offers: [Bo marks, Ana takes], expect: {Bo: {conditions: 1}, Ana: {owes: [take-a-powerful-blow]}}}

  - name: defending against a teammate is -2 to them, with no pick
    cast: {Ana: {}, Bo: {conditions: [insecure]}, Foe: {npc: true}}
    play:
      - {by: Ana, move: pierce-the-mask, target: Foe, dice: [4, 4],
         with: [{by: Bo, move: defend-against-a-teammate, target: Foe, dice: [4, 5]}],
         expect: {total: 6, Ana: {potential: 1}, GM: {team: 0}}}

  - name: adult moves on a hero and on an NPC
    cast: {Ana: {moves: [empathize, persuade-with-best-interests, overwhelm-a-vulnerable-foe]}, Bo: {}, Foe: {npc: true}}
    play:
      - {by: Bo, move: empathize, target: Ana, expect: refused}
      - {by: Ana, move: persuade-with-best-interests, target: Foe, dice: [5, 5], expect: {Ana: {influence: []}}}
      - {by: Ana, move: persuade-with-best-interests, target: Bo, dice: [5, 5], offers: [Do as], picks: {Bo: [1]},
         expect: {Ana: {influence: [Bo]}, Bo: {potential: 1}}}
      - {by: Ana, move: empathize, target: Foe, dice: [5, 5], picks: {GM: [2]},
         expect: {Ana: {influence: [Bo, Foe]}, Foe: {conditions: 1}}}
      - {by: Ana, move: overwhelm-a-vulnerable-foe, target: Foe, dice: [3, 3], picks: {Ana: [1, 3]},
         expect: {total: 7, Foe: {out: true}, Ana: {owes: [take-a-powerful-blow]}}}

  - name: a session adds a Team, and ends with growing closer or away
    cast: {Ana: {}, Bo: {}}
    play:
      - {mark: session-start}
      - {move: start-of-session, expect: {GM: {team: 1}}}
      - {mark: session-end}
      - {by: Ana, move: end-of-session, picks: {Ana: [[1], [1]]}, answers: {welcomer: Bo},
         expect: {Bo: {influence: [Ana]}, Ana: {potential: 1}}}
      - {by: Bo, move: end-of-session, picks: {Bo: [2]}, answers: {up: freak, down: savior}, expect: {Bo: {freak: 1, savior: -1}}}

  - name: five potential buy one advance, whether it is ticked or taken by the move
    cast: {Ana: {playbook: beacon, potential: 4}}
    play:
      - {by: Ana, move: assess-the-situation, dice: [1, 1]}
      - {set: {Ana: {potential: 5}}, expect: {Ana: {advances_due: 2, owes: [advance, advance]}}}
      - {by: Ana, move: advance, answers: {taken: adult-move}, expect: refused}
      - {by: Ana, move: advance, answers: {taken: rearrange}, expect: {Ana: {advances_due: 1, owes: [advance]}}}
      - {set: {Ana: {advances: [moment-of-truth]}}, expect: {Ana: {moments_of_truth: 1, advances_due: 0, owes: []}}}
      - {by: Ana, move: advance, expect: refused}

  - name: a +1 with no Label left to take it is lost, and harms nothing
    cast:
      Ana: {playbook: delinquent, advances_due: 2, danger: 3, freak: 3, savior: 2, locked: [superior, mundane]}
      Foe: {npc: true}
    play:
      - {by: Ana, move: advance, answers: {taken: delinquent.two-labels}, expect: {Ana: {savior: 3, superior: 0}}}
      - {by: Ana, move: advance, answers: {taken: shut-out, loser: Foe}, expect: {Ana: {savior: 3, shut_out: [Foe]}}}
      - {by: Ana, move: give-influence, target: Foe, expect: {Foe: {influence: []}}}
