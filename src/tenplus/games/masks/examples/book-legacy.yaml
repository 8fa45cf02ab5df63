game: masks
examples:
  - name: the legacy matters with a named member, and with nobody else
    cast:
      Gran: {npc: true}
      Cop: {npc: true}
      Ana: {moves: [whenever-time-passes, the-legacy-matters], legacy_retired: Gran, tuned_out: [Gran]}
    play:
      - {by: Ana, move: take-influence, target: Cop, expect: {Ana: {potential: 0}}}
      - {by: Ana, move: take-influence, target: Gran, expect: {Ana: {potential: 1}}}
      - {by: Ana, stat: freak, dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: give-influence, target: Gran, expect: {Ana: {potential: 2}}}
      - {by: Ana, move: accepting-influence, target: Gran, answers: {up: savior, down: freak}, expect: {Ana: {potential: 3}}}
      - {by: Ana, move: rejecting-influence, target: Gran, dice: [1, 1], answers: {up: savior, down: freak},
         expect: {Ana: {potential: 0, advances_due: 1}}}  # the miss and the shift fill the track

  - name: without the move, a named member's Influence gives nothing
    cast: {Gran: {npc: true}, Ana: {moves: [whenever-time-passes], legacy_retired: Gran}}
    play:
      - {by: Ana, move: take-influence, target: Gran, expect: {Ana: {potential: 0}}}

  - name: a Legacy names two members or more
    play:
      - create: Ana
        answers: {playbook: legacy, raised: freak, suite: champion, abilities: [flight, eye-beams, invincibility],
                  moves: [words-of-the-past, the-legacy-matters], members: [active], legacy_active: Gran}
        expect: refused
      - create: Ana
        answers: {playbook: legacy, raised: freak, suite: champion, abilities: [flight, eye-beams, invincibility],
                  moves: [words-of-the-past, the-legacy-matters], members: [active, foe], legacy_active: Gran, legacy_foe: Rex}
        expect: {Ana: {legacy_foe: Rex}}

  - name: a Legacy starts with three powers of one suite, and gains the other two
    cast: {Bo: {}, Cy: {}}
    play:
      - create: Ana
        answers: {playbook: legacy, raised: savior, suite: shadow, abilities: [flight, shadow-cloak, mind-clouding],
                  moves: [words-of-the-past, the-legacy-matters], members: [active, foe], legacy_active: Gran, legacy_foe: Rex}
        expect: refused
      - create: Ana
        answers: {playbook: legacy, raised: savior, suite: shadow, abilities: [shadow-senses, shadow-cloak, mind-clouding],
                  moves: [words-of-the-past, the-legacy-matters], members: [active, foe], legacy_active: Gran, legacy_foe: Rex}
        expect: {Ana: {danger: -1, freak: 0, savior: 3, superior: 0, mundane: 1, abilities: 3}}
      - {by: Ana, move: starting-influence, answers: {teammates: [Bo, Cy]}, expect: {Ana: {influenced_by: [Bo, Cy]}}}
      - {set: {Ana: {advances_due: 4}}}
      - {by: Ana, move: advance, answers: {taken: legacy.whole-suite}, expect: {Ana: {abilities: 5}}}
      - {by: Ana, move: advance, answers: {taken: legacy.sanctuary}, expect: {Ana: {sanctuary_features: 3, sanctuary_downsides: 2}}}
      - {by: Ana, move: advance, answers: {taken: legacy.borrowed-move, new_move: ill-save-you}}
      - {by: Ana, move: advance, answers: {taken: legacy.borrowed-move.2}, expect: refused}

  - name: each no is -1 when time passes
    cast: {Ana: {moves: [whenever-time-passes], savior: 2}}
    play:
      - {by: Ana, move: whenever-time-passes, answers: {traditions: true, image: true, pride: true}, dice: [4, 4], expect: {total: 10}}
      - {by: Ana, move: whenever-time-passes, answers: {traditions: true, image: false, pride: true}, dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: whenever-time-passes, answers: {traditions: false, image: false, pride: false}, dice: [3, 4],
         expect: {total: 6, Ana: {potential: 1}}}

  - name: pulled punches roll Savior, suffer from Afraid, and cannot impress
    cast: {Ana: {moves: [fight-the-good-fight], savior: 3, danger: -1, conditions: [afraid]}, Rex: {npc: true}}
    play:
      - {by: Ana, move: fight-the-good-fight, target: Rex, dice: [4, 5], picks: {Ana: [1, 3]}, expect: {total: 10}}
      - {by: Ana, move: fight-the-good-fight, target: Rex, dice: [4, 4], picks: {Ana: [4]}, expect: refused}
      - {by: Ana, move: directly-engage-a-threat, target: Rex, dice: [5, 5], picks: {Ana: [4]}, expect: {total: 7}}

  - name: I Know What I Am works on a miss, and again in the next scene
    cast: {Ana: {moves: [i-know-what-i-am]}, Bo: {}}
    play:
      - {by: Ana, move: defend, target: Bo, dice: [1, 1], offers: [shift Savior], answers: {down: freak},
         expect: {Ana: {savior: 1, freak: -1, potential: 1, knew_yourself: true}, GM: {team: 1}}}
      - {mark: scene}
      - {by: Ana, move: defend, target: Bo, dice: [5, 5], picks: {Ana: [1]}, offers: [shift Savior], answers: {down: danger},
         expect: {Ana: {savior: 2, danger: -1}, GM: {team: 3}}}

  - name: I Know What I Am adds no Team if Savior cannot shift
    cast: {Ana: {moves: [i-know-what-i-am]}, Bo: {}}
    play:
      - {by: Ana, move: defend, target: Bo, dice: [1, 1]}
      - {set: {Ana: {locked: [savior]}}}
      - {offers: [shift Savior], expect: {Ana: {savior: 0}, GM: {team: 0}}}

  - name: an elder's advice gives potential if ignored, and +1 on every roll if heeded
    cast: {Ana: {moves: [words-of-the-past]}, Gran: {npc: true}}
    play:
      - {by: Ana, move: words-of-the-past, target: Gran, offers: [another way], expect: {Ana: {potential: 1}}}
      - {by: Ana, move: words-of-the-past, target: Gran, offers: [Heed], expect: {Ana: {potential: 1}}}
      - {by: Ana, move: unleash-your-powers, use: [words-of-the-past], dice: [4, 5], expect: {total: 10}}
      - {by: Ana, move: unleash-your-powers, use: [words-of-the-past], dice: [4, 5], expect: {total: 10}}

  - name: Never Give Up rolls Savior, and stands in for the blow that is owed
    cast: {Ana: {moves: [never-give-up-never-surrender], savior: 2, conditions: [angry, guilty]}, Rex: {npc: true}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Rex, dice: [4, 4], picks: {Ana: [2]}, offers: [Ana takes a powerful blow],
         expect: {Ana: {owes: 1}}}
      - {by: Ana, move: never-give-up-never-surrender, dice: [4, 4], picks: {Ana: [2]},
         expect: {total: 10, Ana: {owes: 0, conditions: 2, potential: 0}, GM: {team: 1}}}
      - {by: Ana, move: never-give-up-never-surrender, dice: [2, 3], expect: {total: 7, Ana: {conditions: 3}}}
      - {by: Ana, move: never-give-up-never-surrender, dice: [2, 2], expect: {total: 6, Ana: {conditions: 3, potential: 1}}}

  - name: an order leaves +1 or -1 against that NPC alone
    cast: {Ana: {moves: [symbol-of-authority], savior: 2}, Bo: {}, Cop: {npc: true}, Rex: {npc: true}}
    play:
      - {by: Ana, move: symbol-of-authority, target: Bo, expect: refused}
      - {by: Ana, move: symbol-of-authority, target: Cop, dice: [4, 4], picks: {GM: [4]}, expect: {total: 10}}
      - {by: Ana, move: symbol-of-authority, target: Rex, dice: [2, 2], expect: {total: 6, Ana: {potential: 1}}}
      - {by: Ana, move: pierce-the-mask, target: Rex, dice: [4, 4], expect: {total: 7}}
      - {by: Ana, move: symbol-of-authority, target: Cop, dice: [3, 3], expect: {total: 9}}
      - {by: Ana, move: pierce-the-mask, target: Cop, dice: [4, 4], expect: {total: 8}}

  - name: the team moves
    cast: {Ana: {moves: [legacy-share-a-triumphant-celebration, legacy-share-a-vulnerability], conditions: [angry]}, Bo: {}, Cy: {}}
    play:
      - {by: Ana, move: legacy-share-a-triumphant-celebration, target: Bo, answers: {equal: false, down: mundane},
         expect: {Ana: {superior: 1, mundane: -1, potential: 0}, Bo: {influence: []}}}
      - {by: Ana, move: legacy-share-a-triumphant-celebration, target: Bo, answers: {equal: true},
         expect: {Ana: {superior: 1, potential: 1}, Bo: {influence: [Ana]}}}
      - {by: Ana, move: legacy-share-a-vulnerability, target: Cy, expect: {Ana: {conditions: []}, Cy: {influence: [Ana]}}}
