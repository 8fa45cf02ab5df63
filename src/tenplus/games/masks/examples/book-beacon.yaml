# The Beacon, with values taken from the book.
game: masks
examples:
  - name: a new Beacon has the book's Labels, and one more
    play:
      - {create: Kes, ready_made: kestrel,
         expect: {Kes: {danger: 0, freak: -1, savior: 2, superior: 0, mundane: 2, drives: 4, abilities: 2}}}

  - name: the pet helps with its three moves, and with those that count as them
    cast:
      Kes: {moves: [cmon-lucky, fight-the-good-fight], pet_moves: [directly-engage-a-threat, defend, assess-the-situation]}
      Bo: {}
      Foe: {npc: true}
    play:
      - {by: Kes, move: assess-the-situation, dice: [3, 3], use: [cmon-lucky], expect: {total: 7}}
      - {by: Kes, move: unleash-your-powers, dice: [3, 3], use: [cmon-lucky], expect: refused}
      - {by: Kes, move: fight-the-good-fight, target: Foe, dice: [3, 3], use: [cmon-lucky], expect: {total: 7}}
      - {by: Kes, move: cmon-lucky, expect: {Kes: {owes: [take-a-powerful-blow]}}}

  - name: new gear gives Mundane once, and Afraid still counts
    cast:
      Kes: {mundane: 2, savior: 1, conditions: [afraid], moves: [no-powers-and-not-nearly-enough-training, suck-it-domitian]}
      Foe: {npc: true}
    play:
      - {by: Kes, move: no-powers-and-not-nearly-enough-training, answers: {found: A ray gun}}
      - {by: Kes, move: directly-engage-a-threat, target: Foe, stat: savior, dice: [4, 4], expect: {total: 7}}
      - {by: Kes, move: directly-engage-a-threat, target: Foe, stat: mundane, dice: [4, 4], expect: {total: 8}}
      - {by: Kes, move: unleash-your-powers, stat: mundane, dice: [4, 4], expect: refused}

  - name: two Team give +2, in place of the usual help
    cast: {GM: {team: 3}, Kes: {moves: [wont-let-you-down]}, Bo: {}}
    play:
      - {by: Bo, move: assess-the-situation, dice: [2, 3], with: [{by: Kes, move: wont-let-you-down}],
         expect: {total: 7, GM: {team: 1}}}
      - {by: Kes, move: spending-team, expect: refused}

  - name: the fourth drive brings four more
    cast: {Kes: {playbook: beacon, moves: [drives], drives: [win-alone], drives_done: [party, confess, break-up]}}
    play:
      - {by: Kes, move: drives, picks: {Kes: [1]}, expect: {Kes: {potential: 1, drives: 4, drives_done: 4}}}

  - name: the last drive marks the change of playbook, and uses up no advance that was earned
    cast:
      Kes:
        playbook: beacon
        advances_due: 1
        moves: [drives]
        drives: [win-alone]
        drives_done: [lead-the-team, dangerous-kiss, unwise-punch, timely-help, outdo-an-adult, wild-stunt, save-a-teammate,
                      party, amazing-vehicle, new-costume, new-name, earn-respect, kiss-a-teammate, deck-a-teammate, break-up,
                      talk-down, confess, far-journey, i-belong]
    play:
      - {by: Kes, move: drives, answers: {new_playbook: delinquent},
         expect: {Kes: {playbook: delinquent, advances: [change-playbook], advances_due: 1}}}

  - name: being told that you do not belong
    cast: {Kes: {moves: [beacon-share-a-vulnerability]}, Bo: {}}
    play:
      - {by: Kes, move: beacon-share-a-vulnerability, target: Bo, answers: {agrees: false, up: danger, down: savior},
         expect: {Kes: {conditions: [angry], danger: 1, savior: -1, potential: 0}, Bo: {influence: []}}}
      - {by: Kes, move: beacon-share-a-vulnerability, target: Bo, answers: {agrees: true},
         expect: {Kes: {potential: 1}, Bo: {influence: [Kes]}}}
