# Potential, the advances that every playbook shares, and Moments of Truth.
sheet:
  potential: {min: 0, max: 5, show: boxes, about: Mark one on every miss. Five earn an advance.}
  advances_due: {min: 0, label: Advances to take}
  advances_paid: {type: list, edit: rules}
  moments_of_truth: {min: 0, max: 2, label: Moment of Truth, about: How many are unlocked and not yet used.}
  had_moment: {type: flag, label: Has had a Moment of Truth, show: setup}
  fate: {type: text, choices: {retired: Retired, paragon: A paragon of the city, perished: Perished}, show: setup}

changes:
  - {label: Potential, after: {add: 1, to: potential, if: pc and band == '6-'}}

triggers:
  potential-fills:
    when: potential >= 5
    do:
      - {set: potential, to: 0}
      - {add: 1, to: advances_due}
      - {owe: advance, reason: your potential is full}
  # Ticking an advance on the sheet pays for it, as the Advance move does.
  advance-ticked:
    when: advances - advances_paid
    do:
      - {add: advances, to: advances_paid}
      - {if: advances_due > 0, do: [{remove: 1, from: advances_due}, settle: advance]}

# These follow each playbook's own. A playbook's advance with the same id takes the place of one.
advances:
  shut-out:
    text: Someone loses Influence over you for good, and a Label gains +1
    do:
      - ask:
          loser: {one_of: Who loses it for good?, among: everyone - you - shut_out, write_in: true}
      - {call: cancel-influence, target: loser}
      - {add: loser, to: shut_out}
      - call: raise-label
  rearrange:
    text: Move your Labels' numbers around, and then one gains +1
    do: [call: rearrange-labels, call: raise-label]
  moment-of-truth:
    text: Unlock your Moment of Truth
    do: {add: 1, to: moments_of_truth}
  second-moment:
    text: "After five advances: a second Moment of Truth, once you have had the first"
    if: count(advances) >= 5 and had_moment
    do: {add: 1, to: moments_of_truth}
  change-playbook:
    text: "After five advances: change playbooks"
    if: count(advances) >= 5
    do: {call: change-playbook}
  adult-move:
    text: "After five advances: learn an adult move"
    if: count(advances) >= 5
    times: 2
    do:
      keep: true
      ask:
        new_move: {one_of: Which adult move?, among: (all_moves where it.group == 'Adult moves') - moves, into: moves}
  lock:
    text: "After five advances: a Label gains +1, and then you lock one"
    if: count(advances) >= 5
    do: [call: raise-label, call: lock-label]
  retire:
    text: "After five advances: retire, or rise to be one of the city's paragons"
    if: count(advances) >= 5
    do: {call: leave-play}

procedures:
  own-move:
    do:
      keep: true
      ask:
        new_move: {one_of: Which move?, among: learnable where it.playbook == playbook, into: moves}

  borrowed-move:
    do:
      keep: true
      ask:
        new_move: {one_of: Which move?, among: learnable where it.playbook != playbook, into: moves}

  new-abilities:
    do:
      keep: true
      ask:
        gained: {some_of: Your new abilities, among: catalogue.ability - abilities, min: 2, max: 2, into: abilities}

  change-playbook:
    do:
      - let:
          swapped: moves where it.playbook and (it.group == 'Team' or it.group == 'Moment of Truth')
          own: (moves where it.playbook == playbook) - swapped
      - ask:
          new_playbook: {one_of: Your new playbook, among: playbooks - playbook}
          left_behind: {some_of: Which moves are no longer part of you?, among: own, default: own where it.group}
      - {remove: swapped + left_behind, from: moves}
      - {set: playbook, to: new_playbook}
      - {add: all_moves where it.playbook == playbook and it.starting, to: moves}

  leave-play:
    do:
      - choose: 1
        options:
          retire:
            text: Hang up the costume
            confirm: Does your hero retire? They will leave play.
            do: {set: fate, to: retired}
          paragon:
            text: Become one of the city's paragons
            confirm: Does your hero become a paragon? They will leave play.
            do: {set: fate, to: paragon}
      - {set: shelved, to: true}

  moment-of-truth:
    do:
      - {set: had_moment, to: true}
      - You tell this scene, within that script. When it is over, lock a Label.
      - call: lock-label

moves:
  advance:
    name: Advance
    group: Session
    trigger: When you have filled your potential
    text: Take an advance. Some open only once you have five.
    house:
      - Potential clears as soon as it fills, and the advance waits until you take it.
      - >-
        A new playbook brings its team moves, Moment of Truth, extras and advances. You keep your Labels and abilities, and
        choose which old moves to leave behind.
    requires: [{need: advances_due > 0, else: Fill your potential first.}]
    inputs:
      taken: {one_of: Which advance?, among: open_advances}
    do: [{remove: 1, from: advances_due}, {add: taken, to: advances_paid}, {add: taken, to: advances}]
