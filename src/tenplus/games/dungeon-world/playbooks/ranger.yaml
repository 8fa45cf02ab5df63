playbooks:
  ranger:
    name: The Ranger
    about: >-
      A hunter and guide from the wild places, with a beast at your side. HP 8 + Constitution, damage d8, load 11 + STR.
    names: [Ithrel, Naevys, Faelorn, Sylwen, Orrowen, Tamsin, Corrin, Hale, Bryony, Edda, Rook Tarn, Joss]
    looks:
      Eyes: [restless eyes, far-seeing eyes, a wolf's eyes]
      Head: [a weathered hood, burrs in your hair, a shaven head]
      Clothes: [a long cloak, leaf-dappled clothes, road-worn clothes]
      Build: [rangy, half feral, all angles]
    values: {base_hp: 8, base_damage: d8, base_load: 11, gear: [dungeon-rations, leather-armor, bundle-of-arrows]}
    ask:
      race: {one_of: Your race, among: [ranger-elf, ranger-human], into: moves}
      alignment:
        one_of: Your alignment
        choices:
          chaotic: {text: "Chaotic: loose someone from chains of any kind",
                    alignment_goal: Loose someone from chains of any kind.}
          good: {text: "Good: risk yourself against something unnatural",
                 alignment_goal: Risk yourself against something unnatural.}
          neutral: {text: "Neutral: do a good turn for a beast or a wild spirit",
                    alignment_goal: Do a good turn for a beast or a wild spirit.}
      arms:
        one_of: Your arms
        choices:
          sword: {text: A hunter's bow and a short sword, gear: [hunters-bow, short-sword]}
          spear: {text: A hunter's bow and a spear, gear: [hunters-bow, spear]}
      extra:
        one_of: Take one
        choices:
          food: {text: Adventuring gear and more rations, gear: [adventuring-gear, dungeon-rations]}
          arrows: {text: Adventuring gear and more arrows, gear: [adventuring-gear, bundle-of-arrows]}
    bonds:
      - I once led ___ through the wilds, and have not been repaid.
      - "___ is kind to wild things, which makes us friends."
      - "___ scorns the wild, and so earns my scorn."
      - "___ would starve in a forest, until I teach them better."
    moves:
      ranger-elf:
        name: Elf
        group: Race
        learnable: false
        text: On a perilous journey through wild country, any job of yours goes as on a 10+.
        changes:
          - {moves: [undertake-a-perilous-journey], when: the way lies through wild country, treat: {6-: 10+, 7-9: 10+}}
      ranger-human:
        name: Human
        group: Race
        learnable: false
        text: You need no ration to Make Camp in a city or a dungeon.
        changes: [{amount: rations, moves: [make-camp], when: you camp in a city or a dungeon, becomes: 0}]

      hunt-and-track:
        name: Hunt and Track
        starting: true
        trigger: When you follow the signs that creatures have left
        roll: wis
        results:
          hit: You keep to the trail until it turns sharply, or they change how they travel.
          10+: [Pick one as well., choose: 1]
        options:
          quarry: The GM tells you something useful about what you follow
          ending: You work out why the trail stops
      called-shot:
        name: Called Shot
        starting: true
        trigger: When you shoot at a foe who is unaware or helpless
        text: Either simply deal your damage, or say where you aim and roll. If you throw your weapon, you let it go.
        target: Whom do you shoot?
        inputs:
          weapon:
            one_of: With what?
            among: gear where it.missile or (it.melee and throws_anything)
            default: first(gear where it.missile)
            optional: true
          aim: {one_of: Where do you aim?, choices: {head: Head, arms: Arms, legs: Legs,
                anywhere: "Just deal damage, with no roll"}}
        requires: [{need: ammo > 0 or not weapon.needs_ammo, else: You are out of ammo.}]
        do:
          if: aim == 'anywhere'
          do:
            - {amount: damage, with: {weapon: weapon, ranged: true}}
            - {call: let-go, with: {weapon: weapon}}
            - stop: You take the sure thing.
        roll: dex
        results:
          hit:
            - {say: A shot to the head leaves them gaping and useless for some moments., if: aim == 'head'}
            - {say: A shot to the arms makes them let go of what they hold., if: aim == 'arms'}
            - {say: A shot to the legs leaves them limping and slow., if: aim == 'legs'}
          10+: [You deal your damage too., {amount: damage, with: {weapon: weapon, ranged: true}}]
        after: {call: let-go, with: {weapon: weapon}}
      animal-companion:
        name: Animal Companion
        starting: true
        text: >-
          A faithful beast is bound to you, and does as you wish without a word. It has as many strengths as its
          ferocity and as many weaknesses as its instinct. It is trained to fight humanoids, and in as many more things
          as its cunning.
        house: ["Taken from another class, it brings Command with it."]
        sheet:
          companion: {type: text, label: Name}
          species: {type: text}
          ferocity: {min: 0}
          cunning: {min: 0}
          companion_armor: {label: Its armor, min: 0}
          instinct: {min: 0}
          strengths: {type: list}
          trainings: {type: list}
          weaknesses: {type: list}
        ask:
          companion: {text: Your animal companion's name}
          species: {one_of: Its species, choices: [bear, cat, cougar, dog, eagle, hawk, mule, owl, pigeon, rat, wolf],
                    write_in: true}
          temper:
            one_of: Its nature
            choices:
              sturdy: {text: "Sturdy: 2 ferocity, 1 cunning, 1 armor, 1 instinct", ferocity: 2, cunning: 1,
                       companion_armor: 1, instinct: 1}
              keen: {text: "Keen: 2 ferocity, 2 cunning, no armor, 1 instinct", ferocity: 2, cunning: 2, instinct: 1}
              wily: {text: "Wily: 1 ferocity, 2 cunning, 1 armor, 1 instinct", ferocity: 1, cunning: 2,
                     companion_armor: 1, instinct: 1}
              fierce: {text: "Fierce: 3 ferocity, 1 cunning, 1 armor, 2 instinct", ferocity: 3, cunning: 1,
                       companion_armor: 1, instinct: 2}
          strengths:
            some_of: "Its strengths, one for each point of ferocity"
            choices: [adaptable, burly, calm, camouflaged, fast, ferocious, huge, intimidating, keen senses,
                      quick reflexes, stealthy, tireless]
            min: strengths_for[temper]
            max: strengths_for[temper]
          trainings:
            some_of: "Its trainings, one for each point of cunning"
            among: &trainings >-
              ['fight monsters', 'guard', 'hunt', 'labor', 'perform', 'scout', 'search', 'travel'] - you.trainings
            min: trainings_for[temper]
            max: trainings_for[temper]
          weaknesses:
            some_of: "Its weaknesses, one for each point of instinct"
            choices: [broken, flighty, forgetful, frightening, lame, savage, slow, stubborn]
            min: weaknesses_for[temper]
            max: weaknesses_for[temper]
        when_learned:
          - {add: "'fight humanoids'", to: you.trainings}
          - {add: [command], to: moves}
      command:
        name: Command
        starting: true
        learnable: false
        text: >-
          Your companion helps in whatever it is trained for. Its ferocity adds to your damage against a foe that you
          both attack, and its armor to yours. Its cunning adds to tracking, Discern Realities and Parley. Its instinct
          adds to the roll of anyone who interferes with you.
        changes:
          - {amount: damage, if: ferocity, when: your companion attacks the same foe, plus: ferocity}
          - {moves: [hunt-and-track, discern-realities, parley], when: your companion is trained to help, plus: cunning}
          - amount: damage
            whose: against
            if: bearer.companion_armor > spare_pierce and not ignores_armor
            when: your companion is fighting beside you
            plus: spare_pierce - bearer.companion_armor
          - moves: [aid-or-interfere]
            whose: others
            if: roller == bearer and intent == 'interfere'
            when: they are working with their animal companion
            plus: bearer.instinct

      half-elven:
        name: Half-Elven
        level: 2
        learnable: playbook == 'ranger' and level == 2
        text: >-
          Your mixed blood shows, and you have both of the ranger's race moves. Only your first new move can be this
          one.
        when_learned: {add: [ranger-elf, ranger-human], to: moves}
      wild-empathy:
        name: Wild Empathy
        level: 2
        text: You and animals understand each other's speech.
      familiar-prey:
        name: Familiar Prey
        level: 2
        text: You Spout Lore about monsters with WIS.
        changes: [{moves: [spout-lore], stat: wis, when: it is about a monster}]
      vipers-strike:
        name: Viper's Strike
        level: 2
        text: A blow with a weapon in each hand is +1d4 damage.
        changes: [{amount: damage, if: not ranged, when: you strike with two weapons, plus: d4}]
      camouflage:
        name: Camouflage
        level: 2
        text: Out in nature, no foe sees you for as long as you do not stir.
      mans-best-friend:
        name: Man's Best Friend
        level: 2
        trigger: When you rest for some hours with your companion, after it has taken a blow for you
        text: >-
          If your companion has any ferocity, it can take a blow for you. You take no damage, and its ferocity is 0
          until you have rested together.
        sheet: {lost_ferocity: {label: Ferocity lost until you rest, min: 0, show: setup}}
        requires: [{need: lost_ferocity, else: Your companion is unhurt.}]
        do: &companion-mends
          - {add: lost_ferocity, to: ferocity}
          - {set: lost_ferocity, to: 0}
        changes:
          - amount: damage
            whose: against
            if: bearer.ferocity > 0
            when: your companion takes the blow
            becomes: 0
            after: [{add: ferocity, to: lost_ferocity}, {set: ferocity, to: 0}]
          - {moves: [make-camp, recover], if: lost_ferocity, after: *companion-mends}
      blot-out-the-sun:
        name: Blot Out the Sun
        level: 2
        like: volley
        trigger: When you Volley at several foes at once
        text: >-
          Spend 1 ammo for each target after the first, before you roll. One roll and one damage roll serve for all.
          If you throw your weapon, you let it go.
        target: Whom do you aim at first?
        inputs:
          weapon:
            {one_of: With what?, among: gear where it.missile, default: first(gear where it.missile), optional: true}
          others: {some_of: "Whom else, at 1 ammo each?", among: npcs - target, min: 1, max: ammo}
        requires: [{need: ammo > 0, else: You are out of ammo.}]
        do: {call: spend-ammo, with: {shots: count(others)}}
        results:
          10+: Nothing spoils your aim. Deal your damage to them all.
          7-9: ["Deal your damage to them all, and pick what it costs.", choose: 1]
          hit:
            amount: damage
            target: target + others
            with: {weapon: weapon, ranged: true}
            parts: [{label: A poor shot, plus: -d6, if: picked has 'poor-shot'}]
      well-trained:
        name: Well-Trained
        level: 2
        text: Your companion gains a training.
        ask: {new_training: &training {one_of: Its new training, among: *trainings, into: trainings}}
      god-amidst-the-wastes:
        name: God Amidst the Wastes
        level: 2
        text: >-
          You give yourself to a god, old or new, and gain the cleric's Commune and Cast a Spell. You cast as a cleric
          of level 1, and of one level more for each that you gain from now on.
        sheet: {patron: {type: text, label: Your god}}
        ask: {patron: {text: Which god do you serve?}}
        when_learned: {call: take-holy-orders}
      follow-me:
        name: Follow Me
        level: 2
        text: You can take two jobs on a perilous journey, and roll for each.
        changes: [{field: job_limit, plus: 1}]
      a-safe-place:
        name: A Safe Place
        level: 2
        text: If you set the night's watches, everyone has +1 to Take Watch.
        changes: [&watch {moves: [take-watch], whose: any, when: the ranger set the watches, plus: 1}]

      wild-speech:
        name: Wild Speech
        level: 6
        replaces: wild-empathy
        text: You can talk with any creature that is neither magical nor from another plane.
      hunters-prey:
        name: Hunter's Prey
        level: 6
        replaces: familiar-prey
        text: You Spout Lore about monsters with WIS, and a 12+ also lets you ask any one question about them.
        changes:
          - moves: [spout-lore]
            stat: wis
            when: it is about a monster
            results: {12+: Also ask the GM whatever one thing you like about it.}
      vipers-fangs:
        name: Viper's Fangs
        level: 6
        replaces: vipers-strike
        text: A blow with a weapon in each hand is +1d8 damage.
        changes: [{amount: damage, if: not ranged, when: you strike with two weapons, plus: d8}]
      smaugs-belly:
        name: Smaug's Belly
        level: 6
        text: Your arrows have 2 piercing against a foe whose weak spot you know.
        changes: [{amount: damage, if: ranged and blocked, when: you know their weak spot, plus: "min(2, blocked)"}]
      strider:
        name: Strider
        level: 6
        replaces: follow-me
        trigger: When you have rolled for two jobs on a perilous journey
        text: You can take two jobs at once. Roll a second time, and the better roll serves for both.
        joins: {when: after, whose: own, moves: [undertake-a-perilous-journey]}
        requires: [{need: count(jobs) > 1, else: The second roll is for someone with two jobs.}]
        do:
          - {dice: 2d6, as: second_roll}
          - adjust: max(0, second_roll - sum(faces))
        changes: [{field: job_limit, plus: 1}, {field: jobs_per_roll, plus: 1}]
      a-safer-place:
        name: A Safer Place
        level: 6
        replaces: a-safe-place
        trigger: When a night ends in a camp whose watches you set
        text: Everyone takes +1 forward. During that night, they also have +1 to Take Watch.
        do: {forward: 1, for: pcs}
        changes: [*watch]
      observant:
        name: Observant
        level: 6
        text: A hit on Hunt and Track also gives you one of the Discern Realities questions, about your quarry.
        changes:
          - moves: [hunt-and-track]
            results: {hit: Also ask one of the Discern Realities questions about your quarry.}
      special-trick:
        name: Special Trick
        level: 6
        text: Take a move of another class, which you have only while you work with your companion.
        house:
          - >-
            Tick the box while you are apart, and the move leaves your sheet. One that gave you choices or gear when you
            took it stays there, for you to waive.
        sheet:
          companion_away: {type: flag, label: Not working with your companion}
          trick: {type: list, of: moves, edit: rules}
        when_learned:
          - let: {known_before: moves}
          - {call: multiclass, with: {levels_lower: 0}}
          - {add: (moves - known_before) where not it.sets_up, to: trick}
        triggers:
          apart: {when: companion_away, do: {remove: trick, from: moves}}
          together: {when: not companion_away, do: {add: trick, to: moves}}
      unnatural-ally:
        name: Unnatural Ally
        level: 6
        text: Your companion is no animal but a monster, with +2 ferocity, +1 instinct and one more training.
        ask:
          species: {text: What kind of monster is it?}
          new_training: *training
        when_learned: [{add: 2, to: ferocity}, {add: 1, to: instinct}]

lookups:
  strengths_for: {sturdy: 2, keen: 2, wily: 1, fierce: 3}
  trainings_for: {sturdy: 1, keen: 2, wily: 2, fierce: 1}
  weaknesses_for: {sturdy: 1, keen: 1, wily: 1, fierce: 2}

ready_made:
  tamsin:
    name: Tamsin Reed
    about: A marsh guide whose hound has better sense than most of her clients.
    answers: {playbook: ranger, strength: 12, dexterity: 16, constitution: 13, intelligence: 9, wisdom: 15, charisma: 8,
              race: ranger-human, alignment: neutral, arms: sword, extra: arrows,
              companion: Bittern, species: dog, temper: keen, strengths: [keen senses, tireless],
              trainings: [hunt, fight monsters], weaknesses: [stubborn],
              look_1: far-seeing eyes, look_2: a weathered hood, look_3: road-worn clothes, look_4: rangy}
