playbooks:
  fighter:
    name: The Fighter
    about: >-
      First through the door and last on your feet, with a weapon like no other. HP 10 + Constitution, damage d10, load
      12 + STR.
    names: [Borrak, Dagna, Thurid, Kolgrim, Ilvaeth, Sorrowyn, Caelith, Pim, Hester, Tobbin, Maud, Garrick, Ragna, Odo]
    looks:
      Eyes: [flinty eyes, weary eyes, hungry eyes]
      Head: [a tangled mane, a stubbled scalp, a dented helmet]
      Skin: [leathery skin, sunburnt skin, a map of old cuts]
      Build: [broad as a door, lean and quick, much mended]
    values: {base_hp: 10, base_damage: d10, base_load: 12, gear: [dungeon-rations]}
    ask:
      race: {one_of: Your race, among: [fighter-dwarf, fighter-elf, fighter-halfling, fighter-human], into: moves}
      alignment:
        one_of: Your alignment
        choices:
          good: {text: "Good: stand up for someone weaker", alignment_goal: Stand up for someone weaker.}
          neutral: {text: "Neutral: beat a foe worth beating", alignment_goal: Beat a foe worth beating.}
          evil: {text: "Evil: slay a foe who is helpless or has yielded",
                 alignment_goal: Slay a foe who is helpless or has yielded.}
      defenses:
        one_of: Your defenses
        choices:
          chainmail: {text: Chainmail and adventuring gear, gear: [chainmail, adventuring-gear]}
          scale: {text: Scale mail, gear: [scale-mail]}
      extras:
        some_of: Take two
        min: 2
        max: 2
        choices:
          potions: {text: Two healing potions, gear: [healing-potion, healing-potion]}
          shield: {text: A shield, gear: [shield]}
          supplies: {text: "Antitoxin, more rations, and poultices and herbs",
                     gear: [antitoxin, dungeon-rations, poultices-and-herbs]}
          purse: {text: 22 coins, coin: 22}
    bonds:
      - "___ would be dead but for me, and may not like to say so."
      - I gave my oath to keep ___ from harm.
      - I doubt that ___ will last long underground.
      - "___ needs toughening, and I will see to it."
    moves:
      fighter-dwarf:
        name: Dwarf
        group: Race
        learnable: false
        text: Over a shared drink, you may Parley with CON.
        changes: [{moves: [parley], stat: con, when: you share a drink with them}]
      fighter-elf:
        name: Elf
        group: Race
        learnable: false
        text: Name a type of weapon. In your hands, any of that type can count as precise.
        sheet: {elven_weapon: {type: text, label: Precise in your hands}}
        ask: {elven_weapon: {text: Which type of weapon is precise in your hands?, default: Swords}}
        changes: [{moves: [hack-and-slash], stat: dex, when: you wield your chosen type of weapon}]
      fighter-halfling:
        name: Halfling
        group: Race
        learnable: false
        text: Take +1 to Defy Danger where being small helps.
        changes: [{moves: [defy-danger], when: being small helps, plus: 1}]
      fighter-human:
        name: Human
        group: Race
        learnable: false
        text: Once in each battle, you can have anyone's damage rolled again.
        house: [It comes back with each new scene.]
        sheet: {rerolled: {type: flag, label: Damage reroll used, resets: scene}}
        changes:
          - amount: damage
            whose: any
            if: not bearer.rerolled
            when: you have it rolled again
            reroll: true
            after: {set: rerolled, to: true}

      bend-bars-lift-gates:
        name: Bend Bars, Lift Gates
        starting: true
        trigger: When you break through a lifeless obstacle by brute force
        roll: str
        results:
          10+: [Pick three., choose: 3]
          7-9: [Pick two., choose: 2]
        options:
          quick: It is soon done
          careful: You spoil nothing valuable
          quiet: There is no great din
          mendable: It would be easy to put right
      fighter-armored:
        name: Armored
        starting: true
        text: No armor is clumsy on you.
        changes: [{field: clumsiness, becomes: "count(gear where it.tags has 'clumsy' and not (it.stowed or it.armor))"}]
      signature-weapon:
        name: Signature Weapon
        starting: true
        text: >-
          One weapon is yours as no other is. It weighs 2, and you choose its form, its range, two enhancements and its
          look.
        sheet:
          enhancements: &enhancements {type: list, of: enhancement, show: setup}
        ask:
          weapon_form: {one_of: Your signature weapon, choices: [Sword, Axe, Hammer, Spear, Flail, Fists]}
          weapon_range: {one_of: Its range, choices: [hand, close, reach], default: close}
          enhancements: {some_of: Two enhancements, among: catalogue.enhancement, min: 2, max: 2}
          second_range: {one_of: Its second range, among: "['hand', 'close', 'reach'] - weapon_range",
                         if: enhancements has 'versatile'}
          glows_near: {text: When does it glow?, default: It glows when orcs are near., if: enhancements has 'glows'}
          weapon_look: {one_of: Its look, choices: [age-old, flawless, richly worked, gory, baleful], write_in: true}
        when_learned:
          - {new: item, from: [fighters-weapon], with: {name: weapon_form}, to: gear, as: blade}
          - {add: weapon_range + weapon_look, to: blade.tags}
          - {call: enhance, with: {added: enhancements, new_range: second_range, creature: glows_near}}

      merciless:
        name: Merciless
        level: 2
        text: All your damage is +1d4.
        changes: [{amount: damage, plus: d4}]
      heirloom:
        name: Heirloom
        level: 2
        trigger: When you ask the spirits in your signature weapon about your situation
        text: They may have questions for you too.
        requires: [{need: gear where it.tags has 'signature', else: You do not have your signature weapon.}]
        roll: cha
        results:
          10+: The GM gives you their insight in detail.
          7-9: The GM gives you only a sense of it.
      armor-mastery:
        name: Armor Mastery
        level: 2
        text: >-
          You may let your armor or shield take a blow for you. You take no damage, and that piece loses 1 armor for
          good. At 0 it is ruined.
        changes:
          - amount: damage
            whose: against
            if: &has-armor bearer.gear where (it.armor or it.extra_armor) and not it.stowed
            when: your armor takes the blow
            becomes: 0
            after: {call: dent-armor}
      improved-weapon:
        name: Improved Weapon
        level: 2
        text: Your signature weapon gains one more enhancement.
        house: [It must be one that the weapon lacks.]
        sheet: {enhancements: *enhancements}
        when_learned:
          - ask:
              improvement: {one_of: Its new enhancement, among: catalogue.enhancement - enhancements}
              second_range:
                one_of: Its second range
                among: "['hand', 'close', 'reach'] - (gear where it.tags has 'signature').tags"
                if: improvement == 'versatile'
              glows_near: {text: When does it glow?, default: It glows when orcs are near., if: improvement == 'glows'}
          - {add: improvement, to: enhancements}
          - {call: enhance, with: {added: improvement, new_range: second_range, creature: glows_near}}
      seeing-red:
        name: Seeing Red
        level: 2
        text: Take +1 to Discern Realities in a fight.
        changes: [{moves: [discern-realities], when: you are in a fight, plus: 1}]
      interrogator:
        name: Interrogator
        level: 2
        text: You may Parley with STR if your leverage is the violence that you are about to do.
        changes: [{moves: [parley], stat: str, when: you threaten violence}]
      scent-of-blood:
        name: Scent of Blood
        level: 2
        text: After you Hack and Slash a foe, your next attack on them is +1d4 damage.
        sheet: &scented
          scented: {type: list, of: people, label: Foes whose blood you scent, resets: scene}
          stranger_scented: {type: flag, edit: rules, resets: scene}  # a foe with no sheet cannot be listed
        changes:
          - amount: damage
            if: &on-the-scent scented has target or (stranger_scented and target and not everyone has target)
            plus: d4
            after: &fades
              if: move != 'hack-and-slash'
              do:
                - {remove: target, from: scented, if: scented has target}
                - {set: stranger_scented, to: false, if: not everyone has target}
          - &catch-the-scent
            moves: [hack-and-slash]
            results:
              hit: &scent
                if: everyone has target
                do: {add: target, to: scented}
                else: {set: stranger_scented, to: true}
              miss: *scent
      fighter-multiclass-dabbler:
        name: Multiclass Dabbler
        level: 2
        text: Take a move of another class, as if your level were 1 lower.
        when_learned: {call: multiclass}
      iron-hide:
        name: Iron Hide
        level: 2
        text: You have +1 armor.
        changes: [{field: armor, plus: 1}]
      blacksmith:
        name: Blacksmith
        level: 2
        trigger: When you melt a magical weapon into your signature weapon at a forge
        text: The magical one is destroyed, and yours has its powers.
        house: ["Its powers stay in your gear as a weightless row. Its damage and piercing pass to your weapon."]
        inputs:
          melted:
            one_of: Which weapon?
            among: gear where it.tags has 'magical' and (it.melee or it.missile) and not it.tags has 'signature'
        requires:
          - {need: gear where it.tags has 'signature', else: You do not have your signature weapon.}
          - {need: melted, else: You have no magical weapon to melt down.}
        do:
          - let: {blade: first(gear where it.tags has 'signature')}
          - {add: melted.damage, to: blade.damage}
          - {add: melted.piercing, to: blade.piercing}
          - {add: "melted.tags - ['hand', 'close', 'reach', 'near', 'far', 'thrown', 'two-handed']", to: blade.tags}
          - {set: melted.tags, to: [grafted]}
          - {set: melted.damage, to: 0}
          - {set: melted.piercing, to: 0}
          - {set: melted.weight, to: 0}

      bloodthirsty:
        name: Bloodthirsty
        level: 6
        replaces: merciless
        text: All your damage is +1d8.
        changes: [{amount: damage, plus: d8}]
      armored-perfection:
        name: Armored Perfection
        level: 6
        replaces: armor-mastery
        text: >-
          You may let your armor or shield take a blow for you. You take no damage and have +1 forward against the
          attacker, and that piece loses 1 armor for good. At 0 it is ruined.
        changes:
          - amount: damage
            whose: against
            if: *has-armor
            when: your armor takes the blow
            becomes: 0
            after: [{call: dent-armor, for: bearer}, {forward: 1, against: you - gm}]
      evil-eye:
        name: Evil Eye
        level: 6
        needs: [seeing-red]
        trigger: When you join a fight
        roll: cha
        results:
          10+: [Hold 2., hold: 2]
          7-9: [Hold 1., hold: 1]
          6-: Your foes see at once that you are the one to fear most.
        spend: Catch the eye of an NPC here. They quail, and can do nothing until you look away.
      taste-of-blood:
        name: Taste of Blood
        level: 6
        replaces: scent-of-blood
        text: After you Hack and Slash a foe, your next attack on them is +1d8 damage.
        sheet: *scented
        changes: [{amount: damage, if: *on-the-scent, plus: d8, after: *fades}, *catch-the-scent]
      fighter-multiclass-initiate:
        name: Multiclass Initiate
        level: 6
        needs: [fighter-multiclass-dabbler]
        text: Take a move of another class, as if your level were 1 lower.
        when_learned: {call: multiclass}
      steel-hide:
        name: Steel Hide
        level: 6
        replaces: iron-hide
        text: You have +2 armor.
        changes: [{field: armor, plus: 2}]
      through-deaths-eyes:
        name: Through Death's Eyes
        level: 6
        trigger: When you march into battle
        text: You can name only NPCs. The GM brings it about if there is any way to.
        roll: wis
        results:
          10+: Name one who survives this, and one who does not.
          7-9: Name one who survives this, or else one who does not.
          6-:
            - The death that you see is yours. Take -1 ongoing until the battle ends.
            - ongoing: -1
            - {offer: The battle is over, do: {drop: through-deaths-eyes}}
      eye-for-weaponry:
        name: Eye for Weaponry
        level: 6
        trigger: When you size up what a foe fights with
        text: The GM tells you their damage.
        target: Whose weapons?
        do:
          offer: "Tell them: {target}'s damage"
          by: gm
          if: everyone has target
          do: "{target} deals {target.damage_die}."
      superior-warrior:
        name: Superior Warrior
        level: 6
        text: On a 12+ to Hack and Slash, you also awe, dishearten or scare your foe.
        changes:
          - moves: [hack-and-slash]
            results: {12+: "Your foe is awed, disheartened or scared."}

