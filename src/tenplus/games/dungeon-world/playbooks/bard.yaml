playbooks:
  bard:
    name: The Bard
    about: A performer whose songs are small spells, and who knows a tale about everything. HP 6 + Constitution, damage d6, load 9 + STR.
    names: [Aeloria, Lirien, Saelith, Vaelorin, Barnaby, Delphine, Fitch, Isaura, Jasper, Odalys, Piers, Rosalind]
    looks:
      Eyes: [sly eyes, blazing eyes, laughing eyes]
      Head: [elaborate curls, a windblown mane, a feathered hat]
      Clothes: [silks and lace, dusty road clothes, patches on patches]
      Build: [trim, round, underfed]
    values: {base_hp: 6, base_damage: d6, base_load: 9, gear: [dungeon-rations]}
    ask:
      race: {one_of: Your race, among: [bard-elf, bard-human], into: moves}
      alignment:
        one_of: Your alignment
        choices:
          good: {text: "Good: help another with a performance", alignment_goal: Help another with a performance.}
          neutral: {text: "Neutral: head off a fight or calm a quarrel", alignment_goal: Head off a fight or calm a quarrel.}
          chaotic: {text: "Chaotic: goad others into something bold and sudden", alignment_goal: Goad others into something bold and sudden.}
      instrument:
        one_of: Your instrument
        choices:
          mandolin: {text: A mended mandolin that your father played, gear: [mandolin]}
          lute: {text: A lute that some noble gave you, gear: [lute]}
          pipes: {text: The pipes that won you a first kiss, gear: [pipes]}
          horn: {text: A horn that is not rightly yours, gear: [horn]}
          fiddle: {text: A fiddle that has yet to sound a note, gear: [fiddle]}
          songbook: {text: A book of songs in a dead language, gear: [songbook]}
      clothing:
        one_of: Your clothing
        choices:
          leather: {text: Leather armor, gear: [leather-armor]}
          showy: {text: Ostentatious clothes, gear: [ostentatious-clothes]}
      arms:
        one_of: Your arms
        choices:
          rapier: {text: A dueling rapier, gear: [bards-dueling-rapier]}
          bow: {text: "A worn bow, arrows and a short sword", gear: [worn-bow, bundle-of-arrows, short-sword]}
      extra:
        one_of: Take one
        choices:
          kit: {text: Adventuring gear, gear: [adventuring-gear]}
          bandages: {text: Bandages, gear: [bandages]}
          pipeleaf: {text: Halfling pipeleaf, gear: [halfling-pipeleaf]}
          coins: {text: 3 coins, coin: 3}
    bonds:
      - "___ and I have been down a road like this before."
      - I knew ___ from the songs, years before we met.
      - I can never resist teasing ___.
      - My next ballad will make ___ famous.
      - I keep a secret for ___.
      - I have earned every wary look that ___ gives me.
    moves:
      bard-elf:
        name: Elf
        group: Race
        learnable: false
        trigger: When you come to a place that you judge important
        do: The GM gives you one fact about its past.
      bard-human:
        name: Human
        group: Race
        learnable: false
        trigger: When you are new to a town or village
        do: Someone who keeps the old courtesy to singers gives you bed and board.

      arcane-art:
        name: Arcane Art
        starting: true
        trigger: When you work a little magic into a performance
        text: >-
          Before you roll, pick an ally and what it does for them: 1d8 of healing, +1d4 to their next damage, an end to
          one enchantment on their mind, or +2 in place of +1 from the next aid that they get.
        house: [An effect that is doubled is given twice over.]
        sheet:
          art_effects: {is: 1, edit: rules}
          art_doubles: {type: flag, is: false, edit: rules}
          art_damage_dice: {is: 1, edit: rules}
        target: For which ally?
        inputs:
          effects:
            some_of: The effect
            min: 1
            max: art_effects
            choices: &effects
              heal: They heal 1d8 damage
              damage: Their next damage is +1d4
              clarity: One enchantment falls from their mind
              aid: "The next aid that they get is +2, and not +1"
          doubled: {one_of: Which is doubled?, choices: *effects, if: art_doubles}
        requires: [{need: not doubled or effects has doubled, else: Double one of the effects that you picked.}]
        roll: cha
        results:
          hit: {call: arcane-effects, with: &performance {effects: effects, doubled: doubled}}
          10+: It works as you meant it to.
          7-9: ["It works, and the GM picks what else happens.", {choose: 1, by: gm}]
        options:
          attention: The wrong ears hear it
          echo:
            text: It echoes, and works on others too
            do:
              - by: gm
                ask:
                  also: {some_of: On whom else does it work?, among: everyone - target}
              - while: also
                do:
                  - {call: arcane-effects, target: first(also), with: *performance}
                  - let: {also: also - first(also)}
      bardic-lore:
        name: Bardic Lore
        starting: true
        trigger: When you first meet a creature, place or thing that your lore covers, and judge it important
        sheet: {lore: {type: text, label: Your lore}}
        ask:
          lore:
            one_of: What is your lore?
            choices:
              magic: Spells and Magicks
              dead: The Dead and Undead
              history: Grand Histories of the Known World
              beasts: A Bestiary of Creatures Unusual
              planes: The Planar Spheres
              heroes: Legends of Heroes Past
              gods: Gods and Their Servants
        do: Ask one question about it, and the GM answers truly. They may ask which song or story taught you that.
      charming-and-open:
        name: Charming and Open
        starting: true
        trigger: When you talk with someone in all sincerity
        text: Ask their player one of these, and then they may ask you one. Both of you must answer truly.
        target: With whom?
        do:
          - choose: 1
          - {choose_up_to: 1, by: target, only: [master, wish, lever, feeling, desire], label: "Ask {you} one in return"}
        options:
          master: Who has your loyalty?
          wish: What would you like from me?
          lever: What would it take for you to do a thing that I name?
          feeling: How do you truly feel just now?
          desire: What do you want above all?
      a-port-in-the-storm:
        name: A Port in the Storm
        starting: true
        trigger: When you come back to a town or village that you know
        do: Say how long you have been away. The GM says what is different now.

      healing-song:
        name: Healing Song
        level: 2
        text: Arcane Art heals 1d8 more.
        changes: [{amount: healing, moves: [arcane-art], plus: d8}]
      vicious-cacophony:
        name: Vicious Cacophony
        level: 2
        text: The damage that Arcane Art gives is 1d4 more.
        changes: [{field: art_damage_dice, plus: 1}]
      it-goes-to-eleven:
        name: It Goes To Eleven
        level: 2
        trigger: When you play like one possessed, at someone within earshot
        target: Whom do you drive wild?
        roll: cha
        results:
          hit:
            - They turn on the nearest ally that they can reach.
            - offer: "{target} deals damage to an ally"
              by: gm
              do:
                - by: gm
                  ask:
                    victim: {one_of: Which ally?, among: everyone - target, write_in: true}
                - {amount: damage, by: target, target: victim}
          7-9: They also notice you, and are furious.
      metal-hurlant:
        name: Metal Hurlant
        level: 2
        trigger: When you bellow, or strike a note that could split stone
        target: At whom?
        roll: con
        results:
          10+: "They take 1d10 damage, and can hear nothing for some minutes."
          7-9:
            - They take 1d10 damage, and so does someone near them whom the GM picks.
            - by: gm
              ask:
                bystander: {one_of: Who else is hit?, among: everyone - target, write_in: true}
          hit: {amount: damage, target: target + bystander, with: {base: "'d10'"}}
      a-little-help-from-my-friends:
        name: A Little Help From My Friends
        level: 2
        text: Each time that your aid works, you have +1 forward yourself.
        changes: [{moves: [aid-or-interfere], if: intent == 'aid', results: {hit: {forward: 1}}}]
      eldritch-tones:
        name: Eldritch Tones
        level: 2
        text: Arcane Art has two effects at once.
        changes: [{field: art_effects, plus: 1}]
      duelists-parry:
        name: Duelist's Parry
        level: 2
        text: Each Hack and Slash gives you +1 armor forward.
        changes: [{moves: [hack-and-slash], after: {add: 1, to: armor_forward}}]
      bamboozle:
        name: Bamboozle
        level: 2
        text: A hit on Parley also gives you +1 forward with that person.
        changes: [{moves: [parley], results: {hit: &upper-hand {forward: 1, against: target}}}]
      bard-multiclass-dabbler:
        name: Multiclass Dabbler
        level: 2
        text: &borrow Take a move of another class, as if your level were 1 lower.
        when_learned: {call: multiclass}
      bard-multiclass-initiate:
        name: Multiclass Initiate
        level: 2
        needs: [bard-multiclass-dabbler]
        text: *borrow
        when_learned: {call: multiclass}

      healing-chorus:
        name: Healing Chorus
        level: 6
        replaces: healing-song
        text: Arcane Art heals 2d8 more.
        changes: [{amount: healing, moves: [arcane-art], plus: 2d8}]
      vicious-blast:
        name: Vicious Blast
        level: 6
        replaces: vicious-cacophony
        text: The damage that Arcane Art gives is 2d4 more.
        changes: [{field: art_damage_dice, plus: 2}]
      unforgettable-face:
        name: Unforgettable Face
        level: 6
        trigger: When you run into someone whom you say you knew a while ago
        text: You have +1 forward against them.
        target: Who is it?
        do: *upper-hand
      reputation:
        name: Reputation
        level: 6
        trigger: When you are introduced to someone who knows you from the songs
        roll: cha
        results:
          10+: You say two things that they have heard of you.
          7-9: You say one thing that they have heard of you, and the GM says another.
      eldritch-chord:
        name: Eldritch Chord
        level: 6
        replaces: eldritch-tones
        text: Arcane Art has two effects at once, and you double one of them.
        changes: [{field: art_effects, plus: 1}, {field: art_doubles, becomes: true}]
      an-ear-for-magic:
        name: An Ear For Magic
        level: 6
        trigger: When a foe casts a spell in your hearing
        do:
          - The GM tells you what it is called and what it does. You have +1 forward for acting on that.
          - {forward: 1, when: you act on the answers}
      devious:
        name: Devious
        level: 6
        text: With Charming and Open you may also ask where they are open to harm from you. They cannot ask that back.
        changes: [{moves: [charming-and-open], options: {weakness: "Where are you open to harm from me?"}}]
      duelists-block:
        name: Duelist's Block
        level: 6
        replaces: duelists-parry
        text: Each Hack and Slash gives you +2 armor forward.
        changes: [{moves: [hack-and-slash], after: {add: 2, to: armor_forward}}]
      bard-con:  # `con` is the stat
        name: Con
        level: 6
        replaces: bamboozle
        text: A hit on Parley also gives you +1 forward with that person, and a true answer to one question.
        changes:
          - moves: [parley]
            results: {hit: [*upper-hand, "Ask their player one question, and have a true answer."]}
      bard-multiclass-master:
        name: Multiclass Master
        level: 6
        needs: [bard-multiclass-initiate]
        text: *borrow
        when_learned: {call: multiclass}

