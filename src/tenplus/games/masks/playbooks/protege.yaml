playbooks:
  protege:
    name: The Protégé
    about: A veteran hero picked you, and has trained you hard. Do you want to turn into them?
    names: [Fledgling, Squire, Vixen, Ricochet, Ensign, Shrike, Second Shadow, Cadet]
    looks:
      Body: [a runner's, small and solid, wiry, powerful]
      Clothes: [regulation blazer, everyday, on trend, roomy]
      Costume: [bright, a copy of your mentor's, armored, bare-bones]
    stats: {danger: -1, freak: 0, savior: 1, superior: 2, mundane: 0}
    sheet:
      mentor_abilities: {type: list, of: ability, label: Your mentor's abilities}
    ask:
      shared_ability:
        one_of: An ability that you and your mentor share
        among: catalogue.ability where it.group == 'Protégé'
        into: abilities
      own_ability:
        one_of: One that only you have
        among: (catalogue.ability where it.group == 'Protégé') - shared_ability
        into: abilities
      mentor_ability:
        one_of: One that only your mentor has
        among: (catalogue.ability where it.group == 'Protégé') - shared_ability - own_ability
        into: mentor_abilities
      demeanor:
        one_of: How do you come across?
        choices: {playful: "Playful: two teammates have Influence over you", business: "All business: none do"}
      story_1: {text: Where did you and your mentor meet?, into: backstory, optional: true}
      story_2: {text: "What made you take up their training, and when?", into: backstory, optional: true}
      story_3: {text: What made them take you on?, into: backstory, optional: true}
      story_4: {text: Which other non-teammate knows of it?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight:
        text: "The team stayed in touch after its first fight. Why, and how?"
        into: backstory
        optional: true
    do:
      - {add: shared_ability, to: mentor_abilities}
      - {call: start-with-influence, with: {teammates: 2}, if: demeanor == 'playful'}
    bonds:
      - You had worked with ___ before there was any team.
      - Your mentor has doubts about ___, and wants you to watch them.
    advances:
      own-move: {text: Another Protégé move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, do: {call: borrowed-move}}
      mentor-label:
        text: One of your mentor's two Labels gains +2
        do:
          - ask: {raised: {one_of: Which Label?, among: (embodies + denies) - locked}}
          - {add: 2, to: "you[raised]"}
      resources:
        text: Up to four more of your mentor's resources
        do:
          keep: true
          ask: {more: {some_of: More resources, among: catalogue.resource - resources, max: 4, into: resources}}
    pick: 3
    moves:
      mentor:
        name: Mentor
        group: Extras
        starting: true
        learnable: false
        text: >-
          Your mentor made you what you are, and has firm ideas about what comes next. They embody one Label, and
          deny another.
        sheet:
          mentor: {type: person}
          embodies: &embodies
            type: text
            label: Your mentor embodies
            choices: &labels {danger: Danger, freak: Freak, savior: Savior, superior: Superior, mundane: Mundane}
          denies: &denies {type: text, label: Your mentor denies, choices: *labels}
          resources: {type: list, of: resource}
        ask:
          mentor: {one_of: Who is your mentor?, among: npcs, write_in: true}
          embodies: {one_of: Which Label does your mentor embody?, among: stats}
          denies: &ask-denies {one_of: Which does your mentor deny?, among: stats - embodies}
          resources: {some_of: Things that they gave the team, among: catalogue.resource, max: 3}

      been-reading-the-files:
        name: Been Reading the Files
        trigger: When you first meet something superhuman that you judge important
        roll: superior
        results:
          hit: Share one key fact that you remember from your mentor's records. The GM says whether anything has changed.
          10+: The GM also gives a true answer to one further question.
          6-: Nothing that you have read covers this, and the GM says why.

      captain:
        name: Captain
        text: When you lead the team into battle, the pool gains 1 more Team, and you have +1 forward.
        changes:
          - moves: [enter-battle-as-a-team]
            whose: any
            if: target == bearer
            after: [{add: 1, to: table.team}, {forward: 1, for: target}]

      venting-frustration:
        name: Venting Frustration
        text: While Angry, you may engage a threat with your mentor's denied Label, which clears Angry.
        sheet: {denies: *denies}
        when_learned: {keep: true, ask: {denies: *ask-denies}, if: not denies}
        changes:
          - moves: [directly-engage-a-threat]
            if: conditions has angry
            when: you vent your anger
            stat_from: denies
            after:
              if: stat == denies
              do: [{remove: angry, from: conditions}, {remove: angry, from: relieved}]

      fireside-chat:
        name: Fireside Chat
        trigger: When you go to your mentor for advice
        text: Roll their embodied Label.
        sheet: {embodies: *embodies}
        when_learned: &learn-embodies
          if: not embodies
          keep: true
          ask: {embodies: {one_of: Which Label does your mentor embody?, among: stats - denies}}
        roll: {stat_from: embodies}
        results:
          10+:
            - They give you a plan. Following it marks potential, and gives +1 ongoing until it is done.
            - offer: Follow their advice
              do: [{add: 1, to: potential}, {ongoing: 1, when: you follow your mentor's advice}]
          7-9:
            - They give you a plan, and you have +1 forward if you stick to it.
            - {forward: 1, when: you do it your mentor's way}
          6-:
            - A crisis has all their attention. The GM chooses a condition for you.
            - {call: mark-condition, with: {chooser: gm}}

      be-mindful-of-your-surroundings:
        name: Be Mindful of Your Surroundings
        text: Assessing the situation ahead of a fight, you ask one more question, on any result.
        changes:
          - moves: [assess-the-situation]
            when: the fight has not begun
            results:
              hit: [Ask one more., choose: 1]
              miss: [Ask one all the same., choose: 1, {ongoing: 1, when: you act on the answers}]

      heroic-tradition:
        name: Heroic Tradition
        text: Comforting someone with what your mentor would say, you may roll your mentor's embodied Label.
        sheet: {embodies: *embodies}
        when_learned: *learn-embodies
        changes: [{moves: [comfort-or-support], stat_from: embodies, when: you say what your mentor would}]

      protege-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: >-
          Ask whether you have led well, or pulled your weight. On a yes, mark potential, and your mentor's Influence over you
          ends. On a no, your mentor gains it, and your next roll of their embodied Label has +1.
        target: With whom?
        sheet:
          chastened: {min: 0, label: Forward with the embodied Label}
        changes:
          - {label: Your mentor's way, if: chastened and stat == embodies, plus: chastened, after: {set: chastened, to: 0}}
        do:
          - {by: target, ask: {agrees: {yes_no: "Has {you} led well, or pulled their weight?"}}}
          - if: agrees
            do: [{add: 1, to: potential}, {call: cancel-influence, target: mentor, if: mentor}]
            else: [{add: 1, to: chastened}, {call: give-influence, target: mentor, if: mentor}]

      protege-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          Confide a secret of your mentor's, or how you feel about them. The listener gains Influence over you, and
          the pool gains a Team.
        target: Whom?
        do: [{add: 1, to: table.team}, call: give-influence]

      protege-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you settle whether you are your mentor's heir or your own person
        text: >-
          All that they can do, you can, and you succeed where they never did. Either way, things between you will
          have changed.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

kinds:
  resource: {name: Resource, fixed: true}

catalogue:
  ability:
    body-elasticity: {name: Body elasticity, group: Protégé}
    detective-skills: {name: Detective skills, group: Protégé}
    elemental-control: {name: Elemental control, group: Protégé}
    intimidation-and-fear: {name: Fear and intimidation, group: Protégé}
    hacking: {name: Hacking, group: Protégé}
    impossible-fighting-skills: {name: Impossible fighting skills, group: Protégé}
    power-mimicry: {name: Power mimicry, group: Protégé}
    powerful-armor: {name: Powerful armor, group: Protégé}
    stealth: {name: Stealth, group: Protégé}
    superhuman-physique: {name: Superhuman physique, group: Protégé}
    telepathy-or-telekinesis: {name: Telepathy or telekinesis, group: Protégé}
    weapons-and-gadgets: {name: Weapons and gadgets, group: Protégé}
  resource:
    badges: {name: Badges of authority}
    chem-lab: {name: A chem lab}
    communicators: {name: Communicators}
    false-identities: {name: False identities}
    hidden-base: {name: A hidden base}
    last-resort: {name: A weapon of last resort}
    med-lab: {name: A med lab}
    robots: {name: Simple robots}
    security: {name: Security systems}
    supercomputer: {name: A supercomputer}
    surveillance: {name: Surveillance equipment}
    teleportal: {name: A teleportal}
    vehicle: {name: A vehicle}

ready_made:
  shrike:
    name: Shrike
    about: She has had a plan for every disaster since she was eleven, and none for a free weekend.
    answers: {playbook: protege, look_1: wiry, look_2: regulation blazer, look_3: armored,
              raised: danger, real_name: Priya Raman, shared_ability: detective-skills, own_ability: hacking,
              mentor_ability: intimidation-and-fear, demeanor: business, mentor: The Grey Heron, embodies: superior,
              denies: mundane, resources: [hidden-base, communicators], moves: [captain, been-reading-the-files, fireside-chat]}
