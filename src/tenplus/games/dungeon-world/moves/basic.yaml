procedures:
  # An enemy's attack can be any GM move, so its damage waits behind the GM's button.
  counterattack:
    do:
      offer: "{target} deals damage to {you}"
      by: gm
      do:
        - by: gm
          ask:
            their_damage:
              {text: "Their damage, as dice or a number", default: d6, if: not (everyone has target and target.damage_die)}
        - {amount: damage, by: target, target: you, with: {base: their_damage}}

  # What a shot costs in weapons. One that is thrown is gone until it is fetched.
  let-go:
    inputs:
      weapon: {one_of: What was thrown or shot?, among: gear, optional: true}
    do:
      if: weapon and (weapon.tags has 'thrown' or not weapon.missile)
      do:
        - {set: weapon.stowed, to: true}
        - {offer: "Recover the {weapon}", do: {set: weapon.stowed, to: false}}

  spend-ammo:
    inputs:
      shots: {number: How much ammo?, default: 1}
    do:
      while: shots > 0 and ammo > 0
      do:
        - ask:
            quiver: {one_of: Which ammo?, among: gear where it.ammo > 0 and not it.stowed, auto: true}
        - {remove: 1, from: quiver.ammo}
        - let: {shots: shots - 1}

moves:
  hack-and-slash:
    name: Hack and Slash
    group: Basic
    trigger: When you trade blows with a foe at close quarters
    text: Roll DEX in place of STR if your weapon is precise.
    house:
      - You may take the extra 1d6 after you have seen your damage.
      - The enemy's attack may be any GM move, so the GM says whether it is damage.
    target: Whom do you fight?
    inputs:
      weapon: {one_of: With what?, among: gear where it.melee, default: first(gear where it.melee), optional: true}
      others: &others
        {some_of: Whom else could the same blow hurt?, among: (npcs - target) where it.hp and not it.employer}
    roll: {stat_from: "'dex' if weapon.tags has 'precise' else 'str'"}
    results:
      10+: Your damage lands, and their attack does not. You may add 1d6 to it by leaving yourself open to them.
      7-9: Your damage lands, and they get an attack on you.
      hit: {amount: damage, target: target + others, with: {weapon: weapon}}
    after: {call: counterattack, if: band == '7-9'}
    changes:
      - amount: damage
        moves: [hack-and-slash]
        if: pc and band == '10+'
        when: you leave yourself open to their attack
        label: Pressing the attack
        plus: d6
        after: {call: counterattack}

  volley:
    name: Volley
    group: Basic
    trigger: When you loose a shot, or throw, at a distant foe
    text: A thrown weapon has no ammo to spend, and is gone until you fetch it.
    target: Whom do you aim at?
    inputs:
      weapon:
        one_of: With what?
        among: gear where it.missile or (it.melee and throws_anything)
        default: first(gear where it.missile)
        optional: true
    requires: [{need: ammo > 0 or not weapon.needs_ammo, else: You are out of ammo.}]
    roll: dex
    results:
      10+: Nothing spoils your aim. Deal your damage.
      7-9: ["Deal your damage, and pick what it costs.", choose: 1]
      hit:
        amount: damage
        with: {weapon: weapon, ranged: true}
        parts: [{label: A poor shot, plus: -d6, if: picked has 'poor-shot'}]
    options:
      danger: You shift position to shoot, into a danger that the GM names
      poor-shot: "You settle for a poor shot: -1d6 damage"
      ammo:
        text: "It takes more than one try: lose 1 ammo"
        if: ammo > 0 and not weapon.tags has 'thrown' and (weapon.missile or not weapon)
        do: {call: spend-ammo}
    after: {call: let-go, with: {weapon: weapon}}

  defy-danger:
    name: Defy Danger
    group: Basic
    trigger: When you act with a threat hanging over you, or disaster strikes you
    roll:
      stat:
        str: to force your way
        dex: to dodge or be quick
        con: to bear it
        int: to outthink it
        wis: to hold your nerve
        cha: to charm your way through
    results:
      10+: You manage it, and the threat comes to nothing.
      7-9: You falter. The GM puts a lesser result, a steep price or a nasty choice before you.

  defend:
    name: Defend
    group: Basic
    trigger: When you stand guard over someone, something or somewhere that is being attacked
    text: >-
      While you keep guard, spend hold whenever you or your charge is attacked. It is lost when you stop. To halve
      damage that is already rolled, claim that on its card.
    house:
      - Damage is halved before armor is taken off.
      - Defending anew replaces the hold that you had.
    target: {label: Whom do you defend?, optional: true}
    do: {drop: defend}
    roll: con
    results:
      10+: [Hold 3., let: {gained: 3}]
      7-9: [Hold 1., let: {gained: 1}]
    after: {hold: gained, about: target}
    spend: {choose: 1}
    options:
      redirect: Take an attack that was meant for your charge
      halve:
        text: Halve an attack's damage, or its effect
        do:
          offer: Halve the damage that is about to be rolled
          do:
            - ask:
                shielded: {one_of: Who is being hit?, among: you + target, auto: true}
            - {set: shielded.guarded, to: true}
      opening:
        text: Give an ally +1 forward against the attacker
        do:
          - ask:
              ally: {one_of: Which ally?, among: pcs - you, auto: true}
              attacker: &attacker {one_of: Who is attacking?, among: everyone - you, write_in: true, optional: true}
          - {forward: 1, against: attacker, for: ally, if: attacker}
          - {forward: 1, when: you act against the attacker, for: ally, if: not attacker}
      strike:
        text: Deal the attacker damage equal to your level
        do:
          - ask: {attacker: *attacker}
          - {amount: damage, target: attacker, with: {base: level}}
    changes:
      - amount: damage
        whose: any
        if: bearer.held['defend'] and you != bearer and not target.guarded
        when: you spend 1 hold to halve it
        becomes: (total + blocked) / 2 - blocked
        after: {spend: 1, of: defend}

  spout-lore:
    name: Spout Lore
    group: Basic
    trigger: When you dredge up what you know of a subject
    text: If the GM asks how you came to know it, answer truly.
    roll: int
    results:
      10+: The GM gives you a fact that is both interesting and of use right now.
      7-9: The GM gives you an interesting fact. Finding a use for it is your job.

  discern-realities:
    name: Discern Realities
    group: Basic
    trigger: When you give a situation or a person your close attention
    roll: wis
    results:
      10+: [Put three of these to the GM., choose: 3]
      7-9: [Put one of these to the GM., choose: 1]
      hit:
        - You have +1 forward for acting on what you learn.
        - {forward: 1, when: you act on the answers}
    options:
      past: What went on here not long ago?
      future: What will happen next?
      threat: What ought I to watch for?
      value: What could I use or profit from here?
      control: Who truly has the upper hand?
      disguise: What is other than it seems?

  parley:
    name: Parley
    group: Basic
    trigger: When you work on an NPC with something that they need or want
    target: Whom do you work on?
    roll: cha
    results:
      10+: They name their price, and do as you ask once you promise it.
      7-9: They name their price, and want solid proof of your promise before they act.

  aid-or-interfere:
    name: Aid or Interfere
    group: Basic
    trigger: When you help someone along, or get in their way
    text: >-
      Roll plus the number of bonds that you have with them. However many join in, they get the +1 or the -2 just once.
    house: [You may join a roll after its dice are down.]
    joins: {when: after}
    inputs:
      intent: {one_of: Aid or interfere?, choices: {aid: Aid, interfere: Interfere}, default: aid}
    roll:
      modifiers: [{label: Bond, plus: count(bonds where it.partner == roller)}]
    results:
      hit:
        - They take +1 if you aid, or -2 if you interfere.
        - if: intent == 'aid'
          do:
            - {adjust: 1 + roller.aid_bonus, stacks: false}
            - {set: roller.aid_bonus, to: 0, if: roller.aid_bonus}
          else: {adjust: -2, stacks: false}
      7-9: It also lays you open to danger, payback or a cost.

  deal-damage:
    name: Deal Damage
    group: Basic
    trigger: When you hurt someone with no roll to make, as when they cannot fight back
    text: >-
      Roll your damage once. Everyone whom it hurts takes off their own armor.
      If you throw your weapon, you let it go.
    target: Whom do you hurt?
    inputs:
      weapon:
        one_of: With what?
        among: gear where it.melee or it.missile
        default: first(gear where it.melee)
        optional: true
      at_range: {yes_no: You throw it, if: weapon.melee and (weapon.missile or throws_anything)}
      others: *others
    do:
      - let: {shot: at_range or (weapon.missile and not weapon.melee)}
      - {amount: damage, target: target + others, with: {weapon: weapon, ranged: shot}}
      - {call: let-go, with: {weapon: weapon}, if: shot}

sheet:
  guarded: {type: flag, npc: true, edit: rules, resets: scene}  # Defend will halve the next damage done to them

changes:
  - label: Defend
    amount: damage
    whose: against
    if: target.guarded
    becomes: (total + blocked) / 2 - blocked
    after: {set: target.guarded, to: false}
