game: dungeon-world
examples:
  - name: dungeon gear is used up
    cast:
      Ada: {hp: 1, debilities: [weak], poisons: [bloodweed], gear: [healing-potion, healing-potion, antitoxin]}
      Bo: {coin: 100, gear: [bandages, poultices-and-herbs, adventuring-gear, bag-of-books, halfling-pipeleaf,
           keg-of-dwarven-stout], base_load: 12}
      Guard: {npc: true}
    play:
      - {by: Ada, move: drink-healing-potion, answers: {cured: weak}, expect: {Ada: {hp: 1, debilities: [], gear: 2}}}
      - {by: Ada, move: drink-healing-potion, expect: {Ada: {hp: 11}}}
      - {by: Ada, move: drink-antitoxin, expect: {Ada: {poisons: [], gear: []}}}
      - set: {Ada: {hp: 1}}
      - {by: Bo, move: use-bandages, target: Ada, expect: {Ada: {hp: 5}, Bo: {gear: {bandages: {uses: 2}}}}}
      - {by: Bo, move: use-bandages, target: Bo, expect: refused}
      - {by: Bo, move: use-poultices-and-herbs, target: Ada, expect: {Ada: {hp: 12}}}
      - {by: Bo, move: use-adventuring-gear, expect: {Bo: {gear: {adventuring-gear: {uses: 4}}}}}
      - {by: Bo, move: spout-lore, dice: [4, 4], use: [bag-of-books],
         expect: {total: 9, Bo: {gear: {bag-of-books: {uses: 4}}}}}
      - {by: Bo, move: share-pipeleaf, target: Guard, expect: {Bo: {gear: {halfling-pipeleaf: {uses: 4}}}}}
      - {by: Bo, move: parley, target: Guard, dice: [4, 4], expect: {total: 9}}
      - {by: Bo, move: carouse, dice: [4, 4], use: [keg-of-dwarven-stout], expect: {total: 9, Bo: {gear: 5}}}

  - name: poisons change damage
    cast: {Ada: {gear: [bloodweed, serpents-tears]}, Orc: {npc: true, hp: 10}}
    play:
      - {by: Ada, move: use-poison, target: Orc, answers: {dose: Bloodweed}, expect: {Orc: {poisons: [bloodweed]}}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [5, 3], expect: {Ada: {hp: 14}}}
      - {by: Ada, move: use-poison, target: Orc, expect: {Ada: {gear: []}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2, 6], expect: {Orc: {hp: 4}}}

  - name: magic weapons and shields
    cast:
      Ada: {base_load: 20, gear: [vorpal-sword, violation-glaive, lodestone-shield, axe-of-the-conqueror-king]}
      Wat: {npc: true, employer: Ada}
      Knight: {npc: true, hp: 20, armor: 4}
    play:
      - {by: Ada, move: deal-damage, target: Knight, answers: {weapon: Vorpal Sword}, dice: [5],
         expect: {Knight: {hp: 16}}}
      - {by: Ada, move: hack-and-slash, target: Knight, answers: {weapon: Violation Glaive}, dice: [5, 5, 6, 3],
         offers: [feeling, deals damage],
         expect: {Knight: {hp: 14}, Ada: {hp: 14}}}
      - {by: Ada, move: defend, dice: [4, 4]}
      - {by: Ada, spend: defend, picks: {Ada: [5]}, expect: {Ada: {hold: 0}}}
      - {by: Ada, move: order-hirelings, target: Wat, dice: [4, 4], expect: {total: 9}}

  - name: Argo-Thaan lends a paladin every move, and takes them back
    cast: {Ada: {playbook: paladin, moves: [smite], gear: [argo-thaan]}, Bo: {playbook: thief, gear: [argo-thaan]}}
    play:
      - {by: Bo, move: wield-argo-thaan, expect: refused}
      - {by: Ada, move: wield-argo-thaan, expect: {Ada: {damage_die: d12}, Bo: {damage_die: d6}}}
      - {by: Ada, move: defend, dice: [1, 1], expect: {Ada: {hold: 1}}}
      - {by: Ada, move: ever-onward}
      - {by: Ada, move: wield-argo-thaan, expect: {Ada: {moves: [smite]}}}

  - name: the bag of holding takes the weight
    cast: {Ada: {gear: [bag-of-holding, halberd]}}
    play:
      - {by: Ada, move: fill-the-bag-of-holding, answers: {packed: [Halberd]}, expect: {Ada: {weight: 0}}}
      - {by: Ada, move: search-the-bag-of-holding, answers: {wanted: Halberd}, dice: [4, 4], picks: {Ada: [2]},
         expect: {Ada: {weight: 0}}}
      - {by: Ada, move: search-the-bag-of-holding, answers: {wanted: Halberd}, dice: [4, 4], picks: {Ada: [1]},
         expect: {Ada: {weight: 2}}}
      - {by: Ada, move: search-the-bag-of-holding, dice: [5, 5]}
      - {by: Ada, move: search-the-bag-of-holding, dice: [3, 3], expect: {Ada: {xp: 1}}}

  - name: the Burning Wheel costs a modifier
    cast: {Ada: {wisdom: 14, gear: [the-burning-wheel]}}
    play:
      - {by: Ada, move: raise-the-burning-wheel, dice: [5, 5], answers: {Ada.forfeit: wis}, expect: {Ada: {wisdom: 12}}}
      - {by: Ada, move: raise-the-burning-wheel, dice: [4, 4], answers: {GM.forfeit: con},
         expect: {Ada: {constitution: 8, hp: 14}}}
      - {by: Ada, move: raise-the-burning-wheel, dice: [3, 3], expect: {Ada: {strength: 10, xp: 1}}}

  - name: things that bend a roll
    cast:
      Ada: {gear: [cloak-of-silent-stars, the-echo, lamented-memento, infinite-book, inspectacles,
            captain-blighs-cornucopia, dungeon-rations]}
      Bo: {}
    play:
      - {by: Ada, move: defy-danger, stat: cha, dice: [4, 4], use: [cloak-of-silent-stars]}
      - {by: Ada, move: defy-danger, stat: cha, dice: [4, 4], use: [cloak-of-silent-stars], expect: refused}
      - {by: Ada, move: open-the-echo}
      - {by: Bo, move: spout-lore, dice: [1, 1], with: [{by: Ada, move: heed-the-echo, dice: [5, 5]}],
         expect: {total: 10, Ada: {gear: 6}}}
      - {by: Ada, move: last-breath, with: [{move: trade-the-lamented-memento}], expect: {band: 10+, Ada: {gear: 5}}}
      - {by: Ada, move: spout-lore, dice: [6, 6], use: [infinite-book]}
      - {by: Ada, move: discern-realities, dice: [5, 5]}
      - {by: Ada, move: make-camp, claims: [captain-blighs-cornucopia],
         expect: {Ada: {gear: {dungeon-rations: {uses: 5}}}}}

  - name: books teach each reader once
    cast:
      Ada: {gear: [the-fiasco-codex, the-kumeh-maneuver]}
      Bo: {gear: [the-fiasco-codex, the-kumeh-maneuver]}
      Cy: {gear: [the-fiasco-codex, the-kumeh-maneuver]}
    play:
      - {by: Ada, move: read-the-fiasco-codex, dice: [5, 5], picks: {Ada: [1, 2]}}
      - {by: Ada, move: read-the-fiasco-codex, dice: [5, 5], expect: refused}
      - {by: Bo, move: read-the-fiasco-codex, dice: [4, 4], picks: {Bo: [3]}}
      - {by: Ada, move: read-the-kumeh-maneuver, dice: [5, 5], expect: {Ada: {hold: 3}}}
      - {by: Ada, spend: read-the-kumeh-maneuver, expect: {Ada: {hold: 2}}}
      - {by: Bo, move: read-the-kumeh-maneuver, dice: [4, 4], expect: {Bo: {hold: 1}}}
      - {by: Cy, move: read-the-kumeh-maneuver, dice: [1, 1], expect: {GM: {hold: 1}}}
      - {by: GM, spend: read-the-kumeh-maneuver, answers: {misled: Cy}}
      - {by: Cy, move: spout-lore, dice: [5, 5], expect: {total: 8}}
      - {by: Cy, move: read-the-fiasco-codex, dice: [3, 3], expect: {Cy: {xp: 2}}}

  - name: the Echo can have damage rolled again
    cast: {Ada: {gear: [the-echo]}, Bo: {}, Orc: {npc: true}}
    play:
      - {by: Ada, move: open-the-echo}
      - {by: Bo, move: deal-damage, target: Orc, dice: [1, 5], claims: [the-echo],
         expect: {Orc: {hp: 1}, Ada: {gear: []}}}

  - name: wonders with a move of their own
    cast:
      Ada: {gear: [earworm-wax, farsight-stone, the-wax-wings, sacred-herbs, teleportation-room]}
      Spy: {npc: true}
    play:
      - {by: Ada, move: drip-earworm-wax, target: Spy, expect: {Ada: {hold: 3, gear: 4}}}
      - {by: Ada, spend: drip-earworm-wax, expect: {Ada: {hold: 2}}}
      - {by: Ada, move: gaze-into-the-farsight-stone, dice: [5, 5]}
      - {by: Ada, move: gaze-into-the-farsight-stone, dice: [4, 4]}
      - {by: Ada, move: gaze-into-the-farsight-stone, dice: [3, 3]}
      - {by: Ada, move: fly-on-wax-wings, dice: [5, 5]}
      - {by: Ada, move: fly-on-wax-wings, dice: [4, 4], picks: {Ada: [1]}}
      - {by: Ada, move: fly-on-wax-wings, dice: [4, 4], picks: {Ada: [2]}}
      - {by: Ada, move: fly-on-wax-wings, dice: [1, 1]}
      - {by: Ada, move: smoke-sacred-herbs, dice: [5, 5]}
      - {by: Ada, move: smoke-sacred-herbs, dice: [4, 4]}
      - {by: Ada, move: smoke-sacred-herbs, dice: [1, 1], expect: {Ada: {gear: 3}}}
      - {by: Ada, move: use-the-teleportation-room, dice: [5, 5]}
      - {by: Ada, move: use-the-teleportation-room, dice: [4, 4]}
      - {by: Ada, move: use-the-teleportation-room, dice: [1, 1], expect: {Ada: {xp: 4}}}
