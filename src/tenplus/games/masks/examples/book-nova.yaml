game: masks
examples:
  - name: a new Nova has four flares, and a demeanor that sets their Influence
    cast: {Bo: {}, Cy: {}, Di: {}, Ed: {}}
    play:
      - {create: Nia, answers: {playbook: nova, raised: freak, ability: sorcery, demeanor: happy, flares: [moat, move, boost]},
         expect: refused}
      - {create: Nia, answers: {playbook: nova, raised: freak, ability: sorcery, demeanor: happy, flares: [moat, move, boost, snatch]},
         expect: {Nia: {danger: 1, freak: 3, savior: 0, superior: 0, mundane: -1, abilities: [sorcery], burn: 0}}}
      - {by: Nia, move: starting-influence, answers: {teammates: [Bo]}, expect: refused}
      - {by: Nia, move: starting-influence, answers: {teammates: [Bo, Cy, Di]}, expect: {Nia: {influenced_by: 3}}}
      - {create: Oz, answers: {playbook: nova, raised: freak, ability: sorcery, demeanor: guarded, flares: [moat, move, boost, snatch]}}
      - {by: Oz, move: starting-influence, answers: {teammates: [Ed]}, expect: {Oz: {influenced_by: [Ed]}}}

  - name: burn by band, gone with the scene, and never rolled at more than +4
    cast: {Nia: {moves: [burn], freak: 3, conditions: [angry]}}
    play:
      - {by: Nia, move: burn, dice: [4, 5], expect: {total: 10, Nia: {burn: 3, conditions: 1}}}
      - {mark: scene, expect: {Nia: {burn: 0}}}
      - {by: Nia, move: burn, dice: [3, 3], expect: {total: 7, Nia: {burn: 3, conditions: 2}}}
      - {mark: scene}
      - {by: Nia, move: burn, dice: [2, 2], expect: {total: 6, Nia: {burn: 2, conditions: 5, potential: 1, out: false}}}
      - {by: Nia, move: burn, dice: [2, 3], expect: {total: 9, Nia: {out: true}}}

  - name: a miss with three conditions marked is one too many
    cast: {Nia: {moves: [burn], conditions: [angry, afraid, guilty]}}
    play:
      - {by: Nia, move: burn, dice: [1, 2], expect: {Nia: {conditions: 5, out: true}}}

  - name: Reality Storm costs one burn or two, and is still an engagement
    cast: {Nia: {moves: [burn, reality-storm], burn: 3, freak: 2, conditions: [afraid]}, Rex: {npc: true}}
    play:
      - {by: Nia, move: reality-storm, target: Rex, dice: [5, 5], picks: {Nia: [1, 4]}, expect: {total: 10, Nia: {burn: 2}}}
      - {by: Nia, move: reality-storm, target: Rex, answers: {contained: true}, dice: [3, 3], expect: {Nia: {burn: 0, potential: 1}}}
      - {by: Nia, move: reality-storm, target: Rex, expect: refused}

  - name: Shielding defends someone else with Freak, from an NPC or a teammate
    cast: {Nia: {moves: [burn, shielding], burn: 2, freak: 3, conditions: [insecure]}, Bo: {}, Mia: {npc: true}}
    play:
      - {by: Nia, move: shielding, target: Nia, expect: refused}
      - {by: Nia, move: shielding, target: Bo, dice: [4, 5], picks: {Nia: [3]}, expect: {total: 10, Nia: {burn: 1, conditions: []}}}
      - by: Bo
        move: directly-engage-a-threat
        target: Mia
        dice: [4, 4]
        with: [{by: Nia, move: defend-against-a-teammate, target: Mia, stat: freak, use: [shielding], dice: [2, 2]}]
        expect: {total: 6, Nia: {burn: 0}}

  - name: a shield against a teammate is never free
    cast: {Nia: {moves: [burn, shielding], burn: 1, freak: 3}, Bo: {}}
    play:
      - {by: Bo, move: unleash-your-powers, dice: [4, 4], with: [{by: Nia, move: defend-against-a-teammate, stat: freak, dice: [2, 2]}],
         expect: {total: 6, Nia: {burn: 0}}}

  - name: Boost spends burn and no Team, once, on someone else's roll
    cast: {Nia: {moves: [burn, boost], burn: 3}, Bo: {}}
    play:
      - {by: Bo, move: unleash-your-powers, dice: [4, 5], with: [{by: Nia, move: boost}], expect: {total: 10, Nia: {burn: 2}}}
      - {by: Nia, move: unleash-your-powers, dice: [4, 5], with: [{move: boost}], expect: refused}
      - {by: Bo, move: unleash-your-powers, dice: [4, 4], with: [{by: Nia, move: boost}, {by: Nia, move: boost}], expect: refused}
      - {set: {GM: {team: 1}}}
      - {by: Bo, move: unleash-your-powers, dice: [4, 4], with: [{by: Nia, move: boost}, {by: Nia, move: spending-team}], expect: refused}

  - name: Overcharge and Worship on one unleashing
    cast: {Nia: {moves: [burn, overcharge, worship], burn: 4, conditions: [hopeless]}}
    play:
      - {by: Nia, move: unleash-your-powers, with: [{move: overcharge}, {move: worship}], expect: {band: 10+, Nia: {burn: 1}}}
      - {by: Nia, move: unleash-your-powers, with: [{move: overcharge}], expect: refused}

  - name: the flares that need no roll
    cast: {Nia: {moves: [burn, constructs, move, snatch, elemental-awareness], burn: 6}}
    play:
      - {by: Nia, move: constructs, offers: [animate], expect: {Nia: {burn: 4}}}
      - {by: Nia, move: move, offers: [1 more], expect: {Nia: {burn: 2}}}
      - {by: Nia, move: elemental-awareness, expect: {Nia: {burn: 1, conditions: 1}}}
      - {by: Nia, move: snatch, expect: {Nia: {burn: 0}}}
      - {by: Nia, move: snatch, expect: refused}

  - name: a moat can be kept up each time that it is hit hard
    cast: {Nia: {moves: [burn, moat], burn: 3}}
    play:
      - {by: Nia, move: moat, expect: {Nia: {burn: 2}}}
      - {offers: [keep it up], expect: {Nia: {burn: 1}}}
      - {offers: [keep it up], expect: {Nia: {burn: 0}}}

  - name: the team moves, and the Moment of Truth
    cast:
      Nia: {playbook: nova, moves: [nova-share-a-triumphant-celebration, nova-share-a-vulnerability, nova-moment-of-truth],
            conditions: [guilty], advances_due: 1}
      Bo: {}
    play:
      - {by: Nia, move: nova-share-a-triumphant-celebration, target: Bo, expect: {Nia: {influence: []}}}
      - {by: Bo, offers: [means something], expect: {Nia: {influence: [Bo]}}}
      - {by: Nia, move: nova-share-a-vulnerability, target: Bo, expect: {Nia: {conditions: []}, Bo: {influence: [Nia]}}}
      - {by: Nia, move: nova-moment-of-truth, expect: refused}
      - {by: Nia, move: advance, answers: {taken: moment-of-truth}}
      - {by: Nia, move: nova-moment-of-truth, answers: {lock: freak}, expect: {Nia: {locked: [freak]}}}
      - {by: Nia, move: nova-moment-of-truth, expect: refused}