procedures:
  arcane-effects:
    inputs:
      effects: {some_of: Which effects?, choices: *effects}
      doubled: {one_of: Which is doubled?, choices: *effects, optional: true}
    do:
      - {amount: healing, if: effects has 'heal', parts: &song [{label: Arcane Art, plus: d8}]}
      - {amount: healing, if: doubled == 'heal', parts: *song}
      - forward: "{you.art_damage_dice * (2 if doubled == 'damage' else 1)}d4"
        amount: damage
        if: effects has 'damage'
        for: target
      - say: "{target} is freed of {'two enchantments' if doubled == 'clarity' else 'one enchantment'}."
        if: effects has 'clarity'
      - if: effects has 'aid'
        do:
          - "The next aid that {target} gets is +{4 if doubled == 'aid' else 2}."
          - {set: target.aid_bonus, to: "max(target.aid_bonus, 3 if doubled == 'aid' else 1)"}

catalogue:
  item:
    mandolin: {name: Mandolin, group: Class gear}
    lute: {name: Lute, group: Class gear}
    pipes: {name: Pipes, group: Class gear}
    horn: {name: Horn, group: Class gear}
    fiddle: {name: Fiddle, group: Class gear}
    songbook: {name: Songbook, group: Class gear}
    ostentatious-clothes: {name: Ostentatious Clothes, group: Class gear}
    bards-dueling-rapier: {name: Bard's Dueling Rapier, group: Class gear, tags: [close, precise], weight: 2}
    worn-bow: {name: Worn Bow, group: Class gear, tags: [near], needs_ammo: true, weight: 2}

ready_made:
  fitch:
    name: Fitch Larkspur
    about: Banned from three courts for one song, and working on a fourth verse.
    answers: {playbook: bard, strength: 9, dexterity: 15, constitution: 12, intelligence: 13, wisdom: 8, charisma: 16,
              race: bard-human, alignment: chaotic, instrument: lute, clothing: leather, arms: rapier, extra: coins, lore: heroes,
              look_1: sly eyes, look_2: a feathered hat, look_3: dusty road clothes, look_4: trim}
