moves:
  wield-your-powers:
    name: Wield Your Powers
    group: Adult moves
    learned: true
    trigger: When you use your powers with finesse
    roll: freak
    results:
      10+: [Choose two., choose: 2]
      7-9: [Choose one., choose: 1]
    options:
      seize: Seize a thing that your powers can reach
      create: Shape your surroundings into something of use
      neutralize: Put a foe or a danger out of action for the time being

  overwhelm-a-vulnerable-foe:
    name: Overwhelm a Vulnerable Foe
    group: Adult moves
    learned: true
    trigger: When you bring all your force down on a foe who is open to it
    target: Whom?
    roll: danger
    results:
      hit: ["They are beaten, and the fight ends.", {set: target.out, to: true}]
      10+: [Choose one., choose: 1]
      7-9: [Choose two., choose: 2]
    options:
      blow: {text: They land a powerful blow on you, do: {owe: take-a-powerful-blow}}
      hurt: You do them more harm than you meant to
      collateral: A lot else gets wrecked

  persuade-with-best-interests:
    name: Persuade With Best Interests
    group: Adult moves
    learned: true
    trigger: When you win someone over by appealing to what is good for them
    target: Whom?
    roll: superior
    results:
      hit:
        - if: target.pc
          do:
            - A hero who goes along may mark potential or shift their own Labels.
            - offer: "Do as {you} asks"
              for: target
              do:
                choose: 1
                options:
                  potential: {text: Mark potential, do: {add: 1, to: potential}}
                  shift: {text: Shift your Labels, do: {call: choose-shift}}
      10+:
        - {say: "An NPC is convinced, and acts on it.", if: target.npc}
        - {do: [You gain Influence over a hero., call: take-influence], if: target.pc}
      7-9: {say: An NPC first wants solid proof or a guarantee., if: target.npc}

  empathize:
    name: Empathize
    group: Adult moves
    learned: true
    trigger: When you show someone that you feel what they feel
    target: Whom?
    roll: mundane
    results:
      hit:
        - They choose between showing you a weak spot and marking a condition.
        - {choose: 1, for: target}
      10+: [You also gain Influence over them., call: take-influence]
    options:
      reveal: Show where you are vulnerable
      condition: {text: Mark a condition, do: {call: mark-condition}}

  stand-up-for-something:
    name: Stand Up For Something
    group: Adult moves
    learned: true
    trigger: When you take a stand for all to hear
    roll: savior
    results:
      10+: [Choose two., choose: 2]
      7-9: [Choose one., choose: 1]
    options:
      stop: Those who hear must break off what they are doing
      answer: They must answer you before they can leave
      standing: Attacking you would cost them their standing
