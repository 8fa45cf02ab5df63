game: masks
examples:
  - name: the fifth potential earns an advance
    cast: {Ana: {playbook: beacon, potential: 4}}
    play:
      - {by: Ana, move: advance, answers: {taken: beacon.own-move}, expect: refused}
      - {by: Ana, move: defend, dice: [1, 1], expect: {Ana: {potential: 0, advances_due: 1, owes: [advance]}}}
      - {by: Ana, move: advance, answers: {taken: adult-move}, expect: refused}
      - {by: Ana, move: advance, answers: {taken: beacon.own-move, new_move: suck-it-domitian},
         expect: {Ana: {moves: [suck-it-domitian], advances_due: 0, owes: []}}}

  - name: a whole career
    cast: {Dad: {npc: true}}
    play:
      - {create: Kestrel, ready_made: kestrel}
      - set: {Kestrel: {advances_due: 11}}
      - {by: Kestrel, move: beacon-moment-of-truth, expect: refused}
      - {by: Kestrel, move: advance, answers: {taken: beacon.borrowed-move, new_move: boost}, expect: refused}
      - {by: Kestrel, move: advance, answers: {taken: beacon.borrowed-move, new_move: the-mask, mask_label: freak},
         expect: {Kestrel: {mask_label: freak}}}
      - {by: Kestrel, move: advance, answers: {taken: beacon.borrowed-move.2, new_move: fireside-chat, embodies: savior},
         expect: {Kestrel: {embodies: savior}}}
      - {by: Kestrel, move: advance, answers: {taken: shut-out, loser: Dad, raised: superior}, expect: {Kestrel: {superior: 1}}}
      - {by: Kestrel, move: give-influence, target: Dad, expect: {Dad: {influence: []}, Kestrel: {tuned_out: [Dad]}}}
      - by: Kestrel
        move: advance
        answers: {taken: rearrange, to_danger: savior, to_freak: danger, to_savior: freak, to_superior: mundane, raised: danger}
        expect: {Kestrel: {danger: 3, freak: 0, savior: -1, superior: 2, mundane: 1}}
      - {by: Kestrel, move: advance, answers: {taken: moment-of-truth}}
      - {by: Kestrel, move: advance, answers: {taken: second-moment}, expect: refused}
      - {by: Kestrel, move: beacon-moment-of-truth, answers: {lock: danger}, expect: {Kestrel: {locked: [danger]}}}
      - {by: Kestrel, move: advance, answers: {taken: second-moment}, expect: {Kestrel: {moments_of_truth: 1}}}
      - {by: Kestrel, move: advance, answers: {taken: adult-move, new_move: empathize}}
      - {by: Kestrel, move: advance, answers: {taken: lock, lock: freak, raised: savior}, expect: {Kestrel: {locked: 2, savior: 0}}}
      - by: Kestrel
        move: advance
        answers: {taken: change-playbook, new_playbook: transformed, left_behind: [drives, suck-it-domitian]}
        expect:
          Kestrel:
            playbook: transformed
            danger: 3
            moves: [wont-let-you-down, starting-influence, the-mask, fireside-chat, empathize, transformed-share-a-triumphant-celebration,
                    transformed-share-a-vulnerability, transformed-moment-of-truth]
      - {by: Kestrel, move: advance, answers: {taken: retire}, picks: {Kestrel: [2]}, expect: {Kestrel: {fate: paragon, shelved: true}}}

  - name: every playbook learns its own moves and those of others
    cast:
      Bull: {playbook: bull, advances_due: 2}
      Delinquent: {playbook: delinquent, advances_due: 2}
      Doomed: {playbook: doomed, advances_due: 2}
      Janus: {playbook: janus, advances_due: 2}
      Legacy: {playbook: legacy, advances_due: 2}
      Nova: {playbook: nova, advances_due: 2}
      Outsider: {playbook: outsider, advances_due: 2}
      Protege: {playbook: protege, advances_due: 2}
      Transformed: {playbook: transformed, advances_due: 2}
    play:
      - {by: Bull, move: advance, answers: {taken: bull.own-move, new_move: captain}, expect: refused}
      - {by: Bull, move: advance, answers: {taken: bull.borrowed-move, new_move: drives}, expect: refused}
      - {by: Bull, move: advance, answers: {taken: bull.own-move, new_move: punch-everyone}}
      - {by: Bull, move: advance, answers: {taken: bull.borrowed-move, new_move: captain},
         expect: {Bull: {moves: [punch-everyone, captain]}}}
      - {by: Delinquent, move: advance, answers: {taken: delinquent.own-move, new_move: troublemaker}}
      - {by: Delinquent, move: advance, answers: {taken: delinquent.borrowed-move, new_move: unstoppable},
         expect: {Delinquent: {moves: [troublemaker, unstoppable]}}}
      - {by: Doomed, move: advance, answers: {taken: doomed.borrowed-move, new_move: alien-tech},
         expect: {Doomed: {moves: [alien-tech]}}}
      - {by: Janus, move: advance, answers: {taken: janus.own-move, new_move: game-face}}
      - {by: Janus, move: advance, answers: {taken: janus.borrowed-move, new_move: criminal-mind},
         expect: {Janus: {moves: [game-face, criminal-mind]}}}
      - {by: Legacy, move: advance, answers: {taken: legacy.own-move, new_move: symbol-of-authority}}
      - {by: Legacy, move: advance, answers: {taken: legacy.borrowed-move, new_move: captain},
         expect: {Legacy: {moves: [symbol-of-authority, captain]}}}
      - {by: Nova, move: advance, answers: {taken: nova.borrowed-move, new_move: coming-for-you},
         expect: {Nova: {moves: [coming-for-you]}}}
      - {by: Outsider, move: advance, answers: {taken: outsider.own-move, new_move: alien-ways}}
      - {by: Outsider, move: advance, answers: {taken: outsider.borrowed-move, new_move: troublemaker},
         expect: {Outsider: {moves: [alien-ways, troublemaker]}}}
      - {by: Protege, move: advance, answers: {taken: protege.own-move, new_move: captain}}
      - {by: Protege, move: advance, answers: {taken: protege.borrowed-move, new_move: punch-everyone},
         expect: {Protege: {moves: [captain, punch-everyone]}}}
      - {by: Transformed, move: advance, answers: {taken: transformed.own-move, new_move: unstoppable}}
      - {by: Transformed, move: advance, answers: {taken: transformed.borrowed-move, new_move: game-face},
         expect: {Transformed: {moves: [unstoppable, game-face]}}}
