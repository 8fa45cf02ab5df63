game: masks
examples:
  - name: a playful Protégé has a mentor, up to three resources, and two teammates with Influence
    cast: {Bo: {}, Cy: {}, Di: {}}
    play:
      - create: Ana
        answers: {playbook: protege, raised: freak, moves: [captain, fireside-chat, venting-frustration], mentor: Owl,
                  resources: [badges, robots, vehicle, med-lab]}
        expect: refused
      - create: Ana
        answers: {playbook: protege, raised: freak, moves: [captain, fireside-chat, venting-frustration], mentor: Owl,
                  shared_ability: stealth, own_ability: hacking, mentor_ability: power-mimicry, demeanor: playful,
                  embodies: savior, denies: freak, resources: [badges, robots, vehicle]}
        expect:
          Ana: {danger: -1, freak: 1, savior: 1, superior: 2, mundane: 0, abilities: [stealth, hacking], resources: 3,
                mentor_abilities: [stealth, power-mimicry], embodies: savior, denies: freak}
      - {by: Ana, move: starting-influence, answers: {teammates: [Bo, Di]}, expect: {Ana: {influenced_by: [Bo, Di]}}}

  - name: a Captain counts only as the leader, whoever makes the move
    cast: {Bo: {}, Ana: {moves: [captain]}}
    play:
      - {by: Ana, move: enter-battle-as-a-team, target: Bo, expect: {GM: {team: 2}}}
      - {by: Ana, stat: freak, dice: [4, 4], expect: {total: 8}}
      - {by: Bo, move: enter-battle-as-a-team, target: Ana, expect: {GM: {team: 5}}}
      - {by: Bo, stat: freak, dice: [4, 4], expect: {total: 8}}
      - {by: Ana, stat: freak, dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: enter-battle-as-a-team, target: Ana, expect: {GM: {team: 8}}}

  - name: venting takes Angry, and clears it even on a miss
    cast: {Rex: {npc: true}, Ana: {moves: [venting-frustration], denies: freak, freak: 2, danger: -1, conditions: [angry]}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Rex, stat: danger, dice: [1, 2], expect: {total: 2, Ana: {conditions: [angry]}}}
      - {by: Ana, move: directly-engage-a-threat, target: Rex, stat: freak, use: [venting-frustration], dice: [1, 2],
         expect: {total: 5, Ana: {conditions: []}}}
      - {by: Ana, move: directly-engage-a-threat, target: Rex, stat: freak, dice: [1, 2], expect: refused}

  - name: Angry clears only when the denied Label is the one rolled
    cast: {Rex: {npc: true}, Ana: {moves: [venting-frustration], denies: freak, freak: -1, danger: 2, conditions: [angry]}}
    play:
      - {by: Ana, move: directly-engage-a-threat, target: Rex, stat: danger, use: [venting-frustration], dice: [1, 2],
         expect: {total: 5, Ana: {conditions: [angry]}}}

  - name: anger that is vented and then marked anew outlasts the scene
    cast: {Rex: {npc: true}, Ana: {moves: [venting-frustration], denies: danger, conditions: [angry]}}
    play:
      - {by: Ana, move: clear-a-condition}
      - {by: Ana, move: directly-engage-a-threat, target: Rex, use: [venting-frustration], dice: [1, 2], expect: {Ana: {conditions: []}}}
      - {by: Ana, move: mark-a-condition, answers: {condition: angry}}
      - {mark: scene, expect: {Ana: {conditions: [angry]}}}

  - name: a mentor's advice, by band
    cast: {Bo: {}, Ana: {moves: [fireside-chat, heroic-tradition, been-reading-the-files], embodies: savior, savior: 2, superior: 1}}
    play:
      - {by: Ana, move: fireside-chat, dice: [2, 2], answers: {GM.condition: insecure}, expect: {Ana: {conditions: [insecure], potential: 1}}}
      - {by: Ana, move: fireside-chat, dice: [3, 4], expect: {total: 9, Ana: {potential: 1}}}
      - {by: Ana, stat: freak, use: [fireside-chat], dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: fireside-chat, dice: [4, 4], offers: [Follow], expect: {total: 10, Ana: {potential: 2}}}
      - {by: Ana, stat: freak, use: [fireside-chat], dice: [4, 4], expect: {total: 9}}
      - {by: Ana, stat: freak, use: [fireside-chat], dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: comfort-or-support, target: Bo, stat: savior, use: [heroic-tradition], dice: [3, 2], expect: {total: 7}}
      - {by: Ana, move: been-reading-the-files, dice: [4, 5], expect: {band: 10+}}

  - name: a mindful hero asks one more question, even on a miss
    cast: {Ana: {moves: [be-mindful-of-your-surroundings]}}
    play:
      - {by: Ana, move: assess-the-situation, use: [be-mindful-of-your-surroundings], dice: [1, 2], picks: {Ana: [2]},
         expect: {Ana: {potential: 1}}}
      - {by: Ana, move: assess-the-situation, use: [be-mindful-of-your-surroundings], dice: [5, 5], picks: {Ana: [[1, 2], [3]]}}

  - name: a borrower's mentor cannot embody the Label that they deny
    cast: {Ana: {playbook: janus, moves: [venting-frustration], denies: freak, advances_due: 1}}
    play:
      - {by: Ana, move: advance, answers: {taken: janus.borrowed-move, new_move: fireside-chat, embodies: freak}, expect: refused}
      - {by: Ana, move: advance, answers: {taken: janus.borrowed-move, new_move: fireside-chat, embodies: savior},
         expect: {Ana: {embodies: savior}}}

  - name: a celebration moves the mentor's Influence, and each no gives +1 forward with their Label
    cast:
      Owl: {npc: true}
      Bo: {}
      Ana: {moves: [mentor, protege-share-a-triumphant-celebration, protege-share-a-vulnerability], mentor: Owl, embodies: savior}
    play:
      - {by: Ana, move: protege-share-a-triumphant-celebration, target: Bo, answers: {Bo.agrees: true},
         expect: {Ana: {potential: 1, tuned_out: [Owl]}}}
      - {by: Ana, move: protege-share-a-triumphant-celebration, target: Bo, answers: {Bo.agrees: false},
         expect: {Ana: {potential: 1, tuned_out: [], influenced_by: [Owl]}}}
      - {by: Ana, move: protege-share-a-triumphant-celebration, target: Bo, answers: {Bo.agrees: false, up: danger, down: mundane}}
      - {by: Ana, stat: freak, dice: [4, 4], expect: {total: 8}}
      - {by: Ana, stat: savior, dice: [4, 4], expect: {total: 10}}
      - {by: Ana, stat: savior, dice: [4, 4], expect: {total: 8}}
      - {by: Ana, move: protege-share-a-vulnerability, target: Bo, expect: {GM: {team: 1}, Bo: {influence: [Ana]}}}

  - name: the mentor's two advances
    cast: {Ana: {playbook: protege, moves: [mentor], embodies: savior, denies: danger, danger: -1, resources: [badges], advances_due: 2}}
    play:
      - {by: Ana, move: advance, answers: {taken: protege.mentor-label, raised: freak}, expect: refused}
      - {by: Ana, move: advance, answers: {taken: protege.mentor-label, raised: danger}, expect: {Ana: {danger: 1}}}
      - {by: Ana, move: advance, answers: {taken: protege.resources, more: [robots, vehicle, med-lab, chem-lab]},
         expect: {Ana: {resources: 5}}}
