playbooks:
  druid:
    name: The Druid
    about: A child of one wild land, who wears the shapes of its beasts. HP 6 + Constitution, damage d6, load 6 + STR.
    names: [Aerwyth, Ilthuin, Oakenael, Sorrel, Burdock, Clover, Nettle, Wren, Anouk, Idris, Kaveh, Maren, Yara]
    looks:
      Eyes: [old eyes, a hawk's eyes, eyes like deep water]
      Head: [a pelt for a hood, twigs in your hair, long plaits]
      Clothes: [ritual paint and beads, plain buckskin, cracked hides]
    values: {base_hp: 6, base_damage: d6, base_load: 6, gear: [token-of-your-land]}
    ask:
      race: {one_of: Your race, among: [druid-elf, druid-human, druid-halfling], into: moves}
      alignment:
        one_of: Your alignment
        choices:
          chaotic: {text: "Chaotic: wreck something that stands for the tame world", alignment_goal: Wreck something that stands for the tame world.}
          good: {text: "Good: nurture a person or a living thing", alignment_goal: Nurture a person or a living thing.}
          neutral: {text: "Neutral: put an end to a threat against nature's order", alignment_goal: Put an end to a threat against nature's order.}
      defenses:
        one_of: Your defenses
        choices:
          hide: {text: Hide armor, gear: [hide-armor]}
          shield: {text: A wooden shield, gear: [wooden-shield]}
      arms:
        one_of: Your weapon
        choices:
          shillelagh: {text: A shillelagh, gear: [shillelagh]}
          staff: {text: A staff, gear: [staff]}
          spear: {text: A spear, gear: [druids-spear]}
      extra:
        one_of: Take one
        choices:
          kit: {text: Adventuring gear, gear: [adventuring-gear]}
          herbs: {text: Poultices and herbs, gear: [poultices-and-herbs]}
          pipeleaf: {text: Halfling pipeleaf, gear: [halfling-pipeleaf]}
          antitoxins: {text: Three antitoxins, gear: [antitoxin, antitoxin, antitoxin]}
    bonds:
      - In the wild, ___ would be the one who is eaten.
      - Something terrible is on the trail of ___. The spirits have warned me.
      - I let ___ witness a rite that outsiders never see.
      - "___ and I have mingled blood, and that cannot be undone."
    moves:
      druid-elf:
        name: Elf
        group: Race
        learnable: false
        text: The Great Forests are your land, as well as any other.
        when_learned: {add: "'forests'", to: lands}
      druid-human:
        name: Human
        group: Race
        learnable: false
        text: The shapes of all tame animals are open to you, wherever your land is.
      druid-halfling:
        name: Halfling
        group: Race
        learnable: false
        text: Your songs add 1d6 to what you and your allies heal when you Make Camp.
        changes: [{amount: healing, moves: [make-camp], whose: any, if: not bearer.dead, plus: d6}]

      born-of-the-soil:
        name: Born of the Soil
        starting: true
        text: >-
          The spirits of one land go everywhere with you, and lend you the shape of any animal that could live there. They
          have left a tell on your body, such as antlers or mossy hair, which shows in every shape.
        sheet:
          lands:
            type: list
            label: Your land
            choices: &lands
              forests: Great Forests
              plains: Whispering Plains
              desert: Vast Desert
              mire: Stinking Mire
              delta: River Delta
              depths: Depths of the Earth
              islands: Sapphire Islands
              sea: Open Sea
              mountains: Towering Mountains
              north: Frozen North
              wasteland: Blasted Wasteland
          tell: {type: text, label: Your tell}
        ask:
          land: {one_of: Your land, choices: *lands, into: lands}
          tell: {text: "Your tell, the mark that it has left on you"}
      by-nature-sustained:
        name: By Nature Sustained
        starting: true
        text: You live without food or drink, and never use up a ration.
        changes: [{amount: rations, becomes: 0}]
      spirit-tongue:
        name: Spirit Tongue
        starting: true
        text: You understand the animals of your land, and any like those whose essence you have studied.
      shapeshifter:
        name: Shapeshifter
        starting: true
        trigger: When you ask the spirits for another shape
        text: >-
          You and your gear become an animal of your land, or one that you have studied, with its gifts and frailties but
          your own stats. The GM gives the shape one or more moves, which cost 1 hold each. With no hold left you are
          yourself again, and you may give it all up at any time.
        house:
          - A new shape replaces the hold that you had.
          - "Taken from another class, it brings Born of the Soil with it."
        sheet:
          shape: {type: text, label: Latest shape}
          dangerous_shape: {type: flag, edit: rules}
          shifted: {type: flag, edit: rules, is: "held['shapeshifter'] > 0"}
        when_learned:
          - {add: [return-to-your-own-shape], to: moves}
          - {add: [born-of-the-soil], to: moves, if: playbook != 'druid'}
        inputs:
          form: {text: What do you become?}
          dangerous: {yes_no: It is a dangerous beast, if: moves has 'red-of-tooth-and-claw' or moves has 'blood-and-thunder'}
        hold_lasts: true
        roll: wis
        results:
          10+: [Hold 3., let: {gained: 3}]
          7-9: [Hold 2., let: {gained: 2}]
          6-: ["Hold 1, whatever else the GM says.", let: {gained: 1}]
        after:
          - {drop: shapeshifter}
          - {set: shape, to: form}
          - {set: dangerous_shape, to: dangerous}
          - {hold: gained}
        spend:
          - Spend 1 hold to make one of the moves that the GM gave this shape.
          - {say: "With the last hold spent, you are yourself again.", if: not shifted}
      return-to-your-own-shape:
        name: Return to Your Own Shape
        starting: true
        learnable: false
        trigger: When you let a borrowed shape go
        text: It takes all the hold that you have left.
        requires: [{need: shifted, else: You are in your own shape.}]
        do: &revert {drop: shapeshifter}
      studied-essence:
        name: Studied Essence
        starting: true
        trigger: When you sit a long while with an animal's spirit
        text: Its kind is now among the shapes that you can take.
        sheet: {essences: {type: list, label: Essences studied}}
        inputs:
          essence: {text: Which kind?}
        do: {add: essence, to: essences}

      hunters-brother:
        name: Hunter's Brother
        level: 2
        text: Take one of the ranger's moves.
        when_learned: &ranger-move {call: multiclass, with: {levels_lower: 0, only_class: "'ranger'"}}
      red-of-tooth-and-claw:
        name: Red of Tooth and Claw
        level: 2
        text: In the shape of a dangerous beast, your damage is d8.
        changes: [{field: damage_die, if: shifted and dangerous_shape and base_damage != 'd10', becomes: "'d8'"}]
      communion-of-whispers:
        name: Communion of Whispers
        level: 2
        trigger: When you linger somewhere, learn its spirits and call to them
        text: You have a vision that matters to you, to your friends and to those spirits.
        roll: wis
        results:
          10+: It is plain, and of use.
          7-9: It is clouded, and hard to read.
          6-: ["The GM shows you something that shakes you badly. Take -1 forward.", forward: -1]
      barkskin:
        name: Barkskin
        level: 2
        text: You have +1 armor while you stand on the ground.
        sheet: {off_the_ground: {type: flag, label: Your feet are off the ground}}
        changes: [{field: armor, if: not off_the_ground, plus: 1}]
      eyes-of-the-tiger:
        name: Eyes of the Tiger
        level: 2
        trigger: When you daub an animal with earth or blood
        text: You can see what it sees, from any distance, until you mark another.
        sheet: {marked_animal: {type: text}}
        inputs:
          animal: {text: Which animal?}
        do: {set: marked_animal, to: animal}
      shed:
        name: Shed
        level: 2
        text: When you are hurt in another shape, you may go back to your own and take no damage.
        changes: [{amount: damage, whose: against, if: bearer.shifted, when: you shed the shape, becomes: 0, after: *revert}]
      thing-talker:
        name: Thing-Talker
        level: 2
        text: >-
          Spirit Tongue, Shapeshifter and Studied Essence also work with plants, stones and creatures made of them. Such a
          shape may be a true copy, or a rough figure that walks.
      formcrafter:
        name: Formcrafter
        level: 2
        text: With each new shape, you pick a stat to roll at +1 while it lasts, and the GM picks one to roll at -1.
        sheet:
          crafted_stat: {type: list, of: stats, label: +1 in this shape}
          flawed_stat: {type: list, of: stats, label: -1 in this shape}
        changes:
          - moves: [shapeshifter]
            after:
              - ask:
                  better: {one_of: Which stat is +1 in this shape?, among: stats}
              - {set: crafted_stat, to: better}
              - by: gm
                ask:
                  worse: {one_of: "Which stat is -1 for {you} in this shape?", among: stats}
              - {set: flawed_stat, to: worse}
          - {if: crafted_stat has stat and shifted, plus: 1}
          - {if: flawed_stat has stat and shifted, plus: -1}
      elemental-mastery:
        name: Elemental Mastery
        level: 2
        trigger: When you set the spirits of earth, air, fire or water a task
        roll: wis
        results:
          10+: [Pick two., choose: 2]
          7-9: [Pick one., choose: 1]
          6-: What you have called up brings disaster.
        options:
          effect: They do what you wanted
          price: Nature asks nothing in return
          control: They stay in your power
      balance:
        name: Balance
        level: 2
        trigger: When you touch someone and let life flow into them
        text: You gain 1 balance whenever you deal damage. Each that you spend here heals 1d4.
        sheet: {balance: {min: 0}}
        target: {label: Whom do you touch?, among: everyone, write_in: true}
        inputs:
          spent_balance: {number: How much balance?, min: 1, max: "min(balance, 30)", default: 1}
        requires: [{need: balance > 0, else: You have no balance.}]
        do:
          - {remove: spent_balance, from: balance}
          - {amount: healing, parts: [{label: Balance, plus: "{spent_balance}d4"}]}
        changes: [{amount: damage, after: {add: 1, to: balance, if: total > 0}}]

      embracing-no-form:
        name: Embracing No Form
        level: 6
        text: Shapeshifter gives you 1d4 more hold.
        changes:
          - moves: [shapeshifter]
            results:
              hit: &more-hold [{dice: d4, as: formless}, let: {gained: gained + formless}]
              miss: *more-hold
      doppelgangers-dance:
        name: Doppelgänger's Dance
        level: 6
        trigger: When you hide your tell, in the shape of someone whose essence you have studied
        text: You can study one person, of any people, and become their double. With your tell hidden, you have -1 ongoing until you are yourself again.
        sheet: {tell_hidden: {type: flag, edit: rules}}
        requires: [{need: shifted, else: You are in your own shape.}]
        do: ["Your tell is hidden, and you have -1 ongoing until you are yourself again.", {set: tell_hidden, to: true}]
        changes:
          - {if: tell_hidden and shifted, plus: -1}
          - {moves: [shapeshifter], if: tell_hidden and not shifted, after: {set: tell_hidden, to: false}}
      blood-and-thunder:
        name: Blood and Thunder
        level: 6
        replaces: red-of-tooth-and-claw
        text: In the shape of a dangerous beast, your damage is d10.
        changes: [{field: damage_die, if: shifted and dangerous_shape, becomes: "'d10'"}]
      the-druid-sleep:
        name: The Druid Sleep
        level: 6
        trigger: When you next lie safe and unhurried in a land that is not yet yours
        text: Just once, it becomes your land as well. The GM says how long that takes, and what it costs.
        uses: 1
        inputs:
          new_land: {one_of: Which land?, choices: *lands}
        requires: [{need: not lands has new_land, else: That land is yours already.}]
        do: {add: new_land, to: lands}
      world-talker:
        name: World-Talker
        level: 6
        needs: [thing-talker]
        text: Spirit Tongue, Shapeshifter and Studied Essence also work with the four elements themselves.
      stalkers-sister:
        name: Stalker's Sister
        level: 6
        needs: [hunters-brother]
        text: Take another of the ranger's moves.
        when_learned: *ranger-move
      formshaper:
        name: Formshaper
        level: 6
        needs: [formcrafter]
        text: With each animal shape, pick +1 armor or +1d4 damage for as long as it lasts.
        sheet:
          shaped_for: {type: text, label: This shape has, choices: &edges {armor: +1 armor, damage: +1d4 damage}}
        changes:
          - moves: [shapeshifter]
            after:
              - ask:
                  edge: {one_of: What does this shape have?, choices: *edges}
              - {set: shaped_for, to: edge}
          - {field: armor, if: shifted and shaped_for == 'armor', plus: 1}
          - {amount: damage, if: shifted and shaped_for == 'damage', plus: d4}
      chimera:
        name: Chimera
        level: 6
        text: One shape of yours may blend as many as three, and each part brings a move of its own.
      weather-weaver:
        name: Weather Weaver
        level: 6
        trigger: When dawn finds you out of doors
        do: Tell the GM what the day's weather is, and so it is.

catalogue:
  item:
    token-of-your-land: {name: Token of Your Land, group: Class gear, text: Say what it is.}
    hide-armor: {name: Hide Armor, group: Class gear, tags: [worn], armor: 1, weight: 1}
    wooden-shield: {name: Wooden Shield, group: Class gear, extra_armor: 1, weight: 1}
    druids-spear: {name: Druid's Spear, group: Class gear, tags: [close, thrown, near], weight: 1}

ready_made:
  burdock:
    name: Burdock
    about: Raised by herons, or so he says, and come to learn who is draining the delta.
    answers: {playbook: druid, strength: 13, dexterity: 12, constitution: 15, intelligence: 8, wisdom: 16, charisma: 9,
              race: druid-halfling, alignment: neutral, defenses: hide, arms: spear, extra: herbs,
              land: delta, tell: Gray feathers for hair,
              look_1: eyes like deep water, look_2: a pelt for a hood, look_3: plain buckskin}
