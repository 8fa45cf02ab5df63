catalogue:
  spell:
    cleric-light:
      name: Light
      group: Cleric
      level: 0
      text: A thing that you touch shines like a torch, in any color, with no heat, noise or fuel. It goes dark when it leaves you.
    sanctify:
      name: Sanctify
      group: Cleric
      level: 0
      text: The food or water in your hands becomes holy, or unholy, and is cleansed of any natural rot.
    guidance:
      name: Guidance
      group: Cleric
      level: 0
      untargeted: true
      text: Your god's sign hangs in the air for a moment, and mutely points out the way or the deed that your god prefers.
    words-of-the-unspeaking-stone:
      name: Words of the Unspeaking (stone)
      group: Dwarf cleric
      level: 0
      text: Stone that you touch answers three questions, as well as it is able.

    bless:
      name: Bless
      group: Cleric
      level: 1
      ongoing: true
      aimed: true
      strain: 1
      text: One fighter has +1 ongoing, for as long as the battle lasts and they keep their feet in it. Meanwhile you cast at -1.
      changes: [{whose: any, if: this.subjects has you and move != 'last-breath', plus: this.power}]
    cure-light-wounds:
      name: Cure Light Wounds
      group: Cleric
      level: 1
      aimed: true
      text: Your touch heals 1d8 of an ally's damage.
      do: {call: spell-healing, with: {spell: this, throws: 1, die: 8}}
    detect-alignment:
      name: Detect Alignment
      group: Cleric
      level: 1
      untargeted: true
      text: Name good, evil, law or chaos. For a moment you can sense it, and the GM points out whatever has it here.
    cause-fear:
      name: Cause Fear
      group: Cleric
      level: 1
      ongoing: true
      aimed: true
      strain: 1
      text: >-
        Someone in your sight dreads a nearby thing that you pick, and reacts as they will. It fails on anything with less
        mind than a beast, such as constructs and the undead. Meanwhile you cast at -1.
    magic-weapon:
      name: Magic Weapon
      group: Cleric
      level: 1
      ongoing: true
      strain: 1
      text: The weapon in your hand deals +1d4 until you let the spell go, and a second casting adds nothing. Meanwhile you cast at -1.
      do:
        - ask:
            wielded: {one_of: Which weapon?, among: gear where it.melee or it.missile, auto: true}
        - if: not wielded or active_spells.bound_to has wielded
          do: [There is no weapon in your hand that it could make magical., {call: end-spells, with: {ended: this}}]
          else: [{set: this.bound_to, to: wielded}, {set: this.detail, to: wielded.name}]
      changes:
        - {amount: damage, whose: any, if: weapon and weapon == this.bound_to and not this.maximized, plus: "{this.power}d4"}
        - {amount: damage, whose: any, if: weapon and weapon == this.bound_to and this.maximized, plus: 4}
    sanctuary:
      name: Sanctuary
      group: Cleric
      level: 1
      lingers: true
      untargeted: true
      text: >-
        Pace the bounds of a place to hallow it. While inside, you know of any ill will that acts or enters there. All
        healing within it is +1d4.
      changes:
        - &hallowed
          {amount: healing, whose: any, if: this.active and not this.maximized, when: they are in your sanctuary, plus: "{this.power}d4"}
        - {<<: *hallowed, if: this.maximized, plus: 4}
    speak-with-dead:
      name: Speak With Dead
      group: Cleric
      level: 1
      text: A corpse answers three questions, from all that it learned before and after it died.

    animate-dead:
      name: Animate Dead
      group: Cleric
      level: 3
      ongoing: true
      strain: 1
      text: >-
        A fresh corpse rises as a zombie and obeys you, until you let it fall or it takes more damage than it has HP.
        You play it, with the basic moves alone: +1 in every stat and 1 HP. Pick 1d4 traits. Meanwhile you cast at -1.
      do:
        - {dice: "{spell_power}d4", as: thrown, if: not spell_maximized}
        - let: {picks: "min(4, thrown or 4)"}
        - ask:
            zombie_traits:
              some_of: Its traits
              min: picks
              max: picks
              choices:
                talented: One of its stats is +2
                durable: It has 2 more HP for each of your levels
                clever: "Its brain works, so it can manage hard tasks"
                lifelike: It passes for living for a day or two
        - call: raise-servant
          with: {spell: this, boons: zombie_traits, deals: damage_die,
                 caster_level: wizard_level if move == 'wizard-cast-a-spell' else cleric_level}
      changes:
        - amount: damage
          whose: any
          if: this.subjects has target
          after: {call: end-spells, with: {ended: this}, if: total > hp_left and not stun}
    cure-moderate-wounds:
      name: Cure Moderate Wounds
      group: Cleric
      level: 3
      aimed: true
      text: Your touch heals 2d8 of an ally's damage.
      do: {call: spell-healing, with: {spell: this, throws: 2, die: 8}}
    darkness:
      name: Darkness
      group: Cleric
      level: 3
      ongoing: true
      strain: 1
      text: Unnatural night falls on a place in your sight. Meanwhile you cast at -1.
    resurrection:
      name: Resurrection
      group: Cleric
      level: 3
      aimed: true
      text: >-
        You can always call back someone whose soul still lingers, on terms that the GM sets: time, help, money, a
        sacrifice or several of these. The GM says whether they rise before the terms are met, or only after.
      do:
        - by: gm
          ask:
            terms:
              some_of: What will it take?
              min: 1
              choices:
                time: "Days, weeks or months"
                help: The help of someone in particular
                money: A great deal of money
                sacrifice: A sacrifice that the GM names
        - {offer: "{spell_targets} returns to life", by: gm, do: {call: raise-from-death, for: spell_targets}}
    hold-person:
      name: Hold Person
      group: Cleric
      level: 3
      aimed: true
      lingers: true
      ends_on_casting: true
      text: A person in your sight can do nothing but talk, until you cast again, you leave them, or anything hurts them.
      changes:
        - amount: damage
          whose: any
          if: this.subjects has target
          after:
            if: total > 0
            do:
              - {remove: target, from: this.subjects}
              - {call: end-spells, with: {ended: this}, if: not this.subjects}

    revelation:
      name: Revelation
      group: Cleric
      level: 5
      untargeted: true
      text: For an instant all is clear, and the GM explains what is going on. You have +1 forward for acting on it.
      do: {forward: spell_power, when: you act on the revelation}
    cure-critical-wounds:
      name: Cure Critical Wounds
      group: Cleric
      level: 5
      aimed: true
      text: Your touch heals 3d8 of an ally's damage.
      do: {call: spell-healing, with: {spell: this, throws: 3, die: 8}}
    divination:
      name: Divination
      group: Cleric
      level: 5
      text: Your god shows you any person, place or thing that you name, as plainly as if you stood before it.
    contagion:
      name: Contagion
      group: Cleric
      level: 5
      ongoing: true
      aimed: true
      strain: 1
      text: A creature in your sight has whatever disease you name, until you let the spell go. Meanwhile you cast at -1.
      do:
        - ask: {sickness: {text: Which disease?}}
        - {set: this.detail, to: sickness}
        - {add: sickness, to: this.subjects.diseases}
    words-of-the-unspeaking:
      name: Words of the Unspeaking
      group: Cleric
      level: 5
      text: A lifeless thing that you touch answers three questions, as well as it is able.
    cleric-true-seeing:
      name: True Seeing
      group: Cleric
      level: 5
      ongoing: true
      strain: 1
      untargeted: true
      text: The GM tells you what is really before you, with every illusion, disguise and hiding place stripped away. Meanwhile you cast at -1.
    trap-soul:
      name: Trap Soul
      group: Cleric
      level: 5
      aimed: true
      lingers: true
      text: >-
        A dying creature's soul is shut in a jewel, awake. Spells and talk still work on it, and every move against it is
        at +1. You may release it, but then never catch it again.
      changes: [{whose: any, if: this.subjects has target, plus: this.power}]

    word-of-recall:
      name: Word of Recall
      group: Cleric
      level: 7
      lingers: true
      one_at_a_time: true
      untargeted: true
      text: >-
        Pick a word. When you next say it, you are back on this very spot, with every ally who is touching you now. A new
        casting replaces the old.
      do:
        - ask: {recall: {text: "What is the word, and where are you?"}}
        - {set: this.detail, to: recall}
    heal:
      name: Heal
      group: Cleric
      level: 7
      aimed: true
      text: Your touch heals an ally of as much damage as your own maximum HP.
      do: {amount: healing, target: spell_targets, parts: [{label: Your maximum HP, plus: max_hp * spell_power}]}
    harm:
      name: Harm
      group: Cleric
      level: 7
      aimed: true
      text: Your god's anger runs through your touch, for 2d8 damage to a foe and 1d6 to you. Armor helps neither.
      do:
        - {call: spell-damage, with: {spell: this, throws: 2, die: 8, through_armor: true}}
        - {amount: damage, by: gm, target: you, with: {base: "'d6'", ignores_armor: true}}
    sever:
      name: Sever
      group: Cleric
      level: 7
      ongoing: true
      aimed: true
      strain: 1
      text: >-
        One limb, wing, horn or tentacle comes away from the target, who loses the use of it. It hurts badly but deals no
        damage. Meanwhile you cast at -1.
    mark-of-death:
      name: Mark of Death
      group: Cleric
      level: 7
      text: You set lasting runes on a surface, for one creature whose true name you have. If it ever reads them, it dies.
      do:
        offer: "{target} reads the runes, and dies"
        if: target
        by: gm
        do: [{set: target.dead, to: true, if: target.pc}, {set: target.hp, to: 0, if: target.npc}]
    control-weather:
      name: Control Weather
      group: Cleric
      level: 7
      untargeted: true
      text: The natural weather that you pray for arrives in about a day, and stays for several.

    storm-of-vengeance:
      name: Storm of Vengeance
      group: Cleric
      level: 9
      untargeted: true
      text: Your god sends any weather that you can dream up, however monstrous, from a rain of acid to a gale that lifts houses.
    repair:
      name: Repair
      group: Cleric
      level: 9
      aimed: true
      text: Pick one thing that once befell the target. All that it did to them is undone, be it wounds, poison, sickness or magic.
      do:
        for: spell_targets
        do:
          - by: you
            label: "What did that event do to {them}?"
            ask:
              lost_hp: {number: Damage}
              lost_to_poison: {some_of: Poisons, among: poisons}
              lost_to_disease: {some_of: Diseases, among: diseases}
              lost_to_debility: {some_of: Debilities, among: debilities}
          - {amount: healing, target: them, if: lost_hp, parts: [{label: Repair, plus: lost_hp}]}
          - {remove: lost_to_poison, from: poisons}
          - {remove: lost_to_disease, from: diseases}
          - {remove: lost_to_debility, from: debilities}
    divine-presence:
      name: Divine Presence
      group: Cleric
      level: 9
      ongoing: true
      strain: 1
      untargeted: true
      text: >-
        Nobody may come before you until you grant it aloud. Whoever does takes +1d10 each time that they are hurt near
        you. Meanwhile you cast at -1.
      changes:
        - &unbidden
          amount: damage
          whose: any
          if: this.active and not this.maximized and target != bearer
          when: they are before you without your leave
          plus: "{this.power}d10"
        - {<<: *unbidden, if: this.maximized and target != bearer, plus: 10}
    consume-unlife:
      name: Consume Unlife
      group: Cleric
      level: 9
      aimed: true
      text: Your touch destroys one of the mindless undead. The HP that it had left heal you, or the next ally whom you touch.
      do:
        - let: {stolen: spell_targets.hp * spell_power}
        - {set: spell_targets.hp, to: 0}
        - offer: "Heal yourself or an ally of {stolen} damage"
          do:
            - ask:
                mended: {one_of: Whom do you heal?, among: everyone - spell_targets, default: you}
            - {amount: healing, target: mended, parts: [{label: Consume Unlife, plus: stolen}]}
    plague:
      name: Plague
      group: Cleric
      level: 9
      ongoing: true
      strain: 1
      text: A settlement that you name suffers a scourge that suits your god, for as long as you keep it up. Meanwhile you cast at -1.