kinds:
  enhancement:
    name: Enhancement
    fixed: true
    fields: {tags: {type: list}, damage: {}, piercing: {}, weight: {}}

catalogue:
  item:
    fighters-weapon: {name: Signature Weapon, group: Class gear, tags: [signature], weight: 2}
  enhancement:
    hooks-and-spikes: {name: Hooks and spikes, text: +1 damage and +1 weight., damage: 1, weight: 1}
    sharp: {name: Sharp, text: +2 piercing., piercing: 2}
    perfectly-weighted: {name: Perfectly weighted, text: It is precise., tags: [precise]}
    serrated-edges: {name: Serrated edges, text: +1 damage., damage: 1}
    glows: {name: Glows, text: It shines near one kind of creature., tags: [glows]}
    huge: {name: Huge, text: It is messy and forceful., tags: [messy, forceful]}
    versatile: {name: Versatile, text: It has a second range.}
    well-crafted: {name: Well-crafted, text: -1 weight., weight: -1}

procedures:
  enhance:
    inputs:
      added: {some_of: Which enhancements?, among: catalogue.enhancement}
      new_range: {text: Its second range, optional: true}
      creature: {text: What makes it glow, optional: true}
    do:
      - let: {blade: first(gear where it.tags has 'signature')}
      - {add: added.damage, to: blade.damage}
      - {add: added.piercing, to: blade.piercing}
      - {add: added.weight, to: blade.weight}
      - {add: added.tags + new_range, to: blade.tags}
      - {set: blade.text, to: creature, if: creature}

  dent-armor:
    do:
      - ask:
          piece:
            {one_of: What takes the blow?, among: gear where (it.armor or it.extra_armor) and not it.stowed, auto: true}
      - if: piece.armor
        do: {remove: 1, from: piece.armor}
        else: {remove: 1, from: piece.extra_armor}
      - {remove: piece, from: gear, if: not (piece.armor or piece.extra_armor)}

ready_made:
  dagna:
    name: Dagna Coalbrow
    about: A dwarf who guarded a mine until it was dug too deep, and kept the hammer.
    answers: {playbook: fighter, strength: 16, dexterity: 13, constitution: 15, intelligence: 8, wisdom: 12,
              charisma: 9, race: fighter-dwarf, alignment: good, defenses: scale, extras: [potions, shield],
              weapon_form: Hammer, weapon_range: close, enhancements: [hooks-and-spikes, huge], weapon_look: age-old,
              look_1: flinty eyes, look_2: a dented helmet, look_3: leathery skin, look_4: broad as a door}
