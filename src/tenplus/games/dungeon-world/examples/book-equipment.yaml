game: dungeon-world
examples:
  - name: the Memento serves however much you carry
    cast:
      Ada: {gear: [lamented-memento], coin: 5000}
    play:
      - {by: Ada, move: last-breath, with: [{move: trade-the-lamented-memento}], expect: {band: 10+, Ada: {gear: []}}}

  - name: Ned's Head speaks once a night, and leaves a dead owner
    cast:
      Ada: {gear: [neds-head]}
    play:
      - {by: Ada, move: ask-neds-head}
      - {by: Ada, move: ask-neds-head, expect: refused}
      - {by: Ada, move: make-camp}
      - {by: Ada, move: ask-neds-head}
      - {by: Ada, move: last-breath, dice: [4, 4], offers: [Refuse], expect: {Ada: {gear: []}}}

  - name: things that work once are gone afterwards
    cast:
      Ada: {gear: [coin-of-remembering, barb-of-the-black-gate, devilsbane-oil]}
    play:
      - {by: Ada, move: redeem-the-coin-of-remembering}
      - {by: Ada, move: drive-in-the-barb}
      - {by: Ada, move: apply-devilsbane-oil, expect: {Ada: {gear: []}}}

  - name: the Wheel takes a 14 to 12, and HP with it
    cast:
      Ada: {constitution: 14, gear: [the-burning-wheel]}
    play:
      - by: Ada
        move: raise-the-burning-wheel
        dice: [5, 4]
        answers: {forfeit: con}
        expect: {Ada: {constitution: 12, hp: 18, max_hp: 18}}

  - name: haggling takes off the score, mending is a quarter, and upkeep a hundredth
    cast:
      Ada: {charisma: 16, coin: 200, gear: [hunters-bow, house, grand-castle]}
    play:
      - {by: Ada, move: pay-for-a-service, answers: {bought: civilized-inn}, expect: {Ada: {coin: 186}}}
      - {by: Ada, move: pay-for-a-service, answers: {bought: peasant-inn}, expect: {Ada: {coin: 186}}}
      - {by: Ada, move: pay-for-a-service, answers: {bought: mending, to_mend: hunters-bow}, expect: {Ada: {coin: 161}}}
      - {by: Ada, move: pay-for-a-service, answers: {bought: upkeep, building: house}, expect: {Ada: {coin: 136}}}
      - {set: {Ada: {coin: 10001}}}
      - {by: Ada, move: pay-for-a-service, answers: {bought: upkeep, building: grand-castle}, expect: {Ada: {coin: 1}}}

  - name: two bags of books are still +1, for one use
    cast:
      Ada: {gear: [bag-of-books, bag-of-books]}
    play:
      - {by: Ada, move: spout-lore, use: [bag-of-books], dice: [4, 4],
         expect: {total: 9, Ada: {gear: {bag-of-books: {uses: 4}}}}}

  - name: a thrown spear is gone and costs no ammo, and the last arrow empties the bow
    cast:
      Ada: {gear: [spear, crossbow, {entry: bundle-of-arrows, ammo: 1}]}
      Orc: {npc: true, hp: 30}
    play:
      - {by: Ada, move: volley, target: Orc, answers: {weapon: spear}, dice: [4, 4], picks: {Ada: [3]}, expect: refused}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: spear}, dice: [5, 5, 3],
         expect: {Orc: {hp: 27}, Ada: {weight: 4}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: crossbow}, dice: [4, 4, 3], picks: {Ada: [3]},
         expect: {Orc: {hp: 23}, Ada: {ammo: 0}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: crossbow}, dice: [5, 5, 3], expect: refused}

  - name: Argo-Thaan lends the higher moves, and takes them back
    cast:
      Ada: {playbook: paladin, base_damage: d10, moves: [quest, smite], sworn_quest: Slay it, gear: [argo-thaan]}
      Orc: {npc: true, hp: 40}
    play:
      - {by: Ada, move: wield-argo-thaan, expect: {Ada: {armor: 2}}}
      - {by: Ada, move: deal-damage, target: Orc, answers: {weapon: argo-thaan}, dice: [12, 8], expect: {Orc: {hp: 20}}}
      - {set: {Ada: {gear: {argo-thaan: false}}}, expect: {Ada: {moves: [quest, smite], damage_die: d10}}}
