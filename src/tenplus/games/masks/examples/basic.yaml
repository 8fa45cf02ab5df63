game: masks
examples:
  - name: trading blows leaves what they do to the GM
    cast: {Ana: {danger: 2}, Bo: {}, Ogre: {npc: true}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Ogre, dice: [4, 4], picks: {Ana: [1, 3]}, offers: [Ogre marks, add a Team],
         answers: {condition: angry}, expect: {band: 10+, Ogre: {conditions: [angry]}, GM: {team: 1}}}
      - {by: Ana, move: directly-engage-a-threat, target: Ogre, dice: [3, 3], picks: {Ana: [2]}, offers: [Ana takes a powerful blow],
         expect: {Ana: {owes: [take-a-powerful-blow]}}}
      - {by: Ana, move: directly-engage-a-threat, target: Bo, dice: [3, 3], picks: {Ana: [4]}, offers: [Ana marks, Bo takes],
         answers: {condition: guilty}, expect: {Ana: {conditions: [guilty]}, Bo: {owes: [take-a-powerful-blow]}}}
      - {by: Ana, move: directly-engage-a-threat, target: Ogre, dice: [1, 1], expect: {Ana: {potential: 1}}}

  - name: unleashing costs a condition or control on a 7-9
    cast: {Ana: {freak: 1}}
    play:
      - {by: Ana, move: unleash-your-powers, dice: [5, 4], expect: {band: 10+}}
      - {by: Ana, move: unleash-your-powers, dice: [3, 3], picks: {Ana: [2]}, expect: {Ana: {conditions: []}}}
      - {by: Ana, move: unleash-your-powers, dice: [3, 3], picks: {Ana: [1]}, answers: {condition: hopeless}}
      - {by: Ana, move: unleash-your-powers, dice: [3, 4], expect: {total: 6, Ana: {conditions: [hopeless], potential: 1}}}

  - name: defending gives Team, Influence or relief
    cast: {Ana: {conditions: [afraid]}, Bo: {}}
    play:
      - {by: Ana, move: defend, target: Bo, dice: [5, 5], picks: {Ana: [1]}, expect: {GM: {team: 1}}}
      - {by: Ana, move: defend, target: Bo, dice: [4, 4], picks: {Ana: [2]}, expect: {Ana: {influence: [Bo]}}}
      - {by: Ana, move: defend, target: Bo, dice: [3, 3], picks: {Ana: [3]}, expect: {total: 7, Ana: {conditions: []}}}
      - {by: Ana, move: defend, dice: [3, 3], expect: {band: 6-}}

  - name: defending against a teammate takes 2 off their roll
    cast: {Ana: {}, Bo: {conditions: [insecure]}}
    play:
      - {by: Ana, move: unleash-your-powers, dice: [4, 4], with: [{by: Bo, move: defend-against-a-teammate, dice: [6, 6]}],
         expect: {total: 6, Ana: {potential: 1}}}
      - {by: Ana, move: unleash-your-powers, dice: [6, 6], with: [{by: Bo, move: defend-against-a-teammate, dice: [5, 5]}],
         offers: [The cost], expect: {total: 10, Bo: {conditions: 2}}}
      - {by: Ana, move: unleash-your-powers, dice: [6, 6], with: [{by: Bo, move: defend-against-a-teammate, dice: [4, 4]}],
         expect: {total: 12, Bo: {potential: 1}}}

  - name: assessing gives +1 for as long as you act on the answers
    cast: {Ana: {}}
    play:
      - {by: Ana, move: assess-the-situation, dice: [1, 1]}
      - {by: Ana, move: assess-the-situation, dice: [5, 5], picks: {Ana: [1, 2]}}
      - {by: Ana, move: assess-the-situation, dice: [5, 5], picks: {Ana: [3, 4]}}
      - {by: Ana, move: assess-the-situation, dice: [4, 4], picks: {Ana: [5]}}
      - {by: Ana, move: unleash-your-powers, use: [assess-the-situation], dice: [5, 4], expect: {total: 10}}
      - {by: Ana, move: unleash-your-powers, use: [assess-the-situation], dice: [5, 4], expect: {total: 10}}

  - name: provoking an NPC
    cast: {Ana: {}, Ogre: {npc: true}}
    play:
      - {by: Ana, move: provoke-someone, target: Ogre, dice: [4, 4], picks: {GM: [1]}}
      - {by: Ana, move: provoke-someone, target: Ogre, dice: [5, 4], expect: {total: 10}}
      - {by: Ana, move: provoke-someone, target: Ogre, dice: [4, 4], picks: {GM: [2]}, expect: {total: 8}}
      - {by: Ana, move: provoke-someone, target: Ogre, dice: [4, 4], picks: {GM: [3]}, expect: {Ana: {influence: [Ogre]}}}
      - {by: Ana, move: provoke-someone, target: Ogre, dice: [1, 1], expect: {total: 3}}

  - name: provoking a hero
    cast: {Ana: {}, Bo: {}}
    play:
      - {by: Ana, move: provoke-someone, target: Bo, dice: [5, 5], offers: [does it], expect: {GM: {team: 1}, Bo: {conditions: 0}}}
      - {by: Ana, move: provoke-someone, target: Bo, dice: [5, 5], offers: [will not], expect: {GM: {team: 1}, Bo: {conditions: 1}}}
      - {by: Ana, move: provoke-someone, target: Bo, dice: [4, 4], picks: {Ana: [1]}, offers: [does it], expect: {GM: {team: 2}}}
      - {by: Ana, move: provoke-someone, target: Bo, dice: [4, 4], picks: {Ana: [2]}, offers: [will not], expect: {Bo: {conditions: 2}}}

  - name: comfort helps those who open up
    cast: {Ana: {conditions: [afraid]}, Bo: {conditions: [guilty]}, Kid: {npc: true, conditions: [afraid]}}
    play:
      - {by: Ana, move: comfort-or-support, target: Bo, dice: [5, 5], offers: [Open up], picks: {Ana: [1], Bo: [1]},
         expect: {GM: {team: 1}, Bo: {potential: 1}, Ana: {potential: 0}}}
      - {by: Ana, move: comfort-or-support, target: Bo, dice: [5, 5], offers: [Open up], picks: {Ana: [2], Bo: [2]},
         expect: {Ana: {conditions: []}, Bo: {conditions: []}}}
      - {by: Ana, move: comfort-or-support, target: Bo, dice: [4, 4], offers: [Open up], picks: {Bo: [3]},
         answers: {up: savior, down: freak}, expect: {Bo: {savior: 1, freak: -1}, Ana: {savior: 0}}}
      - {by: Ana, move: comfort-or-support, target: Kid, dice: [4, 4], offers: [opens up], expect: {Kid: {conditions: []}}}
      - {by: Ana, move: comfort-or-support, target: Bo, dice: [1, 1], expect: {Ana: {potential: 1}}}

  - name: piercing the mask
    cast: {Ana: {mundane: 2}, Bo: {}}
    play:
      - {by: Ana, move: pierce-the-mask, target: Bo, dice: [4, 4], picks: {Ana: [1, 2, 3]}, expect: {band: 10+}}
      - {by: Ana, move: pierce-the-mask, target: Bo, dice: [3, 3], picks: {Ana: [4]}}
      - {by: Ana, move: pierce-the-mask, target: Bo, dice: [3, 3], picks: {Ana: [5]}}
      - {by: Ana, move: pierce-the-mask, target: Bo, dice: [1, 1], expect: {band: 6-}}

  - name: a powerful blow is worse for each condition
    cast: {Ana: {conditions: [afraid], influence: [Bo]}, Bo: {}}
    play:
      - {by: Ana, move: take-a-powerful-blow, dice: [2, 3], expect: {total: 6, Ana: {potential: 1}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [3, 3], picks: {Ana: [[1], [1]]}, expect: {Ana: {owes: [provoke-someone]}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [3, 3], picks: {Ana: [[1], [2]]},
         expect: {Ana: {owes: [provoke-someone, take-advantage-of-influence]}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [5, 5], picks: {Ana: [[3], [2, 3]]}, answers: {marked: [angry, guilty]},
         expect: {Ana: {conditions: [afraid, angry, guilty], potential: 1}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [3, 4], picks: {Ana: [2]}, expect: {total: 10, Ana: {out: false}}}
      - {by: Ana, move: take-a-powerful-blow, dice: [3, 4], picks: {Ana: [1]}, expect: {Ana: {out: true}}}
      - {by: Ana, move: defend, dice: [3, 4], expect: refused}
      - {mark: scene, expect: {Ana: {out: false, conditions: 3}}}

  - name: adult moves must be learned
    cast: {Ana: {moves: [wield-your-powers, stand-up-for-something]}, Bo: {}}
    play:
      - {by: Bo, move: wield-your-powers, dice: [5, 5], expect: refused}
      - {by: Ana, move: wield-your-powers, dice: [5, 5], picks: {Ana: [1, 2]}}
      - {by: Ana, move: wield-your-powers, dice: [4, 4], picks: {Ana: [3]}}
      - {by: Ana, move: wield-your-powers, dice: [1, 1]}
      - {by: Ana, move: stand-up-for-something, dice: [5, 5], picks: {Ana: [1, 2]}}
      - {by: Ana, move: stand-up-for-something, dice: [4, 4], picks: {Ana: [3]}}
      - {by: Ana, move: stand-up-for-something, dice: [1, 1], expect: {Ana: {potential: 2}}}

  - name: overwhelming a foe ends the fight
    cast: {Ana: {moves: [overwhelm-a-vulnerable-foe]}, Ogre: {npc: true}}
    play:
      - {by: Ana, move: overwhelm-a-vulnerable-foe, target: Ogre, dice: [1, 1], expect: {Ogre: {out: false}}}
      - {by: Ana, move: overwhelm-a-vulnerable-foe, target: Ogre, dice: [4, 4], picks: {Ana: [2, 3]}, expect: {Ogre: {out: true}}}
      - {by: Ana, move: overwhelm-a-vulnerable-foe, dice: [5, 5], picks: {Ana: [1]}, expect: {Ana: {owes: [take-a-powerful-blow]}}}

  - name: persuading and empathizing
    cast: {Ana: {moves: [persuade-with-best-interests, empathize]}, Bo: {}, Ogre: {npc: true}}
    play:
      - {by: Ana, move: persuade-with-best-interests, target: Bo, dice: [4, 4], offers: [Do as], picks: {Bo: [2]},
         answers: {up: freak, down: danger}, expect: {Bo: {freak: 1, danger: -1}, Ana: {influence: []}}}
      - {by: Ana, move: persuade-with-best-interests, target: Bo, dice: [5, 5], offers: [Do as], picks: {Bo: [1]},
         expect: {Bo: {potential: 1}, Ana: {influence: [Bo]}}}
      - {by: Ana, move: persuade-with-best-interests, target: Ogre, dice: [5, 5], expect: {Ana: {influence: [Bo]}}}
      - {by: Ana, move: persuade-with-best-interests, target: Ogre, dice: [1, 1]}
      - {by: Ana, move: empathize, target: Ogre, dice: [1, 1]}
      - {by: Ana, move: empathize, target: Bo, dice: [4, 4], picks: {Bo: [2]}, expect: {Bo: {conditions: 1}}}
      - {by: Ana, move: empathize, target: Ogre, dice: [5, 5], picks: {GM: [1]}, expect: {Ana: {influence: [Bo, Ogre]}}}
