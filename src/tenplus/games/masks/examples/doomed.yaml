game: masks
examples:
  - name: a Doomed's track fills, and brings doomsigns
    play:
      - {create: Wick, ready_made: wick, expect: {Wick: {danger: 1, freak: 2, savior: 1, superior: -1, mundane: 0, nemesis: The Chandler}}}
      - {by: Wick, move: doom}
      - {by: Wick, move: dark-visions}
      - {by: Wick, move: nemesis, answers: {progress: true}, expect: {Wick: {potential: 1, doom_track: 2}}}
      - {by: Wick, move: nemesis}
      - {by: Wick, move: sanctuary, answers: {needed: [help, doom]}, offers: [Go ahead], expect: {Wick: {doom_track: 4}}}
      - {by: Wick, move: doom, answers: {doomsign: bolstered}, expect: {Wick: {doom_track: 0}}}
      - {by: Wick, move: bolstered, answers: {adult_move: wield-your-powers}}
      - {by: Wick, move: wield-your-powers, dice: [4, 4], expect: {total: 10, Wick: {doom_track: 1}}}
      - {by: Wick, move: wield-your-powers, dice: [4, 4], expect: refused}
      - set: {Wick: {advances_due: 2, moments_of_truth: 1}}
      - {by: Wick, move: doomed-moment-of-truth, answers: {doomsign: portal}}
      - {by: Wick, move: portal, expect: {Wick: {doom_track: 2}}}
      - {by: Wick, move: advance, answers: {taken: doomed.clear-doomsign, doomsign: portal}}
      - {by: Wick, move: portal, expect: refused}
      - {by: Wick, move: advance, answers: {taken: doomed.burn, flares: [moat, snatch, move]}}
      - {by: Wick, move: burn, dice: [5, 5]}
      - {by: Wick, move: snatch, expect: {Wick: {burn: 2}}}

  - name: after five doomsigns, the doom arrives
    cast: {Ana: {moves: [doom, dark-visions, burning-bright, bolstered, infinite-powers, portal], doom_track: 3}}
    play:
      - {by: Ana, move: burning-bright}
      - {by: Ana, move: infinite-powers, answers: {ability: sorcery}, expect: {Ana: {owes: [your-doom-arrives]}}}
      - {by: Ana, move: your-doom-arrives, expect: {Ana: {fate: perished, shelved: true}}}

  - name: a Doomed may face it early, and cannot simply retire
    cast:
      Ana: &veteran
        playbook: doomed
        advances: [doomed.borrowed-move, doomed.borrowed-move.2, shut-out, rearrange, moment-of-truth]
        advances_due: 1
      Bo: *veteran
      Cy: *veteran
    play:
      - {by: Cy, move: advance, answers: {taken: doomed.change-playbook}, offers: [perishes], expect: {Cy: {fate: perished}}}
      - {by: Ana, move: advance, answers: {taken: doomed.change-playbook, new_playbook: delinquent}, offers: [survives],
         expect: {Ana: {playbook: delinquent}}}
      - {by: Bo, move: advance, answers: {taken: retire}, expect: refused}
      - {by: Bo, move: advance, answers: {taken: doomed.retire}, expect: {Bo: {fate: paragon}}}

  - name: the Doomed's team moves
    cast: {Ana: {moves: [doom, doomed-share-a-triumphant-celebration, doomed-share-a-vulnerability], doom_track: 3}, Bo: {}, GM: {team: 1}}
    play:
      - {by: Ana, move: doomed-share-a-triumphant-celebration, target: Bo, expect: {Ana: {doom_track: 2, influenced_by: [Bo]}, GM: {team: 0}}}
      - {by: Ana, move: doomed-share-a-triumphant-celebration, target: Bo, expect: {Ana: {doom_track: 2}}}
      - {by: Ana, move: doomed-share-a-vulnerability, target: Bo, answers: {agrees: true}, picks: {Ana: [1]}, expect: {Ana: {potential: 1}}}
      - {by: Ana, move: doomed-share-a-vulnerability, target: Bo, answers: {agrees: true, up: savior, down: mundane}, picks: {Ana: [2]},
         expect: {Ana: {doom_track: 1}}}
      - {by: Ana, move: doomed-share-a-vulnerability, target: Bo, answers: {up: freak}, picks: {Ana: [3]}, expect: {Ana: {conditions: 1}}}
      - {by: Ana, move: doomed-share-a-vulnerability, target: Bo, answers: {up: freak}, picks: {Ana: [4]}, expect: {Ana: {doom_track: 2}}}
