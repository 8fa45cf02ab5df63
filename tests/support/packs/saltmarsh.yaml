# A small game as the editor makes one: its moves are mostly steps, with little prose.
format: 1
id: saltmarsh
name: Saltmarsh
about: Smugglers and wardens on a drowning coast.
accent: "#2b6a7a"
stats: {grit: Grit, guile: Guile, heart: Heart, lore: Lore}
sheet:
  harm: {label: Harm, min: 0, max: 6, show: boxes, npc: true}
  xp: {label: XP, min: 0, max: 5, show: boxes}
  coin: {label: Coin, min: 0}
  soaked: {type: flag, label: Soaked}
  kit: {type: list, of: tool, label: Kit}
table:
  tide: {label: Tide, min: 0, max: 8, show: pool}
kinds:
  tool:
    name: Tool
    fields:
      weight: {min: 0}
    row: [weight]
catalogue:
  tool:
    boathook: {name: Boathook, weight: 2, changes: [{moves: [brawl], plus: 1}]}
    lantern: {name: Shuttered lantern, weight: 1, text: It shows a light one way only.}
    rope: {name: Rope, weight: 1}
creation:
  stats: {assign: [2, 1, 0, -1]}
advances:
  more-grit: {text: +1 Grit, do: {add: 1, to: grit}}
  more-guile: {text: +1 Guile, do: {add: 1, to: guile}}

moves:
  brawl:
    name: Brawl
    trigger: When you come to blows
    target: Who?
    roll:
      stat: grit
      modifiers:
        - {label: Wet through, plus: -1, if: soaked}
    results:
      10+:
        - {add: 2, to: target.harm}
        - choose: 1
          options:
            press: {text: Press them, do: {forward: 1}}
            rob: {text: Rob them, if: target.coin > 0, do: [{remove: 1, from: target.coin}, {add: 1, to: coin}]}
      7-9: [{add: 1, to: target.harm}, {add: 1, to: harm}]
      6-: [{add: 2, to: harm}, {add: 1, to: xp}]
  read-the-water:
    name: Read the Water
    trigger: When you study the marsh
    once: session
    roll: lore
    results:
      10+: {hold: 3}
      7-9: {hold: 1}
      6-: {add: 1, to: table.tide}
    spend:
      choose: 1
      options:
        way: Which way is safe?
        watch: Who is watching?
  haggle:
    name: Haggle
    trigger: When you strike a bargain
    target: With whom?
    roll: guile
    results:
      10+:
        - if: target.npc
          do: They agree.
          else: [They mark XP if they agree., {forward: 1, for: target}]
      7-9:
        - if: target.npc
          do: [They want paying first., {remove: 1, from: coin}]
          else: {choose: 1, by: target, options: {xp: {text: Agree, do: {add: 1, to: xp, for: target}}, refuse: Refuse}}
  make-camp:
    name: Make Camp
    trigger: When you find dry ground for the night
    requires: [{need: table.tide < 6, else: The water is too high.}]
    do:
      - for: pcs
        do: [{remove: 1, from: harm}, {set: soaked, to: false}]
      - {add: 1, to: table.tide}
  lend-a-hand:
    name: Lend a Hand
    trigger: When you help a friend
    joins: {when: before}
    costs: {table.tide: 1}
    do: {adjust: 1}

playbooks:
  runner:
    name: The Runner
    about: You know every creek, and owe someone in each.
    values: {kit: [lantern, rope], coin: 2}
    pick: 1
    advances:
      boat: A boat of your own
      purse: {text: A heavy purse, do: {add: 5, to: coin}}
    moves:
      slip-away:
        name: Slip Away
        starting: true
        trigger: When you duck into the reeds
        uses: 2
        renews: session
        roll: {stat: guile, questions: [Is it dark?, Are you alone?]}
        results:
          hit: You are gone.
          7-9: {set: soaked, to: true}
          6-: {owe: brawl}
      silver-tongue:
        name: Silver Tongue
        changes:
          - {moves: [haggle], plus: 1, if: coin >= 3}
          - {moves: [haggle], stat: heart, when: you tell the truth}
  warden:
    name: The Warden
    values: {kit: [boathook]}
    stats: {grit: 2, guile: -1, heart: 1, lore: 0}
    advances:
      post: Command of a watch post
    moves:
      stubborn:
        name: Stubborn
        starting: true
        changes: [{moves: [brawl], treat: {6-: 7-9}, if: harm >= 4}]
        triggers:
          hurt: {when: harm >= 6, do: {ongoing: 1, moves: [brawl]}}
      raise-the-alarm:
        name: Raise the Alarm
        trigger: When you ring the bell
        roll: {modifiers: [{label: Raise the Alarm, plus: 1}]}
        results:
          10+: {forward: 1, for: pcs - you}
        after: {add: 1, to: table.tide, if: not soaked}
