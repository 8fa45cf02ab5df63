playbooks:
  bull:
    name: The Bull
    about: Somebody built you to win fights, and you do. Only a very few get to see how much you feel.
    names: [Anvil, Wrecker, Haymaker, Brick, Mastiff, Ram, Sledge, Unit Nine]
    looks:
      Hands: [rough, grimy, not quite human, split at the knuckles]
      Clothes: [oversized, torn, stained, everyday]
      Costume: [bare-bones, hard to forget, outrageous, none]
    stats: {danger: 2, freak: 1, savior: -1, superior: 1, mundane: -1}
    values: {abilities: [superhuman-toughness, incredible-strength, unique-fighting-skill]}
    ask:
      story_1: {text: Who made you into a weapon?, into: backstory, optional: true}
      story_2: {text: How did you get away?, into: backstory, optional: true}
      story_3: {text: Which non-teammate does their best to look after you?, into: backstory, optional: true}
      story_4: {text: What makes you want to be a hero?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight:
        text: The team's first fight brought down a real menace. What was it?
        into: backstory
        optional: true
    bonds:
      - text: Your love is ___, who has heard the worst of what was done to you.
        do:
          - &relationship {new: relationship, to: relationships, with: {name: sentence, partner: target}}
          - {set: love, to: target}
          - {add: you, to: target.influence}
      - text: Your rival is ___, who tried to rein you in when it counted.
        do: [*relationship, {set: rival, to: target}, {add: you, to: target.influence}]
    advances:
      own-move: {text: Another Bull move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, times: 2, do: {call: borrowed-move}}
      roles:
        text: Two more roles for The Bull's Heart
        do:
          keep: true
          ask:
            roles:
              some_of: Which two?
              among: (all_moves where it.group == 'Roles') - moves
              min: 2
              max: 2
              into: moves
    pick: 2
    moves:
      the-bulls-heart:
        name: The Bull's Heart
        group: Extras
        starting: true
        learnable: false
        trigger: When your heart settles on a new love or a new rival
        text: >-
          You have one of each, and may change either whenever you like. The new one gains Influence over you. You have +1 on
          whatever would impress your love or thwart your rival.
        house: ["Making your love your rival, or the reverse, swaps the two, and both gain Influence over you."]
        sheet:
          love: {type: person}
          rival: {type: person}
        ask:
          role: {one_of: What will you be to your love and rival?, among: all_moves where it.group == 'Roles', into: moves}
        changes: [{when: it impresses your love or thwarts your rival, plus: 1}]
        target: Who?
        do: {call: change-of-heart}

      defender:
        name: Defender
        group: Roles
        learnable: false
        text: Leaping in to defend your love or rival in a fight, you roll Danger.
        changes:
          - moves: [defend]
            if: not (everyone - love - rival) has target
            stat: danger
            when: you leap in for your love or rival

      friend:
        name: Friend
        group: Roles
        learnable: false
        text: >-
          Mark potential on any hit to Comfort or Support between you and your love or rival, whichever of you
          rolls.
        changes:
          - {moves: [comfort-or-support], if: (love + rival) has target, results: {hit: {add: 1, to: potential}}}
          - moves: [comfort-or-support]
            whose: against
            if: (bearer.love + bearer.rival) has you
            results: {hit: {add: 1, to: target.potential}}

      listener:
        name: Listener
        group: Roles
        learnable: false
        text: >-
          Piercing your love's or rival's mask, you may trade one more question for one of theirs, on any result and
          any subject.
        changes:
          - moves: [pierce-the-mask]
            if: (love + rival) has target
            after: {offer: Trade a question, do: "{target} asks {you} anything, and then {you} asks one back."}

      enabler:
        name: Enabler
        group: Roles
        learnable: false
        text: Provoking your love or rival into something reckless, you roll Danger.
        changes:
          - moves: [provoke-someone]
            if: not (everyone - love - rival) has target
            stat: danger
            when: you egg your love or rival on

      thick-and-thin-skinned:
        name: Thick and Thin Skinned
        text: While you are Angry, you have +1 to Unleash Your Powers.
        changes: [{moves: [unleash-your-powers], if: conditions has angry, plus: 1}]

      youve-got-a-head-you-dont-need:
        name: You've Got a Head You Don't Need
        text: Provoking with open menace or a display of strength, you roll Danger.
        changes: [{moves: [provoke-someone], stat: danger, when: you use open menace}]

      punch-everyone:
        name: Punch Everyone
        trigger: When you hurl yourself into a fight with no thought for safety
        text: You may shift Danger up and another Label down.
        do: {call: choose-shift, with: {rising: "'danger'"}}

      there-when-it-matters:
        name: There When It Matters
        text: >-
          On a hit to Defend someone, your choice may be 1 hold. It brings you to their side when they are next in
          danger.
        hold_lasts: true
        spend: You turn up where they are in danger, ready to help.
        changes:
          - moves: [defend]
            options:
              hold:
                text: "Hold 1, to turn up when they are in danger later"
                do: {hold: 1, about: target, of: there-when-it-matters}

      in-a-china-shop:
        name: In a China Shop
        text: >-
          Engaging a threat, you may wreck much of your surroundings for one more choice from the list, on any
          result.
        changes:
          - moves: [directly-engage-a-threat]
            results:
              hit: &wreck {offer: Wreck your surroundings for one more choice, do: {choose: 1}}
              miss: *wreck

      physics-what-physics:
        name: Physics? What Physics?
        text: Unleashing your powers to crash through what should stop anyone, you roll Danger.
        changes: [{moves: [unleash-your-powers], stat: danger, when: you crash through an impassable barrier}]

      bull-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: >-
          With your love or rival, you mark potential and gain Influence over them. With anyone else, mark potential
          if you make them one.
        target: With whom?
        do:
          - if: (love + rival) has target
            do: [{add: 1, to: potential}, call: take-influence]
            else: {offer: "Make {target} your love or rival", do: [{add: 1, to: potential}, call: change-of-heart]}

      bull-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: They gain Influence over you. You have 2 hold, which helps their rolls as Team would.
        target: Whom?
        do: [{add: 2, to: "backing[target]"}, call: give-influence]

      back-them-up:
        name: Back Them Up
        group: Team
        like: spending-team
        starting: true
        learnable: false
        trigger: When you help someone who has seen your weakness, just after they roll
        text: Spend 1 of your hold for them in place of Team, and their roll has +1.
        sheet:
          backing: {type: map, of: people, values: number, min: 0, label: Hold to help}
        joins: {when: after}
        requires: [{need: "backing[roller] > 0", else: "You have no hold for {roller}."}]
        do: [{remove: 1, from: "backing[roller]"}, adjust: 1]

      bull-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you stop holding anything back
        text: >-
          All that fury and joy comes out at once, and no wall, tower or foe is left standing in your path. Afterwards, those
          who made you know just where you are.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

procedures:
  change-of-heart:
    do:
      - ask:
          place: {one_of: "What is {target} to you now?", choices: {love: My love, rival: My rival}}
      - {stop: "{target} is that already.", if: "you[place] == target"}
      - let: {displaced: "you[place]", swapping: (love + rival) has target}
      - {set: love, to: displaced, if: love == target}
      - {set: rival, to: displaced, if: rival == target}
      - {set: "you[place]", to: target}
      - call: give-influence
      - {call: give-influence, target: displaced, if: swapping and displaced}

catalogue:
  ability:
    superhuman-toughness: {name: Superhuman toughness, group: Bull}
    incredible-strength: {name: Incredible strength, group: Bull}
    unique-fighting-skill: {name: A way of fighting all your own, group: Bull}

ready_made:
  anvil:
    name: Anvil
    about: Raised in a shipyard laboratory, she now sleeps over a bakery and is learning to be gentle with bread.
    answers: {playbook: bull, look_1: split at the knuckles, look_2: oversized, look_3: bare-bones,
              raised: savior, real_name: Dot Kowalczyk, role: defender,
              moves: [in-a-china-shop, thick-and-thin-skinned], story_1: The Drydock Programme.}
