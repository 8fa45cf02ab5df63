playbooks:
  transformed:
    name: The Transformed
    about: Not long ago you could cross a street without anyone screaming. You are still in here.
    names: [Slag, Thicket, Carapace, Gargoyle, Static, Mire, Scrap, Basalt]
    looks:
      Eyes: [odd, hard to meet, boring into you, the only human part]
      Flesh: [steel, scales, not of this world, plates, unsafe to touch, blotched]
      Costume: [the stuff of nightmares, peculiar, subtly wrong, none]
    stats: {danger: 1, freak: 3, savior: 0, superior: -1, mundane: -1}
    ask:
      abilities:
        some_of: The abilities that make you monstrous
        among: catalogue.ability where it.group == 'Transformed'
        min: 2
        max: 2
      grotesque: {text: What have they done to your body?, into: look, optional: true}
      story_1: {text: What was your old life?, into: backstory, optional: true}
      story_2: {text: "What changed you, and when?", into: backstory, optional: true}
      story_3: {text: Which non-teammate is studying your body with you?, into: backstory, optional: true}
      story_4: {text: What stops you from hiding?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight:
        text: The team's first fight made someone powerful hate and dread you all. Who?
        into: backstory
        optional: true
    do: {call: start-with-influence, with: {teammates: 1}}
    bonds:
      - On your very worst day, ___ sat with you.
      - ___ remembers your old face.
    advances:
      own-move: {text: Another Transformed move, times: 2, do: {call: own-move}}
      borrowed-move: {text: A move of another playbook, do: {call: borrowed-move}}
      doom: {text: "The Doomed's Doom, with its track and doomsigns", do: {add: [doom], to: moves}}
      abilities: {text: "Change further, and gain two abilities of any playbook", do: {call: new-abilities}}
    pick: 3
    moves:
      i-am-not-my-body:
        name: I Am Not My Body
        like: take-a-powerful-blow
        trigger: When you let your body soak up a powerful physical blow
        text: Take a Powerful Blow, counting two conditions fewer, down to none. On a 10+ you must then lose control.
        do: {settle: take-a-powerful-blow}
        roll:
          modifiers: [{label: Conditions less two, plus: "max(0, count(conditions) - 2)"}]
        results:
          10+: You go horribly out of control.
          7-9: ["Choose one: lash out, give ground, or mark two conditions.", {call: reel-from-a-blow, with: {costs: 1}}]
          6-: Say how you ride it out. You mark potential, as on any miss.
        options: {}

      not-human-enough:
        name: Not Human Enough
        text: >-
          Engaging a threat in a way that horrifies, you may mark a condition for one more choice from the list, on
          any result.
        changes:
          - moves: [directly-engage-a-threat]
            results:
              hit: &horrify
                offer: "Be horrifying: mark a condition for one more choice"
                do: [call: mark-condition, choose: 1]
              miss: *horrify

      unstoppable:
        name: Unstoppable
        trigger: When you go straight through walls to reach something, or to escape it
        roll: danger
        results:
          hit: Everything gives way, and you get where you meant to.
          7-9: [Choose one., choose: 1]
          6-: You get through. The GM chooses between ruin behind you and a worse place ahead.
        options:
          condition: {text: Mark a condition, do: {call: mark-condition}}
          lose: Something gets left behind
          drag: Something comes along with you

      coming-for-you:
        name: Coming For You
        text: Each condition that you mark gives +1 forward against whoever you hold most to blame.
        triggers:
          blame-for-afraid: {when: conditions has afraid, do: {call: lay-blame}}
          blame-for-angry: {when: conditions has angry, do: {call: lay-blame}}
          blame-for-guilty: {when: conditions has guilty, do: {call: lay-blame}}
          blame-for-hopeless: {when: conditions has hopeless, do: {call: lay-blame}}
          blame-for-insecure: {when: conditions has insecure, do: {call: lay-blame}}

      wish-i-could-be:
        name: Wish I Could Be
        text: Comforting someone by admitting what you envy in them, you may roll Freak.
        changes: [{moves: [comfort-or-support], stat: freak, when: you admit what you envy in them}]

      be-the-monster:
        name: Be The Monster
        trigger: When you use your shape to terrify people
        target: Whom?
        roll: freak
        results:
          hit: They run, or falter and leave themselves open.
          10+: [Choose one., choose: 1]
          7-9: [Choose two., choose: 2]
          6-: They answer with fists, loathing and panic, and most of it lands on you.
        options:
          bystanders: You scare the wrong people too
          damage: You harm a person or a thing that you should have spared
          monstrous:
            text: You feel less human for it, and the GM chooses a condition for you
            do: {call: mark-condition, with: {chooser: gm}}

      transformed-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: Being treated like anyone else clears a condition. Being praised for your powers marks potential.
        target: With whom?
        do:
          - {offer: "They treat you like anyone else: clear a condition", if: conditions, do: {call: clear-condition}}
          - {offer: "They praise your powers: mark potential", do: {add: 1, to: potential}}

      transformed-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          Ask whether you are growing more human or less. If less, mark potential and a condition. If more, clear a condition,
          and Mundane shifts up and another Label down.
        target: Whom?
        do:
          - by: target
            ask: {humanity: {one_of: "Is {you} growing more human, or less?", choices: {gaining: More, losing: Less}}}
          - if: humanity == 'losing'
            do: [{add: 1, to: potential}, call: mark-condition]
            else: [call: clear-condition, {call: choose-shift, with: {rising: "'mundane'"}}]

      transformed-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you accept that the monster and the person are one
        text: >-
          Terrible and tender at once, you can do whatever it takes to save them. Those who only ever saw a beast will be
          up in arms.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

procedures:
  lay-blame:
    do:
      offer: Blame someone, for +1 forward against them
      do:
        - ask: {blamed: {one_of: Whom do you blame?, among: everyone - you, write_in: true}}
        - {forward: 1, against: blamed}

catalogue:
  ability:
    impenetrable-armor: {name: Impenetrable armor, group: Transformed}
    technopathy: {name: Technopathy, group: Transformed}
    inhuman-might: {name: Inhuman might, group: Transformed}
    transmuting-flesh: {name: Transmuting flesh, group: Transformed}
    plant-affinity: {name: Plant affinity, group: Transformed}
    superhuman-senses: {name: Superhuman senses, group: Transformed}

ready_made:
  thicket:
    name: Thicket
    about: He fell asleep in the wrong greenhouse. Birds nest in him now, and he misses playing the trumpet.
    answers: {playbook: transformed, look_1: the only human part, look_2: blotched, look_3: none,
              raised: savior, real_name: Jonah Bell, abilities: [plant-affinity, inhuman-might],
              moves: [i-am-not-my-body, unstoppable, wish-i-could-be]}
