playbooks:
  cleric:
    name: The Cleric
    about: A god's voice in godless places, with spells to heal and to smite. HP 8 + Constitution, damage d6, load 10 + STR.
    names: [Brunna, Dagrun, Hrolf, Orsk, Torvild, Anselm, Bede, Cecily, Imre, Marisol, Odile, Tobiah]
    looks:
      Eyes: [patient eyes, searching eyes, grieving eyes]
      Head: [a shaved crown, ritual braids, no hair at all]
      Clothes: [sweeping vestments, a coarse cowl, a laborer's clothes]
      Build: [spare, gnarled, well padded]
    values: {base_hp: 8, base_damage: d6, base_load: 10, gear: [dungeon-rations, holy-symbol]}
    ask:
      race: {one_of: Your race, among: [cleric-dwarf, cleric-human], into: moves}
      alignment:
        one_of: Your alignment
        choices:
          good: {text: "Good: take a risk to heal someone", alignment_goal: Take a risk to heal someone.}
          lawful: {text: "Lawful: take a risk to keep your faith's commands", alignment_goal: Take a risk to keep your faith's commands.}
          evil: {text: "Evil: hurt someone to show that your faith is the greater", alignment_goal: Hurt someone to show that your faith is the greater.}
      defenses:
        one_of: Your defenses
        choices:
          chainmail: {text: Chainmail, gear: [chainmail]}
          shield: {text: A shield, gear: [shield]}
      arms:
        one_of: Your weapon
        choices:
          warhammer: {text: A warhammer, gear: [warhammer]}
          mace: {text: A mace, gear: [mace]}
          staff: {text: A staff and bandages, gear: [staff, bandages]}
      extra:
        one_of: Take one
        choices:
          kit: {text: Adventuring gear and more rations, gear: [adventuring-gear, dungeon-rations]}
          potion: {text: A healing potion, gear: [healing-potion]}
    do: {owe: commune, reason: Choose the spells that you start with}
    bonds:
      - I have not forgotten what ___ said about my god.
      - I would put my soul in the hands of ___.
      - Trouble follows ___, so I must watch over them.
      - One day ___ will kneel beside me at prayer.
    moves:
      cleric-dwarf:
        name: Dwarf
        group: Race
        learnable: false
        text: Your rotes include a form of Words of the Unspeaking that speaks to stone alone.
        changes: [{field: rotes, becomes: "[total, 'words-of-the-unspeaking-stone']"}]
      cleric-human:
        name: Human
        group: Race
        learnable: false
        text: One wizard spell of your choice is a cleric spell for you.
        sheet: {borrowed_spells: {type: list, of: spell, label: Your wizard spell}}
        ask:
          wizard_spell: {one_of: Your wizard spell, among: catalogue.spell where it.group == 'Wizard', into: borrowed_spells}

      deity:
        name: Deity
        starting: true
        text: Your spells come from a god. Give its name and its domain, and the precept by which you petition it.
        sheet:
          patron: {type: text, label: Your god}
          domain: {type: text}
          petition: {type: text}
        ask:
          patron: {text: Your god's name}
          domain:
            one_of: Its domain
            choices:
              healing: Healing and Restoration
              conquest: Bloody Conquest
              civilization: Civilization
              knowledge: Knowledge and Hidden Things
              downtrodden: The Downtrodden and Forgotten
              beneath: What Lies Beneath
          petition:
            one_of: How you petition it
            choices:
              suffering: "Suffering: pain is holy"
              secrets: "Gaining Secrets: yours is a closed cult"
              offering: "Offering: it must have sacrifices"
              victory: "Personal Victory: combat shows who is right"
      divine-guidance:
        name: Divine Guidance
        starting: true
        trigger: When you carry out your faith's petition
        do: The GM gives you a useful insight or favor, of a kind with your god's domain.
      turn-undead:
        name: Turn Undead
        starting: true
        trigger: When you ward off the undead with prayer and a raised holy symbol
        text: Any aggression ends it. The undead that can think may still trouble you from a distance.
        roll: wis
        results:
          hit: While you keep praying with the symbol raised, the undead cannot get within reach of you.
          10+: Also, the mindless ones run, and those that think are dazed for a moment.
      commune:
        name: Commune
        starting: true
        trigger: When you pass a quiet hour with your god
        text: >-
          You lose the spells that you had. You are granted spells of your level or below, whose levels add up to your
          level + 1 at most, the same one more than once if you like. Your rotes come free.
        house: ["Taken from another class, it brings Cast a Spell with it."]
        sheet:
          granted: {type: list, of: spell, label: Granted spells}
          estrangement: {label: Penalty until you commune, min: 0}
          cleric_spells: {type: list, of: spell, edit: rules, is: (catalogue.spell where it.group == 'Cleric') + borrowed_spells}
          rotes: {type: list, of: spell, edit: rules, is: cleric_spells where it.level == 0}
        when_learned:
          - {set: cleric_offset, to: level - 1, if: playbook != 'cleric'}
          - {add: [cleric-cast-a-spell], to: moves}
        inputs:
          chosen:
            some_of: "Your spells, up to {cleric_level + 1} levels in all"
            among: (cleric_spells - rotes) where it.level <= cleric_level + (1 if favored_spells has it else 0)
          repeated: {some_of: Any that you are granted more than once, among: chosen, if: chosen}
          copies: {number: How many more of each?, min: 1, max: 10, default: 1, if: repeated}
          again: {some_of: Any of those that you want still more often, among: repeated, if: count(repeated) > 1}
          more_copies: {number: How many more again?, min: 1, max: 10, default: 1, if: again}
        requires:
          - need: >-
              chosen.level - count(chosen where favored_spells has it)
              + copies * (repeated.level - count(repeated where favored_spells has it))
              + more_copies * (again.level - count(again where favored_spells has it)) <= cleric_level + 1
            else: "You can be granted only {cleric_level + 1} levels of spells."
        do:
          - {set: granted, to: rotes + chosen}
          - {call: copy-spells, with: {repeated: repeated, copies: copies, divine: true}}
          - {call: copy-spells, with: {repeated: again, copies: more_copies, divine: true}}
          - {set: estrangement, to: 0}
          - {call: end-spells, with: {ended: active_spells where it.entry == 'alarm'}}
      cleric-cast-a-spell:
        name: Cast a Spell
        starting: true
        learnable: false
        trigger: When you pray for one of your granted spells to take effect
        text: Some ongoing spells weigh on this roll while you keep them up.
        house:
          - A spell whose effects are doubled throws twice the dice, and gives twice the bonus.
          - A zombie or a summoned monster is an NPC with your damage die. The GM makes its moves as you direct.
        when_learned: {add: [end-a-spell], to: moves}
        target: {label: On whom?, among: everyone, write_in: true, optional: true}
        inputs:
          spell: {one_of: Which spell?, among: granted}
          others: {some_of: Whom else does it catch?, among: everyone - target, if: spell.area}
        requires:
          - {need: granted, else: You have been granted no spell.}
          - {need: not active_spells.bars_casting, else: "You cannot cast until you end {active_spells where it.bars_casting}."}
          - {need: target or not spell.aimed, else: "{spell} needs a target."}
        roll:
          stat: wis
          modifiers:
            - {label: Ongoing spells, plus: -spell_strain, if: spell_strain}
            - {label: Far from your god, plus: -estrangement, if: estrangement}
        results:
          10+: The spell works, and is still yours.
          7-9: ["The spell works. Pick what it costs.", choose: 1]
        options:
          attention:
            text: You are noticed or left in a fix, as the GM says
            do: &paid {let: {paid: true}}  # read by the moves that empower a spell
          penalty:
            text: "Your god grows distant: you cast at -1 until you next Commune"
            do: [{add: 1, to: estrangement}, *paid]
          lose:
            text: Your god revokes the spell until it is granted again
            do: [{remove: spell, from: granted}, *paid]
        after: {call: release-spell, if: band != '6-', with: {spell: spell, others: others, boosts: picked}}

      chosen-one:
        name: Chosen One
        level: 2
        text: One spell of your choice counts as a level lower when it is granted.
        sheet: {favored_spells: {type: list, of: spell, label: Granted as a level lower}}
        ask: &favored
          favored_spell: {one_of: Which spell?, among: cleric_spells - rotes - favored_spells, into: favored_spells}
      invigorate:
        name: Invigorate
        level: 2
        text: Whomever you heal has +2 forward to their damage.
        changes:
          - amount: healing
            if: target != you or move == 'cleric-cast-a-spell'
            after: {forward: 2, amount: damage, for: target}
      the-scales-of-life-and-death:
        name: The Scales of Life and Death
        level: 2
        text: Anyone who draws their Last Breath near you rolls it at +1.
        changes: [{moves: [last-breath], whose: others, when: the cleric is with you, plus: 1}]
      serenity:
        name: Serenity
        level: 2
        text: One of your ongoing spells gives no -1 to Cast a Spell, since a +1 cancels it.
        changes: [{moves: &casting [cleric-cast-a-spell, wizard-cast-a-spell], if: spell_strain, plus: 1}]
      first-aid:
        name: First Aid
        level: 2
        text: You count Cure Light Wounds among your rotes.
        changes: [{field: rotes, becomes: "[total, 'cure-light-wounds']"}]
      divine-intervention:
        name: Divine Intervention
        level: 2
        text: >-
          Each time that you Commune, your hold becomes 1. Spend it when you or an ally is hurt, and some small miracle
          cancels the damage. If it is already rolled, claim that on its card.
        hold_lasts: true
        spend: &miracle
          - Your god steps in, and the blow does no damage.
          - offer: Cancel the damage that is about to be rolled
            do:
              - ask:
                  saved: {one_of: Who is being hit?, among: everyone, default: you, auto: true}
              - {set: saved.spared, to: true}
        changes:
          - moves: [commune]
            after: [{spend: "held['divine-intervention']", of: divine-intervention}, {hold: 1, of: divine-intervention}]
          - amount: damage
            whose: any
            if: bearer.held['divine-intervention'] and (target.pc or not you.pc)
            when: you spend 1 hold to cancel it
            becomes: 0
            after: {spend: 1, of: divine-intervention}
      penitent:
        name: Penitent
        level: 2
        text: When you are hurt, you may welcome it and take 1d4 more, past any armor. You then have +1 forward to Cast a Spell.
        changes:
          - &penance
            amount: damage
            whose: against
            when: you welcome the pain
            after:
              - &pain {do: [{dice: d4, as: pain}, {remove: pain, from: hp}]}
              - &zeal {forward: 1, moves: *casting}
      empower:
        name: Empower
        level: 2
        text: On a 10+ to Cast a Spell, you may accept one of the 7-9 costs. In return, double its effects or its targets.
        changes:
          - moves: *casting
            results:
              10+:
                - &pay {do: [let: {paid: false}, {choose_up_to: 1, label: "Accept a cost, to empower the spell?"}]}
                - if: paid
                  choose: 1
                  options: &doubling
                    doubled: It has twice the effect
                    more-targets: {text: It has twice the targets, if: not spell.untargeted}
      orison-for-guidance:
        name: Orison for Guidance
        level: 2
        trigger: When you give up something precious to your god, and ask what to do
        do:
          - Your god tells you its will. Carry it out, and mark XP.
          - {offer: "You did your god's will: mark XP", do: {call: mark-xp}}
      cleric-divine-protection:
        name: Divine Protection
        level: 2
        text: With neither armor nor shield on you, you have 2 armor.
        changes: [{field: armor, if: &unarmored not (gear where (it.armor or it.extra_armor) and not it.stowed), plus: 2}]
      devoted-healer:
        name: Devoted Healer
        level: 2
        text: Any healing that you give to another is greater by your level.
        changes: [{amount: healing, if: target != you, plus: cleric_level}]

      anointed:
        name: Anointed
        level: 6
        needs: [chosen-one]
        text: A second spell of your choice counts as a level lower when it is granted.
        ask: *favored
      apotheosis:
        name: Apotheosis
        level: 6
        trigger: When you first pray at length after taking this move
        text: You rise with one of your god's bodily features, such as talons, wings or a third eye, and keep it for good.
        uses: 1
        sheet: {divine_feature: {type: text}}
        inputs:
          feature: {text: Which feature?}
        do: {set: divine_feature, to: feature}
      reaper:
        name: Reaper
        level: 6
        trigger: When you stay after a fight to see to the dead, and give your god the victory
        text: Take +1 forward.
        do: {forward: 1}
      providence:
        name: Providence
        level: 6
        replaces: serenity
        text: Two of your ongoing spells give no -1 to Cast a Spell.
        changes: [{moves: *casting, if: spell_strain, plus: "min(2, spell_strain)"}]
      greater-first-aid:
        name: Greater First Aid
        level: 6
        needs: [first-aid]
        text: You count Cure Moderate Wounds among your rotes.
        changes: [{field: rotes, becomes: "[total, 'cure-moderate-wounds']"}]
      divine-invincibility:
        name: Divine Invincibility
        level: 6
        replaces: divine-intervention
        text: >-
          Each time that you Commune, your hold becomes 2. Spend 1 hold when you or an ally is hurt, and some small
          miracle cancels the damage. If it is already rolled, claim that on its card.
        hold_lasts: true
        spend: *miracle
        when_learned:
          - {hold: "held['divine-intervention']", of: divine-invincibility}
          - {spend: "held['divine-intervention']", of: divine-intervention}
        changes:
          - moves: [commune]
            after: [{spend: "held['divine-invincibility']", of: divine-invincibility}, {hold: 2, of: divine-invincibility}]
          - amount: damage
            whose: any
            if: bearer.held['divine-invincibility'] and (target.pc or not you.pc)
            when: you spend 1 hold to cancel it
            becomes: 0
            after: {spend: 1, of: divine-invincibility}
      martyr:
        name: Martyr
        level: 6
        replaces: penitent
        text: >-
          When you are hurt, you may welcome it and take 1d4 more, past any armor. You then have +1 forward to Cast a Spell,
          and that spell's damage or healing is greater by your level.
        sheet:
          martyred: {type: flag, edit: rules}  # the next spell gains by it
          martyrs_spell: {type: flag, edit: rules}  # the latest one did
        changes:
          - {<<: *penance, after: [*pain, *zeal, {set: martyred, to: true}]}
          - {moves: *casting, after: [{set: martyrs_spell, to: martyred}, {set: martyred, to: false}]}
          - {amount: damage, moves: *casting, if: martyrs_spell, plus: cleric_level}
          - {amount: healing, moves: *casting, if: martyrs_spell, plus: cleric_level}
      divine-armor:
        name: Divine Armor
        level: 6
        replaces: cleric-divine-protection
        text: With neither armor nor shield on you, you have 3 armor.
        changes: [{field: armor, if: *unarmored, plus: 3}]
      greater-empower:
        name: Greater Empower
        level: 6
        replaces: empower
        text: >-
          On a 10-11 to Cast a Spell, you may accept one of the 7-9 costs to double its effects or its targets. On a 12+,
          you may do so at no cost.
        changes:
          - moves: *casting
            results:
              10+:
                - {<<: *pay, if: total < 12}
                - {if: paid or total >= 12, choose_up_to: 1, options: *doubling}
      cleric-multiclass-dabbler:
        name: Multiclass Dabbler
        level: 6
        text: Take a move of another class, as if your level were 1 lower.
        when_learned: {call: multiclass}

sheet:
  spared: {type: flag, npc: true, edit: rules, resets: scene}  # a god will cancel the next damage done to them

changes:
  - label: Divine Intervention
    amount: damage
    whose: against
    if: target.spared
    becomes: 0
    after: {set: target.spared, to: false}

catalogue:
  item:
    holy-symbol: {name: Holy Symbol, group: Class gear, text: Say what it looks like.}

ready_made:
  torvild:
    name: Torvild Emberkeep
    about: She tended a hearth god's flame for forty years, until it told her to go for a walk.
    answers: {playbook: cleric, strength: 15, dexterity: 8, constitution: 13, intelligence: 9, wisdom: 16, charisma: 12,
              race: cleric-dwarf, alignment: good, defenses: chainmail, arms: warhammer, extra: kit,
              patron: The Banked Fire, domain: healing, petition: offering,
              look_1: patient eyes, look_2: ritual braids, look_3: a coarse cowl, look_4: gnarled}
