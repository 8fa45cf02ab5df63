playbooks:
  janus:
    name: The Janus
    about: >-
      Classes, shifts and chores fill your days. At night there is the mask, and neither life will make room for the
      other.
    names: [Nightjar, Gecko, Red Moth, Alley Cat, Cipher, Silverfish, Understudy, Cricket]
    looks:
      Clothes: [dull, graceful, buttoned up, expensive]
      Costume: [an instant classic, head to toe, dazzling, showy]
      Mask: [blank, a helmet, a painted face, a domino, a deep hood, a whole other person]
    stats: {danger: 0, freak: -1, savior: 0, superior: 0, mundane: 1}
    values: {abilities: [heightened-physique]}
    ask:
      abilities:
        {some_of: Your other abilities, among: (catalogue.ability where it.group == 'Janus') - 'heightened-physique', min: 2, max: 2}
      story_1: {text: "What first made you wear the mask, and when?", into: backstory, optional: true}
      story_2: {text: Why must nobody know?, into: backstory, optional: true}
      story_3: {text: Which non-teammate knows both of your lives?, into: backstory, optional: true}
      story_4: {text: Who despises the masked you?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight:
        text: "The team's first fight saved someone who matters. Who, and why do they?"
        into: backstory
        optional: true
    do: {call: start-with-influence, with: {teammates: 2}}
    bonds:
      - ___ met the everyday you before the masked one.
      - ___ asked who you are under the mask, and you would not say.
    advances:
      own-move: {text: Another Janus move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, times: 2, do: {call: borrowed-move}}
      drives: {text: The Beacon's Drives, do: {add: [drives], to: moves}}
      rearrange:
        text: Your mask takes a new Label, which gains +1
        do:
          - ask: {new_label: {one_of: Your mask's new Label, among: stats - 'mundane' - mask_label}}
          - {set: mask_label, to: new_label}
          - {add: 1, to: "you[new_label]", if: not locked has new_label}
    pick: 2
    moves:
      the-mask:
        name: The Mask
        starting: true
        trigger: When you commit to one of your two lives, or let someone in on the secret
        text: Your mask stands for a Label other than Mundane.
        house: [The two Labels cannot swap if either is locked.]
        sheet:
          mask_label: &mask-label
            type: text
            label: Your mask's Label
            choices: &masks {danger: Danger, freak: Freak, savior: Savior, superior: Superior}
          mask_affirmed: {type: flag, label: Swapped this session, resets: session}
        ask:
          mask_label: &which-label {one_of: Which Label does your mask stand for?, choices: *masks}
        do: {choose: 1}
        options:
          affirm:
            text: Once a session, affirm either life, and swap Mundane with your mask's Label
            if: not (mask_affirmed or locked has 'mundane' or locked has mask_label)
            do: [{set: mask_affirmed, to: true}, {call: swap-labels, with: {one: "'mundane'", other: mask_label}}]
          reveal:
            text: "Show who you are to someone who did not know, and mark potential"
            do: {add: 1, to: potential}

      secret-identity:
        name: Secret Identity
        group: Extras
        starting: true
        learnable: false
        trigger: When time passes, and your three obligations come due
        sheet:
          obligations: {type: list}
        ask:
          obligations:
            some_of: Your obligations
            choices: [Coffee bar, Internship, Front of house, Shop floor, Deliveries, Burger counter, Babysitting, Washing dishes,
                      Help desk, Waiting tables, Homework, A sports team, Chess club, Camera club, Student council,
                      Nursing someone, Housework, The bills, Raising a sibling, A sweetheart, A best friend, Staying popular,
                      A close relative, A teacher or coach]
            write_in: true
            min: 3
            max: 3
        roll: mundane
        results:
          hit: You are keeping up, and one obligation brings you an opening or an edge.
          7-9:
            - You have let one slide, and you say which.
            - ask: {lapsed: {one_of: Which have you let slide?, among: obligations}}
          6-:
            - You have badly neglected your everyday life. The GM picks two obligations that catch up with you.
            - {by: gm, ask: {biting: {some_of: "Which two catch up with {you}?", among: obligations, min: 2, max: 2}}}

      game-face:
        name: Game Face
        trigger: When you vow to rescue someone or bring down a dreadful foe, and when you see it through
        text: >-
          The vow costs a condition, and gives +1 to every roll that goes straight at it. Each scene that brings it no closer
          costs another condition. Keeping it marks potential.
        sheet:
          vow: {type: text, label: Your vow}
          vow_renewed: {type: flag, resets: scene, edit: rules}
        changes: [{if: vow, when: you go straight at your vow, plus: 1}]
        do: {choose: 1}
        options:
          commit:
            text: Make a vow
            if: not vow
            do:
              - {set: vow_renewed, to: true}
              - {keep: true, ask: {vow: {text: What do you vow?}}}
              - call: mark-condition
          fulfil: {text: You have kept your vow, if: vow, do: [{set: vow, to: nobody}, {add: 1, to: potential}]}
        triggers:
          # A new scene resets `vow_renewed`.
          vow-presses:
            when: vow and not vow_renewed
            do:
              - {set: vow_renewed, to: true}
              - offer: "{you}'s vow came no closer: they mark a condition"
                by: gm
                do: {call: mark-condition, for: you}

      i-am-what-you-see:
        name: I Am What You See
        trigger: When you talk over who you are with someone
        text: >-
          Their player says truthfully which Label they would put on you. Accept it for +1 forward, and to mark potential or
          clear a condition.
        house: ["Accepting it shifts no Label by itself. If they have Influence, make Accepting Influence too."]
        target: With whom?
        do: {offer: Accept what they say, do: [forward: 1, call: clear-or-potential]}

      mild-mannered:
        name: Mild-Mannered
        trigger: When you play the harmless civilian to fool someone or get by them
        target: Whom?
        roll: mundane
        results:
          hit: They believe the act.
          7-9: [Choose one., choose: 1]
          6-: One of your everyday obligations turns up at the worst time.
        options:
          watched: They keep an eye on you
          evidence: You drop something that could give you away
          fool: You have to humiliate yourself to be convincing

      ill-save-you:
        name: I'll Save You!
        trigger: When you defend someone whom you love, at any price
        text: Unmask before an onlooker, or mark a condition. Your Defend counts as a 12+, with no roll.
        joins: {when: before, whose: own, moves: [defend]}
        inputs:
          price: {one_of: What do you pay?, choices: {unmask: Unmask before an onlooker, condition: Mark a condition}}
        do:
          - band: 10+
          - {call: mark-condition, for: you, if: price == 'condition'}
          - offer: "They did not know: mark potential"
            if: price == 'unmask' and moves has 'the-mask'
            do: {add: 1, to: potential}

      dangerous-web:
        name: Dangerous Web
        trigger: When you spring a trap that you laid with your powers
        text: Roll your mask's Label.
        sheet: {mask_label: *mask-label}
        when_learned: {keep: true, ask: {mask_label: *which-label}, if: not mask_label}
        target: On whom?
        roll: {stat_from: mask_label}
        results:
          hit: They walk right in, and you have an opening against them.
          10+: [You have +1 forward to use it., {forward: 1, when: you use the opening}]
          6-: The trap makes things far more dangerous than you meant.

      janus-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: >-
          Ask which of you they see. If it is the masked hero, clear a condition and mark potential. If it is the one inside,
          you may unmask to gain Influence over them.
        target: With whom?
        do:
          - by: target
            ask: {seen: {one_of: "Who is {you} to you?", choices: {mask: The masked hero, person: The one inside}}}
          - if: seen == 'mask'
            do: [{add: 1, to: potential}, call: clear-condition]
            else:
              offer: "Unmask, and gain Influence over {target}"
              do:
                - call: take-influence
                - {offer: "They did not know: mark potential", if: moves has 'the-mask', do: {add: 1, to: potential}}

      janus-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          Confide something about the real you. They gain Influence over you. Mundane shifts up, and your mask's
          Label down.
        target: Whom?
        do:
          - {call: shift-labels, with: {up: "'mundane'", down: mask_label}}
          - call: give-influence

      janus-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you see that the hero was never the mask
        text: With your face bare, you do what cannot be done and save everyone. Pray that no enemy was looking.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

catalogue:
  ability:
    heightened-physique: {name: "Heightened agility, strength and toughness", group: Janus}
    energy-absorption: {name: Energy absorption, group: Janus}
    substance-mimicry: {name: Substance mimicry, group: Janus}
    impossible-mobility: {name: Impossible mobility, group: Janus}
    vermin-control: {name: Control of insects or rodents, group: Janus}
    supernatural-senses: {name: Supernatural senses, group: Janus}
    webs-or-venom: {name: "Webs, venom or grown bone", group: Janus}

ready_made:
  nightjar:
    name: Nightjar
    about: He delivers noodles until ten and patrols until two, and there is a chemistry test at eight.
    answers: {playbook: janus, look_1: dull, look_2: head to toe, look_3: a deep hood,
              raised: savior, real_name: Wen Tao, abilities: [impossible-mobility, supernatural-senses],
              mask_label: savior, obligations: [Deliveries, Homework, Raising a sibling], moves: [game-face, mild-mannered]}
