playbooks:
  beacon:
    name: The Beacon
    about: >-
      Little or nothing in the way of powers, and nobody made you come. You are here because this is the best thing
      ever.
    names: [Kestrel, Jackknife, Pennant, Hopscotch, Lark, Trickshot, Rookie, Sparkler]
    looks:
      Face: [a ready grin, wide-eyed, easy to forget, good-looking]
      Clothes: [on trend, cosy, plain, thrown on]
      Costume: [eye-catching, sharply cut, far too loud, an instant classic]
    stats: {danger: -1, freak: -1, savior: 2, superior: 0, mundane: 2}
    ask:
      abilities: {some_of: Your abilities, among: catalogue.ability where it.group == 'Beacon', min: 2, max: 2}
      story_1: {text: Where did your skills come from?, into: backstory, optional: true}
      story_2: {text: What was your first day in costume?, into: backstory, optional: true}
      story_3: {text: Which non-teammate says that you should quit?, into: backstory, optional: true}
      story_4: {text: What makes you want to be a hero?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight:
        text: The team's first fight left clues to something larger. What were they?
        into: backstory
        optional: true
    do: {call: start-with-influence, with: {teammates: 3}}
    bonds:
      - You think that ___ is the greatest, and tag along whenever you can.
      - You will not feel like the real thing until you have impressed ___.
    advances:
      own-move: {text: Another Beacon move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, times: 3, do: {call: borrowed-move}}
    pick: 2
    moves:
      drives:
        name: Drives
        group: Extras
        starting: true
        learnable: false
        trigger: When you achieve one of your marked drives
        text: >-
          Strike it out, and choose one. With all four struck out, mark four more. With all twenty struck out, you change
          playbooks, retire or become a paragon.
        sheet:
          drives: {type: list, of: drive, label: Marked drives}
          drives_done: {type: list, of: drive, label: Drives struck out}
        ask:
          drives: &four-drives {some_of: Mark your drives, among: catalogue.drive - drives_done, min: 4, max: 4}
        requires: [{need: drives, else: You have no drive marked.}]
        inputs:
          drive: {one_of: Which drive?, among: drives}
        do:
          - {remove: drive, from: drives}
          - {add: drive, to: drives_done}
          - choose: 1
          - {keep: true, ask: {drives: *four-drives}, if: not drives}
          - {call: drives-run-out, if: not (catalogue.drive - drives_done)}
        options:
          potential: {text: Mark potential, do: {add: 1, to: potential}}
          clear: {text: Clear a condition, if: conditions, do: {call: clear-condition}}
          influence:
            text: Gain Influence over someone who was part of it
            do:
              - ask: {involved: {one_of: Over whom?, among: everyone - you, write_in: true}}
              - {call: take-influence, target: involved}

      straight-up-creepin:
        name: Straight. Up. Creepin'
        trigger: When you case a place or spy on a person
        roll: mundane
        results:
          10+: [Ask two of these., choose: 2]
          7-9: [Ask one of these., choose: 1]
          6-: You are out of your depth, and the GM says what makes this such a bad place to be.
        options:
          way: How do I best get in, or out?
          lately: What has gone on here lately?
          loot: What is worth taking?
          fake: Who or what is a fake?
          owner: Who does this place belong to?

      no-powers-and-not-nearly-enough-training:
        name: No Powers and Not Nearly Enough Training
        trigger: When you get your hands on new gear
        text: >-
          If its line is blank, write it there as an ability. On its first use to engage, unleash or defend, you may roll Mundane.
        sheet:
          new_gear: {type: text, label: Gear picked up}
          gear_unused: {type: flag, label: Its first use is still to come}
        requires: [{need: not new_gear, else: "The line is taken. Erase {new_gear} from your sheet first."}]
        inputs:
          found: {text: What is it?}
        do: [{set: new_gear, to: found}, {set: gear_unused, to: true}]
        changes:
          - moves: [directly-engage-a-threat, unleash-your-powers, defend]
            if: gear_unused
            when: you first use your new gear
            stat: mundane
            after: {set: gear_unused, to: false}

      wont-let-you-down:
        name: Won't Let You Down
        like: spending-team
        trigger: When you go all out to help a teammate who has just rolled
        text: Spend 2 Team, and their roll has +2.
        joins: {when: after}
        costs: {table.team: 2}
        do: {adjust: 2}

      pretty-much-a-superhero:
        name: Pretty Much a Superhero
        trigger: When you first drop your hero name to someone who you think matters
        target: To whom?
        roll: savior
        results:
          hit: They know of you. Tell which deed of yours reached them, and the Label that they put on you for it.
          7-9: The GM adds another thing that they have heard, and another Label.
          6-: From now on they think you a joke, or do not trust you.

      cmon-lucky:
        name: C'mon, Lucky
        trigger: When your pet gets hurt
        text: >-
          You have a small companion. It gives +1 to three basic moves whenever it can help. Harm to it is a
          powerful blow to you.
        sheet:
          pet: {type: text}
          pet_moves:
            type: list
            label: Your pet helps with
            choices: &basic-moves
              directly-engage-a-threat: Directly Engage a Threat
              unleash-your-powers: Unleash Your Powers
              defend: Defend
              assess-the-situation: Assess the Situation
              provoke-someone: Provoke Someone
              comfort-or-support: Comfort or Support
              pierce-the-mask: Pierce the Mask
              take-a-powerful-blow: Take a Powerful Blow
        ask:
          pet: {text: "Your pet, and how it helps", optional: true}
          pet_moves: {some_of: The moves that it helps with, choices: *basic-moves, min: 3, max: 3}
        changes: [{if: pet_moves has move.like, when: your pet can help, plus: 1}]
        do: {owe: take-a-powerful-blow}

      suck-it-domitian:
        name: Suck it, Domitian
        text: Holding your ground under heavy fire, you engage a threat with Savior.
        changes: [{moves: [directly-engage-a-threat], stat: savior, when: you hold your ground under heavy fire}]

      beacon-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: Say what is great about them, and the pool gains a Team. It gains another if they do the same for you.
        target: With whom?
        do:
          - {add: 1, to: table.team}
          - {offer: "Say what is great about {you}: add a Team", by: target, do: {add: 1, to: table.team}}

      beacon-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          Ask whether you belong here. On a yes, you mark potential and they gain Influence over you. On a no, mark
          Angry and shift your Labels.
        target: Whom?
        do:
          - {by: target, ask: {agrees: {yes_no: "Does {you} belong here?"}}}
          - if: agrees
            do: [{add: 1, to: potential}, call: give-influence]
            else: [{call: mark-condition, with: {named: angry}}, call: choose-shift]

      beacon-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you prove that you have earned your place
        text: >-
          Pull off one feat, or beat one foe, however absurd the odds, and leave everyone staring. Word will spread, and the
          wrong people will take you seriously.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

procedures:
  drives-run-out:
    do:
      choose: 1
      label: Every drive is struck out
      options:
        change:
          text: Change playbooks
          do:
            if: advances has 'change-playbook'
            do: {call: change-playbook}
            else: [{add: [change-playbook], to: advances_paid}, {add: [change-playbook], to: advances}]
        leave: {text: Retire or become a paragon, do: {call: leave-play}}

kinds:
  drive: {name: Drive, fixed: true}

catalogue:
  ability:
    acrobatics: {name: Acrobatics, group: Beacon}
    trick-arrows: {name: A bow with trick arrows, group: Beacon}
    martial-arts: {name: Martial arts, group: Beacon}
    phasing: {name: Phasing, group: Beacon}
    camouflage: {name: Stealth and camouflage, group: Beacon}
    swords: {name: Swords, group: Beacon}
  drive:
    lead-the-team: {name: Lead the team to a win}
    dangerous-kiss: {name: Kiss somebody who is bad news}
    unwise-punch: {name: Throw a punch that you ought not to}
    timely-help: {name: Be there for a teammate at their worst moment}
    win-alone: {name: Beat a threat with no help}
    outdo-an-adult: {name: Show up a grown hero}
    wild-stunt: {name: Land an absurd stunt}
    save-a-teammate: {name: Keep a teammate from dying}
    party: {name: Party too hard with a teammate}
    amazing-vehicle: {name: Take the controls of an amazing vehicle}
    new-costume: {name: Change your costume}
    new-name: {name: Change your hero name}
    earn-respect: {name: Win over a hero whom you look up to}
    kiss-a-teammate: {name: Share a kiss with a teammate}
    deck-a-teammate: {name: Knock a teammate flat}
    break-up: {name: End a romance}
    talk-down: {name: Talk people out of a fight}
    confess: {name: Confess how you really feel about someone}
    far-journey: {name: Visit an astonishing place or age}
    i-belong: {name: Reject someone who says that you do not belong}

ready_made:
  kestrel:
    name: Kestrel
    about: A county archery champion who followed a siren one night, and never went home on time again.
    answers: {playbook: beacon, look_1: a ready grin, look_2: thrown on, look_3: eye-catching,
              raised: danger, real_name: Noor Haddad, abilities: [trick-arrows, acrobatics],
              moves: [wont-let-you-down, suck-it-domitian], drives: [lead-the-team, win-alone, wild-stunt, earn-respect],
              story_3: "My coach, who has seen the bruises."}
