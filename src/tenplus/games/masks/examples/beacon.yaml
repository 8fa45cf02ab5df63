game: masks
examples:
  - name: a new Beacon gives Influence to three teammates
    cast: {Bo: {}, Cy: {}, Di: {}, Ed: {}}
    play:
      - {create: Kestrel, ready_made: kestrel,
         expect: {Kestrel: {danger: 0, freak: -1, savior: 2, superior: 0, mundane: 2, drives: 4, abilities: 2, owes: [starting-influence]}}}
      - {by: Kestrel, bond: 1, target: Bo, expect: {Kestrel: {relationships: 1}}}
      - {by: Kestrel, move: starting-influence, answers: {teammates: [Bo, Cy]}, expect: refused}
      - {by: Kestrel, move: starting-influence, answers: {teammates: [Bo, Cy, Ed]}, expect: {Kestrel: {influenced_by: [Bo, Cy, Ed]}}}
      - {by: Kestrel, move: starting-influence, expect: refused}

  - name: drives are struck out, and four more are marked
    cast: {Ana: {moves: [drives], drives: [party, confess, break-up], conditions: [angry]}, Bo: {}}
    play:
      - {by: Ana, move: drives, answers: {drive: party}, picks: {Ana: [1]}, expect: {Ana: {potential: 1, drives: 2}}}
      - {by: Ana, move: drives, answers: {drive: confess}, picks: {Ana: [2]}, expect: {Ana: {conditions: []}}}
      - {by: Ana, move: drives, answers: {involved: Bo}, picks: {Ana: [3]}, expect: {Ana: {influence: [Bo], drives: 4, drives_done: 3}}}

  - name: the last drive ends the Beacon's story
    cast:
      Ana: &nearly-done
        playbook: beacon
        moves: [drives]
        drives: [i-belong]
        drives_done: [lead-the-team, dangerous-kiss, unwise-punch, timely-help, win-alone, outdo-an-adult, wild-stunt, save-a-teammate,
                      party, amazing-vehicle, new-costume, new-name, earn-respect, kiss-a-teammate, deck-a-teammate, break-up,
                      talk-down, confess, far-journey]
      Bo: *nearly-done
    play:
      - {by: Ana, move: drives, picks: {Ana: [[1], [1]]}, answers: {new_playbook: delinquent},
         expect: {Ana: {playbook: delinquent, advances: [change-playbook]}}}
      - {by: Bo, move: drives, picks: {Bo: [[1], [2], [1]]}, expect: {Bo: {fate: retired, shelved: true}}}

  - name: creeping and name-dropping
    cast: {Ana: {moves: [straight-up-creepin, pretty-much-a-superhero], mundane: 1, savior: 2}}
    play:
      - {by: Ana, move: straight-up-creepin, dice: [5, 4], picks: {Ana: [1, 2]}, expect: {total: 10}}
      - {by: Ana, move: straight-up-creepin, dice: [5, 4], picks: {Ana: [3, 4]}}
      - {by: Ana, move: straight-up-creepin, dice: [3, 3], picks: {Ana: [5]}}
      - {by: Ana, move: straight-up-creepin, dice: [1, 1]}
      - {by: Ana, move: pretty-much-a-superhero, dice: [4, 4], expect: {total: 10}}
      - {by: Ana, move: pretty-much-a-superhero, dice: [3, 3]}
      - {by: Ana, move: pretty-much-a-superhero, dice: [1, 1], expect: {Ana: {potential: 2}}}

  - name: gear, a pet and nerve
    cast:
      Ana: {moves: [no-powers-and-not-nearly-enough-training, cmon-lucky, suck-it-domitian], mundane: 2, savior: 1, pet_moves: [defend]}
    play:
      - {by: Ana, move: no-powers-and-not-nearly-enough-training, answers: {found: A freeze ray}}
      - {by: Ana, move: unleash-your-powers, stat: mundane, dice: [4, 4], expect: {total: 10}}
      - {by: Ana, move: unleash-your-powers, stat: mundane, dice: [4, 4], expect: refused}
      - {by: Ana, move: defend, use: [cmon-lucky], dice: [4, 4], expect: {total: 10}}
      - {by: Ana, move: directly-engage-a-threat, stat: savior, dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: cmon-lucky, expect: {Ana: {owes: [take-a-powerful-blow]}}}

  - name: the Beacon and the team
    cast: {Ana: {moves: [wont-let-you-down, beacon-share-a-triumphant-celebration, beacon-share-a-vulnerability]}, Bo: {}, GM: {team: 1}}
    play:
      - {by: Ana, move: beacon-share-a-triumphant-celebration, target: Bo, offers: [add a Team], expect: {GM: {team: 3}}}
      - {by: Bo, move: defend, dice: [2, 3], with: [{by: Ana, move: spending-team}, {by: Ana, move: wont-let-you-down}], expect: refused}
      - {by: Bo, move: pierce-the-mask, dice: [2, 3], with: [{by: Ana, move: wont-let-you-down}], expect: {total: 7, GM: {team: 1}}}
      - {by: Ana, move: beacon-share-a-vulnerability, target: Bo, answers: {agrees: true}, expect: {Ana: {potential: 1, influenced_by: [Bo]}}}
      - {by: Ana, move: beacon-share-a-vulnerability, target: Bo, answers: {up: danger, down: savior},
         expect: {Ana: {conditions: [angry], danger: 1, savior: -1}}}
