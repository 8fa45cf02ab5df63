# A hireling is an NPC with an employer. Their skills serve the whole party.
npc:
  employer: {type: person, about: Name a PC to make this their hireling.}
  loyalty: {}
  loyalty_forward: {about: "+1 for a kindness or a bonus, -1 for disrespect. The next order uses it up."}
  cost:
    type: text
    write_in: true
    choices: &costs
      victory: The Thrill of Victory
      money: Money
      knowledge: Uncovered Knowledge
      fame: Fame and Glory
      debauchery: Debauchery
      good-works: Good Accomplished
  unpaid: {type: flag, label: Cost overdue, about: -1 loyalty until it is met.}
  skills:
    type: map
    values: number
    choices: &skills
      adept: Adept
      burglar: Burglar
      minstrel: Minstrel
      priest: Priest
      protector: Protector
      tracker: Tracker
      warrior: Warrior
  battered: {label: Protector skill lost, min: 0, show: setup, about: Healing or rest brings it back.}
  protection: {is: "skills['protector'] - battered", edit: rules}

table:
  discount: {is: "highest(npcs where it.employer, it.skills['minstrel'])", edit: rules}
  best_protection: {is: "highest(npcs where it.employer, it.protection)", edit: rules}

procedures:
  hire:
    tool: Add a hireling
    do:
      - by: gm
        label: >-
          Share points among loyalty and skills: 2-5 in a village, 4-6 in a town, 5-8 in a keep, 6-10 in a city.
          Loyalty is seldom below 0 or above 2.
        ask:
          hireling_name: {text: Their name}
          hireling_cost: {one_of: Their cost, choices: *costs}
          hireling_loyalty: {number: Loyalty, min: -3, max: 10, default: 1}
          main_skill: {one_of: Main skill, choices: *skills}
          main_rank: {number: Its rank, min: 1, max: 10, default: 2}
          second_skill: {one_of: Another skill, choices: *skills, optional: true}
          second_rank: {number: Its rank, min: 1, max: 10, default: 1, if: second_skill}
      - new: npc
        as: hired
        with: {name: hireling_name, employer: you, cost: hireling_cost, loyalty: hireling_loyalty}
      - {add: main_rank, to: "hired.skills[main_skill]"}
      - {add: second_rank, to: "hired.skills[second_skill]", if: second_skill}

moves:
  order-hirelings:
    name: Order Hirelings
    group: Hirelings
    trigger: When your orders put a hireling somewhere perilous, shameful or plain mad
    text: Roll plus their loyalty.
    target: {label: Which hireling?, among: npcs where it.employer, else: The party has no hirelings.}
    roll:
      modifiers:
        - {label: Loyalty, plus: target.loyalty}
        - {label: Loyalty forward, plus: target.loyalty_forward, if: target.loyalty_forward}
        - {label: Cost overdue, plus: -1, if: target.unpaid}
    results:
      10+: They hold steady and obey.
      7-9:
        - They obey, but will be back with stiff demands. Refuse those, and they leave in fury.
        - {offer: "{target} quits", by: gm, do: {set: target.employer, to: nobody}}
    after: {set: target.loyalty_forward, to: 0, if: target.loyalty_forward}

  arcane-assistance:
    name: Arcane Assistance
    group: Hirelings
    trigger: When an adept helps to cast a spell whose level is below their skill
    target: {label: Which adept?, among: "npcs where it.employer and it.skills['adept']", else: The party has no adept.}
    do: >-
      The spell reaches further, lasts longer or bites harder, as the GM says beforehand. Whatever goes wrong strikes
      the adept first.

  experimental-trap-disarming:
    name: Experimental Trap Disarming
    group: Hirelings
    trigger: When a trap goes off with a burglar in the lead
    text: >-
      The burglar takes all of it. The rest of you add the burglar's skill to your rolls and your armor against it. Make
      Camp nearby, and the burglar has it disarmed by morning.
    target:
      {label: Which burglar?, among: "npcs where it.employer and it.skills['burglar']", else: The party has no burglar.}
    do:
      for: pcs
      do:
        - {forward: "target.skills['burglar']", when: you act against the trap}
        - {forward: "-target.skills['burglar']", amount: damage, taken: true, when: armor counts against the trap}

  a-heros-welcome:
    name: A Hero's Welcome
    group: Hirelings
    trigger: When you walk into a tavern, an inn or a playhouse with a minstrel
    text: Every price in town is lower by the minstrel's skill.
    target: {label: Which minstrel?, among: "npcs where it.employer and it.skills['minstrel']",
             else: The party has no minstrel.}
    do: All there take you for a friend, until you show them otherwise.

  ministry:
    name: Ministry
    group: Hirelings
    trigger: When a priest shares your camp
    by: rules
    text: Whoever heals there adds the priest's skill.
    changes:
      - {amount: healing, moves: [make-camp], plus: "highest(npcs where it.employer, it.skills['priest'])"}

  priest-first-aid:
    name: First Aid
    group: Hirelings
    trigger: When a priest binds your wounds
    text: Heal twice their skill, and take -1 forward from the pain.
    target:
      {label: Which priest?, among: "npcs where it.employer and it.skills['priest']", else: The party has no priest.}
    do:
      - let: {mended: "2 * target.skills['priest']"}
      - {amount: healing, by: target, target: you, parts: [{label: Twice their skill, plus: mended}]}
      - forward: -1

  sentry:
    name: Sentry
    group: Hirelings
    trigger: When a protector puts themselves in the way of an attack on you
    by: rules
    text: >-
      Add their skill to your armor against it. Their skill is then 1 lower, until they are healed or have time to mend.
    house: ["With several protectors, the ablest steps in."]
    changes:
      - amount: damage
        whose: against
        if: bearer.pc and table.best_protection > 0 and not ignores_armor
        when: a protector steps in
        plus: -max(0, table.best_protection - spare_pierce)
        after:
          - let: {guard: first(npcs where it.employer and it.protection == table.best_protection)}
          - {add: 1, to: guard.battered}

  intervene:
    name: Intervene
    group: Hirelings
    trigger: When a protector lends a hand as you Defy Danger
    by: rules
    text: You may take +1, but a 10+ then counts as a 7-9.
    changes:
      - {moves: [defy-danger], if: table.best_protection > 0, when: a protector helps you, plus: 1, treat: {10+: 7-9}}

  track:
    name: Track
    group: Hirelings
    trigger: When a tracker studies a trail while you Make Camp
    target: &tracker
      label: Which tracker?
      among: npcs where it.employer and it.skills['tracker']
      else: The party has no tracker.
    do: Once you break camp, they can follow it until the land, the weather or the way of travel changes greatly.

  guide:
    name: Guide
    group: Hirelings
    trigger: When a tracker leads a perilous journey that is shorter, in rations, than their skill
    text: You succeed without rolling.
    house: [That success is a 10+.]
    joins: {when: before, whose: own, moves: [undertake-a-perilous-journey]}
    target: *tracker
    inputs:
      distance: {number: "The distance, in rations", min: 1, default: 1}
    requires: [{need: "distance < target.skills['tracker']", else: That is too far for this tracker.}]
    do: {band: 10+}

  man-at-arms:
    name: Man-at-arms
    group: Hirelings
    trigger: When a warrior fights at your side
    by: rules
    text: Add their skill to your damage. They bear the worst of whatever comes back at you.
    changes:
      - amount: damage
        if: pc and (npcs where it.employer and it.skills['warrior'])
        when: a warrior aids you
        plus: highest(npcs where it.employer, it.skills['warrior'])
        after: Any counterattack falls on the warrior.
