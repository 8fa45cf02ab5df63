game: masks
examples:
  - name: a Protégé leads, and leans on the mentor
    cast: {Bo: {}}
    play:
      - {create: Shrike, ready_made: shrike,
         expect: {Shrike: {danger: 0, freak: 0, savior: 1, superior: 2, mundane: 0, abilities: 2, mentor_abilities: 2, owes: []}}}
      - {by: Shrike, move: enter-battle-as-a-team, target: Bo, expect: {GM: {team: 2}}}
      - {move: enter-battle-as-a-team, target: Shrike, expect: {GM: {team: 5}}}
      - {by: Shrike, move: been-reading-the-files, dice: [3, 4], expect: {total: 10}}
      - {by: Shrike, move: been-reading-the-files, dice: [3, 4], expect: {total: 9}}
      - {by: Shrike, move: been-reading-the-files, dice: [1, 1]}
      - {by: Shrike, move: fireside-chat, dice: [3, 3], expect: {total: 8}}
      - {by: Shrike, move: fireside-chat, use: [fireside-chat], dice: [3, 4], offers: [Follow], expect: {total: 10, Shrike: {potential: 2}}}
      - {by: Shrike, move: fireside-chat, dice: [1, 1], answers: {GM.condition: hopeless}, expect: {Shrike: {conditions: [hopeless]}}}
      - set: {Shrike: {advances_due: 2, moments_of_truth: 1}}
      - {by: Shrike, move: advance, answers: {taken: protege.mentor-label, raised: mundane}, expect: {Shrike: {mundane: 2}}}
      - {by: Shrike, move: advance, answers: {taken: protege.resources, more: [vehicle, robots, med-lab, badges]}, expect: {Shrike: {resources: 6}}}
      - {by: Shrike, move: protege-moment-of-truth, expect: {Shrike: {locked: 1}}}

  - name: the mentor's Labels stand in for others
    cast:
      Ana: {moves: [venting-frustration, heroic-tradition, be-mindful-of-your-surroundings], embodies: savior, denies: freak, savior: 2,
            freak: 1, conditions: [angry]}
    play:
      - {by: Ana, move: directly-engage-a-threat, stat: freak, dice: [3, 3], expect: {total: 7, Ana: {conditions: []}}}
      - {by: Ana, move: directly-engage-a-threat, stat: freak, dice: [3, 3], expect: refused}
      - {by: Ana, move: comfort-or-support, stat: savior, dice: [3, 3], expect: {total: 8}}
      - {by: Ana, move: assess-the-situation, use: [be-mindful-of-your-surroundings], dice: [1, 1], picks: {Ana: [2]}}
      - {by: Ana, move: pierce-the-mask, use: [assess-the-situation], dice: [3, 3], expect: {total: 7}}

  - name: the Protégé's team moves
    cast:
      Ana: {moves: [mentor, protege-share-a-triumphant-celebration, protege-share-a-vulnerability], mentor: Heron, embodies: mundane}
      Bo: {}
      Heron: {npc: true}
    play:
      - {by: Ana, move: protege-share-a-triumphant-celebration, target: Bo, answers: {agrees: true}, expect: {Ana: {potential: 1, tuned_out: [Heron]}}}
      - {by: Ana, move: protege-share-a-triumphant-celebration, target: Bo, expect: {Ana: {tuned_out: []}}}
      - {by: Ana, move: unleash-your-powers, dice: [5, 5], expect: {total: 10}}
      - {by: Ana, move: pierce-the-mask, dice: [4, 4], expect: {total: 9}}
      - {by: Ana, move: pierce-the-mask, dice: [4, 4], expect: {total: 8}}
      - {by: Ana, move: protege-share-a-vulnerability, target: Bo, expect: {GM: {team: 1}, Bo: {influence: [Ana]}}}
