playbooks:
  thief:
    name: The Thief
    about: Light fingers, quiet feet and a vial of something nasty. HP 6 + Constitution, damage d8, load 9 + STR.
    names: [Nib, Tuppence, Wren, Fennel, Jory, Moth, Latch, Sal, Corvin, Dilly, Magpie, Harl, Vesper]
    looks:
      Eyes: [darting eyes, appraising eyes]
      Head: [a deep cowl, a bird's nest of hair, a close crop]
      Clothes: [soot-black clothes, stolen silks, forgettable clothes]
      Build: [supple, all elbows, soft in the middle]
    values: {base_hp: 6, base_damage: d8, base_load: 9, coin: 10, gear: [dungeon-rations, leather-armor]}
    ask:
      race: {one_of: Your race, among: [thief-halfling, thief-human], into: moves}
      alignment:
        one_of: Your alignment
        choices:
          chaotic: {text: "Chaotic: rush into peril with no plan", alignment_goal: Rush into peril with no plan.}
          neutral: {text: "Neutral: go unnoticed, or sneak into a place",
                    alignment_goal: "Go unnoticed, or sneak into a place."}
          evil: {text: "Evil: pass your peril or your guilt to another",
                 alignment_goal: Pass your peril or your guilt to another.}
      arms:
        one_of: Your arms
        choices:
          blades: {text: A dagger and a short sword, gear: [dagger, short-sword]}
          rapier: {text: A rapier, gear: [rapier]}
      ranged_weapon:
        one_of: Your ranged weapon
        choices:
          daggers: {text: Three throwing daggers, gear: [throwing-dagger, throwing-dagger, throwing-dagger]}
          bow: {text: A ragged bow and a bundle of arrows, gear: [ragged-bow, bundle-of-arrows]}
      extra:
        one_of: Take one
        choices:
          kit: {text: Adventuring gear, gear: [adventuring-gear]}
          potion: {text: A healing potion, gear: [healing-potion]}
    bonds:
      - Something that was ___'s is now mine.
      - When a job turns sour, I can count on ___.
      - "___ knows enough to get me hanged."
      - "___ is in on a swindle of mine."
    moves:
      thief-halfling:
        name: Halfling
        group: Race
        learnable: false
        text: Your attacks with ranged weapons are +2 damage.
        changes: [{amount: damage, if: ranged, plus: 2}]
      thief-human:
        name: Human
        group: Race
        learnable: false
        text: Crime is your trade. Take +1 to Spout Lore or Discern Realities about it.
        changes: [{moves: [spout-lore, discern-realities], when: it concerns crime, plus: 1}]

      trap-expert:
        name: Trap Expert
        starting: true
        trigger: When you pause to look over a dangerous place
        text: As you go through it, each hold buys one question.
        roll: dex
        results:
          10+: [Hold 3., let: {gained: 3}]
          7-9: [Hold 1., let: {gained: 1}]
        after: {hold: gained}
        spend: {choose: 1}
        options:
          trigger: Is this spot trapped, and what would set it off?
          effect: What happens if it goes off?
          hidden: Is anything else concealed here?
      tricks-of-the-trade:
        name: Tricks of the Trade
        starting: true
        trigger: When you work a lock, lift a purse or disarm a trap
        roll: dex
        results:
          10+: It goes without a hitch.
          7-9: You manage it. The GM names two of suspicion, danger and cost, and you take one.
      backstab:
        name: Backstab
        starting: true
        trigger: When you put a melee weapon into a foe who is unaware or helpless
        text: Either simply deal your damage, or roll.
        house: ["If you pick both, their armor falls before your damage lands."]
        target: Whom do you stab?
        inputs:
          weapon: {one_of: With what?, among: gear where it.melee, default: first(gear where it.melee), optional: true}
          no_roll: {yes_no: "Just deal your damage, with no roll"}
        do:
          if: no_roll
          do: [{amount: damage, with: {weapon: weapon}}, stop: You take the sure thing.]
        roll: dex
        results:
          10+: [Pick two., choose: 2]
          7-9: [Pick one., choose: 1]
          hit: {amount: damage, if: picked has 'wound', with: {weapon: weapon}, parts: [{label: Backstab, plus: d6}]}
        options:
          slip-away: You stay out of melee with them
          wound: Deal your damage, with 1d6 more
          opening:
            text: You make an opening, worth +1 forward to you or the ally who takes it
            do:
              - ask:
                  taker: {one_of: Who takes the opening?, among: pcs, default: you, auto: true}
              - {forward: 1, when: you act on the opening, for: taker}
          cut-straps:
            text: Their armor is 1 lower until they mend it
            do:
              if: target.pc
              do: {remove: 1, from: target.other_armor, if: target.armor > 0}
              else: {remove: 1, from: target.armor}
      flexible-morals:
        name: Flexible Morals
        starting: true
        text: Whoever tries to sense your alignment gets the answer that you choose.
      poisoner:
        name: Poisoner
        starting: true
        trigger: When you have time to find ingredients, and somewhere safe to brew
        text: >-
          One poison is safe in your hands. You begin with three uses of it, and each brewing makes three more at no
          cost.
        sheet:
          own_poison:
            type: text
            label: Your poison
            choices: {oil-of-tagit: Oil of Tagit, bloodweed: Bloodweed, goldenroot: Goldenroot,
                      serpents-tears: Serpent's Tears}
        ask:
          own_poison:
            one_of: Your poison
            choices:
              oil-of-tagit: "Oil of Tagit (applied): they doze off"
              bloodweed: "Bloodweed (touch): their damage is -1d4 until they are cured"
              goldenroot: "Goldenroot (applied): they trust whoever they next see"
              serpents-tears: "Serpent's Tears (touch): damage against them is the better of two rolls"
        when_learned:
          - {add: own_poison, to: safe_poisons}
          - {call: brew, with: {recipe: own_poison}}
        do: {call: brew, with: {recipe: own_poison}}

      cheap-shot:
        name: Cheap Shot
        level: 2
        text: Your Backstab with a precise or hand weapon is +1d6 damage.
        changes:
          - {amount: damage, moves: [backstab], if: &small-blade "weapon.tags has 'precise' or weapon.tags has 'hand'",
             plus: d6}
      cautious:
        name: Cautious
        level: 2
        text: Trap Expert gives you 1 more hold, on a miss too.
        changes: [{moves: [trap-expert], results: {hit: &one-more {let: {gained: gained + 1}}, miss: *one-more}}]
      wealth-and-taste:
        name: Wealth and Taste
        level: 2
        trigger: When you flaunt the most precious thing that you own
        target: Who is to covet it?
        do: "{target} will stop at nothing to get it, or its like."
      shoot-first:
        name: Shoot First
        level: 2
        text: Nothing surprises you. Where a foe would have taken you unawares, you act before they do.
      poison-master:
        name: Poison Master
        level: 2
        text: Any poison that you have used once is safe in your hands.
        when_learned: {add: poisons_used, to: safe_poisons}
        changes: [{moves: [use-poison], after: {add: poisons_used, to: safe_poisons}}]
      envenom:
        name: Envenom
        level: 2
        trigger: When you coat your weapon in an applied poison that is safe in your hands
        text: That dose works as a touch poison.
        inputs:
          dose:
            {one_of: Which poison?, among: gear where it.tags has 'applied' and safe_poisons has (it.entry or it.name)}
        requires: [{need: dose, else: You have no applied poison that you handle safely.}]
        do:
          - {new: item, from: dose.entry, to: gear, as: coating, with: {name: dose.name, text: dose.text, uses: 1}}
          - {set: coating.tags, to: "dose.tags - 'applied' + 'touch'"}
          - if: dose.uses > 1
            do: {remove: 1, from: dose.uses}
            else: {remove: dose, from: gear}
      brewer:
        name: Brewer
        level: 2
        trigger: When you have time to find ingredients, and somewhere safe to brew
        text: Make three doses of a poison that you have used.
        inputs:
          known_poison: {one_of: Which poison?, among: poisons_used}
        requires: [{need: poisons_used, else: You have not used a poison yet.}]
        do: {call: brew, with: {recipe: known_poison}}
      underdog:
        name: Underdog
        level: 2
        text: You have +1 armor while outnumbered.
        changes:
          - &outnumbered
            amount: damage
            whose: against
            if: not (ignores_armor or spare_pierce)
            when: you are outnumbered
            plus: -1
      connections:
        name: Connections
        level: 2
        trigger: When you ask around the underworld for something
        roll: cha
        results:
          10+: Somebody has the very thing.
          7-9: [Pick one., choose: 1]
        options:
          near-enough: You make do with something like it
          strings: You get it, on conditions

      dirty-fighter:
        name: Dirty Fighter
        level: 6
        replaces: cheap-shot
        text: With a hand or precise weapon, Backstab is +1d8 damage and any other attack is +1d4.
        changes:
          - {amount: damage, moves: [backstab], if: *small-blade, plus: d8}
          - {amount: damage, if: "move != 'backstab' and (weapon.tags has 'precise' or weapon.tags has 'hand')",
             plus: d4}
      extremely-cautious:
        name: Extremely Cautious
        level: 6
        replaces: cautious
        text: >-
          Trap Expert gives you 1 more hold, on a miss too. After a 12+, the GM tells you all about the next trap that
          you come near.
        house: ["A 12+ gives its 3 hold, and the extra 1 as well."]
        changes:
          - moves: [trap-expert]
            results:
              12+: >-
                At the next trap, the GM at once tells you its effect, its trigger, its maker and how to turn it to your
                use.
              hit: *one-more
              miss: *one-more
      alchemist:
        name: Alchemist
        level: 6
        replaces: brewer
        trigger: When you have time to find ingredients, and somewhere safe to brew
        text: >-
          Make three doses of a poison that you have used. Or describe a new one, which has one or more flaws of the
          GM's choosing.
        inputs:
          known_poison: {one_of: A poison that you have used, among: poisons_used, optional: true}
          new_poison: {text: Or the name of a new one, if: not known_poison}
          new_effect: {text: What it does, optional: true, if: not known_poison}
        do:
          - if: known_poison
            do: {call: brew, with: {recipe: known_poison}}
            else:
              - {call: brew, with: {recipe: new_poison, effect: new_effect}}
              - {choose_up_to: 4, by: gm, label: Its flaws}
        options:
          fussy: It works only in certain conditions
          feeble: It is weaker than you hoped
          delayed: It is slow to act
          telltale: It leaves plain signs
      serious-underdog:
        name: Serious Underdog
        level: 6
        replaces: underdog
        text: You have +1 armor, or +2 while outnumbered.
        changes: [{field: armor, plus: 1}, *outnumbered]
      evasion:
        name: Evasion
        level: 6
        text: On a 12+ to Defy Danger, the GM offers you more than you hoped for.
        changes:
          - moves: [defy-danger]
            results: {12+: "You rise above it. The GM offers something better still, or a moment of beauty or grace."}
      strong-arm-true-aim:
        name: Strong Arm, True Aim
        level: 6
        text: You can Volley by throwing any melee weapon. It is then gone, and you cannot spend ammo on a 7-9.
        changes: [{field: throws_anything, becomes: true}]
      escape-route:
        name: Escape Route
        level: 6
        trigger: When you are out of your depth, and say how you will get away
        roll: dex
        results:
          10+: You are away.
          7-9: Stay, or go at a price. The GM says what you leave behind, or what comes with you.
      disguise:
        name: Disguise
        level: 6
        trigger: When you have the time and the makings for a disguise
        do: You look to anyone like another creature of roughly your size and shape. Only what you do can betray you.
      heist:
        name: Heist
        level: 6
        trigger: When you sit down to plan the theft of one thing
        do:
          - Ask the GM who would miss it, what guards it best, who would pursue it, and who else is after it.
          - You and your allies have +1 forward for acting on what you learn.
          - {forward: 1, when: you act on the answers, for: pcs}

procedures:
  brew:
    inputs:
      recipe: {text: Which poison?}
      effect: {text: What it does, optional: true}
    do:
      if: catalogue.item has recipe
      do: {new: item, from: recipe, with: {uses: 3}, to: gear}
      else: {new: item, with: {name: recipe, text: effect, tags: [poison, dangerous], uses: 3}, to: gear}

ready_made:
  tuppence:
    name: Tuppence Vane
    about: A halfling locksmith who found the other side of the trade paid better.
    answers: {playbook: thief, strength: 8, dexterity: 16, constitution: 12, intelligence: 13, wisdom: 15, charisma: 9,
              race: thief-halfling, alignment: neutral, arms: rapier, ranged_weapon: daggers, extra: kit,
              own_poison: bloodweed,
              look_1: appraising eyes, look_2: a close crop, look_3: forgettable clothes, look_4: all elbows}
