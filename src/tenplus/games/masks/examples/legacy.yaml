game: masks
examples:
  - name: a Legacy answers to the family, and grows into its powers
    cast: {Bo: {}, Cy: {}}
    play:
      - {create: Meridian, ready_made: meridian, expect: {Meridian: {danger: -1, freak: 0, savior: 2, superior: 1, mundane: 1, abilities: 3}}}
      - {by: Meridian, move: starting-influence, expect: {Meridian: {influenced_by: [Bo, Cy]}}}
      - {by: Meridian, move: whenever-time-passes, answers: {traditions: true, image: true, pride: true}, dice: [4, 4], expect: {total: 10}}
      - {by: Meridian, move: whenever-time-passes, answers: {traditions: true, image: false, pride: true}, dice: [4, 4], expect: {total: 9}}
      - {by: Meridian, move: whenever-time-passes, dice: [3, 4], expect: {total: 6}}
      - set: {Meridian: {advances_due: 2, moments_of_truth: 1}}
      - {by: Meridian, move: advance, answers: {taken: legacy.whole-suite},
         expect: {Meridian: {abilities: [super-strength, invincibility, super-senses, flight, eye-beams]}}}
      - {by: Meridian, move: advance, answers: {taken: legacy.sanctuary}, expect: {Meridian: {sanctuary_features: 3, sanctuary_downsides: 2}}}
      - {by: Meridian, move: legacy-moment-of-truth, expect: {Meridian: {locked: 1}}}

  - name: pulled punches roll Savior, and scare nobody
    cast: {Ana: {moves: [fight-the-good-fight], savior: 3, conditions: [afraid]}}
    play:
      - {by: Ana, move: fight-the-good-fight, dice: [5, 4], picks: {Ana: [1, 2]}, expect: {total: 10}}
      - {by: Ana, move: fight-the-good-fight, dice: [4, 4], picks: {Ana: [4]}, expect: refused}
      - {by: Ana, move: fight-the-good-fight, dice: [4, 4], picks: {Ana: [3]}, offers: [add a Team], expect: {GM: {team: 1}}}
      - {by: Ana, move: fight-the-good-fight, dice: [1, 1]}

  - name: knowing what you are works once a scene, even on a miss
    cast: {Ana: {moves: [i-know-what-i-am]}, Bo: {}}
    play:
      - {by: Ana, move: defend, target: Bo, dice: [1, 1], offers: [shift Savior], answers: {down: freak},
         expect: {Ana: {savior: 1, freak: -1, knew_yourself: true}, GM: {team: 1}}}
      - {mark: scene, expect: {Ana: {knew_yourself: false}}}

  - name: elders, grit and authority
    cast: {Ana: {moves: [words-of-the-past, the-legacy-matters, never-give-up-never-surrender, symbol-of-authority]}, Cop: {npc: true}}
    play:
      - {by: Ana, move: words-of-the-past, offers: [Go another way], expect: {Ana: {potential: 1}}}
      - {by: Ana, move: words-of-the-past, offers: [Heed]}
      - {by: Ana, move: the-legacy-matters, expect: {Ana: {potential: 2}}}
      - {by: Ana, move: never-give-up-never-surrender, use: [words-of-the-past], dice: [4, 4], picks: {Ana: [2]}, expect: {total: 10, GM: {team: 1}}}
      - {by: Ana, move: never-give-up-never-surrender, dice: [5, 5], picks: {Ana: [1]}}
      - {by: Ana, move: never-give-up-never-surrender, dice: [4, 4], picks: {Ana: [3]}, expect: {Ana: {conditions: 1}}}
      - {by: Ana, move: never-give-up-never-surrender, dice: [1, 1]}
      - {by: Ana, move: symbol-of-authority, target: Cop, dice: [5, 5], picks: {GM: [1]}}
      - {by: Ana, move: symbol-of-authority, target: Cop, dice: [3, 3], picks: {GM: [2]}, expect: {total: 7}}
      - {by: Ana, move: symbol-of-authority, target: Cop, dice: [3, 3], expect: {total: 6}}
      - {by: Ana, move: symbol-of-authority, target: Cop, dice: [4, 4], picks: {GM: [3]}, expect: {total: 7}}
      - {by: Ana, move: symbol-of-authority, target: Cop, dice: [4, 4], picks: {GM: [4]}}

  - name: the Legacy's team moves
    cast: {Ana: {moves: [legacy-share-a-triumphant-celebration, legacy-share-a-vulnerability], conditions: [angry]}, Bo: {}, Cy: {}}
    play:
      - {by: Ana, move: legacy-share-a-triumphant-celebration, target: Bo, answers: {equal: true}, expect: {Ana: {potential: 1, influenced_by: [Bo]}}}
      - {by: Ana, move: legacy-share-a-triumphant-celebration, target: Cy, answers: {down: mundane}, expect: {Ana: {superior: 1, mundane: -1}}}
      - {by: Ana, move: legacy-share-a-vulnerability, target: Cy, expect: {Ana: {conditions: [], influenced_by: [Bo, Cy]}}}
