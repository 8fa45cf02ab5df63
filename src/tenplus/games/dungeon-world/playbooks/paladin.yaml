playbooks:
  paladin:
    name: The Paladin
    about: A god's own sword arm, bound by vows and sure of the cause. HP 10 + Constitution, damage d10, load 12 + STR.
    names: [Aurelian, Benedicta, Castellan, Ignatia, Justus, Perpetua, Severin, Honoria, Clement, Evander]
    looks:
      Eyes: [gentle eyes, burning eyes, eyes lit from within]
      Head: [a visored helm, carefully dressed hair, a shaven head]
      Holy symbol: [a symbol rubbed smooth, a jewelled symbol]
      Build: [hardened by drill, massive, gaunt from fasting]
    values:
      base_hp: 10
      base_damage: d10
      base_load: 12
      gear: [dungeon-rations, scale-mail, mark-of-faith]
    ask:
      alignment:
        one_of: Your alignment
        choices:
          lawful: {text: "Lawful: refuse to spare a lawbreaker or an infidel",
                   alignment_goal: Refuse to spare a lawbreaker or an infidel.}
          good: {text: "Good: risk yourself for someone weaker", alignment_goal: Risk yourself for someone weaker.}
      arms:
        one_of: Your weapon
        choices:
          halberd: {text: A halberd, gear: [halberd]}
          sword: {text: A long sword and a shield, gear: [paladins-long-sword, shield]}
      extra:
        one_of: Take one
        choices:
          kit: {text: Adventuring gear, gear: [adventuring-gear]}
          provisions: {text: More rations and a healing potion, gear: [dungeon-rations, healing-potion]}
    do: {add: [paladin-human], to: moves}
    bonds:
      - I fear for the soul of ___, who has strayed so far.
      - "___ held the line beside me, and has all my trust."
      - "___ believes sincerely, and I pray will one day believe rightly."
      - The courage of ___ is a lesson to me.
    moves:
      paladin-human:
        name: Human
        group: Race
        learnable: false
        trigger: When you pray, however briefly, to be shown what is evil here
        do: The GM answers truly.

      lay-on-hands:
        name: Lay on Hands
        starting: true
        trigger: When you lay a bare hand on someone and pray for them
        house: ["On a 7-9 you take as much damage as they really healed, and armor does not stop it."]
        target: {label: Whom do you touch?, among: everyone, write_in: true}
        inputs:
          disease:
            {one_of: "A disease to cure, in place of damage", among: target.diseases, write_in: true, optional: true}
        roll: cha
        results:
          10+: They heal 1d8 damage, or are rid of one disease.
          7-9: They are healed just the same, but the damage or the disease passes to you.
          hit:
            if: disease
            do:
              - {remove: disease, from: target.diseases}
              - {add: disease, to: diseases, if: band == '7-9'}
            else:
              - let: {hp_before: target.hp}
              - amount: healing
                parts: [{label: Lay on Hands, plus: d8}]
                do:
                  amount: damage
                  if: band == '7-9' and target.hp > hp_before
                  by: gm
                  target: you
                  with: {base: target.hp - hp_before, ignores_armor: true}
      paladin-armored:
        name: Armored
        starting: true
        text: No armor is clumsy on you.
        changes: [{field: clumsiness, becomes: "count(gear where it.tags has 'clumsy' and not (it.stowed or it.armor))"}]
      i-am-the-law:
        name: I Am the Law
        starting: true
        trigger: When you command an NPC in your god's name
        target: Whom do you command?
        roll: cha
        results:
          hit: [They pick one., {choose: 1, by: gm}]
          10+: [You have +1 forward against them., {forward: 1, against: target}]
          6-: ["They do what they like, and you have -1 forward against them.", {forward: -1, against: target}]
        options:
          obey: They obey
          flee: They edge away, and then run
          attack: They come at you
      quest:
        name: Quest
        starting: true
        trigger: When you pray, purify yourself and take up a holy task
        text: >-
          Swear to destroy a scourge, to shield someone from the evils around them, or to bring a truth to light. Take
          up to two boons. The GM names the vows that you must keep for the blessing to last.
        sheet:
          sworn_quest: {type: text, label: Your quest}
          boons:
            type: list
            choices: &boons
              direction: "Direction (you always know the way to one thing)"
              invulnerability: "Invulnerability (to one thing, such as fire or blades)"
              authority: Authority (you bear a holy mark)
              discernment: Discernment (no lie gets past you)
              tongues: Tongues (everyone understands you)
              sustenance: "Sustenance (you need no food, drink or sleep)"
          boon_details: {type: text, label: What your boons name}
          vows:
            type: list
            choices: &vows
              honor: "Honor: no tricks or coward's tactics"
              temperance: "Temperance: no excess at table or in bed"
              piety: "Piety: keep the holy offices every day"
              valor: "Valor: leave no evil creature alive"
              truth: "Truth: tell no lie"
              hospitality: "Hospitality: succor anyone in need"
          boon_limit: {is: 2, edit: rules}
        inputs:
          task: {text: What do you swear to do?}
          blessings: {some_of: Your boons, choices: *boons, max: boon_limit}
          named:
            {text: What do they name?, optional: true, if: blessings has 'direction' or blessings has 'invulnerability'}
        do:
          - {set: sworn_quest, to: task}
          - {set: boons, to: blessings}
          - {set: boon_details, to: named}
          - by: gm
            ask:
              demanded: {some_of: "What vows must {you} keep?", choices: *vows, min: 1}
          - {set: vows, to: demanded}
        when_learned: {add: [end-a-quest], to: moves}
        changes:
          - {amount: rations, if: boons has 'sustenance', becomes: 0}
          - {amount: damage, whose: against, if: bearer.boons has 'invulnerability', when: you are invulnerable to it,
             becomes: 0}
      end-a-quest:
        name: End a Quest
        starting: true
        learnable: false
        trigger: When your quest is done or given up, or you break a vow
        text: Its boons leave you. After a broken vow, the quest itself may go on.
        inputs:
          goes_on: {yes_no: "You broke a vow, and the quest goes on"}
        requires: [{need: sworn_quest, else: You are not on a quest.}]
        do:
          - {remove: boons, from: boons}
          - {set: boon_details, to: nobody}
          - if: not goes_on
            do: [{set: sworn_quest, to: nobody}, {remove: vows, from: vows}]

      divine-favor:
        name: Divine Favor
        level: 2
        text: >-
          You give yourself to a god, old or new, and gain the cleric's Commune and Cast a Spell. You cast as a cleric
          of level 1, and of one level more for each that you gain from now on.
        sheet: {patron: {type: text, label: Your god}}
        ask: {patron: {text: Which god do you serve?}}
        when_learned: {call: take-holy-orders}
      bloody-aegis:
        name: Bloody Aegis
        level: 2
        text: You may take a debility of your choice in place of any damage, as long as there is one that you lack.
        changes:
          - amount: damage
            whose: against
            if: count(bearer.debilities) < 6
            when: you take a debility instead
            becomes: 0
            after:
              - ask:
                  suffered: {one_of: Which debility?,
                             among: "['weak', 'shaky', 'sick', 'stunned', 'confused', 'scarred'] - debilities"}
              - {add: suffered, to: debilities}
      smite:
        name: Smite
        level: 2
        text: On a quest, your damage is +1d4.
        changes: [{amount: damage, if: sworn_quest, plus: d4}]
      exterminatus:
        name: Exterminatus
        level: 2
        trigger: When you swear out loud to bring down one foe
        text: >-
          Until they are beaten, your damage is +2d4 against them and -4 against all others. If you fail or give up, it
          lasts until you have redeemed yourself.
        house:
          - >-
            It ends by itself at 0 HP. For any other ending, press the button on its card, or clear the name from your
            sheet.
        sheet: {sworn_foe: {type: person}}
        target: {label: Whom do you swear to defeat?, among: everyone - you, write_in: true}
        requires: [{need: not sworn_foe.hp, else: "You are still sworn to defeat {sworn_foe}."}]
        do:
          - {set: sworn_foe, to: target}
          - offer: "{target} is beaten, or you are redeemed"
            do: {set: sworn_foe, to: nobody, if: sworn_foe == target}
        changes:
          - {amount: damage, if: sworn_foe and target == sworn_foe, plus: 2d4}
          - {amount: damage, if: sworn_foe and target != sworn_foe and sworn_foe.hp > 0, plus: -4}
      charge:
        name: Charge!
        level: 2
        trigger: When you are first into the fray
        text: Those who follow you take +1 forward.
        inputs: &followers
          followers: {some_of: Who follows you?, among: pcs - you, default: pcs - you}
        do: {forward: 1, for: followers}
      staunch-defender:
        name: Staunch Defender
        level: 2
        text: Defend gives you 1 more hold, on a miss too.
        changes: [{moves: [defend], results: {hit: &one-more {let: {gained: gained + 1}}, miss: *one-more}}]
      setup-strike:
        name: Setup Strike
        level: 2
        text: Whenever you Hack and Slash, name an ally. Their next attack on that foe is +1d4 damage.
        changes:
          - moves: [hack-and-slash]
            after:
              - &which-ally
                ask:
                  ally: {one_of: Whom do you set up?, among: pcs - you, auto: true}
              - {forward: d4, amount: damage, against: target, for: ally}
      holy-protection:
        name: Holy Protection
        level: 2
        text: On a quest, you have +1 armor.
        changes: [{field: armor, if: sworn_quest, plus: 1}]
      voice-of-authority:
        name: Voice of Authority
        level: 2
        text: You Order Hirelings at +1.
        changes: [{moves: [order-hirelings], plus: 1}]
      hospitaller:
        name: Hospitaller
        level: 2
        text: Any healing that you give an ally is +1d8.
        changes: [{amount: healing, if: target != you, plus: d8}]

      evidence-of-faith:
        name: Evidence of Faith
        level: 6
        needs: [divine-favor]
        trigger: When you witness divine magic
        do:
          - The GM tells you which god it comes from, and what it does. You have +1 forward for acting on that.
          - {forward: 1, when: you act on the answers}
      holy-smite:
        name: Holy Smite
        level: 6
        replaces: smite
        text: On a quest, your damage is +1d8.
        changes: [{amount: damage, if: sworn_quest, plus: d8}]
      ever-onward:
        name: Ever Onward
        level: 6
        replaces: charge
        trigger: When you are first into the fray
        text: Those who follow you take +1 forward, and 2 more armor forward.
        inputs: *followers
        do: {for: followers, do: [forward: 1, {add: 2, to: armor_forward}]}
      impervious-defender:
        name: Impervious Defender
        level: 6
        replaces: staunch-defender
        text: >-
          Defend gives you 1 more hold, on a miss too. A 12+ gives no hold, but stops the nearest attacker dead, and the
          GM says what edge that gives you.
        changes:
          - moves: [defend]
            results:
              hit: *one-more
              miss: *one-more
              12+: ["In place of hold, the nearest attacker is stopped dead. The GM says what edge you gain.",
                    let: {gained: 0}]
      tandem-strike:
        name: Tandem Strike
        level: 6
        replaces: setup-strike
        text: >-
          Whenever you Hack and Slash, name an ally. They have +1 forward against that foe, and their next attack on it
          is +1d4 damage.
        changes:
          - moves: [hack-and-slash]
            after:
              - *which-ally
              - {forward: d4, amount: damage, against: target, for: ally}
              - {forward: 1, against: target, for: ally}
      paladin-divine-protection:
        name: Divine Protection
        level: 6
        replaces: holy-protection
        text: On a quest, you have +2 armor.
        changes: [{field: armor, if: sworn_quest, plus: 2}]
      divine-authority:
        name: Divine Authority
        level: 6
        replaces: voice-of-authority
        text: You Order Hirelings at +1, and on a 12+ they outdo themselves.
        changes:
          - moves: [order-hirelings]
            plus: 1
            results: {12+: "They forget all fear, and do it unusually well or fast."}
      perfect-hospitaller:
        name: Perfect Hospitaller
        level: 6
        replaces: hospitaller
        text: Any healing that you give an ally is +2d8.
        changes: [{amount: healing, if: target != you, plus: 2d8}]
      indomitable:
        name: Indomitable
        level: 6
        text: Each debility that you suffer, by Bloody Aegis too, gives you +1 forward against its cause.
        triggers:
          weakened:
            {when: debilities has 'weak', do: &defiance {forward: 1, when: you act against what caused your debility}}
          shaken: {when: debilities has 'shaky', do: *defiance}
          sickened: {when: debilities has 'sick', do: *defiance}
          dazed: {when: debilities has 'stunned', do: *defiance}
          confounded: {when: debilities has 'confused', do: *defiance}
          disfigured: {when: debilities has 'scarred', do: *defiance}
      perfect-knight:
        name: Perfect Knight
        level: 6
        text: A quest gives you up to three boons.
        changes: [{field: boon_limit, plus: 1}]

catalogue:
  item:
    mark-of-faith: {name: Mark of Faith, group: Class gear, text: Say what it looks like.}
    paladins-long-sword: {name: Paladin's Long Sword, group: Class gear, tags: [close], damage: 1, weight: 1}

ready_made:
  perpetua:
    name: Perpetua of the Ninth Bell
    about: The last knight of a drowned abbey, who still keeps its hours.
    answers: {playbook: paladin, strength: 16, dexterity: 8, constitution: 13, intelligence: 9, wisdom: 12,
              charisma: 15,
              alignment: good, arms: sword, extra: provisions,
              look_1: gentle eyes, look_2: a shaven head, look_3: a symbol rubbed smooth, look_4: hardened by drill}
