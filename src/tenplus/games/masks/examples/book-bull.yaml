# The Bull, with values taken from the book.
game: masks
examples:
  - name: only the love and the rival start with Influence
    cast: {Bo: {}, Cy: {}, Di: {}}
    play:
      - {create: Ox, ready_made: anvil, expect: {Ox: {danger: 2, freak: 1, savior: 0, superior: 1, mundane: -1, owes: []}}}
      - {by: Ox, bond: 1, target: Bo}
      - {by: Ox, bond: 2, target: Cy, expect: {Ox: {love: Bo, rival: Cy, influenced_by: [Bo, Cy]}}}
      - {by: Ox, move: defend, target: Bo, stat: danger, use: [the-bulls-heart], dice: [2, 2], expect: {total: 7}}
      - {by: Ox, move: defend, target: Di, stat: danger, dice: [2, 2], expect: refused}

  - name: when love and rival change places, both gain Influence
    cast: {Ox: {moves: [the-bulls-heart], love: Bo, rival: Cy}, Bo: {}, Cy: {}}
    play:
      - {by: Ox, move: the-bulls-heart, target: Bo, answers: {place: rival},
         expect: {Ox: {love: Cy, rival: Bo, influenced_by: [Bo, Cy]}}}

  - name: keeping the same love gives nothing
    cast: {Ox: {moves: [the-bulls-heart], love: Bo}, Bo: {influence: [Ox]}}
    play:
      - {by: Ox, move: the-bulls-heart, target: Bo, answers: {place: love}, expect: {Ox: {love: Bo, danger: 0, freak: 0}}}

  - name: a Friend marks potential on a hit, whichever of the two rolls
    cast: {Ox: {moves: [the-bulls-heart, friend], love: Bo}, Bo: {}, Di: {}}
    play:
      - {by: Ox, move: comfort-or-support, target: Bo, dice: [3, 4], expect: {Ox: {potential: 1}}}
      - {by: Bo, move: comfort-or-support, target: Ox, dice: [3, 4], expect: {Ox: {potential: 2}, Bo: {potential: 0}}}
      - {by: Bo, move: comfort-or-support, target: Ox, dice: [3, 3], expect: {Ox: {potential: 2}}}
      - {by: Di, move: comfort-or-support, target: Ox, dice: [3, 4], expect: {Ox: {potential: 2}}}

  - name: Angry helps, beside Hopeless and with Danger
    cast: {Ox: {danger: 2, conditions: [angry, hopeless], moves: [thick-and-thin-skinned, physics-what-physics]}}
    play:
      - {by: Ox, move: unleash-your-powers, stat: danger, dice: [4, 5], expect: {total: 10}}

  - name: charging in at Danger +3 costs a condition
    cast: {Ox: {danger: 2, moves: [punch-everyone]}}
    play:
      - {by: Ox, move: punch-everyone, answers: {down: mundane}, expect: {Ox: {danger: 3, mundane: -1}}}
      - {by: Ox, move: punch-everyone, answers: {down: mundane}, expect: {Ox: {danger: 3, mundane: -1, conditions: 1}}}

  - name: wrecking gives a choice on a miss
    cast: {Ox: {moves: [in-a-china-shop]}, Foe: {npc: true}}
    play:
      - {by: Ox, move: directly-engage-a-threat, target: Foe, dice: [1, 1], offers: [Wreck, boost], picks: {Ox: [3]},
         expect: {Ox: {potential: 1}, GM: {team: 1}}}

  - name: the hold from defending is there in a later scene
    cast: {Ox: {moves: [there-when-it-matters]}, Bo: {}}
    play:
      - {by: Ox, move: defend, target: Bo, dice: [3, 4], picks: {Ox: [4]}, expect: {Ox: {hold: 1}, GM: {team: 0}}}
      - {mark: scene, expect: {Ox: {hold: 1}}}
      - {by: Ox, spend: there-when-it-matters, expect: {Ox: {hold: 0}}}

  - name: a shared weakness gives two helps with an empty pool
    cast: {Ox: {moves: [bull-share-a-vulnerability, back-them-up]}, Bo: {}}
    play:
      - {by: Ox, move: bull-share-a-vulnerability, target: Bo, expect: {Bo: {influence: [Ox]}}}
      - {mark: scene}
      - &helped {by: Bo, move: assess-the-situation, dice: [3, 3], with: [{by: Ox, move: back-them-up}], expect: {total: 7}}
      - *helped
      - {by: Bo, move: assess-the-situation, dice: [3, 3], with: [{by: Ox, move: back-them-up}], expect: refused}
