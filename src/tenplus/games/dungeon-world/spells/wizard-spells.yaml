catalogue:
  spell:
    wizard-light:
      name: Light
      group: Wizard
      level: 0
      text: A thing that you touch shines like a torch, in any color, with no heat, noise or fuel. It goes dark when it leaves you.
    unseen-servant:
      name: Unseen Servant
      group: Wizard
      level: 0
      ongoing: true
      untargeted: true
      text: >-
        An invisible porter with load 3 trails after you, bearing what you give it and doing nothing else. If it is hurt or
        parted from you, it vanishes and its burden falls.
      changes: [{field: load, if: this.active, plus: 3 * this.power}]
    prestidigitation:
      name: Prestidigitation
      group: Wizard
      level: 0
      text: >-
        Touch a thing to make it clean or dirty, warm or cool, or of another taste or hue. Or else conjure an image, up to
        your own size, that may amuse people but will never fool them.

    contact-spirits:
      name: Contact Spirits
      group: Wizard
      level: 1
      school: Summoning
      text: A spirit of your choosing, or the GM's, is drawn within earshot. It must answer one question as well as it can.
    detect-magic:
      name: Detect Magic
      group: Wizard
      level: 1
      school: Divination
      untargeted: true
      text: For a moment you can see, hear or smell magic. The GM points out whatever has it here.
    telepathy:
      name: Telepathy
      group: Wizard
      level: 1
      school: Divination
      ongoing: true
      aimed: true
      one_at_a_time: true
      text: You and one person whom you touch can talk mind to mind. A new link breaks the old one.
    charm-person:
      name: Charm Person
      group: Wizard
      level: 1
      school: Enchantment
      ongoing: true
      aimed: true
      text: A person whom you touch takes you for a friend, until they are hurt or you show that you are none. Beasts and monsters are immune.
      changes:
        - amount: damage
          whose: any
          if: this.subjects has target
          after:
            if: total > 0
            do:
              - {remove: target, from: this.subjects}
              - {call: end-spells, with: {ended: this}, if: not this.subjects}
    invisibility:
      name: Invisibility
      group: Wizard
      level: 1
      school: Illusion
      ongoing: true
      aimed: true
      bars_casting: true
      text: An ally whom you touch cannot be seen, until they attack or you let it go. Meanwhile you can cast nothing.
      changes:
        - amount: damage
          whose: any
          if: this.subjects has you
          after: &seen
            - {remove: you, from: this.subjects}
            - {call: end-spells, for: bearer, with: {ended: this}, if: not this.subjects}
        - {moves: [hack-and-slash, volley, backstab, called-shot], whose: any, if: this.subjects has you, after: *seen}
    magic-missile:
      name: Magic Missile
      group: Wizard
      level: 1
      school: Evocation
      aimed: true
      text: One target takes 2d4 damage from a hail of glowing darts.
      do: {call: spell-damage, with: {spell: this, throws: 2, die: 4}}
    alarm:
      name: Alarm
      group: Wizard
      level: 1
      lingers: true
      untargeted: true
      text: Pace out a wide ring. You know when any creature steps over it, and wake if asleep. It lasts until you next Prepare Spells.

    dispel-magic:
      name: Dispel Magic
      group: Wizard
      level: 3
      text: You tear at one spell or enchantment here. A small one ends. A great one is weakened for as long as you stay near.
      do:
        offer: End one of the party's own spells
        if: pcs.active_spells
        do:
          - ask:
              dispelled: {one_of: Which spell?, among: pcs.active_spells, auto: true}
          - {call: end-spells, for: dispelled.holder, with: {ended: dispelled}}
    visions-through-time:
      name: Visions Through Time
      group: Wizard
      level: 3
      school: Divination
      untargeted: true
      text: >-
        In a mirror or still water, the GM shows you a grim portent that will come true unless you act, and gives you a
        useful hint on how to thwart it.
    fireball:
      name: Fireball
      group: Wizard
      level: 3
      school: Evocation
      aimed: true
      area: true
      text: Flame bursts over your target and all who are near them, for 2d6 damage. Armor is no help.
      do: {call: spell-damage, with: {spell: this, throws: 2, die: 6, through_armor: true}}
    mimic:
      name: Mimic
      group: Wizard
      level: 3
      ongoing: true
      untargeted: true
      text: >-
        You become the bodily double of someone whom you touch, though not in manner, until you are hurt or change back.
        Meanwhile you have none of your wizard moves.
      changes:
        - {amount: damage, whose: against, if: this.active, after: {call: end-spells, with: {ended: this}, if: total > 0}}
    mirror-image:
      name: Mirror Image
      group: Wizard
      level: 3
      school: Illusion
      lingers: true
      untargeted: true
      text: A phantom twin stands by you. Throw a d6 for each attack on you. On 4 or more it strikes the twin, which ends the spell.
      moves:
        hide-behind-mirror-image:
          name: Hide Behind a Mirror Image
          group: Spells
          trigger: When an attack comes while your phantom twin stands by you
          text: Throw a d6. On 4 or more, the twin is struck in your place and is gone.
          requires: [{need: active_spells has 'mirror-image', else: You have no mirror image.}]
          do:
            - {dice: d6, as: luck}
            - if: luck >= 4
              do:
                - The attack hits the image.
                - {call: end-spells, with: {ended: first(active_spells where it.entry == 'mirror-image')}}
              else: The attack finds the real you.
    sleep:
      name: Sleep
      group: Wizard
      level: 3
      school: Enchantment
      text: The GM picks 1d4 foes in your sight, who drop off if they are able to sleep. Noise, shaking or pain wakes them as usual.
      do:
        - {dice: "{spell_power}d4", as: sleepers, if: not spell_maximized}
        - "Foes who fall asleep: {(sleepers or 4) * spell_spread}."

    cage:
      name: Cage
      group: Wizard
      level: 5
      school: Evocation
      ongoing: true
      aimed: true
      ends_on_casting: true
      text: >-
        Bars of force shut the target in, and let nothing through either way. The prisoner hears what you think, and you
        must stay in sight of them. It ends when you dismiss it or cast again.
    contact-other-plane:
      name: Contact Other Plane
      group: Wizard
      level: 5
      school: Divination
      text: Call to a being on another plane, by its name, title, kind or whereabouts. You can talk until either of you breaks off.
    polymorph:
      name: Polymorph
      group: Wizard
      level: 5
      school: Enchantment
      aimed: true
      lingers: true
      ends_on_casting: true
      text: >-
        A creature that you touch takes a shape of your design, until you next cast. Say what it gains and loses, stats
        included. The GM adds at least one catch: the shape will not hold, the mind changes too, or it has a side effect.
      do:
        by: gm
        ask:
          catches:
            some_of: What is the catch?
            min: 1
            choices:
              unstable: The shape will not hold for long
              mind: Its mind changes with its body
              side-effect: It has a strength or a flaw that nobody planned
    summon-monster:
      name: Summon Monster
      group: Wizard
      level: 5
      school: Summoning
      ongoing: true
      strain: 1
      untargeted: true
      text: >-
        A monster comes to help, until it dies or you send it home. You play it, with the basic moves alone: +1 in every
        stat, 1 HP and your damage die. Pick 1d6 traits, from which the GM decides what it is. Meanwhile you cast at -1.
      do:
        - {dice: "{spell_power}d6", as: thrown, if: not spell_maximized}
        - let: {picks: "min(5, thrown or 6)"}
        - ask:
            monster_traits:
              some_of: Its traits
              min: picks
              max: picks
              choices:
                talented: One of its stats is +2
                careful: It is not reckless
                deadly: Its damage is 1d8
                durable: It has 2 more HP for each of your levels
                adapted: It has a handy adaptation
        - call: raise-servant
          with: {spell: this, boons: monster_traits, deals: damage_die, caster_level: wizard_level}
      changes:
        - amount: damage
          whose: any
          if: this.subjects has target
          after: {call: end-spells, with: {ended: this}, if: target.hp == 0}

    dominate:
      name: Dominate
      group: Wizard
      level: 7
      school: Enchantment
      ongoing: true
      aimed: true
      bars_casting: true
      text: >-
        Touch someone and hold 1d4 over them. Each hold makes them say a few words, hand something over, attack whom you
        name, or answer one question truly. You lose 1 whenever they are hurt, and the spell ends with the last.
        Meanwhile you can cast nothing.
      do:
        - {dice: "{spell_power}d4", as: grip, if: not spell_maximized}
        - {hold: grip or 4, of: dominion, about: target}
      changes:
        - amount: damage
          whose: any
          if: this.subjects has target
          after:
            if: total > 0
            do:
              - {spend: 1, of: dominion}
              - &grip-fails
                call: end-spells
                if: not held['dominion']
                with: {ended: active_spells where it.entry == 'dominate'}
      moves:
        dominion:
          name: Dominate
          group: Spells
          by: rules
          hold_lasts: true
          text: Spend 1 hold to make them do one of these. The spell ends when you have none left.
          spend: [choose: 1, *grip-fails]
          options:
            speak: They say a few words that you give them
            give: They hand you something that they are holding
            attack: They attack whomever you name, in earnest
            answer: They give a true answer to one question
    wizard-true-seeing:
      name: True Seeing
      group: Wizard
      level: 7
      school: Divination
      ongoing: true
      strain: 1
      untargeted: true
      text: Nothing can seem to you other than it is, until you lie or let it go. Meanwhile you cast at -1.
    shadow-walk:
      name: Shadow Walk
      group: Wizard
      level: 7
      school: Illusion
      text: >-
        A shadow opens on a place that you describe, in no more words than your level. You and each ally who is here may
        step through it once.
    contingency:
      name: Contingency
      group: Wizard
      level: 7
      school: Evocation
      lingers: true
      one_at_a_time: true
      untargeted: true
      text: >-
        Store a spell that you know, of level 5 or less, and word its trigger in as many words as your level. It goes off
        with no roll when that happens, or sooner if you wish. Storing another replaces it.
      do:
        - ask:
            stored:
              one_of: Which spell do you store?
              among: (cleric_spells if move == 'cleric-cast-a-spell' else spellbook) where it.level <= 5
            cue: {text: "What sets it off, in {wizard_level} words?"}
        - {set: this.bound_to, to: stored}
        - {set: this.detail, to: cue}
      moves:
        unleash-contingency:
          name: Unleash a Contingency
          group: Spells
          trigger: When your stored spell's trigger comes about, or you let it loose
          text: It takes effect with no roll.
          target: {label: On whom?, among: everyone, write_in: true, optional: true}
          inputs:
            stored: {one_of: Which spell?, among: catalogue.spell where active_spells.bound_to has it, auto: true}
            others: {some_of: Whom else does it catch?, among: everyone - target, if: stored.area}
          requires:
            - {need: active_spells has 'contingency', else: You have no spell stored.}
            - {need: target or not stored.aimed, else: "{stored} needs a target."}
          do:
            - {call: end-spells, with: {ended: active_spells where it.entry == 'contingency'}}
            - {call: release-spell, with: {spell: stored, others: others}}
    cloudkill:
      name: Cloudkill
      group: Wizard
      level: 7
      school: Summoning
      ongoing: true
      untargeted: true
      text: >-
        Fog from the land of the dead fills the place. Anyone hurt in it is hurt a second time, for 1d6 that armor cannot
        stop. It lifts when you dismiss it or lose sight of it.
      changes:
        - amount: damage
          whose: any
          if: this.active
          when: they were hurt in your fog
          after:
            amount: damage
            if: total > 0
            by: gm
            with: {base: "'0'", ignores_armor: true}
            parts:
              - {label: Cloudkill, plus: "{this.power}d6", if: not this.maximized}
              - {label: "Cloudkill, maximized", plus: 6, if: this.maximized}

    antipathy:
      name: Antipathy
      group: Wizard
      level: 9
      school: Enchantment
      ongoing: true
      strain: 1
      text: >-
        Name an alignment or a kind of creature. None such can approach within sight of your target, and any that finds
        itself there runs. It ends when you dismiss it or leave the target. Meanwhile you cast at -1.
    alert:
      name: Alert
      group: Wizard
      level: 9
      school: Divination
      lingers: true
      one_at_a_time: true
      untargeted: true
      text: >-
        Name an event. When it happens, however far off, the GM tells you, and you may watch the spot as if you stood
        there. A new Alert replaces the old.
      do:
        - ask: {awaited: {text: What event do you wait for?}}
        - {set: this.detail, to: awaited}
    soul-gem:
      name: Soul Gem
      group: Wizard
      level: 9
      aimed: true
      lingers: true
      text: >-
        A dying creature's soul is shut in a jewel, awake. Spells and talk still work on it, and every move against it is
        at +1. You may release it, but then never catch it again.
      changes: [{whose: any, if: this.subjects has target, plus: this.power}]
    shelter:
      name: Shelter
      group: Wizard
      level: 9
      school: Evocation
      ongoing: true
      untargeted: true
      text: A building of sheer magic rises, anything from a hut to a castle, which only magic can harm. It stands until you step out or dismiss it.
    perfect-summons:
      name: Perfect Summons
      group: Wizard
      level: 9
      school: Summoning
      text: Name one creature, or briefly describe a kind. That creature, or one of that kind, is at once in front of you.
