game: dungeon-world
examples:
  - name: 0 HP is a Last Breath, and so is each wound after it
    cast: {Ada: {hp: 2}}
    play:
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [5], expect: {Ada: {hp: 0, owes: [last-breath]}}}
      - {by: Ada, move: last-breath, dice: [5, 5], expect: {Ada: {hp: 0, dead: false, owes: []}}}
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [1], expect: {Ada: {owes: [last-breath]}}}
      - {by: Ada, move: last-breath, dice: [4, 4], offers: [Refuse], expect: {Ada: {dead: true}}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: refused}
      - {tool: raise-from-death, target: Ada, expect: {Ada: {dead: false, hp: 1}}}
      - {by: Ada, move: last-breath, dice: [1, 1], expect: {Ada: {marked_by_death: true, dead: false, xp: 1}}}
      - {offers: [Death collects], expect: {Ada: {dead: true}}}

  - name: weight over your load is -1, and more than 2 over forces a choice
    cast: {Ada: {coin: 399, gear: [{name: Anvil, weight: 5}, dagger]}}
    play:
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 8, Ada: {weight: 9, load: 9}}}
      - {by: Ada, move: encumbrance, expect: refused}
      - set: {Ada: {coin: 500}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 7}}
      - set: {Ada: {coin: 700}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: refused}
      - {by: Ada, move: encumbrance}
      - {by: Ada, move: spout-lore, dice: [6, 6], expect: {band: 6-}}
      - {by: Ada, move: encumbrance, answers: {dropped: [Dagger]}, expect: {Ada: {weight: 12}}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 7}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: refused}
      - {by: Ada, move: last-breath, dice: [4, 4], expect: {total: 8}}

  - name: each clumsy thing is -1
    cast: {Ada: {gear: [plate, scale-mail]}}
    play: [{by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 6, Ada: {armor: 3}}}]

  - name: camp, watch and recovery
    cast:
      Ada: {hp: 1, constitution: 11, gear: [{entry: dungeon-rations, uses: 2}], debilities: [weak, shaky, sick]}
      Bo: {}
    play:
      - {by: Ada, move: make-camp, expect: {Ada: {hp: 9, gear: {dungeon-rations: {uses: 1}}}}}
      - {by: Ada, move: make-camp, expect: {Ada: {hp: 17, gear: []}}}
      - {by: Bo, move: take-watch, dice: [4, 4]}
      - {by: Bo, move: take-watch, dice: [1, 1]}
      - {by: Bo, move: take-watch, dice: [5, 5]}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 9}}
      - set: {Ada: {hp: 1}}
      - {by: Ada, move: recover, answers: {days: 2}, expect: {Ada: {hp: 17, debilities: 3}}}
      - {by: Ada, move: recover, answers: {days: 3, cured: [shaky]}, expect: {Ada: {debilities: [weak, sick]}}}
      - {by: Ada, move: recover, answers: {days: 4, healer: true}, expect: {Ada: {debilities: []}}}

  - name: a camp may cost no ration, heal nothing, or bring a level
    cast: {Ada: {playbook: fighter, hp: 1, xp: 8, gear: [dungeon-rations]}}
    play:
      - {by: Ada, move: make-camp, claims: [make-camp, make-camp],
         expect: {Ada: {hp: 1, gear: {dungeon-rations: {uses: 5}}}}}
      - {by: Ada, offers: [Level Up], answers: {new_move: merciless}, expect: {Ada: {level: 2, xp: 0}}}

  - name: a miss marks XP, and deals and buys nothing
    cast: {Ada: {coin: 60}, Wat: {npc: true, employer: Ada}, Orc: {npc: true}}
    play:
      - {by: Ada, move: volley, target: Orc, dice: [3, 3]}
      - {by: Ada, move: parley, target: Orc, dice: [3, 3]}
      - {by: Ada, move: supply, answers: {goods: healing-potion, special: true}, dice: [3, 3]}
      - {by: Ada, move: outstanding-warrants, dice: [3, 3]}
      - {by: Ada, move: order-hirelings, target: Wat, dice: [3, 3], expect: {Ada: {xp: 5, coin: 60}, Orc: {hp: 6}}}

  - name: a journey has one job each, and a good quartermaster saves a ration
    cast: {Ada: {gear: [personal-feast, dungeon-rations]}, Bo: {gear: [dungeon-rations]}}
    play:
      - {by: Ada, move: undertake-a-perilous-journey, answers: {job: [quartermaster]}, dice: [5, 5]}
      - {by: Ada, move: undertake-a-perilous-journey, answers: {job: [scout]}, dice: [5, 5], expect: refused}
      - {by: Bo, move: undertake-a-perilous-journey, answers: {job: [quartermaster]}, dice: [5, 5], expect: refused}
      - {by: Bo, move: undertake-a-perilous-journey, answers: {job: [scout]}, dice: [4, 4]}
      - {tool: end-journey, answers: {distance: 4},
         expect: {Ada: {gear: {dungeon-rations: {uses: 3}}}, Bo: {gear: {dungeon-rations: {uses: 2}}}}}
      - {by: Ada, move: undertake-a-perilous-journey, answers: {job: [scout]}, dice: [5, 5]}

  - name: a level costs level + 7 XP, and gives a move and a point
    cast: {Ada: {playbook: fighter, xp: 17, constitution: 12, strength: 18, hp: 5}}
    play:
      - {by: Ada, move: level-up, answers: {new_move: bloodthirsty}, expect: refused}
      - {by: Ada, move: level-up, answers: {raised: str}, expect: refused}
      - {by: Ada, move: level-up, answers: {new_move: iron-hide, raised: con},
         expect: {Ada: {level: 2, xp: 9, con: 1, hp: 6, max_hp: 19, armor: 1}}}
      - {by: Ada, move: level-up, answers: {new_move: merciless, raised: dex},
         expect: {Ada: {level: 3, xp: 0, dexterity: 11}}}
      - {by: Ada, move: level-up, expect: refused}

  - name: past level 10 you retire, teach or change class
    cast:
      Ada: {playbook: fighter, level: 10, xp: 17}
      Bo: {playbook: fighter, level: 10, xp: 17}
      Cy: {playbook: fighter, level: 10, xp: 17, base_hp: 10, moves: [fighter-dwarf, merciless, iron-hide]}
    play:
      - {by: Ada, move: level-up, picks: {Ada: [1]}, expect: {Ada: {shelved: true, level: 10}}}
      - {by: Bo, move: level-up, picks: {Bo: [2]}}
      - {by: Bo, move: spout-lore, dice: [1, 1], expect: {Bo: {xp: 0}}}
      - {by: Cy, move: level-up, picks: {Cy: [3]}, answers: {new_class: thief, core_moves: [merciless]},
         expect: {Cy: {playbook: thief, max_hp: 20, damage_die: d8, armor: 0,
                       moves: [fighter-dwarf, merciless, trap-expert, tricks-of-the-trade, backstab, flexible-morals,
                         poisoner]}}}

  - name: a session ends with XP for bonds, alignment and the three questions
    cast: {Ada: {}, Bo: {}}
    play:
      - {by: Ada, move: write-a-bond, answers: {new_partner: Bo, new_words: Bo owes me a boat},
         expect: {Ada: {bonds: 1, xp: 0}}}
      - move: end-of-session
        answers: {questions: [true, false, true], Ada.aligned: true, Ada.resolved: Bo owes me a boat,
                  new_words: Bo paid up}
        expect: {Ada: {xp: 4, bonds: [Bo paid up]}, Bo: {xp: 2}}

  - name: Carouse is +1 for each further 100 coins
    cast: {Ada: {coin: 650}}
    play:
      - {by: Ada, move: carouse, answers: {extra_hundreds: 2}, dice: [4, 4], picks: {Ada: [1, 2, 3]},
         expect: {total: 10, Ada: {coin: 350}}}
      - {by: Ada, move: carouse, dice: [4, 4], picks: {Ada: [4]}}
      - {by: Ada, move: carouse, answers: {extra_hundreds: 1}, dice: [1, 1], picks: {Ada: [1]},
         expect: {Ada: {coin: 50}}}
      - {by: Ada, move: carouse, dice: [4, 4], expect: refused}

  - name: shopping
    cast: {Ada: {coin: 200, charisma: 12}}
    play:
      - {by: Ada, move: supply, answers: {goods: dungeon-rations, number_bought: 2},
         expect: {Ada: {coin: 194, gear: 2}}}
      - {by: Ada, move: supply, answers: {goods: plate}, expect: refused}
      - {by: Ada, move: supply, answers: {goods: healing-potion, special: true}, dice: [5, 5], offers: [Buy],
         expect: {Ada: {coin: 144, gear: 3}}}
      - {by: Ada, move: supply, answers: {goods: healing-potion, special: true, asking_price: 80}, dice: [4, 4],
         offers: [Buy],
         expect: {Ada: {coin: 64, gear: 4}}}
      - {by: Ada, move: pay-for-a-service, answers: {bought: civilized-inn}, expect: {Ada: {coin: 46}}}
      - {by: Ada, move: pay-for-a-service, answers: {bought: feast, how_many: 3}, expect: {Ada: {coin: 1}}}

  - name: Recruit, warrants and Bolster
    cast: {Ada: {}}
    play:
      - {by: Ada, move: recruit, answers: {questions: [true, true, false, false]}, dice: [3, 3],
         offers: [Turn them away], expect: {total: 8}}
      - {by: Ada, move: recruit, dice: [3, 4], expect: {total: 6}}
      - {by: Ada, move: recruit, dice: [5, 5], offers: [Write up],
         answers: {hireling_name: Wat, hireling_loyalty: 2, main_skill: priest, main_rank: 3}}
      - {by: Ada, move: order-hirelings, target: Wat, dice: [4, 4], expect: {total: 10}}
      - {by: Ada, move: outstanding-warrants, dice: [5, 5]}
      - {by: Ada, move: outstanding-warrants, dice: [4, 4], picks: {GM: [1]}}
      - {by: Ada, move: outstanding-warrants, dice: [4, 4], picks: {GM: [2]}}
      - {by: Ada, move: outstanding-warrants, dice: [4, 4], picks: {GM: [3]}}
      - {by: Ada, move: bolster, answers: {time_spent: month}, expect: {Ada: {preparation: 3}}}
      - {by: Ada, move: spout-lore, dice: [4, 5], with: [{move: spend-preparation}],
         expect: {total: 10, Ada: {preparation: 2}}}
      - {by: Ada, move: spout-lore, dice: [4, 5], with: [{move: spend-preparation}, {move: spend-preparation}],
         expect: refused}

  - name: hirelings obey by loyalty
    cast: {Ada: {}, Wat: {npc: true, employer: Ada, loyalty: 2, loyalty_forward: 1, unpaid: true}}
    play:
      - {by: Ada, move: order-hirelings, target: Wat, dice: [4, 4], expect: {total: 10}}
      - {by: Ada, move: order-hirelings, target: Wat, dice: [4, 4], offers: [quits], expect: {total: 9}}
      - {by: Ada, move: order-hirelings, target: Wat, dice: [4, 4], expect: refused}

  - name: each hireling's skill
    cast:
      Ada: {hp: 1, coin: 20, base_hp: 20}
      Wat: {npc: true, employer: Ada, skills: {adept: 2, burglar: 2, minstrel: 3, priest: 2, protector: 2, tracker: 4,
            warrior: 3}}
      Orc: {npc: true, hp: 10}
    play:
      - {by: Ada, move: arcane-assistance, target: Wat}
      - {by: Ada, move: track, target: Wat}
      - {by: Ada, move: a-heros-welcome, target: Wat}
      - {by: Ada, move: supply, answers: {goods: shield}, expect: {Ada: {coin: 8}}}
      - {by: Ada, move: make-camp, expect: {Ada: {hp: 18}}}
      - {by: Ada, move: priest-first-aid, target: Wat, expect: {Ada: {hp: 22}}}
      - {by: Ada, move: defy-danger, stat: dex, dice: [6, 6], use: [intervene], expect: {total: 12, band: 7-9}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [6], claims: [sentry], expect: {Ada: {hp: 19}}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [6], claims: [sentry],
         expect: {Ada: {hp: 15}, Wat: {battered: 2}}}
      - {by: Ada, move: deal-damage, target: Orc, dice: [2], claims: [man-at-arms], expect: {Orc: {hp: 5}}}
      - {by: Ada, move: experimental-trap-disarming, target: Wat}
      - {by: Ada, move: defy-danger, stat: dex, dice: [3, 3], use: [experimental-trap-disarming], expect: {total: 8}}
      - {tool: hurt, target: Ada, answers: {severity: d6}, dice: [6], claims: [experimental-trap-disarming],
         expect: {Ada: {hp: 12}}}
      - {by: Ada, move: undertake-a-perilous-journey, with: [{move: guide, target: Wat, answers: {distance: 4}}],
         expect: refused}
      - {by: Ada, move: undertake-a-perilous-journey, with: [{move: guide, target: Wat, answers: {distance: 3}}],
         expect: {band: 10+}}
