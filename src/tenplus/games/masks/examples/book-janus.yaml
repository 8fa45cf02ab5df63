game: masks
examples:
  - name: a new Janus has three obligations, two moves besides The Mask, and gives Influence to two
    cast: {Bo: {}, Cy: {}, Di: {}}
    play:
      - create: Jan
        answers: {playbook: janus, raised: freak, abilities: [energy-absorption, webs-or-venom], mask_label: mundane,
                  obligations: [Homework, Housework, Chess club], moves: [game-face, dangerous-web]}
        expect: refused
      - create: Jan
        answers: {playbook: janus, raised: freak, abilities: [energy-absorption, webs-or-venom], mask_label: danger,
                  obligations: [Homework, Housework], moves: [game-face, dangerous-web]}
        expect: refused
      - create: Jan
        answers: {playbook: janus, raised: freak, abilities: [energy-absorption, webs-or-venom], mask_label: danger,
                  obligations: [Homework, Housework, Chess club], moves: [game-face, dangerous-web]}
        expect: {Jan: {danger: 0, freak: 0, savior: 0, superior: 0, mundane: 1, abilities: 3, mask_label: danger}}
      - {by: Jan, move: starting-influence, answers: {teammates: [Bo]}, expect: refused}
      - {by: Jan, move: starting-influence, answers: {teammates: [Bo, Di]}, expect: {Jan: {influenced_by: [Bo, Di]}}}

  - name: the swap comes once a session, and every unmasking marks potential
    cast: {Jan: {moves: [the-mask], mask_label: freak, freak: -2, mundane: 3}}
    play:
      - {by: Jan, move: the-mask, picks: {Jan: [1]}, expect: {Jan: {freak: 3, mundane: -2, conditions: []}}}
      - {mark: scene}
      - {by: Jan, move: the-mask, expect: {Jan: {freak: 3, potential: 1}}}
      - {by: Jan, move: the-mask, expect: {Jan: {potential: 2}}}
      - {mark: session-start}
      - {by: Jan, move: the-mask, picks: {Jan: [1]}, expect: {Jan: {freak: -2, mundane: 3}}}

  - name: a vow outlasts scenes, presses in each, and ends when it is kept
    cast: {Jan: {moves: [game-face]}}
    play:
      - {by: Jan, move: game-face, answers: {vow: Save Mia, condition: angry}, expect: {Jan: {conditions: [angry]}}}
      - {by: Jan, stat: freak, dice: [4, 4], expect: {total: 8}}
      - {mark: scene}
      - {offers: [no closer], answers: {condition: guilty}, expect: {Jan: {conditions: [angry, guilty]}}}
      - {by: Jan, move: unleash-your-powers, use: [game-face], dice: [4, 5], expect: {total: 10}}
      - {mark: scene}
      - {offers: [no closer], answers: {condition: afraid}, expect: {Jan: {conditions: 3}}}
      - {by: Jan, move: game-face, picks: {Jan: [2]}, expect: {Jan: {potential: 1, conditions: 3}}}
      - {by: Jan, move: unleash-your-powers, dice: [5, 5], expect: {total: 10}}

  - name: accepting a Label gives +1 once, and potential or a cleared condition
    cast: {Jan: {moves: [i-am-what-you-see], conditions: [angry]}, Bo: {}}
    play:
      - {by: Jan, move: i-am-what-you-see, target: Bo, expect: {Jan: {potential: 0}}}
      - {by: Jan, stat: freak, dice: [4, 4], expect: {total: 8}}
      - {by: Jan, move: i-am-what-you-see, target: Bo, offers: [Accept], picks: {Jan: [2]},
         expect: {Jan: {potential: 0, conditions: []}}}
      - {by: Jan, stat: freak, dice: [4, 4], expect: {total: 9}}
      - {by: Jan, stat: freak, dice: [4, 4], expect: {total: 8}}

  - name: I'll Save You! needs no dice, whatever the Label
    cast: {Jan: {moves: [the-mask, ill-save-you], savior: -2, conditions: [insecure]}, Mia: {npc: true}}
    play:
      - {by: Jan, move: defend, target: Mia, with: [{move: ill-save-you, answers: {price: condition, condition: afraid}}],
         picks: {Jan: [1]}, expect: {band: 10+, GM: {team: 1}, Jan: {conditions: 2, potential: 0}}}
      - {by: Jan, move: defend, target: Mia, with: [{move: ill-save-you, answers: {price: unmask}}], offers: [did not know],
         expect: {band: 10+, Jan: {conditions: 2, potential: 1}}}

  - name: I'll Save You! also stops a teammate
    cast: {Jan: {moves: [ill-save-you], savior: -2}, Bo: {}, Mia: {npc: true}}
    play:
      - by: Bo
        move: directly-engage-a-threat
        target: Mia
        dice: [4, 4]
        with: [{by: Jan, move: defend-against-a-teammate, target: Mia, with: [{move: ill-save-you, answers: {price: condition}}]}]
        expect: {total: 6, Jan: {conditions: 1}}

  - name: the trap rolls the mask's Label, and the civilian rolls Mundane
    cast:
      Jan: {moves: [the-mask, dangerous-web, mild-mannered, secret-identity], mask_label: superior, superior: 2, mundane: 1,
            obligations: [Homework, Housework, Chess club]}
      Rex: {npc: true}
    play:
      - {by: Jan, move: dangerous-web, target: Rex, dice: [3, 4], expect: {total: 9}}
      - {by: Jan, move: dangerous-web, target: Rex, dice: [4, 4], expect: {total: 10}}
      - {by: Jan, move: unleash-your-powers, use: [dangerous-web], dice: [4, 5], expect: {total: 10}}
      - {by: Jan, move: mild-mannered, target: Rex, dice: [3, 3], picks: {Jan: [3]}, expect: {band: 7-9}}
      - {by: Jan, move: secret-identity, dice: [4, 4], answers: {lapsed: Homework}, expect: {band: 7-9}}
      - {by: Jan, move: secret-identity, dice: [2, 3], answers: {biting: [Homework, Chess club]}, expect: {Jan: {potential: 1}}}

  - name: the team moves
    cast:
      Jan: {moves: [the-mask, janus-share-a-triumphant-celebration, janus-share-a-vulnerability], mask_label: danger, mundane: 2,
            conditions: [guilty]}
      Bo: {}
      Cy: {}
    play:
      - {by: Jan, move: janus-share-a-triumphant-celebration, target: Bo, answers: {seen: mask},
         expect: {Jan: {potential: 1, conditions: [], influence: []}}}
      - {by: Jan, move: janus-share-a-triumphant-celebration, target: Bo, answers: {seen: person}, offers: [Unmask, did not know],
         expect: {Jan: {potential: 2, influence: [Bo]}}}
      - {by: Jan, move: janus-share-a-vulnerability, target: Bo, expect: {Jan: {mundane: 3, danger: -1}, Bo: {influence: [Jan]}}}
      - {by: Jan, move: janus-share-a-vulnerability, target: Cy,
         expect: {Jan: {mundane: 3, danger: -1, conditions: 1}, Cy: {influence: [Jan]}}}

  - name: a Janus changes the mask's Label and takes drives, and cannot rearrange
    cast: {Jan: {playbook: janus, moves: [the-mask, dangerous-web], mask_label: danger, advances_due: 3}, Rex: {npc: true}}
    play:
      - {by: Jan, move: advance, answers: {taken: rearrange}, expect: refused}
      - {by: Jan, move: advance, answers: {taken: janus.rearrange, new_label: savior}, expect: {Jan: {savior: 1, danger: 0}}}
      - {by: Jan, move: dangerous-web, target: Rex, dice: [3, 3], expect: {total: 7}}
      - {by: Jan, move: advance, answers: {taken: janus.drives}, expect: {Jan: {drives: 4}}}

  - name: a borrowed trap asks for a mask's Label
    cast: {Bo: {playbook: nova, freak: 2, advances_due: 1}, Rex: {npc: true}}
    play:
      - {by: Bo, move: advance, answers: {taken: nova.borrowed-move, new_move: dangerous-web, mask_label: freak}}
      - {by: Bo, move: dangerous-web, target: Rex, dice: [3, 3], expect: {total: 8}}
