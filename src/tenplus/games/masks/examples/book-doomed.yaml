# The Doomed, with values taken from the book.
game: masks
examples:
  - name: the fifth mark clears the track and brings a doomsign
    play:
      - {create: Wick, ready_made: wick, expect: {Wick: {danger: 1, freak: 2, savior: 1, superior: -1, mundane: 0}}}
      - {by: Wick, move: bolstered, expect: refused}
      - {set: {Wick: {doom_track: 4}}}
      - {by: Wick, move: dark-visions, answers: {doomsign: bolstered}, expect: {Wick: {doom_track: 0}}}
      - {by: Wick, move: bolstered, answers: {adult_move: wield-your-powers}, expect: {Wick: {doom_track: 1}}}
      - {by: Wick, move: wield-your-powers, dice: [4, 4], expect: {total: 10}}
      - {by: Wick, move: wield-your-powers, dice: [4, 4], expect: refused}

  - name: doom arrives only when the track fills after all five signs
    cast: {Wick: {playbook: doomed, doom_track: 4, moves: [doom, dark-visions, portal, bolstered, burning-bright]}}
    play:
      - {by: Wick, move: doom, expect: {Wick: {moves: 6, owes: []}}}
      - {set: {Wick: {doom_track: 5}}, expect: {Wick: {owes: [your-doom-arrives]}}}
      - {set: {Wick: {doom_track: 5}}, expect: {Wick: {doom_track: 0, owes: [your-doom-arrives]}}}

  - name: each session ends in potential or doom
    cast: {Wick: {moves: [doom, nemesis]}}
    play:
      - {mark: session-start}
      - {mark: session-end, expect: {Wick: {owes: [end-of-session, nemesis]}}}
      - {by: Wick, move: nemesis, answers: {progress: false}, expect: {Wick: {doom_track: 1, potential: 0}}}

  - name: a Moment of Truth locks a Label and marks a doomsign
    cast: {Wick: {playbook: doomed, moments_of_truth: 1, doom_track: 2, moves: [doom, portal, doomed-moment-of-truth]}}
    play:
      - {by: Wick, move: doomed-moment-of-truth, answers: {lock: freak}, expect: {Wick: {locked: [freak], moves: 4, doom_track: 2}}}
      - {by: Wick, move: doomed-moment-of-truth, expect: refused}

  - name: a celebration trades one Team for one mark
    cast: {GM: {team: 2}, Wick: {doom_track: 3, moves: [doom, doomed-share-a-triumphant-celebration]}, Bo: {}}
    play:
      - {by: Wick, move: doomed-share-a-triumphant-celebration, target: Bo,
         expect: {GM: {team: 1}, Wick: {doom_track: 2}, Bo: {influence: [Wick]}}}

  - name: Burn comes with three flares, and whoever survives their doom changes playbooks
    cast: {Wick: {playbook: doomed, advances_due: 2, advances: [shut-out, rearrange, moment-of-truth, doomed.borrowed-move]}}
    play:
      - {by: Wick, move: advance, answers: {taken: doomed.burn}, expect: {Wick: {moves: 4}}}
      - {by: Wick, move: advance, answers: {taken: doomed.change-playbook, new_playbook: delinquent}, offers: [survives],
         expect: {Wick: {playbook: delinquent}}}
