game: masks
examples:
  - name: the legacy matters with a named member, and with nobody else
    cast:
      Gran: {npc: true}
      Cop: {npc: true}
      Ana: {moves: [whenever-time-passes, the-legacy-matters], legacy_retired: Gran, tuned_out: [Gran]}
    play:
      - {by: Ana, move: take-influence, target: Cop, expect: {Ana: {potential: 0}}}
      - {by: Ana, move: take-influence, target: Gran, expect: {Ana: {potential: 1}}}
      - {by: Ana, stat: freak, dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: give-influence, target: Gran, expect: {Ana: {potential: 2}}}
      - {by: Ana, move: accepting-influence, target: Gran, answers: {up: savior, down: freak}, expect: {Ana: {potential: 3}}}
      - {by: Ana, move: rejecting-influence, target: Gran, dice: [1, 1], answers: {up: savior, down: freak},
         expect: {Ana: {potential: 0, advances_due: 1}}}  # the miss and the shift fill the track

  - name: without the move, a named member's Influence gives nothing
    cast: {Gran: {npc: true}, Ana: {moves: [whenever-time-passes], legacy_retired: Gran}}
    play:
      - {by: Ana, move: take-influence, target: Gran, expect: {Ana: {potential: 0}}}

  - name: a Legacy names two members or more
    play:
      - create: Ana
        answers: {playbook: legacy, raised: freak, suite: champion, abilities: [flight, eye-beams, invincibility],
                  moves: [words-of-the-past, the-legacy-matters], members: [active], legacy_active: Gran}
        expect: refused
      - create: Ana
        answers: {playbook: legacy, raised: freak, suite: champion, abilities: [flight, eye-beams, invincibility],
                  moves: [words-of-the-past, the-legacy-matters], members: [active, foe], legacy_active: Gran, legacy_foe: Rex}
        expect: {Ana: {legacy_foe: Rex}}
