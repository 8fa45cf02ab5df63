playbooks:
  outsider:
    name: The Outsider
    about: >-
      Home is far away, and far grander than this. But these people have something that yours lack, so you are
      staying a while.
    names: [Envoy, Ixa, Farlight, Vael, Tourist, Orrery, Seventh Daughter, Parallax]
    looks:
      Body: [unearthly, beastlike, luminous, passes for human]
      Eyes: [shining, a predator's, like chrome, hard to describe]
      Clothes: [loud, wrongly combined, unremarkable, nothing from Earth]
      Costume: [the uniform of home, the robes of your rank, workmanlike, meant to reassure, none]
    stats: {danger: -1, freak: 1, savior: 0, superior: 2, mundane: 0}
    values: {abilities: [flight, toughness]}
    ask:
      abilities:
        some_of: Your other abilities
        among: (catalogue.ability where it.group == 'Outsider') - 'toughness'
        min: 2
        max: 2
      demeanor:
        one_of: How do you come across?
        choices: {haughty: "Haughty: no teammate has Influence over you", cheerful: "Cheerful: they all do"}
      story_1: {text: Where is home?, into: backstory, optional: true}
      story_2: {text: What brought you to Earth?, into: backstory, optional: true}
      story_3: {text: What keeps you here?, into: backstory, optional: true}
      story_4: {text: Why are you wanted back?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight: {text: The team began in suspicion. What turned it to trust?, into: backstory, optional: true}
    do: {call: start-with-influence, with: {teammates: 99}, if: demeanor == 'cheerful'}  # all of them
    bonds:
      - ___ is your guide to the ways of Earth.
      - You are smitten with ___, and hide it.
    advances:
      own-move: {text: Another Outsider move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, do: {call: borrowed-move}}
      abilities: {text: "Grow into two more abilities, of any playbook", do: {call: new-abilities}}
      human-life:
        text: Take up a human life, with the Janus's Secret Identity and The Mask
        do: {add: [secret-identity, the-mask], to: moves}
    pick: 3
    moves:
      belong-in-two-worlds:
        name: Belong in Two Worlds
        trigger: When you call home, and draw on your rank there
        roll: superior
        results:
          10+: [Hold 3., hold: 3]
          7-9: [Hold 2., hold: 2]
          6-: ["Hold 1, and they ask something of you that you would rather not give.", hold: 1]
        hold_lasts: true
        spend: {choose: 1}
        options:
          technology:
            text: They send a device that gives one use of another playbook's ability
            do:
              - let: {own_group: "'Protégé' if playbook == 'protege' else playbook"}
              - ask: {ability: {one_of: Which ability?, among: "catalogue.ability where not [own_group] has it.group"}}
              - {new: item, to: gear, with: {name: "'A device from home'", text: ability.name, uses: 1}}
          knowledge: Their learning lets you ask the GM one question about what is going on
          comfort:
            text: While you are still in touch, the sound of home clears a condition
            if: conditions
            do: {call: clear-condition}

      alien-tech:
        name: Alien Tech
        trigger: When you rebuild an Earth device with the science of home
        inputs:
          device: {text: What do you make?, default: An altered device}
        roll: freak
        results:
          hit:
            - It will do one impossible thing, and then burn out.
            - {new: item, to: gear, with: {name: device, uses: 1}, as: made}
          10+: [Choose one., choose: 1]
          6-:
            - It works, with a side effect that you will learn of from the GM when you use it.
            - {new: item, to: gear, with: {name: device, uses: 1, text: "'It has a side effect.'"}}
        options:
          superb: {text: It works wonderfully, do: {set: made.text, to: "'It works wonderfully.'"}}
          twice: {text: It is good for a second use, do: {add: 1, to: made.uses}}

      alien-ways:
        name: Alien Ways
        trigger: When you flout a custom that matters on Earth, to keep one from home
        text: Superior shifts up, and another Label down.
        do: {call: choose-shift, with: {rising: "'superior'"}}

      kirby-craft:
        name: Kirby-Craft
        text: >-
          You have a ship from home, with two strengths and two weaknesses. At its controls you may unleash, engage or
          defend with Superior. Once damaged, it is grounded until you mend it.
        sheet:
          ship: {type: text, label: Your ship}
          ship_strengths: {type: list, label: Its strengths}
          ship_weaknesses: {type: list, label: Its weaknesses}
        ask:
          ship: {text: What does your ship look like?, optional: true}
          ship_strengths:
            some_of: Its strengths
            choices: [Quick and nimble, Camouflaged, Heavily armed, Self-repairing, Crosses dimensions, Changes size, Telepathic]
            min: 2
            max: 2
          ship_weaknesses:
            some_of: Its weaknesses
            choices: [Needs strange fuel, Vulnerable to one thing, Easy to spot, Sluggish, No weapons, Hard to mend]
            write_in: true
            min: 2
            max: 2
        changes:
          - {moves: [unleash-your-powers, directly-engage-a-threat, defend], stat: superior, when: you fly your ship}

      the-best-of-them:
        name: The Best of Them
        text: Comforting someone by saying that they are what is finest about Earth, you roll Freak.
        changes: [{moves: [comfort-or-support], stat: freak, when: you call them what is finest about Earth}]

      not-so-different-after-all:
        name: Not So Different After All
        trigger: When you tell someone about where you come from
        target: Whom?
        roll: freak
        results:
          10+: [Choose two., choose: 2]
          7-9: [Choose one., choose: 1]
          6-: You say too much. Give away a secret or a weakness that nobody on Earth has heard.
        options:
          confess: {text: "Admit what is wrong with it, and add a Team", do: {add: 1, to: table.team}}
          mislead: {text: "Give them a false picture, and gain Influence over them", do: {call: take-influence}}
          glories: {text: "Tell of its wonders, and clear a condition", do: {call: clear-condition}}

      outsider-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: Show them affection, by word or touch. If they say that it means something, you gain Influence over them.
        target: With whom?
        do: {offer: "It means something: {you} gains Influence", by: target, do: {call: take-influence, for: you}}

      outsider-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: They say how you could blend in better. You have +1 forward to try it, and doing so marks potential.
        target: Whom?
        do:
          - {forward: 1, when: "you try to blend in as {target} said"}
          - {offer: "You did as they said: mark potential", do: {add: 1, to: potential}}

      outsider-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you call on your people as one of their own
        text: >-
          They come in strength, just in time, and are yours to command while the battle lasts. Having seen what you are worth,
          they will want you to leave with them.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

catalogue:
  ability:
    toughness: {name: Toughness, group: Outsider}
    alien-weaponry: {name: Alien weaponry, group: Outsider}
    density-control: {name: Density control, group: Outsider}
    mind-blasts: {name: Mind blasts and telepathy, group: Outsider}
    heliokinesis: {name: Heliokinesis, group: Outsider}
    pheromones: {name: Pheromones or dazzling beauty, group: Outsider}
    shapeshifting: {name: Radical shapeshifting, group: Outsider}

ready_made:
  ixa:
    name: Ixa
    about: Heir to a city inside a star, sent to write a short report on Earth. It is two years late.
    answers: {playbook: outsider, look_1: luminous, look_2: shining, look_3: wrongly combined, look_4: the robes of your rank,
              raised: mundane, abilities: [heliokinesis, density-control], demeanor: cheerful,
              moves: [belong-in-two-worlds, alien-tech, the-best-of-them]}
