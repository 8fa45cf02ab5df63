playbooks:
  legacy:
    name: The Legacy
    about: >-
      Great heroes wore this name before you. The whole city, and the whole family, is waiting to see how you
      measure up.
    names: [Meridian, Young Sentinel, Silver Comet, Aegis, Nightwatch, Torchbearer, Valiant IV, Zephyr]
    looks:
      Clothes: [cosy, regulation blazer, old-fashioned, the latest thing]
      Costume: [updated, as it always was, your own design, handed down]
      Emblem: [a beast, an initial, a plain shape, none]
    stats: {danger: -1, freak: 0, savior: 2, superior: 0, mundane: 1}
    sheet:
      suite:
        type: text
        label: Your line's powers
        choices: &suites
          champion: Champion
          speedster: Speedster
          vigilante: Vigilante
          demigod: Demigod
          shadow: Shadow
    ask:
      suite: &which-suite {one_of: Which powers run in your line?, choices: *suites}
      abilities:
        some_of: Those that you have so far
        among: catalogue.ability where suite has it.group
        min: 3
        max: 3
      story_1: {text: When were you given the name?, into: backstory, optional: true}
      story_2: {text: What is your line's finest deed?, into: backstory, optional: true}
      story_3: {text: What do people think of your line?, into: backstory, optional: true}
      story_4: {text: How much of your heroism is for the family?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight: {text: The team's first fight won a veteran hero's respect. Whose?, into: backstory, optional: true}
    do: {call: start-with-influence, with: {teammates: 99}}  # all of them
    bonds:
      - You and ___ were caught at something that disgraced the family name.
      - ___ is keeping one of your line's great secrets, because you trusted them with it.
    advances:
      own-move: {text: Another Legacy move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, do: {call: borrowed-move}}
      sanctuary: {text: The Doomed's Sanctuary, do: {add: [sanctuary], to: moves}}
      whole-suite:
        text: The last two of your line's powers
        do:
          - {keep: true, ask: {suite: *which-suite}, if: not you.suite}  # for someone who came from another playbook
          - {add: catalogue.ability where you.suite has it.group, to: abilities}
    pick: 2
    moves:
      whenever-time-passes:
        name: Whenever Time Passes
        group: Extras
        starting: true
        learnable: false
        trigger: When time passes, and your legacy weighs up what you have done
        text: The other players answer three questions. Each no is -1.
        sheet:
          legacy_active: {type: person, label: Still a big name}
          legacy_retired: {type: person, label: Retired and hard to please}
          legacy_heir: {type: person, label: Next in line}
          legacy_foe: {type: person, label: The old enemy}
        ask:
          members:
            some_of: Which members of your line will you name?
            choices: {active: A big name, retired: A retired one, heir: The next in line, foe: The old enemy}
            min: 2
            max: 4
          legacy_active: {one_of: Who is still a big name?, among: npcs, write_in: true, if: members has 'active'}
          legacy_retired:
            {one_of: "Who has retired, and is hard to please?", among: npcs, write_in: true, if: members has 'retired'}
          legacy_heir: {one_of: Who might be next in line?, among: npcs, write_in: true, if: members has 'heir'}
          legacy_foe:
            {one_of: "Who is the line's worst enemy, and still free?", among: npcs, write_in: true, if: members has 'foe'}
        inputs:
          traditions: {yes_no: You have kept its traditions, default: true}
          image: {yes_no: You have kept up its good name, default: true}
          pride: {yes_no: You have given its members cause for pride, default: true}
        roll:
          stat: savior
          modifiers:
            - {label: Traditions broken, plus: -1, if: not traditions}
            - {label: Name tarnished, plus: -1, if: not image}
            - {label: No cause for pride, plus: -1, if: not pride}
        results:
          hit: One of them gives you real support, an opening or an edge.
          7-9: Another is unhappy with you, and will let you know.
          6-: You have set them all off. Several will be interfering in your life.

      fight-the-good-fight:
        name: Fight the Good Fight
        like: directly-engage-a-threat
        trigger: When you engage a threat, but hold back your full strength
        text: Roll Savior. You cannot choose to awe, startle or scare them.
        target: Who or what?
        roll: savior
        options:
          resist: {text: Dodge or withstand their blows, if: not picked has 'resist'}
          take: {text: Get something away from them, if: not picked has 'take'}
          opportunity:
            text: Make an opening for your allies
            if: not picked has 'opportunity'
            do: {offer: "The opening is a boost: add a Team", by: gm, do: {add: 1, to: table.team}}

      i-know-what-i-am:
        name: I Know What I Am
        text: >-
          Once a scene, defending a teammate lets you shift Savior up and another Label down, on any result. The
          pool then gains a Team.
        sheet:
          knew_yourself: {type: flag, label: Used this scene, resets: scene}
        changes:
          - moves: [defend]
            if: not (knew_yourself or locked has 'savior')
            after:
              offer: "You defended a teammate: shift Savior up, and add a Team"
              do:
                - {stop: That has been used in this scene., if: knew_yourself}
                - {stop: Savior is locked., if: locked has 'savior'}
                - {set: knew_yourself, to: true}
                - {add: 1, to: table.team}
                - {call: choose-shift, with: {rising: "'savior'"}}

      words-of-the-past:
        name: Words of the Past
        trigger: When you bring a problem to an elder, or to another of your line
        text: >-
          Ask one question. They answer truly, and say what you should do. Heed them for +1 ongoing, or mark
          potential by going another way.
        target: Whom do you ask?
        do:
          - {offer: Heed them, either: advice, do: {ongoing: 1, when: "you do as {target} said"}}
          - {offer: Go another way, either: advice, do: {add: 1, to: potential}}

      the-legacy-matters:
        name: The Legacy Matters
        trigger: When Influence passes either way between you and one of your line, or one of them shifts your Labels
        text: >-
          You have +1 forward, and mark potential. With the members named on your sheet, the Influence moves do this
          for you. Make this move for anyone else of your line, or for any other shift that one of them causes.
        do: [{add: 1, to: potential}, forward: 1]

      never-give-up-never-surrender:
        name: Never Give Up, Never Surrender
        like: take-a-powerful-blow
        trigger: When someone far mightier than you lands a powerful blow
        text: Make this move in place of Take a Powerful Blow. High is good here.
        roll: savior
        bands: {10+: Strong hit, 7-9: Weak hit, 6-: Miss}
        miss: 6-
        results:
          hit: [You stay on your feet. Choose one., choose: 1]
          7-9: [It also costs you a condition., call: mark-condition]
          6-: You are flattened, but it leaves them unsteady and exposed.
        options:
          opening: You have an opening against them
          rally: {text: "The sight of you rising lifts the others: add a Team", do: {add: 1, to: table.team}}
          attention: They stay fixed on you

      symbol-of-authority:
        name: Symbol of Authority
        trigger: When you command an NPC in a name that they acknowledge
        target: Whom?
        requires: [{need: target.npc, else: It works only on NPCs.}]
        roll: savior
        results:
          10+: [You have +1 forward against them., {forward: 1, against: target}]
          hit: [They choose one., {choose: 1, by: gm}]
          6-: ["They suit themselves, and you have -1 forward against them.", {forward: -1, against: target}]
        options:
          obey: They obey
          yield: They stand aside
          attack: They attack, from a poor position
          freeze: They freeze

      legacy-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: >-
          Say whether they are your equal. If so, you mark potential and they gain Influence over you. If not, Superior shifts
          up and another Label down.
        target: With whom?
        inputs:
          equal: {yes_no: You call them your equal}
        do:
          - if: equal
            do: [{add: 1, to: potential}, call: give-influence]
            else: {call: choose-shift, with: {rising: "'superior'"}}

      legacy-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          Confide a secret of your line, which may be how you really feel about it. They gain Influence over you,
          and you clear a condition.
        target: Whom?
        do: [call: give-influence, call: clear-condition]

      legacy-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you make the name your own
        text: >-
          Every power of your line answers you. You win where no one could, and outdo all who came before. They will expect
          even more of you now.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

procedures:
  # Called when Influence passes between you and the target, or the target shifts your Labels.
  legacy-may-matter:
    do:
      - if: pc and target and moves has 'the-legacy-matters'
        do:
          - if: target == legacy_active or target == legacy_retired or target == legacy_heir or target == legacy_foe
            do: ["The legacy matters to {you}.", {add: 1, to: potential}, forward: 1]

catalogue:
  ability:
    eye-beams: {name: Eye beams, group: Champion}
    invincibility: {name: Invincibility, group: Champion}
    flight: {name: Flight, group: Champion}
    super-strength: {name: Super strength, group: Champion}
    super-senses: {name: Super senses, group: Champion}
    air-manipulation: {name: Air manipulation, group: Speedster}
    speed-phasing: {name: Phasing at speed, group: Speedster}
    regeneration: {name: Regeneration, group: Speedster}
    speed-learning: {name: Speed-learning, group: Speedster}
    super-speed: {name: Super speed, group: Speedster}
    athletic-perfection: {name: Athletic perfection, group: Vigilante}
    fearsome-reputation: {name: A fearsome reputation, group: Vigilante}
    deduction: {name: Brilliant deduction, group: Vigilante}
    gadgetry: {name: Gadgetry, group: Vigilante}
    intimidation: {name: Intimidation, group: Vigilante}
    divine-armor: {name: Divine armor, group: Demigod}
    godlike-beauty: {name: Godlike beauty, group: Demigod}
    legendary-speed: {name: Legendary speed, group: Demigod}
    magic-weaponry: {name: Magic weaponry, group: Demigod}
    mythic-might: {name: Mythic might, group: Demigod}
    mind-clouding: {name: Mind-clouding, group: Shadow}
    shadow-cloak: {name: A cloak of shadow, group: Shadow}
    shadow-control: {name: Shadow control, group: Shadow}
    shadow-portals: {name: Shadow portals, group: Shadow}
    shadow-senses: {name: Shadow senses, group: Shadow}

ready_made:
  meridian:
    name: Meridian
    about: The fourth to carry the name, and the first who cannot yet fly.
    answers: {playbook: legacy, look_1: regulation blazer, look_2: handed down, look_3: a plain shape,
              raised: superior, real_name: Celeste Okafor, suite: champion,
              abilities: [super-strength, invincibility, super-senses], moves: [fight-the-good-fight, never-give-up-never-surrender],
              members: [active, retired], legacy_active: High Noon, legacy_retired: Grandmother Okafor}
