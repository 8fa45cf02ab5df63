playbooks:
  wizard:
    name: The Wizard
    about: A frail scholar with a book of spells that bend the world. HP 4 + Constitution, damage d4, load 7 + STR.
    names: [Ilvaeren, Quessamir, Thaliune, Oriveth, Ambrose, Corvina, Hesper, Mordecai, Nerys, Tycho, Zenobia]
    looks:
      Eyes: [sleepless eyes, needle-bright eyes, eyes that look past you]
      Head: [an oiled beard, singed hair, a tall hat]
      Robes: [ink-stained robes, robes of the latest cut, robes that move in no wind]
      Build: [soft, unsettling, reedy]
    values: {base_hp: 4, base_damage: d4, base_load: 7, gear: [dungeon-rations]}
    ask:
      race: {one_of: Your race, among: [wizard-elf, wizard-human], into: moves}
      alignment:
        one_of: Your alignment
        choices:
          good: {text: "Good: help someone outright with your magic", alignment_goal: Help someone outright with your magic.}
          neutral: {text: "Neutral: unravel part of an arcane riddle", alignment_goal: Unravel part of an arcane riddle.}
          evil: {text: "Evil: terrify people with your magic", alignment_goal: Terrify people with your magic.}
      defenses:
        one_of: Your defenses
        choices:
          leather: {text: Leather armor, gear: [leather-armor]}
          books: {text: A bag of books and three healing potions, gear: [bag-of-books, healing-potion, healing-potion, healing-potion]}
      arms:
        one_of: Your weapon
        choices:
          dagger: {text: A dagger, gear: [dagger]}
          staff: {text: A staff, gear: [staff]}
      extra:
        one_of: Take one
        choices:
          potion: {text: A healing potion, gear: [healing-potion]}
          antitoxins: {text: Three antitoxins, gear: [antitoxin, antitoxin, antitoxin]}
    do: {owe: prepare-spells, reason: Choose the spells that you start with}
    bonds:
      - The stars tell me that much will turn on ___.
      - "___ knows something that matters, and hides it from me."
      - Somebody must educate ___, and it falls to me.
    moves:
      wizard-elf:
        name: Elf
        group: Race
        learnable: false
        text: You count Detect Magic among your cantrips.
        changes: [{field: cantrips, becomes: "[total, 'detect-magic']"}]
      wizard-human:
        name: Human
        group: Race
        learnable: false
        text: One cleric spell of your choice is a wizard spell for you.
        house: ["It is in your spellbook from the start, besides your three."]
        ask:
          cleric_spell: {one_of: Your cleric spell, among: catalogue.spell where it.group == 'Cleric', into: spellbook}

      spellbook:
        name: Spellbook
        starting: true
        text: >-
          Your book weighs 1, and begins with the cantrips and three spells of level 1. With each new level, write in one
          more spell of that level or below.
        house: ["Taken from another class, it brings Prepare Spells and Cast a Spell with it."]
        sheet:
          spellbook: {type: list, of: spell}
          wizard_spells: {type: list, of: spell, edit: rules, is: catalogue.spell where it.group == 'Wizard'}
          cantrips: {type: list, of: spell, edit: rules, is: (wizard_spells + spellbook) where it.level == 0}
        ask:
          first_spells:
            some_of: Your first three spells
            among: (wizard_spells - cantrips - spellbook) where it.level == 1
            min: 3
            max: 3
            into: spellbook
        when_learned:
          - {set: wizard_offset, to: level - 1, if: playbook != 'wizard'}
          - {add: cantrips, to: spellbook}
          - {add: [wizards-spellbook], to: gear}
          - {add: [prepare-spells, wizard-cast-a-spell], to: moves}
        changes:
          - moves: [level-up]
            after:
              if: wizard_level > 1 and not picked
              keep: true
              ask:
                new_spell:
                  one_of: A new spell for your spellbook
                  among: (wizard_spells - spellbook) where it.level <= wizard_level
                  into: spellbook
      prepare-spells:
        name: Prepare Spells
        starting: true
        learnable: false
        trigger: When you pore over your spellbook for a quiet hour
        text: >-
          You lose what you had prepared. Prepare spells from the book whose levels add up to your level + 1 at most, the
          same one more than once if you like. Your cantrips come free.
        sheet:
          prepared: {type: list, of: spell, label: Prepared spells}
          disturbance: {label: Penalty until you prepare, min: 0}
        inputs:
          chosen: {some_of: "Your spells, up to {wizard_level + 1} levels in all", among: spellbook - cantrips}
          repeated: {some_of: Any that you prepare more than once, among: chosen, if: chosen}
          copies: {number: How many more of each?, min: 1, max: 10, default: 1, if: repeated}
          again: {some_of: Any of those that you want still more often, among: repeated, if: count(repeated) > 1}
          more_copies: {number: How many more again?, min: 1, max: 10, default: 1, if: again}
        requires:
          - &yourself {need: not mimicking, else: You have no wizard moves while you Mimic someone.}
          - need: >-
              chosen.level - count(chosen where prodigy_spells has it)
              + copies * (repeated.level - count(repeated where prodigy_spells has it))
              + more_copies * (again.level - count(again where prodigy_spells has it)) <= wizard_level + 1
            else: "You can prepare only {wizard_level + 1} levels of spells."
        do:
          - {set: prepared, to: cantrips + chosen}
          - {call: copy-spells, with: {repeated: repeated, copies: copies}}
          - {call: copy-spells, with: {repeated: again, copies: more_copies}}
          - {set: disturbance, to: 0}
          - {call: end-spells, with: {ended: active_spells where it.entry == 'alarm'}}
      wizard-cast-a-spell:
        name: Cast a Spell
        starting: true
        learnable: false
        trigger: When you speak the words of one of your prepared spells
        text: Some ongoing spells weigh on this roll while you keep them up.
        house:
          - A spell whose effects are doubled throws twice the dice, and gives twice the bonus.
          - A zombie or a summoned monster is an NPC with your damage die. The GM makes its moves as you direct.
        when_learned: {add: [end-a-spell], to: moves}
        target: {label: On whom?, among: everyone, write_in: true, optional: true}
        inputs:
          spell: {one_of: Which spell?, among: prepared}
          others: {some_of: Whom else does it catch?, among: everyone - target, if: spell.area}
        requires:
          - *yourself
          - {need: prepared, else: You have no spell prepared.}
          - {need: not active_spells.bars_casting, else: "You cannot cast until you end {active_spells where it.bars_casting}."}
          - {need: target or not spell.aimed, else: "{spell} needs a target."}
        roll:
          stat: int
          modifiers:
            - {label: Ongoing spells, plus: -spell_strain, if: spell_strain}
            - {label: Disturbed reality, plus: -disturbance, if: disturbance}
        results:
          10+: The spell works, and stays in your mind.
          7-9: ["The spell works. Pick what it costs.", choose: 1]
        options:
          attention:
            text: You are noticed or left in a fix, as the GM says
            do: &paid {let: {paid: true}}  # read by the moves that empower a spell
          penalty:
            text: "Reality frays: you cast at -1 until you next Prepare Spells"
            do: [{add: 1, to: disturbance}, *paid]
          lose:
            text: You forget the spell until you prepare it again
            do: [{remove: spell, from: prepared}, *paid]
        after: {call: release-spell, if: band != '6-', with: {spell: spell, others: others, boosts: picked}}
      spell-defense:
        name: Spell Defense
        starting: true
        trigger: When you throw an ongoing spell in the way of an attack
        text: The spell ends, and its level comes off the damage that you take.
        house: ["Claimed on the damage's card, it ends your highest spell. To end another, make the move before the damage."]
        inputs: &which-ongoing
          ended: {one_of: Which spell?, among: active_spells where it.ongoing, auto: true}
        requires: &an-ongoing-spell [*yourself, {need: active_spells.ongoing, else: You have no ongoing spell.}]
        do:
          - {forward: -ended.level, amount: damage, taken: true}
          - {call: end-spells, with: {ended: ended}}
        changes:
          - amount: damage
            whose: against
            if: bearer.strongest_ongoing and not bearer.mimicking
            when: you end your highest ongoing spell
            plus: -bearer.strongest_ongoing
            after: {call: end-strongest-spell}
      ritual:
        name: Ritual
        starting: true
        trigger: When you begin a great working at a place of power
        text: >-
          Say what you want. It can always be done, and the GM sets one to four conditions: a long time, a task to do
          first, someone's help, a fortune, a weaker and less certain effect, a danger to you all, or an item's magic drained.
        requires: [*yourself]
        do:
          by: gm
          ask:
            terms:
              some_of: What will it take?
              min: 1
              max: 4
              choices:
                time: "Days, weeks or months"
                task: Something that must be done first
                help: The help of someone in particular
                money: A great deal of money
                lesser: Settling for a weaker and less certain effect
                danger: A danger to you and your allies
                disenchant: The magic of something that must be drained for it

      prodigy:
        name: Prodigy
        level: 2
        text: One spell of your choice counts as a level lower when you prepare it.
        sheet: {prodigy_spells: {type: list, of: spell, label: Prepared as a level lower}}
        ask: &easier
          easier_spell:
            one_of: Which spell comes easily?
            among: (spellbook + wizard_spells - cantrips - prodigy_spells) where it.level > 0
            into: prodigy_spells
      empowered-magic:
        name: Empowered Magic
        level: 2
        text: >-
          On a 10+ to Cast a Spell, you may accept one of the 7-9 costs. In return, maximize its effects or double its
          targets, so long as that means something for the spell.
        changes:
          - moves: &casting [wizard-cast-a-spell, cleric-cast-a-spell]
            results:
              10+:
                - &pay {do: [let: {paid: false}, {choose_up_to: 1, label: "Accept a cost, to empower the spell?"}]}
                - if: paid
                  choose: 1
                  options:
                    maximized: Its effects are the greatest possible
                    more-targets: &more-targets {text: It has twice the targets, if: not spell.untargeted}
      fount-of-knowledge:
        name: Fount of Knowledge
        level: 2
        text: You Spout Lore at +1 on matters that baffle everyone else.
        changes: [{moves: [spout-lore], if: not mimicking, when: nobody else has any idea, plus: 1}]
      know-it-all:
        name: Know-It-All
        level: 2
        trigger: When another PC asks your advice, and you give your honest best
        text: They have +1 forward for following it, and you mark XP if they do.
        target: {label: Who asks?, among: pcs - you}
        requires: [*yourself]
        do:
          - {forward: 1, when: "you follow {you}'s advice", for: target}
          - {offer: "{target} followed your advice: mark XP", do: {call: mark-xp}}
      expanded-spellbook:
        name: Expanded Spellbook
        level: 2
        text: Write one more spell in your spellbook, from any class's list.
        ask:
          any_spell:
            one_of: A spell from any list
            among: (catalogue.spell - spellbook) where it.group == 'Wizard' or it.group == 'Cleric'
            into: spellbook
      enchanter:
        name: Enchanter
        level: 2
        trigger: When you study a magic item, unhurried and safe
        requires: [*yourself]
        do: The GM tells you truly what it does.
      logical:
        name: Logical
        level: 2
        text: You can Discern Realities with INT, by pure reasoning.
        changes: [&deduction {moves: [discern-realities], if: not mimicking, stat: int, when: you reason it out}]
      arcane-ward:
        name: Arcane Ward
        level: 2
        text: You have +2 armor while any spell above a cantrip is prepared.
        changes: [{field: armor, if: &warded "not mimicking and (prepared where it.level > 0 and not cantrips has it.entry)", plus: 2}]
      counterspell:
        name: Counterspell
        level: 2
        trigger: When you try to break an arcane spell that is about to touch you
        text: Stake a prepared spell. Only you are shielded, and any other targets are not.
        inputs: &stake
          staked: {one_of: Which spell do you stake?, among: prepared}
        requires: &a-stake [*yourself, {need: prepared, else: You have no spell to stake.}]
        roll: int
        results:
          10+: Their spell is broken, and does nothing.
          7-9: ["Their spell is broken, but you forget the one that you staked.", {remove: staked, from: prepared}]
      quick-study:
        name: Quick Study
        level: 2
        trigger: When you watch an arcane spell at work
        requires: [*yourself]
        do:
          - The GM tells you what it is called and what it does. You have +1 for acting on that.
          - {forward: 1, when: you act on the answers}

      master:
        name: Master
        level: 6
        needs: [prodigy]
        text: A second spell of your choice counts as a level lower when you prepare it.
        ask: *easier
      greater-empowered-magic:
        name: Greater Empowered Magic
        level: 6
        replaces: empowered-magic
        text: >-
          On a 10-11 to Cast a Spell, you may accept one of the 7-9 costs to double its effects or its targets. On a 12+,
          you may do so at no cost.
        changes:
          - moves: *casting
            results:
              10+:
                - {<<: *pay, if: total < 12}
                - if: paid or total >= 12
                  choose_up_to: 1
                  options: {doubled: It has twice the effect, more-targets: *more-targets}
      enchanters-soul:
        name: Enchanter's Soul
        level: 6
        needs: [enchanter]
        trigger: When you work on a magic item in a place of power, unhurried and safe
        requires: [*yourself]
        do: Its next use by you is stronger, in a way that the GM describes.
      highly-logical:
        name: Highly Logical
        level: 6
        replaces: logical
        text: You can Discern Realities with INT, by pure reasoning. On a 12+ your three questions may be any at all.
        changes:
          - <<: *deduction
            results: {12+: Your three questions need not come from the list.}
      arcane-armor:
        name: Arcane Armor
        level: 6
        replaces: arcane-ward
        text: You have +4 armor while any spell above a cantrip is prepared.
        changes: [{field: armor, if: *warded, plus: 4}]
      protective-counter:
        name: Protective Counter
        level: 6
        needs: [counterspell]
        like: counterspell
        trigger: When you try to break an arcane spell that is about to touch an ally in your sight
        text: Stake a prepared spell, as for Counterspell. Each ally takes a roll of their own.
        target: Whom do you shield?
        inputs: *stake
        requires: *a-stake
      ethereal-tether:
        name: Ethereal Tether
        level: 6
        trigger: When you take time to bind a willing or helpless person to you
        text: >-
          At any distance, you sense what they sense, and can Discern Realities about them and what is around them. If they
          were willing, the two of you can talk as though face to face.
        sheet: {tethered: {type: list, of: people}}
        target: Whom do you tether?
        requires: [*yourself]
        do: {add: target, to: tethered}
      mystical-puppet-strings:
        name: Mystical Puppet Strings
        level: 6
        text: Those whom your magic controls forget what you made them do, and hold no grudge.
      spell-augmentation:
        name: Spell Augmentation
        level: 6
        trigger: When you pour an ongoing spell into a blow
        text: The spell ends, and its level adds to the damage that you deal.
        house: ["Claimed on the damage's card, it ends your highest spell. To end another, make the move before the damage."]
        inputs: *which-ongoing
        requires: *an-ongoing-spell
        do:
          - {forward: ended.level, amount: damage}
          - {call: end-spells, with: {ended: ended}}
        changes:
          - amount: damage
            if: strongest_ongoing and not mimicking
            when: you end your highest ongoing spell
            plus: strongest_ongoing
            after: {call: end-strongest-spell}
      self-powered:
        name: Self-Powered
        level: 6
        trigger: When you make a place of power, given time, safety and arcane supplies
        requires: [*yourself]
        do: Say what the power is and how you tie it here. The GM names a kind of creature that will take notice.

catalogue:
  item:
    wizards-spellbook: {name: Spellbook, group: Class gear, weight: 1}

ready_made:
  hesper:
    name: Hesper Vane
    about: Expelled from the college for being right, and collecting proof.
    answers: {playbook: wizard, strength: 8, dexterity: 13, constitution: 12, intelligence: 16, wisdom: 15, charisma: 9,
              race: wizard-elf, alignment: neutral, defenses: books, arms: staff, extra: potion,
              first_spells: [magic-missile, charm-person, invisibility],
              look_1: sleepless eyes, look_2: singed hair, look_3: ink-stained robes, look_4: reedy}
