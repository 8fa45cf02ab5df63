procedures:
  reel-from-a-blow:
    inputs:
      costs: {number: How many to choose}
    do:
      choose: costs
      options:
        lash-out:
          text: Lash out. Provoke a teammate into something rash, or give up Influence to inflict a condition
          do:
            choose: 1
            options:
              provoke:
                text: Provoke a teammate
                do: {owe: provoke-someone, reason: goad a teammate into something rash}
              wound: {text: Take advantage of your Influence, if: influence, do: {owe: take-advantage-of-influence}}
        give-ground: Give ground, and hand your opposition an opening
        struggle:
          text: "Fight through the pain, and mark two conditions"
          do: {call: mark-conditions, with: {needed: 2}}

  open-up:
    do:
      choose: 1
      options:
        potential: {text: Mark potential, do: {add: 1, to: potential}}
        clear: {text: Clear a condition, if: conditions, do: {call: clear-condition}}
        shift: {text: Shift your Labels, do: {call: choose-shift}}

  tempt-with-team:
    do: {offer: "{target} does it: add a Team", for: target, either: bait, do: {add: 1, to: table.team}}

  threaten-with-condition:
    do: {offer: "{target} will not: mark a condition", for: target, either: bait, do: {call: mark-condition}}

moves:
  directly-engage-a-threat:
    name: Directly Engage a Threat
    group: Basic moves
    trigger: When you go head to head with a threat
    house: ["The GM says what the blows do: a condition for them, and a powerful blow or a condition for you."]
    target: Who or what?
    roll: danger
    results:
      10+: [You trade blows. Choose two., choose: 2]
      7-9: [You trade blows. Choose one., choose: 1]
      hit:
        - {offer: "{target} marks a condition", by: gm, either: dealt, do: {call: mark-condition, for: target}}
        - offer: "{target} takes a powerful blow"
          by: gm
          either: dealt
          if: target.pc
          do: {owe: take-a-powerful-blow, for: target}
        - if: not picked has 'resist'
          do:
            - {offer: "{you} takes a powerful blow", by: gm, either: taken, do: {owe: take-a-powerful-blow, for: you}}
            - {offer: "{you} marks a condition", by: gm, either: taken, do: {call: mark-condition, for: you}}
    options:
      resist: {text: Dodge or withstand their blows, if: not picked has 'resist'}
      take: {text: Get something away from them, if: not picked has 'take'}
      opportunity:
        text: Make an opening for your allies
        if: not picked has 'opportunity'
        do: {offer: "The opening is a boost: add a Team", by: gm, do: {add: 1, to: table.team}}
      impress: {text: "Awe, startle or scare them", if: not picked has 'impress'}

  unleash-your-powers:
    name: Unleash Your Powers
    group: Basic moves
    trigger: >-
      When you let your powers loose to get past an obstacle, remake your surroundings or reach out with your senses
    roll: freak
    results:
      10+: It works.
      7-9: ["It works, at a price. Choose one.", choose: 1]
    options:
      condition: {text: Mark a condition, do: {call: mark-condition}}
      unstable: The effect is unstable or will not last, and the GM says how

  defend:
    name: Defend
    group: Basic moves
    trigger: When you put yourself between someone or something and a threat that is about to land
    text: If the threat is another hero's roll, join that roll with Defend Against a Teammate.
    target: Who or what do you protect?
    roll: savior
    results:
      7-9: Either you are left in danger, or things get worse.
      hit: [They are safe. Choose one., choose: 1]
    options:
      team: {text: Add a Team to the pool, do: {add: 1, to: table.team}}
      influence: {text: Gain Influence over the one you protect, do: {call: take-influence}}
      clear: {text: Clear a condition, if: conditions, do: {call: clear-condition}}

  defend-against-a-teammate:
    name: Defend Against a Teammate
    group: Basic moves
    like: defend
    trigger: When you shield someone or something from what another hero has just rolled
    joins: {when: after}
    target: {label: Whom do you protect?, optional: true}
    roll:
      stat: savior
      modifiers: [{label: Influence, plus: 1, if: influence has roller and not influence has target}]
    results:
      hit: [Their roll has -2., adjust: -2]
      7-9:
        - You are open to a cost, to payback or to being judged.
        - {offer: "The cost: {you} marks a condition", by: gm, do: {call: mark-condition, for: you}}
    options: {}

  assess-the-situation:
    name: Assess the Situation
    group: Basic moves
    trigger: When you size up what is going on
    roll: superior
    results:
      10+: [Ask the GM two of these., choose: 2]
      7-9: [Ask the GM one of these., choose: 1]
      hit: [You have +1 whenever you act on what you learn., {ongoing: 1, when: you act on the answers}]
    options:
      use: What is at hand that would let me ___?
      threat: Which threat is the worst?
      danger: What most needs protecting?
      vulnerable: Whom could I most easily get at?
      end: What is our fastest way to finish this?

  provoke-someone:
    name: Provoke Someone
    group: Basic moves
    trigger: When you goad someone whom your words can reach
    text: Say what you want them to do.
    target: Whom?
    roll: superior
    results:
      10+:
        - if: target.npc
          do: An NPC takes the bait, and does it.
          else:
            - A hero who does it adds a Team to the pool. One who does not marks a condition.
            - call: tempt-with-team
            - call: threaten-with-condition
      7-9:
        - if: target.npc
          do:
            - An NPC may choose one of these in place of doing it.
            - choose: 1
              by: gm
              options:
                stumble: {text: "They stumble, and you have +1 forward against them", do: {forward: 1, against: target}}
                err: They err, and hand you a crucial opening
                overreact: {text: "They overreact, and you gain Influence over them", do: {call: take-influence}}
          else:
            - For a hero, choose one.
            - choose: 1
              options:
                reward: {text: Doing it adds a Team to the pool, do: {call: tempt-with-team}}
                penalty: {text: Refusing makes them mark a condition, do: {call: threaten-with-condition}}

  comfort-or-support:
    name: Comfort or Support
    group: Basic moves
    trigger: When you console someone or stand by them
    house: [An NPC who opens up clears a condition.]
    target: Whom?
    roll: mundane
    results:
      hit:
        - Your words land. If they open up, they choose between marking potential, clearing a condition and shifting their Labels.
        - {offer: "Open up to {you}", for: target, if: pc, do: {call: open-up}}
        - {offer: "{target} opens up", for: target, if: npc and conditions, do: {call: clear-condition}}
      10+: [You also choose one., choose: 1]
    options:
      team: {text: Add a Team to the pool, do: {add: 1, to: table.team}}
      clear: {text: Clear a condition of your own, if: conditions, do: {call: clear-condition}}

  pierce-the-mask:
    name: Pierce the Mask
    group: Basic moves
    trigger: When you look past the face that someone shows, to who they really are
    target: Whose mask?
    roll: mundane
    results:
      10+: [Ask three of these., choose: 3]
      7-9: [Ask one of these., choose: 1]
    options:
      plan: What is your true plan?
      want: What are you hoping that I will do?
      intent: What are you about to do?
      lever: What would it take to make you ___?
      influence: What would give me Influence over you?

  take-a-powerful-blow:
    name: Take a Powerful Blow
    group: Basic moves
    trigger: When something hits you very hard
    text: Add 1 for each condition that you have marked. High is bad.
    roll:
      modifiers: [{label: Conditions, plus: count(conditions)}]
    bands: {10+: Overwhelmed, 7-9: Reeling, 6-: Standing strong}
    miss: 10+
    results:
      10+: [Choose one., choose: 1]
      7-9: ["Choose one: lash out, give ground, or mark two conditions.", {call: reel-from-a-blow, with: {costs: 1}}]
      6-: Say how you ride it out. You mark potential, as on any miss.
    options:
      removed: {text: "You are out of the scene: you run, black out or the like", do: {set: out, to: true}}
      lose-control: You or your powers go horribly out of control
      two: {text: Take two of the 7-9's costs, do: {call: reel-from-a-blow, with: {costs: 2}}}
