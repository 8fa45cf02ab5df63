playbooks:
  delinquent:
    name: The Delinquent
    about: Everyone has an opinion on what your powers are for. Somebody ought to spoil their day, and you are free.
    names: [Glitch, Truant, Jinx, Sidestep, Heckler, Smoke Bomb, Magpie, Loophole]
    looks:
      Eyes: [amused, seen it all, wary, spiteful]
      Clothes: [everyday, shredded, against the dress code, clashing]
      Costume: [torn up, made to be seen, a running joke, from a bargain bin, none]
    stats: {danger: 0, freak: 0, savior: -1, superior: 2, mundane: 1}
    ask:
      abilities: {some_of: Your abilities, among: catalogue.ability where it.group == 'Delinquent', min: 2, max: 2}
      story_1: {text: Where did your powers come from?, into: backstory, optional: true}
      story_2: {text: What is your idea of a good time?, into: backstory, optional: true}
      story_3: {text: Which non-teammate sees more in you than you see yourself?, into: backstory, optional: true}
      story_4: {text: What makes you want to be a hero?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight:
        text: "The team won its first fight by breaking big rules. Which, and whose?"
        into: backstory
        optional: true
    do: {call: start-with-influence, with: {teammates: 3}}
    bonds:
      - Half of your pranks are meant for ___ to notice.
      - ___ was your partner in a glorious stunt that broke several laws.
    advances:
      own-move: {text: Another Delinquent move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, times: 2, do: {call: borrowed-move}}
      two-labels:
        text: Two Labels gain +1 each
        do:
          - ask: {pair: {some_of: Which two?, among: "(stats - locked) where you[it] < 3", min: 2, max: 2}}
          - {add: 1, to: "you[first(pair)]"}
          - {add: 1, to: "you[first(pair - first(pair))]"}
    pick: 3
    moves:
      mary-contrary:
        name: Mary Contrary
        trigger: When you make it hard for someone who is piercing your mask, comforting you or provoking you
        joins: {when: after, moves: [pierce-the-mask, comfort-or-support, provoke-someone]}
        requires: [{need: roll_target == you, else: That roll was not made at you.}]
        roll:
          stat: superior
          modifiers: [{label: Influence, plus: 1, if: influence has roller}]
        results:
          hit: [Their roll has -2., adjust: -2]
          10+: [You also choose one., choose: 1]
          6-:
            - Their roll counts as a 10+, and they choose a condition for you to mark.
            - band: 10+
            - {call: mark-condition, with: {chooser: roller}}
        options:
          influence: {text: Gain Influence over them, do: {call: take-influence, target: roller}}
          clear: {text: Clear a condition, if: conditions, do: {call: clear-condition}}

      i-dont-care-what-you-think:
        name: I Don't Care What You Think!
        text: You have +2 to reject Influence.
        changes: [{moves: [rejecting-influence], plus: 2}]

      team-what-team:
        name: Team? What team?
        text: >-
          Spending Team selfishly lets you mark potential or clear a condition. Your first help with Team in each
          session gives you +1 forward.
        sheet:
          has_helped: {type: flag, label: Helped with Team this session, resets: session}
        changes:
          - {moves: [spending-team-selfishly], after: {call: clear-or-potential}}
          - {moves: [spending-team], if: not has_helped, after: [{set: has_helped, to: true}, forward: 1]}

      criminal-mind:
        name: Criminal Mind
        text: >-
          Assessing the situation, you may also ask a crook's question, on any result. Acting on the answer has the
          usual +1.
        changes:
          - moves: [assess-the-situation]
            results:
              hit: &crooks-question
                choose_up_to: 1
                label: Criminal Mind
                options:
                  loot: What could I use, or sell?
                  needle: What would most get under the skin of ___?
                  way: How do I best get in, or get by?
              miss: [*crooks-question, {ongoing: 1, when: you act on the answers}]

      troublemaker:
        name: Troublemaker
        like: spending-team
        trigger: When you help a teammate's roll by breaking things, laws or rules
        text: Spend 1 Team, and their roll has +2.
        joins: {when: after}
        costs: {table.team: 1}
        do: {adjust: 2}

      are-you-watching-closely:
        name: Are You Watching Closely?
        trigger: When you fool someone, or draw their eye away
        target: Whom?
        roll: superior
        results:
          hit: They fall for it, for now.
          10+: [Choose three., choose: 3]
          7-9: [Choose two., choose: 2]
          6-: [You are tangled in your own trick with no way out. Mark a condition., call: mark-condition]
        options:
          opening: It gives you an opening
          flaw: It lays bare a weak point
          confusion: They stay baffled for a good while
          clean: It does not come back on you

      delinquent-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: >-
          Ask whether you are cool. On a yes, you each gain Influence over the other. On a no, snub them on the spot or mark a
          condition. With a teammate, the pool gains a Team whatever they say.
        target: With whom?
        do:
          - &with-a-teammate
            if: target.pc
            do: {add: 1, to: table.team}
            else: {offer: "{target} is on the team: add a Team", do: {add: 1, to: table.team}}
          - {by: target, ask: {agrees: {yes_no: "Is {you} cool?"}}}
          - if: agrees
            do: [call: give-influence, call: take-influence]
            else: {choose: 1}
        options:
          spurn: Snub them on the spot
          condition: {text: Mark a condition, do: {call: mark-condition}}

      delinquent-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          They gain Influence over you. Ask who they wish you were, and mark potential if you let them see that person. With a
          teammate, the pool gains a Team.
        target: Whom?
        do:
          - *with-a-teammate
          - call: give-influence
          - {offer: "You show them that person: mark potential", do: {add: 1, to: potential}}

      delinquent-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you drop the act
        text: >-
          Show them a true hero, or someone willing to do what heroes will not. Whatever it takes, you save the day or finish a
          villain for good. Nobody will take you for a joker again.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

catalogue:
  ability:
    emotion-control: {name: Emotion control, group: Delinquent}
    gadgets-and-hacking: {name: Hacking and gadgetry, group: Delinquent}
    illusions: {name: Illusions and tricks, group: Delinquent}
    power-negation: {name: Power negation, group: Delinquent}
    psychic-weapons: {name: Psychic weapons, group: Delinquent}
    teleportation: {name: Teleportation, group: Delinquent}

ready_made:
  truant:
    name: Truant
    about: He has never been in a room that he could not leave, and has never left one quietly.
    answers: {playbook: delinquent, look_1: amused, look_2: against the dress code, look_3: from a bargain bin,
              raised: freak, real_name: Milo Reyes, abilities: [teleportation, illusions],
              moves: [mary-contrary, troublemaker, are-you-watching-closely], story_3: "My grandmother, against all the evidence."}
