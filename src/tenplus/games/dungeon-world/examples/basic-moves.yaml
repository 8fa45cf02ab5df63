# Unless a cast says otherwise, a PC has scores of 10, 16 HP, d6 damage and a load of 9.
game: dungeon-world
examples:
  - name: scores give modifiers, and a debility lowers one without touching HP
    cast:
      Ada: {strength: 18, dexterity: 16, constitution: 13, intelligence: 9, wisdom: 6, charisma: 3}
    play:
      - {by: Ada, move: defy-danger, stat: str, dice: [3, 4],
         expect: {total: 10, Ada: {dex: 2, con: 1, int: 0, wis: -1, cha: -3}}}
      - {tool: take-debility, target: Ada, answers: {debility: sick}, expect: {Ada: {con: 0, max_hp: 19}}}
      - {by: Ada, move: defy-danger, stat: con, dice: [3, 4], expect: {total: 7, Ada: {xp: 0}}}
      - {by: Ada, move: defy-danger, stat: cha, dice: [4, 5], expect: {total: 6, Ada: {xp: 1}}}

  - name: Hack and Slash deals damage less armor, and the enemy may hit back
    cast:
      Ada: {base_damage: d10, gear: [long-sword, chainmail, leather-armor, shield]}
      Ogre: {npc: true, hp: 30, armor: 1, damage_die: d8+2}
    play:
      - {by: Ada, move: hack-and-slash, target: Ogre, answers: {weapon: Long Sword}, dice: [5, 5, 6],
         expect: {Ogre: {hp: 24}, Ada: {hp: 16, armor: 2}}}
      - {by: Ada, move: hack-and-slash, target: Ogre, dice: [4, 4, 2, 4], offers: [deals damage],
         expect: {Ogre: {hp: 22}, Ada: {hp: 12}}}
      - {by: Ada, move: hack-and-slash, target: Ogre, dice: [6, 6, 2, 5, 1], claims: [hack-and-slash],
         offers: [deals damage],
         expect: {Ogre: {hp: 15}, Ada: {hp: 11}}}
      - {by: Ada, move: hack-and-slash, target: Ogre, dice: [1, 1], expect: {Ogre: {hp: 15}, Ada: {xp: 1}}}

  - name: precise, piercing, ignores armor and stun
    cast:
      Ada: {dexterity: 16, gear: [dueling-rapier, {name: Ghost Knife, tags: [hand, ignores armor]},
            {name: Sap, tags: [hand, stun]}]}
      Knight: {npc: true, hp: 20, armor: 3}
    play:
      - {by: Ada, move: hack-and-slash, target: Knight, answers: {weapon: Dueling Rapier}, dice: [4, 4, 5],
         expect: {total: 10, Knight: {hp: 17}}}
      - {by: Ada, move: deal-damage, target: Knight, answers: {weapon: Ghost Knife}, dice: [5],
         expect: {Knight: {hp: 12}}}
      - {by: Ada, move: deal-damage, target: Knight, answers: {weapon: Sap}, dice: [6], expect: {Knight: {hp: 12}}}
      - {by: Ada, move: deal-damage, target: Knight, dice: [1], expect: {Knight: {hp: 12}}}

  - name: one blow is rolled once, and each target has its own armor
    cast: {Ada: {}, Rat: {npc: true}, Crab: {npc: true, armor: 2}}
    play:
      - {by: Ada, move: deal-damage, target: Rat, answers: {others: [Crab]}, dice: [5],
         expect: {Rat: {hp: 1}, Crab: {hp: 3}}}
      - {by: Ada, move: hack-and-slash, target: Rat, answers: {others: [Crab]}, dice: [5, 5, 3],
         expect: {Rat: {hp: 0}, Crab: {hp: 2}}}

  - name: Volley costs danger, damage or ammo, and an empty quiver stops it
    cast:
      Ada: {gear: [crossbow, {entry: bundle-of-arrows, ammo: 1}, throwing-dagger]}
      Orc: {npc: true, hp: 30}
    play:
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Crossbow}, dice: [5, 5, 3], expect: {Orc: {hp: 26}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Crossbow}, dice: [4, 4, 3], picks: {Ada: [1]},
         expect: {Orc: {hp: 22}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Crossbow}, dice: [4, 4, 5, 4], picks: {Ada: [2]},
         expect: {Orc: {hp: 20}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Throwing Dagger}, dice: [4, 4], picks: {Ada: [3]},
         expect: refused}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Throwing Dagger}, dice: [5, 5, 3],
         expect: {Orc: {hp: 17}, Ada: {gear: {throwing-dagger: {stowed: true}}}}}
      - {by: Ada, offers: [Recover], expect: {Ada: {gear: {throwing-dagger: {stowed: false}}}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Crossbow}, dice: [4, 4, 3], picks: {Ada: [3]},
         expect: {Orc: {hp: 13}, Ada: {ammo: 0}}}
      - {by: Ada, move: volley, target: Orc, answers: {weapon: Crossbow}, dice: [5, 5, 3], expect: refused}

  - name: Defend gives hold for its four options
    cast: {Ada: {level: 3, gear: [chainmail]}, Bo: {}, Orc: {npc: true, hp: 10, damage_die: d10}}
    play:
      - {by: Ada, move: defend, target: Bo, dice: [5, 5], expect: {Ada: {hold: 3}}}
      - {by: Ada, spend: defend, picks: {Ada: [1]}}
      - {tool: attack, target: Ada, answers: {attacker: Orc}, dice: [9], claims: [defend],
         expect: {Ada: {hp: 13, hold: 1}}}
      - {by: Ada, spend: defend, picks: {Ada: [4]}, answers: {attacker: Orc}, expect: {Orc: {hp: 7}, Ada: {hold: 0}}}
      - {by: Ada, move: defend, target: Bo, dice: [4, 4], expect: {Ada: {hold: 1}}}
      - {by: Ada, spend: defend, picks: {Ada: [3]}, answers: {attacker: Orc}}
      - {by: Bo, move: hack-and-slash, target: Orc, dice: [2, 2], expect: {total: 5}}
      - {by: Ada, move: defend, target: Bo, dice: [4, 4]}
      - {by: Ada, spend: defend, picks: {Ada: [2]}, offers: [Halve], answers: {shielded: Bo}}
      - {tool: attack, target: Bo, answers: {attacker: Orc}, dice: [8], expect: {Bo: {hp: 12}}}
      - {tool: attack, target: Bo, answers: {attacker: Orc}, dice: [8], expect: {Bo: {hp: 4}}}

  - name: lore, close study and Parley
    cast: {Ada: {intelligence: 13, wisdom: 16, charisma: 8}, Guard: {npc: true}}
    play:
      - {by: Ada, move: spout-lore, dice: [4, 5], expect: {total: 10}}
      - {by: Ada, move: spout-lore, dice: [4, 4], expect: {total: 9}}
      - {by: Ada, move: discern-realities, dice: [4, 4], picks: {Ada: [1, 2, 3]}, expect: {total: 10}}
      - {by: Ada, move: parley, target: Guard, dice: [5, 5], use: [discern-realities], expect: {total: 10}}
      - {by: Ada, move: parley, target: Guard, dice: [5, 5], expect: {total: 9}}
      - {by: Ada, move: discern-realities, dice: [4, 4], picks: {Ada: [4, 5, 6]}}
      - {by: Ada, move: discern-realities, dice: [3, 3], picks: {Ada: [1]}, expect: {band: 7-9}}

  - name: Aid and Interfere roll plus bonds, and count once however many join
    cast: {Ada: {}, Bo: {playbook: fighter}, Cy: {}}
    play:
      - {by: Bo, bond: 1, target: Ada}
      - {by: Bo, bond: 2, target: Ada}
      - {by: Ada, move: spout-lore, dice: [3, 3],
         with: [{by: Bo, move: aid-or-interfere, answers: {intent: aid}, dice: [2, 3]}],
         expect: {total: 7, Ada: {xp: 0}}}
      - by: Ada
        move: spout-lore
        dice: [4, 4]
        with:
          - {by: Bo, move: aid-or-interfere, answers: {intent: aid}, dice: [5, 5]}
          - {by: Cy, move: aid-or-interfere, answers: {intent: aid}, dice: [5, 5]}
        expect: {total: 9}
      - {by: Ada, move: spout-lore, dice: [4, 4],
         with: [{by: Cy, move: aid-or-interfere, answers: {intent: interfere}, dice: [4, 4]}],
         expect: {total: 6, Ada: {xp: 1}}}
      - {by: Ada, move: spout-lore, dice: [4, 4], with: [{by: Cy, move: aid-or-interfere, dice: [1, 1]}],
         expect: {total: 8, Cy: {xp: 1}}}

  - name: the GM's tools hurt, heal and reward
    cast:
      Ada: {gear: [chainmail]}
      Goblin: {npc: true, damage_die: "b[2d6]", attack_piercing: 1, hp: 1, max_hp: 3}
      Shaman: {npc: true, damage_die: d10+1, attack_ignores_armor: true}
    play:
      - {tool: attack, target: Ada, answers: {attacker: Shaman, more_attackers: 3}, dice: [5], expect: {Ada: {hp: 7}}}
      - {tool: restore-hp, target: Ada, answers: {restored: 2d8}, dice: [8, 8], expect: {Ada: {hp: 16}}}
      - {tool: attack, target: Ada, answers: {attacker: Goblin, behind_cover: 2}, dice: [2, 5], expect: {Ada: {hp: 13}}}
      - {tool: hurt, target: Ada, answers: {severity: d8}, dice: [4], expect: {Ada: {hp: 10}}}
      - {tool: hurt, target: Ada, answers: {severity: d4, through_armor: true}, dice: [4], expect: {Ada: {hp: 6}}}
      - {tool: hurt, target: Ada, answers: {severity: d10, stuns: true}, dice: [9],
         expect: {Ada: {hp: 6, reeling: true}}}
      - {tool: restore-hp, target: Goblin, answers: {restored: "9"}, expect: {Goblin: {hp: 3}}}
      - {tool: award-xp, target: Ada, answers: {award: 2}, expect: {Ada: {xp: 2}}}
      - {tool: give-treasure, target: Ada, answers: {coins: 250, treasure: plate},
         expect: {Ada: {coin: 250, weight: 7, armor: 3}}}
